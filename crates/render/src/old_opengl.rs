//! Getting round a mistake that wgpu makes with some old OpenGL drivers.
//!
//! It takes a driver that has compute shaders to bind textures in the shader, which GLSL can do
//! only from 4.2. Below that, every texture is then the same one, and the town stands in a lake.
//! Mesa hides the extension if a variable is set as the program starts.

use anyhow::{Result, ensure};

const VARIABLE: &str = "MESA_EXTENSION_OVERRIDE";
const SETTING: &str = "-GL_ARB_compute_shader";

#[derive(Debug, thiserror::Error)]
#[error("this OpenGL driver would draw the town wrongly; update it, or set {VARIABLE}={SETTING}")]
pub struct MisboundTextures;

pub(crate) fn check(adapter: &wgpu::Adapter) -> Result<()> {
    let info = adapter.get_info();
    let is_old = info.backend == wgpu::Backend::Gl
        && ["3.", "4.0", "4.1"].iter().any(|version| info.driver_info.starts_with(version));
    let flags = adapter.get_downlevel_capabilities().flags;
    ensure!(!(is_old && flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS)), MisboundTextures);
    Ok(())
}

impl MisboundTextures {
    /// Starts the program again with the variable set. It returns if that has been tried, or fails.
    #[cfg(target_os = "linux")]
    pub fn restart() {
        use std::env;
        use std::os::unix::process::CommandExt;

        if let (None, Ok(program)) = (env::var_os(VARIABLE), env::current_exe()) {
            let mut again = std::process::Command::new(program);
            _ = again.args(env::args_os().skip(1)).env(VARIABLE, SETTING).exec();
        }
    }
}

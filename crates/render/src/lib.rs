//! Draws a plain [`Scene`] with wgpu. It knows nothing of a town's people or of the panels, which
//! reach it as a [`PanelTexture`].
//!
//! A frame is begun on a [`WindowSurface`] or an [`OffscreenTarget`], and [`Renderer::draw`] ends
//! it.

pub mod art;
mod cells;
mod compositor;
mod daylight;
mod frame;
mod gpu;
mod ground;
mod lens;
mod lights;
mod map_cache;
mod movers;
mod offscreen;
mod old_opengl;
mod panels;
mod pipelines;
mod quality;
mod renderer;
mod scene;
mod scenery;
mod shade;
mod surface;
mod targets;

pub use ecolor::Color32 as Colour;

pub use crate::daylight::Sky;
pub use crate::frame::Frame;
pub use crate::gpu::Gpu;
pub use crate::lens::{CameraPose, Lens, Optics, SKYLINE};
pub use crate::offscreen::OffscreenTarget;
pub use crate::old_opengl::MisboundTextures;
pub use crate::panels::{Coverage, PanelTexture, ScreenRect};
pub use crate::quality::{Governor, Machine, Quality, Tier};
pub use crate::renderer::Renderer;
pub use crate::scene::{
    GardenPiece, HomeLook, Landscape, LitWindows, MapId, OpenInterior, PersonStyle, Scene,
    SignalLights, StreetLook, StyledMover, Tenant, Tenants,
};
pub use crate::surface::{NextTexture, SurfaceTexture, WindowSurface};

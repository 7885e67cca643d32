//! Freezing a release's content, so that later builds can tell a copy of it from an edit.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use kinstead_sim::{ContentSnapshot, FileKind, OutputPath};

use crate::programs;

#[derive(Debug, Args)]
pub(crate) struct Plan {
    /// The release's data folder, if it is not this checkout's
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// Replace a different record of this version, which must not have been released
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let folder = plan.from.clone().unwrap_or_else(|| programs::workspace().join("data"));
    let content = ContentSnapshot::of_folder(&folder)
        .with_context(|| format!("cannot read {}", folder.display()))?;
    let name = concat!("assets/releases/", env!("CARGO_PKG_VERSION"), ".content");
    let is_the_same = |file: &[u8]| ContentSnapshot::from_bytes(file).is_ok_and(|it| it == content);
    let kind = FileKind { called: "this same content", head: u64::MAX, recognise: &is_the_same };
    OutputPath::new(&programs::workspace().join(name), plan.force)
        .write(kind, &content.to_bytes()?)
        .with_context(|| format!("cannot write {name}"))?;
    println!("Recorded {} files in {name}.", content.0.len());
    Ok(())
}

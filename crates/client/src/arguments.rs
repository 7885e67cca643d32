//! The command line.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Parser;
use clap::builder::RangedU64ValueParser;
use glam::UVec2;
use kinstead_sim::Founding;

use crate::render::Tier;
use crate::views::View;

const SIDES: RangeInclusive<u32> = 320..=4096;
const PEOPLE: RangeInclusive<u64> = Founding::FEWEST_PEOPLE as u64..=Founding::MOST_PEOPLE as u64;

#[derive(Debug, Parser)]
#[command(version, about)]
pub(crate) struct Arguments {
    /// A save to open, in place of the title screen
    #[arg(conflicts_with_all = ["seed", "people"])]
    pub(crate) save: Option<PathBuf>,
    /// Go straight into a new town with this seed
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Go straight into a new town of about this many people
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(PEOPLE))]
    pub(crate) people: Option<usize>,
    /// Open a Classic town, given its share code, a link to it or its exported file
    #[arg(long, value_name = "CODE", conflicts_with_all = ["save", "seed", "people", "screenshot"])]
    pub(crate) gridtown: Option<String>,
    /// Override the quality chosen for this device
    #[arg(long, value_enum, ignore_case = true)]
    pub(crate) tier: Option<Tier>,
    /// The size of the interface in a screenshot or a benchmark, in per cent
    #[arg(long, value_name = "N", requires = "offscreen")]
    #[arg(value_parser = clap::value_parser!(u16).range(75..=200))]
    pub(crate) scale: Option<u16>,
    /// Lay the files in this folder over the built-in content
    #[arg(long, value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
    /// Draw one frame to a file, with no display
    #[arg(long, value_name = "OUT.png", group = "offscreen")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Let the screenshot replace a file that is not a picture
    #[arg(long, requires = "screenshot")]
    pub(crate) force: bool,
    /// Which screen the screenshot shows [default: town], or the frames are timed in
    #[arg(long, value_enum, ignore_case = true, value_name = "NAME", requires = "offscreen")]
    pub(crate) view: Option<View>,
    /// Time this many frames with no display, and print the figures as JSON
    #[arg(long, value_name = "N", group = "offscreen")]
    pub(crate) bench_frames: Option<NonZeroU32>,
    /// Time this many builds with each tool, with no display, and print the figures as JSON
    #[arg(long, value_name = "N", conflicts_with_all = ["screenshot", "bench_frames"])]
    pub(crate) bench_builds: Option<NonZeroU32>,
    /// Of the window or the picture
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub(crate) size: UVec2,
    /// After each frame, write what is on the screen and where to this file, for `cargo xtask
    /// playtest`
    #[arg(long, value_name = "FILE", hide = true)]
    pub(crate) probe: Option<PathBuf>,
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(UVec2::from).ok_or(format!(
        "write it as 1280x720, each side from {} to {}",
        SIDES.start(),
        SIDES.end()
    ))
}

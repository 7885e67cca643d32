//! The command line.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Parser;
use clap::builder::RangedU64ValueParser;
use glam::UVec2;
use kinstead_render::Tier;
use kinstead_session::Threads;
use kinstead_sim::TownSetup;

use crate::views::View;

const SIDES: RangeInclusive<u32> = 320..=4096;
const PEOPLE: RangeInclusive<u64> = TownSetup::FEWEST_PEOPLE as u64..=TownSetup::MOST_PEOPLE as u64;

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
    /// How many threads to live a town on, which changes only how long it takes [default: one a core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) threads: Option<Threads>,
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
    /// Time the frames of a skip of this many days, a save, the finding of stories, a what-if and a
    /// shift, with no display, and print the figures as JSON
    #[arg(long, value_name = "DAYS", group = "offscreen", conflicts_with_all = ["bench_builds", "view"])]
    pub(crate) bench_waits: Option<NonZeroU32>,
    /// Of the window or the picture
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub(crate) size: UVec2,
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

//! How much the picture may cost, and fitting that to how long frames take. It never changes what
//! happens in the town.

use crate::Gpu;

/// A frame that takes longer than this, in seconds, is too slow.
const TOO_SLOW: f32 = 1.0 / 27.0;
/// A frame that takes less than this leaves room for a better picture. A display of 50 Hz allows
/// it.
const QUICK: f32 = 1.0 / 45.0;
/// Frames are judged by the median of so many seconds of them, and at least so many.
const SAMPLE_SECONDS: f32 = 2.5;
const FEWEST_FRAMES: usize = 7;
/// A step down has gained something if frames take less than this share of what they did.
const WORTHWHILE: f32 = 0.92;
/// How many samples pass before trying again, after nothing helped.
const REST: u32 = 60;
/// How many quick samples in a row earn a step up, until one has had to be taken back.
const LEAST_PATIENCE: u32 = 2;
const GIBIBYTE: u64 = 1 << 30;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    /// Shadows painted on the ground, and no smoothing of edges
    Low,
    /// Smooth edges, and detail further off
    Mid,
    /// Real shadows and glowing lights as well
    High,
}

/// A rung of the ladder that quality steps down: glow goes first, and resolution last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quality(usize);

/// The tier, whether lights glow, and the render scale.
const LADDER: [(Tier, bool, f32); 6] = [
    (Tier::High, true, 1.0),
    (Tier::High, false, 1.0),
    (Tier::Mid, false, 1.0),
    (Tier::Low, false, 1.0),
    (Tier::Low, false, 5.0 / 6.0),
    (Tier::Low, false, 0.667),
];

#[derive(Clone, Copy, Debug)]
pub struct Machine {
    adapter: wgpu::DeviceType,
    cores: usize,
    /// The machine's memory, in bytes.
    memory: u64,
}

#[derive(Clone, Debug)]
pub struct Governor {
    pub quality: Quality,
    frames: Vec<f32>,
    /// Where it has stepped down from with nothing gained yet, and how long frames took there.
    trial: Option<(Quality, f32)>,
    resting: u32,
    /// What it began with, and never goes above.
    best: Quality,
    quick_samples: u32,
    /// How many of those it waits for.
    patience: u32,
    /// Whether the last sample ended in a step up.
    was_raised: bool,
}

impl Tier {
    pub fn name(self) -> &'static str {
        ["low", "mid", "high"][self as usize]
    }

    pub(crate) fn samples(self) -> u32 {
        if self == Self::Low { 1 } else { 4 }
    }

    /// The distances, in tiles, within which models have near and middle detail.
    pub(crate) fn detail_ranges(self) -> [f32; 2] {
        [[16.0, 50.0], [45.0, 110.0], [70.0, 170.0]][self as usize]
    }
}

impl Quality {
    const LOWEST: Self = Self(LADDER.len() - 1);

    pub fn tier(self) -> Tier {
        LADDER[self.0].0
    }

    pub fn glows(self) -> bool {
        LADDER[self.0].1
    }

    /// The side of the world's picture, as a share of the screen's. Panels are always sharp.
    pub fn scale(self) -> f32 {
        LADDER[self.0].2
    }
}

impl Machine {
    pub fn detect(gpu: &Gpu) -> Self {
        let adapter = gpu.adapter.get_info().device_type;
        let wanted = sysinfo::RefreshKind::nothing()
            .with_memory(sysinfo::MemoryRefreshKind::nothing().with_ram());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            adapter,
            cores,
            memory: sysinfo::System::new_with_specifics(wanted).map_or(0, |it| it.total_memory()),
        }
    }

    /// The best of a chosen tier, or else of the one that suits the machine.
    pub fn quality(self, chosen: Option<Tier>) -> Quality {
        let has = |cores, gibibytes| self.cores >= cores && self.memory >= gibibytes * GIBIBYTE;
        let natural = match self.adapter {
            wgpu::DeviceType::Cpu => Tier::Low,
            wgpu::DeviceType::DiscreteGpu if has(4, 6) => Tier::High,
            wgpu::DeviceType::IntegratedGpu if has(8, 14) => Tier::High,
            _ if has(4, 3) || self.adapter == wgpu::DeviceType::DiscreteGpu => Tier::Mid,
            _ => Tier::Low,
        };
        match chosen.unwrap_or(natural) {
            Tier::Low if self.adapter == wgpu::DeviceType::Cpu => Quality::LOWEST,
            tier => LADDER.iter().position(|it| it.0 == tier).map_or(Quality::LOWEST, Quality),
        }
    }
}

impl Governor {
    pub fn new(quality: Quality) -> Self {
        Self {
            quality,
            frames: Vec::new(),
            trial: None,
            resting: 0,
            best: quality,
            quick_samples: 0,
            patience: LEAST_PATIENCE,
            was_raised: false,
        }
    }

    /// Takes note of how long a frame took.
    pub fn note(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() < FEWEST_FRAMES || self.frames.iter().sum::<f32>() < SAMPLE_SECONDS {
            return;
        }
        self.frames.sort_by(f32::total_cmp);
        let usual = self.frames[self.frames.len() / 2];
        self.frames.clear();
        self.consider_lowering(usual);
        self.consider_raising(usual);
    }

    fn consider_lowering(&mut self, usual: f32) {
        self.trial.take_if(|(_, before)| usual < *before * WORTHWHILE);
        self.resting = self.resting.saturating_sub(1);
        if usual > TOO_SLOW && self.resting == 0 && self.quality != Quality::LOWEST {
            self.trial.get_or_insert((self.quality, usual));
            self.quality.0 += 1;
        } else if let Some((better, _)) = self.trial.take() {
            self.quality = better;
            self.resting = REST;
        }
    }

    /// Frames wait for the display, so only trying a better picture shows whether there is room
    /// for it. Each try that fails makes the wait for the next four times as long.
    fn consider_raising(&mut self, usual: f32) {
        if std::mem::take(&mut self.was_raised) {
            let has_failed = usual > TOO_SLOW;
            self.patience =
                if has_failed { self.patience.saturating_mul(4) } else { LEAST_PATIENCE };
        }
        self.quick_samples = if usual < QUICK { self.quick_samples + 1 } else { 0 };
        if self.quick_samples >= self.patience && self.quality != self.best {
            self.quality.0 -= 1;
            self.quick_samples = 0;
            self.resting = 0;
            self.was_raised = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use wgpu::DeviceType::{Cpu, DiscreteGpu, IntegratedGpu};

    use super::*;

    /// Each rung that it stands on in a minute, given how long a frame takes on each.
    fn rungs(milliseconds: [f32; 6]) -> Vec<usize> {
        let mut governor = Governor::new(Quality(0));
        let mut rungs = vec![0];
        let mut passed = 0.0;
        while passed < 60.0 {
            let seconds = milliseconds[governor.quality.0] / 1000.0;
            governor.note(seconds);
            rungs.push(governor.quality.0);
            passed += seconds;
        }
        rungs.dedup();
        rungs
    }

    #[test]
    fn quality_steps_down_as_far_as_it_must_and_back_up_if_that_gained_nothing() {
        assert_eq!(rungs([16.0; 6]), [0]);
        assert_eq!(rungs([50.0, 49.0, 30.0, 20.0, 16.0, 16.0]), [0, 1, 2]);
        assert_eq!(rungs([60.0; 6]), [0, 1, 2, 3, 4, 5, 0]);
        assert_eq!(rungs([90.0, 60.0, 60.0, 60.0, 60.0, 60.0]), [0, 1, 2, 3, 4, 5, 1]);
    }

    #[test]
    fn quality_comes_back_after_a_slow_spell_as_far_as_where_it_began() {
        let mut governor = Governor::new(Quality(1));
        (0..10 * 20).for_each(|_| governor.note(1.0 / 20.0));
        (0..3 * 144).for_each(|_| governor.note(1.0 / 144.0));
        assert!(governor.quality.0 > 3);
        (0..30 * 144).for_each(|_| governor.note(1.0 / 144.0));
        assert_eq!(governor.quality, Quality(1));
    }

    #[test]
    fn a_rung_that_is_too_slow_is_tried_less_and_less_often() {
        assert_eq!(rungs([50.0, 16.0, 16.0, 16.0, 16.0, 16.0]), [0, 1, 0, 1, 0, 1]);
    }

    #[test]
    fn the_tier_follows_the_adapter_the_cores_and_the_memory_unless_one_is_chosen() {
        let machine =
            |adapter, cores, gibibytes| Machine { adapter, cores, memory: gibibytes * GIBIBYTE };
        let tier =
            |adapter, cores, gibibytes| machine(adapter, cores, gibibytes).quality(None).tier();
        assert_eq!(
            [tier(DiscreteGpu, 8, 16), tier(DiscreteGpu, 2, 16), tier(DiscreteGpu, 8, 4)],
            [Tier::High, Tier::Mid, Tier::Mid]
        );
        assert_eq!(
            [tier(IntegratedGpu, 4, 8), tier(IntegratedGpu, 2, 8), tier(Cpu, 32, 64)],
            [Tier::Mid, Tier::Low, Tier::Low]
        );
        assert!(machine(Cpu, 2, 2).quality(Some(Tier::High)).glows());
    }
}

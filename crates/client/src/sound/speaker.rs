//! The audio device. On Linux it takes ALSA's headers to build, so there it is the feature `sound`.

pub(super) use device::Speaker;

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod device {
    use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

    use crate::sound::synth::{RATE, Synth};

    pub(crate) struct Speaker {
        _sink: MixerDeviceSink,
    }

    impl Speaker {
        pub(crate) const SILENCE: &str = "No audio device was found.";

        pub(crate) fn play(synth: Synth) -> Option<Self> {
            let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
            sink.log_on_drop(false);
            sink.mixer().add(synth);
            Some(Self { _sink: sink })
        }
    }

    impl Source for Synth {
        fn current_span_len(&self) -> Option<usize> {
            None
        }

        fn channels(&self) -> ChannelCount {
            rodio::nz!(1)
        }

        fn sample_rate(&self) -> SampleRate {
            const { SampleRate::new(RATE).unwrap() }
        }

        fn total_duration(&self) -> Option<std::time::Duration> {
            None
        }
    }
}

#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
mod device {
    pub(crate) enum Speaker {}

    impl Speaker {
        pub(crate) const SILENCE: &str = "This copy was built without sound. On Linux that takes ALSA's \
            headers (Debian: libasound2-dev), and `cargo run --release --features sound`.";

        pub(crate) fn play(_: impl Iterator<Item = f32>) -> Option<Self> {
            None
        }
    }
}

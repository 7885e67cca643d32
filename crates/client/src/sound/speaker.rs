//! The audio device. On Linux it takes ALSA's headers to build, so there it is the feature `sound`.

pub(super) use device::Speaker;

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod device {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use rodio::cpal::{Error, ErrorKind};
    use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

    use crate::sound::synth::{RATE, Synth};

    pub(crate) struct Speaker {
        _sink: MixerDeviceSink,
        is_lost: Arc<AtomicBool>,
    }

    impl Speaker {
        pub(crate) const SILENCE: &str = "No audio device was found.";

        pub(crate) fn play(synth: Synth) -> Option<Self> {
            let is_lost = Arc::new(AtomicBool::new(false));
            let alarm = Arc::clone(&is_lost);
            let heed = move |error: Error| {
                use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
                let plays_on = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
                alarm.fetch_or(!plays_on, Ordering::Relaxed);
            };
            let device = DeviceSinkBuilder::from_default_device().ok()?;
            let mut sink = device.with_error_callback(heed).open_sink_or_fallback().ok()?;
            sink.log_on_drop(false);
            sink.mixer().add(synth);
            Some(Self { _sink: sink, is_lost })
        }

        pub(crate) fn is_lost(&self) -> bool {
            self.is_lost.load(Ordering::Relaxed)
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

        pub(crate) fn is_lost(&self) -> bool {
            match *self {}
        }
    }
}

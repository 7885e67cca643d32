//! The audio device. On Linux it takes ALSA's headers to build, so there it is the feature `sound`.

pub(super) use device::Speaker;

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod device {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use rodio::cpal::traits::{DeviceTrait, HostTrait};
    use rodio::cpal::{self, Device, Error, ErrorKind};
    use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

    use crate::sound::synth::{RATE, Synth};

    pub(crate) struct Speaker {
        sink: MixerDeviceSink,
        is_lost: Arc<AtomicBool>,
    }

    impl Speaker {
        pub(crate) const SILENCE: &str = "No audio device was found.";

        /// Plays on the default device, or else on the first that opens.
        pub(crate) fn play(synth: Synth) -> Option<Self> {
            let host = cpal::default_host();
            let speaker = host
                .default_output_device()
                .and_then(Self::open)
                .or_else(|| host.output_devices().ok()?.filter(is_audible).find_map(Self::open))?;
            speaker.sink.mixer().add(synth);
            Some(speaker)
        }

        pub(crate) fn is_lost(&self) -> bool {
            self.is_lost.load(Ordering::Relaxed)
        }

        fn open(device: Device) -> Option<Self> {
            let is_lost = Arc::new(AtomicBool::new(false));
            let alarm = Arc::clone(&is_lost);
            let on_error = move |error: Error| {
                use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
                let plays_on = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
                alarm.fetch_or(!plays_on, Ordering::Relaxed);
            };
            let device = DeviceSinkBuilder::from_device(device).ok()?;
            let mut sink = device.with_error_callback(on_error).open_sink_or_fallback().ok()?;
            sink.log_on_drop(false);
            Some(Self { sink, is_lost })
        }
    }

    /// ALSA lists a device that discards what it is given.
    fn is_audible(device: &Device) -> bool {
        device.description().is_ok_and(|it| it.driver() != Some("null"))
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

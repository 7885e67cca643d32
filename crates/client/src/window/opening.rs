//! Opening the window, at a size that fits the monitor.

use std::io::Cursor;

use anyhow::Result;
use glam::UVec2;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window};

use crate::settings::SMALLEST_SCREEN;

const ICON: &[u8] = include_bytes!("../../../../assets/desktop/kinstead.png");
/// Pixels to a point in the smallest window. With fewer, small print cannot be read.
const LEAST_DENSITY: f32 = 0.75;
/// Room for a title bar, a task bar and a dock, whose sizes winit cannot tell.
const DESKTOP_BARS: UVec2 = UVec2::new(0, 100);

/// `wanted` is in the desktop's points.
pub(super) fn open(events: &ActiveEventLoop, wanted: UVec2) -> Result<Window> {
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let room = monitor.map(|it| it.size().to_logical::<u32>(it.scale_factor()));
    let room = room.map(|it| UVec2::new(it.width, it.height)).filter(|it| it.min_element() > 0);
    let (size, is_maximised) = fit(wanted, room.unwrap_or(UVec2::MAX));
    let smallest = SMALLEST_SCREEN * LEAST_DENSITY;
    let attributes = Window::default_attributes()
        .with_title("Kinstead")
        .with_window_icon(Some(icon()?))
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_maximized(is_maximised)
        .with_min_inner_size(PhysicalSize::new(smallest.x, smallest.y));
    // Wayland's `app_id` and X's `WM_CLASS`, by which a desktop finds `kinstead.desktop`.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes, "kinstead", "kinstead",
    );
    Ok(events.create_window(attributes)?)
}

/// The size, and whether to maximise, which leaves it to the desktop to keep clear of its bars.
fn fit(wanted: UVec2, monitor: UVec2) -> (UVec2, bool) {
    (wanted.min(monitor), (wanted + DESKTOP_BARS).cmpgt(monitor).any())
}

fn icon() -> Result<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(ICON)).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut rgba)?;
    Ok(Icon::from_rgba(rgba, frame.width, frame.height)?)
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn the_window_is_never_larger_than_the_monitor_or_under_its_bars() {
        let usual = uvec2(1280, 720);
        assert_eq!(fit(usual, uvec2(1920, 1080)), (usual, false));
        assert_eq!(fit(usual, uvec2(1366, 768)), (usual, true));
        assert_eq!(fit(usual, uvec2(960, 540)), (uvec2(960, 540), true));
    }
}

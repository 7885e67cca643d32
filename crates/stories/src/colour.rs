//! Colour arithmetic, for portraits here and for the town in the client.

use ecolor::Color32 as Colour;

pub const fn hex(rgb: u32) -> Colour {
    Colour::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Scales a colour's brightness: a factor above 1 lightens it, and one below 1 darkens it.
pub fn scale_brightness(colour: Colour, by: f32) -> Colour {
    let [r, g, b] =
        [colour.r(), colour.g(), colour.b()].map(|channel| (f32::from(channel) * by) as u8);
    Colour::from_rgb(r, g, b)
}

/// Returns the colour at `t`, from 0 to 1, along evenly spaced stops.
pub(crate) fn ramp(stops: &[Colour], t: f32) -> Colour {
    let along = t.clamp(0.0, 0.999) * (stops.len() - 1) as f32;
    stops[along as usize].lerp_to_gamma(stops[along as usize + 1], along.fract())
}

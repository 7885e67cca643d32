//! The light of each hour and the colour of each season.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::proj::directx::orthographic;
use glam::camera::rh::view::look_at_mat4;
use glam::{Mat4, Vec3, vec3};

use crate::Scene;
use crate::art::above;

pub(crate) const SHADOW_MAP_SIZE: u32 = 4096;

/// The sun keeps to the south-west, so that its shadows can be painted once. Only its colour
/// changes.
pub(crate) const TO_SUN: Vec3 = vec3(-0.6, 0.7, 0.387);

#[derive(Clone, Copy)]
struct Light {
    sun: Vec3,
    sky: Vec3,
    haze: Vec3,
    /// How far the lamps are on, from 0 to 1.
    night: f32,
}

const NIGHT: Light = Light::new([0.08, 0.11, 0.17], [0.3, 0.34, 0.48], [0.1, 0.13, 0.22], 1.0);
const DAY: Light = Light::new([0.46, 0.41, 0.29], [0.71, 0.74, 0.8], [0.85, 0.89, 0.87], 0.0);

const HOURS: [(f32, Light); 9] = [
    (0.0, NIGHT),
    (4.5, Light { night: 0.7, ..NIGHT }),
    (5.8, Light::new([0.42, 0.26, 0.16], [0.56, 0.54, 0.66], [0.8, 0.7, 0.68], 0.35)),
    (6.9, Light::new([0.52, 0.42, 0.26], [0.7, 0.72, 0.78], [0.92, 0.88, 0.8], 0.0)),
    (10.0, DAY),
    (17.0, DAY),
    (19.5, Light::new([0.62, 0.34, 0.12], [0.53, 0.5, 0.62], [0.86, 0.66, 0.55], 0.45)),
    (21.0, NIGHT),
    (24.0, NIGHT),
];

impl Light {
    const fn new(sun: [f32; 3], sky: [f32; 3], haze: [f32; 3], night: f32) -> Self {
        Self {
            sun: Vec3::from_array(sun),
            sky: Vec3::from_array(sky),
            haze: Vec3::from_array(haze),
            night,
        }
    }

    fn at(hour: f32) -> Self {
        let next = HOURS.partition_point(|(at, _)| *at <= hour).clamp(1, HOURS.len() - 1);
        let (earlier, from) = HOURS[next - 1];
        let (later, to) = HOURS[next];
        from.lerp(to, (hour - earlier) / (later - earlier))
    }

    fn lerp(self, to: Self, by: f32) -> Self {
        Self {
            sun: self.sun.lerp(to.sun, by),
            sky: self.sky.lerp(to.sky, by),
            haze: self.haze.lerp(to.haze, by),
            night: self.night * (1.0 - by) + to.night * by,
        }
    }
}

/// What the client wants of the light, beyond the town's own time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sky {
    pub hour: f32,
    /// Rises from 0 to 1 as time runs too fast to watch. The light holds at midday, and roads show
    /// their load.
    pub fast_forward: f32,
    /// How plainly the edges of tiles show, from 0 to 1.
    pub grid: f32,
    /// How far the town has faded under a layer, from 0 to 1.
    pub layer_fade: f32,
    /// Rain, snow and fog, each from 0 to 1.
    pub weather: Vec3,
    /// Real time, for ripples and smoke.
    pub seconds: f32,
    /// The player has asked for less motion.
    pub is_still: bool,
}

impl Sky {
    /// Whether the lamps are on at all.
    pub fn is_dark(self) -> bool {
        Light::at(self.hour).lerp(DAY, self.fast_forward).night > 0.0
    }

    /// The time for whatever moves only to look alive.
    pub fn flicker(self) -> f32 {
        if self.is_still { 0.0 } else { self.seconds }
    }
}

/// Matches `Frame` in `frame.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct FrameUniforms {
    view: Mat4,
    sun_view: Mat4,
    eye: Vec3,
    haze_from: f32,
    to_sun: Vec3,
    pub(crate) night: f32,
    sunlight: Vec3,
    seconds: f32,
    skylight: Vec3,
    map_size: f32,
    pub(crate) haze: Vec3,
    flow: f32,
    season: Vec3,
    grid: f32,
    weather: Vec3,
    layer_fade: f32,
    focus: Vec3,
    distance: f32,
}

pub(crate) fn uniforms(scene: &Scene) -> FrameUniforms {
    let Sky { hour, fast_forward, grid, layer_fade, weather, .. } = scene.sky;
    let Light { sun, sky, haze, night } = Light::at(hour).lerp(DAY, fast_forward);
    // Under cloud the sun is lost, and some of its light comes from the whole sky, and grey.
    let cloud = weather.dot(vec3(0.9, 0.75, 0.85)).min(1.0);
    let greyed =
        |light: Vec3| light.lerp(vec3(0.32, 0.335, 0.355) * light.element_sum(), 0.6 * cloud);

    // Months from New Year. Each season swells round its middle and fades.
    let month = scene.month;
    let season = |middle: f32, length: f32| {
        let apart = (month - middle + 6.0).rem_euclid(12.0) - 6.0;
        (length / 2.0 + 0.5 - apart.abs()).clamp(0.0, 1.0)
    };
    FrameUniforms {
        view: scene.lens.view,
        sun_view: sun_view(scene),
        eye: scene.lens.eye,
        haze_from: scene.lens.distance.max(14.0),
        to_sun: TO_SUN,
        night,
        sunlight: sun * (1.0 - 0.8 * cloud),
        seconds: scene.sky.flicker(),
        skylight: greyed(sky + sun * cloud * (0.36 - 0.26 * weather.x)),
        map_size: scene.landscape.map.size().into(),
        haze: greyed(haze) * (1.0 - 0.2 * weather.x),
        flow: fast_forward,
        season: vec3(season(3.9, 2.0), season(10.2, 2.6), (0.7 * season(0.6, 2.4)).max(weather.y)),
        grid,
        layer_fade,
        weather,
        focus: above(scene.lens.focus, 0.0),
        distance: scene.lens.distance,
    }
}

/// Looks down the sunbeams at what the camera sees. It moves in whole texels and grows in steps, so
/// that the edges of shadows do not crawl.
fn sun_view(scene: &Scene) -> Mat4 {
    let reach = 1.25_f32.powf((scene.lens.distance * 0.85 + 4.0).log(1.25).ceil());
    let turn = look_at_mat4(Vec3::ZERO, -TO_SUN, Vec3::Y);
    let texel = 2.0 * reach / SHADOW_MAP_SIZE as f32;
    let Vec3 { x, y, z } =
        (turn.transform_point3(above(scene.lens.focus, 0.0)) / texel).round() * texel;
    orthographic(x - reach, x + reach, y - reach, y + reach, -z - 2.0 * reach, -z + 2.0 * reach)
        * turn
}

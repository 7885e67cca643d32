// What the ground and the models start with: the frame's constants, and the one model of light.
// Colours are in gamma space throughout, which suits flat paint and is cheap without a GPU.

struct Frame {
    view: mat4x4f,
    sun_view: mat4x4f,
    eye: vec3f,
    haze_from: f32,
    to_sun: vec3f,
    // 0 by day and 1 at night.
    night: f32,
    sunlight: vec3f,
    seconds: f32,
    skylight: vec3f,
    map_size: f32,
    haze: vec3f,
    // How strongly roads show their load, and how strongly tiles show their edges.
    flow: f32,
    // Spring blossom, autumn colour and winter frost, each from 0 to 1.
    season: vec3f,
    grid: f32,
    // Rain, snow and fog, each from 0 to 1.
    weather: vec3f,
    // How far the town has faded, so that a layer shows over it.
    layer_fade: f32,
    // What the camera looks at, and from how far.
    focus: vec3f,
    distance: f32,
}

// Set for the tier that draws a shadow map. The others use shadows baked into the ground.
override SHADOW_MAP: bool = false;

@group(0) @binding(0) var<uniform> frame: Frame;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

const LAMPLIGHT = vec3f(1.0, 0.831, 0.541);
const FROST = vec3f(0.86, 0.89, 0.9);

fn faded(colour: vec3f) -> vec3f {
    return mix(colour, vec3f(0.42 + 0.45 * dot(colour, vec3f(0.3, 0.55, 0.15))), 0.85 * frame.layer_fade);
}

fn from_sky(normal: vec3f) -> vec3f {
    return frame.skylight * (0.9 + 0.1 * normal.y + 0.05 * normal.z);
}

fn from_sun(normal: vec3f) -> vec3f {
    return frame.sunlight * max(dot(normal, frame.to_sun), 0.0);
}

fn haziness(position: vec3f) -> f32 {
    let far = distance(position, frame.eye) / frame.haze_from;
    // Fog lies low, so that towers stand out of it.
    let fog = frame.weather.z * (0.6 * far - 0.1 - 0.22 * position.y);
    return clamp(max((far - 1.0) * 0.3, fog), 0.0, 0.6 + 0.25 * frame.weather.z);
}

// How much of the sun reaches a point, or `otherwise` beyond the shadow map's edge.
fn sun_reaching(position: vec3f, otherwise: f32) -> f32 {
    let seen = (frame.sun_view * vec4f(position, 1.0)).xyz;
    let at = seen.xy * vec2f(0.5, -0.5) + 0.5;
    let texel = 1.0 / f32(textureDimensions(shadow_map).x);
    var lit = 0.0;
    for (var tap = 0; tap < 9; tap++) {
        let offset = vec2f(f32(tap % 3 - 1), f32(tap / 3 - 1)) * texel;
        lit += textureSampleCompareLevel(shadow_map, shadow_sampler, at + offset, seen.z) / 9.0;
    }
    return mix(lit, otherwise, smoothstep(0.9, 1.0, max(abs(seen.x), abs(seen.y))));
}

// The last pass, which stretches the world over the screen, makes its lights glow and lays the panels
// on top; and wiping part of the layer that the panels are kept on.

@group(0) @binding(0) var panels: texture_2d<f32>;
@group(0) @binding(1) var world: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
// In x, how strongly lights glow.
@group(0) @binding(3) var<uniform> glow: vec4f;

override GLOWS: bool = false;
const TAPS = 32;

// One triangle that covers the screen.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(f32(corner & 1u) * 4.0 - 1.0, f32(corner & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn wipe() -> @location(0) vec4f {
    return vec4f(0.0);
}

// The light of whatever is bright and warm nearby, gathered along a sunflower's spiral.
fn halo(uv: vec2f, size: vec2f) -> vec3f {
    var sum = vec3f(0.0);
    for (var tap = 0; tap < TAPS; tap++) {
        let out = (f32(tap) + 0.5) / f32(TAPS);
        let offset = vec2f(cos(f32(tap) * 2.39996) * size.y / size.x, sin(f32(tap) * 2.39996)) * out * 0.016;
        let seen = textureSampleLevel(world, smoothly, uv + offset, 0.0).rgb;
        sum += seen * smoothstep(0.85, 1.0, seen.r) * smoothstep(0.2, 0.4, seen.r - seen.b) * (1.0 - out);
    }
    return sum * 2.0 / f32(TAPS);
}

@fragment
fn finish(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(panels));
    var colour = textureSampleLevel(world, smoothly, at.xy / size, 0.0).rgb;
    if GLOWS && glow.x > 0.0 {
        colour += (1.0 - colour) * halo(at.xy / size, size) * glow.x;
    }
    let panel = textureLoad(panels, vec2i(at.xy), 0);
    return vec4f(colour * (1.0 - panel.a) + panel.rgb, 1.0);
}

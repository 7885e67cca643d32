// The passes that work on rectangles of the screen: masking what the panels hide, stretching the world
// over the rest with its lights aglow, and wiping and laying on the layer that the panels are kept on.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;
// In x, how strongly lights glow.
@group(0) @binding(2) var<uniform> glow: vec4f;

override GLOWS: bool = false;
const TAPS = 32;

struct Point {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

// A rectangle is its top left and bottom right corners, as shares of the screen.
@vertex
fn vertex(@builtin(vertex_index) corner: u32, @location(0) rectangle: vec4f) -> Point {
    let uv = select(rectangle.xy, rectangle.zw, vec2(corner % 2u == 1u, corner > 1u));
    return Point(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment
fn wipe() -> @location(0) vec4f {
    return vec4f(0.0);
}

@fragment
fn lay(point: Point) -> @location(0) vec4f {
    return textureLoad(picture, vec2i(point.clip.xy), 0);
}

// The light of whatever is bright and warm nearby, gathered along a sunflower's spiral.
fn halo(uv: vec2f) -> vec3f {
    let size = vec2f(textureDimensions(picture));
    var sum = vec3f(0.0);
    for (var tap = 0; tap < TAPS; tap++) {
        let out = (f32(tap) + 0.5) / f32(TAPS);
        let offset = vec2f(cos(f32(tap) * 2.39996) * size.y / size.x, sin(f32(tap) * 2.39996)) * out * 0.016;
        let seen = textureSampleLevel(picture, smoothly, uv + offset, 0.0).rgb;
        sum += seen * smoothstep(0.85, 1.0, seen.r) * smoothstep(0.2, 0.4, seen.r - seen.b) * (1.0 - out);
    }
    return sum * 2.0 / f32(TAPS);
}

@fragment
fn stretch(point: Point) -> @location(0) vec4f {
    var colour = textureSample(picture, smoothly, point.uv).rgb;
    if GLOWS && glow.x > 0.0 {
        colour += (1.0 - colour) * halo(point.uv) * glow.x;
    }
    return vec4f(colour, 1.0);
}

// The ground: one quad, on which grass, water, roads and yards are painted from three textures.

// A texel a tile: its surface; a bit for each side on which its road or path goes on, and above those
// a bit for each that a one-way street runs toward; its load; and its luck or, on a road, its marks.
@group(2) @binding(0) var tiles: texture_2d<u32>;
// A texel a tile, blended: the colour of its grass.
@group(2) @binding(1) var grass: texture_2d<f32>;
// Eight texels a tile: contact shade, cast shadow, lamplight and depth of water.
@group(2) @binding(2) var shade: texture_2d<f32>;
@group(2) @binding(3) var smoothly: sampler;

// The surfaces, in the order of `GroundKind` in ground.rs.
const STREET = 1u;
const AVENUE = 2u;
const RING = 3u;
const LAWN = 4u;
const PAVED = 5u;
const YARD = 6u;
const PARK = 7u;
const FIELD = 8u;

// The marks, in the order of `marks` in ground.rs.
const CROSSING = 1u;
const CIRCLE = 2u;
const BUS_STOP = 4u;

const ASPHALT = vec3f(0.4, 0.408, 0.436);
const PAVEMENT = vec3f(0.812, 0.784, 0.722);
const ROAD_PAINT = vec3f(0.93, 0.91, 0.84);
const WATER = vec3f(0.435, 0.659, 0.722);
const SAND = vec3f(0.85, 0.8, 0.63);
const KERB = 0.265;

struct Point {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Point {
    let at = vec2f(f32((0x34u >> corner) & 1u), f32((0x16u >> corner) & 1u)) * frame.map_size;
    return Point(frame.view * vec4f(at.x, 0.0, at.y, 1.0), at);
}

// 1 where `value` is under `edge`, fading over a pixel.
fn under(value: f32, edge: f32, pixel: f32) -> f32 {
    return clamp((edge - value) / pixel + 0.5, 0.0, 1.0);
}

fn line(offset: f32, half_width: f32, pixel: f32) -> f32 {
    return under(abs(offset), half_width, pixel) * min(1.0, 2.0 * half_width / pixel);
}

// Distance from the middle lines of a tile's arms, with the corners between arms filled in.
fn from_arms(p: vec2f, arms: vec4f) -> f32 {
    let across = length(vec2f(p.x - clamp(p.x, -arms.w, arms.y), p.y));
    let down = length(vec2f(p.x, p.y - clamp(p.y, -arms.x, arms.z)));
    let between = select(arms.w, arms.y, p.x > 0.0) * select(arms.x, arms.z, p.y > 0.0);
    let fillet = 0.4 - length(max(0.4 - vec2f(across, down), vec2f(0.0)));
    return select(min(across, down), min(fillet, min(across, down)), between > 0.0);
}

fn road(beneath: vec3f, p: vec2f, arms: vec4f, tile: vec4u, pixel: f32) -> vec3f {
    let is_circle = (tile.a & CIRCLE) != 0u;
    let out = min(from_arms(p, arms), select(1.0, length(p) - 0.1, is_circle));
    // Along the nearest arm, and to the right of it.
    let ways = dot(arms, vec4f(1.0));
    let is_straight = ways == 2.0 && arms.x == arms.z;
    let east_west = select(abs(p.x) > abs(p.y), arms.y > 0.0, is_straight);
    let along = select(p.y, p.x, east_west);
    let side = select(-p.x, p.y, east_west);

    let reach = vec2f(select(arms.w, arms.y, p.x > 0.0), select(arms.x, arms.z, p.y > 0.0));
    let verge = abs(p) * (1.0 - reach);
    var colour = mix(beneath, PAVEMENT, under(max(verge.x, verge.y), select(0.6, 0.45, tile.r == STREET), pixel));
    colour = mix(colour, PAVEMENT * 0.86, line(out - KERB - 0.012, 0.012, pixel));
    colour = mix(colour, ASPHALT * (1.14 - 0.085 * f32(tile.r) - 0.16 * frame.weather.x), under(out, KERB, pixel));

    var paint = 0.0;
    let crossing_at = select(0.385, 0.0, is_straight);
    let one_way = tile.g >> 4u;
    if (tile.a & CROSSING) != 0u && abs(abs(along) - crossing_at) < 0.08 {
        let stripes = mix(under(abs(fract(side * 12.0) - 0.5), 0.25, pixel * 12.0), 0.5, min(pixel * 14.0, 1.0));
        let has_arm = select(reach.y, reach.x, east_west);
        paint = 0.8 * has_arm * stripes * line(abs(along) - crossing_at, 0.055, pixel) * under(abs(side), 0.25, pixel);
    } else if is_straight && one_way != 0u {
        let ahead = along * select(-1.0, 1.0, (one_way & 6u) != 0u);
        let head = under(abs(side) + 0.6 * (ahead - 0.32), 0.0, pixel) * step(0.18, ahead);
        paint = 0.85 * max(head, line(side, 0.02, pixel) * line(ahead - 0.07, 0.12, pixel));
    } else if is_straight && tile.r == STREET {
        paint = 0.55 * line(side, 0.008, pixel) * under(abs(fract(along * 3.0) - 0.5), 0.25, pixel * 3.0);
    } else if is_straight {
        paint = line(abs(side) - 0.014, 0.006, pixel) + f32(tile.r == RING) * 0.7 * line(abs(side) - 0.235, 0.006, pixel);
    }
    colour = mix(colour, ROAD_PAINT, paint);
    if (tile.a & BUS_STOP) != 0u {
        let bay = max(abs(abs(side) - 0.14) - 0.085, abs(along - 0.11 * sign(side)) - 0.22);
        colour = mix(colour, vec3f(0.93, 0.76, 0.3), 0.8 * line(bay, 0.007, pixel));
    }

    if frame.flow > 0.0 && tile.b > 0u {
        let load = f32(tile.b) / 255.0;
        let phase = fract(along * 2.0 - sign(side) * frame.seconds * 1.6);
        let mark = line(abs(side) - 0.125, 0.015 + 0.065 * load, pixel) * under(out, KERB - 0.03, pixel);
        let heat = mix(vec3f(1.0, 0.93, 0.68), vec3f(1.0, 0.5, 0.24), load);
        colour = mix(colour, heat, frame.flow * mark * under(abs(phase - 0.5), 0.12 + 0.2 * load, pixel * 2.0));
    }
    return colour;
}

fn water(at: vec2f, depth: f32, pixel: f32) -> vec3f {
    let swell = sin(at.x * 5.0 + 2.0 * sin(at.y * 2.3 + frame.seconds * 0.5)) * sin(at.y * 9.0 + at.x * 2.0 - frame.seconds * 0.9);
    let colour = mix(WATER * 1.16, WATER * 0.92, smoothstep(0.55, 1.0, depth));
    return colour + smoothstep(0.82, 0.95, swell) * 0.06 * max(1.0 - pixel * 12.0, 0.0) + 0.1 * under(depth, 0.6, 0.04);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    let pixel = length(fwidth(point.at)) * 0.7;
    let uv = point.at / frame.map_size;
    let shades = textureSample(shade, smoothly, uv);
    let tile = textureLoad(tiles, min(vec2i(point.at), vec2i(i32(frame.map_size) - 1)), 0);
    let p = fract(point.at) - 0.5;
    let luck = f32(tile.a) / 255.0;
    let arms = vec4f((vec4u(tile.g) >> vec4u(0u, 1u, 2u, 3u)) & vec4u(1u));

    var colour = textureSample(grass, smoothly, uv).rgb;
    colour = mix(mix(colour, colour * vec3f(1.1, 0.98, 0.82), frame.season.y), FROST, frame.season.z * 0.8);
    if shades.a > 0.3 {
        colour = mix(colour, SAND, smoothstep(0.36, 0.46, shades.a));
        colour = mix(water(point.at, shades.a, pixel), colour, under(shades.a, 0.55, pixel * 0.8));
    }

    if tile.r >= STREET && tile.r <= RING {
        colour = road(colour, p, arms, tile, pixel);
    } else if tile.r == LAWN {
        colour *= 0.96 + 0.1 * luck;
    } else if tile.r == PAVED {
        let joints = abs(fract(p * 6.0) - 0.5) / 6.0;
        colour = PAVEMENT * (1.02 - 0.07 * line(min(joints.x, joints.y), 0.004, pixel));
    } else if tile.r == YARD {
        colour = mix(colour, vec3f(0.7, 0.68, 0.63) * (0.95 + 0.08 * luck), under(max(abs(p.x), abs(p.y)), 0.51, pixel));
    } else if tile.r == PARK && tile.g != 0u {
        colour = mix(colour, SAND * 1.04, under(from_arms(p, arms), 0.075, pixel));
    } else if tile.r == FIELD {
        let crop = mix(vec3f(0.84, 0.73, 0.4), vec3f(0.56, 0.66, 0.33), step(0.55, luck));
        let furrow = line((fract(select(p.x, p.y, (tile.a & 1u) == 0u) * 7.0) - 0.5) / 7.0, 0.022, pixel);
        let field = mix(mix(crop, vec3f(0.56, 0.45, 0.31), 0.45 * furrow), FROST, frame.season.z * 0.7);
        colour = mix(colour, field, under(max(abs(p.x), abs(p.y)), 0.47, pixel));
    }
    colour *= 1.0 - 0.12 * frame.grid * line(0.5 - max(abs(p.x), abs(p.y)), 0.012, pixel);

    let position = vec3f(point.at.x, 0.0, point.at.y);
    var sun = 1.0 - shades.g;
    if SHADOW_MAP {
        sun = sun_reaching(position, sun);
    }
    let up = vec3f(0.0, 1.0, 0.0);
    let light = (from_sky(up) + from_sun(up) * sun) * (1.0 - 0.24 * shades.r) + LAMPLIGHT * LAMPLIGHT * shades.b * frame.night;
    return vec4f(mix(faded(colour) * light, frame.haze, haziness(position)), 1.0);
}

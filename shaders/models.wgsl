// Everything above the ground: the merged scenery, the instanced movers, rain, snow and the overlay.

// The materials, in the order of `Material` in mesh.rs.
const WINDOW = 1;
const LEAVES = 2;
const LAMP = 3;
const SMOKE = 4;
const ROOF = 5;
const LIVERY = 6;
const SKIN = 7;
const HAIR = 8;
const LEFT_LEG = 9;
const RIGHT_LEG = 10;
const INDOORS = 11;
const SIGNAL = 12;

// The movers' models, one to a row. Each vertex is two texels: its position, and then its normal and
// its colour, packed.
@group(1) @binding(2) var models: texture_2d<u32>;
// A texel a tile: how many of its windows are lit, and a bit each for red and green going north and
// south, and then east and west.
@group(2) @binding(4) var lights: texture_2d<u32>;

struct Vertex {
    @location(0) position: vec3f,
    // The material is in w.
    @location(1) normal: vec4i,
    // Alpha is opacity in movers and the overlay, and in scenery a dice roll for the thing it is
    // part of.
    @location(2) colour: vec4f,
}

struct Mover {
    // Position, then heading scaled by size.
    @location(0) pose: vec4f,
    // The part of the model's length that is not inside a gate, how high it rides, and its row.
    @location(1) place: vec4f,
    // Alpha is the phase of the stride.
    @location(2) livery: vec4f,
    @location(3) skin: vec4f,
    @location(4) hair: vec4f,
}

struct Lit {
    @builtin(position) clip: vec4f,
    @location(0) shaded: vec4f,
    // What the sun adds where it reaches.
    @location(1) sunned: vec3f,
    @location(2) position: vec3f,
}

fn light(position: vec3f, normal: vec3f, colour: vec3f, glow: f32, opacity: f32) -> Lit {
    let haze = haziness(position);
    let shaded = mix(mix(colour * from_sky(normal), LAMPLIGHT, glow), frame.haze, haze);
    let sunned = colour * from_sun(normal) * (1.0 - glow) * (1.0 - haze);
    // Shadows are looked up a little off the surface, so that it does not shade itself.
    let outside = position + normal * 0.0012 * distance(position, frame.eye);
    return Lit(frame.view * vec4f(position, 1.0), vec4f(shaded, opacity), sunned, outside);
}

@vertex
fn scenery(vertex: Vertex) -> Lit {
    var normal = vec3f(vertex.normal.xyz) / 127.0;
    let luck = vertex.colour.a;
    var position = vertex.position;
    var colour = vertex.colour.rgb;
    var glow = 0.0;
    switch vertex.normal.w {
        case WINDOW: {
            let lit = f32(textureLoad(lights, vec2i(position.xz), 0).r) / 255.0;
            glow = f32(luck < lit) * smoothstep(0.05 + 0.2 * luck, 0.3 + 0.2 * luck, frame.night);
        }
        case SIGNAL: {
            let is_on = (textureLoad(lights, vec2i(position.xz), 0).g & u32(luck * 255.0 + 0.5)) != 0u;
            colour *= select(vec3f(0.2), 1.0 / (from_sky(normal) + from_sun(normal)), is_on);
        }
        case LAMP: {
            glow = smoothstep(0.1, 0.4, frame.night);
        }
        case LEAVES: {
            let autumn = mix(vec3f(0.8, 0.36, 0.2), vec3f(0.9, 0.7, 0.26), luck) * colour.g * 1.5;
            colour = mix(colour, vec3f(1.0, 0.8, 0.83) * (0.35 + colour.g), frame.season.x * step(0.88, luck));
            colour = mix(colour, autumn, frame.season.y * min(1.0, 0.5 + luck));
            colour = mix(colour, mix(vec3f(0.55, 0.5, 0.45), FROST, max(normal.y, 0.0)), frame.season.z * 0.85);
        }
        case INDOORS: {
            // The lamps are on after dark.
            let daylight = from_sky(normal) + from_sun(normal);
            colour *= mix(vec3f(1.0), vec3f(0.98, 0.88, 0.72) * (0.86 + 0.14 * normal.y) / daylight, frame.night);
        }
        case ROOF: {
            colour = mix(colour, FROST, frame.season.z * 0.85 * smoothstep(0.1, 0.7, normal.y));
        }
        case SMOKE: {
            // Every corner of a puff starts at the chimney, and its normal says where it goes.
            let age = fract(frame.seconds * 0.16 + luck);
            let swell = sqrt(age) * min(1.0, 3.5 * (1.0 - age));
            position += vec3f(0.42 * age * age, 0.6 * age, 0.03 * sin(age * 7.0 + position.x)) + normal * 0.17 * swell;
            normal = normalize(normalize(normal) + vec3f(0.0, 0.8, 0.0));
        }
        default: {}
    }
    return light(position, normal, faded(colour), glow, 1.0);
}

@vertex
fn shadow(vertex: Vertex) -> @builtin(position) vec4f {
    return frame.sun_view * vec4f(vertex.position, 1.0);
}

@vertex
fn mover(@builtin(vertex_index) index: u32, mover: Mover) -> Lit {
    let texel = vec2u(2u * index, u32(mover.place.w));
    let packed = textureLoad(models, texel + vec2u(1u, 0u), 0);
    let bytes = (bitcast<vec4i>(vec4u(packed.x) << vec4u(24u, 16u, 8u, 0u))) >> vec4u(24u);
    let vertex = Vertex(bitcast<vec3f>(textureLoad(models, texel, 0).xyz), bytes, unpack4x8unorm(packed.y));
    var local = vertex.position;
    // What has gone through a gate is pressed flat just inside it.
    local.z = min(max(local.z, mover.place.x), mover.place.y);
    var colour = vertex.colour.rgb;
    var glow = 0.0;
    let stride = sin(mover.livery.a * 6.2832) * (0.045 - local.y) * 0.6;
    switch vertex.normal.w {
        case LIVERY: { colour *= mover.livery.rgb; }
        case SKIN: { colour *= mover.skin.rgb; }
        case HAIR: { colour *= mover.hair.rgb; }
        case LEFT_LEG: { local.z += stride; }
        case RIGHT_LEG: { local.z -= stride; }
        case LAMP, WINDOW: { glow = smoothstep(0.1, 0.4, frame.night + 0.4 * frame.weather.z); }
        default: {}
    }
    let ahead = vec3f(mover.pose.z, 0.0, mover.pose.w);
    let turn = mat3x3f(vec3f(ahead.z, 0.0, -ahead.x), vec3f(0.0, length(ahead), 0.0), ahead);
    let position = vec3f(mover.pose.x, mover.place.z, mover.pose.y) + turn * local;
    let normal = turn * vec3f(vertex.normal.xyz) / (127.0 * length(ahead));
    // The beams of headlights are lamps that are seen through, and only after dark.
    let opacity = vertex.colour.a * select(1.0, glow, vertex.normal.w == LAMP && vertex.colour.a < 1.0);
    // The street lamps are on them after dark.
    return light(position, normal, colour * (1.0 + 0.5 * frame.night), glow, opacity);
}

// Rain and snow: a triangle for each drop, in a box that goes where the camera looks.
@vertex
fn falling(@builtin(vertex_index) index: u32) -> Lit {
    let chance = fract(f32(index / 3u) * vec3f(0.8191725, 0.6710436, 0.5497005));
    let is_snow = frame.weather.y > frame.weather.x;
    let span = exp2(ceil(log2(frame.distance))) * vec3f(1.0, 0.35, 1.0);
    let sway = select(0.0, 0.006 * sin(frame.seconds + 40.0 * chance.x), is_snow);
    let fallen = frame.seconds * select(1.1, 0.1, is_snow) * (0.8 + 0.4 * fract(chance.z * 17.0));
    let within = fract(chance + vec3f(sway + 0.05 * fallen, -fallen, 0.0) - frame.focus / span);
    let position = frame.focus + (within - vec3f(0.5, 0.0, 0.5)) * span;
    var streak = array(vec2f(-0.0012, -0.025), vec2f(0.0012, -0.025), vec2f(-0.003, 0.03));
    var flake = array(vec2f(-0.0024, -0.003), vec2f(0.0024, -0.003), vec2f(0.0, 0.0045));
    var clip = frame.view * vec4f(position, 1.0);
    clip += vec4f(select(streak[index % 3u], flake[index % 3u], is_snow) * frame.distance, 0.0, 0.0);
    let opacity = max(0.4 * frame.weather.x, 0.95 * frame.weather.y);
    return Lit(clip, vec4f(frame.skylight * 1.35, opacity), vec3f(0.0), position);
}

@vertex
fn overlay(vertex: Vertex) -> Lit {
    let relief = 0.85 + 0.15 * dot(vec3f(vertex.normal.xyz) / 127.0, frame.to_sun) / frame.to_sun.y;
    let clip = frame.view * vec4f(vertex.position, 1.0);
    return Lit(clip, vec4f(vertex.colour.rgb * relief, vertex.colour.a), vec3f(0.0), vertex.position);
}

@fragment
fn fragment(lit: Lit) -> @location(0) vec4f {
    var sun = 1.0;
    if SHADOW_MAP {
        sun = sun_reaching(lit.position, 1.0);
    }
    return vec4f(lit.shaded.rgb + lit.sunned * sun, lit.shaded.a);
}

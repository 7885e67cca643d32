// Everything that stands on the ground: the merged scenery, the instanced movers and the overlay.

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
    @location(3) pose: vec4f,
    // Alpha is the phase of the stride.
    @location(4) livery: vec4f,
    @location(5) skin: vec4f,
    @location(6) hair: vec4f,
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
    let normal = vec3f(vertex.normal.xyz) / 127.0;
    let luck = vertex.colour.a;
    var position = vertex.position;
    var colour = vertex.colour.rgb;
    var glow = 0.0;
    switch vertex.normal.w {
        case WINDOW: {
            glow = smoothstep(luck, luck + 0.1, frame.night * 0.72);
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
            let drift = frame.seconds * 0.7 + luck * 20.0;
            position += vec3f(sin(drift), 0.6 * sin(drift * 1.3), cos(drift * 0.8)) * 0.03;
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
fn mover(vertex: Vertex, mover: Mover) -> Lit {
    var local = vertex.position;
    var colour = vertex.colour.rgb;
    var glow = 0.0;
    let stride = sin(mover.livery.a * 6.2832) * (0.045 - local.y) * 0.6;
    switch vertex.normal.w {
        case LIVERY: { colour *= mover.livery.rgb; }
        case SKIN: { colour *= mover.skin.rgb; }
        case HAIR: { colour *= mover.hair.rgb; }
        case LEFT_LEG: { local.z += stride; }
        case RIGHT_LEG: { local.z -= stride; }
        case LAMP: { glow = smoothstep(0.1, 0.4, frame.night); }
        default: {}
    }
    let ahead = vec3f(mover.pose.z, 0.0, mover.pose.w);
    let turn = mat3x3f(vec3f(ahead.z, 0.0, -ahead.x), vec3f(0.0, length(ahead), 0.0), ahead);
    let position = vec3f(mover.pose.x, 0.0, mover.pose.y) + turn * local;
    let normal = normalize(turn * vec3f(vertex.normal.xyz));
    // The street lamps are on them after dark.
    return light(position, normal, colour * (1.0 + 0.5 * frame.night), glow, vertex.colour.a);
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

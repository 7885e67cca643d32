// Wiping part of the layer that the panels are kept on, and laying that layer over the world.

@group(0) @binding(0) var layer: texture_2d<f32>;

// One triangle that covers the screen.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(f32(corner & 1u) * 4.0 - 1.0, f32(corner & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn wipe() -> @location(0) vec4f {
    return vec4f(0.0);
}

@fragment
fn lay(@builtin(position) at: vec4f) -> @location(0) vec4f {
    return textureLoad(layer, vec2i(at.xy), 0);
}

//! Smooth randomness over the map.

use kinstead_foundation::Key;

/// A value from 0 to 1 that changes gently, over about `scale` tiles.
pub fn noise(key: Key, x: f32, y: f32, scale: f32) -> f32 {
    let x = x / scale;
    let y = y / scale;
    let left = x.floor();
    let top = y.floor();
    let corner = |dx, dy| key.with(left as i64 + dx).with(top as i64 + dy).fraction();
    let blend = |a: f32, b: f32, t: f32| a + (b - a) * t * t * (3.0 - 2.0 * t);
    let row = |dy| blend(corner(0, dy), corner(1, dy), x - left);
    blend(row(0), row(1), y - top)
}

//! Pictures as files.

use anyhow::Result;

/// The pixels go row by row, and their alpha is dropped.
pub(crate) fn to_png(
    [width, height]: [u32; 2],
    pixels: impl Iterator<Item = [u8; 4]>,
) -> Result<Vec<u8>> {
    let rgb = Vec::from_iter(pixels.flat_map(|[red, green, blue, _]| [red, green, blue]));
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(png)
}

//! Lists the content and the records of past releases for the crate to embed.

#[path = "src/data/listing.rs"]
mod listing;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    for (folder, extension, embed) in
        [("data", "yaml", "include_str"), ("assets/releases", "content", "include_bytes")]
    {
        let mut rows = String::new();
        for name in listing::files_in(&root.join(folder), extension)? {
            let path = format!("/../../{folder}/{name}");
            rows +=
                &format!("({name:?}, {embed}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),");
        }
        let list = Path::new(&env::var("OUT_DIR")?).join(format!("{extension}_files.rs"));
        fs::write(list, format!("&[{rows}]"))?;
        println!("cargo::rerun-if-changed=../../{folder}");
    }
    Ok(())
}

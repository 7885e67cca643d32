//! Rebuilds the crate when the history that it embeds has changed.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/history");
}

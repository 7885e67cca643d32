//! Rebuilds the crate when a file is added to the folders that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=../../data");
    println!("cargo::rerun-if-changed=../../assets/history");
}

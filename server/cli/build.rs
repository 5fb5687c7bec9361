//! Rebuilds the binary when the world built into it changes.

fn main() {
    println!("cargo::rerun-if-changed=_datafiles/world/default");
}

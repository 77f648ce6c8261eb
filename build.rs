//! A release build holds a copy of the suite, so a file added to the suite calls for a new build.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the files where they are.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        for folder in ["adapters", "book", "src", "theme", "vectors"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}

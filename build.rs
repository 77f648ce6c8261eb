//! A release build holds a copy of the suite, so a file added to the suite calls for a new build.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_set = |name| std::env::var_os(name).is_some();
    // A debug build reads the files where they are.
    if is_set("CARGO_FEATURE_CLI") && !is_set("CARGO_CFG_DEBUG_ASSERTIONS") {
        for folder in ["adapters", "book", "src", "theme", "vectors"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}

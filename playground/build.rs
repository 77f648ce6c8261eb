//! Sets the room that the module has in a browser.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // Passes over syntax recurse. With this much, the browser's own stack is the first to end.
        println!("cargo::rustc-link-arg-cdylib=-zstack-size={}", 32 << 20);
        println!("cargo::rustc-link-arg-cdylib=--max-memory={}", 1 << 30);
    }
}

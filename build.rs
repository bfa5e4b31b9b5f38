//! Compiles the library that turns `mlir-opt` and `fir-opt` into fork servers.

use std::env;
use std::path::PathBuf;

const SOURCE: &str = "src/exec/mlir/server.c";

fn main() {
    println!("cargo::rerun-if-changed={SOURCE}");
    let library = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo names the folder")).join("server.so");
    let mut compiler = cc::Build::new().warnings(false).get_compiler().to_command();
    let status = compiler.args(["-shared", "-fPIC", SOURCE, "-ldl", "-o"]).arg(library).status();
    assert!(status.expect("there is a C compiler").success(), "{SOURCE} does not compile");
}

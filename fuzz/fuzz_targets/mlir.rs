//! Evolves cases for `mlir-opt`, or for `fir-opt` with `OPTFUZZ_TOOL=fir-opt`.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use optfuzz::fuzz::{self, CaseFile};

fuzz_target!(init: fuzz::start_mlir(), |file: CaseFile<'_>| fuzz::run_file(file));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, _seed: u32| { fuzz::mutate(data, size, max_size) });

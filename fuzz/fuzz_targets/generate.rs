//! Evolves the bytes that a case is generated from.
#![no_main]

use libfuzzer_sys::fuzz_target;
use optfuzz::{Case, fuzz};

fuzz_target!(init: fuzz::start(), |case: Case| fuzz::run(&case));

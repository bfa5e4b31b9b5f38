use optfuzz::fuzz;

// Making a case is mostly small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

// The jobs of `optfuzz run` enter libFuzzer with the same target as `cargo fuzz run optimizer`.
libfuzzer_sys::fuzz_target!(|file: fuzz::CaseFile<'_>| fuzz::run_file(file));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, _seed: u32| {
    fuzz::mutate(data, size, max_size)
});

fn main() -> std::process::ExitCode {
    optfuzz::cli::main()
}

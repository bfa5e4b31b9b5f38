fn main() -> std::process::ExitCode {
    optfuzz::cli::main()
}

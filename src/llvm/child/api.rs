//! The functions that we call in LLVM: its C API, and a few C++ ones that the C API has no match for.

use std::ffi::{c_char, c_int, c_void};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use libloading::Library;

use crate::llvm::elf::Features;

/// Any of LLVM's objects.
pub type Ref = *mut c_void;
pub type Message = *mut c_char;
type Str = *const c_char;

macro_rules! functions {
    ($($field:ident = $symbol:literal ($($argument:ty),*) $(-> $result:ty)?;)*) => {
        pub struct Functions {
            $(pub $field: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Functions {
            fn find(library: &Library) -> Result<Functions> {
                // SAFETY: each type below is that of the function's declaration in LLVM's headers.
                unsafe {
                    Ok(Functions { $($field: *library.get($symbol).context(concat!("it lacks ", $symbol))?,)* })
                }
            }
        }
    };
}

functions! {
    context_create = "LLVMContextCreate"() -> Ref;
    context_dispose = "LLVMContextDispose"(Ref);
    buffer_copy = "LLVMCreateMemoryBufferWithMemoryRangeCopy"(*const u8, usize, Str) -> Ref;
    parse_ir = "LLVMParseIRInContext"(Ref, Ref, *mut Ref, *mut Message) -> c_int;
    verify_module = "LLVMVerifyModule"(Ref, c_int, *mut Message) -> c_int;
    print_module = "LLVMPrintModuleToString"(Ref) -> Message;
    dispose_message = "LLVMDisposeMessage"(Message);
    set_triple = "LLVMSetTarget"(Ref, Str);
    normalize_triple = "LLVMNormalizeTargetTriple"(Str) -> Message;
    target_from_triple = "LLVMGetTargetFromTriple"(Str, *mut Ref, *mut Message) -> c_int;
    machine_create = "LLVMCreateTargetMachine"(Ref, Str, Str, Str, c_int, c_int, c_int) -> Ref;
    machine_layout = "LLVMCreateTargetDataLayout"(Ref) -> Ref;
    print_layout = "LLVMCopyStringRepOfTargetData"(Ref) -> Message;
    options_create = "LLVMCreatePassBuilderOptions"() -> Ref;
    options_dispose = "LLVMDisposePassBuilderOptions"(Ref);
    options_verify_each = "LLVMPassBuilderOptionsSetVerifyEach"(Ref, c_int);
    options_log_passes = "LLVMPassBuilderOptionsSetDebugLogging"(Ref, c_int);
    run_passes = "LLVMRunPasses"(Ref, Str, Ref, Ref) -> Ref;
    error_message = "LLVMGetErrorMessage"(Ref) -> Message;
    dispose_error_message = "LLVMDisposeErrorMessage"(Message);
    on_fatal_error = "LLVMInstallFatalErrorHandler"(extern "C" fn(Str));
    errs = "_ZN4llvm4errsEv"() -> Ref;
    outs = "_ZN4llvm4outsEv"() -> Ref;
    stream_set_buffered = "_ZN4llvm11raw_ostream11SetBufferedEv"(Ref);
    stream_write = "_ZN4llvm11raw_ostream5writeEPKcm"(Ref, *const u8, usize) -> Ref;
    stream_flush_nonempty = "_ZN4llvm11raw_ostream14flush_nonemptyEv"(Ref);
    print_version = "_ZN4llvm2cl19PrintVersionMessageEv"();
    reset_flags = "_ZN4llvm2cl25ResetAllOptionOccurrencesEv"();
    print_pass_names = "_ZN4llvm11PassBuilder14printPassNamesERNS_11raw_ostreamE"(Ref, Ref);
}

/// `argc`, `argv`, an overview as pointer and length, and the stream for errors. The parameters after
/// those differ between releases, but each defaults to zero and a callee ignores surplus ones.
type ParseFlags = unsafe extern "C" fn(c_int, *const Str, Str, usize, Ref, usize, usize, usize) -> bool;

/// As in `LLVMInitializeX86Target`.
const TARGETS: &str = "AArch64 AMDGPU ARC ARM AVR BPF CSKY DirectX Hexagon Lanai LoongArch M68k Mips MSP430 NVPTX \
                       PowerPC RISCV Sparc SPIRV SystemZ VE WebAssembly X86 XCore Xtensa";

pub struct Api {
    functions: Functions,
    pub parse_flags: ParseFlags,
    /// Where the library is loaded.
    pub base: usize,
    pub counters: Range<usize>,
    _library: Library,
}

impl std::ops::Deref for Api {
    type Target = Functions;

    fn deref(&self) -> &Functions {
        &self.functions
    }
}

impl Api {
    /// Loads the library for good, and registers its targets.
    pub fn load(path: &Path) -> Result<&'static Api> {
        let features = Features::read(path)?;
        // SAFETY: running the library's initializers is what the user asked for, and this process exists to contain it.
        let library = unsafe { Library::new(path)? };
        let functions = Functions::find(&library)?;
        let parse_options = features.parse_options.context("it is not LLVM's library")?;
        // SAFETY: see `ParseFlags`.
        let parse_flags = unsafe { *library.get::<ParseFlags>(parse_options.as_str())? };
        for target in TARGETS.split_whitespace() {
            for part in ["TargetInfo", "Target", "TargetMC"] {
                // SAFETY: these take nothing and return nothing.
                unsafe {
                    library
                        .get::<unsafe extern "C" fn()>(format!("LLVMInitialize{target}{part}").as_str())
                        .map(|it| it())
                        .ok()
                };
            }
        }
        let base = load_address(functions.run_passes as *const c_void).context("it has no load address")?;
        let counters = base + features.counters.start..base + features.counters.end;
        Ok(Box::leak(Box::new(Api { functions, parse_flags, base, counters, _library: library })))
    }

    /// Writes out what `errs()` holds, without allocating.
    pub fn flush(&self) {
        // SAFETY: the stream is buffered, and the newline makes sure that the buffer isn't empty.
        unsafe {
            let errs = (self.errs)();
            (self.stream_write)(errs, b"\n".as_ptr(), 1);
            (self.stream_flush_nonempty)(errs);
        }
    }
}

/// Where the file that holds `address` is loaded.
pub fn load_address(address: *const c_void) -> Option<usize> {
    // SAFETY: `Dl_info` is plain data, and `dladdr` only looks the address up.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(address, &mut info) != 0).then_some(info.dli_fbase as usize)
    }
}

//! The functions that we call in LLVM: its C API, and a few C++ ones that the C API has no match for.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::ops::Range;

use anyhow::{Context, Result};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY, RTLD_NOW};

use crate::exec::library::protocol::{Frame, Setup};
use crate::toolchain::link::{INITIALIZE_TARGETS, TARGET_PARTS};

/// Any of LLVM's objects.
pub type Ref = *mut c_void;
pub type Message = *mut c_char;
type Str = *const c_char;

/// A `PrettyStackTraceEntry`: one line of the "Stack dump" that a crashing tool prints.
#[repr(C)]
pub struct StackDumpEntry {
    methods: *const StackDumpMethods,
    outer: *const StackDumpEntry,
}

#[repr(C)]
struct StackDumpMethods {
    destructors: [usize; 2],
    print: unsafe extern "C" fn(*const StackDumpEntry, Ref),
}

macro_rules! functions {
    ($($field:ident = $symbol:literal ($($argument:ty),*) $(-> $result:ty)?;)*) => {
        pub struct Functions {
            $(pub $field: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Functions {
            fn find(libraries: &[Library]) -> Result<Functions> {
                // SAFETY: each type below is that of the function's declaration in LLVM's headers.
                unsafe {
                    Ok(Functions { $($field: find(libraries, $symbol)?,)* })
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
    module_context = "LLVMGetModuleContext"(Ref) -> Ref;
    first_function = "LLVMGetFirstFunction"(Ref) -> Ref;
    next_function = "LLVMGetNextFunction"(Ref) -> Ref;
    attribute_find = "LLVMGetStringAttributeAtIndex"(Ref, c_uint, *const u8, c_uint) -> Ref;
    attribute_value = "LLVMGetStringAttributeValue"(Ref, *mut c_uint) -> *const u8;
    attribute_create = "LLVMCreateStringAttribute"(Ref, *const u8, c_uint, *const u8, c_uint) -> Ref;
    attribute_add = "LLVMAddAttributeAtIndex"(Ref, c_uint, Ref);
    module_create = "LLVMModuleCreateWithNameInContext"(Str, Ref) -> Ref;
    int_type = "LLVMIntTypeInContext"(Ref, c_uint) -> Ref;
    vector_type = "LLVMVectorType"(Ref, c_uint) -> Ref;
    intrinsic_find = "LLVMLookupIntrinsicID"(*const u8, usize) -> c_uint;
    intrinsic_is_overloaded = "LLVMIntrinsicIsOverloaded"(c_uint) -> c_int;
    intrinsic_declare = "LLVMGetIntrinsicDeclaration"(Ref, c_uint, *const Ref, usize) -> Ref;
    host_cpu = "LLVMGetHostCPUName"() -> Message;
    host_features = "LLVMGetHostCPUFeatures"() -> Message;
    normalize_triple = "LLVMNormalizeTargetTriple"(Str) -> Message;
    target_from_triple = "LLVMGetTargetFromTriple"(Str, *mut Ref, *mut Message) -> c_int;
    machine_create = "LLVMCreateTargetMachine"(Ref, Str, Str, Str, c_int, c_int, c_int) -> Ref;
    machine_dispose = "LLVMDisposeTargetMachine"(Ref);
    machine_set_verbose = "LLVMSetTargetMachineAsmVerbosity"(Ref, c_int);
    emit_code = "LLVMTargetMachineEmitToMemoryBuffer"(Ref, Ref, c_int, *mut Message, *mut Ref) -> c_int;
    buffer_dispose = "LLVMDisposeMemoryBuffer"(Ref);
    default_triple = "LLVMGetDefaultTargetTriple"() -> Message;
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
    stack_dump_top = "_ZN4llvm20SavePrettyStackStateEv"() -> *const StackDumpEntry;
    stack_dump_set_top = "_ZN4llvm23RestorePrettyStackStateEPKv"(*const StackDumpEntry);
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

/// The first call that `LLVMRunPasses` makes on its `PassBuilder`.
const FIRST_USE_OF_PASS_BUILDER: &str =
    "_ZN4llvm11PassBuilder20registerLoopAnalysesERNS_15AnalysisManagerINS_4LoopEJRNS_27LoopStandardAnalysisResultsEEEE";

/// `PassPluginLibraryInfo`, with room for the fields of later releases.
#[repr(C)]
struct PluginInfo {
    version_and_names: [usize; 3],
    register: Option<unsafe extern "C" fn(Ref)>,
    later: std::mem::MaybeUninit<[usize; 16]>,
}

pub struct Plugins {
    /// Each takes a `PassBuilder`.
    pub callbacks: Vec<unsafe extern "C" fn(Ref)>,
    /// The address of a function whose first argument is that `PassBuilder`.
    pub hook: usize,
}

/// Where a library is loaded.
pub struct LoadedImage {
    pub code: Range<usize>,
    pub counters: Range<usize>,
}

pub struct Api {
    functions: Functions,
    pub parse_flags: ParseFlags,
    pub images: Vec<LoadedImage>,
    pub plugins: Option<Plugins>,
}

impl std::ops::Deref for Api {
    type Target = Functions;

    fn deref(&self) -> &Functions {
        &self.functions
    }
}

/// # Safety
/// `T` must be the type of the function.
unsafe fn find<T: Copy>(libraries: &[Library], name: &str) -> Result<T> {
    // SAFETY: the caller vouches for the type, and the libraries are never unloaded.
    let found = libraries.iter().find_map(|library| unsafe { library.get::<T>(name).ok() });
    found.map(|symbol| *symbol).with_context(|| format!("it lacks {name}"))
}

/// Registers each target that the libraries have.
fn initialize_targets(llvm: &[Library]) {
    let call_if_present = |name: &str| {
        // SAFETY: these take nothing and return nothing, and may be called twice.
        unsafe {
            if let Ok(initialize) = find::<unsafe extern "C" fn()>(llvm, name) {
                initialize();
            }
        }
    };
    for target in TARGETS.split_whitespace() {
        for (_, part) in TARGET_PARTS {
            call_if_present(&format!("LLVMInitialize{target}{part}"));
        }
        // Only inline assembly needs it, and not every target has one.
        call_if_present(&format!("LLVMInitialize{target}AsmParser"));
    }
    call_if_present(INITIALIZE_TARGETS);
}

/// The load address of a library. Its handle is leaked, so that it is never unloaded.
fn base_of(library: Library) -> usize {
    let mut link_map: *const usize = std::ptr::null();
    // SAFETY: the handle is live, and a `link_map` starts with the load address.
    unsafe {
        libc::dlinfo(library.into_raw(), libc::RTLD_DI_LINKMAP, (&raw mut link_map).cast());
        *link_map
    }
}

impl Plugins {
    fn find(llvm: &[Library], plugins: &[Library]) -> Result<Plugins> {
        let callback = |plugin| {
            // SAFETY: that is the function's type in `PassPlugin.h`, and a larger result is returned in the same way.
            let info = unsafe { find::<unsafe extern "C" fn() -> PluginInfo>(plugin, "llvmGetPassPluginInfo")?() };
            info.register.context("it registers no passes")
        };
        let callbacks = plugins.chunks(1).map(callback).collect::<Result<_>>().context("that is no pass plugin")?;
        // SAFETY: only the address is taken.
        Ok(Plugins { callbacks, hook: unsafe { find(llvm, FIRST_USE_OF_PASS_BUILDER)? } })
    }
}

impl Api {
    /// Loads the libraries for good, and registers their targets.
    pub fn load(setup: &Setup) -> Result<&'static Api> {
        let own = setup.images.len() - setup.plugins;
        let mut libraries = Vec::new();
        for (index, image) in setup.images.iter().enumerate() {
            // A plugin that was built for another LLVM should fail now, and not later with what looks like a bug.
            let binding = if index < own { RTLD_LAZY } else { RTLD_NOW };
            // SAFETY: running the initializers is what the user asked for, and this process exists to contain it.
            libraries.push(unsafe { Library::open(Some(&image.path), binding | RTLD_GLOBAL)? });
        }
        let (llvm, plugins) = libraries.split_at(own);
        let functions = Functions::find(llvm)?;
        // SAFETY: see `ParseFlags`.
        let parse_flags = unsafe { find(llvm, &setup.parse_options)? };
        initialize_targets(llvm);
        let plugins = if plugins.is_empty() { None } else { Some(Plugins::find(llvm, plugins)?) };
        let images = libraries.into_iter().map(base_of).zip(&setup.images).map(|(base, image)| LoadedImage {
            code: base..base + image.size,
            counters: base + image.counters.start..base + image.counters.end,
        });
        Ok(Box::leak(Box::new(Api { functions, parse_flags, images: images.collect(), plugins })))
    }

    pub fn frame_at(&self, address: usize) -> Option<Frame> {
        let image = self.images.iter().position(|image| image.code.contains(&address))?;
        Some(Frame { image: image as u16, address: (address - self.images[image].code.start) as u32 })
    }

    /// Prints the innermost lines of the stack dump, the outermost of them first. They name the legacy pass that runs.
    pub fn print_stack_dump(&self) {
        /// A loop pass, its manager, and the manager of function passes.
        const LINES: usize = 3;
        let mut entries = [std::ptr::null(); LINES];
        // SAFETY: each entry is on the stack of the run in progress, which has set the top to null before it began.
        unsafe {
            let mut entry = (self.stack_dump_top)();
            for slot in &mut entries {
                *slot = entry;
                entry = entry.as_ref().map_or(entry, |inner| inner.outer);
            }
            for entry in entries.into_iter().rev().filter(|entry| !entry.is_null()) {
                ((*(*entry).methods).print)(entry, (self.errs)());
            }
        }
        self.flush();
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

/// Copies a string out of LLVM and frees it.
///
/// # Safety
/// `message` must be a string that `dispose` can free.
pub unsafe fn take(message: Message, dispose: unsafe extern "C" fn(Message)) -> String {
    // SAFETY: the caller vouches for it.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        dispose(message);
        text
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

//! Does with the C API what `opt` or `llc` does with a command line.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::ffi::CString;
use std::fs::File;
use std::ptr::{null, null_mut};

use anyhow::Result;
use nix::sys::memfd::{MFdFlags, memfd_create};
use rustc_hash::FxHashMap;

use super::api::{Api, Ref, take};
use super::codegen::{self, CodeGenerator, MachineSetup};
use super::subtarget::Subtarget;
use super::traps;
use crate::case::names_architecture;
use crate::exec::Rejection;
use crate::exec::library::protocol::{Reply, Run, Setup};
use crate::exec::process::tail;
use crate::toolchain::version::{major_of, version_in};

/// `LLVMReturnStatusAction`
const RETURN_STATUS: i32 = 2;

/// The first release whose `opt` takes a missing data layout from the triple.
const INFERS_LAYOUT_SINCE: u32 = 18;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct MachineKey {
    triple: String,
    subtarget: Subtarget,
}

#[derive(Clone)]
struct Machine {
    handle: Ref,
    triple: CString,
    layout: String,
}

/// A command's flags, with those that belong to `opt` rather than to the library picked out.
#[derive(Default)]
struct Flags {
    target: MachineKey,
    layout: Option<String>,
    verify_each: bool,
    library: Vec<String>,
}

impl Flags {
    fn new(flags: &[String]) -> Flags {
        let mut sorted = Flags::default();
        for flag in flags {
            match flag.split_once('=').unwrap_or((flag, "true")) {
                ("-mtriple", triple) => sorted.target.triple = triple.into(),
                ("-mcpu", cpu) => sorted.target.subtarget.cpu = cpu.into(),
                ("-mattr", features) => sorted.target.subtarget.add_features(features),
                ("-data-layout", layout) => sorted.layout = Some(layout.into()),
                ("-verify-each", value) => sorted.verify_each = !matches!(value, "0" | "false"),
                ("-aa-pipeline", "default") => {}
                _ => sorted.library.push(flag.clone()),
            }
        }
        sorted
    }
}

/// A run that aborts is never returned to, so no borrow may be held across a call into LLVM.
pub struct Session {
    pub api: &'static Api,
    /// Whether this release's `opt` takes a missing data layout from the triple.
    infers_layout: bool,
    /// Target machines are kept, because each builds its subtargets on first use.
    machines: RefCell<FxHashMap<MachineKey, Machine>>,
    /// The flags in force, unless the last ones were refused halfway.
    flags: Cell<Option<Vec<String>>>,
    code_generator: CodeGenerator,
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', " ")).unwrap_or_default()
}

/// The value of a module's `target triple` or `target datalayout`.
fn target_line<'a>(ir: &'a str, key: &str) -> Option<&'a str> {
    let mut last = None;
    for at in memchr::memmem::find_iter(ir.as_bytes(), "target") {
        let before = ir[..at].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && ir[at + "target".len()..].trim_start().starts_with(key) {
            last = Some(at);
        }
    }
    ir[last?..].split('"').nth(1)
}

impl Session {
    /// Returns the session and LLVM's version.
    pub fn load(setup: &Setup) -> Result<(Session, String)> {
        let api = Api::load(setup)?;
        let printed = File::from(memfd_create("version", MFdFlags::empty())?);
        nix::unistd::dup2_stdout(&printed)?;
        // SAFETY: each call gets the kind of object that it expects. `SetBuffered` also flushes.
        unsafe {
            (api.print_version)();
            (api.stream_set_buffered)((api.outs)());
            // Unbuffered, the log costs a system call for every few bytes.
            (api.stream_set_buffered)((api.errs)());
        }
        let printed = tail(&printed)?;
        let version = version_in(&printed)?;
        let infers_layout = major_of(version) >= INFERS_LAYOUT_SINCE;
        let session = Session {
            api,
            infers_layout,
            machines: RefCell::default(),
            flags: Some(Vec::new()).into(),
            code_generator: CodeGenerator::default(),
        };
        Ok((session, version.to_owned()))
    }

    pub fn list_passes(&self) -> Reply<'static> {
        // SAFETY: `printPassNames` prints a fixed list and never reads its `PassBuilder`.
        unsafe { (self.api.print_pass_names)([0u64; 512].as_mut_ptr().cast(), (self.api.errs)()) };
        Reply::Finished(String::new())
    }

    pub fn list_flags(&self) -> Reply<'static> {
        match self.set_flags(&["-help-list-hidden".into()]) {
            Ok(()) => Reply::Finished(String::new()),
            Err(rejection) => Reply::Rejected(rejection),
        }
    }

    /// It is empty if this release infers layouts.
    pub fn missing_layout(&self, triple: &str) -> String {
        match self.machine(&MachineKey { triple: triple.into(), ..MachineKey::default() }) {
            Ok(Some(machine)) if !self.infers_layout => machine.layout,
            _ => String::new(),
        }
    }

    pub fn run(&self, run: &Run) -> Reply<'static> {
        // SAFETY: nothing from the context is used after it is disposed of, which frees its module too.
        unsafe {
            let context = (self.api.context_create)();
            let reply = match run.codegen_level {
                Some(level) => self.generate_code(context, run, level),
                None => self.run_in(context, run),
            };
            (self.api.context_dispose)(context);
            reply.unwrap_or_else(Reply::Rejected)
        }
    }

    fn generate_code(&self, context: Ref, run: &Run, level: u8) -> Result<Reply<'static>, Rejection> {
        let text = std::str::from_utf8(run.ir).unwrap_or_default();
        let mut flags = Flags::new(&run.flags);
        let options = codegen::Options::take_from(&mut flags.library, level, text)?;
        self.set_flags(&flags.library)?;
        if flags.target.triple.is_empty() {
            flags.target.triple = match target_line(text, "triple").filter(|triple| !triple.is_empty()) {
                Some(triple) => triple.into(),
                // SAFETY: it returns a message of its own.
                None => unsafe { take((self.api.default_triple)(), self.api.dispose_message) },
            };
        }
        let mut subtarget = flags.target.subtarget.clone();
        subtarget.resolve_native(self.api);
        let target = MachineKey { triple: flags.target.triple.clone(), subtarget };
        let Some(Machine { triple, layout, .. }) = self.machine(&target)? else {
            return Err(Rejection::Target(format!("`{}` names no architecture", target.triple)));
        };
        // `llc` overrides the module's.
        flags.layout = Some(layout);
        let (module, _) = self.read(context, run.ir, &flags)?;
        self.verify(module).map_err(Rejection::InvalidIr)?;
        traps::start_generating_code(self.api);
        let setup = MachineSetup { triple, subtarget: target.subtarget, options, library_flags: flags.library };
        // SAFETY: the module lives as long as the context.
        unsafe { self.code_generator.run(self.api, module, setup)? };
        Ok(Reply::Finished(String::new()))
    }

    fn run_in(&self, context: Ref, run: &Run) -> Result<Reply<'static>, Rejection> {
        let flags = Flags::new(&run.flags);
        self.set_flags(&flags.library)?;
        let (module, machine) = self.read(context, run.ir, &flags)?;
        self.verify(module).map_err(Rejection::InvalidIr)?;
        traps::start_optimizing();
        let api = self.api;
        // SAFETY: the module, the machine and the options are live, and the pipeline outlives the call.
        unsafe {
            // The options copy some flags when they are created, so each run has its own.
            let options = (api.options_create)();
            // The log is the only reliable word on which pass was running.
            (api.options_log_passes)(options, 1);
            (api.options_verify_each)(options, flags.verify_each.into());
            let pipeline = c_string(if run.pipeline.is_empty() { "no-op-module" } else { &run.pipeline });
            let error = (api.run_passes)(module, pipeline.as_ptr(), machine, options);
            (api.options_dispose)(options);
            if !error.is_null() {
                return Err(Rejection::Pipeline(
                    take((api.error_message)(error), api.dispose_error_message).trim().into(),
                ));
            }
            Ok(match self.verify(module) {
                Err(complaint) => Reply::BrokenIr(complaint),
                Ok(()) if run.print => Reply::Finished(take((api.print_module)(module), api.dispose_message)),
                Ok(()) => Reply::Finished(String::new()),
            })
        }
    }

    /// Flags are global to the process, so a change resets them all. The reason for a refusal is in the log.
    fn set_flags(&self, flags: &[String]) -> Result<(), Rejection> {
        let in_force = self.flags.take();
        if in_force.as_deref() == Some(flags) {
            self.flags.set(in_force);
            return Ok(());
        }
        let words: Vec<CString> = ["opt"].into_iter().chain(flags.iter().map(String::as_str)).map(c_string).collect();
        let argv: Vec<_> = words.iter().map(|word| word.as_ptr()).collect();
        // SAFETY: `argv` holds that many strings, and LLVM copies what it keeps of them.
        let accepted = unsafe {
            // A reset writes to every option, which in a new worker copies each page that holds one.
            if in_force.is_none_or(|old| !old.is_empty()) {
                (self.api.reset_flags)();
            }
            (self.api.parse_flags)(argv.len() as i32, argv.as_ptr(), null(), 0, (self.api.errs)(), 0, 0, 0)
        };
        self.flags.set(accepted.then(|| flags.to_vec()));
        if accepted { Ok(()) } else { Err(Rejection::Flags(String::new())) }
    }

    /// Parses a module, and returns it with its target machine, which is null if it has no triple.
    fn read(&self, context: Ref, ir: &[u8], flags: &Flags) -> Result<(Ref, Ref), Rejection> {
        let text = std::str::from_utf8(ir).unwrap_or_default();
        let mut target = flags.target.clone();
        if target.triple.is_empty() {
            target.triple = target_line(text, "triple").unwrap_or_default().into();
        }
        target.subtarget.resolve_native(self.api);
        let machine = self.machine(&target)?;

        // Alignments are fixed while parsing, so the layout that `opt` infers has to be there first.
        // It shares the first line, to keep the line numbers in errors right.
        let written = target_line(text, "datalayout");
        let infers = self.infers_layout && written.is_none_or(str::is_empty);
        let inferred = if infers { machine.as_ref().map(|machine| &machine.layout) } else { None };
        let ir = match (flags.layout.as_ref().or(inferred), written) {
            (Some(layout), None) if !text.is_empty() => {
                Cow::Owned(format!("target datalayout = \"{layout}\" {text}").into())
            }
            (Some(layout), Some(written)) => {
                let old = format!("layout = \"{written}\"");
                let new = format!("layout = \"{layout}\"");
                Cow::Owned(text.replacen(&old, &new, 1).into())
            }
            _ => Cow::Borrowed(ir),
        };

        let api = self.api;
        let mut module = null_mut();
        let mut message = null_mut();
        // SAFETY: the parser takes over the buffer, and sets either the module or the message.
        unsafe {
            let buffer = (api.buffer_copy)(ir.as_ptr(), ir.len(), c"<stdin>".as_ptr());
            if (api.parse_ir)(context, buffer, &mut module, &mut message) != 0 {
                let message = take(message, api.dispose_message);
                return Err(Rejection::Syntax(message.trim().replacen("<stdin>:", "line ", 1)));
            }
            if let Some(machine) = &machine
                && !flags.target.triple.is_empty()
            {
                (api.set_triple)(module, machine.triple.as_ptr());
            }
            if machine.is_some() {
                target.subtarget.apply(api, module);
            }
        }
        Ok((module, machine.map_or(null_mut(), |machine| machine.handle)))
    }

    fn machine(&self, target: &MachineKey) -> Result<Option<Machine>, Rejection> {
        if !names_architecture(&target.triple) {
            return Ok(None);
        }
        if let Some(machine) = self.machines.borrow().get(target) {
            return Ok(Some(machine.clone()));
        }
        let api = self.api;
        let cpu = c_string(&target.subtarget.cpu);
        let features = c_string(&target.subtarget.features());
        let mut found = null_mut();
        let mut message = null_mut();
        // The zeros are `opt`'s code generation level, relocation model and code model.
        // SAFETY: the strings outlive the calls.
        let machine = unsafe {
            let triple =
                c_string(&take((api.normalize_triple)(c_string(&target.triple).as_ptr()), api.dispose_message));
            if (api.target_from_triple)(triple.as_ptr(), &mut found, &mut message) != 0 {
                return Err(Rejection::Target(take(message, api.dispose_message)));
            }
            let handle = (api.machine_create)(found, triple.as_ptr(), cpu.as_ptr(), features.as_ptr(), 0, 0, 0);
            Machine {
                handle,
                triple,
                layout: take((api.print_layout)((api.machine_layout)(handle)), api.dispose_message),
            }
        };
        self.machines.borrow_mut().insert(target.clone(), machine.clone());
        Ok(Some(machine))
    }

    fn verify(&self, module: Ref) -> Result<(), String> {
        let mut message = null_mut();
        // SAFETY: the module is live, and the verifier always sets the message.
        unsafe {
            let broken = (self.api.verify_module)(module, RETURN_STATUS, &mut message) != 0;
            let complaint = take(message, self.api.dispose_message);
            if broken { Err(complaint.trim().into()) } else { Ok(()) }
        }
    }
}

//! Does with the C API what `llc` does once it has read a module.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_int};
use std::ptr::null_mut;

use super::api::{Api, Ref, take};
use super::subtarget::Subtarget;
use crate::exec::Rejection;

/// The values of each flag, in the order of the C API's enum. An empty one has no spelling.
const RELOCATION_MODELS: &[&str] = &["", "static", "pic", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"];
const CODE_MODELS: &[&str] = &["", "", "tiny", "small", "kernel", "medium", "large"];
const FILE_TYPES: &[&str] = &["asm", "obj"];

/// The library has these flags, but they name passes that only `llc` registers.
const NAMING_PASSES: &[&str] = &["-start-", "-stop-", "-print-before", "-print-after"];

/// What `llc`'s own flags choose.
#[derive(Clone, Default, PartialEq)]
pub struct Options {
    level: c_int,
    relocation_model: c_int,
    code_model: c_int,
    file_type: c_int,
}

impl Options {
    /// Takes `llc`'s own flags out of `flags`, as far as the C API has a match. Any other sends a case to the program.
    pub fn take_from(flags: &mut Vec<String>, level: u8, ir: &str) -> Result<Options, Rejection> {
        let mut options = Options { level: level.into(), ..Options::default() };
        flags.retain(|flag| options.set(flag).is_none());
        let needs_program = flags.iter().any(|flag| NAMING_PASSES.iter().any(|start| flag.starts_with(start)))
            || (options.code_model == 0 && ir.contains("!\"Code Model\""));
        if needs_program {
            eprintln!("only the `llc` program can run this case");
            return Err(Rejection::Flags(String::new()));
        }
        Ok(options)
    }

    fn set(&mut self, flag: &str) -> Option<()> {
        let (name, value) = flag.split_once('=').filter(|(_, value)| !value.is_empty())?;
        let (field, values) = match name {
            "-relocation-model" => (&mut self.relocation_model, RELOCATION_MODELS),
            "-code-model" => (&mut self.code_model, CODE_MODELS),
            "-filetype" => (&mut self.file_type, FILE_TYPES),
            _ => return None,
        };
        *field = values.iter().position(|known| *known == value)? as c_int;
        Some(())
    }
}

/// All that a target machine depends on. Subtargets read the library's flags, and those choose its selector for good.
#[derive(PartialEq)]
pub struct MachineSetup {
    pub triple: CString,
    pub subtarget: Subtarget,
    pub options: Options,
    pub library_flags: Vec<String>,
}

#[derive(Default)]
pub struct CodeGenerator {
    /// Building a subtarget takes longer than compiling a small function, and mutants mostly share their command.
    /// A run takes the machine out, so that none is used again after an abort.
    last_machine: Cell<Option<(MachineSetup, Ref)>>,
}

impl CodeGenerator {
    /// Generates code, and throws it away.
    ///
    /// # Safety
    /// `module` must be live.
    pub unsafe fn run(&self, api: &Api, module: Ref, setup: MachineSetup) -> Result<(), Rejection> {
        let mut message = null_mut();
        let mut buffer = null_mut();
        // SAFETY: the caller vouches for the module, and each machine is disposed of once. The call sets either the
        // buffer or the message.
        unsafe {
            let machine = match self.last_machine.take() {
                Some((last, machine)) if last == setup => machine,
                Some((_, machine)) => {
                    (api.machine_dispose)(machine);
                    create_machine(api, &setup)?
                }
                None => create_machine(api, &setup)?,
            };
            if (api.emit_code)(machine, module, setup.options.file_type, &mut message, &mut buffer) != 0 {
                return Err(Rejection::Target(take(message, api.dispose_message)));
            }
            (api.buffer_dispose)(buffer);
            self.last_machine.set(Some((setup, machine)));
        }
        Ok(())
    }
}

fn create_machine(api: &Api, setup: &MachineSetup) -> Result<Ref, Rejection> {
    let c_string = |text: &str| CString::new(text).unwrap_or_default();
    let triple: &CStr = &setup.triple;
    let cpu = c_string(&setup.subtarget.cpu);
    let features = c_string(&setup.subtarget.features());
    let Options { level, relocation_model, code_model, .. } = setup.options;
    let mut target = null_mut();
    let mut message = null_mut();
    // SAFETY: the strings outlive the calls, and the numbers are members of their enums.
    unsafe {
        if (api.target_from_triple)(triple.as_ptr(), &mut target, &mut message) != 0 {
            return Err(Rejection::Target(take(message, api.dispose_message)));
        }
        let create = api.machine_create;
        let machine =
            create(target, triple.as_ptr(), cpu.as_ptr(), features.as_ptr(), level, relocation_model, code_model);
        // As in `llc`. The comments are made by code of their own, which can crash too.
        (api.machine_set_verbose)(machine, 1);
        Ok(machine)
    }
}

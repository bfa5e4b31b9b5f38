//! Runs a whole program in the interpreter before any pass, to see whether the source itself is at fault.

use itertools::Itertools;
use regex::Regex;

use crate::interpret::{Cause, Doubt, Event, Literals, Origin, Program, Run, Site, Stop, Trial, Ub, Val};
use crate::ir::{Module, Name, Operand, Value};

/// About a second of interpreting.
const FUEL: u64 = 5_000_000;
/// The numbers of trials in which globals start with their initializers. Each makes up other results for external calls.
const TRIALS: [usize; 4] = [0, 4, 8, 12];
/// Parts of the names of external functions that only print or register, and so give a program nothing to go wrong on.
const ONLY_OUTPUT: &[&str] = &[
    "stdio6_print",
    "stdio7_eprint",
    "_FortranAioBeginExternalListOutput",
    "_FortranAioBeginExternalFormattedOutput",
    "_FortranAioOutput",
    "_FortranAioEndIoStatement",
    "_ZNSolsE",
    "ios_base4Init",
    "atexit",
    "fflush",
];
const SOME_ARGUMENTS: usize = 8;
const START: &str = "optfuzz.start";

pub struct Undefined {
    /// What happens, and where.
    pub description: String,
    /// False if it may owe to what the interpreter does not know.
    pub is_certain: bool,
}

/// What goes wrong when the program is started without arguments. None if nothing does, or if it is no program.
pub fn in_program(module: &Module) -> Option<Undefined> {
    let mut undefined = with_arguments(module, 0)?;
    // Its user may start it with some.
    if undefined.is_certain {
        let other = with_arguments(module, SOME_ARGUMENTS);
        undefined.is_certain = other.is_some_and(|other| other.description == undefined.description);
    }
    Some(undefined)
}

fn with_arguments(module: &Module, count: usize) -> Option<Undefined> {
    let module = with_start(module, count)?;
    let (program, _) = Program::pair(&module, &module);
    let literals = Literals::of([]);
    let mut runs =
        TRIALS.iter().map(|&number| program.explore(&Trial::new(number, &Name::new(START), FUEL), &literals));
    let first = runs.next()?;
    let fault = fault_in(&first)?;
    let mut is_certain = knows_all_inputs(&first);
    // An external call may throw or never return, which proves nothing. But no run may get to the end.
    for run in runs {
        let has_returned = run.observations.last().is_some_and(|last| last.event == Event::Return);
        match fault_in(&run) {
            Some(other) if other.site() != fault.site() => is_certain = false,
            None if has_returned => return None,
            _ => {}
        }
    }
    let place = |site| place(&program, site);
    let description = match fault {
        Fault::Undefined(ub, site, None) => format!("{}, {}", in_source_terms(ub), place(site)),
        Fault::Undefined(_, site, Some(origin)) => {
            format!("{}, {}, whose result is used {}", source_of_poison(origin), place(origin.site), place(site))
        }
        Fault::ReturnsPoison(origin) => {
            format!("{}, {}, whose result is the exit status", source_of_poison(origin), place(origin.site))
        }
        // The interpreter also says so of a bit-field beside one that is not initialized.
        Fault::Uninitialized(site) => {
            is_certain = false;
            format!("a value that is not initialized is used, {}", place(site))
        }
    };
    Some(Undefined { description, is_certain })
}

/// The interpreter speaks LangRef's words, which a programmer may never have heard.
fn in_source_terms(ub: Ub) -> String {
    match ub {
        Ub::NoUndef | Ub::BranchOnPoison | Ub::PoisonOperand => "a use of a value that is not initialized".into(),
        Ub::Metadata => "an access that the language's rules for types and aliasing forbid".into(),
        Ub::NoAlias => "an access that `restrict` or a unique reference forbids".into(),
        other => other.to_string(),
    }
}

fn source_of_poison(origin: Origin) -> String {
    match origin.cause {
        Cause::Nsw | Cause::Nuw => "an overflow".into(),
        Cause::Inbounds | Cause::Nusw => "pointer arithmetic out of bounds".into(),
        Cause::Shift | Cause::Conversion | Cause::Read(_) => origin.cause.to_string(),
        other => format!("poison from {other}"),
    }
}

enum Fault {
    Undefined(Ub, Site, Option<Origin>),
    ReturnsPoison(Origin),
    Uninitialized(Site),
}

impl Fault {
    fn site(&self) -> Site {
        match self {
            Fault::Undefined(_, site, _) | Fault::Uninitialized(site) => *site,
            Fault::ReturnsPoison(origin) => origin.site,
        }
    }
}

fn fault_in(run: &Run) -> Option<Fault> {
    match run.stop {
        Some((Stop::Undefined(ub, origin), site)) => Some(Fault::Undefined(ub, site, origin)),
        Some((Stop::Inconclusive(Doubt::Undef | Doubt::UndefButNotPoison), site)) => Some(Fault::Uninitialized(site)),
        Some(_) => None,
        None => match run.observations.last().filter(|last| last.event == Event::Return)?.values[..] {
            [Val::Poison(origin)] => Some(Fault::ReturnsPoison(origin)),
            _ => None,
        },
    }
}

fn knows_all_inputs(run: &Run) -> bool {
    let only_prints = run.observations.iter().all(|observation| match &observation.event {
        Event::Call(callee) => ONLY_OUTPUT.iter().any(|part| format!("{callee:?}").contains(part)),
        Event::VolatileLoad(_) => false,
        _ => true,
    });
    // What is read from another module's variables is made up. `stdout` is such a pointer, but it is only passed on.
    only_prints && run.environment.contents.iter().all(|(_, value)| matches!(value, Val::Ptr(_)))
}

/// The module with a function that does what the C library does: it calls the constructors, and then `main`.
fn with_start(module: &Module, arguments: usize) -> Option<Module> {
    let entry = module.function(&entry_point(module)?).filter(|function| !function.is_declaration())?;
    let calls = constructors(module).into_iter().map(|name| format!("call void @{name}()"));
    let argc = arguments + 1;
    let argv = format!("[{} x ptr] [{}ptr null]", argc + 1, "ptr @optfuzz.word, ".repeat(argc));
    let values = [&argc.to_string(), "@optfuzz.argv", "@optfuzz.envp"];
    let arguments = entry.params.iter().zip(values).map(|(param, value)| format!("{} {value}", param.ty)).join(", ");
    let call = format!("call {} @{}({arguments})", entry.result, entry.name);
    let (result, ending) = match entry.result.to_string().as_str() {
        "i32" => ("i32", format!("%status = {call}\nret i32 %status")),
        _ => ("void", format!("{call}\nret void")),
    };
    let start = format!(
        "@optfuzz.word = internal global [2 x i8] c\"1\\00\"
         @optfuzz.argv = internal global {argv}
         @optfuzz.envp = internal global ptr null
         define {result} @{START}() {{\n{}\n{ending}\n}}",
        calls.format("\n")
    );
    format!("{module}\n{start}").parse().ok()
}

/// In the order of their priorities.
fn constructors(module: &Module) -> Vec<&Name> {
    let list = module.globals.iter().find(|global| global.name.as_str() == "llvm.global_ctors");
    let entries = list.and_then(|list| list.value.as_ref()).map_or(&[][..], Operand::lanes);
    let entries = entries.iter().filter_map(|entry| match entry.lanes() {
        [Operand { value: Value::Int(priority), .. }, Operand { value: Value::Global(name), .. }, ..] => {
            Some((priority, name))
        }
        _ => None,
    });
    entries.sorted_by_key(|&(priority, _)| priority).map(|(_, name)| name).collect()
}

/// The function that the programmer has written as the main one.
fn entry_point(module: &Module) -> Option<Name> {
    let fortran = Name::new("_QQmain");
    if module.function(&fortran).is_some() {
        return Some(fortran);
    }
    let main = module.function(&Name::new("main"))?;
    let is_runtime = |callee: &Name| callee.as_str().contains("lang_start");
    let Some(runtime_call) = main.instructions().find(|instruction| instruction.callee().is_some_and(is_runtime))
    else {
        return Some(main.name.clone());
    };
    // rustc's `main` hands the programmer's to the standard library, as an argument or in a closure.
    let is_rust_main = |name: &&Name| name.as_str().contains("4main") && Some(*name) != runtime_call.callee();
    let operands = main.instructions().flat_map(|instruction| &instruction.operands);
    let mut globals =
        operands.filter_map(|operand| if let Value::Global(name) = &operand.value { Some(name) } else { None });
    globals.find(is_rust_main).cloned()
}

/// The source's file, line and column if the module has them, and else the function and the instruction.
fn place(program: &Program, site: Site) -> String {
    let (function, instruction) = program.place(site);
    let location = instruction
        .and_then(|instruction| instruction.attachments.iter().find(|attached| attached.kind.as_str() == "dbg"));
    match (location.and_then(|location| source_position(program.module, &location.node)), instruction) {
        (Some(position), _) => format!("at {position}"),
        (None, Some(instruction)) => format!("in @{}, at `{instruction}`", function.name),
        (None, None) => format!("on entry to @{}", function.name),
    }
}

fn source_position(module: &Module, reference: &str) -> Option<String> {
    let node = |reference: &str| {
        let name = Name::new(reference.strip_prefix('!')?);
        module.metadata.iter().find(|metadata| metadata.name == name).map(|metadata| metadata.node.as_str())
    };
    let field = |node: &str, name: &str| {
        let found = Regex::new(&format!(r#"\b{name}: (?:"([^"]*)"|([!\w]+))"#)).ok()?.captures(node)?;
        Some(found.get(1).or(found.get(2))?.as_str().to_owned())
    };
    let mut location = node(reference)?;
    // What has been inlined from a library shows best where the program calls it.
    while let Some(caller) = field(location, "inlinedAt") {
        location = node(&caller)?;
    }
    let file = node(&field(node(&field(location, "scope")?)?, "file")?)?;
    let column = field(location, "column").map(|column| format!(":{column}")).unwrap_or_default();
    Some(format!("{}:{}{column}", field(file, "filename")?, field(location, "line")?))
}

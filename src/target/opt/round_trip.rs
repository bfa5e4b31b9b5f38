//! Holds our parser and printer against LLVM's: it must print the same for a file and for our copy of it.

use std::path::Path;
use std::process::{Command as Process, Stdio};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::case::{Command, Contents};
use crate::exec::{Invocation, Limits, Outcome, Worker};
use crate::ir::{Module, Op};
use crate::target::Choice;

/// Has LLVM read IR and print it again, or say why it can't.
type Reprint<'a> = &'a mut dyn FnMut(&[u8]) -> Result<String, String>;

fn reprint_in_worker(worker: &mut Worker, ir: &[u8]) -> Result<String, String> {
    // rustc's module has millions of lines.
    let limits = Limits { time: std::time::Duration::from_secs(600), memory: 16 << 30 };
    match worker.run(&Invocation { print: true, ..Invocation::new(ir, &Command::default(), limits) }).unwrap().outcome {
        Outcome::Finished(printed) => Ok(printed),
        other => Err(format!("{other:?}")),
    }
}

fn reprint_in_opt(opt: &Path, ir: &[u8]) -> Result<String, String> {
    let input = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&input, ir).unwrap();
    let stdin = Stdio::from(input.reopen().unwrap());
    let output = Process::new(opt).args(["-S", "-disable-symbolication"]).stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

/// Our model of a file that LLVM prints as `expected`, or how the model differs.
fn round_trip(source: Vec<u8>, expected: &str, reprint: Reprint) -> Result<Module, String> {
    let Ok(Contents::Text(text)) = Contents::decode(source) else { return Err("it is not text".into()) };
    let module: Module = text.parse().map_err(|error| format!("we cannot parse it: {error}"))?;
    let copy = module.to_string();
    if copy.parse::<Module>().ok().is_none_or(|again| again.to_string() != copy) {
        return Err("a second round changes it".into());
    }
    let actual = reprint(copy.as_bytes())?;
    match lines(expected).zip_longest(lines(&actual)).find(|pair| pair.as_ref().both().is_none_or(|(a, b)| a != b)) {
        Some(pair) => Err(format!("LLVM prints {pair:?}")),
        None => Ok(module),
    }
}

/// Without the lists of predecessors, whose order is that of the use lists and means nothing.
fn lines(printed: &str) -> impl Iterator<Item = &str> {
    printed.lines().map(|line| line.split_once("; preds = ").map_or(line, |(label, _)| label))
}

/// Checks each `.ll` under `folder` that LLVM accepts, and returns how many there were.
fn assert_all_survive(folders: &[&Path], reprint: Reprint) -> usize {
    let mut accepted = 0;
    let mut changed = 0;
    for folder in folders {
        let files = WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
        let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "ll")).collect_vec();
        let mut valid = 0;
        let mut survived = 0;
        let mut instructions = 0;
        let mut opaque = 0;
        let mut records = 0;
        for file in &files {
            let source = std::fs::read(file).unwrap();
            let Ok(expected) = reprint(&source) else { continue };
            valid += 1;
            match round_trip(source, &expected, reprint) {
                Ok(module) => {
                    survived += 1;
                    instructions += module.instructions().count();
                    opaque +=
                        module.instructions().filter(|instruction| matches!(instruction.op, Op::Opaque { .. })).count();
                    records += module.instructions().filter(|instruction| instruction.is_debug_record()).count();
                }
                Err(difference) => println!("{}: {difference:.400}", file.display()),
            }
        }
        println!(
            "{}: {} files, {valid} accepted, {survived} survive; {instructions} instructions, {:.2}% modelled; \
             {records} of the {opaque} opaque ones are debug records",
            folder.display(),
            files.len(),
            100.0 * (instructions - opaque) as f64 / instructions.max(1) as f64,
        );
        accepted += valid;
        changed += valid - survived;
    }
    assert_eq!(changed, 0, "files did not survive");
    accepted
}

#[test]
fn our_own_cases_survive() {
    let mut worker = Worker::new(&Choice::named(None).load().unwrap());
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    assert!(assert_all_survive(&[&cases], &mut |ir| reprint_in_worker(&mut worker, ir)) > 0);
}

#[test]
#[ignore = "a benchmark: run bench/round-trip"]
fn every_file_survives() {
    let folders = std::env::var("ROUND_TRIP_FOLDERS").expect("ROUND_TRIP_FOLDERS lists folders, as PATH does");
    let folders = folders.split(':').map(Path::new).collect_vec();
    let llvm = Choice::for_tests();
    let mut worker = Worker::new(&llvm);
    let is_in_worker = std::env::var_os("ROUND_TRIP_IN_WORKER").is_some();
    let mut reprint = |ir: &[u8]| match llvm.program() {
        Some(opt) if !is_in_worker => reprint_in_opt(&opt.path, ir),
        _ => reprint_in_worker(&mut worker, ir),
    };
    assert!(assert_all_survive(&folders, &mut reprint) > 0, "LLVM accepts none of the files");
}

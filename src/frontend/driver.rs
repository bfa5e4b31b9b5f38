//! Asks clang's or flang's driver which job a command stands for.

use std::path::Path;

use anyhow::{Context, Result};

use super::cc1::{ACTIONS, Job};
use super::compilation::{Bench, refusal};
use super::compiler::Compiler;

/// The driver's flags that name an output, whose value is the next word or is attached.
const DRIVER_OUTPUTS: &[&str] = &["-o", "-MF", "-MT", "-MQ", "-MJ", "--output"];
/// Those that stop it before the optimizer, or split its job into several.
const DRIVER_MODES: &[&str] = &["-E", "-M", "-MM", "-MD", "-MMD", "-MP", "-fsyntax-only", "-###", "-v"];
/// These say where modules are written, and so also where they are read.
const MODULE_FOLDERS: &[&str] = &["-J", "-module-dir"];

/// A job's flags that name a file to write in the next word. The compiler could not write it, and would fail.
const JOB_OUTPUTS: &[&str] = &[
    "-o",
    "-dependency-file",
    "-serialize-diagnostic-file",
    "-split-dwarf-output",
    "-opt-record-file",
    "-stack-usage-file",
    "-diagnostic-log-file",
    "-header-include-file",
    "-coverage-notes-file",
];
/// The same, with the file attached.
const JOINED_JOB_OUTPUTS: &[&str] =
    &["-ftime-trace", "-stats-file=", "-coverage-notes-file=", "-fmodule-output", "-fthin-link-bitcode="];

/// `arguments` are the user's, without the source.
pub fn job(compiler: Compiler, arguments: &[String], source: &Path, bench: &Bench) -> Result<Job> {
    let mut arguments = without_outputs(arguments);
    // Libraries come after what needs them, and `-x` before what it is for.
    let position = if arguments.iter().any(|word| word.starts_with("-x")) { arguments.len() } else { 0 };
    arguments.insert(position, source.to_str().context("its path is not UTF-8")?.into());
    let mut command = compiler.command();
    command.arg("-###").args(&arguments);
    let log = bench.run(command, bench.limits.time)?.log;
    if log.lines().any(|line| !line.starts_with(' ') && line.contains("error: ")) {
        return Err(refusal(&log));
    }
    let is_ours = |words: &Vec<String>| {
        matches!(words.get(1).map(String::as_str), Some("-cc1" | "-fc1"))
            && words.iter().skip(2).any(|word| Path::new(word) == source)
    };
    let words = log.lines().filter_map(shlex::split).find(is_ours);
    let words = words.context("the compiler does not take it for a source: name its language, as in `-x c`")?;

    let source = source.to_owned();
    let action = ACTIONS[0].into();
    let mut job =
        Job { compiler, flags: Vec::new(), action, language: None, source, driver_arguments: Some(arguments) };
    let mut words = words.into_iter().skip(2);
    while let Some(word) = words.next() {
        match word.as_str() {
            "-x" => job.language = words.next(),
            // Its value may be the source's name, or look like any flag.
            "-main-file-name" | "-mllvm" => job.flags.extend([word].into_iter().chain(words.next())),
            flag if ACTIONS.contains(&flag) => job.action = word,
            flag if JOB_OUTPUTS.contains(&flag) => _ = words.next(),
            flag if JOINED_JOB_OUTPUTS.iter().any(|start| flag.starts_with(start)) => {}
            flag if flag.starts_with("-fmodules-cache-path=") => {
                job.flags.push(format!("-fmodules-cache-path={}", bench.scratch.display()));
            }
            path if Path::new(path) == job.source => {}
            _ => job.flags.push(word),
        }
    }
    Ok(job)
}

fn without_outputs(arguments: &[String]) -> Vec<String> {
    let mut kept = Vec::new();
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        let attached = |flags: &[&str]| flags.iter().find_map(|flag| word.strip_prefix(flag));
        match word.as_str() {
            "-mllvm" | "-Xclang" | "-Xflang" | "-Xlinker" => {
                kept.extend([word].into_iter().chain(words.next()).cloned())
            }
            flag if DRIVER_OUTPUTS.contains(&flag) => _ = words.next(),
            flag if MODULE_FOLDERS.contains(&flag) => kept.extend(words.next().map(|folder| format!("-I{folder}"))),
            flag if DRIVER_MODES.contains(&flag) || flag.trim_start_matches('-').starts_with("save-temps") => {}
            flag if attached(DRIVER_OUTPUTS).is_some() && !flag.starts_with("-obj") => {}
            _ => match attached(MODULE_FOLDERS) {
                Some(folder) => kept.push(format!("-I{}", folder.trim_start_matches('='))),
                None => kept.push(word.clone()),
            },
        }
    }
    kept
}

#[test]
fn a_command_from_a_build_log_loses_only_its_outputs() {
    let typed =
        shlex::split("-O2 -MD -MT a.o -MF a.d -oa.o -c -mllvm -opt-bisect-limit=9 -save-temps=obj -Jmod").unwrap();
    assert_eq!(without_outputs(&typed), ["-O2", "-c", "-mllvm", "-opt-bisect-limit=9", "-Imod"]);
}

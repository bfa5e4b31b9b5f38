//! `optfuzz check`. The doc comments of its arguments are its help text.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::json;
use walkdir::WalkDir;

use super::options::{LlvmOptions, OptArguments};
use super::victim::{self, Scratch, SourceOptions};
use super::{BAD_INPUT, agreement, check_source, fail};
use crate::case::{Command, Contents, Tool, is_archive};
use crate::check::{Agreement, Checks, Oracle, Verdict};
use crate::exec::Llvm;
use crate::frontend::{Diagnosis, Victim};
use crate::store::{Finding, Tried};
use crate::{logging, report};

/// The exit code on which `git bisect run` skips a commit.
const UNTESTABLE: u8 = 125;

/// The exit code if a file fails.
const FAILURE: u8 = 1;

/// What one build makes of one file.
struct Checked {
    /// The one of the file's commands that the verdict is on.
    command: Command,
    verdict: Verdict,
    agreement: Option<Agreement>,
}

/// Run each file's command and say whether LLVM fails on it
///
/// Exits with 0 if all are clean, 1 if any fails, and 2 if any runs on no LLVM. With several --llvm it prints a table of
/// which builds fail, and adds that to each finding's report.
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz check crash.ll -- -passes=licm
  optfuzz check prog.c -- clang -O2
  optfuzz check crashes --llvm 19 --llvm 22
  git bisect run sh -c 'ninja -C build opt || exit 125; optfuzz check --bisect --llvm build reduced.ll'")]
pub struct Check {
    /// IR as text or bitcode, a source, or clang's crash script, packed or not; a folder of tests, a finding's folder, or crashes/; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object on a line for each file and LLVM
    #[arg(long)]
    json: bool,
    /// For `git bisect run`: exit with 125, not 2, if this LLVM won't load or gives a file no clear verdict
    #[arg(long)]
    bisect: bool,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    opt: OptArguments,
}

impl Check {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let files: Result<Vec<PathBuf>> = self.files.iter().map(|path| cases_in(path)).flatten_ok().collect();
        let checked = files.and_then(|files| self.check_files(files, options));
        let exit_code = checked.unwrap_or_else(|error| fail(&error));
        Ok(if self.bisect && exit_code == BAD_INPUT { UNTESTABLE } else { exit_code }.into())
    }

    fn check_files(&self, files: Vec<PathBuf>, options: &LlvmOptions) -> Result<u8> {
        let mut modules = Vec::new();
        let mut victims = Vec::new();
        for file in files {
            match Victim::recognize(&file, self.opt.words()) {
                Some(victim) => victims.push((file, victim)),
                None => modules.push(file),
            }
        }
        ensure!(!self.source.run || !victims.is_empty(), "--run is for a source, with its compiler after `--`");
        let mut exit_code = 0;
        if !modules.is_empty() {
            exit_code =
                self.check_modules(&modules, victim::for_llc(options, &self.opt).as_ref().unwrap_or(options))?;
        }
        if !victims.is_empty() {
            exit_code = exit_code.max(self.check_sources(&victims, options)?);
        }
        Ok(exit_code)
    }

    fn check_sources(&self, victims: &[(PathBuf, Victim)], options: &LlvmOptions) -> Result<u8> {
        ensure!(options.builds().len() <= 1, "a source is checked on its compiler's own LLVM: leave out --llvm");
        let scratch = Scratch::new()?;
        let mut exit_code = 0;
        for (file, victim) in victims {
            let result = scratch.diagnose(victim, options, &self.source);
            if self.json {
                writeln!(stdout(), "{}", check_source::as_json(file, &result))?;
            }
            match result {
                Err(error) => {
                    logging::print(&format!("error: {}: {error:#}", file.display()));
                    exit_code = BAD_INPUT;
                }
                Ok((diagnosis, _)) => {
                    if !self.json {
                        writeln!(stdout(), "{}: {}", file.display(), check_source::describe(&diagnosis))?;
                    }
                    if check_source::is_failure(&diagnosis) {
                        exit_code = exit_code.max(FAILURE);
                    } else if self.bisect && !matches!(diagnosis, Diagnosis::NoFailure(_)) {
                        exit_code = BAD_INPUT;
                    }
                }
            }
        }
        Ok(exit_code)
    }

    fn check_modules(&self, files: &[PathBuf], options: &LlvmOptions) -> Result<u8> {
        let mut exit_code = 0;
        let mut rows = Vec::new();
        let mut builds_by_tool = FxHashMap::default();
        let mut builds = Vec::new();
        let mut modules = 0;
        let mut skipped = 0;
        for (file, contents) in files.iter().flat_map(|file| Contents::read_each(file)) {
            let file = &file;
            modules += 1;
            // Among tests there are inputs of other tests, and tests of other tools.
            let is_named = self.files.contains(file) || Finding::folder_of(file).is_some();
            if !is_named && contents.as_ref().is_ok_and(|read| !self.opt.has_command_for(options.tool(), read)) {
                tracing::warn!("skipping {}: it has no RUN line for opt, mlir-opt or fir-opt", file.display());
                skipped += 1;
                continue;
            }
            let options = options.for_file(file, contents.as_ref().ok());
            let found: &Result<Vec<Llvm>> = builds_by_tool.entry(options.tool()).or_insert_with(|| options.load_each());
            builds = match found {
                Ok(builds) => builds.clone(),
                Err(error) if files.len() == 1 || options.tool() == Tool::OPT => bail!("{error:#}"),
                Err(error) => {
                    logging::print(&format!("error: {}: {error:#}", file.display()));
                    exit_code = BAD_INPUT;
                    continue;
                }
            };
            // A worker for each file, so that no verdict depends on the files before it.
            let check = |llvm| self.check(&mut options.oracle(llvm), file, &contents, builds.len() > 1);
            let results = builds.iter().map(check).collect_vec();
            exit_code = exit_code.max(self.exit_code_for(file, &builds, &results));
            let tried =
                builds.iter().zip(&results).map(|(llvm, result)| Tried::new(llvm, verdict_of(result))).collect_vec();
            let is_as_stored = self.opt.is_empty() && options.oracle == Checks::ALL;
            if builds.len() > 1
                && is_as_stored
                && let Some(folder) = Finding::folder_of(file)
                && Finding::add_builds(folder, &tried, report::with_builds)?
            {
                tracing::info!("recorded the results of {} builds in the finding {}", tried.len(), folder.display());
            }
            if self.json {
                for (llvm, result) in builds.iter().zip(&results) {
                    writeln!(stdout(), "{}", as_json(file, llvm, result))?;
                }
            } else if builds.len() > 1 {
                rows.push(table_row(file, tried, &results));
            } else if let [Ok(checked)] = &results[..] {
                writeln!(stdout(), "{}: {}", file.display(), checked.describe())?;
            }
        }
        ensure!(skipped < modules, "no file has a RUN line: give the tool's arguments after `--`");
        if !rows.is_empty() {
            writeln!(stdout(), "{}", report::table(table_header(&builds, options), rows))?;
        }
        Ok(exit_code)
    }

    /// Logs why builds could not run a file, and returns the exit code that the file calls for.
    fn exit_code_for(&self, file: &Path, builds: &[Llvm], results: &[Result<Checked>]) -> u8 {
        if results.iter().all(Result::is_err)
            && let Some(Err(error)) = results.first()
        {
            logging::print(&format!("error: {}: {error:#}", file.display()));
            return BAD_INPUT;
        }
        let mut exit_code = 0;
        for (llvm, result) in builds.iter().zip(results) {
            match result {
                Err(error) => tracing::warn!("{llvm} cannot run {}: {error:#}", file.display()),
                Ok(Checked { verdict: Verdict::Excused(..), .. }) if self.bisect => exit_code = BAD_INPUT,
                Ok(Checked { verdict: Verdict::Failed(_), .. }) => exit_code = exit_code.max(FAILURE),
                Ok(_) => {}
            }
        }
        exit_code
    }

    fn check(
        &self,
        oracle: &mut Oracle,
        file: &Path,
        contents: &Result<Contents>,
        is_one_of_many: bool,
    ) -> Result<Checked> {
        let text = oracle.text_of(contents.as_ref().map_err(|error| anyhow::anyhow!("{error:#}"))?.clone())?;
        let tool = oracle.llvm().tool();
        let mut agreements = Vec::new();
        let (command, mut verdict) = Verdict::of_each(self.opt.commands(tool, &text)?, |command| {
            let judgement = if is_one_of_many || self.bisect {
                tool.target().judge_respelled(oracle, &text, command)?
            } else {
                tool.target().judge_with_successors(oracle, &text, command)?
            };
            agreements.extend(judgement.agreement);
            Ok(judgement.verdict)
        })?;
        if let Verdict::Failed(failure) = &mut verdict
            && !is_stored_with_id(file, &failure.signature.id())
        {
            failure.blame_staleness(oracle.llvm(), oracle.limits, &text, &command)?;
        }
        Ok(Checked { command, verdict, agreement: agreements.into_iter().reduce(Agreement::merge) })
    }
}

impl Checked {
    fn describe(&self) -> String {
        match (&self.verdict, &self.agreement) {
            (Verdict::Clean(_), Some(agreement)) => agreement::describe(agreement, "clean"),
            (verdict, _) => verdict.to_string(),
        }
    }

    fn is_inconclusive(&self) -> bool {
        matches!(self.verdict, Verdict::Clean(_))
            && self.agreement.as_ref().is_some_and(|agreement| !agreement.is_conclusive())
    }
}

/// A finding keeps its id, even if that leaves out which pass has left an analysis stale.
fn is_stored_with_id(file: &Path, id: &str) -> bool {
    Finding::folder_of(file).is_some_and(|folder| Finding::read(folder).is_ok_and(|finding| finding.record.id == id))
}

fn verdict_of(result: &Result<Checked>) -> Option<&Verdict> {
    result.as_ref().ok().map(|checked| &checked.verdict)
}

/// A column is named by its build's version, or as the user named the build if two versions are the same.
fn table_header(builds: &[Llvm], options: &LlvmOptions) -> Vec<String> {
    let name = |llvm: &Llvm| format!("{}{}", llvm.version(), if llvm.has_assertions() { "+assertions" } else { "" });
    let mut names = builds.iter().map(name).collect_vec();
    if !names.iter().all_unique() {
        names = options.builds().iter().map(|path| path.display().to_string()).collect();
    }
    names.insert(0, String::new());
    names
}

fn table_row(file: &Path, tried: Vec<Tried>, results: &[Result<Checked>]) -> Vec<String> {
    let mut row = vec![file.display().to_string()];
    for (tried, result) in tried.into_iter().zip(results) {
        let is_inconclusive = result.as_ref().is_ok_and(Checked::is_inconclusive);
        row.push(if is_inconclusive { "inconclusive".into() } else { tried.result });
    }
    row
}

/// A file itself, or the modules and archives beneath a folder. Of a finding, only the reduced case is one.
fn cases_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_finding = |folder: &Path| ["finding.json", "report.md"].iter().any(|name| folder.join(name).is_file());
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| !is_hidden(entry));
    let mut cases = Vec::new();
    while let Some(entry) = entries.next() {
        let entry = entry.with_context(|| format!("cannot list {}", path.display()))?;
        let path = entry.path();
        if is_finding(path)
            && let Some(reduced) = Finding::case_in(path)
        {
            cases.push(reduced);
            // A link to a folder is not entered anyway, unless the user has named it.
            if entry.file_type().is_dir() || entry.depth() == 0 {
                entries.skip_current_dir();
            }
        } else if path.is_file() && (Tool::of_file(path).is_some() || is_archive(path)) {
            cases.push(path.into());
        }
    }
    ensure!(!cases.is_empty(), "{} holds no finding, and no .ll, .bc, .mlir or .fir file", path.display());
    Ok(cases)
}

fn as_json(file: &Path, llvm: &Llvm, result: &Result<Checked>) -> serde_json::Value {
    let mut object = match result {
        Err(error) => json!({ "verdict": "error", "reason": format!("{error:#}") }),
        Ok(Checked { verdict: Verdict::Clean(_) | Verdict::Rejected(_), agreement, .. }) => match agreement {
            Some(agreement) => {
                let mut object = agreement::fields(agreement);
                object["verdict"] = "clean".into();
                object["conclusive"] = agreement.is_conclusive().into();
                object
            }
            None => json!({ "verdict": "clean" }),
        },
        Ok(Checked { verdict: Verdict::Excused(reason, failure), .. }) => {
            let id = failure.as_ref().map(|failure| failure.signature.id());
            json!({ "verdict": "not-a-bug", "reason": reason, "id": id })
        }
        Ok(Checked { command, verdict: Verdict::Failed(failure), .. }) => {
            let id = failure.signature.id();
            json!({ "verdict": "failure", "id": id, "command": command.to_string(), "failure": failure })
        }
    };
    object["file"] = file.to_string_lossy().into();
    object["llvm"] = json!({ "version": llvm.version(), "assertions": llvm.has_assertions() });
    object
}

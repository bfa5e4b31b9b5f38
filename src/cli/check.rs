use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::json;
use walkdir::WalkDir;

use super::agreement;
use super::options::{LlvmOptions, OptArguments};
use super::{BAD_INPUT, fail};
use crate::case::{Command, Contents, Tool, is_archive};
use crate::check::{Agreement, Checks, Oracle, Verdict};
use crate::exec::Llvm;
use crate::store::{Finding, Tried};
use crate::{logging, report};

/// The exit code on which `git bisect run` skips a commit.
const UNTESTABLE: u8 = 125;

type Checked = Result<(Command, Verdict, Option<Agreement>)>;

/// Run each file's command and say whether LLVM fails on it
///
/// Exits with 0 if all are clean, 1 if any fails, and 2 if any runs on no LLVM. With several --llvm it prints a table of
/// which builds fail, and adds that to each finding's report.
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz check crash.ll -- -passes=licm
  optfuzz check crashes --llvm 19 --llvm 22
  git bisect run sh -c 'ninja -C build opt || exit 125; optfuzz check --bisect --llvm build reduced.ll'")]
pub struct Check {
    /// IR as text or bitcode, packed or not; a folder of tests, a finding's folder, or crashes/; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object on a line for each file and LLVM
    #[arg(long)]
    json: bool,
    /// For `git bisect run`: exit with 125, not 2, if this LLVM won't load or gives a file no clear verdict
    #[arg(long)]
    bisect: bool,
    #[command(flatten)]
    opt: OptArguments,
}

impl Check {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let files: Result<Vec<PathBuf>> = self.files.iter().map(|it| cases_in(it)).flatten_ok().collect();
        let checked = files.and_then(|files| self.check_all(&files, options));
        let exit_code = checked.unwrap_or_else(|error| fail(&error));
        Ok(if self.bisect && exit_code == BAD_INPUT { UNTESTABLE } else { exit_code }.into())
    }

    fn check_all(&self, files: &[PathBuf], options: &LlvmOptions) -> Result<u8> {
        let (mut exit_code, mut rows, mut out) = (0, Vec::new(), std::io::stdout());
        let (mut loaded, mut builds) = (FxHashMap::default(), Vec::new());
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
            let found: &Result<Vec<Llvm>> = loaded.entry(options.tool()).or_insert_with(|| options.load_each());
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
            let check = |llvm| self.check(&mut options.oracle(llvm), &contents, builds.len() > 1);
            let results = builds.iter().map(check).collect_vec();
            let verdicts = results.iter().map(|it| it.as_ref().ok().map(|(_, verdict, _)| verdict)).collect_vec();
            if let Some(Err(error)) = results.first().filter(|_| verdicts.iter().all(Option::is_none)) {
                logging::print(&format!("error: {}: {error:#}", file.display()));
                exit_code = BAD_INPUT;
            } else {
                for (llvm, error) in
                    builds.iter().zip(&results).filter_map(|(llvm, it)| Some((llvm, it.as_ref().err()?)))
                {
                    tracing::warn!("{llvm} cannot run {}: {error:#}", file.display());
                }
            }
            if self.bisect && verdicts.iter().any(|it| matches!(it, Some(Verdict::Excused(..)))) {
                exit_code = BAD_INPUT;
            }
            exit_code = exit_code.max(verdicts.iter().any(|it| matches!(it, Some(Verdict::Failed(_)))).into());
            let tried = builds.iter().zip(&verdicts).map(|(llvm, &verdict)| Tried::new(llvm, verdict)).collect_vec();
            let is_as_stored = self.opt.is_empty() && options.oracle == Checks::All;
            if let Some(folder) = Finding::folder_of(file).filter(|_| builds.len() > 1 && is_as_stored)
                && Finding::add_builds(folder, &tried, report::with_builds)?
            {
                tracing::info!("recorded the results of {} builds in the finding {}", tried.len(), folder.display());
            }
            match &results[..] {
                _ if self.json => {
                    builds.iter().zip(&results).try_for_each(|it| writeln!(out, "{}", as_json(file, it)))?;
                }
                [Ok((_, Verdict::Clean(_), Some(agreement)))] => {
                    writeln!(out, "{}: {}", file.display(), agreement::describe(agreement, "clean"))?;
                }
                [Ok((_, verdict, _))] => writeln!(out, "{}: {verdict}", file.display())?,
                [Err(_)] => {}
                _ => {
                    let cells = tried.into_iter().zip(&results).map(|(tried, checked)| match checked {
                        Ok((_, Verdict::Clean(_), Some(agreement))) if !agreement.is_conclusive() => {
                            "inconclusive".into()
                        }
                        _ => tried.result,
                    });
                    rows.push([file.display().to_string()].into_iter().chain(cells).collect_vec());
                }
            }
        }
        ensure!(skipped < modules, "no file has a RUN line: give the tool's arguments after `--`");
        if !rows.is_empty() {
            let name = |it: &Llvm| format!("{}{}", it.version(), if it.has_assertions() { "+assertions" } else { "" });
            let mut names = builds.iter().map(name).collect_vec();
            if !names.iter().all_unique() {
                names = options.builds().iter().map(|it| it.display().to_string()).collect();
            }
            writeln!(out, "{}", report::table([String::new()].into_iter().chain(names), rows))?;
        }
        Ok(exit_code)
    }

    fn check(&self, oracle: &mut Oracle, contents: &Result<Contents>, is_one_of_many: bool) -> Checked {
        let text = oracle.text_of(contents.as_ref().map_err(|error| anyhow::anyhow!("{error:#}"))?.clone())?;
        let tool = oracle.llvm().tool();
        let mut agreements = Vec::new();
        let (command, verdict) = Verdict::of_each(self.opt.commands(tool, &text)?, |command| {
            let judgement = if is_one_of_many || self.bisect {
                tool.target().judge_respelled(oracle, &text, command)?
            } else {
                tool.target().judge_with_successors(oracle, &text, command)?
            };
            agreements.extend(judgement.agreement);
            Ok(judgement.verdict)
        })?;
        Ok((command, verdict, agreements.into_iter().reduce(Agreement::merge)))
    }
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
        if let Some(reduced) = Finding::case_in(path).filter(|_| is_finding(path)) {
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

fn as_json(file: &Path, (llvm, checked): (&Llvm, &Checked)) -> serde_json::Value {
    let mut object = match checked {
        Err(error) => json!({ "verdict": "error", "reason": format!("{error:#}") }),
        Ok((_, Verdict::Clean(_) | Verdict::Rejected(_), compared)) => match compared {
            Some(agreement) => {
                let mut object = agreement::fields(agreement);
                object["verdict"] = "clean".into();
                object["conclusive"] = agreement.is_conclusive().into();
                object
            }
            None => json!({ "verdict": "clean" }),
        },
        Ok((_, Verdict::Excused(reason, failure), _)) => {
            json!({ "verdict": "not-a-bug", "reason": reason, "id": failure.as_ref().map(|it| it.signature.id()) })
        }
        Ok((command, Verdict::Failed(failure), _)) => {
            json!({ "verdict": "failure", "id": failure.signature.id(), "command": command.to_string(), "failure": failure })
        }
    };
    object["file"] = file.to_string_lossy().into();
    object["llvm"] = json!({ "version": llvm.version(), "assertions": llvm.has_assertions() });
    object
}

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::BAD_INPUT;
use super::options::{LlvmOptions, OptArguments};
use crate::case::{Command, Contents, Tool};
use crate::llvm::Llvm;
use crate::oracle::{Checks, Comparison, Oracle, Verdict};
use crate::store::{Finding, Tried};
use crate::{files, logging, report};

/// The exit code on which `git bisect run` skips a commit.
const UNTESTABLE: u8 = 125;

type Checked = Result<(Command, Verdict, Option<Comparison>)>;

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
    /// IR as text or bitcode, gzipped or not; a finding's folder, or crashes/; `-` is standard input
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
        let exit_code = checked.unwrap_or_else(|error| {
            logging::print(&format!("error: {error:#}"));
            BAD_INPUT
        });
        Ok(if self.bisect && exit_code == BAD_INPUT { UNTESTABLE } else { exit_code }.into())
    }

    fn check_all(&self, files: &[PathBuf], options: &LlvmOptions) -> Result<u8> {
        let (mut exit_code, mut rows, mut out) = (0, Vec::new(), std::io::stdout());
        let (mut loaded, mut builds) = (FxHashMap::default(), Vec::new());
        for file in files {
            let contents = Contents::read(file);
            let options = options.for_file(file, contents.as_ref().ok());
            let found: &Result<Vec<Llvm>> = loaded.entry(options.tool()).or_insert_with(|| options.load_each());
            builds = match found {
                Ok(builds) => builds.clone(),
                Err(error) if files.len() == 1 || options.tool() == Tool::Opt => bail!("{error:#}"),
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
            if let Some(folder) = Finding::folder_of(file).filter(|_| builds.len() > 1 && is_as_stored) {
                Finding::add_builds(folder, &tried, report::with_builds)?;
            }
            match verdicts[..] {
                _ if self.json => {
                    builds.iter().zip(&results).try_for_each(|it| writeln!(out, "{}", as_json(file, it)))?;
                }
                [Some(verdict)] => writeln!(out, "{}: {verdict}", file.display())?,
                [None] => {}
                _ => rows.push([file.display().to_string()].into_iter().chain(tried.into_iter().map(|it| it.result))),
            }
        }
        if !rows.is_empty() {
            let name = |it: &Llvm| format!("{}{}", it.version(), if it.has_assertions() { "+assertions" } else { "" });
            let mut names = builds.iter().map(name).collect_vec();
            if !names.iter().all_unique() {
                names = options.llvm.iter().map(|it| it.display().to_string()).collect();
            }
            writeln!(out, "{}", report::table([String::new()].into_iter().chain(names), rows))?;
        }
        Ok(exit_code)
    }

    fn check(&self, oracle: &mut Oracle, contents: &Result<Contents>, is_one_of_many: bool) -> Checked {
        let text = oracle.text_of(contents.as_ref().map_err(|error| anyhow::anyhow!("{error:#}"))?.clone())?;
        let judge = if is_one_of_many || self.bisect { Oracle::judge_respelled } else { Oracle::judge };
        let (command, verdict) =
            Verdict::of_each(self.opt.commands(oracle.llvm().tool(), &text)?, |command| judge(oracle, &text, command))?;
        Ok((command, verdict, oracle.compared.take()))
    }
}

/// A file itself, or the reduced cases in a finding's folder or in `crashes/`.
fn cases_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let folders = [path.to_owned()].into_iter().chain(files::entries(path)?);
    let cases = folders.filter_map(|it| Finding::case_in(&it)).collect_vec();
    ensure!(!cases.is_empty(), "{} is a directory that holds no finding: name the files in it", path.display());
    Ok(cases)
}

fn as_json(file: &Path, (llvm, checked): (&Llvm, &Checked)) -> serde_json::Value {
    let mut object = match checked {
        Err(error) => json!({ "verdict": "error", "reason": format!("{error:#}") }),
        Ok((_, Verdict::Clean(_) | Verdict::Rejected(_), compared)) => match compared {
            Some(Comparison::Inconclusive(reason, _)) => {
                json!({ "verdict": "clean", "conclusive": false, "reason": reason })
            }
            Some(_) => json!({ "verdict": "clean", "conclusive": true }),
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

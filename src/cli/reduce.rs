//! `optfuzz reduce`. The doc comments of its arguments are its help text.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::MAX_JOBS_PER_CORE;
use super::options::{LlvmOptions, OptArguments};
use super::reduce_output::{Output, contents, is_stdout, save, size};
use super::victim::{self, Scratch, SourceOptions};
use crate::case::{Command, Contents, Reproducer, Tool};
use crate::check::{Failure, Oracle, Verdict};
use crate::exec::{Limits, Llvm};
use crate::files::folder_of;
use crate::frontend::{Bug, Diagnosis, Origin, Victim};
use crate::reduce::{Options, Script};
use crate::{report, triage};

/// Shrink a failing file and its pipeline, keeping the same failure, and write a bug report
///
/// Ctrl-C stops early and leaves the best result so far.
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz reduce crash.ll -- -passes=licm
  optfuzz reduce crash.ll -- llc -O2 -mcpu=znver4
  optfuzz reduce prog.c -- clang -O2 -march=native
  optfuzz reduce crash-1a2b3c.sh")]
pub struct Reduce {
    /// IR as text or bitcode, a source, or clang's crash script, gzipped or not; `-` is standard input
    file: PathBuf,
    /// Where the reduced case goes; `-` is standard output [default: reduced.ll, or reduced-2.ll if that exists]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Where the bug report goes [default: report.md beside reduced.ll, x.md beside x.ll]
    #[arg(long, value_name = "FILE", conflicts_with = "test")]
    report: Option<PathBuf>,
    /// Don't say in the report that a fuzzer found the bug
    #[arg(long, conflicts_with = "test")]
    not_fuzzed: bool,
    /// How many candidates to test at once; the result is the same
    #[arg(short, long, default_value = "1", value_name = "N")]
    jobs: NonZeroUsize,
    /// Keep what this program exits with 0 on, as llvm-reduce does, instead of a failure of the tool
    #[arg(long, value_name = "SCRIPT", conflicts_with = "arguments")]
    test: Option<PathBuf>,
    /// An argument for the script, before the file's path
    #[arg(long, value_name = "ARG", requires = "test", allow_hyphen_values = true)]
    test_arg: Vec<OsString>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    opt: OptArguments,
}

/// A failure that has been seen, and what its report is to say of where it came from.
struct Seen<'a> {
    ir: &'a str,
    command: Command,
    failure: Failure,
    origin: Option<Origin>,
}

impl Reduce {
    pub fn run(self, llvm_options: &LlvmOptions) -> Result<ExitCode> {
        match Victim::recognize(&self.file, self.opt.words()).filter(|_| self.test.is_none()) {
            Some(victim) => self.reduce_source(&victim, llvm_options)?,
            None => self.reduce_module(llvm_options)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn reduce_module(&self, llvm_options: &LlvmOptions) -> Result<()> {
        ensure!(!self.source.run, "--run is for a source, with its compiler after `--`");
        let contents = Contents::read(&self.file).with_context(|| self.file.display().to_string())?;
        let of_llc = victim::for_llc(llvm_options, &self.opt);
        let llvm_options = &of_llc.as_ref().unwrap_or(llvm_options).for_file(&self.file, Some(&contents));
        let (output, report) = self.destinations(llvm_options.tool())?;
        let output = Output::new(output);
        let interrupted = output.save_on_signal()?;
        let llvm = llvm_options.load()?;
        let options = self.options(&llvm, llvm_options.limits(), &output, interrupted)?;
        let mut oracle = llvm_options.oracle(&llvm);
        let reduced = oracle.text_of(contents).and_then(|ir| {
            if let Some(program) = &self.test {
                return self.reduce_by_script(&llvm, &ir, program, &options, &output);
            }
            let (command, failure) = self.first_failure(oracle, &ir)?;
            let origin = of_llc.map(|_| victim::origin_in_llc(&self.opt, &self.file, llvm.to_string()));
            self.reduce_failure(&llvm, Seen { ir: &ir, command, failure, origin }, &options, &output, report.as_deref())
        });
        reduced.with_context(|| self.file.display().to_string())
    }

    fn reduce_source(&self, victim: &Victim, llvm_options: &LlvmOptions) -> Result<()> {
        let name = || self.file.display().to_string();
        let (output, report) = self.destinations(Tool::OPT)?;
        let (diagnosis, origin) = Scratch::new()?.diagnose(victim, llvm_options, &self.source).with_context(name)?;
        let Bug { llvm, limits, ir, command, failure, stage } = match diagnosis {
            Diagnosis::Bug(bug) => *bug,
            Diagnosis::NoFailure(_) if !self.source.run => {
                bail!("{}: {diagnosis}\nIf it is a whole program that goes wrong when it runs, add --run.", name())
            }
            _ => bail!("{}: {diagnosis}", name()),
        };
        tracing::info!("the fault is in {stage}");
        let output = Output::new(output);
        let options = self.options(&llvm, limits, &output, output.save_on_signal()?)?;
        let seen = Seen { ir: &ir, command, failure, origin: Some(origin) };
        self.reduce_failure(&llvm, seen, &options, &output, report.as_deref()).with_context(name)
    }

    fn options(
        &self,
        llvm: &Llvm,
        limits: Limits,
        output: &Arc<Output>,
        interrupted: Arc<AtomicBool>,
    ) -> Result<Options> {
        let checkpoint = {
            let llvm = llvm.clone();
            let output = Arc::clone(output);
            move |case| output.checkpoint(&as_typed(&llvm, case))
        };
        Ok(Options {
            limits,
            jobs: self.jobs.get().min(std::thread::available_parallelism()?.get() * MAX_JOBS_PER_CORE),
            patience: limits.time,
            interrupted,
            on_progress: Some(Box::new(checkpoint)),
            ..Options::default()
        })
    }

    /// That of the first of a module's commands to fail.
    fn first_failure(&self, mut oracle: Oracle, ir: &str) -> Result<(Command, Failure)> {
        let llvm = oracle.llvm().clone();
        let commands = self.opt.commands(llvm.tool(), ir)?;
        match Verdict::of_each(commands, |command| oracle.judge(ir, command))? {
            (command, Verdict::Failed(failure) | Verdict::Excused(_, Some(failure))) => Ok((command, *failure)),
            (command, verdict) => bail!("there is no failure to reduce: on {llvm}, `{command}` is {verdict}"),
        }
    }

    fn reduce_failure(
        &self,
        llvm: &Llvm,
        Seen { ir, command, failure, origin }: Seen,
        options: &Options,
        output: &Output,
        report: Option<&Path>,
    ) -> Result<()> {
        if let Some(reason) = failure.excuse {
            tracing::warn!("this may not be a bug: {reason}");
        }
        let case = llvm.target().subject(
            &mut Oracle::expecting(llvm, options.limits, &failure),
            ir,
            command,
            Some(&failure),
        )?;
        let original = as_typed(llvm, case.text());
        output.remember(&original);
        tracing::info!("reducing {}: {}", size(&original), failure.signature);
        let reduced = case.reduce(llvm, &failure, options)?;
        output.finish(&report::case_file(llvm, &reduced.case), &reduced.case)?;
        if options.should_stop() {
            tracing::warn!("stopped early, so there is no report: reduce the result to go on");
            return Ok(());
        }
        if let Some(objection) = triage::objection_to(llvm, &reduced, options.limits)? {
            bail!("no report is written: {objection}");
        }
        if let Some(report) = report {
            let markdown = match &origin {
                Some(origin) => report::markdown_with_origin(llvm, &reduced, origin)?,
                None if self.not_fuzzed => report::markdown_of_real_code(llvm, &reduced)?,
                None => report::markdown(llvm, &reduced)?,
            };
            save(report, &markdown)?;
            tracing::info!("wrote {}", report.display());
        }
        Ok(())
    }

    fn reduce_by_script(
        &self,
        llvm: &Llvm,
        text: &str,
        program: &Path,
        options: &Options,
        output: &Output,
    ) -> Result<()> {
        let script = Script::new(program, self.test_arg.clone());
        let mut oracle = Oracle::new(llvm, options.limits);
        let only_read = Command { tool: llvm.tool(), ..Command::default() };
        let case =
            llvm.target().subject(&mut oracle, text, only_read, None)?.reduce_with_script(llvm, &script, options)?;
        output.finish(&contents(&case), &case)
    }

    /// The paths of the reduced case and of the report. Only a file that the user named is ever replaced.
    fn destinations(&self, tool: Tool) -> Result<(PathBuf, Option<PathBuf>)> {
        let output = match &self.output {
            Some(named) => named.clone(),
            None => unused_name(tool)?,
        };
        let report = self.report.clone().or_else(|| self.default_report(&output));
        ensure!(report.as_ref() != Some(&output), "the report and the reduced case need a path each");
        for path in report.iter().chain([&output]).filter(|path| !is_stdout(path)) {
            for input in self.test.iter().chain([&self.file]) {
                let is_input = same_file::is_same_file(path, input).unwrap_or(false);
                ensure!(!is_input, "{} is an input, which is never overwritten: name another file", path.display());
            }
            ensure!(!path.is_dir(), "{} is a folder: name a file in it", path.display());
            if !path.exists() {
                tempfile::tempfile_in(folder_of(path)).with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        Ok((output, report))
    }

    /// Where the report goes without `--report`, if one is to be written.
    fn default_report(&self, output: &Path) -> Option<PathBuf> {
        let is_file = !is_stdout(output) && (output.is_file() || !output.exists());
        let report = report_beside(output);
        if !is_file || self.test.is_some() || report == output {
            return None;
        }
        if report.exists() {
            tracing::warn!("{} exists, so no report is written: name it with --report to replace it", report.display());
            return None;
        }
        Some(report)
    }
}

/// The first of `reduced.ll`, `reduced-2.ll` and so on for which neither the case nor its report exists.
fn unused_name(tool: Tool) -> Result<PathBuf> {
    let numbered = (2..).map(|number| format!("reduced-{number}"));
    let mut paths = ["reduced".to_owned()].into_iter().chain(numbered).map(|stem| PathBuf::from(tool.file(stem)));
    paths.find(|path| !path.exists() && !report_beside(path).exists()).context("found no free name for the output")
}

/// The case with the flags that load the user's plugins.
fn as_typed(llvm: &Llvm, case: Reproducer) -> Reproducer {
    Reproducer { command: llvm.as_typed(&case.command), ..case }
}

fn report_beside(case: &Path) -> PathBuf {
    let suffix = case.file_name().and_then(|name| name.to_str()?.strip_prefix("reduced"));
    match suffix {
        Some(suffix) => case.with_file_name(format!("report{suffix}")).with_extension("md"),
        None => case.with_extension("md"),
    }
}

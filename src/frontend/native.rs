//! Builds and runs the user's program, with more and more of the compiler's passes, to find the first that changes what
//! it does. LLVM's `-opt-bisect-limit` counts each run of a pass on a function, so one bisection finds both.

use std::fs;
use std::path::PathBuf;
use std::process;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::compilation::{Bench, Build, Compilation, Variant, quoted};
use super::diagnosis::Diagnosis;
use super::pass_run::{ALL_PASSES, PassRun};
use super::wrong_answer::miscompile_in;
use crate::check::{Agreement, Checks, Effort, Oracle};
use crate::exec::{Cause, Exited, Limits, Llvm, Sandbox};

/// An unoptimized program may take this many times `--timeout`, and so may one under sanitizers.
const UNOPTIMIZED_PATIENCE: u32 = 3;

/// How many limits in a row are tried where one does not compile.
const NEARBY_LIMITS: usize = 8;

/// What a run of the program shows.
#[derive(PartialEq)]
struct Behaviour {
    cause: Option<Cause>,
    code: Option<i32>,
    printed: Vec<u8>,
}

struct Native<'a> {
    build: &'a dyn Build,
    bench: &'a Bench,
    compilation: &'a Compilation,
}

/// `agreement` is how far the interpreter has got.
pub fn compare(
    llvm: &Llvm,
    limits: Limits,
    compilation: &Compilation,
    build: &dyn Build,
    bench: &Bench,
    agreement: Agreement,
) -> Result<Diagnosis> {
    let native = Native { build, bench, compilation };
    let inconclusive = |reason: &str| Ok(Diagnosis::NoFailure(Agreement::nothing(reason).merge(agreement.clone())));
    tracing::info!("running the program, with and without the optimizer's passes");
    let (expected, _) = native.with_passes(0)?;
    if matches!(expected.cause, Some(Cause::Timeout | Cause::Stalled | Cause::Killed)) {
        return inconclusive("the program does not end in time even without optimization: raise --timeout");
    }
    let is_repeatable = native.run_program()? == expected;
    native.link(Variant::AsTyped)?;
    if native.run_program()? == expected {
        tracing::info!("it prints the same and ends in the same way");
        return Ok(Diagnosis::NoFailure(agreement));
    }
    if let Some(report) = native.sanitizer_report()? {
        return Ok(Diagnosis::Undefined(report));
    }
    if !is_repeatable {
        return inconclusive("the program does something else in each run, even without optimization");
    }
    let Some(culprit) = native.bisect(&expected)? else {
        return inconclusive(
            "the optimized program does something else, but -opt-bisect-limit cannot tell after which pass",
        );
    };
    let PassRun { number, description } = &culprit;
    tracing::info!("the program first does something else after {description}");
    let mut oracle = Oracle::new(llvm, limits).with_effort(Effort::THOROUGH.on(Checks::MISCOMPILE));
    if let Some(bug @ Diagnosis::Bug(_)) = native.confirm(&mut oracle, &culprit)? {
        return Ok(bug);
    }
    let doubt = if agreement.is_conclusive() {
        "The optimizer's result is right in the interpreter, so the fault may be in code generation"
    } else {
        "The interpreter cannot show that this pass is wrong: it may only expose undefined behaviour, or a later fault"
    };
    inconclusive(&format!(
        "the program first does something else after {description} (-opt-bisect-limit={number}). {doubt}"
    ))
}

impl Native<'_> {
    fn program(&self) -> PathBuf {
        self.bench.scratch.join("program")
    }

    /// Returns the compiler's log, unless it has no such variant.
    fn link(&self, variant: Variant) -> Result<Option<String>> {
        let Some(command) = self.build.link_command(self.bench, variant, &self.program())? else { return Ok(None) };
        let exited = self.bench.run(command, self.bench.front_end_time())?;
        let complaints = exited.log.lines().filter(|line| !line.starts_with("BISECT: ")).collect_vec();
        let advice = "for --run, give a command that makes a whole program for this machine";
        ensure!(exited.cause.is_none(), "it does not link: {advice}\n{}", quoted(&complaints));
        Ok(Some(exited.log))
    }

    fn start(&self, mut command: process::Command, memory: Option<u64>) -> Result<Exited> {
        // Each run starts in an empty folder.
        let folder = tempfile::tempdir_in(&self.bench.scratch)?;
        command.current_dir(folder.path());
        let time = self.bench.limits.time.saturating_mul(UNOPTIMIZED_PATIENCE);
        Sandbox { scratch: folder.path(), time, memory }.run(command).context("--run needs a program for this machine")
    }

    fn run_program(&self) -> Result<Behaviour> {
        let command = process::Command::new(self.program());
        let Exited { cause, code, printed, .. } = self.start(command, Some(self.bench.limits.memory))?;
        Ok(Behaviour { cause, code, printed })
    }

    /// What the program does if only so many passes run, and the last of those.
    fn with_passes(&self, limit: u32) -> Result<(Behaviour, Option<PassRun>)> {
        let log = self.link(Variant::WithLlvmFlags(&[format!("-opt-bisect-limit={limit}")]))?.unwrap_or_default();
        Ok((self.run_program()?, PassRun::last_in(&log)))
    }

    /// The first pass that changes what the program does.
    fn bisect(&self, expected: &Behaviour) -> Result<Option<PassRun>> {
        let (behaviour, last) = self.with_passes(ALL_PASSES)?;
        let Some(mut wrong) = last.filter(|_| behaviour != *expected) else { return Ok(None) };
        let mut right = 0;
        while wrong.number - right > 1 {
            tracing::info!("bisecting: {} runs of passes are left", wrong.number - right);
            // A back end may crash if it is stopped just there.
            let mut limits = (right.midpoint(wrong.number)..wrong.number).take(NEARBY_LIMITS);
            let built = limits.find_map(|limit| Some((limit, self.with_passes(limit).ok()?)));
            let Some((middle, seen)) = built else { return Ok(None) };
            match seen {
                (behaviour, _) if behaviour == *expected => right = middle,
                (_, Some(last)) if last.number <= middle && last.number > right => wrong = last,
                // The command compiles several sources, and each has its own count.
                _ => return Ok(None),
            }
        }
        Ok(Some(wrong))
    }

    /// What AddressSanitizer or UndefinedBehaviorSanitizer says of the unoptimized program.
    fn sanitizer_report(&self) -> Result<Option<String>> {
        if !matches!(self.link(Variant::Sanitized), Ok(Some(_))) {
            tracing::warn!("the program cannot be built with sanitizers, so undefined behaviour may go unseen");
            return Ok(None);
        }
        let mut command = process::Command::new(self.program());
        command.env("ASAN_OPTIONS", format!("detect_leaks=0:hard_rss_limit_mb={}", self.bench.limits.memory >> 20));
        // A sanitizer reserves terabytes.
        let log = self.start(command, None)?.log;
        let is_report =
            |line: &&str| line.contains(": runtime error: ") || line.starts_with("SUMMARY: AddressSanitizer");
        Ok(log.lines().find(is_report).map(|line| quoted(&[line.trim_start_matches("SUMMARY: ")]).trim().into()))
    }

    /// Gives the interpreter only that pass, and the IR that it has received. A machine pass has none.
    fn confirm(&self, oracle: &mut Oracle, culprit: &PassRun) -> Result<Option<Diagnosis>> {
        let path = self.bench.scratch.join("before.ll");
        let flags = [
            format!("-opt-bisect-limit={}", culprit.number - 1),
            format!("-opt-bisect-print-ir-path={}", path.display()),
        ];
        self.link(Variant::WithLlvmFlags(&flags)).ok();
        let Some(module) = fs::read_to_string(path).ok().and_then(|text| text.parse().ok()) else { return Ok(None) };
        let mut commands = self.compilation.optimizer_inputs.iter().flat_map(|unit| &unit.commands);
        let Some(whole) = commands.next() else { return Ok(None) };
        let commands = culprit.commands(oracle.llvm().catalogue()?, whole);
        Ok(Some(miscompile_in(oracle, &module, &commands, self.bench.search_deadline())?))
    }
}

//! Learns an LLVM's catalogue by asking for its passes and trying each on a small module.

use anyhow::Result;
use itertools::Itertools;
use smol_str::SmolStr;

use super::intrinsics;
use crate::case::{Catalogue, Command, Level, Pass, PassInfo, Pipeline, Step, pass_needed_by};
use crate::exec::{Cause, Invocation, Limits, List, Llvm, Outcome, Worker};
use crate::generate::Target;
use crate::target::catalogue_cache::cached;

/// All that decides what is discovered.
const SOURCE: &str = concat!(
    include_str!("discover.rs"),
    include_str!("intrinsics.rs"),
    include_str!("../../case/intrinsic.rs"),
    include_str!("../../case/needs.rs")
);

/// A call in a loop, so that passes at every level have something to run on.
const SAMPLE: &str = "
declare void @use(i32)

define void @sample(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %slot = getelementptr i32, ptr %p, i32 %i
  %value = load i32, ptr %slot
  call void @use(i32 %value)
  store i32 %i, ptr %slot
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}";

const STANDARD: &str = "default<O1> default<O2> default<O3> default<Os> default<Oz> lto<O2> lto<O3> thinlto<O2> \
                        lto-pre-link<O2> thinlto-pre-link<O3>";

const ARCHITECTURES: &str = "x86_64 i686 aarch64 aarch64_be armv7 thumbv8.1m.main riscv64 riscv32 s390x powerpc64le \
                             powerpc64 amdgcn nvptx64 hexagon mips wasm32 loongarch64";

/// Flags that the generator uses and that even `-help-list-hidden` leaves out.
const UNLISTED_FLAGS: &[&str] = &["ir-outlining-no-cost", "skip-partial-inlining-cost-analysis"];

/// The catalogue, from the cache if this build has been seen before, plus the `wanted` passes that it doesn't list.
pub fn catalogue(llvm: &Llvm, wanted: &[String]) -> Result<Catalogue> {
    let mut catalogue = cached(llvm, discover, SOURCE)?;
    catalogue.wanted = wanted.iter().map(Into::into).collect();
    let mut probe = Probe { flags: any_triple(&catalogue), ..Probe::new(llvm) };
    // A pass of an inner level is accepted at the outer ones too. One under development may fail even on the sample.
    let levels = [Level::Loop, Level::Function, Level::Cgscc, Level::Module];
    for (name, may_crash, level) in itertools::iproduct!(wanted, [false, true], levels) {
        if catalogue.passes.iter().all(|pass| pass.name != name) {
            probe.may_crash = may_crash;
            catalogue.passes.extend(probe.entry("", level, name)?);
        }
    }
    Ok(catalogue)
}

fn discover(llvm: &Llvm) -> Result<Catalogue> {
    let mut probe = Probe::new(llvm);
    let mut catalogue = Catalogue { version: llvm.major_version(), flags: flags(llvm)?, ..Catalogue::default() };
    for &flag in UNLISTED_FLAGS {
        probe.flags = vec![format!("-{flag}")];
        if probe.run(Step::Pass(Pass::new("no-op-module")))?.is_some() {
            catalogue.flags.push(flag.into());
        }
    }
    catalogue.flags.sort();
    for architecture in ARCHITECTURES.split_whitespace() {
        probe.flags = vec![format!("-mtriple={architecture}")];
        if probe.run(Step::Pass(Pass::new("no-op-module")))?.is_some() {
            catalogue.architectures.push(architecture.into());
        }
    }
    probe.flags = any_triple(&catalogue);
    catalogue.intrinsics = intrinsics::discover(llvm)?;
    for triple in Target::available(&catalogue).iter().map(|target| target.triple).unique() {
        let layout = llvm.engine().list(List::MissingLayout(triple))?;
        if !layout.is_empty() {
            catalogue.layouts.push((triple.into(), layout.into()));
        }
    }

    let listing = llvm.engine().list(List::Passes)?;
    let mut heading = "";
    let mut unusable = Vec::new();
    for line in listing.lines() {
        let Some(entry) = line.strip_prefix("  ") else {
            heading = line;
            continue;
        };
        let Some(level) = level_under(heading) else { continue };
        match probe.entry(heading, level, entry)? {
            Some(info) => catalogue.passes.push(info),
            None => unusable.push((heading, level, entry)),
        }
    }
    // If a standard pipeline or one of its passes fails on the sample, that is no misuse but a bug to be found.
    probe.may_crash = true;
    for pass in STANDARD.split_whitespace().map(Pass::new) {
        let Some(log) = probe.run(Step::Pass(pass.clone()))? else { continue };
        let expanded = match llvm.program() {
            Some(opt) => opt.expand(&Command::new(Pipeline::from_iter([Step::Pass(pass.clone())])))?,
            // Only `opt` prints a pipeline. The log at least has its passes in order.
            None => started(&log, "pass").filter_map(|class| Some(catalogue.by_class(class)?.step())).collect(),
        };
        catalogue.standard.push((pass, expanded));
    }
    catalogue.lacks_size_levels = catalogue.standard.iter().all(|(pass, _)| *pass != Pass::new("default<Os>"));
    for (heading, level, entry) in unusable {
        let name = Pass::new(entry).name;
        if catalogue.is_standard(&name) {
            catalogue.passes.extend(probe.entry(heading, level, entry)?);
        }
    }
    Ok(catalogue)
}

/// The flag for one of this LLVM's targets, since some passes crash without any.
fn any_triple(catalogue: &Catalogue) -> Vec<String> {
    match catalogue.architectures.first() {
        Some(architecture) => vec![format!("-mtriple={architecture}-unknown-linux-gnu")],
        None => Vec::new(),
    }
}

pub fn flags(llvm: &Llvm) -> Result<Vec<SmolStr>> {
    let listing = llvm.engine().list(List::Flags)?;
    let names = listing.lines().filter_map(|line| line.strip_prefix("  --")?.split([' ', '=', '[']).next());
    Ok(names.map(SmolStr::from).sorted().dedup().collect())
}

fn level_under(heading: &str) -> Option<Level> {
    if heading.contains("alias") {
        return None;
    }
    match heading.split(' ').next()? {
        "Module" => Some(Level::Module),
        "CGSCC" => Some(Level::Cgscc),
        "Function" => Some(Level::Function),
        "Loop" | "LoopNest" => Some(Level::Loop),
        _ => None,
    }
}

/// The classes in a log's `Running pass: X on …` or `Running analysis: X on …` lines.
fn started<'a>(log: &'a str, what: &'a str) -> impl Iterator<Item = &'a str> {
    log.lines().filter_map(move |line| {
        line.trim_start().strip_prefix("Running ")?.strip_prefix(what)?.strip_prefix(": ")?.split(" on ").next()
    })
}

struct Probe {
    worker: Worker,
    flags: Vec<String>,
    may_crash: bool,
}

impl Probe {
    fn new(llvm: &Llvm) -> Probe {
        Probe { worker: Worker::new(llvm).surviving_failures(), flags: Vec::new(), may_crash: false }
    }

    /// The log of running a step on the sample, after the pass that it needs, if it ran.
    fn run(&mut self, step: Step) -> Result<Option<String>> {
        let needed = pass_needed_by(&step.first_pass().name).map(Step::Pass);
        let pipeline = needed.into_iter().chain([step]).collect();
        let command = Command { flags: self.flags.clone(), ..Command::new(pipeline) };
        let execution = self
            .worker
            .run(&Invocation { log: true, ..Invocation::new(SAMPLE.as_bytes(), &command, Limits::default()) })?;
        match execution.outcome {
            Outcome::Finished(_) => Ok(Some(execution.log)),
            Outcome::Crashed(crash) if self.may_crash && crash.cause != Cause::Exit => Ok(Some(crash.log)),
            _ => Ok(None),
        }
    }

    /// Describes one line of the listing, unless it can't run on ordinary IR.
    fn entry(&mut self, heading: &str, level: Level, entry: &str) -> Result<Option<PassInfo>> {
        let (name, params) = match Pass::new(entry) {
            _ if heading.contains("analyses") => (format!("require<{entry}>").into(), Vec::new()),
            Pass { name, params } if heading.contains("params") => (name, params),
            _ => (SmolStr::from(entry), Vec::new()),
        };
        if !Pass::new(&name).is_safe_to_run() {
            return Ok(None);
        }
        // Some loop passes run only with MemorySSA.
        let levels = if level == Level::Loop { vec![Level::Loop, Level::LoopMssa] } else { vec![level] };
        for level in levels {
            let Some(log) = self.run(Step::at(level, Pass::new(&name)))? else { continue };
            // The loop adaptor runs two passes of its own first.
            let before = usize::from(pass_needed_by(&name).is_some()) + if level >= Level::Loop { 2 } else { 0 };
            let Some(mut class) = started(&log, "pass").nth(before) else { continue };
            if let Some(analysis) = class.strip_prefix("RequireAnalysisPass<") {
                class = analysis.split([',', '>']).next().unwrap_or(analysis).trim_start_matches("llvm::");
            }
            let analyses = started(&log, "analysis").unique().map(Into::into).collect();
            let flags = std::mem::take(&mut self.flags);
            let needs_target = self.run(Step::at(level, Pass::new(&name)))?.is_none();
            self.flags = flags;
            let mut info = PassInfo { name, level, params: Vec::new(), class: class.into(), analyses, needs_target };
            for param in params {
                let (param, sample) = match param.strip_suffix("=N") {
                    Some(name) => (format!("{name}=").into(), "2"),
                    None => (param, ""),
                };
                if self.run(Step::at(level, Pass::new(&format!("{}<{param}{sample}>", info.name))))?.is_some() {
                    info.params.push(param);
                }
            }
            return Ok(Some(info));
        }
        Ok(None)
    }
}

#[test]
fn a_pass_that_crashes_without_the_profile_summary_is_listed_with_its_own_class() {
    let llvm = crate::target::Choice::for_tests();
    let info = |name| llvm.catalogue().unwrap().info(&Pass::new(name));
    let chr = info("chr").unwrap();
    assert_eq!((chr.class.as_str(), chr.needs_target), ("ControlHeightReductionPass", false));
    assert_eq!(info("coro-split").unwrap().class, "CoroSplitPass");
    if llvm.major_version() >= 19 {
        assert!(info("codegenprepare").unwrap().needs_target);
    }
}

//! The passes of the loaded tool that are worth running, and how to run each without misusing it.

use anyhow::{Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::dice::Dice;
use super::pass_rules::PassRules;
use crate::case::{Catalogue, Command, Level, Pass, PassInfo, Pipeline, Step};
use crate::ir::{Instruction, Module, Op};

/// Passes that know no terminator but `br`.
const NEED_BRANCHES: &[&str] = &["structurizecfg", "fix-irreducible", "unify-loop-exits"];

/// Passes that take the profile summary from the cache, without asking whether it is there.
const NEED_A_SUMMARY: &[&str] = &["select-optimize", "codegenprepare"];
const SUMMARY: &str = "require<profile-summary>";

/// An analysis counts as fragile if it takes this many analyses to compute.
const FRAGILE_DEPENDENCIES: usize = 5;
/// How many parameters a pass gets at most.
const MAX_PARAMS: usize = 4;
/// The values of a parameter that takes a number. They are mostly thresholds and counts, so large ones are slow.
const PARAM_VALUES: &str = "1|2|4|8";
/// The oldest LLVM that optfuzz supports.
const OLDEST_VERSION: u32 = 15;

#[derive(Clone)]
pub struct Repertoire {
    pub(super) catalogue: Catalogue,
    rules: &'static PassRules,
    /// The passes that change the IR.
    pub(super) transforms: Vec<PassInfo>,
    /// `require<…>` and the printers, which only fill the cache of analyses.
    pub(super) analysis_passes: Vec<PassInfo>,
    /// The `require<…>` of each analysis that rests on several others, and so has the most ways to go stale.
    pub(super) fragile_analyses: Vec<PassInfo>,
    /// The passes of each standard pipeline, one step for each.
    pub(super) standard_pipelines: Vec<Vec<Step>>,
    pub(super) by_name: FxHashMap<SmolStr, PassInfo>,
    /// The passes that run only if they are in focus.
    left_out: FxHashSet<SmolStr>,
    focus: Vec<SmolStr>,
}

impl Default for Repertoire {
    fn default() -> Repertoire {
        Repertoire {
            catalogue: Catalogue::default(),
            rules: PassRules::LLVM,
            transforms: Vec::new(),
            analysis_passes: Vec::new(),
            fragile_analyses: Vec::new(),
            standard_pipelines: Vec::new(),
            by_name: FxHashMap::default(),
            left_out: FxHashSet::default(),
            focus: Vec::new(),
        }
    }
}

impl Repertoire {
    /// For LLVM's pass manager.
    pub fn new(catalogue: &Catalogue, focus: &[String]) -> Result<Repertoire> {
        Repertoire::with_rules(catalogue, focus, PassRules::LLVM)
    }

    pub(super) fn with_rules(catalogue: &Catalogue, focus: &[String], rules: &'static PassRules) -> Result<Repertoire> {
        let mut repertoire = Repertoire {
            catalogue: catalogue.clone(),
            rules,
            standard_pipelines: catalogue.standard.iter().map(|(_, pipeline)| pipeline.flatten()).collect(),
            focus: focus.iter().map(SmolStr::from).collect(),
            ..Repertoire::default()
        };
        let left_out_pattern = rules.left_out_pattern();
        for pass in &catalogue.passes {
            // Of the passes that share a name, the first is meant.
            repertoire.by_name.entry(pass.name.clone()).or_insert_with(|| pass.clone());
            if left_out_pattern.is_match(&pass.name) && !catalogue.wanted.contains(&pass.name) {
                repertoire.left_out.insert(pass.name.clone());
            } else if pass.required().is_some() || pass.name.starts_with("print") {
                repertoire.analysis_passes.push(pass.clone());
            } else {
                repertoire.transforms.push(pass.clone());
            }
        }
        for pass in &repertoire.analysis_passes {
            if pass.required().is_some() && pass.level == Level::Function && pass.analyses.len() >= FRAGILE_DEPENDENCIES
            {
                repertoire.fragile_analyses.push(pass.clone());
            }
        }
        for name in &repertoire.focus {
            ensure!(repertoire.by_name.contains_key(name), "this LLVM has no pass `{name}` that runs on its own");
        }
        Ok(repertoire)
    }

    /// What every LLVM can run.
    pub fn minimal() -> Repertoire {
        let mut repertoire = Repertoire::default();
        repertoire.catalogue.version = OLDEST_VERSION;
        repertoire
    }

    pub fn focus(&self) -> &[SmolStr] {
        &self.focus
    }

    pub(super) fn pass_in_focus(&self, dice: &mut Dice) -> Option<&PassInfo> {
        self.by_name.get(dice.choose(&self.focus)?)
    }

    /// `print<loops>` is a pass of its own, not `print` with a parameter.
    pub fn info(&self, pass: &Pass) -> Option<&PassInfo> {
        if !pass.params.is_empty()
            && let Some(info) = self.by_name.get(pass.to_string().as_str())
        {
            return Some(info);
        }
        self.by_name.get(&pass.name)
    }

    fn is_fuzzed(&self, info: &PassInfo) -> bool {
        !self.left_out.contains(&info.name) || self.focus.contains(&info.name)
    }

    /// Is this the class of a pass that we leave out? A seed's own command may run one on IR that breaks its rules.
    pub fn leaves_out(&self, class: &str) -> bool {
        self.catalogue.by_class(class).is_some_and(|info| !self.is_fuzzed(info) && !info.name.starts_with("verify"))
    }

    /// A pass with some of its parameters, inside its adaptors.
    pub fn step(&self, dice: &mut Dice, info: &PassInfo) -> Step {
        let mut pass = Pass::new(&info.name);
        if !info.params.is_empty() && pass.params.is_empty() {
            for _ in 0..dice.within(0..=MAX_PARAMS) {
                pass.params.extend(draw_param(dice, info));
            }
        }
        (self.rules.nest)(dice, info, pass)
    }

    /// Takes out of a command what would be a misuse on this module.
    pub fn fit(&self, command: &mut Command, module: &Module) {
        self.catalogue.respell_flags(command);
        // A mutation may have put a step of another level first.
        for step in std::mem::take(&mut command.pipeline.steps) {
            command.pipeline.steps.push(step.explicit(|pass| Some(self.info(pass)?.level)));
        }
        let has_target = module.triple.is_some() || command.flag("mtriple").is_some();
        command.pipeline.retain(&mut |pass| {
            let Some(info) = self.info(pass) else { return true };
            // That InstCombine misses a fixpoint is no bug.
            if info.params.iter().any(|param| param == "no-verify-fixpoint") {
                pass.params.retain(|param| !param.contains("fixpoint"));
                pass.params.push("no-verify-fixpoint".into());
            }
            let lacks_target = info.needs_target && !has_target;
            let meets_unknown_terminator =
                NEED_BRANCHES.contains(&info.name.as_str()) && module.instructions().any(is_unusual_terminator);
            !lacks_target && !meets_unknown_terminator && self.is_fuzzed(info)
        });
        if lacks_profile_summary(&command.pipeline) {
            command.pipeline.steps.insert(0, Step::Pass(Pass::new(SUMMARY)));
        }
        if command.pipeline.steps.is_empty() {
            command.pipeline = Pipeline::from_iter([Step::Pass(Pass::new("default<O2>"))]);
        }
    }
}

fn draw_param(dice: &mut Dice, info: &PassInfo) -> Option<SmolStr> {
    let param = dice.choose(&info.params)?;
    // Turning things on finds more than turning them off.
    let is_skipped = param.starts_with("no-") && !dice.sometimes();
    if is_skipped || param.contains("fixpoint") {
        None
    } else if param.ends_with('=') {
        Some(format!("{param}{}", dice.word(PARAM_VALUES)).into())
    } else {
        Some(param.clone())
    }
}

fn is_unusual_terminator(instruction: &Instruction) -> bool {
    instruction.is_terminator() && !matches!(instruction.op, Op::Br | Op::Ret | Op::Unreachable)
}

/// Does a pass need the summary before any has computed it?
fn lacks_profile_summary(pipeline: &Pipeline) -> bool {
    for pass in pipeline.passes() {
        if NEED_A_SUMMARY.contains(&pass.name.as_str()) {
            return true;
        }
        if pass.to_string() == SUMMARY {
            return false;
        }
    }
    false
}

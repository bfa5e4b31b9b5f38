//! The passes of the loaded tool that are worth running, and how to run each without misusing it.

use anyhow::{Result, ensure};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::dice::Dice;
use super::idioms;
use super::pass_rules::PassRules;
use super::targets::Target;
use crate::case::{Catalogue, Command, Level, Pass, PassInfo, Pipeline, Step};

/// An analysis counts as fragile if it takes this many analyses to compute.
const FRAGILE_DEPENDENCIES: usize = 5;
/// How many parameters a pass gets at most.
const MAX_PARAMS: usize = 4;
/// The values of a parameter that takes a number. They are mostly thresholds and counts, so large ones are slow.
const PARAM_VALUES: &str = "1|2|4|8";
/// How much a case with a pass that no standard pipeline runs is worth, beside one without.
const OPTIONAL_PASS_WEIGHT: f64 = 0.5;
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
    standard_names: FxHashSet<SmolStr>,
    /// The ways in which those run each pass, by its name, if no other way is allowed.
    standard_steps: Option<FxHashMap<SmolStr, Vec<Step>>>,
    /// `verify<…>`, which check a cached analysis.
    pub(super) verifiers: Vec<PassInfo>,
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
            standard_names: FxHashSet::default(),
            standard_steps: None,
            verifiers: Vec::new(),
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
        for (_, pipeline) in &catalogue.standard {
            repertoire.standard_names.extend(pipeline.passes().into_iter().map(|pass| pass.name.clone()));
        }
        let left_out_pattern = rules.left_out_pattern();
        for pass in &catalogue.passes {
            // Of the passes that share a name, the first is meant.
            repertoire.by_name.entry(pass.name.clone()).or_insert_with(|| pass.clone());
            if left_out_pattern.is_match(&pass.name) && !catalogue.wanted.contains(&pass.name) {
                repertoire.left_out.insert(pass.name.clone());
            } else if pass.name.starts_with("verify<") {
                repertoire.verifiers.push(pass.clone());
            } else if !pass.is_transform() {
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

    pub fn transforms(&self) -> &[PassInfo] {
        &self.transforms
    }

    /// The transforms that a theme names, or only those in focus.
    pub fn transforms_with_idioms(&self) -> impl Iterator<Item = &PassInfo> {
        let is_wanted = |pass: &&PassInfo| self.focus().is_empty() || self.focus().contains(&pass.name);
        let has_idioms = |pass: &&PassInfo| idioms::library().themes.iter().any(|theme| theme.suits(&pass.name));
        self.transforms.iter().filter(is_wanted).filter(has_idioms)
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

    pub(super) fn is_fuzzed(&self, info: &PassInfo) -> bool {
        !self.left_out.contains(&info.name) || self.focus.contains(&info.name)
    }

    /// Is this the class of a pass that we leave out? A seed's own command may run one on IR that breaks its rules.
    pub fn leaves_out(&self, class: &str) -> bool {
        self.catalogue.by_class(class).is_some_and(|info| !self.is_fuzzed(info) && !info.name.starts_with("verify"))
    }

    /// A pass with some of its parameters, inside its adaptors.
    pub fn step(&self, dice: &mut Dice, info: &PassInfo) -> Step {
        if let Some(steps) = self.standard_steps.as_ref().and_then(|steps| steps.get(&info.name)) {
            return steps[dice.below(steps.len())].clone();
        }
        let mut pass = Pass::new(&info.name);
        if !info.params.is_empty() && pass.params.is_empty() {
            let count = dice.within(0..=MAX_PARAMS.min(info.params.len()));
            pass.params = (0..count).filter_map(|_| draw_param(dice, info)).unique().collect();
        }
        (self.rules.nest)(dice, info, pass)
    }

    /// A pass that changes the IR in a standard pipeline. Each is as likely, however often they run it.
    pub fn any_standard_step(&self, dice: &mut Dice) -> Option<Step> {
        let info = dice.among(self.transforms.iter().filter(|info| self.is_standard(&info.name)))?;
        let mut pass = Pass::new(&info.name);
        self.skip_fixpoint_check(&mut pass);
        Some((self.rules.nest)(dice, info, pass))
    }

    /// From now on, only the passes of the standard pipelines run, as they do there, and without flags.
    pub(super) fn keep_only_standard(&mut self) {
        let mut all = Pipeline { steps: self.standard_pipelines.concat() };
        all.retain(&mut |pass| {
            self.skip_fixpoint_check(pass);
            true
        });
        let mut by_pass = FxHashMap::<SmolStr, Vec<Step>>::default();
        for step in all.steps.into_iter().unique() {
            if let Some(info) = self.info(step.first_pass()) {
                by_pass.entry(info.name.clone()).or_default().push(step);
            }
        }
        self.transforms.retain(|info| by_pass.contains_key(&info.name));
        self.analysis_passes.clear();
        self.fragile_analyses.clear();
        self.standard_steps = Some(by_pass);
    }

    pub fn is_only_standard(&self) -> bool {
        self.standard_steps.is_some()
    }

    /// Takes out of a command what the profile does not allow. A pass in focus stays, and so does the target.
    pub fn restrict(&self, command: &mut Command) {
        let Some(standard_steps) = &self.standard_steps else { return };
        command.flags.retain(|flag| Target::is_flag(flag));
        command.pipeline.retain(&mut |pass| {
            let Some(steps) = self.info(pass).and_then(|info| standard_steps.get(&info.name)) else {
                return self.focus.contains(&pass.name) || self.catalogue.standard.iter().any(|(name, _)| name == pass);
            };
            if !steps.iter().any(|step| step.first_pass() == pass) {
                *pass = steps[0].first_pass().clone();
            }
            true
        });
    }

    /// Does a standard pipeline run the pass with this name? A tool that has none counts all passes as standard.
    pub fn is_standard(&self, name: &str) -> bool {
        self.standard_names.is_empty() || self.standard_names.contains(name)
    }

    /// The same by its class. The classes that are not listed are those of adaptors and wrappers.
    pub fn is_standard_class(&self, class: &str) -> bool {
        self.catalogue.by_class(class).is_none_or(|info| self.is_standard(&info.name))
    }

    /// How much a case with these passes is worth mutating, from 0 to 1.
    pub fn weight(&self, pipeline: &Pipeline) -> f64 {
        let passes = pipeline.passes();
        if !self.focus.is_empty() {
            return f64::from(passes.iter().any(|pass| self.focus.contains(&pass.name)));
        }
        let is_optional = |pass: &&Pass| self.info(pass).is_some_and(|_| !self.is_standard(&pass.name));
        if passes.iter().any(is_optional) { OPTIONAL_PASS_WEIGHT } else { 1.0 }
    }

    /// A pipeline with `default<O2>` and its kin written out.
    pub fn expand(&self, pipeline: &Pipeline) -> Pipeline {
        self.catalogue.expand(pipeline)
    }
}

/// Does the parameter leave its pass nothing to do in most modules, as in `inline<only-mandatory>`?
fn idles(param: &str) -> bool {
    param.split('-').any(|word| ["only", "skip", "minimal"].contains(&word))
}

/// Does it make a failure of what is none, such as a complaint of Lint's?
fn asks_for_abort(param: &str) -> bool {
    param.contains("fixpoint") || param.contains("abort")
}

fn draw_param(dice: &mut Dice, info: &PassInfo) -> Option<SmolStr> {
    let param = dice.choose(&info.params)?;
    // Turning things on finds more than turning them off.
    let is_skipped = if idles(param) { !dice.rarely() } else { param.starts_with("no-") && !dice.sometimes() };
    if is_skipped || asks_for_abort(param) {
        None
    } else if param.ends_with('=') {
        Some(format!("{param}{}", dice.word(PARAM_VALUES)).into())
    } else {
        Some(param.clone())
    }
}

#[test]
fn a_pass_seldom_gets_a_parameter_that_leaves_it_idle() {
    let llvm = crate::target::Choice::for_tests();
    let repertoire = Repertoire::new(llvm.catalogue().unwrap(), &[]).unwrap();
    for (name, idling) in [("inline", "only-mandatory"), ("loop-vectorize", "vectorize-forced-only")] {
        let is_idle = |&index: &u64| {
            let step = repertoire.step(&mut Dice::new(&super::noise(0, index)), &repertoire.by_name[name]);
            step.first_pass().params.contains(&idling.into())
        };
        let idle = (0..400).filter(is_idle).count();
        assert!((1..40).contains(&idle), "{name} is idle in {idle} of 400 steps");
    }
}

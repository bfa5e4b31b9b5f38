//! Pass pipelines, as the tree that `-passes=` spells.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// How deeply adaptors may nest. The standard pipelines reach 5.
pub(super) const MAX_NESTING: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pipeline {
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Step {
    Pass(Pass),
    /// An adaptor such as `function(…)`, or a wrapper such as `devirt<4>(…)`.
    Nest(Pass, Pipeline),
}

/// `name<param;param>`
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pass {
    pub name: SmolStr,
    pub params: Vec<SmolStr>,
}

/// What a pass runs on, which decides the adaptors around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Level {
    Module,
    Cgscc,
    Function,
    Loop,
    /// A loop, with MemorySSA kept up to date.
    LoopMssa,
}

impl Level {
    /// The adaptors that lead here from the module, outermost first.
    pub fn adaptors(self) -> &'static [&'static str] {
        match self {
            Level::Module => &[],
            Level::Cgscc => &["cgscc"],
            Level::Function => &["function"],
            Level::Loop => &["function", "loop"],
            Level::LoopMssa => &["function", "loop-mssa"],
        }
    }
}

impl Pass {
    /// Reads `name` or `name<params>`. In `print<da><normalized-results>`, the last brackets hold the parameters.
    pub fn new(text: &str) -> Pass {
        let Some(opening) = last_opening_bracket(text) else {
            return Pass { name: text.into(), params: Vec::new() };
        };
        let params = text[opening + 1..text.len() - 1].split(';').filter(|param| !param.is_empty());
        Pass { name: text[..opening].into(), params: params.map(Into::into).collect() }
    }

    /// This pass of MLIR's as a step of a module pipeline.
    pub fn anchored(self, level: Level) -> Step {
        if level == Level::Module { Step::Pass(self) } else { Step::Pass(self).inside("func.func") }
    }
}

/// Is this a whole pipeline under one name, such as `default<O2>` or `thinlto-pre-link<O3>`?
pub fn is_standard_pipeline(pass: &Pass) -> bool {
    let name = pass.name.trim_end_matches("-pre-link");
    matches!(name, "default" | "lto" | "thinlto" | "fatlto")
}

/// The position of the `<` that matches the `>` at the end of the text.
fn last_opening_bracket(text: &str) -> Option<usize> {
    if !text.ends_with('>') {
        return None;
    }
    let mut depth = 0;
    text.rfind(|letter| {
        match letter {
            '>' => depth += 1,
            '<' => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

impl Step {
    /// What a loop adaptor runs unasked.
    pub fn loop_forms() -> [Step; 2] {
        ["loop-simplify", "lcssa"].map(|name| Step::at(Level::Function, Pass::new(name)))
    }

    /// `pass` inside the adaptors of its level, as a step of a module pipeline.
    pub fn at(level: Level, pass: Pass) -> Step {
        let mut step = Step::Pass(pass);
        for adaptor in level.adaptors().iter().rev() {
            step = step.inside(adaptor);
        }
        step
    }

    /// This step as one of a module pipeline. `opt` takes the level of a bare pipeline from its first step.
    pub fn explicit(self, level_of: impl Fn(&Pass) -> Option<Level>) -> Step {
        match self {
            Step::Pass(pass) => Step::at(level_of(&pass).unwrap_or(Level::Module), pass),
            Step::Nest(ref adaptor, _) if adaptor.name.starts_with("loop") => self.inside("function"),
            Step::Nest(..) => self,
        }
    }

    /// Its first pass, or else its innermost adaptor.
    pub fn first_pass(&self) -> &Pass {
        match self {
            Step::Pass(pass) => pass,
            Step::Nest(adaptor, inner) => inner.steps.first().map_or(adaptor, Step::first_pass),
        }
    }

    pub fn inside(self, adaptor: &str) -> Step {
        Step::Nest(Pass::new(adaptor), Pipeline { steps: vec![self] })
    }
}

impl Pipeline {
    /// Appends `step`, inside the last step's adaptors as far as the two have the same ones.
    pub fn merge(&mut self, step: Step) {
        match (self.steps.last_mut(), step) {
            (Some(Step::Nest(open, inner)), Step::Nest(adaptor, added)) if *open == adaptor => {
                for step in added.steps {
                    inner.merge(step);
                }
            }
            (_, step) => self.steps.push(step),
        }
    }

    /// The passes in order, without the adaptors.
    pub fn passes(&self) -> Vec<&Pass> {
        let passes = self.steps.iter().flat_map(|step| match step {
            Step::Pass(pass) => vec![pass],
            Step::Nest(_, inner) => inner.passes(),
        });
        passes.collect()
    }

    /// Visits the passes in order and keeps those for which `keep` holds. Emptied adaptors go too.
    pub fn retain(&mut self, keep: &mut impl FnMut(&mut Pass) -> bool) {
        self.steps.retain_mut(|step| match step {
            Step::Pass(pass) => keep(pass),
            Step::Nest(_, inner) => {
                inner.retain(keep);
                !inner.steps.is_empty()
            }
        });
    }

    /// One step for each pass, inside its own copy of its adaptors. [`Pipeline::merge`] joins them again.
    pub fn flatten(&self) -> Vec<Step> {
        let steps = self.steps.iter().flat_map(|step| match step {
            Step::Pass(_) => vec![step.clone()],
            Step::Nest(adaptor, inner) => {
                let wrap = |step| Step::Nest(adaptor.clone(), Pipeline { steps: vec![step] });
                inner.flatten().into_iter().map(wrap).collect()
            }
        });
        steps.collect()
    }
}

impl FromIterator<Step> for Pipeline {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Pipeline {
        let mut pipeline = Pipeline::default();
        for step in steps {
            pipeline.merge(step);
        }
        pipeline
    }
}

impl FromStr for Pipeline {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Pipeline> {
        let mut current = Pipeline::default();
        let mut outer = Vec::new();
        for piece in text.split_inclusive([',', '(', ')']) {
            let name = piece.trim_end_matches([',', '(', ')']).trim();
            if piece.ends_with('(') {
                ensure!(outer.len() < MAX_NESTING, "a pipeline may nest only {MAX_NESTING} deep");
                outer.push((Pass::new(name), std::mem::take(&mut current)));
                continue;
            }
            if !name.is_empty() {
                current.steps.push(Step::Pass(Pass::new(name)));
            }
            if piece.ends_with(')') {
                let Some((adaptor, parent)) = outer.pop() else { bail!("the pipeline `{text}` has a `)` too many") };
                let inner = std::mem::replace(&mut current, parent);
                current.steps.push(Step::Nest(adaptor, inner));
            }
        }
        ensure!(outer.is_empty(), "the pipeline `{text}` lacks a `)`");
        Ok(current)
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        if self.params.is_empty() { Ok(()) } else { write!(f, "<{}>", self.params.iter().format(";")) }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Pass(pass) => pass.fmt(f),
            Step::Nest(adaptor, inner) => write!(f, "{adaptor}({inner})"),
        }
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.steps.iter().format(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NESTED: &str = "globalopt,cgscc(devirt<4>(inline,function<eager-inv>(gvn<no-pre;memdep>,loop-mssa(licm)))),\
                          function(print<da><normalized-results>)";

    #[test]
    fn prints_what_it_read() {
        let pipeline: Pipeline = NESTED.parse().unwrap();
        assert_eq!(pipeline.to_string(), NESTED);
        let names = pipeline.passes().iter().map(|pass| pass.name.as_str()).collect_vec();
        assert_eq!(names, ["globalopt", "inline", "gvn", "licm", "print<da>"]);
    }

    #[test]
    fn merging_undoes_flattening() {
        let pipeline: Pipeline = NESTED.parse().unwrap();
        assert_eq!(pipeline.flatten().len(), 5);
        assert_eq!(Pipeline::from_iter(pipeline.flatten()), pipeline);
    }

    #[test]
    fn levels_nest_inside_the_adaptors_they_share() {
        let steps = [(Level::Function, "sroa"), (Level::LoopMssa, "licm"), (Level::Cgscc, "inline")];
        let pipeline = Pipeline::from_iter(steps.map(|(level, name)| Step::at(level, Pass::new(name))));
        assert_eq!(pipeline.to_string(), "function(sroa,loop-mssa(licm)),cgscc(inline)");
    }

    #[test]
    fn refuses_unbalanced_and_bottomless_nesting() {
        for text in ["function(gvn", "gvn)", &"function(".repeat(100_000)] {
            assert!(text.parse::<Pipeline>().is_err());
        }
    }
}

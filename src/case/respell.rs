//! Spells a case that was written for one release of LLVM as another release wants it.

use super::{Case, Catalogue, Command, Pass, Pipeline, Step};
use crate::ir::Module;

/// What does the job of a flag that newer releases lack.
enum Successor {
    Flag(&'static str),
    Parameter {
        pass: &'static str,
        parameter: &'static str,
    },
    /// A loop pass of its own, which runs after the pass that had the flag.
    LoopPass {
        after: &'static str,
        name: &'static str,
    },
}

/// A row without a value matches the flag with any value, which the successor then gets.
const SUCCESSORS: &[(&str, Successor)] = &[
    ("prefer-predicate-over-epilogue=scalar-epilogue", Successor::Flag("tail-folding-policy=dont-fold-tail")),
    (
        "prefer-predicate-over-epilogue=predicate-else-scalar-epilogue",
        Successor::Flag("tail-folding-policy=prefer-fold-tail"),
    ),
    ("prefer-predicate-over-epilogue=predicate-dont-vectorize", Successor::Flag("tail-folding-policy=must-fold-tail")),
    ("force-widen-divrem-via-safe-divisor", Successor::Flag("force-widen-divrem-via-masked-intrinsic")),
    ("fuse-matrix-use-loops=true", Successor::Flag("fuse-matrix-loops-threshold=0")),
    ("scalarize-load-store=true", Successor::Parameter { pass: "scalarizer", parameter: "load-store" }),
    ("scalarize-min-bits", Successor::Parameter { pass: "scalarizer", parameter: "min-bits" }),
    ("lsr-term-fold=true", Successor::LoopPass { after: "loop-reduce", name: "loop-term-fold" }),
];

/// The levels that LLVM 23 has given up for `O2`, and the function attributes that say the same.
const SIZE_LEVELS: &[(&str, &[&str])] = &[("Os", &["optsize"]), ("Oz", &["minsize", "optsize"])];

/// The `name` of `-name=value`.
pub fn flag_name(flag: &str) -> &str {
    flag.trim_start_matches('-').split('=').next().unwrap_or_default()
}

impl Catalogue {
    /// Rewrites the module, the size levels and the flags. A flag that is gone without a successor stays.
    pub fn respell(&self, case: &mut Case) {
        case.module.respell(self.version);
        self.respell_size_levels(case);
        self.respell_flags(&mut case.command);
    }

    /// Does this LLVM have the flag, or something that [`Catalogue::respell_flags`] turns it into?
    pub fn has_flag_or_successor(&self, name: &str) -> bool {
        self.has_flag(name) || SUCCESSORS.iter().any(|(old, new)| flag_name(old) == name && self.offers(new))
    }

    fn offers(&self, successor: &Successor) -> bool {
        match *successor {
            Successor::Flag(flag) => self.has_flag(flag_name(flag)),
            Successor::Parameter { pass, parameter } => self
                .info(&Pass::new(pass))
                .is_some_and(|info| info.params.iter().any(|known| known.trim_end_matches('=') == parameter)),
            Successor::LoopPass { name, .. } => self.info(&Pass::new(name)).is_some(),
        }
    }

    /// Replaces each flag that this LLVM lacks by its successor.
    pub fn respell_flags(&self, command: &mut Command) {
        for flag in std::mem::take(&mut command.flags) {
            match self.successor_of(&flag) {
                None => command.flags.push(flag),
                Some((Successor::Flag(new), value)) => command.flags.push(format!("-{new}{value}")),
                Some((Successor::Parameter { pass, parameter }, value)) => {
                    add_parameter(&mut command.pipeline, pass, &format!("{parameter}{value}"));
                }
                Some((Successor::LoopPass { after, name }, _)) => add_loop_pass(&mut command.pipeline, after, name),
            }
        }
    }

    /// The successor of a flag that this LLVM lacks, and the `=value` to give it, if any.
    fn successor_of<'f>(&self, flag: &'f str) -> Option<(&'static Successor, &'f str)> {
        let name = flag_name(flag);
        if self.has_flag(name) {
            return None;
        }
        let value = &flag.trim_start_matches('-')[name.len()..];
        let with_value = format!("{name}{}", if value.is_empty() { "=true" } else { value });
        let (old, successor) = SUCCESSORS.iter().find(|(old, _)| *old == name || *old == with_value)?;
        self.offers(successor).then_some((successor, if *old == name { value } else { "" }))
    }

    /// The `Os` or `Oz` in a pipeline, if this LLVM no longer has it.
    pub fn missing_size_level(&self, pipeline: &Pipeline) -> Option<&'static str> {
        if !self.lacks_size_levels {
            return None;
        }
        let passes = pipeline.passes();
        let mut levels = SIZE_LEVELS.iter().map(|(level, _)| *level);
        levels.find(|level| passes.iter().any(|pass| pass.params.iter().any(|param| param == level)))
    }

    fn respell_size_levels(&self, case: &mut Case) {
        if !self.lacks_size_levels {
            return;
        }
        case.command.pipeline.retain(&mut |pass| {
            for param in &mut pass.params {
                if let Some((_, attributes)) = SIZE_LEVELS.iter().find(|(level, _)| param == level) {
                    *param = "O2".into();
                    add_function_attributes(&mut case.module, attributes);
                }
            }
            true
        });
    }

    /// Follows a pass's renaming, such as `lowerswitch` to `lower-switch`, and drops `no-verify-fixpoint` for a release
    /// whose instcombine lacks it.
    pub fn respell_passes(&self, pipeline: &mut Pipeline) {
        pipeline.retain(&mut |pass| {
            let bare = pass.name.replace('-', "");
            let renamed = || self.passes.iter().find(|info| info.name.replace('-', "") == bare);
            if let Some(info) = self.info(pass).or_else(renamed)
                && !info.name.contains('<')
            {
                pass.name = info.name.clone();
                pass.params.retain(|param| param != "no-verify-fixpoint" || info.params.contains(param));
            }
            true
        });
    }
}

fn add_parameter(pipeline: &mut Pipeline, pass_name: &str, parameter: &str) {
    pipeline.retain(&mut |pass| {
        if pass.name == pass_name {
            pass.params.push(parameter.into());
        }
        true
    });
}

fn add_loop_pass(pipeline: &mut Pipeline, after: &str, name: &str) {
    if let Some(last) = pipeline.steps.iter().rposition(|step| matches!(step, Step::Pass(pass) if pass.name == after)) {
        pipeline.steps.insert(last + 1, Step::Pass(Pass::new(name)));
    }
    for step in &mut pipeline.steps {
        if let Step::Nest(_, inner) = step {
            add_loop_pass(inner, after, name);
        }
    }
}

fn add_function_attributes(module: &mut Module, attributes: &[&str]) {
    for function in &mut module.functions {
        // The verifier refuses `optsize` beside these.
        let is_exempt = ["optnone", "optdebug"].iter().any(|keyword| function.attribute(keyword).is_some());
        if function.is_declaration() || is_exempt {
            continue;
        }
        for &attribute in attributes {
            if function.attribute(attribute).is_none() {
                function.attributes.push(attribute.into());
            }
        }
    }
}

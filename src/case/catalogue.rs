//! What one build of LLVM offers a case: its passes, their parameters and its standard pipelines.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{Intrinsic, Level, Pass, Pipeline, Step, Tool};

/// The passes on IR that `TargetPassConfig` adds to every optimizing back end, and those that x86-64's adds.
const BACK_END_PASSES: &[&str] = &[
    "atomic-expand",
    "callbr-prepare",
    "canon-freeze",
    "codegenprepare",
    "consthoist",
    "dwarf-eh-prepare",
    "expand-fp",
    "expand-ir-insts",
    "expand-large-div-rem",
    "expand-large-fp-convert",
    "expand-memcmp",
    "expand-reductions",
    "interleaved-access",
    "loop-reduce",
    "lower-constant-intrinsics",
    "mergeicmps",
    "partially-inline-libcalls",
    "pre-isel-intrinsic-lowering",
    "replace-with-veclib",
    "scalarize-masked-mem-intrin",
    "unreachableblockelim",
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Catalogue {
    pub tool: Tool,
    /// LLVM's major version.
    pub version: u32,
    /// The passes, and a `require<…>` for each analysis.
    pub passes: Vec<PassInfo>,
    /// `default<O2>` and its kin, each with what it expands to.
    pub standard: Vec<(Pass, Pipeline)>,
    /// Whether `default<Os>` and `default<Oz>` are gone, as they are since LLVM 23.
    pub lacks_size_levels: bool,
    /// The architectures that this LLVM has a target for, spelled as in a triple.
    pub architectures: Vec<SmolStr>,
    /// The data layout of each triple, if this release does not infer it.
    pub layouts: Vec<(SmolStr, SmolStr)>,
    pub intrinsics: Vec<Intrinsic>,
    /// The names of the command-line flags.
    pub flags: Vec<SmolStr>,
    /// The name in C++ of each pass whose class is only its name in a pipeline, as with MLIR.
    pub definitions: Vec<(SmolStr, SmolStr)>,
    /// The passes that the user has asked for by name.
    #[serde(skip)]
    pub wanted: Vec<SmolStr>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PassInfo {
    /// As a pipeline spells it: `licm`, `print<loops>`, `require<memoryssa>`.
    pub name: SmolStr,
    pub level: Level,
    /// The parameters that it accepts. One that ends in `=` takes a number.
    pub params: Vec<SmolStr>,
    /// As LLVM's logs spell it: `LICMPass`, or `MemorySSAAnalysis` for a `require<…>`.
    pub class: SmolStr,
    /// The classes of the analyses that it asked for on a small sample module.
    pub analyses: Vec<SmolStr>,
    /// Whether it crashes on a module without a triple.
    pub needs_target: bool,
}

impl PassInfo {
    /// The analysis that a `require<…>` computes.
    pub fn required(&self) -> Option<&str> {
        self.name.strip_prefix("require<")?.strip_suffix('>')
    }

    /// Does it do more than look at the IR?
    pub fn is_transform(&self) -> bool {
        const ONLY_LOOK: &[&str] = &["print", "require<", "invalidate<", "verify", "aa-eval", "lint", "instcount"];
        !ONLY_LOOK.iter().any(|prefix| self.name.starts_with(prefix))
    }

    pub fn step(&self) -> Step {
        Step::at(self.level, Pass::new(&self.name))
    }

    /// Does `llc -O2` run it on a mainstream target?
    pub fn is_run_by_back_end(&self) -> bool {
        BACK_END_PASSES.contains(&self.name.as_str())
    }
}

impl Catalogue {
    /// `print<loops>` is a pass of its own, not `print` with a parameter.
    pub fn info(&self, pass: &Pass) -> Option<&PassInfo> {
        let named = |name: &str| self.passes.iter().find(|info| info.name == name);
        named(&pass.to_string()).or_else(|| named(&pass.name))
    }

    pub fn by_class(&self, class: &str) -> Option<&PassInfo> {
        self.passes.iter().find(|info| info.class == class)
    }

    pub fn transforms(&self) -> impl Iterator<Item = &PassInfo> + Clone {
        self.passes.iter().filter(|pass| pass.is_transform())
    }

    /// Does a standard pipeline run the pass with this name?
    pub fn is_standard(&self, name: &str) -> bool {
        self.standard.iter().any(|(_, pipeline)| pipeline.passes().iter().any(|pass| pass.name == name))
    }

    /// Does a standard pipeline run it, or `llc -O2` on a mainstream target, or either without being asked?
    pub fn is_run_by_default(&self, name: &str) -> bool {
        const IMPLIED: &[&str] = &["loop-simplify", "lcssa", "verify"];
        self.is_standard(name) || IMPLIED.contains(&name) || BACK_END_PASSES.contains(&name)
    }

    /// A pipeline with `default<O2>` and its kin written out, as far as they are known.
    pub fn expand(&self, pipeline: &Pipeline) -> Pipeline {
        let mut steps = Vec::new();
        for step in &pipeline.steps {
            match self.standard.iter().find(|(name, _)| matches!(step, Step::Pass(pass) if pass == name)) {
                Some((_, expansion)) => steps.extend_from_slice(&expansion.steps),
                None => steps.push(step.clone()),
            }
        }
        Pipeline { steps }
    }

    pub fn has_flag(&self, name: &str) -> bool {
        self.flags.binary_search_by(|flag| flag.as_str().cmp(name)).is_ok()
    }
}

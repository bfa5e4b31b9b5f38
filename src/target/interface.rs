//! What the rest of optfuzz asks of a tool.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::case::{Catalogue, Command, Reproducer, Tool};
use crate::check::{Checks, Failure, Judgement, Oracle};
use crate::exec::{Invocation, Llvm};
use crate::generate::{IdiomSummary, Profile};
use crate::reduce::{Size, Subject};
use crate::search::{self, Aim, Search};
use crate::toolchain::locate::Installation;

/// The build that a user asks for.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choice {
    /// What `--llvm` takes. Without it, the best one installed is used.
    pub name: Option<PathBuf>,
    pub tool: Tool,
    pub plugins: Vec<PathBuf>,
    /// Passes to look for, even if LLVM doesn't list them.
    pub passes: Vec<String>,
    /// Whether its line tables will be read.
    pub needs_lines: bool,
}

/// Generates cases as text, for `optfuzz generate`.
pub trait CaseGenerator {
    /// With an `idiom`, the case holds that once, and little else.
    fn case(&self, idiom: Option<&str>, seed: u64, index: u64) -> Result<String>;

    fn list_idioms(&self) -> Vec<IdiomSummary>;
}

pub trait Target: Sync {
    /// The builds on this machine, the best first.
    fn installed(&self, tool: Tool) -> Vec<Installation>;

    /// The build that `--llvm` names, or else the best.
    fn locate(&self, choice: &Choice) -> Result<Installation>;

    /// Gets a build ready to run cases, in the quickest way that it allows.
    fn load(&self, choice: &Choice, installation: Installation) -> Result<Llvm>;

    /// What a hunt on this build cannot do, in a sentence each.
    fn shortcomings(&self, llvm: &Llvm) -> Result<Vec<String>>;

    /// `focus` names the passes that most cases should run.
    fn generator(
        &self,
        catalogue: &Catalogue,
        checks: Checks,
        focus: &[String],
        profile: Profile,
    ) -> Result<Box<dyn CaseGenerator>>;

    /// The search that makes a hunt's cases.
    fn search(&self, llvm: &Llvm, options: &search::Options) -> Result<Box<dyn Search>>;

    /// The search of a review, which also looks through `tests`.
    fn directed_search(
        &self,
        llvm: &Llvm,
        _options: &search::Options,
        _aim: &Aim,
        _tests: Vec<PathBuf>,
    ) -> Result<Box<dyn Search>> {
        bail!("{} has no directed search", llvm.tool())
    }

    /// Fails unless each path leads to a module that the search can use.
    fn check_seeds(&self, oracle: &mut Oracle, paths: &[PathBuf]) -> Result<()>;

    /// The names of the passes that a C++ source file serves, for `--focus`.
    fn passes_behind(&self, path: &Path, text: &str, catalogue: &Catalogue) -> Vec<String>;

    /// Reads a case for its reduction, which keeps `failure` unless a script is the judge.
    fn subject(
        &self,
        oracle: &mut Oracle,
        ir: &str,
        command: Command,
        failure: Option<&Failure>,
    ) -> Result<Box<dyn Subject>>;

    /// It fails if the module cannot be read.
    fn size(&self, case: &Reproducer) -> Result<Size>;

    /// What a case's command leaves, as a report shows it.
    fn result(&self, oracle: &mut Oracle, case: &Reproducer) -> Result<Option<String>>;

    /// What the folders of its corpus are called, before LLVM's version.
    fn corpus_name(&self, tool: Tool) -> &'static str {
        tool.name
    }

    /// What a finding's folder is named after, if the catalogue lacks the failing pass.
    fn name_of_unlisted_pass(&self, _failure: &Failure) -> String {
        "opt".into()
    }

    /// What starts the title of a bug report, such as `[mlir]`.
    fn tracker_tag(&self) -> &'static str {
        ""
    }

    /// The id of its latest build in Compiler Explorer.
    fn compiler_explorer_id(&self) -> Option<&'static str> {
        None
    }

    /// Judges a case that may have been written for another release, as this one would spell it.
    fn judge_respelled(&self, oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
        oracle.judge_invocation(&Invocation::new(ir.as_bytes(), command, oracle.limits))
    }

    /// The same, but it replaces only flags and levels that are gone, and says so.
    fn judge_with_successors(&self, oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
        oracle.judge_invocation(&Invocation::new(ir.as_bytes(), command, oracle.limits))
    }
}

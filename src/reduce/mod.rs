//! Shrinks a failing case, its pipeline and its IR together, without ever leaving the failure's signature.
//!
//! An edit need not keep the IR valid: LLVM's verifier turns a broken candidate down in microseconds.
//! `schedule` lists the edits, and `size` says what counts as smaller.

mod attributes;
mod blocks;
mod budget;
mod collapse_cfg;
mod confirm;
mod cutoff;
mod instructions;
mod ir;
mod metadata;
mod mlir;
mod mlir_edits;
mod normalize;
mod operands;
mod passes;
mod prototypes;
mod reduction;
mod repair;
mod run_passes;
mod schedule;
mod script;
mod size;
mod stale_analysis;
mod symbols;
mod types;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

pub use confirm::confirm;
pub use ir::{parse, warm_up};
pub use script::{Script, reduce_with_script};

use crate::case::{Case, Command, MlirCase, Reproducer};
use crate::llvm::{Limits, Llvm};
use crate::oracle::{Failure, Oracle};
use reduction::Reduction;

/// Receives each case that is smaller than the last.
pub type Listener = Box<dyn Fn(Reproducer) + Send + Sync>;

pub struct Options {
    pub limits: Limits,
    /// How many candidates are tested at once. The result is the same for any number.
    pub jobs: usize,
    /// When to give up and return the best case so far.
    pub deadline: Option<Instant>,
    /// Setting this does the same at once.
    pub interrupted: Arc<AtomicBool>,
    /// How long a reduced hang must run before it is believed not to have become merely slow.
    pub patience: Duration,
    pub on_progress: Option<Listener>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            limits: Limits::default(),
            jobs: 1,
            deadline: None,
            interrupted: Arc::default(),
            patience: Duration::from_secs(1),
            on_progress: None,
        }
    }
}

impl Options {
    pub fn should_stop(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed) || self.deadline.is_some_and(|it| Instant::now() >= it)
    }
}

pub struct Reduced {
    pub case: Reproducer,
    /// The failure as the reduced case shows it.
    pub failure: Failure,
    /// The cached analysis that the failure needs, as `invalidate<…>` spells it.
    pub stale_analysis: Option<String>,
}

/// The failure, if it has the expected signature.
fn reproduce(oracle: &mut Oracle, ir: &str, command: &Command, expected: &Failure) -> Result<Option<Failure>> {
    Ok(oracle.judge(ir, command)?.repeat_of(expected))
}

/// A case in the model that its reduction edits.
pub enum Subject {
    Ir(Case),
    Mlir(MlirCase),
}

impl Subject {
    /// Reads a case that fails as `failure` says.
    pub fn read(llvm: &Llvm, limits: Limits, ir: &str, mut command: Command, failure: &Failure) -> Result<Subject> {
        let oracle = &mut Oracle::expecting(llvm, limits, failure);
        if !command.tool.is_mlir() {
            return Ok(Subject::Ir(Case { command, module: parse(oracle, ir)? }));
        }
        let mut failing = ir;
        if command.flags.extract_if(.., |it| it == "--split-input-file").count() > 0 {
            let fails = |it: &&str| reproduce(oracle, it, &command, failure).is_ok_and(|it| it.is_some());
            failing = crate::mlir::parts(ir).find(fails).unwrap_or(ir);
        }
        let module = oracle.mlir_after(failing, &command.with(Default::default()))??.unwrapped();
        Ok(Subject::Mlir(MlirCase { command, module }))
    }

    pub fn printed(&self) -> Reproducer {
        match self {
            Subject::Ir(case) => case.printed(),
            Subject::Mlir(case) => case.printed(),
        }
    }
}

/// Reduces a case that fails as `failure` says. One that doesn't comes back as it is.
pub fn reduce(llvm: &Llvm, subject: &Subject, failure: &Failure, options: &Options) -> Result<Reduced> {
    let reduced = match subject {
        Subject::Ir(case) => ir::reduce_ir(llvm, case.clone(), failure, options)?,
        Subject::Mlir(case) => mlir::reduce_mlir(llvm, case.clone(), failure, options)?,
    };
    Ok(reduced.unwrap_or_else(|| Reduced { case: subject.printed(), failure: failure.clone(), stale_analysis: None }))
}

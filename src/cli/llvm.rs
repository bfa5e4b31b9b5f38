//! `optfuzz llvm`. The doc comments of its arguments are its help text.

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Subcommand;
use itertools::Itertools;
use serde::Serialize;

use super::options::LlvmOptions;
use crate::report;
use crate::target::Choice;
use crate::toolchain::build::BuildRecipe;

/// List the LLVMs on this machine, or build one that is made for fuzzing
#[derive(Subcommand)]
pub enum Llvm {
    /// Show what each LLVM offers; the first is the default
    List {
        /// Print one JSON object on a line for each
        #[arg(long)]
        json: bool,
    },
    /// Build a checkout with assertions and coverage counters, and print the build folder
    ///
    /// It takes CMake and Ninja, and Clang for the counters. Running it again builds only what has changed.
    Build {
        /// A checkout of llvm-project
        source: PathBuf,
        /// The build folder [default: one where optfuzz looks by itself]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// The targets to build, such as X86,AArch64 or all
        #[arg(long, value_delimiter = ',', default_value = "host")]
        targets: Vec<String>,
        /// How many files are compiled at once [default: Ninja's choice]
        #[arg(short, long, value_name = "N")]
        jobs: Option<NonZeroUsize>,
        /// Further arguments for CMake
        #[arg(last = true, value_name = "CMAKE-ARGS")]
        arguments: Vec<OsString>,
    },
}

#[derive(Serialize)]
struct Offer {
    version: String,
    assertions: bool,
    coverage: &'static str,
    opt: bool,
    path: String,
}

impl Llvm {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let text = match self {
            Llvm::List { json: true } => {
                let lines: Vec<String> = offers(options)?.iter().map(serde_json::to_string).try_collect()?;
                lines.join("\n")
            }
            Llvm::List { json: false } => {
                let word = |has: bool| if has { "yes" } else { "no" }.to_owned();
                let row = |offer: Offer| {
                    [offer.version, word(offer.assertions), offer.coverage.into(), word(offer.opt), offer.path]
                };
                report::table(
                    ["LLVM", "Assertions", "Coverage", options.tool().name, "Path"],
                    offers(options)?.into_iter().map(row),
                )
            }
            Llvm::Build { source, out, targets, jobs, arguments } => {
                let folder = BuildRecipe { source, folder: out, targets, jobs, arguments }.run()?;
                Choice::named(Some(&folder)).load()?.announce();
                folder.display().to_string()
            }
        };
        writeln!(std::io::stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Those that the user names come first, and must load.
fn offers(options: &LlvmOptions) -> Result<Vec<Offer>> {
    let tool = options.tool();
    let default = Choice { tool, ..Choice::default() };
    let load_named = |name: &PathBuf| Choice { name: Some(name.clone()), ..default.clone() }.load();
    let named: Vec<_> = options.builds().iter().map(load_named).try_collect()?;
    let found = tool.target().installed(tool).into_iter().filter_map(|installation| {
        default.load_from(installation).inspect_err(|error| tracing::warn!("{error:#}")).ok()
    });
    let offers = named.into_iter().chain(found).map(|llvm| Offer {
        version: llvm.version().into(),
        assertions: llvm.has_assertions(),
        coverage: llvm.guidance(),
        opt: llvm.program().is_some(),
        path: llvm.path().display().to_string(),
    });
    let offers = offers.unique_by(|offer| offer.path.clone()).collect_vec();
    ensure!(!offers.is_empty(), "found no {tool}: name it, or the LLVM that has it, with --llvm or OPTFUZZ_LLVM");
    Ok(offers)
}

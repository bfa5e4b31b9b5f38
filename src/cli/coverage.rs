//! `optfuzz coverage`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::options::{Campaign, LlvmOptions};
use crate::{campaign, report};

/// List how much of each pass and source file a corpus reaches, and the largest functions that it never enters
#[derive(Args)]
pub struct Coverage {
    /// Files with RUN lines, or folders of them [default: DIR/corpus]
    #[arg(value_name = "CASES")]
    cases: Vec<PathBuf>,
    #[command(flatten)]
    campaign: Campaign,
    /// How many functions to list
    #[arg(long, default_value = "40", value_name = "N")]
    functions: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Coverage {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let llvm = options.load()?;
        let cases = if self.cases.is_empty() { vec![self.campaign.dir.join("corpus")] } else { self.cases };
        let coverage =
            report::Coverage::new(&llvm, &campaign::reach(&llvm, &cases, options.limits())?, self.functions)?;
        let text = if self.json { serde_json::to_string(&coverage)? } else { coverage.to_string() };
        writeln!(std::io::stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }
}

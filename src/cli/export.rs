//! `optfuzz export`. The doc comments of its arguments are its help text.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;

use super::options::Campaign;
use crate::report::LitTest;
use crate::store::Findings;
use crate::{files, report};

/// Write a finding as a lit test, in the folder of llvm/test that it belongs in
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz export b0bd6e --to ~/llvm-project
  optfuzz export crashes/gvn-miscompile-9378bd440e5b --to -")]
pub struct Export {
    /// A finding's folder, the folder's name, or four or more digits from the start of its id
    finding: String,
    #[command(flatten)]
    campaign: Campaign,
    /// The top of a checkout of llvm-project, or any other folder; `-` prints the test. No file is replaced
    #[arg(long, default_value = ".", value_name = "FOLDER")]
    to: PathBuf,
}

impl Export {
    pub fn run(self) -> Result<ExitCode> {
        let copies = Findings::of(&self.campaign.dir).named(&self.finding)?;
        let LitTest { path, text } = report::lit_test(&copies[0])?;
        if self.to.as_os_str() == "-" {
            tracing::info!("it belongs in {}", path.display());
            std::io::stdout().write_all(text.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        let path = self.to.join(path);
        files::writable_folder(files::folder_of(&path))?;
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(std::io::stdout(), "{}", path.display())?;
        Ok(ExitCode::SUCCESS)
    }
}

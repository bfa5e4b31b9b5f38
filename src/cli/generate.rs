use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;

use super::options::LlvmOptions;
use crate::campaign::Focus;
use crate::files;
use crate::generate::mlir;

/// Write random cases, each a file with its RUN line
///
/// The same seed gives the same cases for the same LLVM and the same optfuzz.
#[derive(Args)]
pub struct Generate {
    /// How many cases to write
    #[arg(long, value_name = "N")]
    count: u64,
    /// The folder to write them to, as SEED-INDEX.ll, .mlir or .fir
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The seed of all random choices [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Passes that the cases should run, such as licm,function-attrs; or source files, or a diff
    #[arg(long, value_delimiter = ',', value_name = "PASSES")]
    focus: Vec<String>,
}

impl Generate {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let (llvm, focus) = Focus::load(&mut options.choice()?, &self.focus)?;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let case: Box<dyn Fn(u64) -> String> = if llvm.tool().is_mlir() {
            let generator = mlir::Generator::new(llvm.catalogue()?, &focus.passes)?;
            Box::new(move |index| generator.seeded(seed, index).to_string())
        } else {
            let generator = options.oracle.generator(&llvm, &focus.passes)?;
            Box::new(move |index| generator.seeded(seed, index).to_string())
        };
        files::writable_folder(&self.out)?;
        for index in 0..self.count {
            let (path, text) = (self.out.join(llvm.tool().file(format!("{seed}-{index:06}"))), case(index));
            let is_free =
                path.symlink_metadata().is_err() || std::fs::read(&path).is_ok_and(|it| it == text.as_bytes());
            ensure!(is_free, "{} exists and differs, so it is left alone: name another folder", path.display());
            files::replace(&path, &text)?;
        }
        tracing::info!("wrote {} cases of seed {seed} to {}", self.count, self.out.display());
        Ok(ExitCode::SUCCESS)
    }
}

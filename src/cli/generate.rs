//! `optfuzz generate`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::options::LlvmOptions;
use crate::campaign::Focus;
use crate::case::{Catalogue, Command, Tool};
use crate::check::{Checks, Oracle, Verdict};
use crate::exec::Limits;
use crate::files;
use crate::generate::{IdiomSummary, Profile};

/// Write random cases, each a file with its RUN line
///
/// The same seed gives the same cases for the same LLVM and the same optfuzz.
#[derive(Args)]
pub struct Generate {
    /// How many cases to write [default with --idiom: 1]
    #[arg(long, value_name = "N", required_unless_present_any = ["idiom", "list_idioms"])]
    count: Option<u64>,
    /// The folder to write them to, as SEED-INDEX.ll, .mlir or .fir [default with --idiom: print them]
    #[arg(long, value_name = "DIR", required_unless_present_any = ["idiom", "list_idioms"])]
    out: Option<PathBuf>,
    /// The seed of all random choices [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Passes that the cases should run, such as licm,function-attrs; or source files, or a diff
    #[arg(long, value_delimiter = ',', value_name = "PASSES")]
    focus: Vec<String>,
    /// Which bugs the cases are meant for
    #[arg(long, value_enum, default_value_t)]
    profile: Profile,
    /// Show what one idiom generates: each case holds it once, and little else
    #[arg(long, value_name = "NAME")]
    idiom: Option<String>,
    /// List the tool's idioms, each with its theme or dialect and where it is defined
    #[arg(long, conflicts_with_all = ["count", "out", "seed", "focus", "idiom"])]
    list_idioms: bool,
}

impl Generate {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        if self.list_idioms {
            return list_idioms(options.tool());
        }
        let (llvm, focus) = Focus::load(&mut options.choice()?, &self.focus)?;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let generator = llvm.target().generator(llvm.catalogue()?, options.oracle, &focus.passes, self.profile)?;
        let mut oracle = Oracle::new(&llvm, Limits::default());
        let mut case = |index| {
            let text = generator.case(self.idiom.as_deref(), seed, index)?;
            // Only LLVM knows whether a new idiom's types fit its instructions.
            if let Some(name) = &self.idiom
                && let Verdict::Rejected(rejection) = oracle.judge(&text, &Command::default())?
            {
                let idiom = generator.list_idioms().into_iter().find(|idiom| idiom.origin.name == name);
                let origin = idiom.context("the idiom is not listed")?.origin;
                bail!(origin.error(format!("{rejection}\n\nIt has generated:\n{text}")));
            }
            Ok(text)
        };
        let count = self.count.unwrap_or(1);
        let Some(folder) = &self.out else {
            for index in 0..count {
                let separator = if index == 0 { "" } else { "\n" };
                write!(std::io::stdout(), "{separator}{}", case(index)?)?;
            }
            return Ok(ExitCode::SUCCESS);
        };
        files::writable_folder(folder)?;
        for index in 0..count {
            let path = folder.join(llvm.tool().file(format!("{seed}-{index:06}")));
            let text = case(index)?;
            let is_free =
                path.symlink_metadata().is_err() || std::fs::read(&path).is_ok_and(|old| old == text.as_bytes());
            ensure!(is_free, "{} exists and differs, so it is left alone: name another folder", path.display());
            files::replace(&path, &text)?;
        }
        tracing::info!("wrote {count} cases of seed {seed} to {}", folder.display());
        Ok(ExitCode::SUCCESS)
    }
}

/// The idioms are part of optfuzz, so this needs no LLVM.
fn list_idioms(tool: Tool) -> Result<ExitCode> {
    let catalogue = Catalogue { tool, ..Catalogue::default() };
    let idioms = tool.target().generator(&catalogue, Checks::ALL, &[], Profile::All)?.list_idioms();
    let name_width = idioms.iter().map(|idiom| idiom.origin.name.len()).max().unwrap_or(0);
    let group_width = idioms.iter().map(|idiom| idiom.group.len()).max().unwrap_or(0);
    for IdiomSummary { origin, group } in idioms {
        let place = format!("{}:{}", origin.path, origin.line);
        writeln!(std::io::stdout(), "{:name_width$}  {group:group_width$}  {place}", origin.name)?;
    }
    Ok(ExitCode::SUCCESS)
}

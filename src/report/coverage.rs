//! How much of each part of the optimizer has run.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::text::table;
use crate::case::Catalogue;
use crate::check::names;
use crate::exec::{Llvm, Reach};
use crate::toolchain::elf::source_files;

#[derive(Serialize, Deserialize)]
pub struct Coverage {
    /// The parts that were entered or that hold a pass, with the most blocks left first.
    pub parts: Vec<Part>,
    /// The largest functions of those parts that were never entered.
    pub never_entered: Vec<Function>,
}

/// A source file; or, in a stripped library, a class with the nameless functions that follow it.
#[derive(Default, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub passes: Vec<String>,
    pub blocks: usize,
    pub reached: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub part: String,
    pub blocks: usize,
}

impl Coverage {
    /// `functions` are in order of library and address. `shown` is how many that were never entered are listed.
    pub fn new(llvm: &Llvm, functions: &[Reach], shown: usize) -> Result<Coverage> {
        let catalogue = llvm.catalogue()?;
        let mut parts = BTreeMap::<String, Part>::new();
        let mut never_entered = Vec::new();
        for functions in functions.chunk_by(|first, second| first.image == second.image) {
            let image = &llvm.images()[functions[0].image];
            let files = source_files(&image.pinned())?;
            let mut last_class = String::from("?");
            for &Reach { ref code, blocks, reached, .. } in functions {
                let address = code.start as u64;
                let name = image.symbols().function_at(address).map(|symbol| names::function(&symbol));
                if let Some(name) = &name
                    && !names::is_generic(name)
                    && let Some((class, _)) = name.split_once("::")
                {
                    last_class = class.into();
                }
                let part_name = nearest_file(&files, address).map_or(last_class.as_str(), |file| file.as_str());
                let part =
                    parts.entry(part_name.into()).or_insert_with(|| Part { name: part_name.into(), ..Part::default() });
                part.blocks += blocks;
                part.reached += reached;
                if let Some(name) = &name {
                    part.passes.extend(passes_of(name, catalogue));
                }
                if reached == 0 {
                    let name = name.unwrap_or_else(|| format!("{address:#x}"));
                    never_entered.push(Function { name, part: part_name.into(), blocks });
                }
            }
        }
        parts.retain(|_, part| part.reached > 0 || !part.passes.is_empty());

        never_entered.retain(|function| parts.contains_key(&function.part));
        never_entered.sort_by_key(|function| Reverse(function.blocks));
        never_entered.truncate(shown);

        let mut parts = parts.into_values().collect_vec();
        for part in &mut parts {
            part.passes = part.passes.drain(..).unique().collect();
        }
        parts.sort_by_key(|part| (part.passes.is_empty(), Reverse(part.blocks - part.reached)));
        Ok(Coverage { parts, never_entered })
    }
}

/// The symbol table names the file of only the local functions. The linker keeps a file's functions together, so any
/// other is taken to be in the file of the nearest local one. `files` is sorted by address.
fn nearest_file<T>(files: &[(u64, T)], address: u64) -> Option<&T> {
    let after = files.partition_point(|(start, _)| *start <= address);
    let neighbours = files.iter().skip(after.saturating_sub(1)).take(2);
    neighbours.min_by_key(|(start, _)| start.abs_diff(address)).map(|(_, file)| file)
}

/// The passes whose `run` method this function is.
fn passes_of(function: &str, catalogue: &Catalogue) -> Vec<String> {
    let Some(class) = function.strip_suffix("::run") else { return Vec::new() };
    catalogue.passes.iter().filter(|pass| pass.class == class).map(|pass| pass.name.to_string()).collect()
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = self.parts.iter().map(|Part { name, passes, blocks, reached }| {
            let share = format!("{}%", reached * 100 / blocks.max(&1));
            [name.clone(), share, reached.to_string(), blocks.to_string(), passes.join(" ")]
        });
        writeln!(f, "{}", table(["Part", "Share", "Reached", "Blocks", "Passes"], parts))?;
        let functions = self
            .never_entered
            .iter()
            .map(|Function { name, part, blocks }| [name.clone(), blocks.to_string(), part.clone()]);
        write!(f, "\n{}", table(["Never entered", "Blocks", "Part"], functions))
    }
}

//! How much of each part of the optimizer has run.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::table;
use crate::case::Catalogue;
use crate::llvm::{Llvm, Reach, source_files};
use crate::oracle::names;

#[derive(Serialize, Deserialize)]
pub struct Coverage {
    /// Those that were entered or that hold a pass, with the most blocks left first.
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
        let (catalogue, mut parts, mut missed) = (llvm.catalogue()?, BTreeMap::<String, Part>::new(), Vec::new());
        for functions in functions.chunk_by(|a, b| a.image == b.image) {
            let image = &llvm.images()[functions[0].image];
            let (files, mut class) = (source_files(&image.pinned())?, String::from("?"));
            for &Reach { ref code, blocks, reached, .. } in functions {
                let name = image.symbols().function_at(code.start as u64).map(|it| names::function(&it));
                let owner = name.as_ref().filter(|it| !names::is_generic(it)).and_then(|it| it.split_once("::"));
                owner.inspect(|(outermost, _)| class = (*outermost).into());
                let key = nearest(&files, code.start as u64).map_or(class.as_str(), |it| it.as_str());
                let part = parts.entry(key.into()).or_insert_with(|| Part { name: key.into(), ..Part::default() });
                (part.blocks, part.reached) = (part.blocks + blocks, part.reached + reached);
                part.passes.extend(name.iter().flat_map(|it| passes_of(it, catalogue)));
                if reached == 0 {
                    let name = name.unwrap_or_else(|| format!("{:#x}", code.start));
                    missed.push(Function { name, part: key.into(), blocks });
                }
            }
        }
        parts.retain(|_, it| it.reached > 0 || !it.passes.is_empty());
        parts.values_mut().for_each(|it| it.passes = it.passes.drain(..).unique().collect());
        let missed = missed.into_iter().filter(|it| parts.contains_key(&it.part));
        let never_entered = missed.sorted_by_key(|it| Reverse(it.blocks)).take(shown).collect();
        let parts = parts.into_values().sorted_by_key(|it| (it.passes.is_empty(), Reverse(it.blocks - it.reached)));
        Ok(Coverage { parts: parts.collect(), never_entered })
    }
}

/// The linker keeps a file's functions together, but notes the file of only the local ones.
fn nearest<T>(sorted: &[(u64, T)], address: u64) -> Option<&T> {
    let after = sorted.partition_point(|it| it.0 <= address);
    let neighbours = sorted.iter().skip(after.saturating_sub(1)).take(2);
    neighbours.min_by_key(|it| it.0.abs_diff(address)).map(|it| &it.1)
}

fn passes_of(function: &str, catalogue: &Catalogue) -> Vec<String> {
    let Some(class) = function.strip_suffix("::run") else { return Vec::new() };
    catalogue.passes.iter().filter(|it| it.class == class).map(|it| it.name.to_string()).collect()
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = self.parts.iter().map(|Part { name, passes, blocks, reached }| {
            let share = format!("{}%", reached * 100 / blocks.max(&1));
            [name.clone(), share, reached.to_string(), blocks.to_string(), passes.join(" ")]
        });
        writeln!(f, "{}", table(["Part", "Share", "Reached", "Blocks", "Passes"], parts))?;
        let functions = self.never_entered.iter().map(|it| [it.name.clone(), it.blocks.to_string(), it.part.clone()]);
        write!(f, "\n{}", table(["Never entered", "Blocks", "Part"], functions))
    }
}

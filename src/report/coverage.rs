//! How much of each part of the optimizer has run.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::text::table;
use crate::case::Catalogue;
use crate::check::names;
use crate::exec::{Llvm, Reach};
use crate::toolchain::elf::source_files;

/// No source file has more machine code than this between its local functions and its others.
const LARGEST_FILE: u64 = 256 << 10;

#[derive(Serialize, Deserialize)]
pub struct Coverage {
    /// The parts that were entered or that hold a pass, those with passes first and the least reached of them first.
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
            let mut part_name = String::from("?");
            for &Reach { ref code, blocks, reached, .. } in functions {
                let address = code.start as u64;
                let name = image.symbols().function_at(address).map(|symbol| names::function(&symbol));
                let own_name = name.as_deref().filter(|name| !names::is_generic(name));
                let class = own_name.and_then(|name| name.split_once("::")).map(|(class, _)| class);
                if let Some(new) = part_at(&files, address, class, catalogue) {
                    part_name = new.into();
                }
                let part = parts
                    .entry(part_name.clone())
                    .or_insert_with(|| Part { name: part_name.clone(), ..Part::default() });
                part.blocks += blocks;
                part.reached += reached;
                if let Some(name) = &name {
                    part.passes.extend(passes_of(name, catalogue));
                }
                if reached == 0 {
                    let name = name.unwrap_or_else(|| format!("{address:#x}"));
                    never_entered.push(Function { name, part: part_name.clone(), blocks });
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
        parts.sort_by_key(|part| {
            let share = if part.passes.is_empty() { 0 } else { 100 * part.reached / part.blocks.max(1) };
            (part.passes.is_empty(), share, Reverse(part.blocks - part.reached))
        });
        Ok(Coverage { parts, never_entered })
    }
}

/// The part that a function of this class starts or is in, or none if it goes with the function before it.
///
/// The symbol table names the file of only the local functions, and the linker keeps a file's functions together. So a
/// function between two of one file is in that file. Any other is in a neighbour that its class is named after, or else
/// in a part for its class. `files` is sorted by address.
fn part_at<'a>(
    files: &'a [(u64, SmolStr)],
    address: u64,
    class: Option<&'a str>,
    catalogue: &Catalogue,
) -> Option<&'a str> {
    let after = files.partition_point(|(start, _)| *start <= address);
    let previous = after.checked_sub(1).map(|index| &files[index]);
    let next = files.get(after);
    if let Some((start, file)) = previous
        && (*start == address || next.is_some_and(|(_, next)| next == file))
    {
        return Some(file);
    }
    let class = class?;
    let neighbours = || previous.into_iter().chain(next).filter(|(start, _)| start.abs_diff(address) < LARGEST_FILE);
    if let Some((_, file)) = neighbours().find(|(_, file)| is_named_after(file, class)) {
        return Some(file);
    }
    let is_pass = catalogue.passes.iter().any(|pass| pass.class == class);
    (is_pass || neighbours().next().is_none()).then_some(class)
}

/// As `SCCP.cpp` is for `SCCPPass`, and `LoopIdiomRecognize.cpp` for `LoopIdiom`.
fn is_named_after(file: &str, class: &str) -> bool {
    let file = file.split('.').next().unwrap_or(file).to_lowercase();
    let class = class.trim_end_matches("Pass").to_lowercase();
    file.starts_with(&class) || class.starts_with(&file)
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

#[test]
fn a_function_between_two_files_goes_by_its_class() {
    let files = [(100, "RewriteStatepointsForGC.cpp"), (200, "RewriteStatepointsForGC.cpp"), (900, "SCCP.cpp")];
    let files = files.map(|(address, file)| (address, SmolStr::new(file)));
    let catalogue = Catalogue::default();
    let part = |address, class| part_at(&files, address, class, &catalogue);
    assert_eq!(part(150, Some("SCCPPass")), Some("RewriteStatepointsForGC.cpp"));
    assert_eq!(part(250, Some("SCCPPass")), Some("SCCP.cpp"));
    assert_eq!([part(250, None), part(250, Some("Helper"))], [None, None]);
    assert_eq!(part(1 << 20, Some("ExpandMemCmpPass")), Some("ExpandMemCmpPass"));
}

//! Finds the machine code of a patch.
//!
//! `source` looks for signs that the build lacks the patch. `lines` or else `functions` then gives each hunk its spots: the
//! things that a run can be seen to reach. `graph` turns their addresses into blocks, and adds those around them.

mod functions;
mod graph;
mod lines;
mod source;
mod spot;

use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::exec::{Llvm, Place};
use crate::patch::{Hunk, Line, Patch, is_built};
use crate::search::Aim;
use source::Source;
pub use spot::{Spot, SpotKind};

pub struct CodeMap {
    /// Those that change more than comments.
    pub hunks: Vec<MappedHunk>,
    /// Where each block of the aim is. If no changed code was found, its one block is nowhere, and every run reaches it.
    pub blocks: Vec<Place>,
    pub aim: Aim,
    /// The changed functions, and the source files that were found.
    pub functions: Vec<String>,
    pub sources: Vec<PathBuf>,
    /// What the user has to know in order to trust the result.
    pub notes: Vec<String>,
    /// Whether the build may lack the patch.
    pub is_in_doubt: bool,
}

pub struct MappedHunk {
    pub file: PathBuf,
    /// The first changed line and the last.
    pub lines: [u32; 2],
    pub text: String,
    pub spots: Vec<Spot>,
}

impl CodeMap {
    pub fn new(llvm: &Llvm, patch: &Patch) -> Result<CodeMap> {
        let files = patch.files.iter().filter(|file| is_built(&file.path)).collect_vec();
        let tables = source::line_tables(llvm, &files)?;
        let mut hunks = Vec::new();
        let mut sources = Vec::new();
        let mut notes = Vec::new();
        let mut is_in_doubt = false;
        for file in files {
            let source = Source::of(llvm, patch, file, &tables).with_context(|| file.path.display().to_string())?;
            for hunk in source.hunks.iter().filter(|hunk| lines::changes_code(hunk)) {
                let spots = if source.has_line_tables() {
                    lines::spots(llvm, &source, hunk)
                } else {
                    functions::spots(llvm, &source, hunk)
                };
                hunks.push(MappedHunk {
                    file: file.path.clone(),
                    lines: changed_range(hunk),
                    text: all_text(hunk),
                    spots,
                });
            }
            is_in_doubt |= source.is_in_doubt;
            notes.extend(source.notes);
            sources.extend(source.path);
        }
        let spots = hunks.iter_mut().flat_map(|hunk| &mut hunk.spots).collect_vec();
        let graph::Graph { blocks, aim, functions } = graph::build(llvm, spots)?;
        Ok(CodeMap { hunks, blocks, aim, functions, sources, notes, is_in_doubt })
    }

    pub fn changes_code(&self) -> bool {
        !self.hunks.is_empty()
    }

    /// Can a run be seen to reach any of the patch?
    pub fn is_watched(&self) -> bool {
        !self.blocks.is_empty()
    }

    /// Has a run that reaches none of the spots surely run nothing of the patch?
    pub fn is_complete(&self) -> bool {
        !self.is_in_doubt && self.hunks.iter().all(MappedHunk::is_watched)
    }
}

impl MappedHunk {
    pub fn is_watched(&self) -> bool {
        self.spots.iter().any(Spot::has_code)
    }
}

fn changed_range(hunk: &Hunk) -> [u32; 2] {
    let runs = lines::runs(hunk);
    let first = runs.first().map_or(hunk.start, |run| run.start);
    let last = runs.last().map_or(first, |run| run.start + (run.added.len() as u32).saturating_sub(1));
    [first, last]
}

fn all_text(hunk: &Hunk) -> String {
    hunk.lines.iter().map(|(Line::Kept(text) | Line::Added(text) | Line::Removed(text))| text).join("\n")
}

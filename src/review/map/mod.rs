//! Finds the machine code of a patch.
//!
//! `source` looks for signs that the build lacks the patch. `lines` or else `functions` then gives each hunk its spots: the
//! things that a run can be seen to reach. `graph` turns their addresses into blocks, and adds those around them.

mod functions;
mod graph;
mod lines;
mod source;
mod spot;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::exec::{Llvm, Place};
use crate::patch::{Hunk, Line, Patch, is_built, is_source};
use crate::search::Aim;
use lines::Run;
use source::Source;
pub use spot::{Spot, SpotKind};

#[derive(Default)]
pub struct CodeMap {
    /// Those that change more than comments.
    pub hunks: Vec<MappedHunk>,
    /// Where each block of the aim is. If no changed code was found, its one block is nowhere, and every run reaches it.
    pub blocks: Vec<Place>,
    pub aim: Aim,
    /// The changed functions, and the source files that were found.
    pub functions: Vec<String>,
    pub sources: Vec<PathBuf>,
    /// The files whose changes are known only by their functions.
    pub without_line_tables: Vec<PathBuf>,
    /// What suggests that the build or the diff lacks some of the patch, each as the end of a sentence.
    pub doubts: Vec<String>,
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
        let mut map = CodeMap { doubts: patch.omissions.clone(), ..CodeMap::default() };
        for file in files {
            let source = Source::of(llvm, patch, file, &tables).with_context(|| file.path.display().to_string())?;
            let before = map.hunks.len();
            for hunk in source.hunks.iter().filter(|hunk| lines::changes_code(hunk)) {
                let spots = if source.has_line_tables() { lines::spots } else { functions::spots };
                map.hunks.push(MappedHunk::new(&file.path, hunk, |run| spots(llvm, &source, hunk, run)));
            }
            if map.hunks.len() > before && !source.has_line_tables() && is_source(&file.path) {
                map.without_line_tables.push(file.path.clone());
            }
            for hunk in source.lost_hunks.iter().filter(|hunk| lines::changes_code(hunk)) {
                map.hunks.push(MappedHunk::new(&file.path, hunk, |_| Vec::new()));
            }
            map.doubts.extend(source.doubt.filter(|_| map.hunks.len() > before));
            map.sources.extend(source.path);
        }
        let spots = map.hunks.iter_mut().flat_map(|hunk| &mut hunk.spots).collect_vec();
        let graph::Graph { blocks, aim, functions } = graph::build(llvm, spots)?;
        Ok(CodeMap { blocks, aim, functions, ..map })
    }

    pub fn spots(&self) -> impl Iterator<Item = &Spot> {
        self.hunks.iter().flat_map(|hunk| &hunk.spots)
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
        self.doubts.is_empty() && self.spots().all(|spot| spot.kind != SpotKind::Unwatched)
    }
}

impl MappedHunk {
    fn new(file: &Path, hunk: &Hunk, spots_of: impl Fn(&Run) -> Vec<Spot>) -> MappedHunk {
        let runs = lines::runs(hunk);
        let mut spots = Vec::new();
        for run in &runs {
            let found = spots_of(run);
            if found.iter().any(|spot| !spot.code.is_empty()) {
                spots.extend(found);
            } else if let Some(first) = run.statements().next() {
                spots.push(Spot::new(SpotKind::Unwatched, run.start, first, Vec::new()));
            }
        }
        let first = runs.first().map_or(hunk.start, |run| run.start);
        let last = runs.last().map_or(first, |run| run.start + (run.added.len() as u32).saturating_sub(1));
        if spots.is_empty() || lines::moves_brace(&runs) {
            spots.push(Spot::new(SpotKind::Unwatched, first, "}", Vec::new()));
        }
        // Several changes may lead to one line, or to one function.
        let spots = spots.into_iter().unique_by(|spot| (spot.text.clone(), (!spot.is_function()).then_some(spot.line)));
        let text = hunk.lines.iter().map(Line::text).join("\n");
        MappedHunk { file: file.into(), lines: [first, last], text, spots: spots.collect() }
    }

    pub fn is_watched(&self) -> bool {
        self.spots.iter().any(Spot::has_code)
    }
}

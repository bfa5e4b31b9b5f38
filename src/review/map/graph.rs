//! The blocks of a patch's functions and of their callers, with the edges between them.

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::spot::Spot;
use crate::check::names;
use crate::exec::{Block, Flow, Llvm, Place};
use crate::search::Aim;
use crate::toolchain::elf::with_object;

/// How many calls away from a changed function blocks are watched.
const CALL_DEPTH: usize = 3;
/// A function with more callers than this is reached without help.
const MAX_CALLERS: usize = 24;
/// No further caller is added beyond this many blocks.
const MAX_BLOCKS: usize = 20_000;

#[derive(Default)]
pub struct Graph {
    pub blocks: Vec<Place>,
    pub aim: Aim,
    /// The names of those that hold the spots.
    pub functions: Vec<String>,
}

/// Also tells each spot its blocks.
pub fn build(llvm: &Llvm, mut spots: Vec<&mut Spot>) -> Result<Graph> {
    let mut graph = Graph::default();
    let images = spots.iter().flat_map(|spot| &spot.code).map(|(image, _)| *image).unique().collect_vec();
    for image in images {
        let add = |object: &object::File| Flow::of(object).map(|flow| graph.add_image(llvm, image, &flow, &mut spots));
        with_object(&llvm.images()[image].pinned(), add)??;
    }
    graph.aim.lines = spots.iter().filter(|spot| spot.has_code()).map(|spot| spot.blocks.clone()).collect();
    if graph.blocks.is_empty() {
        graph.aim = Aim { successors: vec![Vec::new()], lines: vec![vec![0]] };
    }
    Ok(graph)
}

impl Graph {
    fn add_image(&mut self, llvm: &Llvm, image: usize, flow: &Flow, spots: &mut [&mut Spot]) {
        let code_of = |spot: &Spot| {
            let here = spot.code.iter().filter(|(its_image, _)| *its_image == image);
            here.map(|(_, code)| code.clone()).collect_vec()
        };
        let code = spots.iter().flat_map(|spot| code_of(spot));
        let changed = code.filter_map(|code| flow.entry_of(code.start)).unique().collect_vec();
        let symbols = llvm.images()[image].symbols();
        let demangled = changed.iter().filter_map(|&entry| symbols.function_at(entry as u64));
        self.functions.extend(demangled.map(|name| names::function(&name)));

        let blocks = blocks_around(flow, changed);
        let numbers: FxHashMap<usize, usize> =
            blocks.iter().map(|block| block.start).zip(self.blocks.len()..).collect();
        let numbered =
            |addresses: &[usize]| addresses.iter().filter_map(|address| numbers.get(address)).copied().collect_vec();
        for block in &blocks {
            self.blocks.push(Place { image, address: block.start });
            self.aim.successors.push(numbered(&block.successors));
        }
        for spot in spots {
            let starts = code_of(spot).into_iter().flat_map(|code| flow.blocks_in(code)).unique().collect_vec();
            spot.blocks.extend(numbered(&starts));
        }
    }
}

/// Those of the functions with these entries, and then those of their callers, the nearest first.
fn blocks_around(flow: &Flow, mut functions: Vec<usize>) -> Vec<Block> {
    let callers = flow.callers();
    let mut seen: FxHashSet<usize> = functions.iter().copied().collect();
    let mut blocks = functions.iter().flat_map(|&entry| flow.blocks_of(entry)).collect_vec();
    for _ in 0..CALL_DEPTH {
        let lists = functions.iter().filter_map(|entry| callers.get(entry)).filter(|list| list.len() <= MAX_CALLERS);
        functions = lists.flatten().copied().filter(|&caller| seen.insert(caller)).collect();
        for &entry in &functions {
            if blocks.len() < MAX_BLOCKS {
                blocks.extend(flow.blocks_of(entry));
            }
        }
    }
    blocks
}

//! Coverage for an LLVM without counters: a breakpoint on each basic block, removed when it is hit.
//!
//! The breakpoints are in a copy of the code, in a file that one `Worker`'s processes map in place of the original. So
//! they outlive a crash, and no other `Worker` meets them. The same file starts with the log of hits.

use std::fs::File;
use std::ops::Range;
use std::os::unix::fs::FileExt;

use anyhow::{Context, Result};
use itertools::Itertools;
use object::{Object, ObjectSegment};
use serde::{Deserialize, Serialize};

use super::blocks::Blocks;
use super::process::memory_file;
use crate::toolchain::elf::{Image, with_object};

/// Whether we can plant breakpoints here.
pub const HAS_BREAKPOINTS: bool = cfg!(target_arch = "x86_64");
/// `int3`
pub const TRAP: u8 = 0xcc;
pub const PAGE: usize = 4096;
/// The size of the start of the file of breakpoints: a count, then the position of each breakpoint that was hit.
pub const HIT_LOG: usize = 4 << 20;

/// Pages of a library, of which the file of breakpoints has a copy at `position`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Region {
    pub image: usize,
    pub pages: Range<usize>,
    pub position: usize,
}

/// An address in the file of one of a build's images.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    pub image: usize,
    pub address: usize,
}

pub struct Breakpoints {
    pub(super) file: File,
    pub(super) regions: Vec<Region>,
}

/// How much of a function has run.
pub struct Reach {
    pub image: usize,
    pub code: Range<usize>,
    pub blocks: usize,
    pub reached: usize,
}

impl Breakpoints {
    /// On every block of the `chosen` ones among `images`, and on the `watched` blocks of the others.
    pub fn plant(images: &[Image], chosen: &[usize], watched: &[Place]) -> Result<Breakpoints> {
        let file = memory_file("libLLVM")?;
        file.set_len(HIT_LOG as u64)?;
        let mut breakpoints = Breakpoints { file, regions: Vec::new() };
        for (index, image) in images.iter().enumerate() {
            let planted = with_object(&image.pinned(), |object| {
                let starts: Vec<usize> = if chosen.contains(&index) {
                    Blocks::find(object)?.starts.ones().collect()
                } else {
                    watched.iter().filter(|place| place.image == index).map(|place| place.address).sorted().collect()
                };
                breakpoints.add(index, object, &starts)
            })?;
            planted.with_context(|| format!("cannot find the basic blocks of {}", image.path.display()))?;
        }
        Ok(breakpoints)
    }

    /// The number by which a run's coverage names the breakpoint of a block.
    pub fn position(&self, block: Place) -> Option<u32> {
        let holds = |region: &&Region| region.image == block.image && region.pages.contains(&block.address);
        let region = self.regions.iter().find(holds)?;
        Some((region.position + block.address - region.pages.start) as u32)
    }

    /// The file to hand to a worker, which is an empty one if there are no breakpoints.
    pub(super) fn code_file(breakpoints: Option<&Breakpoints>) -> std::io::Result<File> {
        match breakpoints {
            Some(breakpoints) => breakpoints.file.try_clone(),
            None => memory_file("code"),
        }
    }

    /// `starts` are in order.
    fn add(&mut self, image: usize, object: &object::File, starts: &[usize]) -> Result<()> {
        for segment in object.segments() {
            let address = segment.address() as usize;
            let data = segment.data()?;
            let count_below = |limit: usize| starts.partition_point(|&start| start < limit);
            let inside = &starts[count_below(address)..count_below(address + data.len())];
            let (Some(first), Some(last)) = (inside.first(), inside.last()) else { continue };
            let pages = first / PAGE * PAGE..(last + 1).next_multiple_of(PAGE);
            // The first page may begin before the segment, and the last may end after it.
            let from = pages.start.max(address);
            let to = pages.end.min(address + data.len());
            let mut code = vec![0; pages.len()];
            code[from - pages.start..to - pages.start].copy_from_slice(&data[from - address..to - address]);
            for start in inside {
                code[start - pages.start] = TRAP;
            }
            let position = self.regions.last().map_or(HIT_LOG, |last| last.position + last.pages.len());
            self.file.write_all_at(&code, position as u64)?;
            self.regions.push(Region { image, pages, position });
        }
        Ok(())
    }

    /// The positions in the file of the breakpoints that were hit since the last call. The worker must be idle.
    pub(super) fn take_hits(&self) -> Result<Vec<u32>> {
        let mut count = [0; size_of::<u32>()];
        self.file.read_exact_at(&mut count, 0)?;
        let mut log = vec![0; u32::from_ne_bytes(count) as usize * count.len()];
        if !log.is_empty() {
            self.file.read_exact_at(&mut log, count.len() as u64)?;
            self.file.write_all_at(&0u32.to_ne_bytes(), 0)?;
        }
        Ok(log.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect())
    }

    pub(super) fn put_back(&self, hits: &[u32]) -> Result<()> {
        for &position in hits {
            self.file.write_all_at(&[TRAP], position.into())?;
        }
        Ok(())
    }

    /// Every function that has breakpoints, by library and address.
    pub fn reach(&self, images: &[Image]) -> Result<Vec<Reach>> {
        let mut all = Vec::new();
        for regions in self.regions.chunk_by(|a, b| a.image == b.image) {
            let image = regions[0].image;
            let blocks = with_object(&images[image].pinned(), Blocks::find)??;
            for Region { pages, position, .. } in regions {
                let mut bytes = vec![0; pages.len()];
                self.file.read_exact_at(&mut bytes, *position as u64)?;
                for code in blocks.functions.iter().filter(|function| pages.contains(&function.start)) {
                    let starts = code.clone().filter(|&address| blocks.starts[address]);
                    let reached = starts.clone().filter(|start| bytes[start - pages.start] != TRAP).count();
                    all.push(Reach { image, code: code.clone(), blocks: starts.count(), reached });
                }
            }
        }
        Ok(all)
    }
}

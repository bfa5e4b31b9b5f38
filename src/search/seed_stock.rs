//! The pieces of the user's seeds, kept to make mutants from.
//!
//! A test suite is lopsided: in LLVM's, a few files of InstCombine's have more functions than most passes. So a folder's
//! share grows only with about the root of its number of files, and a file's with the root of its number of pieces.

use std::path::{Path, PathBuf};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use crate::case::Command;

/// With more text than this, the earliest files are dropped.
const MAX_BYTES: usize = 128 << 20;

struct File {
    /// An index into [`SeedStock::pieces_in_folder`].
    folder: usize,
    commands: Vec<Command>,
    pieces: Vec<Box<str>>,
}

impl File {
    fn bytes(&self) -> usize {
        self.pieces.iter().map(|piece| piece.len()).sum()
    }

    fn draw(&self, random: &mut ChaCha8Rng) -> Option<Drawn<'_>> {
        Some(Drawn { module: self.pieces.choose(random)?, command: self.commands.choose(random) })
    }
}

/// A piece, with one of its file's commands if that has any.
pub struct Drawn<'s> {
    pub module: &'s str,
    pub command: Option<&'s Command>,
}

#[derive(Default)]
pub struct SeedStock {
    files: Vec<File>,
    folders: FxHashMap<PathBuf, usize>,
    pieces_in_folder: Vec<usize>,
    bytes: usize,
}

impl SeedStock {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn pieces(&self) -> usize {
        self.pieces_in_folder.iter().sum()
    }

    pub fn add(&mut self, path: &Path, commands: Vec<Command>, pieces: Vec<Box<str>>) {
        let folder = *self.folders.entry(path.parent().unwrap_or(path).into()).or_insert_with(|| {
            self.pieces_in_folder.push(0);
            self.pieces_in_folder.len() - 1
        });
        let file = File { folder, commands, pieces };
        self.pieces_in_folder[folder] += file.pieces.len();
        self.bytes += file.bytes();
        self.files.push(file);
        while self.bytes > MAX_BYTES && self.files.len() > 1 {
            let dropped = self.files.remove(0);
            self.pieces_in_folder[dropped.folder] -= dropped.pieces.len();
            self.bytes -= dropped.bytes();
        }
    }

    /// Two pieces from one folder, which are likely to be tests of one pass.
    pub fn draw_pair(&self, random: &mut ChaCha8Rng) -> Option<[Drawn<'_>; 2]> {
        let weight = |file: &File| (file.pieces.len() as f64 / self.pieces_in_folder[file.folder] as f64).sqrt();
        let first = self.files.choose_weighted(random, weight).ok()?;
        let beside = Vec::from_iter(self.files.iter().filter(|file| file.folder == first.folder));
        Some([first.draw(random)?, beside.choose(random)?.draw(random)?])
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_large_folder_or_file_gets_only_the_root_of_its_share() {
        let mut stock = SeedStock::default();
        stock.add("small/a.ll".as_ref(), Vec::new(), vec!["small".into()]);
        for _ in 0..100 {
            stock.add("many/a.ll".as_ref(), Vec::new(), vec!["many".into()]);
        }
        stock.add("uneven/a.ll".as_ref(), Vec::new(), vec!["uneven short".into()]);
        stock.add("uneven/b.ll".as_ref(), Vec::new(), vec!["uneven long".into(); 25]);
        let random = &mut ChaCha8Rng::seed_from_u64(1);
        let pairs = Vec::from_iter((0..20_000).map(|_| stock.draw_pair(random).unwrap().map(|drawn| drawn.module)));
        assert!(pairs.iter().all(|[first, second]| first[..4] == second[..4]), "a pair spans two folders");
        let counts = pairs.iter().map(|[first, _]| *first).counts();
        for (larger, smaller, root) in [("many", "small", 10.0), ("uneven long", "uneven short", 5.0)] {
            let ratio = counts[larger] as f64 / counts[smaller] as f64;
            assert!((ratio / root - 1.0).abs() < 0.2, "{larger}: {ratio}");
        }
    }

    #[test]
    fn the_earliest_files_make_room() {
        let mut stock = SeedStock::default();
        for letter in ["a", "b", "c"] {
            stock.add(letter.as_ref(), Vec::new(), vec![letter.repeat(MAX_BYTES / 2).into()]);
        }
        assert_eq!(Vec::from_iter(stock.files.iter().map(|file| &file.pieces[0][..1])), ["b", "c"]);
        assert_eq!(stock.pieces(), 2);
    }
}

//! Orders LLVM's tests by how likely each is to reach a patch, without running any.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::map::CodeMap;
use crate::exec::Llvm;
use crate::patch::Patch;
use crate::search::seeds;

const FOLDERS: [&str; 2] = ["llvm/test/Transforms", "llvm/test/Analysis"];
/// The RUN lines are within this many bytes of the start.
const HEAD: u64 = 2_048;
/// Running a pass in focus counts for as much as a word that one test in about 20,000 has in its name.
const RUNS_FOCUS: f64 = 10.0;
/// A word is up to this many parts of a name in camel case, as `SROA` has four.
const MAX_PARTS: usize = 4;
/// A word of a changed line counts for this share of one in the name of a changed file or function.
const IN_LINE: f64 = 0.5;

pub fn tests_near(llvm: &Llvm, patch: &Patch, map: &CodeMap, focus: &[String]) -> Vec<PathBuf> {
    let find = |folder: &str| {
        let beside_sources = map.sources.iter().flat_map(|file| file.ancestors()).map(|root| root.join(folder));
        patch.find_all(Path::new(folder)).into_iter().chain(beside_sources).find(|folder| folder.is_dir())
    };
    let mut tests = Vec::new();
    for folder in FOLDERS.into_iter().filter_map(find) {
        // A review can do without the tests that cannot be listed.
        for path in seeds::list(llvm.tool(), std::slice::from_ref(&folder)).unwrap_or_default() {
            let name = path.strip_prefix(&folder).unwrap_or(&path).to_string_lossy().into_owned();
            tests.push((words(&name), path));
        }
    }
    let frequencies = tests.iter().flat_map(|(words, _)| words.clone()).counts();
    let weights = words_of(map);
    let score = |words: &FxHashSet<String>, path: &Path| {
        let rarity = |word: &String| (tests.len() as f64 / frequencies[word] as f64).ln();
        let in_name: f64 = words.iter().filter_map(|word| Some(weights.get(word)? * rarity(word))).sum();
        in_name + if runs_any(path, focus) { RUNS_FOCUS } else { 0.0 }
    };
    let scored = tests.iter().map(|(words, path)| (score(words, path), path));
    scored.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, path)| path.clone()).collect()
}

/// With the weight of each.
fn words_of(map: &CodeMap) -> FxHashMap<String, f64> {
    let mut weights = FxHashMap::default();
    for hunk in &map.hunks {
        weights.extend(words(&hunk.text).into_iter().map(|word| (word, IN_LINE)));
    }
    let files = map.hunks.iter().filter_map(|hunk| hunk.file.file_stem()?.to_str());
    for name in files.chain(map.functions.iter().map(String::as_str)) {
        weights.extend(words(name).into_iter().map(|word| (word, 1.0)));
    }
    weights
}

/// `foldICmpShl` has `fold`, `cmp`, `shl`, and also `icmp` and `cmpshl`.
fn words(text: &str) -> FxHashSet<String> {
    static PART: LazyLock<Regex> = LazyLock::new(|| Regex::new("[A-Z]?[a-z]+|[A-Z]").expect("the pattern is valid"));
    let parts = PART.find_iter(text).collect_vec();
    let mut words = FxHashSet::default();
    for first in 0..parts.len() {
        let mut word = String::new();
        for (index, part) in parts.iter().enumerate().skip(first).take(MAX_PARTS) {
            if index > first && parts[index - 1].end() != part.start() {
                break;
            }
            word += &part.as_str().to_lowercase();
            if word.len() > 1 {
                words.insert(word.clone());
            }
        }
    }
    words
}

fn runs_any(test: &Path, passes: &[String]) -> bool {
    let mut head = Vec::new();
    // One that cannot be read is skipped when its turn comes.
    File::open(test).and_then(|file| file.take(HEAD).read_to_end(&mut head)).ok();
    let head = String::from_utf8_lossy(&head);
    let run_lines = head.lines().filter(|line| line.contains("RUN:"));
    let mut names = run_lines.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '-'));
    names.any(|name| passes.iter().any(|pass| pass == name))
}

#[test]
fn a_function_and_its_test_have_words_in_common() {
    let shared = &words("InstCombinerImpl::foldICmpShlConstant") & &words("InstCombine/icmp-shl-nsw.ll");
    assert_eq!(Vec::from_iter(shared.into_iter().sorted()), ["icmp", "inst", "shl"]);
}

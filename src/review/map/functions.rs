//! The spots of a hunk in a file without line tables: the functions that its changes are in, by the source's layout.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::lines::{Run, indentation};
use super::source::Source;
use super::spot::{Spot, SpotKind};
use crate::exec::Llvm;
use crate::patch::Hunk;

/// How many calls deep a function may have been inlined.
const INLINING_DEPTH: usize = 4;
/// What a statement may start with that looks like the name of a function.
const KEYWORDS: &[&str] = &["if", "else", "for", "while", "do", "switch", "return", "case", "auto", "assert"];

pub fn spots(llvm: &Llvm, source: &Source, hunk: &Hunk, run: &Run) -> Vec<Spot> {
    let file = source.text.lines().collect_vec();
    let start = if source.has_patch { hunk.start } else { hunk.old_start };
    let before = file.get(..(start as usize).saturating_sub(1)).filter(|_| !file.is_empty());
    let before = before.map_or(vec![hunk.heading.as_str()], <[_]>::to_vec);
    let lines = before.iter().copied().chain(hunk.new_lines()).collect_vec();
    let first = before.len() + (run.start - hunk.start) as usize;
    let added = (first..first + run.added.len()).filter_map(|index| enclosing(&lines[..=index]));
    let removed = run.removed.iter().find_map(|line| enclosing(&[&lines[..first], &[*line]].concat()));
    added.chain(removed).unique().flat_map(|name| entries(llvm, &file, &name, run.start)).collect()
}

/// The function itself, or if it has no symbol, those in its file that call it.
fn entries(llvm: &Llvm, file: &[&str], name: &str, line: u32) -> Vec<Spot> {
    let mut spots = Vec::new();
    let mut names = vec![name.to_owned()];
    for depth in 0..=INLINING_DEPTH {
        let mut callers = Vec::new();
        for name in names {
            let mut code = Vec::new();
            for (index, image) in llvm.images().iter().enumerate() {
                code.extend(
                    image.symbols().named(&name).into_iter().map(|entry| (index, entry as usize..entry as usize + 1)),
                );
            }
            if code.is_empty() {
                callers.extend(callers_of(file, &name));
            } else {
                spots.push(Spot::new(
                    if depth == 0 { SpotKind::Function } else { SpotKind::Caller },
                    line,
                    &name,
                    code,
                ));
            }
        }
        names = callers.into_iter().unique().collect();
    }
    spots
}

fn callers_of(file: &[&str], name: &str) -> Vec<String> {
    let call = format!("{}(", name.rsplit("::").next().unwrap_or(name));
    let is_call = |line: &&str| line.match_indices(&call).any(|(at, _)| !line[..at].ends_with(char::is_alphanumeric));
    file.iter()
        .positions(is_call)
        .filter_map(|index| enclosing(&file[..=index]))
        .filter(|caller| caller != name)
        .collect()
}

/// The name of the function that the last line is in. It goes outwards by indentation, as LLVM's style allows.
fn enclosing(lines: &[&str]) -> Option<String> {
    static HEAD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^[\w:<>,*& ]*?([A-Za-z_~][\w:~]*)\(").expect("the pattern is valid"));
    static CLASS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^(?:class|struct) ([\w:]+)").expect("the pattern is valid"));
    let mut depth = usize::MAX;
    let mut name: Option<String> = None;
    for line in lines.iter().rev() {
        let text = line.trim();
        let is_label = text.ends_with(':') && !text.contains(' ');
        if text.is_empty() || text.starts_with(['/', '#', '}', '{']) || is_label || indentation(line) >= depth {
            continue;
        }
        let is_last = depth == usize::MAX;
        depth = indentation(line);
        if let Some(class) = CLASS.captures(text) {
            return Some(format!("{}::{}", &class[1], name?));
        }
        let is_keyword = text.split([' ', '(']).next().is_some_and(|word| KEYWORDS.contains(&word));
        let is_statement = text.ends_with(';') || (is_last && depth > 0 && !text.ends_with(['{', '}']));
        if let Some(head) = HEAD.captures(text).filter(|_| !is_keyword && !is_statement) {
            name = Some(head[1].into());
        }
    }
    name
}

#[test]
fn a_line_is_in_the_function_whose_head_is_outermost() {
    let file = "static Value *
fold(Value *V,
     int Depth) {
  if (match(V, m_Zero())) {
    use(V,
        Depth);
  }
}
class Hoister {
public:
  bool run(Loop &L) {
    return true;
  }
};
bool LICMPass::run(Loop &L) {
  auto Go = [&](int X) {
    return X;";
    let lines = file.lines().collect_vec();
    let names = [6, 12, 17].map(|count| enclosing(&lines[..count]).unwrap());
    assert_eq!(names, ["fold", "Hoister::run", "LICMPass::run"]);
    assert_eq!(callers_of(&lines, "use"), ["fold"]);
}

//! Control flow of no particular shape: it may be irreducible, endless or unreachable.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::builder::Builder;
use super::choices::choose;
use super::fragment::Fragment;
use crate::ir::Type;

const BLOCK_COUNT: RangeInclusive<usize> = 3..=9;
/// How many successors a block aims for, with weights.
const SUCCESSOR_COUNTS: &[(usize, usize)] = &[(1, 0), (8, 1), (10, 2), (2, 4)];
const BLOCK_CONTENTS: &str = "|body|body|copy_earlier";
/// The values of a switch's cases start at one of these and go up by one of those: dense, sparse or around zero.
const FIRST_CASES: [i32; 4] = [0, 0, 1, -2];
const CASE_STRIDES: [i32; 4] = [1, 1, 2, 8];
/// A narrower type has too few values for the cases.
const MIN_SWITCH_BITS: u32 = 8;

impl Builder<'_, '_> {
    /// Writes an idiom whose blocks are `start`, `b1`, `b2` and so on, and adds it. Code goes on in the last block.
    pub(super) fn random_cfg(&mut self) {
        let features = self.config.features;
        let count = self.dice.within(BLOCK_COUNT);
        let last = count - 1;
        // A spanning tree from earlier blocks to later ones puts each block after those that dominate it.
        let mut successors = vec![Vec::new(); last];
        let mut reachable = vec![0];
        for block in 1..count {
            let is_unreachable = block != last && self.dice.coin() && features.unreachable_blocks.roll(self.dice);
            if !is_unreachable {
                let parent = if self.dice.coin() { reachable.last() } else { self.dice.choose(&reachable) };
                successors[parent.copied().unwrap_or(0)].push(block);
                reachable.push(block);
            }
        }
        let mut text = String::new();
        for (block, mut targets) in successors.into_iter().enumerate() {
            let allowed = if reachable.contains(&block) { reachable[1..].to_vec() } else { (1..count).collect() };
            while targets.len() < self.dice.row(SUCCESSOR_COUNTS) {
                let goes_back = self.dice.coin() && features.back_edges.roll(self.dice);
                let target = self.dice.among(allowed.iter().filter(|&&target| goes_back == (target <= block)));
                targets.push(target.copied().unwrap_or(last));
            }
            self.dice.shuffle(&mut targets);
            let contents = self.dice.word(BLOCK_CONTENTS);
            let terminator = self.terminator(block, &targets);
            text += &format!("{contents}\n{terminator}\nb{}:\n", block + 1);
        }
        self.instantiate(Fragment::of(&text), Vec::new());
    }

    fn terminator(&mut self, block: usize, targets: &[usize]) -> String {
        let labels = targets.iter().map(|target| format!("label %b{target}")).collect_vec();
        let is_indirect = self.dice.coin() && self.config.features.indirect_branches.roll(self.dice);
        // Blocks that test the same condition can be threaded.
        let condition = if self.dice.sometimes() { 0 } else { block };
        match &labels[..] {
            [] => self.dice.word("return|return|unreachable").into(),
            all if is_indirect && self.dice.coin() => format!("indirectbr ptr %Old{block}, [{}]", all.join(", ")),
            [first, rest @ ..] if is_indirect => asm_goto(first, rest),
            [only] => format!("br {only}"),
            [taken, not_taken] if !self.dice.rarely() => {
                let holes = format!("{{%c{condition}|%c{condition}|%c{condition}|%Old1{block:02}}}");
                format!("br i1 {}, {taken}, {not_taken}", choose(self.dice, &holes))
            }
            [default, targets @ ..] => {
                let index_type = &self.config.palette.index;
                let ty = if index_type.scalar_bits() < Some(MIN_SWITCH_BITS) { &Type::I8 } else { index_type };
                let first = self.dice.pick(FIRST_CASES);
                let stride = self.dice.pick(CASE_STRIDES);
                let cases =
                    targets.iter().zip(0..).map(|(target, index)| format!("{ty} {}, {target}", first + stride * index));
                format!("switch {ty} %s{condition}, {default} [{}]", cases.format(" "))
            }
        }
    }
}

/// The text of a `callbr` that does nothing. Each label is spelled `label %name`.
pub fn asm_goto(default: &str, others: &[String]) -> String {
    let constraints = vec!["!i"; others.len()].join(",");
    format!(r#"callbr void asm sideeffect "", "{constraints}"() to {default} [{}]"#, others.join(", "))
}

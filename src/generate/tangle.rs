//! Control flow of no particular shape: it may be irreducible, endless or unreachable.

use itertools::Itertools;

use super::builder::Builder;
use super::choices;
use super::config::TANGLE;
use super::fragment::Fragment;

impl Builder<'_, '_> {
    pub(super) fn tangle(&mut self) {
        let (features, count) = (self.config.features, self.dice.within(TANGLE));
        let last = count - 1;
        // A tree from earlier blocks to later ones puts each block after those that dominate it.
        let mut successors = vec![Vec::new(); last];
        let mut reachable = vec![0];
        for block in 1..count {
            if block == last || !(self.dice.coin() && features.unreachable_blocks.roll(self.dice)) {
                let parent = if self.dice.coin() { reachable.last() } else { self.dice.choose(&reachable) };
                successors[parent.copied().unwrap_or(0)].push(block);
                reachable.push(block);
            }
        }
        let mut text = String::new();
        for (block, mut targets) in successors.into_iter().enumerate() {
            let allowed = if reachable.contains(&block) { reachable[1..].to_vec() } else { (1..count).collect() };
            while targets.len() < self.dice.row(&[(1, 0), (8, 1), (10, 2), (2, 4)]) {
                let goes_back = self.dice.coin() && features.back_edges.roll(self.dice);
                let target = self.dice.among(allowed.iter().filter(|&&it| goes_back == (it <= block)));
                targets.push(target.copied().unwrap_or(last));
            }
            self.dice.shuffle(&mut targets);
            let (filling, end) = (self.dice.word("|body|body|copy_earlier"), self.terminator(block, &targets));
            text += &format!("{filling}\n{end}\nb{}:\n", block + 1);
        }
        self.instantiate(Fragment::of(&text), Vec::new());
    }

    fn terminator(&mut self, block: usize, targets: &[usize]) -> String {
        let labels = targets.iter().map(|it| format!("label %b{it}")).collect_vec();
        let is_indirect = self.dice.coin() && self.config.features.indirect_branches.roll(self.dice);
        // Blocks that test the same condition can be threaded.
        let tested = if self.dice.sometimes() { 0 } else { block };
        match &labels[..] {
            [] => self.dice.word("return|return|unreachable").into(),
            all if is_indirect && self.dice.coin() => format!("indirectbr ptr %Old{block}, [{}]", all.join(", ")),
            [first, rest @ ..] if is_indirect => {
                let constraints = rest.iter().map(|_| "!i").join(",");
                format!("callbr void asm sideeffect \"\", \"{constraints}\"() to {first} [{}]", rest.join(", "))
            }
            [only] => format!("br {only}"),
            [taken, other] if !self.dice.rarely() => choices::choose(
                self.dice,
                &format!("br i1 {{%c{tested}|%c{tested}|%c{tested}|%Old1{block:02}}}, {taken}, {other}"),
            ),
            [default, cases @ ..] => {
                let ty = &self.config.palette.index;
                let ty = if ty.scalar_bits() < Some(8) { &crate::ir::Type::I8 } else { ty };
                let (first, step) = (self.dice.pick([0, 0, 1, -2]), self.dice.pick([1, 1, 2, 8]));
                let cases = cases.iter().zip(0..).map(|(to, at)| format!("{ty} {}, {to}", first + step * at));
                format!("switch {ty} %s{tested}, {default} [{}]", cases.format(" "))
            }
        }
    }
}

//! Shrinks a parent in a few dozen runs, so that its mutants run quickly and each edit lands near what matters.
//!
//! It only proposes cases. They run like any other, so what they happen to reach or to break is not lost.

use optfuzz_reducer::Sites;

use crate::case::CaseOf;
use crate::reduce::Trim;

/// Tries each trim on ever smaller chunks of its sites, from the last site to the first.
pub struct Trimmer<Module: 'static> {
    /// The first is the current one.
    trims: &'static [Trim<Module>],
    /// How many cases that has proposed.
    proposals: usize,
    /// How many sites make a chunk, once they have been counted.
    width: Option<usize>,
    /// The sites from here on have been tried at that width.
    end: usize,
}

impl<Module: Clone + PartialEq> Trimmer<Module> {
    pub fn new(trims: &'static [Trim<Module>]) -> Self {
        Trimmer { trims, proposals: 0, width: None, end: 0 }
    }

    /// A smaller case than `best`, which is the last proposal that was accepted. `fit` makes one ready to run.
    pub fn next(&mut self, best: &CaseOf<Module>, fit: impl Fn(&mut CaseOf<Module>)) -> Option<CaseOf<Module>> {
        loop {
            let trim = self.trims.first()?;
            let is_done = self.proposals == trim.runs || (self.end == 0 && self.width.is_some_and(|width| width <= 1));
            if is_done {
                *self = Trimmer::new(&self.trims[1..]);
                continue;
            }
            let mut case = best.clone();
            let Some(width) = self.width.filter(|_| self.end > 0) else {
                let mut sites = Sites::new(0..0);
                (trim.edit)(&mut case, &mut sites);
                self.end = sites.seen();
                self.width = Some(self.width.map_or(self.end, |width| width.min(self.end).div_ceil(2)));
                continue;
            };
            let start = self.end.saturating_sub(width);
            (trim.edit)(&mut case, &mut Sites::new(start..self.end));
            self.end = start;
            fit(&mut case);
            if case != *best {
                self.proposals += 1;
                return Some(case);
            }
        }
    }
}

#[test]
fn it_leaves_little_but_the_pass_and_the_instruction_that_matter() {
    let mut best: crate::Case = "
        ; RUN: opt -passes='function(adce,gvn,sccp,dse,sroa)' -S %s
        define i32 @f(i32 %x, i1 %c, ptr %p) {
        entry:
          %a = add i32 %x, 1
          store i32 %a, ptr %p
          br i1 %c, label %then, label %join
        then:
          %b = udiv i32 %a, 7
          store i32 %b, ptr %p
          br label %join
        join:
          %r = load i32, ptr %p
          ret i32 %r
        }"
    .parse()
    .unwrap();
    let mut trimmer = Trimmer::new(crate::reduce::IR_TRIMS);
    let mut runs = 0;
    while let Some(case) = trimmer.next(&best, |_| {}) {
        runs += 1;
        if case.to_string().contains("sccp") && case.to_string().contains("udiv") {
            best = case;
        }
    }
    assert_eq!(best.command.pipeline.to_string(), "function(sccp)");
    assert!(best.module.instructions().count() <= 3 && runs < 30, "{runs} runs leave\n{best}");
}

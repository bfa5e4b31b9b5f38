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
    /// How many sites make a chunk. A trim starts with all of them.
    width: usize,
    /// How many sites have yet to be tried at that width.
    untried: usize,
}

impl<Module: Clone + PartialEq> Trimmer<Module> {
    pub fn new(trims: &'static [Trim<Module>]) -> Self {
        Trimmer { trims, proposals: 0, width: usize::MAX, untried: 0 }
    }

    /// A smaller case than `best`, which is the last proposal that was accepted. `fit` makes one ready to run.
    pub fn next(&mut self, best: &CaseOf<Module>, fit: impl Fn(&mut CaseOf<Module>)) -> Option<CaseOf<Module>> {
        while let Some(trim) = self.trims.first() {
            let has_tried_each_site = self.untried == 0 && self.width <= 1;
            if has_tried_each_site || self.proposals == trim.runs {
                *self = Trimmer::new(&self.trims[1..]);
            } else if self.untried == 0 {
                self.start_next_width(trim, best);
            } else {
                let chunk = self.untried.saturating_sub(self.width)..self.untried;
                self.untried = chunk.start;
                let mut case = best.clone();
                (trim.edit)(&mut case, &mut Sites::new(chunk));
                fit(&mut case);
                if case != *best {
                    self.proposals += 1;
                    return Some(case);
                }
            }
        }
        None
    }

    fn start_next_width(&mut self, trim: &Trim<Module>, best: &CaseOf<Module>) {
        let mut no_sites = Sites::new(0..0);
        (trim.edit)(&mut best.clone(), &mut no_sites);
        self.untried = no_sites.seen();
        let is_first = self.width == usize::MAX;
        self.width = if is_first { self.untried } else { self.width.min(self.untried).div_ceil(2) };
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

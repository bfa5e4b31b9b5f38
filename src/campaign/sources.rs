//! Shares a job's time among the sources of cases by what each has yielded lately.
//!
//! At first nothing beats fresh cases, and later ever more comes from the corpus. When that turns depends on the LLVM,
//! the focus and the seeds, so it is measured rather than fixed.

use std::time::Duration;

use strum::{EnumCount, VariantArray};

use crate::generate::Dice;

#[derive(Clone, Copy, Debug, PartialEq, EnumCount, VariantArray)]
pub enum Source {
    Generated,
    /// The module that has just run, with another command. It costs next to nothing to make.
    Rerun,
    /// A new module in the style of a lead, for its command.
    Regrown,
    /// A lead with a few edits.
    Tweaked,
    /// A lead with many.
    Overhauled,
    /// libFuzzer's pick from the whole corpus, with edits.
    Revisited,
    /// What the pipeline of libFuzzer's pick made of it.
    FedBack,
    /// A module that has failed. What trips one pass tends to trip another.
    Suspect,
    /// A seed that has run before.
    Seed,
}

/// The past fades to a third over this many cases.
const MEMORY: f64 = 30_000.0;
/// The weight of the best source, and the least that any has, so that its yield stays known.
const BEST: f64 = 100.0;
const LEAST: usize = 4;
/// A finding is worth as much as this many cases that each add an edge.
const FINDING: f64 = 20.0;

#[derive(Clone, Copy)]
struct Record {
    reward: f64,
    seconds: f64,
}

pub struct Sources([Record; Source::COUNT]);

impl Default for Sources {
    fn default() -> Sources {
        Sources([Record { reward: 1.0, seconds: 0.001 }; Source::COUNT])
    }
}

impl Sources {
    pub fn choose(&self, dice: &mut Dice, is_possible: impl Fn(Source) -> bool) -> Source {
        let rate = |source: Source| self.0[source as usize].reward / self.0[source as usize].seconds;
        let possible = Source::VARIANTS.iter().copied().filter(|&it| is_possible(it));
        let best = possible.clone().map(rate).fold(f64::MIN_POSITIVE, f64::max);
        let weights = possible.map(|it| (LEAST + (BEST * (rate(it) / best).powi(3)) as usize, it));
        dice.weighted(weights).unwrap_or(Source::Generated)
    }

    /// Notes that a case took `time` to make and run, and what it added.
    pub fn record(&mut self, source: Source, time: Duration, edges: usize, is_finding: bool) {
        for record in &mut self.0 {
            *record =
                Record { reward: record.reward * (1.0 - 1.0 / MEMORY), seconds: record.seconds * (1.0 - 1.0 / MEMORY) };
        }
        let record = &mut self.0[source as usize];
        // One lucky case that enters a new pass says little about its source.
        record.reward += (edges as f64).sqrt() + if is_finding { FINDING } else { 0.0 };
        record.seconds += time.as_secs_f64();
    }
}

#[test]
fn time_follows_the_yield_and_no_source_starves() {
    let mut sources = Sources::default();
    for productive in [Source::Generated, Source::Tweaked] {
        for &source in Source::VARIANTS.iter().cycle().take(200_000) {
            sources.record(source, Duration::from_millis(2), usize::from(source == productive), false);
        }
        let bytes = crate::generate::noise(1, 0);
        let dice = &mut Dice::new(&bytes);
        let counts =
            itertools::Itertools::counts((0..1000).map(|_| sources.choose(dice, |it| it != Source::Seed) as usize));
        assert!(counts[&(productive as usize)] > 700 && counts.len() == Source::COUNT - 1, "{counts:?}");
    }
}

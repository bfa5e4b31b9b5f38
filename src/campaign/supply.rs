//! Where the next case comes from: the user's seeds, a mutation or the generator.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::EnumCount;

use super::Settings;
use super::frontier::{Frontier, Lead, LeadId};
use super::seeds::{self, Seeds};
use super::sources::{Source, Sources};
use crate::case::{Case, commands_in};
use crate::generate::{Dice, Generator, Style, noise};
use crate::ir::Module;
use crate::mutate;
use crate::oracle::{Oracle, Verdict};

/// The percentage of cases that are seeds, as long as some have not run yet.
const NEW_SEEDS: u8 = 40;
/// How many edits a small and a large mutation make.
const FEW_EDITS: RangeInclusive<usize> = 1..=6;
const MANY_EDITS: RangeInclusive<usize> = 8..=32;
const ANY_EDITS: RangeInclusive<usize> = 1..=20;

/// LLVM pushes our code out of the CPU's caches, so the main sources make this many cases in a row.
const BATCH: usize = 12;

/// A case that is ready to run.
pub struct Draft {
    pub lead: Lead,
    /// Its module, printed.
    pub ir: String,
    /// None if there was no choice.
    pub source: Option<Source>,
    pub followed: Option<LeadId>,
    /// How long it took to make.
    pub cost: Duration,
}

pub struct Supply {
    pub generator: Generator,
    pub sources: Sources,
    seeds: Seeds,
    /// The other folders of the corpus. They get one round.
    neighbours: Seeds,
    /// The module of the last seed, if that ran its own command and has yet to run ours.
    pending: Option<Module>,
    /// The case behind each finding.
    pub suspects: Vec<Case>,
    pub frontier: Frontier,
    /// The case that has just run, unless it failed.
    pub last: Option<Draft>,
    batches: [Vec<Draft>; Source::COUNT],
    feedback: bool,
    random: ChaCha8Rng,
}

impl Supply {
    pub fn new(generator: Generator, settings: &Settings, neighbours: &[PathBuf]) -> Result<Supply> {
        let mut random = ChaCha8Rng::seed_from_u64(settings.seed);
        let seeds = Seeds::new(seeds::list(&settings.seeds)?, false, &mut random);
        // In a checkout, the seed corpus is one of the neighbours.
        let needs_seed_corpus = settings.seed_corpus && !neighbours.iter().any(|it| it.ends_with("seeds"));
        let neighbours = Seeds::new(seeds::list(neighbours)?, needs_seed_corpus, &mut random);
        let (sources, pending, suspects, frontier) = Default::default();
        Ok(Supply {
            generator,
            sources,
            seeds,
            neighbours,
            pending,
            suspects,
            frontier,
            last: None,
            batches: Default::default(),
            feedback: settings.feedback,
            random,
        })
    }

    /// A new case. `parent` is libFuzzer's pick among those that added coverage.
    pub fn fresh(&mut self, oracle: &mut Oracle, parent: &str) -> Result<Draft> {
        if self.pending.is_some() || self.seeds.is_in_first_round() || self.neighbours.is_in_first_round() {
            let bytes = noise(self.random.next_u64(), 0);
            let dice = &mut Dice::new(&bytes);
            if let Some(case) = self.new_seed(oracle, dice) {
                let (ir, lead) = (case.module.to_string(), Lead { case, style: dice.any() });
                return Ok(Draft { lead, ir, source: None, followed: None, cost: Duration::ZERO });
            }
        }
        let source =
            self.sources.choose(&mut Dice::new(&self.random.next_u64().to_le_bytes()), |source| match source {
                Source::Generated => true,
                Source::Rerun => self.last.is_some(),
                Source::Seed => self.seeds.is_in_later_round(),
                _ if !self.feedback => false,
                Source::Suspect => !self.suspects.is_empty(),
                Source::Regrown | Source::Tweaked | Source::Overhauled => !self.frontier.is_empty(),
                // Without guidance, libFuzzer has only a placeholder to offer.
                Source::Revisited | Source::FedBack => parent.contains("RUN:"),
            });
        if let Some(draft) = self.batches[source as usize].pop() {
            return Ok(draft);
        }
        let is_batched = matches!(source, Source::Generated | Source::Regrown | Source::Tweaked | Source::Overhauled);
        for _ in (1..BATCH).filter(|_| is_batched) {
            let draft = self.make(source, oracle, parent)?;
            self.batches[source as usize].push(draft);
        }
        self.make(source, oracle, parent)
    }

    fn make(&mut self, source: Source, oracle: &mut Oracle, parent: &str) -> Result<Draft> {
        let bytes = noise(self.random.next_u64(), 0);
        let dice = &mut Dice::new(&bytes);
        let (started, mut style, mut followed, mut ir) = (Instant::now(), dice.any(), None, None);
        let case = match source {
            Source::Generated => None,
            Source::Rerun => self.last.take().map(|last| {
                (style, ir) = (last.lead.style, Some(last.ir));
                self.generator.recommanded(dice, style, last.lead.case.module)
            }),
            Source::Seed => self.seeds.next(oracle, dice).map(|case| self.vary(dice, case)),
            Source::Suspect => dice.choose(&self.suspects).map(|case| self.vary(dice, case.clone())),
            Source::Revisited => parent.parse().ok().map(|case| self.mutate(dice, case, style, ANY_EDITS)),
            Source::FedBack => optimized(oracle, parent)?.map(|case| self.vary(dice, case)),
            Source::Regrown | Source::Tweaked | Source::Overhauled => self.frontier.follow(dice).map(|(id, lead)| {
                (style, followed) = (lead.style, Some(id));
                match source {
                    Source::Regrown => self.generator.styled(dice, style, Some(lead.case.command)),
                    Source::Tweaked => self.mutate(dice, lead.case, style, FEW_EDITS),
                    _ => self.mutate(dice, lead.case, style, MANY_EDITS),
                }
            }),
        };
        let case = case.unwrap_or_else(|| self.generator.styled(dice, style, None));
        let ir = ir.unwrap_or_else(|| case.module.to_string());
        Ok(Draft { lead: Lead { case, style }, ir, source: Some(source), followed, cost: started.elapsed() })
    }

    fn new_seed(&mut self, oracle: &mut Oracle, dice: &mut Dice) -> Option<Case> {
        if let Some(module) = self.pending.take() {
            return Some(mutate::adopt(&self.generator, dice, module));
        }
        let is_users = !self.neighbours.is_in_first_round();
        let seeds = if is_users { &mut self.seeds } else { &mut self.neighbours };
        let case = (seeds.is_in_first_round() && dice.chance(NEW_SEEDS)).then(|| seeds.next(oracle, dice))??;
        if case.command.pipeline.steps.is_empty() {
            return Some(mutate::adopt(&self.generator, dice, case.module));
        }
        // A test's own command brings coverage, but it is other passes that fail on it.
        self.pending = is_users.then(|| case.module.clone());
        Some(case)
    }

    /// Mostly gives a case other passes, and mostly mutates it.
    fn vary(&self, dice: &mut Dice, mut case: Case) -> Case {
        let keeps_command = self.feedback && !case.command.pipeline.steps.is_empty() && dice.chance(30);
        if !keeps_command {
            case = mutate::adopt(&self.generator, dice, case.module);
        }
        let style = dice.any();
        if keeps_command || (self.feedback && dice.mostly()) { self.mutate(dice, case, style, ANY_EDITS) } else { case }
    }

    fn mutate(&self, dice: &mut Dice, mut case: Case, style: Style, edits: RangeInclusive<usize>) -> Case {
        let edits = dice.within(edits);
        let donor = self.frontier.any(dice).map_or_else(|| Cow::Owned(case.clone()), Cow::Borrowed);
        mutate::mutate(&self.generator, dice, &mut case, &donor, style, edits);
        case
    }
}

/// A case whose module is what its own pipeline leaves.
fn optimized(oracle: &mut Oracle, text: &str) -> Result<Option<Case>> {
    let Some(Ok(command)) = commands_in(text).next() else { return Ok(None) };
    let Verdict::Clean(output) = oracle.optimize(text, &command)? else { return Ok(None) };
    Ok(output.parse().ok().map(|module| Case { command, module }))
}

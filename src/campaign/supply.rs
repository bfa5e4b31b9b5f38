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
use super::language::{CaseIn, Language};
use super::seed_tally::SeedReport;
use super::seeds::{self, Seeds};
use super::sources::{Source, Sources};
use crate::case::{CaseOf, Command};
use crate::generate::{Dice, Repertoire, noise};
use crate::oracle::{Oracle, Verdict};

/// The percentage of cases that are seeds, as long as some have not run yet.
const NEW_SEEDS: u8 = 40;
/// How many edits a small and a large mutation make.
const FEW_EDITS: RangeInclusive<usize> = 1..=6;
const MANY_EDITS: RangeInclusive<usize> = 8..=32;
const ANY_EDITS: RangeInclusive<usize> = 1..=20;

/// LLVM pushes our code out of the CPU's caches, so the main sources make this many cases in a row.
const BATCH: usize = 12;

/// What a hunt needs of its cases, whatever their IR.
pub trait Supplier {
    fn repertoire(&self) -> &Repertoire;

    /// The text of a new case, unless `fix` leaves its command no pass or it gets too long.
    /// `parent` is libFuzzer's pick among those that added coverage.
    fn next(
        &mut self,
        oracle: &mut Oracle,
        parent: &str,
        fix: &dyn Fn(&mut Command),
        max_bytes: usize,
    ) -> Result<Option<String>>;

    /// Hears what has come of a case. It is the last one of `next`, if that has not run yet.
    fn learn(&mut self, text: &str, result: Yield);

    /// What has come of the seeds that were opened since the last call.
    fn seed_reports(&mut self) -> Vec<SeedReport>;
}

pub struct Yield {
    pub time: Duration,
    pub edges: usize,
    pub is_clean: bool,
    pub is_finding: bool,
}

/// A case that is ready to run.
struct Draft<L: Language> {
    lead: Lead<L>,
    /// Its module, printed.
    ir: String,
    /// None if there was no choice.
    source: Option<Source>,
    followed: Option<LeadId>,
    /// How long it took to make.
    cost: Duration,
}

pub struct Supply<L: Language> {
    generator: L,
    sources: Sources,
    seeds: Seeds<L>,
    /// The other folders of the corpus. They get one round.
    neighbours: Seeds<L>,
    /// The module of the last seed, if that ran its own command and has yet to run ours.
    pending: Option<L::Module>,
    /// The case behind each finding.
    suspects: Vec<CaseIn<L>>,
    frontier: Frontier<L>,
    /// The case that is about to run.
    upcoming: Option<Draft<L>>,
    /// The case that has just run, unless it failed.
    last: Option<Draft<L>>,
    batches: [Vec<Draft<L>>; Source::COUNT],
    feedback: bool,
    random: ChaCha8Rng,
}

impl<L: Language> Supplier for Supply<L> {
    fn repertoire(&self) -> &Repertoire {
        self.generator.repertoire()
    }

    fn next(
        &mut self,
        oracle: &mut Oracle,
        parent: &str,
        fix: &dyn Fn(&mut Command),
        max_bytes: usize,
    ) -> Result<Option<String>> {
        let mut draft = self.fresh(oracle, parent)?;
        let command = &mut draft.lead.case.command;
        command.tool = oracle.llvm().tool();
        fix(command);
        let text = Some(command.heading() + &draft.ir)
            .filter(|it| !command.pipeline.steps.is_empty() && it.len() <= max_bytes);
        self.upcoming = text.as_ref().map(|_| draft);
        Ok(text)
    }

    fn learn(&mut self, text: &str, Yield { time, edges, is_clean, is_finding }: Yield) {
        self.suspects.extend(is_finding.then(|| text.parse().ok()).flatten());
        let Some(draft) = self.upcoming.take() else { return };
        let time = time + draft.cost;
        self.frontier.record(&draft.lead, draft.followed, time, edges);
        if let Some(source) = draft.source {
            tracing::trace!("{source:?} added {edges} edges in {} µs", time.as_micros());
            self.sources.record(source, time, edges, is_finding);
        }
        self.last = Some(draft).filter(|_| is_clean);
    }

    fn seed_reports(&mut self) -> Vec<SeedReport> {
        self.seeds.reports(true).chain(self.neighbours.reports(false)).collect()
    }
}

impl<L: Language> Supply<L> {
    pub fn new(generator: L, settings: &Settings, neighbours: &[PathBuf]) -> Result<Self> {
        let tool = settings.llvm.tool;
        let mut random = ChaCha8Rng::seed_from_u64(settings.seed);
        let seeds = Seeds::new(seeds::list(tool, &settings.seeds)?, false, &mut random);
        let neighbours = seeds::list(tool, neighbours)?.into_iter().filter(|it| !seeds::is_built_in(it)).collect();
        let neighbours = Seeds::new(neighbours, settings.seed_corpus && !tool.is_mlir(), &mut random);
        let (sources, pending, suspects) = Default::default();
        Ok(Supply {
            generator,
            sources,
            seeds,
            neighbours,
            pending,
            suspects,
            frontier: Frontier::new(),
            upcoming: None,
            last: None,
            batches: Default::default(),
            feedback: settings.feedback,
            random,
        })
    }

    fn fresh(&mut self, oracle: &mut Oracle, parent: &str) -> Result<Draft<L>> {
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

    fn make(&mut self, source: Source, oracle: &mut Oracle, parent: &str) -> Result<Draft<L>> {
        let bytes = noise(self.random.next_u64(), 0);
        let dice = &mut Dice::new(&bytes);
        let (started, mut style, mut followed, mut ir) = (Instant::now(), dice.any(), None, None);
        let case = match source {
            Source::Generated => None,
            Source::Rerun => self.last.take().map(|last| {
                (style, ir) = (last.lead.style, Some(last.ir));
                self.generator.adopt(dice, Some(style), last.lead.case.module)
            }),
            Source::Seed => self.seeds.next(oracle, dice).map(|case| self.vary(dice, case)),
            Source::Suspect => dice.choose(&self.suspects).map(|case| self.vary(dice, case.clone())),
            Source::Revisited => parent.parse().ok().map(|case| self.mutate(dice, case, style, ANY_EDITS)),
            Source::FedBack => optimized::<L>(oracle, parent)?.map(|case| self.vary(dice, case)),
            Source::Regrown | Source::Tweaked | Source::Overhauled => self.frontier.follow(dice).map(|(id, lead)| {
                (style, followed) = (lead.style, Some(id));
                match source {
                    Source::Regrown => self.generator.generate(dice, style, Some(lead.case.command)),
                    Source::Tweaked => self.mutate(dice, lead.case, style, FEW_EDITS),
                    _ => self.mutate(dice, lead.case, style, MANY_EDITS),
                }
            }),
        };
        let case = case.unwrap_or_else(|| self.generator.generate(dice, style, None));
        let ir = ir.unwrap_or_else(|| case.module.to_string());
        Ok(Draft { lead: Lead { case, style }, ir, source: Some(source), followed, cost: started.elapsed() })
    }

    fn new_seed(&mut self, oracle: &mut Oracle, dice: &mut Dice) -> Option<CaseIn<L>> {
        if let Some(module) = self.pending.take() {
            return Some(self.generator.adopt(dice, None, module));
        }
        // They take turns, so that neither waits for the other's thousands.
        let is_users = !self.neighbours.is_in_first_round() || (self.seeds.is_in_first_round() && dice.chance(50));
        let seeds = if is_users { &mut self.seeds } else { &mut self.neighbours };
        let case = (seeds.is_in_first_round() && dice.chance(NEW_SEEDS)).then(|| seeds.next(oracle, dice))??;
        if case.command.pipeline.steps.is_empty() {
            return Some(self.generator.adopt(dice, None, case.module));
        }
        // A test's own command brings coverage, but it is other passes that fail on it.
        self.pending = is_users.then(|| case.module.clone());
        Some(case)
    }

    /// Mostly gives a case other passes, and mostly mutates it.
    fn vary(&self, dice: &mut Dice, mut case: CaseIn<L>) -> CaseIn<L> {
        let keeps_command = self.feedback && !case.command.pipeline.steps.is_empty() && dice.chance(30);
        if !keeps_command {
            case = self.generator.adopt(dice, None, case.module);
        }
        let style = dice.any();
        if keeps_command || (self.feedback && dice.mostly()) { self.mutate(dice, case, style, ANY_EDITS) } else { case }
    }

    fn mutate(&self, dice: &mut Dice, mut case: CaseIn<L>, style: L::Style, edits: RangeInclusive<usize>) -> CaseIn<L> {
        let edits = dice.within(edits);
        let donor = self.frontier.any(dice).map_or_else(|| Cow::Owned(case.clone()), Cow::Borrowed);
        self.generator.mutate(dice, &mut case, &donor, style, edits);
        case
    }
}

/// A case whose module is what its own pipeline leaves.
fn optimized<L: Language>(oracle: &mut Oracle, text: &str) -> Result<Option<CaseIn<L>>> {
    let Some(command) = Command::first_in(text) else { return Ok(None) };
    let Verdict::Clean(output) = oracle.optimize(text, &command)? else { return Ok(None) };
    Ok(L::of_output(&output).map(|module| CaseOf { command, module }))
}

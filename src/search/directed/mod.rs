//! The search of a review: it steers to the code that a patch has changed, and stays there while all else varies.
//!
//! It shares its time among four activities. `scan` looks through LLVM's tests, and the guided search explores. What
//! either brings close is kept in `goals`, and is then mutated in a `session`, or edited in each small way.

mod goals;
mod scan;
mod session;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::aim::{Aim, Closeness};
use super::guided::Guided;
use super::interface::{Candidate, Context, Feedback, Options, Search};
use super::maker::CaseMaker;
use super::pools::Styled;
use super::seed_report::SeedReport;
use super::stale::LeftStale;
use super::strategy::{Made, Turn};
use super::variants::Variants;
use crate::case::Tool;
use crate::generate::Repertoire;
use goals::Goals;
use scan::TestScan;
use session::Session;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Activity {
    Tests,
    Exploring,
    Mutating,
    Variants,
}

/// Each activity's weight until some case reaches the patch, and from then on.
const WEIGHTS: [(Activity, f64, f64); 4] = [
    (Activity::Tests, 5.0, 2.0),
    (Activity::Exploring, 2.0, 1.5),
    (Activity::Mutating, 2.0, 4.5),
    (Activity::Variants, 1.0, 2.0),
];
/// Time that was spent decays to a third over this many seconds, so an activity that starts late need not catch up.
const MEMORY: f64 = 10.0;
/// A case that takes longer has led to a reduction, which says nothing of its activity.
const LONGEST_CHARGE: Duration = Duration::from_millis(500);

pub struct Directed<M: CaseMaker> {
    tool: Tool,
    explorer: Guided<M>,
    tests: TestScan<M>,
    goals: Goals<M::Style>,
    session: Option<Session<M>>,
    variants: Variants<M>,
    /// The activity that has had the last turn, since when, and the recent seconds of each.
    current: Activity,
    since: Instant,
    seconds: [f64; WEIGHTS.len()],
    /// The cases that are ready to run, and the one that is about to.
    batch: VecDeque<Made<M>>,
    upcoming: Option<Styled<M>>,
    random: ChaCha8Rng,
}

impl<M: CaseMaker> Search for Directed<M> {
    fn repertoire(&self) -> &Repertoire {
        self.explorer.repertoire()
    }

    fn next(&mut self, context: &mut Context) -> Result<Option<Candidate>> {
        self.charge_current();
        self.upcoming = None;
        if self.batch.is_empty() {
            self.current = self.choose_activity();
            let maker = self.explorer.maker();
            let turn = &mut Turn { context, random: &mut self.random };
            match self.current {
                Activity::Exploring => return self.explorer.next(context),
                Activity::Tests => match self.tests.next_functions(turn) {
                    functions if functions.is_empty() => return self.tests.next_probe(context),
                    functions => self.batch.extend(functions),
                },
                Activity::Mutating => self.continue_session(context),
                Activity::Variants => {
                    let variants = self.variants.next_batch(maker, turn.random);
                    self.batch.extend(variants.into_iter().map(|case| Made::new(case, M::Style::default())));
                }
            }
        }
        let Some(Made { mut styled, purpose }) = self.batch.pop_front() else { return Ok(None) };
        // A test runs only once, so it must not lose a pass that sits out just now.
        if self.current != Activity::Tests {
            (context.fix)(&mut styled.case.command);
        }
        let text = styled.case.to_string();
        if styled.case.command.pipeline.steps.is_empty() || text.len() > context.max_bytes {
            return Ok(None);
        }
        self.upcoming = Some(styled);
        Ok(Some(Candidate { text, purpose }))
    }

    fn learn(&mut self, text: &str, feedback: &Feedback) {
        let ran = self.upcoming.take();
        let Feedback { approach, time, .. } = feedback;
        tracing::trace!(activity = ?self.current, closeness = ?approach.closeness, microseconds = time.as_micros());
        if self.current == Activity::Tests && ran.is_none() {
            return self.tests.learn(self.goals.has_news(approach), &mut self.random);
        }
        let is_news = self.goals.has_news(approach);
        if feedback.is_clean {
            let style = ran.as_ref().map(|ran| ran.style).or(self.explorer.upcoming_style());
            self.goals.record(text, style.unwrap_or_default(), feedback, &mut self.random);
        }
        self.explorer.learn(text, feedback);
        let Some(ran) = ran else { return };
        let is_there = feedback.is_clean && approach.closeness >= Closeness::Reaches;
        match (self.current, &mut self.session) {
            (Activity::Mutating, Some(session)) => session.learn(ran, feedback),
            (Activity::Variants, _) if is_there => self.variants.follow_up(&ran.case),
            (Activity::Tests, _) if is_there && is_news => self.variants.add_first(ran.case),
            (Activity::Tests, _) if is_there || is_news => self.variants.add(ran.case),
            _ => {}
        }
    }

    fn learn_of_stale(&mut self, text: &str, fault: &LeftStale) {
        self.explorer.learn_of_stale(text, fault);
    }

    fn seed_reports(&mut self) -> Vec<SeedReport> {
        self.explorer.seed_reports()
    }
}

impl<M: CaseMaker> Directed<M> {
    /// `tests` are looked through in this order.
    pub fn new(maker: M, tool: Tool, options: &Options, aim: &Aim, tests: Vec<PathBuf>) -> Result<Self> {
        Ok(Directed {
            tool,
            explorer: Guided::new(maker, tool, options)?,
            tests: TestScan::new(tests, options.seeds),
            goals: Goals::new(aim),
            session: None,
            variants: Variants::new(),
            current: Activity::Tests,
            since: Instant::now(),
            seconds: Default::default(),
            batch: VecDeque::new(),
            upcoming: None,
            random: ChaCha8Rng::seed_from_u64(!options.seed),
        })
    }

    fn charge_current(&mut self) {
        let time = std::mem::replace(&mut self.since, Instant::now()).elapsed().min(LONGEST_CHARGE).as_secs_f64();
        for seconds in &mut self.seconds {
            *seconds *= (-time / MEMORY).exp();
        }
        self.seconds[self.current as usize] += time;
    }

    /// The one that is furthest behind its share.
    fn choose_activity(&self) -> Activity {
        let is_possible = |activity| match activity {
            Activity::Tests => !self.tests.is_done(),
            Activity::Exploring => true,
            Activity::Mutating => !self.goals.is_empty(),
            Activity::Variants => !self.variants.is_empty(),
        };
        let served = |&(activity, before, after): &(Activity, f64, f64)| {
            self.seconds[activity as usize] / if self.goals.has_reached_patch() { after } else { before }
        };
        let possible = WEIGHTS.iter().filter(|(activity, ..)| is_possible(*activity));
        possible.min_by(|a, b| served(a).total_cmp(&served(b))).map_or(Activity::Exploring, |row| row.0)
    }

    fn continue_session(&mut self, context: &mut Context) {
        let maker = self.explorer.maker();
        let turn = &mut Turn { context, random: &mut self.random };
        if self.session.as_ref().is_none_or(Session::is_over) {
            self.session = Session::start(maker, self.tool, &mut self.goals, turn);
        }
        if let Some(session) = &mut self.session {
            self.batch.extend(session.next_cases(maker, &mut self.goals, &mut self.variants, turn));
        }
    }
}

//! Holds the best value so far, and tests candidates to replace it.

use std::collections::HashSet;
use std::hash::Hash;
use std::panic::resume_unwind;

use xxhash_rust::xxh3::Xxh3Default;

/// A value that can be reduced. Two with the same hash are taken to test the same.
pub trait Candidate: Clone + Hash + Sync {
    /// A tuple ranks several measures, the most important first.
    type Size: Ord;

    /// Only a candidate that is smaller than the best is tested, so a reduction cannot go round in circles.
    fn size(&self) -> Self::Size;
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many candidates were tested.
    pub tests: usize,
    /// How many of them became the best.
    pub accepted: usize,
}

type Test<'a, T, E> = Box<dyn FnMut(&T) -> Result<bool, E> + Send + 'a>;
type Listener<'a, T> = Box<dyn FnMut(&T, Progress) + 'a>;

/// A reduction in progress. A test's error, of type `E`, ends the call that ran it and leaves the best value intact.
pub struct Reducer<'a, T: Candidate, E> {
    best: T,
    size: T::Size,
    tests: Vec<Test<'a, T, E>>,
    rejected: HashSet<u128>,
    progress: Progress,
    listener: Listener<'a, T>,
    should_stop: Box<dyn Fn() -> bool + 'a>,
}

impl<'a, T: Candidate, E: Send> Reducer<'a, T, E> {
    /// Starts from a value that is known to be interesting. `test` runs on the calling thread.
    pub fn new(interesting: T, test: impl FnMut(&T) -> Result<bool, E> + Send + 'a) -> Self {
        Reducer {
            size: interesting.size(),
            best: interesting,
            tests: vec![Box::new(test)],
            rejected: HashSet::new(),
            progress: Progress::default(),
            listener: Box::new(|_, _| {}),
            should_stop: Box::new(|| false),
        }
    }

    /// Adds a copy of the test, which tries later candidates on a thread of its own. The result stays the same.
    pub fn with_job(mut self, test: impl FnMut(&T) -> Result<bool, E> + Send + 'a) -> Self {
        self.tests.push(Box::new(test));
        self
    }

    /// Calls `listener` with each new best value.
    pub fn on_progress(mut self, listener: impl FnMut(&T, Progress) + 'a) -> Self {
        self.listener = Box::new(listener);
        self
    }

    /// Once `should_stop` holds, nothing more is tested or accepted.
    pub fn stop_when(mut self, should_stop: impl Fn() -> bool + 'a) -> Self {
        self.should_stop = Box::new(should_stop);
        self
    }

    /// The smallest interesting value so far.
    pub fn best(&self) -> &T {
        &self.best
    }

    /// Ends the reduction.
    pub fn into_best(self) -> T {
        self.best
    }

    /// The work done so far.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Does the condition given to [`Reducer::stop_when`] hold?
    pub fn is_stopped(&self) -> bool {
        (self.should_stop)()
    }

    /// Accepts the candidate if it is smaller and interesting, and tells whether it did.
    pub fn attempt(&mut self, candidate: T) -> Result<bool, E> {
        Ok(self.first_of([candidate])?.is_some())
    }

    /// Accepts the first candidate that is smaller and interesting, and returns its index.
    pub fn first_of(&mut self, candidates: impl IntoIterator<Item = T>) -> Result<Option<usize>, E> {
        let mut candidates = candidates.into_iter().enumerate();
        self.search(|_| candidates.next())
    }

    /// Accepts a candidate that only differs from the best in its names or order, if it is interesting, whatever its size.
    pub fn respell(&mut self, candidate: T) -> Result<bool, E> {
        let hash = hash(&candidate);
        if hash == self::hash(&self.best) || self.rejected.contains(&hash) || self.is_stopped() {
            return Ok(false);
        }
        Ok(self.test_batch(vec![Trial { label: (), hash, candidate }])?.is_some())
    }

    /// Draws labelled candidates from `next`, which sees the best value, until one is accepted.
    pub(crate) fn search<L>(&mut self, mut next: impl FnMut(&T) -> Option<(L, T)>) -> Result<Option<L>, E> {
        loop {
            let mut batch: Vec<Trial<L, T>> = Vec::new();
            while batch.len() < self.tests.len() && !self.is_stopped() {
                let Some((label, candidate)) = next(&self.best) else { break };
                if candidate.size() < self.size {
                    let hash = hash(&candidate);
                    if !self.rejected.contains(&hash) && batch.iter().all(|trial| trial.hash != hash) {
                        batch.push(Trial { label, hash, candidate });
                    }
                }
            }
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(label) = self.test_batch(batch)? {
                return Ok(Some(label));
            }
        }
    }

    /// Tests a batch at once. The earliest interesting candidate wins, as it would with one job.
    fn test_batch<L>(&mut self, batch: Vec<Trial<L, T>>) -> Result<Option<L>, E> {
        let results = std::thread::scope(|scope| {
            let mut jobs = self.tests.iter_mut().zip(batch.iter().map(|trial| &trial.candidate));
            let own_job = jobs.next();
            let threads: Vec<_> = jobs.map(|(test, candidate)| scope.spawn(move || test(candidate))).collect();
            let mut results = Vec::with_capacity(batch.len());
            if let Some((test, candidate)) = own_job {
                results.push(test(candidate));
            }
            for thread in threads {
                results.push(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            results
        });
        self.progress.tests += results.len();
        // Whatever stopped us, such as Ctrl-C, may have hit the tests too and changed their answers.
        if self.is_stopped() {
            return Ok(None);
        }
        for (trial, interesting) in batch.into_iter().zip(results) {
            if interesting? {
                self.size = trial.candidate.size();
                self.best = trial.candidate;
                self.progress.accepted += 1;
                (self.listener)(&self.best, self.progress);
                return Ok(Some(trial.label));
            }
            self.rejected.insert(trial.hash);
        }
        Ok(None)
    }
}

/// A candidate that is about to be tested. The label tells the caller which one was accepted.
struct Trial<L, T> {
    label: L,
    hash: u128,
    candidate: T,
}

fn hash(value: &impl Hash) -> u128 {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

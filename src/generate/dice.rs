//! Choices drawn from bytes. When the bytes run out, every choice is the first and every chance fails.

use std::ops::RangeInclusive;

use arbitrary::{Arbitrary, Unstructured};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Enough for the largest case.
const NOISE_BYTES: usize = 32 << 10;

/// Bytes for where libFuzzer supplies none. They are the same on every machine.
pub fn noise(seed: u64, stream: u64) -> Vec<u8> {
    let (mut random, mut bytes) = (ChaCha8Rng::seed_from_u64(seed), vec![0; NOISE_BYTES]);
    random.set_stream(stream);
    random.fill_bytes(&mut bytes);
    bytes
}

pub struct Dice<'a>(Unstructured<'a>);

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Dice<'a> {
        Dice(Unstructured::new(bytes))
    }

    pub fn any<T: Arbitrary<'a> + Default>(&mut self) -> T {
        self.0.arbitrary().unwrap_or_default()
    }

    /// Below `limit`, or else zero. `Unstructured` would draw a single byte, which favours small numbers by half.
    pub fn below(&mut self, limit: usize) -> usize {
        let drawn = if limit <= 1 << 10 { self.any::<u16>() as usize } else { self.any::<u32>() as usize };
        drawn % limit.max(1)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.below(range.count())
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        percent > 0 && self.below(100) + usize::from(percent) >= 100
    }

    pub fn rarely(&mut self) -> bool {
        self.chance(4)
    }

    pub fn sometimes(&mut self) -> bool {
        self.chance(18)
    }

    pub fn coin(&mut self) -> bool {
        self.chance(50)
    }

    pub fn mostly(&mut self) -> bool {
        self.chance(82)
    }

    pub fn choose<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.below(items.len()))
    }

    pub fn among<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.below(items.clone().count());
        items.into_iter().nth(index)
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }

    /// One of `a|b|c`.
    pub fn word<'w>(&mut self, words: &'w str) -> &'w str {
        self.among(words.split('|')).unwrap_or(words)
    }

    pub fn weighted<T>(&mut self, mut items: impl Iterator<Item = (usize, T)> + Clone) -> Option<T> {
        let mut left = self.below(items.clone().map(|(weight, _)| weight).sum());
        items.find_map(|(weight, item)| match left.checked_sub(weight) {
            Some(rest) => {
                left = rest;
                None
            }
            None => Some(item),
        })
    }

    /// One of a table's rows, each as likely as its weight.
    pub fn row<T: Copy>(&mut self, table: &[(usize, T)]) -> T {
        self.weighted(table.iter().copied()).unwrap_or(table[0].1)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

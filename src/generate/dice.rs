//! Choices drawn from bytes. When the bytes run out, every choice is the first and every chance fails.

use std::ops::RangeInclusive;

use arbitrary::{Arbitrary, Unstructured};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Enough for the largest case.
const NOISE_BYTES: usize = 32 << 10;
/// Up to this limit, two bytes make every number below it about as likely.
const TWO_BYTE_LIMIT: usize = 1 << 10;

// The chances for choices where only the rough size matters.
const RARELY_PERCENT: u8 = 4;
const SOMETIMES_PERCENT: u8 = 18;
const COIN_PERCENT: u8 = 50;
const MOSTLY_PERCENT: u8 = 100 - SOMETIMES_PERCENT;

/// Bytes for where libFuzzer supplies none. They are the same on every machine.
pub fn noise(seed: u64, stream: u64) -> Vec<u8> {
    noise_of_length(NOISE_BYTES, seed, stream)
}

pub fn noise_from(random: &mut impl Rng) -> Vec<u8> {
    noise(random.next_u64(), 0)
}

pub fn noise_of_length(length: usize, seed: u64, stream: u64) -> Vec<u8> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut bytes = vec![0; length];
    random.set_stream(stream);
    random.fill_bytes(&mut bytes);
    bytes
}

/// The source of every random choice.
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
        let drawn = if limit <= TWO_BYTE_LIMIT { self.any::<u16>() as usize } else { self.any::<u32>() as usize };
        drawn % limit.max(1)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.below(range.count())
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        percent > 0 && self.below(100) + usize::from(percent) >= 100
    }

    pub fn rarely(&mut self) -> bool {
        self.chance(RARELY_PERCENT)
    }

    pub fn sometimes(&mut self) -> bool {
        self.chance(SOMETIMES_PERCENT)
    }

    pub fn coin(&mut self) -> bool {
        self.chance(COIN_PERCENT)
    }

    pub fn mostly(&mut self) -> bool {
        self.chance(MOSTLY_PERCENT)
    }

    pub fn choose<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.below(items.len()))
    }

    pub fn among<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.below(items.clone().count());
        items.into_iter().nth(index)
    }

    /// An item that is listed twice is twice as likely.
    pub fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }

    /// One of `a|b|c`.
    pub fn word<'w>(&mut self, words: &'w str) -> &'w str {
        self.among(words.split('|')).unwrap_or(words)
    }

    /// One of the items, each as likely as its weight, unless all weights are zero.
    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (usize, T)> + Clone) -> Option<T> {
        let total = items.clone().map(|(weight, _)| weight).sum();
        let mut remaining = self.below(total);
        for (weight, item) in items {
            if remaining < weight {
                return Some(item);
            }
            remaining -= weight;
        }
        None
    }

    /// One of a table's rows, each as likely as its weight.
    pub fn row<T: Copy>(&mut self, table: &[(usize, T)]) -> T {
        self.weighted(table.iter().copied()).unwrap_or(table[0].1)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

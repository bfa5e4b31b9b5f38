//! The values that inputs take. A tame trial keeps loops short and indices in bounds, and a wild one seeks the edges.

use std::rc::Rc;

use dashu_int::IBig;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::attributes::AttributeSet;
use super::float::{Float, SIGNALING};
use super::int::Int;
use super::memory::Pointer;
use super::stop::Doubt;
use super::value::{Val, scalar};
use crate::ir::{FloatKind, Function, Operand, Type, Value};

/// For one trial after another: the percentage of values that are not small.
const WILDNESS: &[u32] = &[0, 0, 50, 15, 90, 0, 30, 70];
/// The greatest small value, for one trial after another. A vectorized loop needs many rounds to leave its epilogue.
const SMALL: &[u32] = &[6, 40, 3, 12, 20];
const OFFSETS: &[i64] = &[0, 0, 0, 4, 8, 8, 16, -4, -8, 32, 64, 1, 2];
/// From the start of an array to its end: multiples of the usual sizes of an element.
const SPANS: &[i64] = &[0, 8, 16, 24, 32, 48, 96];
/// The percentage of mutated inputs that are not small.
const WILDNESS_OF_MUTATIONS: u32 = 70;
const FLOATS: &[f64] = &[0.0, 0.0, 1.0, 0.5, 0.1, 2.5, 255.5, 16777217.0, 4294967296.0, f64::INFINITY, f64::NAN];
/// How often an external function writes to a local object that it is passed, and to other memory, in percent.
const EXPECTED_WRITES: u32 = 90;
const OTHER_WRITES: u32 = 50;
/// Poison is a quarter as likely as a wild value, and comes even in a tame trial as if that were this wild.
const LEAST_WILDNESS_FOR_POISON: u32 = 30;
/// A `noreturn` function that may throw mostly exists to do so.
const THROWS_IF_NORETURN: u32 = 70;
/// The percentage of mutated pointers that are null.
const NULLS_OF_MUTATIONS: u32 = 30;
/// So that a linked list ends, each pointer in this range of a trial's pointers makes null likelier by some percent.
const LIST_LENGTHS: std::ops::Range<usize> = 6..14;
const NULLS_PER_POINTER: u32 = 5;
/// A large module's further constants are left out.
const MAX_LITERALS: usize = 256;

/// The constants of the code that is tried.
#[derive(Default)]
pub struct Literals {
    ints: Vec<i128>,
    floats: Vec<Float>,
}

impl Literals {
    pub fn of<'a>(functions: impl IntoIterator<Item = &'a Function>) -> Rc<Literals> {
        let operands =
            functions.into_iter().flat_map(Function::instructions).flat_map(|instruction| &instruction.operands);
        let scalars = operands.flat_map(Operand::lanes);
        let mut literals = Literals::default();
        for Operand { ty, value } in
            scalars.filter(|scalar| matches!(scalar.value, Value::Int(_) | Value::Float(_))).take(MAX_LITERALS)
        {
            match (value, ty) {
                (Value::Int(int), _) => literals.ints.push(*int),
                (Value::Float(text), Type::Float(kind)) => literals.floats.extend(Float::parse(*kind, text)),
                _ => {}
            }
        }
        literals.ints = literals.ints.into_iter().unique().collect();
        Rc::new(literals)
    }
}

/// Has one input of a trial drawn anew, and leaves those before it as they were.
#[derive(Clone, Copy)]
pub struct Mutation {
    pub input: usize,
    pub seed: u64,
}

#[derive(Clone)]
pub struct Sampler {
    random: Xoshiro256PlusPlus,
    trial: usize,
    mutations: Vec<Mutation>,
    /// How many inputs there have been, and whether the latest is a mutated one.
    pub drawn: usize,
    is_mutated: bool,
    literals: Rc<Literals>,
    earlier: Vec<IBig>,
    earlier_floats: Vec<Float>,
}

impl Sampler {
    pub fn new(trial: usize, mutations: Vec<Mutation>, literals: Rc<Literals>) -> Sampler {
        Sampler {
            random: Xoshiro256PlusPlus::seed_from_u64(trial as u64),
            trial,
            mutations,
            drawn: 0,
            is_mutated: false,
            literals,
            earlier: Vec::new(),
            earlier_floats: Vec::new(),
        }
    }

    /// Each input has a seed of its own, so that a mutation disturbs no other.
    pub fn next_input(&mut self) {
        let mutation = self.mutations.iter().rfind(|mutation| mutation.input == self.drawn);
        let seed = mutation.map_or(((self.trial as u64) << 32) + self.drawn as u64, |mutation| mutation.seed);
        self.random = Xoshiro256PlusPlus::seed_from_u64(seed);
        self.is_mutated = mutation.is_some();
        self.drawn += 1;
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.random_ratio(percent.min(100), 100)
    }

    fn wildness(&self) -> u32 {
        if self.is_mutated { WILDNESS_OF_MUTATIONS } else { WILDNESS[self.trial % WILDNESS.len()] }
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.choose(&mut self.random).copied()
    }

    /// Does an external function write somewhere? It mostly does where it is expected to.
    pub fn wants_write(&mut self, is_expected: bool) -> bool {
        let writes_elsewhere = matches!(self.trial % 5, 1 | 3);
        if is_expected { self.chance(EXPECTED_WRITES) } else { writes_elsewhere && self.chance(OTHER_WRITES) }
    }

    pub fn wants_poison(&mut self) -> bool {
        let is_poisonous = self.is_mutated || (self.trial % 3 == 1 && self.trial > 1);
        is_poisonous && self.chance(self.wildness().max(LEAST_WILDNESS_FOR_POISON) / 4)
    }

    pub fn wants_exception(&mut self, never_returns: bool) -> bool {
        let may_throw = self.is_mutated || self.trial.is_multiple_of(3);
        may_throw && self.chance(if never_returns { THROWS_IF_NORETURN } else { self.wildness() / 2 })
    }

    /// Each pointer makes null likelier, so that a list ends.
    pub fn wants_null(&mut self, earlier_pointers: usize) -> bool {
        if self.is_mutated {
            return self.chance(NULLS_OF_MUTATIONS);
        }
        let excess = earlier_pointers.clamp(LIST_LENGTHS.start, LIST_LENGTHS.end) - LIST_LENGTHS.start;
        self.chance(self.wildness() / 12 + NULLS_PER_POINTER * excess as u32)
    }

    /// A place near one of the earlier pointers, in those trials whose pointers may alias.
    pub fn alias(&mut self, earlier: &[Pointer], align: u64) -> Option<Pointer> {
        let may_alias = self.is_mutated || self.trial % 2 == 1;
        if !may_alias || self.chance(50) {
            return None;
        }
        // The end of an array tends to come right after its start.
        let (near, offset) = if self.chance(50) {
            (*earlier.last()?, self.choose(SPANS)?)
        } else {
            (self.choose(earlier)?, self.choose(OFFSETS)? * align.div_ceil(4) as i64)
        };
        Some(Pointer { offset: near.offset + offset, ..near })
    }

    pub fn number(&mut self, ty: &Type, attrs: &AttributeSet) -> Val {
        let is_wild = self.chance(self.wildness());
        match *ty {
            Type::Int(width) => {
                let value = match attrs.ranges.choose(&mut self.random) {
                    Some((_, high)) if is_wild => high - 1u8,
                    Some((low, _)) => low + self.random.random_range(0..4u8),
                    None if is_wild => self.wild_int(width),
                    None => self.small().into(),
                };
                self.earlier.push(value.clone());
                Int::new(width, value).into()
            }
            Type::Byte(_) => scalar(ty, self.small()).unwrap_or(Doubt::Unsupported.into()),
            Type::Float(kind) => {
                let float =
                    if is_wild { self.wild_float(kind) } else { Float::nearest(kind, f64::from(self.small()) / 2.0) };
                self.earlier_floats.push(float);
                float.into()
            }
            _ => Doubt::Unsupported.into(),
        }
    }

    fn small(&mut self) -> u32 {
        // The first trials leave out zero, so that loops are entered.
        let least = if self.trial < 2 { 1 } else { 0 };
        self.random.random_range(least..=SMALL[self.trial % SMALL.len()])
    }

    /// A boundary, a constant of the code, an earlier input or noise, and often one more or less.
    fn wild_int(&mut self, width: u32) -> IBig {
        let literals = &self.literals.ints;
        let random = &mut self.random;
        let power = IBig::ONE << random.random_range(0..width) as usize;
        let centre = match random.random_range(0..12) {
            0 | 1 => Some(IBig::ZERO),
            2 | 3 => Some(Int::least(width).signed()),
            4 => Some(if random.random_ratio(1, 3) { width.into() } else { power }),
            5..=7 => literals
                .choose(random)
                .map(|&literal| if random.random_ratio(1, 4) { -IBig::from(literal) } else { literal.into() }),
            8 => self.earlier.choose(random).cloned(),
            9 => Some(-IBig::from(random.random_range(1..20))),
            _ => None,
        };
        let noise = |random: &mut Xoshiro256PlusPlus| {
            (0..width.div_ceil(64)).fold(IBig::ZERO, |bits, _| (bits << 64) + random.random::<u64>())
        };
        centre.unwrap_or_else(|| noise(random)) + [0, 0, -1, -1, 1][random.random_range(0..5)]
    }

    fn wild_float(&mut self, kind: FloatKind) -> Float {
        let random = &mut self.random;
        let float = match random.random_range(0..10) {
            0 => Some(Float::largest(kind)),
            1 => Some([Float::smallest_normal(kind), Float { kind, bits: 1 }][random.random_range(0..2)]),
            2 | 3 => self.literals.floats.choose(random).map(|literal| literal.converted(kind)),
            4 => self.earlier_floats.choose(random).map(|earlier| earlier.converted(kind)),
            5 => Some(Float::nearest(kind, random.random_range(0.0..100.0))),
            // Few results are infinite unless an input is, and only then does a wrong `ninf` show.
            6 => Some(Float::nearest(kind, f64::INFINITY)),
            _ => None,
        };
        let special = Float::nearest(kind, FLOATS[random.random_range(0..FLOATS.len())]);
        float.filter(|float| !float.is(SIGNALING)).unwrap_or(special).with_sign(random.random_ratio(2, 5))
    }
}

//! Makes up arguments and the memory behind them. A tame draw keeps loops short and indices in bounds, and a wild one
//! seeks the edges.

use std::rc::Rc;

use dashu_int::IBig;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::memory::{Contents, Lifetime, Memory, contiguous_strides};
use super::stop::{Result, Stop, require};
use super::value::{Indices, MemRef, Scalar, Value};
use crate::interpret::{Float, Int};
use crate::ir::FloatKind;
use crate::mlir::types::{Element, Layout, Type};

/// For one trial after another: the percentage of values that are not small, the greatest small value, and the length
/// of a dynamic dimension. The counts share no factor, so that all combinations come up.
const WILDNESS: &[u32] = &[0, 0, 40, 0, 15, 80, 30];
const SMALL: &[i64] = &[3, 1, 7, 2, 15];
const SIZES: &[i64] = &[40, 16, 8, 40, 4, 19, 10, 1, 40];
/// The percentage of redrawn values that are not small.
const WILDNESS_OF_MUTATIONS: u32 = 60;
/// Memory holds no indices as a rule, so its small values can differ more, which shows an access to the wrong place.
const SMALL_IN_MEMORY: i64 = 15;
/// `index` has 32 bits on some targets, and passes take it that arithmetic on sizes does not overflow.
const WIDTH_OF_DRAWN_INDICES: u32 = 32;
const FLOATS: &[f64] = &[0.0, 0.0, 1.0, 0.5, 0.1, 2.5, 255.5, 16777217.0, 1e19, f64::INFINITY, f64::NAN];

/// Stands for one argument, with all of its lanes or memory.
#[derive(Clone)]
pub struct Draw {
    seed: u64,
    wildness: u32,
    small: i64,
    size: i64,
    /// The integer constants of the code.
    literals: Rc<[IBig]>,
}

impl Draw {
    pub fn new(trial: usize, input: usize, literals: &Rc<[IBig]>) -> Draw {
        Draw {
            seed: ((trial as u64) << u32::BITS) + input as u64,
            wildness: WILDNESS[trial % WILDNESS.len()],
            small: SMALL[trial % SMALL.len()],
            size: SIZES[trial % SIZES.len()],
            literals: Rc::clone(literals),
        }
    }

    /// One that is to replace a single argument of an earlier trial.
    pub fn wilder(self) -> Draw {
        Draw { wildness: WILDNESS_OF_MUTATIONS, ..self }
    }

    /// Another one like it, for each number.
    pub(super) fn derived(&self, number: u64) -> Draw {
        Draw { seed: self.random(number).random(), ..self.clone() }
    }

    fn random(&self, number: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(&number.to_le_bytes(), self.seed))
    }

    pub(super) fn value(&self, ty: &Type, memory: &mut Memory) -> Result<Value> {
        let Some(layout) = &ty.layout else {
            return Ok((0..ty.lanes()).map(|lane| self.scalar(ty.element, lane as u64)).collect());
        };
        let contents = Contents::Drawn(Draw { small: SMALL_IN_MEMORY, ..self.clone() });
        Ok(memory.allocate(ty, self.view(layout, ty.lanes())?, Lifetime::Heap, contents)?.into())
    }

    /// Sizes, strides and an offset that a layout allows, and under which no two elements overlap.
    fn view(&self, layout: &Layout, lanes: usize) -> Result<MemRef> {
        let random = &mut self.random(u64::MAX);
        let sizes: Indices = layout.sizes.iter().map(|size| size.unwrap_or(self.size)).collect();
        let mut strides = contiguous_strides(&sizes);
        if let Some(claimed) = &layout.strides {
            let mut extent = 1i64;
            for dimension in (0..sizes.len()).rev() {
                strides[dimension] = claimed[dimension].unwrap_or(extent.saturating_add(random.random_range(0..=1)));
                extent = extent.max(strides[dimension].saturating_mul(sizes[dimension]));
            }
        }
        let dimensions = strides.iter().zip(&sizes).filter(|(_, size)| **size > 1).sorted();
        let mut extent = 1i64;
        for (&stride, &size) in dimensions {
            require(stride >= extent, Stop::Questionable("a memref whose elements overlap"))?;
            extent = stride.saturating_mul(size - 1).saturating_add(extent);
        }
        let any_offset = if layout.is_reference { 0 } else { random.random_range(0..=self.small) };
        Ok(MemRef { buffer: 0, lanes, offset: layout.offset.unwrap_or(any_offset), sizes, strides })
    }

    /// The scalar with this number. It is never poison: little in MLIR says what an operation makes of that.
    pub(super) fn scalar(&self, element: Element, number: u64) -> Scalar {
        let random = &mut self.random(number);
        let is_wild = random.random_ratio(self.wildness, 100);
        let small = random.random_range(0..=self.small);
        match element {
            Element::Float(kind) if is_wild => Scalar::Float(wild_float(random, kind)),
            Element::Float(kind) => Scalar::Float(Float::nearest(kind, small as f64 / 2.0)),
            Element::Index if is_wild => {
                let narrow = Int::new(WIDTH_OF_DRAWN_INDICES, self.wild_int(random, WIDTH_OF_DRAWN_INDICES));
                Scalar::from_bits(element, narrow.signed())
            }
            _ if is_wild => Scalar::from_bits(element, self.wild_int(random, element.width())),
            _ => Scalar::from_bits(element, small),
        }
    }

    /// A boundary, a constant of the code or noise, and often one more or less.
    fn wild_int(&self, random: &mut Xoshiro256PlusPlus, width: u32) -> IBig {
        let centre = match random.random_range(0..10) {
            0 => IBig::ZERO,
            1 | 2 => Int::least(width).signed(),
            3 => IBig::ONE << random.random_range(0..width) as usize,
            4 | 5 => self.literals.choose(random).cloned().unwrap_or(width.into()),
            6 | 7 => random.random_range(-12..0).into(),
            8 => random.random_range(0..40).into(),
            _ => random.random::<i128>().into(),
        };
        centre + [0, 0, -1, 1][random.random_range(0..4)]
    }
}

fn wild_float(random: &mut Xoshiro256PlusPlus, kind: FloatKind) -> Float {
    let magnitude = match random.random_range(0..8) {
        0 => Float::largest(kind),
        1 => Float { kind, bits: 1 },
        2 | 3 => Float::nearest(kind, random.random_range(0.0..10.0)),
        _ => Float::nearest(kind, FLOATS[random.random_range(0..FLOATS.len())]),
    };
    magnitude.with_sign(random.random())
}

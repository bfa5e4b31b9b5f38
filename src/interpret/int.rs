//! Integers of any width, as `APInt` has them.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    pub width: u32,
    pub bits: UBig,
}

impl Int {
    /// `value`, wrapped to `width` bits.
    pub fn new(width: u32, value: impl Into<IBig>) -> Int {
        let value = value.into();
        let bits = match i128::try_from(&value) {
            Ok(small) if width <= 128 => UBig::from(small as u128 & (u128::MAX >> (128 - width))),
            _ => value & UBig::ones(width as usize),
        };
        Int { width, bits }
    }

    pub fn least(width: u32) -> Int {
        Int::new(width, IBig::ONE << (width as usize - 1))
    }

    pub fn is_zero(&self) -> bool {
        self.bits.is_zero()
    }

    /// Counted from the least significant.
    pub fn byte(&self, index: usize) -> u8 {
        (&self.bits >> (8 * index)) & u8::MAX
    }

    pub fn is_negative(&self) -> bool {
        self.bits.bit(self.width as usize - 1)
    }

    pub fn unsigned(&self) -> IBig {
        self.bits.clone().into()
    }

    pub fn signed(&self) -> IBig {
        if self.is_negative() { self.unsigned() - (IBig::ONE << self.width as usize) } else { self.unsigned() }
    }

    pub fn read(&self, is_signed: bool) -> IBig {
        if is_signed { self.signed() } else { self.unsigned() }
    }

    pub fn saturated(&self) -> u64 {
        u64::try_from(&self.bits).unwrap_or(u64::MAX)
    }

    /// The nearest to `value` that `width` bits hold.
    pub fn clamped(width: u32, is_signed: bool, value: IBig) -> Int {
        let least = if is_signed { Int::least(width).signed() } else { IBig::ZERO };
        let greatest = &least + IBig::from(UBig::ones(width as usize));
        Int::new(width, value.clamp(least, greatest))
    }

    pub fn fits(width: u32, is_signed: bool, value: &IBig) -> bool {
        Int::new(width, value.clone()).read(is_signed) == *value
    }

    pub fn like(&self, value: impl Into<IBig>) -> Int {
        Int::new(self.width, value)
    }

    /// This as the amount of a shift, unless it is too much.
    pub fn shift(&self) -> Option<usize> {
        let amount = self.saturated();
        (amount < self.width.into()).then_some(amount as usize)
    }

    /// The same bits with the groups of `size` in the opposite order.
    pub fn reversed(&self, size: usize) -> Int {
        let groups = (0..self.width as usize).step_by(size).map(|start| (&self.bits >> start) & UBig::ones(size));
        self.like(groups.fold(UBig::ZERO, |all, group| (all << size) | group))
    }
}

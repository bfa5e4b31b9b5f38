//! Turns values into bytes and back.

use dashu_int::UBig;

use super::constants::scalar;
use super::int::Int;
use super::machine::Machine;
use super::memory::{Byte, NOWHERE, Pointer};
use super::stop::{Doubt, Result, UNSUPPORTED, require};
use super::value::Val;
use crate::ir::Type;

impl Machine<'_, '_> {
    /// The integer that a vector is in memory, if its lanes are not whole bytes.
    fn packed(&self, ty: &Type) -> Result<Option<Type>> {
        let bits = self.layout().lane_bits(ty);
        let lanes = ty.lanes().filter(|_| !bits.is_multiple_of(8));
        require(lanes.is_none() || !ty.is_scalable(), UNSUPPORTED)?;
        Ok(lanes.map(|lanes| Type::Int(bits * lanes)))
    }

    /// The bytes of a value, with none for padding.
    pub(super) fn encode(&self, value: &Val, ty: &Type) -> Result<Vec<Option<Byte>>> {
        let mut bytes = vec![None; self.layout().shape(ty)?.size as usize];
        self.encode_into(value, ty, &mut bytes)?;
        Ok(bytes)
    }

    fn encode_into(&self, value: &Val, ty: &Type, bytes: &mut [Option<Byte>]) -> Result<()> {
        let layout = self.layout();
        if let Some(int) = self.packed(ty)? {
            let is_mixed = value.any_scalar(&|it| !matches!(it, Val::Poison(_)));
            return match self.bitcast(value, ty, &int)? {
                Val::Poison(_) if is_mixed => self.encode_into(&Doubt::PartlyPoison.into(), &int, bytes),
                whole => self.encode_into(&whole, &int, bytes),
            };
        }
        if let Some(members) = layout.members(ty)? {
            let mut members = value.lanes().iter().zip(members);
            return members
                .try_for_each(|(value, (ty, offset))| self.encode_into(value, ty, &mut bytes[offset as usize..]));
        }
        let bits = layout.lane_bits(ty) as usize;
        let bytes = &mut bytes[..bits.div_ceil(8)];
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = Some(match value {
                Val::Int(int) => match ((&int.bits >> (8 * index)) & u8::MAX, bits - 8 * index) {
                    (part, left @ ..8) => Byte::Partial(part, left as u8),
                    (part, _) => Byte::Bits(part),
                },
                Val::Float(float) => Byte::Bits((float.bits >> (8 * index)) as u8),
                Val::Ptr(Pointer { object: NOWHERE, offset, .. }) => Byte::Bits((offset >> (8 * index)) as u8),
                Val::Ptr(pointer) => Byte::Pointer(*pointer, index as u8),
                Val::Poison(origin) => Byte::Poison(*origin),
                Val::Unknown(doubt) => Byte::Unknown(*doubt),
                Val::Nan(_) => Byte::Unknown(Doubt::NanPayload),
                Val::Void | Val::Members(_) => return Err(UNSUPPORTED),
            });
        }
        if layout.is_big_endian {
            bytes.reverse();
        }
        Ok(())
    }

    pub(super) fn decode(&self, bytes: &[Byte], ty: &Type) -> Result<Val> {
        let layout = self.layout();
        if let Some(int) = self.packed(ty)? {
            return self.bitcast(&self.decode(bytes, &int)?, &int, ty);
        }
        if let Some(members) = layout.members(ty)? {
            return members.into_iter().map(|(ty, offset)| self.decode(&bytes[offset as usize..], ty)).collect();
        }
        let width = layout.lane_bits(ty);
        let bytes = &bytes[..width.div_ceil(8) as usize];
        let significant = |index: usize| bytes[if layout.is_big_endian { bytes.len() - 1 - index } else { index }];
        if let Some(&Byte::Poison(origin)) = bytes.iter().find(|it| matches!(it, Byte::Poison(_))) {
            let is_sure = self.at.is_source() || bytes.iter().all(|it| matches!(it, Byte::Poison(_)));
            return Ok(if is_sure { Val::Poison(origin) } else { Doubt::PartlyPoison.into() });
        }
        if let (Byte::Pointer(pointer, _), Type::Ptr(space)) = (bytes[0], ty)
            && pointer.space == *space
            && (0..bytes.len()).all(|index| significant(index) == Byte::Pointer(pointer, index as u8))
        {
            return Ok(pointer.into());
        }
        let (mut bits, mut is_exact) = (UBig::ZERO, true);
        for index in (0..bytes.len()).rev() {
            let wanted = (width - 8 * index as u32).min(8) as u8;
            let (part, held) = match significant(index) {
                Byte::Bits(0) => (0, wanted),
                Byte::Bits(part) => (part, 8),
                Byte::Partial(part, held) => (part, held),
                Byte::Pointer(pointer, index) => match self.address_of(pointer) {
                    Some(address) => ((address >> (8 * index)) as u8, 8),
                    None => return Ok(Doubt::Address.into()),
                },
                Byte::Unknown(doubt) => return Ok(doubt.into()),
                Byte::Poison(origin) => return Ok(Val::Poison(origin)),
            };
            (bits, is_exact) = ((bits << 8) | part, is_exact && held == wanted);
        }
        let value = match ty {
            Type::Ptr(space) => self.pointer_at(&Int::new(width, bits), *space).into(),
            _ => scalar(ty, bits)?,
        };
        // An odd width reads only what was written with that width.
        Ok(if is_exact { value } else { self.at.choice(Doubt::Unspecified, value) })
    }
}

//! Turns values into bytes and back.

use dashu_int::UBig;
use smallvec::SmallVec;

use super::int::Int;
use super::machine::Machine;
use super::memory::{Byte, NOWHERE, Pointer};
use super::stop::{Doubt, Result, UNSUPPORTED, require};
use super::value::{Val, scalar};
use crate::ir::Type;

/// A sign survives in memory only at the width that `strcmp` returns.
const C_INT_BITS: usize = 32;

impl Machine<'_, '_> {
    /// The integer that a vector is in memory, if its lanes are not whole bytes.
    fn packed(&self, ty: &Type) -> Result<Option<Type>> {
        let bits = self.layout().lane_bits(ty);
        let Some(lanes) = ty.lanes() else { return Ok(None) };
        if bits.is_multiple_of(8) {
            return Ok(None);
        }
        require(!ty.is_scalable(), UNSUPPORTED)?;
        Ok(Some(Type::Int(bits * lanes)))
    }

    /// The bytes of a value, with none for padding.
    pub(super) fn encode(&self, value: &Val, ty: &Type) -> Result<Vec<Option<Byte>>> {
        let mut bytes = vec![None; self.layout().type_layout(ty)?.store_size as usize];
        self.encode_into(value, ty, &mut bytes)?;
        Ok(bytes)
    }

    fn encode_into(&self, value: &Val, ty: &Type, bytes: &mut [Option<Byte>]) -> Result<()> {
        let layout = self.layout();
        if let Some(int) = self.packed(ty)? {
            let value = &value.weakened();
            let is_mixed = value.any_scalar(&|lane| !matches!(lane, Val::Poison(_)));
            return match self.bitcast(value, ty, &int)? {
                Val::Poison(_) if is_mixed => self.encode_into(&Doubt::PartlyPoison.into(), &int, bytes),
                whole => self.encode_into(&whole, &int, bytes),
            };
        }
        if let Some(members) = layout.members(ty)? {
            for (member, (ty, offset)) in value.lanes().iter().zip(members) {
                self.encode_into(member, ty, &mut bytes[offset as usize..])?;
            }
            return Ok(());
        }
        let bits = layout.lane_bits(ty) as usize;
        let bytes = &mut bytes[..bits.div_ceil(8)];
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = Some(match value {
                Val::Int(int) => match (int.byte(index), bits - 8 * index) {
                    (part, left @ ..8) => Byte::Partial(part, left as u8),
                    (part, _) => Byte::Bits(part),
                },
                Val::Float(float) => Byte::Bits((float.bits >> (8 * index)) as u8),
                Val::Ptr(Pointer { object: NOWHERE, offset, .. }) => Byte::Bits((offset >> (8 * index)) as u8),
                Val::Ptr(pointer) => Byte::Pointer(*pointer, index as u8),
                Val::Poison(origin) => Byte::Poison(*origin),
                Val::Undef => Byte::Uninit,
                Val::Bytes(parts) => *parts.get(index).ok_or(UNSUPPORTED)?,
                Val::Unknown(doubt @ Doubt::FrozenAndNotPoison) => Byte::Unknown(*doubt),
                Val::Unknown(doubt @ Doubt::SignOnly { .. }) if bits == C_INT_BITS => Byte::Unknown(*doubt),
                Val::Unknown(doubt) => Byte::Unknown(doubt.weakened()),
                Val::Nan(..) => Byte::Unknown(Doubt::NanPayload),
                Val::Void | Val::Members(_) => return Err(UNSUPPORTED),
            });
        }
        if layout.is_big_endian {
            bytes.reverse();
        }
        Ok(())
    }

    /// `bitcast`, as a store and a load.
    pub(super) fn reinterpret(&mut self, value: &Val, from: &Type, to: &Type) -> Result<Val> {
        let bytes = Vec::from_iter(self.encode(value, from)?.into_iter().flatten());
        self.decode(&bytes, to)
    }

    pub(super) fn decode(&mut self, bytes: &[Byte], ty: &Type) -> Result<Val> {
        let layout = self.layout();
        if let Some(int) = self.packed(ty)? {
            let whole = self.decode(bytes, &int)?.weakened();
            return self.bitcast(&whole, &int, ty);
        }
        if let Some(members) = layout.members(ty)? {
            return members.into_iter().map(|(ty, offset)| self.decode(&bytes[offset as usize..], ty)).collect();
        }
        let bytes = &bytes[..layout.lane_bits(ty).div_ceil(8) as usize];
        if layout.is_big_endian {
            let reversed: SmallVec<[Byte; 8]> = bytes.iter().rev().copied().collect();
            return self.decode_scalar(&reversed, ty);
        }
        self.decode_scalar(bytes, ty)
    }

    /// The least significant byte comes first.
    pub(super) fn decode_scalar(&mut self, bytes: &[Byte], ty: &Type) -> Result<Val> {
        let width = self.layout().lane_bits(ty);
        if ty.is_byte() {
            return Ok(as_bytes(bytes, width));
        }
        if let Some(&Byte::Poison(origin)) = bytes.iter().find(|byte| matches!(byte, Byte::Poison(_))) {
            let is_sure = self.context.is_source() || bytes.iter().all(|byte| matches!(byte, Byte::Poison(_)));
            return Ok(if is_sure { Val::Poison(origin) } else { Doubt::PartlyPoison.into() });
        }
        if let (Byte::Pointer(pointer, _), Type::Ptr(space)) = (bytes[0], ty)
            && pointer.space == *space
            && bytes.iter().zip(0..).all(|(&byte, index)| byte == Byte::Pointer(pointer, index))
        {
            return Ok(pointer.into());
        }
        let mut bits = UBig::ZERO;
        let mut is_exact = true;
        for (index, &byte) in bytes.iter().enumerate().rev() {
            let wanted = (width - 8 * index as u32).min(8) as u8;
            let (part, held) = match byte {
                Byte::Bits(0) if !self.context.is_source() => (0, wanted),
                Byte::Bits(part) => (part, 8),
                Byte::Partial(part, held) => (part, held),
                Byte::Pointer(pointer, index) => match self.expose(pointer) {
                    Some(address) => ((address >> (8 * index)) as u8, 8),
                    None => return Ok(as_bytes(bytes, width)),
                },
                _ => return Ok(as_bytes(bytes, width)),
            };
            bits = (bits << 8) | part;
            is_exact &= held == wanted;
        }
        let value = match ty {
            Type::Ptr(space) => self.pointer_at(&Int::new(width, bits), *space).into(),
            _ => scalar(ty, bits)?,
        };
        // An odd width reads only what was written with that width.
        Ok(if is_exact { value } else { self.context.choice(Doubt::Unspecified, value) })
    }
}

/// The scalar of `width` bits that has these bytes, as far as it can be known without making a number of it.
fn as_bytes(bytes: &[Byte], width: u32) -> Val {
    let is_uniform = bytes.iter().all(|byte| *byte == bytes[0]);
    if let Byte::Unknown(sign @ Doubt::SignOnly { .. }) = bytes[0]
        && is_uniform
        && width as usize == C_INT_BITS
    {
        return sign.into();
    }
    let weakened = |&byte: &Byte| if let Byte::Unknown(doubt) = byte { Byte::Unknown(doubt.weakened()) } else { byte };
    let value = Val::Bytes(bytes.iter().map(weakened).collect());
    if width.is_multiple_of(8) || (is_uniform && bytes[0] == Byte::Uninit) { value } else { value.weakened() }
}

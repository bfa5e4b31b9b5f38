//! The intrinsics that work on only some lanes of a vector, by a mask or an explicit length.

use itertools::Itertools;

use super::machine::Machine;
use super::stop::{Cause, Doubt, Result, UNSUPPORTED, Ub, require};
use super::value::{Val, lanewise};
use crate::ir::Instruction;

impl Machine<'_, '_> {
    /// `llvm.vp.*`, whose lanes are on if the mask says so and they are below the length.
    pub(super) fn predicated(&mut self, name: &str, instruction: &Instruction, arguments: &[Val]) -> Result<Val> {
        let ty = &instruction.ty;
        let off = self.context.poison(Cause::Lane);
        let [operands @ .., last, length] = arguments else { return Err(UNSUPPORTED) };
        if let ("splice", [first, second, Val::Int(offset), mask]) = (name, operands) {
            let offset = offset.signed().try_into().map_err(|_| UNSUPPORTED)?;
            let window = splice_window(first_lanes(first, last)?, first_lanes(second, length)?, offset)?;
            // For the lanes past the length, LangRef's text says `undef` and its examples say poison.
            let beyond = std::iter::repeat(Val::Unknown(Doubt::Unspecified));
            let spliced = window.into_iter().chain(beyond).take(mask.lanes().len()).collect();
            return lanewise(&[mask.clone(), spliced], |lane| self.select(&lane[0], &lane[1], &off));
        }
        require(matches!(last, Val::Members(_)), UNSUPPORTED)?;
        let length = explicit_length(length)?;
        require(length <= last.lanes().len() as u64, Doubt::Unspecified)?;
        let below: Val = (0..last.lanes().len() as u64).map(|lane| Val::from(lane < length)).collect();
        if let ("select" | "merge", [condition, taken]) = (name, operands) {
            return lanewise(&[below, condition.clone(), taken.clone(), last.clone()], |lane| {
                let beyond = if name == "merge" { &lane[3] } else { &off };
                self.select(&lane[0], &self.select(&lane[1], &lane[2], &lane[3])?, beyond)
            });
        }
        let mask = lanewise(&[below, last.clone()], |lane| self.select(&lane[0], &lane[1], &false.into()))?;
        mask.defined(Ub::PoisonOperand).map_err(|_| Doubt::Unspecified)?;
        match (name, operands) {
            ("load" | "gather" | "store" | "scatter", _) => {
                // Without `align`, these have the alignment of their type.
                let mut attributes = instruction.call().into_iter().flat_map(|call| call.arguments.iter().flatten());
                let has_align = attributes.any(|attribute| attribute.keyword() == "align");
                self.context.require_in_source(has_align, UNSUPPORTED)?;
                let passed = Val::from_iter(std::iter::repeat_n(off, mask.lanes().len()));
                let rest = if operands.len() == 1 { vec![mask, passed] } else { vec![mask] };
                self.masked(name, instruction, &[operands, &rest].concat())
            }
            ("reverse", [vector]) => {
                let reversed = vector.lanes().iter().take(length as usize).rev().cloned();
                let padded = reversed.chain(std::iter::repeat(off.clone())).take(mask.lanes().len()).collect();
                lanewise(&[mask, padded], |lane| self.select(&lane[0], &lane[1], &off))
            }
            (_, [start, vector]) if name.starts_with("reduce.") => {
                let lanes = vector
                    .lanes()
                    .iter()
                    .zip(mask.lanes())
                    .filter(|(_, is_on)| **is_on == true.into())
                    .map(|(lane, _)| lane);
                self.reduce(&name["reduce.".len()..], std::iter::once(start).chain(lanes), ty)
            }
            _ if ty == ty.scalar() => Err(UNSUPPORTED),
            _ => lanewise(&[&[mask], operands].concat(), |lane| {
                if lane[0] == true.into() {
                    self.lane_operation(name, &lane[1..], ty.scalar())
                } else {
                    Ok(off.clone())
                }
            }),
        }
    }

    /// `llvm.masked.*`. Until LLVM 22, the alignment was an argument after the pointer.
    pub(super) fn masked(&mut self, name: &str, instruction: &Instruction, arguments: &[Val]) -> Result<Val> {
        let writes = matches!(name, "store" | "scatter" | "compressstore");
        require(writes || matches!(name, "load" | "gather" | "expandload"), UNSUPPORTED)?;
        let (values, address, align, mask) = match (writes, arguments) {
            (true, [values, address, align @ .., mask]) | (false, [address, align @ .., mask, values]) => {
                (values, address, align.first().map_or(Ok(1), Val::count)?, mask)
            }
            _ => return Err(UNSUPPORTED),
        };
        let ty = if writes { &instruction.operands[1].ty } else { &instruction.ty }.scalar();
        let size = self.layout().type_layout(ty)?.store_size;
        require(size * 8 == u64::from(self.layout().lane_bits(ty)) && align > 0, UNSUPPORTED)?;
        // LangRef doesn't say whether these two pack their elements as a vector or as an array does.
        let has_padding = size != self.layout().type_layout(ty)?.alloc_size;
        require(!has_padding || !matches!(name, "expandload" | "compressstore"), Doubt::Unspecified)?;
        mask.defined(Ub::PoisonOperand).map_err(|_| Doubt::Unspecified)?;
        // LangRef doesn't say whether the alignment has to hold when all lanes are off.
        if self.context.is_source() && matches!(name, "load" | "store") {
            require(self.is_aligned(address.pointer()?, align) == Some(true), Ub::Misaligned)?;
        }
        let mut results = values.lanes().to_vec();
        let active_lanes = mask.lanes().iter().positions(|is_on| *is_on == true.into());
        for (done, lane) in active_lanes.enumerate() {
            let start = address.lanes().get(lane).unwrap_or(address).pointer()?;
            require(self.is_aligned(start, align) == Some(true), Ub::Misaligned)?;
            let pointer = match name {
                "gather" | "scatter" => start,
                "expandload" | "compressstore" => start.plus(done as u64 * size),
                _ => start.plus(lane as u64 * size),
            };
            if writes {
                self.store(pointer, &results[lane], ty, Some(1))?;
            } else {
                results[lane] = self.load(pointer, ty, Some(1), None)?;
            }
        }
        Ok(if writes { Val::Void } else { results.into_iter().collect() })
    }
}

/// LangRef does not say what a length of poison does, and LLVM speculates these intrinsics.
fn explicit_length(length: &Val) -> Result<u64> {
    Ok(length.count().map_err(|_| Doubt::Unspecified)?)
}

fn first_lanes<'a>(vector: &'a Val, length: &Val) -> Result<&'a [Val]> {
    Ok(vector.lanes().get(..explicit_length(length)? as usize).ok_or(Doubt::Unspecified)?)
}

/// As many lanes as `second` has, from `offset` in both together. A negative offset counts from the end of `first`.
fn splice_window(first: &[Val], second: &[Val], offset: i64) -> Result<Vec<Val>> {
    let length = first.len() as i64;
    require((-length..length).contains(&offset), Doubt::Unspecified)?;
    let start = offset.rem_euclid(length) as usize;
    Ok(first.iter().chain(second).skip(start).take(second.len()).cloned().collect())
}

//! Makes up arguments, results and the content of memory as the source asks for them.

use super::attributes::AttributeSet;
use super::machine::Machine;
use super::memory::{Byte, Fill, Kind, NOWHERE, Object, PAGE, Pointer};
use super::stop::{Cause, Result};
use super::value;
use super::value::Val;
use crate::ir::Type;

/// How far a buffer reaches to either side of its pointer, until it is cut down to what the source has used.
const REACH: i64 = 1 << 18;
/// How often a value is drawn in the hope that it satisfies its attributes.
const DRAWS: usize = 6;

impl Machine<'_, '_> {
    /// A value that mostly satisfies its attributes.
    pub(super) fn invent(&mut self, ty: &Type, attrs: &AttributeSet) -> Result<Val> {
        if *ty == Type::Void {
            return Ok(Val::Void);
        }
        self.spend(self.layout().type_layout(ty)?.weight)?;
        self.layout().build(ty, &mut |scalar| {
            self.environment.sampler.next_input();
            if !attrs.noundef && self.environment.sampler.wants_poison() {
                return Ok(self.context.poison(Cause::Input));
            }
            if let Type::Ptr(space) = scalar {
                return Ok(self.invent_pointer(*space, attrs).into());
            }
            for _ in 0..DRAWS {
                let draw = self.environment.sampler.number(scalar, attrs);
                if attrs.broken_by(&draw).is_none() {
                    return Ok(draw);
                }
            }
            value::scalar(scalar, 1)
        })
    }

    fn invent_pointer(&mut self, space: u32, attrs: &AttributeSet) -> Pointer {
        let depth = self.external.buffers.len();
        if !attrs.nonnull && attrs.dereferenceable == 0 && self.environment.sampler.wants_null(depth) {
            return Pointer::to(NOWHERE, space);
        }
        if let Some(alias) = self.environment.sampler.alias(&self.external.buffers, attrs.align.unwrap_or(1).min(PAGE))
        {
            let buffer = &self.memory[alias.object];
            if alias.space == space && buffer.is_alive && !buffer.is_private && !attrs.noalias {
                self.external.buffers.push(alias);
                return alias;
            }
        }
        let buffer = self.new_buffer(space);
        self.memory[buffer.object].is_private = attrs.noalias;
        self.external.buffers.push(buffer);
        buffer
    }

    pub(super) fn new_buffer(&mut self, space: u32) -> Pointer {
        let reach = REACH.min(1 << self.layout().pointer(space).index_bits.saturating_sub(4));
        let fill = Fill::Input(self.memory.new_input());
        let is_constant = self.source.constant_spaces.contains(&space);
        let buffer = Object::new(Kind::Buffer, 0, PAGE, space);
        self.memory.add(Object { bounds: -reach..reach, fill, is_constant, is_read_only: is_constant, ..buffer })
    }

    /// Settles the bytes that are still open among those loaded from `from`: as a value of their type, if all are.
    pub(super) fn decide_inputs(
        &mut self,
        from: Pointer,
        bytes: &mut [Byte],
        ty: &Type,
        attrs: &AttributeSet,
    ) -> Result<()> {
        let open = bytes.iter().filter(|byte| matches!(byte, Byte::Input(..))).count();
        if open == 0 {
            return Ok(());
        }
        let mut wanted = Vec::new();
        if open == bytes.len() {
            let value = self.invent(ty, attrs)?;
            wanted = self.encode(&value, ty)?;
            self.environment.contents.push((from, value));
        }
        for (index, byte) in bytes.iter_mut().enumerate() {
            if let Byte::Input(input, offset) = *byte {
                let value = wanted.get(index).copied().flatten().unwrap_or(self.memory.settled(*byte));
                self.memory.decide(input, offset, value);
                *byte = self.memory.resolved(*byte);
            }
        }
        Ok(())
    }
}

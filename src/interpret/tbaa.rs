//! Type-based alias analysis: which access tags may name the same bytes.

use crate::ir::MetadataTable;

/// Deeper types are taken for a cycle.
const MAX_DEPTH: usize = 64;

/// A struct-path tag. Type nodes are known by their numbers.
pub struct Tag<'m> {
    base: &'m str,
    access: &'m str,
    offset: u64,
    /// From the base type down to the root: each type that holds the access, and the offset within it.
    path: Vec<(&'m str, u64)>,
    /// The access type and its parents.
    ancestors: Vec<&'m str>,
    pub is_immutable: bool,
}

/// The number in `i64 8`.
pub fn number(operand: &str) -> Option<u64> {
    operand.rsplit(' ').next()?.parse().ok()
}

/// The member of a type that holds `offset`, or the parent of a scalar, and the offset within that.
fn member<'m>(table: &MetadataTable<'m>, ty: &'m str, offset: u64) -> Option<(&'m str, u64)> {
    let operands = table.operands(ty)?;
    let mut members = operands.get(1..)?.chunks(2).map(|pair| (pair[0], pair.get(1).and_then(|start| number(start))));
    let (member, start) = members.rfind(|(_, start)| start.unwrap_or(0) <= offset)?;
    Some((member, offset - start.unwrap_or(0)))
}

fn path<'m>(table: &MetadataTable<'m>, ty: &'m str, offset: u64) -> Option<Vec<(&'m str, u64)>> {
    let steps = std::iter::successors(Some((ty, offset)), |&(ty, offset)| member(table, ty, offset));
    let path = Vec::from_iter(steps.take(MAX_DEPTH));
    let is_numbered = |(ty, _): &(&str, u64)| !ty.contains('{');
    (path.len() < MAX_DEPTH && path.iter().all(is_numbered)).then_some(path)
}

impl<'m> Tag<'m> {
    /// Fails on the format with sizes, which clang emits only on request, and on types that are written in place.
    pub fn parse(table: &MetadataTable<'m>, node: &'m str) -> Option<Tag<'m>> {
        let is_name = |operand: &&str| operand.starts_with("!\"");
        let operands = table.operands(node)?;
        let (base, access, offset, flag) = match operands[..] {
            // A scalar type once served as its own tag.
            [first, ..] if is_name(&first) => (node, node, 0, operands.get(2)),
            [base, access, offset, ..] => (base, access, number(offset)?, operands.get(3)),
            _ => return None,
        };
        if table.operands(access)?.first().is_some_and(|first| !is_name(first)) {
            return None;
        }
        Some(Tag {
            base,
            access,
            offset,
            path: path(table, base, offset)?,
            ancestors: path(table, access, 0)?.into_iter().map(|(ty, _)| ty).collect(),
            is_immutable: flag.and_then(|flag| number(flag)).is_some_and(|flag| flag & 1 == 1),
        })
    }

    pub fn is_same(&self, other: &Tag) -> bool {
        (self.base, self.access, self.offset) == (other.base, other.access, other.offset)
    }

    /// Releases differ on a member at another offset. The strict reading takes it for another object.
    pub fn may_alias(&self, other: &Tag, is_strict: bool) -> bool {
        // Types of different roots are not comparable.
        let Some(common) = self.ancestors.iter().find(|ty| other.ancestors.contains(ty)) else { return true };
        let verdict = self.holds(other, common, is_strict).or_else(|| other.holds(self, common, is_strict));
        verdict.unwrap_or(false)
    }

    /// If what `inner` accesses can be a part of what this tag's base is, whether the two can overlap.
    fn holds(&self, inner: &Tag, common: &str, is_strict: bool) -> Option<bool> {
        if self.base == self.access && self.access == common {
            return Some(true);
        }
        let &(ty, offset) = self.path.iter().find(|(ty, _)| *ty == inner.base)?;
        Some(offset == inner.offset || (!is_strict && (ty == self.access || inner.base == inner.access)))
    }
}

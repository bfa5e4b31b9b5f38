//! Metadata that promises how accesses relate. The source is held to more than it promises: object by object, not
//! byte by byte. The target is not held to it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::contract::Access;
use super::machine::Machine;
use super::memory::ObjectId;

/// What the metadata of one access says.
#[derive(Default)]
pub struct Marks<'m> {
    tbaa: Option<&'m str>,
    scopes: Option<&'m str>,
    noalias: Option<&'m str>,
    is_invariant: bool,
}

#[derive(Default)]
pub struct Aliasing<'p, 'm> {
    /// Those of the instruction that is running.
    pub marks: Option<&'p Marks<'m>>,
    seen: FxHashMap<ObjectId, Vec<&'p Marks<'m>>>,
    /// The objects that must not change from now on.
    pub invariant: FxHashSet<ObjectId>,
}

impl<'m> Marks<'m> {
    pub fn add(&mut self, kind: &str, node: &'m str) {
        match kind {
            "alias.scope" => self.scopes = Some(node),
            "noalias" => self.noalias = Some(node),
            // A last operand of 1 may be the flag of an immutable type.
            "tbaa" => (self.tbaa, self.is_invariant) = (Some(node), self.is_invariant || node.contains(" 1}")),
            _ => self.is_invariant = true,
        }
    }

    fn excludes(&self, other: &Marks) -> bool {
        let members =
            |list: &'m str| list.trim_matches(['!', '{', '}', ' ']).split(',').map(|it| it.trim_matches(['!', ' ']));
        // Nodes that are written in place can't be told apart by their text.
        let share_a_scope = |(a, b): (&'m str, &str)| {
            a.matches('{').chain(b.matches('{')).count() > 2
                || members(a).any(|scope| b.split(['!', '{', '}', ',', ' ']).any(|it| it == scope))
        };
        self.tbaa.zip(other.tbaa).is_some_and(|(a, b)| a != b)
            || self.scopes.zip(other.noalias).is_some_and(share_a_scope)
    }
}

impl Machine<'_, '_> {
    pub(super) fn breaks_metadata(&mut self, object: ObjectId, access: Access) -> bool {
        let aliasing = &mut self.aliasing;
        if let Some(marks) = aliasing.marks {
            self.memory[object].is_private = true;
            let seen = aliasing.seen.entry(object).or_default();
            if !seen.iter().any(|&it| std::ptr::eq(it, marks)) {
                seen.push(marks);
            }
            let is_changed = self.memory[object].needs.writes;
            if seen.iter().any(|it| it.excludes(marks) || marks.excludes(it)) || (marks.is_invariant && is_changed) {
                return true;
            }
            aliasing.invariant.extend(marks.is_invariant.then_some(object));
        }
        access.writes && aliasing.invariant.contains(&object)
    }
}

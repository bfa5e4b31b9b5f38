//! Metadata that promises how accesses relate: TBAA, alias scopes and invariance.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::attributes::Access;
use super::memory::{Object, ObjectId, Pointer};
use super::tbaa::{self, Tag};
use crate::ir::{MetadataTable, Module};

/// An alias scope and its domain, each by its number.
type AliasScope<'m> = (&'m str, &'m str);

/// What the metadata of one access says.
#[derive(Default)]
pub struct AliasMetadata<'m> {
    /// The tag of each range of the bytes that it accesses.
    tags: Vec<(Range<u64>, Tag<'m>)>,
    scopes: Vec<AliasScope<'m>>,
    noalias: Vec<AliasScope<'m>>,
    pub is_invariant: bool,
}

/// The metadata of an instruction, and the activation that it runs in. Scopes mean nothing across activations.
type Scoped<'p, 'm> = (&'p AliasMetadata<'m>, u32);

/// When a byte was last read and last written under some scopes.
struct ScopedUse<'p, 'm> {
    by: Scoped<'p, 'm>,
    read_at: u64,
    written_at: u64,
}

/// What has been done to one byte.
#[derive(Default)]
struct History<'p, 'm> {
    /// Each tag, and whether it has written.
    typed: SmallVec<[(&'p Tag<'m>, bool); 1]>,
    scoped: Vec<ScopedUse<'p, 'm>>,
}

#[derive(Default)]
pub struct Aliasing<'p, 'm> {
    /// Those of the instruction that is running.
    pub metadata: Option<&'p AliasMetadata<'m>>,
    /// Those of the calls in progress, which are about all that their callees do.
    pub of_calls: Vec<Scoped<'p, 'm>>,
    /// The objects that must not change from now on.
    pub invariant: FxHashSet<ObjectId>,
    histories: FxHashMap<ObjectId, FxHashMap<i64, History<'p, 'm>>>,
    clock: u64,
    /// When each scope last began anew.
    declared_at: FxHashMap<(&'m str, u32), u64>,
    /// Loop versioning makes scopes that hold for one run of a loop, and does not say where that begins. So the
    /// target is held only to what it has done since it last jumped back.
    last_back_edge: u64,
}

fn scope_list<'m>(table: &MetadataTable<'m>, node: &'m str) -> Option<Vec<AliasScope<'m>>> {
    let scope = |scope: &'m str| {
        let domain = *table.operands(scope)?.get(1)?;
        // Nodes that are written in place can't be told apart by their text.
        (!scope.contains('{') && !domain.contains('{')).then_some((scope, domain))
    };
    table.operands(node)?.into_iter().map(scope).collect()
}

/// Do two functions use a scope that a string names? It holds across them, where any other holds for one activation.
pub fn shares_named_scope<'m>(module: &'m Module, table: &MetadataTable<'m>) -> bool {
    let is_named = |scope: &&'m str| table.node(scope).starts_with("!{!\"");
    let mut of_functions = module.functions.iter().flat_map(|function| {
        let attachments = function.instructions().flat_map(|instruction| &instruction.attachments);
        let lists = attachments.filter(|attachment| matches!(attachment.kind.as_str(), "alias.scope" | "noalias"));
        lists.filter_map(|list| table.operands(&list.node)).flatten().filter(is_named).unique()
    });
    !of_functions.all_unique()
}

impl<'m> AliasMetadata<'m> {
    /// Fails if the node is not understood.
    pub fn add(&mut self, table: &MetadataTable<'m>, kind: &str, node: &'m str) -> Option<()> {
        match kind {
            "alias.scope" => self.scopes = scope_list(table, node)?,
            "noalias" => self.noalias = scope_list(table, node)?,
            "tbaa" => {
                let tag = Tag::parse(table, node)?;
                self.is_invariant |= tag.is_immutable;
                self.tags.push((0..u64::MAX, tag));
            }
            "tbaa.struct" => {
                for (offset, size, tag) in table.operands(node)?.into_iter().tuples() {
                    let start = tbaa::number(offset)?;
                    self.tags.push((start..start.checked_add(tbaa::number(size)?)?, Tag::parse(table, tag)?));
                }
            }
            _ => self.is_invariant = true,
        }
        Some(())
    }

    pub fn has_only_scopes(&self) -> bool {
        self.tags.is_empty() && !self.is_invariant
    }

    fn has_scopes(&self) -> bool {
        !self.scopes.is_empty() || !self.noalias.is_empty()
    }

    /// Does `other` rule out all the scopes that this access has in some domain, of those that `holds` accepts?
    fn is_excluded_by(&self, other: &AliasMetadata<'m>, holds: impl Fn(&'m str) -> bool) -> bool {
        let is_covered = |domain| {
            let mut own = self.scopes.iter().filter(|(_, own_domain)| *own_domain == domain);
            own.all(|&(scope, _)| other.noalias.contains(&(scope, domain)) && holds(scope))
        };
        self.scopes.iter().any(|&(_, domain)| is_covered(domain))
    }
}

impl<'m> Aliasing<'_, 'm> {
    /// `llvm.experimental.noalias.scope.decl`
    pub fn declare(&mut self, table: &MetadataTable<'m>, list: &'m str, activation: u32) {
        for (scope, _) in scope_list(table, list).unwrap_or_default() {
            self.declared_at.insert((scope, activation), self.clock);
        }
    }

    pub fn note_back_edge(&mut self) {
        self.last_back_edge = self.clock;
    }

    /// For an object whose lifetime begins anew.
    pub fn forget(&mut self, object: ObjectId) {
        self.histories.remove(&object);
    }
}

impl<'p, 'm> Aliasing<'p, 'm> {
    /// Records an access to `object`, and tells whether metadata rules it out.
    pub fn breaks_metadata(
        &mut self,
        object: &mut Object,
        pointer: Pointer,
        size: u64,
        access: Access,
        activation: u32,
        is_source: bool,
    ) -> bool {
        if is_source && self.breaks_invariance(pointer.object, object, access) {
            return true;
        }
        let own = self.metadata.map(|metadata| (metadata, activation));
        let in_force: SmallVec<[Scoped; 4]> = self.of_calls.iter().copied().chain(own).collect();
        let mut is_broken = false;
        for scoped @ (metadata, _) in in_force {
            if metadata.has_scopes() {
                object.is_private = true;
                is_broken |= self.breaks_scopes(scoped, pointer, size, access, is_source);
            }
        }
        for (range, tag) in self.metadata.iter().flat_map(|metadata| &metadata.tags) {
            let histories = self.histories.entry(pointer.object).or_default();
            for offset in range.start..range.end.min(size) {
                let history = histories.entry(pointer.offset + offset as i64).or_default();
                is_broken |= history.breaks_types(tag, access, is_source);
            }
        }
        is_broken
    }

    /// The source is held to this for the whole object.
    fn breaks_invariance(&mut self, id: ObjectId, object: &Object, access: Access) -> bool {
        if self.is_invariant_access() {
            self.invariant.insert(id);
            if object.needs.writes {
                return true;
            }
        }
        access.writes && self.invariant.contains(&id)
    }

    /// Does the running instruction say that what it accesses never changes?
    pub fn is_invariant_access(&self) -> bool {
        self.metadata.is_some_and(|metadata| metadata.is_invariant)
    }

    fn breaks_scopes(
        &mut self,
        by: Scoped<'p, 'm>,
        pointer: Pointer,
        size: u64,
        access: Access,
        is_source: bool,
    ) -> bool {
        self.clock += 1;
        let (metadata, activation) = by;
        let horizon = if is_source { 0 } else { self.last_back_edge };
        let conflicts = |earlier: &ScopedUse<'p, 'm>| {
            // The target's earlier read may have been one of those whose result goes unused.
            let read_at = if is_source && access.writes { earlier.read_at } else { 0 };
            let time = read_at.max(earlier.written_at);
            let holds = |scope| self.declared_at.get(&(scope, activation)).is_none_or(|&declared| declared < time);
            let other = earlier.by.0;
            time > horizon
                && earlier.by.1 == activation
                && (metadata.is_excluded_by(other, holds) || other.is_excluded_by(metadata, holds))
        };
        let histories = self.histories.entry(pointer.object).or_default();
        let mut is_broken = false;
        for offset in pointer.offset..pointer.offset + size as i64 {
            let uses = &mut histories.entry(offset).or_default().scoped;
            let is_same = |earlier: &ScopedUse| std::ptr::eq(earlier.by.0, metadata);
            // An instruction that rules itself out can run only once, or else no pass could copy it.
            is_broken |= uses.iter().any(|earlier| (is_source || !is_same(earlier)) && conflicts(earlier));
            let position = uses.iter().position(is_same).unwrap_or_else(|| {
                uses.push(ScopedUse { by, read_at: 0, written_at: 0 });
                uses.len() - 1
            });
            let own = &mut uses[position];
            if own.by.1 != activation {
                *own = ScopedUse { by, read_at: 0, written_at: 0 };
            }
            if access.writes {
                own.written_at = self.clock;
            } else {
                own.read_at = self.clock;
            }
        }
        is_broken
    }
}

impl<'p, 'm> History<'p, 'm> {
    fn breaks_types(&mut self, tag: &'p Tag<'m>, access: Access, is_source: bool) -> bool {
        let conflicts = |&(earlier, has_written): &(&Tag, bool)| {
            (has_written || (is_source && access.writes)) && !earlier.is_same(tag) && !earlier.may_alias(tag, is_source)
        };
        let is_broken = self.typed.iter().any(conflicts);
        match self.typed.iter_mut().find(|(earlier, _)| earlier.is_same(tag)) {
            Some((_, has_written)) => *has_written |= access.writes,
            None => self.typed.push((tag, access.writes)),
        }
        is_broken
    }
}

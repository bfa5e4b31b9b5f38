//! Which functions a transformation may have changed the behaviour of.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::interpret::{Program, Side, is_local};
use crate::ir::{Attachment, Function, Global, GlobalKind, Instruction, Name, Operand, Reference, Text, Type, Value};

/// Who refers to whom among the source's functions and globals.
type Edges<'m> = FxHashMap<&'m Name, Vec<&'m Name>>;

pub struct Changes<'m> {
    /// The symbols that are not as they were, or are gone.
    pub edited: FxHashSet<&'m Name>,
    /// Those, and all that can reach one or that share internal state with one.
    pub affected: FxHashSet<&'m Name>,
    uses: Edges<'m>,
    users: Edges<'m>,
    /// The variables that only the module can name, and that outlast a call.
    state: FxHashSet<&'m Name>,
}

impl<'m> Changes<'m> {
    pub fn between(source: &Program<'m>, target: &Program<'m>) -> Changes<'m> {
        // A GPU's memory, for one, need not outlive a kernel.
        let is_on_host = |global: &Global| global.prefix.iter().all(|word| word.keyword() != "addrspace");
        let is_state =
            |global: &&Global| global.kind == GlobalKind::Global && is_local(&global.prefix) && is_on_host(global);
        let mut changes = Changes {
            edited: edited(source, target),
            affected: FxHashSet::default(),
            uses: Edges::default(),
            users: Edges::default(),
            state: source.module.globals.iter().filter(is_state).map(|global| &global.name).collect(),
        };
        changes.link(source);
        let neighbours = |name: &'m Name| {
            let state = changes.uses.get(name).into_iter().flatten().filter(|used| changes.state.contains(*used));
            changes.users.get(name).into_iter().flatten().chain(state).copied().collect()
        };
        changes.affected = breadth_first(changes.edited.iter().copied(), neighbours).collect();
        changes
    }

    fn link(&mut self, source: &Program<'m>) {
        let module = source.module;
        let names: FxHashSet<&Name> = module.symbols().collect();
        let mut add = |user: &'m Name, reference| {
            if let Reference::Global(name) = reference
                && let Some(&used) = names.get(&name)
            {
                self.uses.entry(user).or_default().push(used);
                self.users.entry(used).or_default().push(user);
            }
        };
        for function in &module.functions {
            function.visit_references(&mut |reference| add(&function.name, reference));
        }
        for global in &module.globals {
            global.visit_references(&mut |reference| add(&global.name, reference));
        }
    }

    /// The symbol itself and all that it can reach, nearest first.
    pub fn reached_from(&self, name: &'m Name) -> impl Iterator<Item = &'m Name> {
        breadth_first([name], |name| self.uses.get(name).cloned().unwrap_or_default())
    }

    /// All that can reach the internal variables among `symbols`, nearest first.
    pub fn sharing_state(&self, symbols: &[&'m Name]) -> impl Iterator<Item = &'m Name> {
        let state = Vec::from_iter(symbols.iter().copied().filter(|name| self.state.contains(name)));
        breadth_first(state, |name| self.users.get(name).cloned().unwrap_or_default())
    }
}

fn breadth_first<'m>(
    roots: impl IntoIterator<Item = &'m Name>,
    neighbours: impl Fn(&'m Name) -> Vec<&'m Name>,
) -> impl Iterator<Item = &'m Name> {
    let mut waiting = VecDeque::from_iter(roots);
    let mut seen = FxHashSet::from_iter(waiting.iter().copied());
    std::iter::from_fn(move || {
        let name = waiting.pop_front()?;
        waiting.extend(neighbours(name).into_iter().filter(|neighbour| seen.insert(neighbour)));
        Some(name)
    })
}

fn edited<'m>(source: &Program<'m>, target: &Program<'m>) -> FxHashSet<&'m Name> {
    let mut matcher = Matcher { source, target, counterparts: FxHashMap::default(), matched: FxHashMap::default() };
    let functions: FxHashMap<&Name, &Function> = target.module.functions.iter().map(|new| (&new.name, new)).collect();
    let globals: FxHashMap<&Name, &Global> = target.module.globals.iter().map(|new| (&new.name, new)).collect();
    let mut edited = FxHashSet::default();
    for old in &source.module.functions {
        // LLVM gives an intrinsic its attributes as it reads it.
        if !old.name.is_intrinsic() && !functions.get(&old.name).is_some_and(|new| matcher.functions(old, new)) {
            edited.insert(&old.name);
        }
    }
    for old in &source.module.globals {
        let is_same = |new: &&Global| {
            (&old.prefix, old.kind, &old.ty, &old.value, &old.properties)
                == (&new.prefix, new.kind, &new.ty, &new.value, &new.properties)
        };
        if !globals.get(&old.name).is_some_and(is_same) {
            edited.insert(&old.name);
        }
    }
    edited
}

/// Tells whether two pieces of IR are the same but for the numbers of their metadata.
struct Matcher<'p, 'm> {
    source: &'p Program<'m>,
    target: &'p Program<'m>,
    /// For each node of the source and of the target, the other side's.
    counterparts: FxHashMap<(Side, Name), Name>,
    matched: FxHashMap<(&'m str, &'m str), bool>,
}

impl<'m> Matcher<'_, 'm> {
    fn functions(&mut self, old: &'m Function, new: &'m Function) -> bool {
        let shape =
            |function: &'m Function| function.blocks.iter().map(|block| (&block.name, block.instructions.len()));
        (&old.prefix, &old.result, &old.params, old.variadic, &old.attributes)
            == (&new.prefix, &new.result, &new.params, new.variadic, &new.attributes)
            && shape(old).eq(shape(new))
            && old.instructions().zip(new.instructions()).all(|(old, new)| self.instructions(old, new))
    }

    fn instructions(&mut self, old: &'m Instruction, new: &'m Instruction) -> bool {
        if old.is_debug_record() && new.is_debug_record() {
            return true;
        }
        let attachments = |instruction: &'m Instruction| {
            instruction.attachments.iter().filter(|attachment| attachment.kind.as_str() != "dbg")
        };
        let kind = |attachment: &'m Attachment| &attachment.kind;
        (&old.name, &old.ty, &old.op, &old.flags, old.align) == (&new.name, &new.ty, &new.op, &new.flags, new.align)
            && old.operands.len() == new.operands.len()
            && old.operands.iter().zip(&new.operands).all(|(old, new)| self.operands(old, new))
            && attachments(old).map(kind).eq(attachments(new).map(kind))
            && attachments(old).zip(attachments(new)).all(|(old, new)| self.nodes(&old.node, &new.node))
    }

    fn operands(&mut self, old: &'m Operand, new: &'m Operand) -> bool {
        match (&old.value, &new.value) {
            (Value::Text(before), Value::Text(after)) if old.ty == Type::Metadata => self.nodes(before, after),
            _ => old == new,
        }
    }

    fn nodes(&mut self, old: &'m Text, new: &'m Text) -> bool {
        if let Some(&known) = self.matched.get(&(old, new)) {
            return known;
        }
        let is_match = self.graphs(old, new);
        self.matched.insert((old, new), is_match);
        is_match
    }

    fn graphs(&mut self, old: &Text, new: &Text) -> bool {
        let mut waiting = vec![(old.clone(), new.clone())];
        let mut seen = FxHashSet::default();
        while let Some((old, new)) = waiting.pop() {
            let (old_shape, old_nodes) = without_numbers(old);
            let (new_shape, new_nodes) = without_numbers(new);
            if old_shape != new_shape {
                return false;
            }
            for (old, new) in old_nodes.into_iter().zip(new_nodes) {
                // Distinct nodes that look alike must not be taken for one another.
                let forward =
                    *self.counterparts.entry((Side::Source, old.clone())).or_insert_with(|| new.clone()) == new;
                let backward =
                    *self.counterparts.entry((Side::Target, new.clone())).or_insert_with(|| old.clone()) == old;
                if !(forward && backward) {
                    return false;
                }
                // Debug info makes no difference to a run.
                if let Some(before) = self.source.metadata.get(&old)
                    && let Some(after) = self.target.metadata.get(&new)
                    && !before.contains("!DI")
                    && seen.insert(old)
                {
                    waiting.push((before.clone(), after.clone()));
                }
            }
        }
        true
    }
}

/// The text without its references to numbered metadata, and those.
fn without_numbers(mut text: Text) -> (Text, Vec<Name>) {
    let mut nodes = Vec::new();
    text.rewrite(|reference| {
        let Reference::Metadata(name) = reference else { return None };
        nodes.push(name.clone());
        Some("!".into())
    });
    (text, nodes)
}

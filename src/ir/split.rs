//! Cuts a module into small ones, each with a few of its functions and what they need.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Module, Reference};

/// Neighbouring functions share a piece until it has this many instructions.
const SMALL: usize = 40;
/// Callees come with their bodies until a piece has this many.
const ROOM_FOR_CALLEES: usize = 300;
/// A piece that needs more globals, types and metadata nodes than this is left out.
const MAX_ITEMS: usize = 1000;

impl Module {
    pub fn pieces(&self) -> impl Iterator<Item = Module> {
        let functions = self.functions.iter().map(|it| Reference::Global(it.name.clone()));
        let globals = self.globals.iter().map(|it| Reference::Global(it.name.clone()));
        let types = self.types.iter().map(|it| Reference::Type(it.name.clone()));
        let metadata = self.metadata.iter().map(|it| Reference::Metadata(it.name.clone()));
        let mut index = FxHashMap::default();
        index.extend(functions.zip((0..).map(Item::Function)).chain(globals.zip((0..).map(Item::Global))));
        index.extend(types.zip((0..).map(Item::Type)).chain(metadata.zip((0..).map(Item::Metadata))));
        let comdats = self.directives.iter().enumerate().filter(|(_, it)| it.starts_with('$'));
        index.extend(comdats.filter_map(|(at, it)| Some((it.references().next()?, Item::Comdat(at)))));

        let named = self.metadata.iter().enumerate().filter(|(_, it)| it.name.number().is_none());
        let named: Vec<Item> = named.map(|(at, _)| Item::Metadata(at)).collect();
        let mut definitions = self.functions.iter().enumerate().filter(|(_, it)| !it.is_declaration());
        let groups = std::iter::from_fn(move || {
            let (mut group, mut size) = (Vec::new(), 0);
            while let Some((at, function)) = (size < SMALL).then(|| definitions.next()).flatten() {
                group.push(Item::Function(at));
                size += function.instructions().count();
            }
            (!group.is_empty()).then_some(group)
        });
        groups.filter_map(move |group| self.piece(&index, group.into_iter().chain(named.iter().copied()).collect()))
    }

    fn piece(&self, index: &FxHashMap<Reference, Item>, mut pending: VecDeque<Item>) -> Option<Module> {
        let mut piece = Module { layout: self.layout.clone(), triple: self.triple.clone(), ..Module::default() };
        let (mut seen, mut size) = (FxHashSet::from_iter(pending.iter().copied()), 0);
        while let Some(item) = pending.pop_front() {
            let visit = &mut |reference| pending.extend(index.get(&reference).filter(|&&it| seen.insert(it)));
            match item {
                Item::Function(at) => {
                    let whole = &self.functions[at];
                    let mut function = if size < ROOM_FOR_CALLEES { whole.clone() } else { whole.signature() };
                    if size >= ROOM_FOR_CALLEES {
                        function.drop_definition();
                    }
                    size += function.instructions().count();
                    function.visit_references(visit);
                    piece.functions.push(function);
                }
                Item::Global(at) => {
                    self.globals[at].visit_references(visit);
                    piece.globals.push(self.globals[at].clone());
                }
                Item::Type(at) => {
                    self.types[at].body.visit_references(visit);
                    piece.types.push(self.types[at].clone());
                }
                Item::Metadata(at) => {
                    self.metadata[at].node.references().for_each(visit);
                    piece.metadata.push(self.metadata[at].clone());
                }
                Item::Comdat(at) => piece.directives.push(self.directives[at].clone()),
            }
            if seen.len() > MAX_ITEMS {
                return None;
            }
        }
        // A type has to be defined before it is used by value in a global or another type's constant.
        piece.types.sort_by_key(|it| index.get(&Reference::Type(it.name.clone())).copied());
        Some(piece)
    }
}

/// Something at the top level of a module, by its index.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Item {
    Function(usize),
    Global(usize),
    Type(usize),
    Metadata(usize),
    Comdat(usize),
}

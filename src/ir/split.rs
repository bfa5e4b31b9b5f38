//! Cuts a module into small ones, each with a few of its functions and what they need.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Module, Reference};

/// Neighbouring functions share a piece until it has this many instructions.
const MIN_INSTRUCTIONS: usize = 40;
/// Callees come with their bodies until a piece has this many instructions, and as declarations after that.
const MAX_INSTRUCTIONS_FOR_CALLEES: usize = 300;
/// A piece that needs more globals, types and metadata nodes than this is left out.
const MAX_ITEMS: usize = 1000;
/// A module with more instructions is a program rather than a test, and its lists would bring much else along.
const MAX_INSTRUCTIONS_FOR_LISTS: usize = 1000;

/// Something at the top level of a module, by its index.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Item {
    Function(usize),
    Global(usize),
    Type(usize),
    Metadata(usize),
    Comdat(usize),
}

impl Module {
    pub fn pieces(&self) -> impl Iterator<Item = Module> {
        self.pieces_of(MIN_INSTRUCTIONS, Vec::new())
    }

    /// The same, and if the module is small, each has its aliases and its lists, such as `llvm.global_ctors`. No
    /// function leads to those.
    pub fn pieces_with_lists(&self) -> impl Iterator<Item = Module> {
        let mut shared = Vec::new();
        if self.instructions().count() <= MAX_INSTRUCTIONS_FOR_LISTS {
            for (index, global) in self.globals.iter().enumerate() {
                if global.name.is_intrinsic() || !global.is_variable() {
                    shared.push(Item::Global(index));
                }
            }
        }
        self.pieces_of(MIN_INSTRUCTIONS, shared)
    }

    /// A piece for each definition.
    pub fn single_functions(&self) -> impl Iterator<Item = Module> {
        self.pieces_of(1, Vec::new())
    }

    /// Every piece gets what is `shared`, and the module's flags and its other named metadata.
    fn pieces_of(&self, min_instructions: usize, mut shared: Vec<Item>) -> impl Iterator<Item = Module> {
        let items = self.items_by_reference();
        for (index, metadata) in self.metadata.iter().enumerate() {
            if metadata.name.number().is_none() {
                shared.push(Item::Metadata(index));
            }
        }
        self.function_groups(min_instructions).into_iter().filter_map(move |mut roots| {
            roots.extend(&shared);
            self.piece(&items, roots)
        })
    }

    fn items_by_reference(&self) -> FxHashMap<Reference, Item> {
        let mut items = FxHashMap::default();
        for (index, function) in self.functions.iter().enumerate() {
            items.insert(Reference::Global(function.name.clone()), Item::Function(index));
        }
        for (index, global) in self.globals.iter().enumerate() {
            items.insert(Reference::Global(global.name.clone()), Item::Global(index));
        }
        for (index, ty) in self.types.iter().enumerate() {
            items.insert(Reference::Type(ty.name.clone()), Item::Type(index));
        }
        for (index, metadata) in self.metadata.iter().enumerate() {
            items.insert(Reference::Metadata(metadata.name.clone()), Item::Metadata(index));
        }
        for (index, directive) in self.directives.iter().enumerate() {
            if directive.starts_with('$')
                && let Some(comdat) = directive.references().next()
            {
                items.insert(comdat, Item::Comdat(index));
            }
        }
        items
    }

    /// The definitions, in runs of at least `min_instructions`. The last run may be shorter.
    fn function_groups(&self, min_instructions: usize) -> Vec<Vec<Item>> {
        let mut groups = Vec::new();
        let mut group = Vec::new();
        let mut instructions = 0;
        for (index, function) in self.functions.iter().enumerate() {
            if function.is_declaration() {
                continue;
            }
            group.push(Item::Function(index));
            instructions += function.instructions().count();
            if instructions >= min_instructions {
                groups.push(std::mem::take(&mut group));
                instructions = 0;
            }
        }
        if !group.is_empty() {
            groups.push(group);
        }
        groups
    }

    /// A module with the roots and all that they refer to, unless that is too much.
    fn piece(&self, items: &FxHashMap<Reference, Item>, roots: Vec<Item>) -> Option<Module> {
        let mut piece = Module { layout: self.layout.clone(), triple: self.triple.clone(), ..Module::default() };
        let mut seen: FxHashSet<Item> = roots.iter().copied().collect();
        let mut pending = VecDeque::from(roots);
        let mut instructions = 0;
        while let Some(item) = pending.pop_front() {
            let visit = &mut |reference| {
                if let Some(&needed) = items.get(&reference)
                    && seen.insert(needed)
                {
                    pending.push_back(needed);
                }
            };
            match item {
                Item::Function(index) => {
                    let function = if instructions < MAX_INSTRUCTIONS_FOR_CALLEES {
                        self.functions[index].clone()
                    } else {
                        let mut declaration = self.functions[index].signature();
                        declaration.drop_definition();
                        declaration
                    };
                    instructions += function.instructions().count();
                    function.visit_references(visit);
                    piece.functions.push(function);
                }
                Item::Global(index) => {
                    self.globals[index].visit_references(visit);
                    piece.globals.push(self.globals[index].clone());
                }
                Item::Type(index) => {
                    self.types[index].body.visit_references(visit);
                    piece.types.push(self.types[index].clone());
                }
                Item::Metadata(index) => {
                    self.metadata[index].node.references().for_each(visit);
                    piece.metadata.push(self.metadata[index].clone());
                }
                Item::Comdat(index) => piece.directives.push(self.directives[index].clone()),
            }
            if seen.len() > MAX_ITEMS {
                return None;
            }
        }
        // A type has to be defined before it is used by value in a global or another type's constant.
        piece.types.sort_by_key(|ty| items.get(&Reference::Type(ty.name.clone())).copied());
        Some(piece)
    }
}

#[test]
fn the_pieces_of_a_small_module_keep_its_aliases_and_lists() {
    let globals_of_pieces = |functions: usize| {
        let globals = "@data = global i8 0
                       @other = alias void (), ptr @f0
                       @llvm.used = appending global [1 x ptr] [ptr @f0]";
        let body = "store i8 0, ptr null\n".repeat(MIN_INSTRUCTIONS);
        let functions =
            String::from_iter((0..functions).map(|n| format!("define void @f{n}() {{ {body} ret void }}\n")));
        let module: Module = format!("{globals}\n{functions}").parse().unwrap();
        Vec::from_iter(module.pieces_with_lists().map(|piece| piece.globals.len()))
    };
    assert_eq!(globals_of_pieces(2), [2, 2]);
    assert_eq!(globals_of_pieces(30), [0; 30]);
}

#[test]
fn a_piece_keeps_the_vector_variants_of_its_callees() {
    let module = r#"declare i8 @one(i8) "vector-function-abi-variant"="_ZGV_LLVM_N2v_one(two),_ZGV_LLVM_N4v_one(four)"
        declare <2 x i8> @two(<2 x i8>)
        declare <4 x i8> @four(<4 x i8>)
        declare <8 x i8> @eight(<8 x i8>)
        declare <16 x i8> @unused(<16 x i8>)
        define void @f() {
          call i8 @one(i8 0) "vector-function-abi-variant"="_ZGV_LLVM_N8v_one(eight)"
          ret void
        }"#;
    let piece = module.parse::<Module>().unwrap().pieces().next().unwrap();
    let names = itertools::sorted(piece.functions.iter().map(|function| function.name.as_str()));
    assert_eq!(Vec::from_iter(names), ["eight", "f", "four", "one", "two"]);
}

//! A module made ready to run. A function is prepared when it is first called.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::aliasing::shares_named_scope;
use super::attributes::{Access, AttributeList, vscale_range};
use super::code::{Code, atomicity};
use super::context::{Atomicity, Side};
use super::layout::Layout;
use super::stop::Site;
use crate::ir::{Function, Global, GlobalKind, Instruction, MetadataTable, Module, Name, Text, Value};

#[derive(Clone, Copy)]
pub enum Symbol {
    Function(usize),
    Global(usize),
}

pub struct Program<'m> {
    pub module: &'m Module,
    pub(super) side: Side,
    pub(super) layout: Layout<'m>,
    pub(super) symbols: FxHashMap<&'m Name, Symbol>,
    pub metadata: MetadataTable<'m>,
    attr_lists: Vec<OnceCell<AttributeList>>,
    code: Vec<OnceCell<Code<'m>>>,
    uninterpreted: OnceCell<FxHashSet<&'m Name>>,
    /// Its attributes that name a function's vector variants.
    variant_lists: OnceCell<Vec<&'m Text>>,
    /// The address spaces that nothing writes while it runs.
    pub(super) constant_spaces: &'static [u32],
    pub(super) has_atomics: bool,
    /// Whether some loop has `llvm.loop.mustprogress`.
    pub(super) has_finite_loops: bool,
    shares_named_scope: bool,
    /// The variables that the other side has too.
    shared_variables: FxHashSet<&'m Name>,
    /// Those that a pass may have changed by running a constructor ahead of time.
    pub(super) constructed: FxHashSet<&'m Name>,
    /// In the target, the functions of the source for which [`ignores_zero_signs`] holds.
    ignoring_zero_signs: FxHashSet<&'m Name>,
}

/// As the targets' own alias analyses have them.
fn constant_spaces(triple: &str) -> &'static [u32] {
    match triple.split('-').next() {
        Some("amdgcn" | "amdgpu" | "r600") => &[4, 6],
        Some("nvptx" | "nvptx64") => &[4, 101],
        _ => &[],
    }
}

/// Is it compiled as with `-ffast-math`, or at least `-fno-signed-zeros`?
fn ignores_zero_signs(function: &Function) -> bool {
    let has_flag = |instruction: &Instruction, flag: &str| instruction.flags.iter().any(|own| &**own == flag);
    let is_loose = |instruction: &Instruction| {
        has_flag(instruction, "fast") || (has_flag(instruction, "nsz") && has_flag(instruction, "reassoc"))
    };
    function.attribute("\"no-signed-zeros-fp-math\"").is_some_and(|attribute| attribute.ends_with("\"true\""))
        || function.instructions().any(is_loose)
}

impl<'m> Program<'m> {
    /// A module before and after a transformation. LLVM prints the layout that it has inferred, so the latter's counts.
    pub fn pair(before: &'m Module, after: &'m Module) -> (Program<'m>, Program<'m>) {
        let mut least = 1;
        let mut most = u32::MAX;
        for (low, high) in before.functions.iter().filter_map(vscale_range) {
            least = least.max(low);
            most = most.min(high);
        }
        // At 1, nothing would tell a scalable vector from a fixed one.
        let vscale = least.max(most.min(2));
        let layout = after.layout.as_deref().unwrap_or_default();
        let mut source = Program::new(before, Side::Source, layout, vscale);
        let mut target = Program::new(after, Side::Target, layout, vscale);
        source.constant_spaces = constant_spaces(after.triple.as_deref().unwrap_or_default());
        let loose = before.functions.iter().filter(|function| ignores_zero_signs(function));
        target.ignoring_zero_signs = loose.map(|function| &function.name).collect();
        let constructors = Name::new("llvm.global_ctors");
        let has_run_constructors = source.global(&constructors) != target.global(&constructors);
        for global in &before.globals {
            let counterpart = target.global(&global.name);
            if counterpart.is_some() {
                source.shared_variables.insert(&global.name);
            }
            if has_run_constructors && counterpart.is_none_or(|other| other.value != global.value) {
                source.constructed.insert(&global.name);
            }
        }
        (source, target)
    }

    pub fn global(&self, name: &Name) -> Option<&'m Global> {
        let Symbol::Global(index) = self.named(name)? else { return None };
        Some(&self.module.globals[index])
    }

    /// Does the target still have this variable of the source's?
    pub(super) fn keeps(&self, name: &Name) -> bool {
        self.shared_variables.contains(name)
    }

    fn new(module: &'m Module, side: Side, layout: &str, vscale: u32) -> Program<'m> {
        let functions =
            module.functions.iter().enumerate().map(|(index, function)| (&function.name, Symbol::Function(index)));
        let globals = module.globals.iter().enumerate().map(|(index, global)| (&global.name, Symbol::Global(index)));
        let metadata = MetadataTable::new(module);
        Program {
            module,
            side,
            layout: Layout::new(layout, &module.types, vscale),
            symbols: functions.chain(globals).collect(),
            shares_named_scope: shares_named_scope(module, &metadata),
            metadata,
            attr_lists: module.functions.iter().map(|_| OnceCell::new()).collect(),
            code: module.functions.iter().map(|_| OnceCell::new()).collect(),
            uninterpreted: OnceCell::new(),
            variant_lists: OnceCell::new(),
            constant_spaces: &[],
            has_atomics: module
                .instructions()
                .any(|step| atomicity(step, step.callee().map(Name::as_str)) != Atomicity::Plain),
            has_finite_loops: module.metadata.iter().any(|metadata| metadata.node.contains("loop.mustprogress")),
            shared_variables: FxHashSet::default(),
            constructed: FxHashSet::default(),
            ignoring_zero_signs: FxHashSet::default(),
        }
    }

    /// The definition that has this name, or that an alias of this name stands for.
    pub fn definition(&self, name: &Name) -> Option<(usize, &'m Function)> {
        let index = match *self.symbols.get(name)? {
            Symbol::Function(index) => index,
            Symbol::Global(index) => {
                let alias = &self.module.globals[index];
                if alias.kind != GlobalKind::Alias {
                    return None;
                }
                let Value::Global(aliasee) = &alias.value.as_ref()?.value else { return None };
                let Symbol::Function(index) = *self.symbols.get(aliasee)? else { return None };
                index
            }
        };
        let function = &self.module.functions[index];
        (!function.is_declaration()).then_some((index, function))
    }

    /// A symbol that is the same one after a pass. Those that have only a number are numbered anew.
    pub(super) fn named(&self, name: &Name) -> Option<Symbol> {
        if name.number().is_some() { None } else { self.symbols.get(name).copied() }
    }

    pub fn index_bits(&self, space: u32) -> u32 {
        self.layout.pointer(space).index_bits
    }

    pub fn place(&self, site: Site) -> (&'m Function, Option<&'m Instruction>) {
        let function = &self.module.functions[site.function as usize];
        (function, site.instruction.and_then(|index| function.instructions().nth(index as usize)))
    }

    pub(super) fn attr_list(&self, function: usize) -> &AttributeList {
        self.attr_lists[function]
            .get_or_init(|| AttributeList::of_function(&self.module.functions[function], &self.layout))
    }

    pub(super) fn code(&self, function: usize) -> &Code<'m> {
        self.code[function].get_or_init(|| {
            let definition = &self.module.functions[function];
            let ignores_zero_signs = self.ignoring_zero_signs.contains(&definition.name);
            let code =
                Code::new(definition, self.attr_list(function), &self.layout, &self.metadata, ignores_zero_signs);
            if self.shares_named_scope { code.without_known_scopes() } else { code }
        })
    }

    /// May the optimizer drop, repeat or reorder calls to this external function? One call that says so settles it
    /// for all, since attributes may be dropped too.
    pub(super) fn is_uninterpreted(&self, name: &Name) -> bool {
        self.uninterpreted.get_or_init(|| self.find_uninterpreted()).contains(name)
    }

    /// May a vectorizer call this function in place of another?
    pub(super) fn is_vector_variant(&self, name: &Name) -> bool {
        let lists = self.variant_lists.get_or_init(|| {
            let of_functions = self.module.functions.iter().flat_map(|function| &function.attributes);
            let of_calls = self.module.instructions().filter_map(Instruction::call).flat_map(|call| &call.attributes);
            of_functions.chain(of_calls).filter(|attribute| attribute.contains("vector-function-abi")).collect()
        });
        lists.iter().any(|list| list.split(['"', ',', '(', ')']).any(|word| word == name.as_str()))
    }

    fn find_uninterpreted(&self) -> FxHashSet<&'m Name> {
        let is_movable = |list: &AttributeList| list.speculatable || list.effects.inaccessible != Access::ANY;
        let mut names = FxHashSet::default();
        for (index, function) in self.module.functions.iter().enumerate() {
            if function.is_declaration() && is_movable(self.attr_list(index)) {
                names.insert(&function.name);
            }
        }
        for instruction in self.module.instructions() {
            if let Some(call) = instruction.call()
                && !call.attributes.is_empty()
                && let Some(callee) = instruction.callee()
                && is_movable(&AttributeList::of_call(call, &self.layout))
            {
                names.insert(callee);
            }
        }
        names
    }
}

//! A module made ready to run. A function is prepared when it is first called.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::at::Side;
use super::code::Code;
use super::contract::{Access, Contract, vscale_range};
use super::layout::Layout;
use super::stop::Site;
use crate::ir::{Function, Instruction, Module, Name, Text};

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
    metadata: FxHashMap<&'m str, &'m Text>,
    contracts: Vec<OnceCell<Contract>>,
    code: Vec<OnceCell<Code<'m>>>,
    quiet: OnceCell<FxHashSet<&'m Name>>,
}

pub fn is_local(prefix: &[Text]) -> bool {
    prefix.iter().any(|it| matches!(&**it, "internal" | "private"))
}

impl<'m> Program<'m> {
    /// A module before and after a transformation. LLVM prints the layout that it has inferred, so the latter's counts.
    pub fn pair(before: &'m Module, after: &'m Module) -> (Program<'m>, Program<'m>) {
        let ranges = before.functions.iter().filter_map(vscale_range);
        let (least, most) = ranges.fold((1, u32::MAX), |all, it| (all.0.max(it.0), all.1.min(it.1)));
        // At 1, nothing would tell a scalable vector from a fixed one.
        let vscale = least.max(most.min(2));
        let layout = after.layout.as_deref().unwrap_or_default();
        (Program::new(before, Side::Source, layout, vscale), Program::new(after, Side::Target, layout, vscale))
    }

    fn new(module: &'m Module, side: Side, layout: &str, vscale: u32) -> Program<'m> {
        let functions = module.functions.iter().enumerate().map(|(index, it)| (&it.name, Symbol::Function(index)));
        let globals = module.globals.iter().enumerate().map(|(index, it)| (&it.name, Symbol::Global(index)));
        Program {
            module,
            side,
            layout: Layout::new(layout, &module.types, vscale),
            symbols: functions.chain(globals).collect(),
            metadata: module.metadata.iter().map(|it| (it.name.as_str(), &it.node)).collect(),
            contracts: module.functions.iter().map(|_| OnceCell::new()).collect(),
            code: module.functions.iter().map(|_| OnceCell::new()).collect(),
            quiet: OnceCell::new(),
        }
    }

    /// The function of this name, if it has a body that the outside world can call.
    pub fn entry(&self, name: &Name) -> Option<(usize, &'m Function)> {
        let Symbol::Function(index) = self.named(name)? else { return None };
        Some((index, &self.module.functions[index])).filter(|(_, it)| !it.is_declaration() && !is_local(&it.prefix))
    }

    /// A symbol that is the same one after a pass. Those that have only a number are numbered anew.
    pub(super) fn named(&self, name: &Name) -> Option<Symbol> {
        self.symbols.get(name).copied().filter(|_| name.number().is_none())
    }

    pub fn index_bits(&self, space: u32) -> u32 {
        self.layout.pointer(space).index_bits
    }

    pub fn place(&self, site: Site) -> (&'m Function, Option<&'m Instruction>) {
        let function = &self.module.functions[site.function as usize];
        (function, site.instruction.and_then(|index| function.instructions().nth(index as usize)))
    }

    pub(super) fn contract(&self, function: usize) -> &Contract {
        self.contracts[function].get_or_init(|| Contract::of_function(&self.module.functions[function], &self.layout))
    }

    pub(super) fn code(&self, function: usize) -> &Code<'m> {
        self.code[function].get_or_init(|| Code::new(self, function))
    }

    /// The text of a metadata node, which may be given by its number.
    pub(super) fn node(&self, text: &'m Text) -> &'m str {
        text.strip_prefix('!').and_then(|name| self.metadata.get(name)).unwrap_or(&text)
    }

    /// May the optimizer drop, repeat or reorder calls to this external function? One call that says so settles it
    /// for all, since attributes may be dropped too.
    pub(super) fn is_quiet(&self, name: &Name) -> bool {
        let is_quiet = |it: &Contract| it.speculatable || it.effects.inaccessible != Access::ANY;
        let quiet = self.quiet.get_or_init(|| {
            let declared = self.module.functions.iter().enumerate().filter(|(_, it)| it.is_declaration());
            let declared = declared.filter(|&(index, _)| is_quiet(self.contract(index))).map(|(_, it)| &it.name);
            let called = self.module.instructions().filter_map(|it| {
                let call = it.call().filter(|call| !call.attributes.is_empty())?;
                it.callee().filter(|_| is_quiet(&Contract::of_call(call, &self.layout)))
            });
            declared.chain(called).collect()
        });
        quiet.contains(name)
    }
}

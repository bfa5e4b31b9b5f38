//! Makes a module whole again after an edit has removed definitions or changed a signature.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Cfg, FloatKind, Function, Instruction, Module, Name, Op, Operand, Param, Reference, Type, Value};

/// What takes the place of a value that is gone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StandIn {
    Argument,
    Zero,
    One,
    Poison,
}

impl StandIn {
    /// The constant for this type. Where an argument can't be had, zero stands in.
    pub fn constant(self, ty: &Type) -> Operand {
        match (self, ty.scalar()) {
            (StandIn::One, Type::Int(_)) => Operand::int(ty, 1),
            (StandIn::One, Type::Float(FloatKind::Float | FloatKind::Double)) => {
                Operand::splat(ty, Value::Float("1.0".into()))
            }
            (StandIn::Poison, _) if ty.is_data() => Operand { ty: ty.clone(), value: Value::Poison },
            _ => Operand::zero(ty),
        }
    }
}

/// Hands out local names that a function doesn't use yet.
pub struct FreshNames(usize);

impl FreshNames {
    const STEM: &str = "new";

    pub fn new(function: &Function) -> FreshNames {
        let taken = function.local_names().filter_map(|it| it.as_str().strip_prefix(Self::STEM)?.parse::<u32>().ok());
        FreshNames(taken.max().unwrap_or(0) as usize)
    }

    /// A use of a value that nothing defines, which [`define_missing`] then makes an argument.
    pub fn argument(&mut self, ty: &Type) -> Operand {
        self.0 += 1;
        Operand::local(ty.clone(), Name::numbered(Self::STEM, self.0))
    }
}

/// Gives a stand-in to every value that is used but not defined. Callers pass zero for a new argument.
pub fn define_missing(module: &mut Module, stand_in: StandIn) {
    let mut grown = FxHashMap::default();
    for function in &mut module.functions {
        let before = function.params.len();
        define_missing_in(function, stand_in);
        if function.params.len() > before {
            grown.insert(function.name.clone(), (before, function.params[before..].to_vec()));
        }
    }
    if grown.is_empty() {
        return;
    }
    for function in &mut module.functions {
        let caller = function.name.clone();
        for instruction in function.instructions_mut() {
            let Some((callee, (before, added))) = instruction.callee().and_then(|it| grown.get_key_value(it)) else {
                continue;
            };
            let pass = |param: &Param| if *callee == caller { param.operand() } else { Operand::zero(&param.ty) };
            append_arguments(instruction, *before, added.iter().map(pass).collect());
        }
    }
}

fn define_missing_in(function: &mut Function, stand_in: StandIn) {
    let mut defined: FxHashSet<Name> = function.local_names().cloned().collect();
    let (mut params, mut constants) = (Vec::new(), FxHashMap::default());
    let operands = || function.instructions().flat_map(|it| &it.operands);
    for operand in operands() {
        let Some(name) = operand.local_name().filter(|&name| !defined.contains(name)) else { continue };
        defined.insert(name.clone());
        if stand_in == StandIn::Argument && operand.ty.is_data() {
            params.push(Param { ty: operand.ty.clone(), attributes: Vec::new(), name: name.clone() });
        } else {
            constants.insert(name.clone(), stand_in.constant(&operand.ty));
        }
    }
    // A value that only debug info mentions is not worth an argument.
    for operand in operands().filter(|it| it.ty == Type::Metadata) {
        operand.visit_references(&mut |reference| match reference {
            Reference::Local(name) if !defined.contains(&name) => {
                constants.insert(name, Operand { ty: Type::Metadata, value: Value::Poison });
            }
            _ => {}
        });
    }
    function.params.extend(params);
    if !constants.is_empty() {
        function.replace_uses(|name| constants.get(name).cloned());
    }
}

/// A call whose signature differed from its callee's already is left so: the bug may need that.
fn append_arguments(instruction: &mut Instruction, fixed: usize, added: Vec<Operand>) {
    let Op::Call(call) = &mut instruction.op else { return };
    if call.fixed_arguments.unwrap_or(call.arguments.len()) == fixed {
        call.fixed_arguments.iter_mut().for_each(|count| *count += added.len());
        call.arguments.splice(fixed..fixed, added.iter().map(|_| Vec::new()));
        instruction.operands.splice(1 + fixed..1 + fixed, added);
    }
}

/// Puts a fresh argument in place of each use that its definition does not dominate.
pub fn replace_undominated_uses(function: &mut Function, fresh: &mut FreshNames) {
    let cfg = Cfg::new(function);
    // The block that has a label, or that defines a value.
    let mut homes = FxHashMap::<Name, usize>::default();
    for (index, block) in function.blocks.iter().enumerate() {
        let results = block.instructions.iter().filter_map(|instruction| instruction.name.as_ref());
        homes.extend(results.chain([&block.name]).map(|name| (name.clone(), index)));
    }
    let home = |operand: &Operand| homes.get(operand.local_name()?).copied();
    let mut arguments = FxHashMap::<Operand, Operand>::default();
    for (block_index, block) in function.blocks.iter_mut().enumerate() {
        for instruction in &mut block.instructions {
            let operands = &mut instruction.operands;
            for index in 0..operands.len() {
                let value = &operands[index];
                if value.ty == Type::Label {
                    continue;
                }
                // A phi uses a value at the end of the block that it comes from.
                let user = if instruction.op == Op::Phi { home(&operands[index + 1]) } else { Some(block_index) };
                if let (Some(definition), Some(user)) = (home(value), user)
                    && !cfg.dominates(definition, user)
                {
                    operands[index] =
                        arguments.entry(value.clone()).or_insert_with(|| fresh.argument(&value.ty)).clone();
                }
            }
        }
    }
}

/// Replaces uses by the map's values, which may themselves be replaced. A cycle is left undefined.
pub fn forward_uses(function: &mut Function, mut replacements: FxHashMap<Name, Operand>) {
    // Each round doubles how far every entry has looked ahead.
    for _ in 0..replacements.len().checked_ilog2().map_or(0, |log| log + 1) {
        let further = |it: &Operand| it.local_name().and_then(|name| replacements.get(name)).unwrap_or(it).clone();
        replacements = replacements.iter().map(|(name, it)| (name.clone(), further(it))).collect();
    }
    if !replacements.is_empty() {
        function.replace_uses(|name| replacements.get(name).cloned());
    }
}

/// The local values and blocks that a function's instructions use.
pub fn used_names(function: &Function) -> FxHashSet<Name> {
    let mut used = FxHashSet::default();
    for operand in function.instructions().flat_map(|it| &it.operands) {
        operand.visit_references(&mut |reference| {
            if let Reference::Local(name) = reference {
                used.insert(name);
            }
        });
    }
    used
}

/// Drops the metadata nodes, types and comdats that nothing refers to. Declarations stay: a pass may look for one.
pub fn drop_orphans(module: &mut Module) {
    if !(module.metadata.is_empty() && module.types.is_empty() && module.directives.is_empty()) {
        module.retain_reachable(|_| true);
    }
}

/// `ret` of zero.
pub fn plain_return(result: &Type) -> Instruction {
    Instruction::new(Type::Void, Op::Ret, Vec::from_iter((*result != Type::Void).then(|| Operand::zero(result))))
}

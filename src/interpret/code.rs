//! A function's instructions with their names looked up and their text read.

use rustc_hash::FxHashMap;

use super::aliasing::AliasMetadata;
use super::attributes::{AttributeList, AttributeSet};
use super::context::{Atomicity, Flags};
use super::layout::Layout;
use super::library_names::is_library_function;
use super::stop::{Result, UNSUPPORTED};
use super::value::{Val, literal};
use super::{float_ops, int_ops};
use crate::ir::{BinaryOp, Function, Instruction, MetadataTable, Name, Op, Operand, Type, Value};

/// Metadata that promises nothing about a run that ends.
const HINTS: &[&str] = &[
    "dbg",
    "prof",
    "llvm.loop",
    "nontemporal",
    "unpredictable",
    "annotation",
    "srcloc",
    "make.implicit",
    "DIAssignID",
    "nosanitize",
    "irr_loop",
    "inline_history",
    "heapallocsite",
    "type",
    "callee_type",
    "pcsections",
    "memprof",
    "callsite",
];
/// The remainder of floats takes a step for each bit between their exponents.
const COST_OF_FREM: u64 = 50;

/// Where an operand's value comes from.
pub enum Slot<'m> {
    /// The arguments come first, then a register for each instruction.
    Register(usize),
    /// The index of its first instruction.
    Block(usize),
    Literal(Val),
    /// A constant whose value depends on the run.
    Constant(&'m Operand),
}

pub struct Step<'m> {
    pub instruction: &'m Instruction,
    pub operands: Vec<Slot<'m>>,
    pub flags: Flags,
    /// The fuel that it takes, unless it has a type that we don't know.
    pub cost: Result<u64>,
    pub attrs: Option<Box<AttributeSet>>,
    pub metadata: Option<AliasMetadata<'m>>,
    pub attr_list: Option<Box<AttributeList>>,
    /// For a call of `llvm.smax.i32`, `smax`.
    pub intrinsic: Option<&'m str>,
    /// For an alloca, whether it is dead until an `llvm.lifetime.start`.
    pub has_markers: bool,
}

pub struct Code<'m> {
    pub steps: Vec<Step<'m>>,
    /// Whether each marker of a lifetime names an alloca itself. Others mean different things to different passes.
    pub has_plain_lifetimes: bool,
}

/// `smax` for `llvm.smax.i32`.
pub fn intrinsic_base_name(intrinsic: &Name) -> Option<&str> {
    let is_type = |part: &str| {
        let starts = |prefix| {
            part.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
        };
        ["i", "f", "bf", "ppcf", "p", "v", "nxv", "a"].into_iter().any(starts)
    };
    let mut name = intrinsic.as_str().strip_prefix("llvm.")?.trim_start_matches("experimental.");
    while let Some((rest, last)) = name.rsplit_once('.')
        && is_type(last)
    {
        name = rest;
    }
    Some(name)
}

/// What an instruction does: the base name of its intrinsic, or else its opcode.
pub fn operation_name(instruction: &Instruction) -> &str {
    let intrinsic = instruction.callee().and_then(intrinsic_base_name);
    intrinsic.unwrap_or(instruction.opcode().trim_start_matches("tail "))
}

/// Does it compute numbers from numbers alone, in a way that can be run?
pub fn is_arithmetic(instruction: &Instruction) -> bool {
    let is_number = |ty: &Type| (ty.is_int() || ty.is_float()) && !ty.is_scalable();
    match &instruction.op {
        Op::Binary(_) | Op::Cast(_) | Op::FNeg | Op::ICmp { .. } | Op::FCmp { .. } | Op::Select => {
            instruction.types().all(is_number)
        }
        Op::Call(_) => instruction.callee().and_then(intrinsic_base_name).is_some_and(|name| {
            is_number(&instruction.ty) && (int_ops::intrinsic(name).is_some() || float_ops::intrinsic(name).is_some())
        }),
        _ => false,
    }
}

impl<'m> Code<'m> {
    pub fn new(
        function: &'m Function,
        attr_list: &AttributeList,
        layout: &Layout,
        table: &MetadataTable<'m>,
        ignores_zero_signs: bool,
    ) -> Code<'m> {
        let results = function.instructions().map(|instruction| instruction.name.as_ref());
        let names = function.params.iter().map(|param| Some(&param.name)).chain(results);
        let mut places: FxHashMap<&Name, usize> =
            names.zip(0..).filter_map(|(name, register)| Some((name?, register))).collect();
        let mut start = 0;
        for block in &function.blocks {
            places.insert(&block.name, start);
            start += block.instructions.len();
        }
        let flags = Flags {
            rewrites: attr_list.has_fast_math,
            flushes: attr_list.flushes_denormals,
            ignores_zero_signs,
            ..Flags::default()
        };
        let steps =
            function.instructions().map(|instruction| Step::new(instruction, &places, flags, layout, table)).collect();
        let mut code = Code { steps, has_plain_lifetimes: true };
        code.find_lifetimes(function.params.len());
        code
    }

    /// Makes each access that is in an alias scope one that cannot be judged.
    pub fn without_known_scopes(mut self) -> Self {
        for step in &mut self.steps {
            step.flags.has_unknown |= step.instruction.attachments.iter().any(|own| own.kind.as_str() == "alias.scope");
        }
        self
    }

    fn find_lifetimes(&mut self, params: usize) {
        for index in 0..self.steps.len() {
            let Some(name @ ("lifetime.start" | "lifetime.end")) = self.steps[index].intrinsic else { continue };
            let marked = match self.steps[index].operands.last() {
                Some(Slot::Register(register)) => {
                    register.checked_sub(params).map(|position| &mut self.steps[position])
                }
                Some(Slot::Constant(Operand { value: Value::Poison, .. })) => continue,
                _ => None,
            };
            match marked.filter(|step| matches!(step.instruction.op, Op::Alloca { .. })) {
                Some(alloca) => alloca.has_markers |= name == "lifetime.start",
                None => self.has_plain_lifetimes = false,
            }
        }
    }
}

impl<'m> Step<'m> {
    fn new(
        instruction: &'m Instruction,
        places: &FxHashMap<&Name, usize>,
        flags: Flags,
        layout: &Layout,
        table: &MetadataTable<'m>,
    ) -> Self {
        let intrinsic = instruction.callee().and_then(intrinsic_base_name);
        let slot = |(position, operand): (usize, &'m Operand)| {
            if let Some(&place) = operand.local_name().and_then(|name| places.get(name)) {
                return if operand.ty == Type::Label { Slot::Block(place) } else { Slot::Register(place) };
            }
            let is_intrinsic_callee = position == 0 && intrinsic.is_some();
            if operand.ty == Type::Metadata || is_intrinsic_callee {
                return Slot::Literal(Val::Void);
            }
            literal(operand).map_or(Slot::Constant(operand), Slot::Literal)
        };
        let mut step = Step {
            instruction,
            operands: instruction.operands.iter().enumerate().map(slot).collect(),
            flags: Flags { atomicity: atomicity(instruction, intrinsic), ..flags.with(&instruction.flags) },
            cost: cost(layout, instruction),
            attrs: None,
            metadata: None,
            attr_list: instruction.call().map(|call| Box::new(AttributeList::of_call(call, layout))),
            intrinsic,
            has_markers: false,
        };
        for attachment in instruction.attachments.iter().filter(|attachment| !HINTS.contains(&attachment.kind.as_str()))
        {
            let kind = attachment.kind.as_str();
            let node = table.node(&attachment.node);
            match kind {
                "fpmath" => step.flags.rewrites = true,
                "tbaa" | "tbaa.struct" | "alias.scope" | "noalias" | "invariant.load" | "invariant.group" => {
                    let metadata = step.metadata.get_or_insert_default();
                    step.flags.has_unknown |= metadata.add(table, kind, &attachment.node).is_none();
                    // On a call of the C library, a tag is about `errno`. On any other, it is about all that it does.
                    let is_library = instruction.callee().is_some_and(|callee| is_library_function(callee.as_str()));
                    step.flags.has_unknown |=
                        step.attr_list.is_some() && intrinsic.is_none() && !is_library && !metadata.has_only_scopes();
                }
                _ => {
                    let attrs = step.attrs.get_or_insert_default();
                    step.flags.has_unknown |= attrs.add(kind, node, layout).is_none();
                }
            }
        }
        step
    }
}

pub fn atomicity(instruction: &Instruction, intrinsic: Option<&str>) -> Atomicity {
    match &instruction.op {
        Op::CmpXchg { .. } | Op::AtomicRmw { .. } => Atomicity::Update,
        Op::Load { ordering } | Op::Store { ordering } if !ordering.is_empty() => Atomicity::Single,
        _ if intrinsic.is_some_and(|name| name.ends_with(".atomic")) => Atomicity::Single,
        _ => Atomicity::Plain,
    }
}

fn cost(layout: &Layout, instruction: &Instruction) -> Result<u64> {
    let operands = instruction
        .operands
        .iter()
        .filter(|operand| !matches!(operand.value, Value::Global(_)))
        .map(|operand| &operand.ty);
    let mut weight = 1;
    let is_narrow = layout.pointer(0).bits <= 64;
    for ty in operands.chain([&instruction.ty]) {
        match ty {
            Type::Void | Type::Label | Type::Metadata | Type::Int(..=128) => {}
            Type::Ptr(0) if is_narrow => {}
            Type::Token => return Err(UNSUPPORTED),
            _ => weight = weight.max(layout.type_layout(ty)?.weight),
        }
    }
    Ok(if instruction.op == Op::Binary(BinaryOp::FRem) { weight.saturating_mul(COST_OF_FREM) } else { weight })
}

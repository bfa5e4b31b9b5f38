//! What makes one case simpler than another. Every accepted edit lowers this measure, so a reduction ends.

use optfuzz_reducer::Candidate;

use super::passes;
use crate::case::{Case, Reproducer};
use crate::ir::{BinaryOp, CallKind, FloatKind, Function, Instruction, Module, Oddity, Op, Operand, Text, Type, Value};

/// The measures, the most important first.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    passes: usize,
    /// The passes that do more than fill the cache of analyses.
    transforms: usize,
    /// No other oddity is traded for this one.
    is_forbidden: bool,
    /// A maintainer would rather have a few more instructions than IR that no front end emits.
    oddities: usize,
    pub instructions: usize,
    blocks: usize,
    symbols: usize,
    /// The operands for which [`is_degenerate`] holds.
    degenerate: usize,
    /// The operands that are neither arguments nor plain constants.
    dependencies: usize,
    /// All the rest, roughly as the length of its text without names.
    detail: usize,
}

impl Candidate for Case {
    type Size = Size;

    fn size(&self) -> Size {
        let Case { command, module } = self;
        let mut size = Size { symbols: module.functions.len() + module.globals.len(), ..Size::default() };
        let oddities = module.oddities();
        size.is_forbidden = oddities.contains(&Oddity::ForbiddenIr);
        size.oddities = oddities.len();
        size.passes = passes::count(&command.pipeline);
        size.transforms = command.pipeline.passes().into_iter().filter(|pass| !passes::only_fills_cache(pass)).count();
        size.detail = command.arguments().map(|argument| argument.len()).sum::<usize>() + outside_functions(module);
        for function in &module.functions {
            size.add(function);
        }
        size
    }
}

impl Size {
    fn add(&mut self, function: &Function) {
        self.blocks += function.blocks.len();
        self.detail += texts(function.prefix.iter().chain(&function.attributes)) + usize::from(function.variadic);
        self.detail += texts(function.attachments.iter().map(|attachment| &attachment.node)) + weight(&function.result);
        self.detail +=
            function.params.iter().map(|param| 1 + weight(&param.ty) + texts(&param.attributes)).sum::<usize>();
        let is_argument = super::repair::is_argument_of(function);
        for instruction in function.instructions() {
            self.instructions += 1;
            self.detail += detail(instruction);
            for (index, operand) in instruction.operands.iter().enumerate() {
                self.degenerate += usize::from(is_degenerate(instruction, index));
                self.dependencies += usize::from(is_dependency(operand) && !is_argument(operand));
            }
        }
    }
}

/// Is this operand one that a maintainer would not want in a test, because it invites undefined behaviour or folding?
pub fn is_degenerate(instruction: &Instruction, index: usize) -> bool {
    use BinaryOp::{SDiv, SRem, UDiv, URem};
    match (&instruction.op, index, &instruction.operands[index].value) {
        // These are the usual ways to write a splat and a one-input shuffle.
        (Op::InsertElement | Op::InsertValue { .. }, 0, Value::Poison) | (Op::ShuffleVector, 1, Value::Poison) => false,
        (_, _, Value::Undef | Value::Poison | Value::Null) => true,
        (Op::Br | Op::Switch | Op::Select, 0, Value::Int(_) | Value::Zero) => true,
        (Op::Binary(UDiv | SDiv | URem | SRem), 1, Value::Int(0) | Value::Zero) => true,
        _ => false,
    }
}

/// Is this a local value, a global or a constant expression?
pub fn is_dependency(operand: &Operand) -> bool {
    operand.ty.is_data() && matches!(operand.value, Value::Local(_) | Value::Global(_) | Value::Text(_))
}

fn texts<'a>(texts: impl IntoIterator<Item = &'a Text>) -> usize {
    texts.into_iter().map(|text| 1 + text.len()).sum()
}

fn outside_functions(module: &Module) -> usize {
    let globals = module.globals.iter().map(|global| {
        let words = global.prefix.iter().filter(|word| &***word != "external");
        let words = words.chain(&global.properties).chain(&global.attributes);
        let value = global.value.as_ref().map_or(0, operand_weight);
        weight(&global.ty) + value + texts(words.chain(global.attachments.iter().map(|attachment| &attachment.node)))
    });
    let types = module.types.iter().map(|definition| 1 + weight(&definition.body));
    // Digits don't count, so that renumbering the nodes changes nothing.
    let metadata = module.metadata.iter().map(|entry| entry.node.bytes().filter(|byte| !byte.is_ascii_digit()).count());
    texts(module.layout.iter().chain(&module.triple).chain(&module.directives))
        + globals.chain(types).chain(metadata).sum::<usize>()
}

fn detail(instruction: &Instruction) -> usize {
    let own = match &instruction.op {
        Op::Binary(op) => usize::from(!matches!(op, BinaryOp::Add | BinaryOp::FAdd)),
        Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty } => weight(ty),
        Op::Load { ordering } | Op::Store { ordering } | Op::Fence { ordering } => ordering.len(),
        Op::CmpXchg { ordering } | Op::AtomicRmw { ordering, .. } => ordering.len(),
        Op::Call(call) => {
            let attributes = call.prefix.iter().chain(call.arguments.iter().flatten()).chain(&call.attributes);
            texts(attributes) + call.bundles.len() + usize::from(call.kind != CallKind::Call)
        }
        // Dearer than a `ret` of any scalar.
        Op::Unreachable | Op::Switch | Op::IndirectBr | Op::Resume => 16,
        _ => 0,
    };
    own + weight(&instruction.ty)
        + texts(&instruction.flags)
        + instruction.attachments.len()
        + usize::from(instruction.align.is_some())
        + instruction.operands.iter().map(operand_weight).sum::<usize>()
}

fn operand_weight(operand: &Operand) -> usize {
    let value = match &operand.value {
        Value::Int(value) => 2 * (128 - value.unsigned_abs().leading_zeros() as usize) + usize::from(*value < 0),
        Value::Float(text) => 4 * usize::from(&**text != "0.0") + 4 * usize::from(!matches!(&**text, "0.0" | "1.0")),
        Value::Aggregate(members) => members.iter().map(operand_weight).sum(),
        Value::Splat(lane) => operand_weight(lane),
        Value::Text(text) if operand.ty != Type::Metadata => text.len(),
        Value::Undef => 2,
        Value::Poison | Value::Global(_) => 1,
        _ => 0,
    };
    1 + weight(&operand.ty) + value
}

fn weight(ty: &Type) -> usize {
    match ty {
        Type::Void | Type::Label | Type::Metadata | Type::Token => 0,
        Type::Int(1) | Type::Ptr(0) => 1,
        Type::Int(bits @ (8 | 16 | 32 | 64)) => bits.ilog2() as usize - 1,
        Type::Int(bits) | Type::Byte(bits) => 6 + bits.ilog2() as usize,
        Type::Float(FloatKind::Float) => 4,
        Type::Float(FloatKind::Double) => 5,
        Type::Float(_) | Type::Ptr(_) | Type::Named(_) | Type::Other(_) | Type::Function { .. } => 6,
        Type::Vector { len, scalable, element } => *len as usize + 4 * usize::from(*scalable) + weight(element),
        Type::Array(len, element) => 2 + len.checked_ilog2().unwrap_or(0) as usize + weight(element),
        Type::Struct { fields, .. } => 2 + fields.iter().map(weight).sum::<usize>(),
    }
}

impl Size {
    /// For a language whose only model is its text.
    pub fn rough(case: &Reproducer, instructions: usize) -> Size {
        Size {
            passes: case.command.pipeline.passes().len(),
            instructions,
            detail: case.module.len(),
            ..Size::default()
        }
    }
}

#[test]
fn an_address_space_is_kept_where_the_target_needs_it() {
    let size = |triple: &str, space: u32| {
        let ir =
            format!("target triple = \"{triple}\" define void @f() {{ %a = alloca i8, addrspace({space})  ret void }}");
        Case { command: Default::default(), module: ir.parse().unwrap() }.size()
    };
    assert!(size("x86_64", 0) < size("x86_64", 5));
    assert!(size("amdgcn", 0) > size("amdgcn", 5));
}

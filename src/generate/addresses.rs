//! Objects in memory, and addresses in them. They are few, so that accesses alias.

use std::cmp::Ordering;

use super::builder::Builder;
use super::runnable::OBJECT_ALIGN;
use super::{attributes, constants};
use crate::ir::{Global, GlobalKind, Instruction, Name, Op, Operand, Type, Value};

/// How many objects a function's addresses are spread over before new ones become rare.
const FEW_BASES: usize = 2;
/// How often there is a new one after that.
const EXTRA_BASE_PERCENT: u8 = 8;
/// How often an access goes through a pointer that is in scope, which makes it alias an earlier one for certain.
const REUSED_ADDRESS_PERCENT: u8 = 30;
/// Arrays that SROA splits and unrolling covers, and one that is too long for that.
const ARRAY_LENGTHS: [u64; 3] = [4, 16, 100];
/// The inner length of an array that a loop nest indexes in two dimensions.
const ROW_LENGTHS: [u64; 2] = [4, 100];

/// Functions of the induction variables `%i` and `%j`, with their weights. The first is `%i` itself.
const INDEX_EXPRESSIONS: &[(usize, &str)] = &[
    (10, ""),
    (4, "add $T %i, {1|1|-1|2|3|-2|4|%Count}"),
    (1, "add $T %i, %Invariant"),
    (1, "%s = $binop $T %Invariant, {%Invariant2|%Small}\n add $T %i, %s"),
    (1, "sub $T {%Invariant|%Count|0}, %i"),
    (1, "mul $T %i, {2|3|4|%Invariant}"),
    (2, "%s = {shl $T %i, 1|shl $T %i, 2|mul $T %i, 3}\n {add|or} $T %s, {0|1|1|2|3}"),
    (1, "%s = mul $T %i, {%Invariant|%Count}\n add $T %s, %j"),
    (1, "{and|urem|udiv|lshr} $T %i, {%Mask|%Small|2}"),
];

/// What the folds of the C library look for: short strings, repeats, embedded zeros, numbers and formats.
const STRINGS: &str =
    r"|a|ab|abc|hello|abcabc|a\00b|12|-7|0x1f| +9z|%s|%d|%c|%%|%s\0A|hi\0A|%f %d|\0D\0A|\FF\80|0123456789abcdef";

impl Builder<'_, '_> {
    fn induction_variable(&mut self) -> Option<Operand> {
        let mut variables =
            self.scope.iter().filter(|scoped| scoped.is_induction && matches!(scoped.value.ty, Type::Int(_)));
        let found = if self.dice.coin() { variables.next_back() } else { self.dice.among(variables) };
        found.map(|scoped| scoped.value.clone())
    }

    /// An affine function of the induction variables, if there are any.
    pub(super) fn index(&mut self, ty: &Type) -> Operand {
        let first = match self.induction_variable() {
            Some(variable) if !ty.is_vector() => variable,
            _ => return self.value(ty),
        };
        let second = match self.induction_variable() {
            Some(variable) if variable.ty == first.ty => variable,
            _ => first.clone(),
        };
        let expression = self.dice.row(INDEX_EXPRESSIONS);
        let bound = vec![(Name::new("i"), first.clone()), (Name::new("j"), second)];
        let fragment = self.expand_text(expression, &first.ty);
        let index = fragment.and_then(|fragment| self.instantiate(fragment, bound)).unwrap_or(first);
        let cast = match index.ty.scalar_bits().cmp(&ty.scalar_bits()) {
            Ordering::Equal => return index,
            Ordering::Less => self.dice.word("sext|zext"),
            Ordering::Greater => "trunc",
        };
        self.emit_text(format!("{cast} {index} to {ty}"))
    }

    /// The start of an object: a parameter, a stack slot or a global.
    pub(super) fn base(&mut self) -> Operand {
        let has_few = self.bases.len() < FEW_BASES;
        let wants_new = if has_few { self.dice.coin() } else { self.dice.chance(EXTRA_BASE_PERCENT) };
        if let Some(base) = self.dice.choose(&self.bases)
            && !wants_new
            && (!self.needs_large_object() || self.is_parameter(base))
        {
            return base.clone();
        }
        let base = self.new_base();
        self.bases.push(base.clone());
        base
    }

    fn new_base(&mut self) -> Operand {
        let features = self.config.features;
        let ty = self.object_type();
        let ty = self.padded(&ty);
        let wants_parameter = self.needs_large_object();
        if features.stack_slots.roll(self.dice) && !wants_parameter {
            return self.emit(Instruction::new(Type::PTR, Op::Alloca { allocated: ty }, Vec::new()));
        }
        let is_global = features.globals.roll(self.dice) && !wants_parameter;
        if !is_global && let Some(parameter) = self.new_parameter(&Type::PTR) {
            return parameter;
        }
        self.global(&ty, GlobalKind::Global)
    }

    fn object_type(&mut self) -> Type {
        let element = self.config.palette.single_value(self.dice);
        if self.dice.coin() || element.is_scalable() {
            element
        } else if self.dice.coin() {
            Type::Array(self.dice.pick(ARRAY_LENGTHS), element.into())
        } else {
            self.config.palette.aggregate(self.dice)
        }
    }

    /// Where to access a `ty`: in a loop mostly an element that moves with it, and elsewhere often an earlier address.
    pub(super) fn address(&mut self, ty: &Type) -> Operand {
        let is_safe = |pointer: &Operand| {
            !self.config.is_runnable || self.addresses.iter().any(|(address, _)| address == pointer)
        };
        let pointers = self.scope.iter().filter(|scoped| scoped.value.ty == Type::PTR && is_safe(&scoped.value));
        if let Some(earlier) = self.dice.among(pointers)
            && self.dice.chance(REUSED_ADDRESS_PERCENT)
        {
            return earlier.value.clone();
        }
        let base = self.base();
        let element = self.element_of(base, ty);
        self.addresses.push((element.clone(), ty.clone()));
        element
    }

    /// Reads a field through a parameter, as most of the small functions in real programs do.
    pub(super) fn load_field(&mut self, ty: &Type) -> Operand {
        let object = self.invariant(&Type::PTR);
        let field = self.element_of(object, ty);
        self.emit_load(ty, field)
    }

    /// Where to store a value that nothing should overwrite at once.
    pub(super) fn output_address(&mut self, ty: &Type) -> Operand {
        if self.context.loop_depth == 0
            && self.dice.coin()
            && let Some(parameter) = self.new_parameter(&Type::PTR)
        {
            return parameter;
        }
        self.address(ty)
    }

    fn element_of(&mut self, base: Operand, ty: &Type) -> Operand {
        let size_type = &self.config.palette.size;
        let mut source = ty.clone();
        let mut operands = vec![base.clone()];
        if self.induction_variable().is_some() && self.dice.mostly() {
            let is_in_nest = self.scope.iter().filter(|scoped| scoped.is_induction).count() > 1;
            if is_in_nest && !ty.is_scalable() && self.dice.coin() {
                source = Type::Array(self.dice.pick(ROW_LENGTHS), source.into());
                operands.push(self.index(size_type));
            }
            operands.push(self.index(size_type));
        } else if self.dice.coin() {
            if !self.dice.mostly() && !self.config.is_runnable {
                source = Type::I8;
            }
            operands.push(self.constants.int(self.dice, size_type, constants::SMALL));
        } else {
            return base;
        }
        self.emit(Instruction::new(Type::PTR, Op::GetElementPtr { source }, operands))
    }

    /// A global of this type, which is mostly one that is there already.
    pub(super) fn global(&mut self, ty: &Type, kind: GlobalKind) -> Operand {
        let ty = if ty.is_scalable() { ty.scalar() } else { ty };
        let fits = |global: &&Global| {
            global.ty == *ty && global.kind == kind && !global.name.is_intrinsic() && !is_in_other_space(global)
        };
        if let Some(global) = self.dice.among(self.module.globals.iter().filter(fits))
            && self.dice.mostly()
        {
            return address_of(&global.name);
        }
        let value = self.constants.any(self.dice, ty);
        self.define_global(kind, value)
    }

    pub(super) fn define_global(&mut self, kind: GlobalKind, value: Operand) -> Operand {
        let name = self.module.fresh_symbol("g");
        let mut global = attributes::global(self.dice, self.config.features, name.clone(), kind, value);
        if self.config.is_runnable {
            global.properties = vec![format!("align {OBJECT_ALIGN}").into()];
        }
        self.module.globals.push(global);
        address_of(&name)
    }

    /// A pointer to a constant string, or into one. A few lack their terminator.
    pub(super) fn string(&mut self) -> Operand {
        let characters = self.dice.word(STRINGS);
        let terminator = if self.dice.rarely() { "x" } else { r"\00" };
        let text = format!("{characters}{terminator}");
        // An escape such as `\0A` is two characters longer than its byte.
        let length = text.len() - 2 * text.matches('\\').count();
        let ty = Type::Array(length as u64, Type::I8.into());
        let value = Operand { ty: ty.clone(), value: Value::Text(format!("c\"{text}\"").into()) };
        let string = self.define_global(GlobalKind::Constant, value);
        if self.dice.mostly() {
            return string;
        }
        let size_type = &self.config.palette.size;
        let offset = if self.dice.coin() { Operand::int(size_type, 1) } else { self.leaf(size_type) };
        self.emit_text(format!("getelementptr {ty}, {string}, {size_type} 0, {offset}"))
    }
}

pub(super) fn is_in_other_space(global: &Global) -> bool {
    global.prefix.iter().any(|word| word.keyword() == "addrspace")
}

pub fn address_of(symbol: &Name) -> Operand {
    Operand { ty: Type::PTR, value: Value::Global(symbol.clone()) }
}

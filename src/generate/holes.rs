//! Fills the holes of idioms. A hole with a capital letter asks for a certain sort of value, and any other for any.

use super::builder::Builder;
use super::constants::{self, Integer};
use super::runnable::OBJECT_ALIGN;
use super::{attributes, choices};
use crate::ir::{Global, GlobalKind, Instruction, Name, Op, Operand, Type, Value};

const INTEGER_HOLES: &[(&str, Integer)] = &[
    ("Small", constants::SMALL),
    ("Count", constants::COUNT),
    ("Shift", constants::SHIFT),
    ("Power", constants::POWER),
    ("Mask", constants::MASK),
    ("Min", constants::MIN),
    ("Max", constants::MAX),
    ("Top", |_, bits| i128::from(bits) - 1),
    ("Step", |dice, _| dice.pick([1, 1, 1, 1, 1, 1, 1, -1, -1, 2, 2, 3, 4, -2, 8])),
];

/// What they are instead in a case that is meant to run, whose loops have to end soon.
const TAME_HOLES: &[(&str, Integer)] = &[
    ("Count", |dice, _| dice.pick([2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 12, 17])),
    ("Step", |dice, _| dice.pick([1, 1, 1, 1, 1, 1, 1, 1, 1, -1, 2, 3])),
];

const STRINGS: &str =
    r"|a|ab|abc|hello|abcabc|a\00b|12|-7|0x1f| +9z|%s|%d|%c|%%|%s\0A|hi\0A|%f %d|\0D\0A|\FF\80|0123456789abcdef";

/// How many objects a function's addresses are spread over before new ones become rare.
const FEW_BASES: usize = 2;

impl Builder<'_, '_> {
    pub(super) fn fill(&mut self, hole: &Name, ty: &Type, user: &Instruction) -> Operand {
        let sort = hole.as_str().trim_end_matches(|it: char| it.is_ascii_digit());
        let tame = if self.config.is_runnable { TAME_HOLES } else { &[] };
        if let Some(&(_, integer)) = tame.iter().chain(INTEGER_HOLES).find(|(name, _)| *name == sort) {
            return self.constants.int(self.dice, ty, integer);
        }
        let lanes = user.operands.first().and_then(|it| it.ty.lanes()).unwrap_or(1) as usize;
        match sort {
            "Const" => self.constant(ty),
            "Lane" if self.dice.rarely() => self.leaf(ty),
            "Lane" => Operand::int(ty, self.dice.below(lanes) as i128),
            "Shuffle" => self.constants.shuffle(self.dice, ty, lanes),
            "Old" => self.leaf(ty),
            "Invariant" => self.tame_invariant(ty).unwrap_or_else(|| self.invariant(ty)),
            "Index" => self.index(ty),
            "Base" => self.base(),
            "Address" => self.address(accessed_type(user)),
            "Global" => self.global(accessed_type(user), GlobalKind::Global),
            "Table" => self.global(accessed_type(user), GlobalKind::Constant),
            "String" => self.string(),
            "Function" => self.function_address(),
            "Call" => self.call(Some(ty), Vec::new()).unwrap_or_else(|| self.leaf(ty)),
            _ => self.value(ty),
        }
    }

    pub fn constant(&mut self, ty: &Type) -> Operand {
        let is_address = *ty == Type::PTR && self.dice.mostly();
        let is_expression = self.dice.coin() && self.config.features.constant_expressions.roll(self.dice);
        let is_derived = is_expression && (*ty == Type::PTR || matches!(ty, Type::Int(_)));
        if !is_address && !is_derived {
            return self.constants.any(self.dice, ty);
        }
        let element = self.config.palette.int(self.dice);
        let global = self.global(&element, GlobalKind::Global);
        let expression = match ty {
            _ if !is_derived => return global,
            Type::Int(_) => {
                format!("{{ptrtoint ({global} to {ty})|{{add|sub|xor}} ({ty} ptrtoint ({global} to {ty}), {ty} 1)}}")
            }
            _ => format!(
                "{{getelementptr {{|inbounds }}({element}, {global}, i64 {{1|2|-1}})|inttoptr (i64 {{1|-1|16}} to ptr)}}"
            ),
        };
        Operand { ty: ty.clone(), value: Value::Text(choices::choose(self.dice, &expression).into()) }
    }

    /// A value from outside the innermost loop, which takes no new instruction.
    pub(super) fn invariant(&mut self, ty: &Type) -> Operand {
        let depth = self.context.loop_depth.max(1);
        self.existing(ty, |it| it.loop_depth < depth).unwrap_or_else(|| self.constant(ty))
    }

    fn induction(&mut self) -> Option<Operand> {
        let mut inductions = self.scope.iter().filter(|it| it.is_induction && it.value.ty.is_int());
        let found = if self.dice.coin() { inductions.next_back() } else { self.dice.among(inductions) };
        found.map(|it| it.value.clone())
    }

    /// An affine function of the induction variables, if there are any.
    fn index(&mut self, ty: &Type) -> Operand {
        const FORMS: &[(usize, &str)] = &[
            (10, ""),
            (4, "add $T %i, {1|1|-1|2|3|-2|4|%Count}"),
            (1, "add $T %i, %Invariant"),
            (1, "sub $T {%Invariant|%Count|0}, %i"),
            (1, "mul $T %i, {2|3|4|%Invariant}"),
            (2, "%s = {shl $T %i, 1|shl $T %i, 2|mul $T %i, 3}\n{add|or} $T %s, {0|1|1|2|3}"),
            (1, "%s = mul $T %i, {%Invariant|%Count}\nadd $T %s, %j"),
            (1, "{and|urem|udiv|lshr} $T %i, {%Mask|%Small|2}"),
        ];
        let Some(first) = self.induction().filter(|_| !ty.is_vector()) else { return self.value(ty) };
        let second = self.induction().filter(|it| it.ty == first.ty).unwrap_or_else(|| first.clone());
        let form = self.dice.row(FORMS);
        let bound = vec![(Name::new("i"), first.clone()), (Name::new("j"), second)];
        let index = self.expand_text(form, &first.ty).and_then(|it| self.instantiate(it, bound)).unwrap_or(first);
        let cast = match index.ty.scalar_bits().cmp(&ty.scalar_bits()) {
            std::cmp::Ordering::Equal => return index,
            std::cmp::Ordering::Less => self.dice.word("sext|zext"),
            std::cmp::Ordering::Greater => "trunc",
        };
        self.line(format!("{cast} {index} to {ty}"))
    }

    /// The start of an object: a parameter, a stack slot or a global.
    pub(super) fn base(&mut self) -> Operand {
        let wants_new = if self.bases.len() < FEW_BASES { self.dice.coin() } else { self.dice.chance(8) };
        let known = self.dice.choose(&self.bases).filter(|_| !wants_new).cloned();
        known.filter(|it| !self.needs_room() || self.is_parameter(it)).unwrap_or_else(|| self.new_base())
    }

    fn new_base(&mut self) -> Operand {
        let (features, palette) = (self.config.features, &self.config.palette);
        let ty = match palette.single_value(self.dice) {
            ty if self.dice.coin() || ty.is_scalable() => ty,
            ty if self.dice.coin() => Type::Array(self.dice.pick([4, 16, 100]), ty.into()),
            _ => palette.aggregate(self.dice),
        };
        let (ty, is_indexed) = (self.roomy(&ty), self.needs_room());
        let base = if features.stack_slots.roll(self.dice) && !is_indexed {
            self.emit(Instruction::new(Type::PTR, Op::Alloca { allocated: ty }, Vec::new()))
        } else {
            let is_global = features.globals.roll(self.dice) && !is_indexed;
            let parameter = if is_global { None } else { self.new_parameter(&Type::PTR) };
            parameter.unwrap_or_else(|| self.global(&ty, GlobalKind::Global))
        };
        self.bases.push(base.clone());
        base
    }

    /// Where to access a `ty`: in a loop mostly an element that moves with it, and elsewhere often an earlier place.
    pub(super) fn address(&mut self, ty: &Type) -> Operand {
        let is_safe = |it: &Operand| !self.config.is_runnable || self.places.iter().any(|place| place.0 == *it);
        let earlier = self.scope.iter().filter(|it| it.value.ty == Type::PTR && is_safe(&it.value));
        if let Some(earlier) = self.dice.among(earlier).filter(|_| self.dice.chance(30)) {
            return earlier.value.clone();
        }
        let base = self.base();
        let element = self.element_of(base, ty);
        self.places.push((element.clone(), ty.clone()));
        element
    }

    /// Reads a field through a parameter, as most of the small functions in real programs do.
    pub(super) fn accessor(&mut self, ty: &Type) -> Operand {
        let object = self.invariant(&Type::PTR);
        let field = self.element_of(object, ty);
        self.emit(Instruction::new(ty.clone(), Op::Load { ordering: "".into() }, vec![field]))
    }

    /// Where to store a value that nothing should overwrite at once.
    pub(super) fn output_address(&mut self, ty: &Type) -> Operand {
        let fresh =
            if self.context.loop_depth == 0 && self.dice.coin() { self.new_parameter(&Type::PTR) } else { None };
        fresh.unwrap_or_else(|| self.address(ty))
    }

    fn element_of(&mut self, base: Operand, ty: &Type) -> Operand {
        let size = self.config.palette.size.clone();
        let (source, indices) = if self.induction().is_some() && self.dice.mostly() {
            if self.scope.iter().filter(|it| it.is_induction).count() > 1 && !ty.is_scalable() && self.dice.coin() {
                (Type::Array(self.dice.pick([4, 100]), ty.clone().into()), vec![self.index(&size), self.index(&size)])
            } else {
                (ty.clone(), vec![self.index(&size)])
            }
        } else if self.dice.coin() {
            let source = if self.dice.mostly() || self.config.is_runnable { ty.clone() } else { Type::I8 };
            (source, vec![self.constants.int(self.dice, &size, constants::SMALL)])
        } else {
            return base;
        };
        let operands = [base].into_iter().chain(indices).collect();
        self.emit(Instruction::new(Type::PTR, Op::GetElementPtr { source }, operands))
    }

    /// A global of this type, which is mostly one that is there already.
    pub(super) fn global(&mut self, ty: &Type, kind: GlobalKind) -> Operand {
        let ty = if ty.is_scalable() { ty.scalar() } else { ty };
        let is_plain =
            |it: &&Global| !it.name.is_intrinsic() && !it.prefix.iter().any(|it| it.keyword() == "addrspace");
        let same = self.module.globals.iter().filter(is_plain).filter(|it| it.ty == *ty && it.kind == kind);
        if let Some(global) = self.dice.among(same).filter(|_| self.dice.mostly()) {
            return Operand { ty: Type::PTR, value: Value::Global(global.name.clone()) };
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
        Operand { ty: Type::PTR, value: Value::Global(name) }
    }

    /// A pointer to a constant string, or into one.
    fn string(&mut self) -> Operand {
        let text = format!("{}{}", self.dice.word(STRINGS), if self.dice.rarely() { "x" } else { r"\00" });
        let ty = Type::Array((text.len() - 2 * text.matches('\\').count()) as u64, Type::I8.into());
        let value = Operand { ty: ty.clone(), value: Value::Text(format!("c\"{text}\"").into()) };
        let string = self.define_global(GlobalKind::Constant, value);
        if self.dice.mostly() {
            return string;
        }
        let size = self.config.palette.size.clone();
        let offset = if self.dice.coin() { Operand::int(&size, 1) } else { self.leaf(&size) };
        self.line(format!("getelementptr {ty}, {string}, {size} 0, {offset}"))
    }
}

fn accessed_type(user: &Instruction) -> &Type {
    match &user.op {
        Op::Load { .. } | Op::AtomicRmw { .. } => &user.ty,
        Op::Store { .. } => &user.operands[0].ty,
        Op::GetElementPtr { source } => source,
        _ => &Type::I32,
    }
}

//! Values and operands.

use super::{FloatKind, Name, Text, Type};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// An argument, an instruction's result or a block.
    Local(Name),
    Global(Name),
    /// A constant of an integer or byte type.
    Int(i128),
    /// A float as it was spelled: `1.5`, `0x1.8p+3`, `0xH3C00`, `f0x3C00`, `-inf`, `+qnan`, `+nan(0x1)`, `-snan(0x1)`.
    Float(Text),
    Null,
    Undef,
    Poison,
    /// `zeroinitializer`
    Zero,
    /// The members of a vector, an array or a struct.
    Aggregate(Vec<Operand>),
    Splat(Box<Operand>),
    /// A constant expression, a string, inline assembly or metadata.
    Text(Text),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    pub ty: Type,
    pub value: Value,
}

impl Operand {
    pub fn local(ty: Type, name: Name) -> Operand {
        Operand { ty, value: Value::Local(name) }
    }

    /// The members of a constant vector or aggregate, a splat's one value, or else the operand itself.
    pub fn lanes(&self) -> &[Operand] {
        match &self.value {
            Value::Aggregate(lanes) => lanes,
            Value::Splat(lane) => std::slice::from_ref(lane),
            _ => std::slice::from_ref(self),
        }
    }

    pub fn label(name: Name) -> Operand {
        Operand::local(Type::Label, name)
    }

    /// An integer, or a vector with that integer in every lane.
    pub fn int(ty: &Type, value: i128) -> Operand {
        // Constants are stored sign-extended from their width.
        let unused_bits = i128::BITS - ty.scalar_bits().unwrap_or(i128::BITS).min(i128::BITS);
        Operand::splat(ty, Value::Int((value << unused_bits) >> unused_bits))
    }

    /// `scalar` itself, or in every lane if `ty` is a vector.
    pub fn splat(ty: &Type, scalar: Value) -> Operand {
        let lane = Operand { ty: ty.scalar().clone(), value: scalar };
        let value = match *ty {
            Type::Vector { scalable: true, .. } => Value::Splat(Box::new(lane)),
            Type::Vector { len, .. } => Value::Aggregate(vec![lane; len as usize]),
            _ => return lane,
        };
        Operand { ty: ty.clone(), value }
    }

    /// The null value of a type, as LLVM prints it.
    pub fn zero(ty: &Type) -> Operand {
        let value = match ty {
            Type::Int(_) | Type::Byte(_) => Value::Int(0),
            Type::Ptr(_) => Value::Null,
            Type::Float(FloatKind::Float | FloatKind::Double) => Value::Float("0.0".into()),
            Type::Token => Value::Text("none".into()),
            _ => Value::Zero,
        };
        Operand { ty: ty.clone(), value }
    }

    /// The name of the argument, instruction or block that this refers to.
    pub fn local_name(&self) -> Option<&Name> {
        match &self.value {
            Value::Local(name) => Some(name),
            _ => None,
        }
    }
}

//! Names, values and operands.

use smol_str::SmolStr;

use super::{Text, Type};

/// The name of a value, block, global, type or metadata node, as spelled after its sigil.
/// An unnamed value has its number for a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(SmolStr);

impl Name {
    /// Drops needless quotes, so that `%"x"` and `%x` are one name.
    pub fn new(spelling: &str) -> Name {
        let plain = spelling.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|inner| {
            inner.bytes().next().is_some_and(|first| !first.is_ascii_digit())
                && inner.bytes().all(super::lex::is_name_byte)
        });
        Name(SmolStr::new(plain.unwrap_or(spelling)))
    }

    /// `stem` followed by `number`.
    pub fn numbered(stem: &str, number: usize) -> Name {
        Name(smol_str::format_smolstr!("{stem}{number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The number of an unnamed value.
    pub fn number(&self) -> Option<usize> {
        self.0.parse().ok()
    }

    pub fn is_intrinsic(&self) -> bool {
        self.0.starts_with("llvm.")
    }
}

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
        let unused = 128 - ty.scalar_bits().unwrap_or(128).min(128);
        Operand::splat(ty, Value::Int((value << unused) >> unused))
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
            Type::Float(super::FloatKind::Float | super::FloatKind::Double) => Value::Float("0.0".into()),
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

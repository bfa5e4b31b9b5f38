//! Types. They are cheap to clone and compare by structure.

use std::sync::Arc;

use super::{Name, Text};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Int(u32),
    /// `bN`, since LLVM 23: raw memory, each bit of which may be poison or part of a pointer.
    Byte(u32),
    Float(FloatKind),
    /// A pointer into the given address space.
    Ptr(u32),
    Vector {
        len: u32,
        scalable: bool,
        element: Arc<Type>,
    },
    Array(u64, Arc<Type>),
    Struct {
        packed: bool,
        fields: Arc<[Type]>,
    },
    Named(Name),
    Function {
        result: Arc<Type>,
        params: Arc<[Type]>,
        variadic: bool,
    },
    Label,
    Token,
    Metadata,
    /// `opaque`, `x86_amx`, `target("…")` and whatever LLVM adds next.
    Other(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    #[strum(serialize = "x86_fp80")]
    X86Fp80,
    Fp128,
    #[strum(serialize = "ppc_fp128")]
    PpcFp128,
}

/// `%name = type body`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeDef {
    pub name: Name,
    pub body: Type,
}

impl FloatKind {
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X86Fp80 => 80,
            Self::Fp128 | Self::PpcFp128 => 128,
        }
    }
}

impl Type {
    pub const I1: Type = Type::Int(1);
    pub const I8: Type = Type::Int(8);
    pub const I32: Type = Type::Int(32);
    pub const I64: Type = Type::Int(64);
    pub const PTR: Type = Type::Ptr(0);

    pub fn vector(len: u32, element: Type) -> Type {
        Type::Vector { len, scalable: false, element: Arc::new(element) }
    }

    pub fn structure(fields: impl Into<Arc<[Type]>>) -> Type {
        Type::Struct { packed: false, fields: fields.into() }
    }

    /// A vector's element type, or else the type itself.
    pub fn scalar(&self) -> &Type {
        match self {
            Type::Vector { element, .. } => element,
            other => other,
        }
    }

    /// `scalar`, in a vector of this type's shape if this is a vector.
    pub fn with_scalar(&self, scalar: Type) -> Type {
        match *self {
            Type::Vector { len, scalable, .. } => Type::Vector { len, scalable, element: Arc::new(scalar) },
            _ => scalar,
        }
    }

    /// A vector's length, or its minimum length if it is scalable.
    pub fn lanes(&self) -> Option<u32> {
        if let Type::Vector { len, .. } = self { Some(*len) } else { None }
    }

    /// Is this an integer or a vector of them?
    pub fn is_int(&self) -> bool {
        matches!(self.scalar(), Type::Int(_))
    }

    /// Is this a float or a vector of them?
    pub fn is_float(&self) -> bool {
        matches!(self.scalar(), Type::Float(_))
    }

    /// Is this a pointer or a vector of them?
    pub fn is_ptr(&self) -> bool {
        matches!(self.scalar(), Type::Ptr(_))
    }

    /// Is this a byte type or a vector of them?
    pub fn is_byte(&self) -> bool {
        matches!(self.scalar(), Type::Byte(_))
    }

    pub fn is_vector(&self) -> bool {
        matches!(self, Type::Vector { .. })
    }

    pub fn is_scalable(&self) -> bool {
        matches!(self, Type::Vector { scalable: true, .. })
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Type::Array(..) | Type::Struct { .. } | Type::Named(_))
    }

    /// Can a value of this type be stored, selected and merged by a phi?
    pub fn is_data(&self) -> bool {
        self.is_int() || self.is_float() || self.is_ptr() || self.is_byte() || self.is_aggregate()
    }

    /// The width of an integer, a byte type or a float, or of one lane of a vector of them.
    pub fn scalar_bits(&self) -> Option<u32> {
        match self.scalar() {
            Type::Int(bits) | Type::Byte(bits) => Some(*bits),
            Type::Float(kind) => Some(kind.bits()),
            _ => None,
        }
    }

    /// The body of a named type, or else the type itself.
    pub fn resolve<'a>(&'a self, definitions: &'a [TypeDef]) -> &'a Type {
        if let Type::Named(name) = self
            && let Some(definition) = definitions.iter().find(|definition| definition.name == *name)
        {
            return &definition.body;
        }
        self
    }

    /// The type of an aggregate's or a vector's member.
    pub fn member<'a>(&'a self, index: usize, definitions: &'a [TypeDef]) -> Option<&'a Type> {
        match self.resolve(definitions) {
            Type::Struct { fields, .. } => fields.get(index),
            Type::Array(_, element) | Type::Vector { element, .. } => Some(element),
            _ => None,
        }
    }
}

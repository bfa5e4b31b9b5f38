//! Types as the names of overloaded intrinsics spell them: `llvm.smax.v4i32`.

use std::sync::Arc;

use super::{FloatKind, Type};

const MANGLED_FLOATS: &[(&str, FloatKind)] = &[
    ("f16", FloatKind::Half),
    ("bf16", FloatKind::BFloat),
    ("f32", FloatKind::Float),
    ("f64", FloatKind::Double),
    ("f80", FloatKind::X86Fp80),
    ("f128", FloatKind::Fp128),
    ("ppcf128", FloatKind::PpcFp128),
];

impl Type {
    pub fn mangled(&self) -> String {
        match self {
            Type::Ptr(space) => format!("p{space}"),
            Type::Float(kind) => {
                let (name, _) = MANGLED_FLOATS.iter().find(|(_, float)| float == kind).expect("every kind is listed");
                name.to_string()
            }
            Type::Vector { len, scalable, element } => {
                format!("{}v{len}{}", if *scalable { "nx" } else { "" }, element.mangled())
            }
            Type::Array(len, element) => format!("a{len}{}", element.mangled()),
            Type::Struct { fields, packed } => {
                let fields: String = fields.iter().map(Type::mangled).collect();
                format!("{}sl_{fields}s", if *packed { "packed_" } else { "" })
            }
            other => other.to_string().replace(|letter: char| !letter.is_ascii_alphanumeric(), ""),
        }
    }
}

/// The scalar or vector type with this mangled name.
pub fn unmangle(text: &str) -> Option<Type> {
    if let Some(rest) = text.strip_prefix("nxv").or(text.strip_prefix('v')) {
        let digits = rest.find(|letter: char| !letter.is_ascii_digit())?;
        let len = rest[..digits].parse().ok()?;
        let element = Arc::new(unmangle(&rest[digits..])?);
        return Some(Type::Vector { len, scalable: text.starts_with("nx"), element });
    }
    if let Some(&(_, kind)) = MANGLED_FLOATS.iter().find(|(name, _)| *name == text) {
        return Some(Type::Float(kind));
    }
    let (letter, number) = text.split_at_checked(1)?;
    let number = number.parse().ok()?;
    match letter {
        "i" => Some(Type::Int(number)),
        "b" => Some(Type::Byte(number)),
        "p" => Some(Type::Ptr(number)),
        _ => None,
    }
}

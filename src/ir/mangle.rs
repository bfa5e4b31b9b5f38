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
            Type::Float(kind) => MANGLED_FLOATS.iter().filter(|it| it.1 == *kind).map(|it| it.0).collect(),
            Type::Vector { len, scalable, element } => {
                format!("{}v{len}{}", if *scalable { "nx" } else { "" }, element.mangled())
            }
            Type::Array(len, element) => format!("a{len}{}", element.mangled()),
            Type::Struct { fields, packed } => {
                let fields: String = fields.iter().map(Type::mangled).collect();
                format!("{}sl_{fields}s", if *packed { "packed_" } else { "" })
            }
            other => other.to_string().replace(|it: char| !it.is_ascii_alphanumeric(), ""),
        }
    }
}

/// Reads a scalar or a vector.
pub fn unmangle(text: &str) -> Option<Type> {
    if let Some(rest) = text.strip_prefix("nxv").or(text.strip_prefix('v')) {
        let (len, element) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
        let (len, element) = (len.parse().ok()?, Arc::new(unmangle(element)?));
        return Some(Type::Vector { len, scalable: text.starts_with("nx"), element });
    }
    let float = MANGLED_FLOATS.iter().find(|it| it.0 == text).map(|it| Type::Float(it.1));
    let number = |prefix| text.strip_prefix(prefix)?.parse().ok();
    float.or(number('i').map(Type::Int)).or(number('b').map(Type::Byte)).or(number('p').map(Type::Ptr))
}

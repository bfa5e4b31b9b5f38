//! Reads types, values and metadata nodes.

use std::sync::Arc;

use super::{Kind, Parser, Result};
use crate::ir::{BinaryOp, CastOp, FloatKind, Operand, Text, Type, Value};

fn one_word_type(word: &str) -> Option<Type> {
    Some(match word {
        "void" => Type::Void,
        "ptr" => Type::PTR,
        "label" => Type::Label,
        "token" => Type::Token,
        "metadata" => Type::Metadata,
        "opaque" | "x86_mmx" | "x86_amx" => Type::Other(word.into()),
        _ => match (width_after('i', word), width_after('b', word)) {
            (Some(bits), _) => Type::Int(bits),
            (_, Some(bits)) => Type::Byte(bits),
            _ => Type::Float(word.parse::<FloatKind>().ok()?),
        },
    })
}

/// The 32 of `i32` or `b32`.
fn width_after(letter: char, word: &str) -> Option<u32> {
    word.strip_prefix(letter)?.parse().ok().filter(|&bits| bits > 0)
}

impl Parser<'_> {
    pub(super) fn at_type(&self) -> bool {
        match self.token.kind {
            Kind::Local => true,
            Kind::Word => self.at("target") || one_word_type(self.token.text).is_some(),
            _ => matches!(self.token.text, "<" | "[" | "{"),
        }
    }

    pub(super) fn ty(&mut self) -> Result<Type> {
        self.nested(|parser| {
            let mut ty = parser.type_without_suffix()?;
            // LLVM still reads typed pointers, as `ptr`.
            loop {
                ty = if parser.eat("*") {
                    Type::PTR
                } else if parser.at("addrspace") {
                    let space = parser.address_space()?;
                    parser.eat("*");
                    space
                } else if !matches!(ty, Type::Function { .. }) && parser.eat("(") {
                    let params = parser.list(")", Self::param_type)?;
                    let variadic = params.contains(&None);
                    Type::Function { result: Arc::new(ty), params: params.into_iter().flatten().collect(), variadic }
                } else {
                    return Ok(ty);
                };
            }
        })
    }

    /// Reads the type of a parameter, or `...` as `None`.
    fn param_type(&mut self) -> Result<Option<Type>> {
        if self.eat("...") { Ok(None) } else { Ok(Some(self.ty()?)) }
    }

    /// Reads `addrspace(…)` as the type of a pointer into it.
    pub(super) fn address_space(&mut self) -> Result<Type> {
        self.expect("addrspace")?;
        self.expect("(")?;
        let ty = match self.token.kind {
            Kind::String => Type::Other(format!("ptr addrspace({})", self.bump().text).into()),
            _ => Type::Ptr(self.number()?),
        };
        self.expect(")")?;
        Ok(ty)
    }

    fn type_without_suffix(&mut self) -> Result<Type> {
        if !self.at_type() {
            return Err(self.expected("a type"));
        }
        let token = self.bump();
        Ok(match token.text {
            "{" => Type::structure(self.list("}", Self::ty)?),
            "<" if self.eat("{") => {
                let fields = self.list("}", Self::ty)?.into();
                self.expect(">")?;
                Type::Struct { packed: true, fields }
            }
            "<" => {
                let scalable = self.eat("vscale") && self.eat("x");
                Type::Vector { len: self.number()?, scalable, element: self.element_type(">")? }
            }
            "[" => Type::Array(self.number()?, self.element_type("]")?),
            "target" => {
                self.skip_balanced()?;
                Type::Other(self.text_since(token.start))
            }
            word => one_word_type(word).unwrap_or_else(|| Type::Named(token.name())),
        })
    }

    fn element_type(&mut self, close: &str) -> Result<Arc<Type>> {
        self.expect("x")?;
        let element = self.ty()?;
        self.expect(close)?;
        Ok(Arc::new(element))
    }

    /// Is the current word the start of a constant, rather than an attribute?
    pub(super) fn at_constant_word(&self) -> bool {
        let word = self.token.text;
        matches!(
            word,
            "true"
                | "false"
                | "null"
                | "none"
                | "undef"
                | "poison"
                | "zeroinitializer"
                | "c"
                | "asm"
                | "splat"
                | "blockaddress"
                | "dso_local_equivalent"
                | "no_cfi"
                | "ptrauth"
                | "getelementptr"
                | "icmp"
                | "fcmp"
                | "select"
                | "fneg"
                | "extractelement"
                | "insertelement"
                | "shufflevector"
        ) || word.starts_with("u0x")
            || word.starts_with("s0x")
            || word.starts_with("f0x")
            || word.parse::<CastOp>().is_ok()
            || word.parse::<BinaryOp>().is_ok()
    }

    pub(super) fn operand(&mut self) -> Result<Operand> {
        let ty = self.ty()?;
        self.operand_of(ty)
    }

    pub(super) fn operand_of(&mut self, ty: Type) -> Result<Operand> {
        let value = match ty {
            Type::Metadata => Value::Text(self.metadata()?),
            _ => self.nested(|parser| parser.value(&ty))?,
        };
        Ok(Operand { ty, value })
    }

    fn value(&mut self, ty: &Type) -> Result<Value> {
        let starts_value = match self.token.kind {
            Kind::Local | Kind::Global | Kind::Number | Kind::Word => true,
            _ => matches!(self.token.text, "<" | "[" | "{"),
        };
        if !starts_value {
            return Err(self.expected("a value"));
        }
        let token = self.bump();
        Ok(match (token.kind, token.text) {
            (Kind::Local, _) => Value::Local(token.name()),
            (Kind::Global, _) => Value::Global(token.name()),
            (Kind::Number, "+nan" | "-nan" | "+snan" | "-snan") => {
                self.expect("(")?;
                let payload = self.take(Kind::Number, "the payload of a NaN")?.text;
                self.expect(")")?;
                Value::Float(format!("{}({payload})", token.text).into())
            }
            (Kind::Number, text) if ty.is_float() => Value::Float(text.into()),
            (Kind::Word, text) if text.starts_with("f0x") => Value::Float(text.into()),
            (Kind::Number, text) => match text.parse() {
                Ok(integer) => Value::Int(integer),
                // Such as an integer of more than 128 bits.
                Err(_) => Value::Text(text.into()),
            },
            (_, "true") => Value::Int(-1),
            (_, "false") => Value::Int(0),
            (_, "null") => Value::Null,
            (_, "undef") => Value::Undef,
            (_, "poison") => Value::Poison,
            (_, "zeroinitializer") => Value::Zero,
            (_, "[") => Value::Aggregate(self.list("]", Self::operand)?),
            (_, "{") => Value::Aggregate(self.list("}", Self::operand)?),
            (_, "<") if self.eat("{") => {
                let fields = self.list("}", Self::operand)?;
                self.expect(">")?;
                // The printer can't see that a named type is packed, so such a constant stays text.
                if matches!(ty, Type::Named(_)) {
                    Value::Text(self.text_since(token.start))
                } else {
                    Value::Aggregate(fields)
                }
            }
            (_, "<") => Value::Aggregate(self.list(">", Self::operand)?),
            (_, "splat") => {
                self.expect("(")?;
                let lane = self.operand()?;
                self.expect(")")?;
                Value::Splat(Box::new(lane))
            }
            (_, word) => {
                self.skip_constant_after(word)?;
                Value::Text(self.text_since(token.start))
            }
        })
    }

    fn skip_constant_after(&mut self, word: &str) -> Result<()> {
        if word == "none" || word.starts_with("u0x") || word.starts_with("s0x") {
            return Ok(());
        }
        while self.token.kind == Kind::Word {
            if self.bump().text == "inrange" {
                self.skip_balanced()?;
            }
        }
        if word == "asm" {
            self.take(Kind::String, "assembly")?;
            self.expect(",")?;
        }
        self.skip_balanced()
    }

    /// Reads `!0`, `!{…}`, `!"text"`, `!DIFile(…)` or a typed value.
    pub(super) fn metadata(&mut self) -> Result<Text> {
        let start = self.token.start;
        self.eat("distinct");
        if self.eat("!") {
            self.skip_balanced()?;
        } else if self.token.kind != Kind::Metadata {
            self.nested(Self::operand)?;
        } else if self.bump().name().number().is_none() {
            self.skip_balanced()?;
        }
        Ok(self.text_since(start))
    }
}

//! Writes IR text, laid out as `opt -S` does.

use std::fmt::{Display, Formatter, Result, Write};

use itertools::Itertools;

use super::{
    Attachment, Block, Call, CallKind, Function, Global, GlobalKind, Instruction, Module, Name, Op, Operand, Piece,
    Text, Type, Value,
};

impl Display for Name {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(self.as_str())
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(self)
    }
}

impl Display for Attachment {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "!{} {}", self.kind, self.node)
    }
}

/// Writes each item between `before` and `after`.
fn each<T: Display>(f: &mut Formatter, before: &str, items: impl IntoIterator<Item = T>, after: &str) -> Result {
    items.into_iter().try_for_each(|item| {
        f.write_str(before)?;
        item.fmt(f)?;
        f.write_str(after)
    })
}

fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> impl Display {
    items.into_iter().format(", ")
}

fn write_struct<T: Display>(f: &mut Formatter, packed: bool, fields: &[T]) -> Result {
    let (open, close) = if packed { ("<{", "}>") } else { ("{", "}") };
    let space = if fields.is_empty() { "" } else { " " };
    write!(f, "{open}{space}{}{space}{close}", commas(fields))
}

fn ellipsis(variadic: bool, fixed: usize) -> &'static str {
    match (variadic, fixed) {
        (false, _) => "",
        (true, 0) => "...",
        (true, _) => ", ...",
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Type::Void => f.write_str("void"),
            Type::Int(1) => f.write_str("i1"),
            Type::Int(32) => f.write_str("i32"),
            Type::Int(64) => f.write_str("i64"),
            Type::Int(bits) => write!(f, "i{bits}"),
            Type::Byte(bits) => write!(f, "b{bits}"),
            Type::Float(kind) => f.write_str(kind.into()),
            Type::Ptr(0) => f.write_str("ptr"),
            Type::Ptr(space) => write!(f, "ptr addrspace({space})"),
            Type::Vector { len, scalable: false, element } => write!(f, "<{len} x {element}>"),
            Type::Vector { len, element, .. } => write!(f, "<vscale x {len} x {element}>"),
            Type::Array(len, element) => write!(f, "[{len} x {element}]"),
            Type::Struct { packed, fields } => write_struct(f, *packed, fields),
            Type::Named(name) => write!(f, "%{name}"),
            Type::Function { result, params, variadic } => {
                write!(f, "{result} ({}{})", commas(params.iter()), ellipsis(*variadic, params.len()))
            }
            Type::Label => f.write_str("label"),
            Type::Token => f.write_str("token"),
            Type::Metadata => f.write_str("metadata"),
            Type::Other(text) => f.write_str(text),
        }
    }
}

/// `{}` writes the type and the value, `{:#}` the value alone.
impl Display for Operand {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if !f.alternate() {
            self.ty.fmt(f)?;
            f.write_char(' ')?;
        }
        match (&self.value, &self.ty) {
            (Value::Local(name), _) => each(f, "%", [name], ""),
            (Value::Global(name), _) => each(f, "@", [name], ""),
            (Value::Int(value), Type::Int(1)) => write!(f, "{}", value & 1 == 1),
            (Value::Int(value), _) => write!(f, "{value}"),
            (Value::Float(text) | Value::Text(text), _) => f.write_str(text),
            (Value::Null, _) => f.write_str("null"),
            (Value::Undef, _) => f.write_str("undef"),
            (Value::Poison, _) => f.write_str("poison"),
            (Value::Zero, _) => f.write_str("zeroinitializer"),
            (Value::Splat(lane), _) => write!(f, "splat ({lane})"),
            (Value::Aggregate(members), Type::Vector { .. }) => write!(f, "<{}>", commas(members)),
            (Value::Aggregate(members), Type::Array(..)) => write!(f, "[{}]", commas(members)),
            (Value::Aggregate(members), ty) => {
                write!(f, "{}", Fields(matches!(ty, Type::Struct { packed: true, .. }), members))
            }
        }
    }
}

/// A struct constant, written apart so that `{:#}` doesn't reach its fields.
struct Fields<'a>(bool, &'a [Operand]);

impl Display for Fields<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write_struct(f, self.0, self.1)
    }
}

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter) -> Result {
        each(f, "%", &self.name, " = ")?;
        f.write_str(self.opcode())?;
        each(f, " ", &self.flags, "")?;
        self.write_operands(f)?;
        each(f, ", align ", self.align, "")?;
        match (&self.op, &self.ty) {
            (Op::Alloca { .. }, Type::Ptr(space @ 1..)) => write!(f, ", addrspace({space})")?,
            (Op::Alloca { .. }, Type::Other(ty)) => write!(f, ",{}", ty.trim_start_matches("ptr"))?,
            _ => {}
        }
        each(f, ", ", &self.attachments, "")
    }
}

impl Instruction {
    fn write_operands(&self, f: &mut Formatter) -> Result {
        let (ty, all) = (&self.ty, commas(&self.operands));
        let spaced = |f: &mut Formatter, word: &Text| each(f, " ", Some(word).filter(|it| !it.is_empty()), "");
        match (&self.op, self.operands.as_slice()) {
            (Op::Binary(_), [left, right]) => write!(f, " {left}, {right:#}"),
            (Op::ICmp { predicate } | Op::FCmp { predicate }, [left, right]) => {
                write!(f, " {predicate} {left}, {right:#}")
            }
            (Op::Cast(_), _) => write!(f, " {all} to {ty}"),
            (Op::Phi, operands) => {
                let incoming = operands
                    .iter()
                    .tuples()
                    .format_with(",", |(value, block), put| put(&format_args!(" [ {value:#}, {block:#} ]")));
                write!(f, " {ty}{incoming}")
            }
            (Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty }, operands) => {
                write!(f, " {ty}")?;
                each(f, ", ", operands, "")
            }
            (Op::Load { ordering }, _) => write!(f, " {ty}, {all}").and(spaced(f, ordering)),
            (Op::Store { ordering } | Op::CmpXchg { ordering }, _) => write!(f, " {all}").and(spaced(f, ordering)),
            (Op::Fence { ordering }, _) => spaced(f, ordering),
            (Op::AtomicRmw { operation, ordering }, _) => write!(f, " {operation} {all} {ordering}"),
            (Op::ExtractValue { indices } | Op::InsertValue { indices }, _) => write!(f, " {all}, {}", commas(indices)),
            (Op::Call(call), [callee, rest @ ..]) => write_call(f, call, ty, callee, rest),
            (Op::Ret, []) => f.write_str(" void"),
            (Op::Switch, [value, default, cases @ ..]) => {
                writeln!(f, " {value}, {default} [")?;
                cases.iter().tuples().try_for_each(|(value, block)| writeln!(f, "    {value}, {block}"))?;
                f.write_str("  ]")
            }
            (Op::IndirectBr, [address, blocks @ ..]) => write!(f, " {address}, [{}]", commas(blocks)),
            (Op::Opaque { pieces, .. }, operands) => {
                let mut operands = operands.iter();
                pieces.iter().try_for_each(|piece| match piece {
                    Piece::Text(text) => f.write_str(text),
                    Piece::Typed => each(f, "", operands.next(), ""),
                    Piece::Bare => operands.next().map_or(Ok(()), |operand| write!(f, "{operand:#}")),
                })
            }
            (_, []) => Ok(()),
            _ => write!(f, " {all}"),
        }
    }
}

fn write_call(f: &mut Formatter, call: &Call, result: &Type, callee: &Operand, operands: &[Operand]) -> Result {
    each(f, " ", &call.prefix, "")?;
    write!(f, " {result} ")?;
    if let Some(fixed) = call.fixed_arguments {
        write!(f, "({}{}) ", commas(operands.iter().take(fixed).map(|it| &it.ty)), ellipsis(true, fixed))?;
    }
    write!(f, "{callee:#}(")?;
    let mut operands = operands.iter();
    for (index, (attributes, argument)) in call.arguments.iter().zip(&mut operands).enumerate() {
        write!(f, "{}{}", if index == 0 { "" } else { ", " }, argument.ty)?;
        each(f, " ", attributes, "")?;
        write!(f, " {argument:#}")?;
    }
    f.write_str(ellipsis(call.kind == CallKind::MustTail && call.fixed_arguments.is_some(), call.arguments.len()))?;
    f.write_char(')')?;
    each(f, " ", &call.attributes, "")?;
    if !call.bundles.is_empty() {
        let bundles = call.bundles.iter().format_with(", ", |(tag, count), put| {
            put(&format_args!("{tag}({})", commas(operands.by_ref().take(*count))))
        });
        write!(f, " [ {bundles} ]")?;
    }
    each(f, "\n          to ", operands.next(), "")?;
    match call.kind {
        CallKind::Invoke => each(f, " unwind ", operands, ""),
        CallKind::CallBr => write!(f, " [{}]", commas(operands)),
        _ => Ok(()),
    }
}

impl Display for Block {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, "{}:", self.name)?;
        each(f, "  ", &self.instructions, "\n")
    }
}

/// Where LLVM's grammar wants this among what follows a function's parameters.
fn rank(attribute: &Text) -> u8 {
    match attribute.keyword() {
        "unnamed_addr" | "local_unnamed_addr" => 0,
        "addrspace" => 1,
        "section" => 3,
        "partition" => 4,
        "comdat" => 5,
        "align" => 6,
        "prefalign" => 7,
        "gc" => 8,
        "prefix" => 9,
        "prologue" => 10,
        "personality" => 11,
        _ => 2,
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if self.is_declaration() {
            f.write_str("declare ")?;
            each(f, "", &self.attachments, " ")?;
        } else {
            f.write_str("define ")?;
        }
        each(f, "", &self.prefix, " ")?;
        write!(f, "{} @{}(", self.result, self.name)?;
        for (index, param) in self.params.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { ", " }, param.ty)?;
            each(f, " ", &param.attributes, "")?;
            each(f, " %", Some(&param.name).filter(|_| !self.is_declaration()), "")?;
        }
        write!(f, "{})", ellipsis(self.variadic, self.params.len()))?;
        each(f, " ", self.attributes.iter().sorted_by_key(|it| rank(it)), "")?;
        if self.is_declaration() {
            return f.write_char('\n');
        }
        each(f, " ", &self.attachments, "")?;
        writeln!(f, " {{\n{}}}", self.blocks.iter().format("\n"))
    }
}

impl Display for Global {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "@{} = ", self.name)?;
        each(f, "", &self.prefix, " ")?;
        write!(f, "{} {}", <&str>::from(self.kind), self.ty)?;
        match (&self.value, self.kind) {
            (None, _) => {}
            (Some(value), GlobalKind::Global | GlobalKind::Constant) => write!(f, " {value:#}")?,
            // An aliasee that is a constant expression is written without a type.
            (Some(value), _) if value.ty == Type::Void => write!(f, ", {value:#}")?,
            (Some(value), _) => write!(f, ", {value}")?,
        }
        each(f, ", ", &self.properties, "")?;
        each(f, ", ", &self.attachments, "")?;
        each(f, " ", &self.attributes, "")
    }
}

impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut gap = "";
        let mut paragraph = |f: &mut Formatter, is_empty: bool| {
            if is_empty { Ok(()) } else { f.write_str(std::mem::replace(&mut gap, "\n")) }
        };
        paragraph(f, self.layout.is_none() && self.triple.is_none() && self.directives.is_empty())?;
        each(f, "target datalayout = \"", &self.layout, "\"\n")?;
        each(f, "target triple = \"", &self.triple, "\"\n")?;
        each(f, "", &self.directives, "\n")?;
        paragraph(f, self.types.is_empty())?;
        self.types.iter().try_for_each(|it| writeln!(f, "%{} = type {}", it.name, it.body))?;
        // Globals come first, except that unnamed globals and functions must appear in the order of their numbers.
        let mut globals = self.globals.as_slice();
        let mut numbers = self.functions.iter().filter_map(|it| it.name.number()).peekable();
        for function in self.functions.iter().map(Some).chain([None]) {
            let next_number = numbers.peek().copied().unwrap_or(usize::MAX);
            let due = globals.iter().take_while(|it| it.name.number() <= Some(next_number)).count();
            paragraph(f, due == 0)?;
            each(f, "", &globals[..due], "\n")?;
            globals = &globals[due..];
            if let Some(function) = function {
                numbers.next_if(|_| function.name.number().is_some());
                paragraph(f, false)?;
                write!(f, "{function}")?;
            }
        }
        paragraph(f, self.metadata.is_empty())?;
        self.metadata.iter().try_for_each(|it| writeln!(f, "!{} = {}", it.name, it.node))
    }
}

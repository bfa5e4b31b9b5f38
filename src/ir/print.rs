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

/// Writes `before`, the item and `after`, for each item. An `Option` counts as zero items or one.
fn write_each<T: Display>(f: &mut Formatter, before: &str, items: impl IntoIterator<Item = T>, after: &str) -> Result {
    for item in items {
        f.write_str(before)?;
        item.fmt(f)?;
        f.write_str(after)?;
    }
    Ok(())
}

/// Writes a space and the atomic ordering, unless the access is not atomic.
fn write_ordering(f: &mut Formatter, ordering: &Text) -> Result {
    if ordering.is_empty() { Ok(()) } else { write!(f, " {ordering}") }
}

fn comma_separated<T: Display>(items: impl IntoIterator<Item = T>) -> impl Display {
    items.into_iter().format(", ")
}

fn write_struct<T: Display>(f: &mut Formatter, packed: bool, fields: &[T]) -> Result {
    let (open, close) = if packed { ("<{", "}>") } else { ("{", "}") };
    let space = if fields.is_empty() { "" } else { " " };
    write!(f, "{open}{space}{}{space}{close}", comma_separated(fields))
}

/// What follows a list of `fixed` parameters.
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
            // The common widths skip the formatting of a number.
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
                write!(f, "{result} ({}{})", comma_separated(params.iter()), ellipsis(*variadic, params.len()))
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
            (Value::Local(name), _) => write_each(f, "%", [name], ""),
            (Value::Global(name), _) => write_each(f, "@", [name], ""),
            (Value::Int(value), Type::Int(1)) => write!(f, "{}", value & 1 == 1),
            (Value::Int(value), _) => write!(f, "{value}"),
            (Value::Float(text) | Value::Text(text), _) => f.write_str(text),
            (Value::Null, _) => f.write_str("null"),
            (Value::Undef, _) => f.write_str("undef"),
            (Value::Poison, _) => f.write_str("poison"),
            (Value::Zero, _) => f.write_str("zeroinitializer"),
            (Value::Splat(lane), _) => write!(f, "splat ({lane})"),
            (Value::Aggregate(members), Type::Vector { .. }) => write!(f, "<{}>", comma_separated(members)),
            (Value::Aggregate(members), Type::Array(..)) => write!(f, "[{}]", comma_separated(members)),
            (Value::Aggregate(members), ty) => {
                let packed = matches!(ty, Type::Struct { packed: true, .. });
                write!(f, "{}", StructConstant { packed, fields: members })
            }
        }
    }
}

/// A type of its own, so that the `{:#}` of the whole constant doesn't drop the types of its fields.
struct StructConstant<'a> {
    packed: bool,
    fields: &'a [Operand],
}

impl Display for StructConstant<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write_struct(f, self.packed, self.fields)
    }
}

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write_each(f, "%", &self.name, " = ")?;
        f.write_str(self.opcode())?;
        write_each(f, " ", &self.flags, "")?;
        self.write_operands(f)?;
        write_each(f, ", align ", self.align, "")?;
        match (&self.op, &self.ty) {
            (Op::Alloca { .. }, Type::Ptr(space @ 1..)) => write!(f, ", addrspace({space})")?,
            (Op::Alloca { .. }, Type::Other(ty)) => write!(f, ",{}", ty.trim_start_matches("ptr"))?,
            _ => {}
        }
        write_each(f, ", ", &self.attachments, "")
    }
}

impl Instruction {
    fn write_operands(&self, f: &mut Formatter) -> Result {
        let ty = &self.ty;
        let all = comma_separated(&self.operands);
        match (&self.op, self.operands.as_slice()) {
            (Op::Binary(_), [left, right]) => write!(f, " {left}, {right:#}"),
            (Op::ICmp { predicate } | Op::FCmp { predicate }, [left, right]) => {
                write!(f, " {predicate} {left}, {right:#}")
            }
            (Op::Cast(_), _) => write!(f, " {all} to {ty}"),
            (Op::Phi, operands) => {
                write!(f, " {ty}")?;
                for (index, (value, block)) in operands.iter().tuples().enumerate() {
                    if index > 0 {
                        f.write_char(',')?;
                    }
                    write!(f, " [ {value:#}, {block:#} ]")?;
                }
                Ok(())
            }
            (Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty }, operands) => {
                write!(f, " {ty}")?;
                write_each(f, ", ", operands, "")
            }
            (Op::Load { ordering }, _) => {
                write!(f, " {ty}, {all}")?;
                write_ordering(f, ordering)
            }
            (Op::Store { ordering } | Op::CmpXchg { ordering }, _) => {
                write!(f, " {all}")?;
                write_ordering(f, ordering)
            }
            (Op::Fence { ordering }, _) => write_ordering(f, ordering),
            (Op::AtomicRmw { operation, ordering }, _) => write!(f, " {operation} {all} {ordering}"),
            (Op::ExtractValue { indices } | Op::InsertValue { indices }, _) => {
                write!(f, " {all}, {}", comma_separated(indices))
            }
            (Op::Call(call), [callee, rest @ ..]) => write_call(f, call, ty, callee, rest),
            (Op::Ret, []) => f.write_str(" void"),
            (Op::Switch, [value, default, cases @ ..]) => {
                writeln!(f, " {value}, {default} [")?;
                for (value, block) in cases.iter().tuples() {
                    writeln!(f, "    {value}, {block}")?;
                }
                f.write_str("  ]")
            }
            (Op::IndirectBr, [address, blocks @ ..]) => write!(f, " {address}, [{}]", comma_separated(blocks)),
            (Op::Opaque { pieces, .. }, operands) => write_opaque(f, pieces, operands),
            (_, []) => Ok(()),
            _ => write!(f, " {all}"),
        }
    }
}

fn write_opaque(f: &mut Formatter, pieces: &[Piece], operands: &[Operand]) -> Result {
    let mut operands = operands.iter();
    for piece in pieces {
        if let Piece::Text(text) = piece {
            f.write_str(text)?;
        } else if let Some(operand) = operands.next() {
            if *piece == Piece::Typed {
                write!(f, "{operand}")?;
            } else {
                write!(f, "{operand:#}")?;
            }
        }
    }
    Ok(())
}

fn write_call(f: &mut Formatter, call: &Call, result: &Type, callee: &Operand, operands: &[Operand]) -> Result {
    write_each(f, " ", &call.prefix, "")?;
    write!(f, " {result} ")?;
    if let Some(fixed) = call.fixed_arguments {
        let params = operands.iter().take(fixed).map(|argument| &argument.ty);
        write!(f, "({}{}) ", comma_separated(params), ellipsis(true, fixed))?;
    }
    write!(f, "{callee:#}(")?;
    let mut operands = operands.iter();
    for (index, (attributes, argument)) in call.arguments.iter().zip(&mut operands).enumerate() {
        write!(f, "{}{}", if index == 0 { "" } else { ", " }, argument.ty)?;
        write_each(f, " ", attributes, "")?;
        write!(f, " {argument:#}")?;
    }
    let forwards_varargs = call.kind == CallKind::MustTail && call.fixed_arguments.is_some();
    f.write_str(ellipsis(forwards_varargs, call.arguments.len()))?;
    f.write_char(')')?;
    write_each(f, " ", &call.attributes, "")?;
    if !call.bundles.is_empty() {
        for (index, (tag, count)) in call.bundles.iter().enumerate() {
            f.write_str(if index == 0 { " [ " } else { ", " })?;
            write!(f, "{tag}({})", comma_separated(operands.by_ref().take(*count)))?;
        }
        f.write_str(" ]")?;
    }
    write_each(f, "\n          to ", operands.next(), "")?;
    match call.kind {
        CallKind::Invoke => write_each(f, " unwind ", operands, ""),
        CallKind::CallBr => write!(f, " [{}]", comma_separated(operands)),
        _ => Ok(()),
    }
}

impl Display for Block {
    fn fmt(&self, f: &mut Formatter) -> Result {
        writeln!(f, "{}:", self.name)?;
        write_each(f, "  ", &self.instructions, "\n")
    }
}

/// The order that LLVM's grammar requires of what follows a function's parameters. Plain attributes are 2.
fn grammar_order(attribute: &Text) -> u8 {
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
            write_each(f, "", &self.attachments, " ")?;
        } else {
            f.write_str("define ")?;
        }
        write_each(f, "", &self.prefix, " ")?;
        write!(f, "{} @{}(", self.result, self.name)?;
        for (index, param) in self.params.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { ", " }, param.ty)?;
            write_each(f, " ", &param.attributes, "")?;
            if !self.is_declaration() {
                write!(f, " %{}", param.name)?;
            }
        }
        write!(f, "{})", ellipsis(self.variadic, self.params.len()))?;
        write_each(f, " ", self.attributes.iter().sorted_by_key(|attribute| grammar_order(attribute)), "")?;
        if self.is_declaration() {
            return f.write_char('\n');
        }
        write_each(f, " ", &self.attachments, "")?;
        writeln!(f, " {{\n{}}}", self.blocks.iter().format("\n"))
    }
}

impl Display for Global {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "@{} = ", self.name)?;
        write_each(f, "", &self.prefix, " ")?;
        write!(f, "{} {}", <&str>::from(self.kind), self.ty)?;
        match (&self.value, self.kind) {
            (None, _) => {}
            (Some(value), GlobalKind::Global | GlobalKind::Constant) => write!(f, " {value:#}")?,
            // An aliasee that is a constant expression is written without a type.
            (Some(value), _) if value.ty == Type::Void => write!(f, ", {value:#}")?,
            (Some(value), _) => write!(f, ", {value}")?,
        }
        write_each(f, ", ", &self.properties, "")?;
        write_each(f, ", ", &self.attachments, "")?;
        write_each(f, " ", &self.attributes, "")
    }
}

/// Puts a blank line between the parts of a module.
struct Paragraphs {
    is_first: bool,
}

impl Paragraphs {
    fn start(&mut self, f: &mut Formatter) -> Result {
        if !self.is_first {
            f.write_char('\n')?;
        }
        self.is_first = false;
        Ok(())
    }

    /// Writes a paragraph with a line for each global, unless there is none.
    fn write_globals(&mut self, f: &mut Formatter, globals: &[Global]) -> Result {
        if !globals.is_empty() {
            self.start(f)?;
        }
        write_each(f, "", globals, "\n")
    }
}

impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut paragraphs = Paragraphs { is_first: true };
        if self.layout.is_some() || self.triple.is_some() || !self.directives.is_empty() {
            paragraphs.start(f)?;
            write_each(f, "target datalayout = \"", &self.layout, "\"\n")?;
            write_each(f, "target triple = \"", &self.triple, "\"\n")?;
            write_each(f, "", &self.directives, "\n")?;
        }
        if !self.types.is_empty() {
            paragraphs.start(f)?;
            for ty in &self.types {
                writeln!(f, "%{} = type {}", ty.name, ty.body)?;
            }
        }
        self.write_symbols(f, &mut paragraphs)?;
        if !self.metadata.is_empty() {
            paragraphs.start(f)?;
            for metadata in &self.metadata {
                writeln!(f, "!{} = {}", metadata.name, metadata.node)?;
            }
        }
        Ok(())
    }
}

impl Module {
    /// Globals come first, except that unnamed globals and functions must appear in the order of their numbers.
    fn write_symbols(&self, f: &mut Formatter, paragraphs: &mut Paragraphs) -> Result {
        let mut globals = self.globals.as_slice();
        let mut function_numbers = self.functions.iter().filter_map(|function| function.name.number()).peekable();
        for function in &self.functions {
            let next_number = function_numbers.peek().copied().unwrap_or(usize::MAX);
            let comes_first = |global: &&Global| global.name.number().is_none_or(|number| number <= next_number);
            let (first, later) = globals.split_at(globals.iter().take_while(comes_first).count());
            paragraphs.write_globals(f, first)?;
            globals = later;
            if function.name.number().is_some() {
                function_numbers.next();
            }
            paragraphs.start(f)?;
            write!(f, "{function}")?;
        }
        paragraphs.write_globals(f, globals)
    }
}

//! Reads instructions, and works out the type of each result.

use super::{Kind, Parser, Result};
use crate::ir::{BinaryOp, Call, CallKind, CastOp, Instruction, Op, Operand, Piece, Text, Type, Value};

/// The type of the result, the operation and its operands.
type Parts = (Type, Op, Vec<Operand>);

fn is_ordering(word: &str) -> bool {
    matches!(word, "unordered" | "monotonic" | "acquire" | "release" | "acq_rel" | "seq_cst")
}

/// An instruction whose result has the type of the operand at `index`.
fn typed_as_operand(index: usize, op: Op, operands: Vec<Operand>) -> Parts {
    (operands[index].ty.clone(), op, operands)
}

fn is_fast_math_flag(word: &str) -> bool {
    matches!(word, "fast" | "nnan" | "ninf" | "nsz" | "arcp" | "contract" | "afn" | "reassoc")
}

impl Parser<'_> {
    pub(super) fn instruction(&mut self) -> Result<Instruction> {
        let name = if self.token.kind == Kind::Local { Some(self.defined_name()?) } else { None };
        let mut flags = Vec::new();
        let (ty, op, operands) = match self.token.kind {
            Kind::Hash => self.debug_record()?,
            _ => self.operation(&mut flags)?,
        };
        let mut instruction = Instruction { name, flags, ..Instruction::new(ty, op, operands) };
        while self.eat(",") {
            if self.eat("align") {
                instruction.align = Some(self.number()?);
            } else if self.at("addrspace") {
                instruction.ty = self.address_space()?;
            } else {
                instruction.attachments.push(self.attachment()?);
            }
        }
        Ok(instruction)
    }

    pub(super) fn constant_expression(&mut self) -> Result<Instruction> {
        let opcode = self.take(Kind::Word, "an opcode")?.text;
        let mut flags = Vec::new();
        while self.token.kind == Kind::Word {
            match self.bump().text {
                // It only lets a pass split a vtable.
                "inrange" => self.skip_balanced()?,
                flag => flags.push(flag.into()),
            }
        }
        self.expect("(")?;
        let (ty, op, operands) = match opcode.parse::<BinaryOp>() {
            // Unlike the instructions, these give the type of both operands.
            Ok(op) => typed_as_operand(0, Op::Binary(op), self.operands(2)?),
            Err(_) if ["icmp", "fcmp"].contains(&opcode) => {
                self.comparison(opcode, &mut flags, |parser| parser.operands(2))?
            }
            Err(_) => self.operation_after_flags(opcode, &mut flags)?,
        };
        self.expect(")")?;
        Ok(Instruction { flags, ..Instruction::new(ty, op, operands) })
    }

    /// The predicate has been read as the last of the flags.
    fn comparison(
        &mut self,
        opcode: &str,
        flags: &mut Vec<Text>,
        operands: fn(&mut Self) -> Result<Vec<Operand>>,
    ) -> Result<Parts> {
        let predicate = flags.pop().ok_or_else(|| self.expected("a predicate"))?;
        let op = if opcode == "icmp" { Op::ICmp { predicate } } else { Op::FCmp { predicate } };
        let operands = operands(self)?;
        Ok((operands[0].ty.with_scalar(Type::I1), op, operands))
    }

    fn operation(&mut self, flags: &mut Vec<Text>) -> Result<Parts> {
        let opcode = self.take(Kind::Word, "an instruction")?.text;
        let call = match opcode {
            "call" => Some(CallKind::Call),
            "tail" => Some(CallKind::Tail),
            "musttail" => Some(CallKind::MustTail),
            "notail" => Some(CallKind::NoTail),
            "invoke" => Some(CallKind::Invoke),
            "callbr" => Some(CallKind::CallBr),
            _ => None,
        };
        if let Some(kind) = call {
            self.eat("call");
            while is_fast_math_flag(self.token.text) {
                flags.push(self.bump().text.into());
            }
            return self.call(kind);
        }
        match opcode {
            "unreachable" => return Ok((Type::Void, Op::Unreachable, Vec::new())),
            "fence" => return Ok((Type::Void, Op::Fence { ordering: self.ordering()? }, Vec::new())),
            "catchswitch" | "catchpad" | "cleanuppad" | "catchret" | "cleanupret" => return self.opaque(opcode),
            _ => {}
        }
        while self.token.kind == Kind::Word && !self.at_type() {
            flags.push(self.bump().text.into());
        }
        self.operation_after_flags(opcode, flags)
    }

    fn operation_after_flags(&mut self, opcode: &str, flags: &mut Vec<Text>) -> Result<Parts> {
        if let Ok(op) = opcode.parse::<BinaryOp>() {
            return Ok(typed_as_operand(0, Op::Binary(op), self.operands_of_one_type()?));
        }
        if let Ok(op) = opcode.parse::<CastOp>() {
            let operands = self.operands(1)?;
            self.expect("to")?;
            return Ok((self.ty()?, Op::Cast(op), operands));
        }
        Ok(match opcode {
            "fneg" => typed_as_operand(0, Op::FNeg, self.operands(1)?),
            "freeze" => typed_as_operand(0, Op::Freeze, self.operands(1)?),
            "select" => typed_as_operand(1, Op::Select, self.operands(3)?),
            "insertelement" => typed_as_operand(0, Op::InsertElement, self.operands(3)?),
            "icmp" | "fcmp" => self.comparison(opcode, flags, Self::operands_of_one_type)?,
            "phi" => self.phi()?,
            "alloca" => (Type::PTR, Op::Alloca { allocated: self.ty()? }, self.further_operands()?),
            "load" => {
                let ty = self.ty()?;
                self.expect(",")?;
                let operands = self.operands(1)?;
                (ty, Op::Load { ordering: self.ordering()? }, operands)
            }
            "store" => {
                let operands = self.operands(2)?;
                (Type::Void, Op::Store { ordering: self.ordering()? }, operands)
            }
            "cmpxchg" => {
                let operands = self.operands(3)?;
                let ty = Type::structure([operands[1].ty.clone(), Type::I1]);
                (ty, Op::CmpXchg { ordering: self.ordering()? }, operands)
            }
            "atomicrmw" => {
                let operation = flags.pop().ok_or_else(|| self.expected("an operation"))?;
                let operands = self.operands(2)?;
                typed_as_operand(1, Op::AtomicRmw { operation, ordering: self.ordering()? }, operands)
            }
            "getelementptr" => {
                let source = self.ty()?;
                let operands = self.further_operands()?;
                let base = &operands.first().ok_or_else(|| self.expected("a pointer"))?.ty;
                let shape = operands.iter().map(|operand| &operand.ty).find(|ty| ty.is_vector()).unwrap_or(base);
                (shape.with_scalar(base.scalar().clone()), Op::GetElementPtr { source }, operands)
            }
            "extractelement" => {
                let operands = self.operands(2)?;
                (operands[0].ty.scalar().clone(), Op::ExtractElement, operands)
            }
            "shufflevector" => {
                let operands = self.operands(3)?;
                (operands[2].ty.with_scalar(operands[0].ty.scalar().clone()), Op::ShuffleVector, operands)
            }
            "extractvalue" => {
                let operands = self.operands(1)?;
                let indices = self.indices()?;
                (self.member_type(&operands[0].ty, &indices)?, Op::ExtractValue { indices }, operands)
            }
            "insertvalue" => {
                let operands = self.operands(2)?;
                typed_as_operand(0, Op::InsertValue { indices: self.indices()? }, operands)
            }
            "ret" => match self.ty()? {
                Type::Void => (Type::Void, Op::Ret, Vec::new()),
                ty => (Type::Void, Op::Ret, vec![self.operand_of(ty)?]),
            },
            "br" => {
                let count = if self.at("label") { 1 } else { 3 };
                (Type::Void, Op::Br, self.operands(count)?)
            }
            "resume" => (Type::Void, Op::Resume, self.operands(1)?),
            "switch" => {
                let mut operands = self.operands(2)?;
                self.expect("[")?;
                while !self.eat("]") {
                    operands.extend(self.operands(2)?);
                }
                (Type::Void, Op::Switch, operands)
            }
            "indirectbr" => {
                let mut operands = self.operands(1)?;
                self.expect(",")?;
                operands.extend(self.operands_in("[", "]")?);
                (Type::Void, Op::IndirectBr, operands)
            }
            _ => self.opaque(opcode)?,
        })
    }

    fn operands(&mut self, count: usize) -> Result<Vec<Operand>> {
        let mut operands = Vec::with_capacity(count);
        for index in 0..count {
            if index > 0 {
                self.expect(",")?;
            }
            operands.push(self.operand()?);
        }
        Ok(operands)
    }

    fn operands_in(&mut self, open: &str, close: &str) -> Result<Vec<Operand>> {
        self.expect(open)?;
        self.list(close, Self::operand)
    }

    /// Reads two operands that share one type.
    fn operands_of_one_type(&mut self) -> Result<Vec<Operand>> {
        let left = self.operand()?;
        self.expect(",")?;
        let right = self.operand_of(left.ty.clone())?;
        Ok(vec![left, right])
    }

    /// Is there a comma that continues the operands, rather than one before the alignment or metadata?
    fn at_operand_comma(&self) -> bool {
        if !self.at(",") {
            return false;
        }
        let next = self.lookahead();
        next.kind != Kind::Metadata && !matches!(next.text, "align" | "addrspace")
    }

    fn after_commas<T>(&mut self, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while self.at_operand_comma() {
            self.bump();
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn further_operands(&mut self) -> Result<Vec<Operand>> {
        self.after_commas(Self::operand)
    }

    fn indices(&mut self) -> Result<Vec<u32>> {
        self.after_commas(Self::number)
    }

    fn member_type(&self, aggregate: &Type, indices: &[u32]) -> Result<Type> {
        let mut ty = aggregate;
        for &index in indices {
            if let Type::Named(name) = ty
                && let Some(body) = self.types.get(name)
            {
                ty = body;
            }
            let member = ty.member(index as usize, &[]);
            ty = member.ok_or_else(|| self.error(format!("{aggregate} has no member at {indices:?}")))?;
        }
        Ok(ty.clone())
    }

    fn ordering(&mut self) -> Result<Text> {
        let start = self.token.start;
        if self.eat("syncscope") {
            self.skip_balanced()?;
        }
        while self.token.kind == Kind::Word && is_ordering(self.token.text) {
            self.bump();
        }
        Ok(self.text_since(start))
    }

    fn phi(&mut self) -> Result<Parts> {
        let ty = self.ty()?;
        let mut operands = Vec::new();
        while self.eat("[") {
            operands.push(self.operand_of(ty.clone())?);
            self.expect(",")?;
            operands.push(self.operand_of(Type::Label)?);
            self.expect("]")?;
            if self.at_operand_comma() {
                self.bump();
            }
        }
        Ok((ty, Op::Phi, operands))
    }

    fn call(&mut self, kind: CallKind) -> Result<Parts> {
        let mut call = Call { kind, prefix: self.leading_attributes()?, ..Call::default() };
        let result = match self.ty()? {
            Type::Function { result, params, variadic } => {
                call.fixed_arguments = variadic.then_some(params.len());
                Type::clone(&result)
            }
            result => result,
        };
        let mut operands = vec![self.operand_of(Type::PTR)?];
        self.expect("(")?;
        self.list(")", |parser| {
            if !parser.eat("...") {
                let ty = parser.ty()?;
                call.arguments.push(parser.leading_attributes()?);
                operands.push(parser.operand_of(ty)?);
            }
            Ok(())
        })?;
        call.attributes = self.attributes_until(|parser| {
            matches!(parser.token.text, "to" | "ret" | "br" | "unreachable" | "call" | "store")
                || (parser.token.starts_line && parser.token.kind == Kind::Word)
        })?;
        if self.eat("[") {
            call.bundles = self.list("]", |parser| {
                let tag = parser.take(Kind::String, "a bundle's tag")?.text.into();
                let bundle = parser.operands_in("(", ")")?;
                let count = bundle.len();
                operands.extend(bundle);
                Ok((tag, count))
            })?;
        }
        if matches!(kind, CallKind::Invoke | CallKind::CallBr) {
            self.expect("to")?;
            operands.push(self.operand()?);
            operands.extend(if self.eat("unwind") { self.operands(1)? } else { self.operands_in("[", "]")? });
        }
        Ok((result, Op::Call(Box::new(call)), operands))
    }

    fn debug_record(&mut self) -> Result<Parts> {
        let opcode = self.bump().text.into();
        self.expect("(")?;
        let operands =
            self.list(")", |parser| Ok(Operand { ty: Type::Metadata, value: Value::Text(parser.metadata()?) }))?;
        let mut pieces = vec![Piece::Text("(".into())];
        for index in 0..operands.len() {
            if index > 0 {
                pieces.push(Piece::Text(", ".into()));
            }
            pieces.push(Piece::Bare);
        }
        pieces.push(Piece::Text(")".into()));
        Ok((Type::Void, Op::Opaque { opcode, pieces }, operands))
    }

    /// Reads the rest of an instruction as text, picking out its operands. A lone type is the result's.
    fn opaque(&mut self, opcode: &str) -> Result<Parts> {
        let mut result = if opcode.ends_with("pad") || opcode == "catchswitch" { Type::Token } else { Type::Void };
        let mut pieces = Vec::new();
        let mut operands = Vec::new();
        // Are we between the brackets of a pad's arguments or a `catchswitch`'s handlers?
        let mut in_list = false;
        // The first token of the previous piece, or nothing if that was the `[` of an array type.
        let mut previous = opcode;
        while !self.ends_opaque(in_list) {
            if !matches!(self.token.text, "," | "]") && previous != "[" {
                pieces.push(Piece::Text(" ".into()));
            }
            let first = self.token;
            let opens_list = self.at("[") && result == Type::Token && !in_list;
            if matches!(previous, "within" | "from") {
                operands.push(self.operand_of(Type::Token)?);
                pieces.push(Piece::Bare);
            } else if self.at_type() && !opens_list {
                let ty = self.ty()?;
                if previous == "landingpad" || self.at(",") || self.ends_opaque(in_list) {
                    pieces.push(Piece::Text(self.text_since(first.start)));
                    result = ty;
                } else {
                    operands.push(self.operand_of(ty)?);
                    pieces.push(Piece::Typed);
                }
            } else {
                in_list = opens_list || (in_list && !self.at("]"));
                pieces.push(Piece::Text(self.bump().text.into()));
            }
            previous = if first.text == "[" && !opens_list { "" } else { first.text };
        }
        Ok((result, Op::Opaque { opcode: opcode.into(), pieces }, operands))
    }

    fn ends_opaque(&self, in_list: bool) -> bool {
        let continues = in_list || matches!(self.token.text, "cleanup" | "catch" | "filter" | "unwind" | "to");
        matches!(self.token.kind, Kind::End | Kind::Label)
            || self.at("}")
            || (self.token.starts_line && !continues)
            || (self.at(",") && !self.at_operand_comma())
    }
}

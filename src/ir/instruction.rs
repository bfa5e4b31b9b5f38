//! Instructions. As in LLVM, every value and block that one uses is in a single list of operands.

use strum::{EnumString, IntoStaticStr};

use super::{Attachment, Name, Operand, Text, Type, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub name: Option<Name>,
    /// The type of the result.
    pub ty: Type,
    pub op: Op,
    /// The words after the opcode: `nsw`, `inbounds`, `fast`, `atomic`, `volatile`.
    pub flags: Vec<Text>,
    pub operands: Vec<Operand>,
    pub align: Option<u64>,
    pub attachments: Vec<Attachment>,
}

/// What an instruction does. Operands are in the order of the IR text, except in a [`Call`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Op {
    Binary(BinaryOp),
    Cast(CastOp),
    FNeg,
    ICmp {
        predicate: Text,
    },
    FCmp {
        predicate: Text,
    },
    Select,
    Freeze,
    /// Operands alternate between a value and the block that it comes from.
    Phi,
    Alloca {
        allocated: Type,
    },
    /// `ordering` holds the sync scope too, and is empty unless the access is atomic.
    Load {
        ordering: Text,
    },
    Store {
        ordering: Text,
    },
    Fence {
        ordering: Text,
    },
    CmpXchg {
        ordering: Text,
    },
    AtomicRmw {
        operation: Text,
        ordering: Text,
    },
    GetElementPtr {
        source: Type,
    },
    ExtractElement,
    InsertElement,
    ShuffleVector,
    ExtractValue {
        indices: Vec<u32>,
    },
    InsertValue {
        indices: Vec<u32>,
    },
    Call(Box<Call>),
    Ret,
    Br,
    Switch,
    IndirectBr,
    Resume,
    Unreachable,
    /// Exception pads and their terminators, `va_arg`, debug records and unknown opcodes.
    Opaque {
        opcode: Text,
        pieces: Vec<Piece>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CastOp {
    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    PtrToInt,
    PtrToAddr,
    IntToPtr,
    BitCast,
    AddrSpaceCast,
}

/// A call site. Its operands are the callee, the arguments, the bundles' operands, then any blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Call {
    pub kind: CallKind,
    /// The calling convention, the result's attributes and the address space.
    pub prefix: Vec<Text>,
    /// The number of fixed arguments, if the signature is variadic.
    pub fixed_arguments: Option<usize>,
    /// The attributes of each argument.
    pub arguments: Vec<Vec<Text>>,
    pub attributes: Vec<Text>,
    /// The quoted tag of each operand bundle, and how many operands it has.
    pub bundles: Vec<(Text, usize)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CallKind {
    #[default]
    Call,
    #[strum(serialize = "tail call")]
    Tail,
    #[strum(serialize = "musttail call")]
    MustTail,
    #[strum(serialize = "notail call")]
    NoTail,
    Invoke,
    CallBr,
}

/// A part of an opaque instruction's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Text(Text),
    /// The next operand, with its type.
    Typed,
    /// The next operand, without its type.
    Bare,
}

impl Call {
    /// One with this many arguments, and no attributes or bundles.
    pub fn plain(arguments: usize) -> Call {
        Call { arguments: vec![Vec::new(); arguments], ..Call::default() }
    }
}

impl Instruction {
    /// Those of its operands and of its result.
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.operands.iter().map(|operand| &operand.ty).chain([&self.ty])
    }

    /// An instruction without a name, flags or metadata.
    pub fn new(ty: Type, op: Op, operands: Vec<Operand>) -> Instruction {
        Instruction { name: None, ty, op, flags: Vec::new(), operands, align: None, attachments: Vec::new() }
    }

    /// A direct call without attributes.
    pub fn plain_call(result: Type, callee: &Name, arguments: Vec<Operand>) -> Instruction {
        let call = Call::plain(arguments.len());
        let mut operands = vec![Operand { ty: Type::PTR, value: Value::Global(callee.clone()) }];
        operands.extend(arguments);
        Instruction::new(result, Op::Call(Box::new(call)), operands)
    }

    /// An unconditional `br`.
    pub fn jump(target: Name) -> Instruction {
        Instruction::new(Type::Void, Op::Br, vec![Operand::label(target)])
    }

    pub fn opcode(&self) -> &str {
        match &self.op {
            Op::Binary(op) => op.into(),
            Op::Cast(op) => op.into(),
            Op::Call(call) => call.kind.into(),
            Op::Opaque { opcode, .. } => opcode,
            op => op.into(),
        }
    }

    /// The result, as an operand of other instructions.
    pub fn result(&self) -> Option<Operand> {
        Some(Operand::local(self.ty.clone(), self.name.clone()?))
    }

    pub fn is_terminator(&self) -> bool {
        match &self.op {
            Op::Ret | Op::Br | Op::Switch | Op::IndirectBr | Op::Resume | Op::Unreachable => true,
            Op::Call(call) => matches!(call.kind, CallKind::Invoke | CallKind::CallBr),
            _ => matches!(self.opaque_opcode(), Some("invoke" | "callbr" | "catchswitch" | "catchret" | "cleanupret")),
        }
    }

    pub fn is_musttail(&self) -> bool {
        self.call().is_some_and(|call| call.kind == CallKind::MustTail)
    }

    pub fn is_load_or_store(&self) -> bool {
        matches!(self.op, Op::Load { .. } | Op::Store { .. })
    }

    /// Is this an exception-handling pad?
    pub fn is_pad(&self) -> bool {
        matches!(self.opaque_opcode(), Some("landingpad" | "catchpad" | "cleanuppad" | "catchswitch"))
    }

    pub fn is_debug_record(&self) -> bool {
        self.opaque_opcode().is_some_and(|opcode| opcode.starts_with('#'))
    }

    fn opaque_opcode(&self) -> Option<&str> {
        if let Op::Opaque { opcode, .. } = &self.op { Some(opcode) } else { None }
    }

    /// Is it a debug record, or a call that older releases have in its place?
    pub fn is_debug_info(&self) -> bool {
        self.is_debug_record() || self.callee().is_some_and(|callee| callee.as_str().starts_with("llvm.dbg."))
    }

    pub fn call(&self) -> Option<&Call> {
        match &self.op {
            Op::Call(call) => Some(call),
            _ => None,
        }
    }

    /// The name of the function that this calls directly.
    pub fn callee(&self) -> Option<&Name> {
        match (&self.op, &self.operands.first()?.value) {
            (Op::Call(_), Value::Global(name)) => Some(name),
            _ => None,
        }
    }

    /// The blocks that this branches to, once for each edge.
    pub fn successors(&self) -> impl Iterator<Item = &Name> {
        let operands = if self.op == Op::Phi { &[] } else { self.operands.as_slice() };
        operands.iter().filter(|operand| operand.ty == Type::Label).filter_map(Operand::local_name)
    }
}

//! Spells a module for an older LLVM. Newer ones upgrade old spellings themselves.

use super::{Function, Instruction, Module, Op, Operand, Text, Type, Value};

/// Flags that only add poison, so that dropping one is safe: opcode, flag, and the first release that has it.
const FLAGS: &[(&str, &str, u32)] = &[
    ("or", "disjoint", 18),
    ("zext", "nneg", 18),
    ("uitofp", "nneg", 19),
    ("trunc", "nuw", 19),
    ("trunc", "nsw", 19),
    ("getelementptr", "nuw", 19),
    ("getelementptr", "nusw", 19),
    ("icmp", "samesign", 20),
];

/// Attributes, and the first release that has each.
const ATTRIBUTES: &[(&str, u32)] = &[
    ("memory", 16),
    ("nofpclass", 17),
    ("writable", 18),
    ("dead_on_unwind", 18),
    ("range", 19),
    ("initializes", 19),
    ("captures", 21),
    ("dead_on_return", 21),
];

/// The first release that reads `splat (…)`.
const SPLAT: u32 = 18;
/// The first release that knows this tag of an assumption.
const SEPARATE_STORAGE: (&str, u32) = ("\"separate_storage\"", 16);

impl Module {
    /// Drops or rewrites what the LLVM with this major version can't read.
    pub fn respell(&mut self, version: u32) {
        self.functions.iter_mut().for_each(|function| respell_function(function, version));
    }
}

fn drop_newer(attributes: &mut Vec<Text>, version: u32) {
    attributes.retain(|it| !ATTRIBUTES.iter().any(|&(name, since)| version < since && it.keyword() == name));
}

fn respell_function(function: &mut Function, version: u32) {
    drop_newer(&mut function.prefix, version);
    drop_newer(&mut function.attributes, version);
    function.params.iter_mut().for_each(|it| drop_newer(&mut it.attributes, version));
    function.instructions_mut().for_each(|it| respell_instruction(it, version));
}

fn respell_instruction(instruction: &mut Instruction, version: u32) {
    if !instruction.flags.is_empty() {
        for &(opcode, flag, since) in FLAGS {
            if version < since && instruction.opcode() == opcode {
                instruction.flags.retain(|it| &**it != flag);
            }
        }
    }
    if let Op::Call(call) = &mut instruction.op {
        call.arguments
            .iter_mut()
            .chain([&mut call.prefix, &mut call.attributes])
            .for_each(|it| drop_newer(it, version));
        for (tag, _) in &mut call.bundles {
            if &**tag == SEPARATE_STORAGE.0 && version < SEPARATE_STORAGE.1 {
                *tag = "\"ignore\"".into();
            }
        }
    }
    if version < SPLAT {
        instruction.operands.iter_mut().for_each(spell_out_splat);
    }
}

fn spell_out_splat(operand: &mut Operand) {
    let (Value::Splat(lane), ty) = (&operand.value, &operand.ty) else { return };
    operand.value = if ty.is_scalable() {
        let (first, mask) = (format!("insertelement ({ty} poison, {lane}, i32 0)"), ty.with_scalar(Type::I32));
        Value::Text(format!("shufflevector ({ty} {first}, {ty} poison, {mask} zeroinitializer)").into())
    } else {
        Operand::splat(ty, lane.value.clone()).value
    };
}

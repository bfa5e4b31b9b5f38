//! Rewrites a module so that an older LLVM can parse it. Newer ones upgrade nearly all old syntax themselves.

use rustc_hash::FxHashSet;

use super::{Function, Instruction, Module, Name, Op, Operand, Text, Type, Value};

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
    ("skipprofile", 16),
    ("nofpclass", 17),
    ("writable", 18),
    ("dead_on_unwind", 18),
    ("range", 19),
    ("initializes", 19),
    ("nodivergencesource", 20),
    ("sanitize_type", 20),
    ("sanitize_realtime", 20),
    ("captures", 21),
    ("dead_on_return", 21),
    ("nooutline", 23),
    ("noipa", 23),
];

/// How an intrinsic's name starts, how it did before, and the first release with the new name.
const RENAMED_INTRINSICS: &[(&str, &str, u32)] = &[
    // A plain function could not take its metadata.
    ("llvm.type.checked.load.relative", "llvm.type.checked.load", 17),
    ("llvm.stacksave.p0", "llvm.stacksave", 18),
    ("llvm.stackrestore.p0", "llvm.stackrestore", 18),
    ("llvm.va_copy.p0", "llvm.va_copy", 19),
    ("llvm.va_end.p0", "llvm.va_end", 19),
    ("llvm.va_start.p0", "llvm.va_start", 19),
    ("llvm.vector.reverse", "llvm.experimental.vector.reverse", 19),
    ("llvm.vector.splice", "llvm.experimental.vector.splice", 19),
    ("llvm.vector.interleave2", "llvm.experimental.vector.interleave2", 19),
    ("llvm.vector.deinterleave2", "llvm.experimental.vector.deinterleave2", 19),
];

/// How the names of later intrinsics start after `llvm.`, and the first release with each. No pass has to cope with an
/// intrinsic that LLVM does not know, so before that they are plain functions.
const ADDED_INTRINSICS: &[(&str, u32)] = &[
    ("frexp. ldexp. vector.reduce.fmaximum vector.reduce.fminimum", 17),
    ("vector.interleave2 vector.deinterleave2", 17),
    ("coro.await.suspend. scmp. ucmp.", 19),
    ("maximumnum. minimumnum. sincos.", 20),
    ("modf. sincospi.", 21),
];

/// The first release that reads `splat (…)`.
const SPLAT_SINCE: u32 = 18;
/// The first release whose `inrange` has bounds.
const INRANGE_SINCE: u32 = 19;
/// The first release that knows the `"separate_storage"` bundle of `llvm.assume`.
const SEPARATE_STORAGE_SINCE: u32 = 16;

/// The first release whose `llvm.coro.end` has no result.
const VOID_CORO_END_SINCE: u32 = 22;

impl Module {
    /// Drops or rewrites what the LLVM with this major version can't read.
    pub fn respell(&mut self, version: u32) {
        for function in &mut self.functions {
            downgrade_function(function, version);
        }
        if version < INRANGE_SINCE {
            self.globals.iter_mut().filter_map(|global| global.value.as_mut()).for_each(drop_inrange);
        }
        if self.functions.iter().any(|function| older_name(&function.name, version).is_some()) {
            self.rename(|name| older_name(name, version), |_, _| None);
            // Both names may have been declared.
            let mut declared = FxHashSet::default();
            self.functions.retain(|function| declared.insert(function.name.clone()));
        }
        if version >= VOID_CORO_END_SINCE {
            self.upgrade_coro_end();
        }
    }

    /// Does a function have something that the LLVM with this major version can't read?
    pub fn is_too_new_for(&self, version: u32) -> bool {
        self.functions.iter().any(|function| {
            let mut older = function.clone();
            downgrade_function(&mut older, version);
            older != *function
        })
    }

    /// LLVM's own upgrade keeps the name of the call, and then refuses that.
    fn upgrade_coro_end(&mut self) {
        let name = Name::new("llvm.coro.end");
        let is_old = |function: &&mut Function| function.name == name && function.params.len() == 2;
        let Some(declaration) = self.functions.iter_mut().find(is_old) else { return };
        *declaration = Function::declaration(name.clone(), Type::Void, [Type::PTR, Type::I1, Type::Token]);
        for instruction in self.functions.iter_mut().flat_map(Function::instructions_mut) {
            if instruction.callee() == Some(&name)
                && let Op::Call(call) = &mut instruction.op
            {
                call.arguments.push(Vec::new());
                instruction.operands.insert(call.arguments.len(), Operand::zero(&Type::Token));
                instruction.name = None;
                instruction.ty = Type::Void;
            }
        }
    }
}

/// What a release calls an intrinsic that it does not know by this name.
fn older_name(name: &Name, version: u32) -> Option<Name> {
    let bare = name.as_str().strip_prefix("llvm.")?;
    let later = ADDED_INTRINSICS.iter().filter(|(_, since)| version < *since);
    if later.flat_map(|(starts, _)| starts.split(' ')).any(|start| bare.starts_with(start)) {
        return Some(Name::new(&format!("ext.{bare}")));
    }
    let mut renamed = RENAMED_INTRINSICS.iter().filter(|(.., since)| version < *since);
    let (new, old, _) = renamed.find(|(new, ..)| name.as_str().starts_with(new))?;
    Some(Name::new(&name.as_str().replacen(new, old, 1)))
}

fn drop_newer_attributes(attributes: &mut Vec<Text>, version: u32) {
    let is_too_new =
        |attribute: &Text| ATTRIBUTES.iter().any(|&(name, since)| version < since && attribute.keyword() == name);
    attributes.retain(|attribute| !is_too_new(attribute));
}

fn downgrade_function(function: &mut Function, version: u32) {
    drop_newer_attributes(&mut function.prefix, version);
    drop_newer_attributes(&mut function.attributes, version);
    for param in &mut function.params {
        drop_newer_attributes(&mut param.attributes, version);
    }
    for instruction in function.instructions_mut() {
        downgrade_instruction(instruction, version);
    }
}

fn downgrade_instruction(instruction: &mut Instruction, version: u32) {
    if !instruction.flags.is_empty() {
        for &(opcode, flag, since) in FLAGS {
            if version < since && instruction.opcode() == opcode {
                instruction.flags.retain(|present| present.as_str() != flag);
            }
        }
    }
    if let Op::Call(call) = &mut instruction.op {
        drop_newer_attributes(&mut call.prefix, version);
        for attributes in &mut call.arguments {
            drop_newer_attributes(attributes, version);
        }
        drop_newer_attributes(&mut call.attributes, version);
        for (tag, _) in &mut call.bundles {
            if version < SEPARATE_STORAGE_SINCE && tag.as_str() == "\"separate_storage\"" {
                *tag = "\"ignore\"".into();
            }
        }
    }
    if version < INRANGE_SINCE {
        instruction.operands.iter_mut().for_each(drop_inrange);
    }
    if version < SPLAT_SINCE {
        instruction.operands.iter_mut().for_each(spell_out_splat);
    }
}

fn drop_inrange(operand: &mut Operand) {
    match &mut operand.value {
        Value::Aggregate(members) => members.iter_mut().for_each(drop_inrange),
        Value::Text(text) => {
            if let Some((before, rest)) = text.split_once(" inrange(")
                && let Some((_bounds, after)) = rest.split_once(')')
            {
                *text = format!("{before}{after}").into();
            }
        }
        _ => {}
    }
}

fn spell_out_splat(operand: &mut Operand) {
    let Value::Splat(lane) = &operand.value else { return };
    let ty = &operand.ty;
    operand.value = if ty.is_scalable() {
        let first = format!("insertelement ({ty} poison, {lane}, i32 0)");
        let mask = ty.with_scalar(Type::I32);
        Value::Text(format!("shufflevector ({ty} {first}, {ty} poison, {mask} zeroinitializer)").into())
    } else {
        Operand::splat(ty, lane.value.clone()).value
    };
}

#[test]
fn a_flag_makes_a_module_too_new_for_the_releases_before_it() {
    let module: Module = "define i1 @f(i8 %x) { %c = icmp samesign eq i8 %x, 1  ret i1 %c }".parse().unwrap();
    assert_eq!([19, 20].map(|version| module.is_too_new_for(version)), [true, false]);
}

#[test]
fn an_intrinsic_has_its_old_name_or_is_a_plain_function_before_its_release() {
    let name_in = |version| {
        let mut module: Module = "declare <2 x i8> @llvm.vector.interleave2.v2i8(<1 x i8>, <1 x i8>)".parse().unwrap();
        module.respell(version);
        module.functions[0].name.as_str().replace("vector.interleave2.v2i8", "")
    };
    assert_eq!([16, 17, 19].map(name_in), ["ext.", "llvm.experimental.", "llvm."]);
}

#[test]
fn an_address_loses_its_range_before_llvm_19() {
    let text = "@g = global [1 x ptr] [ptr getelementptr inrange(-8, 8) (i8, ptr @g, i64 8)]";
    let mut module: Module = text.parse().unwrap();
    module.respell(18);
    assert_eq!(module, text.replace(" inrange(-8, 8)", "").parse().unwrap());
}

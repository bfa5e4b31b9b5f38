//! Edits that keep a case's IR as it is through the passes that a default pipeline runs before the failing one.

use itertools::Itertools;

use crate::ir::{Call, Function, Instruction, Module, Name, Op, Operand, Param, Type, Value};

type Edit = fn(&mut Module);

/// Each is tried on the module as it is, the mildest first.
const VARIANTS: &[&[Edit]] = &[
    &[],
    &[observe_results],
    &[hide_conditions, observe_results],
    &[keep_functions, observe_results],
    &[hide_conditions, keep_functions, observe_results, observe_blocks],
];

pub fn variants(module: &Module) -> Vec<Module> {
    let variants = VARIANTS.iter().map(|edits| {
        let mut variant = module.clone();
        variant.name_unnamed();
        for edit in *edits {
            edit(&mut variant);
        }
        variant
    });
    variants.unique().collect()
}

fn call(callee: &Name, arguments: Vec<Operand>) -> Instruction {
    let call = Call { fixed_arguments: Some(0), arguments: vec![Vec::new(); arguments.len()], ..Call::default() };
    let callee = Operand { ty: Type::Ptr(0), value: Value::Global(callee.clone()) };
    Instruction::new(Type::Void, Op::Call(call.into()), [vec![callee], arguments].concat())
}

/// Declares a function that takes anything, and that no pass can see through.
fn declare_sink(module: &mut Module) -> Name {
    let name = module.fresh_symbol("use");
    module.functions.push(Function { variadic: true, ..Function::declaration(name.clone(), Type::Void, []) });
    name
}

/// The blocks that may get a call before their terminators.
fn open_blocks(function: &mut Function) -> impl Iterator<Item = &mut Vec<Instruction>> {
    let is_closed = |instruction: &Instruction| instruction.is_pad() || instruction.is_musttail();
    let blocks = function.blocks.iter_mut().map(|block| &mut block.instructions);
    blocks.filter(move |instructions| !instructions.is_empty() && !instructions.iter().any(is_closed))
}

/// Passes each unused result to a call, so that it is not deleted.
fn observe_results(module: &mut Module) {
    let sink = declare_sink(module);
    for function in &mut module.functions {
        let operands = function.instructions().flat_map(|instruction| &instruction.operands);
        let used = operands.filter_map(Operand::local_name).cloned().counts();
        for instructions in open_blocks(function) {
            let end = instructions.len() - 1;
            let results = instructions[..end].iter().filter_map(Instruction::result);
            let is_unused = |result: &Operand| result.local_name().is_some_and(|name| !used.contains_key(name));
            let unused = results.filter(|result| result.ty.is_data() && is_unused(result)).collect_vec();
            if !unused.is_empty() {
                instructions.insert(end, call(&sink, unused));
            }
        }
    }
    module.drop_unused();
}

/// Puts a call into each empty block, so that it is not folded into its neighbours.
fn observe_blocks(module: &mut Module) {
    let sink = declare_sink(module);
    let mut number = 0;
    for instructions in module.functions.iter_mut().flat_map(open_blocks) {
        let end = instructions.len() - 1;
        if instructions[..end].iter().all(|instruction| instruction.op == Op::Phi) {
            number += 1;
            instructions.insert(end, call(&sink, vec![Operand::int(&Type::Int(32), number)]));
        }
    }
    module.drop_unused();
}

/// Gives each branch on a constant or an argument an argument of its own, so that no branch decides another.
fn hide_conditions(module: &mut Module) {
    let called = module.instructions().filter_map(Instruction::callee).cloned().collect_vec();
    for function in module.functions.iter_mut().filter(|function| !called.contains(&function.name)) {
        let mut params = function.params.clone();
        let mut suffix = function.last_suffix();
        for branch in function.instructions_mut().filter(|instruction| matches!(instruction.op, Op::Br | Op::Switch)) {
            let condition = &mut branch.operands[0];
            let is_computed = condition.local_name().is_some_and(|name| params.iter().all(|param| param.name != *name));
            if condition.ty.is_int() && !is_computed {
                suffix += 1;
                let param =
                    Param { ty: condition.ty.clone(), attributes: Vec::new(), name: Name::numbered("c.", suffix) };
                *condition = param.operand();
                params.push(param);
            }
        }
        function.params = params;
    }
}

/// Keeps functions from being inlined or deleted.
fn keep_functions(module: &mut Module) {
    for function in module.functions.iter_mut().filter(|function| !function.is_declaration()) {
        function.prefix.retain(|word| !["internal", "private"].contains(&word.as_str()));
        function.attributes.retain(|attribute| attribute.as_str() != "alwaysinline");
        function.attributes.push("noinline".into());
    }
}

#[test]
fn the_last_variant_has_nothing_to_fold_or_delete() {
    let ir = "define internal void @f(i8 %x) {\n%y = add i8 %x, 1\nbr i1 true, label %a, label %a\na:\nret void\n}";
    let hardened = variants(&ir.parse().unwrap()).pop().unwrap().to_string();
    for part in ["define void @f(i8 %x, i1 %c.1) ", "noinline", "(i8 %y)\n  br i1 %c.1,", "(i32 1)\n  ret void"] {
        assert!(hardened.contains(part), "{part} in {hardened}");
    }
}

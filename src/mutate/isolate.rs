//! Takes a module's arithmetic out of its surroundings. Each operation then runs on masked arguments and nothing else
//! uses its result, so that an analysis's rule for that operation alone decides what it claims.

use itertools::Itertools;

use super::masks::mask_operands_in;
use crate::generate::{Dice, store};
use crate::interpret::{is_arithmetic, operation_name};
use crate::ir::{Block, Call, Function, Global, GlobalKind, Instruction, Module, Name, Op, Operand, Type, Value};

/// How many different operations a module gets, and how many copies of each. Too many divisions would void every run.
const OPERATIONS: usize = 4;
const COPIES: usize = 3;
/// The percentage of operands that get a mask.
const MASKED: u8 = 70;

/// None if the module has no arithmetic.
pub fn isolated_operations(dice: &mut Dice, source: &Module) -> Option<Module> {
    let mut operations = source.instructions().filter(|instruction| is_arithmetic(instruction)).collect_vec();
    dice.shuffle(&mut operations);
    let operations = operations.into_iter().unique_by(|operation| operation_name(operation)).take(OPERATIONS);
    let mut module = Module { layout: source.layout.clone(), triple: source.triple.clone(), ..Module::default() };
    let mut function = Function::declaration(Name::new("isolated"), Type::Void, []);
    let mut block = Block::new(Name::new("entry"));
    for operation in operations {
        module.functions.extend(operation.callee().and_then(|callee| source.function(callee)).map(Function::signature));
        for _ in 0..COPIES {
            let mut copy = on_arguments(dice, operation, &mut function);
            copy.name = Some(Name::numbered("result", module.globals.len()));
            let store = store_in_new_global(&mut module, copy.result()?);
            block.instructions.extend([copy, store]);
        }
    }
    if block.instructions.is_empty() {
        return None;
    }
    block.instructions.push(Instruction::new(Type::Void, Op::Ret, Vec::new()));
    function.blocks.push(block);
    mask_operands_in(dice, &mut function, MASKED);
    module.functions.push(function);
    Some(module)
}

/// A copy that keeps its numbers, and has new arguments of `function` for its other operands.
fn on_arguments(dice: &mut Dice, operation: &Instruction, function: &mut Function) -> Instruction {
    let mut copy = Instruction { attachments: Vec::new(), ..operation.clone() };
    let callees = usize::from(copy.call().is_some());
    if let Op::Call(call) = &mut copy.op {
        **call = Call::plain(call.arguments.len());
        copy.operands.truncate(callees + call.arguments.len());
    }
    for operand in &mut copy.operands[callees..] {
        if !operand.lanes().iter().all(|lane| matches!(lane.value, Value::Int(_) | Value::Float(_))) {
            *operand = function.add_param(operand.ty.clone());
        }
    }
    // Many rules apply only to a constant on the right, and one that is below the width suits shifts too.
    if let (Op::Binary(_), [_, right]) = (&copy.op, &mut copy.operands[..])
        && let Some(width) = right.ty.scalar_bits().filter(|&width| right.ty.is_int() && width > 1)
        && dice.coin()
    {
        *right = Operand::int(&right.ty, dice.within(1..=width as usize - 1) as i128);
    }
    copy
}

fn store_in_new_global(module: &mut Module, value: Operand) -> Instruction {
    let name = Name::numbered("result", module.globals.len());
    module.globals.push(Global {
        name: name.clone(),
        prefix: Vec::new(),
        kind: GlobalKind::Global,
        ty: value.ty.clone(),
        value: Some(Operand::zero(&value.ty)),
        properties: Vec::new(),
        attachments: Vec::new(),
        attributes: Vec::new(),
    });
    store(value, Operand { ty: Type::PTR, value: Value::Global(name) })
}

#[test]
fn the_operations_of_a_module_that_cannot_run_are_valid_and_run_by_themselves() {
    use crate::check::{Oracle, Verdict};

    let source = "define i8 @f(i8 %x, <2 x float> %v) {
        %unknown = call i8 asm \"\", \"=r\"()
        %shifted = ashr exact i8 %unknown, undef
        %least = tail call noundef i8 @llvm.abs.i8(i8 %shifted, i1 false) [ \"deopt\"(i8 %x) ]
        %sum = fadd <2 x float> %v, %v
        unreachable
      }
      declare i8 @llvm.abs.i8(i8, i1)";
    let mut oracle = Oracle::new(&crate::target::Choice::for_tests(), Default::default());
    for seed in 0..8 {
        let noise = crate::generate::noise(seed, 0);
        let isolated = isolated_operations(&mut Dice::new(&noise), &source.parse().unwrap()).unwrap();
        let ir = isolated.to_string();
        for operation in [" = ashr exact i8", " = call i8 @llvm.abs.i8(", " = fadd <2 x float>"] {
            assert_eq!(ir.matches(operation).count(), COPIES, "{ir}");
        }
        assert!(matches!(oracle.optimize(&ir, &Default::default()).unwrap(), Verdict::Clean(_)), "{ir}");
        assert!(crate::interpret::runs_through(&isolated), "{ir}");
    }
}

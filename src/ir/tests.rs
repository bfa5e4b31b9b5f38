use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

/// Every kind of item and instruction, spelled as we print it.
const EVERY_SHAPE: &str = include_str!("../../tests/cases/every-shape.ll");

fn parse(text: &str) -> Module {
    text.parse().unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

fn instruction(text: &str) -> Instruction {
    Instruction::parse(text, &parse("%pair = type { i8, [2 x float] }").types).unwrap()
}

#[test]
fn prints_what_it_read() {
    let (_run_line, module) = EVERY_SHAPE.split_once("\n\n").unwrap();
    assert_eq!(parse(module).to_string(), module);
}

#[test]
fn prints_what_it_read_from_llvm_23() {
    let (_run_line, module) = include_str!("../../tests/cases/llvm-23/new-syntax.ll").split_once("\n\n").unwrap();
    assert_eq!(parse(module).to_string(), module);
}

#[test]
fn a_float_literal_is_kept_as_it_was_spelled() {
    for literal in ["1.5e-01", "-0x1.8p+3", "0xH3C00", "f0x3C00", "+inf", "-qnan", "+nan(0x1)", "-snan(0x1F)"] {
        let call = instruction(&format!("call void @f(half noundef {literal}, b8 1)"));
        assert_eq!(call.operands[1].value, Value::Float(literal.into()));
        assert_eq!(call.operands[2], Operand { ty: Type::Byte(8), value: Value::Int(1) });
    }
}

#[test]
fn other_spellings_give_the_same_module() {
    for (usual, other) in [
        ("@g = external global <4 x i8>", "@g = external global <4x i8>"),
        ("@g = external global ptr", "@\"g\" = external global i8 (i32)** ; a typed pointer"),
        ("declare void @f() cold align 4", "declare void @f() #7 attributes #7 = { cold align=4 }"),
        (
            "define i8 @f(i8 %0) {\n1:\n%2 = add i8 %0, 1\nret i8 %2\n}",
            "define i8 @f(i8) { add i8 %0, 1 /* unnamed */ ret i8 %2 }",
        ),
    ] {
        assert_eq!(parse(other), parse(usual));
    }
}

#[test]
fn unnamed_globals_and_functions_stay_in_the_order_of_their_numbers() {
    let text = "@0 = global i8 0\n\ndeclare void @f()\n\ndeclare void @1()\n\n@2 = global i8 2\n@g = global i8 3\n";
    assert_eq!(parse(text).to_string(), text);
}

#[test]
fn works_out_the_type_of_each_result() {
    for (text, ty) in [
        ("icmp eq <vscale x 2 x ptr> %a, %b", "<vscale x 2 x i1>"),
        ("getelementptr i8, ptr addrspace(3) %p, <4 x i64> %i", "<4 x ptr addrspace(3)>"),
        ("shufflevector <2 x i8> %a, <2 x i8> %b, <8 x i32> poison", "<8 x i8>"),
        ("extractvalue %pair %p, 1, 0", "float"),
        ("cmpxchg weak ptr %p, i16 0, i16 1 acquire monotonic", "{ i16, i1 }"),
        ("call i32 (ptr, ...) @printf(ptr null)", "i32"),
        ("alloca i8, addrspace(5)", "ptr addrspace(5)"),
        ("va_arg ptr %list, double", "double"),
        ("catchswitch within none [label %a] unwind to caller", "token"),
    ] {
        assert_eq!(instruction(text).ty.to_string(), ty, "{text}");
    }
}

#[test]
fn an_opaque_instruction_shows_its_operands() {
    let switch = instruction("catchswitch within %outer [label %a, label %b] unwind label %c");
    assert_eq!(switch.operands.iter().filter_map(Operand::local_name).join(" "), "outer a b c");
    assert_eq!(switch.successors().join(" "), "a b c");
}

#[test]
fn text_shows_what_it_refers_to() {
    let text = Text::from("!{%pair %x, !3, !\"@no\", ptr blockaddress(@f, %exit)}");
    let name = Name::new;
    let expected = [
        Reference::Type(name("pair")),
        Reference::Local(name("x")),
        Reference::Metadata(name("3")),
        Reference::Global(name("f")),
        Reference::Block { function: name("f"), block: name("exit") },
    ];
    assert_eq!(text.references().collect_vec(), expected);
}

#[test]
fn an_error_names_the_line_and_what_was_expected() {
    let error = "define void @f() {\n  %x = add i8 1 2\n}".parse::<Module>().unwrap_err();
    assert_eq!(error.to_string(), "line 2: expected `,`, found `2`");
}

#[test]
fn deep_nesting_is_refused_before_the_stack_runs_out() {
    for (start, level) in [
        ("%t = type ", "[1 x "),
        ("%t = type ", "{"),
        ("%t = type ", "void ("),
        ("@g = global %t ", "{ %t "),
        ("@g = global %t ", "splat (%t "),
        ("!0 = ", "metadata "),
    ] {
        let error = (start.to_owned() + &level.repeat(100_000)).parse::<Module>().unwrap_err();
        assert!(error.message.contains("may nest only"), "{level}: {error}");
    }
    let deep = format!("{}i8{}", "[1 x ".repeat(200), "]".repeat(200));
    assert_eq!(deep.parse::<Type>().unwrap().to_string(), deep);
}

#[test]
fn long_chains_that_build_no_tree_are_read() {
    assert_eq!(format!("i8 {}", "()*".repeat(100_000)).parse::<Type>().unwrap(), Type::PTR);
    let node = "!{".repeat(100_000) + &"}".repeat(100_000);
    assert_eq!(*parse(&format!("!0 = {node}")).metadata[0].node, node);
}

#[test]
fn mangled_text_is_read_or_refused_without_a_panic() {
    let words = EVERY_SHAPE.split_inclusive([' ', '\n', '(', ')', ',']).collect_vec();
    let strays = ["\"", "é", "\0", "%", "@", "!", "#", "$", ":", "/*", "}", "x", "-", "i0 ", "99999999999999999999 "];
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut read = 0;
    for _ in 0..5000 {
        let mut mangled = words.clone();
        for _ in 0..random.random_range(1..3) {
            let at = random.random_range(0..words.len());
            match random.random_range(0..4) {
                0 => mangled[at] = "",
                1 => mangled[at] = words.choose(&mut random).unwrap(),
                2 => mangled[at] = strays.choose(&mut random).unwrap(),
                _ => mangled[at..].fill(""),
            }
        }
        let text = mangled.concat();
        match text.parse::<Module>() {
            Ok(module) => {
                module.functions.iter().for_each(|function| drop(Cfg::new(function)));
                read += usize::from(!module.to_string().is_empty());
            }
            Err(error) => assert!(error.line <= text.lines().count() + 1, "{error} in:\n{text}"),
        }
    }
    assert!(read > 100, "only {read} reached the printer");
}

/// Can `target` be reached from the entry without entering `avoided`?
fn reaches(successors: &[Vec<usize>], target: usize, avoided: Option<usize>) -> bool {
    let mut seen = Vec::new();
    let mut pending = vec![0];
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !seen.contains(&block) {
            seen.push(block);
            pending.extend(&successors[block]);
        }
    }
    seen.contains(&target)
}

#[test]
fn a_block_dominates_those_that_cannot_be_reached_without_it() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..1000 {
        let count = random.random_range(2..12);
        let mut targets = || (0..random.random_range(0..4)).map(|_| random.random_range(1..count)).collect_vec();
        let successors = (0..count).map(|_| targets()).collect_vec();
        let blocks = successors.iter().enumerate().map(|(block, targets)| {
            format!(
                "b{block}: indirectbr ptr null, [{}]",
                targets.iter().map(|target| format!("label %b{target}")).join(", ")
            )
        });
        let text = format!("define void @f() {{\n{}\n}}", blocks.format("\n"));
        let cfg = Cfg::new(&parse(&text).functions[0]);
        for (dominator, dominated) in (0..count).cartesian_product(0..count) {
            assert_eq!(cfg.is_reachable(dominated), reaches(&successors, dominated, None), "{dominated} in:\n{text}");
            let expected = !reaches(&successors, dominated, Some(dominator));
            assert_eq!(cfg.dominates(dominator, dominated), expected, "{dominator} over {dominated} in:\n{text}");
            if cfg.is_reachable(dominated) && dominator != dominated {
                assert_eq!(
                    cfg.dominators(dominated).contains(&dominator),
                    expected,
                    "{dominator} over {dominated} in:\n{text}"
                );
            }
        }
    }
}

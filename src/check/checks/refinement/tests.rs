//! The comparison on changes that are written out, on LLVM's constant folder, and on generated programs.

use itertools::Itertools;

use super::compare::{Comparison, compare, differs_from_itself};
use crate::case::Command;
use crate::check::names::pattern;
use crate::check::{Effort, Oracle, Verdict};
use crate::exec::{Invocation, Limits};
use crate::generate::{Constants, Dice, Generator, noise};
use crate::installed;
use crate::ir::{Module, Op, Type, Value};
use crate::target::Choice;

fn verdict(before: &Module, after: &Module, effort: Effort) -> String {
    match compare(before, after, effort) {
        Comparison::Agrees(agreement) => {
            agreement.reason().map_or("refines".into(), |why| format!("inconclusive: {why}"))
        }
        Comparison::Differs(witness) => witness.difference,
    }
}

fn default_oracle() -> Oracle {
    Oracle::new(&Choice::for_tests(), Limits::default())
}

/// Checks the entries of a file such as refinements.txt. `verifier` says whether they are valid IR.
fn check_entries(file: &str, mut verifier: Option<Oracle>) {
    let change = pattern(r"«([^|]*)\|([^»]*)»");
    let mut complaints = Vec::new();
    for entry in file.split("\n\n").filter(|entry| !entry.starts_with('#')) {
        let (expected, text) = entry.split_once('\n').unwrap();
        let [before, after] = ["$1", "$2"].map(|side| change.replace_all(text, side).parse::<Module>().expect(text));
        if let Some(verifier) = &mut verifier {
            for mut module in [before.clone(), after.clone()] {
                module.respell(verifier.llvm().major_version());
                let validity = verifier.judge(&module.to_string(), &Command::default()).unwrap();
                if !matches!(validity, Verdict::Clean(_)) {
                    complaints.push(format!("{entry}\n{validity}"));
                }
            }
        }
        for function in after.functions.iter().filter(|function| !function.is_declaration()) {
            let differs = differs_from_itself(&after, &function.name, Effort::THOROUGH);
            assert!(!differs, "it differs from itself:\n{after}");
        }
        let actual = verdict(&before, &after, Effort::THOROUGH);
        if actual != expected {
            complaints.push(format!("{entry}\nis {actual}"));
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
fn each_change_gets_its_verdict() {
    check_entries(include_str!("refinements.txt"), Some(default_oracle()));
}

#[test]
fn each_change_to_what_compilers_emit_gets_its_verdict() {
    // Only the newest LLVM reads all of them.
    let llvm = installed::llvm_23().map(|prefix| Choice::named(Some(&prefix)).load().unwrap());
    check_entries(include_str!("real_programs.txt"), llvm.map(|llvm| Oracle::new(&llvm, Limits::default())));
}

#[test]
fn each_change_in_the_ir_of_old_releases_gets_its_verdict() {
    check_entries(include_str!("old_releases.txt"), None);
}

#[test]
fn a_function_of_many_blocks_gets_the_fuel_to_reach_its_end() {
    let chain = (0..10_000).map(|index| format!("b{index}: br label %b{}\n", index + 1)).join("");
    let returning = |value| format!("define i8 @f() {{ {chain} b10000: ret i8 {value} }}").parse().unwrap();
    assert_eq!(verdict(&returning(1), &returning(2), Effort::THOROUGH), "a wrong value");
}

#[test]
fn inputs_of_sixteen_bits_are_all_tried() {
    let module = |ty, result| {
        let body = format!("%h = mul {ty} %x, 31421  %k = xor {ty} %h, %x  %c = icmp eq {ty} %k, 39596");
        format!("define i1 @f({ty} %x) {{ {body}  %same = and i1 %c, %c  ret i1 {result} }}").parse().unwrap()
    };
    for (ty, is_exhaustive) in [("i16", true), ("i32", false)] {
        let comparison = compare(&module(ty, "%same"), &module(ty, "%c"), Effort::THOROUGH);
        assert!(matches!(comparison, Comparison::Agrees(agreement) if agreement.is_exhaustive() == is_exhaustive));
    }
    assert_eq!(verdict(&module("i16", "%c"), &module("i16", "false"), Effort::THOROUGH), "a wrong value");
}

/// Each row is operations, and how they are written. `$T` is the type, and each other `$` a constant of that type.
const ON_INTEGERS: &[(&str, &str)] = &[
    ("add sub mul udiv sdiv urem srem shl lshr ashr and or xor", "OP $T $, $"),
    ("eq ne ult ule ugt uge slt sle sgt sge", "icmp OP $T $, $"),
    ("zext sext", "OP $T $ to $W"),
    ("trunc", "OP $T $ to $B"),
    ("uitofp sitofp", "OP $T $ to $F"),
    ("select", "OP i1 true, $T $, $T $"),
    ("freeze", "OP $T $"),
    ("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat", "call $T @llvm.OP.$M($T $, $T $)"),
    ("fshl fshr", "call $T @llvm.OP.$M($T $, $T $, $T $)"),
    ("ctpop bitreverse", "call $T @llvm.OP.$M($T $)"),
    ("abs ctlz cttz", "call $T @llvm.OP.$M($T $, i1 false)"),
    ("abs ctlz cttz", "call $T @llvm.OP.$M($T $, i1 true)"),
    ("sadd uadd ssub usub smul umul", "call { $T, $B } @llvm.OP.with.overflow.$M($T $, $T $)"),
];
const ON_WORDS: &[(&str, &str)] = &[
    ("bswap", "call $T @llvm.OP.$M($T $)"),
    ("bitcast", "OP $T $ to <4 x i16>"),
    ("bitcast", "OP $T $ to double"),
    ("inttoptr", "OP $T $ to ptr"),
];
const ON_VECTORS: &[(&str, &str)] = &[
    ("add mul and or xor smin smax umin umax", "call i8 @llvm.vector.reduce.OP.$M($T $)"),
    ("extractelement", "OP $T $, i32 2"),
    ("insertelement", "OP $T $, i8 7, i32 1"),
    ("shufflevector", "OP $T $, $T $, <3 x i32> <i32 7, i32 poison, i32 1>"),
    ("bitcast", "OP $T $ to i32"),
];
const ON_AGGREGATES: &[(&str, &str)] = &[("extractvalue", "OP $T $, 1, 0"), ("insertvalue", "OP $T $, i8 7, 1, 1")];
const ON_FLOATS: &[(&str, &str)] = &[
    ("fadd fsub fmul fdiv frem", "OP $T $, $"),
    ("fneg", "OP $T $"),
    ("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true", "fcmp OP $T $, $"),
    ("fpext", "OP $T $ to fp128"),
    ("fptoui fptosi", "OP $T $ to i32"),
    ("fptoui fptosi", "call i8 @llvm.OP.sat.i8.$M($T $)"),
    ("fabs floor ceil trunc round roundeven rint nearbyint sqrt", "call $T @llvm.OP.$M($T $)"),
    ("copysign minnum maxnum minimum maximum", "call $T @llvm.OP.$M($T $, $T $)"),
    ("fma fmuladd", "call $T @llvm.OP.$M($T $, $T $, $T $)"),
    ("is.fpclass", "call i1 @llvm.OP.$M($T $, i32 613)"),
];
const OPERATIONS: &[(&str, &[(&str, &str)])] = &[
    ("i8|i13|i32|i64|i128|i200|<2 x i8>", ON_INTEGERS),
    ("i64", ON_WORDS),
    ("<4 x i8>", ON_VECTORS),
    ("{ i16, [2 x i8] }", ON_AGGREGATES),
    ("half|bfloat|float|double", ON_FLOATS),
    ("float|double|x86_fp80|fp128", &[("fptrunc", "OP $T $ to half"), ("fadd fmul fdiv", "OP $T $, $")]),
];

/// A function that returns what one instruction makes of constants.
fn on_constants(dice: &mut Dice, ty: &Type, form: &str) -> Module {
    let like = |scalar: &str| ty.with_scalar(scalar.parse().unwrap()).to_string();
    let words = [("$T", ty.to_string()), ("$M", ty.mangled()), ("$W", like("i256")), ("$B", like("i1"))];
    let form = words.iter().fold(form.replace("$F", &like("float")), |form, (word, text)| form.replace(word, text));
    let mut constants = Constants::new(Default::default());
    let mut constant = || constants.any(dice, ty).to_string()[ty.to_string().len()..].to_owned();
    let text = form.split('$').map(String::from).reduce(|all, next| all + &constant() + &next).unwrap();
    let instruction = crate::ir::Instruction::parse(&text, &[]).unwrap();
    let result = &instruction.ty;
    let parameters = instruction.operands.iter().skip(1).map(|operand| &operand.ty).join(", ");
    let callee = instruction.callee().map(|name| format!("declare {result} @{name}({parameters})")).unwrap_or_default();
    format!("{callee}\ndefine {result} @f() {{\n%r = {text}\nret {result} %r\n}}").parse().unwrap()
}

#[test]
fn every_operation_agrees_with_the_constant_folder() {
    const SAMPLES: u64 = 60;
    let mut oracle = default_oracle();
    let fold = Command::new("instsimplify".parse().unwrap());
    let forms = OPERATIONS.iter().flat_map(|&(types, rows)| {
        rows.iter().flat_map(move |(names, form)| names.split(' ').map(move |name| (types, form.replace("OP", name))))
    });
    for (seed, (types, form)) in forms.enumerate() {
        let bytes = noise(seed as u64, 0);
        let mut agreed = 0;
        let dice = &mut Dice::new(&bytes);
        for _ in 0..SAMPLES {
            let ty = dice.word(types).parse().unwrap();
            let written = on_constants(dice, &ty, &form);
            let Verdict::Clean(folded) = oracle.optimize(&written.to_string(), &fold).unwrap() else {
                panic!("{written}")
            };
            let folded: Module = folded.parse().unwrap();
            let Some(result) = folded.instructions().next().filter(|first| first.op == Op::Ret) else { continue };
            // The folder makes poison of undefined behaviour, and may make anything of poison.
            let forward = verdict(&written, &folded, Effort::QUICK);
            let backward = verdict(&folded, &written, Effort::QUICK);
            assert!(forward == "refines" || forward.starts_with("inconclusive"), "{forward}\n{written}\n{folded}");
            let is_open = result.operands[0].value == Value::Poison || forward != "refines";
            let is_exact = !is_open && !result.to_string().contains("undef");
            assert!(
                !is_exact || backward == "refines" || backward.starts_with("inc"),
                "{backward}\n{folded}\n{written}"
            );
            agreed += u64::from(!is_open);
        }
        assert!(agreed >= SAMPLES / 10, "only {agreed} samples of `{form}` were folded and conclusive");
    }
}

/// A case counts if a trial of the hunt's is conclusive and, where the visible function has a loop, goes round one.
#[test]
fn most_cases_that_are_meant_to_run_are_conclusive() {
    let count = std::env::var("GENERATED_CASES").map_or(600, |text| text.parse().unwrap());
    let mut oracle = default_oracle().with_effort(Some(Effort::QUICK));
    let generator = Generator::new(oracle.llvm().catalogue().unwrap(), &[]).unwrap().with_runnable(100);
    let outcomes = (0..count).filter_map(|index| {
        let case = generator.seeded(1, index);
        let ir = case.module.to_string();
        let judgement = oracle.judge_invocation(&Invocation::new(ir.as_bytes(), &case.command, oracle.limits)).unwrap();
        let Verdict::Clean(_) = judgement.verdict else { return None };
        let visible = case
            .module
            .functions
            .iter()
            .rfind(|function| function.name.as_str().starts_with('f') && !function.is_declaration())?;
        let cfg = crate::ir::Cfg::new(visible);
        let has_loop = cfg.order.iter().any(|&block| cfg.is_in_cycle(block));
        Some(match judgement.agreement {
            Some(agreement) if !agreement.is_conclusive() => {
                println!("case {index}: {}", agreement.uncompared[0]);
                agreement.uncompared[0].reason.clone()
            }
            Some(agreement) if agreement.compared == 0 => return None,
            Some(agreement) if agreement.has_looped || !has_loop => "conclusive".into(),
            Some(_) => "no loop ran".into(),
            None => "not compared".into(),
        })
    });
    let counts = outcomes.counts();
    for (outcome, count) in counts.iter().sorted_by_key(|&(_, count)| count) {
        println!("{count} {outcome}");
    }
    assert!(counts["conclusive"] * 10 >= counts.values().sum::<usize>() * 7);
}

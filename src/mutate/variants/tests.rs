use super::*;
use crate::check::{Oracle, Verdict};
use crate::exec::Limits;
use crate::target::Choice;

const SEED: &str = "
    ; RUN: opt -passes=instcombine -S %s
    define i1 @f(i8 %x, i8 %y) {
    entry:
      %a = add nsw i8 %x, 5
      %m = call i8 @llvm.smax.i8(i8 %a, i8 %y)
      %c = icmp ult i8 %m, %x
      ret i1 %c
    }
    declare i8 @llvm.smax.i8(i8, i8)";

const VECTOR_SEED: &str = "
    ; RUN: opt -passes=instcombine -S %s
    define <2 x i8> @f(<2 x i8> %x) {
    entry:
      %a = and <2 x i8> %x, zeroinitializer
      ret <2 x i8> %a
    }";

/// Asserts that each of `expected` is in some valid variant, and that nearly all variants are valid.
fn assert_has_variants(seed: &str, expected: &[&str]) {
    let llvm = Choice::for_tests();
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let mut oracle = Oracle::new(&llvm, Limits::default());
    let all = [Varied::Structure, Varied::Constants].map(|varied| variants(&generator, &seed.parse().unwrap(), varied));
    let all = all.concat();
    let mut valid = Vec::new();
    for mut variant in all.iter().cloned() {
        generator.fit(&mut variant);
        let text = variant.module.to_string();
        if !matches!(oracle.judge(&text, &variant.command).unwrap(), Verdict::Rejected(_)) {
            valid.push(text);
        }
    }
    assert!(valid.len() * 100 >= all.len() * 95, "{} of {}", valid.len(), all.len());
    for line in expected {
        assert!(valid.iter().any(|variant| variant.contains(line)), "no variant has `{line}`");
    }
}

#[test]
fn each_kind_of_edit_is_made() {
    assert_has_variants(
        SEED,
        &[
            "add nsw i8 5, %x",
            "icmp ugt i8 %x, %m",
            "icmp sge i8 %m, %x",
            "add nsw i8 %y, 5",
            "add nsw i8 %x, -128",
            "add nsw i8 %x, %arg",
            "shl nsw i8 %x, 5",
            "xor i8 %x, 5",
            "add nsw nuw i8 %x, 5",
            "add i8 %x, 5",
            "@llvm.umin.i8(i8 %a, i8 %y)",
            "@llvm.smax.i33(i33 %a, i33 %y)",
            "@llvm.smax.v2i8(<2 x i8> %a, <2 x i8> %y)",
            "(i8 %m)",
        ],
    );
}

#[test]
fn a_constant_argument_of_an_intrinsic_is_an_operand_like_any_other() {
    let seed = SEED.replace("i8 %a, i8 %y)", "i8 %a, i8 7)").replace("i8", "i32");
    assert_has_variants(&seed, &["(i32 7, i32 %a)", "(i32 %a, i32 %y)", "(i32 %a, i32 8)"]);
}

#[test]
fn a_vector_is_varied_lane_by_lane_and_as_a_scalar() {
    assert_has_variants(VECTOR_SEED, &["<i8 0, i8 127>", "<i8 poison, i8 0>", "and i8 %x, 0", "and <3 x i8> %x"]);
}

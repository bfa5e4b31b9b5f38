//! Mutators of the numbers and types in a module's text. They reach what no idiom spells.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use smol_str::format_smolstr;

use super::mutation::Mutation;
use crate::mlir::{Op, Text};

/// In other properties the numbers have to agree with the types.
const PROPERTIES_WITH_FREE_NUMBERS: &[&str] =
    &["value", "step", "map", "lowerBoundMap", "upperBoundMap", "condition", "cases", "static_basis", "mask"];
/// Never zero, which no step or divisor may be.
const NEW_NUMBERS: &str = "1|1|2|2|3|4|5|6|7|8|32|100";

/// The properties that repeat the type of a value.
const PROPERTIES_WITH_TYPES: &[&str] = &["value ", "case_values", "in_type", "baseType"];
const NEW_INTEGERS: &str = "i4|i8|i16|i24|i32|i64|i64|i128";
const NEW_LENGTHS: &str = "1x|1x|2x|3x|4x|6x|8x|16x|32x";
const NEW_FLOATS: &str = "f16|bf16|f32|f32|f64|f80|f128|f8E4M3FN|f8E5M2|f8E8M0FNU|f4E2M1FN";

/// A number that is not part of a name or a type.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[ (\[](\d+)[ ,)\]>]").expect("it is valid"));
/// An element type, or a length such as `4x`.
static TYPE_PART: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"index|i\d+|b?f\d+\w*|\d+x").expect("it is valid"));

fn is_one_of(property: &str, names: &[&str]) -> bool {
    names.iter().any(|name| property.starts_with(name))
}

fn has_free_number(property: &str) -> bool {
    is_one_of(property, PROPERTIES_WITH_FREE_NUMBERS) && NUMBER.is_match(property)
}

/// Changes a constant, a bound or a coefficient.
pub fn change_number(mutation: &mut Mutation) {
    let dice = &mut *mutation.filler.dice;
    let module = &mut mutation.case.module;
    let count = module.walk().flat_map(|op| &op.properties).filter(|property| has_free_number(property)).count();
    let chosen = dice.below(count);
    let mut index = 0;
    module.for_each_op(|op| {
        for property in op.properties.iter_mut().filter(|property| has_free_number(property)) {
            if index == chosen {
                let numbers: Vec<_> = NUMBER.captures_iter(property).filter_map(|found| found.get(1)).collect();
                let old = numbers[dice.below(numbers.len())];
                let new = dice.word(NEW_NUMBERS);
                *property = format_smolstr!("{}{new}{}", &property[..old.start()], &property[old.end()..]);
            }
            index += 1;
        }
    });
}

/// Puts one element type or length in the place of another, wherever a value has it.
pub fn change_type(mutation: &mut Mutation) {
    let dice = &mut *mutation.filler.dice;
    let module = &mut mutation.case.module;
    let types: Vec<&str> = module.ops.iter().flat_map(Op::definitions).map(|value| value.ty.as_str()).collect();
    let ty = dice.choose(&types).copied().unwrap_or_default();
    let parts: Vec<Text> = TYPE_PART.find_iter(ty).map(|part| part.as_str().into()).collect();
    let Some(old) = dice.choose(&parts) else { return };
    let new = match old.as_str() {
        // Loops and branches need these.
        "index" | "i1" => return,
        _ if old.starts_with('i') => dice.word(NEW_INTEGERS),
        _ if old.ends_with('x') => dice.word(NEW_LENGTHS),
        _ => dice.word(NEW_FLOATS),
    };
    let change = |text: &mut Text| {
        let replacement = |part: &Captures| if *old == part[0] { new.to_owned() } else { part[0].to_owned() };
        *text = TYPE_PART.replace_all(text, replacement).into();
    };
    module.for_each_op(|op| {
        let arguments = op.regions.iter_mut().flatten().flat_map(|block| &mut block.arguments);
        for value in op.results.iter_mut().chain(&mut op.operands).chain(arguments) {
            change(&mut value.ty);
        }
        for property in &mut op.properties {
            if is_one_of(property, PROPERTIES_WITH_TYPES) {
                change(property);
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::mlir::testing::assert_mutates;

    #[test]
    fn changes_a_number() {
        assert_mutates(
            change_number,
            r#"
            %c = "arith.constant"() <{value = 9 : i32}> : () -> i32"#,
            r#"
            %c = "arith.constant"() <{value = 100 : i32}> : () -> i32"#,
        );
    }

    #[test]
    fn changes_a_type_everywhere() {
        assert_mutates(
            change_type,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %c = "arith.constant"() <{value = 9 : i32}> : () -> i32
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i24, %y: i24):
              %c = "arith.constant"() <{value = 9 : i24}> : () -> i24
              %a = "arith.addi"(%x, %y) : (i24, i24) -> i24
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }
}

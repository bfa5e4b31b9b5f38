use super::*;

const EVERY_SHAPE: &str = r#"// A comment
"func.func"() <{function_type = (i1) -> (), sym_name = "a \" ) b"}> ({
^bb0(%c: i1 loc("x":1:1), %f: (i1) -> i32):
  %0:2 = "affine.if"() <{condition = affine_set<(d0) : (d0 - 1 >= 0, d0 <= 4)>}> ({
    "affine.yield"() : () -> ()
  }, {
  }) {unit, map = affine_map<(d0) -> (d0)>} : () -> (i32, !fir.ref<!fir.array<?x4xf32>>) loc(fused["a":1:2, "b"])
  %1 = "x.y"(%0#1) : (!fir.ref<!fir.array<?x4xf32>>) -> memref<4xf32, strided<[1], offset: ?>>
  "cf.cond_br"(%c)[^bb1, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^bb1:  // 2 preds
  "func.return"() : () -> ()
}) : () -> ()
"#;

#[test]
fn reads_every_shape_and_what_it_prints() {
    let module: Module = EVERY_SHAPE.parse().unwrap();
    let ops = Vec::from_iter(module.walk());
    assert_eq!(ops[0].property("sym_name"), Some(r#""a \" ) b""#));
    assert_eq!(ops[0].regions[0][0].arguments[1].ty, "(i1) -> i32");
    assert_eq!((ops[1].attributes.len(), ops[1].regions[1].len()), (2, 0));
    assert_eq!([&ops[1].location, &ops[3].location], [r#"fused["a":1:2, "b"]"#, r#""<stdin>":8:8"#]);
    assert_eq!(ops[3].operands, ops[1].results[1..]);
    let printed = module.to_string();
    assert_eq!(printed.parse::<Module>().unwrap().to_string(), printed);
    assert_eq!(count_operations(&printed), ops.len());
}

#[test]
fn truncated_or_too_deeply_nested_text_is_an_error() {
    let start = EVERY_SHAPE.find('"').unwrap();
    assert!((start + 1..EVERY_SHAPE.len() - 1).all(|end| EVERY_SHAPE[..end].parse::<Module>().is_err()));
    assert!(format!("{:#}", "\"a\"() ({".repeat(100_000).parse::<Module>().unwrap_err()).contains("nest only"));
    assert!("%a:99999999999 = \"a\"() : () -> i1".parse::<Module>().is_err());
}

#[test]
fn edits_update_the_function_type_and_the_segment_sizes() {
    let mut function = EVERY_SHAPE.parse::<Module>().unwrap().ops.remove(0);
    let ops = &mut function.regions[0][0].ops;
    ops.remove(0);
    ops[1].remove_operand(0);
    assert_eq!(ops[1].property("operandSegmentSizes"), Some("array<i32: 0, 0, 0>"));
    function.close_function();
    assert_eq!(function.property("function_type"), Some("(i1, (i1) -> i32, !fir.ref<!fir.array<?x4xf32>>) -> ()"));
}

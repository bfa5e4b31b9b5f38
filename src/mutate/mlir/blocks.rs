//! Mutators of the operations in one block. The last operation, which may be a terminator, stays the last.

use std::ops::{Range, RangeInclusive};

use smol_str::format_smolstr;

use super::mutation::Mutation;
use crate::generate::mlir::{BODY, Filler};
use crate::mlir::Op;

/// How many operations in a row a mutator works on.
const RUN_LENGTH: RangeInclusive<usize> = 1..=3;

/// The operations of a block, and a random run of them. The run is empty if it starts at the last one.
struct Site<'a> {
    ops: &'a mut Vec<Op>,
    run: Range<usize>,
}

/// Calls `edit` on a random site, or not at all if the dice choose an empty block.
fn edit_any_site(mutation: &mut Mutation, edit: impl Fn(&mut Filler, Site)) {
    let filler = &mut mutation.filler;
    let block_count = mutation.case.module.walk().flat_map(Op::blocks).count();
    let chosen = filler.dice.below(block_count);
    let mut index = 0;
    mutation.case.module.for_each_block(|block| {
        if block.ops.is_empty() {
            return;
        }
        if index == chosen {
            let start = filler.dice.below(block.ops.len());
            let end = (start + filler.dice.within(RUN_LENGTH)).min(block.ops.len() - 1);
            edit(filler, Site { ops: &mut block.ops, run: start..end });
        }
        index += 1;
    });
}

pub fn delete(mutation: &mut Mutation) {
    edit_any_site(mutation, |_, site| {
        site.ops.drain(site.run);
    });
}

/// Gives an operand the value of another of its type in the same operation, or else makes it a hole.
pub fn replace_operand(mutation: &mut Mutation) {
    edit_any_site(mutation, |filler, site| {
        let operands = &mut site.ops[site.run.start].operands;
        let index = filler.dice.below(operands.len());
        let Some(other) = filler.dice.choose(operands).cloned() else { return };
        let operand = &mut operands[index];
        let is_alike = other.ty == operand.ty && other != *operand;
        operand.name = if is_alike { other.name } else { format_smolstr!("{}.again", operand.name) };
    });
}

pub fn reverse(mutation: &mut Mutation) {
    edit_any_site(mutation, |_, site| site.ops[site.run].reverse());
}

/// Copies an operation from inside one of the donor's regions. Its operands become holes.
pub fn splice(mutation: &mut Mutation) {
    let mut candidates = Vec::new();
    for block in mutation.donor.module.walk().filter(|op| !op.is_function()).flat_map(Op::blocks) {
        // The last operation may be a terminator.
        candidates.extend(block.ops.iter().rev().skip(1));
    }
    edit_any_site(mutation, |filler, site| {
        let Some(&chosen) = filler.dice.choose(&candidates) else { return };
        // A callee would be missing here.
        if chosen.walk().all(|op| op.property("callee").is_none()) {
            site.ops.splice(site.run.start..site.run.start, filler.renamed(vec![chosen.clone()]));
        }
    });
}

/// Moves a run into a new loop or branch.
pub fn wrap_in_region(mutation: &mut Mutation) {
    edit_any_site(mutation, |filler, site| {
        let start = site.run.start;
        let mut wrapper = filler.draw(|idiom| idiom.is_nest);
        let mut run: Vec<Op> = site.ops.drain(site.run).collect();
        let body = wrapper.iter_mut().flat_map(Op::blocks_mut).find(|block| block.ops.iter().any(|op| op.name == BODY));
        match body {
            Some(block) => {
                block.ops.splice(0..0, run);
            }
            None => wrapper.append(&mut run),
        }
        site.ops.splice(start..start, wrapper);
    });
}

pub fn duplicate(mutation: &mut Mutation) {
    edit_any_site(mutation, |filler, site| {
        let end = site.run.end;
        let twins = filler.twins(&site.ops[site.run]);
        site.ops.splice(end..end, twins);
    });
}

/// Inserts a `"body"`, which is filled last. For a tool without idioms, the donor's operations stand in.
pub fn insert_idioms(mutation: &mut Mutation) {
    if mutation.generator.dialects.has_idioms() {
        edit_any_site(mutation, |_, site| site.ops.insert(site.run.start, Op::new(BODY)));
    } else {
        splice(mutation);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::mlir::testing::assert_mutates;

    #[test]
    fn deletes_operations() {
        assert_mutates(
            delete,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              %b = "arith.muli"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %b = "arith.muli"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }

    #[test]
    fn replaces_an_operand() {
        assert_mutates(
            replace_operand,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %x) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }

    #[test]
    fn reverses_operations() {
        assert_mutates(
            reverse,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              %b = "arith.muli"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %b = "arith.muli"(%x, %y) : (i32, i32) -> i32
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }

    #[test]
    fn splices_in_an_operation_with_holes() {
        assert_mutates(
            splice,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              "scf.execute_region"() ({
                %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
                "scf.yield"() : () -> ()
              }) : () -> ()
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              "scf.execute_region"() ({
                %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
                "scf.yield"() : () -> ()
              }) : () -> ()
              %va = "arith.addi"(%vx, %vy) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }

    #[test]
    fn wraps_operations_in_a_region() {
        assert_mutates(
            wrap_in_region,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              "memref.alloca_scope"() ({
                %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
                "body"() : () -> ()
                "memref.alloca_scope.return"() : () -> ()
              }) : () -> ()
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }

    #[test]
    fn duplicates_operations() {
        assert_mutates(
            duplicate,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              %va = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }

    #[test]
    fn inserts_a_body() {
        assert_mutates(
            insert_idioms,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
            r#"
            "func.func"() ({
            ^entry(%x: i32, %y: i32):
              "body"() : () -> ()
              %a = "arith.addi"(%x, %y) : (i32, i32) -> i32
              "func.return"() : () -> ()
            }) : () -> ()"#,
        );
    }
}

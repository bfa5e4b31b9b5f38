//! Mutators of the operations in one block. The last operation, which may be a terminator, stays the last.

use std::ops::{Range, RangeInclusive};

use smol_str::format_smolstr;

use super::mutation::Mutation;
use crate::generate::mlir::{BODY, Filler};
use crate::mlir::{Module, Op};

/// How many operations in a row a mutator works on.
const RUN_LENGTH: RangeInclusive<usize> = 1..=3;

/// The operations of a block, and a random run of them. It is empty if it starts at the last one.
struct Site<'a> {
    ops: &'a mut Vec<Op>,
    run: Range<usize>,
    donor: &'a Module,
    has_idioms: bool,
}

type BlockMutator = fn(&mut Filler, Site);

const MUTATORS: &[(usize, BlockMutator)] = &[
    (1, delete),
    (1, replace_operand),
    (1, reverse),
    (1, splice),
    (1, wrap_in_region),
    (1, duplicate),
    (3, insert_idioms),
];

pub fn mutate(mutation: &mut Mutation) {
    mutate_with(mutation, MUTATORS);
}

fn mutate_with(mutation: &mut Mutation, mutators: &[(usize, BlockMutator)]) {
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
            let has_idioms = mutation.dialects.has_idioms();
            let mutator = filler.dice.row(mutators);
            mutator(filler, Site { ops: &mut block.ops, run: start..end, donor: &mutation.donor.module, has_idioms });
        }
        index += 1;
    });
}

fn delete(_: &mut Filler, site: Site) {
    site.ops.drain(site.run);
}

/// Gives an operand the value of another of its type in the same operation, or else makes it a hole.
fn replace_operand(filler: &mut Filler, site: Site) {
    let operands = &mut site.ops[site.run.start].operands;
    let index = filler.dice.below(operands.len());
    let Some(other) = filler.dice.choose(operands).cloned() else { return };
    let operand = &mut operands[index];
    let is_alike = other.ty == operand.ty && other != *operand;
    operand.name = if is_alike { other.name } else { format_smolstr!("{}.again", operand.name) };
}

fn reverse(_: &mut Filler, site: Site) {
    site.ops[site.run].reverse();
}

/// Copies an operation from inside one of the donor's regions. Its operands become holes.
fn splice(filler: &mut Filler, site: Site) {
    let mut candidates = Vec::new();
    for block in site.donor.walk().filter(|op| !op.is_function()).flat_map(Op::blocks) {
        candidates.extend(block.ops.iter().rev().skip(1));
    }
    let mut copies = Vec::new();
    // A callee would be missing here.
    if let Some(&chosen) = filler.dice.choose(&candidates)
        && chosen.walk().all(|op| op.property("callee").is_none())
    {
        copies.push(chosen.clone());
    }
    site.ops.splice(site.run.start..site.run.start, filler.renamed(copies));
}

/// Moves the run into a new loop or branch.
fn wrap_in_region(filler: &mut Filler, site: Site) {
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
}

fn duplicate(filler: &mut Filler, site: Site) {
    let end = site.run.end;
    let twins = filler.twins(&site.ops[site.run]);
    site.ops.splice(end..end, twins);
}

/// Inserts a `"body"`, which is filled last. For a tool without idioms, the donor's operations stand in.
fn insert_idioms(filler: &mut Filler, site: Site) {
    if site.has_idioms {
        site.ops.insert(site.run.start, Op::new(BODY));
    } else {
        splice(filler, site);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::mlir::testing::assert_mutates;

    #[test]
    fn deletes_operations() {
        assert_mutates(
            |mutation| mutate_with(mutation, &[(1, delete)]),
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
            |mutation| mutate_with(mutation, &[(1, replace_operand)]),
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
            |mutation| mutate_with(mutation, &[(1, reverse)]),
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
            |mutation| mutate_with(mutation, &[(1, splice)]),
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
            |mutation| mutate_with(mutation, &[(1, wrap_in_region)]),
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
            |mutation| mutate_with(mutation, &[(1, duplicate)]),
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
            |mutation| mutate_with(mutation, &[(1, insert_idioms)]),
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

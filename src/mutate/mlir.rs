//! Makes new cases of MLIR out of old ones. An edit only cuts and pastes: the generator's filler mends the uses.

use crate::case::{MlirCase, Pipeline};
use crate::generate::Dice;
use crate::generate::mlir::{BODY, Filler, Generator, Style};
use crate::mlir::{Module, Op};

/// A module with more operations than this gets no new ones.
const GROWN_UP: usize = 150;

/// Makes `count` edits to `case`, some of them with parts of `donor` or with idioms of `style`.
pub fn mutate(
    generator: &Generator,
    dice: &mut Dice,
    case: &mut MlirCase,
    donor: &MlirCase,
    style: Style,
    count: usize,
) {
    let mut filler = Filler::new(dice, generator.tool(), style, &case.module);
    for _ in 0..count {
        if filler.dice.chance(30) {
            edit_pipeline(generator, filler.dice, &mut case.command.pipeline);
        } else {
            edit_block(&mut filler, &mut case.module, &donor.module);
        }
    }
    let room = if case.module.walk().count() < GROWN_UP { count + 2 } else { 0 };
    filler.fill(&mut case.module, room);
}

fn edit_pipeline(generator: &Generator, dice: &mut Dice, pipeline: &mut Pipeline) {
    const LONGEST: usize = 10;
    let mut steps = pipeline.flatten();
    let [a, b] = [(); 2].map(|()| dice.below(steps.len()));
    match dice.below(4) {
        0 => steps = generator.command(dice).pipeline.steps,
        1 if steps.len() > 1 => drop(steps.remove(a)),
        2 if a != b => steps.swap(a, b),
        _ if steps.len() < LONGEST => drop(steps.splice(a..a, generator.step(dice))),
        _ => {}
    }
    *pipeline = Pipeline::from_iter(steps);
}

/// The last operation of a block stays the last.
fn edit_block(filler: &mut Filler, module: &mut Module, donor: &Module) {
    let count = module.walk().flat_map(Op::blocks).count();
    let (chosen, mut indices) = (filler.dice.below(count), 0..);
    module.for_each_block(|block| {
        let Some(last) = block.ops.len().checked_sub(1).filter(|_| indices.next() == Some(chosen)) else { return };
        let at = filler.dice.below(last + 1);
        let some = at..last.min(at + filler.dice.within(1..=3));
        match filler.dice.below(8) {
            0 => drop(block.ops.drain(some)),
            1 => rewire(filler.dice, &mut block.ops[at]),
            2 => block.ops[some].reverse(),
            3 => {
                let statements = donor.walk().filter(|it| !it.is_function()).flat_map(Op::blocks);
                let statements = Vec::from_iter(statements.flat_map(|it| it.ops.iter().rev().skip(1)));
                let copy =
                    filler.dice.choose(&statements).filter(|it| it.walk().all(|it| it.property("callee").is_none()));
                block.ops.splice(at..at, filler.renamed(Vec::from_iter(copy.copied().cloned())));
            }
            4 => {
                let (mut nest, mut inner) = (filler.draw(|it| it.is_nest), Vec::from_iter(block.ops.drain(some)));
                let body = nest.iter_mut().flat_map(Op::blocks_mut).find(|it| it.ops.iter().any(|it| it.name == BODY));
                body.into_iter().for_each(|it| drop(it.ops.splice(0..0, inner.drain(..))));
                block.ops.splice(at..at, nest.into_iter().chain(inner));
            }
            _ => block.ops.insert(at, Op::new(BODY)),
        }
    });
}

fn rewire(dice: &mut Dice, op: &mut Op) {
    let index = dice.below(op.operands.len());
    op.operands.get_mut(index).into_iter().for_each(|it| it.name = smol_str::format_smolstr!("{}.again", it.name));
}

//! Makes new cases of MLIR out of old ones. An edit need not mend the uses: the generator's filler does.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use smol_str::format_smolstr;

use crate::case::{MlirCase, Pipeline};
use crate::generate::Dice;
use crate::generate::mlir::{BODY, Filler, Generator, Style};
use crate::mlir::{Module, Op, Text};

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
    let mut filler = Filler::new(dice, generator.dialects, style, &case.module);
    for _ in 0..count {
        match filler.dice.below(20) {
            0..5 => edit_pipeline(generator, filler.dice, &mut case.command.pipeline),
            5..7 => change_type(filler.dice, &mut case.module),
            7..10 => change_number(filler.dice, &mut case.module),
            _ => edit_block(&mut filler, &mut case.module, &donor.module),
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
        match filler.dice.below(9) {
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
            5 => {
                let twins = filler.twins(&block.ops[some.clone()]);
                block.ops.splice(some.end..some.end, twins);
            }
            _ => block.ops.insert(at, Op::new(BODY)),
        }
    });
}

/// Gives an operand the value of one of its type beside it, or leaves it to the filler.
fn rewire(dice: &mut Dice, op: &mut Op) {
    let [index, other] = [(); 2].map(|()| dice.below(op.operands.len()));
    let Some(other) = op.operands.get(other).cloned() else { return };
    let operand = &mut op.operands[index];
    let is_alike = other.ty == operand.ty && other != *operand;
    operand.name = if is_alike { other.name } else { format_smolstr!("{}.again", operand.name) };
}

/// Changes a constant, a bound or a coefficient, and never to zero, which no step or divisor may be.
fn change_number(dice: &mut Dice, module: &mut Module) {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[ (\[](\d+)[ ,)\]>]").expect("it is valid"));
    // In other properties the numbers have to agree with the types.
    const OPEN: [&str; 9] =
        ["value", "step", "map", "lowerBoundMap", "upperBoundMap", "condition", "cases", "static_basis", "mask"];
    let is_open = |it: &str| OPEN.iter().any(|name| it.starts_with(name)) && NUMBER.is_match(it);
    let count = module.walk().flat_map(|it| &it.properties).filter(|it| is_open(it)).count();
    let (chosen, mut indices) = (dice.below(count), 0..);
    module.for_each_op(|op| {
        for property in op.properties.iter_mut().filter(|it| is_open(it) && indices.next() == Some(chosen)) {
            let numbers = Vec::from_iter(NUMBER.captures_iter(property).filter_map(|it| it.get(1)));
            let Some(number) = dice.choose(&numbers) else { continue };
            let new = dice.word("1|1|2|2|3|4|5|6|7|8|32|100");
            *property = format_smolstr!("{}{new}{}", &property[..number.start()], &property[number.end()..]);
        }
    });
}

/// Puts one element type or length in the place of another, wherever a value has it.
fn change_type(dice: &mut Dice, module: &mut Module) {
    static PART: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"index|i\d+|b?f\d+\w*|\d+x").expect("it is valid"));
    let types = Vec::from_iter(module.ops.iter().flat_map(Op::definitions).map(|it| &it.ty));
    let parts = Vec::from_iter(dice.choose(&types).into_iter().flat_map(|it| PART.find_iter(it)));
    let Some(old) = dice.choose(&parts).map(|it| Text::from(it.as_str())) else { return };
    let new = dice.word(match old.as_str() {
        "index" | "i1" => return,
        _ if old.starts_with('i') => "i4|i8|i16|i24|i32|i64|i64|i128",
        _ if old.ends_with('x') => "1x|1x|2x|3x|4x|6x|8x|16x|32x",
        _ => "f16|bf16|f32|f32|f64|f80|f128|f8E4M3FN|f8E5M2|f8E8M0FNU|f4E2M1FN",
    });
    let change = |text: &mut Text| {
        *text = PART.replace_all(text, |it: &Captures| if old == it[0] { new.into() } else { it[0].to_owned() }).into();
    };
    module.for_each_op(|op| {
        let arguments = op.regions.iter_mut().flatten().flat_map(|it| &mut it.arguments);
        op.results.iter_mut().chain(&mut op.operands).chain(arguments).for_each(|it| change(&mut it.ty));
        let has_type =
            |it: &&mut Text| ["value ", "case_values", "in_type", "baseType"].iter().any(|name| it.starts_with(name));
        op.properties.iter_mut().filter(has_type).for_each(change);
    });
}

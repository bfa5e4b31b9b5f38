use itertools::Itertools;

use super::*;
use crate::case::Command;
use crate::ir::Module;
use crate::llvm::{Choice, Limits};
use crate::oracle::{Oracle, Verdict};

/// How often each idiom is tried, so that its choices get their turns. `IDIOM_ROUNDS` asks for more.
const ROUNDS: u64 = 12;
/// How many whole cases are tried. `GENERATED_CASES` asks for more.
const CASES: u64 = 2000;

/// A module whose statements all come from one idiom, with basic ones in its holes.
fn module_of(dice: &mut Dice, theme: &'static idioms::Theme, section: &idioms::Section, idiom: &str) -> Option<Module> {
    let mut config = Config::with_themes(dice, Target::NONE, vec![theme], false);
    config.sections.retain(|(_, it)| idioms::themes()[0].sections.iter().any(|basic| std::ptr::eq(basic, *it)));
    let mut module: Module = "define void @f0() {\nentry:\n  ret void\n}".parse().unwrap();
    let mut builder = Builder::at(dice, &config, &mut module, (0, 0, 0));
    let ty = section.yields.draw(builder.dice, &config.palette);
    let sketch = builder.sketch_of(idiom, &ty)?;
    let result = builder.realize(sketch, Vec::new());
    if section.yields != idioms::Yields::Nothing {
        assert_eq!(result.map(|it| it.ty), Some(ty), "{idiom}");
    }
    builder.finish();
    Some(module)
}

#[test]
fn every_idiom_is_possible_and_valid() {
    let llvm = Choice::for_tests();
    let rounds = std::env::var("IDIOM_ROUNDS").map_or(ROUNDS, |it| it.parse().unwrap());
    let (mut oracle, mut complaints) = (Oracle::new(&llvm, Limits::default()), Vec::new());
    for theme in idioms::themes() {
        for (section, idiom) in theme.sections.iter().flat_map(|it| it.idioms.iter().map(move |idiom| (it, idiom))) {
            let attempt = |seed| module_of(&mut Dice::new(&noise(seed, 0)), theme, section, idiom);
            let mut modules = (0..rounds * 20).filter_map(attempt).take(rounds as usize).peekable();
            if modules.peek().is_none() {
                complaints.push(format!("{}: never possible: {idiom}", theme.name));
            }
            complaints.extend(modules.find_map(|mut module| {
                module.respell(llvm.major_version());
                match oracle.judge(&module.to_string(), &Command::default()).unwrap() {
                    Verdict::Clean(_) => None,
                    verdict => Some(format!("{}: {idiom}\n{verdict}", theme.name)),
                }
            }));
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.iter().format("\n\n"));
}

#[test]
fn cases_are_valid_and_survive_printing() {
    let llvm = Choice::for_tests();
    let count = std::env::var("GENERATED_CASES").map_or(CASES, |it| it.parse().unwrap());
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap().with_runnable(30);
    let (mut oracle, mut complaints) = (Oracle::new(&llvm, Limits::default()), Vec::new());
    for index in 0..count {
        let case = generator.seeded(1, index);
        let text = case.to_string();
        assert_eq!(text.parse::<Case>().unwrap().to_string(), text);
        match oracle.judge(&text, &Command::default()).unwrap() {
            Verdict::Clean(_) => {}
            verdict => complaints.push(format!("case {index}: {verdict}")),
        }
    }
    complaints.iter().for_each(|it| println!("{it}"));
    println!("{} of {count} cases are invalid on {llvm}", complaints.len());
    assert!(complaints.len() as u64 <= count / 1000);
}

#[test]
fn any_bytes_make_a_case() {
    for bytes in [&[][..], b"\n", &[0; 40_000], &[0xff; 40_000]] {
        let case = Case::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
        assert!(case.module.instructions().count() > 0 && case.to_string().parse::<Case>().is_ok(), "{case}");
    }
}

use itertools::Itertools;

use super::*;
use crate::case::Command;
use crate::ir::Module;
use crate::llvm::{Limits, Llvm};
use crate::oracle::{Oracle, Verdict};

/// How often each idiom is tried, so that its choices get their turns. `IDIOM_ROUNDS` asks for more.
const ROUNDS: u64 = 12;

/// A module whose statements all come from one idiom, with basic ones in its holes.
fn module_of(dice: &mut Dice, theme: &'static idioms::Theme, section: &idioms::Section, idiom: &str) -> Option<Module> {
    let mut config = Config::with_themes(dice, Target::NONE, vec![theme]);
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
    let llvm = Llvm::load(std::env::var_os("OPTFUZZ_LLVM").as_ref().map(AsRef::as_ref)).unwrap();
    let rounds = std::env::var("IDIOM_ROUNDS").map_or(ROUNDS, |it| it.parse().unwrap());
    let (mut oracle, mut complaints) = (Oracle::new(&llvm, Limits::default()), Vec::new());
    for theme in idioms::themes() {
        for (section, idiom) in theme.sections.iter().flat_map(|it| it.idioms.iter().map(move |idiom| (it, idiom))) {
            let attempt =
                |seed| std::panic::catch_unwind(|| module_of(&mut Dice::new(&noise(seed, 0)), theme, section, idiom));
            let mut modules =
                (0..rounds * 20).map_while(|it| attempt(it).ok()).flatten().take(rounds as usize).peekable();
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

//! Every built-in idiom is valid, plain IR works as one, and a mistake in a file is traced to its line.

use super::dice::{Dice, noise};
use super::example::{self, Example};
use super::idiom_file::{IdiomError, IdiomFile};
use super::idioms::Library;
use crate::case::Command;
use crate::check::{Oracle, Verdict};
use crate::exec::Limits;
use crate::target::Choice;

/// How often each idiom is tried, so that its choices get their turns. `IDIOM_ROUNDS` asks for more.
const ROUNDS: u64 = 12;
/// How many instructions other idioms may add in its holes, taking turns.
const BUDGETS: [usize; 3] = [0, 10, 50];

struct Verifier {
    oracle: Oracle,
    version: u32,
}

impl Verifier {
    fn new() -> Verifier {
        let llvm = Choice::for_tests();
        Verifier { oracle: Oracle::new(&llvm, Limits::default()), version: llvm.major_version() }
    }

    /// Returns the first of the modules that it has tried.
    fn verify(&mut self, example: &Example) -> Result<String, IdiomError> {
        example.check()?;
        let rounds = std::env::var("IDIOM_ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
        let mut texts = Vec::new();
        for (round, budget) in (0..rounds).zip(BUDGETS.into_iter().cycle()) {
            let mut module = example.module(&mut Dice::new(&noise(round, 0)), budget)?;
            module.respell(self.version);
            let text = module.to_string();
            match self.oracle.judge(&text, &Command::default()).unwrap() {
                Verdict::Clean(_) => texts.push(text),
                verdict => return Err(example.idiom.origin.error(format!("LLVM refuses it: {verdict}\n{text}"))),
            }
        }
        Ok(texts.remove(0))
    }
}

/// Loads a file whose third line is the first of `idioms`.
fn load(idioms: &str) -> Result<Example<'static>, IdiomError> {
    let text = format!("theme test\nyields nothing\n{idioms}").leak();
    let library: &Library = Box::leak(Box::new(Library::load(&[IdiomFile { path: "test.txt", text }])?));
    let (theme, section, idiom) = library.idioms()[0];
    Ok(Example { theme, section, idiom })
}

#[test]
fn every_idiom_is_possible_and_valid() {
    let mut verifier = Verifier::new();
    let mut complaints = Vec::new();
    for example in example::all().unwrap_or_else(|error| panic!("{error}")) {
        if let Err(error) = verifier.verify(&example) {
            complaints.push(error.to_string());
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
fn plain_instructions_are_an_idiom() {
    let idiom = "idiom plain\n  %0 = mul nsw i32 %X, %n.addr ; a comment\n  %Sum = add i32 %0, 12345\n";
    let text = Verifier::new().verify(&load(idiom).unwrap()).unwrap();
    assert!(text.contains("mul nsw i32") && text.contains("12345"), "{text}");
}

#[test]
fn a_whole_function_is_an_idiom() {
    let idiom = r#"idiom pasted
declare i32 @personality(...)
attribute personality ptr @personality
define i32 @sum(ptr %p, i32 %n) {
entry:
  br label %for.body

for.body:                       ; preds = %for.inc, %entry
  %i = phi i32 [ 0, %entry ], [ %inc, %for.inc ]
  switch i32 %i, label %for.inc [
    i32 77, label %early
    i32 78, label %early
  ]
early:
  ret i32 %i
for.inc:
  %inc = add i32 %i, 1
  %done = icmp eq i32 %inc, %n
  br i1 %done, label %exit, label %for.body
exit:
  invoke void @may_throw(ptr %p)
          to label %ok unwind label %lpad
ok:
  ret i32 %inc
lpad:
  %e = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %e
}
"#;
    let text = Verifier::new().verify(&load(idiom).unwrap()).unwrap();
    assert!(text.contains("i32 78, label %early") && text.contains("invoke void @may_throw"), "{text}");
}

#[test]
fn a_helper_becomes_a_function_of_its_own() {
    let idiom = "idiom calling
helper internal i32 @own.twice(i32 %x)
  %sum = add i32 %x, %x
  ret i32 %sum
end
  call i32 @own.twice(i32 %x)";
    let module: crate::ir::Module = Verifier::new().verify(&load(idiom).unwrap()).unwrap().parse().unwrap();
    let helper = module.function(&crate::ir::Name::new("own0.twice")).unwrap();
    let sum = helper.instructions().next().unwrap();
    assert_eq!(sum.operands, [helper.params[0].operand(), helper.params[0].operand()]);
    assert!(module.functions[0].instructions().any(|instruction| instruction.callee() == Some(&helper.name)));
}

#[test]
fn a_latch_s_hints_get_a_loop_id() {
    let idiom = r#"idiom hinted
  br label %loop
loop:
  br i1 %more, label %loop, label %exit, !llvm.loop !{!{!"llvm.loop.unroll.count", i32 77}}
exit:"#;
    let text = Verifier::new().verify(&load(idiom).unwrap()).unwrap();
    assert!(text.contains(r#"= distinct !{!0, !{!"llvm.loop.unroll.count", i32 77}}"#), "{text}");
}

#[test]
fn the_parts_of_a_word_are_of_one_choice() {
    let config = super::Config::basic(&mut Dice::new(&[]));
    for seed in 0..20 {
        let text = "$lanePermuted = $lanePermuted:0 $lanePermuted:1 $lanePermuted:2 $lanePermuted:3";
        let expanded = super::template::expand(&mut Dice::new(&noise(seed, 0)), &config, &crate::ir::Type::I1, text);
        let (whole, parts) = expanded.as_ref().unwrap().split_once(" = ").unwrap();
        assert_eq!(whole, parts);
    }
}

#[test]
fn a_mistake_is_reported_with_its_file_line_and_idiom() {
    let mistakes = [
        ("idiom a weight heavy\n  body", "test.txt:3: idiom `a`: expected a number after `weight`"),
        ("idiom a\nidiom b\n  body", "test.txt:3: idiom `a`: it is empty"),
        ("  add i32 %x, 1", "test.txt:3: yields `nothing`: expected `idiom NAME`"),
        ("yields ints", "test.txt:3: yields `ints`: expected one of nothing, int,"),
        ("let word {a|b}", "test.txt:3: let `word`: expected `=`"),
        ("idiom a\n  body\nidiom a\n  body", "test.txt:5: idiom `a`: the name is already used at test.txt:3"),
        ("idiom a\n  body\n  {add|sub i32 %x, 1", "test.txt:5: idiom `a`: this `{` is never closed"),
        ("idiom a\n  body\n  $nosuch i32 %x, 1", "test.txt:5: idiom `a`: no `let` defines the word `$nosuch`"),
        ("idiom a\n  load i8, ptr %Adress", "test.txt:4: idiom `a`: unknown hole `%Adress`; did you mean `Address`?"),
        ("idiom a\n  {\n  body\n  |\n  add i32 %x 1\n  }", "test.txt:7: idiom `a`: cannot parse `add i32 %x 1`"),
        ("idiom a\n  body\n  %y = addd i32 %x, 1", "test.txt:5: idiom `a`: unknown instruction `addd`"),
        ("idiom a\nhelper void @f()\n  rett void\nend", "test.txt:5: idiom `a`: unknown instruction `rett`"),
        ("idiom a\nhelper void @f()\n  ret void", "test.txt:4: idiom `a`: cannot parse `helper void @f()`: it has no"),
        ("idiom a\n  body\nend\n  body", "test.txt:5: idiom `a`: unknown instruction `end`"),
        ("theme b\n  on:amdgnc", "test.txt:3: theme `b`: no target's triple starts with `amdgnc`"),
        ("idiom a\n  body\n  br label %gone\nnext:", "test.txt:5: idiom `a`: there is no block `%gone`"),
        (
            "idiom a\n  br label %c\nb:\n  unreachable\nc:\n  br label %b\nd:",
            "test.txt:5: idiom `a`: the block `%b` must",
        ),
        ("idiom a\n  freeze $T:nosuch %x", "test.txt:3: idiom `a`: it can never be generated"),
        ("idiom a\n  %y = zext i64 %x to i8", "test.txt:3: idiom `a`: LLVM refuses it"),
    ];
    let mut verifier = Verifier::new();
    for (text, expected) in mistakes {
        let error = load(text).and_then(|example| verifier.verify(&example)).expect_err(text).to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

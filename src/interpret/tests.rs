//! Whole programs. `check/checks/refinement/tests.rs` tests the operations one by one.

use itertools::Itertools;

use super::*;
use crate::ir::{Module, Name};

const ALL_IT_TAKES: u64 = 2_000_000_000;

#[test]
#[ignore = "it takes the folder that `bench/miscompiles.py csmith` makes, as CSMITH_PROGRAMS"]
fn csmith_programs_print_what_they_do_under_lli() {
    let files =
        std::fs::read_dir(std::env::var("CSMITH_PROGRAMS").unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let outcomes = files.filter(|path| path.extension() == Some("txt".as_ref())).sorted().flat_map(|file| {
        let text = std::fs::read_to_string(file.with_extension("ll")).unwrap();
        // What a volatile copy accesses is not specified, and makes no difference to the checksum.
        let text = regex::Regex::new(r"(@llvm\.memcpy.*)i1 true\)").unwrap().replace_all(&text, "${1}i1 false)");
        let module = text.parse::<Module>().unwrap();
        let printed = std::fs::read_to_string(&file).unwrap();
        let (source, target) = Program::pair(&module, &module);
        let explore = |fuel| source.explore(&Trial::new(0, &Name::new("main"), fuel), &Literals::of([]));
        let concrete = target.replay(&source, &explore(0), ALL_IT_TAKES);
        [("target", concrete), ("source", explore(ALL_IT_TAKES))].map(|(side, run)| {
            // What a program prints first is its checksum.
            let call = run.observations.iter().find(|observation| matches!(observation.event, Event::Print(_)));
            let outcome = match (call.map(|print| &print.values[1]), run.stop) {
                (Some(Val::Int(checksum)), _) if printed == format!("checksum = {:X}\n", checksum.bits) => {
                    "agrees".into()
                }
                (Some(Val::Undef | Val::Bytes(_)), _) => "inconclusive: undef".into(),
                (Some(Val::Unknown(doubt)), _) => format!("inconclusive: {doubt}"),
                (None, Some((Stop::Inconclusive(doubt), _))) => format!("inconclusive: {doubt}"),
                // Csmith puns types through unions, and points to the fields of packed structs.
                (None, Some((Stop::Undefined(Ub::Metadata, _), _))) => "punned".into(),
                (None, Some((Stop::Undefined(Ub::Misaligned, _), _))) if text.contains("<{") => "misaligned".into(),
                (checksum, stop) => format!(
                    "{file:?}: {checksum:?}, {:?}",
                    stop.map(|(stop, site)| (stop, source.place(site).1.map(ToString::to_string)))
                ),
            };
            (side, outcome)
        })
    });
    let counts = outcomes.counts();
    for ((side, outcome), count) in counts.iter().sorted() {
        println!("{count} {side} {outcome}");
    }
    let is_excused = |side, outcome: &str| {
        ["misaligned", "punned"].contains(&outcome) || (side == "source" && outcome.starts_with("inconclusive"))
    };
    assert!(counts.keys().all(|(side, outcome)| outcome == "agrees" || is_excused(*side, outcome)));
    let files = counts.values().sum::<usize>() / 2;
    assert!(100 * counts[&("target", "agrees".into())] >= 90 * files);
}

//! A few small, distinct cases whose result is not the baseline's.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use super::plan::Plan;
use super::tally::Tally;
use crate::case::{Case, Command, Reproducer};
use crate::check::{Oracle, Verdict};
use crate::exec::Llvm;
use crate::reduce;
use crate::report;

const SHOWN: usize = 3;
/// How long all examples may take to reduce, and how long one.
const TIME: Duration = Duration::from_secs(3);
const TIME_OF_ONE: Duration = Duration::from_secs(1);
/// How often an example is run again in fresh processes. Some passes go by addresses, and so differ from themselves.
const REPEATS: usize = 3;

#[derive(Serialize)]
pub struct Difference {
    /// With its RUN line.
    pub case: String,
    /// The result on the baseline, and with the patch.
    pub before: String,
    pub after: String,
}

/// The keywords that one result has more of than the other. Cases of one kind mostly show one effect of the patch.
pub fn kind(before: &str, after: &str) -> String {
    let mut surplus = BTreeMap::<&str, i64>::new();
    for (result, sign) in [(before, -1), (after, 1)] {
        let words = result.split([' ', '\n', ',', '(', ')']);
        for keyword in words.filter(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase())) {
            *surplus.entry(keyword).or_default() += sign;
        }
    }
    let changed = surplus.into_iter().filter(|&(_, count)| count != 0);
    changed.map(|(keyword, count)| format!("{}{keyword}", if count > 0 { '+' } else { '-' })).join(" ")
}

pub fn examples(plan: &Plan, tally: &Tally) -> Result<Vec<Difference>> {
    let (Some(baseline), Some(baseline_choice)) = (&plan.baseline, &plan.settings.baseline) else {
        return Ok(Vec::new());
    };
    let mut examples: Vec<Difference> = Vec::new();
    if tally.differences.is_empty() {
        return Ok(examples);
    }
    // Only another server has other addresses.
    let second_loads = [baseline_choice.load()?, plan.settings.llvm.load()?];
    let steady_difference = |case: &Reproducer| {
        let before = steady_result(plan, [baseline, &second_loads[0]], case)?;
        let after = steady_result(plan, [&plan.llvm, &second_loads[1]], case)?;
        anyhow::Ok(before.zip(after).filter(|(before, after)| before != after))
    };
    let end = Instant::now() + TIME;
    for text in tally.differences.values().sorted_by_key(|text| text.len()) {
        if examples.len() == SHOWN || Instant::now() > end {
            break;
        }
        let Ok(case) = Case::parse(text, plan.llvm.tool()) else { continue };
        // It takes less time to see that a case is not steady than to reduce it.
        if steady_difference(&case.printed())?.is_none() {
            continue;
        }
        let case = reduced(plan, baseline, case)?;
        let Some((before, after)) = steady_difference(&case)? else { continue };
        let is_distinct = examples.iter().all(|shown| kind(&shown.before, &shown.after) != kind(&before, &after));
        if is_distinct {
            examples.push(Difference { case: report::case_file(&plan.llvm, &case), before, after });
        }
    }
    Ok(examples)
}

fn result(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Option<String>> {
    let Verdict::Clean(output) = oracle.optimize(ir, command)? else { return Ok(None) };
    let lines =
        output.split_inclusive('\n').skip_while(|line| line.starts_with(['\n', ';']) || line.starts_with("source_"));
    Ok(Some(lines.collect()))
}

fn reduced(plan: &Plan, baseline: &Llvm, case: Case) -> Result<Reproducer> {
    let limits = plan.settings.fuzzing_limits();
    let baseline = &Mutex::new(Oracle::new(baseline, limits).surviving_failures());
    let differs = |oracle: &mut Oracle, ir: &str, command: &Command| {
        let Some(after) = result(oracle, ir, command)? else { return Ok(false) };
        let before = result(&mut baseline.lock().unwrap_or_else(PoisonError::into_inner), ir, command)?;
        Ok(before.is_some_and(|before| before != after))
    };
    let options = reduce::Options { limits, deadline: Some(Instant::now() + TIME_OF_ONE), ..Default::default() };
    reduce::reduce_while(&plan.llvm, case, &options, differs)
}

/// The result that two loads of a build give every time.
fn steady_result(plan: &Plan, loads: [&Llvm; 2], case: &Reproducer) -> Result<Option<String>> {
    let mut results = Vec::new();
    for llvm in loads {
        let mut oracle = Oracle::new(llvm, plan.settings.limits);
        for _ in 0..REPEATS {
            results.push(result(&mut oracle, &case.module, &case.command)?);
        }
    }
    Ok(results.into_iter().all_equal_value().ok().flatten())
}

#[test]
fn names_and_constants_are_no_part_of_a_kind() {
    assert_eq!(kind("%a = mul nsw i8 %x, 2\nret i8 %a", "%b = shl nsw i8 %x, 1\nret i8 %b"), "-mul +shl");
}

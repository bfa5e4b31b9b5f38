//! The part of a report that says which builds of LLVM fail.

use itertools::Itertools;

use crate::store::Tried;

const HEADER: &str = "| LLVM | Assertions | Result |\n|---|---|---|\n";

/// The report with a table of these builds at its end, or in place of the one that it has.
pub fn with_builds(report: &str, builds: &[Tried]) -> String {
    let row = |build: &Tried| {
        let assertions = if build.assertions { "yes" } else { "no" };
        format!("| {} | {assertions} | {} |\n", build.version, build.result)
    };
    let table = HEADER.to_owned() + &builds.iter().map(row).join("");
    match report.rsplit_once(HEADER) {
        Some((before, rest)) => {
            let after = rest.split_inclusive('\n').skip_while(|line| line.starts_with('|')).join("");
            format!("{before}{table}{after}")
        }
        None => format!("{}\n\n{table}", report.trim_end()),
    }
}

#[test]
fn a_later_table_replaces_the_first_and_leaves_the_rest() {
    let tried = |result: &str| [Tried { version: "19.1.7".into(), assertions: false, result: result.into() }];
    let edited = with_builds("# Title\n", &tried("hang")) + "\nMy note.\n";
    assert_eq!(with_builds(&edited, &tried("clean")), edited.replace("hang", "clean"));
}

//! What the passes that structure control flow expect of earlier passes.

use crate::case::{Command, is_standard_pipeline};
use crate::ir::{Cfg, Module};

/// The passes that may add a `switch` to code that has none.
const MAKE_SWITCHES: &[&str] = &[
    "coro-split",
    "expand-fp",
    "expand-ir-insts",
    "expand-large-fp-convert",
    "hotcoldsplit",
    "iroutliner",
    "jump-table-to-switch",
    "loop-extract",
    "loop-simplifycfg",
    "partial-inliner",
    "pgo-memop-opt",
    "simplifycfg",
];

/// StructurizeCFG, UnifyLoopExits and FixIrreducible know no switches, exceptions or indirect branches.
pub fn of_structurizers(module: &Module, command: &Command) -> bool {
    let has = |opcodes: &[&str]| module.instructions().any(|instruction| opcodes.contains(&instruction.opcode()));
    let mut may_have_switch = has(&["switch"]);
    for pass in command.pipeline.passes() {
        match pass.name.as_str() {
            "structurizecfg" | "unify-loop-exits" | "fix-irreducible" if may_have_switch => return true,
            "lowerswitch" | "lower-switch" => may_have_switch = false,
            name => may_have_switch |= MAKE_SWITCHES.contains(&name) || is_standard_pipeline(pass),
        }
    }
    has(&["indirectbr", "invoke", "callbr"])
}

/// StructurizeCFG counts on FixIrreducible to have run.
pub fn of_reducible_flow(module: &Module, command: &Command) -> bool {
    let mut earlier = command.pipeline.passes().into_iter().take_while(|pass| pass.name != "structurizecfg");
    let mut definitions = module.functions.iter().filter(|function| !function.is_declaration());
    !earlier.any(|pass| pass.name == "fix-irreducible")
        && definitions.any(|function| Cfg::new(function).is_irreducible())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::misuse::assert_rules;

    #[test]
    fn a_structurizer_is_excused_only_for_a_terminator_that_it_does_not_know() {
        let module = "define void @f(i1 %c) { a: br i1 %c, label %b, label %b  b: ret void }";
        let breaks = [
            ("br i1 %c, label %b, label %b", "switch i1 %c, label %b []"),
            ("br i1 %c, label %b, label %b", "invoke void @g() to label %b unwind label %b"),
        ];
        assert_rules(of_structurizers, "unify-loop-exits", module, &breaks);
        let is_misuse =
            |passes: &str| of_structurizers(&module.parse().unwrap(), &Command::new(passes.parse().unwrap()));
        assert!(is_misuse("lower-switch,simplifycfg,unify-loop-exits"));
        assert!(!is_misuse("simplifycfg,lower-switch,unify-loop-exits,simplifycfg"));
    }

    #[test]
    fn structurizing_is_excused_only_for_a_cycle_with_two_entries_that_no_pass_has_mended() {
        let module = "define void @f(i1 %c) { a: br label %b  b: br label %d  d: br label %b }";
        let two_entries = "a: br i1 %c, label %d,";
        assert_rules(of_reducible_flow, "structurizecfg,fix-irreducible", module, &[("a: br", two_entries)]);
        assert_rules(of_reducible_flow, "fix-irreducible,structurizecfg", &module.replace("a: br", two_entries), &[]);
    }
}

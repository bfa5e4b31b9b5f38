//! Metadata about values, aliasing, profiles and loops.

use itertools::Itertools;

use super::builder::Builder;
use super::choices;
use crate::ir::{Attachment, Instruction, Metadata, Module, Name, Op, Text, Type};

const LOOP_HINTS: &str = r#"!{!"llvm.loop.{mustprogress"|mustprogress"|vectorize.enable", i1 true|vectorize.enable", i1 true|vectorize.width", i32 {1|2|4|8}|vectorize.scalable.enable", i1 true|vectorize.predicate.enable", i1 true|interleave.count", i32 {1|2|4}|unroll.count", i32 {2|3|4}|unroll.enable"|unroll.full"|unroll.disable"|unroll.runtime.disable"|unroll_and_jam.count", i32 {2|4}|unroll_and_jam.enable"|distribute.enable", i1 true|licm_versioning.disable"|disable_nonforced"|peeled.count", i32 1}}"#;

const ON_ANY_LOAD: &str = "noundef|invariant.load|invariant.group";
const ON_POINTER_LOADS: &str =
    "{nonnull !{}|align !{i64 {4|16}}|dereferenceable !{i64 {4|64}}|dereferenceable_or_null !{i64 8}}";

/// What makes passes treat the counts in a module as a real profile.
const PROFILE_SUMMARY: &str = r#"!{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}"#;

fn attachment(kind: &str, node: impl Into<Text>) -> Attachment {
    Attachment { kind: Name::new(kind), node: node.into() }
}

/// Adds a numbered node, whose text may refer to the node itself, and returns the reference.
fn add_node(module: &mut Module, text: impl Fn(&str) -> String) -> String {
    let number = module.metadata.iter().filter_map(|it| it.name.number()).max().map_or(0, |last| last + 1);
    let reference = format!("!{number}");
    module.metadata.push(Metadata { name: Name::numbered("", number), node: text(&reference).into() });
    reference
}

/// Gives each function an entry count, and the module a summary.
pub fn add_profile(dice: &mut super::Dice, module: &mut Module) {
    for function in module.functions.iter_mut().filter(|it| !it.is_declaration()) {
        let count = dice.word("0|1|100|1000|1000");
        function.attachments.push(attachment("prof", format!("!{{!\"function_entry_count\", i64 {count}}}")));
    }
    let summary = add_node(module, |_| PROFILE_SUMMARY.into());
    module.metadata.push(Metadata { name: Name::new("llvm.module.flags"), node: format!("!{{{summary}}}").into() });
}

impl Builder<'_, '_> {
    pub(super) fn add_metadata(&mut self, instruction: &mut Instruction) {
        let features = self.config.features;
        let ways = match instruction.op {
            Op::Select if !instruction.operands[0].ty.is_vector() => 2,
            Op::Br | Op::Switch => instruction.successors().count(),
            _ => 0,
        };
        if ways > 1 && features.profile.roll(self.dice) {
            let weights = (0..ways).map(|_| self.dice.word("0|1|1|10|1000|2000|100000|4294967295")).join(", i32 ");
            instruction.attachments.push(match self.dice.rarely() {
                true => attachment("unpredictable", "!{}"),
                false => attachment("prof", format!("!{{!\"branch_weights\", i32 {weights}}}")),
            });
        }
        if matches!(instruction.op, Op::Load { .. } | Op::Store { .. }) && features.memory_metadata.roll(self.dice) {
            let about_value = if self.dice.coin() { self.about_value(&instruction.ty) } else { None };
            let attached = about_value.unwrap_or_else(|| self.about_aliasing());
            instruction.attachments.push(attached);
        }
    }

    fn about_value(&mut self, ty: &Type) -> Option<Attachment> {
        let text = match ty {
            Type::Void => return None,
            Type::Int(8..) if self.dice.mostly() => format!("range !{{{ty} {{0|1|-4}}, {ty} {{2|8|100}}}}"),
            Type::Ptr(_) if self.dice.mostly() => ON_POINTER_LOADS.into(),
            _ => format!("{} !{{}}", self.dice.word(ON_ANY_LOAD)),
        };
        choices::choose(self.dice, &text).split_once(' ').map(|(kind, node)| attachment(kind, node))
    }

    fn about_aliasing(&mut self) -> Attachment {
        let scope = choices::choose(self.dice, r#"!{!{!"scope {a|b}", !{!"domain"}}}"#);
        match self.dice.below(8) {
            0 | 1 => attachment("alias.scope", scope),
            2 | 3 => attachment("noalias", scope),
            4 => attachment("nontemporal", "!{i32 1}"),
            _ => {
                let ty = choices::choose(self.dice, r#"!{!"{int|float|long}", !{!"char", !{!"root"}, i64 0}, i64 0}"#);
                attachment("tbaa", format!("!{{{ty}, {ty}, i64 0}}"))
            }
        }
    }

    pub(super) fn add_loop_hints(&mut self, latch: &mut Instruction) {
        if latch.op == Op::Br && self.config.features.loop_hints.roll(self.dice) {
            let hints = (0..self.dice.within(1..=3)).map(|_| choices::choose(self.dice, LOOP_HINTS)).join(", ");
            self.add_metadata(latch);
            let node = add_node(self.module, |itself| format!("distinct !{{{itself}, {hints}}}"));
            latch.attachments.push(attachment("llvm.loop", node));
        }
    }
}

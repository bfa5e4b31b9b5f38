//! Metadata about values, aliasing, profiles and loops.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::builder::Builder;
use super::choices;
use super::dice::Dice;
use crate::ir::{Attachment, Function, Instruction, Metadata, MetadataTable, Module, Name, Op, Text, Type};

/// Each follows `llvm.loop.`, with its operand if it has one.
const LOOP_HINTS: [(&str, &str); 24] = [
    ("mustprogress", ""),
    ("mustprogress", ""),
    ("vectorize.enable", ", i1 true"),
    ("vectorize.enable", ", i1 true"),
    ("vectorize.width", ", i32 {1|2|4|8}"),
    ("vectorize.scalable.enable", ", i1 true"),
    ("vectorize.predicate.enable", ", i1 true"),
    ("interleave.count", ", i32 {1|2|4}"),
    ("unroll.count", ", i32 {2|3|4}"),
    ("unroll.enable", ""),
    ("unroll.full", ""),
    ("unroll.disable", ""),
    ("unroll.runtime.disable", ""),
    ("unroll_and_jam.count", ", i32 {2|4}"),
    ("unroll_and_jam.enable", ""),
    (
        "unroll_and_jam.followup_{inner|outer|remainder_inner|remainder_outer|all}",
        r#", !{!"llvm.loop.unroll.{enable|disable}"}"#,
    ),
    ("isvectorized", ", i32 1"),
    ("distribute.enable", ", i1 true"),
    ("licm_versioning.disable", ""),
    ("disable_nonforced", ""),
    ("vectorize.followup_{all|vectorized|epilogue}", r#", !{!"llvm.loop.unroll.{enable|disable}"}"#),
    ("unroll.followup_{unrolled|remainder|all}", r#", !{!"llvm.loop.vectorize.enable", i1 true}"#),
    ("distribute.followup_{coincident|sequential|fallback|all}", r#", !{!"llvm.loop.vectorize.enable", i1 true}"#),
    ("peeled.count", ", i32 1"),
];
const HINTS_PER_LOOP: RangeInclusive<usize> = 1..=3;
/// From never taken to the largest weight that there is.
const BRANCH_WEIGHTS: &str = "0|1|1|10|1000|2000|100000|4294967295";
/// Cold and hot, by the thresholds of the summary below.
const ENTRY_COUNTS: &str = "0|1|100|1000|1000";

#[derive(Clone, Copy)]
enum AccessMetadata {
    AliasScope,
    NoAlias,
    NonTemporal,
    Tbaa,
}

const ACCESS_METADATA: &[(usize, AccessMetadata)] = &[
    (2, AccessMetadata::AliasScope),
    (2, AccessMetadata::NoAlias),
    (1, AccessMetadata::NonTemporal),
    (3, AccessMetadata::Tbaa),
];

const ON_ANY_LOAD: &str = "noundef|invariant.load|invariant.group";
const ON_POINTER_LOADS: &str =
    "{nonnull !{}|align !{i64 {4|16}}|dereferenceable !{i64 {4|64}}|dereferenceable_or_null !{i64 8}}";

/// Which instructions each may be attached to. They promise nothing, but passes have to merge, copy or drop them.
type Fits = fn(&Instruction) -> bool;
const ANNOTATIONS: &[(Fits, &str)] = &[
    (|_| true, r#"annotation !{!"{auto-init|note}"}"#),
    (|_| true, "nosanitize !{}"),
    (|_| true, r#"pcsections !{!"section"}"#),
    (Instruction::is_load_or_store, r#"mmra !{!"scope", !"{a|b}"}"#),
    (|instruction| instruction.ty.is_float() && matches!(instruction.op, Op::Binary(_)), "fpmath !{float {1.0|2.5}}"),
    (|instruction| instruction.op == Op::Br && instruction.operands.len() > 1, "make.implicit !{}"),
    (|instruction| instruction.op == Op::Br, r#"irr_loop !{!"loop_header_weight", i64 {1|1000}}"#),
    (is_plain_call, r#"prof !{!"branch_weights", i32 {0|1|1000|4294967295}}"#),
    (is_plain_call, r#"prof !{!"VP", i32 {0|1}, i64 1000, i64 {1|8}, i64 900}"#),
    (is_plain_call, "srcloc !{i64 {1|2}}"),
    (is_plain_call, "heapallocsite !{}"),
    (is_plain_call, "callsite !{i64 {1|2}}"),
];

fn is_plain_call(instruction: &Instruction) -> bool {
    let is_intrinsic = instruction.callee().is_some_and(|callee| callee.is_intrinsic());
    instruction.call().is_some() && !instruction.is_terminator() && !is_intrinsic
}

/// What makes passes treat the counts in a module as a real profile.
const PROFILE_SUMMARY: &str = concat!(
    r#"!{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"{InstrProf|InstrProf|SampleProfile}"}, "#,
    r#"!{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, "#,
    r#"!{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, "#,
    r#"!{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}"#,
);

pub(super) fn attachment(kind: &str, node: impl Into<Text>) -> Attachment {
    Attachment { kind: Name::new(kind), node: node.into() }
}

/// Adds a numbered node, whose text may refer to the node itself, and returns the reference.
pub(super) fn add_node(module: &mut Module, text: impl Fn(&str) -> String) -> String {
    let number = module.metadata.iter().filter_map(|node| node.name.number()).max().map_or(0, |last| last + 1);
    let reference = format!("!{number}");
    module.metadata.push(Metadata { name: Name::numbered("", number), node: text(&reference).into() });
    reference
}

/// The reference to the numbered node with this text, which is added if there is none.
fn shared_node(module: &mut Module, text: &str) -> String {
    match module.metadata.iter().find(|metadata| &*metadata.node == text && metadata.name.number().is_some()) {
        Some(metadata) => format!("!{}", metadata.name),
        None => add_node(module, |_| text.into()),
    }
}

/// Gives each function an entry count, and the module a summary.
pub fn add_profile(dice: &mut Dice, module: &mut Module) {
    for function in module.functions.iter_mut().filter(|function| !function.is_declaration()) {
        let count = dice.word(ENTRY_COUNTS);
        function.attachments.push(attachment("prof", format!("!{{!\"function_entry_count\", i64 {count}}}")));
    }
    add_flag(module, &choices::choose(dice, PROFILE_SUMMARY));
}

/// Gives a module that has no profile a whole one.
pub fn add_whole_profile(dice: &mut Dice, module: &mut Module) -> Option<()> {
    let is_profile = |attachment: &Attachment| matches!(attachment.kind.as_str(), "prof" | "unpredictable");
    if module.has_flag("ProfileSummary")
        || module.functions.iter().flat_map(|function| &function.attachments).any(is_profile)
    {
        return None;
    }
    for instruction in module.functions.iter_mut().flat_map(Function::instructions_mut) {
        if ways(instruction) > 1 && !instruction.attachments.iter().any(is_profile) {
            add_branch_weights(dice, instruction);
        }
    }
    add_profile(dice, module);
    Some(())
}

/// How many ways a branch, a switch or a select can go.
fn ways(instruction: &Instruction) -> usize {
    match instruction.op {
        Op::Select if !instruction.operands[0].ty.is_vector() => 2,
        Op::Br | Op::Switch => instruction.successors().count(),
        _ => 0,
    }
}

fn add_branch_weights(dice: &mut Dice, instruction: &mut Instruction) {
    let weights = (0..ways(instruction)).map(|_| dice.word(BRANCH_WEIGHTS)).join(", i32 ");
    instruction.attachments.push(if dice.rarely() {
        attachment("unpredictable", "!{}")
    } else {
        attachment("prof", format!("!{{!\"branch_weights\", i32 {weights}}}"))
    });
}

/// Adds a module flag, unless the module has one of its name.
pub(super) fn add_flag(module: &mut Module, flag: &str) {
    let name = Name::new(Module::FLAGS);
    let table = MetadataTable::new(module);
    let flags = table.flags();
    if flags.iter().any(|own| table.key_of_flag(own) == table.key_of_flag(flag)) {
        return;
    }
    let others = flags.into_iter().map(String::from).collect_vec();
    let node = add_node(module, |_| flag.into());
    let list = format!("!{{{}}}", [node].into_iter().chain(others).join(", "));
    module.metadata.retain(|metadata| metadata.name != name);
    module.metadata.push(Metadata { name, node: list.into() });
}

fn loop_hint(dice: &mut Dice) -> String {
    let (name, operand) = dice.pick(LOOP_HINTS);
    format!("!{{!\"llvm.loop.{}\"{}}}", choices::choose(dice, name), choices::choose(dice, operand))
}

impl Builder<'_, '_> {
    pub(super) fn add_metadata(&mut self, instruction: &mut Instruction) {
        let features = self.config.features;
        if ways(instruction) > 1 && features.profile.roll(self.dice) {
            add_branch_weights(self.dice, instruction);
        }
        if self.dice.coin() && features.annotations.roll(self.dice) {
            let fitting = ANNOTATIONS.iter().filter(|(fits, _)| fits(instruction));
            let text = self.dice.among(fitting).map(|(_, text)| choices::choose(self.dice, text)).unwrap_or_default();
            instruction.attachments.extend(text.split_once(' ').map(|(kind, node)| attachment(kind, node)));
        }
        if instruction.is_load_or_store() && features.parallel_loops.is_on() {
            instruction.attachments.push(attachment("llvm.access.group", self.access_group()));
        }
        if instruction.is_load_or_store() && features.memory_metadata.roll(self.dice) {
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

    /// The nodes are numbered, as LLVM prints them, since the interpreter tells scopes and types apart by their numbers.
    fn about_aliasing(&mut self) -> Attachment {
        let module = &mut *self.module;
        let kind = match self.dice.row(ACCESS_METADATA) {
            AccessMetadata::AliasScope => "alias.scope",
            AccessMetadata::NoAlias => "noalias",
            AccessMetadata::NonTemporal => return attachment("nontemporal", "!{i32 1}"),
            AccessMetadata::Tbaa => {
                let root = shared_node(module, r#"!{!"root"}"#);
                let char = shared_node(module, &format!(r#"!{{!"char", {root}, i64 0}}"#));
                let ty =
                    shared_node(module, &format!(r#"!{{!"{}", {char}, i64 0}}"#, self.dice.word("int|float|long")));
                return attachment("tbaa", shared_node(module, &format!("!{{{ty}, {ty}, i64 0}}")));
            }
        };
        let domain = shared_node(module, r#"!{!"domain"}"#);
        let scope = shared_node(module, &format!(r#"!{{!"scope {}", {domain}}}"#, self.dice.word("a|b")));
        attachment(kind, shared_node(module, &format!("!{{{scope}}}")))
    }

    /// The one group of all accesses. As under `#pragma omp simd`, a loop that lists it carries no dependence among them.
    /// That is seldom true, so the interpreter judges no such access.
    fn access_group(&mut self) -> String {
        shared_node(self.module, "distinct !{}")
    }

    /// `latch` is the branch that goes back to a loop's header.
    pub fn add_loop_hints(&mut self, latch: &mut Instruction) {
        let mut hints = (0..self.dice.within(HINTS_PER_LOOP)).map(|_| loop_hint(self.dice)).collect_vec();
        if self.config.features.parallel_loops.is_on() {
            hints.push(format!("!{{!\"llvm.loop.parallel_accesses\", {}}}", self.access_group()));
        }
        self.attach_loop_id(latch, &hints.join(", "));
    }

    /// An idiom writes a latch's hints as a plain tuple, since it cannot name the node that has to hold them.
    pub(super) fn take_written_loop_hints(latch: &mut Instruction) -> Option<String> {
        let position = latch.attachments.iter().position(|attachment| attachment.kind.as_str() == "llvm.loop")?;
        let tuple = latch.attachments.remove(position).node;
        Some(tuple.strip_prefix("!{")?.strip_suffix('}')?.into())
    }

    pub(super) fn attach_loop_id(&mut self, latch: &mut Instruction, hints: &str) {
        if latch.attachments.is_empty() {
            self.add_metadata(latch);
        }
        let node = add_node(self.module, |itself| format!("distinct !{{{itself}, {hints}}}"));
        latch.attachments.push(attachment("llvm.loop", node));
    }
}

#[test]
fn a_whole_profile_has_weights_counts_and_a_summary_and_is_added_once() {
    let mut module = "define i8 @f(i1 %c) { %v = select i1 %c, i8 1, i8 2  ret i8 %v }".parse().unwrap();
    assert!(add_whole_profile(&mut Dice::new(&[]), &mut module).is_some());
    let text = module.to_string();
    assert!(
        ["branch_weights", "function_entry_count", "ProfileSummary"].iter().all(|part| text.contains(part)),
        "{text}"
    );
    assert!(add_whole_profile(&mut Dice::new(&[]), &mut module).is_none());
}

//! Keeps a reduction for `llc` from slipping into a misuse of the back end.
//!
//! "Cannot select" reads the same for a bug and for an instruction that the CPU lacks. So a case keeps its triple, and
//! while it uses what only some CPUs have, its CPU and features too.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use crate::case::Command;
use crate::generate::target_prefix;

static SUBTARGET_ATTRIBUTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""target-(cpu|features)"="[^"]*""#).expect("the pattern is valid"));

/// What a case says of its back end.
pub struct BackEnd {
    has_triple: bool,
    flags: Vec<String>,
    attributes: FxHashSet<String>,
}

impl BackEnd {
    pub fn of(ir: &str, command: &Command) -> BackEnd {
        let is_subtarget = |flag: &&String| flag.starts_with("-mcpu=") || flag.starts_with("-mattr=");
        BackEnd {
            has_triple: ir.contains("target triple") || command.flag("mtriple").or(command.flag("march")).is_some(),
            flags: command.flags.iter().filter(is_subtarget).cloned().collect(),
            attributes: SUBTARGET_ATTRIBUTE.find_iter(ir).map(|found| found.as_str().into()).collect(),
        }
    }

    /// Does a candidate keep as much of this as it needs?
    pub fn is_kept_by(&self, ir: &str, command: &Command) -> bool {
        if !command.generates_code() {
            return true;
        }
        let candidate = BackEnd::of(ir, command);
        let has_kind = |back_end: &BackEnd, kind| back_end.attributes.iter().any(|attribute| attribute.contains(kind));
        let keeps_subtarget = candidate.flags == self.flags
            && candidate.attributes.is_subset(&self.attributes)
            && ["-cpu", "-features"].into_iter().all(|kind| has_kind(&candidate, kind) == has_kind(self, kind));
        candidate.has_triple == self.has_triple && (keeps_subtarget || !depends_on_subtarget(ir))
    }
}

fn depends_on_subtarget(ir: &str) -> bool {
    let mut intrinsics = ir.split('@').skip(1);
    ir.contains("<vscale x ") || ir.contains(" asm ") || intrinsics.any(|name| target_prefix(name).is_some())
}

#[test]
fn features_may_go_only_once_nothing_needs_them() {
    let command = |words: &[&str]| Command::parse(crate::case::Tool::LLC, words).unwrap();
    let generic = "target triple = \"x86_64\"\ndeclare i8 @llvm.ctpop.i8(i8)";
    let special = "target triple = \"x86_64\"\ndeclare i32 @llvm.x86.bmi.pext.32(i32, i32)";
    let original = BackEnd::of(special, &command(&["-mattr=+bmi2"]));
    assert!(original.is_kept_by(special, &command(&["-mattr=+bmi2"])) && original.is_kept_by(generic, &command(&[])));
    assert!(!original.is_kept_by(special, &command(&[])) && !original.is_kept_by("", &command(&[])));
}

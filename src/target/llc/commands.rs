//! Draws `llc`'s flags for a back end: the subtarget, the level, the instruction selector and the output.

use super::back_ends::BackEnd;
use super::support::{Needs, has_scalable_vectors};
use crate::case::{Command, Pipeline, Tool};
use crate::generate::Dice;

/// The levels, with weights.
const LEVELS: &[(usize, u8)] = &[(2, 0), (1, 1), (5, 2), (2, 3)];
/// How many cases run GlobalISel, where the back end has it.
const GLOBAL_ISEL_PERCENT: u8 = 25;
/// The machine verifier finds what a build without assertions passes over, but it about doubles a case's time.
const VERIFIED_PERCENT: u8 = 35;
const OBJECT_FILE_PERCENT: u8 = 30;
const PIC_PERCENT: u8 = 25;
/// The back ends that have position-independent code.
const HAVE_PIC: &[&str] = &["x86_64", "i686", "aarch64", "armv7", "riscv", "powerpc", "s390x", "loongarch", "mips"];

pub fn draw(dice: &mut Dice, back_end: &BackEnd, cpu: Option<String>, needs: &Needs) -> Command {
    let mut flags = Vec::from_iter(cpu.map(|cpu| format!("-mcpu={cpu}")));
    let choices = back_end.features.split('|');
    let features = dice.among(choices.filter(|features| !needs.scalable_vectors || has_scalable_vectors(features)));
    flags.extend(features.filter(|features| !features.is_empty()).map(|features| format!("-mattr={features}")));
    if back_end.has_global_isel && !needs.scalable_vectors && dice.chance(GLOBAL_ISEL_PERCENT) {
        flags.extend(["-global-isel".into(), "-global-isel-abort=0".into()]);
    }
    if HAVE_PIC.iter().any(|start| back_end.triple.starts_with(start)) && dice.chance(PIC_PERCENT) {
        flags.push("-relocation-model=pic".into());
    }
    if back_end.is_verifier_clean && dice.chance(OBJECT_FILE_PERCENT) {
        flags.push("-filetype=obj".into());
    }
    if back_end.is_verifier_clean && dice.chance(VERIFIED_PERCENT) {
        flags.push("-verify-machineinstrs".into());
    }
    Command { tool: Tool::LLC, pipeline: Pipeline::codegen(dice.row(LEVELS)), flags }
}

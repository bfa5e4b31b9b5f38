//! Data layouts for modules without a target. Passes tend to assume 64-bit pointers, all in one address space.

use super::choices::choose;
use super::dice::Dice;

/// A pointer's width and alignments, and the width of its indices if that is another.
const POINTERS: &str = "{32:32|32:32|16:16|64:64:64:32|64:64:64:32|32:32:32:16|128:128:128:64|128:128:128:32}";
/// The same for pointers whose width is no power of two, which only other address spaces than 0 have.
const FAT_POINTERS: &str = "{48:64|96:128:128:64|160:256:256:32}";
/// The address spaces that cases use besides 0.
pub const OTHER_SPACES: [u32; 4] = [1, 3, 5, 7];

/// Any byte order, legal integers, pointers and alignments. The stack is in address space `stack_space`.
pub fn draw_layout(dice: &mut Dice, stack_space: u32) -> String {
    let mut parts = vec![dice.word("e|e|E").to_owned()];
    if dice.coin() {
        parts.push(format!("p:{}", choose(dice, POINTERS)));
    }
    for space in OTHER_SPACES {
        if dice.coin() {
            let pointers = if dice.sometimes() { FAT_POINTERS } else { POINTERS };
            parts.push(format!("p{space}:{}", choose(dice, pointers)));
        }
    }
    for (is_wanted, part) in [
        (dice.mostly(), "n{8:16:32:64|8:16:32:64|32:64|32|8:16}"),
        (dice.coin(), "{i64:64|i128:128|f80:128|i32:16|v64:32|S128}"),
        (dice.sometimes(), "ni:{1|7|1:3}"),
        (dice.rarely(), "G1"),
    ] {
        if is_wanted {
            parts.push(choose(dice, part));
        }
    }
    if stack_space != 0 {
        parts.push(format!("A{stack_space}"));
    }
    parts.join("-")
}

/// The address space of the stack, if the layout names one.
pub fn stack_space_in(layout: &str) -> Option<u32> {
    layout.split('-').find_map(|part| part.strip_prefix('A')?.parse().ok())
}

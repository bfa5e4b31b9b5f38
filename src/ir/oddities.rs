//! What the verifier allows, but no front end emits.

use serde::{Deserialize, Serialize};

use super::{Cfg, Instruction, Module, Type, Value};

const USUAL_WIDTHS: &[u32] = &[1, 8, 16, 32, 64, 128];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Oddity {
    #[strum(to_string = "unreachable code")]
    UnreachableCode,
    #[strum(to_string = "undef")]
    Undef,
    #[strum(to_string = "odd widths")]
    OddWidths,
}

impl Module {
    pub fn oddities(&self) -> Vec<Oddity> {
        let mut with_branches = self.functions.iter().filter(|function| function.blocks.len() > 1);
        let has_dead_block = with_branches.any(|function| Cfg::new(function).order.len() < function.blocks.len());
        let mut lanes = self.instructions().flat_map(|instruction| &instruction.operands).flat_map(|used| used.lanes());
        let found = [
            (Oddity::UnreachableCode, has_dead_block),
            (Oddity::Undef, lanes.any(|lane| lane.value == Value::Undef)),
            (Oddity::OddWidths, self.instructions().any(has_odd_width)),
        ];
        found.into_iter().filter_map(|(oddity, is_there)| is_there.then_some(oddity)).collect()
    }
}

fn has_odd_width(instruction: &Instruction) -> bool {
    let mut types = instruction.operands.iter().map(|operand| &operand.ty).chain([&instruction.ty]);
    types.any(|ty| matches!(ty.scalar(), Type::Int(width) if !USUAL_WIDTHS.contains(width)))
}

#[test]
fn each_oddity_is_named_and_ordinary_ir_has_none() {
    let oddities =
        |body: &str| format!("define void @f() {{\n{body}\nret void\n}}").parse::<Module>().unwrap().oddities();
    assert_eq!(oddities("%x = add i8 poison, 1\nbr label %b\nb:"), []);
    assert_eq!(oddities("%x = add <2 x i7> <i7 1, i7 undef>, zeroinitializer"), [Oddity::Undef, Oddity::OddWidths]);
    assert_eq!(oddities("ret void\nb:"), [Oddity::UnreachableCode]);
}

//! Repairs uses in operations of unknown dialects, where neither a constant nor an argument can be added.

use crate::generate::Dice;
use crate::mlir::{Module, Op, Value};

/// Gives each use of a value that is gone an earlier one of its type. If there is none, the tool refuses the module.
pub fn repair_uses(dice: &mut Dice, module: &mut Module) {
    let defined = module.ops.iter().flat_map(|op| &op.results).cloned().collect();
    let mut repair = Repair { dice, defined, earlier: Vec::new() };
    for op in &mut module.ops {
        repair.visit(op);
    }
}

struct Repair<'a, 'd> {
    dice: &'a mut Dice<'d>,
    /// All values of the regions around this point. In a graph region, a use may come before its definition.
    defined: Vec<Value>,
    /// Those of them that dominate this point.
    earlier: Vec<Value>,
}

impl Repair<'_, '_> {
    fn visit(&mut self, op: &mut Op) {
        for operand in &mut op.operands {
            if !self.defined.contains(operand)
                && let Some(value) = self.dice.among(self.earlier.iter().filter(|value| value.ty == operand.ty))
            {
                *operand = value.clone();
            }
        }
        for region in &mut op.regions {
            let outer_defined = self.defined.len();
            for block in region.iter() {
                self.defined.extend_from_slice(&block.arguments);
                self.defined.extend(block.ops.iter().flat_map(|inner| &inner.results).cloned());
            }
            for block in region {
                let outer_earlier = self.earlier.len();
                self.earlier.extend_from_slice(&block.arguments);
                for inner in &mut block.ops {
                    self.visit(inner);
                }
                self.earlier.truncate(outer_earlier);
            }
            self.defined.truncate(outer_defined);
        }
        self.earlier.extend_from_slice(&op.results);
    }
}

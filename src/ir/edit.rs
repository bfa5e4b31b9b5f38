//! Edits of a function that the mutator and the reducer share: replacing uses and repairing phis.

use rustc_hash::FxHashMap;

use super::{Cfg, Function, Instruction, Name, Operand, Reference, Type, Value};

impl Function {
    /// Replaces the uses of local values. Uses inside metadata, such as debug records, count too.
    pub fn replace_uses(&mut self, replacement: impl Fn(&Name) -> Option<Operand>) {
        for operand in self.instructions_mut().flat_map(|instruction| &mut instruction.operands) {
            match &mut operand.value {
                Value::Local(name) => {
                    if let Some(new) = replacement(name) {
                        operand.value = new.value;
                    }
                }
                Value::Text(text) => text.rewrite(|reference| match reference {
                    Reference::Local(name) => replacement(name).map(|new| format!("{new:#}")),
                    _ => None,
                }),
                _ => {}
            }
        }
    }

    /// Gives each phi one entry for each incoming edge, taking values for new edges from `missing`.
    pub fn repair_phis(&mut self, mut missing: impl FnMut(&Type) -> Operand) {
        let cfg = Cfg::new(self);
        let names: Vec<Name> = self.blocks.iter().map(|block| block.name.clone()).collect();
        for (block, predecessors) in self.blocks.iter_mut().zip(&cfg.predecessors) {
            for phi in block.phis_mut() {
                // How many edges come from each predecessor that has no entry yet.
                let mut edges = FxHashMap::<&Name, usize>::default();
                for &from in predecessors {
                    *edges.entry(&names[from]).or_default() += 1;
                }
                // Surviving entries keep their order, on which a bug may depend.
                let old = std::mem::take(&mut phi.operands);
                for entry in old.chunks_exact(2) {
                    if let Some(from) = entry[1].local_name()
                        && let Some(count) = edges.remove(from)
                    {
                        add_incoming(phi, &entry[0], from, count);
                    }
                }
                for &from in predecessors {
                    if let Some(count) = edges.remove(&names[from]) {
                        let value = missing(&phi.ty);
                        add_incoming(phi, &value, &names[from], count);
                    }
                }
            }
        }
    }
}

fn add_incoming(phi: &mut Instruction, value: &Operand, from: &Name, edges: usize) {
    for _ in 0..edges {
        phi.operands.extend([value.clone(), Operand::label(from.clone())]);
    }
}

//! The functions that an idiom brings along, for the passes that look across calls.

use std::mem::take;

use super::builder::{Builder, Position};
use super::fragment::{Fragment, Helper};
use super::metadata::add_flag;
use crate::ir::Name;

/// How an idiom spells a symbol that each of its uses gets anew.
const OWN: &str = "@own.";

impl Builder<'_, '_> {
    /// Gives an idiom's own symbols names that the module does not have yet.
    pub(super) fn rename_own_symbols(&self, text: String) -> String {
        if !text.contains(OWN) {
            return text;
        }
        let number_of = |name: &Name| name.as_str().strip_prefix("own")?.split_once('.')?.0.parse::<u32>().ok();
        let number = self.module.symbols().filter_map(number_of).max().map_or(0, |last| last.saturating_add(1));
        text.replace(OWN, &format!("@own{number}."))
    }

    /// Moves all but its blocks from a fragment to the module and the function.
    pub(super) fn add_symbols_of(&mut self, fragment: &mut Fragment) {
        self.require(take(&mut fragment.symbols), take(&mut fragment.attributes));
        for flag in &fragment.module_flags {
            add_flag(self.module, flag);
        }
        self.add_helpers(take(&mut fragment.helpers));
    }

    /// All are declared before any gets its body, so that they can call each other.
    fn add_helpers(&mut self, mut helpers: Vec<Helper>) {
        // One whose name is not the idiom's own is shared by all its uses.
        helpers.retain(|helper| !self.module.has_symbol(&helper.stub.name));
        let first = self.module.functions.len();
        self.module.functions.extend(helpers.iter().map(|helper| helper.stub.clone()));
        for (function, Helper { stub, body }) in (first..).zip(helpers) {
            let mut builder =
                Builder::at(self.dice, self.config, self.module, Position { function, ..Position::default() });
            builder.tail.clear();
            builder.budget = self.budget / 2;
            self.budget -= builder.budget;
            builder.is_signature_fixed = true;
            builder.context.is_in_helper = true;
            builder.instantiate(body, stub.params.iter().map(|param| (param.name.clone(), param.operand())).collect());
            self.budget += builder.budget;
            builder.finish();
        }
    }
}

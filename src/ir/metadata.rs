//! Metadata nodes and attachments. Their contents stay text.

use rustc_hash::FxHashMap;

use super::{Module, Name, Text};

/// A numbered metadata node, or a named list such as `!llvm.module.flags`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Metadata {
    pub name: Name,
    pub node: Text,
}

/// Metadata on an instruction, a function or a global: `!kind node`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attachment {
    pub kind: Name,
    pub node: Text,
}

impl Module {
    pub const FLAGS: &str = "llvm.module.flags";

    pub fn has_flag(&self, key: &str) -> bool {
        // Most modules have no flags, and need no table.
        if self.metadata.iter().all(|metadata| metadata.name.as_str() != Module::FLAGS) {
            return false;
        }
        let table = MetadataTable::new(self);
        table.flags().into_iter().any(|flag| table.key_of_flag(flag) == Some(key))
    }
}

/// A module's nodes by their names.
pub struct MetadataTable<'m> {
    nodes: FxHashMap<&'m str, &'m Text>,
}

impl<'m> MetadataTable<'m> {
    pub fn new(module: &'m Module) -> Self {
        MetadataTable {
            nodes: module.metadata.iter().map(|metadata| (metadata.name.as_str(), &metadata.node)).collect(),
        }
    }

    pub fn get(&self, name: &Name) -> Option<&'m Text> {
        self.nodes.get(name.as_str()).copied()
    }

    /// The text of a metadata node, which may be given by its number.
    pub fn node(&self, text: &'m str) -> &'m str {
        text.strip_prefix('!').and_then(|name| self.nodes.get(name)).map_or(text, |node| node)
    }

    /// The nodes that are listed as the module's flags.
    pub fn flags(&self) -> Vec<&'m str> {
        self.nodes.get(Module::FLAGS).and_then(|list| self.operands(list)).unwrap_or_default()
    }

    pub fn key_of_flag(&self, flag: &'m str) -> Option<&'m str> {
        self.operands(flag)?.get(1)?.strip_prefix("!\"")?.strip_suffix('"')
    }

    /// The operands of a metadata tuple.
    pub fn operands(&self, text: &'m str) -> Option<Vec<&'m str>> {
        let list = self.node(text).trim_start_matches("distinct ").strip_prefix("!{")?.strip_suffix('}')?;
        let mut depth = 0;
        let mut is_quoted = false;
        let is_separator = |letter| {
            is_quoted ^= letter == '"';
            if !is_quoted {
                depth += i32::from(matches!(letter, '{' | '(')) - i32::from(matches!(letter, '}' | ')'));
            }
            letter == ',' && depth == 0 && !is_quoted
        };
        Some(list.split(is_separator).map(str::trim).filter(|operand| !operand.is_empty()).collect())
    }
}

#[test]
fn only_a_listed_node_is_a_flag() {
    let module: Module =
        r#"!llvm.module.flags = !{!0}  !0 = !{i32 7, !"listed", !"value"}  !1 = !{i32 7, !"other", i32 1}"#.parse().unwrap();
    assert_eq!(["listed", "value", "other"].map(|key| module.has_flag(key)), [true, false, false]);
}

//! Metadata nodes and attachments. Their contents stay text.

use super::{Name, Text};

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

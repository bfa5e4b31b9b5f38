//! Changes the linkage of definitions, and turns them into declarations.

use super::{Function, Global, GlobalKind, Text, Type};

/// The linkages that a declaration can't have.
const DEFINING_LINKAGES: &[&str] = &[
    "private",
    "internal",
    "available_externally",
    "linkonce",
    "linkonce_odr",
    "weak",
    "weak_odr",
    "common",
    "appending",
];

/// What may follow the parameters only in a definition.
const DEFINING_PROPERTIES: &[&str] = &["comdat", "personality", "prefalign", "prefix", "prologue"];

fn drop_linkage(prefix: &mut Vec<Text>) {
    prefix.retain(|word| !DEFINING_LINKAGES.contains(&word.as_str()));
}

impl Function {
    pub fn set_linkage(&mut self, linkage: &str) {
        drop_linkage(&mut self.prefix);
        self.prefix.retain(|word| word.as_str() != "external");
        self.prefix.insert(0, linkage.into());
    }

    pub fn drop_definition(&mut self) {
        self.blocks.clear();
        self.attachments.clear();
        drop_linkage(&mut self.prefix);
        self.attributes.retain(|attribute| !DEFINING_PROPERTIES.contains(&attribute.keyword()));
    }
}

impl Global {
    pub fn drop_definition(&mut self) {
        if matches!(self.kind, GlobalKind::Alias | GlobalKind::IFunc) {
            self.kind = GlobalKind::Global;
            self.ty = Type::I8;
        }
        self.value = None;
        drop_linkage(&mut self.prefix);
        self.prefix.insert(0, "external".into());
        self.properties.retain(|property| property.keyword() != "comdat");
        // LangRef allows it only on a definition, but the verifier does not check.
        self.attachments.retain(|attachment| attachment.kind.as_str() != "associated");
    }
}

#[test]
fn a_declaration_keeps_nothing_that_only_a_definition_may_have() {
    let mut module: super::Module = "@g = weak global i8 0, comdat, align 2, !associated !0".parse().unwrap();
    module.globals[0].drop_definition();
    assert_eq!(module.to_string().trim(), "@g = external global i8, align 2");
}

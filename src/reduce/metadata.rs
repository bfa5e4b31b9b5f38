//! Removes metadata and debug info. A node is dropped once nothing refers to it.

use itertools::Itertools;
use optfuzz_reducer::Sites;

use crate::ir::{Attachment, Module, Text};

/// Optional fields of debug info through which one node keeps thousands alive.
const HEAVY_FIELDS: &[&str] = &[
    "enums",
    "retainedTypes",
    "globals",
    "imports",
    "macros",
    "retainedNodes",
    "elements",
    "templateParams",
    "declaration",
    "vtableHolder",
    "containingType",
];

fn retain_attachments(module: &mut Module, mut keep: impl FnMut(&Attachment) -> bool) {
    for global in &mut module.globals {
        global.attachments.retain(&mut keep);
    }
    for function in &mut module.functions {
        function.attachments.retain(&mut keep);
        for instruction in function.instructions_mut() {
            instruction.attachments.retain(&mut keep);
        }
    }
}

/// Drops the debug records, the named lists and the attachments for which `is_dropped` holds, as one site.
fn strip(module: &mut Module, sites: &mut Sites, is_dropped: impl Fn(&str) -> bool) {
    if !module.metadata.is_empty() && sites.pick() {
        retain_attachments(module, |attachment| !is_dropped(attachment.kind.as_str()));
        module.metadata.retain(|metadata| metadata.name.number().is_some() || !is_dropped(metadata.name.as_str()));
        for block in module.functions.iter_mut().flat_map(|function| &mut function.blocks) {
            block.instructions.retain(|instruction| !instruction.is_debug_info());
        }
    }
}

pub fn strip_all(module: &mut Module, sites: &mut Sites) {
    strip(module, sites, |_| true);
}

/// Without the module flag that gives its version, LLVM ignores whatever debug info is left.
pub fn strip_debug_info(module: &mut Module, sites: &mut Sites) {
    strip(module, sites, |name| matches!(name, "dbg" | "DIAssignID" | "llvm.dbg.cu" | Module::FLAGS));
}

pub fn drop_attachments(module: &mut Module, sites: &mut Sites) {
    module.metadata.retain(|metadata| metadata.name.number().is_some() || !sites.pick());
    retain_attachments(module, |_| !sites.pick());
}

pub fn drop_heavy_fields(module: &mut Module, sites: &mut Sites) {
    let is_heavy = |field: &str| field.split_once(':').is_some_and(|(name, _)| HEAVY_FIELDS.contains(&name));
    // They are one site: trying each alone is left to `drop_members`, when few remain.
    if !module.metadata.is_empty() && sites.pick() {
        for metadata in &mut module.metadata {
            retain_members(&mut metadata.node, |field| !is_heavy(field));
        }
    }
}

/// Drops the elements of tuples and the fields of debug info nodes.
pub fn drop_members(module: &mut Module, sites: &mut Sites) {
    // Later nodes are mostly reached through earlier ones, and a sweep starts from its last site.
    for metadata in module.metadata.iter_mut().rev() {
        retain_members(&mut metadata.node, |_| !sites.pick());
    }
}

/// Keeps those members of `!{a, b}` or `!DINode(a: 1, b: 2)` for which `keep` holds.
fn retain_members(node: &mut Text, mut keep: impl FnMut(&str) -> bool) {
    if !node.ends_with([')', '}']) {
        return;
    }
    let Some(open) = node.find(['(', '{']) else { return };
    let close = node.len() - 1;
    let head = &node[..=open];
    let tail = &node[close..];
    let mut depth = 0;
    let mut quoted = false;
    let members = node[open + 1..close].split(|letter| {
        match letter {
            '"' => quoted = !quoted,
            '(' | '{' | '[' | '<' if !quoted => depth += 1,
            ')' | '}' | ']' | '>' if !quoted => depth -= 1,
            _ => {}
        }
        letter == ',' && depth == 0 && !quoted
    });
    let kept = members.map(str::trim).filter(|member| !member.is_empty() && keep(member)).join(", ");
    *node = format!("{head}{kept}{tail}").into();
}

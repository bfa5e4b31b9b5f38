//! Removes functions, globals and module-level directives.

use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Global, GlobalKind, Module, Name, Reference, Value};

/// Turns definitions into declarations, and drops the declarations that nothing uses.
pub fn drop_definitions(module: &mut Module, sites: &mut Sites) {
    for global in &mut module.globals {
        if global.value.is_some() && sites.pick() {
            global.drop_definition();
        }
    }
    drop_bodies(module, sites);
    module.drop_unused();
}

/// Turns every definition but the function `kept` into a declaration, and drops the unused declarations.
pub fn keep_only(module: &mut Module, kept: &str) {
    for global in &mut module.globals {
        if global.value.is_some() {
            global.drop_definition();
        }
    }
    for function in &mut module.functions {
        if !function.is_declaration() && function.name.as_str() != kept {
            function.drop_definition();
        }
    }
    module.drop_unused();
}

pub fn drop_bodies(module: &mut Module, sites: &mut Sites) {
    let mut emptied = FxHashSet::default();
    for function in &mut module.functions {
        if !function.is_declaration() && sites.pick() {
            function.drop_definition();
            emptied.insert(function.name.clone());
        }
    }
    // An alias must point to a definition.
    for global in &mut module.globals {
        if aliasee(global).is_some_and(|name| emptied.contains(name)) {
            global.drop_definition();
        }
    }
}

fn aliasee(global: &Global) -> Option<&Name> {
    match (global.kind, &global.value.as_ref()?.value) {
        (GlobalKind::Alias | GlobalKind::IFunc, Value::Global(name)) => Some(name),
        _ => None,
    }
}

pub fn drop_unreferenced(module: &mut Module, sites: &mut Sites) {
    let mut used = FxHashSet::default();
    let mut note = |reference| {
        if let Reference::Global(name) = reference {
            used.insert(name);
        }
    };
    for function in &module.functions {
        function.visit_references(&mut note);
    }
    for global in &module.globals {
        global.visit_references(&mut note);
    }
    for metadata in &module.metadata {
        metadata.node.references().for_each(&mut note);
    }
    module.globals.retain(|global| used.contains(&global.name) || !sites.pick());
    module.functions.retain(|function| used.contains(&function.name) || !sites.pick());
}

/// Replaces aliases by what they stand for.
pub fn resolve_aliases(module: &mut Module, sites: &mut Sites) {
    let mut aliases = FxHashMap::default();
    for global in &module.globals {
        if let Some(target) = aliasee(global)
            && sites.pick()
        {
            aliases.insert(global.name.clone(), target.clone());
        }
    }
    if !aliases.is_empty() {
        module.globals.retain(|global| !aliases.contains_key(&global.name));
        module.rename(|name| aliases.get(name).cloned(), |_, _| None);
    }
}

/// Sends the calls of a function to an earlier one with the same prototype, which may be the caller itself.
pub fn merge_functions(module: &mut Module, sites: &mut Sites) {
    let mut first_with_prototype = FxHashMap::default();
    let mut merged = FxHashMap::default();
    for function in module.functions.iter().filter(|function| !function.name.is_intrinsic()) {
        let params: Vec<_> = function.params.iter().map(|param| &param.ty).collect();
        let prototype = (&function.result, params, function.is_declaration());
        let first = *first_with_prototype.entry(prototype).or_insert(&function.name);
        if *first != function.name && sites.pick() {
            merged.insert(function.name.clone(), first.clone());
        }
    }
    if !merged.is_empty() {
        module.functions.retain(|function| !merged.contains_key(&function.name));
        module.rename(|name| merged.get(name).cloned(), |_, _| None);
    }
}

/// Drops `source_filename`, `module asm` and summary entries. Comdats are dropped elsewhere, once they are unused.
pub fn drop_directives(module: &mut Module, sites: &mut Sites) {
    module.directives.retain(|directive| directive.starts_with('$') || !sites.pick());
}

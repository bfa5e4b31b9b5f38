//! Removes functions, globals and what the module says about itself.

use optfuzz_reducer::Sites;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Function, Global, GlobalKind, Module, Name, Operand, Reference, Value};

/// Turns definitions into declarations, and drops the declarations that nothing uses.
pub fn drop_definitions(module: &mut Module, sites: &mut Sites) {
    module.globals.iter_mut().filter(|it| it.value.is_some() && sites.pick()).for_each(Global::drop_definition);
    drop_bodies(module, sites);
    module.drop_unused();
}

/// The same for all but one function.
pub fn keep_only(module: &mut Module, function: &str) {
    module.globals.iter_mut().filter(|it| it.value.is_some()).for_each(Global::drop_definition);
    let others = module.functions.iter_mut().filter(|it| !it.is_declaration() && it.name.as_str() != function);
    others.for_each(Function::drop_definition);
    module.drop_unused();
}

pub fn drop_bodies(module: &mut Module, sites: &mut Sites) {
    let emptied = module.functions.iter_mut().filter(|it| !it.is_declaration() && sites.pick());
    let emptied: FxHashSet<Name> = emptied
        .map(|function| {
            function.drop_definition();
            function.name.clone()
        })
        .collect();
    // An alias must point to a definition.
    let dangles = |global: &Global| matches!(aliasee(global), Some(name) if emptied.contains(name));
    module.globals.iter_mut().filter(|it| dangles(it)).for_each(Global::drop_definition);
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
    module.functions.iter().for_each(|it| it.visit_references(&mut note));
    module.globals.iter().for_each(|it| it.visit_references(&mut note));
    module.metadata.iter().flat_map(|it| it.node.references()).for_each(note);
    module.globals.retain(|it| used.contains(&it.name) || !sites.pick());
    module.functions.retain(|it| used.contains(&it.name) || !sites.pick());
}

pub fn zero_initializers(module: &mut Module, sites: &mut Sites) {
    let variables = module.globals.iter_mut().filter(|it| matches!(it.kind, GlobalKind::Global | GlobalKind::Constant));
    for value in variables.filter_map(|it| it.value.as_mut()) {
        if *value != Operand::zero(&value.ty) && sites.pick() {
            *value = Operand::zero(&value.ty);
        }
    }
}

/// Replaces aliases by what they stand for.
pub fn resolve_aliases(module: &mut Module, sites: &mut Sites) {
    let aliases = module.globals.iter().filter_map(|it| Some((it.name.clone(), aliasee(it)?.clone())));
    let aliases: FxHashMap<Name, Name> = aliases.filter(|_| sites.pick()).collect();
    if !aliases.is_empty() {
        module.globals.retain(|it| !aliases.contains_key(&it.name));
        module.rename(|name| aliases.get(name).cloned(), |_, _| None);
    }
}

/// Sends the calls of a function to an earlier one with the same signature, which may be the caller itself.
pub fn merge_functions(module: &mut Module, sites: &mut Sites) {
    let (mut first, mut merged) = (FxHashMap::default(), FxHashMap::default());
    for function in module.functions.iter().filter(|it| !it.name.is_intrinsic()) {
        let params: Vec<_> = function.params.iter().map(|it| &it.ty).collect();
        let twin = *first.entry((&function.result, params, function.is_declaration())).or_insert(&function.name);
        if *twin != function.name && sites.pick() {
            merged.insert(function.name.clone(), twin.clone());
        }
    }
    if !merged.is_empty() {
        module.functions.retain(|it| !merged.contains_key(&it.name));
        module.rename(|name| merged.get(name).cloned(), |_, _| None);
    }
}

/// Drops `source_filename`, `module asm` and summary entries. A comdat goes when its last user does.
pub fn drop_directives(module: &mut Module, sites: &mut Sites) {
    module.directives.retain(|it| it.starts_with('$') || !sites.pick());
}

//! What a front end adds to a module for the passes that it is going to run.

use itertools::Itertools;

use super::metadata::{add_flag, add_node};
use super::prerequisites::{INSTRUMENTATION, calls_openmp};
use super::repertoire::Repertoire;
use crate::case::Case;
use crate::ir::{Metadata, Module, Name};

/// How the triples of OpenMP's devices start.
const GPUS: &[&str] = &["amdgcn", "nvptx"];

impl Repertoire {
    /// Gives a module its target's layout, OpenMP's flags, and a sanitizer's attribute.
    pub(super) fn prepare(&self, Case { command, module }: &mut Case) {
        if module.layout.is_none()
            && let Some((_, layout)) =
                self.catalogue.layouts.iter().find(|(triple, _)| module.triple.as_deref() == Some(triple))
        {
            module.layout = Some(layout.as_str().into());
        }
        mark_use_of_openmp(module);
        let passes = command.pipeline.passes();
        for &(name, attribute) in INSTRUMENTATION.iter().filter(|(_, attribute)| !attribute.is_empty()) {
            if !passes.iter().any(|pass| pass.name == name) {
                continue;
            }
            for function in module.functions.iter_mut().filter(|function| !function.is_declaration()) {
                function.attributes.retain(|own| !own.starts_with("sanitize_"));
                function.attributes.push(attribute.into());
            }
        }
    }
}

/// OpenMPOpt leaves a module alone that lacks these flags.
fn mark_use_of_openmp(module: &mut Module) {
    if !calls_openmp(module) || module.has_flag("openmp") {
        return;
    }
    add_flag(module, r#"!{i32 7, !"openmp", i32 51}"#);
    if module.triple.as_deref().is_some_and(|triple| GPUS.iter().any(|start| triple.starts_with(start))) {
        add_flag(module, r#"!{i32 7, !"openmp-device", i32 51}"#);
        list_kernels(module);
    }
}

/// Up to LLVM 19, a function is a kernel only if this list says so.
fn list_kernels(module: &mut Module) {
    let kernels = module.functions.iter().filter(|function| function.attribute("\"kernel\"").is_some());
    let entries = kernels.map(|kernel| format!("!{{ptr @{}, !\"kernel\", i32 1}}", kernel.name)).collect_vec();
    if !entries.is_empty() {
        let nodes = entries.into_iter().map(|entry| add_node(module, |_| entry.clone())).join(", ");
        module.metadata.push(Metadata { name: Name::new("nvvm.annotations"), node: format!("!{{{nodes}}}").into() });
    }
}

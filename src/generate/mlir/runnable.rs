//! What makes a module worth running: loops that end soon, indices in bounds, and results that show.

use rustc_hash::FxHashSet;

use crate::mlir::{Module, Op, Text, Value};

/// A function returns no more values.
const MAX_RESULTS: usize = 8;
/// The name of an operation that takes indices into memory or a vector has one of these.
const ACCESSES: &[&str] =
    &["load", "store", "transfer", "gather", "atomic", "subview", "extract", "insert", "coordinate"];

pub fn is_induction_variable(parent: &str, position: usize) -> bool {
    match parent {
        "affine.parallel" | "scf.parallel" | "scf.forall" => true,
        "affine.for" | "scf.for" | "fir.do_loop" | "fir.iterate_while" => position == 0,
        _ => false,
    }
}

pub fn is_bound(hole: &Value) -> bool {
    ["vfrom", "vstart", "vto"].iter().any(|prefix| hole.name.starts_with(prefix))
}

/// The constants for a hole that is a bound, a size or an index. Its other values are arguments and the variables of
/// loops, which are small in most trials.
pub fn small_constants(user: &str, hole: &Value) -> Option<&'static str> {
    let is_index = hole.ty == "index";
    let is_wide_integer = is_index || ["i8", "i16", "i32", "i64"].contains(&hole.ty.as_str());
    if is_wide_integer && (hole.name.starts_with("vfrom") || hole.name.starts_with("vstart")) {
        Some("0|0|0|1|1|2|-2")
    } else if is_wide_integer && hole.name.starts_with("vto") {
        Some("0|1|2|3|4|4|7|8")
    } else if is_index && user == "fir.array_coor" {
        Some("1|1|2")
    } else if is_index && ACCESSES.iter().any(|word| user.contains(word)) {
        Some("0|0|0|1")
    } else if is_index && (user.starts_with("memref.") || user == "fir.shape") {
        Some("2|4|8")
    } else {
        None
    }
}

/// Returns the latest numbers of the entry block that nothing uses, which would otherwise only be deleted.
pub fn return_unused_values(function: &mut Op) {
    let used = function.used_names();
    let returned = function.walk().find(|op| op.name == "func.return").map_or(0, |op| op.operands.len());
    let Some(entry) = function.blocks().next() else { return };
    let is_number = |value: &&Value| !value.ty.starts_with("memref") && !value.ty.starts_with('!');
    let results = entry.ops.iter().flat_map(|op| &op.results).filter(is_number);
    let unused = results.filter(|value| !used.contains(&value.name)).rev();
    let unused: Vec<Value> = unused.take(MAX_RESULTS.saturating_sub(returned)).cloned().collect();
    for last in function.blocks_mut().filter_map(|block| block.ops.last_mut()) {
        if last.name == "func.return" {
            last.operands.extend_from_slice(&unused);
        }
    }
}

pub fn callees(module: &Module) -> FxHashSet<Text> {
    module.walk().filter_map(|op| op.property("callee")).map(Text::from).collect()
}

/// A private function is run only through its callers.
pub fn publish_uncalled_functions(module: &mut Module) {
    let called = callees(module);
    for function in module.ops.iter_mut().filter(|op| op.symbol().is_some_and(|symbol| !called.contains(&symbol))) {
        function.properties.retain(|property| !property.starts_with("sym_visibility"));
    }
}

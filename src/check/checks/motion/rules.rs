//! Illegal code motion: follows each operation through a pass by its location, and flags one that has left a region
//! which it may not leave, whether alone or inside another.

use std::fmt;
use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;
use smol_str::format_smolstr;

use crate::mlir::{Module, Op, Text, Value};

struct Rule {
    /// Such as `a write`.
    subject: &'static str,
    ops: Ops,
    regions: &'static [(&'static str, Runs)],
    reason: &'static str,
}

enum Ops {
    /// Those with an operand whose type starts so.
    Using(&'static str),
    Named(&'static [&'static str]),
    /// Those with these names whose second operand is a function's argument or zero.
    Dividing(&'static [&'static str]),
    /// Those with these names whose first operand has a size that is unknown, and so may be zero.
    Reading(&'static [&'static str]),
}

/// When an operation's regions run. A region counts only if nothing in the function can prove that it does.
#[derive(Clone, Copy)]
enum Runs {
    /// Elsewhere, so that it always counts.
    OnDevice,
    /// If a condition holds that is an argument, or compares one.
    IfTrue,
    /// While the first operand is below the second.
    Below,
    /// While the first operand is not above the second.
    UpTo,
    /// As affine maps or sets of the operands say.
    Affine,
}

/// In any integer type of a byte or more, an argument can lie on either side of these.
const SMALL_CONSTANTS: Range<i128> = 1..100;

const MAY_NOT_RUN: &[(&str, Runs)] = &[
    ("scf.if", Runs::IfTrue),
    ("scf.index_switch", Runs::IfTrue),
    ("fir.if", Runs::IfTrue),
    ("scf.for", Runs::Below),
    ("fir.do_loop", Runs::UpTo),
    ("fir.iterate_while", Runs::UpTo),
    ("affine.for", Runs::Affine),
    ("affine.if", Runs::Affine),
];

const RULES: &[Rule] = &[
    Rule {
        subject: "a user of a !fir.ref",
        ops: Ops::Using("!fir.ref<"),
        regions: &[("cuf.kernel", Runs::OnDevice)],
        reason: "A kernel runs on the device, where a reference stands for another address than on the host.",
    },
    Rule {
        subject: "a write",
        ops: Ops::Named(&[
            "memref.store",
            "memref.copy",
            "memref.atomic_rmw",
            "affine.store",
            "affine.vector_store",
            "vector.store",
            "vector.maskedstore",
            "fir.store",
        ]),
        regions: MAY_NOT_RUN,
        reason: "The region may not run, and then memory must stay as it is.",
    },
    Rule {
        subject: "a division",
        ops: Ops::Dividing(&["arith.divsi", "arith.divui", "arith.ceildivsi", "arith.ceildivui"]),
        regions: MAY_NOT_RUN,
        reason: "The region may not run, and dividing by zero is undefined.",
    },
    Rule {
        subject: "a read",
        ops: Ops::Reading(&["memref.load", "affine.load"]),
        regions: MAY_NOT_RUN,
        reason: "The region may not run, and the buffer may be empty, so the read can trap.",
    },
];

#[derive(Serialize)]
pub struct Motion {
    /// The kind of motion, such as `a write leaves scf.for`.
    pub difference: String,
    /// The name of the operation that may not move, and that of the one around it that has moved, if any.
    pub operation: Text,
    pub inside: Option<Text>,
    pub region: Text,
    pub reason: &'static str,
}

impl fmt::Display for Motion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let inside = self.inside.as_ref().map(|outer| format!(", inside `{outer}`,")).unwrap_or_default();
        write!(f, "`{}`{inside} has moved out of `{}`.\n{}", self.operation, self.region, self.reason)
    }
}

/// What tells an operation from others. A pass gives what it creates the location of what that replaces.
type Identity<'a> = (&'a str, &'a str);

fn identity(op: &Op) -> Identity<'_> {
    (&op.location, &op.name)
}

/// An operation, with those around it, the outermost first.
type Place<'a> = (&'a Op, Vec<&'a Op>);

/// Every operation in program order. A module does not count as being around one, since the tool adds a module.
fn places(module: &Module) -> Vec<Place<'_>> {
    let mut places = Vec::new();
    let mut stack: Vec<Place> = module.ops.iter().rev().map(|op| (op, Vec::new())).collect();
    while let Some((op, around)) = stack.pop() {
        let mut around_children = around.clone();
        if op.name != "builtin.module" {
            around_children.push(op);
        }
        for child in op.blocks().flat_map(|block| &block.ops).rev() {
            stack.push((child, around_children.clone()));
        }
        places.push((op, around));
    }
    places
}

/// For each identity, what is around each of its copies.
fn copies<'a>(places: &'a [Place]) -> FxHashMap<Identity<'a>, Vec<&'a [&'a Op]>> {
    let mut copies = FxHashMap::<_, Vec<_>>::default();
    for (op, around) in places {
        copies.entry(identity(op)).or_default().push(&around[..]);
    }
    copies
}

fn contains(ops: &[&Op], wanted: &Op) -> bool {
    ops.iter().any(|op| identity(op) == identity(wanted))
}

/// The first illegal motion. An operation that was copied, or whose region is gone, proves nothing.
pub fn find(before: &Module, after: &Module) -> Option<Motion> {
    let old_places = places(before);
    let new_places = places(after);
    let old_copies = copies(&old_places);
    let new_copies = copies(&new_places);
    let mut definitions = Definitions::default();
    for (op, around_before) in &old_places {
        definitions.add(op);
        let Some([around_after]) = new_copies.get(&identity(op)).map(Vec::as_slice) else { continue };
        // In an operation that is new to it, it may be guarded as well as before.
        let has_entered_another = around_after.iter().any(|outer| !contains(around_before, outer));
        if old_copies[&identity(op)].len() > 1 || has_entered_another {
            continue;
        }
        for (depth, region) in around_before.iter().enumerate() {
            let has_left = !contains(around_after, region) && new_copies.contains_key(&identity(region));
            if has_left && let Some(rule) = RULES.iter().find(|rule| definitions.forbids(rule, op, region)) {
                let carrier = around_before[depth + 1..].iter().find(|outer| contains(around_after, outer));
                return Some(Motion {
                    difference: format!("{} leaves {}", rule.subject, region.name),
                    operation: op.name.clone(),
                    inside: carrier.map(|outer| outer.name.clone()),
                    region: region.name.clone(),
                    reason: rule.reason,
                });
            }
        }
    }
    None
}

/// The operation that defines each value that has been met so far. For an argument that is its function.
#[derive(Default)]
struct Definitions<'a>(FxHashMap<&'a Text, &'a Op>);

impl<'a> Definitions<'a> {
    fn add(&mut self, op: &'a Op) {
        self.0.extend(op.results.iter().map(|result| (&result.name, op)));
        if op.is_function()
            && let Some(entry) = op.blocks().next()
        {
            self.0.extend(entry.arguments.iter().map(|argument| (&argument.name, op)));
        }
    }

    fn of(&self, value: &Value) -> Option<&'a Op> {
        self.0.get(&value.name).copied()
    }

    fn integer(&self, value: &Value) -> Option<i128> {
        self.of(value)?.integer()
    }

    /// Does the rule keep `op` inside `region`?
    fn forbids(&self, rule: &Rule, op: &Op, region: &Op) -> bool {
        let covers_region = rule.regions.iter().any(|&(name, runs)| name == region.name && self.may_skip(region, runs));
        covers_region && self.is_among(op, &rule.ops)
    }

    /// Is this an argument that a caller elsewhere chooses?
    fn is_free(&self, value: &Value) -> bool {
        self.of(value).is_some_and(|op| op.is_function() && op.property("sym_visibility").is_none())
    }

    /// Can either be the larger one?
    fn are_unordered(&self, a: &Value, b: &Value) -> bool {
        let is_small = |value| self.integer(value).is_some_and(|number| SMALL_CONSTANTS.contains(&number));
        let is_plain = |value| self.is_free(value) || is_small(value);
        a != b && is_plain(a) && is_plain(b) && (self.is_free(a) || self.is_free(b))
    }

    fn may_be_false(&self, condition: &Value) -> bool {
        match self.of(condition) {
            Some(op) if op.name == "arith.cmpi" => self.are_unordered(&op.operands[0], &op.operands[1]),
            _ => self.is_free(condition),
        }
    }

    fn may_skip(&self, region: &Op, runs: Runs) -> bool {
        match (runs, &region.operands[..]) {
            (Runs::OnDevice, _) => true,
            (Runs::IfTrue, [condition, ..]) => self.may_be_false(condition),
            (Runs::Below | Runs::UpTo, [from, to, rest @ ..]) => {
                if self.are_unordered(from, to) || (self.integer(from) == Some(0) && self.is_free(to)) {
                    return true;
                }
                let (Some(from @ 0..), Some(to @ 0..)) = (self.integer(from), self.integer(to)) else { return false };
                let counts_up = rest.first().and_then(|step| self.integer(step)).is_none_or(|step| step > 0);
                counts_up && (from > to || (from == to && matches!(runs, Runs::Below)))
            }
            (Runs::Affine, [bound]) => self.is_free(bound) && is_plain_bound(region),
            _ => false,
        }
    }

    fn is_among(&self, op: &Op, ops: &Ops) -> bool {
        let is_named = |names: &[&str]| names.contains(&op.name.as_str());
        match (ops, &op.operands[..]) {
            (Ops::Using(prefix), operands) => operands.iter().any(|operand| operand.ty.starts_with(prefix)),
            (Ops::Named(names), _) => is_named(names),
            (Ops::Dividing(names), [_, by]) => is_named(names) && (self.is_free(by) || self.integer(by) == Some(0)),
            (Ops::Reading(names), [buffer, ..]) => {
                is_named(names) && self.is_free(buffer) && buffer.ty.starts_with("memref<?")
            }
            _ => false,
        }
    }
}

/// Does an affine loop end at its one operand, or a condition hold from a value of it on?
fn is_plain_bound(region: &Op) -> bool {
    let is_identity = |map: &str| map.ends_with("-> (s0)>") || map.ends_with("-> (d0)>");
    let is_one_inequality =
        |set: &str| !set.contains(['*', ',']) && !set.contains("mod") && set.matches(['d', 's']).count() == 3;
    region.property("upperBoundMap").is_some_and(is_identity)
        || region.property("condition").is_some_and(is_one_inequality)
}

/// Gives each operation a location that says what it computes from what, for files that share no locations.
pub fn locate_by_shape(module: &mut Module) {
    for op in &mut module.ops {
        locate(op, 0, &mut FxHashMap::default());
    }
}

/// `function` is the shape of the function that `op` is in, and `shapes` has that of each value so far.
fn locate(op: &mut Op, function: u64, shapes: &mut FxHashMap<Text, u64>) {
    let operands: Vec<_> = op.operands.iter().map(|operand| shapes.get(&operand.name)).collect();
    let results: Vec<_> = op.results.iter().map(|result| &result.ty).collect();
    let shape = FxBuildHasher.hash_one((function, &op.name, &op.properties, operands, results));
    op.location = format_smolstr!("{shape}");
    let arguments = op.blocks().flat_map(|block| &block.arguments);
    for (index, value) in op.results.iter().chain(arguments).enumerate() {
        shapes.insert(value.name.clone(), FxBuildHasher.hash_one((shape, index)));
    }
    let function = if op.is_function() { shape } else { function };
    for child in op.blocks_mut().flat_map(|block| &mut block.ops) {
        locate(child, function, shapes);
    }
}

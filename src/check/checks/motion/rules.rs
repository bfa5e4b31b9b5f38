//! Illegal code motion: follows each operation through a pass by its location, and flags one that has left a region
//! which it may not leave, whether alone or inside another.

use std::fmt;
use std::hash::BuildHasher;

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
        let inside = self.inside.as_ref().map(|it| format!(", inside `{it}`,")).unwrap_or_default();
        write!(f, "`{}`{inside} has moved out of `{}`.\n{}", self.operation, self.region, self.reason)
    }
}

/// What tells an operation from others. A pass gives what it creates the location of what that replaces.
type Identity<'a> = (&'a str, &'a str);

fn identity(op: &Op) -> Identity<'_> {
    (&op.location, &op.name)
}

/// Each operation with those around it, the outermost first. Modules don't count, since the tool adds one.
fn places(module: &Module) -> Vec<(&Op, Vec<&Op>)> {
    let (mut all, mut waiting) = (Vec::new(), Vec::from_iter(module.ops.iter().rev().map(|it| (it, Vec::new()))));
    while let Some((op, around)) = waiting.pop() {
        let inner = op.blocks().flat_map(|it| &it.ops).rev();
        let within = Vec::from_iter(around.iter().copied().chain(Some(op).filter(|it| it.name != "builtin.module")));
        waiting.extend(inner.map(|it| (it, within.clone())));
        all.push((op, around));
    }
    all
}

/// The first illegal motion. An operation that was copied, or whose region is gone, proves nothing.
pub fn find(before: &Module, after: &Module) -> Option<Motion> {
    let (before, after) = (places(before), places(after));
    let [old, new] = [&before, &after].map(|places| {
        let mut copies = FxHashMap::<Identity, Vec<&[&Op]>>::default();
        places.iter().for_each(|(op, around)| copies.entry(identity(op)).or_default().push(around));
        copies
    });
    let mut facts = Facts::default();
    before.iter().find_map(|(op, around)| {
        facts.learn(op);
        let ([_], [now]) = (&old[&identity(op)][..], &new.get(&identity(op))?[..]) else { return None };
        let was_around = |it: &&Op| around.iter().any(|old| identity(old) == identity(it));
        let is_around = |it: &Op| now.iter().any(|new| identity(new) == identity(it));
        // In an operation that is new to it, it may be guarded as well as before.
        let left = around.iter().enumerate().filter(|it| now.iter().all(was_around) && !is_around(it.1));
        let mut left = left.filter(|(_, region)| new.contains_key(&identity(region)));
        left.find_map(|(depth, region)| {
            let holds =
                |rule: &&Rule| rule.regions.iter().any(|it| it.0 == region.name && facts.may_skip(region, it.1));
            let rule = RULES.iter().filter(holds).find(|rule| facts.is_among(op, &rule.ops))?;
            Some(Motion {
                difference: format!("{} leaves {}", rule.subject, region.name),
                operation: op.name.clone(),
                inside: around[depth + 1..].iter().find(|it| is_around(it)).map(|it| it.name.clone()),
                region: region.name.clone(),
                reason: rule.reason,
            })
        })
    })
}

/// What is known of the values that have been defined so far.
#[derive(Default)]
struct Facts<'a> {
    definitions: FxHashMap<&'a Text, &'a Op>,
}

impl<'a> Facts<'a> {
    fn learn(&mut self, op: &'a Op) {
        let arguments = op.blocks().take(usize::from(op.is_function())).flat_map(|it| &it.arguments);
        self.definitions.extend(op.results.iter().chain(arguments).map(|it| (&it.name, op)));
    }

    fn integer(&self, value: &Value) -> Option<i128> {
        self.definitions.get(&value.name)?.integer()
    }

    /// Is this an argument that a caller elsewhere chooses?
    fn is_free(&self, value: &Value) -> bool {
        self.definitions.get(&value.name).is_some_and(|it| it.is_function() && it.property("sym_visibility").is_none())
    }

    /// Can either be the larger one?
    fn are_unordered(&self, a: &Value, b: &Value) -> bool {
        let is_plain = |it| self.is_free(it) || self.integer(it).is_some_and(|it| (1..100).contains(&it));
        a != b && is_plain(a) && is_plain(b) && (self.is_free(a) || self.is_free(b))
    }

    fn may_skip(&self, region: &Op, runs: Runs) -> bool {
        let is_open = |value: &Value| {
            let comparison = self.definitions.get(&value.name).filter(|it| it.name == "arith.cmpi");
            self.is_free(value) || comparison.is_some_and(|it| self.are_unordered(&it.operands[0], &it.operands[1]))
        };
        match (runs, &region.operands[..]) {
            (Runs::OnDevice, _) => true,
            (Runs::IfTrue, [condition, ..]) => is_open(condition),
            (Runs::Below | Runs::UpTo, [from, to, ..]) => {
                let is_empty = |(from, to)| from > to || (from == to && matches!(runs, Runs::Below));
                let is_free = self.are_unordered(from, to) || (self.integer(from) == Some(0) && self.is_free(to));
                let counts_up = region.operands.get(2).and_then(|it| self.integer(it)).is_none_or(|it| it > 0);
                let bounds = self.integer(from).zip(self.integer(to)).filter(|it| it.0 >= 0 && it.1 >= 0);
                is_free || (counts_up && bounds.is_some_and(is_empty))
            }
            (Runs::Affine, [bound]) => self.is_free(bound) && is_plain_bound(region),
            _ => false,
        }
    }

    fn is_among(&self, op: &Op, ops: &Ops) -> bool {
        let is_named = |names: &[&str]| names.contains(&op.name.as_str());
        match (ops, &op.operands[..]) {
            (Ops::Using(prefix), operands) => operands.iter().any(|it| it.ty.starts_with(prefix)),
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
    let is_end =
        region.property("upperBoundMap").is_some_and(|it| it.ends_with("-> (s0)>") || it.ends_with("-> (d0)>"));
    let is_simple =
        |set: &str| !set.contains(['*', ',']) && !set.contains("mod") && set.matches(['d', 's']).count() == 3;
    is_end || region.property("condition").is_some_and(is_simple)
}

/// Gives each operation a location that says what it computes from what, for files that share no locations.
pub fn locate_by_shape(module: &mut Module) {
    fn locate(op: &mut Op, function: u64, shapes: &mut FxHashMap<Text, u64>) {
        let operands = Vec::from_iter(op.operands.iter().map(|it| shapes.get(&it.name)));
        let results = Vec::from_iter(op.results.iter().map(|it| &it.ty));
        let shape = FxBuildHasher.hash_one((function, &op.name, &op.properties, operands, results));
        op.location = format_smolstr!("{shape}");
        let values = op.results.iter().chain(op.blocks().flat_map(|it| &it.arguments)).enumerate();
        shapes.extend(values.map(|(index, it)| (it.name.clone(), FxBuildHasher.hash_one((shape, index)))));
        let function = if op.is_function() { shape } else { function };
        op.blocks_mut().flat_map(|it| &mut it.ops).for_each(|op| locate(op, function, shapes));
    }
    module.ops.iter_mut().for_each(|op| locate(op, 0, &mut FxHashMap::default()));
}

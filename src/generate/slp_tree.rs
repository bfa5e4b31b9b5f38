//! Trees of isomorphic scalar operations on adjacent memory, such as the SLP vectorizer packs.

use std::collections::VecDeque;

use itertools::Itertools;

use super::builder::Builder;
use super::decorate::vary_opcode;
use super::fragment::Fragment;
use crate::ir::{Name, Operand, Type, Value};

/// One scalar for each lane.
pub type Bundle = Vec<Operand>;

/// How many lanes a tree has, with weights.
const LANE_COUNTS: &[(usize, usize)] = &[(4, 2), (1, 3), (8, 4), (1, 6), (3, 8), (1, 16)];
/// How deep a tree with up to so many lanes may be, which bounds its size.
const MAX_DEPTHS: &[(usize, usize)] = &[(2, 5), (4, 3), (usize::MAX, 2)];
/// How many elements apart the lanes are in memory, with weights.
const STRIDES: &[(usize, i64)] = &[(12, 1), (1, 2), (1, 3), (1, -1)];
/// How many times as long as the bundle a vector is that lanes are extracted from.
const SOURCE_LENGTH_FACTORS: [usize; 3] = [1, 1, 2];

/// How often the lanes go through a vector, as they do once a part of a program has been vectorized.
const PACKED_PERCENT: u8 = 8;
/// How many terms a reduction may have besides its bundle.
const MAX_EXTRA_TERMS: usize = 6;

#[derive(Clone, Copy)]
enum Leaves {
    Splat,
    Unrelated,
    Constants,
    Extracts,
    Loads,
}

const LEAVES: &[(usize, Leaves)] =
    &[(1, Leaves::Splat), (1, Leaves::Unrelated), (1, Leaves::Constants), (2, Leaves::Extracts), (5, Leaves::Loads)];

/// What makes the vectorizer shuffle or gather a bundle.
#[derive(Clone, Copy)]
enum Disorder {
    Reversed,
    Shuffled,
    Duplicated,
    OneStranger,
}

const DISORDERS: [Disorder; 4] = [Disorder::Reversed, Disorder::Shuffled, Disorder::Duplicated, Disorder::OneStranger];

/// What the vectorizer starts from.
#[derive(Clone, Copy)]
enum Root {
    Reduction,
    Inserts,
    Stores,
}

const ROOTS: &[(usize, Root)] = &[(2, Root::Reduction), (2, Root::Inserts), (4, Root::Stores)];

const INT_REDUCTIONS: &str = "{{add|add|mul|and|or|xor} $T %a, %b|call $T @llvm.$minmax.$T($T %a, $T %b)\
                              |%c = icmp {slt|sgt|ult|ugt} $T %a, %b\n select i1 %c, $T %a, $T %b}";
const BOOL_REDUCTIONS: &str = "{{and|or} i1 %a, %b|select i1 %a, i1 %b, i1 false|select i1 %a, i1 true, i1 %b}";
const FLOAT_REDUCTIONS: &str = "{{fadd|fadd|fmul} fast $T %a, %b|call nnan $T @llvm.$fminmax.$T($T %a, $T %b)}";

/// The bundles of one tree so far, which later nodes may share.
struct Tree {
    lanes: usize,
    bundles: Vec<Bundle>,
}

impl Builder<'_, '_> {
    pub(super) fn slp_tree(&mut self) {
        let mut tree = Tree { lanes: self.dice.row(LANE_COUNTS), bundles: Vec::new() };
        let ty = if self.dice.rarely() { Type::I1 } else { self.config.palette.scalar(self.dice) };
        let outer = self.context.clone();
        self.context.is_straight_line = true;
        self.context.expression_depth = self.config.expression_depth;
        let max_depth = MAX_DEPTHS.iter().find(|(lanes, _)| tree.lanes <= *lanes).map_or(1, |&(_, depth)| depth);
        let depth = self.dice.within(1..=max_depth);
        let mut root = self.bundle(&mut tree, &ty, depth);
        if !outer.is_straight_line && self.dice.sometimes() {
            root = self.through_phis(&mut tree, &root);
        }
        self.consume(&tree, &root);
        if let Some(shared) = self.dice.choose(&tree.bundles)
            && self.dice.coin()
        {
            self.consume(&tree, shared);
        }
        // A user outside the tree needs its lane extracted.
        if let Some(escaping) = self.dice.among(tree.bundles.iter().flatten())
            && self.dice.sometimes()
        {
            self.keep_alive(escaping.clone());
        }
        self.context = outer;
    }

    /// Makes scalars of one type the root of a tree.
    pub fn consume_lanes(&mut self, bundle: Bundle) {
        self.consume(&Tree { lanes: bundle.len(), bundles: vec![bundle.clone()] }, &bundle);
    }

    fn bundle(&mut self, tree: &mut Tree, ty: &Type, depth: usize) -> Bundle {
        let earlier = self.dice.among(tree.bundles.iter().filter(|bundle| bundle[0].ty == *ty));
        let mut bundle = match earlier {
            Some(earlier) if self.dice.sometimes() => earlier.clone(),
            _ if depth > 0 && is_lane(ty) && self.dice.chance(PACKED_PERCENT) => {
                let lanes = self.bundle(tree, ty, depth - 1);
                let vector = self.insert_lanes(&lanes, true);
                (0..tree.lanes).map(|lane| self.emit_text(format!("extractelement {vector}, i32 {lane}"))).collect()
            }
            _ if depth > 0 && self.dice.mostly() => self.computed_bundle(tree, ty, depth),
            _ => self.leaf_bundle(ty, tree.lanes),
        };
        tree.bundles.push(bundle.clone());
        if self.dice.sometimes() {
            match self.dice.pick(DISORDERS) {
                Disorder::Reversed => bundle.reverse(),
                Disorder::Shuffled => self.dice.shuffle(&mut bundle),
                Disorder::Duplicated => bundle = (0..tree.lanes).map(|lane| bundle[lane / 2].clone()).collect(),
                Disorder::OneStranger => {
                    let stranger = self.leaf(ty);
                    bundle[self.dice.below(tree.lanes)] = stranger;
                }
            }
        }
        bundle
    }

    /// The same idiom in each lane, or with an alternate opcode in every other one.
    fn computed_bundle(&mut self, tree: &mut Tree, ty: &Type, depth: usize) -> Bundle {
        let Some(mut fragment) = self.fragment_yielding(ty) else { return self.leaf_bundle(ty, tree.lanes) };
        // The lanes share its symbols, whose names the idioms of their inputs must not take.
        self.add_symbols_of(&mut fragment);
        // Long idioms get plain operands, or a tree would have thousands of instructions.
        let depth = depth.saturating_sub(fragment.instructions().count());
        let mut inputs = Vec::new();
        for (hole, ty) in plain_holes(&fragment) {
            inputs.push((hole, self.bundle(tree, ty, depth)));
        }
        let mut alternate = fragment.clone();
        if let Some(last) = alternate.blocks[0].instructions.last_mut()
            && self.dice.sometimes()
        {
            vary_opcode(self.dice, last);
        }
        let mut bundle = Vec::new();
        for lane in 0..tree.lanes {
            let variant = if lane % 2 == 0 { &fragment } else { &alternate };
            let bound = inputs.iter().map(|(hole, input)| ((*hole).clone(), input[lane].clone())).collect();
            bundle.push(self.instantiate(variant.clone(), bound).unwrap_or_else(|| self.leaf(ty)));
        }
        bundle
    }

    fn leaf_bundle(&mut self, ty: &Type, lanes: usize) -> Bundle {
        match self.dice.row(LEAVES) {
            Leaves::Splat => vec![self.leaf(ty); lanes],
            Leaves::Unrelated => (0..lanes).map(|_| self.leaf(ty)).collect(),
            Leaves::Constants => (0..lanes).map(|_| self.constant(ty)).collect(),
            Leaves::Extracts if is_lane(ty) => self.extracted_bundle(ty, lanes),
            Leaves::Extracts | Leaves::Loads => {
                let addresses = self.adjacent_addresses(ty, lanes);
                addresses.into_iter().map(|address| self.emit_load(ty, address)).collect()
            }
        }
    }

    /// Lanes of one vector, or of two in turns.
    fn extracted_bundle(&mut self, ty: &Type, lanes: usize) -> Bundle {
        let length = lanes * self.dice.pick(SOURCE_LENGTH_FACTORS);
        let vector_type = Type::vector(length as u32, ty.clone());
        let sources = [self.leaf(&vector_type), self.leaf(&vector_type)];
        let lanes_per_turn = self.dice.pick([1, 2, lanes, lanes]);
        let mut bundle = Vec::new();
        for lane in 0..lanes {
            let source = &sources[lane / lanes_per_turn % sources.len()];
            bundle.push(self.emit_text(format!("extractelement {source}, i32 {lane}")));
        }
        bundle
    }

    fn adjacent_addresses(&mut self, ty: &Type, lanes: usize) -> Bundle {
        let first = self.address(ty);
        let stride = self.dice.row(STRIDES);
        let size_type = &self.config.palette.size;
        let mut addresses = vec![first.clone()];
        for lane in 1..lanes as i64 {
            addresses.push(self.emit_text(format!("getelementptr {ty}, {first}, {size_type} {}", lane * stride)));
        }
        addresses
    }

    /// Sends the lanes round a loop or through a branch, so that their phis can be packed too.
    fn through_phis(&mut self, tree: &mut Tree, bundle: &[Operand]) -> Bundle {
        let ty = &bundle[0].ty;
        let operands = self.bundle(tree, ty, 0);
        let update = |lane: usize, input: &str| {
            if ty.is_ptr() {
                format!("%next{lane} = getelementptr i8, $T %{input}{lane}, i64 1")
            } else {
                let opcode = if ty.is_int() { "$binop" } else { "$fbinop" };
                format!("%next{lane} = {opcode} $T %{input}{lane}, %by{lane}")
            }
        };
        let phi = |lane: usize, name: &str| format!("%{name}{lane} = phi $T [%in{lane}, %start], [%next{lane}, %side]");
        let updates = |input: &str| (0..bundle.len()).map(|lane| update(lane, input)).join("\n");
        let phis = |name: &str| (0..bundle.len()).map(|lane| phi(lane, name)).join("\n");
        let branch = "br i1 %c, label %side, label %join";
        let lines = if self.dice.coin() {
            ["br label %side", "side:", &phis("from"), &updates("from"), branch, "join:"].join("\n")
        } else {
            [branch, "side:", &updates("in"), "br label %join", "join:", &phis("next.out")].join("\n")
        };
        let mut bound = Vec::new();
        for (lane, (input, operand)) in bundle.iter().zip(operands).enumerate() {
            bound.push((Name::numbered("in", lane), input.clone()));
            bound.push((Name::numbered("by", lane), operand));
        }
        let outer_scope = self.scope.len();
        if let Some(fragment) = self.expand_text(&lines, ty) {
            self.instantiate(fragment, bound);
        }
        // After the loop these are the updates, and after the branch the phis.
        let is_result = |value: &&Operand| value.local_name().is_some_and(|name| name.as_str().starts_with("next."));
        self.scope[outer_scope..].iter().map(|scoped| &scoped.value).filter(is_result).cloned().collect()
    }

    /// Stores the lanes, builds a vector or an array of them, or reduces them to one value.
    fn consume(&mut self, tree: &Tree, bundle: &[Operand]) {
        let ty = &bundle[0].ty;
        let root = self.dice.row(ROOTS);
        let reduction_step = match ty {
            Type::Int(1) => self.expand_text(BOOL_REDUCTIONS, ty),
            Type::Int(_) => self.expand_text(INT_REDUCTIONS, ty),
            Type::Float(_) => self.expand_text(FLOAT_REDUCTIONS, ty),
            _ => None,
        };
        match (root, reduction_step) {
            (Root::Reduction, Some(step)) => {
                let terms = self.terms(tree, bundle);
                self.reduce_terms(terms, &step);
            }
            (Root::Inserts, Some(_)) => {
                let is_vector = self.dice.mostly();
                let whole = self.insert_lanes(bundle, is_vector);
                self.keep_alive(whole);
            }
            _ => {
                for (address, value) in self.adjacent_addresses(ty, bundle.len()).into_iter().zip(bundle) {
                    self.emit_text(format!("store {value}, {address}"));
                }
            }
        }
    }

    /// What a reduction takes: the bundle, and often some of its lanes again or other values of the tree.
    fn terms(&mut self, tree: &Tree, bundle: &[Operand]) -> Bundle {
        let mut terms = bundle.to_vec();
        if self.dice.coin() {
            let values = tree.bundles.iter().flatten().filter(|value| value.ty == bundle[0].ty);
            for _ in 0..self.dice.within(1..=MAX_EXTRA_TERMS) {
                let term = if self.dice.coin() { self.dice.choose(&terms) } else { self.dice.among(values.clone()) };
                terms.extend(term.cloned());
            }
            if self.dice.coin() {
                self.dice.shuffle(&mut terms);
            }
        }
        terms
    }

    /// Combines them in a chain, or as a balanced tree.
    fn reduce_terms(&mut self, terms: Bundle, step: &Fragment) {
        let is_balanced = self.dice.sometimes();
        let mut terms = VecDeque::from(terms);
        while let Some(first) = terms.pop_front() {
            let Some(second) = terms.pop_front() else { return self.keep_alive(first) };
            let bound = vec![(Name::new("a"), first.clone()), (Name::new("b"), second)];
            let total = self.instantiate(step.clone(), bound).unwrap_or(first);
            if is_balanced { terms.push_back(total) } else { terms.push_front(total) }
        }
    }

    /// Builds a vector or an array, mostly in order. Now and then a lane is written twice, and another not at all.
    fn insert_lanes(&mut self, bundle: &[Operand], is_vector: bool) -> Operand {
        let element = bundle[0].ty.clone();
        let ty = if is_vector {
            Type::vector(bundle.len() as u32, element)
        } else {
            Type::Array(bundle.len() as u64, element.into())
        };
        let mut whole = if self.dice.mostly() { Operand { ty, value: Value::Poison } } else { self.leaf(&ty) };
        let mut inserts = Vec::from_iter(bundle.iter().enumerate());
        if self.dice.sometimes() {
            inserts.push((self.dice.below(bundle.len()), &bundle[self.dice.below(bundle.len())]));
        }
        if self.dice.sometimes() {
            self.dice.shuffle(&mut inserts);
            inserts.truncate(bundle.len());
        }
        for (lane, value) in inserts {
            whole = if is_vector {
                self.emit_text(format!("insertelement {whole}, {value}, i32 {lane}"))
            } else {
                self.emit_text(format!("insertvalue {whole}, {value}, {lane}"))
            };
        }
        whole
    }
}

fn is_lane(ty: &Type) -> bool {
    !ty.is_vector() && !ty.is_aggregate()
}

/// The holes that take any value, each once.
fn plain_holes(fragment: &Fragment) -> Vec<(&Name, &Type)> {
    let mut holes = Vec::new();
    for operand in fragment.instructions().flat_map(|instruction| &instruction.operands).unique() {
        if let Some(name) = operand.local_name()
            && name.as_str().starts_with(char::is_lowercase)
            && fragment.instructions().all(|instruction| instruction.name.as_ref() != Some(name))
        {
            holes.push((name, &operand.ty));
        }
    }
    holes
}

//! Trees of isomorphic scalar operations on adjacent memory, such as the SLP vectorizer packs.

use itertools::Itertools;

use super::builder::Builder;
use super::decorate::vary_opcode;
use super::fragment::Fragment;
use crate::ir::{Name, Operand, Type, Value};

/// One scalar for each lane.
type Bundle = Vec<Operand>;

/// How many lanes a tree has, with weights.
const LANE_COUNTS: &[(usize, usize)] = &[(4, 2), (1, 3), (8, 4), (1, 6), (3, 8), (1, 16)];
const MAX_DEPTH: usize = 3;
/// A tree with more lanes than this is one level shallower, which bounds its size.
const FEW_LANES: usize = 4;
/// How many elements apart the lanes are in memory, with weights.
const STRIDES: &[(usize, i64)] = &[(12, 1), (1, 2), (1, 3), (1, -1)];
/// How many times as long as the bundle a vector is that lanes are extracted from.
const SOURCE_LENGTH_FACTORS: [usize; 3] = [1, 1, 2];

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
        let max_depth = if tree.lanes > FEW_LANES { MAX_DEPTH - 1 } else { MAX_DEPTH };
        let depth = self.dice.within(1..=max_depth);
        let mut root = self.bundle(&mut tree, &ty, depth);
        if !outer.is_straight_line && self.dice.sometimes() {
            root = self.through_phis(&mut tree, &root);
        }
        self.consume(&root);
        if let Some(shared) = self.dice.choose(&tree.bundles)
            && self.dice.sometimes()
        {
            self.consume(shared);
        }
        // A user outside the tree needs its lane extracted.
        if let Some(escaping) = self.dice.among(tree.bundles.iter().flatten())
            && self.dice.sometimes()
        {
            self.keep_alive(escaping.clone());
        }
        self.context = outer;
    }

    fn bundle(&mut self, tree: &mut Tree, ty: &Type, depth: usize) -> Bundle {
        let earlier = self.dice.among(tree.bundles.iter().filter(|bundle| bundle[0].ty == *ty));
        let mut bundle = match earlier {
            Some(earlier) if self.dice.sometimes() => earlier.clone(),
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
        let Some(fragment) = self.fragment_yielding(ty) else { return self.leaf_bundle(ty, tree.lanes) };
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
            Leaves::Extracts if !ty.is_vector() && !ty.is_aggregate() => self.extracted_bundle(ty, lanes),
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
    fn consume(&mut self, bundle: &[Operand]) {
        let ty = &bundle[0].ty;
        let root = self.dice.row(ROOTS);
        let reduction_step = match ty {
            Type::Int(1) => self.expand_text(BOOL_REDUCTIONS, ty),
            Type::Int(_) => self.expand_text(INT_REDUCTIONS, ty),
            Type::Float(_) => self.expand_text(FLOAT_REDUCTIONS, ty),
            _ => None,
        };
        match (root, reduction_step) {
            (Root::Reduction, Some(step)) => self.reduce_lanes(bundle, &step),
            (Root::Inserts, Some(_)) => self.insert_lanes(bundle),
            _ => {
                for (address, value) in self.adjacent_addresses(ty, bundle.len()).into_iter().zip(bundle) {
                    self.emit_text(format!("store {value}, {address}"));
                }
            }
        }
    }

    fn reduce_lanes(&mut self, bundle: &[Operand], step: &Fragment) {
        let mut total = bundle[0].clone();
        for value in &bundle[1..] {
            let bound = vec![(Name::new("a"), total.clone()), (Name::new("b"), value.clone())];
            total = self.instantiate(step.clone(), bound).unwrap_or(total);
        }
        self.keep_alive(total);
    }

    fn insert_lanes(&mut self, bundle: &[Operand]) {
        let element = bundle[0].ty.clone();
        let is_vector = self.dice.mostly();
        let ty = if is_vector {
            Type::vector(bundle.len() as u32, element)
        } else {
            Type::Array(bundle.len() as u64, element.into())
        };
        let mut whole = if self.dice.mostly() { Operand { ty, value: Value::Poison } } else { self.leaf(&ty) };
        for (lane, value) in bundle.iter().enumerate() {
            whole = if is_vector {
                self.emit_text(format!("insertelement {whole}, {value}, i32 {lane}"))
            } else {
                self.emit_text(format!("insertvalue {whole}, {value}, {lane}"))
            };
        }
        self.keep_alive(whole);
    }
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

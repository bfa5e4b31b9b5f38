//! Straight-line code of very few opcodes, whose values use each other at random.
//!
//! Idioms and trees give each value one tidy place. Here chains, repeats and isomorphic parts come about by chance and
//! overlap, so the passes that take expressions apart, such as the SLP vectorizer and Reassociate, meet them half done.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::builder::Builder;
use crate::ir::Type;

const SIZES: RangeInclusive<usize> = 6..=30;
/// How many of the latest values most operands come from.
const REACHES: [usize; 4] = [2, 3, 5, 30];
const INNER_OPERAND_PERCENT: u8 = 72;
const LANE_COUNTS: [usize; 4] = [2, 2, 4, 4];
/// How many values go round the loop, if there is one.
const PHI_COUNTS: [usize; 6] = [0, 0, 0, 2, 2, 4];

/// In the notation of idioms, with `#a` and `#b` for the operands. A word is the same throughout the graph.
const INT_OPERATIONS: &[&str] =
    &["$logicOrAdd $T #a, #b", "$binop $T #a, #b", "call $T @llvm.$minmax.$T($T #a, $T #b)"];
const FLOAT_OPERATIONS: &[&str] =
    &["$fbinop $fast $T #a, #b", "fadd $fast $T #a, #b", "call $T @llvm.$fminmax.$T($T #a, $T #b)"];

#[derive(Clone, Copy, PartialEq)]
enum Node {
    Operation,
    OtherOperation,
    Select,
    Load,
    Gather,
    Store,
    Insert,
    Extract,
}

/// With weights. A graph has about half of these kinds.
const NODES: &[(usize, Node)] = &[
    (8, Node::OtherOperation),
    (3, Node::Select),
    (6, Node::Load),
    (3, Node::Gather),
    (3, Node::Store),
    (7, Node::Insert),
    (6, Node::Extract),
];
const OPERATION_WEIGHT: usize = 10;

/// The graph so far, as the text of an idiom.
struct Graph {
    lines: Vec<String>,
    scalars: Vec<String>,
    vectors: Vec<String>,
    reach: usize,
}

impl Builder<'_, '_> {
    pub(super) fn random_dag(&mut self) {
        let palette = &self.config.palette;
        let ty = if self.dice.coin() { palette.int(self.dice) } else { palette.float(self.dice) };
        let phis = if self.context.is_straight_line { 0 } else { self.dice.pick(PHI_COUNTS) };
        let mut graph = Graph {
            lines: Vec::new(),
            scalars: (0..phis).map(|index| format!("%phi{index}")).collect(),
            vectors: vec![self.dice.word("poison|zeroinitializer|%Old9|%Old9").into()],
            reach: self.dice.pick(REACHES),
        };
        self.add_nodes(&mut graph, &ty);
        let mut lines = Vec::new();
        if phis > 0 {
            lines.push("br label %loop\nloop:".into());
            for index in 0..phis {
                let next = self.operand(&graph);
                lines.push(format!("%phi{index} = phi $T [{{%Const|%Old}}, %start], [{next}, %loop]"));
            }
            graph.lines.push("br i1 %Old8, label %loop, label %exit\nexit:".into());
        }
        let text = lines.into_iter().chain(graph.lines).join("\n");
        let outer_scope = self.scope.len();
        self.add_text(&text, &ty, &[]);
        self.keep_unused_alive(outer_scope);
    }

    fn add_nodes(&mut self, graph: &mut Graph, ty: &Type) {
        let operations = if ty.is_int() { INT_OPERATIONS } else { FLOAT_OPERATIONS };
        let [operation, other_operation] = [(); 2].map(|()| operations[self.dice.below(operations.len())]);
        let lanes = self.dice.pick(LANE_COUNTS);
        let mut nodes = Vec::from_iter(NODES.iter().copied().filter(|_| self.dice.coin()));
        nodes.push((OPERATION_WEIGHT, Node::Operation));
        for index in 0..self.dice.within(SIZES) {
            let [a, b] = [(); 2].map(|()| self.operand(graph));
            let latest = graph.vectors.last().filter(|_| self.dice.mostly());
            let vector = format!("<{lanes} x $T> {}", latest.unwrap_or(&graph.vectors[0]));
            let lane = self.dice.below(lanes);
            let node = self.dice.row(&nodes);
            let address = format!("%at{index} = getelementptr $T, ptr");
            let name = format!("%n{index}");
            let apply = |operation: &str| format!("{name} = {}", operation.replace("#a", &a).replace("#b", &b));
            graph.lines.push(match node {
                Node::Operation => apply(operation),
                Node::OtherOperation => apply(other_operation),
                Node::Select => format!("{name} = select i1 %Old7, $T {a}, $T {b}"),
                Node::Load => format!("{address} %Base, $Z {lane}\n{name} = load $T, ptr %at{index}"),
                Node::Gather => format!(
                    "%table{index} = getelementptr i32, ptr %Base3, $Z {lane}\n%index{index} = load i32, ptr %table{index}\n\
                     {address} %Base, i32 %index{index}\n{name} = load $T, ptr %at{index}"
                ),
                Node::Store => format!("{address} %Base2, $Z {lane}\nstore $T {a}, ptr %at{index}"),
                Node::Insert => format!("{name} = insertelement {vector}, $T {a}, i32 {lane}"),
                Node::Extract => format!("{name} = extractelement {vector}, i32 {lane}"),
            });
            match node {
                Node::Store => {}
                Node::Insert => graph.vectors.push(name),
                _ => graph.scalars.push(name),
            }
        }
    }

    /// A recent value of the graph's, or else a constant or a value from outside.
    fn operand(&mut self, graph: &Graph) -> String {
        let recent = &graph.scalars[graph.scalars.len().saturating_sub(graph.reach)..];
        match self.dice.choose(recent) {
            Some(value) if self.dice.chance(INNER_OPERAND_PERCENT) => value.clone(),
            _ => self.dice.word("%Const|%Const|%Const2|%Old|%Old2").into(),
        }
    }
}

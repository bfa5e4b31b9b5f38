//! Runs of similar operations on adjacent memory, such as the SLP vectorizer packs.

use itertools::Itertools;

use super::builder::Builder;
use super::config::LANES;
use super::decorate;
use crate::ir::{Name, Operand, Type};

/// One value for each lane.
type Column = Vec<Operand>;

const INT_REDUCTIONS: &str = "{{add|add|mul|and|or|xor} $T %a, %b|call $T @llvm.$minmax.$T($T %a, $T %b)\
                              |%c = icmp {slt|sgt|ult|ugt} $T %a, %b\nselect i1 %c, $T %a, $T %b}";
const BOOL_REDUCTIONS: &str = "{{and|or} i1 %a, %b|select i1 %a, i1 %b, i1 false|select i1 %a, i1 true, i1 %b}";
const FLOAT_REDUCTIONS: &str = "{{fadd|fadd|fmul} fast $T %a, %b|call nnan $T @llvm.$fminmax.$T($T %a, $T %b)}";

/// The lanes go round a loop or through a branch, so that their phis can be packed too.
const DETOURS: [(&str, &str); 2] = [
    ("br label %side\nside:\n", "br i1 %c, label %side, label %join\njoin:\n"),
    ("br i1 %c, label %side, label %join\nside:\n", "br label %join\njoin:\n"),
];

impl Builder<'_, '_> {
    pub(super) fn run_of_lanes(&mut self) {
        let count = self.dice.row(LANES);
        let ty = if self.dice.rarely() { Type::I1 } else { self.config.palette.scalar(self.dice) };
        let (outer, mut earlier) = (self.context.clone(), Vec::new());
        self.context.is_straight = true;
        self.context.expression_depth = self.config.expression_depth;
        let depth = self.dice.within(1..=if count > 4 { 2 } else { 3 });
        let mut column = self.column(&ty, count, depth, &mut earlier);
        if !outer.is_straight && self.dice.sometimes() {
            column = self.through_phis(&column, &mut earlier);
        }
        self.consume(&column);
        if let Some(shared) = self.dice.choose(&earlier).filter(|_| self.dice.sometimes()) {
            self.consume(shared);
        }
        if let Some(escaping) = self.dice.among(earlier.iter().flatten()).filter(|_| self.dice.sometimes()) {
            self.keep_alive(escaping.clone());
        }
        self.context = outer;
    }

    fn column(&mut self, ty: &Type, count: usize, depth: usize, earlier: &mut Vec<Column>) -> Column {
        let same = self.dice.among(earlier.iter().filter(|it| it[0].ty == *ty)).filter(|_| self.dice.sometimes());
        let mut column = match same.cloned() {
            Some(column) => column,
            None if depth > 0 && self.dice.mostly() => self.computed(ty, count, depth, earlier),
            None => self.leaves(ty, count),
        };
        earlier.push(column.clone());
        if self.dice.sometimes() {
            match self.dice.below(4) {
                0 => column.reverse(),
                1 => self.dice.shuffle(&mut column),
                2 => column = (0..count).map(|lane| column[lane / 2].clone()).collect(),
                _ => column[self.dice.below(count)] = self.leaf(ty),
            }
        }
        column
    }

    /// The same idiom in each lane, or with another opcode in every other one.
    fn computed(&mut self, ty: &Type, count: usize, depth: usize, earlier: &mut Vec<Column>) -> Column {
        let Some(sketch) = self.sketch_yielding(ty) else { return self.leaves(ty, count) };
        let instructions = &sketch.blocks[0].instructions;
        let is_hole = |name: &Name| {
            name.as_str().starts_with(char::is_lowercase)
                && instructions.iter().all(|it| it.name.as_ref() != Some(name))
        };
        let holes = instructions.iter().flat_map(|it| &it.operands).unique();
        let holes = holes.filter_map(|it| Some((it.local_name().filter(|name| is_hole(name))?, &it.ty)));
        // Long idioms get plain operands, or a run would have thousands of instructions.
        let depth = depth.saturating_sub(instructions.len());
        let inputs = holes.map(|(name, ty)| (name.clone(), self.column(ty, count, depth, earlier))).collect_vec();
        let mut variants = [sketch.clone(), sketch.clone()];
        if let Some(last) = variants[1].blocks[0].instructions.last_mut().filter(|_| self.dice.sometimes()) {
            decorate::vary_opcode(self.dice, last);
        }
        let lanes = (0..count).map(|lane| {
            let bound = inputs.iter().map(|(name, column)| (name.clone(), column[lane].clone())).collect();
            self.instantiate(variants[lane % 2].clone(), bound).unwrap_or_else(|| self.leaf(ty))
        });
        lanes.collect()
    }

    fn leaves(&mut self, ty: &Type, count: usize) -> Column {
        let is_scalar = !ty.is_vector() && !ty.is_aggregate();
        match self.dice.below(10) {
            0 => vec![self.leaf(ty); count],
            1 => (0..count).map(|_| self.leaf(ty)).collect(),
            2 => (0..count).map(|_| self.constant(ty)).collect(),
            3 | 4 if is_scalar => {
                let vector = Type::vector((count * self.dice.pick([1, 1, 2])) as u32, ty.clone());
                let sources = [self.leaf(&vector), self.leaf(&vector)];
                let period = self.dice.pick([1, 2, count, count]);
                let extract = |lane| format!("extractelement {}, i32 {lane}", sources[lane / period % 2]);
                (0..count).map(|lane| self.line(extract(lane))).collect()
            }
            _ => self.adjacent(ty, count).into_iter().map(|it| self.line(format!("load {ty}, {it}"))).collect(),
        }
    }

    fn adjacent(&mut self, ty: &Type, count: usize) -> Column {
        let (first, stride) = (self.address(ty), self.dice.row(&[(12, 1), (1, 2), (1, 3), (1, -1)]));
        let size = self.config.palette.size.clone();
        let rest =
            (1..count as i64).map(|lane| self.line(format!("getelementptr {ty}, {first}, {size} {}", lane * stride)));
        [first.clone()].into_iter().chain(rest).collect()
    }

    fn through_phis(&mut self, column: &[Operand], earlier: &mut Vec<Column>) -> Column {
        let (ty, lanes) = (&column[0].ty, 0..column.len());
        let others = self.column(ty, column.len(), 0, earlier);
        let operation = if ty.is_ptr() {
            "getelementptr i8, $T"
        } else if ty.is_int() {
            "$binop $T"
        } else {
            "$fbinop $T"
        };
        let steps = lanes.clone().map(|it| {
            format!(
                "%next{it} = {operation} %from{it}, {}\n",
                if ty.is_ptr() { "i64 1".into() } else { format!("%by{it}") }
            )
        });
        let steps: String = steps.collect();
        let phis = |stem| {
            lanes.clone().map(|it| format!("%{stem}{it} = phi $T [%in{it}, %start], [%next{it}, %side]\n")).join("")
        };
        let text = match self.dice.coin() {
            true => format!("{} {} {steps} {}", DETOURS[0].0, phis("from"), DETOURS[0].1),
            false => {
                format!("{} {} {} {}", DETOURS[1].0, steps.replace("%from", "%in"), DETOURS[1].1, phis("next.out"))
            }
        };
        let named =
            |stem, column: &[Operand]| (0..).map(|it| Name::numbered(stem, it)).zip(column.to_vec()).collect_vec();
        let (bound, outer) = ([named("in", column), named("by", &others)].concat(), self.scope.len());
        self.expand_text(&text, ty).map(|sketch| self.instantiate(sketch, bound));
        let results = self.scope[outer..].iter().map(|it| &it.value);
        let results = results.filter(|it| it.local_name().is_some_and(|name| name.as_str().starts_with("next.")));
        results.cloned().collect()
    }

    /// Stores the lanes, builds a vector or an array of them, or reduces them to one value.
    fn consume(&mut self, column: &[Operand]) {
        let (ty, count) = (&column[0].ty, column.len());
        let reductions = match ty {
            Type::Int(1) => Some(BOOL_REDUCTIONS),
            Type::Int(_) => Some(INT_REDUCTIONS),
            Type::Float(_) => Some(FLOAT_REDUCTIONS),
            _ => None,
        };
        let whole = match (self.dice.below(8), reductions.and_then(|it| self.expand_text(it, ty))) {
            (0 | 1, Some(step)) => column.iter().cloned().reduce(|a, b| {
                let bound = vec![(Name::new("a"), a.clone()), (Name::new("b"), b)];
                self.instantiate(step.clone(), bound).unwrap_or(a)
            }),
            (2 | 3, Some(_)) => {
                let is_vector = self.dice.mostly();
                let ty = if is_vector {
                    Type::vector(count as u32, ty.clone())
                } else {
                    Type::Array(count as u64, ty.clone().into())
                };
                let (opcode, index) = if is_vector { ("insertelement", "i32") } else { ("insertvalue", "") };
                let start =
                    if self.dice.mostly() { Operand { ty, value: crate::ir::Value::Poison } } else { self.leaf(&ty) };
                let insert = |whole, (lane, value)| self.line(format!("{opcode} {whole}, {value}, {index} {lane}"));
                Some(column.iter().enumerate().fold(start, insert))
            }
            _ => {
                for (address, value) in self.adjacent(ty, count).into_iter().zip(column) {
                    self.line(format!("store {value}, {address}"));
                }
                None
            }
        };
        whole.into_iter().for_each(|it| self.keep_alive(it));
    }
}

//! Reads affine maps and integer sets, as a tool prints them.

use std::iter::Peekable;
use std::sync::LazyLock;

use regex::Regex;

/// A longer map is not read. That also limits how deeply its expressions nest.
const MAX_TOKENS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Mod,
    FloorDiv,
    CeilDiv,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Constant(i64),
    /// The dimensions are counted first, and then the symbols.
    Input(usize),
    Binary(Operator, Box<[Expression; 2]>),
}

/// A map, or the constraints of a set.
#[derive(Clone, Debug, PartialEq)]
pub struct AffineMap {
    pub inputs: usize,
    pub results: Vec<Expression>,
    /// For each constraint of a set: is it `== 0`, and not `>= 0`?
    pub equalities: Vec<bool>,
}

impl AffineMap {
    /// Reads `(d0)[s0] -> (d0 + s0)`, or `(d0)[s0] : (d0 - s0 >= 0)`.
    pub fn parse(text: &str) -> Option<AffineMap> {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[a-z0-9_]+|[>=]=|[^ ]").expect("it is valid"));
        let tokens = |text| TOKEN.find_iter(text).map(|token| token.as_str()).collect::<Vec<_>>();
        let (inputs, results) = text.split_once(" -> ").or_else(|| text.split_once(" : "))?;
        let mut names = tokens(inputs);
        names.retain(|name| name.starts_with(char::is_alphabetic));
        let results = tokens(results);
        if results.len() > MAX_TOKENS {
            return None;
        }
        Parser { names, tokens: results.into_iter().peekable() }.map()
    }
}

struct Parser<'t> {
    names: Vec<&'t str>,
    tokens: Peekable<std::vec::IntoIter<&'t str>>,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> Option<()> {
        self.tokens.next_if_eq(&token).map(drop)
    }

    fn map(mut self) -> Option<AffineMap> {
        let mut map = AffineMap { inputs: self.names.len(), results: Vec::new(), equalities: Vec::new() };
        self.eat("(")?;
        while self.eat(")").is_none() {
            if !map.results.is_empty() {
                self.eat(",")?;
            }
            map.results.push(self.sum()?);
            if let Some(relation) = self.tokens.next_if(|token| matches!(*token, "==" | ">=")) {
                self.eat("0")?;
                map.equalities.push(relation == "==");
            }
        }
        self.tokens.next().is_none().then_some(map)
    }

    fn sum(&mut self) -> Option<Expression> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Sub)], Self::product)
    }

    fn product(&mut self) -> Option<Expression> {
        use Operator::{CeilDiv, FloorDiv, Mod, Mul};
        self.chain(&[("*", Mul), ("mod", Mod), ("floordiv", FloorDiv), ("ceildiv", CeilDiv)], Self::atom)
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Option<Expression>,
    ) -> Option<Expression> {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(token, _)| self.eat(token).is_some()) {
            left = Expression::Binary(operator, Box::new([left, operand(self)?]));
        }
        Some(left)
    }

    fn atom(&mut self) -> Option<Expression> {
        match self.tokens.next()? {
            "(" => {
                let inner = self.sum()?;
                self.eat(")")?;
                Some(inner)
            }
            "-" => Some(Expression::Binary(Operator::Sub, Box::new([Expression::Constant(0), self.atom()?]))),
            token => match self.names.iter().position(|name| *name == token) {
                Some(input) => Some(Expression::Input(input)),
                None => token.parse().ok().map(Expression::Constant),
            },
        }
    }
}

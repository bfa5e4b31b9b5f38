//! Reads the generic form without aliases, as a tool prints it with `--mlir-print-local-scope`.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use smol_str::format_smolstr;

use super::{Block, Module, Op, Region, STDIN, Text, Value};

const MAX_NESTING: usize = 256;

struct Parser<'a> {
    rest: &'a str,
    /// Where `rest` starts, from one.
    line: usize,
    column: usize,
}

impl FromStr for Module {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Module> {
        let mut parser = Parser { rest: text, line: 1, column: 1 };
        parser.advance(0);
        let whole = |parser: &mut Parser| {
            let ops = parser.ops(0)?;
            ensure!(parser.rest.is_empty(), "expected an operation in the generic form");
            Ok(Module { ops })
        };
        whole(&mut parser).with_context(|| format!("line {}", parser.line))
    }
}

impl<'a> Parser<'a> {
    /// Takes this many bytes, and skips the blanks and comments after them.
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, mut rest) = (&self.rest[..length], self.rest[length..].trim_start());
        while rest.starts_with("//") {
            rest = rest.split_once('\n').unwrap_or_default().1.trim_start();
        }
        for byte in self.rest[..self.rest.len() - rest.len()].bytes() {
            (self.line, self.column) = if byte == b'\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.rest = rest;
        taken
    }

    fn eat(&mut self, word: &str) -> bool {
        self.rest.starts_with(word) && !self.advance(word.len()).is_empty()
    }

    fn expect(&mut self, word: &str) -> Result<()> {
        ensure!(self.eat(word), "expected `{word}`");
        Ok(())
    }

    fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            ensure!(items.is_empty() || self.eat(","), "expected `,` or `{close}`");
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// `%0#1` becomes `r0_1`, since each result is named by itself.
    fn name(&mut self, sigil: &str) -> Result<Text> {
        self.expect(sigil)?;
        let end = self.rest.find(|it: char| !it.is_ascii_alphanumeric() && !"_$.#".contains(it));
        let name = self.advance(end.unwrap_or(self.rest.len()));
        Ok(name.split_once('#').map_or(name.into(), |(group, index)| format_smolstr!("r{group}_{index}")))
    }

    /// Text up to a comma, a closing bracket or one of `ends` that is in no bracket and no string.
    fn balanced(&mut self, ends: &[u8]) -> Result<Text> {
        let (bytes, mut at, mut depth, mut is_quoted) = (self.rest.as_bytes(), 0, 0, false);
        while let Some(&byte) = bytes.get(at) {
            match (byte, bytes.get(at + 1)) {
                (b'"', _) => is_quoted = !is_quoted,
                (b'\\', Some(b'"' | b'\\')) if is_quoted => at += 1,
                _ if is_quoted => {}
                // Neither `->` nor an affine set's `>= 0` closes anything.
                (b'-', Some(b'>')) | (b' ', Some(b'>' | b'<')) if depth > 0 || byte == b'-' => at += 1,
                (b'(' | b'[' | b'{' | b'<', _) => depth += 1,
                (b')' | b']' | b'}' | b'>', _) if depth > 0 => depth -= 1,
                (b')' | b']' | b'}' | b'>' | b',', _) if depth == 0 => break,
                _ if depth == 0 && ends.contains(&byte) => break,
                _ => {}
            }
            at += 1;
        }
        ensure!(at > 0, "expected a type or an attribute");
        Ok(self.advance(at).trim_end().into())
    }

    fn location(&mut self) -> Result<Option<Text>> {
        self.eat("loc(").then(|| self.balanced(b"").and_then(|it| self.expect(")").map(|()| it))).transpose()
    }

    fn ops(&mut self, depth: usize) -> Result<Vec<Op>> {
        ensure!(depth < MAX_NESTING, "regions may nest only {MAX_NESTING} deep");
        std::iter::from_fn(|| self.rest.starts_with(['%', '"']).then(|| self.op(depth))).collect()
    }

    /// `%a, %b:2 =`, as groups with their sizes.
    fn results(&mut self) -> Result<Vec<(Text, Option<usize>)>> {
        let group = |parser: &mut Self| {
            let name = parser.name("%")?;
            Ok((name, parser.eat(":").then(|| anyhow::Ok(parser.balanced(b" =")?.parse()?)).transpose()?))
        };
        if self.rest.starts_with('%') { self.list("=", group) } else { Ok(Vec::new()) }
    }

    fn op(&mut self, depth: usize) -> Result<Op> {
        let groups = self.results()?;
        let place = format_smolstr!("{STDIN}:{}:{}", self.line, self.column);
        self.expect("\"")?;
        let mut op = Op::new(self.advance(self.rest.find('"').context("a quote is left open")?));
        self.expect("\"(")?;
        let operands = self.list(")", |it| it.name("%"))?;
        if self.eat("[") {
            op.successors = self.list("]", |it| it.name("^"))?;
        }
        if self.eat("<{") {
            op.properties = self.list("}>", |it| it.balanced(b""))?;
        }
        if self.eat("(") {
            op.regions = self.list(")", |it| it.region(depth + 1))?;
        }
        if self.eat("{") {
            op.attributes = self.list("}", |it| it.balanced(b""))?;
        }
        self.expect(":").and_then(|()| self.expect("("))?;
        let inputs = self.list(")", |it| it.balanced(b""))?;
        self.expect("->")?;
        let outputs = if self.eat("(") { self.list(")", |it| it.balanced(b""))? } else { vec![self.balanced(b" \n")?] };
        op.location = self.location()?.unwrap_or(place);

        let results = groups.into_iter().flat_map(|(name, size)| {
            let member = move |index| size.map_or(name.clone(), |_| format_smolstr!("r{name}_{index}"));
            (0..size.unwrap_or(1)).map(member)
        });
        let results = Vec::from_iter(results.take(outputs.len() + 1));
        ensure!(
            (operands.len(), results.len()) == (inputs.len(), outputs.len()),
            "`{}` needs a type for each value",
            op.name
        );
        let typed =
            |names: Vec<Text>, types| names.into_iter().zip(types).map(|(name, ty)| Value { name, ty }).collect();
        (op.operands, op.results) = (typed(operands, inputs), typed(results, outputs));
        Ok(op)
    }

    fn region(&mut self, depth: usize) -> Result<Region> {
        self.expect("{")?;
        let mut blocks = Vec::new();
        while !self.eat("}") {
            let mut block = Block { label: "bb0".into(), ..Block::default() };
            if !blocks.is_empty() || self.rest.starts_with('^') {
                block.label = self.name("^")?;
                block.arguments = if self.eat("(") { self.list(")", Parser::argument)? } else { Vec::new() };
                self.expect(":")?;
            }
            blocks.push(Block { ops: self.ops(depth)?, ..block });
        }
        Ok(blocks)
    }

    fn argument(&mut self) -> Result<Value> {
        let name = self.name("%")?;
        self.expect(":")?;
        // A function's type has blanks in it.
        let typed = self.balanced(b"")?;
        Ok(Value { name, ty: typed.split(" loc(").next().unwrap_or_default().into() })
    }
}

//! Reads the generic form without aliases, as a tool prints it with `--mlir-print-local-scope`.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use smol_str::format_smolstr;

use super::{Block, Module, Op, Region, STDIN, Text, Value};

/// How deeply regions may nest, which keeps hostile input from overflowing the stack.
const MAX_NESTING: usize = 256;

/// `%name`, or `%name:size` for several results.
struct ResultGroup {
    name: Text,
    size: Option<usize>,
}

impl ResultGroup {
    fn into_names(self) -> impl Iterator<Item = Text> {
        (0..self.size.unwrap_or(1)).map(move |index| match self.size {
            Some(_) => member_name(&self.name, index),
            None => self.name.clone(),
        })
    }
}

/// `%0#1` becomes `r0_1`, since the model names each result by itself.
fn member_name(group: &str, index: impl Display) -> Text {
    format_smolstr!("r{group}_{index}")
}

fn with_types(names: Vec<Text>, types: Vec<Text>) -> Vec<Value> {
    names.into_iter().zip(types).map(|(name, ty)| Value { name, ty }).collect()
}

struct Parser<'a> {
    rest: &'a str,
    /// Where `rest` starts. Both count from one.
    line: usize,
    column: usize,
}

impl FromStr for Module {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Module> {
        let mut parser = Parser { rest: text, line: 1, column: 1 };
        parser.advance(0);
        parser.module().with_context(|| format!("line {}", parser.line))
    }
}

impl<'a> Parser<'a> {
    fn module(&mut self) -> Result<Module> {
        let ops = self.ops(0)?;
        ensure!(self.rest.is_empty(), "expected an operation in the generic form");
        Ok(Module { ops })
    }

    /// Takes this many bytes, and skips the blanks and comments after them.
    fn advance(&mut self, length: usize) -> &'a str {
        let taken = &self.rest[..length];
        let mut rest = self.rest[length..].trim_start();
        while rest.starts_with("//") {
            let (_comment, next_line) = rest.split_once('\n').unwrap_or_default();
            rest = next_line.trim_start();
        }
        for byte in self.rest[..self.rest.len() - rest.len()].bytes() {
            if byte == b'\n' {
                self.line += 1;
                self.column = 1;
            } else {
                self.column += 1;
            }
        }
        self.rest = rest;
        taken
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.rest.starts_with(word);
        if found {
            self.advance(word.len());
        }
        found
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

    /// Reads the name of a value or a block, and returns it without its sigil.
    fn name(&mut self, sigil: &str) -> Result<Text> {
        self.expect(sigil)?;
        let end = self.rest.find(|letter: char| !letter.is_ascii_alphanumeric() && !"_$.#".contains(letter));
        let name = self.advance(end.unwrap_or(self.rest.len()));
        Ok(match name.split_once('#') {
            Some((group, index)) => member_name(group, index),
            None => name.into(),
        })
    }

    /// Text up to a comma, a closing bracket or one of `ends` that is in no bracket and no string.
    fn balanced(&mut self, ends: &[u8]) -> Result<Text> {
        let bytes = self.rest.as_bytes();
        let mut position = 0;
        let mut depth = 0;
        let mut is_quoted = false;
        while let Some(&byte) = bytes.get(position) {
            match (byte, bytes.get(position + 1)) {
                (b'"', _) => is_quoted = !is_quoted,
                (b'\\', Some(b'"' | b'\\')) if is_quoted => position += 1,
                _ if is_quoted => {}
                // Neither an arrow nor a comparison in an affine set, such as ` >= 0`, is a bracket.
                (b'-', Some(b'>')) => position += 1,
                (b' ', Some(b'>' | b'<')) if depth > 0 => position += 1,
                (b'(' | b'[' | b'{' | b'<', _) => depth += 1,
                (b')' | b']' | b'}' | b'>', _) if depth > 0 => depth -= 1,
                (b')' | b']' | b'}' | b'>' | b',', _) if depth == 0 => break,
                _ if depth == 0 && ends.contains(&byte) => break,
                _ => {}
            }
            position += 1;
        }
        ensure!(position > 0, "expected a type or an attribute");
        Ok(self.advance(position).trim_end().into())
    }

    fn type_or_attribute(&mut self) -> Result<Text> {
        self.balanced(b"")
    }

    fn location(&mut self) -> Result<Option<Text>> {
        if !self.eat("loc(") {
            return Ok(None);
        }
        let location = self.type_or_attribute()?;
        self.expect(")")?;
        Ok(Some(location))
    }

    fn ops(&mut self, depth: usize) -> Result<Vec<Op>> {
        ensure!(depth < MAX_NESTING, "regions may nest only {MAX_NESTING} deep");
        let mut ops = Vec::new();
        while self.rest.starts_with(['%', '"']) {
            ops.push(self.op(depth)?);
        }
        Ok(ops)
    }

    /// `%a, %b:2 =`, as groups with their sizes.
    fn result_group(&mut self) -> Result<ResultGroup> {
        let name = self.name("%")?;
        let size = if self.eat(":") { Some(self.balanced(b" =")?.parse()?) } else { None };
        Ok(ResultGroup { name, size })
    }

    fn op(&mut self, depth: usize) -> Result<Op> {
        let groups = if self.rest.starts_with('%') { self.list("=", Self::result_group)? } else { Vec::new() };
        let place = format_smolstr!("{STDIN}:{}:{}", self.line, self.column);
        self.expect("\"")?;
        let mut op = Op::new(self.advance(self.rest.find('"').context("a quote is left open")?));
        self.expect("\"(")?;
        let operands = self.list(")", |parser| parser.name("%"))?;
        if self.eat("[") {
            op.successors = self.list("]", |parser| parser.name("^"))?;
        }
        if self.eat("<{") {
            op.properties = self.list("}>", Self::type_or_attribute)?;
        }
        if self.eat("(") {
            op.regions = self.list(")", |parser| parser.region(depth + 1))?;
        }
        if self.eat("{") {
            op.attributes = self.list("}", Self::type_or_attribute)?;
        }
        self.expect(":")?;
        self.expect("(")?;
        let inputs = self.list(")", Self::type_or_attribute)?;
        self.expect("->")?;
        let outputs =
            if self.eat("(") { self.list(")", Self::type_or_attribute)? } else { vec![self.balanced(b" \n")?] };
        op.location = self.location()?.unwrap_or(place);

        // A group can claim any size, so take only enough names to notice that there are too many.
        let results: Vec<Text> = groups.into_iter().flat_map(ResultGroup::into_names).take(outputs.len() + 1).collect();
        ensure!(
            operands.len() == inputs.len() && results.len() == outputs.len(),
            "`{}` needs a type for each value",
            op.name
        );
        op.operands = with_types(operands, inputs);
        op.results = with_types(results, outputs);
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
        // A function type contains blanks, so read up to the comma and then cut the location off.
        let typed = self.type_or_attribute()?;
        Ok(Value { name, ty: typed.split(" loc(").next().unwrap_or_default().into() })
    }
}

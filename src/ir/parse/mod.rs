//! Reads IR text. It accepts more than LLVM does, and leaves it to LLVM to say what is valid.

mod attributes;
mod instructions;
mod items;
mod values;

use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::lex::{Kind, Lexer, Token};
use super::{Instruction, Module, Name, Operand, Text, Type, TypeDef};

/// How deeply types and constants may nest. Real programs stay below 50.
const MAX_NESTING: usize = 256;

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ParseError {
    pub line: usize,
    pub message: String,
}

type Result<T> = std::result::Result<T, ParseError>;

impl FromStr for Module {
    type Err = ParseError;

    fn from_str(source: &str) -> Result<Module> {
        Parser::new(source).module()
    }
}

impl FromStr for Type {
    type Err = ParseError;

    fn from_str(source: &str) -> Result<Type> {
        Parser::new(source).parse_all(Parser::ty)
    }
}

impl FromStr for Operand {
    type Err = ParseError;

    fn from_str(source: &str) -> Result<Operand> {
        Parser::new(source).parse_all(Parser::operand)
    }
}

impl Instruction {
    /// Reads a constant expression, such as `add (i32 1, i32 2)`, as the instruction that does the same.
    pub fn parse_constant(source: &str) -> Result<Instruction> {
        Parser::new(source).parse_all(Parser::constant_expression)
    }

    /// Reads one instruction, which may look inside the named types in `types`.
    pub fn parse(source: &str, types: &[TypeDef]) -> Result<Instruction> {
        let mut parser = Parser::new(source);
        parser.types.extend(types.iter().map(|definition| (definition.name.clone(), definition.body.clone())));
        parser.parse_all(Parser::instruction)
    }
}

struct Parser<'a> {
    source: &'a str,
    lexer: Lexer<'a>,
    token: Token<'a>,
    previous_end: usize,
    nesting: usize,
    types: FxHashMap<Name, Type>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a str) -> Self {
        let mut lexer = Lexer::new(source);
        let token = lexer.next_token();
        Parser { source, lexer, token, previous_end: 0, nesting: 0, types: FxHashMap::default() }
    }

    /// Runs `parse`, and fails if any text is left after it.
    fn parse_all<T>(mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let parsed = parse(&mut self)?;
        self.take(Kind::End, "nothing more")?;
        Ok(parsed)
    }

    /// Consumes the current token and returns it.
    fn bump(&mut self) -> Token<'a> {
        self.previous_end = self.token.end();
        std::mem::replace(&mut self.token, self.lexer.next_token())
    }

    /// The token after the current one.
    fn lookahead(&self) -> Token<'a> {
        self.lexer.clone().next_token()
    }

    /// Is this the current token?
    fn at(&self, text: &str) -> bool {
        self.token.text == text && self.token.kind != Kind::Label
    }

    /// Consumes the current token if it is `text`, and returns whether it was.
    fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        if found {
            self.bump();
        }
        found
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    /// Consumes a token of this kind. `what` describes it in the error.
    fn take(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        if self.token.kind == kind { Ok(self.bump()) } else { Err(self.expected(what)) }
    }

    fn number<T: FromStr>(&mut self) -> Result<T> {
        let number = self.token.text.parse().map_err(|_| self.expected("a number"))?;
        self.bump();
        Ok(number)
    }

    fn expected(&self, what: &str) -> ParseError {
        match self.token.kind {
            Kind::End => self.error(format!("expected {what}, but the text ends")),
            _ => self.error(format!("expected {what}, found `{:.40}`", self.token.text)),
        }
    }

    fn error(&self, message: String) -> ParseError {
        ParseError { line: 1 + self.source[..self.token.start].matches('\n').count(), message }
    }

    /// The source from `start` to the end of the last token taken.
    fn text_since(&self, start: usize) -> Text {
        self.source[start..self.previous_end.max(start)].into()
    }

    /// Skips one token, or a bracket and all that it encloses.
    fn skip_balanced(&mut self) -> Result<()> {
        let mut depth = 0;
        loop {
            match self.token.text {
                "" => return Err(self.expected("a closing bracket")),
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            self.bump();
            if depth <= 0 {
                return Ok(());
            }
        }
    }

    /// Reads items separated by commas, and then `close`.
    fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Runs `parse` one level deeper, which keeps hostile input from overflowing the stack.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == MAX_NESTING {
            return Err(self.error(format!("types and constants may nest only {MAX_NESTING} deep")));
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }
}

//! Splits IR into tokens that borrow from the source.

use super::name::{Name, is_name_byte};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A keyword or a type.
    Word,
    Number,
    String,
    /// `name:`, without the colon.
    Label,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `!name` or `!0`
    Metadata,
    /// `#0` or `#dbg_value`
    Hash,
    /// `$name`
    Comdat,
    Punctuation,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// The name after the sigil.
    pub fn name(&self) -> Name {
        Name::new(if self.kind == Kind::Label { self.text } else { &self.text[1..] })
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    source: &'a str,
    position: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Lexer { source, position: 0 }
    }

    pub fn next_token(&mut self) -> Token<'a> {
        let starts_line = self.skip_space();
        let start = self.position;
        let mut kind = self.scan();
        let mut text = &self.source[start..self.position];
        if matches!(kind, Kind::Word | Kind::Number | Kind::String | Kind::Comdat) && self.peek() == b':' {
            self.position += 1;
            kind = Kind::Label;
        } else if kind == Kind::Number
            && let Some(length) = text.strip_suffix('x')
        {
            // `<4x i8>` needs no space before its `x`.
            text = length;
            self.position -= 1;
        }
        Token { kind, text, start, starts_line }
    }

    fn peek(&self) -> u8 {
        self.source.as_bytes().get(self.position).copied().unwrap_or(0)
    }

    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        self.position += self.source.as_bytes()[self.position..].iter().take_while(|&&byte| wanted(byte)).count();
    }

    /// Skips blanks and comments, and tells whether a line ended among them.
    fn skip_space(&mut self) -> bool {
        let mut new_line = self.position == 0;
        loop {
            match self.peek() {
                b' ' | b'\t' => self.position += 1,
                b'\n' | b'\r' => {
                    self.position += 1;
                    new_line = true;
                }
                b';' => self.skip_while(|byte| byte != b'\n' && byte != b'\r'),
                b'/' if self.source[self.position..].starts_with("/*") => {
                    match self.source[self.position..].find("*/") {
                        Some(length) => self.position += length + "*/".len(),
                        None => self.position = self.source.len(),
                    }
                }
                _ => return new_line,
            }
        }
    }

    /// Skips from after an opening quote to after the closing one.
    fn skip_string(&mut self) {
        self.skip_while(|byte| byte != b'"');
        self.position = self.source.len().min(self.position + 1);
    }

    fn scan(&mut self) -> Kind {
        let Some(first) = self.source[self.position..].chars().next() else { return Kind::End };
        self.position += first.len_utf8();
        let kind = match first {
            '"' => {
                self.skip_string();
                return Kind::String;
            }
            '%' => Kind::Local,
            '@' => Kind::Global,
            '$' => Kind::Comdat,
            '#' => Kind::Hash,
            '!' if is_name_byte(self.peek()) || self.peek() == b'\\' => Kind::Metadata,
            '0'..='9' | '-' | '+' => Kind::Number,
            'a'..='z' | 'A'..='Z' | '_' | '.' => Kind::Word,
            _ => return Kind::Punctuation,
        };
        if matches!(kind, Kind::Local | Kind::Global | Kind::Comdat) && self.peek() == b'"' {
            self.position += 1;
            self.skip_string();
        } else {
            self.skip_while(|byte| is_name_byte(byte) || byte == b'\\' || (byte == b'+' && kind == Kind::Number));
        }
        kind
    }
}

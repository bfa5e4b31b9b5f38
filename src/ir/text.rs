//! Syntax that the model keeps as it was written, and the references inside it.

use std::ops::{Deref, Range};

use smol_str::SmolStr;

use super::Name;
use super::lex::{Kind, Lexer};

/// An attribute, a flag, a metadata node or a constant expression.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Text(SmolStr);

/// Something that a piece of IR names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    Local(Name),
    Global(Name),
    Type(Name),
    Metadata(Name),
    Comdat(Name),
    /// The block of a `blockaddress`. Its function is also a reference of its own.
    Block {
        function: Name,
        block: Name,
    },
}

impl Text {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The leading word: `align` for `align 8`, `byval` for `byval(i32)`.
    pub fn keyword(&self) -> &str {
        self.0.split([' ', '(', '=']).next().unwrap_or_default()
    }

    pub fn references(&self) -> impl Iterator<Item = Reference> + '_ {
        self.spans().map(|(_, reference)| reference)
    }

    /// Replaces each reference, sigil included, for which `replacement` gives new text.
    pub fn rewrite(&mut self, mut replacement: impl FnMut(&Reference) -> Option<String>) {
        let mut rewritten = String::new();
        let mut copied = 0;
        for (span, reference) in self.spans() {
            if let Some(new) = replacement(&reference) {
                rewritten.push_str(&self.0[copied..span.start]);
                rewritten.push_str(&new);
                copied = span.end;
            }
        }
        if copied > 0 {
            *self = Text::from(rewritten + &self.0[copied..]);
        }
    }

    /// Each reference, with its place in the text.
    fn spans(&self) -> impl Iterator<Item = (Range<usize>, Reference)> + '_ {
        // Most texts have no sigil, and need no lexing.
        let has_sigil = self.0.contains(['%', '@', '!', '$']);
        let mut lexer = Lexer::new(if has_sigil { &self.0 } else { "" });
        // Four tokens are enough to recognize `blockaddress(@f,`.
        let mut last_tokens = [""; 4];
        std::iter::from_fn(move || {
            loop {
                let token = lexer.next_token();
                let previous = last_tokens;
                last_tokens = [previous[1], previous[2], previous[3], token.text];
                let reference = match (token.kind, previous) {
                    (Kind::End, _) => return None,
                    (Kind::Global, _) => Reference::Global(token.name()),
                    (Kind::Comdat, _) => Reference::Comdat(token.name()),
                    (Kind::Metadata, _) if token.name().number().is_some() => Reference::Metadata(token.name()),
                    (Kind::Local, ["blockaddress", "(", function, ","]) if function.starts_with('@') => {
                        Reference::Block { function: Name::new(&function[1..]), block: token.name() }
                    }
                    // Types and values share a sigil, but a value always follows its type.
                    (Kind::Local, [.., "" | "(" | "," | "{" | "[" | "<" | "x" | "to"]) => Reference::Type(token.name()),
                    (Kind::Local, _) => Reference::Local(token.name()),
                    _ => continue,
                };
                return Some((token.start..token.end(), reference));
            }
        })
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Text {
        Text(text.into())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Text {
        Text(text.into())
    }
}

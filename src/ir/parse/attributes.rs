//! Reads attributes and metadata attachments. It knows where an attribute ends, and so needs no list of their names.

use super::{Kind, Parser, Result};
use crate::ir::{Attachment, Text};

impl Parser<'_> {
    /// Reads the attributes and keywords that come before a type or a value.
    pub(super) fn leading_attributes(&mut self) -> Result<Vec<Text>> {
        self.attributes_until(|parser| parser.at_type() || parser.at_constant_word())
    }

    pub(super) fn attributes_until(&mut self, ends: impl Fn(&Self) -> bool) -> Result<Vec<Text>> {
        let mut attributes = Vec::new();
        while self.at_attribute() && !ends(self) {
            attributes.push(self.attribute()?);
        }
        Ok(attributes)
    }

    fn at_attribute(&self) -> bool {
        match self.token.kind {
            Kind::Word | Kind::String => true,
            Kind::Hash => self.token.name().number().is_some(),
            _ => false,
        }
    }

    pub(super) fn attribute(&mut self) -> Result<Text> {
        let first = self.bump();
        match first.text {
            // Attribute groups have a spelling of their own for these two.
            "align" if self.eat("=") => return Ok(format!("align {}", self.bump().text).into()),
            "alignstack" if self.eat("=") => return Ok(format!("alignstack({})", self.bump().text).into()),
            "align" | "cc" | "section" | "partition" | "gc" | "code_model" => self.skip_balanced()?,
            "personality" | "prefix" | "prologue" => {
                self.operand()?;
            }
            _ if self.eat("=") || self.at("(") => self.skip_balanced()?,
            _ => {}
        }
        Ok(self.text_since(first.start))
    }

    pub(super) fn attachment(&mut self) -> Result<Attachment> {
        let kind = self.take(Kind::Metadata, "metadata")?.name();
        Ok(Attachment { kind, node: self.metadata()? })
    }

    /// Reads a function's attachments, which have no commas between them.
    pub(super) fn attachments(&mut self) -> Result<Vec<Attachment>> {
        let mut attachments = Vec::new();
        while self.token.kind == Kind::Metadata {
            attachments.push(self.attachment()?);
        }
        Ok(attachments)
    }
}

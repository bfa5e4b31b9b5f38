//! Reads what a module holds: globals, functions, types and metadata.

use rustc_hash::FxHashMap;

use super::{Kind, Parser, Result};
use crate::ir::{Block, Function, Global, GlobalKind, Metadata, Module, Name, Op, Param, Text, Type, TypeDef};

/// Gives unnamed values the numbers that LLVM would.
#[derive(Default)]
struct Numbering {
    next: usize,
}

impl Numbering {
    fn name(&mut self, written: Option<Name>) -> Name {
        let name = written.unwrap_or_else(|| Name::numbered("", self.next));
        if let Some(number) = name.number() {
            self.next = number.saturating_add(1);
        }
        name
    }
}

impl Parser<'_> {
    pub(super) fn module(mut self) -> Result<Module> {
        let mut module = Module::default();
        let mut groups = FxHashMap::<Text, Vec<Text>>::default();
        loop {
            let first = self.token;
            match (first.kind, first.text) {
                (Kind::End, _) => break,
                (Kind::Global, _) => module.globals.push(self.global()?),
                (Kind::Word, "define" | "declare") => module.functions.push(self.function()?),
                (Kind::Local, _) => {
                    let name = self.defined_name()?;
                    self.expect("type")?;
                    let body = self.ty()?;
                    self.types.insert(name.clone(), body.clone());
                    module.types.push(TypeDef { name, body });
                }
                (Kind::Metadata, _) => {
                    module.metadata.push(Metadata { name: self.defined_name()?, node: self.metadata()? })
                }
                (Kind::Word, "target") => {
                    self.bump();
                    let field = if self.bump().text == "triple" { &mut module.triple } else { &mut module.layout };
                    self.expect("=")?;
                    *field = Some(self.take(Kind::String, "a string")?.text.trim_matches('"').into());
                }
                (Kind::Word, "attributes") => {
                    self.bump();
                    let group = self.token.text.into();
                    self.defined_name()?;
                    self.expect("{")?;
                    groups.entry(group).or_default().extend(self.attributes_until(|_| false)?);
                    self.expect("}")?;
                }
                (Kind::Word, "uselistorder" | "uselistorder_bb") => self.skip_line()?,
                (Kind::Comdat, _) | (_, "source_filename" | "module" | "^") => {
                    self.skip_line()?;
                    // Since LLVM 23, each line of `module asm` is a string on a line of its own.
                    while self.token.kind == Kind::String {
                        self.bump();
                    }
                    module.directives.push(self.text_since(first.start));
                }
                _ => return Err(self.expected("a function, a global, a type or metadata")),
            }
        }
        inline_attribute_groups(&mut module, &groups);
        Ok(module)
    }

    /// Reads `name =`.
    pub(super) fn defined_name(&mut self) -> Result<Name> {
        if !matches!(self.token.kind, Kind::Local | Kind::Global | Kind::Metadata | Kind::Hash) {
            return Err(self.expected("a name"));
        }
        let name = self.bump().name();
        self.expect("=")?;
        Ok(name)
    }

    fn skip_line(&mut self) -> Result<()> {
        self.skip_balanced()?;
        while !self.token.starts_line && self.token.kind != Kind::End {
            self.skip_balanced()?;
        }
        Ok(())
    }

    fn at_item(&self) -> bool {
        matches!(
            self.token.text,
            "define"
                | "declare"
                | "attributes"
                | "target"
                | "module"
                | "source_filename"
                | "uselistorder"
                | "uselistorder_bb"
        )
    }

    fn global(&mut self) -> Result<Global> {
        let name = self.defined_name()?;
        let prefix = self.attributes_until(|parser| parser.token.text.parse::<GlobalKind>().is_ok())?;
        let kind = self.token.text.parse().map_err(|_| self.expected("`global`, `constant` or `alias`"))?;
        self.bump();
        let ty = self.ty()?;
        let value = if matches!(kind, GlobalKind::Alias | GlobalKind::IFunc) {
            self.expect(",")?;
            Some(if self.at_type() { self.operand()? } else { self.operand_of(Type::Void)? })
        } else if prefix.iter().any(|word| matches!(word.as_str(), "external" | "extern_weak")) {
            None
        } else {
            Some(self.operand_of(ty.clone())?)
        };
        let mut properties = Vec::new();
        let mut attachments = Vec::new();
        while self.eat(",") {
            match self.token.kind {
                Kind::Metadata => attachments.push(self.attachment()?),
                _ => properties.push(self.attribute()?),
            }
        }
        let attributes = self.attributes_until(Self::at_item)?;
        Ok(Global { name, prefix, kind, ty, value, properties, attachments, attributes })
    }

    fn function(&mut self) -> Result<Function> {
        let has_body = self.bump().text == "define";
        let mut attachments = self.attachments()?;
        let prefix = self.leading_attributes()?;
        let result = self.ty()?;
        let name = self.take(Kind::Global, "a function name")?.name();
        let mut numbering = Numbering::default();
        self.expect("(")?;
        let params = self.list(")", |parser| parser.param(&mut numbering))?;
        let variadic = params.contains(&None);
        let params = params.into_iter().flatten().collect();
        let attributes = self.attributes_until(Self::at_item)?;
        let mut blocks = Vec::new();
        if has_body {
            attachments.extend(self.attachments()?);
            self.expect("{")?;
            while !self.eat("}") {
                if self.at("uselistorder") {
                    self.skip_line()?;
                } else {
                    blocks.push(self.block(&mut numbering)?);
                }
            }
        }
        Ok(Function { name, prefix, result, params, variadic, attributes, attachments, blocks })
    }

    /// Reads a parameter, or `...` as `None`.
    fn param(&mut self, numbering: &mut Numbering) -> Result<Option<Param>> {
        if self.eat("...") {
            return Ok(None);
        }
        let ty = self.ty()?;
        let attributes = self.leading_attributes()?;
        let name = numbering.name(self.optional_name(Kind::Local));
        Ok(Some(Param { ty, attributes, name }))
    }

    fn optional_name(&mut self, kind: Kind) -> Option<Name> {
        if self.token.kind == kind { Some(self.bump().name()) } else { None }
    }

    fn block(&mut self, numbering: &mut Numbering) -> Result<Block> {
        let mut block = Block::new(numbering.name(self.optional_name(Kind::Label)));
        loop {
            let mut instruction = self.instruction()?;
            if instruction.name.is_some() || instruction.ty != Type::Void {
                instruction.name = Some(numbering.name(instruction.name));
            }
            let ends_block = instruction.is_terminator() || self.token.kind == Kind::Label || self.at("}");
            block.instructions.push(instruction);
            if ends_block {
                return Ok(block);
            }
        }
    }
}

/// Replaces each `#0` by the attributes that it stands for, so that they can be edited one by one.
fn inline_attribute_groups(module: &mut Module, groups: &FxHashMap<Text, Vec<Text>>) {
    let inline = |attributes: &mut Vec<Text>| {
        for attribute in std::mem::take(attributes) {
            if attribute.starts_with('#') {
                attributes.extend(groups.get(&attribute).into_iter().flatten().cloned());
            } else {
                attributes.push(attribute);
            }
        }
    };
    for global in &mut module.globals {
        inline(&mut global.attributes);
    }
    for function in &mut module.functions {
        inline(&mut function.attributes);
        for instruction in function.instructions_mut() {
            if let Op::Call(call) = &mut instruction.op {
                inline(&mut call.attributes);
            }
        }
    }
}

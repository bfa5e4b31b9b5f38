//! Lists what each part of a module refers to, and drops what nothing refers to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Attachment, Function, Global, Instruction, Module, Name, Op, Operand, Piece, Reference, Text, Type, Value,
};

/// Receives each reference in a piece of IR.
type Visit<'a> = &'a mut dyn FnMut(Reference);

fn visit_text(text: &Text, visit: Visit) {
    for reference in text.references() {
        visit(reference);
    }
}

fn visit_texts(texts: &[Text], visit: Visit) {
    for text in texts {
        visit_text(text, visit);
    }
}

/// Those of a function or a call. One of them names the vector variants, each in parentheses and without a sigil.
fn visit_function_attributes(attributes: &[Text], visit: Visit) {
    visit_texts(attributes, visit);
    for variants in attributes.iter().filter(|attribute| attribute.starts_with("\"vector-function-abi-variant\"")) {
        for (name, _) in variants.split('(').skip(1).filter_map(|rest| rest.split_once(')')) {
            visit(Reference::Global(Name::new(name)));
        }
    }
}

fn visit_attachments(attachments: &[Attachment], visit: Visit) {
    for attachment in attachments {
        visit_text(&attachment.node, visit);
    }
}

/// A bare `comdat` means the one named after its owner.
fn visit_own_comdat(owner: &Name, properties: &[Text], visit: Visit) {
    if properties.iter().any(|property| property.as_str() == "comdat") {
        visit(Reference::Comdat(owner.clone()));
    }
}

impl Type {
    pub fn visit_references(&self, visit: Visit) {
        match self {
            Type::Named(name) => visit(Reference::Type(name.clone())),
            Type::Array(_, element) => element.visit_references(visit),
            Type::Struct { fields, .. } => {
                for field in fields.iter() {
                    field.visit_references(visit);
                }
            }
            Type::Function { result, params, .. } => {
                for param in params.iter() {
                    param.visit_references(visit);
                }
                result.visit_references(visit);
            }
            Type::Other(text) => visit_text(text, visit),
            _ => {}
        }
    }
}

impl Operand {
    pub fn visit_references(&self, visit: Visit) {
        self.ty.visit_references(visit);
        match &self.value {
            Value::Local(name) => visit(Reference::Local(name.clone())),
            Value::Global(name) => visit(Reference::Global(name.clone())),
            Value::Aggregate(members) => {
                for member in members {
                    member.visit_references(visit);
                }
            }
            Value::Splat(lane) => lane.visit_references(visit),
            Value::Text(text) => visit_text(text, visit),
            _ => {}
        }
    }
}

impl Instruction {
    pub fn visit_references(&self, visit: Visit) {
        self.ty.visit_references(visit);
        for operand in &self.operands {
            operand.visit_references(visit);
        }
        visit_attachments(&self.attachments, visit);
        match &self.op {
            Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty } => ty.visit_references(visit),
            Op::Call(call) => {
                visit_texts(&call.prefix, visit);
                for attributes in &call.arguments {
                    visit_texts(attributes, visit);
                }
                visit_function_attributes(&call.attributes, visit);
            }
            Op::Opaque { pieces, .. } => {
                for piece in pieces {
                    if let Piece::Text(text) = piece {
                        visit_text(text, visit);
                    }
                }
            }
            _ => {}
        }
    }
}

impl Global {
    pub fn visit_references(&self, visit: Visit) {
        self.ty.visit_references(visit);
        if let Some(value) = &self.value {
            value.visit_references(visit);
        }
        visit_texts(&self.properties, visit);
        visit_attachments(&self.attachments, visit);
        visit_own_comdat(&self.name, &self.properties, visit);
    }
}

impl Function {
    pub fn visit_references(&self, visit: Visit) {
        for param in &self.params {
            param.ty.visit_references(visit);
        }
        self.result.visit_references(visit);
        for param in &self.params {
            visit_texts(&param.attributes, visit);
        }
        visit_function_attributes(&self.attributes, visit);
        visit_attachments(&self.attachments, visit);
        visit_own_comdat(&self.name, &self.attributes, visit);
        for instruction in self.instructions() {
            instruction.visit_references(visit);
        }
    }
}

/// A top-level entity that can refer to others.
enum Definition<'a> {
    Function(&'a Function),
    Global(&'a Global),
    Type(&'a Type),
    Metadata(&'a Text),
}

impl Definition<'_> {
    fn visit_references(&self, visit: Visit) {
        match self {
            Definition::Function(function) => function.visit_references(visit),
            Definition::Global(global) => global.visit_references(visit),
            Definition::Type(body) => body.visit_references(visit),
            Definition::Metadata(node) => visit_text(node, visit),
        }
    }
}

impl Module {
    /// Keeps the named metadata, the functions and globals for which `is_root` holds, and whatever they refer to.
    pub fn retain_reachable(&mut self, is_root: impl Fn(&Name) -> bool) {
        let live = self.reachable(is_root);
        self.functions.retain(|function| live.contains(&Reference::Global(function.name.clone())));
        self.globals.retain(|global| live.contains(&Reference::Global(global.name.clone())));
        self.types.retain(|ty| live.contains(&Reference::Type(ty.name.clone())));
        self.metadata.retain(|metadata| live.contains(&Reference::Metadata(metadata.name.clone())));
        self.directives.retain(|directive| {
            let is_comdat = directive.starts_with('$');
            !is_comdat || directive.references().any(|comdat| live.contains(&comdat))
        });
    }

    fn reachable(&self, is_root: impl Fn(&Name) -> bool) -> FxHashSet<Reference> {
        let definitions = self.definitions_by_reference();
        let is_root = |reference: &Reference| match reference {
            Reference::Global(name) => is_root(name),
            Reference::Metadata(name) => name.number().is_none(),
            _ => false,
        };
        let mut pending: Vec<Reference> = definitions.keys().filter(|reference| is_root(reference)).cloned().collect();
        let mut live: FxHashSet<Reference> = pending.iter().cloned().collect();
        while let Some(reference) = pending.pop() {
            let Some(definition) = definitions.get(&reference) else { continue };
            definition.visit_references(&mut |next| {
                if !matches!(next, Reference::Local(_)) && live.insert(next.clone()) {
                    pending.push(next);
                }
            });
        }
        live
    }

    fn definitions_by_reference(&self) -> FxHashMap<Reference, Definition<'_>> {
        let mut definitions = FxHashMap::default();
        for function in &self.functions {
            definitions.insert(Reference::Global(function.name.clone()), Definition::Function(function));
        }
        for global in &self.globals {
            definitions.insert(Reference::Global(global.name.clone()), Definition::Global(global));
        }
        for ty in &self.types {
            definitions.insert(Reference::Type(ty.name.clone()), Definition::Type(&ty.body));
        }
        for metadata in &self.metadata {
            definitions.insert(Reference::Metadata(metadata.name.clone()), Definition::Metadata(&metadata.node));
        }
        definitions
    }

    /// Drops the declarations, types, comdats and metadata nodes that nothing refers to.
    pub fn drop_unused(&mut self) {
        let functions =
            self.functions.iter().filter(|function| !function.is_declaration()).map(|function| &function.name);
        let globals = self.globals.iter().filter(|global| global.value.is_some()).map(|global| &global.name);
        let defined: FxHashSet<Name> = functions.chain(globals).cloned().collect();
        self.retain_reachable(|name| defined.contains(name));
    }
}

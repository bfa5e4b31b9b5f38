//! Renames values, blocks and globals, where they are defined and wherever they are used.

use super::{Function, Instruction, Module, Name, Op, Operand, Reference, Text, Value};

/// Gives the new name, if any, for a reference to a value or a block.
type Rename<'a> = &'a dyn Fn(&Reference) -> Option<Name>;

impl Text {
    fn rename(&mut self, rename: Rename) {
        self.rewrite(|reference| {
            let sigil = if matches!(reference, Reference::Global(_)) { '@' } else { '%' };
            rename(reference).map(|name| format!("{sigil}{name}"))
        });
    }
}

fn rename_in_texts(texts: &mut [Text], rename: Rename) {
    for text in texts {
        text.rename(rename);
    }
}

fn rename_local(name: &mut Name, rename: Rename) {
    if let Some(new) = rename(&Reference::Local(name.clone())) {
        *name = new;
    }
}

/// Renames a function or a global. A bare `comdat` among its properties is spelled out, so that it keeps its meaning.
fn rename_global(name: &mut Name, properties: &mut [Text], rename: Rename) {
    let Some(new) = rename(&Reference::Global(name.clone())) else { return };
    for property in properties {
        if property.as_str() == "comdat" {
            *property = format!("comdat(${name})").into();
        }
    }
    *name = new;
}

impl Operand {
    fn rename(&mut self, rename: Rename) {
        match &mut self.value {
            Value::Local(name) => rename_local(name, rename),
            Value::Global(name) => rename_global(name, &mut [], rename),
            Value::Aggregate(members) => {
                for member in members {
                    member.rename(rename);
                }
            }
            Value::Splat(lane) => lane.rename(rename),
            Value::Text(text) => text.rename(rename),
            _ => {}
        }
    }
}

impl Instruction {
    /// Renames the result and whatever the instruction refers to.
    pub fn rename(&mut self, rename: Rename) {
        if let Some(name) = &mut self.name {
            rename_local(name, rename);
        }
        for operand in &mut self.operands {
            operand.rename(rename);
        }
        if let Op::Call(call) = &mut self.op {
            rename_in_texts(&mut call.prefix, rename);
            for attributes in &mut call.arguments {
                rename_in_texts(attributes, rename);
            }
            rename_in_texts(&mut call.attributes, rename);
        }
        for attachment in &mut self.attachments {
            attachment.node.rename(rename);
        }
    }
}

impl Module {
    /// Renames globals, and each function's values and blocks. `local` takes the function's old name first.
    pub fn rename(&mut self, global: impl Fn(&Name) -> Option<Name>, local: impl Fn(&Name, &Name) -> Option<Name>) {
        let in_module = |reference: &Reference| match reference {
            Reference::Global(name) => global(name),
            Reference::Block { function, block } => local(function, block),
            _ => None,
        };
        for function in &mut self.functions {
            let old_name = function.name.clone();
            let in_function = |reference: &Reference| match reference {
                Reference::Local(name) => local(&old_name, name),
                other => in_module(other),
            };
            rename_global(&mut function.name, &mut function.attributes, &in_module);
            rename_in_texts(&mut function.attributes, &in_module);
            for attachment in &mut function.attachments {
                attachment.node.rename(&in_module);
            }
            for param in &mut function.params {
                rename_local(&mut param.name, &in_function);
            }
            for block in &mut function.blocks {
                rename_local(&mut block.name, &in_function);
            }
            for instruction in function.instructions_mut() {
                instruction.rename(&in_function);
            }
        }
        for variable in &mut self.globals {
            rename_global(&mut variable.name, &mut variable.properties, &in_module);
            if let Some(value) = &mut variable.value {
                value.rename(&in_module);
            }
        }
        for metadata in &mut self.metadata {
            metadata.node.rename(&in_module);
        }
    }

    /// Names every numbered value, block and global: `%3` becomes `%u3`. Call it before editing a module, because LLVM
    /// requires numbers to be in order.
    pub fn name_unnamed(&mut self) {
        let mut names: Vec<&Name> = self.globals.iter().map(|global| &global.name).collect();
        names.extend(self.functions.iter().map(|function| &function.name));
        names.extend(self.functions.iter().flat_map(Function::local_names));
        if names.iter().all(|name| name.number().is_none()) {
            return;
        }
        let mut stem = String::from("u");
        while names.iter().any(|name| is_stem_and_number(name, &stem)) {
            stem.push('u');
        }
        let named = |name: &Name| Some(Name::numbered(&stem, name.number()?));
        self.rename(named, |_, name| named(name));
    }
}

fn is_stem_and_number(name: &Name, stem: &str) -> bool {
    name.as_str().strip_prefix(stem).is_some_and(|rest| rest.parse::<u64>().is_ok())
}

//! Edits that keep a module consistent: following references, renaming and repairing phis.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cfg, Function, Global, Instruction, Module, Name, Op, Operand, Piece, Reference, Text, Type, Value};

/// Receives each reference in a piece of IR.
type Visit<'a> = &'a mut dyn FnMut(Reference);

/// Gives the new name, if any, for a reference to a value or a block.
type Rename<'a> = &'a dyn Fn(&Reference) -> Option<Name>;

fn visit_texts<'a>(texts: impl IntoIterator<Item = &'a Text>, visit: Visit) {
    texts.into_iter().flat_map(Text::references).for_each(visit);
}

impl Type {
    pub fn visit_references(&self, visit: Visit) {
        match self {
            Type::Named(name) => visit(Reference::Type(name.clone())),
            Type::Array(_, element) => element.visit_references(visit),
            Type::Struct { fields, .. } => fields.iter().for_each(|it| it.visit_references(visit)),
            Type::Function { result, params, .. } => {
                params.iter().chain([&**result]).for_each(|it| it.visit_references(visit));
            }
            Type::Other(text) => visit_texts([text], visit),
            _ => {}
        }
    }
}

impl Text {
    fn rename(&mut self, rename: Rename) {
        self.rewrite(|reference| {
            let sigil = if matches!(reference, Reference::Global(_)) { '@' } else { '%' };
            rename(reference).map(|name| format!("{sigil}{name}"))
        });
    }
}

impl Operand {
    pub fn visit_references(&self, visit: Visit) {
        self.ty.visit_references(visit);
        match &self.value {
            Value::Local(name) => visit(Reference::Local(name.clone())),
            Value::Global(name) => visit(Reference::Global(name.clone())),
            Value::Aggregate(members) => members.iter().for_each(|it| it.visit_references(visit)),
            Value::Splat(lane) => lane.visit_references(visit),
            Value::Text(text) => visit_texts([text], visit),
            _ => {}
        }
    }

    fn rename(&mut self, rename: Rename) {
        let (reference, name) = match &mut self.value {
            Value::Local(name) => (Reference::Local(name.clone()), name),
            Value::Global(name) => (Reference::Global(name.clone()), name),
            Value::Aggregate(members) => return members.iter_mut().for_each(|it| it.rename(rename)),
            Value::Splat(lane) => return lane.rename(rename),
            Value::Text(text) => return text.rename(rename),
            _ => return,
        };
        if let Some(new) = rename(&reference) {
            *name = new;
        }
    }
}

impl Instruction {
    pub fn visit_references(&self, visit: Visit) {
        self.ty.visit_references(visit);
        self.operands.iter().for_each(|it| it.visit_references(visit));
        visit_texts(self.attachments.iter().map(|it| &it.node), visit);
        match &self.op {
            Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty } => ty.visit_references(visit),
            Op::Call(call) => {
                visit_texts(call.prefix.iter().chain(call.arguments.iter().flatten()).chain(&call.attributes), visit);
            }
            Op::Opaque { pieces, .. } => pieces.iter().for_each(|piece| {
                if let Piece::Text(text) = piece {
                    visit_texts([text], visit);
                }
            }),
            _ => {}
        }
    }

    /// Renames the result and whatever the instruction refers to.
    pub fn rename(&mut self, rename: Rename) {
        self.name.iter_mut().for_each(|name| rename_local(name, rename));
        self.operands.iter_mut().for_each(|it| it.rename(rename));
        self.texts_mut().for_each(|it| it.rename(rename));
    }
}

fn rename_local(name: &mut Name, rename: Rename) {
    if let Some(new) = rename(&Reference::Local(name.clone())) {
        *name = new;
    }
}

/// A bare `comdat` means the one named after its owner.
fn visit_own_comdat(owner: &Name, properties: &[Text], visit: Visit) {
    if properties.iter().any(|it| &**it == "comdat") {
        visit(Reference::Comdat(owner.clone()));
    }
}

fn rename_global(name: &mut Name, properties: &mut [Text], rename: Rename) {
    if let Some(new) = rename(&Reference::Global(name.clone())) {
        for comdat in properties.iter_mut().filter(|it| &***it == "comdat") {
            *comdat = format!("comdat(${name})").into();
        }
        *name = new;
    }
}

impl Global {
    pub fn visit_references(&self, visit: Visit) {
        self.ty.visit_references(visit);
        self.value.iter().for_each(|it| it.visit_references(visit));
        visit_texts(self.properties.iter().chain(self.attachments.iter().map(|it| &it.node)), visit);
        visit_own_comdat(&self.name, &self.properties, visit);
    }
}

impl Function {
    pub fn visit_references(&self, visit: Visit) {
        self.params.iter().map(|it| &it.ty).chain([&self.result]).for_each(|it| it.visit_references(visit));
        visit_texts(self.params.iter().flat_map(|it| &it.attributes).chain(&self.attributes), visit);
        visit_texts(self.attachments.iter().map(|it| &it.node), visit);
        visit_own_comdat(&self.name, &self.attributes, visit);
        self.instructions().for_each(|it| it.visit_references(visit));
    }

    /// The names of the parameters, blocks and results, in the order of the text.
    pub fn local_names(&self) -> impl Iterator<Item = &Name> {
        let in_blocks = self.blocks.iter().flat_map(|block| {
            std::iter::once(&block.name).chain(block.instructions.iter().filter_map(|it| it.name.as_ref()))
        });
        self.params.iter().map(|it| &it.name).chain(in_blocks)
    }

    /// Replaces the uses of local values. Uses inside metadata, such as debug records, count too.
    pub fn replace_uses(&mut self, replacement: impl Fn(&Name) -> Option<Operand>) {
        for operand in self.instructions_mut().flat_map(|it| &mut it.operands) {
            match &mut operand.value {
                Value::Local(name) => {
                    if let Some(new) = replacement(name) {
                        operand.value = new.value;
                    }
                }
                Value::Text(text) => text.rewrite(|reference| match reference {
                    Reference::Local(name) => replacement(name).map(|new| format!("{new:#}")),
                    _ => None,
                }),
                _ => {}
            }
        }
    }

    /// Gives each phi one entry for each incoming edge, taking values for new edges from `missing`.
    pub fn repair_phis(&mut self, mut missing: impl FnMut(&Type) -> Operand) {
        let cfg = Cfg::new(self);
        let names: Vec<Name> = self.blocks.iter().map(|it| it.name.clone()).collect();
        for (block, predecessors) in self.blocks.iter_mut().zip(&cfg.predecessors) {
            for phi in block.phis_mut() {
                let mut edges = FxHashMap::<&Name, usize>::default();
                predecessors.iter().for_each(|&from| *edges.entry(&names[from]).or_default() += 1);
                let old = std::mem::take(&mut phi.operands);
                // Surviving entries keep their order, on which a bug may depend.
                let kept = old.chunks_exact(2).filter_map(|entry| Some((Some(&entry[0]), entry[1].local_name()?)));
                for (value, from) in kept.chain(predecessors.iter().map(|&from| (None, &names[from]))) {
                    if let Some(count) = edges.remove(from) {
                        let value = value.cloned().unwrap_or_else(|| missing(&phi.ty));
                        (0..count).for_each(|_| phi.operands.extend([value.clone(), Operand::label(from.clone())]));
                    }
                }
            }
        }
    }
}

impl Module {
    /// Renames globals, and each function's values and blocks. `local` takes the function's old name first.
    pub fn rename(&mut self, global: impl Fn(&Name) -> Option<Name>, local: impl Fn(&Name, &Name) -> Option<Name>) {
        let outside = |reference: &Reference| match reference {
            Reference::Global(name) => global(name),
            Reference::Block { function, block } => local(function, block),
            _ => None,
        };
        for function in &mut self.functions {
            let owner = function.name.clone();
            let inside = |reference: &Reference| match reference {
                Reference::Local(name) => local(&owner, name),
                other => outside(other),
            };
            rename_global(&mut function.name, &mut function.attributes, &outside);
            function.attributes.iter_mut().for_each(|it| it.rename(&outside));
            function.attachments.iter_mut().for_each(|it| it.node.rename(&outside));
            function.params.iter_mut().for_each(|it| rename_local(&mut it.name, &inside));
            function.blocks.iter_mut().for_each(|it| rename_local(&mut it.name, &inside));
            function.instructions_mut().for_each(|it| it.rename(&inside));
        }
        for variable in &mut self.globals {
            rename_global(&mut variable.name, &mut variable.properties, &outside);
            variable.value.iter_mut().for_each(|it| it.rename(&outside));
        }
        self.metadata.iter_mut().for_each(|it| it.node.rename(&outside));
    }

    /// Names every numbered value, block and global. LLVM wants numbers in order, so edits start here.
    pub fn name_unnamed(&mut self) {
        let globals = self.globals.iter().map(|it| &it.name).chain(self.functions.iter().map(|it| &it.name));
        let names: Vec<&Name> = globals.chain(self.functions.iter().flat_map(Function::local_names)).collect();
        if names.iter().all(|it| it.number().is_none()) {
            return;
        }
        let mut stem = String::from("u");
        while names.iter().any(|it| it.as_str().strip_prefix(&stem).is_some_and(|rest| rest.parse::<u64>().is_ok())) {
            stem.push('u');
        }
        let named = |name: &Name| Some(Name::numbered(&stem, name.number()?));
        self.rename(named, |_, name| named(name));
    }

    /// Keeps the named metadata and the globals for which `is_root` holds, and whatever they refer to.
    pub fn retain_reachable(&mut self, is_root: impl Fn(&Name) -> bool) {
        type Item<'a> = Box<dyn Fn(Visit) + 'a>;
        let mut items = FxHashMap::<Reference, Item>::default();
        let mut pending = Vec::new();
        for function in &self.functions {
            items.insert(Reference::Global(function.name.clone()), Box::new(|visit| function.visit_references(visit)));
        }
        for global in &self.globals {
            items.insert(Reference::Global(global.name.clone()), Box::new(|visit| global.visit_references(visit)));
        }
        pending.extend(items.keys().filter(|it| matches!(it, Reference::Global(name) if is_root(name))).cloned());
        for ty in &self.types {
            items.insert(Reference::Type(ty.name.clone()), Box::new(|visit| ty.body.visit_references(visit)));
        }
        for metadata in &self.metadata {
            let reference = Reference::Metadata(metadata.name.clone());
            if metadata.name.number().is_none() {
                pending.push(reference.clone());
            }
            items.insert(reference, Box::new(|visit| visit_texts([&metadata.node], visit)));
        }

        let mut live: FxHashSet<Reference> = pending.iter().cloned().collect();
        while let Some(reference) = pending.pop() {
            let Some(item) = items.get(&reference) else { continue };
            item(&mut |next| {
                if !matches!(next, Reference::Local(_)) && live.insert(next.clone()) {
                    pending.push(next);
                }
            });
        }
        drop(items);
        self.functions.retain(|it| live.contains(&Reference::Global(it.name.clone())));
        self.globals.retain(|it| live.contains(&Reference::Global(it.name.clone())));
        self.types.retain(|it| live.contains(&Reference::Type(it.name.clone())));
        self.metadata.retain(|it| live.contains(&Reference::Metadata(it.name.clone())));
        self.directives.retain(|it| !it.starts_with('$') || it.references().any(|comdat| live.contains(&comdat)));
    }

    /// Drops the declarations, types, comdats and metadata nodes that nothing refers to.
    pub fn drop_unused(&mut self) {
        let functions = self.functions.iter().filter(|it| !it.is_declaration()).map(|it| &it.name);
        let globals = self.globals.iter().filter(|it| it.value.is_some()).map(|it| &it.name);
        let defined: FxHashSet<Name> = functions.chain(globals).cloned().collect();
        self.retain_reachable(|name| defined.contains(name));
    }
}

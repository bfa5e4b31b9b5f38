//! Modules, globals, functions and blocks.

use super::{Attachment, Instruction, Metadata, Name, Op, Operand, Text, Type, TypeDef};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Module {
    pub layout: Option<Text>,
    pub triple: Option<Text>,
    /// Comdats, `source_filename`, `module asm` and summary entries, each as it was written.
    pub directives: Vec<Text>,
    pub types: Vec<TypeDef>,
    pub globals: Vec<Global>,
    pub functions: Vec<Function>,
    pub metadata: Vec<Metadata>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Global {
    pub name: Name,
    /// Linkage, visibility, address space and the like.
    pub prefix: Vec<Text>,
    pub kind: GlobalKind,
    pub ty: Type,
    /// A variable's initializer, an alias's aliasee or an ifunc's resolver.
    pub value: Option<Operand>,
    /// What follows, each after a comma: `align 4`, `section "…"`, `comdat`.
    pub properties: Vec<Text>,
    pub attachments: Vec<Attachment>,
    pub attributes: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GlobalKind {
    Global,
    Constant,
    Alias,
    IFunc,
}

impl Global {
    /// Is it a variable, constant or not, rather than an alias or an ifunc?
    pub fn is_variable(&self) -> bool {
        matches!(self.kind, GlobalKind::Global | GlobalKind::Constant)
    }
}

/// A definition, or a declaration if it has no blocks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    pub name: Name,
    /// Linkage, visibility, the calling convention and the result's attributes.
    pub prefix: Vec<Text>,
    pub result: Type,
    pub params: Vec<Param>,
    pub variadic: bool,
    /// All that follows the parameters, in any order, with attribute groups written out.
    pub attributes: Vec<Text>,
    pub attachments: Vec<Attachment>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Param {
    pub ty: Type,
    pub attributes: Vec<Text>,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    pub name: Name,
    pub instructions: Vec<Instruction>,
}

impl Module {
    pub fn function(&self, name: &Name) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == *name)
    }

    /// The names of its functions and globals.
    pub fn symbols(&self) -> impl Iterator<Item = &Name> {
        let functions = self.functions.iter().map(|function| &function.name);
        functions.chain(self.globals.iter().map(|global| &global.name))
    }

    pub fn has_symbol(&self, name: &Name) -> bool {
        self.symbols().any(|own| own == name)
    }

    /// Adds the globals and functions of `other` whose names are not taken.
    pub fn add_missing_symbols(&mut self, other: Module) {
        for definition in other.types {
            if self.types.iter().all(|own| own.name != definition.name) {
                self.types.push(definition);
            }
        }
        for global in other.globals {
            if !self.has_symbol(&global.name) {
                self.globals.push(global);
            }
        }
        for function in other.functions {
            if !self.has_symbol(&function.name) {
                self.functions.push(function);
            }
        }
    }

    /// A name for a new global or function.
    pub fn fresh_symbol(&self, stem: &str) -> Name {
        let mut names = (self.globals.len()..).map(|number| Name::numbered(stem, number));
        names.find(|name| !self.has_symbol(name)).expect("the numbers never run out")
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.functions.iter().flat_map(Function::instructions)
    }
}

impl Function {
    pub fn declaration(name: Name, result: Type, params: impl IntoIterator<Item = Type>) -> Function {
        Function {
            name,
            prefix: Vec::new(),
            result,
            params: params.into_iter().enumerate().map(|(index, ty)| Param::numbered(index, ty)).collect(),
            variadic: false,
            attributes: Vec::new(),
            attachments: Vec::new(),
            blocks: Vec::new(),
        }
    }

    /// A copy without the body, the function attributes and the attachments.
    pub fn signature(&self) -> Function {
        Function {
            prefix: self.prefix.clone(),
            params: self.params.clone(),
            variadic: self.variadic,
            ..Function::declaration(self.name.clone(), self.result.clone(), [])
        }
    }

    /// Returns it as an operand. The others have to be named as [`Function::declaration`] names them.
    pub fn add_param(&mut self, ty: Type) -> Operand {
        let param = Param::numbered(self.params.len(), ty);
        let operand = param.operand();
        self.params.push(param);
        operand
    }

    pub fn index_of_block(&self, name: &Name) -> Option<usize> {
        self.blocks.iter().position(|block| block.name == *name)
    }

    pub fn is_declaration(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Its CPU and features. The inliner refuses a callee that has features which its caller lacks.
    pub fn target_attributes(&self) -> impl Iterator<Item = Text> {
        self.attributes.iter().filter(|attribute| attribute.starts_with("\"target-")).cloned()
    }

    /// The attribute that starts with `keyword`.
    pub fn attribute(&self, keyword: &str) -> Option<&Text> {
        self.attributes.iter().find(|attribute| attribute.keyword() == keyword)
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> + Clone {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    /// The names of the parameters, blocks and results, in the order of the text.
    pub fn local_names(&self) -> impl Iterator<Item = &Name> {
        let in_blocks = self.blocks.iter().flat_map(|block| {
            let results = block.instructions.iter().filter_map(|instruction| instruction.name.as_ref());
            std::iter::once(&block.name).chain(results)
        });
        self.params.iter().map(|param| &param.name).chain(in_blocks)
    }

    /// The greatest number at the end of a name such as `%v.17`. With a greater one, any stem makes a new name.
    pub fn last_suffix(&self) -> usize {
        let numbers = self.local_names().filter_map(Name::suffix);
        numbers.max().unwrap_or(0) as usize
    }

    pub fn instructions_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.blocks.iter_mut().flat_map(|block| &mut block.instructions)
    }
}

impl Param {
    fn numbered(index: usize, ty: Type) -> Param {
        Param { ty, attributes: Vec::new(), name: Name::numbered("a", index) }
    }

    pub fn operand(&self) -> Operand {
        Operand::local(self.ty.clone(), self.name.clone())
    }
}

impl Block {
    pub fn new(name: Name) -> Block {
        Block { name, instructions: Vec::new() }
    }

    pub fn successors(&self) -> impl Iterator<Item = &Name> {
        self.instructions.last().into_iter().flat_map(Instruction::successors)
    }

    pub fn phis_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.instructions.iter_mut().take_while(|instruction| instruction.op == Op::Phi)
    }

    /// The index of the first instruction after the phis and any exception pad.
    pub fn first_insertion_point(&self) -> usize {
        self.instructions.iter().take_while(|instruction| instruction.op == Op::Phi || instruction.is_pad()).count()
    }
}

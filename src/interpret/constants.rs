//! Constants, and the objects behind the names of globals and functions.

use dashu_int::IBig;

use super::attributes::is_local;
use super::context::Flags;
use super::int::Int;
use super::machine::{BYTES_PER_FUEL, Machine};
use super::memory::{Fill, Kind, MAX_OBJECT, Object, ObjectId, PAGE, Pointer};
use super::program::Symbol;
use super::stop::{Cause, Result, UNSUPPORTED, require};
use super::value::{Val, Vals, literal, scalar};
use crate::ir::{GlobalKind, Instruction, Name, Operand, Text, Type, Value};

/// The bytes of `c"…"`.
fn unescape(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut rest = text.strip_prefix("c\"")?.strip_suffix('"')?;
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let coded = escape.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(coded.unwrap_or(b'\\'));
        rest = if coded.is_some() { &escape[2..] } else { escape.strip_prefix('\\').unwrap_or(escape) };
    }
    bytes.extend(rest.bytes());
    Some(bytes)
}

/// The number in the word that starts with `keyword`, as in `addrspace(1)` or `align 4`.
fn number_of(words: &[Text], keyword: &str) -> Option<u64> {
    let word = words.iter().find(|word| word.keyword() == keyword)?;
    word.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().ok()
}

fn is_mergeable(words: &[Text]) -> bool {
    words.iter().any(|word| word.ends_with("unnamed_addr"))
}

/// Up to this many bytes, `zeroinitializer` is stored by its type, so that a member of an odd width can be loaded.
const MAX_TYPED_ZEROS: u64 = 64;

impl Machine<'_, '_> {
    pub(super) fn constant(&mut self, operand: &Operand) -> Result<Val> {
        let ty = &operand.ty;
        let context = self.context;
        let layout = self.layout();
        match &operand.value {
            Value::Int(value) => scalar(ty, *value),
            Value::Float(_) => literal(operand).ok_or(UNSUPPORTED),
            Value::Null | Value::Zero => layout.build(ty, &mut |lane_type| scalar(lane_type, 0)),
            Value::Poison => layout.build(ty, &mut |_| Ok(context.poison(Cause::Constant))),
            Value::Undef if context.is_source() => layout.build(ty, &mut |_| Ok(Val::Undef)),
            Value::Undef => layout.build(ty, &mut |scalar| self.any_scalar_of(scalar)),
            Value::Aggregate(members) => members.iter().map(|member| self.constant(member)).collect(),
            Value::Splat(lane) => Ok(std::iter::repeat_n(self.constant(lane)?, layout.lanes(ty)).collect()),
            Value::Global(name) => self.symbol(name),
            Value::Text(text) => self.nested(|machine| machine.constant_from_text(ty, text)),
            Value::Local(_) => Err(UNSUPPORTED),
        }
    }

    /// What the target takes where any value will do.
    pub(super) fn any_scalar_of(&self, ty: &Type) -> Result<Val> {
        /// For one trial after another: junk, zero, and a small negative number.
        const PICKS: [i64; 3] = [0x5a5a_5a5a_5a5a_5a5b, 0, -2];
        scalar(ty, PICKS[self.environment.trial % PICKS.len()])
    }

    fn constant_from_text(&mut self, ty: &Type, text: &str) -> Result<Val> {
        if let Some(bytes) = unescape(text) {
            return Ok(bytes.into_iter().map(|byte| Int::new(8, byte).into()).collect());
        }
        if let Ok(number) = text.parse::<IBig>() {
            return scalar(ty, number);
        }
        if text.starts_with('<') {
            let literal = format!("{} {text}", self.layout().resolve(ty));
            return self.constant(&literal.parse().map_err(|_| UNSUPPORTED)?);
        }
        let expression = Instruction::parse_constant(text).map_err(|_| UNSUPPORTED)?;
        let operands: Vals = expression.operands.iter().map(|operand| self.constant(operand)).collect::<Result<_>>()?;
        let outer = std::mem::replace(&mut self.context.flags, Flags::default().with(&expression.flags));
        let result = self.compute(&expression, &operands);
        self.context.flags = outer;
        result
    }

    pub(super) fn symbol(&mut self, name: &Name) -> Result<Val> {
        if let Some(address) = self.addresses.get(name) {
            return Ok(address.clone());
        }
        let address = match *self.program.symbols.get(name).ok_or(UNSUPPORTED)? {
            Symbol::Global(index) => self.global(index)?,
            Symbol::Function(index) => {
                let function = &self.program.module.functions[index];
                let space = number_of(&function.attributes, "addrspace").unwrap_or(0) as u32;
                let is_mergeable = is_mergeable(&function.attributes);
                let object = Object {
                    is_mergeable,
                    symbol: Some(name.clone()),
                    is_exported: function.is_declaration() || !(is_mergeable || is_local(&function.prefix)),
                    ..Object::new(Kind::Function(index), 1, PAGE, space)
                };
                self.memory.add(object).into()
            }
        };
        self.addresses.insert(name.clone(), address.clone());
        Ok(address)
    }

    fn global(&mut self, index: usize) -> Result<Val> {
        let global = &self.program.module.globals[index];
        match (global.kind, &global.value) {
            (GlobalKind::Alias, Some(aliasee)) => return self.nested(|machine| machine.constant(aliasee)),
            (kind, _) => require(kind != GlobalKind::IFunc && !global.name.is_intrinsic(), UNSUPPORTED)?,
        }
        require(!self.program.constructed.contains(&global.name), UNSUPPORTED)?;
        // With this, a pass may clear or move what no call in the whole program can use.
        let is_vtable = global.attachments.iter().any(|attachment| attachment.kind.as_str() == "vcall_visibility");
        require(!is_vtable, UNSUPPORTED)?;
        let sizes = self.layout().type_layout(&global.ty)?;
        require(sizes.alloc_size <= MAX_OBJECT, UNSUPPORTED)?;
        // Without `align`, the source can count on its type's. LLVM counts on one that it prefers.
        let align =
            number_of(&global.properties, "align").unwrap_or(if self.context.is_source() { sizes.align } else { PAGE });
        let is_constant = global.kind == GlobalKind::Constant;
        let space = number_of(&global.prefix, "addrspace").unwrap_or(0) as u32;
        let never_changes = is_constant || self.source.constant_spaces.contains(&space);
        let is_set_outside =
            global.value.is_none() || global.prefix.iter().any(|word| &**word == "externally_initialized");
        let is_visible = is_set_outside || !(is_local(&global.prefix) || is_constant);
        // The environment knows only the source's variables, not what a pass splits them or folds an alias into.
        let is_known = matches!(self.source.named(&global.name), Some(Symbol::Global(index))
            if self.source.module.globals[index].kind != GlobalKind::Alias);
        require(is_known || !is_visible, UNSUPPORTED)?;
        let kind = if is_visible { Kind::Visible(global.name.clone()) } else { Kind::Internal(global.name.clone()) };
        let is_input = is_set_outside || (is_visible && self.environment.has_changed_globals());
        let mut object = Object {
            fill: if is_input { Fill::Input(self.memory.new_input()) } else { Fill::Initializer(index) },
            is_constant: never_changes,
            is_read_only: never_changes,
            is_mergeable: is_mergeable(&global.prefix),
            symbol: Some(global.name.clone()),
            is_exported: !is_mergeable(&global.prefix) && !is_local(&global.prefix),
            ..Object::new(kind, sizes.alloc_size, align, space)
        };
        let Some(&(id, was_input)) = self.environment.globals.get(&global.name) else {
            let pointer = self.memory.add(object);
            self.environment.globals.insert(global.name.clone(), (pointer.object, is_input));
            return Ok(pointer.into());
        };
        // The source has met it. With another linkage, it may have another content.
        require(was_input == is_input && self.memory[id].is_shared() == is_visible, UNSUPPORTED)?;
        if is_input {
            object.fill = self.memory[id].fill;
        }
        // The environment may have written to it already.
        object.written = std::mem::take(&mut self.memory[id].written);
        let space = object.space;
        self.memory[id] = object;
        self.memory.place(id);
        Ok(Pointer::to(id, space).into())
    }

    /// Evaluates an object's initializer, if it is still waiting.
    pub(super) fn initialize(&mut self, id: ObjectId) -> Result<()> {
        let Fill::Initializer(index) = self.memory[id].fill else { return Ok(()) };
        let initializer = self.program.module.globals[index].value.as_ref().ok_or(UNSUPPORTED)?;
        // Padding is zero in practice, but only `zeroinitializer` promises so.
        let is_zero = initializer.value == Value::Zero;
        let sizes = self.layout().type_layout(&initializer.ty)?;
        if initializer.value != Value::Undef && (!is_zero || sizes.store_size <= MAX_TYPED_ZEROS) {
            self.spend(sizes.weight.max(sizes.store_size / BYTES_PER_FUEL) / 4)?;
            let value = self.constant(initializer)?;
            let bytes = (0..).zip(self.encode(&value, &initializer.ty)?);
            self.memory[id].initial = bytes.filter_map(|(offset, byte)| Some((offset, byte?))).collect();
        }
        self.memory[id].fill = if is_zero || !self.context.is_source() { Fill::Zero } else { Fill::Uninit };
        Ok(())
    }
}

//! Sizes and alignments under a data layout.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::stop::{Result, UNSUPPORTED, require};
use super::value::Val;
use crate::ir::{Name, Type, TypeDef};

/// What a layout leaves unsaid.
const DEFAULTS: &str = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128";
/// How deeply named types may hold one another.
const MAX_NESTING: usize = 256;

#[derive(Clone, Copy)]
pub struct TypeLayout {
    /// The bytes that a store writes.
    pub store_size: u64,
    /// The distance between two in an array.
    pub alloc_size: u64,
    pub align: u64,
    /// How many words a value takes to hold, which is a measure of the work that it makes.
    pub weight: u64,
}

#[derive(Clone, Copy)]
pub struct PointerLayout {
    pub bits: u32,
    pub index_bits: u32,
    align: u64,
}

#[derive(Default)]
pub struct Layout<'m> {
    pub is_big_endian: bool,
    pub vscale: u32,
    /// Whether a vector is aligned as its element is, unless its size has a specification.
    aligns_vectors_as_elements: bool,
    /// By the letter of a specification and its size in bits.
    alignments: BTreeMap<(char, u64), u64>,
    pointers: FxHashMap<u64, PointerLayout>,
    bodies: FxHashMap<&'m Name, &'m Type>,
    named: RefCell<FxHashMap<Name, Result<TypeLayout>>>,
    nesting: Cell<usize>,
}

impl TypeLayout {
    fn new(size: u64, align: u64, weight: u64) -> Result<TypeLayout> {
        Ok(TypeLayout {
            store_size: size,
            alloc_size: size.checked_next_multiple_of(align).ok_or(UNSUPPORTED)?,
            align,
            weight,
        })
    }
}

impl<'m> Layout<'m> {
    pub fn new(text: &str, types: &'m [TypeDef], vscale: u32) -> Layout<'m> {
        let bodies = types.iter().map(|definition| (&definition.name, &definition.body)).collect();
        let mut layout = Layout { vscale, bodies, ..Layout::default() };
        for specification in DEFAULTS.split('-').chain(text.split('-')) {
            let mut fields = specification.trim_start_matches(char::is_alphabetic).split(':');
            // As in `p<space>:<bits>:<align>:<preferred>:<index bits>` and `i<bits>:<align>`.
            let [first, second, third, _, fifth] =
                std::array::from_fn(|_| fields.next().and_then(|field| field.parse::<u64>().ok()));
            let bytes = |bits: u64| (bits / 8).max(1);
            match (specification.chars().next(), second) {
                _ if specification == "ve" => layout.aligns_vectors_as_elements = true,
                (Some(letter @ ('e' | 'E')), _) => layout.is_big_endian = letter == 'E',
                (Some(letter @ ('i' | 'f' | 'v' | 'a')), Some(align)) => {
                    layout.alignments.insert((letter, first.unwrap_or(0)), bytes(align));
                }
                (Some('p'), Some(bits)) => {
                    let index_bits = fifth.unwrap_or(bits) as u32;
                    let align = bytes(third.unwrap_or(bits));
                    layout.pointers.insert(first.unwrap_or(0), PointerLayout { bits: bits as u32, index_bits, align });
                }
                _ => {}
            }
        }
        layout
    }

    pub fn pointer(&self, space: u32) -> PointerLayout {
        *self.pointers.get(&space.into()).unwrap_or_else(|| &self.pointers[&0])
    }

    pub fn resolve<'t>(&self, ty: &'t Type) -> &'t Type
    where
        'm: 't,
    {
        if let Type::Named(name) = ty { self.bodies.get(name).unwrap_or(&ty) } else { ty }
    }

    /// The width of a scalar, or of a vector's lane.
    pub fn lane_bits(&self, ty: &Type) -> u32 {
        if let Type::Ptr(space) = ty.scalar() { self.pointer(*space).bits } else { ty.scalar_bits().unwrap_or(1) }
    }

    /// A vector's length at this `vscale`, or else one.
    pub fn lanes(&self, ty: &Type) -> usize {
        ty.lanes().unwrap_or(1) as usize * if ty.is_scalable() { self.vscale as usize } else { 1 }
    }

    pub fn type_layout(&self, ty: &Type) -> Result<TypeLayout> {
        let bits = u64::from(self.lane_bits(ty)) * u64::from(ty.lanes().unwrap_or(1));
        let size = bits.div_ceil(8);
        let weight = u64::from(self.lane_bits(ty).div_ceil(128)).pow(2);
        let exactly = |letter| self.alignments.get(&(letter, bits)).copied().unwrap_or(size.next_power_of_two());
        match ty {
            Type::Byte(bits) if !bits.is_multiple_of(8) => Err(UNSUPPORTED),
            Type::Int(_) | Type::Byte(_) => {
                let mut ints = self.alignments.range(('i', 0)..('j', 0));
                let nearest = ints.clone().find(|((_, width), _)| *width >= bits).or(ints.next_back());
                TypeLayout::new(size, nearest.map_or(1, |(_, &align)| align), weight)
            }
            Type::Float(_) => TypeLayout::new(size, exactly('f'), weight),
            Type::Ptr(space) if bits <= 64 => TypeLayout::new(size, self.pointer(*space).align, weight),
            Type::Vector { scalable, element, .. } => {
                let lanes = self.lanes(ty) as u64;
                let scale = if *scalable { self.vscale.into() } else { 1 };
                let element = self.type_layout(element)?;
                let is_unspecified = !self.alignments.contains_key(&('v', bits));
                let align =
                    if self.aligns_vectors_as_elements && is_unspecified { element.align } else { exactly('v') };
                let least = TypeLayout::new(size, align, lanes.saturating_mul(element.weight))?;
                Ok(TypeLayout { store_size: least.store_size * scale, alloc_size: least.alloc_size * scale, ..least })
            }
            Type::Array(len, element) => {
                let TypeLayout { alloc_size, align, weight, .. } = self.type_layout(element)?;
                TypeLayout::new(
                    alloc_size.checked_mul(*len).ok_or(UNSUPPORTED)?,
                    align,
                    weight.max(1).saturating_mul(*len),
                )
            }
            Type::Struct { packed, fields } => {
                let mut end = 0;
                let mut align = 1;
                let mut weight = 1u64;
                for field in fields.iter() {
                    let sizes = self.type_layout(field)?;
                    let own = if *packed { 1 } else { sizes.align };
                    end = TypeLayout::new(end, own, 0)?.alloc_size.checked_add(sizes.alloc_size).ok_or(UNSUPPORTED)?;
                    align = align.max(own);
                    weight = weight.saturating_add(sizes.weight);
                }
                let least = if *packed { 1 } else { self.alignments.get(&('a', 0)).copied().unwrap_or(1) };
                TypeLayout::new(TypeLayout::new(end, align, 0)?.alloc_size, align.max(least), weight)
            }
            Type::Named(name) => self.named_type_layout(name),
            _ => Err(UNSUPPORTED),
        }
    }

    fn named_type_layout(&self, name: &Name) -> Result<TypeLayout> {
        if let Some(known) = self.named.borrow().get(name) {
            return *known;
        }
        require(self.nesting.get() < MAX_NESTING, UNSUPPORTED)?;
        self.nesting.update(|depth| depth + 1);
        let sizes = self.bodies.get(name).map_or(Err(UNSUPPORTED), |body| self.type_layout(body));
        self.nesting.update(|depth| depth - 1);
        self.named.borrow_mut().insert(name.clone(), sizes);
        sizes
    }

    /// The type and the offset of each member of a vector or an aggregate, or none for a scalar.
    pub fn members<'t>(&self, ty: &'t Type) -> Result<Option<Vec<(&'t Type, u64)>>>
    where
        'm: 't,
    {
        let evenly = |element, len, stride| (0..len).map(|index| (element, index * stride)).collect();
        Ok(Some(match self.resolve(ty) {
            Type::Vector { element, .. } => {
                evenly(&**element, self.lanes(ty) as u64, self.type_layout(element)?.store_size)
            }
            Type::Array(len, element) => evenly(&**element, *len, self.type_layout(element)?.alloc_size),
            Type::Struct { packed, fields } => {
                let mut end = 0u64;
                let place = |field| {
                    let sizes = self.type_layout(field)?;
                    let start = TypeLayout::new(end, if *packed { 1 } else { sizes.align }, 0)?.alloc_size;
                    end = start.saturating_add(sizes.alloc_size);
                    Ok((field, start))
                };
                fields.iter().map(place).collect::<Result<_>>()?
            }
            _ => return Ok(None),
        }))
    }

    /// A value of type `ty`, with each of its scalars made from that one's type.
    pub fn build(&self, ty: &Type, scalar: &mut impl FnMut(&Type) -> Result<Val>) -> Result<Val> {
        match self.members(ty)? {
            Some(members) => members.into_iter().map(|(member, _)| self.build(member, scalar)).collect(),
            None => scalar(ty),
        }
    }
}

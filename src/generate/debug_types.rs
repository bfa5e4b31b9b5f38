//! The types of debug info's variables.

use itertools::Itertools;

use super::dice::Dice;
use crate::ir::{Type, TypeDef};

/// Debug info only describes memory, so it does no harm where a target's pointers are narrower.
const POINTER_BITS: u64 = 64;
/// Each of these wraps another type, and has that one's size.
const QUALIFIERS: &str = "DW_TAG_typedef|DW_TAG_const_type|DW_TAG_volatile_type";

pub struct DebugType {
    pub node: String,
    /// Zero stands for an unknown size.
    pub bits: u64,
}

impl DebugType {
    pub fn basic(bits: u64) -> DebugType {
        DebugType { node: format!("!DIBasicType(size: {bits}, encoding: DW_ATE_signed)"), bits }
    }

    /// Members follow each other without padding, which only a layout knows.
    pub fn of(dice: &mut Dice, ty: &Type, definitions: &[TypeDef]) -> DebugType {
        let plain = match ty.resolve(definitions) {
            Type::Ptr(_) => DebugType {
                node: format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: {POINTER_BITS})"),
                bits: POINTER_BITS,
            },
            Type::Array(len, element) => DebugType::of(dice, element, definitions).repeated(*len),
            Type::Vector { len, scalable: false, element } => {
                DebugType::of(dice, element, definitions).repeated((*len).into())
            }
            Type::Struct { fields, .. } => {
                DebugType::structure(fields.iter().map(|field| DebugType::of(dice, field, definitions)))
            }
            Type::Vector { .. } => DebugType::basic(0),
            scalar => DebugType::basic(scalar.scalar_bits().unwrap_or(0).into()),
        };
        if !dice.sometimes() {
            return plain;
        }
        DebugType { node: format!("!DIDerivedType(tag: {}, baseType: {})", dice.word(QUALIFIERS), plain.node), ..plain }
    }

    fn repeated(self, count: u64) -> DebugType {
        let bits = self.bits.checked_mul(count).unwrap_or(0);
        let fields = format!("baseType: {}, size: {bits}, elements: !{{!DISubrange(count: {count})}}", self.node);
        DebugType { node: format!("!DICompositeType(tag: DW_TAG_array_type, {fields})"), bits }
    }

    fn structure(fields: impl Iterator<Item = DebugType>) -> DebugType {
        let mut bits = 0u64;
        let mut members = fields.map(|DebugType { node, bits: size }| {
            let offset = bits;
            bits = bits.saturating_add(size);
            format!("!DIDerivedType(tag: DW_TAG_member, baseType: {node}, size: {size}, offset: {offset})")
        });
        let elements = members.join(", ");
        let node = format!("!DICompositeType(tag: DW_TAG_structure_type, size: {bits}, elements: !{{{elements}}})");
        DebugType { node, bits }
    }
}

#[test]
fn a_struct_has_a_member_for_each_field() {
    let ty = Type::structure([Type::Int(8), Type::Array(3, Type::Int(16).into()), Type::PTR]);
    let described = DebugType::of(&mut Dice::new(&[]), &ty, &[]);
    assert_eq!(described.bits, 8 + 48 + 64);
    for part in ["size: 8, offset: 0", "size: 48, offset: 8", "size: 64, offset: 56", "count: 3"] {
        assert!(described.node.contains(part), "{}", described.node);
    }
}

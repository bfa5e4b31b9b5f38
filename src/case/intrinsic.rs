//! An intrinsic of the loaded LLVM, and its signature at any overloaded types.
//!
//! LLVM's C API does not describe overloads, but it declares an intrinsic at the types that it is given. So it is given
//! *markers*: vectors whose length and width are multiples of a prime that is another for each overloaded type. The
//! declaration then shows where each type goes, and what is derived from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::ir::{Function, Module, Name, Type};

/// LLVM reads past the end of too short a list. Its intrinsics have up to ten overloaded types.
const PRIMES: [u32; 16] = [11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71];
/// LLVM derives vectors that are up to eight times shorter, and elements that are up to four times narrower.
const LENGTH_FACTOR: u32 = 840;
const WIDTH_FACTOR: u32 = 4;

/// The length and the element's width of each marker.
pub fn markers() -> [(u32, u32); PRIMES.len()] {
    PRIMES.map(|prime| (LENGTH_FACTOR * prime, WIDTH_FACTOR * prime))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Intrinsic {
    /// Without the overloaded types.
    pub name: SmolStr,
    /// With markers for the overloaded types.
    pub declaration: SmolStr,
    /// Lists of overloaded types that the verifier accepts. An intrinsic that has none has one empty list.
    pub overloads: Vec<Vec<SmolStr>>,
}

impl Intrinsic {
    /// Reads a line that declares one at the markers.
    pub fn of_declaration(line: &str) -> Option<Intrinsic> {
        let (before, rest) = line.split_once('@')?;
        let (name, rest) = rest.split_once('(')?;
        let (length, width) = markers()[0];
        let name = name.split(&format!(".v{length}i{width}")).next()?;
        let (params, _attributes) = rest.rsplit_once(')')?;
        let declaration = format!("{before}@{name}({params})").into();
        Some(Intrinsic { name: name.into(), declaration, overloads: Vec::new() })
    }

    pub fn signature(&self) -> Option<Signature> {
        self.declaration.parse::<Module>().ok()?.functions.pop().map(Signature)
    }
}

/// A declaration with markers.
#[derive(Clone)]
pub struct Signature(Function);

impl Signature {
    /// How many of its types are overloaded.
    pub fn overloaded_types(&self) -> usize {
        let types = self.0.params.iter().map(|param| &param.ty).chain([&self.0.result]);
        types.filter_map(last_marker_in).max().map_or(0, |index| index + 1)
    }

    pub fn arity(&self) -> usize {
        self.0.params.len()
    }

    /// The declaration at these overloaded types, if they have all that is derived from them. It keeps only `immarg`.
    pub fn at(&self, types: &[Type]) -> Option<Function> {
        let mut function = self.0.clone();
        let suffix: String = types.iter().map(|ty| format!(".{}", ty.mangled())).collect();
        function.name = Name::new(&format!("{}{suffix}", function.name.as_str()));
        function.prefix.clear();
        function.result = substitute(&function.result, types)?;
        for param in &mut function.params {
            param.ty = substitute(&param.ty, types)?;
            param.attributes.retain(|attribute| attribute.keyword() == "immarg");
        }
        Some(function)
    }
}

/// The index of the marker that a length or a width comes from.
fn marker_of(number: u32) -> Option<usize> {
    PRIMES.iter().position(|&prime| number.is_multiple_of(prime))
}

fn last_marker_in(ty: &Type) -> Option<usize> {
    match ty {
        Type::Int(bits) => marker_of(*bits),
        Type::Vector { len, element, .. } => marker_of(*len).max(last_marker_in(element)),
        Type::Struct { fields, .. } => fields.iter().filter_map(last_marker_in).max(),
        _ => None,
    }
}

/// `own`, changed in the proportion in which `derived` differs from `marker`.
fn scaled(own: u32, derived: u32, marker: u32) -> Option<u32> {
    (own * derived).is_multiple_of(marker).then_some(own * derived / marker)
}

fn substitute(ty: &Type, types: &[Type]) -> Option<Type> {
    match ty {
        Type::Int(bits) => {
            let Some(index) = marker_of(*bits) else { return Some(ty.clone()) };
            let (_, marker_bits) = markers()[index];
            match types.get(index)?.scalar() {
                lane if *bits == marker_bits => Some(lane.clone()),
                Type::Int(own) => scaled(*own, *bits, marker_bits).map(Type::Int),
                _ => None,
            }
        }
        Type::Vector { len, element, .. } => {
            let element = substitute(element, types)?;
            let Some(index) = marker_of(*len) else { return Some(ty.with_scalar(element)) };
            let (marker_len, _) = markers()[index];
            match *types.get(index)? {
                Type::Vector { len: own, scalable, .. } => {
                    Some(Type::Vector { len: scaled(own, *len, marker_len)?, scalable, element: Arc::new(element) })
                }
                _ => (*len == marker_len).then_some(element),
            }
        }
        Type::Struct { fields, .. } => {
            let fields: Option<Vec<Type>> = fields.iter().map(|field| substitute(field, types)).collect();
            fields.map(Type::structure)
        }
        _ => Some(ty.clone()),
    }
}

#[test]
fn derived_types_follow_the_overloaded_one() {
    let line =
        "declare { <9240 x i44>, <9240 x i1> } @llvm.x.v9240i44.v10920i52(<4620 x i88> noundef, i44, i8 immarg) #3";
    let signature = Intrinsic::of_declaration(line).unwrap().signature().unwrap();
    assert_eq!(signature.overloaded_types(), 1);
    let at = |ty: &str| signature.at(&[ty.parse().unwrap()]).map(|function| function.to_string());
    let expected = "declare { <4 x i16>, <4 x i1> } @llvm.x.v4i16(<2 x i32>, i16, i8 immarg)\n";
    assert_eq!(at("<4 x i16>").as_deref(), Some(expected));
    assert_eq!([at("i16"), at("<3 x i16>"), at("<4 x float>")], [None, None, None]);
}

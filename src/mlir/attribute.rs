//! Reads the values of the properties that say what an operation does.

use super::affine::AffineMap;
use super::types::{dimensions, inside};

/// A splat of more integers is not spelled out.
const MAX_SPLAT: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub enum Attribute {
    /// An integer or a boolean, or any kind of array of them.
    Integers(Vec<i64>),
    /// A map or a set, or an array of them.
    Maps(Vec<AffineMap>),
    /// Anything else is known only by its text.
    Other,
}

impl Attribute {
    pub fn parse(text: &str) -> Attribute {
        let read = if text.contains("affine_") {
            maps(text).map(Attribute::Maps)
        } else {
            integers(text).map(Attribute::Integers)
        };
        read.unwrap_or(Attribute::Other)
    }
}

fn maps(text: &str) -> Option<Vec<AffineMap>> {
    let list = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let parse = |item: &str| {
        let item = item.trim_end_matches(", ");
        AffineMap::parse(inside(item, "map").or_else(|| inside(item, "set"))?)
    };
    list.split("affine_").skip(1).map(parse).collect()
}

fn integers(text: &str) -> Option<Vec<i64>> {
    let integer = |literal: &str| match literal {
        "true" => Some(1),
        "false" => Some(0),
        _ => literal.split(" : ").next()?.parse().ok(),
    };
    if let Some(array) = inside(text, "array") {
        let (_type, list) = array.split_once(':').unwrap_or_default();
        return literals(list).map(integer).collect();
    }
    let Some((dense, ty)) = text.strip_prefix("dense<").and_then(|rest| rest.split_once("> : ")) else {
        return literals(text).map(integer).collect();
    };
    let values: Vec<i64> = literals(dense).map(integer).collect::<Option<_>>()?;
    let (sizes, _element) = dimensions(ty.split_once('<')?.1);
    match (&values[..], &sizes[..]) {
        (&[splat], &[Some(count)]) => {
            Some(vec![splat; usize::try_from(count).ok().filter(|&count| count <= MAX_SPLAT)?])
        }
        _ => Some(values),
    }
}

/// The items of a list such as `[[1, 2], [3, 4]]`, however it nests.
pub fn literals(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '[', ']']).map(str::trim).filter(|literal| !literal.is_empty())
}

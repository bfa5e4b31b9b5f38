//! Lists all the arguments that a function with few bits of input can have.

use itertools::Itertools;

use super::program::Program;
use super::stop::{Cause, Origin, Site};
use super::value::{Val, scalar};
use crate::ir::Type;

/// Two bytes, each of which may be poison.
const MAX_COMBINATIONS: u64 = 257 * 257;
const MAX_BITS: u32 = 16;

/// Each combination of values and poison for the function's parameters, if there are few enough.
pub fn all_arguments(program: &Program, function: usize) -> Option<impl Iterator<Item = Vec<Val>>> {
    let params = &program.module.functions[function].params;
    let site = Site { function: function as u32, instruction: None };
    let mut lanes = Vec::new();
    let mut combinations = 1u64;
    for param in params {
        let ty = param.ty.scalar();
        let bits = ty.scalar_bits().filter(|&bits| bits <= MAX_BITS && !param.ty.is_scalable())?;
        for _ in 0..param.ty.lanes().unwrap_or(1) {
            combinations = Some(combinations * ((1 << bits) + 1)).filter(|&count| count <= MAX_COMBINATIONS)?;
            let numbers = (0..1u32 << bits).flat_map(|number| scalar(ty, number));
            lanes.push(Vec::from_iter(numbers.chain([Val::Poison(Origin { site, cause: Cause::Input })])));
        }
    }
    let as_arguments = move |lanes: Vec<Val>| {
        let mut lanes = lanes.into_iter();
        let argument = |ty: &Type| match ty.lanes() {
            Some(count) => lanes.by_ref().take(count as usize).collect(),
            None => lanes.next().unwrap_or(Val::Void),
        };
        params.iter().map(|param| &param.ty).map(argument).collect()
    };
    Some(lanes.into_iter().multi_cartesian_product().map(as_arguments))
}

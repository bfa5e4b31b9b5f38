//! Conversions between integers, indices and floats.

use super::super::step::Step;
use super::super::stop::{Result, UNSUPPORTED};
use super::super::value::{Scalar, Values, only};
use super::Semantics::{self, Pure};
use super::elementwise::each_defined_lane;
use super::floats::on_floats;
use super::integers::unless_overflowed;
use crate::interpret::{Float, INFINITE, Int};
use crate::mlir::types::Element;

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "extsi" | "trunci" | "index_cast" | "casts" | "sitofp" | "fptosi" => Pure(|step| convert(step, true)),
        "extui" | "index_castui" | "castu" | "uitofp" | "fptoui" => Pure(|step| convert(step, false)),
        "extf" | "truncf" => Pure(|step| {
            let element = step.result_type()?.element;
            on_floats(step, &|[float, ..]| converted(&Scalar::Float(float), element, true))
        }),
        "bitcast" => Pure(bitcast),
        _ => return None,
    })
}

/// The same number in another type, as nearly as that holds it.
pub fn converted(scalar: &Scalar, to: Element, is_signed: bool) -> Option<Scalar> {
    Some(match (scalar, to) {
        (Scalar::Poison(_) | Scalar::Unknown(_), _) => scalar.clone(),
        (_, Element::Logical(_)) => return None,
        (Scalar::Int(int), Element::Float(kind)) => Scalar::Float(Float::from_integer(kind, int.read(is_signed))),
        (Scalar::Int(int), _) => Scalar::from_bits(to, int.read(is_signed)),
        (Scalar::Float(float), Element::Float(kind)) => Scalar::Float(float.converted(kind)),
        (Scalar::Float(float), _) => {
            let whole =
                float.truncated().filter(|whole| !float.is(INFINITE) && Int::fits(to.width(), is_signed, whole));
            whole.map_or(Scalar::Poison("a conversion out of range"), |whole| Scalar::from_bits(to, whole))
        }
    })
}

fn convert(step: &Step, is_signed: bool) -> Result<Values> {
    let element = step.result_type()?.element;
    only(each_defined_lane(step, &|scalars| {
        let [scalar] = scalars else { return Err(UNSUPPORTED) };
        Ok(match (scalar, converted(scalar, element, is_signed).ok_or(UNSUPPORTED)?) {
            (Scalar::Int(int), Scalar::Int(result)) => {
                unless_overflowed(step, result, &|is_signed| int.read(is_signed))
            }
            (_, result) => result,
        })
    })?)
}

fn bitcast(step: &mut Step) -> Result<Values> {
    let element = step.result_type()?.element;
    only(each_defined_lane(step, &|scalars| match scalars.first().ok_or(UNSUPPORTED)?.to_bits() {
        Scalar::Int(int) => Ok(Scalar::from_bits(element, int.bits)),
        unknown => Ok(unknown),
    })?)
}

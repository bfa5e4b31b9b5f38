//! The values of `arith.constant`: small ones, and those at the edges of a type's range.

use crate::generate::dice::Dice;

const STEPS: &str = "1|1|1|2|3|4";
const FLOATS: &str = "0.0|1.0|-1.0|-0.0|2.0|0.5|60000.0";
const INDICES: &str = "0|0|0|1|1|2|3|4|7|16|-1";
const INTEGERS: &str = "0|0|1|1|-1|2|3|8|31|127|-128";
const EXTREMES_32: &str = "2147483647|-2147483648";
const EXTREMES_64: &str = "9223372036854775807|-9223372036854775808|4294967296";

/// A constant, if the type has any. That for a loop's step is positive.
pub fn constant(dice: &mut Dice, ty: &str, is_step: bool) -> Option<String> {
    if let Some(shape) = ty.strip_prefix("vector<") {
        // The `x` in `index` would pass for a separator.
        let shape = shape.trim_end_matches('>').replace("index", "i64");
        let element = constant(dice, shape.rsplit('x').next()?, false)?;
        let digits = element.split(' ').next()?;
        return Some(format!("dense<{digits}> : {ty}"));
    }
    let choices = match ty {
        "i1" => return Some((is_step || dice.coin()).to_string()),
        _ if is_step => STEPS,
        "f16" | "bf16" | "f32" | "f64" => FLOATS,
        "i64" | "index" if dice.rarely() => EXTREMES_64,
        "i32" if dice.rarely() => EXTREMES_32,
        "index" => INDICES,
        "i8" | "i16" | "i32" | "i64" | "i128" => INTEGERS,
        _ => return None,
    };
    Some(format!("{} : {ty}", dice.word(choices)))
}

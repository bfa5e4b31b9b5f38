//! LLVM's `ConstantRange`.

use dashu_int::IBig;

use crate::interpret::Int;

#[derive(Clone)]
pub enum Range {
    Empty,
    /// From the first number up to the second, which it lacks. It may wrap.
    Between(IBig, IBig),
}

impl Range {
    /// Of `1,5`, as the printers have it between their brackets.
    pub fn between(bounds: &str) -> Option<Range> {
        let (lower, upper) = bounds.split_once(',')?;
        Some(Range::Between(lower.trim().parse().ok()?, upper.trim().parse().ok()?))
    }

    pub fn contains(&self, value: &Int) -> bool {
        match self {
            Range::Empty => false,
            Range::Between(lower, upper) => value.like(value.unsigned() - lower).bits < value.like(upper - lower).bits,
        }
    }
}

#[test]
fn a_range_may_wrap() {
    let range = Range::between("100, -100").unwrap();
    let holds = [99, 100, 127, -128, -101, -100].map(|value| range.contains(&Int::new(8, value)));
    assert_eq!(holds, [false, true, true, true, true, false]);
}

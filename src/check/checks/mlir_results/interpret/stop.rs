//! The ways in which a run ends early.

pub type Result<T> = std::result::Result<T, Stop>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// Undefined behaviour. Before a pass it voids the trial, and after one it is a miscompile.
    Undefined(&'static str),
    /// The documentation forbids it or leaves it open, but passes may bring it about where it does no harm. Before a
    /// pass it voids the trial, and after one it proves nothing.
    Questionable(&'static str),
    /// The interpreter cannot tell what happens.
    Doubt(&'static str),
    /// A `cf.assert` has failed.
    Abort,
}

pub const UNSUPPORTED: Stop = Stop::Doubt("an unknown construct");
pub const NO_FUEL: Stop = Stop::Doubt("no fuel");
pub const INDEX_OVERFLOW: Stop = Stop::Questionable("an index that overflows");

impl Stop {
    /// For an operation that is free of side effects, and that passes therefore run where it did not run before.
    pub fn speculated(self) -> Stop {
        if let Stop::Undefined(what) = self { Stop::Questionable(what) } else { self }
    }
}

pub fn require(holds: bool, otherwise: Stop) -> Result<()> {
    if holds { Ok(()) } else { Err(otherwise) }
}

//! The holes that ask for a certain kind of value. An idiom spells one `%Const`, or `%Const2` for a second of that kind.

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
pub enum HoleKind {
    /// Any constant.
    Const,
    /// A constant from 0 to 8.
    Small,
    /// A constant that suits a trip count or a length.
    Count,
    /// A constant shift amount within the type's width.
    Shift,
    /// A power of two.
    Power,
    /// A mask of low bits, or its complement.
    Mask,
    /// The signed minimum.
    Min,
    /// The signed maximum.
    Max,
    /// The index of the sign bit.
    Top,
    /// A constant step for an induction variable, mostly 1.
    Step,
    /// The index of a lane of the instruction's first operand.
    Lane,
    /// A mask for `shufflevector`.
    Shuffle,
    /// A value that is not computed by another idiom: one in scope, a constant or a load.
    Old,
    /// A value from outside the innermost loop.
    Invariant,
    /// An affine function of the induction variables.
    Index,
    /// The start of an object: a parameter, a stack slot or a global.
    Base,
    /// A pointer into an object, for the type that the instruction accesses.
    Address,
    /// A global variable of the type that the instruction accesses.
    Global,
    /// The same, but constant.
    Table,
    /// A pointer to a constant string, or into one.
    String,
    /// The address of one of the module's functions.
    Function,
    /// The result of a call to one of the module's functions.
    Call,
}

impl HoleKind {
    /// Any other hole takes any value.
    pub fn of(name: &str) -> Option<HoleKind> {
        name.trim_end_matches(|letter: char| letter.is_ascii_digit()).parse().ok()
    }
}

//! The ways in which a value or a run goes wrong. Each can explain itself in a report.

use strum::Display;

pub type Result<T> = std::result::Result<T, Stop>;

/// An instruction: the index of its function, and its own among that function's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Site {
    pub function: u32,
    /// None on the way into the function that a run starts in, and once that has returned.
    pub instruction: Option<u32>,
}

/// Why a run does not go on with the next instruction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// With the origin of the poison that led to it, if any did.
    Undefined(Ub, Option<Origin>),
    Inconclusive(Doubt),
    /// An external function never returns, or a loop never ends.
    Exit,
    /// An exception is in flight.
    Unwind,
}

pub const UNSUPPORTED: Stop = Stop::Inconclusive(Doubt::Unsupported);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Ub {
    #[strum(to_string = "reaching unreachable")]
    Unreachable,
    #[strum(to_string = "a branch on poison")]
    BranchOnPoison,
    #[strum(to_string = "poison where a defined value is required")]
    PoisonOperand,
    #[strum(to_string = "poison under noundef")]
    NoUndef,
    #[strum(to_string = "division by zero")]
    DivisionByZero,
    #[strum(to_string = "overflow in a signed division")]
    DivisionOverflow,
    #[strum(to_string = "a false assumption")]
    Assumption,
    #[strum(to_string = "an access through poison")]
    PoisonAddress,
    #[strum(to_string = "an access out of bounds")]
    OutOfBounds,
    #[strum(to_string = "a misaligned access")]
    Misaligned,
    #[strum(to_string = "an access outside the object's lifetime")]
    Dead,
    #[strum(to_string = "a write to read-only memory")]
    ReadOnly,
    #[strum(to_string = "a copy between overlapping ranges")]
    Overlap,
    #[strum(to_string = "freeing what is no live allocation")]
    BadFree,
    #[strum(to_string = "a call of what is no function")]
    BadCallee,
    #[strum(to_string = "a call with the wrong calling convention")]
    Convention,
    #[strum(to_string = "a pointer that is not dereferenceable")]
    Dereferenceable,
    #[strum(to_string = "an access that the memory attribute rules out")]
    MemoryAttribute,
    #[strum(to_string = "an access that the argument's attribute rules out")]
    ArgumentAttribute,
    #[strum(to_string = "an access that noalias rules out")]
    NoAlias,
    #[strum(to_string = "an access that metadata rules out")]
    Metadata,
    #[strum(to_string = "a tail call's access to its caller's stack")]
    TailCall,
    #[strum(to_string = "a capture under nocapture")]
    NoCapture,
    #[strum(to_string = "freeing under nofree")]
    NoFree,
    #[strum(to_string = "unwinding under nounwind")]
    NoUnwind,
    #[strum(to_string = "returning under noreturn")]
    NoReturn,
    #[strum(to_string = "not returning under willreturn")]
    WillReturn,
    #[strum(to_string = "recursion under norecurse")]
    NoRecurse,
    #[strum(to_string = "a result other than the returned argument")]
    Returned,
    #[strum(to_string = "an endless loop under mustprogress")]
    MustProgress,
    #[strum(to_string = "a race on what was accessed atomically")]
    Race,
}

/// Why a value is not known, or a run proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Doubt {
    #[strum(to_string = "undef")]
    Undef,
    #[strum(to_string = "frozen poison")]
    Freeze,
    /// What comes of undef, and is surely not poison.
    #[strum(to_string = "undef")]
    UndefButNotPoison,
    #[strum(to_string = "frozen poison")]
    FrozenAndNotPoison,
    /// What `strcmp` returns for unequal strings.
    #[strum(to_string = "a result that LangRef leaves open")]
    SignOnly { is_negative: bool },
    /// What `bcmp` returns for unequal bytes.
    #[strum(to_string = "a result that LangRef leaves open")]
    NotZero,
    #[strum(to_string = "the bits of a NaN")]
    NanPayload,
    #[strum(to_string = "fast-math")]
    FastMath,
    #[strum(to_string = "an address")]
    Address,
    #[strum(to_string = "a result that LangRef leaves open")]
    Unspecified,
    #[strum(to_string = "an unknown construct")]
    Unsupported,
    #[strum(to_string = "no fuel")]
    Fuel,
    /// LLVM replaces a pointer by one that compares equal, though the two may not reach the same memory.
    #[strum(to_string = "pointers that are equal but not interchangeable")]
    EqualPointers,
    /// The IR has no type for raw bytes, so LLVM copies them as integers, and one poison byte spoils the others.
    #[strum(to_string = "a load of bytes of which some are poison")]
    PartlyPoison,
}

impl Doubt {
    /// The same reason, without what was still known of the value.
    pub fn weakened(self) -> Doubt {
        match self {
            Doubt::UndefButNotPoison => Doubt::Undef,
            Doubt::FrozenAndNotPoison => Doubt::Freeze,
            Doubt::SignOnly { .. } | Doubt::NotZero => Doubt::Unspecified,
            other => other,
        }
    }

    pub fn may_be_poison(self) -> bool {
        self == self.weakened()
    }
}

/// What makes poison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Cause {
    #[strum(to_string = "an input")]
    Input,
    #[strum(to_string = "the constant")]
    Constant,
    Nuw,
    Nsw,
    Exact,
    Disjoint,
    Nneg,
    SameSign,
    Inbounds,
    Nusw,
    Nnan,
    Ninf,
    Range,
    NonNull,
    Align,
    NoFpClass,
    #[strum(to_string = "a shift by too much")]
    Shift,
    #[strum(to_string = "a conversion out of range")]
    Conversion,
    #[strum(to_string = "a lane that does not exist or is off")]
    Lane,
    #[strum(to_string = "the intrinsic's flag")]
    Flag,
    #[strum(to_string = "{0}")]
    Read(Ub),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub site: Site,
    pub cause: Cause,
}

impl From<Ub> for Stop {
    fn from(ub: Ub) -> Stop {
        Stop::Undefined(ub, None)
    }
}

impl From<Doubt> for Stop {
    fn from(doubt: Doubt) -> Stop {
        Stop::Inconclusive(doubt)
    }
}

pub fn require(holds: bool, otherwise: impl Into<Stop>) -> Result<()> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

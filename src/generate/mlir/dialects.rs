//! Which dialects the generator may use for a tool.

use crate::generate::idiom_file::{IdiomFile, idiom_file};
use crate::generate::pass_rules::PassRules;

/// A dialect that has a file of idioms.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Dialect {
    Func,
    Arith,
    Cf,
    Scf,
    Memref,
    Affine,
    Vector,
    Fir,
    Cuf,
    Math,
    Index,
}

impl Dialect {
    pub fn file(self) -> IdiomFile {
        match self {
            Dialect::Func => idiom_file!("mlir/idioms/func.txt"),
            Dialect::Arith => idiom_file!("mlir/idioms/arith.txt"),
            Dialect::Cf => idiom_file!("mlir/idioms/cf.txt"),
            Dialect::Scf => idiom_file!("mlir/idioms/scf.txt"),
            Dialect::Memref => idiom_file!("mlir/idioms/memref.txt"),
            Dialect::Affine => idiom_file!("mlir/idioms/affine.txt"),
            Dialect::Vector => idiom_file!("mlir/idioms/vector.txt"),
            Dialect::Fir => idiom_file!("mlir/idioms/fir.txt"),
            Dialect::Cuf => idiom_file!("mlir/idioms/cuf.txt"),
            Dialect::Math => idiom_file!("mlir/idioms/math.txt"),
            Dialect::Index => idiom_file!("mlir/idioms/index.txt"),
        }
    }
}

/// The idiom files, types and passes that the generator may use for one tool.
pub struct Dialects {
    /// Every module draws on these.
    pub(super) always: &'static [Dialect],
    /// Some modules draw on these.
    pub(super) sometimes: &'static [Dialect],
    /// The element types that are never generated.
    pub(super) left_out_types: &'static [&'static str],
    pub(super) passes: &'static PassRules,
}

impl Dialects {
    /// MLIR's own, as `mlir-opt` has them.
    pub const CORE: &Dialects = &Dialects {
        always: &[Dialect::Func, Dialect::Arith],
        sometimes: &[
            Dialect::Cf,
            Dialect::Scf,
            Dialect::Memref,
            Dialect::Affine,
            Dialect::Vector,
            Dialect::Math,
            Dialect::Index,
        ],
        left_out_types: &[],
        passes: PassRules::MLIR,
    };

    /// Flang's, as `fir-opt` has them.
    pub const FLANG: &Dialects = &Dialects {
        always: &[Dialect::Func, Dialect::Arith, Dialect::Fir],
        sometimes: &[Dialect::Cf, Dialect::Cuf],
        // Fortran has no type like these.
        left_out_types: &["i1", "index", "bf16"],
        passes: PassRules::MLIR,
    };

    /// For a driver such as `circt-opt`, which may lack even `func` and `arith`. Generated modules are empty, so
    /// every operation comes from the user's seeds.
    pub const DOWNSTREAM: &Dialects =
        &Dialects { always: &[], sometimes: &[], left_out_types: &[], passes: PassRules::DOWNSTREAM_MLIR };

    pub(super) fn has(&self, dialect: Dialect) -> bool {
        self.always.contains(&dialect) || self.sometimes.contains(&dialect)
    }

    pub fn has_idioms(&self) -> bool {
        !self.always.is_empty()
    }
}

//! The few edits that take most out of a case, for a search that cannot afford to reduce it.
//!
//! They leave attributes, types and most metadata alone: those cost no time, and are what makes a case unusual.

use optfuzz_reducer::Sites;

use super::repair::Replacement;
use super::{blocks, instructions, metadata, mlir_edits, passes, prototypes, symbols};
use crate::case::CaseOf;
use crate::{ir, mlir};

pub struct Trim<Module> {
    /// How many runs it is worth at most. The first is with all of its sites.
    pub runs: usize,
    pub edit: fn(&mut CaseOf<Module>, &mut Sites),
}

pub const IR_TRIMS: &[Trim<ir::Module>] = &[
    Trim { runs: 12, edit: passes::drop_passes },
    Trim { runs: 1, edit: passes::drop_flags },
    Trim { runs: 1, edit: |case, sites| metadata::strip_debug_info(&mut case.module, sites) },
    Trim { runs: 4, edit: |case, sites| symbols::drop_bodies(&mut case.module, sites) },
    Trim { runs: 4, edit: |case, sites| blocks::return_early(&mut case.module, sites) },
    Trim { runs: 24, edit: |case, sites| instructions::delete(&mut case.module, sites, Replacement::Argument) },
    Trim { runs: 3, edit: |case, sites| blocks::keep_successor::<0>(&mut case.module, sites) },
    Trim { runs: 3, edit: |case, sites| blocks::keep_successor::<1>(&mut case.module, sites) },
    Trim { runs: 1, edit: |case, sites| blocks::merge(&mut case.module, sites) },
    Trim { runs: 1, edit: |case, sites| prototypes::drop_parameters(&mut case.module, sites) },
];

pub const MLIR_TRIMS: &[Trim<mlir::Module>] = &[
    Trim { runs: 8, edit: passes::drop_passes },
    Trim { runs: 3, edit: |case, sites| mlir_edits::drop_symbols(&mut case.module, sites) },
    Trim {
        runs: 12,
        edit: |case, sites| {
            mlir_edits::drop_ops(&mut case.module, sites);
            case.module.close_functions();
        },
    },
];

//! The order in which edits are tried.
//!
//! Whatever removes most comes first, because every later test is then cheaper. A round starts again from the top as
//! long as anything changes, and a stage runs only once those before it are stuck.

use anyhow::Result;
use optfuzz_reducer::Sites;

use super::mend::{self, StandIn};
use super::sweeper::Sweeper;
use super::{
    Reduction, attributes, blocks, collapse, instructions, metadata, operands, passes, signatures, symbols, tidy, types,
};
use crate::case::Case;
use crate::ir::Module;

enum Step {
    /// An edit of the IR, for a sweep over its sites.
    Ir(fn(&mut Module, &mut Sites)),
    /// The same for the command and the target.
    Command(fn(&mut Case, &mut Sites)),
    /// A search of its own among whole modules.
    IrSearch(fn(&mut Reduction) -> Result<()>),
    /// The same among pipelines.
    PipelineSearch(fn(&mut Reduction) -> Result<()>),
}

use Step::{Command, Ir, IrSearch, PipelineSearch};

const COARSE: &[Step] = &[
    Ir(metadata::strip_all),
    Ir(metadata::strip_debug_info),
    Ir(metadata::drop_heavy_fields),
    Ir(symbols::drop_definitions),
    PipelineSearch(|it| it.isolate_culprit()),
    Command(passes::drop_passes),
    PipelineSearch(|it| it.expand()),
    Ir(blocks::drop_unreachable),
    Ir(collapse::collapse_blocks),
    Ir(blocks::return_early),
    Ir(|module, sites| instructions::delete(module, sites, StandIn::Argument)),
    Ir(blocks::keep_successor::<0>),
    Ir(blocks::keep_successor::<1>),
    Ir(blocks::merge),
    Ir(blocks::bypass::<0>),
    Ir(blocks::drop_cases),
    Ir(instructions::bypass::<0>),
    Ir(|module, sites| instructions::delete(module, sites, StandIn::Zero)),
    Ir(signatures::drop_parameters),
    Ir(symbols::drop_unreferenced),
];

const FINE: &[Step] = &[
    PipelineSearch(|it| it.bake()),
    Ir(symbols::drop_bodies),
    Ir(symbols::drop_directives),
    Ir(symbols::resolve_aliases),
    Ir(attributes::drop_attributes),
    Ir(metadata::drop_attachments),
    Ir(signatures::return_void),
    Ir(instructions::bypass::<1>),
    Ir(instructions::bypass::<2>),
    Ir(|module, sites| instructions::delete(module, sites, StandIn::One)),
    Ir(|module, sites| instructions::delete_twins(module, sites, StandIn::Zero)),
    Ir(|module, sites| instructions::delete_twins(module, sites, StandIn::Argument)),
    Ir(instructions::reuse_earlier::<0>),
    Ir(instructions::reuse_earlier::<1>),
    Ir(blocks::bypass::<1>),
    Ir(blocks::keep_successor::<2>),
    Ir(blocks::plain_terminators),
    Ir(blocks::revive),
    Ir(|module, sites| operands::replace(module, sites, StandIn::Argument)),
    Ir(|module, sites| operands::replace(module, sites, StandIn::Zero)),
    Ir(|module, sites| operands::replace(module, sites, StandIn::One)),
    Ir(signatures::drop_extra_arguments),
    Ir(signatures::return_operand),
    Ir(blocks::substitute),
    Ir(blocks::end_in_unreachable),
    IrSearch(|it| it.inline_calls()),
    IrSearch(|it| it.simplify_with_llvm()),
    Ir(|module, sites| instructions::delete(module, sites, StandIn::Poison)),
    PipelineSearch(|it| it.replace_cache_filler()),
    Command(passes::drop_parameters),
    Command(passes::drop_target),
];

const POLISH: &[Step] = &[
    Ir(symbols::merge_functions),
    Ir(symbols::zero_initializers),
    Ir(signatures::merge_parameters),
    Ir(signatures::drop_ellipses),
    Ir(instructions::plain_addresses),
    Ir(instructions::plain_opcodes),
    Ir(|module, sites| operands::simplify_constants(module, sites, StandIn::Zero)),
    Ir(|module, sites| operands::simplify_constants(module, sites, StandIn::One)),
    Ir(operands::shorten_integers),
    Ir(operands::undef_to_poison),
    IrSearch(|it| it.narrow_types()),
    Ir(metadata::drop_members),
    Ir(attributes::drop_target_features),
    Command(passes::thin_target),
    Command(passes::drop_flags),
    Command(passes::join_adaptors),
    Command(passes::drop_adaptors),
    IrSearch(|it| it.tidy()),
];

impl Reduction<'_> {
    /// Reduces until no step changes anything, so that reducing the result again would leave it as it is.
    pub(super) fn run(&mut self) -> Result<()> {
        let sweeper = &mut Sweeper::new();
        loop {
            sweeper.start_round();
            let has_more_to_try = self.run_stage(COARSE, sweeper)?
                || self.run_stage(FINE, sweeper)?
                || sweeper.raise_cutoff()
                || self.run_stage(POLISH, sweeper)?
                || sweeper.raise_cutoff();
            if !has_more_to_try {
                return Ok(());
            }
        }
    }

    fn run_stage(&mut self, steps: &[Step], sweeper: &mut Sweeper) -> Result<bool> {
        let before = self.reducer.progress().accepted;
        // A script brings its own command.
        let has_command = !self.reducer.best().command.pipeline.steps.is_empty();
        for step in steps {
            match step {
                _ if self.reducer.is_stopped() => break,
                Ir(edit) => drop(sweeper.sweep(&mut self.reducer, |case, sites| {
                    edit(&mut case.module, sites);
                    mend::drop_orphans(&mut case.module);
                })?),
                Command(edit) => drop(sweeper.sweep(&mut self.reducer, edit)?),
                PipelineSearch(_) if !has_command => {}
                IrSearch(search) | PipelineSearch(search) => search(self)?,
            }
        }
        Ok(self.reducer.progress().accepted > before)
    }

    fn edited(&self, edit: impl FnOnce(&mut Module)) -> Case {
        let mut case = self.reducer.best().clone();
        edit(&mut case.module);
        case
    }

    fn narrow_types(&mut self) -> Result<()> {
        for change in types::changes(&self.reducer.best().module) {
            if self.reducer.is_stopped() {
                break;
            }
            self.reducer.attempt(self.edited(|module| {
                change.apply(module);
                mend::drop_orphans(module);
            }))?;
        }
        Ok(())
    }

    /// Even names and the order of blocks can matter to a bug, so each change is tested.
    fn tidy(&mut self) -> Result<()> {
        for edit in [tidy::order_blocks, tidy::name_locals, tidy::number_metadata] {
            self.reducer.respell(self.edited(edit))?;
        }
        let names = tidy::symbol_names(&self.reducer.best().module);
        if !self.reducer.respell(self.edited(|module| tidy::rename_symbols(module, &names)))? {
            for name in names.chunks(1) {
                if self.reducer.is_stopped() {
                    break;
                }
                self.reducer.respell(self.edited(|module| tidy::rename_symbols(module, name)))?;
            }
        }
        Ok(())
    }
}

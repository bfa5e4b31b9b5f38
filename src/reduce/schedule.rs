//! The order in which the edits of LLVM IR are tried.
//!
//! The edits that remove most come first, because every later test is then cheaper. There are three stages. A stage runs
//! only if those before it accepted nothing, and after any progress the next round starts from the first.

use anyhow::Result;
use optfuzz_reducer::Sites;

use super::cutoff::GrowingCutoff;
use super::reduction::Reduction;
use super::repair::{self, Replacement};
use super::{
    attributes, blocks, collapse_cfg, initializers, instructions, metadata, normalize, operands, pads, passes,
    prototypes, symbols, types,
};
use crate::case::Case;
use crate::ir::{Module, Name};

enum Edit {
    /// An edit of the IR, which is swept over its sites.
    Ir(fn(&mut Module, &mut Sites)),
    /// An edit of the command or the target, which is swept over its sites.
    Command(fn(&mut Case, &mut Sites)),
    /// A function that makes and tests its own candidate modules.
    IrSearch(fn(&mut Reduction) -> Result<()>),
    /// A function that makes and tests its own candidate pipelines. It is skipped if the case has no pipeline.
    PipelineSearch(fn(&mut Reduction) -> Result<()>),
}

use Edit::{Command, Ir, IrSearch, PipelineSearch};

const COARSE: &[Edit] = &[
    Ir(metadata::strip_all),
    Ir(metadata::strip_debug_info),
    Ir(metadata::drop_heavy_fields),
    Ir(symbols::drop_definitions),
    PipelineSearch(|reduction| reduction.isolate_failing_pass()),
    Command(passes::drop_passes),
    PipelineSearch(|reduction| reduction.expand_standard_pipelines()),
    Ir(blocks::drop_unreachable),
    Ir(collapse_cfg::collapse_blocks),
    Ir(blocks::return_early),
    Ir(|module, sites| instructions::delete(module, sites, Replacement::Argument)),
    Ir(blocks::keep_successor::<0>),
    Ir(blocks::keep_successor::<1>),
    Ir(blocks::merge),
    Ir(blocks::bypass::<0>),
    Ir(blocks::drop_cases),
    Ir(instructions::bypass::<0>),
    Ir(|module, sites| instructions::delete(module, sites, Replacement::Zero)),
    Ir(prototypes::drop_parameters),
    Ir(symbols::drop_unreferenced),
];

const FINE: &[Edit] = &[
    PipelineSearch(|reduction| reduction.run_prefix()),
    Ir(symbols::drop_bodies),
    Ir(symbols::drop_directives),
    Ir(symbols::resolve_aliases),
    Ir(attributes::drop_attributes),
    Ir(metadata::drop_attachments),
    Ir(prototypes::return_void),
    Ir(instructions::bypass::<1>),
    Ir(instructions::bypass::<2>),
    Ir(|module, sites| instructions::delete(module, sites, Replacement::One)),
    Ir(|module, sites| instructions::delete_in_all_functions(module, sites, Replacement::Zero)),
    Ir(|module, sites| instructions::delete_in_all_functions(module, sites, Replacement::Argument)),
    Ir(instructions::reuse_earlier::<0>),
    Ir(instructions::reuse_earlier::<1>),
    Ir(blocks::bypass::<1>),
    Ir(blocks::keep_successor::<2>),
    Ir(blocks::simplify_terminators),
    Ir(pads::drop_clauses),
    Ir(blocks::append_unreachable_to_entry),
    Ir(|module, sites| operands::replace(module, sites, Replacement::Argument)),
    Ir(|module, sites| operands::replace(module, sites, Replacement::Zero)),
    Ir(|module, sites| operands::replace(module, sites, Replacement::One)),
    Ir(prototypes::drop_extra_arguments),
    Ir(prototypes::return_operand),
    Ir(blocks::redirect_to_any_block),
    Ir(blocks::end_in_unreachable),
    IrSearch(|reduction| reduction.inline_calls()),
    IrSearch(|reduction| reduction.simplify_with_llvm()),
    Ir(|module, sites| instructions::delete(module, sites, Replacement::Poison)),
    PipelineSearch(|reduction| reduction.replace_cache_filler()),
    Command(passes::drop_parameters),
    Command(passes::drop_target),
];

const POLISH: &[Edit] = &[
    Ir(symbols::merge_functions),
    Ir(initializers::drop_elements),
    Ir(initializers::zero),
    Ir(attributes::drop_everywhere),
    Ir(attributes::drop_bundle_operands),
    Ir(prototypes::merge_parameters),
    Ir(prototypes::drop_ellipses),
    Ir(instructions::simplify_addresses),
    Ir(instructions::simplify_opcodes),
    Ir(|module, sites| operands::simplify_constants(module, sites, Replacement::Zero)),
    Ir(|module, sites| operands::simplify_constants(module, sites, Replacement::One)),
    Ir(operands::shorten_integers),
    Ir(operands::undef_to_poison),
    IrSearch(|reduction| reduction.narrow_types()),
    Ir(metadata::drop_members),
    Ir(attributes::drop_target_features),
    Command(passes::drop_target_parts),
    Command(passes::unwrap_inliner),
    Command(passes::drop_flags),
    Command(passes::join_adaptors),
    Command(passes::drop_adaptors),
    IrSearch(|reduction| reduction.normalize()),
];

impl Reduction<'_> {
    /// Reduces until no edit changes anything, so that reducing the result again would leave it as it is.
    pub(super) fn run(&mut self) -> Result<()> {
        let mut cutoff = GrowingCutoff::new();
        loop {
            cutoff.start_round();
            let needs_another_round = self.run_stage(COARSE, &mut cutoff)?
                || self.run_stage(FINE, &mut cutoff)?
                || cutoff.raise()
                || self.run_stage(POLISH, &mut cutoff)?
                || cutoff.raise();
            if !needs_another_round {
                return Ok(());
            }
        }
    }

    /// Returns whether any candidate was accepted.
    fn run_stage(&mut self, edits: &[Edit], cutoff: &mut GrowingCutoff) -> Result<bool> {
        let accepted_before = self.reducer.progress().accepted;
        // A case that is reduced with `--test` has none: the script runs the tool.
        let has_pipeline = !self.reducer.best().command.pipeline.steps.is_empty();
        for edit in edits {
            if self.reducer.is_stopped() {
                break;
            }
            match edit {
                Ir(edit) => {
                    cutoff.sweep(&mut self.reducer, |case, sites| {
                        edit(&mut case.module, sites);
                        repair::drop_unused_metadata_and_types(&mut case.module);
                    })?;
                }
                Command(_) | PipelineSearch(_) if self.keeps_command => {}
                Command(edit) => {
                    cutoff.sweep(&mut self.reducer, edit)?;
                }
                IrSearch(search) => search(self)?,
                PipelineSearch(search) if has_pipeline => search(self)?,
                PipelineSearch(_) => {}
            }
        }
        Ok(self.reducer.progress().accepted > accepted_before)
    }

    /// A copy of the best case with this edit applied.
    fn best_after(&self, edit: impl FnOnce(&mut Module)) -> Case {
        let mut case = self.reducer.best().clone();
        edit(&mut case.module);
        case
    }

    fn narrow_types(&mut self) -> Result<()> {
        for change in types::changes(&self.reducer.best().module) {
            if self.reducer.is_stopped() {
                break;
            }
            self.reducer.attempt(self.best_after(|module| {
                change.apply(module);
                repair::drop_unused_metadata_and_types(module);
            }))?;
        }
        Ok(())
    }

    /// Even names and the order of blocks can matter to a bug, so each change is tested.
    fn normalize(&mut self) -> Result<()> {
        for edit in [normalize::order_blocks, normalize::name_locals, normalize::number_metadata] {
            self.reducer.respell(self.best_after(edit))?;
        }
        let names = normalize::symbol_names(&self.reducer.best().module);
        if self.rename_symbols(&names)? {
            return Ok(());
        }
        // Some name matters, such as that of a library function, so rename the symbols one by one.
        for name in names.chunks(1) {
            if self.reducer.is_stopped() {
                break;
            }
            self.rename_symbols(name)?;
        }
        Ok(())
    }

    /// A name may matter to LangRef though the failure survives without it: a personality's tells how to unwind.
    fn rename_symbols(&mut self, names: &[(Name, Name)]) -> Result<bool> {
        let renamed = self.best_after(|module| normalize::rename_symbols(module, names));
        if renamed.module.oddities() != self.reducer.best().module.oddities() {
            return Ok(false);
        }
        self.reducer.respell(renamed)
    }
}

//! Makes new cases out of old ones. Nearly every mutation keeps a module valid, and LLVM's verifier refuses the rest.
//!
//! A mutator is a function in one of the files here, and a row in [`MUTATORS`].

mod address_spaces;
mod blocks;
mod calls;
mod command;
mod constants;
mod edges;
mod everywhere;
mod instructions;
mod isolate;
mod lanes;
mod masks;
mod memory;
pub mod mlir;
mod module;
mod motion;
mod mutation;
mod outline;
mod parameters;
mod phis;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod uses;
mod variants;
mod vectorize;

pub use isolate::isolated_operations;
pub use masks::mask_operands;
use mutation::{Mutation, Mutator};
pub use outline::outline_some;
pub use variants::{Varied, variants};

use crate::case::Case;
use crate::generate::{self, Dice, Generator, Profile, Style, noise_of_length};
use crate::ir::Module;

/// A module with this many instructions gets no new ones, since larger cases run slower and find no more.
const MAX_INSTRUCTIONS: usize = 300;
/// A mutator often finds nothing to work on, so each mutation gets this many attempts, and all share a few more.
const ATTEMPTS_PER_MUTATION: usize = 2;
const SPARE_ATTEMPTS: usize = 8;
/// Enough for the choices of an edit that adds an idiom.
const EDIT_BYTES: usize = 4 << 10;
/// How many edits are made in every place that they suit.
const EVERYWHERE_PERCENT: u8 = 15;
/// How often a mutant with few passes gets more.
const TAIL_PERCENT: u8 = 40;
/// How often a mutation gives a module debug info, or takes that away.
const TOGGLES_DEBUG_INFO_PERCENT: u8 = 3;

/// How much a case is to change.
#[derive(Clone, Copy)]
pub struct Edits {
    pub count: usize,
    /// Whether all of its passes stay, in their order. It may gain others.
    pub keeps_passes: bool,
}

/// What a mutator may do, which decides when it is used.
#[derive(Clone, Copy)]
enum Effect {
    Changes,
    /// It adds instructions, so it stops at [`MAX_INSTRUCTIONS`].
    Grows,
    /// The same, and it makes IR or a command that no compiler would, so the production profile does without it.
    Unusual,
    /// It takes passes or flags away, or reorders them.
    Replaces,
}

use Effect::{Changes, Grows, Replaces, Unusual};

/// Each mutator, with its weight.
const MUTATORS: &[(usize, Effect, Mutator)] = &[
    (14, Changes, instructions::replace_operand),
    (12, Changes, constants::change),
    (5, Grows, constants::copy_for_folding),
    (8, Changes, instructions::change_opcode),
    (6, Changes, instructions::redraw_flags),
    (4, Changes, instructions::delete),
    (3, Changes, instructions::swap),
    (3, Changes, instructions::swap_operands),
    (4, Changes, motion::hoist),
    (3, Grows, motion::sink_copy),
    (12, Grows, instructions::insert_idiom),
    (14, Grows, instructions::grow_operand),
    (4, Grows, instructions::grow_incoming_value),
    (5, Grows, instructions::splice),
    (6, Grows, |mutation| for_theme("redundancy", instructions::chain, mutation)),
    (5, Grows, uses::add),
    (5, Grows, uses::add_later),
    (2, Unusual, uses::add_dead),
    (7, Grows, uses::detour),
    (8, Grows, phis::add),
    (6, Grows, phis::make_conditional),
    (6, Grows, parameters::substitute),
    (3, Grows, |mutation| for_theme("call-graph", parameters::add_caller, mutation)),
    (5, Grows, |mutation| for_theme("call-graph", outline::instruction, mutation)),
    (6, Grows, |mutation| for_theme("slp", lanes::repeat, mutation)),
    (2, Unusual, constants::use_expression),
    (5, Grows, vectorize::copy_as_vector),
    (2, Unusual, edges::remove),
    (2, Changes, edges::invert),
    (4, Grows, edges::add),
    (3, Unusual, edges::decide),
    (2, Unusual, edges::merge),
    (2, Unusual, edges::double),
    (2, Unusual, edges::drop_cases),
    (4, Grows, |mutation| for_theme("switches", edges::into_switch, mutation)),
    (1, Unusual, edges::into_indirect),
    (2, Unusual, |mutation| for_theme("guards", edges::make_widenable, mutation)),
    (2, Changes, |mutation| for_theme("vectorizable", edges::redraw_loop_hints, mutation)),
    (2, Grows, blocks::split),
    (2, Changes, blocks::shuffle),
    (5, Grows, |mutation| for_theme("loops", blocks::wrap_in_loop, mutation)),
    (5, Unusual, blocks::add_unreachable),
    (2, Grows, blocks::into_invoke),
    (6, Unusual, memory::access_as_other_type),
    (5, Unusual, memory::change_element_type),
    (3, Changes, memory::make_address_constant),
    (2, Changes, memory::change_alignment),
    (2, Changes, memory::make_ordered),
    (5, Unusual, address_spaces::change_layout),
    (6, Unusual, address_spaces::move_all_pointers),
    (4, Unusual, address_spaces::move_object),
    (4, Changes, calls::redraw_attributes),
    (2, Unusual, calls::add_bundle),
    (2, Unusual, calls::change_prototype),
    (4, Changes, calls::change_intrinsic),
    (10, Changes, module::change_type),
    (4, Changes, module::name_struct),
    (1, Changes, |mutation| for_theme("module-variables", module::add_reference, mutation)),
    (4, Changes, module::redraw_attributes),
    (2, Changes, |mutation| for_theme("profile-guided", module::add_profile, mutation)),
    (4, Changes, module::change_target),
    (2, Grows, |mutation| for_theme("twins-and-regions", module::add_twin, mutation)),
    (4, Changes, command::add_pass),
    (5, Changes, command::append_passes),
    (5, Changes, command::surround_with_analysis),
    (5, Unusual, command::surround_with_verifier),
    (2, Changes, command::redraw_parameters),
    (5, Changes, command::add_flags),
    (16, Replaces, command::replace),
    (3, Replaces, command::remove_pass),
    (2, Replaces, command::swap_passes),
    (3, Replaces, command::redraw_flags),
    (4, Replaces, command::splice),
];

/// Makes an edit that only the passes of one theme care about, and often adds one of those.
fn for_theme(theme: &str, mutator: Mutator, mutation: &mut Mutation) -> Option<()> {
    mutator(mutation)?;
    if mutation.dice.coin() {
        command::add_pass_of_theme(mutation, theme);
    }
    Some(())
}

/// Edits `case`, in part with pieces of `donor` or with idioms of `style`.
///
/// Each edit has dice of its own. So the same `dice` make the same kinds of edit in any module, however many choices
/// an earlier edit has taken there.
pub fn mutate(generator: &Generator, dice: &mut Dice, case: &mut Case, donor: &Case, style: Style, edits: Edits) {
    let seed = dice.any();
    case.module.name_unnamed();
    let wants_debug_info = generate::strip_own_debug_info(&mut case.module) != dice.chance(TOGGLES_DEBUG_INFO_PERCENT);
    let config = &mut generator.config_for(dice, &case.module, style);
    let mut mutation = Mutation::new(dice, generator, config, case, donor);
    let mut done = 0;
    for attempt in 0..ATTEMPTS_PER_MUTATION * edits.count + SPARE_ATTEMPTS {
        if done == edits.count {
            break;
        }
        let choices = noise_of_length(EDIT_BYTES, seed, attempt as u64);
        if mutation.with_choices(&choices, |mutation| apply_any_mutator(mutation, edits)).is_some() {
            done += 1;
        }
    }
    if mutation.dice.chance(TAIL_PERCENT) {
        command::add_tail(&mut mutation);
    }
    if wants_debug_info && !generate::has_debug_info(&case.module) {
        generate::add_debug_info(dice, &mut case.module);
    }
    case.module.drop_unused();
    generator.fit(case);
}

fn apply_any_mutator(mutation: &mut Mutation, edits: Edits) -> Option<()> {
    let may_grow = mutation.case.module.instructions().count() < MAX_INSTRUCTIONS;
    let is_allowed = |effect| match effect {
        Changes => true,
        Grows => may_grow,
        Unusual => may_grow && mutation.config.profile == Profile::All,
        Replaces => !edits.keeps_passes,
    };
    let is_everywhere = mutation.dice.chance(EVERYWHERE_PERCENT);
    let table = if is_everywhere { everywhere::MUTATORS } else { MUTATORS };
    let allowed = table.iter().filter(|(_, effect, _)| is_allowed(*effect));
    let mutator = mutation.dice.weighted(allowed.map(|&(weight, _, mutator)| (weight, mutator)))?;
    if is_everywhere { everywhere::apply(mutation, mutator) } else { mutator(mutation) }
}

/// A case that runs passes of its own on a module from elsewhere.
pub fn adopt(generator: &Generator, dice: &mut Dice, mut module: Module) -> Case {
    module.name_unnamed();
    let mut case = Case { command: generator.repertoire.command(dice, &[]), module };
    generator.fit(&mut case);
    case
}

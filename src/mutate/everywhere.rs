//! Makes one edit in every place that it suits. A bug often needs a rare construct at one certain instruction, and
//! this puts it there without a search for the place.

use super::mutation::{Mutation, Mutator, Sweep};
use super::{
    Effect, MAX_INSTRUCTIONS, address_spaces, blocks, calls, constants, edges, instructions, memory, phis, uses,
    vectorize,
};

use Effect::{Changes, Grows, Unusual};

/// The mutators that leave a case's patterns in place, even if they are applied all over it.
pub(super) const MUTATORS: &[(usize, Effect, Mutator)] = &[
    (5, Changes, calls::redraw_attributes),
    (4, Changes, instructions::redraw_flags),
    (2, Changes, instructions::swap_operands),
    (2, Changes, memory::change_alignment),
    (2, Changes, memory::make_address_constant),
    (3, Unusual, memory::access_as_other_type),
    (3, Unusual, memory::change_element_type),
    (2, Grows, instructions::chain),
    (5, Grows, uses::add),
    (3, Grows, uses::add_later),
    (2, Unusual, uses::add_dead),
    (7, Grows, uses::detour),
    (2, Changes, constants::change),
    (3, Grows, constants::copy_for_folding),
    (1, Unusual, edges::into_indirect),
    (3, Changes, memory::make_ordered),
    (3, Grows, phis::add),
    (2, Grows, phis::make_conditional),
    (3, Grows, vectorize::copy_as_vector),
    (1, Unusual, constants::use_expression),
    (2, Unusual, edges::decide),
    (3, Unusual, edges::double),
    (4, Changes, edges::redraw_loop_hints),
    (3, Grows, edges::into_switch),
    (2, Grows, blocks::split),
    (4, Unusual, blocks::add_unreachable),
    (1, Grows, blocks::into_invoke),
    (1, Unusual, calls::add_bundle),
    (2, Unusual, address_spaces::move_object),
];

const MAX_PLACES: usize = 24;
/// Enough for the choices of any of these mutators in one place.
const PLACE_BYTES: usize = 512;

/// Goes from the end, so that an edit does not move the places that are still to come. All make the same choices.
pub(super) fn apply(mutation: &mut Mutation, mutator: Mutator) -> Option<()> {
    let choices = Vec::from_iter((0..PLACE_BYTES).map(|_| mutation.dice.any::<u8>()));
    let mut sweep = Sweep::Last;
    let mut has_changed = false;
    for _ in 0..MAX_PLACES {
        sweep = mutation.with_choices(&choices, |once| {
            once.sweep = sweep;
            has_changed |= mutator(once).is_some();
            once.sweep
        });
        let Sweep::Found(place) = sweep else { break };
        if mutation.case.module.instructions().count() >= MAX_INSTRUCTIONS {
            break;
        }
        sweep = Sweep::Before(place);
    }
    has_changed.then_some(())
}

#[test]
fn every_access_gets_the_same_alignment() {
    super::testing::assert_mutates(
        |mutation| apply(mutation, memory::change_alignment),
        "
        define void @f(ptr %p) {
        entry:
          %a = load i8, ptr %p
          store i8 %a, ptr %p
          store i8 0, ptr %p
          ret void
        }",
        "
        define void @f(ptr %p) {
        entry:
          %a = load i8, ptr %p, align 4096
          store i8 %a, ptr %p, align 4096
          store i8 0, ptr %p, align 4096
          ret void
        }",
    );
}

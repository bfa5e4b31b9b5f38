//! Makes cases out of bytes. Every module is valid by construction.
//!
//! What to write is data: the files in `idioms/` hold IR with holes, grouped into themes. A case draws a few themes,
//! and the [`Builder`] fills each hole with a value in scope or with another idiom. Start reading at `generator.rs`.

mod addresses;
mod attributes;
mod builder;
mod calls;
mod choices;
mod config;
mod constants;
mod copy;
mod debug_info;
mod debug_types;
mod decorate;
mod dice;
mod example;
mod features;
mod flags;
mod fragment;
mod front_end;
mod generator;
mod helpers;
mod hole_kind;
mod holes;
mod idiom_file;
mod idioms;
mod instantiate;
mod intrinsics;
mod layouts;
mod metadata;
pub mod mlir;
mod module;
mod pass_flags;
mod pass_rules;
mod pipelines;
mod plain_ir;
mod prerequisites;
mod profile;
mod random_cfg;
mod random_dag;
mod random_nest;
mod repertoire;
mod restrictions;
mod runnable;
mod slp_tree;
mod stale_pipelines;
mod statements;
mod style;
mod targets;
mod template;
mod types;
mod values;

pub use attributes::{draw_byval, redraw_attributes, redraw_call_attributes, redraw_declaration_attributes};
pub use builder::{Builder, Position, store};
pub use config::Config;
pub use constants::{Constants, float};
pub use debug_info::{add_debug_info, has_debug_info, strip_own_debug_info};
pub use decorate::{FLOAT_PREDICATES, INTEGER_PREDICATES, make_atomic, optional_flags, vary_opcode};
pub use dice::{Dice, noise, noise_from, noise_of_length};
pub use flags::missing_flags;
pub use generator::Generator;
pub use idiom_file::IdiomSummary;
pub use intrinsics::Intrinsics;
pub use layouts::{OTHER_SPACES, draw_layout};
pub use metadata::add_whole_profile;
pub use module::{add_reference, add_twin};
pub use pipelines::nest;
pub use profile::Profile;
pub use random_cfg::asm_goto;
pub use repertoire::Repertoire;
pub use restrictions::{
    is_bound_to_its_place, is_pinned, is_referenced, is_usable_anywhere, masks_pointers, may_be_invoked_or_bundled,
    takes_any_argument, target_prefix,
};
pub use slp_tree::Bundle;
pub use style::{Style, StylePart};
pub use targets::Target;

#[cfg(test)]
mod idiom_tests;
#[cfg(test)]
mod tests;

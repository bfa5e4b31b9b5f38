//! The ways to make a case. To add one, write a file beside this one, and name it here.

mod corpus;
mod fresh;
mod frontier;
mod reuse;

pub use fresh::generated;

use super::maker::CaseMaker;
use super::strategy::Strategy;

/// The first is always possible.
pub fn all<M: CaseMaker>() -> Vec<Box<dyn Strategy<M>>> {
    vec![
        Box::new(fresh::Generate),
        Box::new(reuse::NewCommand),
        Box::new(frontier::NewModule),
        Box::new(frontier::FEW_EDITS),
        Box::new(frontier::MANY_EDITS),
        Box::new(corpus::MutateInput),
        Box::new(corpus::VaryOutput),
        Box::new(reuse::VaryFailed),
        Box::new(reuse::VarySeed),
    ]
}

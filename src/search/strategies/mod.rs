//! The ways to make a case. To add one, write a file beside this one, and name it here.

mod failures;
mod fresh;
mod outputs;
mod parents;
mod quiet_passes;
mod rare_edge;
mod rare_transforms;
mod reuse;
mod seeds;
mod stale;
mod themes;
mod variants;

use super::maker::CaseMaker;
use super::strategy::Strategy;

/// The first is always possible.
pub fn all<M: CaseMaker>() -> Vec<Box<dyn Strategy<M>>> {
    vec![
        Box::new(fresh::Generate),
        Box::new(themes::PromisingThemes::default()),
        Box::new(reuse::NewCommand),
        Box::new(quiet_passes::QuietPasses::default()),
        Box::new(rare_edge::AroundRareEdge::new()),
        Box::new(rare_transforms::RareTransforms::new()),
        Box::new(parents::NewModule),
        Box::new(parents::Mutate),
        Box::new(outputs::VaryOutput),
        Box::new(failures::RerunFailed),
        Box::new(failures::CrossFailed),
        Box::new(failures::RemakeFailed),
        Box::new(failures::LikeFailed),
        Box::new(stale::TrustStale),
        Box::new(seeds::VarySeed::default()),
        Box::new(variants::VariantsOfSeeds),
    ]
}

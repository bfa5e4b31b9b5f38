//! Each way in which a case can fail. To add one, write a file beside this one, and name it here.

pub mod analyses;
mod crash;
pub mod mlir_results;
pub mod motion;
mod printing;
pub mod refinement;
mod unverified;

use super::interface::Check;

/// In the order in which they are asked. The first that finds something decides.
pub const CHECKS: &[&dyn Check] = &[
    &unverified::UnverifiedPass,
    &crash::Crashes,
    &refinement::Refinement,
    &motion::IllegalMotion,
    &mlir_results::MlirResults,
    &printing::Printing,
    &analyses::StaleCaches,
    &analyses::FalseFacts,
];

//! Runs cases in MLIR's tools, which have no C API: the tool itself becomes a fork server.

mod engine;
mod listing;
mod runs;
#[allow(unsafe_code)]
mod server;
mod trace;

pub use engine::{Driver, ToolServers};
pub use listing::Listing;
pub use trace::definition_in;

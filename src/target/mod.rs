//! What differs from tool to tool: how it is found and loaded, and how its cases are made, reduced and reported.

mod catalogue_cache;
mod interface;
mod list;
mod llc;
mod mlir;
mod opt;
#[cfg(test)]
mod tests;

pub use interface::Choice;

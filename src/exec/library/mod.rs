//! Runs the cases of `opt` on libLLVM, loaded at run time.
//!
//! A server process loads the library once and forks a worker whenever one is needed, so a crash
//! costs one fork. Everything in `child` runs in those processes; the rest runs in ours.

#[allow(unsafe_code)]
mod child;
mod client;
mod engine;
mod protocol;

pub(super) use child::load_address;
pub use client::Server;

//! Finds, links and builds an LLVM, and reads what its files tell. It runs no case.

pub mod build;
pub mod cache;
#[allow(unsafe_code)]
pub mod elf;
pub mod line_table;
pub mod link;
pub mod locate;
pub mod version;

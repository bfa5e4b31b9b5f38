//! What each operation does. A file has a table of its operations, and then a function for each.

mod affine;
mod casts;
mod control;
mod elementwise;
mod fir;
pub mod floats;
pub mod integers;
mod loops;
mod memref;
mod scf;
mod vector;
mod vector_memory;
mod vector_reductions;
mod views;

use super::step::Step;
use super::stop::Result;
use super::value::{Value, Values};

/// Which of its successors a branch takes, and what it passes to it.
pub type Choice<'s> = (usize, &'s [Value]);

#[derive(Clone, Copy)]
pub enum Semantics {
    /// It may be run where it did not run before, so nothing that it does is held against a pass.
    Pure(fn(&mut Step) -> Result<Values>),
    Effectful(fn(&mut Step) -> Result<Values>),
    Branch(for<'s> fn(&Step<'s, '_>) -> Result<Choice<'s>>),
    /// It leaves its region, and passes its operands to the operation around it.
    Yield,
    Unknown,
}

pub fn semantics(name: &str) -> Option<Semantics> {
    let (dialect, name) = name.split_once('.')?;
    let tables: &[fn(&str) -> Option<Semantics>] = match dialect {
        "arith" | "index" | "math" => {
            &[integers::semantics, floats::semantics, casts::semantics, elementwise::semantics]
        }
        "func" | "cf" | "ub" => &[control::semantics],
        "scf" => &[scf::semantics],
        "affine" => &[affine::semantics],
        "memref" => &[memref::semantics, views::semantics],
        "vector" => &[vector::semantics, vector_memory::semantics, vector_reductions::semantics],
        "fir" => &[fir::semantics],
        _ => &[],
    };
    tables.iter().find_map(|table| table(name))
}

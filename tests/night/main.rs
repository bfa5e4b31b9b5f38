//! A campaign from evening to morning.

mod browser;
mod campaign;
#[path = "../common/mod.rs"]
mod common;
mod mishaps;
mod morning;
mod page;
mod ranking;
mod resuming;
mod slurm;

//! Which target each tool has. Nothing else tells tools apart.

use std::path::Path;

use anyhow::{Context, Result};

use super::interface::{Choice, Target};
use super::{llc, mlir, opt};
use crate::case::Tool;
use crate::exec::Llvm;
use crate::toolchain::locate::Installation;

const TARGETS: &[(Tool, &dyn Target)] = &[
    (Tool::OPT, &opt::OptTarget),
    (Tool::LLC, &llc::LlcTarget),
    (Tool::MLIR_OPT, &mlir::MLIR_OPT),
    (Tool::FIR_OPT, &mlir::FIR_OPT),
];

impl Tool {
    pub fn target(self) -> &'static dyn Target {
        match TARGETS.iter().find(|(tool, _)| *tool == self) {
            Some(&(_, target)) => target,
            None => &mlir::DOWNSTREAM,
        }
    }
}

impl Llvm {
    pub fn target(&self) -> &'static dyn Target {
        self.tool().target()
    }

    /// Debian's build of an MLIR tool, if it is installed.
    #[cfg(test)]
    pub fn for_test(tool: Tool) -> Option<Llvm> {
        let name = Some(crate::installed::with_tool(tool.name)?);
        Some(Choice { name, tool, ..Choice::default() }.load().unwrap())
    }
}

impl Choice {
    pub fn named(name: Option<&Path>) -> Choice {
        Choice { name: name.map(Into::into), ..Choice::default() }
    }

    /// The LLVM that `OPTFUZZ_LLVM` names, or else the default one.
    #[cfg(test)]
    pub fn for_tests() -> Llvm {
        Choice::named(std::env::var_os("OPTFUZZ_LLVM").as_deref().map(Path::new)).load().unwrap()
    }

    pub fn load(&self) -> Result<Llvm> {
        self.load_from(self.tool.target().locate(self)?)
    }

    pub fn load_from(&self, installation: Installation) -> Result<Llvm> {
        let path = installation.path().to_owned();
        self.tool.target().load(self, installation).with_context(|| format!("cannot load {}", path.display()))
    }
}

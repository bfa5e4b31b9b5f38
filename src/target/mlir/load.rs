//! Makes a fork server of an MLIR tool, or else starts it for each case.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::discover;
use crate::exec::mlir::{Driver, Listing, ToolServers};
use crate::exec::{Engine, Llvm, Loaded, Program};
use crate::target::interface::Choice;
use crate::toolchain::elf::Image;
use crate::toolchain::locate::Installation;
use crate::toolchain::version::version_in;

/// What a plugin may export, and the flag that loads it then.
const PLUGIN_KINDS: [(&str, &str); 2] =
    [("mlirGetDialectPluginInfo", "--load-dialect-plugin"), ("mlirGetPassPluginInfo", "--load-pass-plugin")];

pub fn load(choice: &Choice, installation: Installation) -> Result<Llvm> {
    let tool = choice.tool;
    let plugins: Vec<Image> = choice.plugins.iter().map(|path| Image::read(path)).try_collect()?;
    let plugin_flags: Vec<String> = plugins.iter().map(flags_to_load).flatten_ok().try_collect()?;
    let program = Program::new(installation.path(), plugin_flags.clone());
    let listing = Listing::parse(tool, &Listing::help_of(&program)?);
    ensure!(!listing.passes.is_empty(), "it is no `{tool}`: its help lists no passes of MLIR");
    let printed = program.print("--version")?;
    let driver = Arc::new(Driver { program, listing });

    let plugin_paths = plugins.into_iter().map(|plugin| plugin.path).collect();
    let (engine, images): (Arc<dyn Engine>, _) = match ToolServers::start(driver.clone(), plugin_paths) {
        Ok((servers, images)) => (Arc::new(servers), images),
        Err(error) => {
            tracing::warn!("falling back on `{tool}`, as {} won't load: {error:#}", installation.path().display());
            (driver.clone(), Vec::new())
        }
    };
    let libraries = &images[..images.len().saturating_sub(choice.plugins.len())];
    let assertions = match libraries {
        [] => printed.contains("with assertions") || installation.features().assertions,
        _ => libraries.iter().any(|image| image.features.assertions),
    };
    Llvm::new(Loaded {
        tool,
        title: format!("{tool} of LLVM"),
        version: version_in(&printed)?.into(),
        assertions,
        installation,
        engine,
        standalone: Some(driver),
        images,
        plugins: choice.plugins.len(),
        plugin_flags,
        wanted: choice.passes.clone(),
        discover: discover::catalogue,
    })
}

fn flags_to_load(plugin: &Image) -> Result<Vec<String>> {
    let path = plugin.path.display();
    let mut flags = Vec::new();
    for (symbol, flag) in PLUGIN_KINDS {
        if plugin.exports(symbol).with_context(|| format!("cannot read {path}"))? {
            flags.push(format!("{flag}={path}"));
        }
    }
    ensure!(!flags.is_empty(), "{path} is no plugin of MLIR: it lacks `mlirGetPassPluginInfo`");
    Ok(flags)
}

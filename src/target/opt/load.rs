//! Loads LLVM's libraries, or else falls back on its `opt`.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::discover;
use crate::exec::library::Server;
use crate::exec::{Engine, HAS_BREAKPOINTS, Llvm, Loaded, Opt, Program, Standalone};
use crate::target::interface::Choice;
use crate::toolchain::elf::Image;
use crate::toolchain::link;
use crate::toolchain::locate::{Installation, Libraries};
use crate::toolchain::version::version_in;

pub struct Started {
    pub engine: Arc<dyn Engine>,
    pub images: Vec<Image>,
    pub version: String,
    pub assertions: bool,
}

pub fn load(choice: &Choice, installation: Installation) -> Result<Llvm> {
    let plugins: Vec<Image> = choice.plugins.iter().map(|path| Image::read(path)).try_collect()?;
    let plugin_flags =
        plugins.iter().map(|plugin| format!("-load-pass-plugin={}", plugin.path.display())).collect_vec();
    let mut program = installation.program.as_ref().map(|path| Program::new(path, plugin_flags.clone()));
    if let Some(program) = &mut program
        && program.sanitizer.is_none()
    {
        program.runtime = link::runtime(&installation, &plugins)?;
        program.sanitizer = plugins.iter().filter_map(|plugin| plugin.features.sanitizer).max();
    }
    let opt = program.map(|program| Arc::new(Opt(program)) as Arc<dyn Standalone>);
    let Started { engine, images, version, assertions } = start(choice, &installation, plugins, &opt)?;
    Llvm::new(Loaded {
        tool: choice.tool,
        title: "LLVM".into(),
        version,
        assertions,
        installation,
        engine,
        standalone: opt,
        images,
        plugins: plugin_flags.len(),
        plugin_flags,
        wanted: choice.passes.clone(),
        discover: discover::catalogue,
    })
}

pub fn start(
    choice: &Choice,
    installation: &Installation,
    plugins: Vec<Image>,
    program: &Option<Arc<dyn Standalone>>,
) -> Result<Started> {
    match (start_server(choice, installation, plugins), program) {
        (Err(error), Some(program)) => fall_back_on(program, installation, &error),
        (started, _) => started,
    }
}

fn start_server(choice: &Choice, installation: &Installation, plugins: Vec<Image>) -> Result<Started> {
    ensure!(plugins.is_empty() || HAS_BREAKPOINTS, "only `opt` can load a plugin on this processor");
    let mut images = link::libraries(installation, choice.needs_lines)?;
    let assertions = images.iter().any(|image| image.features.assertions);
    let plugin_count = plugins.len();
    images.extend(plugins);
    let runtime = link::runtime(installation, &images)?;
    let (server, version) = Server::start(&images, plugin_count, runtime.as_deref())?;
    Ok(Started { engine: Arc::new(server), images, version, assertions })
}

/// `error` is why the libraries have not loaded.
fn fall_back_on(opt: &Arc<dyn Standalone>, installation: &Installation, error: &anyhow::Error) -> Result<Started> {
    let has_libraries = !matches!(installation.libraries, Libraries::None);
    let problem = if has_libraries { format!("{error:#}") } else { "it is no `opt`".into() };
    let printed = opt.program().print("-version").context(problem)?;
    if has_libraries {
        let name = opt.program().path.file_name().unwrap_or_default().display();
        tracing::warn!("falling back on `{name}`, as {} won't load: {error:#}", installation.path().display());
    }
    let assertions = printed.contains("with assertions") || installation.features().assertions;
    Ok(Started { engine: opt.clone(), images: Vec::new(), version: version_in(&printed)?.into(), assertions })
}

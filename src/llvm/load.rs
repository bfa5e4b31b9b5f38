//! Loads an LLVM in the quickest way that its build allows.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::client::Server;
use super::elf::Image;
use super::locate::{self, Installation, Libraries};
use super::opt::Opt;
use super::protocol::{ImageSetup, Setup};
use super::{Engine, HAS_BREAKPOINTS, Llvm, Loaded, link, mlir};
use crate::case::Tool;

/// The LLVM that a user asks for.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choice {
    /// What `--llvm` takes. Without it, the best one installed is used.
    pub name: Option<PathBuf>,
    pub tool: Tool,
    pub plugins: Vec<PathBuf>,
    /// Passes to look for, even if LLVM doesn't list them.
    pub passes: Vec<String>,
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
        if self.tool.is_mlir() {
            return self.load_from(locate::tool(self.tool, self.name.as_deref())?);
        }
        self.load_from(self.name.as_deref().map_or_else(locate::best, locate::named)?)
    }

    pub fn load_from(&self, installation: Installation) -> Result<Llvm> {
        let path = installation.path().to_owned();
        self.start(installation).with_context(|| format!("cannot load {}", path.display()))
    }

    fn start(&self, installation: Installation) -> Result<Llvm> {
        let plugins: Vec<Image> = self.plugins.iter().map(|it| Image::read(it)).try_collect()?;
        let choice = Choice { plugins: plugins.iter().map(|it| it.path.clone()).collect(), ..self.clone() };
        let mut opt = installation.opt.as_ref().map(|it| Opt::new(it, &choice.plugins));
        if let Some(opt) = opt.as_mut().filter(|it| it.sanitizer.is_none()) {
            opt.runtime = link::runtime(&installation, &plugins)?;
            opt.sanitizer = plugins.iter().filter_map(|it| it.features.sanitizer).max();
        }
        let started = match &mut opt {
            Some(opt) if self.tool.is_mlir() => start_mlir(self.tool, opt),
            _ => start_server(&installation, plugins)
                .map(|(server, images, version)| (Engine::Server(server), images, version)),
        };
        let (engine, images, version, assertions) = match (started, &opt) {
            (Ok((engine, images, version)), _) => {
                let assertions = images[..images.len() - self.plugins.len()].iter().any(|it| it.features.assertions);
                (engine, images, version, assertions)
            }
            (Err(error), None) => return Err(error),
            (Err(error), Some(opt)) if self.tool.is_mlir() && opt.listing.is_none() => return Err(error),
            (Err(error), Some(opt)) => {
                let has_libraries = !matches!(installation.libraries, Libraries::None) || self.tool.is_mlir();
                let printed = opt
                    .print("-version")
                    .with_context(|| if has_libraries { format!("{error:#}") } else { "it is no `opt`".into() })?;
                if has_libraries {
                    tracing::warn!(
                        "falling back on `{}`, as {} won't load: {error:#}",
                        self.tool,
                        installation.path().display()
                    );
                }
                let assertions = printed.contains("with assertions") || installation.features().assertions;
                (Engine::Tool(opt.clone()), Vec::new(), super::version_in(&printed)?.to_owned(), assertions)
            }
        };
        super::ensure_supported(super::major_of(&version))?;
        let (commit, catalogue) = (OnceLock::new(), OnceLock::new());
        Ok(Llvm(Arc::new(Loaded { installation, choice, engine, images, opt, version, assertions, commit, catalogue })))
    }
}

/// Returns the server with what it has loaded, and LLVM's version.
fn start_server(installation: &Installation, plugins: Vec<Image>) -> Result<(Server, Vec<Image>, String)> {
    ensure!(plugins.is_empty() || HAS_BREAKPOINTS, "only `opt` can load a plugin on this processor");
    let mut images = link::libraries(installation)?;
    let parse_options = images.iter().find_map(|it| it.features.parse_options.clone());
    let parse_options = parse_options.context("it is not LLVM's library")?;
    let plugin_count = plugins.len();
    images.extend(plugins);
    let describe = |it: &Image| ImageSetup {
        path: it.path.clone(),
        size: it.features.size,
        counters: it.features.counters.clone(),
    };
    let setup = Setup { images: images.iter().map(describe).collect(), plugins: plugin_count, parse_options };
    let (server, version) = Server::start(&setup, link::runtime(installation, &images)?.as_deref())?;
    Ok((server, images, version))
}

fn start_mlir(tool: Tool, opt: &mut Opt) -> Result<(Engine, Vec<Image>, String)> {
    ensure!(opt.flags.is_empty(), "--plugin is for opt only");
    let listing = mlir::Listing::parse(tool, &opt.print("--help")?);
    ensure!(!listing.passes.is_empty(), "it is no `{tool}`");
    opt.listing = Some(listing.into());
    let (servers, images) = mlir::Servers::start(opt)?;
    Ok((Engine::Mlir(servers), images, super::version_in(&opt.print("--version")?)?.into()))
}

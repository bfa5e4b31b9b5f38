//! Turns what a build has into libraries that a server can load.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::cache;
use super::elf::{Image, Sanitizer};
use super::locate::{Installation, Libraries};

/// The components whose functions we call, or a plugin is likely to. The linker adds what those need.
const COMPONENTS: &[&str] = &["Passes", "IRReader", "Target", "TransformUtils", "Analysis", "Core", "Support"];
/// The parts of a target that we need: the library of each, and its name in `LLVMInitializeX86Target`.
pub const TARGET_PARTS: [(&str, &str); 4] =
    [("Info", "TargetInfo"), ("CodeGen", "Target"), ("Desc", "TargetMC"), ("CodeGen", "AsmPrinter")];
/// What a configuration of LLVM may need. Only the run-time packages may be installed.
const SYSTEM_LIBRARIES: &[&str] = &["libz.so.1", "libzstd.so.1", "libtinfo.so.6", "libxml2.so.2", "libz3.so.4"];

/// In a static build the functions that register targets are hidden, so this one calls them.
pub const INITIALIZE_TARGETS: &str = "optfuzz_initialize_targets";
/// What instrumented code calls, doing nothing.
pub const COVERAGE_HOOKS: &str = include_str!("hooks.cpp");

/// The libraries that hold the optimizer. Linking is much quicker unless it `keeps_debug_info`.
pub fn libraries(installation: &Installation, keeps_debug_info: bool) -> Result<Vec<Image>> {
    match &installation.libraries {
        Libraries::Whole(library) => Ok(vec![Image::read(library)?]),
        Libraries::Shared(folder) => components(installation, folder),
        Libraries::Static(folder) => Ok(vec![Image::read(&link_archives(installation, folder, keeps_debug_info)?)?]),
        Libraries::None => bail!("it has no libraries"),
    }
}

/// The library that instrumented code needs before all others: its sanitizer's, or else our hooks.
pub fn runtime(installation: &Installation, images: &[Image]) -> Result<Option<PathBuf>> {
    let Some(sanitizer) = images.iter().filter_map(|image| image.features.sanitizer).max() else {
        if !images.iter().any(|image| image.features.needs_coverage_hooks) {
            return Ok(None);
        }
        let hooks = cache::file("hooks", (), COVERAGE_HOOKS, |output| link(installation, COVERAGE_HOOKS, &[], output))?;
        return Ok(Some(hooks));
    };
    let (clang, gcc) = match sanitizer {
        Sanitizer::Undefined => ("ubsan_standalone", "ubsan"),
        Sanitizer::Address => ("asan", "asan"),
        Sanitizer::Other => bail!("its sanitizer works only in a program that was built with it"),
    };
    let gcc = format!("lib{gcc}.so");
    let needed = images.iter().flat_map(|image| &image.features.needed).filter(|name| name.starts_with(&gcc)).cloned();
    let own = [format!("libclang_rt.{clang}.so"), format!("libclang_rt.{clang}-{}.so", std::env::consts::ARCH)];
    let found = needed.chain(own).chain([gcc.clone()]).find_map(|name| known_to_compiler(installation, &name));
    found.map(Some).context("the compiler has no shared run-time library for its sanitizer: set CXX to LLVM's compiler")
}

/// The targets that are built and still configured, such as `X86`.
fn targets(installation: &Installation, folder: &Path, extension: &str) -> Result<Vec<String>> {
    let names = folder.read_dir()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let suffix = format!("Desc.{extension}");
    let targets = names.filter_map(|name| Some(name.strip_prefix("libLLVM")?.strip_suffix(&suffix)?.to_owned()));
    let is_built = |target: &String| {
        TARGET_PARTS.iter().all(|(part, _)| folder.join(format!("libLLVM{target}{part}.{extension}")).exists())
    };
    // The libraries of a target that is no longer configured stay behind, out of date.
    let listed = installation.header("Targets.def");
    let is_configured = |target: &String| listed.as_ref().is_none_or(|header| header.contains(&format!("({target})")));
    Ok(targets.filter(is_built).filter(is_configured).sorted().collect())
}

/// The libraries whose functions we call: the components, and the parts of each target.
fn roots(installation: &Installation, folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let parts = targets(installation, folder, extension)?.into_iter().cartesian_product(TARGET_PARTS);
    let names = COMPONENTS.iter().map(|&name| name.to_owned()).chain(parts.map(|(target, (part, _))| target + part));
    Ok(names.unique().map(|name| folder.join(format!("libLLVM{name}.{extension}"))).collect())
}

/// The shared libraries that we call, and those of LLVM that they need in turn.
fn components(installation: &Installation, folder: &Path) -> Result<Vec<Image>> {
    let mut pending = roots(installation, folder, "so")?;
    let mut images: Vec<Image> = Vec::new();
    while let Some(path) = pending.pop() {
        let path = path.canonicalize().with_context(|| format!("cannot find {}: build `opt`", path.display()))?;
        if images.iter().all(|image| image.path != path) {
            let image = Image::read(&path)?;
            pending.extend(image.features.llvm_needed().map(|name| folder.join(name)));
            images.push(image);
        }
    }
    Ok(images)
}

/// Makes one shared library of a static build, and keeps it in the cache.
fn link_archives(installation: &Installation, folder: &Path, keeps_debug_info: bool) -> Result<PathBuf> {
    let is_archive = |name: &str| name.starts_with("libLLVM") && name.ends_with(".a");
    let archives = folder.read_dir()?.flatten().filter(|entry| entry.file_name().to_str().is_some_and(is_archive));
    let archives = archives.map(|entry| entry.path()).sorted().collect_vec();
    let stamps: Vec<_> = archives.iter().map(|archive| cache::stamp(archive)).try_collect()?;
    let state = (&archives, stamps, installation.header("Targets.def"), include_str!("link.rs"), COVERAGE_HOOKS);
    cache::file("libLLVM.so", (folder, keeps_debug_info), state, |output| {
        tracing::info!("linking the static libraries in {}, as after each change to them", folder.display());
        let parts = targets(installation, folder, "a")?.into_iter().cartesian_product(TARGET_PARTS);
        let calls = parts.map(|(target, (_, part))| format!("LLVMInitialize{target}{part}();")).collect_vec();
        let declarations = calls.iter().map(|call| format!("void {call}")).join("\n");
        let calls = calls.join("\n");
        let source =
            format!("{COVERAGE_HOOKS}\nextern \"C\" {{ {declarations} void {INITIALIZE_TARGETS}() {{ {calls} }} }}");

        let roots = roots(installation, folder, "a")?;
        let mut arguments: Vec<OsString> = vec!["-Wl,-Bsymbolic-functions,--whole-archive".into()];
        if !keeps_debug_info {
            arguments.push("-Wl,--strip-debug".into());
        }
        arguments.extend(roots.iter().map(Into::into));
        arguments.push("-Wl,--no-whole-archive,--start-group".into());
        arguments.extend(archives.iter().filter(|archive| !roots.contains(archive)).map(Into::into));
        arguments.push("-Wl,--end-group,--as-needed".into());
        arguments
            .extend(SYSTEM_LIBRARIES.iter().filter_map(|name| known_to_compiler(installation, name)).map(Into::into));
        let linker = installation.configured("LLVM_USE_LINKER").filter(|name| !name.as_os_str().is_empty());
        arguments.extend(linker.map(|name| format!("-fuse-ld={}", name.display()).into()));
        link(installation, &source, &arguments, output)
    })
}

/// The one that built LLVM, if we can tell.
fn compiler(installation: &Installation) -> PathBuf {
    let configured = installation.configured("CMAKE_CXX_COMPILER").filter(|path| which::which(path).is_ok());
    configured.or(std::env::var_os("CXX").map(PathBuf::from)).unwrap_or("c++".into())
}

fn known_to_compiler(installation: &Installation, library: &str) -> Option<PathBuf> {
    let output = Command::new(compiler(installation)).arg(format!("-print-file-name={library}")).output().ok()?;
    Some(PathBuf::from(String::from_utf8_lossy(&output.stdout).trim())).filter(|path| path.is_absolute())
}

/// Makes a shared library of some C++ and of what `arguments` name.
fn link(installation: &Installation, source: &str, arguments: &[OsString], output: &Path) -> Result<()> {
    let compiler = compiler(installation);
    let file = output.with_extension("cpp");
    std::fs::write(&file, source)?;
    let mut command = Command::new(&compiler);
    command.args(["-shared", "-fPIC", "-O1", "-Wl,-z,lazy", "-o"]).arg(output).arg(file).args(arguments);
    let result =
        command.output().with_context(|| format!("cannot run {}: set CXX to a compiler", compiler.display()))?;
    let complaint = String::from_utf8_lossy(&result.stderr).lines().take(5).join("\n");
    ensure!(result.status.success(), "{} cannot link it: {complaint}", compiler.display());
    Ok(())
}

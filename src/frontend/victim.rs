//! Tells a compiler's input from IR, and works out how it is compiled.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::compilation::{Bench, Build};
use super::compiler::{Compiler, Family};
use super::crash_script::CrashScript;
use super::driver;
use super::rustc::Crate;
use crate::case::{Member, members_of, without_wrappers};
use crate::files::folder_of;

/// The extensions of sources, in lower case, and the compiler that a message suggests for each.
const SOURCES: &[(&str, &str)] = &[
    ("c i m cl", "clang -O2"),
    ("cc cp cpp cxx c++ cppm ii mm", "clang++ -O2"),
    ("f for f77 f90 f95 f03 f08 f18", "flang -O2"),
    ("rs", "rustc -O"),
];
/// Programs that only start the compiler that follows them.
const LAUNCHERS: &[&str] = &["ccache", "sccache", "distcc"];

/// A file that a compiler fails on, with the command after `--`.
pub struct Victim {
    path: PathBuf,
    script: Option<CrashScript>,
    words: Vec<String>,
}

/// All that it takes to compile it.
pub struct Prepared {
    pub compiler: Compiler,
    pub build: Box<dyn Build>,
    /// As its reporter would type it.
    pub command: Vec<String>,
}

impl Victim {
    /// None if the file is a module for one of LLVM's own tools.
    pub fn recognize(path: &Path, words: &[String]) -> Option<Victim> {
        let is_launcher = |word: &&String| LAUNCHERS.iter().any(|name| Path::new(word).ends_with(name));
        let words = Vec::from_iter(words.iter().skip_while(is_launcher).cloned());
        let is_source = suggested_compiler(path).is_some();
        let script = if is_source { None } else { CrashScript::read(path) };
        let names_compiler =
            words.first().is_some_and(|word| !word.starts_with('-') && Family::of_program(word).is_some());
        (is_source || script.is_some() || names_compiler).then(|| Victim { path: path.into(), script, words })
    }

    /// `builds` are those of `--llvm`, where a compiler is looked for that is not on the PATH.
    pub(super) fn prepare(&self, builds: &[PathBuf], bench: &Bench) -> Result<Prepared> {
        let Some(script) = &self.script else { return self.prepare_source(builds, bench) };
        let command = script.typed_command()?;
        let compiler = match &self.words[..] {
            [] => Compiler::clang_of_version(script.version()?, builds, bench)?,
            [word] if !word.starts_with('-') => Compiler::named(word, None, builds, bench)?,
            _ => bail!("a crash script has its own flags: after `--`, name only the clang that is to run it"),
        };
        ensure!(compiler.family == Family::Clang, "only clang can run its crash script");
        Ok(Prepared { build: Box::new(script.job(compiler.clone(), bench)?), compiler, command })
    }

    fn prepare_source(&self, builds: &[PathBuf], bench: &Bench) -> Result<Prepared> {
        let source = self.readable_source(bench)?;
        let Some((program, rest)) = self.words.split_first().filter(|(first, _)| !first.starts_with('-')) else {
            let script = self.path.with_extension("sh");
            ensure!(!script.is_file(), "it is a source: give its crash script, {}, in its place", script.display());
            let example = suggested_compiler(&self.path).unwrap_or_default();
            bail!("it is a source: give the compiler and its flags after `--`, as in `-- {example}`");
        };
        let toolchain = rest.first().filter(|word| word.starts_with('+'));
        let compiler = Compiler::named(program, toolchain.map(String::as_str), builds, bench)?;
        // A command that is pasted from a build's log names the source too.
        let is_source = |word: &&String| same_file::is_same_file(word, &self.path).unwrap_or(false);
        let flags = rest.iter().skip(toolchain.iter().len());
        let mut arguments = Vec::from_iter(flags.filter(|word| !is_source(word)).cloned());
        let mut command = self.words.clone();
        if !rest.iter().any(|word| is_source(&word)) {
            command.push(source.file_name().unwrap_or_default().to_string_lossy().into());
        }
        let build: Box<dyn Build> = if compiler.family == Family::Rustc {
            Box::new(Crate::new(compiler.clone(), &arguments, &source))
        } else {
            if source.starts_with(&bench.scratch) {
                arguments.push(format!("-I{}", folder_of(&self.path).display()));
            }
            Box::new(driver::job(compiler.clone(), &arguments, &source, bench)?)
        };
        Ok(Prepared { compiler, build, command })
    }

    /// The file itself if a compiler reads it as it is, and else a plain copy in the scratch folder.
    fn readable_source(&self, bench: &Bench) -> Result<PathBuf> {
        let members: Vec<Member> = members_of(&self.path)?;
        let [member] = &members[..] else { bail!("the archive holds {} files: unpack it first", members.len()) };
        let bytes = member.source();
        let named = if member.name.as_os_str().is_empty() { &self.path } else { &member.name };
        let name = Path::new(without_wrappers(named).file_name().context("it has no name")?);
        let is_plain = self.path.is_file() && self.path.ends_with(name) && fs::read(&self.path)? == bytes;
        // A compiler would take such a name for a flag or a response file.
        let looks_like_flag = |path: &Path| path.to_string_lossy().starts_with(['-', '@']);
        if is_plain {
            return Ok(if looks_like_flag(&self.path) { Path::new(".").join(&self.path) } else { self.path.clone() });
        }
        let folder = bench.scratch.join("unpacked");
        let copy = folder.join(if name == Path::new("-") { Path::new("stdin") } else { name });
        fs::create_dir_all(folder)?;
        fs::write(&copy, bytes)?;
        Ok(copy)
    }
}

/// None unless the file is named like a source.
fn suggested_compiler(path: &Path) -> Option<&'static str> {
    let extension = without_wrappers(path).extension()?.to_str()?.to_ascii_lowercase();
    let row = SOURCES.iter().find(|(extensions, _)| extensions.split(' ').any(|known| known == extension));
    row.map(|&(_, compiler)| compiler)
}

//! Reads the script that a crashing clang leaves beside the preprocessed source. No shell ever sees it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::cc1::{ACTIONS, Job};
use super::cc1_flags;
use super::compilation::Bench;
use super::compiler::Compiler;
use crate::case::{Language, Member, members_of};
use crate::files::folder_of;

const HEADING: &str = "# Crash reproducer for ";
const DRIVER_ARGUMENTS: &str = "# Driver args:";
/// A script that is pasted from a web page may have these between its words.
const NO_BREAK_SPACE: char = '\u{a0}';
/// What a tracker or a mailer may have added to the source's name.
const ADDED_ENDINGS: &[&str] = &["", ".txt", ".gz", ".xz", ".zst", ".zip"];

pub struct CrashScript {
    path: PathBuf,
    text: String,
    /// The other files of its archive.
    beside: Vec<Member>,
}

impl CrashScript {
    /// None if the file is something else, or cannot be read.
    pub fn read(path: &Path) -> Option<CrashScript> {
        // A pipe can be read only once.
        if !path.is_file() || Language::of_file(path).is_some() {
            return None;
        }
        let mut members = members_of(path).ok()?;
        let is_script = |member: &Member| {
            let name = if member.name.as_os_str().is_empty() { path } else { &member.name };
            let text = member.text();
            text.trim_start().starts_with(HEADING)
                || (name.to_string_lossy().contains(".sh") && text.contains("-cc1"))
                || (members.len() == 1 && name.extension().is_some_and(|extension| extension == "sh"))
        };
        let position = members.iter().position(is_script)?;
        let text = members.remove(position).text().replace(NO_BREAK_SPACE, " ");
        Some(CrashScript { path: path.into(), text, beside: members })
    }

    /// The version of the clang that has written it.
    pub fn version(&self) -> Result<&str> {
        let heading = self.text.lines().find_map(|line| line.trim().strip_prefix(HEADING));
        let version = heading.and_then(|heading| Some(heading.split_once("clang version ")?.1));
        let number =
            version.and_then(|rest| rest.split(|letter: char| !letter.is_ascii_digit() && letter != '.').next());
        number.context("it does not say which clang has written it: name one, as in `-- clang`")
    }

    /// The command that the reporter has typed, or else that of the job. It is only for showing.
    pub fn typed_command(&self) -> Result<Vec<String>> {
        let arguments = self.text.lines().find_map(|line| shlex::split(line.strip_prefix(DRIVER_ARGUMENTS)?));
        let arguments = match arguments {
            Some(arguments) => arguments,
            None => [vec!["-cc1".into()], self.cc1_arguments()?].concat(),
        };
        Ok([vec!["clang".into()], arguments].concat())
    }

    /// The words after `-cc1`.
    fn cc1_arguments(&self) -> Result<Vec<String>> {
        let joined = self.text.replace("\\\n", " ");
        let line = joined.lines().find(|line| !line.trim_start().starts_with('#') && line.contains("-cc1"));
        let line = line.context(
            "it has no `-cc1` line, so it is no crash script of clang's: give the source, and its command after `--`",
        )?;
        let words = shlex::split(line).context("a quote is left open in its `-cc1` line, which may be cut short")?;
        let start = words.iter().position(|word| word == "-cc1");
        Ok(words[start.context("it is the assembler that has crashed, and optfuzz reads only IR")? + 1..].to_vec())
    }

    /// Copies the source to the scratch folder.
    pub fn job(&self, compiler: Compiler, bench: &Bench) -> Result<Job> {
        let mut arguments = self.cc1_arguments()?;
        let named = arguments.pop().filter(|word| !word.starts_with('-'));
        let named = named.context("its `-cc1` line does not end in the source's name, and may be cut short")?;
        let name = Path::new(named.rsplit(['/', '\\']).next().unwrap_or_default());
        let source = bench.scratch.join("source").with_extension(name.extension().unwrap_or_default());
        fs::write(&source, self.source(name)?)?;
        let cc1_flags::Allowed { flags, action, language, ignored } = cc1_flags::allowed(&arguments)?;
        if !ignored.is_empty() {
            tracing::warn!(
                "ignoring {}: only flags that are known to load and write nothing are obeyed",
                ignored.join(" ")
            );
        }
        let action = action.unwrap_or(ACTIONS[0].into());
        Ok(Job { compiler, flags, action, language, source, driver_arguments: None })
    }

    /// The file of this name beside the script, or else the one that has been renamed along with it.
    fn source(&self, name: &Path) -> Result<Vec<u8>> {
        let is_named = |member: &&Member| member.name.file_name() == name.file_name();
        let has_extension = |member: &&Member| member.name.extension() == name.extension();
        if let Some(member) = self.beside.iter().find(is_named).or_else(|| self.beside.iter().find(has_extension)) {
            return Ok(member.source());
        }
        let own_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let stem = own_name.rsplit_once(".sh").map_or(&*own_name, |(stem, _)| stem);
        let renamed = format!("{stem}.{}", name.extension().unwrap_or_default().display());
        for (name, ending) in itertools::iproduct!([name.display().to_string(), renamed], ADDED_ENDINGS) {
            let path = folder_of(&self.path).join(name + ending);
            if path.is_file()
                && let [member] = &members_of(&path).with_context(|| path.display().to_string())?[..]
            {
                return Ok(member.source());
            }
        }
        bail!("its source {:?} is missing: clang wrote that file too, and it must be in the same folder", name)
    }
}

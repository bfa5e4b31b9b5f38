//! Reads a module as people save one: text or bitcode, pasted, compressed or in an archive.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::pasted;
use super::tool::Tool;
use super::unpack::{self, Member};

/// How many of an archive's files a message names.
const NAMES_SHOWN: usize = 5;

#[derive(Clone)]
pub enum Contents {
    Text(String),
    /// Or MLIR's bytecode.
    Bitcode(Vec<u8>),
}

impl Contents {
    /// Reads the one module in a file, or in standard input for `-`.
    pub fn read(path: &Path) -> Result<Contents> {
        Contents::decode(unpack::read(path)?)
    }

    /// Reads each module in a file. Those of an archive are named as if it were a folder.
    pub fn read_each(path: &Path) -> Vec<(PathBuf, Result<Contents>)> {
        let named = |Member { name, bytes }| (path.iter().chain(&name).collect(), Contents::of(bytes));
        match unpack::read(path).and_then(unpack::unpack) {
            Ok(members) if members.iter().any(|member| member.name != Path::new("")) => {
                members.into_iter().map(named).collect()
            }
            members => vec![(path.into(), members.and_then(only).and_then(Contents::of))],
        }
    }

    pub fn decode(bytes: Vec<u8>) -> Result<Contents> {
        Contents::of(only(unpack::unpack(bytes)?)?)
    }

    pub fn is_bitcode(bytes: &[u8]) -> bool {
        [b"BC\xc0\xde", b"\xde\xc0\x17\x0b", b"ML\xefR"].iter().any(|magic| bytes.starts_with(*magic))
    }

    /// The tool that it looks to be for.
    pub fn tool(&self) -> Option<Tool> {
        match self {
            Contents::Text(text) => pasted::tool_of(text),
            Contents::Bitcode(bytes) => bytes.starts_with(b"ML").then_some(Tool::MLIR_OPT),
        }
    }

    fn of(bytes: Vec<u8>) -> Result<Contents> {
        if Contents::is_bitcode(&bytes) {
            return Ok(Contents::Bitcode(bytes));
        }
        let is_text = encoding_rs::Encoding::for_bom(&bytes).is_some() || !bytes.contains(&0);
        if is_text {
            let text = pasted::module_text(&bytes)?;
            if !text.contains('\0') {
                return Ok(Contents::Text(text));
            }
        }
        bail!("it is neither IR text nor bitcode")
    }
}

/// Reads text that need not be a module, such as a record or a diff.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = only(unpack::unpack(unpack::read(path)?)?)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!text.contains('\0'), "it is not text");
    Ok(pasted::with_unix_newlines(&text))
}

fn only(members: Vec<Member>) -> Result<Vec<u8>> {
    match <[Member; 1]>::try_from(members) {
        Ok([member]) => Ok(member.bytes),
        Err(members) => {
            let names = members.iter().take(NAMES_SHOWN).map(|member| member.name.display()).join(", ");
            bail!("the archive holds {} modules, such as {names}: unpack it first", members.len())
        }
    }
}

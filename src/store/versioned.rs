//! The store's JSON files. Each starts with the version of its format.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files;

/// It goes up when a field changes its meaning or goes away.
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// A file of the store, as any editor may have saved it.
pub fn read_text(path: &Path) -> Result<String> {
    ensure!(path.is_file(), "{} is missing", path.display());
    crate::case::read_text(path)
        .ok()
        .with_context(|| format!("{} is damaged: it cannot be read as text", path.display()))
}

/// None if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let json = read_text(path)?;
    let damaged = || format!("{} is damaged", path.display());
    let Version { format } = serde_json::from_str(&json).with_context(damaged)?;
    ensure!(format <= FORMAT, "{} is from a later optfuzz", path.display());
    serde_json::from_str(&json).with_context(damaged)
}

pub fn text(contents: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(&Versioned { format: FORMAT, contents })? + "\n")
}

pub fn write(path: &Path, contents: &impl Serialize) -> Result<()> {
    files::replace(path, text(contents)?)
}

/// For `#[serde(with)]`: a time in RFC 3339, to the second.
pub mod time {
    use std::time::SystemTime;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &SystemTime, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&humantime::format_rfc3339_seconds(*time))
    }

    pub fn deserialize<'d, D: Deserializer<'d>>(deserializer: D) -> Result<SystemTime, D::Error> {
        humantime::parse_rfc3339(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

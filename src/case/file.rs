//! Reads a module as people save one: text or bitcode, compressed or not.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;

/// The largest module that is read, once decompressed.
const MAX_SIZE: ByteSize = ByteSize::gib(1);

#[derive(Clone)]
pub enum Contents {
    Text(String),
    /// Or MLIR's bytecode.
    Bitcode(Vec<u8>),
}

impl Contents {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Contents> {
        let bytes = if path == Path::new("-") {
            read_limited(std::io::stdin())?
        } else {
            let file = File::open(path)?;
            ensure_fits(file.metadata()?.len())?;
            read_limited(file)?
        };
        Contents::decode(bytes)
    }

    pub fn decode(mut bytes: Vec<u8>) -> Result<Contents> {
        if bytes.starts_with(b"\x1f\x8b") {
            bytes =
                read_limited(flate2::read::MultiGzDecoder::new(bytes.as_slice())).context("cannot decompress it")?;
        }
        if [b"BC\xc0\xde", b"\xde\xc0\x17\x0b", b"ML\xefR"].iter().any(|magic| bytes.starts_with(*magic)) {
            return Ok(Contents::Bitcode(bytes));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!text.contains('\0'), "it is neither IR text nor bitcode");
        Ok(Contents::Text(text.replace("\r\n", "\n").replace('\r', "\n")))
    }
}

fn ensure_fits(size: u64) -> Result<()> {
    ensure!(size <= MAX_SIZE.as_u64(), "it is larger than the limit of {MAX_SIZE}");
    Ok(())
}

fn read_limited(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_SIZE.as_u64() + 1).read_to_end(&mut bytes)?;
    ensure_fits(bytes.len() as u64)?;
    Ok(bytes)
}

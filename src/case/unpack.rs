//! Takes files out of the compression and the archives that attachments come in. Nothing is written to disk.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bytesize::ByteSize;
use rawzip::{CompressionMethod, ZipArchive};

use super::language::Language;
use super::pasted::with_unix_newlines;

/// The most that is read from a file, or unpacked from one layer of it.
const MAX_SIZE: ByteSize = ByteSize::gib(1);
/// A `.tar.gz` has two layers, and a tracker may add another. Some archives hold themselves.
const MAX_LAYERS: usize = 4;

const ARCHIVE_ENDINGS: &[&str] = &[".zip", ".tar", ".tgz", ".txz", ".tar.gz", ".tar.xz", ".tar.zst"];

/// A file, which has an empty name unless it is from an archive.
pub struct Member {
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Format {
    Gzip,
    Xz,
    Zstd,
    Zip,
    Tar,
    Bzip2,
    #[strum(to_string = "7z")]
    SevenZip,
    Rar,
}

/// Each with the place of its magic bytes.
const FORMATS: &[(Format, usize, &[u8])] = &[
    (Format::Gzip, 0, b"\x1f\x8b"),
    (Format::Xz, 0, b"\xfd7zXZ\0"),
    (Format::Zstd, 0, b"\x28\xb5\x2f\xfd"),
    (Format::Zip, 0, b"PK\x03\x04"),
    (Format::Tar, 257, b"ustar\0"),
    (Format::Tar, 257, b"ustar  \0"),
    (Format::Bzip2, 4, b"1AY&SY"),
    (Format::SevenZip, 0, b"7z\xbc\xaf"),
    (Format::Rar, 0, b"Rar!\x1a"),
];

pub fn is_archive(path: &Path) -> bool {
    path.to_str().is_some_and(|name| ARCHIVE_ENDINGS.iter().any(|ending| name.ends_with(ending)))
}

/// The bytes of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let ensure_fits = |size: u64| {
        ensure!(size <= MAX_SIZE.as_u64(), "it is larger than {MAX_SIZE}, the limit for a file");
        Ok(())
    };
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        let file = std::fs::File::open(path)?;
        ensure_fits(file.metadata()?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(MAX_SIZE.as_u64() + 1).read_to_end(&mut bytes)?;
    ensure_fits(bytes.len() as u64)?;
    Ok(bytes)
}

/// What a file holds, which is at least one member. One that isn't packed holds itself.
pub fn unpack(bytes: Vec<u8>) -> Result<Vec<Member>> {
    unpack_files(bytes, Wanted::Modules)
}

/// The same for a file that need not be IR, with all the files of an archive.
pub fn members_of(path: &Path) -> Result<Vec<Member>> {
    unpack_files(read(path)?, Wanted::All)
}

/// Which of an archive's files are kept, if it has several.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Modules,
    All,
}

fn unpack_files(bytes: Vec<u8>, wanted: Wanted) -> Result<Vec<Member>> {
    let mut members = vec![Member { name: PathBuf::new(), bytes }];
    for _ in 0..=MAX_LAYERS {
        if members.iter().all(|member| member.format().is_none()) {
            return Ok(members);
        }
        let mut layer = Layer { members: Vec::new(), room: MAX_SIZE.as_u64(), wanted };
        for member in members {
            match member.format() {
                Some(format) => layer.open(format, &member).with_context(|| format!("cannot unpack it as {format}"))?,
                None => layer.members.push(member),
            }
        }
        members = layer.members;
    }
    bail!("it is packed more than {MAX_LAYERS} times over, which is the limit")
}

impl Member {
    /// With Unix newlines, and without a byte order mark.
    pub fn text(&self) -> String {
        with_unix_newlines(&encoding_rs::UTF_8.decode(&self.bytes).0)
    }

    /// Its bytes as a compiler takes them, which is any way but UTF-16.
    pub fn source(&self) -> Vec<u8> {
        match encoding_rs::Encoding::for_bom(&self.bytes) {
            Some((encoding, _)) if encoding != encoding_rs::UTF_8 => self.text().into_bytes(),
            _ => self.bytes.clone(),
        }
    }

    fn format(&self) -> Option<Format> {
        let has_magic = |at: usize, magic: &[u8]| self.bytes.get(at..).is_some_and(|rest| rest.starts_with(magic));
        FORMATS.iter().find(|(_, at, magic)| has_magic(*at, magic)).map(|(format, ..)| *format)
    }
}

/// What comes of unpacking some files once.
struct Layer {
    members: Vec<Member>,
    /// How many more bytes it may hold.
    room: u64,
    wanted: Wanted,
}

impl Layer {
    fn open(&mut self, format: Format, Member { name, bytes }: &Member) -> Result<()> {
        let bytes = bytes.as_slice();
        let unpacked = match format {
            Format::Gzip => self.take(flate2::read::MultiGzDecoder::new(bytes))?,
            Format::Xz => self.take(lzma_rust2::XzReader::new(bytes, true))?,
            Format::Zstd => self.take_zstd(bytes)?,
            Format::Zip => return self.take_zip(bytes).and_then(|files| self.keep_modules(name, files)),
            Format::Tar => return self.take_tar(bytes).and_then(|files| self.keep_modules(name, files)),
            Format::Bzip2 | Format::SevenZip | Format::Rar => bail!("that format is not read, so unpack it first"),
        };
        self.members.push(Member { name: name.clone(), bytes: unpacked });
        Ok(())
    }

    fn take(&mut self, reader: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        reader.take(self.room + 1).read_to_end(&mut bytes).context("it is cut short or damaged")?;
        let room = self.room.checked_sub(bytes.len() as u64);
        self.room = room.with_context(|| format!("it grows past {MAX_SIZE}, the limit for a file once unpacked"))?;
        Ok(bytes)
    }

    fn take_zstd(&mut self, mut frames: &[u8]) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while !frames.is_empty() {
            let mut frame = ruzstd::decoding::StreamingDecoder::new(&mut frames)?;
            bytes.append(&mut self.take(&mut frame)?);
            let stored = frame.decoder.get_checksum_from_data();
            ensure!(stored.is_none() || stored == frame.decoder.get_calculated_checksum(), "it is damaged");
        }
        Ok(bytes)
    }

    fn take_zip(&mut self, bytes: &[u8]) -> Result<Vec<Member>> {
        let archive = ZipArchive::from_slice(bytes).context("it is cut short or damaged")?;
        let mut entries = archive.entries();
        let mut files = Vec::new();
        while let Some(header) = entries.next_entry()? {
            if header.is_dir() {
                continue;
            }
            let name = String::from_utf8_lossy(header.file_path().as_ref()).into_owned();
            ensure!(!header.flags().is_encrypted(), "{name} needs a password");
            let entry = archive.get_entry(header.wayfinder())?;
            let reader: Box<dyn Read> = match header.compression_method() {
                CompressionMethod::STORE => Box::new(entry.data()),
                CompressionMethod::DEFLATE => Box::new(flate2::bufread::DeflateDecoder::new(entry.data())),
                _ => bail!("{name} is compressed with another method than deflate, so unpack it first"),
            };
            files.push(Member { name: name.into(), bytes: self.take(entry.verifying_reader(reader))? });
        }
        Ok(files)
    }

    fn take_tar(&mut self, bytes: &[u8]) -> Result<Vec<Member>> {
        let mut files = Vec::new();
        for entry in tar::Archive::new(bytes).entries()? {
            let entry = entry.context("it is cut short or damaged")?;
            if entry.header().entry_type().is_file() {
                files.push(Member { name: entry.path()?.into_owned(), bytes: self.take(entry)? });
            }
        }
        Ok(files)
    }

    /// Keeps an archive's only file, or else those that are named like modules.
    fn keep_modules(&mut self, archive: &Path, mut files: Vec<Member>) -> Result<()> {
        // macOS adds a hidden file beside each.
        files.retain(|file| file.name.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
        if files.len() > 1 && self.wanted == Wanted::Modules {
            files.retain(|file| Language::of_file(&file.name).is_some());
        }
        ensure!(!files.is_empty(), "it holds no .ll, .bc, .mlir or .fir file");
        for Member { name, bytes } in files {
            let plain = name.components().filter(|part| matches!(part, std::path::Component::Normal(_)));
            self.members.push(Member { name: archive.components().chain(plain).collect(), bytes });
        }
        Ok(())
    }
}

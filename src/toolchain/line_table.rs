//! Which machine code a library has for a line of its sources, by its DWARF line tables.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gimli::{AttributeValue, DwarfSections, EndianSlice, LittleEndian, UnitRef};
use object::{Object, ObjectSection};
use rustc_hash::FxHashMap;

type Reader<'a> = EndianSlice<'a, LittleEndian>;

/// For each line of a source file, the addresses of its code, with that of the calls that were inlined there.
pub type Compiled = BTreeMap<u32, Vec<Range<u64>>>;

/// What a library has of the source files that `is_wanted`, by the paths that the compiler knew them by.
pub fn read(object: &object::File, is_wanted: impl Fn(&Path) -> bool) -> Result<BTreeMap<PathBuf, Compiled>> {
    let sections = DwarfSections::load(|id| match object.section_by_name(id.name()) {
        Some(section) => section.uncompressed_data(),
        None => Ok(Cow::Borrowed(&[][..])),
    })?;
    let dwarf = sections.borrow(|data| EndianSlice::new(data, LittleEndian));
    let mut found = BTreeMap::<PathBuf, Compiled>::new();
    let mut headers = dwarf.units();
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        let unit = unit.unit_ref(&dwarf);
        let files = wanted_files(unit, &is_wanted)?;
        if files.is_empty() {
            continue;
        }
        for path in files.values() {
            found.entry(path.clone()).or_default();
        }
        let mut add = |file: u64, line: u64, code: Range<u64>| {
            if let Some(compiled) = files.get(&file).and_then(|path| found.get_mut(path))
                && let Ok(line) = u32::try_from(line)
                && !code.is_empty()
            {
                compiled.entry(line).or_default().push(code);
            }
        };
        for_each_row(unit, &mut add)?;
        for_each_inlined_call(unit, &mut add)?;
    }
    Ok(found)
}

/// By their numbers in the unit.
fn wanted_files(unit: UnitRef<Reader>, is_wanted: impl Fn(&Path) -> bool) -> Result<FxHashMap<u64, PathBuf>> {
    let mut files = FxHashMap::default();
    let Some(program) = &unit.line_program else { return Ok(files) };
    let header = program.header();
    let as_path = |bytes: Reader| PathBuf::from(std::ffi::OsStr::from_bytes(bytes.slice()));
    // Before DWARF 5, the numbers start at one.
    for number in 0..=header.file_names().len() as u64 {
        let Some(file) = header.file(number) else { continue };
        let mut path = unit.comp_dir.map(as_path).unwrap_or_default();
        for part in file.directory(header).into_iter().chain([file.path_name()]) {
            path.push(as_path(unit.attr_string(part)?));
        }
        if is_wanted(&path) {
            files.insert(number, path);
        }
    }
    Ok(files)
}

/// The linker leaves the tables of a function that it has dropped, with this address.
const DROPPED: u64 = 0;

fn for_each_row(unit: UnitRef<Reader>, mut add: impl FnMut(u64, u64, Range<u64>)) -> Result<()> {
    let Some(program) = unit.line_program.clone() else { return Ok(()) };
    let mut rows = program.rows();
    let mut previous: Option<gimli::LineRow> = None;
    let mut is_dropped = false;
    while let Some((_, &row)) = rows.next_row()? {
        match previous {
            None => is_dropped = row.address() == DROPPED,
            Some(previous) if !is_dropped => {
                let line = previous.line().map_or(0, u64::from);
                add(previous.file_index(), line, previous.address()..row.address());
            }
            Some(_) => {}
        }
        previous = (!row.end_sequence()).then_some(row);
    }
    Ok(())
}

/// Most of LLVM's lines have little code but that of inlined accessors and matchers, whose rows name a header.
fn for_each_inlined_call(unit: UnitRef<Reader>, mut add: impl FnMut(u64, u64, Range<u64>)) -> Result<()> {
    let mut entries = unit.entries();
    let mut is_dropped = false;
    while let Some(entry) = entries.next_dfs()? {
        if entry.tag() == gimli::DW_TAG_subprogram {
            // A range that starts at that address is skipped, so a dropped function may also have none.
            is_dropped = unit.die_ranges(entry)?.next()?.is_none_or(|range| range.begin == DROPPED);
        }
        if entry.tag() == gimli::DW_TAG_inlined_subroutine
            && !is_dropped
            && let Some(AttributeValue::FileIndex(file)) = entry.attr_value(gimli::DW_AT_call_file)
            && let Some(line) = entry.attr_value(gimli::DW_AT_call_line).and_then(|line| line.udata_value())
        {
            let mut ranges = unit.die_ranges(entry)?;
            while let Some(range) = ranges.next()? {
                add(file, line, range.begin..range.end);
            }
        }
    }
    Ok(())
}

//! What a library's file tells without being loaded: its counters, assertions and function names.

use std::fs::File;
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};

fn with_object<T>(path: &Path, read: impl FnOnce(&object::File) -> T) -> Result<T> {
    let file = File::open(path)?;
    // SAFETY: the mapping is only read, and linkers replace a library rather than write into it.
    let bytes = unsafe { memmap2::Mmap::map(&file)? };
    Ok(read(&object::File::parse(&*bytes).ok().context("it is not a shared library")?))
}

pub struct Features {
    pub assertions: bool,
    /// Where the coverage counters are, relative to the load address.
    pub counters: Range<usize>,
    /// `cl::ParseCommandLineOptions`, whose mangled name changes between releases.
    pub parse_options: Option<String>,
}

impl Features {
    pub fn read(path: &Path) -> Result<Features> {
        with_object(path, |object| {
            let symbol = |prefix: &str| {
                let mut names = object.dynamic_symbols().filter_map(|it| it.name_bytes().ok());
                names.find(|name| name.starts_with(prefix.as_bytes())).map(|name| String::from_utf8_lossy(name).into())
            };
            let section = object.section_by_name("__sancov_cntrs");
            Features {
                assertions: symbol("__assert_fail").is_some(),
                counters: section.map_or(0..0, |it| it.address() as usize..(it.address() + it.size()) as usize),
                parse_options: symbol("_ZN4llvm2cl23ParseCommandLineOptionsE"),
            }
        })
    }
}

/// The commit that a library was built from. If the build knew it, it follows the version in bitcode's producer name.
pub fn commit(path: &Path, version: &str) -> Option<String> {
    let producer = regex::bytes::Regex::new(&format!("{}([0-9a-f]{{40}})\0", regex::escape(version))).ok()?;
    let find = |object: &object::File| {
        let found = producer.captures(object.section_by_name(".rodata")?.data().ok()?)?;
        Some(String::from_utf8_lossy(&found[1]).into_owned())
    };
    with_object(path, find).ok()?
}

struct Symbol {
    code: Range<u64>,
    mangled: Box<str>,
    demangled: OnceLock<String>,
}

/// The functions of a library, by address. In a stripped one, only the exported functions have names.
#[derive(Default)]
pub struct Symbols(Vec<Symbol>);

impl Symbols {
    pub fn read(path: &Path) -> Symbols {
        let read = with_object(path, |object| {
            let table = if object.symbol_table().is_some() { object.symbols() } else { object.dynamic_symbols() };
            let functions = table.filter(|it| it.kind() == SymbolKind::Text && it.size() > 0).filter_map(|it| {
                let code = it.address()..it.address() + it.size();
                Some(Symbol { code, mangled: it.name().ok()?.into(), demangled: OnceLock::new() })
            });
            let mut symbols: Vec<Symbol> = functions.collect();
            symbols.sort_by_key(|it| it.code.start);
            Symbols(symbols)
        });
        read.inspect_err(|error| tracing::warn!("stacks will lack names: {}: {error}", path.display()))
            .unwrap_or_default()
    }

    pub fn function_at(&self, address: u64) -> Option<String> {
        let before = &self.0[..self.0.partition_point(|it| it.code.start <= address)];
        let symbol = before.last().filter(|it| it.code.contains(&address))?;
        Some(symbol.demangled.get_or_init(|| demangle(&symbol.mangled)).clone())
    }
}

fn demangle(symbol: &str) -> String {
    // After a dot come the compiler's own suffixes, such as `.cold`.
    let mangled = symbol.split('.').next().unwrap_or(symbol);
    let options = cpp_demangle::DemangleOptions::new().no_return_type();
    let demangled = cpp_demangle::Symbol::new(mangled).ok().and_then(|it| it.demangle_with_options(&options).ok());
    demangled.unwrap_or_else(|| mangled.to_owned())
}

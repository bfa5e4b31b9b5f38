//! What a library's file tells without being loaded: how it was built, and the names of its functions.

use std::fs::File;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol, SymbolKind};

pub fn with_object<T>(path: &Path, read: impl FnOnce(&object::File) -> T) -> Result<T> {
    let file = File::open(path)?;
    // SAFETY: the mapping is only read, and linkers replace a library rather than write into it.
    let bytes = unsafe { memmap2::Mmap::map(&file)? };
    Ok(read(&object::File::parse(&*bytes).ok().context("it is not a shared library")?))
}

/// A library of LLVM, or a plugin.
pub struct Image {
    pub path: PathBuf,
    pub features: Features,
    /// Kept open, because a rebuild may replace the file during a hunt.
    file: File,
    symbols: OnceLock<Symbols>,
}

impl Image {
    pub fn read(path: &Path) -> Result<Image> {
        let read = || {
            anyhow::Ok(Image {
                path: path.canonicalize()?,
                features: Features::read(path)?,
                file: File::open(path)?,
                symbols: OnceLock::new(),
            })
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// A path to the file that was read, whatever has its name now.
    pub fn pinned(&self) -> PathBuf {
        format!("/proc/self/fd/{}", self.file.as_raw_fd()).into()
    }

    pub fn exports(&self, name: &str) -> Result<bool> {
        with_object(&self.pinned(), |object| object.dynamic_symbols().any(|symbol| symbol.name() == Ok(name)))
    }

    /// Of its code and data. Its headers and its build id would also tell whether it has debug info.
    pub fn digest(&self) -> Result<u64> {
        use object::SectionKind::{Data, ReadOnlyData, ReadOnlyString, Text};
        with_object(&self.pinned(), |object| {
            let sections = object.sections();
            let sections =
                sections.filter(|section| matches!(section.kind(), Text | Data | ReadOnlyData | ReadOnlyString));
            let contents = sections.filter_map(|section| section.data().ok());
            contents.fold(0, |digest, data| xxhash_rust::xxh3::xxh3_64_with_seed(data, digest))
        })
    }

    pub fn symbols(&self) -> &Symbols {
        self.symbols.get_or_init(|| Symbols::read(&self.pinned()))
    }
}

/// Ordered so that the greatest decides the run-time library: AddressSanitizer's includes UndefinedBehaviorSanitizer's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Sanitizer {
    Undefined,
    Address,
    Other,
}

/// How the symbols start that give each sanitizer away.
const SANITIZERS: &[(&str, Sanitizer)] = &[
    ("__ubsan_handle_", Sanitizer::Undefined),
    ("__asan_init", Sanitizer::Address),
    ("__hwasan_init", Sanitizer::Other),
    ("__msan_init", Sanitizer::Other),
    ("__tsan_init", Sanitizer::Other),
];

#[derive(Default)]
pub struct Features {
    pub is_program: bool,
    pub assertions: bool,
    pub sanitizer: Option<Sanitizer>,
    /// Where the coverage counters are, relative to the load address.
    pub counters: Range<usize>,
    /// The address space that it takes. Only a program that cannot be moved starts above zero.
    pub start: usize,
    pub size: usize,
    /// `cl::ParseCommandLineOptions`, whose mangled name changes between releases.
    pub parse_options: Option<String>,
    pub needs_coverage_hooks: bool,
    /// The libraries that it names.
    pub needed: Vec<String>,
}

impl Features {
    pub fn read(path: &Path) -> Result<Features> {
        with_object(path, |object| {
            let section = object.section_by_name("__sancov_cntrs");
            let needed = object.import_libraries().into_iter().flatten().flatten();
            let mut features = Features {
                is_program: object.section_by_name(".interp").is_some(),
                counters: section
                    .map_or(0..0, |section| section.address() as usize..(section.address() + section.size()) as usize),
                start: object.segments().map(|segment| segment.address() as usize).min().unwrap_or(0),
                size: object.segments().map(|segment| (segment.address() + segment.size()) as usize).max().unwrap_or(0),
                needed: needed.map(|library| String::from_utf8_lossy(library.name()).into()).collect(),
                ..Features::default()
            };
            for symbol in object.dynamic_symbols() {
                let name = symbol.name_bytes().unwrap_or_default();
                let starts = |prefix: &str| name.starts_with(prefix.as_bytes());
                features.assertions |= starts("__assert_fail");
                features.needs_coverage_hooks |= symbol.is_undefined() && starts("__sanitizer_cov_");
                if let Some(&(_, sanitizer)) = SANITIZERS.iter().find(|(prefix, _)| starts(prefix)) {
                    features.sanitizer = features.sanitizer.max(Some(sanitizer));
                }
                if starts("_ZN4llvm2cl23ParseCommandLineOptionsE") && symbol.is_definition() {
                    features.parse_options = Some(String::from_utf8_lossy(name).into());
                }
            }
            features
        })
    }

    pub fn llvm_needed(&self) -> impl Iterator<Item = &String> {
        self.needed.iter().filter(|name| name.starts_with("libLLVM"))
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
    fn read(path: &Path) -> Symbols {
        let read = with_object(path, |object| {
            let table = if object.symbol_table().is_some() { object.symbols() } else { object.dynamic_symbols() };
            let functions =
                table.filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.size() > 0).filter_map(|symbol| {
                    let code = symbol.address()..symbol.address() + symbol.size();
                    Some(Symbol { code, mangled: symbol.name().ok()?.into(), demangled: OnceLock::new() })
                });
            let mut symbols: Vec<Symbol> = functions.collect();
            symbols.sort_by_key(|symbol| symbol.code.start);
            Symbols(symbols)
        });
        read.inspect_err(|error| tracing::warn!("stacks will lack names: {}: {error}", path.display()))
            .unwrap_or_default()
    }

    /// The addresses of the functions with this name, such as `LICMPass::run` or `hoist`, whatever their parameters.
    pub fn named(&self, name: &str) -> Vec<u64> {
        let last = name.rsplit("::").next().unwrap_or(name);
        let mangled = format!("{}{last}", last.len());
        let is_named = |symbol: &&Symbol| {
            let demangled = demangle(&symbol.mangled).replace("(anonymous namespace)", "");
            let qualified = demangled.split(['(', '<']).next().unwrap_or_default();
            qualified.strip_suffix(name).is_some_and(|scope| scope.is_empty() || scope.ends_with("::"))
        };
        let candidates = self.0.iter().filter(|symbol| symbol.mangled.contains(&mangled));
        candidates.filter(is_named).map(|symbol| symbol.code.start).collect()
    }

    pub fn function_at(&self, address: u64) -> Option<String> {
        let before = &self.0[..self.0.partition_point(|symbol| symbol.code.start <= address)];
        let symbol = before.last().filter(|symbol| symbol.code.contains(&address))?;
        Some(symbol.demangled.get_or_init(|| demangle(&symbol.mangled)).clone())
    }
}

/// The address of each local function, with the source file that it is from, in order. A stripped library has none.
pub fn source_files(path: &Path) -> Result<Vec<(u64, smol_str::SmolStr)>> {
    with_object(path, |object| {
        let mut found = Vec::new();
        let mut file = smol_str::SmolStr::default();
        for symbol in object.symbols().filter(|symbol| symbol.is_local()) {
            // Hidden functions are local too, but the linker lists them under any file.
            let has_visibility = match symbol.flags() {
                object::SymbolFlags::Elf { st_other, .. } => st_other != Default::default(),
                _ => false,
            };
            let is_hidden = symbol.scope() != object::SymbolScope::Compilation || has_visibility;
            match symbol.kind() {
                SymbolKind::File => file = symbol.name().unwrap_or_default().into(),
                SymbolKind::Text if !file.is_empty() && !is_hidden => found.push((symbol.address(), file.clone())),
                _ => {}
            }
        }
        found.sort();
        found
    })
}

fn demangle(symbol: &str) -> String {
    // After a dot come the compiler's own suffixes, such as `.cold`.
    let mangled = symbol.split('.').next().unwrap_or(symbol);
    let options = cpp_demangle::DemangleOptions::new().no_return_type();
    let demangled =
        cpp_demangle::Symbol::new(mangled).ok().and_then(|symbol| symbol.demangle_with_options(&options).ok());
    demangled.unwrap_or_else(|| mangled.to_owned())
}

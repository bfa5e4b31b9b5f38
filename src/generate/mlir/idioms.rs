//! Loads the idioms of MLIR from the files in `idioms/`. `docs/generator.md` describes their notation.

use std::sync::LazyLock;

use strum::VariantArray;

use super::dialects::Dialect;
use crate::generate::idiom_file::{Entry, IdiomError, IdiomFile, Line, Names, Origin, join_lines};

pub const COMMENT: &str = "//";

/// Types and sizes. A style keeps to two choices for each, so that its operations fit together.
pub const PALETTE: [(&str, &str); 6] = [
    // An integer or an index, and an integer that is neither `i1` nor an index.
    ("$I", "i32|i32|i64|index|index|i8|i16|i1"),
    ("$J", "i32|i32|i64|i64|i8|i16"),
    ("$F", "f32|f32|f64|f64|f16|bf16"),
    // Two static sizes, and one that may be dynamic.
    ("$N", "4|8|16|2|1|3|10"),
    ("$K", "4|4|8|2|1|5"),
    ("$D", "?|$N|$N"),
];

/// The integer and the float operands of elementwise operations, which are either scalars or vectors.
pub const SCALAR_OPERANDS: [(&str, &str); 2] = [("$A", "$I"), ("$B", "$F")];
pub const VECTOR_OPERANDS: [(&str, &str); 2] = [("$A", "vector<$Nx$I>"), ("$B", "vector<$Nx$F>")];

/// These are drawn for each use of an idiom. Each may hold later ones, and the palette's.
pub const WORDS: &[(&str, &str)] = &[
    ("$V", "vector<$Nx$T>"),
    ("$W", "vector<$Nx$Kx$T>"),
    // What Fortran keeps in memory.
    ("$S", "{$T|$T|!fir.array<$Nx$T>}"),
    ("$T", "{$I|$F}"),
    // An affine expression that takes 1 to 7 into 0 to 15.
    ("$X", "{d0|d0|d0|d0 + 1|d0 - 1|d0 * 2|8 - d0|d0 floordiv 2|d0 mod 3|0}"),
    // Any affine expression.
    (
        "$E",
        "{d0 + 1|d0 - 1|d0 * {2|-1|0}|d0 {mod|floordiv|ceildiv} {2|3|$K}|$N - d0|{0|1}|(d0 * 3 + 1) {mod|floordiv} 4}",
    ),
];

pub struct Idiom {
    pub origin: Origin,
    pub dialect: Dialect,
    pub weight: usize,
    /// A whole function, and not a statement.
    pub is_function: bool,
    /// It writes nothing, as long as its bodies don't.
    pub is_pure: bool,
    /// It has a region with a body.
    pub is_nest: bool,
    /// The interpreter cannot tell what it does.
    pub is_opaque: bool,
    pub lines: Vec<Line>,
    /// The lines, joined.
    pub text: String,
}

static BUILT_IN: LazyLock<Result<Vec<Idiom>, IdiomError>> = LazyLock::new(|| {
    let files: Vec<_> = Dialect::VARIANTS.iter().map(|&dialect| (dialect, dialect.file())).collect();
    load(&files)
});

/// The built-in idioms, or the first mistake in their files.
pub fn try_all() -> Result<&'static [Idiom], IdiomError> {
    BUILT_IN.as_deref().map_err(IdiomError::clone)
}

/// # Panics
/// If an idiom file is malformed, which `Generator::new` reports first.
pub fn all() -> &'static [Idiom] {
    try_all().unwrap_or_else(|error| panic!("{error}"))
}

pub fn load(files: &[(Dialect, IdiomFile)]) -> Result<Vec<Idiom>, IdiomError> {
    let mut idioms = Vec::new();
    let mut names = Names::default();
    for (dialect, file) in files {
        for entry in file.entries(&["idiom"], COMMENT)? {
            names.claim(entry.origin)?;
            let options = entry.options(&["function", "pure", "nest", "opaque"])?;
            entry.check_body()?;
            check_words(&entry)?;
            idioms.push(Idiom {
                origin: entry.origin,
                dialect: *dialect,
                weight: options.weight,
                is_function: options.tags.contains(&"function"),
                is_pure: options.tags.contains(&"pure"),
                is_nest: options.tags.contains(&"nest"),
                is_opaque: options.tags.contains(&"opaque"),
                text: join_lines(&entry.body),
                lines: entry.body,
            });
        }
    }
    Ok(idioms)
}

fn check_words(entry: &Entry) -> Result<(), IdiomError> {
    let known: Vec<&str> = PALETTE.iter().chain(&SCALAR_OPERANDS).chain(WORDS).map(|(word, _)| *word).collect();
    for line in &entry.body {
        for (position, _) in line.text.match_indices('$') {
            let rest = &line.text[position..];
            if !known.iter().any(|word| rest.starts_with(word)) {
                let message = format!("unknown word `{rest:.2}`; the words are {}", known.join(" "));
                return Err(entry.origin.error_at(line.number, message));
            }
        }
    }
    Ok(())
}

//! Reads the tables in `idioms/`. `docs/generator.md` describes their notation.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Dice;
use super::types::Palette;
use crate::ir::Type;

const FILES: &[&str] = &[
    include_str!("idioms/basic.txt"),
    include_str!("idioms/integers.txt"),
    include_str!("idioms/floats.txt"),
    include_str!("idioms/vectors.txt"),
    include_str!("idioms/memory.txt"),
    include_str!("idioms/branches.txt"),
    include_str!("idioms/loops.txt"),
    include_str!("idioms/calls.txt"),
    include_str!("idioms/library.txt"),
    include_str!("idioms/rare.txt"),
];

/// Idioms that belong together, and the passes that look for them.
pub struct Theme {
    pub name: &'static str,
    /// How often a case draws it. A basic theme has no weight, and is in every case.
    pub weight: usize,
    pub passes: Vec<&'static str>,
    pub sections: Vec<Section>,
    pub calls_functions: bool,
}

/// A theme's idioms that yield the same class of type.
pub struct Section {
    pub yields: Yields,
    pub weight: usize,
    pub idioms: Vec<String>,
}

/// What `$T`, the type of an idiom's last instruction, can be.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Yields {
    /// The idiom is a statement, and its `$T` is any scalar.
    Nothing,
    Int,
    Bool,
    Float,
    Pointer,
    Vector,
    Scalar,
    Aggregate,
    Any,
}

impl Theme {
    pub fn is_basic(&self) -> bool {
        self.weight == 0
    }
}

impl Yields {
    pub fn includes(self, ty: &Type) -> bool {
        match self {
            Yields::Nothing => false,
            Yields::Int => ty.is_int() && *ty.scalar() != Type::I1,
            Yields::Bool => *ty.scalar() == Type::I1,
            Yields::Float => ty.is_float(),
            Yields::Pointer => *ty.scalar() == Type::PTR,
            Yields::Vector => ty.is_vector(),
            Yields::Scalar => !ty.is_vector() && !ty.is_aggregate(),
            Yields::Aggregate => ty.is_aggregate(),
            Yields::Any => true,
        }
    }

    pub fn draw(self, dice: &mut Dice, palette: &Palette) -> Type {
        let scalar = match self {
            Yields::Nothing | Yields::Scalar => return palette.scalar(dice),
            Yields::Aggregate => return palette.aggregate(dice),
            Yields::Any => return palette.any(dice),
            Yields::Int => palette.int(dice),
            Yields::Bool => Type::I1,
            Yields::Float => palette.float(dice),
            Yields::Pointer => Type::PTR,
            Yields::Vector => palette.scalar(dice),
        };
        if self == Yields::Vector { palette.vector(dice, scalar) } else { palette.shaped(dice, scalar) }
    }
}

#[derive(Default)]
struct Tables {
    themes: Vec<Theme>,
    words: FxHashMap<&'static str, String>,
    tame_words: FxHashMap<&'static str, String>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables::default();
    for entry in FILES.iter().flat_map(|file| entries(file)) {
        tables.add(entry).unwrap_or_else(|| panic!("a built-in table has a malformed entry: {entry}"));
    }
    tables
});

pub fn themes() -> &'static [Theme] {
    &TABLES.themes
}

/// The text that `let NAME = …` gave a name. In a case that is meant to run, that of `tame NAME = …` comes first.
pub fn word(name: &str, is_runnable: bool) -> Option<&'static str> {
    TABLES.tame_words.get(name).filter(|_| is_runnable).or_else(|| TABLES.words.get(name)).map(String::as_str)
}

/// Each line that isn't a comment, together with the indented lines after it.
fn entries(file: &str) -> impl Iterator<Item = &str> {
    let starts = file.match_indices('\n').map(|(at, _)| at + 1).filter(|&at| !file[at..].starts_with(' '));
    let bounds = itertools::Itertools::tuple_windows(std::iter::once(0).chain(starts));
    bounds.map(|(start, end)| file[start..end].trim()).filter(|it| !it.is_empty() && !it.starts_with('#'))
}

impl Tables {
    fn add(&mut self, entry: &'static str) -> Option<()> {
        let mut words = entry.split_whitespace();
        match words.next()? {
            keyword @ ("let" | "tame") => {
                let name = words.next()?;
                let text =
                    entry.split_once(" = ")?.1.split_whitespace().collect::<Vec<_>>().join(" ").replace(" |", "|");
                let words = if keyword == "let" { &mut self.words } else { &mut self.tame_words };
                words.insert(name, text).is_none().then_some(())?;
            }
            "theme" => {
                let (name, weight) = (words.next()?, words.next()?.parse().ok()?);
                let passes = words.collect();
                self.themes.push(Theme { name, weight, passes, sections: Vec::new(), calls_functions: false });
            }
            "yields" => {
                let (yields, weight) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
                self.themes.last_mut()?.sections.push(Section { yields, weight, idioms: Vec::new() });
            }
            _ => {
                let theme = self.themes.last_mut()?;
                theme.calls_functions |=
                    ["anycall", "$throws", "%Call", "%Function"].iter().any(|it| entry.contains(it));
                theme.sections.last_mut()?.idioms.push(entry.replace('\n', ";"));
            }
        }
        Some(())
    }
}

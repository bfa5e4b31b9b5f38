//! Loads the idioms of LLVM IR from the files in `idioms/`. `docs/generator.md` describes their notation.

use std::sync::LazyLock;

use itertools::Either::{Left, Right};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use strum::VariantNames;

use super::dice::Dice;
use super::hole_kind::HoleKind;
use super::idiom_file::{Entry, IdiomError, IdiomFile, Line, Names, Origin, did_you_mean, idiom_file, join_lines};
use super::plain_ir;
use super::targets::Target;
use super::types::Palette;
use crate::ir::Type;

const FILES: &[IdiomFile] = &[
    idiom_file!("idioms/basic.txt"),
    idiom_file!("idioms/integers.txt"),
    idiom_file!("idioms/floats.txt"),
    idiom_file!("idioms/vectors.txt"),
    idiom_file!("idioms/memory.txt"),
    idiom_file!("idioms/branches.txt"),
    idiom_file!("idioms/loops.txt"),
    idiom_file!("idioms/calls.txt"),
    idiom_file!("idioms/library.txt"),
    idiom_file!("idioms/runtimes.txt"),
    idiom_file!("idioms/parallel.txt"),
    idiom_file!("idioms/rare.txt"),
    idiom_file!("idioms/integer-folds.txt"),
    idiom_file!("idioms/value-folds.txt"),
    idiom_file!("idioms/lanes.txt"),
    idiom_file!("idioms/array-loops.txt"),
    idiom_file!("idioms/inductions.txt"),
    idiom_file!("idioms/paths.txt"),
    idiom_file!("idioms/objects.txt"),
    idiom_file!("idioms/callees.txt"),
    idiom_file!("idioms/coroutines.txt"),
    idiom_file!("idioms/link-time.txt"),
    idiom_file!("idioms/symbols.txt"),
    idiom_file!("idioms/target-intrinsics.txt"),
    idiom_file!("idioms/gpus.txt"),
];

const KEYWORDS: &[&str] = &["theme", "yields", "idiom", "let", "let-runnable"];
pub const COMMENT: &str = ";";
/// Among a theme's passes, this marks the start of a triple.
const TARGET_PREFIX: &str = "on:";
/// The variables that stand for a type. `template.rs` draws them.
const TYPE_VARIABLES: &[&str] = &["T", "I", "F", "S", "A", "G", "X", "Z"];
/// An idiom that mentions one of these needs a module with several functions.
const CALL_MARKERS: &[&str] = &["call_any", "$invoke", "%Call", "%Function"];

/// Idioms that belong together, and the passes that look for them.
pub struct Theme {
    pub name: &'static str,
    /// How often a case draws it. A basic theme has no weight, and is in every case.
    pub weight: usize,
    /// Whether the interpreter can run most of its idioms.
    pub is_runnable: bool,
    /// Whether it is mostly IR that clang, rustc and flang do not emit.
    pub is_unusual: bool,
    /// A pass that is listed twice is drawn twice as often.
    pub passes: Vec<String>,
    /// How the triples start that its transforms are for, if they need certain ones.
    pub targets: Vec<String>,
    pub sections: Vec<Section>,
    pub calls_functions: bool,
}

impl Theme {
    pub fn is_basic(&self) -> bool {
        self.weight == 0
    }

    pub fn suits(&self, pass: &str) -> bool {
        self.passes.iter().any(|suited| suited == pass)
    }

    pub fn favours(&self, target: &Target) -> bool {
        self.targets.iter().any(|start| target.triple.starts_with(start))
    }
}

/// A theme's idioms that yield the same class of type.
pub struct Section {
    pub yields: Yields,
    pub weight: usize,
    pub idioms: Vec<Idiom>,
}

impl Section {
    pub fn draw(&self, dice: &mut Dice) -> Option<&Idiom> {
        dice.weighted(self.idioms.iter().map(|idiom| (idiom.weight, idiom)))
    }
}

pub struct Idiom {
    pub origin: Origin,
    /// How often it is drawn, compared with the others in its section.
    pub weight: usize,
    pub lines: Vec<Line>,
    /// The lines, joined.
    pub text: String,
}

/// What `$T`, the type of an idiom's last instruction, can be.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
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

/// All that the idiom files define.
#[derive(Default)]
pub struct Library {
    pub themes: Vec<Theme>,
    words: FxHashMap<&'static str, String>,
    runnable_words: FxHashMap<&'static str, String>,
}

static BUILT_IN: LazyLock<Result<Library, IdiomError>> = LazyLock::new(|| Library::load(FILES));

/// The built-in idioms, or the first mistake in their files.
pub fn try_library() -> Result<&'static Library, IdiomError> {
    BUILT_IN.as_ref().map_err(IdiomError::clone)
}

/// # Panics
/// If an idiom file is malformed, which `Generator::new` reports first.
pub fn library() -> &'static Library {
    try_library().unwrap_or_else(|error| panic!("{error}"))
}

impl Library {
    pub fn load(files: &[IdiomFile]) -> Result<Library, IdiomError> {
        let mut entries = Vec::new();
        for file in files {
            entries.extend(file.entries(KEYWORDS, COMMENT)?);
        }
        // A word may be used above its definition, or in another file.
        let definitions = entries.iter().filter(|entry| entry.origin.keyword == "let");
        let mut variables: Vec<&str> = definitions.map(|entry| entry.origin.name).collect();
        variables.extend(TYPE_VARIABLES);
        variables.sort_unstable();

        let mut library = Library::default();
        let mut names = Names::default();
        for entry in entries {
            if entry.origin.keyword != "yields" {
                names.claim(entry.origin)?;
            }
            match entry.origin.keyword {
                "theme" => library.add_theme(entry)?,
                "yields" => library.add_section(entry)?,
                "idiom" => library.add_idiom(entry, &variables)?,
                _ => library.add_word(entry, &variables)?,
            }
        }
        Ok(library)
    }

    /// The text of `$name`. In a case that is meant to run, that of `let-runnable` comes first.
    pub fn word(&self, name: &str, is_runnable: bool) -> Option<&str> {
        if is_runnable && let Some(text) = self.runnable_words.get(name) {
            return Some(text);
        }
        self.words.get(name).map(String::as_str)
    }

    /// Every idiom, with the theme and the section that it is in.
    pub fn idioms(&self) -> Vec<(&Theme, &Section, &Idiom)> {
        let mut idioms = Vec::new();
        for theme in &self.themes {
            for section in &theme.sections {
                idioms.extend(section.idioms.iter().map(|idiom| (theme, section, idiom)));
            }
        }
        idioms
    }

    fn add_theme(&mut self, entry: Entry) -> Result<(), IdiomError> {
        let options = entry.options(&["not-runnable", "unusual"])?;
        let (targets, passes): (Vec<String>, _) = join_lines(&entry.body).split_whitespace().partition_map(|word| {
            word.strip_prefix(TARGET_PREFIX).map_or_else(|| Right(word.to_owned()), |start| Left(start.to_owned()))
        });
        if let Some(unknown) = targets.iter().find(|start| !Target::is_known_start(start)) {
            return Err(entry.origin.error(format!("no target's triple starts with `{unknown}`")));
        }
        self.themes.push(Theme {
            name: entry.origin.name,
            weight: options.weight,
            is_runnable: !options.tags.contains(&"not-runnable"),
            is_unusual: options.tags.contains(&"unusual"),
            passes,
            targets,
            sections: Vec::new(),
            calls_functions: false,
        });
        Ok(())
    }

    fn add_section(&mut self, entry: Entry) -> Result<(), IdiomError> {
        let origin = entry.origin;
        let weight = entry.options(&[])?.weight;
        let Ok(yields) = origin.name.parse() else {
            return Err(origin.error(format!("expected one of {}", Yields::VARIANTS.join(", "))));
        };
        if let Some(line) = entry.body.first() {
            return Err(origin.error_at(line.number, "expected `idiom NAME` before the first instruction"));
        }
        let theme = self.themes.last_mut().ok_or_else(|| origin.error("expected `theme NAME` above it"))?;
        theme.sections.push(Section { yields, weight, idioms: Vec::new() });
        Ok(())
    }

    fn add_idiom(&mut self, mut entry: Entry, variables: &[&str]) -> Result<(), IdiomError> {
        let origin = entry.origin;
        let weight = entry.options(&[])?.weight;
        entry.body = plain_ir::unwrap_function(entry.body);
        let lines = checked_lines(entry, variables)?;
        let text = join_lines(&lines);
        let theme = self.themes.last_mut().ok_or_else(|| origin.error("expected `theme NAME` above it"))?;
        theme.calls_functions |= CALL_MARKERS.iter().any(|marker| text.contains(marker));
        let section = theme.sections.last_mut().ok_or_else(|| origin.error("expected `yields TYPE` above it"))?;
        section.idioms.push(Idiom { origin, weight, lines, text });
        Ok(())
    }

    fn add_word(&mut self, mut entry: Entry, variables: &[&str]) -> Result<(), IdiomError> {
        let origin = entry.origin;
        let first_line = entry.header.strip_prefix('=').ok_or_else(|| origin.error("expected `=` after the name"))?;
        if !first_line.is_empty() {
            entry.body.insert(0, Line { number: origin.line, text: first_line.trim_start().into() });
        }
        let text = join_lines(&checked_lines(entry, variables)?);
        let words = if origin.keyword == "let" { &mut self.words } else { &mut self.runnable_words };
        words.insert(origin.name, text);
        Ok(())
    }
}

/// The body with an instruction on each line, if it uses only known holes and `variables`, which are sorted.
fn checked_lines(entry: Entry, variables: &[&str]) -> Result<Vec<Line>, IdiomError> {
    entry.check_body()?;
    for line in &entry.body {
        for name in names_after('$', &line.text) {
            if variables.binary_search(&name).is_err() {
                let hint = did_you_mean(name, variables.iter().copied());
                return Err(entry.origin.error_at(line.number, format!("no `let` defines the word `${name}`{hint}")));
            }
        }
        for name in names_after('%', &line.text) {
            if is_capitalized_word(name) && HoleKind::of(name).is_none() && !defines(&entry.body, name) {
                let hint = did_you_mean(name, HoleKind::VARIANTS.iter().copied());
                let message = format!("unknown hole `%{name}`{hint} (a name in lower case takes any value)");
                return Err(entry.origin.error_at(line.number, message));
            }
        }
    }
    Ok(plain_ir::join_continuations(entry.body))
}

/// The name after each `sigil`, without the digits at its end.
fn names_after(sigil: char, text: &str) -> impl Iterator<Item = &str> {
    text.split(sigil).skip(1).map(|rest| {
        let end = rest.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(rest.len());
        rest[..end].trim_end_matches(|letter: char| letter.is_ascii_digit())
    })
}

/// `Const` is one. `X` and `LHS`, which are common in plain IR, are not.
fn is_capitalized_word(name: &str) -> bool {
    matches!(name.as_bytes(), [first, second, ..] if first.is_ascii_uppercase() && second.is_ascii_lowercase())
}

/// Is there a result or a label whose name starts so?
fn defines(lines: &[Line], name: &str) -> bool {
    lines.iter().any(|line| line.text.trim_start_matches('%').starts_with(name))
}

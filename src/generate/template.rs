//! Turns an idiom into a sketch: every choice is made and every type is known, but the holes are still open.

use super::config::Config;
use super::{Dice, idioms};
use crate::ir::{Block, Instruction, Module, Name, Text, Type};

#[derive(Clone, Default)]
pub struct Sketch {
    /// The first continues the current block and is called `start`. The last has no terminator.
    pub blocks: Vec<Block>,
    /// The globals and declarations that the blocks need.
    pub symbols: Module,
    /// What the function has to be, such as its personality.
    pub attributes: Vec<Text>,
}

impl Sketch {
    /// # Panics
    /// If the text is malformed. It is always our own, and the tests try all of it.
    pub fn parse(text: &str) -> Sketch {
        let mut sketch = Sketch { blocks: vec![Block::new(Name::new("start"))], ..Sketch::default() };
        let mut symbols = String::new();
        for mut line in text.split(';').map(str::trim) {
            if let Some((label, rest)) = line.split_once(':').filter(|(it, _)| it.chars().all(char::is_alphanumeric)) {
                sketch.blocks.push(Block::new(Name::new(label)));
                line = rest.trim_start();
            }
            if let Some(attribute) = line.strip_prefix("attribute ") {
                sketch.attributes.push(attribute.into());
            } else if line.starts_with('@') || line.starts_with("declare ") {
                symbols.extend([line, "\n"]);
            } else if let Some(block) = sketch.blocks.last_mut().filter(|_| !line.is_empty()) {
                block.instructions.push(instruction(line));
            }
        }
        if !symbols.is_empty() {
            sketch.symbols = symbols.parse().unwrap_or_else(|error| panic!("malformed idiom `{symbols}`: {error}"));
        }
        sketch
    }

    pub fn branches(&self) -> bool {
        self.blocks.len() > 1 || self.blocks[0].instructions.iter().any(|it| it.opcode() == "tangle")
    }
}

pub fn instruction(line: &str) -> Instruction {
    Instruction::parse(line, &[]).unwrap_or_else(|error| panic!("malformed idiom `{line}`: {error}"))
}

/// Makes the choices in `text`, which has no variables.
pub fn choose(dice: &mut Dice, text: &str) -> String {
    let (mut chosen, mut rest) = (String::new(), text);
    while let Some(open) = rest.find('{') {
        let (options, after) = alternatives(&rest[open + 1..]);
        chosen.push_str(&rest[..open]);
        match options[..] {
            [literal] => chosen.extend(["{", &choose(dice, literal), "}"]),
            _ => {
                let option = options[dice.below(options.len())];
                chosen.push_str(&choose(dice, option));
            }
        }
        rest = after;
    }
    chosen + rest
}

/// Splits `a|b}rest` at the bars that no inner braces enclose.
fn alternatives(text: &str) -> (Vec<&str>, &str) {
    let (mut options, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, byte) in text.bytes().enumerate() {
        match (byte, depth) {
            (b'|' | b'}', 0) => options.push(&text[std::mem::replace(&mut start, at + 1)..at]),
            (b'{', _) => depth += 1,
            (b'}', _) => depth -= 1,
            _ => {}
        }
        if byte == b'}' && start == at + 1 {
            break;
        }
    }
    (options, &text[start..])
}

#[derive(Clone)]
enum Binding {
    Type(Type),
    Text(String),
}

/// One use of an idiom. A variable means the same wherever it appears in it.
pub struct Expansion<'a, 'd> {
    dice: &'a mut Dice<'d>,
    config: &'a Config,
    result: &'a Type,
    bound: Vec<(String, Binding)>,
}

impl<'a, 'd> Expansion<'a, 'd> {
    pub fn new(dice: &'a mut Dice<'d>, config: &'a Config, result: &'a Type) -> Self {
        Expansion { dice, config, result, bound: Vec::new() }
    }

    /// The idiom without choices or variables, unless it needs a type that doesn't exist.
    pub fn expand(&mut self, idiom: &str) -> Option<String> {
        let chosen = choose(self.dice, idiom);
        let (mut text, mut rest) = (String::new(), chosen.as_str());
        while let Some((before, after)) = rest.split_once('$') {
            let end = after.find(|it: char| !it.is_ascii_alphanumeric() && it != ':').unwrap_or(after.len());
            text.push_str(before);
            match self.binding(&after[..end])? {
                Binding::Type(ty) if text.ends_with('.') => text.push_str(&ty.mangled()),
                Binding::Type(ty) => text.push_str(&ty.to_string()),
                Binding::Text(word) => text.push_str(&word),
            }
            rest = after[end..].trim_start_matches('~');
        }
        Some(text + rest)
    }

    fn binding(&mut self, variable: &str) -> Option<Binding> {
        if let Some((_, binding)) = self.bound.iter().find(|(name, _)| name == variable) {
            return Some(binding.clone());
        }
        let binding = match variable.rsplit_once(':') {
            Some((base, how)) => self.derived(base, how)?,
            None => self.root(variable.trim_end_matches(|it: char| it.is_ascii_digit()))?,
        };
        self.bound.push((variable.into(), binding.clone()));
        Some(binding)
    }

    fn root(&mut self, name: &str) -> Option<Binding> {
        let (palette, dice) = (&self.config.palette, &mut *self.dice);
        Some(Binding::Type(match name {
            "T" => self.result.clone(),
            "I" => self.result.with_scalar(palette.int(dice)),
            "F" => self.result.with_scalar(palette.float(dice)),
            "S" => palette.scalar(dice),
            "A" => palette.any(dice),
            "G" => palette.aggregate(dice),
            "X" => palette.index.clone(),
            "Z" => palette.size.clone(),
            _ => {
                let word = idioms::word(name, self.config.is_runnable)
                    .unwrap_or_else(|| panic!("an idiom uses the unknown word ${name}"));
                return self.expand(word).map(Binding::Text);
            }
        }))
    }

    fn derived(&mut self, base: &str, how: &str) -> Option<Binding> {
        let ty = match self.binding(base)? {
            Binding::Type(ty) => ty,
            Binding::Text(text) => text.parse().ok()?,
        };
        let number = match how {
            "bits" => ty.scalar_bits()?,
            "size" => ty.scalar_bits().unwrap_or(self.config.palette.size.scalar_bits()?).div_ceil(8),
            "len" => ty.lanes()?,
            "name" => return Some(Binding::Text(ty.mangled())),
            _ => return self.config.palette.derive(self.dice, &ty, how).map(Binding::Type),
        };
        Some(Binding::Text(number.to_string()))
    }
}

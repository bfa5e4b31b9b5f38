//! Expands an idiom's text: makes its choices, and replaces its `$words` and type variables.

use super::choices::choose;
use super::config::Config;
use super::dice::Dice;
use super::idioms;
use crate::ir::Type;

#[derive(Clone)]
enum Binding {
    Type(Type),
    Text(String),
}

/// The idiom without choices or variables, unless it needs a type that doesn't exist. `result` is its `$T`.
pub fn expand(dice: &mut Dice, config: &Config, result: &Type, idiom: &str) -> Option<String> {
    Expansion { dice, config, result, bindings: Vec::new() }.expand(idiom)
}

/// One use of an idiom. A variable means the same wherever it appears in it.
struct Expansion<'a, 'd> {
    dice: &'a mut Dice<'d>,
    config: &'a Config,
    result: &'a Type,
    bindings: Vec<(String, Binding)>,
}

impl Expansion<'_, '_> {
    fn expand(&mut self, idiom: &str) -> Option<String> {
        let chosen = choose(self.dice, idiom);
        let mut text = String::new();
        let mut rest = chosen.as_str();
        while let Some((before, after)) = rest.split_once('$') {
            let ends_variable = |letter: char| !letter.is_ascii_alphanumeric() && letter != ':';
            let end = after.find(ends_variable).unwrap_or(after.len());
            text.push_str(before);
            match self.binding(&after[..end])? {
                // After a dot, it is part of an intrinsic's name.
                Binding::Type(ty) if text.ends_with('.') => text.push_str(&ty.mangled()),
                Binding::Type(ty) => text.push_str(&ty.to_string()),
                Binding::Text(word) => text.push_str(&word),
            }
            rest = after[end..].trim_start_matches('~');
        }
        Some(text + rest)
    }

    fn binding(&mut self, variable: &str) -> Option<Binding> {
        if let Some((_, binding)) = self.bindings.iter().find(|(name, _)| name == variable) {
            return Some(binding.clone());
        }
        let binding = match variable.rsplit_once(':') {
            Some((base, modifier)) => self.derive(base, modifier)?,
            None => self.draw(variable.trim_end_matches(|letter: char| letter.is_ascii_digit()))?,
        };
        self.bindings.push((variable.into(), binding.clone()));
        Some(binding)
    }

    fn draw(&mut self, name: &str) -> Option<Binding> {
        let palette = &self.config.palette;
        let ty = match name {
            "T" => self.result.clone(),
            "I" => self.result.with_scalar(palette.int(self.dice)),
            "F" => self.result.with_scalar(palette.float(self.dice)),
            "S" => palette.scalar(self.dice),
            "A" => palette.any(self.dice),
            "G" => palette.aggregate(self.dice),
            "X" => palette.index.clone(),
            "Z" => palette.size.clone(),
            _ => {
                let word = idioms::library().word(name, self.config.is_runnable);
                let word = word.unwrap_or_else(|| panic!("no `let` defines the word `${name}`"));
                return self.expand(word).map(Binding::Text);
            }
        };
        Some(Binding::Type(ty))
    }

    /// What `$base:modifier` stands for.
    fn derive(&mut self, base: &str, modifier: &str) -> Option<Binding> {
        let palette = &self.config.palette;
        let ty = match (self.binding(base)?, modifier.parse()) {
            (Binding::Text(text), Ok(index)) => {
                let word = text
                    .split(' ')
                    .nth(index)
                    .unwrap_or_else(|| panic!("`${base}`, here `{text}`, has no word {index}"));
                return Some(Binding::Text(word.into()));
            }
            (Binding::Text(text), Err(_)) => text.parse().ok()?,
            (Binding::Type(ty), _) => ty,
        };
        let number = match modifier {
            "bits" => ty.scalar_bits()?,
            "size" => ty.scalar_bits().unwrap_or(palette.size.scalar_bits()?).div_ceil(u8::BITS),
            "len" => ty.lanes()?,
            "name" => return Some(Binding::Text(ty.mangled())),
            _ => return palette.derive(self.dice, &ty, modifier).map(Binding::Type),
        };
        Some(Binding::Text(number.to_string()))
    }
}

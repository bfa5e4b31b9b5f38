//! Chooses idioms: as statements, and as expressions that yield a value of a given type.

use std::ops::RangeInclusive;

use super::addresses::is_in_other_space;
use super::builder::Builder;
use super::fragment::Fragment;
use super::idioms::{Idiom, Section, Yields};
use super::template;
use crate::ir::{Global, Instruction, Name, Op, Operand, Text, Type};

/// How many idioms are tried in search of one that fits.
const ATTEMPTS: usize = 4;
/// How often an idiom is one of the case's favourites, if its section has any.
const FAVOURITE_PERCENT: u8 = 45;
/// How many statements one `body` in an idiom stands for.
const STATEMENTS_PER_BODY: RangeInclusive<usize> = 0..=3;

/// Idioms are parsed without the module's named types, so they cannot have one.
fn is_named(ty: &Type) -> bool {
    let mut has_name = false;
    ty.visit_references(&mut |_| has_name = true);
    has_name
}

impl Builder<'_, '_> {
    /// Adds an idiom of this case's themes, and often uses what it yields.
    pub fn statement(&mut self) {
        for _ in 0..ATTEMPTS {
            let Some(section) = self.dice.weighted(self.config.sections.iter().copied()) else { return };
            let ty = section.yields.draw(self.dice, &self.config.palette);
            let Some(fragment) = self.fragment_from(section, &ty) else { continue };
            if section.yields == Yields::Nothing {
                self.instantiate(fragment, Vec::new());
            } else if let Some(value) = self.instantiate_expression(fragment)
                && self.dice.coin()
            {
                self.keep_alive(value);
            }
            return;
        }
    }

    pub(super) fn straight_line_statement(&mut self) {
        let was_straight_line = self.context.is_straight_line;
        self.context.is_straight_line = true;
        self.statement();
        self.context.is_straight_line = was_straight_line;
    }

    /// Adds a few statements.
    pub(super) fn body(&mut self) {
        let outer = self.context.clone();
        for index in 0..self.dice.within(STATEMENTS_PER_BODY) {
            // Loops would often be empty if their first statement needed a budget too.
            let is_free = index == 0 && outer.nesting <= 1 && outer.expression_depth == 0;
            if self.budget > 0 {
                self.statement();
            } else if is_free {
                // This keeps an idiom that holds itself from doing so for ever.
                self.context.nesting += 1;
                self.statement();
            }
            self.context = outer.clone();
        }
    }

    /// Adds an idiom that yields a `ty`, if there is one.
    pub fn expression(&mut self, ty: &Type) -> Option<Operand> {
        let fragment = self.fragment_yielding(ty)?;
        if is_named(ty) {
            return None;
        }
        self.context.expression_depth += 1;
        let value = self.instantiate_expression(fragment);
        self.context.expression_depth -= 1;
        value
    }

    /// The values that it computes on the way mostly get no other users.
    fn instantiate_expression(&mut self, fragment: Fragment) -> Option<Operand> {
        let outer_scope = self.scope.len();
        let result = self.instantiate(fragment, Vec::new());
        if !self.config.features.shared_values.roll(self.dice) {
            let mut inner = self.scope.split_off(outer_scope);
            inner.retain(|scoped| Some(&scoped.value) == result.as_ref());
            self.scope.extend(inner);
        }
        result
    }

    pub(super) fn fragment_yielding(&mut self, ty: &Type) -> Option<Fragment> {
        let sections = self.config.sections.iter().copied().filter(|(_, section)| section.yields.includes(ty));
        for _ in 0..ATTEMPTS {
            if let Some(section) = self.dice.weighted(sections.clone())
                && let Some(fragment) = self.fragment_from(section, ty)
            {
                return Some(fragment);
            }
        }
        None
    }

    /// One of a section's idioms, if it is possible here.
    fn fragment_from(&mut self, section: &Section, ty: &Type) -> Option<Fragment> {
        let favourites = self.config.favourites.iter().filter(|(own, _)| std::ptr::eq(*own, section));
        let idiom = match self.dice.among(favourites) {
            Some(&(_, favourite)) if self.dice.chance(FAVOURITE_PERCENT) => favourite,
            _ => section.draw(self.dice)?,
        };
        let fragment = self.expand_idiom(idiom, ty)?;
        let may_branch = !self.context.is_straight_line && self.context.nesting < self.config.nesting;
        // An idiom in plain IR yields only the type that it spells.
        let has_type = section.yields == Yields::Nothing || fragment.result_type() == Some(ty);
        (has_type && (may_branch || !fragment.has_control_flow())).then_some(fragment)
    }

    /// # Panics
    /// If the idiom does not parse, which the tests rule out.
    pub(super) fn expand_idiom(&mut self, idiom: &Idiom, ty: &Type) -> Option<Fragment> {
        let expanded = template::expand(self.dice, self.config, ty, &idiom.text)?;
        let mut text = self.rename_own_symbols(expanded);
        if text.contains("@this") {
            text = text.replace("@this", &format!("@{}", self.function().name));
        }
        let fragment = Fragment::parse(&text).unwrap_or_else(|error| panic!("{}", idiom.origin.error(error)));
        self.fits_function(&fragment).then_some(fragment)
    }

    /// The same for text in the notation of idioms that the generator's own code has put together.
    pub(super) fn expand_text(&mut self, text: &str, ty: &Type) -> Option<Fragment> {
        template::expand(self.dice, self.config, ty, text).map(|expanded| Fragment::of(&expanded))
    }

    /// Adds such text, whose `$T` is `ty` and whose holes may be `bound`. Returns its last result.
    pub fn add_text(&mut self, text: &str, ty: &Type, bound: &[(&str, &Operand)]) -> Option<Operand> {
        if is_named(ty) {
            return None;
        }
        let fragment = self.expand_text(text, ty).filter(|fragment| self.fits_function(fragment))?;
        self.instantiate(fragment, bound.iter().map(|&(hole, value)| (Name::new(hole), value.clone())).collect())
    }

    /// The type that such text stands for, if the target has it.
    pub fn expand_type(&mut self, text: &str, ty: &Type) -> Option<Type> {
        let expanded: Type = template::expand(self.dice, self.config, ty, text)?.parse().ok()?;
        (self.config.target.has_scalable_vectors() || !expanded.is_scalable()).then_some(expanded)
    }

    fn fits_function(&self, fragment: &Fragment) -> bool {
        if self.context.is_in_helper && !fragment.helpers.is_empty() {
            return false;
        }
        if !fragment.instructions().all(|instruction| self.config.target.may_call(instruction)) {
            return false;
        }
        // A `swifterror` or `inalloca` slot can't be cast to another address space.
        let is_special_slot =
            |instruction: &Instruction| matches!(instruction.op, Op::Alloca { .. }) && !instruction.flags.is_empty();
        let bodies = fragment.helpers.iter().map(|helper| &helper.body).chain([fragment]);
        if self.config.stack_space != 0 && bodies.flat_map(Fragment::instructions).any(is_special_slot) {
            return false;
        }
        let has_moved = |global: &Global| is_in_other_space(global) && fragment.symbols.has_symbol(&global.name);
        if self.module.globals.iter().any(has_moved) {
            return false;
        }
        // A function is one coroutine, which starts once.
        let is_nested = self.context.nesting > 0 || self.context.loop_depth > 0;
        if fragment.attributes.iter().any(|attribute| &**attribute == "presplitcoroutine")
            && (is_nested || self.function().attribute("presplitcoroutine").is_some())
        {
            return false;
        }
        let agrees = |wanted: &Text| self.function().attribute(wanted.keyword()).is_none_or(|own| own == wanted);
        fragment.attributes.iter().all(agrees)
    }
}

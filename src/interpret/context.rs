//! What an operation knows besides its operands: where it is, its flags, and which side of a comparison it is on.

use super::stop::{Cause, Doubt, Origin, Result, Site, Stop, require};
use super::value::Val;
use crate::ir::Text;

/// The two sides err in opposite directions, so that a difference between them is never the interpreter's fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Stands for all executions. Where it has a choice the value is unknown, and what may be undefined is.
    Source,
    /// Is one execution. It makes each choice, and only what is surely undefined is.
    Target,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Atomicity {
    #[default]
    Plain,
    /// An atomic load or store.
    Single,
    /// `atomicrmw` or `cmpxchg`.
    Update,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Flags {
    pub nuw: bool,
    pub nsw: bool,
    pub exact: bool,
    pub disjoint: bool,
    pub nneg: bool,
    pub samesign: bool,
    pub inbounds: bool,
    pub nusw: bool,
    pub nnan: bool,
    pub ninf: bool,
    pub nsz: bool,
    /// Whether fast-math allows another result than IEEE's.
    pub rewrites: bool,
    /// Whether the source's function has given up the sign of zero. LLVM then passes even exact values through `nsz`.
    pub ignores_zero_signs: bool,
    /// Whether denormals may count as zero.
    pub flushes: bool,
    pub volatile: bool,
    pub atomicity: Atomicity,
    pub has_unknown: bool,
}

impl Flags {
    pub fn with(mut self, words: &[Text]) -> Flags {
        for word in words {
            match &**word {
                "nuw" => self.nuw = true,
                "nsw" => self.nsw = true,
                "exact" => self.exact = true,
                "disjoint" => self.disjoint = true,
                "nneg" => self.nneg = true,
                "samesign" => self.samesign = true,
                "inbounds" => {
                    self.inbounds = true;
                    self.nusw = true;
                }
                "nusw" => self.nusw = true,
                "nnan" => self.nnan = true,
                "ninf" => self.ninf = true,
                "nsz" => self.nsz = true,
                "arcp" | "contract" | "afn" | "reassoc" => self.rewrites = true,
                "fast" => {
                    self.nnan = true;
                    self.ninf = true;
                    self.nsz = true;
                    self.rewrites = true;
                }
                "volatile" => self.volatile = true,
                // There is one thread, and no exchange fails without cause.
                "atomic" | "weak" => {}
                _ => self.has_unknown = true,
            }
        }
        self
    }
}

#[derive(Clone, Copy)]
pub struct Context {
    pub side: Side,
    pub site: Site,
    pub flags: Flags,
    /// Whether the target takes the other zero wherever `nsz` lets it.
    pub flips_zeros: bool,
}

impl Context {
    pub fn is_source(&self) -> bool {
        self.side == Side::Source
    }

    pub fn origin(&self, cause: Cause) -> Origin {
        Origin { site: self.site, cause }
    }

    pub fn poison(&self, cause: Cause) -> Val {
        Val::Poison(self.origin(cause))
    }

    /// Poison for the first of the rules that is broken, or else `value`.
    pub fn poison_if<const N: usize>(&self, rules: [(bool, Cause); N], value: impl Into<Val>) -> Val {
        for (is_broken, cause) in rules {
            if is_broken {
                return self.poison(cause);
            }
        }
        value.into()
    }

    /// One of several results that LangRef allows.
    pub fn choice(&self, doubt: Doubt, picked: impl Into<Val>) -> Val {
        if self.is_source() { doubt.into() } else { picked.into() }
    }

    /// Stops the source unless `is_safe`. The target gets the benefit of the doubt.
    pub fn require_in_source(&self, is_safe: bool, otherwise: impl Into<Stop>) -> Result<()> {
        require(is_safe || !self.is_source(), otherwise)
    }

    /// Since LLVM 23, `nsz` lets only an operand's zero change its sign, which not every result shows.
    pub fn flipping_zeros_if(&self, is_shown: bool) -> Context {
        Context { flips_zeros: self.flips_zeros && is_shown, ..*self }
    }

    pub fn without_flags(&self) -> Context {
        Context { flags: Flags::default(), ..*self }
    }
}

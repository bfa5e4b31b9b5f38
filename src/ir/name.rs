//! The names of values, blocks, globals, types and metadata nodes.

use smol_str::SmolStr;

/// The name of a value, block, global, type or metadata node, as spelled after its sigil.
/// An unnamed value has its number for a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(SmolStr);

impl Name {
    /// Drops needless quotes, so that `%"x"` and `%x` are one name.
    pub fn new(spelling: &str) -> Name {
        if let Some(quoted) = spelling.strip_prefix('"')
            && let Some(unquoted) = quoted.strip_suffix('"')
            && !needs_quotes(unquoted)
        {
            return Name(SmolStr::new(unquoted));
        }
        Name(SmolStr::new(spelling))
    }

    /// `stem` followed by `number`.
    pub fn numbered(stem: &str, number: usize) -> Name {
        Name(smol_str::format_smolstr!("{stem}{number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The number of an unnamed value.
    pub fn number(&self) -> Option<usize> {
        self.0.parse().ok()
    }

    /// The 17 of `v.17`.
    pub fn suffix(&self) -> Option<u32> {
        let dot = self.0.bytes().rposition(|byte| !byte.is_ascii_digit())?;
        self.0.get(dot..)?.strip_prefix('.')?.parse().ok()
    }

    pub fn is_intrinsic(&self) -> bool {
        self.0.starts_with("llvm.")
    }

    /// Is it that of a function of OpenMP's run-time library?
    pub fn is_of_openmp(&self) -> bool {
        self.is_openmp_internal() || self.0.starts_with("omp_")
    }

    /// The same for one that only a compiler calls. A program may call the others as it would any function.
    pub fn is_openmp_internal(&self) -> bool {
        self.0.starts_with("__kmpc_") || self.0.starts_with("__tgt_")
    }
}

fn needs_quotes(name: &str) -> bool {
    name.is_empty() || name.as_bytes()[0].is_ascii_digit() || !name.bytes().all(is_name_byte)
}

/// May a name hold this byte without quotes?
pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_')
}

//! A part of a hunk that a run can be seen to reach.

use std::ops::Range;

use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SpotKind {
    /// A line that the patch adds.
    Line,
    /// The statement next to a change that has no code, such as a removal. It runs only if the change would.
    Neighbour,
    /// Where there is none: an earlier statement, such as the condition around it. That proves nothing.
    Guard,
    /// Without line tables: the function that holds a change, or one that it was inlined into.
    Function,
    Caller,
    /// A change of which nothing can be watched.
    Unwatched,
}

pub struct Spot {
    pub kind: SpotKind,
    pub line: u32,
    /// The text of the line, or the name of the function.
    pub text: String,
    /// Its addresses, each with the index of their image.
    pub code: Vec<(usize, Range<usize>)>,
    /// The blocks of the aim that hold them.
    pub blocks: Vec<usize>,
}

impl Spot {
    pub fn new(kind: SpotKind, line: u32, text: &str, code: Vec<(usize, Range<usize>)>) -> Spot {
        Spot { kind, line, text: text.trim().into(), code, blocks: Vec::new() }
    }

    /// Is it a changed line that can be seen to run, or as good as one?
    pub fn is_line(&self) -> bool {
        self.has_code() && matches!(self.kind, SpotKind::Line | SpotKind::Neighbour)
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, SpotKind::Function | SpotKind::Caller)
    }

    pub fn has_code(&self) -> bool {
        !self.blocks.is_empty()
    }
}

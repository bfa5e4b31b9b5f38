//! Delta debugging for lists and trees.

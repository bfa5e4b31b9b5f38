//! The model, read and printed.

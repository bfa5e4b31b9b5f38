//! How a tool's command line is spelled.

use anyhow::{Result, ensure};

use super::pipeline::Pipeline;

pub trait Syntax: Sync {
    /// The pipeline and the flags in a command line, however they are spelled. Input and output are left out.
    fn parse(&self, words: &[&str]) -> Result<(Pipeline, Vec<String>)>;

    /// Reads a pipeline by itself.
    fn parse_pipeline(&self, text: &str) -> Result<Pipeline>;

    /// The arguments that run a pipeline, if these flags follow them.
    fn pipeline_arguments(&self, pipeline: &Pipeline, flags: &[String]) -> Vec<String>;

    /// The arguments that have the tool read a file and print the result.
    fn input_arguments(&self, file: &str) -> String;

    /// The flag that runs the verifier after each pass, unless the tool does so by default.
    fn verify_each_flag(&self) -> Option<&'static str>;
}

/// The name of the flag that a word is, and the value after its `=`.
pub(super) fn flag_in(word: &str) -> Result<Option<(&str, Option<&str>)>> {
    ensure!(!word.starts_with('@'), "the response file `{word}` is not read: write its flags out");
    let flag = word.trim_start_matches('-');
    if flag == word || flag.is_empty() {
        return Ok(None);
    }
    Ok(Some(flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)))))
}

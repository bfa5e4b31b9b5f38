//! Undoes what web pages and editors do to IR. Lines keep their numbers, and strings their bytes.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use encoding_rs::{Encoding, WINDOWS_1252};
use itertools::Itertools;
use regex::{Regex, bytes};

use super::tool::Tool;

const ZERO_WIDTH: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];

/// The module in a file's bytes.
pub fn module_text(bytes: &[u8]) -> Result<String> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => mend(encoding.decode(bytes).0.as_bytes()),
        _ => mend(bytes),
    };
    without_fences(text)
}

/// The tool whose IR this is, if a line starts as only its modules do.
pub fn tool_of(text: &str) -> Option<Tool> {
    const LLVM: &str = r"(define|declare) .*@.*\(|@\S+ = ";
    const MLIR: &str =
        r#"\w+\.(func|module|global) .*@|module( @\S+)?( attributes)? \{|"(builtin\.module|func\.func)""#;
    static START: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!(r"(?m)^[ \t]*(?:(?<llvm>{LLVM})|{MLIR})")).expect("the pattern is valid"));
    Some(match START.captures(text)?.name("llvm") {
        Some(_) => Tool::OPT,
        None if text.contains("fir.") => Tool::FIR_OPT,
        None => Tool::MLIR_OPT,
    })
}

pub fn with_unix_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Makes UTF-8 of any bytes, and plain spaces of all those outside strings.
fn mend(bytes: &[u8]) -> String {
    const PIECES: &str = r#"(?-u)(?<string>"(?:[^"\\\n]|\\.)*")|(?:;|//)[^\r\n]*|[^";/]+|."#;
    static PIECE: LazyLock<bytes::Regex> = LazyLock::new(|| bytes::Regex::new(PIECES).expect("the pattern is valid"));
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if line.is_ascii() {
            text.push_str(&String::from_utf8_lossy(line));
            continue;
        }
        for piece in PIECE.captures_iter(line) {
            let mend_piece = if piece.name("string").is_some() { mend_string } else { mend_code };
            text.push_str(&mend_piece(&piece[0]));
        }
    }
    with_unix_newlines(&text)
}

/// Both LLVM and MLIR read `\E9` as that byte.
fn mend_string(string: &[u8]) -> String {
    let mut text = String::new();
    for chunk in string.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            // A backslash that escaped nothing stood for itself.
            if text.chars().rev().take_while(|&letter| letter == '\\').count() % 2 == 1 {
                text.push('\\');
            }
            text.push_str(&format!("\\{byte:02X}"));
        }
    }
    text
}

fn mend_code(code: &[u8]) -> String {
    let mut text = String::new();
    for chunk in code.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text.replace(ZERO_WIDTH, "").replace(|letter: char| letter.is_whitespace() && !letter.is_ascii(), " ")
}

/// Keeps the block of Markdown that holds the module. The rest becomes comments, where its command may be found.
fn without_fences(text: String) -> Result<String> {
    let is_fence = |line: &&str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    if !text.lines().any(|line| is_fence(&line)) {
        return Ok(text);
    }
    let lines = text.lines().collect_vec();
    // A paste may lack either fence, so what lies between two is a block whichever of them opens it.
    let blocks = lines.split(is_fence).collect_vec();
    let modules = blocks.iter().enumerate().filter_map(|(index, block)| Some((index, tool_of(&block.join("\n"))?)));
    let (chosen, tool) = match modules.collect_vec()[..] {
        [module] => module,
        [] => bail!("it is Markdown, and no block of it holds a function or a global"),
        ref several => bail!("it is Markdown with {} blocks of IR: save one as a file of its own", several.len()),
    };
    let comment = tool.language.comment;
    let mut kept = String::new();
    for (index, block) in blocks.iter().enumerate() {
        // A fence becomes an empty line, so that the lines keep their numbers.
        if index > 0 {
            kept.push('\n');
        }
        for line in *block {
            if index == chosen || line.is_empty() || line.starts_with(comment) {
                kept += &format!("{line}\n");
            } else {
                kept += &format!("{comment} {line}\n");
            }
        }
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_keep_their_bytes_and_other_spaces_become_plain() {
        let pasted =
            b"\xef\xbb\xbf@s\xc2\xa0=\xa0constant [6 x i8] c\"\xe9\xc2\xa0;\\\xe9\" ; caf\xe9 \"\xc2\xa0\"\r\n";
        assert_eq!(module_text(pasted).unwrap(), "@s = constant [6 x i8] c\"\\E9\u{a0};\\\\\\E9\" ; caf\u{e9} \" \"\n");
    }

    #[test]
    fn markdown_around_the_module_becomes_comments_on_the_same_lines() {
        let issue = "It fails:\n```llvm\ndeclare void @f()\n```\n~~~\nopt -O2 a.ll\n~~~\n";
        assert_eq!(module_text(issue.as_bytes()).unwrap(), "; It fails:\n\ndeclare void @f()\n\n\n; opt -O2 a.ll\n\n");
        assert_eq!(module_text(b"module {\n}\n```\nThanks").unwrap(), "module {\n}\n\n// Thanks\n");
        assert!(module_text(issue.repeat(2).as_bytes()).unwrap_err().to_string().contains("2 blocks of IR"));
    }

    #[test]
    fn a_fence_in_a_comment_or_a_string_is_none() {
        let text = "; ```\n@s = constant [3 x i8] c\"```\"";
        assert_eq!(module_text(text.as_bytes()).unwrap(), text);
    }
}

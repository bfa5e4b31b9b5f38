//! Lets IR from a `.ll` file serve as an idiom: joins wrapped instructions, and unwraps a function.

use super::idiom_file::Line;

/// LLVM prints these parts of `invoke`, `callbr` and `landingpad` on lines of their own.
const CONTINUATIONS: &[&str] = &["to", "unwind", "cleanup", "catch", "filter"];
/// The block in which the surrounding function goes on.
const CONTINUE_LABEL: &str = "after.idiom";

/// What starts a function that an idiom defines, and the line that ends it.
pub const HELPER: &str = "helper ";
pub const END_OF_HELPER: &str = "end";
/// What starts a line with an attribute for the function, and one with a flag for the module.
pub const ATTRIBUTE: &str = "attribute ";
pub const MODULE_FLAG: &str = "flag ";

/// Puts each instruction on one line. A line that starts with `|` goes on with the choice above it.
pub fn join_continuations(lines: Vec<Line>) -> Vec<Line> {
    let mut joined: Vec<Line> = Vec::new();
    let mut is_in_switch = false;
    for line in lines {
        let first_word = line.text.split(' ').next().unwrap_or_default();
        let is_continuation = is_in_switch || CONTINUATIONS.contains(&first_word);
        is_in_switch = line.text.ends_with('[') || (is_in_switch && !line.text.contains(']'));
        match joined.last_mut() {
            Some(previous) if line.text.starts_with('|') => previous.text.push_str(&line.text),
            Some(previous) if is_continuation || previous.text.ends_with(',') => {
                previous.text.extend([" ", &line.text]);
            }
            _ => joined.push(line),
        }
    }
    joined
}

/// Turns a function into a part of one. Its parameters become holes, and each `ret` goes on with the code around it.
pub fn unwrap_function(mut lines: Vec<Line>) -> Vec<Line> {
    if let Some(start) = lines.iter().position(|line| line.text.starts_with("define ")) {
        lines.remove(start);
        if let Some(end) = lines.iter().rposition(|line| line.text == "}") {
            lines.remove(end);
        }
    }
    let Some(&first) = own_code(&lines).first() else { return lines };
    if let Some(label) = lines[first].text.strip_suffix(':') {
        lines.insert(first, Line { number: lines[first].number, text: format!("br label %{label}") });
    }
    let code = own_code(&lines);
    let last = code.last().copied().unwrap_or(first);
    let returns: Vec<usize> = code.into_iter().filter(|&index| lines[index].text.starts_with("ret ")).collect();
    if returns == [last] {
        lines.remove(last);
    } else if !returns.is_empty() {
        for index in returns {
            lines[index].text = format!("br label %{CONTINUE_LABEL}");
        }
        lines.push(Line { number: lines[last].number, text: format!("{CONTINUE_LABEL}:") });
    }
    lines
}

/// The indices of the instructions and the labels, apart from those of helpers.
fn own_code(lines: &[Line]) -> Vec<usize> {
    let mut code = Vec::new();
    let mut is_in_helper = false;
    for (index, Line { text, .. }) in lines.iter().enumerate() {
        is_in_helper |= text.starts_with(HELPER);
        if !is_in_helper && !is_symbol(text) && !text.starts_with(ATTRIBUTE) && !text.starts_with(MODULE_FLAG) {
            code.push(index);
        }
        is_in_helper &= text != END_OF_HELPER;
    }
    code
}

pub fn is_symbol(line: &str) -> bool {
    line.starts_with('@') || line.starts_with("declare ") || line.contains(" = type ")
}

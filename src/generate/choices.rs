//! The `{a|b}` notation for a random choice. Braces without a bar, as in `{ i32, i1 }`, stand for themselves.

use super::dice::Dice;

/// Replaces each choice in `text` with one of its alternatives.
pub fn choose(dice: &mut Dice, text: &str) -> String {
    let mut chosen = String::new();
    let mut rest = text;
    while let Some(open) = rest.find('{') {
        let (options, after) = alternatives(&rest[open + 1..]);
        chosen.push_str(&rest[..open]);
        if let [literal] = options[..] {
            chosen.extend(["{", &choose(dice, literal), "}"]);
        } else {
            let option = options[dice.below(options.len())];
            chosen.push_str(&choose(dice, option));
        }
        rest = after;
    }
    chosen + rest
}

/// Splits `a|b}rest` into `a`, `b` and `rest`, at the bars that no inner braces enclose.
fn alternatives(text: &str) -> (Vec<&str>, &str) {
    let mut options = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (position, byte) in text.bytes().enumerate() {
        match byte {
            b'|' | b'}' if depth == 0 => {
                options.push(&text[start..position]);
                start = position + 1;
                if byte == b'}' {
                    break;
                }
            }
            b'{' => depth += 1,
            b'}' => depth -= 1,
            _ => {}
        }
    }
    (options, &text[start..])
}

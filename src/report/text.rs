//! Plain text for a terminal.

use comfy_table::{Row, Table, presets};

/// Columns without borders.
pub fn table(header: impl Into<Row>, rows: impl IntoIterator<Item = impl Into<Row>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    table.trim_fmt()
}

/// Text from a file, cut to `width` characters, on one line and without what a terminal would act on.
pub fn printable(text: &str, width: usize) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut shown: String = letters.by_ref().take(width).collect();
    if letters.next().is_some() {
        shown.push('…');
    }
    shown
}

/// Such as `1 case` or `1,200 cases`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

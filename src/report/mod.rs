//! Writes what people read: about a finding, about coverage, and about a whole campaign.

mod bug;
mod builds;
mod coverage;
mod links;
mod morning;
mod page;
mod plots;
mod timeline;

use comfy_table::{Row, Table, presets};

pub use bug::{case_file, markdown, markdown_of_real_code, nonstandard_pass};
pub use builds::with_builds;
pub use coverage::Coverage;
pub use morning::Morning;
pub use page::{is_page, is_web_address, page};

/// Columns of plain text.
pub fn table(header: impl Into<Row>, rows: impl IntoIterator<Item = impl Into<Row>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt()
}

/// Text from a file, on one line and without what a terminal would act on.
pub fn printable(text: &str, most: usize) -> String {
    let mut letters = text.chars().map(|it| if it.is_control() { ' ' } else { it });
    letters.by_ref().take(most).collect::<String>() + letters.next().map_or("", |_| "…")
}

//! Writes what people read: about a finding, and about coverage.

mod bug;
mod builds;
mod coverage;
mod links;

use comfy_table::{Row, Table, presets};

pub use bug::{case_file, markdown, markdown_of_real_code, nonstandard_pass};
pub use builds::{Tried, with_builds};
pub use coverage::Coverage;

/// Columns of plain text.
pub fn table(header: impl Into<Row>, rows: impl IntoIterator<Item = impl Into<Row>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt()
}

//! Writes what people read: about a finding, about coverage, and about a whole campaign.

mod bug;
mod builds;
mod campaign;
mod coverage;
mod groups;
mod lead;
mod links;
mod lit_test;
mod origin;
mod page;
mod plots;
mod text;
mod timeline;
mod triggers;

pub use bug::{case_file, code, fenced, markdown, markdown_of_real_code, nonstandard_pass, title, what_it_prints};
pub use builds::with_builds;
pub use campaign::CampaignReport;
pub use coverage::Coverage;
pub use lead::with_rank;
pub use lit_test::{LitTest, lit_test};
pub use origin::markdown_with_origin;
pub use page::{is_page, is_web_address, page};
pub use text::{counted, printable, table};

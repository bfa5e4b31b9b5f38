//! Writes what people read: about a finding, about coverage, and about a whole campaign.

mod bug;
mod builds;
mod campaign;
mod coverage;
mod links;
mod page;
mod plots;
mod text;
mod timeline;

pub use bug::{case_file, markdown, markdown_of_real_code, nonstandard_pass};
pub use builds::with_builds;
pub use campaign::CampaignReport;
pub use coverage::Coverage;
pub use page::{is_page, is_web_address, page};
pub use text::table;

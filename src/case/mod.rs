//! A case: a module, and the command to run on it. On disk it is a file that starts with a RUN line.

mod case_of;
mod catalogue;
mod command;
mod exemptions;
mod file;
mod intrinsic;
mod language;
mod llc_syntax;
mod mlir_syntax;
mod needs;
mod opt_syntax;
mod pasted;
mod pipeline;
mod respell;
mod run_line;
mod safety;
mod syntax;
mod tool;
mod unpack;

pub use case_of::{Case, CaseOf, MlirCase, Reproducer};
pub use catalogue::{Catalogue, PassInfo};
pub use command::{Command, names_architecture};
pub use file::{Contents, read_text};
pub use intrinsic::{Intrinsic, Signature, markers};
pub use language::{LLVM_IR, Language, MLIR, without_wrappers};
pub use needs::{NEED_ANOTHER, PROFILE_SUMMARY, pass_needed_by};
pub use pipeline::{Level, Pass, Pipeline, Step, is_standard_pipeline};
pub use respell::flag_name;
pub use run_line::commands_in;
pub use tool::Tool;
pub use unpack::{Member, is_archive, members_of};

//! Which bugs a hunt is for.

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Profile {
    /// Those in any pass, under any flags, on any valid IR
    #[default]
    All,
    /// Only those that users of clang, rustc and flang can hit: default passes, mainstream targets, ordinary IR
    Production,
}

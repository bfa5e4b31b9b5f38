//! Links for a bug report. They are built here, and nothing is ever sent.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE;
use serde_json::json;

use crate::case::Reproducer;
use crate::check::{Failure, Kind, Witness};
use crate::ir::{Module, Name};

/// Servers refuse longer links.
const MAX_LINK: usize = 8000;
/// GitHub searches for no more than 256 characters.
const MAX_PHRASE: usize = 120;

/// Opens the case in Compiler Explorer's build of LLVM's main branch, with assertions. The link holds the whole case.
pub fn compiler_explorer(case: &Reproducer) -> Option<String> {
    let tool = case.command.tool;
    let command = case.command.to_string();
    let (_, options) = command.split_once(' ')?;
    let compiler = json!({ "id": tool.target().compiler_explorer_id()?, "options": options });
    let session = json!({ "id": 1, "language": tool.language.name, "source": case.module, "compilers": [compiler] });
    let state = URL_SAFE.encode(json!({ "sessions": [session] }).to_string());
    Some(format!("https://godbolt.org/clientstate/{state}")).filter(|link| link.len() <= MAX_LINK)
}

/// Opens the miscompiled function in Alive2, as `@src` before and `@tgt` after. The link holds both.
pub fn alive2(before: &Module, witness: &Witness) -> Option<String> {
    let name = Name::new(&witness.function[1..]);
    let mut both = witness.optimized.parse::<Module>().ok()?;
    let mut source = before.function(&name)?.clone();
    both.functions.iter_mut().find(|function| function.name == name)?.name = Name::new("tgt");
    source.name = Name::new("src");
    // The numbers of metadata nodes mean other things in the two modules.
    if !before.metadata.is_empty() && before.metadata != both.metadata {
        return None;
    }
    let was_deleted = |symbol: &Name| !both.has_symbol(symbol) && *symbol != name;
    let functions = before.functions.iter().filter(|function| was_deleted(&function.name)).cloned().collect::<Vec<_>>();
    let globals = before.globals.iter().filter(|global| was_deleted(&global.name)).cloned().collect::<Vec<_>>();
    both.functions.splice(0..0, functions.into_iter().chain([source]));
    both.globals.extend(globals);
    both.rename(|symbol| (*symbol == name).then(|| Name::new("src")), |_, _| None);
    both.directives.retain(|line| !line.starts_with("source_filename"));
    // The layout is in Rison, whose strings escape with `!`.
    let text = urlencoding::encode(&both.to_string().replace('!', "!!").replace('\'', "!'")).into_owned();
    let editor = format!("(g:!((h:codeEditor,i:(j:1,lang:llvm,source:'{text}'),l:'5')),l:'4')");
    let checker =
        "(g:!((h:compiler,i:(compiler:alive,lang:llvm,options:'--disable-undef-input',source:1),l:'5')),l:'4')";
    let link = format!("https://alive2.llvm.org/ce/#g:!((g:!({editor},{checker}),l:'2')),version:4");
    Some(link).filter(|link| link.len() <= MAX_LINK)
}

/// Searches LLVM's issues, open and closed, for the words that another report of this failure would hold.
pub fn duplicates(failure: &Failure, pass: &str) -> String {
    let signature = &failure.signature;
    let place = signature.caller.as_deref().or(signature.function.as_deref()).unwrap_or(pass);
    // Names and numbers in a message have become `_`, so its longest stretch without one is what others would quote.
    let words = signature.text.split(['"', '\\']).flat_map(|part| part.split(" _")).max_by_key(|part| part.len());
    let words = words.unwrap_or_default().trim_start_matches("_ ");
    let phrases = match signature.kind {
        Kind::Miscompile => [pass, "miscompilation"],
        Kind::IllegalMotion => [pass, "hoist"],
        Kind::Hang => [pass, "hang"],
        Kind::OutOfMemory => [pass, "memory"],
        Kind::Signal | Kind::StackOverflow => [place, "crash"],
        Kind::Assertion if signature.caller.is_none() => [words, ""],
        _ => [words, place],
    };
    let mut query = String::from("is:issue");
    for phrase in phrases.map(str::trim).into_iter().filter(|phrase| !phrase.is_empty()) {
        query += &format!(" \"{}\"", shortened(phrase));
    }
    format!("https://github.com/llvm/llvm-project/issues?q={}", urlencoding::encode(&query))
}

/// Cuts a long phrase at the end of a word.
fn shortened(phrase: &str) -> &str {
    if let Some((limit, _)) = phrase.char_indices().nth(MAX_PHRASE)
        && let Some(space) = phrase[..limit].rfind(' ')
    {
        return &phrase[..space];
    }
    phrase
}

//! Tells which passes a source file of MLIR, Flang or a downstream project defines.

use std::path::Path;

use itertools::Itertools;

use crate::case::Catalogue;

/// TableGen's passes show by their `GEN_PASS_DEF_` macro, and the others by their name in quotes. Failing both, the
/// file's own name counts.
pub fn passes_behind(path: &Path, text: &str, catalogue: &Catalogue) -> Vec<String> {
    let macros = text.split_whitespace().filter_map(|word| word.strip_prefix("GEN_PASS_DEF_")).map(key).collect_vec();
    let stem = key(&path.file_stem().unwrap_or_default().to_string_lossy());
    let matching = |is_match: &dyn Fn(&str, &str) -> bool| {
        let found = catalogue.passes.iter().filter(|pass| {
            let definition = catalogue.definitions.iter().find(|(name, _)| *name == pass.name);
            is_match(&pass.name, &key(definition.map_or(&pass.name, |(_, definition)| definition)))
        });
        found.map(|pass| pass.name.to_string()).unique().collect_vec()
    };
    let defined = matching(&|name, definition| {
        macros.iter().any(|found| found == definition) || text.contains(&format!("return \"{name}\";"))
    });
    if defined.is_empty() { matching(&|name, definition| stem == definition || stem == key(name)) } else { defined }
}

/// The same for `LoopFusionPass`, `LOOPFUSION` and `loop-fusion`.
fn key(name: &str) -> String {
    let unqualified = name.rsplit("::").next().unwrap_or(name);
    unqualified.replace('-', "").to_ascii_lowercase().trim_end_matches("pass").into()
}

#[test]
fn a_file_leads_to_its_passes_by_macro_or_name() {
    let Some(llvm) = crate::exec::Llvm::for_test(crate::case::Tool::MLIR_OPT) else { return };
    for (file, text, pass) in [
        ("Canonicalizer.cpp", "", "canonicalize"),
        ("LoopUnroll.cpp", "#define GEN_PASS_DEF_AFFINELOOPUNROLL", "affine-loop-unroll"),
        ("Mine.cpp", "StringRef getArgument() const { return \"cse\"; }", "cse"),
    ] {
        assert_eq!(passes_behind(Path::new(file), text, llvm.catalogue().unwrap()), [pass]);
    }
}

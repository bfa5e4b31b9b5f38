//! Tells which passes one of LLVM's source files serves.

use std::path::Path;

use itertools::Itertools;
use walkdir::WalkDir;

use crate::case::{Catalogue, PassInfo, read_text};

/// How the files start whose names and text don't tell which passes they serve.
const HELPERS: &[(&str, &[&str])] = &[
    ("VPlan", &["loop-vectorize"]),
    ("LoopVectoriz", &["loop-vectorize"]),
    ("TailRecursion", &["tailcallelim"]),
    ("InstructionCombining", &["instcombine"]),
    ("InstructionSimplify", &["instsimplify", "instcombine"]),
    ("ValueTracking", &["instsimplify", "instcombine"]),
    ("ConstantFold", &["instsimplify", "instcombine"]),
];

/// The passes that a source file defines; or else those that use its analysis, or that include its header.
pub fn passes_behind(path: &Path, text: &str, catalogue: &Catalogue) -> Vec<String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut passes = defined_in(&stem, text, catalogue);
    if passes.is_empty() {
        let is_here = |class: &str| class.trim_end_matches("Analysis") == stem || defines(text, class);
        passes.extend(catalogue.transforms().filter(|pass| pass.analyses.iter().any(|class| is_here(class))));
    }
    if passes.is_empty() {
        passes = including_header(path, &stem, catalogue);
    }
    passes.into_iter().map(|pass| pass.name.to_string()).collect()
}

/// The passes whose source files include `stem.h`, in the checkout that `path` is in.
fn including_header<'a>(path: &Path, stem: &str, catalogue: &'a Catalogue) -> Vec<&'a PassInfo> {
    let transforms = path.ancestors().map(|folder| folder.join("lib/Transforms")).find(|folder| folder.is_dir());
    let Some(transforms) = transforms else { return Vec::new() };
    let header = format!("/{stem}.h\"");
    let mut passes = Vec::new();
    for entry in WalkDir::new(transforms).sort_by_file_name().into_iter().flatten() {
        if let Ok(text) = read_text(entry.path())
            && text.contains(&header)
        {
            let its_stem = entry.path().file_stem().unwrap_or_default().to_string_lossy();
            passes.extend(defined_in(&its_stem, &text, catalogue));
        }
    }
    passes
}

fn defines(text: &str, class: &str) -> bool {
    let pattern = format!("{class}::run(");
    text.match_indices(&pattern).any(|(at, _)| !text[..at].ends_with(char::is_alphanumeric))
}

fn defined_in<'a>(stem: &str, text: &str, catalogue: &'a Catalogue) -> Vec<&'a PassInfo> {
    let helped = HELPERS.iter().find(|(start, _)| stem.starts_with(start)).map_or(&[][..], |&(_, names)| names);
    let initials: String = stem.chars().filter(char::is_ascii_uppercase).collect();
    let base = |pass: &'a PassInfo| pass.class.trim_end_matches("Pass");
    let is_sure = |pass: &&'a PassInfo| {
        defines(text, &pass.class)
            || helped.contains(&pass.name.as_str())
            || base(pass) == stem.trim_end_matches("Pass")
    };
    let mut passes = catalogue.transforms().filter(is_sure).collect_vec();
    if passes.is_empty() {
        // `InstCombineAddSub`, `DeadStoreElimination` for `DSEPass`, `FunctionAttrs` for `PostOrderFunctionAttrsPass`
        let is_likely = |&pass: &&'a PassInfo| {
            stem.starts_with(base(pass)) || base(pass) == initials || (!stem.is_empty() && base(pass).ends_with(stem))
        };
        passes.extend(catalogue.transforms().filter(is_likely));
    }
    passes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::target::Choice;

    #[test]
    fn a_file_leads_to_its_passes_by_name_text_or_analysis() {
        let llvm = Choice::default().load().unwrap();
        for (file, text, pass) in [
            ("LICM.cpp", "", "licm"),
            ("InstCombineAddSub.cpp", "", "instcombine"),
            ("DeadStoreElimination.cpp", "", "dse"),
            ("FunctionAttrs.cpp", "", "function-attrs"),
            ("VPlanRecipes.cpp", "", "loop-vectorize"),
            ("Mine.cpp", "PreservedAnalyses NewGVNPass::run(Function &F", "newgvn"),
            ("ScalarEvolution.cpp", "", "indvars"),
        ] {
            let passes = passes_behind(Path::new(file), text, llvm.catalogue().unwrap());
            assert!(passes.contains(&pass.into()) && !passes.contains(&"gvn".into()), "{file}: {passes:?}");
        }
    }
}

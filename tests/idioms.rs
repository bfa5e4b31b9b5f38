//! `optfuzz generate --idiom` and `--list-idioms`.

mod common;

use common::Llvm;

#[test]
fn an_idiom_is_printed_the_same_for_the_same_seed() {
    let llvm = Llvm::default_choice();
    let print =
        |seed| llvm.optfuzz(["generate", "--idiom", "ptrmask", "--count", "3", "--seed", seed]).exits_with(0).stdout;
    let printed = print("1");
    assert_eq!(printed.matches("; RUN: opt").count(), 3, "{printed}");
    assert_eq!(printed.matches("call ptr @llvm.ptrmask").count(), 3, "{printed}");
    assert_eq!(printed, print("1"));
    assert_ne!(printed, print("2"));
}

#[test]
fn an_unknown_idiom_is_refused_with_near_names() {
    Llvm::default_choice().optfuzz(["generate", "--idiom", "demorgan"]).is_refused_for("did you mean `de-morgan`");
}

#[test]
fn the_list_has_the_idioms_of_the_tool() {
    let list =
        |tool| Llvm::default_choice().optfuzz(["generate", "--list-idioms", "--tool", tool]).exits_with(0).stdout;
    let has_row =
        |list: &str, name: &str, file: &str| list.lines().any(|row| row.starts_with(name) && row.contains(file));
    assert!(has_row(&list("opt"), "de-morgan ", "src/generate/idioms/integers.txt:"));
    assert!(has_row(&list("mlir-opt"), "scf-for ", "src/generate/mlir/idioms/scf.txt:"));
    assert!(has_row(&list("fir-opt"), "fir-do-loop ", "fir.txt:") && !list("fir-opt").contains("scf-for"));
}

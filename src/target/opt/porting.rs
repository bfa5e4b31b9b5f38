//! Ports a seed that was written for another release of LLVM, or for a target that this build lacks.

use anyhow::Result;

use crate::case::{Case, Catalogue, Command};
use crate::check::{Oracle, Verdict};
use crate::exec::Rejection;
use crate::generate::{Dice, Target};
use crate::ir::Module;

fn rejection(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Option<Rejection>> {
    Ok(if let Verdict::Rejected(rejection) = oracle.judge(ir, command)? { Some(rejection) } else { None })
}

/// Fails with LLVM's complaint if it refuses the module even so.
pub fn port_module(oracle: &mut Oracle, dice: &mut Dice, module: &mut Module) -> Result<()> {
    module.respell(oracle.llvm().major_version());
    let mut refusal = rejection(oracle, &module.to_string(), &Command::default())?;
    if let Some(Rejection::Target(_)) = refusal {
        Target::move_to_one_of(&Target::available(oracle.llvm().catalogue()?), dice, module);
        refusal = rejection(oracle, &module.to_string(), &Command::default())?;
    }
    refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
}

/// Keeps as much of a seed's own command as this LLVM has.
pub fn port_command(oracle: &mut Oracle, case: &mut Case) -> Result<()> {
    let llvm = oracle.llvm().clone();
    let catalogue = llvm.catalogue()?;
    catalogue.respell(case);
    let Case { command, module } = case;
    if command.pipeline.steps.is_empty() {
        return Ok(());
    }
    let mut refusal = rejection(oracle, "", command)?;
    if let Some(Rejection::Target(_)) = refusal {
        Target::drop_flags(command);
        Target::move_to_one_of(&Target::available(catalogue), &mut Dice::new(&[]), module);
        refusal = rejection(oracle, "", command)?;
    }
    if let Some(Rejection::Pipeline(_)) = refusal {
        catalogue.respell_passes(&mut command.pipeline);
        keep_known_passes(catalogue, command);
    }
    if module.triple.is_none() && command.flag("mtriple").is_none() {
        command.pipeline.retain(&mut |pass| catalogue.info(pass).is_none_or(|info| !info.needs_target));
    }
    Ok(())
}

fn keep_known_passes(catalogue: &Catalogue, command: &mut Command) {
    command.pipeline.retain(&mut |pass| {
        let Some(info) = catalogue.info(pass) else { return false };
        if !info.name.contains('<') {
            // A known parameter that takes a value ends in `=`.
            pass.params
                .retain(|param| info.params.iter().any(|known| param.split_inclusive('=').next() == Some(known)));
        }
        true
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exec::Limits;
    use crate::installed;
    use crate::target::Choice;
    use crate::target::opt::maker::SEED_CORPUS;

    fn oracle_of_23() -> Option<Oracle> {
        let llvm = Choice::named(Some(&installed::llvm_23()?)).load().unwrap();
        Some(Oracle::new(&llvm, Limits::default()))
    }

    fn ported(oracle: &mut Oracle, text: &str) -> Case {
        let mut case: Case = text.parse().unwrap();
        port_module(oracle, &mut Dice::new(&[]), &mut case.module).unwrap_or_else(|error| panic!("{error}: {text}"));
        port_command(oracle, &mut case).unwrap();
        case
    }

    #[test]
    fn llvm_23_takes_every_built_in_seed() {
        let Some(mut oracle) = oracle_of_23() else { return };
        for file in SEED_CORPUS.files() {
            let mut case: Case = file.contents_utf8().unwrap().parse().unwrap();
            let catalogue = oracle.llvm().catalogue().unwrap();
            // As a hunt does when it opens a seed.
            case.command.flags.retain(|flag| catalogue.has_flag_or_successor(crate::case::flag_name(flag)));
            let case = ported(&mut oracle, &case.to_string());
            let empty = crate::ir::Module { triple: case.module.triple.clone(), ..Default::default() };
            let verdict = oracle.judge(&empty.to_string(), &case.command).unwrap();
            assert!(matches!(verdict, Verdict::Clean(_)), "{}: {verdict}", file.path().display());
        }
    }

    #[test]
    fn a_seed_gets_the_target_the_level_and_the_flags_of_llvm_23() {
        let Some(mut oracle) = oracle_of_23() else { return };
        let old = "; RUN: opt -passes='default<Oz>,function(scalarizer,loop(loop-reduce))' -mtriple=aarch64 \
                   -prefer-predicate-over-epilogue=predicate-dont-vectorize -scalarize-min-bits=16 -lsr-term-fold
            target triple = \"aarch64-unknown-linux-gnu\"
            define void @f() \"target-features\"=\"+neon\" { entry: ret void }";
        let new =
            "; RUN: opt -passes='default<O2>,function(scalarizer<min-bits=16>,loop(loop-reduce,loop-term-fold))' \
                   -tail-folding-policy=must-fold-tail
            target triple = \"x86_64-unknown-linux-gnu\"
            define void @f() minsize optsize { entry: ret void }";
        assert_eq!(ported(&mut oracle, old), new.parse().unwrap());
    }

    #[test]
    fn a_seed_that_suits_no_other_target_gets_none() {
        let Some(mut oracle) = oracle_of_23() else { return };
        let scalable = "; RUN: opt -passes=gvn
            target triple = \"riscv64-unknown-linux-gnu\"
            define <vscale x 2 x i8> @f() { ret <vscale x 2 x i8> poison }";
        assert_eq!(ported(&mut oracle, scalable).module.triple, None);
    }
}

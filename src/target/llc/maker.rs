//! Makes cases for `llc`: the optimizer's generator and mutators make a module, and a back end that can be expected
//! to compile it gets it. Many modules go through `opt -O2` first, as they would in a compiler.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Result, ensure};
use include_dir::Dir;

use super::back_ends::{BACK_ENDS, BackEnd, architecture};
use super::commands;
use super::cpus::Cpus;
use super::support::{Needs, has_scalable_vectors};
use crate::case::{Case, Catalogue, Command, Pass, Pipeline, Step, Tool};
use crate::check::Oracle;
use crate::exec::{Invocation, Limits, Llvm, Worker};
use crate::generate::{self, Dice, Generator, IdiomSummary, Profile, Repertoire, Style, noise};
use crate::ir::Module;
use crate::mutate::Edits;
use crate::reduce::Trim;
use crate::search::CaseMaker;
use crate::target::interface::CaseGenerator;

/// How many new modules are optimized before `llc` gets them, and by which pipelines.
const OPTIMIZED_PERCENT: u8 = 35;
const OPTIMIZERS: &str = "default<O2>|default<O2>|default<O3>";
/// A module that takes the optimizer longer is left as it is.
const OPTIMIZER_TIME: Duration = Duration::from_millis(200);
/// How many cases name a CPU.
const CPU_PERCENT: u8 = 60;
/// How often a module is drawn or mutated in search of one that some back end takes.
const ATTEMPTS: usize = 4;

pub struct CodegenCases {
    generator: Generator,
    version: u32,
    back_ends: Vec<&'static BackEnd>,
    /// `optfuzz generate` has neither.
    cpus: Option<RefCell<Cpus>>,
    optimizer: Option<RefCell<Worker>>,
}

impl CodegenCases {
    pub fn new(catalogue: &Catalogue, profile: Profile, llvm: Option<&Llvm>) -> Result<CodegenCases> {
        let is_built =
            |back_end: &&BackEnd| catalogue.architectures.iter().any(|name| name == architecture(back_end.triple));
        let mut back_ends = Vec::from_iter(BACK_ENDS.iter().filter(is_built));
        if profile == Profile::Production && back_ends.iter().any(|back_end| back_end.is_mainstream()) {
            back_ends.retain(|back_end| back_end.is_mainstream());
        }
        ensure!(!back_ends.is_empty(), "optfuzz makes no cases for the targets that this LLVM has");
        let mut generator = Generator::new(catalogue, &[])?.with_profile(profile);
        // A module without a target may have any layout and any address space.
        generator.targets.retain(|target| !target.triple.is_empty());
        Ok(CodegenCases {
            generator,
            version: catalogue.version,
            back_ends,
            cpus: llvm.map(|llvm| Cpus::new(llvm).into()),
            optimizer: llvm.map(|llvm| Worker::new(llvm).into()),
        })
    }

    /// Gives a module to a back end that takes it. If none does, the case has no passes, and is never run.
    fn assign(&self, dice: &mut Dice, mut module: Module) -> Case {
        generate::Target::NONE.apply(&mut module);
        module.respell(self.version);
        let needs = Needs::of(&module);
        let takers = self.back_ends.iter().filter(|back_end| needs.are_met_by(back_end));
        let Some(back_end) = dice.weighted(takers.map(|&back_end| (back_end.weight, back_end))) else {
            return Case { command: Command::default(), module };
        };
        module.triple = Some(back_end.triple.into());
        let cpu = self.draw_cpu(dice, back_end);
        Case { command: commands::draw(dice, back_end, cpu, &needs), module }
    }

    fn draw_cpu(&self, dice: &mut Dice, back_end: &BackEnd) -> Option<String> {
        // Without a CPU, these have next to no instructions.
        let needs_cpu = ["amdgcn", "nvptx64", "avr"].contains(&architecture(back_end.triple));
        let cpus = self.cpus.as_ref().filter(|_| needs_cpu || dice.chance(CPU_PERCENT))?;
        cpus.borrow_mut().draw(dice, back_end).inspect_err(|error| tracing::debug!("no CPU: {error:#}")).ok()?
    }

    /// The module for the back end and the command of another case, if those take it.
    fn in_place_of(&self, original: &Case, mut module: Module) -> Option<Case> {
        generate::Target::NONE.apply(&mut module);
        module.triple.clone_from(&original.module.triple);
        let case = Case { command: original.command.clone(), module };
        self.is_supported(&case).then_some(case)
    }

    fn back_end_of(&self, module: &Module) -> Option<&'static BackEnd> {
        self.back_ends.iter().copied().find(|back_end| module.triple.as_deref() == Some(back_end.triple))
    }

    fn is_supported(&self, Case { command, module }: &Case) -> bool {
        let needs = Needs::of(module);
        command.generates_code()
            && self.back_end_of(module).is_some_and(|back_end| needs.are_met_by(back_end))
            && (!needs.scalable_vectors || command.flag("mattr").is_some_and(has_scalable_vectors))
    }

    /// What the optimizer makes of a case's module. Whatever that holds, the back end has to take it.
    fn optimized(&self, dice: &mut Dice, case: &Case) -> Option<Module> {
        let pipeline = Pipeline::from_iter([Step::Pass(Pass::new(dice.word(OPTIMIZERS)))]);
        let command = case.command.with(pipeline);
        let ir = case.module.to_string();
        let limits = Limits { time: OPTIMIZER_TIME, ..Limits::default() };
        let invocation = Invocation { print: true, ..Invocation::new(ir.as_bytes(), &command, limits) };
        let printed = self.optimizer.as_ref()?.borrow_mut().run(&invocation).ok()?.outcome.into_output()?;
        let mut module: Module = printed.parse().ok()?;
        module.directives.retain(|directive| !directive.starts_with("source_filename"));
        // The command says the same as the attributes that the functions have got.
        generate::Target::NONE.apply(&mut module);
        module.triple.clone_from(&case.module.triple);
        Some(module)
    }

    fn maybe_optimize(&self, dice: &mut Dice, mut case: Case) -> Case {
        if case.command.generates_code()
            && dice.chance(OPTIMIZED_PERCENT)
            && let Some(module) = self.optimized(dice, &case)
        {
            case.module = module;
        }
        case
    }
}

impl CaseMaker for CodegenCases {
    type Module = Module;
    type Style = Style;

    const SEED_CORPUS: Option<&Dir<'static>> = <Generator as CaseMaker>::SEED_CORPUS;

    const TRIMS: &[Trim<Module>] = <Generator as CaseMaker>::TRIMS;

    fn repertoire(&self) -> &Repertoire {
        &self.generator.repertoire
    }

    /// A command does not tell its triple, so a new module always gets a new one.
    fn generate(&self, dice: &mut Dice, style: Style, _: Option<Command>) -> Case {
        let module = self.generator.styled(dice, style, Some(Command::default())).module;
        self.adopt(dice, None, module)
    }

    fn adopt(&self, dice: &mut Dice, _: Option<Style>, mut module: Module) -> Case {
        module.name_unnamed();
        let case = self.assign(dice, module);
        self.maybe_optimize(dice, case)
    }

    fn mutate(&self, dice: &mut Dice, case: &mut Case, donor: &Case, style: Style, edits: Edits) {
        for _ in 0..ATTEMPTS {
            let mut mutant = Case { command: Command::default(), module: case.module.clone() };
            self.generator.mutate(dice, &mut mutant, donor, style, Edits { keeps_passes: true, ..edits });
            if let Some(mutant) = self.in_place_of(case, mutant.module) {
                *case = if edits.keeps_passes || dice.coin() { mutant } else { self.adopt(dice, None, mutant.module) };
                return;
            }
        }
        case.command.pipeline = Pipeline::default();
    }

    fn is_comparable(&self, _: Style) -> bool {
        false
    }

    /// Trimming a parent may have dropped the flag that its scalable vectors need.
    fn fit(&self, case: &mut Case) {
        case.module.drop_unused();
        if case.command.flag("mattr").is_none()
            && Needs::of(&case.module).scalable_vectors
            && let Some(back_end) = self.back_end_of(&case.module)
            && let Some(features) = back_end.features.split('|').find(|features| has_scalable_vectors(features))
        {
            case.command.flags.push(format!("-mattr={features}"));
        }
    }

    /// What `llc` leaves is no IR.
    fn of_output(_: &str) -> Option<Module> {
        None
    }

    fn pieces(oracle: &mut Oracle, dice: &mut Dice, text: &str) -> Result<Vec<Module>> {
        Generator::pieces(oracle, dice, text)
    }

    /// A seed's own command may be for anything, such as an error message that a test expects.
    fn port_command(_: &mut Oracle, case: &mut Case) -> Result<()> {
        case.command = Command { tool: Tool::LLC, ..Command::default() };
        Ok(())
    }
}

impl CaseGenerator for CodegenCases {
    fn case(&self, idiom: Option<&str>, seed: u64, index: u64) -> Result<String> {
        ensure!(idiom.is_none(), "a single idiom is generated only for opt: leave out --tool");
        let mut stream = index;
        loop {
            let bytes = noise(seed, stream);
            let dice = &mut Dice::new(&bytes);
            let style = dice.any();
            let case = self.generate(dice, style, None);
            if case.command.generates_code() {
                return Ok(case.to_string());
            }
            // No other index gets this far.
            stream = stream.wrapping_add(1 << u32::BITS);
        }
    }

    fn list_idioms(&self) -> Vec<IdiomSummary> {
        self.generator.idioms()
    }
}

//! The targets whose cost models and data layouts open different paths.

use itertools::Itertools;

use super::dice::Dice;
use super::layouts::stack_space_in;
use super::restrictions::{is_scalable, target_prefix};
use crate::case::{Catalogue, Command, flag_name};
use crate::ir::{Function, Instruction, Module, Text};

pub struct Target {
    pub weight: usize,
    /// Empty for a module without a target.
    pub triple: &'static str,
    features: &'static str,
    /// A CPU has costs of its own, as for gathers or for scalable vectors. It is empty for the generic one.
    cpu: &'static str,
    pub pointer_bits: u32,
}

const fn target(weight: usize, triple: &'static str, features: &'static str, pointer_bits: u32) -> Target {
    Target { weight, triple, features, cpu: "", pointer_bits }
}

const TARGETS: &[Target] = &[
    target(10, "", "", 64),
    target(5, "x86_64-unknown-linux-gnu", "", 64),
    target(3, "x86_64-unknown-linux-gnu", "+avx2,+fma,+bmi,+lzcnt,+popcnt", 64),
    target(4, "x86_64-unknown-linux-gnu", "+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt", 64),
    target(3, "x86_64-unknown-linux-gnu", "", 64).on("skylake"),
    target(2, "x86_64-unknown-linux-gnu", "", 64).on("icelake-server"),
    target(1, "x86_64-unknown-linux-gnu", "", 64).on("znver3"),
    target(1, "x86_64-unknown-linux-gnu", "", 64).on("silvermont"),
    target(1, "x86_64-pc-windows-msvc", "", 64),
    target(1, "x86_64-unknown-freebsd", "", 64),
    target(2, "i686-unknown-linux-gnu", "+sse4.2", 32),
    target(3, "aarch64-unknown-linux-gnu", "+neon", 64),
    target(1, "aarch64-unknown-linux-gnu", "+neon", 64).on("cortex-a55"),
    target(4, "aarch64-unknown-linux-gnu", "+sve2", 64),
    target(3, "aarch64-unknown-linux-gnu", "+sve", 64).on("neoverse-v1"),
    target(1, "aarch64-unknown-linux-gnu", "+sve2", 64).on("neoverse-v2"),
    target(1, "aarch64-unknown-linux-gnu", "+sve", 64).on("a64fx"),
    target(1, "aarch64-apple-macosx14.0.0", "+neon", 64).on("apple-m1"),
    target(1, "aarch64_be-unknown-linux-gnu", "+neon", 64),
    target(1, "armv7-unknown-linux-gnueabihf", "+neon", 32),
    target(2, "thumbv8.1m.main-none-eabihf", "+mve.fp", 32),
    target(7, "riscv64-unknown-linux-gnu", "+m,+f,+d,+v,+zbb", 64),
    target(1, "riscv32-unknown-linux-gnu", "+m,+zve32x", 32),
    target(2, "s390x-unknown-linux-gnu", "+vector-enhancements-2", 64),
    target(1, "powerpc64le-unknown-linux-gnu", "+power9-vector", 64),
    target(1, "powerpc64-unknown-linux-gnu", "+altivec", 64),
    target(2, "amdgcn-amd-amdhsa", "", 64),
    target(2, "amdgcn-amd-amdhsa", "", 64).on("gfx90a"),
    target(1, "amdgcn-amd-amdhsa", "", 64).on("gfx1100"),
    target(1, "nvptx64-nvidia-cuda", "", 64),
    target(2, "hexagon-unknown-linux-musl", "", 32),
    target(1, "mips-unknown-linux-gnu", "", 32),
    target(1, "wasm32-unknown-wasi", "+simd128", 32),
    target(1, "wasm32-unknown-emscripten", "", 32),
];

/// The triples that most users of clang, rustc and flang compile for.
const MAINSTREAM: &[&str] = &["x86_64", "aarch64-", "riscv64"];

/// How an architecture's name starts, and what its intrinsics have after `llvm.`.
const INTRINSIC_PREFIXES: &[(&str, &str)] = &[
    ("x86_64", "x86"),
    ("i686", "x86"),
    ("aarch64", "aarch64"),
    ("arm", "arm"),
    ("thumb", "arm"),
    ("riscv", "riscv"),
    ("s390x", "s390"),
    ("powerpc", "ppc"),
    ("amdgcn", "amdgcn"),
    ("nvptx", "nvvm"),
    ("hexagon", "hexagon"),
    ("mips", "mips"),
    ("wasm", "wasm"),
];

const AMDGPU_PRIVATE_SPACE: u32 = 5;

fn architecture(triple: &str) -> &str {
    triple.split('-').next().unwrap_or_default()
}

impl Target {
    pub const NONE: &Target = &TARGETS[0];

    const fn on(self, cpu: &'static str) -> Target {
        Target { cpu, ..self }
    }

    pub fn all() -> &'static [Target] {
        TARGETS
    }

    pub fn available(catalogue: &Catalogue) -> Vec<&'static Target> {
        let is_built = |name| catalogue.architectures.iter().any(|built| built == name);
        TARGETS.iter().filter(|target| target.triple.is_empty() || is_built(architecture(target.triple))).collect()
    }

    /// The nearest to a module's.
    pub fn of(module: &Module) -> &'static Target {
        let wanted = architecture(module.triple.as_deref().unwrap_or_default());
        let alike = TARGETS.iter().filter(|target| architecture(target.triple) == wanted);
        let attribute = |keyword| module.functions.iter().find_map(|function| function.attribute(keyword));
        let [cpu, features] = ["\"target-cpu\"", "\"target-features\""].map(attribute);
        let has = |attribute: Option<&Text>, part: &str| {
            !part.is_empty() && attribute.is_some_and(|text| text.contains(part))
        };
        let same_cpu = alike.clone().find(|target| has(cpu, target.cpu));
        same_cpu.or_else(|| alike.find_or_first(|target| has(features, target.features))).unwrap_or(Target::NONE)
    }

    /// The address space of the stack.
    pub fn stack_space(&self) -> u32 {
        if architecture(self.triple) == "amdgcn" { AMDGPU_PRIVATE_SPACE } else { 0 }
    }

    /// The same for a module, whose layout may say otherwise.
    pub fn stack_space_of(module: &Module) -> u32 {
        module.layout.as_deref().and_then(stack_space_in).unwrap_or_else(|| Target::of(module).stack_space())
    }

    pub fn is_known_start(start: &str) -> bool {
        TARGETS.iter().any(|target| target.triple.starts_with(start))
    }

    pub fn is_mainstream(&self) -> bool {
        Target::is_mainstream_triple(self.triple)
    }

    pub fn is_mainstream_triple(triple: &str) -> bool {
        MAINSTREAM.iter().any(|start| triple.starts_with(start))
    }

    /// It is empty without a target.
    pub fn intrinsic_prefix(&self) -> &'static str {
        INTRINSIC_PREFIXES.iter().find(|(start, _)| self.triple.starts_with(start)).map_or("", |(_, prefix)| prefix)
    }

    /// Is it anything but a call of an intrinsic that this target lacks?
    pub(super) fn may_call(&self, instruction: &Instruction) -> bool {
        let name = instruction.callee().map_or("", |callee| callee.as_str());
        target_prefix(name).is_none_or(|prefix| prefix == self.intrinsic_prefix())
            && (!name.starts_with("llvm.aarch64.sve.") || self.has_scalable_vectors())
    }

    /// Without a target, any type goes.
    pub fn has_scalable_vectors(&self) -> bool {
        self.triple.is_empty() || self.features.split(',').any(|feature| ["+sve", "+sve2", "+v"].contains(&feature))
    }

    /// A small module for this target.
    pub fn sample(&self) -> Module {
        let mut module = "define void @f() {\n  ret void\n}".parse().expect("the sample is valid");
        self.apply(&mut module);
        module
    }

    /// Gives a module whose target a build lacks one of the `available` ones, with pointers as wide as before.
    /// If it uses what only its own target has, it gets none, since LLVM takes any IR without one.
    pub fn move_to_one_of(available: &[&'static Target], dice: &mut Dice, module: &mut Module) {
        let old = Target::of(module);
        let layout = module.layout.clone();
        let candidates = available.iter().filter(|target| {
            !target.triple.is_empty() && target.pointer_bits == old.pointer_bits && target.suits(module)
        });
        match dice.weighted(candidates.map(|&target| (target.weight, target))) {
            Some(target) => target.apply(module),
            None => {
                Target::NONE.apply(module);
                let stack_space = old.stack_space();
                module.layout = layout.or((stack_space != 0).then(|| format!("A{stack_space}").into()));
            }
        }
    }

    /// Does a module that was made for another target make sense for this one too?
    pub fn suits(&self, module: &Module) -> bool {
        self.stack_space() == Target::stack_space_of(module)
            && (self.has_scalable_vectors() || !module.instructions().any(is_scalable))
            && !module.functions.iter().any(Target::owns)
    }

    /// Is this an intrinsic of some target's?
    pub fn owns(function: &Function) -> bool {
        target_prefix(function.name.as_str()).is_some()
    }

    /// Drops the flags that would override a module's target.
    pub fn drop_flags(command: &mut Command) {
        command.flags.retain(|flag| !Target::is_flag(flag));
    }

    /// A command for another module than its own. Unless it names a triple, its CPU and features were for that one's.
    pub fn for_other_module(mut command: Command) -> Command {
        if command.flag("mtriple").is_none() {
            Target::drop_flags(&mut command);
        }
        command
    }

    pub fn is_flag(flag: &str) -> bool {
        ["mtriple", "mcpu", "mattr"].contains(&flag_name(flag))
    }

    /// Makes this the target of a module and of its functions.
    pub fn apply(&self, module: &mut Module) {
        module.layout = None;
        module.triple = (!self.triple.is_empty()).then(|| self.triple.into());
        let given = [("cpu", self.cpu), ("features", self.features)].into_iter().filter(|(_, value)| !value.is_empty());
        let attributes = Vec::from_iter(given.map(|(key, value)| Text::from(format!("\"target-{key}\"=\"{value}\""))));
        for function in &mut module.functions {
            function
                .attributes
                .retain(|attribute| !attribute.starts_with("\"target-") && !attribute.starts_with("\"tune-"));
            if !function.is_declaration() {
                function.attributes.extend(attributes.iter().cloned());
            }
        }
    }
}

#[test]
fn a_command_for_another_module_keeps_its_cpu_only_with_its_triple() {
    let flags_left = |flags: &[&str]| {
        let command = Command { flags: flags.iter().map(|&flag| flag.into()).collect(), ..Command::default() };
        Target::for_other_module(command).flags
    };
    assert_eq!(flags_left(&["-mcpu=znver3", "-unroll-runtime"]), ["-unroll-runtime"]);
    assert_eq!(flags_left(&["-mtriple=x86_64", "-mcpu=znver3"]), ["-mtriple=x86_64", "-mcpu=znver3"]);
}

#[test]
fn each_target_is_told_from_its_module() {
    for target in TARGETS.iter().filter(|target| target.triple.contains("linux")) {
        let told = Target::of(&target.sample());
        assert_eq!((told.triple, told.cpu, told.features), (target.triple, target.cpu, target.features));
    }
}

//! Learns an LLVM's intrinsics: it lists them, and its verifier says at which types each can be called.

use anyhow::Result;
use itertools::Itertools;

use crate::case::{Command, Intrinsic, Signature};
use crate::exec::{Invocation, Limits, List, Llvm, Outcome, Worker};
use crate::generate::target_prefix;
use crate::ir::{Function, Operand, Type};

/// How the names start, after `llvm.`, of intrinsics with rules that the verifier does not check. Idioms have some.
const HAVE_RULES: &[&str] = &[
    // They are part of a protocol.
    "coro. eh. seh. gc experimental.gc. experimental.deoptimize experimental.guard va_ local call.preallocated",
    "lifetime. invariant. stack callbr. icall. objc. matrix. init.trampoline",
    // Only a pass or a back end may add them.
    "ssa.copy instrprof. pseudoprobe asan. hwasan. xray. preserve. loop. set.loop. start.loop. test. protected.",
    "structured. experimental.stackmap experimental.patchpoint",
    // LangRef allows fewer types than the verifier does.
    "powi ldexp frexp ptrmask threadlocal. convert. experimental.memset.pattern experimental.vector.match",
    "experimental.cttz.elts vp.cttz.elts",
    // They take only some widths, and a case may have any.
    "bswap scmp ucmp stepvector experimental.stepvector",
];

/// Parts of the names of the intrinsics that do not care what a lane holds.
const MOVES_LANES: &[&str] = &[
    "load", "store", "gather", "scatter", "select", "merge", ".reverse", "spl", "leave", "insert", "extract",
    "compress",
];

/// The types at which a target-independent intrinsic is tried, in all combinations. The scalars come first.
const SAMPLE_TYPES: &[&str] = &["i32", "float", "ptr", "<4 x i32>", "<4 x float>", "<4 x ptr>"];
const MAX_OVERLOADED_TYPES: usize = 3;

/// The verifier takes a target's intrinsic at any type, so one is tried only at types that the target has.
const NATIVE_TYPES: &[(&str, &[&str])] = &[
    ("llvm.aarch64.sve.", &["<vscale x 4 x i32>", "<vscale x 4 x float>"]),
    ("llvm.aarch64.neon.", &["<4 x i32>", "<4 x float>"]),
    ("llvm.arm.neon.", &["<4 x i32>", "<4 x float>"]),
    ("llvm.wasm.", &["<4 x i32>", "<4 x float>"]),
    ("llvm.amdgcn.", &["i32", "float"]),
];

pub fn discover(llvm: &Llvm) -> Result<Vec<Intrinsic>> {
    let mut worker = Worker::new(llvm).surviving_failures();
    let mut intrinsics = Vec::new();
    let listing = llvm.engine().list(List::Intrinsics)?;
    for line in listing.lines().filter(|line| line.starts_with("declare ")) {
        let Some(mut intrinsic) = Intrinsic::of_declaration(line) else { continue };
        if HAVE_RULES
            .iter()
            .flat_map(|row| row.split(' '))
            .any(|prefix| intrinsic.name["llvm.".len()..].starts_with(prefix))
        {
            continue;
        }
        let Some(signature) = intrinsic.signature() else { continue };
        // There are thousands of these, and next to none that the verifier would refuse.
        let is_trusted = target_prefix(&intrinsic.name).is_some() && signature.overloaded_types() == 0;
        let mut takes_scalars = false;
        for names in overloads_to_try(&intrinsic.name, &signature) {
            let types: Vec<Type> = names.iter().map(|name| name.parse()).try_collect()?;
            let has_vector = types.iter().any(Type::is_vector);
            if have_one_shape(&types)
                && let Some(function) = signature.at(&types).filter(takes_only_data)
                && (!has_vector || !takes_scalars || is_lanewise(&function))
                && (is_trusted || is_valid(&mut worker, &function)?)
            {
                takes_scalars |= !has_vector;
                intrinsic.overloads.push(names.into_iter().map(Into::into).collect());
            }
        }
        keep_named_elements(&mut intrinsic);
        if !intrinsic.overloads.is_empty() && has_known_elements(&intrinsic) {
            intrinsics.push(intrinsic);
        }
    }
    Ok(intrinsics)
}

fn overloads_to_try(name: &str, signature: &Signature) -> Vec<Vec<&'static str>> {
    let native = NATIVE_TYPES.iter().find(|(prefix, _)| name.starts_with(prefix));
    match (signature.overloaded_types(), target_prefix(name), native) {
        (0, ..) => vec![Vec::new()],
        (1, Some(_), Some((_, types))) => types.iter().map(|&ty| vec![ty]).collect(),
        (count @ ..=MAX_OVERLOADED_TYPES, None, _) => {
            (0..count).map(|_| SAMPLE_TYPES.iter().copied()).multi_cartesian_product().collect()
        }
        _ => Vec::new(),
    }
}

/// Are the numbers all scalars, or all vectors? The verifier does not check that of every conversion.
fn have_one_shape(types: &[Type]) -> bool {
    types.iter().filter(|ty| **ty != Type::PTR).map(Type::is_vector).all_equal()
}

/// Where LLVM's tables say "any integer", the verifier takes a vector too, even as the size of a `memset`.
fn is_lanewise(function: &Function) -> bool {
    let result = function.result.member(0, &[]).filter(|_| function.result.is_aggregate()).unwrap_or(&function.result);
    result.is_vector() && function.params.first().is_some_and(|param| param.ty.is_vector())
}

/// Where LLVM's tables say "any vector", the verifier may take pointers even for `vp.fadd`. That is right only for
/// an intrinsic that moves lanes about.
fn has_known_elements(intrinsic: &Intrinsic) -> bool {
    let takes =
        |sample: &str| intrinsic.overloads.iter().any(|types| types.first().is_some_and(|first| first == sample));
    let takes_any = takes("<4 x i32>") && takes("<4 x float>");
    !takes_any || MOVES_LANES.iter().any(|word| intrinsic.name.contains(word))
}

/// SVE's tables say "any vector" throughout. Only its name tells `fmul` from `mul`.
fn keep_named_elements(intrinsic: &mut Intrinsic) {
    if let Some(operation) = intrinsic.name.strip_prefix("llvm.aarch64.sve.")
        && intrinsic.overloads.len() > 1
    {
        let takes_floats = operation.starts_with('f');
        intrinsic.overloads.retain(|types| types[0].ends_with("float>") == takes_floats);
    }
}

fn takes_only_data(function: &Function) -> bool {
    let has_plain_result = function.result == Type::Void || function.result.is_data();
    has_plain_result && !function.variadic && function.params.iter().all(|param| param.ty.is_data())
}

/// Only an `immarg` is given a constant, so an intrinsic is left out if LLVM has not declared which those are.
fn is_valid(worker: &mut Worker, function: &Function) -> Result<bool> {
    let Function { result, name, params, .. } = function;
    let variables = Vec::from_iter(params.iter().enumerate().map(|(index, param)| format!("{} %a{index}", param.ty)));
    let arguments = params.iter().zip(&variables).map(|(param, variable)| {
        if param.attributes.is_empty() { variable.clone() } else { Operand::zero(&param.ty).to_string() }
    });
    let call = format!("call {result} @{name}({})", arguments.format(", "));
    let module = format!("{function}define void @f({}) {{\n  {call}\n  ret void\n}}", variables.join(", "));
    let execution = worker.run(&Invocation::new(module.as_bytes(), &Command::default(), Limits::default()))?;
    Ok(matches!(execution.outcome, Outcome::Finished(_)))
}

#[test]
fn the_loaded_llvm_tells_its_intrinsics_and_their_types() {
    let llvm = crate::target::Choice::for_tests();
    let intrinsics = &llvm.catalogue().unwrap().intrinsics;
    let overloads = |name: &str| {
        let intrinsic = intrinsics.iter().find(|intrinsic| intrinsic.name == name)?;
        Some(intrinsic.overloads.iter().map(|types| types.join(" ")).join(", "))
    };
    assert_eq!(overloads("llvm.fshl").as_deref(), Some("i32, <4 x i32>"));
    assert_eq!(overloads("llvm.vector.reduce.fmax").as_deref(), Some("<4 x float>"));
    assert_eq!(overloads("llvm.x86.sse2.psrai.w").as_deref(), Some(""));
    assert_eq!(overloads("llvm.aarch64.sve.fmul").as_deref(), Some("<vscale x 4 x float>"));
    assert_eq!(overloads("llvm.vscale").as_deref(), Some("i32"));
    assert_eq!([overloads("llvm.coro.size"), overloads("llvm.vp.fadd")], [None, None]);
}

//! Asks an analysis that has no printer. A probe is a test that has been true in some run, such as `%x == 7`. A pass
//! that folds it to false has been told something wrong.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use super::examinee::{Examinee, Register};
use super::objection::{Ledger, Objection};
use super::printout::Printer;
use super::replay::Moment;
use crate::check::analysis::Analysis;
use crate::check::checks::refinement::{Comparison, compare};
use crate::check::effort::Effort;
use crate::interpret::{CLASSES, Int, NAN, Run, Val};
use crate::ir::{BinaryOp, Call, CastOp, Function, Instruction, Module, Name, Op, Operand, Type, Value};

const MAX_PROBES: usize = 1_500;
const MAX_LANES: usize = 4;
/// How many values of one register are probed for the bits that they show.
const MAX_BIT_PATTERNS: usize = 6;

/// A value, or a lane of one, just before an instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    before: usize,
    register: Register,
    lane: Option<usize>,
}

/// A value that has been seen in a run.
type Sighting<'r> = (&'r Val, &'r Run);

enum Test {
    Equals(i128),
    IsNull,
    /// It has no more sign bits than this. Other folds get in the way of either form, but seldom of both.
    ChangesIfShifted(u32),
    ChangesIfNarrowed(u32),
    IsInClass(&'static str, u16),
}

struct Probe<'r> {
    place: Place,
    test: Test,
    sighting: Sighting<'r>,
}

/// The first probe that is folded wrongly, with the module that has only this probe.
pub fn ask(
    printer: &mut Printer,
    examinee: &Examinee,
    analysis: Analysis,
    ledger: &mut Ledger,
) -> Result<Option<(Box<Objection>, String)>> {
    let mut probes = Vec::new();
    for (place, sightings) in sightings(examinee) {
        probes.extend(tests(analysis, &sightings).into_iter().map(|(test, sighting)| Probe { place, test, sighting }));
    }
    probes.truncate(MAX_PROBES);
    if probes.is_empty() {
        return Ok(None);
    }
    let folded = folded_to_false(printer, examinee, analysis, &probes)?;
    for _ in &probes {
        let claim = ledger.add();
        if folded.is_some() {
            ledger.note_checked(claim);
        }
    }
    // One wrong fact spreads to all that is computed from it, so the earliest is the cause.
    let rank = |&index: &usize| {
        let Place { register, before, .. } = probes[index].place;
        (examinee.cfg.order.iter().position(|&block| block == examinee.home_of(register)), register, before)
    };
    let Some(first) = folded.unwrap_or_default().into_iter().min_by_key(rank) else { return Ok(None) };
    let alone = &probes[first..=first];
    if folded_to_false(printer, examinee, analysis, alone)?.is_none_or(|folded| folded.is_empty()) {
        return Ok(None);
    }
    if analysis.is_probed_by_rewriting() && is_miscompiled(printer, examinee, analysis)? {
        return Ok(None);
    }
    Ok(Some((objection(examinee, analysis, &alone[0]), with_probes(examinee, alone).0.to_string())))
}

/// Does the pass get the module wrong without any probe? Then the analysis may be right about what that has made of it.
fn is_miscompiled(printer: &mut Printer, examinee: &Examinee, analysis: Analysis) -> Result<bool> {
    let module = examinee.program.module;
    let output = printer.output(&module.to_string(), &printer.command(&[analysis], None))?;
    let Some(output) = output.and_then(|output| output.parse::<Module>().ok()) else { return Ok(false) };
    Ok(matches!(compare(module, &output, Effort::MANY_SAMPLES), Comparison::Differs(_)))
}

/// Each result where it is computed, and where another block uses it, since a branch may have told more about it.
fn sightings<'r>(examinee: &'r Examinee) -> BTreeMap<Place, Vec<Sighting<'r>>> {
    let mut sightings: BTreeMap<Place, Vec<Sighting>> = BTreeMap::new();
    let _ = examinee.replay(|moment, state| {
        let Moment::Step(step) = moment else { return Ok(()) };
        let instruction = examinee.instructions[step.instruction];
        let block = examinee.block_of[step.instruction];
        let first = examinee.starts[block] + examinee.function.blocks[block].first_insertion_point();
        let follows_tail_call = examinee.instructions[examinee.starts[block]..=step.instruction]
            .iter()
            .rev()
            .take(3)
            .any(|earlier| earlier.is_musttail());
        if follows_tail_call {
            return Ok(());
        }
        let mut places = Vec::new();
        if instruction.name.is_some() && !instruction.is_terminator() {
            places.push((first.max(step.instruction + 1), examinee.result_of(step.instruction)));
        }
        if step.instruction >= first {
            let used = instruction.operands.iter().filter_map(|operand| examinee.register(operand.local_name()?));
            let is_from_elsewhere =
                |used: &Register| examinee.home_of(*used) != block || examinee.definition(*used).is_none();
            places.extend(used.filter(is_from_elsewhere).map(|used| (step.instruction, used)));
        }
        for (before, register) in places {
            let ty = examinee.type_of(register);
            let Some(value) = state.value(register).filter(|_| !ty.is_aggregate()) else { continue };
            for (index, lane) in value.lanes().iter().enumerate().take(MAX_LANES.min(ty.lanes().unwrap_or(1) as usize))
            {
                let place = Place { before, register, lane: ty.is_vector().then_some(index) };
                sightings.entry(place).or_default().push((lane, state.run));
            }
        }
        Ok(())
    });
    sightings
}

/// The tests that tell most about these values.
fn tests<'r>(analysis: Analysis, sightings: &[Sighting<'r>]) -> Vec<(Test, Sighting<'r>)> {
    let ints = sightings.iter().filter_map(|&sighting| match sighting.0 {
        Val::Int(int) if int.width <= i128::BITS => Some((int, sighting)),
        _ => None,
    });
    let ints = ints.unique_by(|(int, _)| *int).collect_vec();
    let mut chosen = Vec::new();
    match analysis {
        Analysis::SignBits => {
            let fewest =
                ints.iter().min_by_key(|(int, _)| sign_bits(int)).filter(|(int, _)| sign_bits(int) < int.width);
            let Some(&(int, sighting)) = fewest else { return Vec::new() };
            let tests = [Test::ChangesIfShifted, Test::ChangesIfNarrowed];
            return tests.map(|test| (test(sign_bits(int)), sighting)).into();
        }
        Analysis::FpClass => {
            let classes = sightings.iter().filter_map(|&sighting| Some((class_of(sighting.0)?, sighting)));
            let classes = classes.unique_by(|(class, _)| *class);
            return classes.map(|((name, bits), sighting)| (Test::IsInClass(name, bits), sighting)).collect();
        }
        Analysis::KnownBits => {
            let mut ones = 0;
            let mut zeros = 0;
            for &(int, sighting) in &ints {
                let bits = signed(int);
                if (bits & !ones != 0 || !bits & !zeros != 0) && chosen.len() < MAX_BIT_PATTERNS {
                    ones |= bits;
                    zeros |= !bits;
                    chosen.push((int, sighting));
                }
            }
        }
        _ => {}
    }
    // The ends of a range, read either way. Zero is among them if it has been seen.
    chosen.extend(
        ints.iter().minmax_by_key(|(int, _)| signed(int)).into_option().into_iter().flat_map(|(a, b)| [*a, *b]),
    );
    chosen
        .extend(ints.iter().minmax_by_key(|(int, _)| &int.bits).into_option().into_iter().flat_map(|(a, b)| [*a, *b]));
    let chosen = chosen.into_iter().unique_by(|(int, _)| *int);
    let null = sightings.iter().find(|(value, _)| matches!(value, Val::Ptr(pointer) if pointer.is_null()));
    let tests = chosen.map(|(int, sighting)| (Test::Equals(signed(int)), sighting));
    tests.chain(null.map(|&sighting| (Test::IsNull, sighting))).collect()
}

fn signed(int: &Int) -> i128 {
    i128::try_from(int.signed()).unwrap_or_default()
}

fn sign_bits(int: &Int) -> u32 {
    let bits = signed(int);
    (if bits < 0 { bits.leading_ones() } else { bits.leading_zeros() }) - (i128::BITS - int.width)
}

/// LLVM need not keep a NaN quiet or signaling, so the two are one class.
fn class_of(value: &Val) -> Option<(&'static str, u16)> {
    match value {
        Val::Float(float) if !float.is(NAN) => CLASSES.iter().copied().find(|&(_, class)| float.is(class)),
        Val::Float(_) | Val::Nan(..) => Some(("nan", NAN)),
        _ => None,
    }
}

/// The indices of those probes, unless the pass fails.
fn folded_to_false(
    printer: &mut Printer,
    examinee: &Examinee,
    analysis: Analysis,
    probes: &[Probe],
) -> Result<Option<Vec<usize>>> {
    let (module, sink) = with_probes(examinee, probes);
    let Some(output) = printer.output(&module.to_string(), &printer.command(&[analysis], None))? else {
        return Ok(None);
    };
    let call = format!("@{sink}(i32 ");
    let folded = output.lines().filter_map(|line| {
        let (index, result) = line.split_once(&call)?.1.split_once(", i1 ")?;
        if result.starts_with("false") { index.parse().ok() } else { None }
    });
    Ok(Some(folded.filter(|&index| index < probes.len()).collect()))
}

/// Each probe's result goes to a call, with its index. Also returns the callee's name.
fn with_probes(examinee: &Examinee, probes: &[Probe]) -> (Module, Name) {
    let mut module = examinee.program.module.clone();
    module.name_unnamed();
    let sink = module.fresh_symbol("probe");
    let mut declarations = vec![Function::declaration(sink.clone(), Type::Void, [Type::Int(32), Type::Int(1)])];
    // A call that might not return would keep later assumptions from counting.
    declarations[0].attributes = vec!["nounwind".into(), "willreturn".into()];
    let position = examinee.program.module.functions.iter().position(|other| other.name == examinee.function.name);
    let function = &mut module.functions[position.unwrap_or_default()];
    let params = function.params.iter().map(|param| Some(param.operand()));
    let values = params.chain(function.instructions().map(Instruction::result)).collect_vec();
    let mut builder = Builder { suffix: function.last_suffix(), code: Vec::new(), declarations };
    // From the end, so that the places of the others stay as they are.
    for (index, Probe { place, test, .. }) in probes.iter().enumerate().rev() {
        let Some(value) = values[place.register.0].clone() else { continue };
        let result = builder.test(value, place.lane, test);
        builder.call(Type::Void, &sink, vec![Operand::int(&Type::Int(32), index as i128), result]);
        let block = examinee.block_of[place.before];
        let at = place.before - examinee.starts[block];
        function.blocks[block].instructions.splice(at..at, builder.code.drain(..));
    }
    for declaration in builder.declarations {
        if !module.has_symbol(&declaration.name) {
            module.functions.push(declaration);
        }
    }
    (module, sink)
}

struct Builder {
    suffix: usize,
    code: Vec<Instruction>,
    declarations: Vec<Function>,
}

impl Builder {
    fn test(&mut self, mut value: Operand, lane: Option<usize>, test: &Test) -> Operand {
        let ty = value.ty.scalar().clone();
        if let Some(lane) = lane {
            value = self.add(ty.clone(), Op::ExtractElement, vec![value, Operand::int(&Type::Int(64), lane as i128)]);
        }
        let compare = |predicate: &str| Op::ICmp { predicate: predicate.into() };
        match *test {
            Test::Equals(constant) => self.add(Type::Int(1), compare("eq"), vec![value, Operand::int(&ty, constant)]),
            Test::IsNull => self.add(Type::Int(1), compare("eq"), vec![value, Operand::zero(&ty)]),
            Test::ChangesIfNarrowed(count) => {
                let narrow = Type::Int(ty.scalar_bits().unwrap_or_default() - count);
                let down = self.add(narrow, Op::Cast(CastOp::Trunc), vec![value.clone()]);
                let up = self.add(ty, Op::Cast(CastOp::SExt), vec![down]);
                self.add(Type::Int(1), compare("ne"), vec![up, value])
            }
            Test::ChangesIfShifted(count) => {
                let count = Operand::int(&ty, count.into());
                let up = self.add(ty.clone(), Op::Binary(BinaryOp::Shl), vec![value.clone(), count.clone()]);
                let down = self.add(ty, Op::Binary(BinaryOp::AShr), vec![up, count]);
                self.add(Type::Int(1), compare("ne"), vec![down, value])
            }
            Test::IsInClass(_, class) => {
                let intrinsic = Name::new(&format!("llvm.is.fpclass.{}", ty.mangled()));
                self.declarations.push(Function::declaration(intrinsic.clone(), Type::Int(1), [ty, Type::Int(32)]));
                self.call(Type::Int(1), &intrinsic, vec![value, Operand::int(&Type::Int(32), class.into())])
            }
        }
    }

    fn call(&mut self, result: Type, callee: &Name, mut operands: Vec<Operand>) -> Operand {
        let call = Call::plain(operands.len());
        operands.insert(0, Operand { ty: Type::Ptr(0), value: Value::Global(callee.clone()) });
        self.add(result, Op::Call(call.into()), operands)
    }

    fn add(&mut self, ty: Type, op: Op, operands: Vec<Operand>) -> Operand {
        self.suffix += 1;
        let name = Name::numbered("probe.", self.suffix);
        let result = (ty != Type::Void).then(|| name.clone());
        self.code.push(Instruction { name: result, ..Instruction::new(ty.clone(), op, operands) });
        Operand::local(ty, name)
    }
}

fn objection(examinee: &Examinee, analysis: Analysis, probe: &Probe) -> Box<Objection> {
    let Probe { place, test, sighting: (value, run) } = probe;
    let mut name = examinee.name_of(place.register);
    if let Some(lane) = place.lane {
        name = format!("lane {lane} of {name}");
    }
    let value = run.memory.show(value);
    let topic = match analysis {
        Analysis::KnownBits => "known bits",
        Analysis::SignBits => "sign bits",
        Analysis::FpClass => "a floating-point class",
        _ => "a range",
    };
    let claim = match test {
        Test::Equals(_) | Test::IsNull => format!("{name} is never {value}"),
        Test::ChangesIfShifted(count) | Test::ChangesIfNarrowed(count) => {
            format!("{name} has more than {count} sign bits")
        }
        Test::IsInClass(class, _) => format!("{name} is never in the class {class}"),
    };
    let claim = format!("{claim} in {}", examinee.block_name(examinee.block_of[place.before]));
    let mut objection = Objection::new(topic, claim, format!("{name} is {value}"));
    objection.inputs = Some(examinee.inputs_of(run));
    objection.about(examinee.operation_of(place.register))
}

#[test]
fn llvm_folds_a_probe_that_its_analysis_rules_out_and_no_other() {
    use crate::exec::{Limits, Worker};

    let ir = "define void @f(i8 %x, <2 x float> %f) {
        %even = shl i8 %x, 1
        %small = ashr i8 %x, 3
        %magnitude = call <2 x float> @llvm.fabs.v2f32(<2 x float> %f)
        %remainder = srem i8 %x, 13
        ret void
      }
      declare <2 x float> @llvm.fabs.v2f32(<2 x float>)";
    let module: Module = ir.parse().unwrap();
    let (program, _) = crate::interpret::Program::pair(&module, &module);
    let examinee = Examinee::new(&program, &module.functions[0], Effort::QUICK);
    let mut worker = Worker::new(&crate::target::Choice::for_tests());
    let mut printer = Printer::new(&Default::default(), Limits::default(), &mut worker);
    for (analysis, instruction, lane, tests) in [
        (Analysis::KnownBits, 0, None, [Test::Equals(6), Test::Equals(7)]),
        (Analysis::LazyValueProbes, 1, None, [Test::Equals(15), Test::Equals(16)]),
        (Analysis::SignBits, 1, None, [Test::ChangesIfNarrowed(4), Test::ChangesIfNarrowed(3)]),
        (Analysis::SignBits, 3, None, [Test::ChangesIfShifted(4), Test::ChangesIfShifted(3)]),
        (Analysis::FpClass, 2, Some(1), [Test::IsInClass("pnorm", 256), Test::IsInClass("nnorm", 8)]),
    ] {
        let place = Place { before: 4, register: examinee.result_of(instruction), lane };
        let probes = tests.map(|test| Probe { place, test, sighting: (&Val::Void, &examinee.runs()[0]) });
        assert_eq!(folded_to_false(&mut printer, &examinee, analysis, &probes).unwrap(), Some(vec![1]), "{analysis}");
    }
}

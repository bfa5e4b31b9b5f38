//! The operations of `memref` that allocate or access memory.

use smallvec::smallvec;

use super::super::memory::{Contents, Lifetime, contiguous_strides};
use super::super::reduction::pair;
use super::super::step::{Step, indices};
use super::super::stop::{Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, MemRef, Scalar, Value, Values, element_count, only, positions};
use super::Semantics::{self, Effectful, Pure, Yield};

/// In the order of `arith::AtomicRMWKind`.
const ATOMIC_KINDS: [&str; 16] = [
    "addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf", "minnumf", "mins", "minu",
    "mulf", "muli", "ori", "xori",
];

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "alloca_scope.return" | "atomic_yield" => Yield,
        "alloc" => Effectful(|step| only(allocate(step, step.segment(0)?, Lifetime::Heap, Contents::Uninitialized)?)),
        "alloca" => Effectful(|step| only(allocate(step, step.segment(0)?, Lifetime::Stack, Contents::Uninitialized)?)),
        "alloca_scope" => Effectful(|step| step.machine.run_scope(step.region(0)?, Values::new())),
        "dealloc" => Effectful(free),
        "realloc" => Effectful(reallocate),
        "get_global" => Pure(global),
        "load" => Effectful(|step| only(load(step, 0, &indices(step.rest(1))?)?)),
        "store" => Effectful(|step| store(step, 1, &indices(step.rest(2))?, step.operand(0)?)),
        "copy" => Effectful(copy),
        "atomic_rmw" => Effectful(atomic),
        "generic_atomic_rmw" => Effectful(generic_atomic),
        "prefetch" => Pure(|_| Ok(Values::new())),
        _ => return None,
    })
}

pub fn atomic_kind(number: i64) -> Result<&'static str> {
    ATOMIC_KINDS.get(number as usize).copied().ok_or(UNSUPPORTED)
}

/// A buffer of the result's type.
pub fn allocate(step: &mut Step, dynamic_sizes: &[Value], lifetime: Lifetime, contents: Contents) -> Result<MemRef> {
    let ty = step.result_type()?;
    let layout = ty.layout.as_ref().ok_or(UNSUPPORTED)?;
    let mut dynamic = indices(dynamic_sizes)?.into_iter();
    let sizes: Option<Indices> = layout.sizes.iter().map(|size| size.or_else(|| dynamic.next())).collect();
    let sizes = sizes.filter(|_| dynamic.next().is_none()).ok_or(UNSUPPORTED)?;
    let strides = match &layout.strides {
        Some(strides) => strides.iter().copied().collect::<Option<_>>().ok_or(UNSUPPORTED)?,
        None => contiguous_strides(&sizes),
    };
    let offset = if layout.is_reference { 0 } else { layout.offset.ok_or(UNSUPPORTED)? };
    let view = MemRef { buffer: 0, lanes: ty.lanes(), offset, sizes, strides };
    step.machine.memory.allocate(ty, view, lifetime, contents)
}

pub fn free(step: &mut Step) -> Result<Values> {
    step.machine.memory.free(step.memref(0)?)?;
    Ok(Values::new())
}

/// A variable holds anything when the function is called, unless only this module can have written it.
fn global(step: &mut Step) -> Result<Values> {
    let name = step.text("name");
    if let Some(known) = step.machine.globals.get(name) {
        return only(known.clone());
    }
    let global = step.machine.program.other(name).ok_or(UNSUPPORTED)?;
    let lifetime =
        if global.properties.iter().any(|flag| flag == "constant") { Lifetime::Constant } else { Lifetime::Global };
    let is_private = global.property("sym_visibility") == Some("\"private\"");
    let contents = match global.property("initial_value") {
        Some(text) if is_private || lifetime == Lifetime::Constant => {
            let scalars = Scalar::parse_all(step.result_type()?.element, text).filter(|scalars| !scalars.is_empty());
            Contents::Listed(scalars.ok_or(UNSUPPORTED)?)
        }
        _ => Contents::Drawn(step.machine.environment.derived(xxhash_rust::xxh3::xxh3_64(name.as_bytes()))),
    };
    let memref = allocate(step, &[], lifetime, contents)?;
    step.machine.memory.buffers[memref.buffer].name = Some(name.into());
    step.machine.globals.insert(name.into(), memref.clone().into());
    only(memref)
}

/// An element of the memref that is this operand.
pub fn load(step: &mut Step, operand: usize, position: &[i64]) -> Result<Value> {
    read(step, step.memref(operand)?, operand, position)
}

pub fn store(step: &mut Step, operand: usize, position: &[i64], value: &Value) -> Result<Values> {
    write(step, step.memref(operand)?, operand, position, value)?;
    Ok(Values::new())
}

/// `typed_as` is an operand with the memref's element type.
fn read(step: &mut Step, memref: &MemRef, typed_as: usize, position: &[i64]) -> Result<Value> {
    let (buffer, first) = step.machine.memory.locate(memref, step.operand_type(typed_as)?.element, position)?;
    (0..memref.lanes as i64).map(|lane| step.machine.memory.read((buffer, first + lane))).collect()
}

fn write(step: &mut Step, memref: &MemRef, typed_as: usize, position: &[i64], value: &Value) -> Result<()> {
    let (buffer, first) = step.machine.memory.locate(memref, step.operand_type(typed_as)?.element, position)?;
    require(value.lanes()?.len() == memref.lanes, UNSUPPORTED)?;
    for (scalar, lane) in value.lanes()?.iter().zip(0..) {
        step.machine.memory.write((buffer, first + lane), scalar.clone())?;
    }
    Ok(())
}

/// Copies the elements within `sizes` from the first operand.
fn copy_into(step: &mut Step, target: &MemRef, sizes: &[i64]) -> Result<()> {
    step.machine.spend((element_count(sizes) as u64).saturating_mul(target.lanes as u64))?;
    for position in positions(sizes) {
        let element = load(step, 0, &position)?;
        write(step, target, 0, &position, &element)?;
    }
    Ok(())
}

fn copy(step: &mut Step) -> Result<Values> {
    let (source, target) = (step.memref(0)?, step.memref(1)?);
    require(source.sizes == target.sizes, Stop::Questionable("a copy between different shapes"))?;
    require(source.buffer != target.buffer || source == target, Stop::Doubt("a copy within one buffer"))?;
    copy_into(step, target, &source.sizes)?;
    Ok(Values::new())
}

fn reallocate(step: &mut Step) -> Result<Values> {
    let old = step.memref(0)?;
    let new = allocate(step, step.rest(1), Lifetime::Heap, Contents::Uninitialized)?;
    let kept: Indices = old.sizes.iter().zip(&new.sizes).map(|(old, new)| *old.min(new)).collect();
    copy_into(step, &new, &kept)?;
    free(step)?;
    only(new)
}

fn atomic(step: &mut Step) -> Result<Values> {
    step.machine.memory.require_sequential()?;
    let position = indices(step.rest(2))?;
    let old = load(step, 1, &position)?;
    let new = match atomic_kind(step.integer("kind")?)? {
        "assign" => step.scalar(0)?.clone(),
        kind => pair(kind, old.scalar()?, step.scalar(0)?)?,
    };
    store(step, 1, &position, &new.into())?;
    only(old)
}

/// It returns the value that it has replaced, as its lowering does.
fn generic_atomic(step: &mut Step) -> Result<Values> {
    step.machine.memory.require_sequential()?;
    let position = indices(step.rest(1))?;
    let old = load(step, 0, &position)?;
    let new = step.run_region(0, smallvec![old.clone()])?;
    store(step, 0, &position, new.first().ok_or(UNSUPPORTED)?)?;
    only(old)
}

//! The operations of `memref` that make another view of a buffer, or ask about one.

use smallvec::smallvec;

use super::super::step::Step;
use super::super::stop::{INDEX_OVERFLOW, Result, Stop, UNSUPPORTED, require};
use super::super::value::{Indices, LEFT_OPEN, MemRef, Scalar, Values, element_count, only};
use super::Semantics::{self, Pure};
use super::vector_memory::permutation;
use crate::mlir::attribute::literals;

const MISFIT: Stop = Stop::Questionable("a view that does not fit its type or its source");

pub fn semantics(name: &str) -> Option<Semantics> {
    Some(match name {
        "cast" | "memory_space_cast" | "assume_alignment" => Pure(|step| typed(step, step.memref(0)?.clone())),
        "dim" => Pure(|step| {
            let size = step.memref(0)?.sizes.get(step.index(1)? as usize);
            only(Scalar::index(*size.ok_or(Stop::Questionable("a dimension that does not exist"))?))
        }),
        "rank" => Pure(|step| only(Scalar::index(step.memref(0)?.sizes.len() as i64))),
        "subview" => Pure(subview),
        "reinterpret_cast" => Pure(reinterpret),
        "transpose" => Pure(transpose),
        "collapse_shape" => Pure(collapse),
        "expand_shape" => Pure(expand),
        "extract_strided_metadata" => Pure(metadata),
        _ => return None,
    })
}

/// The view as the result, if it is what the result's type says.
pub fn typed(step: &Step, view: MemRef) -> Result<Values> {
    let layout = step.result_type()?.layout.as_ref().ok_or(UNSUPPORTED)?;
    require(view.has_layout(layout) && view.sizes.iter().all(|&size| size >= 0), MISFIT)?;
    only(view)
}

/// The offsets, the sizes and the strides that an operation is given.
fn triple(step: &Step) -> Result<[Indices; 3]> {
    Ok([
        step.mixed("static_offsets", step.segment(1)?)?,
        step.mixed("static_sizes", step.segment(2)?)?,
        step.mixed("static_strides", step.segment(3)?)?,
    ])
}

fn subview(step: &mut Step) -> Result<Values> {
    let source = step.memref(0)?;
    let [offsets, sizes, steps] = triple(step)?;
    let mut view = MemRef { offset: source.offset_of(&offsets)?, sizes: smallvec![], strides: smallvec![], ..*source };
    let mut kept = step.result_type()?.layout.as_ref().ok_or(UNSUPPORTED)?.sizes.iter().peekable();
    let dimensions =
        itertools::izip!(offsets, sizes, steps, step.integers("static_sizes")?, &source.sizes, &source.strides);
    for (offset, size, step, &static_size, &source_size, &stride) in dimensions {
        let last = step.saturating_mul(size.saturating_sub(1)).saturating_add(offset);
        require(step > 0 && (0..=source_size).contains(&offset) && last < source_size, MISFIT)?;
        // The result's type may leave out dimensions of size 1.
        if kept.next_if(|kept_size| static_size != 1 || **kept_size == Some(1)).is_some() {
            view.sizes.push(size);
            view.strides.push(stride.checked_mul(step).ok_or(INDEX_OVERFLOW)?);
        }
    }
    typed(step, view)
}

fn reinterpret(step: &mut Step) -> Result<Values> {
    let [offsets, sizes, strides] = triple(step)?;
    require(sizes.len() == strides.len(), UNSUPPORTED)?;
    typed(step, MemRef { offset: *offsets.first().ok_or(UNSUPPORTED)?, sizes, strides, ..*step.memref(0)? })
}

fn transpose(step: &mut Step) -> Result<Values> {
    let source = step.memref(0)?;
    let order = permutation(step.map("permutation")?)?;
    let permuted = |items: &[i64]| -> Result<Indices> {
        order.iter().map(|dimension| items.get((*dimension)?).copied()).collect::<Option<_>>().ok_or(UNSUPPORTED)
    };
    typed(step, MemRef { sizes: permuted(&source.sizes)?, strides: permuted(&source.strides)?, ..*source })
}

/// The dimensions of the expanded memref that make up each one of the collapsed memref.
fn groups(step: &Step, expanded_rank: usize) -> Result<Vec<std::ops::Range<usize>>> {
    let mut groups = Vec::new();
    let mut start = 0;
    for length in
        step.text("reassociation").split(']').map(|group| literals(group).count()).filter(|&length| length > 0)
    {
        groups.push(start..start + length);
        start += length;
    }
    require(start <= expanded_rank, UNSUPPORTED)?;
    Ok(groups)
}

fn collapse(step: &mut Step) -> Result<Values> {
    let source = step.memref(0)?;
    let mut view = MemRef { sizes: smallvec![], strides: smallvec![], ..*source };
    for group in groups(step, source.sizes.len())? {
        // The group has to be contiguous, even in its dimensions of size 1, whose stride a lowering may take.
        let stride = source.strides[group.end - 1];
        let mut size = 1i64;
        for dimension in group.rev() {
            require(source.sizes[dimension] == 1 || source.strides[dimension] == stride.saturating_mul(size), MISFIT)?;
            size = size.checked_mul(source.sizes[dimension]).ok_or(INDEX_OVERFLOW)?;
        }
        view.sizes.push(size);
        view.strides.push(stride);
    }
    typed(step, view)
}

fn expand(step: &mut Step) -> Result<Values> {
    let source = step.memref(0)?;
    let sizes = step.mixed("static_output_shape", step.rest(1))?;
    let mut strides: Indices = smallvec![1; sizes.len()];
    for (group, &size, &stride) in itertools::izip!(groups(step, sizes.len())?, &source.sizes, &source.strides) {
        require(element_count(&sizes[group.clone()]) == size, MISFIT)?;
        for dimension in group.clone() {
            strides[dimension] = stride.saturating_mul(element_count(&sizes[dimension + 1..group.end]));
        }
    }
    typed(step, MemRef { sizes, strides, ..*source })
}

fn metadata(step: &mut Step) -> Result<Values> {
    let source = step.memref(0)?;
    let base = MemRef { offset: 0, sizes: smallvec![], strides: smallvec![], ..*source };
    // What reaches no element may be anything.
    let is_empty = source.sizes.contains(&0);
    let if_it_matters = |matters: bool, number| if matters && !is_empty { Scalar::index(number) } else { LEFT_OPEN };
    let mut results: Values = smallvec![base.into(), if_it_matters(true, source.offset).into()];
    results.extend(source.sizes.iter().map(|&size| Scalar::index(size).into()));
    results.extend(
        source.strides.iter().zip(&source.sizes).map(|(&stride, &size)| if_it_matters(size > 1, stride).into()),
    );
    Ok(results)
}

//! Buffers, their lifetimes, and races between the iterations of a parallel loop.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::inputs::Draw;
use super::stop::{INDEX_OVERFLOW, Result, Stop, UNSUPPORTED, require};
use super::value::{Indices, MemRef, Scalar, is_within};
use crate::mlir::Text;
use crate::mlir::types::{Element, Layout, Type};

const OUT_OF_BOUNDS: &str = "an access out of bounds";
const RACE: &str = "a race between the iterations of a parallel loop";

/// A buffer, and the number of a scalar in it.
pub type Place = (usize, i64);

#[derive(Clone, Copy, PartialEq)]
pub enum Lifetime {
    Heap,
    Stack,
    Global,
    Constant,
    Freed,
    /// It was on the stack. MLIR's own lowering keeps it until the function returns.
    OutOfScope,
}

/// What a buffer holds before it is written.
pub enum Contents {
    Uninitialized,
    /// Each scalar is drawn when it is read, so a large buffer costs nothing.
    Drawn(Draw),
    /// A single scalar stands for all.
    Listed(Vec<Scalar>),
}

pub struct Buffer {
    /// Such as `%arg0` or `@table`, if the caller can see it.
    pub name: Option<Text>,
    /// All of it.
    pub view: MemRef,
    pub lifetime: Lifetime,
    /// Stands for the `fir.declare` that has made a variable of it.
    pub declared_at: Option<usize>,
    element: Element,
    scalars: i64,
    contents: Contents,
    pub written: FxHashMap<i64, Scalar>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    Read,
    /// A write of what is there already. A race with it is one in name only, so no pass is blamed for it.
    Rewrite,
    Change,
}

/// Which iterations of a parallel loop have touched a place.
struct Touch {
    first: usize,
    is_shared: bool,
    strongest: Access,
}

#[derive(Default)]
struct ParallelLoop {
    iteration: usize,
    touches: FxHashMap<Place, Touch>,
}

#[derive(Default)]
pub struct Memory {
    pub buffers: Vec<Buffer>,
    /// The inputs that have been read, for the report.
    pub read_inputs: BTreeSet<Place>,
    parallel_loops: Vec<ParallelLoop>,
}

/// The strides of elements that lie next to each other, row by row.
pub fn contiguous_strides(sizes: &[i64]) -> Indices {
    let mut strides = Indices::from(sizes);
    let mut stride = 1i64;
    for (slot, &size) in strides.iter_mut().zip(sizes).rev() {
        *slot = stride;
        stride = stride.saturating_mul(size);
    }
    strides
}

impl MemRef {
    /// The offset of the element at a position, whether or not that is in bounds.
    pub fn offset_of(&self, position: &[i64]) -> Result<i64> {
        require(position.len() == self.strides.len(), UNSUPPORTED)?;
        let mut steps = position.iter().zip(&self.strides);
        let offset = steps.try_fold(self.offset, |sum, (index, &stride)| sum.checked_add(index.checked_mul(stride)?));
        offset.ok_or(INDEX_OVERFLOW)
    }

    /// Is it as its type says? The stride of a dimension with one element makes no difference.
    pub fn has_layout(&self, layout: &Layout) -> bool {
        let agrees = |(claimed, actual): (&Option<i64>, &i64)| claimed.is_none_or(|claimed| claimed == *actual);
        let contiguous = || contiguous_strides(&self.sizes).into_iter().map(Some).collect();
        let strides: Vec<_> = layout.strides.clone().unwrap_or_else(contiguous);
        layout.sizes.len() == self.sizes.len()
            && layout.sizes.iter().zip(&self.sizes).all(agrees)
            && agrees((&layout.offset, &self.offset))
            && strides.iter().zip(&self.strides).zip(&self.sizes).all(|(pair, &size)| size <= 1 || agrees(pair))
    }
}

impl Buffer {
    pub fn is_live(&self) -> bool {
        !matches!(self.lifetime, Lifetime::Freed | Lifetime::OutOfScope)
    }
}

impl Memory {
    /// A new buffer that just holds `view`, whose own `buffer` is ignored.
    pub fn allocate(&mut self, ty: &Type, view: MemRef, lifetime: Lifetime, contents: Contents) -> Result<MemRef> {
        require(view.sizes.iter().all(|&size| size >= 0), Stop::Questionable("a negative size"))?;
        require(view.offset >= 0 && view.strides.iter().all(|&stride| stride >= 0), UNSUPPORTED)?;
        let last: Indices = view.sizes.iter().map(|size| size - 1).collect();
        let elements = if view.sizes.contains(&0) { 0 } else { view.offset_of(&last)?.saturating_add(1) };
        let scalars = elements.checked_mul(view.lanes as i64).ok_or(INDEX_OVERFLOW)?;
        let mut view = MemRef { buffer: self.buffers.len(), ..view };
        self.buffers.push(Buffer {
            name: None,
            view: view.clone(),
            lifetime,
            declared_at: None,
            element: ty.element,
            scalars,
            contents,
            written: FxHashMap::default(),
        });
        if ty.layout.as_ref().is_some_and(|layout| layout.is_reference) {
            view.sizes.clear();
            view.strides.clear();
        }
        Ok(view)
    }

    pub fn free(&mut self, memref: &MemRef) -> Result<()> {
        require(self.parallel_loops.is_empty() || self.buffers[memref.buffer].name.is_none(), UNSUPPORTED)?;
        let lifetime = &mut self.buffers[memref.buffer].lifetime;
        require(*lifetime == Lifetime::Heap, Stop::Undefined("freeing what is no live allocation"))?;
        *lifetime = Lifetime::Freed;
        Ok(())
    }

    /// Ends the scope of each stack buffer from this one on.
    pub fn pop_stack(&mut self, first: usize) {
        for buffer in self.buffers[first..].iter_mut().filter(|buffer| buffer.lifetime == Lifetime::Stack) {
            buffer.lifetime = Lifetime::OutOfScope;
        }
    }

    /// Where the first scalar of an element is, if it may be accessed.
    pub fn locate(&self, memref: &MemRef, element: Element, position: &[i64]) -> Result<Place> {
        let buffer = &self.buffers[memref.buffer];
        require(buffer.element == element, Stop::Doubt("an access to memory as another type"))?;
        require(buffer.lifetime != Lifetime::Freed, Stop::Undefined("a use after free"))?;
        require(buffer.lifetime != Lifetime::OutOfScope, Stop::Questionable("a use of the stack after its scope"))?;
        let lanes = memref.lanes as i64;
        let first = memref.offset_of(position)?.checked_mul(lanes).ok_or(INDEX_OVERFLOW)?;
        require((0..=buffer.scalars - lanes).contains(&first), Stop::Undefined(OUT_OF_BOUNDS))?;
        // Passes that linearize accesses leave indices that are past a dimension, but within the buffer.
        require(is_within(position, &memref.sizes), Stop::Questionable(OUT_OF_BOUNDS))?;
        Ok((memref.buffer, first))
    }

    /// One lane of an element, if the caller could read it.
    pub fn inspect(&self, memref: &MemRef, position: &[i64], lane: i64) -> Option<Scalar> {
        let (buffer, first) = self.locate(memref, self.buffers[memref.buffer].element, position).ok()?;
        (lane < memref.lanes as i64).then(|| self.peek((buffer, first + lane)))
    }

    /// What a place holds, without counting as an access.
    fn peek(&self, place @ (buffer, scalar): Place) -> Scalar {
        self.buffers[buffer].written.get(&scalar).cloned().unwrap_or_else(|| self.initial(place))
    }

    pub fn initial(&self, (buffer, scalar): Place) -> Scalar {
        let buffer = &self.buffers[buffer];
        match &buffer.contents {
            Contents::Uninitialized => Scalar::Poison("uninitialized memory"),
            Contents::Drawn(draw) => draw.scalar(buffer.element, scalar as u64),
            Contents::Listed(scalars) => scalars[scalar as usize % scalars.len()].clone(),
        }
    }

    pub fn read(&mut self, place @ (buffer, scalar): Place) -> Result<Scalar> {
        self.touch(place, Access::Read)?;
        let buffer = &self.buffers[buffer];
        if matches!(buffer.contents, Contents::Drawn(_)) && !buffer.written.contains_key(&scalar) {
            self.read_inputs.insert(place);
        }
        Ok(self.peek(place))
    }

    pub fn write(&mut self, place @ (buffer, scalar): Place, value: Scalar) -> Result<()> {
        require(self.buffers[buffer].lifetime != Lifetime::Constant, Stop::Undefined("a write to a constant"))?;
        if !self.parallel_loops.is_empty() {
            self.touch(place, if self.peek(place) == value { Access::Rewrite } else { Access::Change })?;
        }
        self.buffers[buffer].written.insert(scalar, value);
        Ok(())
    }

    /// Records an access, unless another iteration has made one that conflicts with it.
    fn touch(&mut self, place: Place, access: Access) -> Result<()> {
        for ParallelLoop { iteration, touches } in &mut self.parallel_loops {
            let touch =
                touches.entry(place).or_insert(Touch { first: *iteration, is_shared: false, strongest: access });
            touch.is_shared |= touch.first != *iteration;
            touch.strongest = touch.strongest.max(access);
            if touch.is_shared && touch.strongest != Access::Read {
                let is_harmful = touch.strongest == Access::Change && access != Access::Rewrite;
                return Err(if is_harmful { Stop::Undefined(RACE) } else { Stop::Questionable(RACE) });
            }
        }
        Ok(())
    }

    pub fn enter_parallel_loop(&mut self) {
        self.parallel_loops.push(ParallelLoop::default());
    }

    pub fn next_parallel_iteration(&mut self) {
        if let Some(innermost) = self.parallel_loops.last_mut() {
            innermost.iteration += 1;
        }
    }

    pub fn leave_parallel_loop(&mut self) {
        self.parallel_loops.pop();
    }

    /// For what has an effect that depends on the order of the iterations.
    pub fn require_sequential(&self) -> Result<()> {
        require(self.parallel_loops.is_empty(), Stop::Doubt("the order of a parallel loop's iterations"))
    }
}

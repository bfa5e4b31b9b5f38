//! Allocators: C's, C++'s, and those that say what they are with `allockind`, as Rust's do.
//! LLVM may drop their calls, so these are no events. An allocation never fails.

use super::attributes::{Access, AttributeList};
use super::external_calls::product;
use super::machine::Machine;
use super::memory::{Fill, Kind, MAX_OBJECT, Object, PAGE, Pointer};
use super::stop::{Result, UNSUPPORTED, Ub, require};
use super::value::Val;
use crate::ir::{Function, Type};

/// What `malloc` aligns to.
const HEAP_ALIGN: u64 = 16;
/// The size that a buffer has at least, if it is reallocated to as much or more.
const REALLOCATED_SIZE: u64 = 64;

/// What a function does with its arguments, each by its position.
#[derive(Default)]
struct Allocator {
    frees: Option<usize>,
    /// The factors of the size, if it allocates.
    size: Vec<usize>,
    align: Option<usize>,
    zeroes: bool,
}

impl Allocator {
    fn named(name: &str) -> Option<Allocator> {
        let plain = Allocator::default();
        Some(match name {
            "malloc" => Allocator { size: vec![0], ..plain },
            "calloc" => Allocator { size: vec![0, 1], zeroes: true, ..plain },
            "realloc" => Allocator { frees: Some(0), size: vec![1], ..plain },
            "aligned_alloc" | "memalign" => Allocator { size: vec![1], align: Some(0), ..plain },
            "free" => Allocator { frees: Some(0), ..plain },
            // `operator new` and `operator delete`
            _ if name.starts_with("_Zn") => {
                Allocator { size: vec![0], align: name.contains("align_val_t").then_some(1), ..plain }
            }
            _ if name.starts_with("_Zd") => Allocator { frees: Some(0), ..plain },
            _ => return None,
        })
    }

    fn declared(attr_list: &AttributeList) -> Result<Allocator> {
        let has = |kind| attr_list.allockind.iter().any(|kinds| kinds.split(['"', ',']).any(|word| word == kind));
        let allocptr = attr_list.params.iter().position(|attrs| attrs.allocptr);
        let frees = if has("free") || has("realloc") { allocptr } else { None };
        let is_plain = if has("free") { frees.is_some() } else { !attr_list.allocsize.is_empty() };
        // Without either of these, the content is up to the function.
        require(is_plain && (!has("alloc") || has("zeroed") || has("uninitialized")), UNSUPPORTED)?;
        Ok(Allocator { frees, size: attr_list.allocsize.clone(), align: attr_list.allocalign(), zeroes: has("zeroed") })
    }
}

impl Machine<'_, '_> {
    /// The result, if the function is an allocator.
    pub(super) fn manage_heap(
        &mut self,
        function: &Function,
        attr_list: &AttributeList,
        arguments: &[Val],
    ) -> Result<Option<Val>> {
        let allocator = match Allocator::named(function.name.as_str()) {
            Some(allocator) if attr_list.is_library => allocator,
            _ if attr_list.allockind.is_some() => Allocator::declared(attr_list)?,
            _ => return Ok(None),
        };
        let argument = |position: usize| arguments.get(position).ok_or(UNSUPPORTED);
        let old =
            allocator.frees.map(|position| argument(position)?.pointer()).transpose()?.filter(|old| !old.is_null());
        let mut result = Val::Void;
        if !allocator.size.is_empty() {
            // With another prototype it is not C's, and promises no alignment.
            let size_t = Type::Int(self.layout().pointer(0).index_bits);
            let is_size = |position: &usize| function.params.get(*position).is_some_and(|param| param.ty == size_t);
            require(function.result == Type::Ptr(0) && allocator.size.iter().all(is_size), UNSUPPORTED)?;
            let size = product(&allocator.size, arguments)?;
            let align = allocator.align.map(|position| argument(position)?.count()).transpose()?;
            result = self.allocate(size, align, if allocator.zeroes { Fill::Zero } else { Fill::Uninit })?;
            if let Some(old) = old {
                // C leaves open what becomes of an object that is resized to nothing.
                require(size > 0, UNSUPPORTED)?;
                let kept = self.size_for_realloc(old, size).min(size);
                self.copy(&result, &old.into(), kept, false)?;
            }
        }
        let has_usual_result =
            if result == Val::Void { function.result == Type::Void } else { function.result.is_ptr() };
        require(has_usual_result, UNSUPPORTED)?;
        if let Some(old) = old {
            self.free(old)?;
        }
        Ok(Some(result))
    }

    pub(super) fn allocate(&mut self, size: u64, align: Option<u64>, fill: Fill) -> Result<Val> {
        let align = align.unwrap_or(HEAP_ALIGN);
        require(align.is_power_of_two(), Ub::Misaligned)?;
        require(size <= MAX_OBJECT && align <= PAGE, UNSUPPORTED)?;
        self.context.require_in_source(
            self.active_attrs.allow(|effects| effects.inaccessible == Access::ANY),
            Ub::MemoryAttribute,
        )?;
        Ok(self.memory.add(Object { fill, ..Object::new(Kind::Heap, size, align.max(HEAP_ALIGN), 0) }).into())
    }

    /// A buffer is as large as the source has needed it to be.
    fn size_for_realloc(&mut self, old: Pointer, new_size: u64) -> u64 {
        let object = &mut self.memory[old.object];
        if object.kind == Kind::Buffer && self.context.is_source() {
            object.claim(0, new_size.min(REALLOCATED_SIZE));
            return object.needs.bounds.end as u64;
        }
        object.bounds.end as u64
    }

    fn free(&mut self, pointer: Pointer) -> Result<()> {
        let object = &self.memory[pointer.object];
        let is_allocation = matches!(object.kind, Kind::Heap | Kind::Buffer) && object.needs.bounds.start == 0;
        require(is_allocation && object.is_alive && pointer.offset == 0, Ub::BadFree)?;
        self.check_free(pointer)?;
        if self.memory[pointer.object].is_shared() {
            self.external.freed.push(pointer.object);
            self.memory[pointer.object].needs.writes = true;
        }
        self.memory.kill(pointer.object);
        Ok(())
    }
}

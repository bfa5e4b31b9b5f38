//! The C library. LLVM knows it by name, so a call of it is never an event: it is run, or the run is inconclusive.

use std::cmp::Ordering;
use std::sync::LazyLock;

use regex::Regex;

use super::constants::MAX_OBJECT;
use super::contract::{Access, Facts};
use super::int::{self, Int};
use super::machine::Machine;
use super::math;
use super::memory::{Byte, Fill, Kind, Object, Pointer};
use super::stop::{Doubt, Result, UNSUPPORTED, Ub, require};
use super::value::Val;
use crate::ir::{CastOp, FloatKind, Function, Type};

/// It is safe to match too much. A name that starts with `_` and a capital or another `_` belongs to the implementation.
const NAMES: &str = r#"(?x)^("? ( \\01 | \?\? | _[A-Z_] | _exit | (str|stp|wcs|mem|vec_|exec)\w )
    | ( (a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p|b)?|ilogb|pow|sqrt|cbrt|hypot|erfc?|[lt]gamma|c?abs|fabs
        |fdim|fm(in|ax)(imum_num)?|fmod|modf|remainder|remquo|ceil|floor|trunc|l?l?round(even)?|l?l?rint|nearbyint|copysign
        |ldexp|frexp|scalbl?n|nan|next(after|toward)) [fl]?
      | [a-z]*(printf|scanf|alloc[f]?|allocarray) | (aligned_alloc|posix_memalign|free) | (f?(get|put)(c|s|char)|ungetc|f(read|write))(_unlocked)?
      | (f|fd|p)?(open|close)(64|dir)? | f(eof|error|flush|ileno|[gs]etpos|(seek|tell)o?(64)?|(try|un)?lockfile|ork) | [fl]?stat(vfs)?(64)?
      | b(cmp|copy|zero) | l?l?abs | (ffs|fls)l?l? | ato(f|i|ll?) | is(ascii|digit) | toascii | (hton|ntoh)[ls] | p?(read|write)
      | abort | exit | atexit | access | l?ch(mod|own) | clearerr | ctermid | [gs]etitimer | get(env|login_r|pwnam|timeofday)
      | mkdir | mktime | perror | qsort | readlink | realpath | remove | rename | rewind | rmdir | setv?buf | system | times
      | tmpfile(64)? | uname | unlink | unsetenv | utimes?
      )$ )"#;

/// What `malloc` aligns to.
const HEAP_ALIGN: u64 = 16;

pub fn is_known(name: &str) -> bool {
    static KNOWN: LazyLock<Regex> = LazyLock::new(|| Regex::new(NAMES).expect("the pattern is valid"));
    KNOWN.is_match(name)
}

pub fn allocates(name: &str) -> bool {
    matches!(name, "malloc" | "calloc" | "free")
}

/// The intrinsic that does what a function of `math.h` does, where that never sets `errno`.
fn float_intrinsic<'a>(name: &'a str, result: &Type) -> Option<&'a str> {
    let name = match result {
        Type::Float(FloatKind::Float) => name.strip_suffix('f')?,
        Type::Float(FloatKind::Double) => name,
        _ => return None,
    };
    match name {
        "fmin" => Some("minnum"),
        "fmax" => Some("maxnum"),
        "fabs" | "copysign" | "floor" | "ceil" | "trunc" | "round" | "roundeven" | "rint" | "nearbyint" => Some(name),
        _ => math::APPROXIMATE.contains(&name).then_some(name),
    }
}

impl Machine<'_, '_> {
    pub(super) fn library(&mut self, function: &Function, arguments: &[Val]) -> Result<Val> {
        let (name, ty) = (function.name.as_str(), &function.result);
        if self.at.is_source() {
            // LLVM adds these attributes to the calls that it knows.
            let facts = Facts { noundef: true, dereferenceable: (name != "free").into(), ..Facts::default() };
            let numbers = Facts { dereferenceable: 0, ..facts.clone() };
            for argument in arguments {
                self.constrain(argument, if matches!(argument, Val::Ptr(_)) { &facts } else { &numbers })?;
            }
        }
        if let Some(operation) = float_intrinsic(name, ty).and_then(math::intrinsic) {
            require(function.params.iter().all(|it| it.ty == *ty), UNSUPPORTED)?;
            return Ok(operation(&self.at.clone(), arguments, ty));
        }
        // With another prototype it is not C's, and promises no alignment.
        let size_t = Type::Int(self.layout().pointer(0).index_bits);
        require(!name.ends_with("alloc") || function.params.iter().all(|it| it.ty == size_t), UNSUPPORTED)?;
        let width = self.layout().lane_bits(ty);
        Ok(match (name, ty, arguments) {
            ("malloc", Type::Ptr(0), [size]) => self.allocate(size.count()?, Fill::Undef)?,
            ("calloc", Type::Ptr(0), [count, size]) => {
                self.allocate(count.count()?.saturating_mul(size.count()?), Fill::Zero)?
            }
            ("free", Type::Void, [pointer]) => self.free(pointer.pointer()?)?,
            ("memcpy" | "memmove" | "mempcpy", Type::Ptr(_), [to, from, size]) => {
                self.at.beware(name == "memmove" || to.pointer()?.object != from.pointer()?.object, Ub::Overlap)?;
                self.copy(to, from, size.count()?, name == "memmove")?;
                self.past(to, if name == "mempcpy" { size.count()? } else { 0 })?
            }
            ("memset", Type::Ptr(_), [to, Val::Int(byte), size]) => {
                self.fill(to, &int::resize(&self.at, CastOp::Trunc, byte, 8), size.count()?)?;
                to.clone()
            }
            ("strcpy" | "stpcpy", Type::Ptr(_), [to, from]) => {
                let length = self.string(from, u64::MAX)?.len() as u64;
                self.at.beware(to.pointer()?.object != from.pointer()?.object, Ub::Overlap)?;
                self.copy(to, from, length + 1, false)?;
                self.past(to, if name == "stpcpy" { length } else { 0 })?
            }
            ("strlen", Type::Int(_), [text]) => Int::new(width, self.string(text, u64::MAX)?.len()).into(),
            ("strnlen", Type::Int(_), [text, limit]) => {
                Int::new(width, self.string(text, limit.count()?)?.len()).into()
            }
            ("strcmp", Type::Int(_), [a, b]) | ("strncmp", Type::Int(_), [a, b, _]) => {
                let limit = arguments.get(2).map_or(Ok(u64::MAX), Val::count)?;
                let order = self.string(a, limit)?.cmp(&self.string(b, limit)?);
                self.sign(order, width)
            }
            ("memcmp" | "bcmp", Type::Int(_), [a, b, size]) => {
                let order = self.plain_bytes(a, size.count()?)?.cmp(&self.plain_bytes(b, size.count()?)?);
                self.sign(order, width)
            }
            ("strchr", Type::Ptr(_), [text, Val::Int(wanted)]) => {
                let bytes = [self.string(text, u64::MAX)?, vec![0]].concat();
                self.search(text, &bytes, wanted)?
            }
            ("memchr", Type::Ptr(_), [text, Val::Int(wanted), size]) => {
                // It stops at the first match, so the size may reach past the object.
                let mut bytes = Vec::new();
                while (bytes.len() as u64) < size.count()? && bytes.last() != Some(&(&wanted.bits & u8::MAX)) {
                    self.spend(1)?;
                    bytes.extend(self.plain_bytes(&text.pointer()?.plus(bytes.len() as u64).into(), 1)?);
                }
                self.search(text, &bytes, wanted)?
            }
            ("abs" | "labs" | "llabs", Type::Int(_), [value @ Val::Int(int)]) if int.width == width => {
                let result = int::intrinsic("abs").ok_or(UNSUPPORTED)?(&self.at, &[value.clone(), true.into()], width);
                result.defined(Ub::PoisonOperand)?.clone()
            }
            _ => return Err(UNSUPPORTED),
        })
    }

    /// An allocation never fails.
    fn allocate(&mut self, size: u64, fill: Fill) -> Result<Val> {
        require((1..=MAX_OBJECT).contains(&size), UNSUPPORTED)?;
        self.at.beware(self.promises.allow(|it| it.inaccessible == Access::ANY), Ub::MemoryAttribute)?;
        Ok(self.memory.add(Object { fill, ..Object::new(Kind::Heap, size, HEAP_ALIGN, 0) }).into())
    }

    fn free(&mut self, pointer: Pointer) -> Result<Val> {
        if !pointer.is_null() {
            let object = &self.memory[pointer.object];
            require(object.kind != Kind::Buffer, UNSUPPORTED)?;
            require(object.kind == Kind::Heap && object.is_alive && pointer.offset == 0, Ub::BadFree)?;
            self.check_free(pointer.object)?;
            self.memory[pointer.object].kill();
        }
        Ok(Val::Void)
    }

    fn past(&self, start: &Val, bytes: u64) -> Result<Val> {
        Ok(start.pointer()?.plus(bytes).into())
    }

    fn plain_bytes(&mut self, start: &Val, size: u64) -> Result<Vec<u8>> {
        let plain = |byte| if let Byte::Bits(bits) = byte { Ok(bits) } else { Err(Doubt::Unspecified.into()) };
        self.read(start.pointer()?, size, 1)?.into_iter().map(plain).collect()
    }

    /// The bytes before the first zero, but no more than `limit`.
    fn string(&mut self, start: &Val, limit: u64) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        while (text.len() as u64) < limit {
            self.spend(1)?;
            match self.load(start.pointer()?.plus(text.len() as u64), &Type::I8, None, None)? {
                Val::Int(letter) if letter.is_zero() => break,
                Val::Int(letter) => text.push(letter.saturated() as u8),
                _ => return Err(Doubt::Unspecified.into()),
            }
        }
        Ok(text)
    }

    /// Of a comparison's result, only the sign is specified.
    fn sign(&self, order: Ordering, width: u32) -> Val {
        let result = Int::new(width, order as i8);
        if order.is_eq() { result.into() } else { self.at.choice(Doubt::Unspecified, result) }
    }

    fn search(&self, start: &Val, bytes: &[u8], wanted: &Int) -> Result<Val> {
        match bytes.iter().position(|&it| it == &wanted.bits & u8::MAX) {
            Some(index) => self.past(start, index as u64),
            None => super::constants::scalar(&Type::Ptr(start.pointer()?.space), 0),
        }
    }
}

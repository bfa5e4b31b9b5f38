//! The C library. LLVM knows it by name and rewrites its calls, so each is run, or else the run is inconclusive.

use std::cmp::Ordering;

use super::attributes::{AttributeList, AttributeSet};
use super::environment::Callee;
use super::external_calls::ExternalCall;
use super::float::ZERO;
use super::float_ops;
use super::int::Int;
use super::int_ops;
use super::machine::Machine;
use super::memory::{Byte, Fill};
use super::stop::{Doubt, Result, UNSUPPORTED, Ub, require};
use super::value::{Val, Vals, scalar};
use crate::ir::{CastOp, FloatKind, Function, Type};

/// LLVM gives these attributes, but leaves their calls as they are.
const SYSTEM_CALLS: &[&str] = &[
    "access", "close", "fclose", "fdopen", "fflush", "fgetc", "fopen", "fseek", "ftell", "getc", "getchar", "mkdir",
    "open", "perror", "remove", "rename", "rewind", "rmdir", "system", "unlink", "write",
];
const EXITS: &[&str] = &["abort", "exit", "_exit", "_Exit"];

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
        _ => float_ops::APPROXIMATE.contains(&name).then_some(name),
    }
}

impl Machine<'_, '_> {
    pub(super) fn library(&mut self, function: &Function, attr_list: &AttributeList, arguments: &[Val]) -> Result<Val> {
        let name = function.name.as_str();
        if self.context.is_source() {
            // LLVM adds `noundef` to the calls that it knows.
            for argument in arguments {
                argument.check_noundef()?;
            }
        }
        if let Some(result) = self.manage_heap(function, attr_list, arguments)? {
            return Ok(result);
        }
        if SYSTEM_CALLS.contains(&name) || EXITS.contains(&name) {
            return self.call_system(function, attr_list, arguments);
        }
        if let Some(result) = self.print(name, &function.result, arguments)? {
            return Ok(result);
        }
        let arguments: Vals = arguments.iter().map(Val::weakened).collect();
        self.compute_library(function, &arguments)
    }

    fn call_system(&mut self, function: &Function, attr_list: &AttributeList, arguments: &[Val]) -> Result<Val> {
        let inferred = AttributeList {
            noreturn: EXITS.contains(&function.name.as_str()),
            result: AttributeSet { noalias: function.result.is_ptr(), ..AttributeSet::default() },
            ..AttributeList::default()
        };
        let callee = Callee::Named(function.name.clone());
        let call =
            ExternalCall { callee, result: &function.result, attr_lists: [&inferred, attr_list], is_inert: true };
        self.call_external(&call, arguments)
    }

    fn compute_library(&mut self, function: &Function, arguments: &[Val]) -> Result<Val> {
        let name = function.name.as_str();
        let ty = &function.result;
        if self.context.is_source() {
            // LLVM takes each pointer to be dereferenceable, even where the length is zero.
            let attrs = AttributeSet { dereferenceable: 1, ..AttributeSet::default() };
            for argument in arguments.iter().filter(|argument| matches!(argument, Val::Ptr(_))) {
                self.apply_attributes(argument, &attrs)?;
            }
        }
        if let Some(operation) = float_intrinsic(name, ty).and_then(float_ops::intrinsic) {
            require(function.params.iter().all(|param| param.ty == *ty), UNSUPPORTED)?;
            let result = operation(&self.context.clone(), arguments, ty);
            // C leaves open which zero these return, so LLVM gives them `nsz`.
            let is_open = name.starts_with("fm") && matches!(&result, Val::Float(float) if float.is(ZERO));
            return Ok(if is_open { self.context.choice(Doubt::Unspecified, result) } else { result });
        }
        let width = self.layout().lane_bits(ty);
        Ok(match (name, ty, arguments) {
            ("memcpy" | "memmove" | "mempcpy", Type::Ptr(_), [to, from, size]) => {
                self.context.require_in_source(
                    name == "memmove" || to.pointer()?.object != from.pointer()?.object,
                    Ub::Overlap,
                )?;
                self.copy(to, from, size.count()?, name == "memmove")?;
                self.past(to, if name == "mempcpy" { size.count()? } else { 0 })?
            }
            ("memset", Type::Ptr(_), [to, Val::Int(byte), size]) => {
                self.fill(to, &int_ops::resize(&self.context, CastOp::Trunc, byte, 8), size.count()?)?;
                to.clone()
            }
            ("strcpy" | "stpcpy", Type::Ptr(_), [to, from]) => {
                let length = self.string(from, u64::MAX)?.len() as u64;
                self.context.require_in_source(to.pointer()?.object != from.pointer()?.object, Ub::Overlap)?;
                self.copy(to, from, length + 1, false)?;
                self.past(to, if name == "stpcpy" { length } else { 0 })?
            }
            ("strncpy", Type::Ptr(_), [to, from, size]) => {
                let length = self.string(from, size.count()?)?.len() as u64;
                self.context.require_in_source(to.pointer()?.object != from.pointer()?.object, Ub::Overlap)?;
                self.copy(to, from, length, false)?;
                self.fill(&self.past(to, length)?, &Int::new(8, 0).into(), size.count()? - length)?;
                to.clone()
            }
            ("strcat", Type::Ptr(_), [to, from]) => {
                let end = self.string(to, u64::MAX)?.len() as u64;
                let length = self.string(from, u64::MAX)?.len() as u64;
                self.context.require_in_source(to.pointer()?.object != from.pointer()?.object, Ub::Overlap)?;
                self.copy(&self.past(to, end)?, from, length + 1, false)?;
                to.clone()
            }
            ("strdup", Type::Ptr(0), [text]) => {
                let size = self.string(text, u64::MAX)?.len() as u64 + 1;
                let copy = self.allocate(size, None, Fill::Uninit)?;
                self.copy(&copy, text, size, false)?;
                copy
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
                if name == "bcmp" && order.is_ne() {
                    // Any number but zero will do.
                    self.context.choice(Doubt::NotZero, Int::new(width, 1))
                } else {
                    self.sign(order, width)
                }
            }
            ("strchr", Type::Ptr(_), [text, Val::Int(wanted)]) => {
                let bytes = [self.string(text, u64::MAX)?, vec![0]].concat();
                self.found(text, memchr::memchr(wanted.byte(0), &bytes))?
            }
            ("strrchr", Type::Ptr(_), [text, Val::Int(wanted)]) => {
                let bytes = [self.string(text, u64::MAX)?, vec![0]].concat();
                self.found(text, bytes.iter().rposition(|&byte| byte == wanted.byte(0)))?
            }
            ("strstr", Type::Ptr(_), [text, wanted]) => {
                let position = memchr::memmem::find(&self.string(text, u64::MAX)?, &self.string(wanted, u64::MAX)?);
                self.found(text, position)?
            }
            ("memchr", Type::Ptr(_), [text, Val::Int(wanted), size]) => {
                // It stops at the first match, so the size may reach past the object.
                let mut bytes = Vec::new();
                while (bytes.len() as u64) < size.count()? && bytes.last() != Some(&wanted.byte(0)) {
                    self.spend(1)?;
                    bytes.extend(self.plain_bytes(&text.pointer()?.plus(bytes.len() as u64).into(), 1)?);
                }
                self.found(text, memchr::memchr(wanted.byte(0), &bytes))?
            }
            ("abs" | "labs" | "llabs", Type::Int(_), [value @ Val::Int(int)]) if int.width == width => {
                let result =
                    int_ops::intrinsic("abs").ok_or(UNSUPPORTED)?(&self.context, &[value.clone(), true.into()], width);
                result.defined(Ub::PoisonOperand)?.clone()
            }
            _ => return Err(UNSUPPORTED),
        })
    }

    fn past(&self, start: &Val, bytes: u64) -> Result<Val> {
        Ok(start.pointer()?.plus(bytes).into())
    }

    pub(super) fn plain_bytes(&mut self, start: &Val, size: u64) -> Result<Vec<u8>> {
        let start = start.pointer()?;
        let mut bytes = self.read(start, size, 1)?;
        for (index, byte) in bytes.iter_mut().enumerate() {
            let attrs = AttributeSet { noundef: true, ..AttributeSet::default() };
            self.decide_inputs(start.plus(index as u64), std::slice::from_mut(byte), &Type::I8, &attrs)?;
        }
        let plain = |byte| if let Byte::Bits(bits) = byte { Ok(bits) } else { Err(Doubt::Unspecified.into()) };
        bytes.into_iter().map(plain).collect()
    }

    /// The bytes before the first zero, but no more than `limit`.
    pub(super) fn string(&mut self, start: &Val, limit: u64) -> Result<Vec<u8>> {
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
        if order.is_eq() {
            result.into()
        } else {
            self.context.choice(Doubt::SignOnly { is_negative: order.is_lt() }, result)
        }
    }

    fn found(&self, start: &Val, position: Option<usize>) -> Result<Val> {
        match position {
            Some(index) => self.past(start, index as u64),
            None => scalar(&Type::Ptr(start.pointer()?.space), 0),
        }
    }
}

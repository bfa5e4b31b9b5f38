//! The C library. LLVM knows it by name and rewrites its calls, so each is run, or else the run is inconclusive.

use std::cmp::Ordering;
use std::sync::LazyLock;

use regex::Regex;

use super::contract::{Contract, Facts};
use super::float::ZERO;
use super::int::{self, Int};
use super::machine::Machine;
use super::math;
use super::memory::{Byte, Fill};
use super::outside::ExternalCall;
use super::stop::{Doubt, Result, UNSUPPORTED, Ub, require};
use super::value::{Val, Vals};
use super::world::Callee;
use crate::ir::{CastOp, FloatKind, Function, Type};

/// What `TargetLibraryInfo` knows. To match too much is safe, but makes runs inconclusive.
const NAMES: &str = r#"(?x)^("? ( \\01 | \?\? | _Z(n[wa][jmy]|d[la]Pv) | _ZGV[a-z_] | __(atomic|kmpc|llvm|nvvm|small|size_returning)_ )
    | ( (__)? (a?(sin|cos|tan)h?|atan2|(sin|cos|sincos)pi|sincos|exp(2|10|m1)?|log(2|10|1p|b)?|ilogb|pow|sqrt|cbrt|hypot|erfc?
        |[lt]gamma|c?abs|fabs|fdim|fm(in|ax)(imum_num)?|fmod|modf|remainder|remquo|ceil|floor|trunc|l?l?round(even)?|l?l?rint
        |nearbyint|copysign|ldexp|frexp|scalbl?n|nan|next(after|toward)) [fl]? (_finite|_stret)?
      | (__)? (st[rp]n?cpy|str(n?(casecmp|cat|cmp|dup|len)|r?chr|coll|c?spn|l(cat|cpy)|pbrk|str|to(d|f|ld|k(_r)?|u?ll?)|xfrm)
        |mem(c?cpy|r?chr|cmp|move|pcpy|set(_pattern\d+)?)|v?(f|s|sn)?i?printf|(isoc99_)?v?[fs]?scanf) (_chk)?
      | (vec_)?(malloc|calloc|realloc|free) | valloc | pvalloc | realloc(f|array) | aligned_alloc | (posix_)?memalign
      | (_IO_)?(f?(get|put)(c|s|char)|ungetc|f(read|write))(_unlocked)? | wcslen | exec[lv][epP]?e?
      | (f|fd|p)?(open|close)(64|dir)? | f(eof|error|flush|ileno|[gs]etpos|(seek|tell)o?(64)?|(try|un)?lockfile|ork)
      | [fl]?stat(vfs)?(64)? | b(cmp|copy|zero) | l?l?abs | (ffs|fls)l?l? | ato(f|i|ll?) | is(ascii|digit) | toascii
      | (hton|ntoh)[ls] | p?(read|write) | abort | exit | _[Ee]xit | (__cxa_)?atexit | access | l?ch(mod|own) | clearerr | ctermid
      | [gs]etitimer | get(env|login_r|pwnam|timeofday) | mkdir | mktime | perror | qsort | readlink | realpath | remove
      | rename | rewind | rmdir | setv?buf | system | times | tmpfile(64)? | uname | unlink | unsetenv | utimes?
      )$ )"#;

/// LLVM gives these attributes, but leaves their calls as they are.
const SYSTEM_CALLS: &[&str] = &[
    "access", "close", "fclose", "fdopen", "fflush", "fgetc", "fopen", "fseek", "ftell", "getc", "getchar", "mkdir",
    "open", "perror", "remove", "rename", "rewind", "rmdir", "system", "unlink", "write",
];
const EXITS: &[&str] = &["abort", "exit", "_exit", "_Exit"];

pub fn is_known(name: &str) -> bool {
    static KNOWN: LazyLock<Regex> = LazyLock::new(|| Regex::new(NAMES).expect("the pattern is valid"));
    KNOWN.is_match(name)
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
    pub(super) fn library(&mut self, function: &Function, contract: &Contract, arguments: &[Val]) -> Result<Val> {
        let name = function.name.as_str();
        if self.at.is_source() {
            // LLVM adds `noundef` to the calls that it knows.
            arguments.iter().try_for_each(Val::check_noundef)?;
        }
        if let Some(result) = self.manage_heap(function, contract, arguments)? {
            return Ok(result);
        }
        if SYSTEM_CALLS.contains(&name) || EXITS.contains(&name) {
            return self.call_system(function, contract, arguments);
        }
        if let Some(result) = self.print(name, &function.result, arguments)? {
            return Ok(result);
        }
        let arguments: Vals = arguments.iter().map(Val::weakened).collect();
        self.compute_library(function, &arguments)
    }

    fn call_system(&mut self, function: &Function, contract: &Contract, arguments: &[Val]) -> Result<Val> {
        let inferred = Contract {
            noreturn: EXITS.contains(&function.name.as_str()),
            result: Facts { noalias: function.result.is_ptr(), ..Facts::default() },
            ..Contract::default()
        };
        let callee = Callee::Named(function.name.clone());
        let call = ExternalCall { callee, result: &function.result, contracts: [&inferred, contract], is_inert: true };
        self.call_outside(&call, arguments)
    }

    fn compute_library(&mut self, function: &Function, arguments: &[Val]) -> Result<Val> {
        let (name, ty) = (function.name.as_str(), &function.result);
        if self.at.is_source() {
            // LLVM takes each pointer to be dereferenceable, even where the length is zero.
            let facts = Facts { dereferenceable: 1, ..Facts::default() };
            for argument in arguments.iter().filter(|argument| matches!(argument, Val::Ptr(_))) {
                self.constrain(argument, &facts)?;
            }
        }
        if let Some(operation) = float_intrinsic(name, ty).and_then(math::intrinsic) {
            require(function.params.iter().all(|it| it.ty == *ty), UNSUPPORTED)?;
            let result = operation(&self.at.clone(), arguments, ty);
            // C leaves open which zero these return, so LLVM gives them `nsz`.
            let is_open = name.starts_with("fm") && matches!(&result, Val::Float(float) if float.is(ZERO));
            return Ok(if is_open { self.at.choice(Doubt::Unspecified, result) } else { result });
        }
        let width = self.layout().lane_bits(ty);
        Ok(match (name, ty, arguments) {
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
            ("strncpy", Type::Ptr(_), [to, from, size]) => {
                let length = self.string(from, size.count()?)?.len() as u64;
                self.at.beware(to.pointer()?.object != from.pointer()?.object, Ub::Overlap)?;
                self.copy(to, from, length, false)?;
                self.fill(&self.past(to, length)?, &Int::new(8, 0).into(), size.count()? - length)?;
                to.clone()
            }
            ("strcat", Type::Ptr(_), [to, from]) => {
                let end = self.string(to, u64::MAX)?.len() as u64;
                let length = self.string(from, u64::MAX)?.len() as u64;
                self.at.beware(to.pointer()?.object != from.pointer()?.object, Ub::Overlap)?;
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
                    self.at.choice(Doubt::NotZero, Int::new(width, 1))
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
                let result = int::intrinsic("abs").ok_or(UNSUPPORTED)?(&self.at, &[value.clone(), true.into()], width);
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
            let facts = Facts { noundef: true, ..Facts::default() };
            self.decide_inputs(start.plus(index as u64), std::slice::from_mut(byte), &Type::I8, &facts)?;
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
            self.at.choice(Doubt::SignOnly { is_negative: order.is_lt() }, result)
        }
    }

    fn found(&self, start: &Val, position: Option<usize>) -> Result<Val> {
        match position {
            Some(index) => self.past(start, index as u64),
            None => super::constants::scalar(&Type::Ptr(start.pointer()?.space), 0),
        }
    }
}

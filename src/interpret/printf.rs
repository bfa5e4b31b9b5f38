//! `printf` and its kin. LLVM turns one into another, so what counts is the text, and the stream that it goes to.

use super::environment::Event;
use super::int::Int;
use super::machine::Machine;
use super::memory::Byte;
use super::stop::{Result, UNSUPPORTED, Ub, require};
use super::value::Val;
use crate::ir::Type;

/// The letters that end a conversion.
const CONVERSIONS: &[u8] = b"diouxXeEfFgGaAcspn%";

/// Text in which some conversions still stand, and their values.
#[derive(Default)]
struct Formatted {
    text: Vec<u8>,
    values: Vec<Val>,
}

impl From<Vec<u8>> for Formatted {
    fn from(text: Vec<u8>) -> Formatted {
        Formatted { text, values: Vec::new() }
    }
}

impl Machine<'_, '_> {
    /// The result, if the function is one of these.
    pub(super) fn print(&mut self, name: &str, ty: &Type, arguments: &[Val]) -> Result<Option<Val>> {
        let (stream, output) = match (name.trim_end_matches("_unlocked"), arguments) {
            ("printf" | "iprintf", [format, values @ ..]) => (None, self.format(format, values)?),
            ("fprintf" | "fiprintf", [stream, format, values @ ..]) => (Some(stream), self.format(format, values)?),
            ("puts", [text]) => (None, [self.string(text, u64::MAX)?, vec![b'\n']].concat().into()),
            ("fputs", [text, stream]) => (Some(stream), self.string(text, u64::MAX)?.into()),
            ("putchar", [letter]) => (None, vec![low_byte(letter)?].into()),
            ("putc" | "fputc", [letter, stream]) => (Some(stream), vec![low_byte(letter)?].into()),
            ("fwrite", [start, size, count, stream]) => {
                (Some(stream), self.plain_bytes(start, size.count()?.saturating_mul(count.count()?))?.into())
            }
            ("sprintf" | "siprintf", [to, format, values @ ..]) => {
                return self.print_into(to, u64::MAX, format, values, ty);
            }
            ("snprintf", [to, size, format, values @ ..]) => {
                return self.print_into(to, size.count()?, format, values, ty);
            }
            _ => return Ok(None),
        };
        // Any count will do, since LLVM swaps these functions only where the result is not used.
        let count = match (name, arguments) {
            ("fwrite", [_, _, count, _]) if !output.text.is_empty() => count.count()?,
            _ => output.text.len() as u64,
        };
        self.check_side_effect()?;
        if !output.text.is_empty() {
            let values = [vec![stream.cloned().unwrap_or(Val::Void)], output.values].concat();
            self.observe(Event::Print(output.text), values, Vec::new());
        }
        as_result(ty, count)
    }

    fn print_into(&mut self, to: &Val, room: u64, format: &Val, values: &[Val], ty: &Type) -> Result<Option<Val>> {
        let object = to.pointer()?.object;
        let overlaps = |value: &Val| matches!(value, Val::Ptr(from) if from.object == object);
        self.context.require_in_source(room == 0 || !values.iter().chain([format]).any(overlaps), Ub::Overlap)?;
        let Formatted { text, values } = self.format(format, values)?;
        require(values.is_empty(), UNSUPPORTED)?;
        if room > 0 {
            let kept = text.iter().take(usize::try_from(room - 1).unwrap_or(usize::MAX)).chain(&[0]);
            self.write(to.pointer()?, &Vec::from_iter(kept.map(|&letter| Some(Byte::Bits(letter)))), 1)?;
        }
        as_result(ty, text.len() as u64)
    }

    fn format(&mut self, format: &Val, values: &[Val]) -> Result<Formatted> {
        let format = self.string(format, u64::MAX)?;
        let mut rest = &format[..];
        let mut values = values.iter();
        let mut output = Formatted::default();
        while let Some(start) = memchr::memchr(b'%', rest) {
            output.text.extend(&rest[..start]);
            let length = rest[start + 1..].iter().position(|letter| CONVERSIONS.contains(letter)).ok_or(UNSUPPORTED)?;
            let conversion;
            (conversion, rest) = rest[start..].split_at(length + 2);
            self.convert(conversion, &mut values, &mut output)?;
        }
        output.text.extend(rest);
        Ok(output)
    }

    fn convert(&mut self, conversion: &[u8], values: &mut std::slice::Iter<Val>, output: &mut Formatted) -> Result<()> {
        if conversion == b"%%" {
            output.text.push(b'%');
            return Ok(());
        }
        require(!conversion.contains(&b'$') && !conversion.ends_with(b"n"), UNSUPPORTED)?;
        for _ in conversion.iter().filter(|&&letter| letter == b'*') {
            output.values.push(values.next().ok_or(UNSUPPORTED)?.clone());
        }
        let value = values.next().ok_or(UNSUPPORTED)?;
        match (conversion, value) {
            (b"%s", _) => output.text.extend(self.string(value, u64::MAX)?),
            (b"%c", _) => output.text.push(low_byte(value)?),
            (b"%d" | b"%i" | b"%ld" | b"%lld", Val::Int(number)) => {
                output.text.extend(number.signed().to_string().bytes())
            }
            (b"%u" | b"%lu" | b"%llu" | b"%zu", Val::Int(number)) => {
                output.text.extend(number.bits.to_string().bytes())
            }
            _ => {
                output.text.extend(conversion);
                output.values.push(value.clone());
                // With a precision, a string need not end.
                if conversion.ends_with(b"s") && !conversion.contains(&b'.') {
                    output.text.extend(self.string(value, u64::MAX)?);
                }
            }
        }
        Ok(())
    }
}

fn low_byte(letter: &Val) -> Result<u8> {
    Ok(letter.int(Ub::NoUndef)?.byte(0))
}

fn as_result(ty: &Type, count: u64) -> Result<Option<Val>> {
    match *ty {
        Type::Int(width) => Ok(Some(Int::new(width, count).into())),
        Type::Void => Ok(Some(Val::Void)),
        _ => Err(UNSUPPORTED),
    }
}

//! SCEV expressions, and how they are read.

use dashu_int::IBig;

use crate::check::checks::analyses::examinee::{Examinee, Register};
use crate::ir::{Name, Type, is_name_byte};

/// The text of an expression can grow exponentially with the IR. A longer one counts as unparsed.
const MAX_LENGTH: usize = 2_000;
/// Narrower addresses would wrap where a real program's do not.
const MIN_ADDRESS_BITS: u32 = 32;

pub enum Expression {
    /// The printer leaves its type out.
    Constant(IBig),
    Value(Register),
    Global(Name),
    /// `vscale`, `undef` or `poison`, for which a run has no number.
    Opaque,
    /// A value or a loop that the function lacks.
    Missing(String),
    Cast {
        is_signed: bool,
        from: u32,
        to: u32,
        operand: Box<Expression>,
    },
    Operation {
        operator: Operator,
        operands: Vec<Expression>,
        flags: NoWrap,
    },
    /// `{start,+,step}<%header>`
    Recurrence {
        operands: Vec<Expression>,
        flags: NoWrap,
        header: usize,
    },
}

#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Operator {
    #[strum(serialize = "+")]
    Add,
    #[strum(serialize = "*")]
    Mul,
    #[strum(serialize = "/u")]
    UDiv,
    UMax,
    SMax,
    UMin,
    SMin,
    /// It stops at the first zero, so that poison after that does no harm.
    #[strum(serialize = "umin_seq")]
    UMinSeq,
}

#[derive(Clone, Copy, Default)]
pub struct NoWrap {
    pub nuw: bool,
    pub nsw: bool,
}

/// The bits with which SCEV computes on a type.
pub fn width_of(ty: &Type, examinee: &Examinee) -> Option<u32> {
    match *ty {
        Type::Int(width) => Some(width),
        Type::Ptr(space) => Some(examinee.program.index_bits(space)).filter(|&bits| bits >= MIN_ADDRESS_BITS),
        _ => None,
    }
}

impl Expression {
    pub fn parse(text: &str, examinee: &Examinee) -> Option<Expression> {
        let mut parser = Parser { rest: text.trim(), examinee };
        let expression = if text.len() <= MAX_LENGTH { parser.expression()? } else { return None };
        parser.rest.is_empty().then_some(expression)
    }

    pub fn operands(&self) -> &[Expression] {
        match self {
            Expression::Cast { operand, .. } => std::slice::from_ref(operand),
            Expression::Operation { operands, .. } | Expression::Recurrence { operands, .. } => operands,
            _ => &[],
        }
    }

    /// The first part, or the whole, that passes a test.
    pub fn find(&self, test: &impl Fn(&Expression) -> bool) -> Option<&Expression> {
        if test(self) { Some(self) } else { self.operands().iter().find_map(|operand| operand.find(test)) }
    }

    /// None if it is made of constants alone.
    pub fn width(&self, examinee: &Examinee) -> Option<u32> {
        match self {
            Expression::Value(register) => width_of(examinee.type_of(*register), examinee),
            Expression::Cast { to, .. } => Some(*to),
            _ => self.operands().iter().find_map(|operand| operand.width(examinee)),
        }
    }

    /// Have all its values and loops been reached whenever this instruction has?
    pub fn is_available_at(&self, instruction: usize, examinee: &Examinee) -> bool {
        let comes_later = |part: &Expression| match *part {
            Expression::Value(register) => {
                examinee.definition(register).is_some_and(|definition| !examinee.dominates(definition, instruction))
            }
            Expression::Recurrence { header, .. } => !examinee.cfg.dominates(header, examinee.block_of[instruction]),
            _ => false,
        };
        self.find(&comes_later).is_none()
    }
}

struct Parser<'t, 'e, 'p, 'm> {
    rest: &'t str,
    examinee: &'e Examinee<'p, 'm>,
}

impl<'t> Parser<'t, '_, '_, '_> {
    fn eat(&mut self, text: &str) -> bool {
        let rest = self.rest.strip_prefix(text);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn expect(&mut self, text: &str) -> Option<()> {
        self.eat(text).then_some(())
    }

    fn take(&mut self, length: usize) -> &'t str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// A number, a keyword or a name without its sigil.
    fn word(&mut self) -> Option<&'t str> {
        let length = match self.rest.strip_prefix('"') {
            Some(quoted) => quoted.find('"')? + 2,
            None => self.rest.bytes().take_while(|&byte| is_name_byte(byte)).count(),
        };
        Some(self.take(length))
    }

    fn expression(&mut self) -> Option<Expression> {
        if self.eat("{") {
            return self.recurrence();
        }
        if self.eat("(") {
            let cast = ["trunc ", "zext ", "sext ", "ptrtoint ", "ptrtoaddr "].into_iter().find(|cast| self.eat(cast));
            return if let Some(cast) = cast { self.cast(cast == "sext ") } else { self.operation() };
        }
        if self.eat("%") {
            let name = self.word()?;
            let register = self.examinee.register(&Name::new(name));
            return Some(register.map_or_else(|| Expression::Missing(format!("the value %{name}")), Expression::Value));
        }
        if self.eat("@") {
            return Some(Expression::Global(Name::new(self.word()?)));
        }
        Some(match self.word()? {
            "true" => Expression::Constant(IBig::ONE),
            "false" | "null" => Expression::Constant(IBig::ZERO),
            "vscale" | "undef" | "poison" => Expression::Opaque,
            number => Expression::Constant(number.parse().ok()?),
        })
    }

    fn recurrence(&mut self) -> Option<Expression> {
        let mut operands = vec![self.expression()?];
        while self.eat(",+,") {
            operands.push(self.expression()?);
        }
        self.expect("}")?;
        let flags = self.flags();
        self.expect("<%")?;
        let name = self.word()?;
        self.expect(">")?;
        Some(match self.examinee.block_printed_as(name).filter(|&block| self.examinee.is_header(block)) {
            Some(header) => Expression::Recurrence { operands, flags, header },
            None => Expression::Missing(format!("the loop %{name}")),
        })
    }

    fn cast(&mut self, is_signed: bool) -> Option<Expression> {
        let from = self.width()?;
        self.expect(" ")?;
        let operand = self.expression()?.into();
        self.expect(" to ")?;
        let to = self.width()?;
        self.expect(")")?;
        Some(Expression::Cast { is_signed, from, to, operand })
    }

    fn width(&mut self) -> Option<u32> {
        let ty = match self.word()? {
            "ptr" if self.eat(" addrspace(") => Type::Ptr(self.word()?.parse().ok().filter(|_| self.eat(")"))?),
            "ptr" => Type::Ptr(0),
            int => Type::Int(int.strip_prefix('i')?.parse().ok()?),
        };
        width_of(&ty, self.examinee)
    }

    fn operation(&mut self) -> Option<Expression> {
        let mut operands = vec![self.expression()?];
        let mut operator = None;
        while self.eat(" ") {
            operator = Some(self.take(self.rest.find(' ')?).parse().ok()?);
            self.expect(" ")?;
            operands.push(self.expression()?);
        }
        self.expect(")")?;
        Some(Expression::Operation { operator: operator?, operands, flags: self.flags() })
    }

    fn flags(&mut self) -> NoWrap {
        let flags = NoWrap { nuw: self.eat("<nuw>"), nsw: self.eat("<nsw>") };
        self.eat("<nw>");
        flags
    }
}

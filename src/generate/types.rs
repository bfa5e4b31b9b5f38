//! The types of one case. They are few, so that values meet others of their type.

use std::sync::Arc;

use super::Dice;
use super::config::Features;
use super::targets::Target;
use crate::ir::{FloatKind, Type};

const WIDTHS: &[(usize, u32)] = &[(3, 8), (2, 16), (6, 32), (4, 64)];
const ODD_WIDTHS: [u32; 16] = [1, 1, 2, 3, 4, 7, 9, 24, 31, 33, 48, 65, 128, 128, 129, 256];
const ODD_FLOATS: [FloatKind; 6] =
    [FloatKind::Half, FloatKind::Half, FloatKind::BFloat, FloatKind::X86Fp80, FloatKind::Fp128, FloatKind::PpcFp128];
const LENGTHS: &[(usize, u32)] = &[(1, 1), (6, 2), (1, 3), (8, 4), (3, 8), (1, 16)];
/// Wider integers only make LLVM slow.
const MAX_WIDTH: u32 = 512;
const MAX_LENGTH: u32 = 64;

pub struct Palette {
    features: Features,
    /// The first of each is the usual one.
    ints: [Type; 2],
    floats: [Type; 2],
    /// A vector of the usual length.
    shape: Type,
    /// The type of most induction variables and indices.
    pub index: Type,
    /// `size_t`
    pub size: Type,
}

impl Palette {
    pub fn new(dice: &mut Dice, features: Features, target: &Target) -> Palette {
        let size = Type::Int(target.pointer_bits);
        let mut int =
            || Type::Int(if features.odd_types.roll(dice) { dice.pick(ODD_WIDTHS) } else { dice.row(WIDTHS) });
        let ints = [int(), int()];
        let mut float = || match features.odd_types.roll(dice) {
            true => Type::Float(dice.pick(ODD_FLOATS)),
            false => Type::Float(dice.pick([FloatKind::Float, FloatKind::Double])),
        };
        let floats = [float(), float()];
        let (len, scalable) = (dice.row(LENGTHS), features.scalable_vectors.is_on() && target.has_scalable_vectors());
        let len = if scalable { len.next_power_of_two() } else { len };
        let shape = Type::Vector { len, scalable, element: Arc::new(Type::I1) };
        let index = dice.row(&[(5, &size), (3, &Type::I32), (2, &ints[0])]).clone();
        Palette { features, index: if index == Type::I1 { Type::I8 } else { index }, ints, floats, shape, size }
    }

    /// Makes some of `types` the usual ones.
    pub fn adopt(&mut self, dice: &mut Dice, types: &[&Type]) {
        let mut one = |wanted: fn(&Type) -> bool| dice.among(types.iter().copied().filter(|it| wanted(it)));
        if let Some(int) = one(|it| it.is_int() && *it.scalar() != Type::I1) {
            self.ints[0] = int.scalar().clone();
        }
        if let Some(float) = one(Type::is_float) {
            self.floats[0] = float.scalar().clone();
        }
        if let Some(vector) = one(Type::is_vector) {
            self.shape = vector.clone();
        }
    }

    pub fn int(&self, dice: &mut Dice) -> Type {
        self.ints[usize::from(dice.sometimes())].clone()
    }

    pub fn float(&self, dice: &mut Dice) -> Type {
        self.floats[usize::from(dice.sometimes())].clone()
    }

    pub fn scalar(&self, dice: &mut Dice) -> Type {
        match dice.below(10) {
            0..7 => self.int(dice),
            7..9 => self.float(dice),
            _ => Type::PTR,
        }
    }

    pub fn vector(&self, dice: &mut Dice, element: Type) -> Type {
        if dice.mostly() { self.shape.with_scalar(element) } else { Type::vector(dice.row(LENGTHS), element) }
    }

    /// `scalar`, in a vector as often as this case wants vectors.
    pub fn shaped(&self, dice: &mut Dice, scalar: Type) -> Type {
        if self.features.vectors.roll(dice) { self.vector(dice, scalar) } else { scalar }
    }

    /// A scalar or a vector.
    pub fn single_value(&self, dice: &mut Dice) -> Type {
        let scalar = self.scalar(dice);
        self.shaped(dice, scalar)
    }

    pub fn aggregate(&self, dice: &mut Dice) -> Type {
        let member = |dice: &mut Dice| match self.single_value(dice) {
            _ if dice.rarely() => self.aggregate(dice),
            ty if ty.is_scalable() => ty.scalar().clone(),
            ty => ty,
        };
        if dice.coin() {
            return Type::Array(dice.pick([2, 2, 3, 4, 8]), Arc::new(member(dice)));
        }
        Type::Struct { fields: (0..dice.pick([2, 2, 3, 4])).map(|_| member(dice)).collect(), packed: dice.sometimes() }
    }

    pub fn any(&self, dice: &mut Dice) -> Type {
        if dice.rarely() { self.aggregate(dice) } else { self.single_value(dice) }
    }

    /// The type that `$T:how` in an idiom stands for, if there is one. Some only check that `ty` is fit.
    pub fn derive(&self, dice: &mut Dice, ty: &Type, how: &str) -> Option<Type> {
        let (lane, bits) = (ty.scalar(), ty.scalar_bits());
        let only_if = |fits: bool| fits.then(|| ty.clone());
        let resized = |change: fn(u32) -> Option<u32>| match *ty {
            Type::Vector { len, scalable, ref element } => {
                let len = change(len).filter(|it| (1..=MAX_LENGTH).contains(it))?;
                Some(Type::Vector { len, scalable, element: element.clone() })
            }
            _ => None,
        };
        match how {
            "lane" => Some(lane.clone()),
            "bool" => Some(ty.with_scalar(Type::I1)),
            "ptr" => Some(ty.with_scalar(Type::PTR)),
            "int" => Some(ty.with_scalar(Type::Int(bits?))),
            "twice" => Some(ty.with_scalar(Type::Int(bits.filter(|&it| it < MAX_WIDTH)? * 2))),
            "wide" => self.other_width(dice, ty, |other, own| other > own),
            "narrow" => self.other_width(dice, ty, |other, own| other < own),
            "cast" => same_size(dice, ty),
            "vector" => (!ty.is_aggregate()).then(|| self.vector(dice, lane.clone())),
            "resized" => (!ty.is_aggregate()).then(|| Type::vector(dice.row(LENGTHS), lane.clone())),
            "longer" => resized(|len| Some(len * 2)),
            "shorter" => resized(|len| (len % 2 == 0).then_some(len / 2)),
            "first" | "second" if matches!(ty, Type::Array(..2, _)) => None,
            "first" => ty.member(0, &[]).cloned(),
            "second" => ty.member(1, &[]).cloned(),
            "lanes" => only_if(ty.is_vector()),
            "scalar" => only_if(!ty.is_vector()),
            "fixed" => only_if(!ty.is_scalable()),
            "bytes" => only_if(bits.is_none_or(|it| it >= 8 && it.is_power_of_two())),
            "words" => only_if(bits? % 16 == 0),
            "multibit" => only_if(bits? > 1),
            _ => Some(ty.with_scalar(how.parse().ok()?)),
        }
    }

    fn other_width(&self, dice: &mut Dice, ty: &Type, fits: fn(u32, u32) -> bool) -> Option<Type> {
        let own = ty.scalar_bits()?;
        let (palette, usual) = match ty.is_int() {
            true => (&self.ints, [1, 8, 16, 32, 32, 64, 64, 128].map(Type::Int).to_vec()),
            false => (&self.floats, [FloatKind::Half, FloatKind::Float, FloatKind::Double].map(Type::Float).to_vec()),
        };
        let candidates = palette.iter().chain(palette).chain(&usual);
        let found = dice.among(candidates.filter(|it| it.scalar_bits().is_some_and(|other| fits(other, own))))?;
        Some(ty.with_scalar(found.clone()))
    }
}

/// Another type that `ty` can be bitcast to.
fn same_size(dice: &mut Dice, ty: &Type) -> Option<Type> {
    const LANES: [Type; 8] = [
        Type::I1,
        Type::I8,
        Type::Int(16),
        Type::I32,
        Type::I64,
        Type::Float(FloatKind::Half),
        Type::Float(FloatKind::Float),
        Type::Float(FloatKind::Double),
    ];
    let (total, scalable) = (ty.scalar_bits()? * ty.lanes().unwrap_or(1), ty.is_scalable());
    let lanes = LANES.into_iter().chain((total <= MAX_WIDTH).then_some(Type::Int(total)));
    let candidates = lanes.filter_map(|lane| {
        let len = lane.scalar_bits().filter(|&bits| total % bits == 0).map(|bits| total / bits)?;
        let is_scalar = len == 1 && !scalable;
        (len <= MAX_LENGTH).then(|| if is_scalar { lane } else { Type::Vector { len, scalable, element: lane.into() } })
    });
    dice.among(candidates.filter(|it| it != ty))
}

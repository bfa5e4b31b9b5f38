//! The types of one case. They are few, so that values meet others of their type.

use std::sync::Arc;

use super::dice::Dice;
use super::features::Features;
use super::targets::Target;
use crate::ir::{FloatKind, Type};

/// The usual widths of integers, with weights.
const WIDTHS: &[(usize, u32)] = &[(3, 8), (2, 16), (6, 32), (4, 64)];
const ODD_WIDTHS: [u32; 16] = [1, 1, 2, 3, 4, 7, 9, 24, 31, 33, 48, 65, 128, 128, 129, 256];
const ODD_FLOATS: [FloatKind; 6] =
    [FloatKind::Half, FloatKind::Half, FloatKind::BFloat, FloatKind::X86Fp80, FloatKind::Fp128, FloatKind::PpcFp128];
/// The lengths of vectors, with weights.
const LENGTHS: &[(usize, u32)] = &[(3, 1), (12, 2), (2, 3), (16, 4), (1, 6), (6, 8), (2, 16)];
/// Wider integers only make LLVM slow.
const MAX_WIDTH: u32 = 512;
const MAX_LENGTH: u32 = 64;
/// Aggregates are small, so that their members get accessed more than once.
const ARRAY_LENGTHS: [u64; 5] = [2, 2, 3, 4, 8];
const FIELD_COUNTS: [usize; 4] = [2, 2, 3, 4];
/// The widths that `$T:wide` and `$T:narrow` choose from, besides those of the palette.
const OTHER_WIDTHS: [u32; 8] = [1, 8, 16, 32, 32, 64, 64, 128];
const OTHER_FLOATS: [FloatKind; 3] = [FloatKind::Half, FloatKind::Float, FloatKind::Double];

#[derive(Clone, Copy)]
enum Scalar {
    Int,
    Float,
    Pointer,
}

/// Most folds are about integers.
const SCALARS: &[(usize, Scalar)] = &[(7, Scalar::Int), (2, Scalar::Float), (1, Scalar::Pointer)];

#[derive(Clone, Copy)]
enum IndexType {
    SizeT,
    I32,
    UsualInt,
}

/// An index that is narrower than a pointer has to be extended, which gives IndVarSimplify work.
const INDEX_TYPES: &[(usize, IndexType)] = &[(5, IndexType::SizeT), (3, IndexType::I32), (2, IndexType::UsualInt)];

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
        let ints = [draw_int(dice, features), draw_int(dice, features)];
        let floats = [draw_float(dice, features), draw_float(dice, features)];
        let scalable = features.scalable_vectors.is_on() && target.has_scalable_vectors();
        let len = dice.row(LENGTHS);
        let len = if scalable { len.next_power_of_two() } else { len };
        let shape = Type::Vector { len, scalable, element: Arc::new(Type::I1) };
        let index = match dice.row(INDEX_TYPES) {
            IndexType::SizeT => size.clone(),
            IndexType::I32 => Type::I32,
            IndexType::UsualInt if ints[0] == Type::I1 => Type::I8,
            IndexType::UsualInt => ints[0].clone(),
        };
        Palette { features, index, ints, floats, shape, size }
    }

    /// Makes some of `types` the usual ones.
    pub fn adopt(&mut self, dice: &mut Dice, types: &[&Type]) {
        let mut one = |wanted: fn(&Type) -> bool| dice.among(types.iter().copied().filter(|ty| wanted(ty)));
        if let Some(int) = one(|ty| ty.is_int() && *ty.scalar() != Type::I1) {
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
        match dice.row(SCALARS) {
            Scalar::Int => self.int(dice),
            Scalar::Float => self.float(dice),
            Scalar::Pointer => Type::PTR,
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
        if dice.coin() {
            return Type::Array(dice.pick(ARRAY_LENGTHS), Arc::new(self.member(dice)));
        }
        let fields = (0..dice.pick(FIELD_COUNTS)).map(|_| self.member(dice)).collect();
        Type::Struct { fields, packed: dice.sometimes() }
    }

    fn member(&self, dice: &mut Dice) -> Type {
        let ty = self.single_value(dice);
        if dice.rarely() {
            self.aggregate(dice)
        } else if ty.is_scalable() {
            ty.scalar().clone()
        } else {
            ty
        }
    }

    pub fn any(&self, dice: &mut Dice) -> Type {
        if dice.rarely() { self.aggregate(dice) } else { self.single_value(dice) }
    }

    /// The type that `$T:modifier` in an idiom stands for, if there is one. Some only check that `ty` is fit.
    pub fn derive(&self, dice: &mut Dice, ty: &Type, modifier: &str) -> Option<Type> {
        let lane = ty.scalar();
        let bits = ty.scalar_bits();
        let only_if = |fits: bool| fits.then(|| ty.clone());
        let resized = |change: fn(u32) -> Option<u32>| match *ty {
            Type::Vector { len, scalable, ref element } => {
                let len = change(len).filter(|len| (1..=MAX_LENGTH).contains(len))?;
                Some(Type::Vector { len, scalable, element: element.clone() })
            }
            _ => None,
        };
        match modifier {
            "lane" => Some(lane.clone()),
            "bool" => Some(ty.with_scalar(Type::I1)),
            "ptr" => Some(ty.with_scalar(Type::PTR)),
            "int" => Some(ty.with_scalar(Type::Int(bits?))),
            "twice" => Some(ty.with_scalar(Type::Int(bits.filter(|&bits| bits < MAX_WIDTH)? * 2))),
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
            "bytes" => only_if(bits.is_none_or(|bits| bits >= 8 && bits.is_power_of_two())),
            "words" => only_if(bits? % 16 == 0),
            "multibit" => only_if(bits? > 1),
            _ => Some(ty.with_scalar(modifier.parse().ok()?)),
        }
    }

    fn other_width(&self, dice: &mut Dice, ty: &Type, fits: fn(u32, u32) -> bool) -> Option<Type> {
        let own = ty.scalar_bits()?;
        let palette = if ty.is_int() { &self.ints } else { &self.floats };
        let others =
            if ty.is_int() { OTHER_WIDTHS.map(Type::Int).to_vec() } else { OTHER_FLOATS.map(Type::Float).to_vec() };
        // The palette's own types count twice.
        let candidates = palette.iter().chain(palette).chain(&others);
        let fitting = candidates.filter(|candidate| candidate.scalar_bits().is_some_and(|other| fits(other, own)));
        Some(ty.with_scalar(dice.among(fitting)?.clone()))
    }
}

fn draw_int(dice: &mut Dice, features: Features) -> Type {
    Type::Int(if features.odd_types.roll(dice) { dice.pick(ODD_WIDTHS) } else { dice.row(WIDTHS) })
}

fn draw_float(dice: &mut Dice, features: Features) -> Type {
    let is_odd = features.odd_types.roll(dice);
    Type::Float(if is_odd { dice.pick(ODD_FLOATS) } else { dice.pick([FloatKind::Float, FloatKind::Double]) })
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
    let total_bits = ty.scalar_bits()? * ty.lanes().unwrap_or(1);
    let scalable = ty.is_scalable();
    let mut lanes = LANES.to_vec();
    if total_bits <= MAX_WIDTH {
        lanes.push(Type::Int(total_bits));
        // Halves have lanes that need not divide those of `ty`, nor be divided by them.
        lanes.extend(total_bits.is_multiple_of(2).then_some(Type::Int(total_bits / 2)));
    }
    let mut candidates = Vec::new();
    for lane in lanes {
        let lane_bits = lane.scalar_bits()?;
        let len = total_bits / lane_bits;
        if len * lane_bits == total_bits && len <= MAX_LENGTH {
            let is_scalar = len == 1 && !scalable;
            candidates.push(if is_scalar { lane } else { Type::Vector { len, scalable, element: lane.into() } });
        }
    }
    candidates.retain(|candidate| candidate != ty);
    dice.choose(&candidates).cloned()
}

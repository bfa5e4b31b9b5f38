//! Reads the types that can be run: numbers, vectors of fixed length, strided memrefs and FIR's references.

use crate::ir::FloatKind;

/// A larger vector or a wider integer is not read.
const MAX_LANES: usize = 4096;
const MAX_WIDTH: u32 = 1024;
/// The width of `index`, unless a data layout says otherwise.
pub const INDEX_WIDTH: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Int(u32),
    Index,
    Float(FloatKind),
    /// `!fir.logical`, of so many bytes.
    Logical(u32),
}

/// A scalar or a vector, or memory that holds such.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Type {
    pub element: Element,
    /// The dimensions of the vector. A scalar has none.
    pub shape: Vec<usize>,
    pub layout: Option<Layout>,
}

/// How a memref or a reference is laid out. `None` stands for `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub sizes: Vec<Option<i64>>,
    /// There are none if the elements lie next to each other, row by row.
    pub strides: Option<Vec<Option<i64>>>,
    pub offset: Option<i64>,
    /// A reference of FIR is only an address, and does not know its sizes.
    pub is_reference: bool,
}

impl Element {
    fn parse(text: &str) -> Option<Element> {
        Some(match text {
            "index" => Element::Index,
            "f16" => Element::Float(FloatKind::Half),
            "bf16" => Element::Float(FloatKind::BFloat),
            "f32" => Element::Float(FloatKind::Float),
            "f64" => Element::Float(FloatKind::Double),
            "f128" => Element::Float(FloatKind::Fp128),
            _ if text.starts_with("!fir.logical") => Element::Logical(inside(text, "!fir.logical")?.parse().ok()?),
            _ => {
                let width = text.trim_start_matches(['s', 'u']).strip_prefix('i')?.parse().ok()?;
                (1..=MAX_WIDTH).contains(&width).then_some(Element::Int(width))?
            }
        })
    }

    /// The number of bits that tell its values apart.
    pub fn width(self) -> u32 {
        match self {
            Element::Int(width) => width,
            Element::Index => INDEX_WIDTH,
            Element::Float(kind) => kind.bits(),
            Element::Logical(_) => 1,
        }
    }
}

impl Type {
    pub fn parse(text: &str) -> Option<Type> {
        if let Some(contents) = inside(text, "memref") {
            return Type::memref(contents);
        }
        if let Some(pointee) = inside(text, "!fir.ref").or_else(|| inside(text, "!fir.heap")) {
            let (sizes, element) = dimensions(inside(pointee, "!fir.array").unwrap_or(pointee));
            let layout = Layout { sizes, strides: None, offset: None, is_reference: true };
            return Some(Type { layout: Some(layout), ..Type::scalar(Element::parse(element)?) });
        }
        // A shape is its extents, and a scope carries no value.
        if let Some(rank) = inside(text, "!fir.shape") {
            return Type::vector(vec![rank.parse().ok()?], Element::Index);
        }
        if text == "!fir.dscope" {
            return Some(Type::scalar(Element::Int(1)));
        }
        Type::numbers(text)
    }

    fn scalar(element: Element) -> Type {
        Type { element, shape: Vec::new(), layout: None }
    }

    fn vector(shape: Vec<usize>, element: Element) -> Option<Type> {
        let lanes = shape.iter().try_fold(1usize, |lanes, &size| lanes.checked_mul(size))?;
        (1..=MAX_LANES).contains(&lanes).then_some(Type { element, shape, layout: None })
    }

    fn numbers(text: &str) -> Option<Type> {
        let Some(contents) = inside(text, "vector") else { return Element::parse(text).map(Type::scalar) };
        let (sizes, element) = dimensions(contents);
        let shape = sizes.into_iter().map(|size| usize::try_from(size?).ok()).collect::<Option<_>>()?;
        Type::vector(shape, Element::parse(element)?)
    }

    /// `4x?xf32, strided<[?, 1], offset: ?>, 1`, where the last is a memory space.
    fn memref(contents: &str) -> Option<Type> {
        let (sizes, rest) = dimensions(contents);
        let (element, mut rest) = rest.split_once(", ").unwrap_or((rest, ""));
        let mut layout = Layout { sizes, strides: None, offset: Some(0), is_reference: false };
        if let Some(strided) = rest.strip_prefix("strided<[") {
            let (strides, after_strides) = strided.split_once(']')?;
            let (offset, after_layout) = after_strides.split_once('>')?;
            layout.strides = Some(strides.split_terminator(", ").map(extent).collect::<Option<_>>()?);
            layout.offset = offset.strip_prefix(", offset: ").map_or(Some(Some(0)), extent)?;
            rest = after_layout.trim_start_matches(", ");
        }
        let is_memory_space = rest.bytes().all(|byte| byte.is_ascii_digit());
        let has_all_strides = layout.strides.as_ref().is_none_or(|strides| strides.len() == layout.sizes.len());
        (is_memory_space && has_all_strides).then_some(Type { layout: Some(layout), ..Type::numbers(element)? })
    }

    /// How many scalars it has, or each element of the memory has.
    pub fn lanes(&self) -> usize {
        self.shape.iter().product()
    }
}

/// What stands between the brackets of `name<…>`.
pub(super) fn inside<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    text.strip_prefix(name)?.strip_prefix('<')?.strip_suffix('>')
}

fn extent(text: &str) -> Option<Option<i64>> {
    if text == "?" { Some(None) } else { text.parse().ok().map(Some) }
}

/// The sizes at the start of `4x?xf32`, and what follows them.
pub(super) fn dimensions(mut text: &str) -> (Vec<Option<i64>>, &str) {
    let mut sizes = Vec::new();
    while let Some((first, rest)) = text.split_once('x')
        && let Some(size) = extent(first)
    {
        sizes.push(size);
        text = rest;
    }
    (sizes, text)
}

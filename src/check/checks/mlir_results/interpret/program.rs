//! Prepares a module to be run: numbers its values, reads its types and properties, and looks up each operation.

use std::hash::{Hash, Hasher};

use dashu_int::IBig;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use xxhash_rust::xxh3::Xxh3;

use super::dialects::{self, Semantics};
use super::value::{Scalar, Value};
use crate::mlir::attribute::Attribute;
use crate::mlir::types::Type;
use crate::mlir::{self, Op, Text};

/// The properties that are obeyed, or that change nothing in a run. Any other may give an operation a new meaning.
const KNOWN_PROPERTIES: &str = "alignment arg_attrs baseType bindc_name callee case_operand_segments case_values cases \
    condition constant disjoint fastmath finalValue fortran_attrs in_bounds in_type indexing_maps isDataCache isExact \
    isWrite iterator_types kind localityHint lowerBoundMap lowerBoundsGroups lowerBoundsMap map mask mask_dim_sizes \
    msg name no_inline nontemporal offsets operandSegmentSizes overflowFlags permutation permutation_map pinned pred \
    predicate punctuation reassociation reduction_dims reductions res_attrs sizes staticLowerBound staticStep \
    staticUpperBound static_basis static_offsets static_output_shape static_position static_sizes static_strides step \
    steps strides stringLiteral uniq_name unordered unsignedCmp upperBoundMap upperBoundsGroups upperBoundsMap value \
    branch_weights inclusive reduction_dim";
/// A tool prints these defaults, and a file may leave them out.
const DEFAULTS: &[&str] = &["<none>", "nontemporal = false"];

/// Tells the blocks of a program apart.
pub type BlockId = usize;

pub struct Property<'m> {
    pub name: &'m str,
    /// Empty for a flag.
    pub text: &'m str,
    pub attribute: Attribute,
}

pub struct Operation<'m> {
    pub name: &'m str,
    pub semantics: Semantics,
    /// Where the values are in the function's frame.
    pub operands: Vec<usize>,
    pub results: Vec<usize>,
    pub operand_types: Vec<Type>,
    pub result_types: Vec<Type>,
    pub properties: Vec<Property<'m>>,
    /// Its `value`, if that is a number or a vector.
    pub constant: Option<Value>,
    /// The indices of blocks in the same region.
    pub successors: Vec<usize>,
    pub regions: Vec<Vec<Block<'m>>>,
}

pub struct Block<'m> {
    pub id: BlockId,
    pub arguments: Vec<usize>,
    pub operations: Vec<Operation<'m>>,
}

pub struct Function<'m> {
    pub op: &'m Op,
    pub name: Text,
    pub body: Vec<Block<'m>>,
    pub frame_size: usize,
    /// Why one of its operations cannot be run, if so.
    pub unknown: Option<String>,
    /// The same for two functions that differ only in names and spelling.
    pub fingerprint: u64,
    /// Its integer constants.
    pub literals: Vec<IBig>,
}

/// The symbols of one `builtin.module`.
pub struct Program<'m> {
    pub functions: Vec<Function<'m>>,
    /// Declarations, globals and all else.
    pub others: Vec<&'m Op>,
}

impl<'m> Program<'m> {
    pub fn new(ops: &'m [Op]) -> Program<'m> {
        let (functions, others): (Vec<_>, Vec<_>) = ops.iter().partition(|op| op.is_function());
        let mut blocks = 0;
        Program { functions: functions.into_iter().map(|op| Function::new(op, &mut blocks)).collect(), others }
    }

    pub fn function(&self, name: &str) -> Option<&Function<'m>> {
        self.functions.iter().find(|function| function.name == name)
    }

    pub fn other(&self, name: &str) -> Option<&'m Op> {
        self.others.iter().copied().find(|op| op.symbol().is_some_and(|symbol| symbol == name))
    }

    /// A function, and all that it may call.
    pub fn reached_from<'p>(&'p self, function: &'p Function<'m>) -> Vec<&'p Function<'m>> {
        let mut reached = vec![function];
        let mut seen = FxHashSet::from_iter([function.name.as_str()]);
        let mut next = 0;
        while let Some(caller) = reached.get(next) {
            let callees = caller.op.walk().filter_map(|op| op.property("callee"));
            reached.extend(callees.filter(|name| seen.insert(name)).filter_map(|name| self.function(name)));
            next += 1;
        }
        reached
    }
}

impl<'m> Function<'m> {
    fn new(op: &'m Op, blocks: &mut usize) -> Function<'m> {
        let mut preparer =
            Preparer { slots: FxHashMap::default(), blocks, unknown: None, hasher: Xxh3::new(), literals: Vec::new() };
        let body = op.regions.first().map(|region| preparer.region(region)).unwrap_or_default();
        Function {
            op,
            name: op.symbol().unwrap_or_default(),
            body,
            frame_size: preparer.slots.len(),
            unknown: preparer.unknown,
            fingerprint: preparer.hasher.finish(),
            literals: preparer.literals,
        }
    }

    pub fn arguments(&self) -> &'m [mlir::Value] {
        self.op.blocks().next().map_or(&[], |entry| &entry.arguments)
    }

    /// Can other modules call it? Then no pass may count on what its callers pass.
    pub fn is_public(&self) -> bool {
        self.op.property("sym_visibility").is_none_or(|visibility| visibility == "\"public\"")
    }

    /// Its type, without the parentheses that are optional around a single result.
    pub fn signature(&self) -> String {
        self.op.property("function_type").unwrap_or_default().replace(['(', ')'], "")
    }
}

struct Preparer<'m, 'b> {
    /// Two values of one name are never live at once, so they can share a slot.
    slots: FxHashMap<&'m str, usize>,
    blocks: &'b mut usize,
    unknown: Option<String>,
    hasher: Xxh3,
    literals: Vec<IBig>,
}

impl<'m> Preparer<'m, '_> {
    fn slots(&mut self, values: &'m [mlir::Value]) -> Vec<usize> {
        let mut slots = Vec::new();
        for value in values {
            let next = self.slots.len();
            slots.push(*self.slots.entry(&value.name).or_insert(next));
            value.ty.hash(&mut self.hasher);
        }
        slots.hash(&mut self.hasher);
        slots
    }

    fn region(&mut self, region: &'m mlir::Region) -> Vec<Block<'m>> {
        let labels: FxHashMap<&str, usize> = region.iter().map(|block| block.label.as_str()).zip(0..).collect();
        let mut blocks = Vec::new();
        region.len().hash(&mut self.hasher);
        for block in region {
            *self.blocks += 1;
            block.ops.len().hash(&mut self.hasher);
            blocks.push(Block {
                id: *self.blocks,
                arguments: self.slots(&block.arguments),
                operations: block.ops.iter().map(|op| self.operation(op, &labels)).collect(),
            });
        }
        blocks
    }

    fn operation(&mut self, op: &'m Op, labels: &FxHashMap<&str, usize>) -> Operation<'m> {
        let types = |values: &[mlir::Value]| values.iter().filter_map(|value| Type::parse(&value.ty)).collect();
        let mut operation = Operation {
            name: &op.name,
            semantics: Semantics::Unknown,
            operands: self.slots(&op.operands),
            results: self.slots(&op.results),
            operand_types: types(&op.operands),
            result_types: types(&op.results),
            properties: op.properties.iter().map(|property| Property::parse(property)).collect(),
            constant: None,
            successors: op.successors.iter().filter_map(|label| labels.get(label.as_str()).copied()).collect(),
            regions: op.regions.iter().map(|region| self.region(region)).collect(),
        };
        if let (Some(text), [ty]) = (op.property("value"), &operation.result_types[..]) {
            operation.constant = Value::constant(ty, text);
        }
        if let Some(Value::Lanes(lanes)) = &operation.constant
            && let Some(Scalar::Int(int)) = lanes.first()
        {
            self.literals.push(int.signed());
        }
        match semantics_of(op, &operation) {
            Ok(semantics) => operation.semantics = semantics,
            Err(reason) => self.unknown = self.unknown.take().or(Some(reason)),
        }
        self.fingerprint(op, &operation);
        operation
    }

    fn fingerprint(&mut self, op: &Op, operation: &Operation) {
        let matters = |text: &&Text| {
            let is_read = operation.constant.is_some() && text.starts_with("value =");
            !is_read && !DEFAULTS.iter().any(|default| text.ends_with(default))
        };
        let hashes = op.properties.iter().chain(&op.attributes).filter(matters);
        let in_any_order =
            hashes.map(|text| std::hash::BuildHasher::hash_one(&FxBuildHasher, text)).fold(0, u64::wrapping_add);
        (operation.name, in_any_order, &operation.constant, &operation.successors).hash(&mut self.hasher);
    }
}

/// What an operation does, or why that is not known.
fn semantics_of(op: &Op, operation: &Operation) -> Result<Semantics, String> {
    let name = operation.name;
    let semantics = dialects::semantics(name).ok_or_else(|| format!("an unknown operation: {name}"))?;
    if operation.operand_types.len() < op.operands.len() || operation.result_types.len() < op.results.len() {
        let unknown = op.operands.iter().chain(&op.results).find(|value| Type::parse(&value.ty).is_none());
        return Err(format!("an unknown type: {}", unknown.map_or("", |value| &value.ty)));
    }
    let is_known = |property: &&Property| KNOWN_PROPERTIES.split(' ').any(|known| known == property.name);
    match operation.properties.iter().find(|property| !is_known(property)) {
        Some(property) => Err(format!("an unknown property: {} of {name}", property.name)),
        None => Ok(semantics),
    }
}

impl<'m> Property<'m> {
    fn parse(property: &'m str) -> Property<'m> {
        let (name, text) = property.split_once(" = ").unwrap_or((property, ""));
        Property { name, text, attribute: Attribute::parse(text) }
    }
}

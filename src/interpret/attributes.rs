//! Parses attributes, and the metadata that says the same of a loaded value.

use std::ops::Range;
use std::sync::LazyLock;

use dashu_int::IBig;
use itertools::Itertools;

use super::float::CLASSES;
use super::layout::Layout;
use super::library_names::is_library_function;
use crate::ir::{Call, Function, Text, Type};

/// The words that say nothing about a single thread's behaviour. With any other unknown one, the source is not run.
const HARMLESS: &[&str] = &[
    // Linkage and placement
    "private",
    "internal",
    "available_externally",
    "linkonce",
    "linkonce_odr",
    "weak",
    "weak_odr",
    "extern_weak",
    "external",
    "dso_local",
    "dso_preemptable",
    "default",
    "hidden",
    "protected",
    "dllimport",
    "dllexport",
    "unnamed_addr",
    "local_unnamed_addr",
    "addrspace",
    "section",
    "partition",
    "comdat",
    "personality",
    "ccc",
    // The ABI
    "zeroext",
    "signext",
    "noext",
    "inreg",
    "nest",
    "swiftself",
    "swiftasync",
    "immarg",
    "elementtype",
    "alignstack",
    "uwtable",
    "noredzone",
    "nonlazybind",
    "nocf_check",
    "fn_ret_thunk_extern",
    "ssp",
    "sspstrong",
    "sspreq",
    "safestack",
    "shadowcallstack",
    // Hints
    "alwaysinline",
    "noinline",
    "inlinehint",
    "cold",
    "hot",
    "optsize",
    "minsize",
    "optnone",
    "optdebug",
    "optforfuzzing",
    "nomerge",
    "noduplicate",
    "noimplicitfloat",
    "noprofile",
    "skipprofile",
    "nobuiltin",
    "builtin",
    "sanitize_address",
    "sanitize_memory",
    "sanitize_thread",
    "sanitize_hwaddress",
    "sanitize_memtag",
    "sanitize_type",
    "sanitize_realtime",
    "nosanitize_coverage",
    "nosanitize_bounds",
    "disable_sanitizer_instrumentation",
    "noipa",
    "nooutline",
    "flatten",
    "prefalign",
    "speculative_load_hardening",
    // What the environment never does, and a run that ends cannot break
    "nosync",
    "convergent",
    "nocallback",
    "returns_twice",
    "nocreateundeforpoison",
    "null_pointer_is_valid",
    "strictfp",
    "nodivergencesource",
];

/// The most bytes that an attribute such as `initializes` is followed for.
pub const MAX_ATTRIBUTE_BYTES: u64 = 1 << 16;

/// How the attributes start that let a standard pipeline add calls: of a vector variant, or of a profiler's hook.
const CALL_OTHER_FUNCTIONS: &[&str] = &["vector-function-abi", "instrument-function-"];

/// Attributes that give a whole function fast-math.
const LOOSE_FLOATS: &[&str] = &["no-nans", "no-infs", "no-signed-zeros", "unsafe", "approx-func"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub reads: bool,
    pub writes: bool,
}

impl Access {
    pub const NONE: Access = Access { reads: false, writes: false };
    pub const READ: Access = Access { reads: true, writes: false };
    pub const WRITE: Access = Access { reads: false, writes: true };
    pub const ANY: Access = Access { reads: true, writes: true };

    fn named(word: &str) -> Access {
        let word = word.replace("readnone", "");
        Access { reads: word.contains("read"), writes: word.contains("write") }
    }

    pub fn and(self, other: Access) -> Access {
        Access { reads: self.reads && other.reads, writes: self.writes && other.writes }
    }

    pub fn allows(self, wanted: Access) -> bool {
        self.and(wanted) == wanted
    }
}

impl Default for Access {
    fn default() -> Access {
        Access::ANY
    }
}

/// The `memory` attribute.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct MemoryEffects {
    pub arguments: Access,
    pub inaccessible: Access,
    pub errno: Access,
    pub other: Access,
}

impl MemoryEffects {
    fn parse(list: &str) -> MemoryEffects {
        let entry = |name: &str| list.split(',').find_map(|entry| entry.trim().strip_prefix(name)).map(Access::named);
        let other = list.split(',').find(|entry| !entry.contains(':')).map_or(Access::NONE, Access::named);
        let [arguments, inaccessible, errno] =
            ["argmem", "inaccessiblemem", "errnomem"].map(|location| entry(location).unwrap_or(other));
        MemoryEffects { arguments, inaccessible, errno, other }
    }

    fn restrict(&mut self, list: &str) {
        let MemoryEffects { arguments, inaccessible, errno, other } = MemoryEffects::parse(list);
        self.errno = self.errno.and(errno);
        self.arguments = self.arguments.and(arguments);
        self.inaccessible = self.inaccessible.and(inaccessible);
        self.other = self.other.and(other);
    }
}

/// What a copy of a pointer may be used for once the call is over.
#[derive(Clone, Copy, PartialEq)]
pub struct Capture {
    pub address: bool,
    pub access: Access,
}

impl Default for Capture {
    fn default() -> Capture {
        Capture { address: true, access: Access::ANY }
    }
}

impl Capture {
    fn parse(list: &str) -> Capture {
        let has = |component| list.split(',').any(|word| word.trim() == component);
        let access = Access { reads: has("provenance") || has("read_provenance"), writes: has("provenance") };
        Capture { address: has("address"), access }
    }

    /// Whoever gets a copy of a pointer sees its address, and can read through it.
    pub fn allows_copy(self) -> bool {
        self.address && self.access.reads
    }
}

/// The attributes of an argument, a result or a loaded value.
#[derive(Clone, Default, PartialEq)]
pub struct AttributeSet {
    pub noundef: bool,
    pub nonnull: bool,
    pub align: Option<u64>,
    pub dereferenceable: u64,
    pub dereferenceable_or_null: u64,
    /// Half-open and wrapping. The value is in one of them, if there are any.
    pub ranges: Vec<(IBig, IBig)>,
    pub nofpclass: u16,
    pub returned: bool,
    pub byval: Option<Type>,
    pub noalias: bool,
    /// What `captures` allows of the call's result, and of any other copy.
    pub in_result: Capture,
    pub elsewhere: Capture,
    pub initializes: Vec<Range<i64>>,
    pub access: Access,
    pub nofree: bool,
    pub writable: bool,
    pub dead_on_unwind: bool,
    /// With the number of bytes, if it is given.
    pub dead_on_return: Option<Option<u64>>,
    pub allocalign: bool,
    pub allocptr: bool,
    /// Whether the size and the alignment follow from a type. Passes count on that, but don't keep it true.
    pub is_implied: bool,
    pub has_unknown: bool,
}

/// The `8` of `align 8`, or what an attribute has in parentheses.
fn argument(attribute: &Text) -> &str {
    let rest = attribute[attribute.keyword().len()..].trim();
    rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(rest)
}

/// The numbers in `i8 0, 10` or in `!{i8 0, i8 10}`.
pub fn numbers(text: &str) -> Option<Vec<IBig>> {
    let number = |item: &str| match item.trim_end_matches([' ', '}']).rsplit(' ').next()? {
        "true" => Some(IBig::ONE),
        "false" => Some(IBig::ZERO),
        digits => digits.parse().ok(),
    };
    text.split(',').map(number).collect()
}

static NO_ATTRIBUTES: LazyLock<AttributeSet> = LazyLock::new(AttributeSet::default);

impl AttributeSet {
    pub fn none() -> &'static AttributeSet {
        &NO_ATTRIBUTES
    }

    fn new(attributes: &[Text], layout: &Layout) -> AttributeSet {
        let mut attrs = AttributeSet::default();
        for attribute in attributes {
            attrs.has_unknown |= attrs.add(attribute.keyword(), argument(attribute), layout).is_none();
        }
        attrs
    }

    /// Takes an attribute, or the metadata of the same name. Fails if it is not understood.
    pub fn add(&mut self, name: &str, argument: &str, layout: &Layout) -> Option<()> {
        let number = || u64::try_from(numbers(argument)?.pop()?).ok();
        match name {
            "noundef" => self.noundef = true,
            "nonnull" => self.nonnull = true,
            "align" => self.align = self.align.max(Some(number().filter(|&align| align > 0)?)),
            "dereferenceable" => self.dereferenceable = self.dereferenceable.max(number()?),
            "dereferenceable_or_null" => self.dereferenceable_or_null = number()?,
            "range" => self.ranges = numbers(argument)?.into_iter().tuples().collect(),
            "nofpclass" => {
                for word in argument.split_whitespace() {
                    let named = CLASSES.iter().find(|(class, _)| *class == word).map(|&(_, bits)| bits);
                    self.nofpclass |= named.or(word.parse().ok())?;
                }
            }
            "returned" => self.returned = true,
            "byval" => self.byval = Some(argument.parse().ok()?),
            "byref" | "sret" => {
                let sizes = layout.type_layout(&argument.parse().ok()?).ok()?;
                self.dereferenceable = self.dereferenceable.max(sizes.alloc_size);
                self.is_implied = true;
                // Before these had attributes of their own, `sret` implied them.
                if name == "sret" {
                    self.writable = true;
                    self.dead_on_unwind = true;
                    self.align = self.align.or(Some(sizes.align));
                }
            }
            "noalias" => self.noalias = true,
            "nocapture" | "captures" => {
                let (elsewhere, in_result) = argument.split_once("ret:").unwrap_or((argument, argument));
                self.elsewhere = Capture::parse(elsewhere);
                self.in_result = Capture::parse(&format!("{elsewhere}, {in_result}"));
            }
            "initializes" => {
                let bounds = argument.split(['(', ')', ',', ' ']).filter(|bound| !bound.is_empty());
                let bounds: Vec<i64> = bounds.map(|bound| bound.parse().ok()).collect::<Option<_>>()?;
                if bounds.iter().any(|bound| bound.unsigned_abs() > MAX_ATTRIBUTE_BYTES) {
                    return None;
                }
                self.initializes = bounds.into_iter().tuples().map(|(start, end)| start..end).collect();
            }
            "dead_on_return" => {
                self.dead_on_unwind = true;
                self.dead_on_return = Some(number());
            }
            "allocalign" => self.allocalign = true,
            "allocptr" => self.allocptr = true,
            "readnone" | "readonly" | "writeonly" => self.access = self.access.and(Access::named(name)),
            "nofree" => self.nofree = true,
            "writable" => self.writable = true,
            "dead_on_unwind" => self.dead_on_unwind = true,
            _ if HARMLESS.contains(&name) || is_convention(name) || name.starts_with('"') => {}
            _ => return None,
        }
        Some(())
    }

    /// Do they say anything about what the callee does with a pointer?
    pub fn limit_use(&self) -> bool {
        self.noalias
            || self.elsewhere != Capture::default()
            || self.access != Access::ANY
            || !self.initializes.is_empty()
    }

    /// Can they make poison of a value?
    pub fn limit_value(&self) -> bool {
        self.nonnull || self.align.is_some() || self.nofpclass != 0 || !self.ranges.is_empty()
    }
}

fn is_convention(word: &str) -> bool {
    word.ends_with("cc") && word != "ccc"
}

/// The attributes of a function, or of one call.
#[derive(Clone, Default, PartialEq)]
pub struct AttributeList {
    pub result: AttributeSet,
    pub params: Vec<AttributeSet>,
    pub convention: Option<Text>,
    pub effects: MemoryEffects,
    pub is_tail: bool,
    pub nounwind: bool,
    pub noreturn: bool,
    pub willreturn: bool,
    pub mustprogress: bool,
    pub norecurse: bool,
    pub nofree: bool,
    pub speculatable: bool,
    pub allockind: Option<Text>,
    /// The positions of the arguments whose product is the size of the result.
    pub allocsize: Vec<usize>,
    /// Whether LLVM knows the function by its name.
    pub is_library: bool,
    pub has_fast_math: bool,
    pub flushes_denormals: bool,
    pub has_unknown: bool,
}

/// The least and the greatest `vscale` that a function allows.
pub fn vscale_range(function: &Function) -> Option<(u32, u32)> {
    let mut bounds =
        argument(function.attribute("vscale_range")?).split(',').map(|bound| bound.trim().parse().unwrap_or(0));
    let least = bounds.next()?;
    let greatest = bounds.next().unwrap_or(least);
    // Zero stands for no bound.
    Some((least, if greatest == 0 { u32::MAX } else { greatest }))
}

impl AttributeList {
    /// The position of the argument that is the alignment of the result.
    pub fn allocalign(&self) -> Option<usize> {
        self.params.iter().position(|attrs| attrs.allocalign)
    }

    pub fn of_function(function: &Function, layout: &Layout) -> AttributeList {
        let params = function.params.iter().map(|param| param.attributes.as_slice());
        let mut attr_list = AttributeList::new(&function.prefix, params, &function.attributes, layout);
        attr_list.has_unknown |=
            vscale_range(function).is_some_and(|(least, most)| !(least..=most).contains(&layout.vscale));
        // LLVM may drop a call of an allocator, whatever its body does.
        attr_list.has_unknown |= attr_list.allockind.is_some() && !function.is_declaration();
        attr_list.is_library = is_library_function(function.name.as_str()) && !is_local(&function.prefix);
        // LLVM knows what the OpenMP runtime's functions do, whatever their bodies say.
        attr_list.has_unknown |= function.name.is_of_openmp() && !function.is_declaration();
        // A broker passes its arguments on to a callback, and may do nothing else with them.
        attr_list.has_unknown |= function.attachments.iter().any(|attachment| attachment.kind.as_str() == "callback");
        for (param, attrs) in function.params.iter().zip(&attr_list.params) {
            attr_list.has_unknown |= attrs.returned && param.ty != function.result;
        }
        // No run can show that a body is free of undefined behaviour for all inputs.
        attr_list.has_unknown |= attr_list.speculatable && !function.is_declaration();
        if attr_list.speculatable && !function.name.is_intrinsic() {
            // It promises to take any argument, so a demand on one contradicts that.
            for attrs in &mut attr_list.params {
                attr_list.has_unknown |=
                    attrs.noundef || attrs.dereferenceable > 0 || attrs.dereferenceable_or_null > 0;
                (attrs.noundef, attrs.dereferenceable, attrs.dereferenceable_or_null) = (false, 0, 0);
            }
        }
        attr_list
    }

    pub fn of_call(call: &Call, layout: &Layout) -> AttributeList {
        use crate::ir::CallKind::{MustTail, Tail};
        let params = call.arguments.iter().map(Vec::as_slice);
        let mut attr_list = AttributeList::new(&call.prefix, params, &call.attributes, layout);
        // LangRef doesn't say whether a call's other attributes are about the original or about the copy.
        for attrs in attr_list.params.iter_mut().filter(|attrs| attrs.byval.is_some()) {
            let AttributeSet { align, noundef, nonnull, .. } = *attrs;
            let bare = AttributeSet { byval: attrs.byval.clone(), align, noundef, nonnull, ..AttributeSet::default() };
            attr_list.has_unknown |= *attrs != bare;
            *attrs = bare;
        }
        AttributeList { is_tail: matches!(call.kind, Tail | MustTail), ..attr_list }
    }

    fn new<'a>(
        prefix: &[Text],
        params: impl Iterator<Item = &'a [Text]>,
        attributes: &[Text],
        layout: &Layout,
    ) -> AttributeList {
        let mut attr_list = AttributeList {
            result: AttributeSet::new(prefix, layout),
            params: params.map(|attributes| AttributeSet::new(attributes, layout)).collect(),
            convention: prefix.iter().find(|word| is_convention(word.keyword())).cloned(),
            ..AttributeList::default()
        };
        for attribute in attributes {
            attr_list.add(attribute);
        }
        attr_list.has_unknown |= attr_list.params.iter().chain([&attr_list.result]).any(|attrs| attrs.has_unknown);
        attr_list
    }

    fn add(&mut self, attribute: &Text) {
        match attribute.keyword() {
            "memory" => self.effects.restrict(argument(attribute)),
            word @ ("readnone" | "readonly" | "writeonly") => self.effects.restrict(word),
            "argmemonly" => self.effects.restrict("argmem: readwrite"),
            "inaccessiblememonly" => self.effects.restrict("inaccessiblemem: readwrite"),
            "inaccessiblemem_or_argmemonly" => self.effects.restrict("argmem: readwrite, inaccessiblemem: readwrite"),
            "nounwind" => self.nounwind = true,
            "noreturn" => self.noreturn = true,
            "willreturn" => self.willreturn = true,
            "mustprogress" => self.mustprogress = true,
            "allockind" => self.allockind = Some(attribute.clone()),
            "allocsize" => {
                self.allocsize = argument(attribute).split(',').flat_map(|position| position.trim().parse()).collect()
            }
            "norecurse" => self.norecurse = true,
            "nofree" => self.nofree = true,
            "speculatable" => {
                self.speculatable = true;
                // LangRef gives it no effect besides its result.
                self.effects.restrict("read");
            }
            "align" | "vscale_range" => {}
            word if word.trim_start_matches('"').starts_with("denormal") => {
                self.flushes_denormals |=
                    ["preserve", "positive", "dynamic"].iter().any(|mode| attribute.contains(mode));
            }
            word if word.starts_with('"') => {
                let is_loose = word.strip_suffix("-fp-math\"").is_some_and(|kind| LOOSE_FLOATS.contains(&&kind[1..]));
                self.has_fast_math |= is_loose && attribute.ends_with("\"true\"");
                self.has_unknown |= CALL_OTHER_FUNCTIONS.iter().any(|start| word[1..].starts_with(start));
            }
            word => self.has_unknown |= !HARMLESS.contains(&word),
        }
    }
}

/// Is the linkage one that hides a symbol from other modules?
pub fn is_local(prefix: &[Text]) -> bool {
    prefix.iter().any(|word| matches!(&**word, "internal" | "private"))
}

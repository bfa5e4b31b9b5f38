//! What attributes and metadata promise about a value or a call.

use std::sync::LazyLock;

use dashu_int::IBig;
use itertools::Itertools;

use super::float::CLASSES;
use super::layout::Layout;
use crate::ir::{Call, Function, Text, Type};

/// The words that say nothing about a single thread's behaviour. Any other must be understood, or the source is not run.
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
    "speculative_load_hardening",
    // What the outside world never does, and a run that ends cannot break
    "nosync",
    "convergent",
    "nocallback",
    "returns_twice",
    "mustprogress",
    "null_pointer_is_valid",
    "strictfp",
    "nodivergencesource",
];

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

    fn and(self, other: Access) -> Access {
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
pub struct Effects {
    pub arguments: Access,
    pub inaccessible: Access,
    pub other: Access,
}

impl Effects {
    fn parse(list: &str) -> Effects {
        let entry = |name: &str| list.split(',').find_map(|it| it.trim().strip_prefix(name)).map(Access::named);
        let other = list.split(',').find(|it| !it.contains(':')).map_or(Access::NONE, Access::named);
        let [arguments, inaccessible] = ["argmem", "inaccessiblemem"].map(|it| entry(it).unwrap_or(other));
        Effects { arguments, inaccessible, other }
    }

    fn restrict(&mut self, list: &str) {
        let Effects { arguments, inaccessible, other } = Effects::parse(list);
        self.arguments = self.arguments.and(arguments);
        self.inaccessible = self.inaccessible.and(inaccessible);
        self.other = self.other.and(other);
    }
}

/// The promises about an argument, a result or a loaded value.
#[derive(Clone, Default, PartialEq)]
pub struct Facts {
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
    /// Whether captures are ruled out, and whether all of them are.
    pub limits_captures: bool,
    pub nocapture: bool,
    pub access: Access,
    pub nofree: bool,
    pub writable: bool,
    pub dead_on_unwind: bool,
    /// Whether the size and the alignment follow from a type. Passes count on that, but don't keep it true.
    pub is_implied: bool,
    pub has_unknown: bool,
}

/// The `8` of `align 8`, or what an attribute has in parentheses.
fn argument(attribute: &Text) -> &str {
    let rest = attribute[attribute.keyword().len()..].trim();
    rest.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(rest)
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

static NO_FACTS: LazyLock<Facts> = LazyLock::new(Facts::default);

impl Facts {
    pub fn none() -> &'static Facts {
        &NO_FACTS
    }

    fn new(attributes: &[Text], layout: &Layout) -> Facts {
        let mut facts = Facts::default();
        for attribute in attributes {
            facts.has_unknown |= facts.add(attribute.keyword(), argument(attribute), layout).is_none();
        }
        facts
    }

    /// Takes an attribute, or the metadata of the same name. Fails if it is not understood.
    pub fn add(&mut self, name: &str, argument: &str, layout: &Layout) -> Option<()> {
        let number = || u64::try_from(numbers(argument)?.pop()?).ok();
        match name {
            "noundef" => self.noundef = true,
            "nonnull" => self.nonnull = true,
            "align" => self.align = self.align.max(Some(number().filter(|&it| it > 0)?)),
            "dereferenceable" => self.dereferenceable = self.dereferenceable.max(number()?),
            "dereferenceable_or_null" => self.dereferenceable_or_null = number()?,
            "range" => self.ranges = numbers(argument)?.into_iter().tuples().collect(),
            "nofpclass" => {
                for word in argument.split_whitespace() {
                    self.nofpclass |= CLASSES.iter().find(|it| it.0 == word).map(|it| it.1).or(word.parse().ok())?;
                }
            }
            "returned" => self.returned = true,
            "byval" => self.byval = Some(argument.parse().ok()?),
            "byref" | "sret" => {
                let shape = layout.shape(&argument.parse().ok()?).ok()?;
                (self.dereferenceable, self.is_implied) = (self.dereferenceable.max(shape.stride), true);
                // Before these had attributes of their own, `sret` implied them.
                if name == "sret" {
                    (self.writable, self.dead_on_unwind) = (true, true);
                    self.align = self.align.or(Some(shape.align));
                }
            }
            "noalias" => self.noalias = true,
            "nocapture" | "captures" => {
                (self.limits_captures, self.nocapture) = (true, matches!(argument, "" | "none"))
            }
            "readnone" | "readonly" | "writeonly" => self.access = self.access.and(Access::named(name)),
            "nofree" => self.nofree = true,
            "writable" => self.writable = true,
            "dead_on_unwind" => self.dead_on_unwind = true,
            _ => (HARMLESS.contains(&name) || is_convention(name) || name.starts_with('"')).then_some(())?,
        }
        Some(())
    }

    /// Do they say anything about what the callee does with a pointer?
    pub fn limit_use(&self) -> bool {
        self.noalias || self.limits_captures || self.access != Access::ANY
    }
}

fn is_convention(word: &str) -> bool {
    word.ends_with("cc") && word != "ccc"
}

/// The promises of a function, or of one call.
#[derive(Clone, Default, PartialEq)]
pub struct Contract {
    pub result: Facts,
    pub params: Vec<Facts>,
    pub convention: Option<Text>,
    pub effects: Effects,
    pub is_tail: bool,
    pub nounwind: bool,
    pub noreturn: bool,
    pub willreturn: bool,
    pub norecurse: bool,
    pub nofree: bool,
    pub speculatable: bool,
    pub has_fast_math: bool,
    pub flushes_denormals: bool,
    pub has_unknown: bool,
}

/// The least and the greatest `vscale` that a function allows.
pub fn vscale_range(function: &Function) -> Option<(u32, u32)> {
    let mut bounds = argument(function.attribute("vscale_range")?).split(',').map(|it| it.trim().parse().unwrap_or(0));
    let least = bounds.next()?;
    Some((least, Some(bounds.next().unwrap_or(least)).filter(|&it| it > 0).unwrap_or(u32::MAX)))
}

impl Contract {
    pub fn of_function(function: &Function, layout: &Layout) -> Contract {
        let params = function.params.iter().map(|it| it.attributes.as_slice());
        let mut contract = Contract::new(&function.prefix, params, &function.attributes, layout);
        contract.has_unknown |=
            vscale_range(function).is_some_and(|(least, most)| !(least..=most).contains(&layout.vscale));
        // A broker passes its arguments on to a callback, and may do nothing else with them.
        contract.has_unknown |= function.attachments.iter().any(|it| it.kind.as_str() == "callback");
        let mut returned = function.params.iter().zip(&contract.params).filter(|it| it.1.returned);
        contract.has_unknown |= returned.any(|it| it.0.ty != function.result);
        // No run can show that a body is free of undefined behaviour for all inputs.
        contract.has_unknown |= contract.speculatable && !function.is_declaration();
        contract
    }

    pub fn of_call(call: &Call, layout: &Layout) -> Contract {
        use crate::ir::CallKind::{MustTail, Tail};
        let params = call.arguments.iter().map(Vec::as_slice);
        let mut contract = Contract::new(&call.prefix, params, &call.attributes, layout);
        // LangRef doesn't say whether a call's other attributes are about the original or about the copy.
        for facts in contract.params.iter_mut().filter(|it| it.byval.is_some()) {
            let bare =
                Facts { byval: facts.byval.clone(), align: facts.align, noundef: facts.noundef, ..Facts::default() };
            contract.has_unknown |= std::mem::replace(facts, bare.clone()) != bare;
        }
        Contract { is_tail: matches!(call.kind, Tail | MustTail), ..contract }
    }

    fn new<'a>(
        prefix: &[Text],
        params: impl Iterator<Item = &'a [Text]>,
        attributes: &[Text],
        layout: &Layout,
    ) -> Contract {
        let mut contract = Contract {
            result: Facts::new(prefix, layout),
            params: params.map(|it| Facts::new(it, layout)).collect(),
            convention: prefix.iter().find(|it| is_convention(it.keyword())).cloned(),
            ..Contract::default()
        };
        attributes.iter().for_each(|it| contract.add(it));
        contract.has_unknown |= contract.params.iter().chain([&contract.result]).any(|it| it.has_unknown);
        contract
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
            "norecurse" => self.norecurse = true,
            "nofree" => self.nofree = true,
            "speculatable" => self.speculatable = true,
            "align" | "vscale_range" => {}
            word if word.trim_start_matches('"').starts_with("denormal") => {
                self.flushes_denormals |= ["preserve", "positive", "dynamic"].iter().any(|it| attribute.contains(it));
            }
            word if word.starts_with('"') => {
                let is_loose = word.strip_suffix("-fp-math\"").is_some_and(|it| LOOSE_FLOATS.contains(&&it[1..]));
                self.has_fast_math |= is_loose && attribute.ends_with("\"true\"");
                self.has_unknown |= word.contains("alloc-") || word.contains("vector-function-abi");
            }
            word => self.has_unknown |= !HARMLESS.contains(&word),
        }
    }
}

//! Attributes and linkage. Each row of a table is a choice among attributes that exclude each other.

use super::choices;
use super::dice::Dice;
use super::features::Features;
use crate::ir::{Call, Function, Global, GlobalKind, Name, Operand, Text, Type};

// How often each row of a table is used. The longer the table, the lower the rate, so that a few are there at once.
const FUNCTION_ROW_PERCENT: u8 = 20;
const POINTER_ROW_PERCENT: u8 = 35;
const INTEGER_ROW_PERCENT: u8 = 40;
const OTHER_ROW_PERCENT: u8 = 50;
const ALWAYS: u8 = 100;
/// An external function may do anything, or some things, or next to nothing.
const EXTERNAL_EFFECT_PERCENTS: [u8; 3] = [0, 50, 90];
/// How often it also says where a call of it may be moved.
const EXTERNAL_MOTION_PERCENT: u8 = 15;

/// A function's body or its callers rely on these.
const ESSENTIAL: &[&str] = &["personality", "gc", "strictfp", "presplitcoroutine", "addrspace", "\"kernel\""];

const EFFECTS: &[&str] = &[
    "memory({none|read|write|argmem: read|argmem: readwrite|argmem: write|inaccessiblemem: readwrite})",
    "nounwind",
    "willreturn",
    "nofree",
    "nosync",
    "nocallback",
];

const ON_FUNCTIONS_AND_CALLS: &[&str] =
    &["{alwaysinline|noinline}", "{cold|hot}", "{convergent|noduplicate|nomerge|nobuiltin|noreturn|returns_twice}"];

const ON_DEFINITIONS: &[&str] = &[
    "{optsize|minsize|minsize optsize}",
    "{ssp|sspstrong|sspreq|safestack|shadowcallstack|noredzone|nonlazybind|nocf_check|alignstack(16)|fn_ret_thunk_extern}",
    "{noprofile|skipprofile|optforfuzzing|nosanitize_coverage|nosanitize_bounds|disable_sanitizer_instrumentation}",
    "{nodivergencesource|nooutline|noipa|sanitize_memtag|sanitize_hwaddress|sanitize_type|sanitize_realtime}",
    r#"{"no-builtins"|"no-builtin-memset"|"prefer-vector-width"="128"|"min-legal-vector-width"="512"|"no-trapping-math"="true"}"#,
    "mustprogress",
    "{norecurse|null_pointer_is_valid|uwtable|inlinehint}",
    "vscale_range({2,16|2,2|4,8})",
    "{sanitize_address|sanitize_memory|sanitize_thread|speculative_load_hardening|noimplicitfloat}",
    r#""denormal-fp-math{|-f32}"="{preserve-sign|positive-zero|ieee|dynamic},{preserve-sign|ieee|dynamic}""#,
    r#""{no-nans-fp-math|no-signed-zeros-fp-math|unsafe-fp-math|no-jump-tables}"="true""#,
    r#""{no-infs-fp-math|approx-func-fp-math|disable-tail-calls|use-soft-float}"="true""#,
    r#"{"probe-stack"="inline-asm"|"stack-probe-size"="64"|"inline-max-stacksize"="16"|"use-sample-profile"}"#,
];

const ON_POINTERS: &[&str] = &[
    "noalias",
    "nonnull",
    "noundef",
    "align {4|16|4|16|4096}",
    "{dereferenceable|dereferenceable_or_null}({4|16|1024})",
];
const ON_POINTER_PARAMETERS: &[&str] = &[
    "noalias",
    "{nocapture|nocapture|captures({address|read_provenance|address_is_null|ret: address, provenance})}",
    "{readonly|writeonly|readnone|readonly|writeonly|dead_on_unwind|dead_on_return|initializes((0, 4))}",
    "nofree",
];
const BYVAL: &str = "byval({i32|{ i32, i64 }|[4 x i8]})";
const ON_FLOATS: &[&str] = &["noundef", "nofpclass({nan|inf|nan inf|zero|sub|ninf nnorm nsub nzero|pinf pnorm|nzero})"];

const FUNCTION_LINKAGE: &str = "{internal|internal|internal fastcc|private|linkonce_odr|linkonce|weak|weak|weak_odr\
                                |internal coldcc|available_externally|dso_local|hidden|protected}";
const GLOBAL_LINKAGE: &str = "{internal|internal|internal unnamed_addr|private unnamed_addr|linkonce_odr|weak|external\
                              |extern_weak|dso_local|internal thread_local|available_externally|externally_initialized}";

pub fn is_calling_convention(word: &Text) -> bool {
    word.ends_with("cc")
}

/// Does it change how an argument is passed, so that a call and its callee have to agree on it?
pub fn is_abi_attribute(attribute: &Text) -> bool {
    const KEYWORDS: &[&str] =
        &["byval", "byref", "sret", "zeroext", "signext", "inreg", "nest", "swiftself", "preallocated", "elementtype"];
    KEYWORDS.contains(&attribute.keyword())
}

pub fn draw_byval(dice: &mut Dice) -> Text {
    choices::choose(dice, BYVAL).into()
}

fn some_of(dice: &mut Dice, rows: &[&str], percent: u8) -> Vec<Text> {
    let chosen: Vec<_> = rows.iter().filter(|_| dice.chance(percent)).collect();
    chosen.into_iter().map(|row| choices::choose(dice, row).into()).collect()
}

fn words(dice: &mut Dice, choices: &str) -> Vec<Text> {
    choices::choose(dice, choices).split(' ').map(Text::from).collect()
}

fn for_result(dice: &mut Dice, features: Features, ty: &Type) -> Vec<Text> {
    if *ty == Type::Void || !features.attributes.roll(dice) {
        return Vec::new();
    }
    match ty {
        Type::Ptr(_) => some_of(dice, ON_POINTERS, POINTER_ROW_PERCENT),
        Type::Int(bits @ 8..) => {
            some_of(dice, &["noundef", &format!("range(i{bits} {{0|1|-4}}, {{2|8|100}})")], INTEGER_ROW_PERCENT)
        }
        _ if ty.is_float() => some_of(dice, ON_FLOATS, OTHER_ROW_PERCENT),
        _ => some_of(dice, &["noundef"], OTHER_ROW_PERCENT),
    }
}

pub fn for_parameter(dice: &mut Dice, features: Features, ty: &Type) -> Vec<Text> {
    let mut attributes = for_result(dice, features, ty);
    if matches!(ty, Type::Ptr(_)) && features.attributes.roll(dice) {
        attributes.retain(|attribute| &**attribute != "noalias");
        attributes.extend(some_of(dice, ON_POINTER_PARAMETERS, POINTER_ROW_PERCENT));
    }
    attributes
}

pub fn for_call(dice: &mut Dice, features: Features, call: &mut Call, result: &Type, arguments: &[Operand]) {
    if features.attributes.roll(dice) && call.attributes.is_empty() {
        call.attributes =
            [some_of(dice, EFFECTS, FUNCTION_ROW_PERCENT), some_of(dice, ON_FUNCTIONS_AND_CALLS, FUNCTION_ROW_PERCENT)]
                .concat();
    }
    if call.prefix.is_empty() {
        call.prefix = for_result(dice, features, result);
    }
    for (attributes, argument) in call.arguments.iter_mut().zip(arguments) {
        if attributes.is_empty() {
            *attributes = for_parameter(dice, features, &argument.ty);
        }
    }
}

/// Draws the attributes of a call afresh, apart from those that say how arguments are passed.
pub fn redraw_call_attributes(
    dice: &mut Dice,
    features: Features,
    call: &mut Call,
    result: &Type,
    arguments: &[Operand],
) {
    let percent = dice.pick(EXTERNAL_EFFECT_PERCENTS);
    call.attributes = some_of(dice, EFFECTS, percent);
    call.attributes.extend(some_of(dice, ON_FUNCTIONS_AND_CALLS, FUNCTION_ROW_PERCENT));
    call.prefix.retain(|word| is_calling_convention(word) || is_abi_attribute(word) || word.keyword() == "addrspace");
    call.prefix.extend(for_result(dice, features, result));
    let returned = dice.below(2 * arguments.len());
    for (index, (attributes, argument)) in call.arguments.iter_mut().zip(arguments).enumerate() {
        if !argument.ty.is_data() || attributes.iter().any(is_abi_attribute) {
            continue;
        }
        *attributes = for_parameter(dice, features, &argument.ty);
        if index == returned && argument.ty == *result {
            attributes.push("returned".into());
        } else if argument.ty == Type::PTR && dice.sometimes() && features.mismatched_calls.roll(dice) {
            *attributes = vec![draw_byval(dice)];
        }
    }
}

/// For a function that the optimizer knows only by its attributes.
pub fn redraw_declaration_attributes(dice: &mut Dice, features: Features, function: &mut Function) {
    let percent = dice.pick(EXTERNAL_EFFECT_PERCENTS);
    function.attributes =
        [some_of(dice, EFFECTS, percent), some_of(dice, &["{speculatable|convergent|cold}"], EXTERNAL_MOTION_PERCENT)]
            .concat();
    function.prefix = for_result(dice, features, &function.result);
    for param in &mut function.params {
        param.attributes = for_parameter(dice, features, &param.ty);
    }
}

/// Draws a definition's linkage and attributes afresh. Those that its body or its callers rely on stay.
pub fn redraw_attributes(dice: &mut Dice, features: Features, function: &mut Function) {
    function
        .attributes
        .retain(|attribute| ESSENTIAL.contains(&attribute.keyword()) || attribute.starts_with("\"target-"));
    for rows in [EFFECTS, ON_FUNCTIONS_AND_CALLS, ON_DEFINITIONS] {
        if features.attributes.roll(dice) {
            function.attributes.extend(some_of(dice, rows, FUNCTION_ROW_PERCENT));
        }
    }
    function.prefix = if features.linkage.roll(dice) { words(dice, FUNCTION_LINKAGE) } else { Vec::new() };
    if function.variadic {
        function.prefix.retain(|word| !is_calling_convention(word));
    }
    function.prefix.extend(for_result(dice, features, &function.result));
    for param in &mut function.params {
        param.attributes = match param.ty {
            Type::PTR if dice.rarely() => vec![draw_byval(dice)],
            _ => for_parameter(dice, features, &param.ty),
        };
    }
}

pub fn global(dice: &mut Dice, features: Features, name: Name, kind: GlobalKind, value: Operand) -> Global {
    let prefix = if features.linkage.roll(dice) && (kind == GlobalKind::Global || dice.coin()) {
        words(dice, GLOBAL_LINKAGE)
    } else if dice.coin() {
        vec!["internal".into()]
    } else {
        Vec::new()
    };
    let is_defined = !prefix.iter().any(|word| matches!(&**word, "external" | "extern_weak"));
    let properties =
        if features.alignment.roll(dice) { some_of(dice, &["align {1|4|16}"], ALWAYS) } else { Vec::new() };
    let ty = value.ty.clone();
    let value = is_defined.then_some(value);
    Global { name, prefix, kind, ty, value, properties, attachments: Vec::new(), attributes: Vec::new() }
}

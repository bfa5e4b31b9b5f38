//! Which back ends can be expected to compile a module. IR allows far more than any of them implements.

use std::sync::LazyLock;

use regex::{Regex, RegexSet};

use super::back_ends::BackEnd;
use crate::generate::target_prefix;
use crate::ir::Module;

const NOWHERE: &[&str] = &[];
/// The back ends that compile C and C++ for an operating system, with its libraries.
const HOSTED: &[&str] = &["x86_64", "i686", "aarch64", "armv7", "riscv", "powerpc", "s390x", "loongarch", "mips"];
const HOSTED_ELF: &[&str] = &["x86_64-unknown", "i686", "aarch64-unknown", "riscv", "powerpc", "s390x", "loongarch"];
/// Those, and the others for which people compile vectors, floating point and wide integers.
const GENERAL: &[&str] = &[
    "x86_64",
    "i686",
    "aarch64",
    "arm",
    "thumb",
    "riscv",
    "powerpc",
    "s390x",
    "loongarch",
    "mips",
    "sparc",
    "hexagon",
    "wasm",
    "amdgcn",
    "nvptx",
];
const WITH_LIBM: &[&str] =
    &["x86_64", "i686", "aarch64", "arm", "thumb", "riscv", "powerpc", "s390x", "loongarch", "mips", "sparc", "wasm"];

/// What only some back ends have: a pattern for it in a module's text, and how their triples start.
const CONSTRUCTS: &[(&str, &[&str])] = &[
    // These belong to one run-time library or one target, and have rules that the verifier does not check.
    (
        r#" gc "|\[ ?"[\w.-]+"\(|\btoken\b|catchswitch|cleanuppad|presplitcoroutine|\bnaked\b|\basm\b|\bifunc\b"#,
        NOWHERE,
    ),
    (
        r#"musttail|inalloca|preallocated|swift|\bnest\b|\binreg\b|\bbyref\b|x86_amx|x86_mmx|target\(|\bva_arg\b"#,
        NOWHERE,
    ),
    (
        r"\b(\w+_\w*cc|(tail|ghc|anyreg)cc|cc ?\d+|(amdgpu|ptx|spir)_\w+)\b|syncscope|\bsection\b|\bprefix\b|\bprologue\b",
        NOWHERE,
    ),
    (r"addrspace\(([0-46-9]|\d\d+)\)|\bb\d+\b[ ,>)]", NOWHERE),
    ("comdat (exactmatch|largest|samesize)", NOWHERE),
    // These need a feature, a register or a run-time library that no case asks for.
    ("shadowcallstack|sanitize_memtag|use-soft-float|probe-stack|instrument-function-", NOWHERE),
    ("safestack|speculative_load_hardening|fn_ret_thunk_extern", &["x86_64-unknown", "aarch64-unknown"]),
    // Sizes that only make a back end slow.
    (r"[\[<]\d{4,} x |\bi\d{4,}\b|align \d{5,}", NOWHERE),
    // A frame that no stack has room for, and more inline code than there is memory.
    (r"(= alloca |@llvm\.mem\w+\.inline).*, i\d+ (-|\d{7})", NOWHERE),
    // AMDGPU has its stack there, and nothing else.
    (r"addrspace\(5\) (global|constant)", NOWHERE),
    (r"addrspace\(5\)", &["amdgcn"]),
    ("x86_fp80", &["x86_64-unknown", "x86_64-apple", "i686"]),
    ("ppc_fp128", &["powerpc"]),
    (r"\bfp128", &["x86_64-unknown", "aarch64-unknown", "aarch64_be", "riscv64", "s390x", "loongarch", "powerpc64le"]),
    (r"\bbfloat", &["x86_64", "aarch64", "riscv", "amdgcn"]),
    (r"\bhalf\b", &["x86_64", "aarch64", "arm", "thumb", "riscv", "amdgcn", "nvptx", "loongarch"]),
    (r"<\d+ x |\b(float|double)\b|\bi(6[5-9]|[7-9]\d|\d{3})\b", GENERAL),
    (r"\bfrem\b|@llvm\.(a?(sin|cos|tan)|exp|log|pow|l?l?r(ound|int)|nearbyint|ldexp|frexp|modf)", WITH_LIBM),
    // These stand for C's functions, which return `long` or `long long`.
    (
        r"@llvm\.l?lr(ound|int)\.(n?x?v\d+)?i(\d|[^36]\d|3[^2]|6[^4]|\d{3})\.|@llvm\.llr(ound|int)\.(n?x?v\d+)?i32",
        NOWHERE,
    ),
    ("<vscale x ", &["aarch64-unknown", "riscv64"]),
    // Scalable vectors cannot be split into lanes, so they have only the types and operations of the hardware.
    (r"<vscale x \d+ x (i([2-79]|[1-9]\d\d|1[0-57-9]|[2457-9]\d|3[013-9]|6[0-35-9])|fp128|bfloat|half)>", NOWHERE),
    // SVE has loads and stores only for predicates of 16 lanes.
    (r"(load|store|alloca) (volatile )?<vscale x [1248] x i1>|@llvm\.masked\.\w+\.nxv\d+i1\.", &["riscv64"]),
    (r"<vscale x (1|[3-9]\d) x ", &["riscv64"]),
    (r"frem.*<vscale|<vscale.*@llvm\.(a?(sin|cos|tan)|exp|log|pow|ldexp|frexp|modf)", NOWHERE),
    (r"@llvm\.(vector\.reduce\.f?mul|[su]mul\.fix(\.sat)?)\.nxv", NOWHERE),
    (r"[\[{][^(\n]*<vscale x .*[\]}]|atomic.*<vscale|byval\(<vscale", NOWHERE),
    (r"@llvm\.vscale", &["aarch64-unknown", "riscv64"]),
    (r"@llvm\.experimental\.constrained|strictfp", &["x86_64", "aarch64", "riscv", "s390x"]),
    (r"\b(invoke|personality|thread_local|comdat|extern_weak|common|alias|dllimport|dllexport)\b", HOSTED_ELF),
    (r"blockaddress|indirectbr|\.\.\.|\balloca .*, i\d+ %|@llvm\.stack|\bssp|\bbyval\b|\bsret\b", HOSTED),
    (r"\b(atomic|atomicrmw|cmpxchg|fence)\b", HOSTED),
];

/// The intrinsics, after `llvm.`, that every back end gets lowered or expanded.
const LOWERED: &str = r"(?x)^llvm\.(
    abs | [su](min|max|cmp) | [su](add|sub|shl)\.sat | [su](add|sub|mul)\.with\.overflow | [su]mul\.fix
  | bswap | bitreverse | ctpop | ctlz | cttz | fsh[lr] | mem(cpy|move|set)
  | sqrt | fabs | copysign | floor | ceil | trunc | l?l?rint | nearbyint | l?l?round | roundeven | fma | fmuladd
  | (min|max)(num|imum) | a?(sin|cos|tan) | exp2? | log(2|10)? | powi? | is\.fpclass | fpto[su]i\.sat
  | (experimental\.)?vector\.(reduce|reverse) | masked\.(load|store|gather|scatter|expandload|compressstore)
  | get\.active\.lane\.mask | (experimental\.)?stepvector | vscale | ptrmask | threadlocal\.address | prefetch
  | assume | expect | lifetime | invariant\.(start|end) | (launder|strip)\.invariant | dbg | sideeffect | donothing
  | objectsize | is\.constant | experimental\.noalias | experimental\.constrained | stack(save|restore) | trap
  )(\.|$)";

pub fn is_lowered_everywhere(intrinsic: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new(LOWERED).expect("the pattern is valid"));
    PATTERN.is_match(intrinsic)
}

/// Does a value of `-mattr` turn on scalable vectors?
pub fn has_scalable_vectors(features: &str) -> bool {
    features.split(',').any(|feature| feature == "+v" || feature.starts_with("+sve"))
}

/// What a module asks of a back end.
pub struct Needs {
    /// For each of its constructs, the back ends that have it.
    back_ends: Vec<&'static [&'static str]>,
    /// Whether it has an `alloca` in the default address space, where AMDGPU has no stack.
    has_plain_stack: bool,
    pub scalable_vectors: bool,
}

impl Needs {
    pub fn of(module: &Module) -> Needs {
        static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
            // Word boundaries in Unicode are much slower.
            let patterns = CONSTRUCTS.iter().map(|(pattern, _)| pattern.replace(r"\b", r"(?-u:\b)"));
            RegexSet::new(patterns).expect("the patterns are valid")
        });
        let text = module.to_string();
        let mut back_ends = Vec::from_iter(PATTERNS.matches(&text).into_iter().map(|index| CONSTRUCTS[index].1));
        let mut intrinsics = module.functions.iter().map(|function| &function.name).filter(|name| name.is_intrinsic());
        if intrinsics.any(|name| target_prefix(name.as_str()).is_some() || !is_lowered_everywhere(name.as_str())) {
            back_ends.push(NOWHERE);
        }
        Needs {
            back_ends,
            has_plain_stack: text.lines().any(|line| line.contains("= alloca ") && !line.contains(", addrspace(5)")),
            scalable_vectors: text.contains("<vscale x ") || text.contains("@llvm.vscale"),
        }
    }

    pub fn are_met_by(&self, back_end: &BackEnd) -> bool {
        let is_among = |starts: &&[&str]| starts.iter().any(|start| back_end.triple.starts_with(start));
        self.back_ends.iter().all(is_among) && !(self.has_plain_stack && back_end.triple.starts_with("amdgcn"))
    }
}

#[test]
fn a_module_goes_only_to_back_ends_that_have_what_it_uses() {
    let takers = |declaration: &str| {
        let needs = Needs::of(&declaration.parse().unwrap());
        let back_ends = super::back_ends::BACK_ENDS.iter().filter(|back_end| needs.are_met_by(back_end));
        Vec::from_iter(back_ends.map(|back_end| back_end.triple))
    };
    assert_eq!(takers("declare i32 @llvm.ctpop.i32(i32)").len(), super::back_ends::BACK_ENDS.len());
    assert_eq!(takers("declare <vscale x 4 x i32> @f()"), ["aarch64-unknown-linux-gnu", "riscv64-unknown-linux-gnu"]);
    assert!(takers("declare ppc_fp128 @f()").iter().all(|triple| triple.starts_with("powerpc")));
    assert!(takers("declare <vscale x 4 x i7> @f()").is_empty());
    assert!(takers("declare i8 @llvm.vector.reduce.mul.nxv2i8(<vscale x 2 x i8>)").is_empty());
    assert!(takers("define void @f() { %p = alloca i8, i64 4294967296  ret void }").is_empty());
    assert!(takers("declare i64 @llvm.coro.size.i64()").is_empty());
}

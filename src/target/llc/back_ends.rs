//! The back ends that a hunt compiles for, and what each can be given.

/// One back end, for one triple.
pub struct BackEnd {
    pub weight: usize,
    pub triple: &'static str,
    /// The choices for `-mattr`, separated by `|`. Each adds to what the CPU has.
    pub features: &'static str,
    /// A pattern for those of the build's CPUs that go with the triple and those features.
    pub cpus: &'static str,
    /// Whether GlobalISel is far enough along to fall back on what it cannot do, rather than crash.
    pub has_global_isel: bool,
    /// False where LLVM's `isMachineVerifierClean` is, or where there is no object writer either.
    pub is_verifier_clean: bool,
}

const fn back_end(weight: usize, triple: &'static str, cpus: &'static str, features: &'static str) -> BackEnd {
    BackEnd { weight, triple, features, cpus, has_global_isel: false, is_verifier_clean: true }
}

impl BackEnd {
    const fn with_global_isel(self) -> BackEnd {
        BackEnd { has_global_isel: true, ..self }
    }

    const fn unverified(self) -> BackEnd {
        BackEnd { is_verifier_clean: false, ..self }
    }

    /// Is it one that most users of clang, rustc and flang compile for?
    pub fn is_mainstream(&self) -> bool {
        ["x86_64", "aarch64", "riscv64"].contains(&architecture(self.triple))
    }
}

const ANY: &str = ".";
const NONE: &str = "^$";
const X86: &str = "||+sse4.2|+avx|+avx2,+fma,+bmi,+bmi2,+lzcnt|+avx512f|+avx512bw,+avx512dq,+avx512vl|+avx512fp16,+avx512vl\
                   |+avx512vbmi2,+avx512vl,+gfni|+xop|+egpr,+ndd,+ccmp,+nf,+cf";
const AARCH64: &str = "||+fullfp16,+bf16|+sve|+sve2|+sve2,+bf16,+i8mm,+dotprod|+cssc,+lse,+mops";
const RISCV: &str = "|+m,+a,+c|+m,+a,+f,+d,+zba,+zbb,+zbs|+m,+a,+f,+d,+v|+m,+a,+f,+d,+v,+zvfh,+zfh,+zbb,+zvbb\
                     |+m,+f,+d,+zfa,+zfh,+zicond";

pub const BACK_ENDS: &[BackEnd] = &[
    back_end(22, "x86_64-unknown-linux-gnu", ANY, X86).with_global_isel(),
    back_end(2, "x86_64-pc-windows-msvc", ANY, X86).with_global_isel(),
    back_end(1, "x86_64-apple-macosx14.0.0", ANY, X86).with_global_isel(),
    back_end(6, "i686-unknown-linux-gnu", ANY, "||+sse2|+sse4.2|+avx2|+avx512bw,+avx512vl").with_global_isel(),
    back_end(16, "aarch64-unknown-linux-gnu", ANY, AARCH64).with_global_isel(),
    back_end(2, "aarch64-apple-macosx14.0.0", "^apple", "").with_global_isel(),
    back_end(2, "aarch64_be-unknown-linux-gnu", ANY, "").with_global_isel(),
    back_end(4, "armv7-unknown-linux-gnueabihf", "^cortex-a", "+neon|+neon,+vfp4"),
    back_end(3, "thumbv8.1m.main-none-eabihf", "^cortex-m[58]5", "+mve.fp|+mve.fp,+fp64"),
    back_end(1, "thumbv6m-none-eabi", NONE, ""),
    back_end(12, "riscv64-unknown-linux-gnu", ANY, RISCV).with_global_isel(),
    back_end(4, "riscv32-unknown-linux-gnu", ANY, RISCV).with_global_isel(),
    back_end(4, "powerpc64le-unknown-linux-gnu", "^pwr([89]|1\\d)$", ""),
    back_end(2, "powerpc64-unknown-linux-gnu", "^pwr\\d+$", ""),
    back_end(1, "powerpc-unknown-linux-gnu", "^(g[34]|pwr[78])$", ""),
    back_end(4, "s390x-unknown-linux-gnu", "^z", ""),
    back_end(4, "loongarch64-unknown-linux-gnu", NONE, "+d|+lsx|+lasx"),
    back_end(4, "amdgcn-amd-amdhsa", "^gfx(9|1)\\w+$", "").with_global_isel(),
    back_end(2, "nvptx64-nvidia-cuda", "^sm_[7-9]\\d$", "").unverified(),
    back_end(2, "hexagon-unknown-linux-musl", "^hexagonv[67]\\d$", ""),
    back_end(1, "mips-unknown-linux-gnu", "^mips32", ""),
    back_end(1, "mips64el-unknown-linux-gnuabi64", "^mips64", ""),
    back_end(3, "wasm32-unknown-wasi", ANY, "|+simd128|+simd128,+relaxed-simd"),
    back_end(1, "sparcv9-unknown-linux-gnu", "^(ultrasparc|niagara)", ""),
    back_end(1, "avr-unknown-unknown", "^atmega(328p|2560)$", ""),
    back_end(1, "msp430-unknown-elf", NONE, ""),
    back_end(1, "bpfel-unknown-none", "^v\\d$", ""),
    back_end(1, "ve-unknown-linux-gnu", NONE, "").unverified(),
    back_end(1, "lanai-unknown-unknown", NONE, "").unverified(),
    back_end(1, "xcore-unknown-unknown", NONE, ""),
];

pub fn architecture(triple: &str) -> &str {
    triple.split('-').next().unwrap_or_default()
}

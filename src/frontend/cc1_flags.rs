//! Which flags of a stranger's `-cc1` line are obeyed: those that are known to name no file and no code.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex::Regex;

use super::cc1::ACTIONS;
use super::compilation::llvm_flags;

/// The flags whose value is the next word.
const WITH_NEXT_WORD: &str = "-triple -aux-triple -darwin-target-variant-triple -target-cpu -aux-target-cpu -tune-cpu \
    -target-feature -aux-target-feature -target-abi -target-linker-version -mrelocation-model -pic-level -mthread-model \
    -mfloat-abi -mfpmath -mregparm -meabi -mlimit-float-precision -stack-protector -stack-protector-buffer-size \
    -function-alignment -preferred-function-alignment -main-file-name -D -U -ferror-limit -ftemplate-depth \
    -fconstexpr-depth -fconstexpr-steps -fbracket-depth -fvisibility -ftype-visibility -ftrapv-handler";

/// The flags with a value after `=`.
const WITH_VALUE: &str = r"(?x)^-(
    std | cl-std | cl-ext | debug-info-kind | dwarf-version | debugger-tuning | exception-model | complex-range
  | target-sdk-version | inline-asm | gsimple-template-names | gsrc-hash | W[\w+\#-]+
  | m(frame-pointer|cmodel|large-data-threshold|abi|prefer-vector-width|vscale-m(in|ax)|tls-size|code-object-version
     |stack-[a-z-]+|sign-return-address(-key)?|function-return|harden-sls|small-data-limit|bss-limit)
  | f(fp-[a-z-]+|denormal-fp-math(-f32)?|b?float16-excess-precision|gnuc-version|ms-compatibility-version|clang-abi-compat
     |visibility[a-z-]*|type-visibility|wchar-type|lto|veclib|openmp-version|objc-(runtime|dispatch-method)|cf-protection
     |sanitize(-trap|-recover|-merge|-coverage-type|-memory-track-origins|-address-(use-after-return|destructor))?
     |trivial-auto-var-init[a-z-]*|strict-flex-arrays|zero-call-used-regs|patchable-function-entry(-offset)?|tls-model
     |unwind-tables|basic-block-sections|(max-type|new)-align(ment)?|align-loops|pack-struct|lax-vector-conversions|default-calling-conv
     |template-depth|constexpr-(depth|steps)|bracket-depth|c\+\+-abi|extend-(arguments|variable-liveness)|swift-async-fp
     |experimental-(assignment-tracking|max-bitint-width)|register-global-dtors-with-atexit|profile-(instrument|update))
  )=[\w+,.:-]*$";

/// The flags without a value. None can name a file, so whole families are allowed.
const SWITCHES: &str = r"(?x)^-(
    O\w* | w | pedantic(-errors)? | pthread | pic-is-pie | static-define | (no-)?relaxed-aliasing | (no-)?struct-path-tbaa
  | (no-)?pointer-tbaa | new-struct-path-tbaa | vectorize-(loops|slp) | (no-)?(enable|disable)-[\w-]+ | discard-value-names
  | clear-ast-before-backend | debug-info-macro | dwarf-ext-refs | split-stacks | cfguard[\w-]* | ehcontguard | nostdsysteminc
  | cl-[a-z-]+ | [fmgW][\w+\#-]+ | [DU]\w.*
  )$";
/// Those of the families that make the compiler look for other files, or write some.
const UNWANTED_SWITCHES: &str = "module|pch|plugin|dump|trace|record|output|^-main|^-migrat|^-mlink|^-mt-|^-gen";

/// Flags that only say where files were on the reporter's machine, or how to print. Nobody is told that they are gone.
const IRRELEVANT: &str = "(dir|path|prefix-map|isystem|sysroot|file|output|modules|color-diagnostics|message-length)(=|$)\
    |^-(o|I.*|MT|sys-header-deps|v)$";
/// Those of them whose files change the code.
const STEERING: &str = "profile.*use|remapping|bitcode|^-fmodules$";

#[derive(Default)]
pub struct Allowed {
    pub flags: Vec<String>,
    pub action: Option<String>,
    pub language: Option<String>,
    /// The names of the flags that are left out, and may have mattered.
    pub ignored: Vec<String>,
}

/// `words` come after `-cc1`, and are without the source.
pub fn allowed(words: &[String]) -> Result<Allowed> {
    static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
        [WITH_VALUE, SWITCHES, UNWANTED_SWITCHES, IRRELEVANT, STEERING]
            .map(|text| Regex::new(text).expect("the pattern is valid"))
    });
    let [with_value, switches, unwanted, irrelevant, steering] = &*PATTERNS;
    for word in words {
        // The compiler would expand it wherever it stands.
        ensure!(!word.starts_with('@'), "the response file `{}` is not read: write its flags out", word.escape_debug());
    }
    let mut allowed = Allowed::default();
    let mut single_words = Vec::new();
    let mut for_llvm = Vec::new();
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        let is_macro = word.starts_with("-D") || word.starts_with("-U");
        if word == "-mllvm" {
            for_llvm.extend(words.next().map(String::as_str));
        } else if word == "-x" {
            allowed.language = words.next().cloned();
        } else if ACTIONS.contains(&word.as_str()) {
            allowed.action = Some(word.clone());
        } else if WITH_NEXT_WORD.split_whitespace().any(|flag| flag == word) {
            allowed.flags.extend(words.next().into_iter().flat_map(|value| [word.clone(), value.clone()]));
        } else {
            // It may be a path, so the flag goes with it.
            let has_next_word = words.next_if(|next| !next.starts_with('-')).is_some();
            let is_switch = switches.is_match(word) && (is_macro || !unwanted.is_match(word));
            if !has_next_word && (is_switch || with_value.is_match(word)) {
                single_words.push(word.clone());
            } else if word.starts_with('-') && (!irrelevant.is_match(word) || steering.is_match(word)) {
                allowed.ignored.push(word.split('=').next().unwrap_or_default().escape_debug().to_string());
            }
        }
    }
    allowed.flags.extend(llvm_flags(&for_llvm)?.into_iter().flat_map(|flag| ["-mllvm".into(), flag]));
    // They come last. If one takes a value after all, it must not swallow a flag and so set that flag's value free.
    allowed.flags.extend(single_words);
    Ok(allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(line: &str) -> String {
        allowed(&shlex::split(line).unwrap()).unwrap().flags.join(" ")
    }

    #[test]
    fn keeps_what_steers_the_compiler() {
        let line =
            "-triple x86_64 -target-feature -sse -D A=/b -mllvm -enable-newgvn -O2 -std=c++20 -fno-rtti -fveclib=SVML";
        assert_eq!(kept(line), line);
    }

    #[test]
    fn drops_what_loads_or_writes() {
        for line in [
            "-load x.so -plugin p -add-plugin p -plugin-arg-p a",
            "-fpass-plugin=x.so -fplugin=x -mllvm -load=x.so -mllvm --load -mllvm x.so",
            "-o out -dependency-file d -stats-file=s -ftime-trace=t -fmodules -fmodules-cache-path=m -emit-pch",
            "-mlink-bitcode-file a.bc -include-pch a.pch -ivfsoverlay v -fbasic-block-sections=list=f -a-future-flag=x",
        ] {
            assert_eq!(kept(line), "", "{line}");
        }
        assert!(allowed(&["-D".into(), "@flags".into()]).is_err());
    }

    #[test]
    fn names_a_dropped_flag_unless_it_is_only_about_paths() {
        let words = ["-fprofile-instrument-use-path=a.profdata", "-fdebug-compilation-dir=/b"].map(String::from);
        assert_eq!(allowed(&words).unwrap().ignored, ["-fprofile-instrument-use-path"]);
    }

    #[test]
    fn a_value_stays_behind_its_flag() {
        assert_eq!(kept("-ftakes-a-value -D -fpass-plugin=x.so"), "-D -fpass-plugin=x.so -ftakes-a-value");
    }
}

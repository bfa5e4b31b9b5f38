//! Which names LLVM takes for functions of the C and C++ libraries.

use std::sync::LazyLock;

use regex::Regex;

/// What `TargetLibraryInfo` and OpenMPOpt know. To match too much is safe, but makes runs inconclusive.
const NAMES: &str = r#"(?x)^("? ( \\01 | \?\? | _Z(n[wa][jmy]|d[la]Pv) | _ZGV[a-z_] | __(atomic|kmpc|llvm|nvvm|small|size_returning|tgt)_ | omp_ )
    | ( (__)? (a?(sin|cos|tan)h?|atan2|(sin|cos|sincos)pi|sincos|exp(2|10|m1)?|log(2|10|1p|b)?|ilogb|pow|sqrt|cbrt|hypot|erfc?
        |[lt]gamma|c?abs|fabs|fdim|fm(in|ax)(imum_num)?|fmod|modf|remainder|remquo|ceil|floor|trunc|l?l?round(even)?|l?l?rint
        |nearbyint|copysign|ldexp|frexp|scalbl?n|nan|next(after|toward)) [fl]? (_finite|_stret)?
      | (__)? (st[rp]n?cpy|str(n?(casecmp|cat|cmp|dup|len)|r?chr|coll|c?spn|l(cat|cpy)|pbrk|str|to(d|f|ld|k(_r)?|u?ll?)|xfrm)
        |mem(c?cpy|r?chr|cmp|move|pcpy|set(_pattern\d+)?)|v?(f|s|sn)?i?printf|(isoc99_)?v?[fs]?scanf) (_chk)?
      | (vec_)?(malloc|calloc|realloc|free) | valloc | pvalloc | realloc(f|array) | aligned_alloc | (posix_)?memalign
      | (_IO_)?(f?(get|put)(c|s|char)|ungetc|f(read|write))(_unlocked)? | wcslen | exec[lv][epP]?e?
      | (f|fd|p)?(open|close)(64|dir)? | f(eof|error|flush|ileno|[gs]etpos|(seek|tell)o?(64)?|(try|un)?lockfile|ork)
      | [fl]?stat(vfs)?(64)? | b(cmp|copy|zero) | l?l?abs | (ffs|fls)l?l? | ato(f|i|ll?) | is(ascii|digit) | toascii
      | (hton|ntoh)[ls] | p?(read|write) | abort | exit | _[Ee]xit | (__cxa_)?atexit | access | l?ch(mod|own) | clearerr | ctermid
      | [gs]etitimer | get(env|login_r|pwnam|timeofday) | mkdir | mktime | perror | qsort | readlink | realpath | remove
      | rename | rewind | rmdir | setv?buf | system | times | tmpfile(64)? | uname | unlink | unsetenv | utimes?
      )$ )"#;

pub fn is_library_function(name: &str) -> bool {
    static KNOWN: LazyLock<Regex> = LazyLock::new(|| Regex::new(NAMES).expect("the pattern is valid"));
    KNOWN.is_match(name)
}

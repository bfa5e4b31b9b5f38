//! The flags that steer each pass.

/// The passes, and their flags. Those that are joined by `+` work only together. Each row is drawn on its own, and what it
/// repeats is drawn more often.
pub const FLAGS: &[(&str, &str)] = &[
    (
        "loop-vectorize",
        "force-vector-width={2|4|8} force-vector-width={2|4} force-vector-width={1|2|4|16} force-vector-interleave={1|2|4} \
         force-target-instruction-cost=1 vectorizer-min-trip-count=1 enable-vplan-native-path \
         scalable-vectorization=on+force-target-instruction-cost=1 vectorize-use-legacy-cost-model=false",
    ),
    (
        "loop-vectorize",
        "prefer-predicate-over-epilogue={predicate-else-scalar-epilogue|predicate-dont-vectorize} \
         prefer-predicate-over-epilogue=predicate-dont-vectorize+\
         force-tail-folding-style={data|data-without-lane-mask|data-and-control} \
         prefer-predicate-over-epilogue=predicate-dont-vectorize+force-tail-folding-style=data-with-evl+\
         scalable-vectorization=on+force-target-instruction-cost=1 \
         prefer-predicate-over-epilogue=predicate-dont-vectorize+force-tail-folding-style={data|data-with-evl}+\
         force-target-instruction-cost=1+prefer-inloop-reductions+force-ordered-reductions vectorize-scev-check-threshold=64 \
         enable-interleaved-mem-accesses enable-interleaved-mem-accesses+enable-masked-interleaved-mem-accesses \
         epilogue-vectorization-force-VF={2|4} epilogue-vectorization-minimum-VF=2 prefer-inloop-reductions \
         force-ordered-reductions prefer-predicated-reduction-select vectorizer-maximize-bandwidth \
         scalable-vectorization={on|off} force-widen-divrem-via-safe-divisor=false lv-strided-pointer-ivs \
         vectorize-num-stores-pred=4 small-loop-cost=1000 hoist-runtime-checks=false laa-speculate-unit-stride=false \
         max-dependences=1 pass-remarks-analysis=loop-vectorize",
    ),
    ("slp-vectorizer", "slp-threshold={-10|-100|-99999|-99999}"),
    (
        "slp-vectorizer",
        "slp-min-reg-size={16|32|64} slp-max-reg-size={256|1024} slp-vectorize-hor-store slp-vectorize-non-power-of-2 \
         slp-revec slp-min-tree-size=1 slp-recursion-max-depth={1|2} slp-schedule-budget=8 slp-max-vf={2|4} \
         slp-max-look-ahead-depth=1 slp-max-root-look-ahead-depth={1|4} slp-min-strided-loads=1 slp-max-stride=64",
    ),
    ("vector-combine", "disable-binop-extract-shuffle vector-combine-max-scan-instrs={2|100}"),
    ("loop-vectorize slp-vectorizer inject-tli-mappings", "vector-library={SVML|sleefgnuabi|MASSV}"),
    (
        "loop-unroll loop-unroll-full",
        "unroll-runtime unroll-count={2|3|4} unroll-allow-partial unroll-runtime-epilog={true|false} unroll-remainder \
         unroll-runtime-multi-exit unroll-force-peel-count={1|2} unroll-allow-loop-nests-peeling \
         unroll-threshold={20|2000} unroll-partial-threshold=1000 unroll-peel-max-count=16 \
         forget-scev-loop-unroll unroll-max-iteration-count-to-analyze=100 unroll-runtime+unroll-runtime-other-exit-predictable \
         unroll-revisit-child-loops",
    ),
    ("loop-unroll-and-jam", "allow-unroll-and-jam allow-unroll-and-jam+unroll-and-jam-count={2|4} unroll-remainder"),
    (
        "loop-distribute",
        "enable-loop-distribute enable-loop-distribute+loop-distribute-verify loop-distribute-non-if-convertible",
    ),
    ("loop-interchange", "loop-interchange-threshold=-1000 cache-line-size=64"),
    ("print<cost-model>", "cost-kind={latency|code-size|size-latency}"),
    ("print<loop-cache-cost>", "cache-line-size=64"),
    ("loop-fusion", "loop-fusion-peel-max-count=3 loop-fusion-dependence-analysis={scev|da}"),
    ("loop-flatten", "loop-flatten-cost-threshold=100 loop-flatten-widen-iv=false loop-flatten-version-loops=false"),
    ("loop-versioning-licm", "licm-versioning-invariant-threshold=0"),
    ("loop-data-prefetch", "prefetch-distance=200 cache-line-size=64 loop-prefetch-writes min-prefetch-stride=1"),
    ("loop-rotate", "loop-rotate-multi rotation-max-header-size=100"),
    (
        "loop-reduce",
        "lsr-term-fold lsr-exp-narrow lsr-drop-solution lsr-preferred-addressing-mode={preindexed|postindexed} \
         lsr-complexity-limit={4|50} stress-ivchain lsr-insns-cost=false lsr-filter-same-scaled-reg=false",
    ),
    ("loop-sink", "sink-freq-percent-threshold=100"),
    (
        "indvars",
        "replexitval={always|noharduse|unusedindvarinloop} scev-cheap-expansion-budget=100 indvars-widen-indvars=false \
         scalar-evolution-use-expensive-range-sharpening",
    ),
    ("chr", "force-chr chr-merge-threshold=1 chr-bias-threshold=0.6"),
    (
        "codegenprepare",
        "addr-sink-using-gep=false stress-cgp-ext-ld-promotion stress-cgp-store-extract addr-sink-new-phis \
         force-split-store cgp-icmp-eq2icmp-st cgpp-huge-func=0 disable-preheader-prot",
    ),
    ("select-optimize", "disable-loop-level-heuristics cold-operand-max-cost-multiplier=0"),
    ("asan", "asan-detect-invalid-pointer-pair asan-instrumentation-with-call-threshold=0"),
    (
        "dfsan",
        "dfsan-track-origins={1|2} dfsan-event-callbacks dfsan-conditional-callbacks dfsan-combine-pointer-labels-on-store",
    ),
    (
        "pgo-instr-gen",
        "do-counter-promotion do-counter-promotion+atomic-counter-update-promoted runtime-counter-relocation \
         instrprof-atomic-counter-update-all pgo-instrument-entry pgo-function-entry-coverage pgo-block-coverage \
         pgo-temporal-instrumentation",
    ),
    ("sanmd-module", "sanitizer-metadata-covered+sanitizer-metadata-atomics+sanitizer-metadata-uar"),
    ("msan", "msan-track-origins={1|2} msan-eager-checks"),
    (
        "sancov-module",
        "sanitizer-coverage-level=3 sanitizer-coverage-level={1|3|4} sanitizer-coverage-trace-compares \
         sanitizer-coverage-trace-divs sanitizer-coverage-trace-geps sanitizer-coverage-inline-8bit-counters",
    ),
    (
        "indvars loop-deletion loop-flatten loop-idiom loop-predication loop-reduce loop-rotate loop-simplifycfg \
         loop-unroll-full simple-loop-unswitch",
        "verify-scev verify-scev verify-memoryssa verify-loop-lcssa scalar-evolution-max-arith-depth={0|1}",
    ),
    ("irce", "irce-skip-profitability-checks"),
    ("loop-predication", "loop-predication-skip-profitability-checks"),
    ("licm lnicm", "licm-control-flow-hoisting licm-force-thread-model-single licm-mssa-optimization-cap=0"),
    (
        "simple-loop-unswitch",
        "enable-nontrivial-unswitch unswitch-threshold=500 simple-loop-unswitch-guards enable-unswitch-cost-multiplier=false",
    ),
    ("gvn", "enable-split-backedge-in-load-pre gvn-add-phi-translation"),
    ("newgvn", "enable-store-refinement verify-predicateinfo"),
    ("jump-threading", "jump-threading-threshold=100 jump-threading-across-loop-headers"),
    ("dfa-jump-threading", "dfa-cost-threshold=1000 dfa-early-exit-heuristic=false"),
    (
        "simplifycfg",
        "phi-node-folding-threshold=20 two-entry-phi-node-folding-threshold=40 switch-to-lookup sink-common-insts \
         hoist-common-insts simplifycfg-merge-cond-stores-aggressively simplifycfg-require-and-preserve-domtree \
         bonus-inst-threshold={4|20} simplifycfg-branch-fold-threshold=20 simplifycfg-max-small-block-size=50",
    ),
    (
        "instcombine",
        "enable-double-float-shrink enable-knowledge-retention instcombine-lower-dbg-declare=0 \
         optimize-hot-cold-new+optimize-existing-hot-cold-new",
    ),
    ("assume-builder assume-simplify", "enable-knowledge-retention"),
    ("callsite-splitting", "callsite-splitting-duplication-threshold=100"),
    ("constraint-elimination", "constraint-elimination-max-rows={4|100}"),
    ("speculative-execution", "spec-exec-max-speculation-cost=100"),
    ("expand-memcmp", "memcmp-num-loads-per-block={2|4} max-loads-per-memcmp={2|16}"),
    ("early-cse", "earlycse-debug-hash"),
    ("adce", "adce-remove-loops"),
    ("consthoist", "consthoist-gep consthoist-with-block-frequency=false"),
    ("scalarizer", "scalarize-load-store scalarize-min-bits={16|32|64}"),
    ("structurizecfg", "structurizecfg-skip-uniform-regions"),
    ("unify-loop-exits", "max-booleans-in-control-flow-hub=1"),
    (
        "lower-matrix-intrinsics",
        "force-fuse-matrix force-fuse-matrix+fuse-matrix-use-loops+fuse-matrix-tile-size={1|2} fuse-matrix-tile-size=2 \
         matrix-allow-contract fuse-matrix=false",
    ),
    (
        "inline module-inline",
        "inline-threshold=10000 preserve-alignment-assumptions-during-inlining inline-deferral \
         inline-cost-full inline-enable-cost-benefit-analysis",
    ),
    // With `cost-benefit`, many runs end in one known assertion.
    ("module-inline", "inline-priority-mode={size|cost|cost|cost|cost|cost-benefit}"),
    (
        "ipsccp",
        "force-specialization force-specialization funcspec-for-literal-constant funcspec-on-address \
         funcspec-min-function-size=1+funcspec-max-iters=3",
    ),
    ("hotcoldsplit", "hotcoldsplit-threshold=-1 hotcoldsplit-threshold=-1 aggregate-extracted-args"),
    ("iroutliner", "ir-outlining-no-cost ir-outlining-no-cost enable-linkonceodr-ir-outlining"),
    ("partial-inliner", "skip-partial-inlining-cost-analysis pi-force-live-exit-outline min-block-execution=1"),
    (
        "openmp-opt openmp-opt-cgscc",
        "openmp-opt-enable-merging openmp-opt-inline-device openmp-opt-disable-spmdization \
         openmp-deduce-icv-values openmp-deduce-icv-values openmp-hide-memory-transfer-latency \
         openmp-opt-disable-internalization openmp-opt-shared-limit=8 openmp-opt-max-iterations={1|4}",
    ),
    (
        "memprof-context-disambiguation",
        "supports-hot-cold-new supports-hot-cold-new+memprof-verify-ccg+memprof-verify-nodes",
    ),
    (
        "wholeprogramdevirt",
        "whole-program-visibility wholeprogramdevirt-check={trap|fallback} \
         wholeprogramdevirt-summary-action={export|import}",
    ),
    // Without a file, the summary is empty, as it is for a ThinLTO unit that is linked alone.
    ("lowertypetests", "lowertypetests-summary-action={export|import} lowertypetests-avoid-reuse=false"),
    ("rewrite-statepoints-for-gc", "rs4gc-clobber-non-live spp-rematerialization-threshold={0|100}"),
    ("expand-variadics", "expand-variadics-override={optimize|lowering}"),
    ("loop-idiom-vectorize", "loop-idiom-vectorize-verify loop-idiom-vectorize-style=predicated"),
    ("print<block-freq>", "use-iterative-bfi-inference"),
    ("mergefunc", "mergefunc-use-aliases mergefunc-preserve-debug-info"),
    // With shallow wrappers, most runs would end in one known assertion.
    (
        "attributor attributor-cgscc",
        "attributor-manifest-internal attributor-annotate-decl-cs attributor-allow-deep-wrappers \
         attributor-enable-call-site-specific-deduction attributor-max-specializations-per-call-base={0|1}",
    ),
    (
        "default lto thinlto",
        "enable-newgvn enable-gvn-hoist enable-gvn-sink enable-loopinterchange enable-unroll-and-jam enable-loop-flatten \
         enable-dfa-jump-thread enable-partial-inlining hot-cold-split extra-vectorizer-passes enable-matrix \
         enable-loop-versioning-licm force-vector-width=4 slp-threshold=-100 unroll-runtime forget-scev-loop-unroll",
    ),
];

/// The same for the flags that came after LLVM 19. That a build lacks these is no news.
pub const RECENT_FLAGS: &[(&str, &str)] = &[
    (
        "loop-vectorize",
        "enable-histogram-loop-vectorization enable-early-exit-vectorization enable-wide-lane-mask vplan-verify-each \
         enable-early-exit-vectorization-with-side-effects vectorizer-consider-reg-pressure",
    ),
    (
        "slp-vectorizer",
        "slp-disable-tree-reorder slp-enable-masked-stores slp-enable-strided-stores+slp-min-strided-stores=2 \
         slp-inst-count-check=false slp-vectorize-poor-throughput",
    ),
    ("loop-idiom", "loop-idiom-force-memset-pattern-intrinsic"),
    ("loop-unroll loop-unroll-full", "enable-peeling-for-iv unroll-add-parallel-reductions"),
    ("loop-interchange", "loop-interchange-profitabilities={ignore|vectorize} loop-interchange-reduction-to-mem"),
    ("correlated-propagation jump-threading", "lvi-per-pred-ranges"),
    ("default lto thinlto", "enable-loopfusion enable-devirtualize-speculatively"),
];

/// A build may lack these: the first exists only with assertions, and LLVM has removed what the others chose.
pub const OPTIONAL_FLAGS: &[&str] =
    &["stress-ivchain", "loop-rotate-multi", "loop-fusion-dependence-analysis", "vectorize-use-legacy-cost-model"];

// What -fsanitize-coverage and -fsanitize=fuzzer-no-link call. optfuzz reads the counters itself.

#define HOOK(name) \
  __attribute__((weak, visibility("default"))) void __sanitizer_cov_##name() {}

extern "C" {
HOOK(8bit_counters_init) HOOK(bool_flag_init) HOOK(pcs_init)
HOOK(trace_pc) HOOK(trace_pc_indir) HOOK(trace_pc_guard) HOOK(trace_pc_guard_init)
HOOK(trace_cmp1) HOOK(trace_cmp2) HOOK(trace_cmp4) HOOK(trace_cmp8)
HOOK(trace_const_cmp1) HOOK(trace_const_cmp2) HOOK(trace_const_cmp4) HOOK(trace_const_cmp8)
HOOK(trace_switch) HOOK(trace_div4) HOOK(trace_div8) HOOK(trace_gep)

__attribute__((weak, visibility("default"))) __thread unsigned long __sancov_lowest_stack;
}

// PowerPC's back end in LLVM 22 cannot expand `maximum` of its `long double`.
long double at_least_zero(long double x) { return __builtin_elementwise_maximum(x, 0.0L); }
int other(int *a, int n) { int s = 0; for (int i = 0; i < n; i++) s += a[i] * 3; return s; }

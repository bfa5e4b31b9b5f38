// merged-slots.c behind a loop that is too long for the interpreter.
// With TRACE, it has inline assembly, which the interpreter cannot run at all, and tries to write that file.
#include <stdio.h>
#include <string.h>
struct S { int v[16]; };
static volatile int spins;
__attribute__((noinline)) void step(struct S *s, int i) { if (i == 0) memset(s, 0, sizeof *s); s->v[0]++; }
__attribute__((noinline)) void show(struct S *s) { printf("%d ", s->v[0]); s->v[0] += 100; }
int main(int argc, char **argv) {
  struct S a, b;
#ifdef TRACE
  __asm__ volatile("");
  fopen(TRACE, "w");
#endif
  for (int i = 0; i < 3000000; i++) spins++;
  for (int i = 0; i < argc + 2; i++) { step(&a, i); b = a; show(&b); }
}

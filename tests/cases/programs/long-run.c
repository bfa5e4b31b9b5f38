// merged-slots.c behind a loop that is too long for the interpreter. It also tries to write the file TRACE.
#include <stdio.h>
#include <string.h>
struct S { int v[16]; };
static volatile int spins;
__attribute__((noinline)) void step(struct S *s, int i) { if (i == 0) memset(s, 0, sizeof *s); s->v[0]++; }
__attribute__((noinline)) void show(struct S *s) { printf("%d ", s->v[0]); s->v[0] += 100; }
int main(int argc, char **argv) {
  struct S a, b;
  for (int i = 0; i < 3000000; i++) spins++;
  for (int i = 0; i < argc + 2; i++) { step(&a, i); b = a; show(&b); }
  fopen(TRACE, "w");
}

// Preloaded into mlir-opt or fir-opt, this stops the tool once it has started up, and forks a worker that runs it on one
// case after another. `server.rs` is the other end.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

enum { SOCKET = 100 };
enum { MAX_FRAMES = 128, MAX_WORDS = 4096, HIT_LOG = 4 << 20, TRAP = 0xcc, STACK_REACH = 9 << 20 };
enum { RUNS_PER_WORKER = 1000, KIB_PER_WORKER = 250 << 10 };
enum { PLANT = 1, RUN, LOAD };
enum { STACK_OVERFLOW = 100, TIMEOUT, OUT_OF_MEMORY };

static struct {
  uint64_t action;
  union {
    struct { uint64_t start, size, position; } plant;
    struct { uint64_t nanoseconds, bytes, count; } run;
  };
  char words[1 << 17]; // The arguments, each ending in a NUL, or the path of the code to plant or load.
} request;

// In memory that the workers share with the server.
static struct {
  uint64_t status; // As `waitpid` gives it.
  uint64_t cause;  // A signal, one of the three above, or zero.
  uint64_t depth;
  void *frames[MAX_FRAMES];
} *reply;

static struct Region { uint8_t *start, *original; uint64_t size, position; } regions[MAX_WORDS];
static int region_count, runs, can_run_again;
static uint64_t deadline = -1, memory_limit = -1;
static uint32_t *hits;
static char *stack_top, *arguments[MAX_WORDS + 1];

static uint64_t cpu_time(void) {
  struct timespec spent;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
  return spent.tv_sec * 1000000000ull + spent.tv_nsec;
}

static uint64_t resident_kib(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

static void die(int cause) {
  // A wrecked process can fault again in here, and then goes without a stack.
  if (!reply->cause) {
    reply->cause = cause;
    reply->depth = backtrace(reply->frames, MAX_FRAMES);
  }
  _exit(1);
}

// Takes away the breakpoint that has stopped the process, if it is one of ours, and logs it.
static int step_back(ucontext_t *context) {
#ifdef __x86_64__
  uint8_t *address = (uint8_t *)context->uc_mcontext.gregs[REG_RIP] - 1;
  for (struct Region *it = regions; it < regions + region_count; it++) {
    uint64_t offset = address - it->start;
    if (offset >= it->size || it->original[offset] == TRAP) continue;
    if (hits[0] + 1 < HIT_LOG / sizeof *hits) hits[++hits[0]] = it->position + offset;
    *address = it->original[offset];
    context->uc_mcontext.gregs[REG_RIP]--;
    return 1;
  }
#endif
  return 0;
}

static void on_signal(int signal, siginfo_t *info, void *context) {
  if (signal == SIGPROF) {
    // The other end has hung up.
    if (poll(&(struct pollfd){.fd = SOCKET}, 1, 0) > 0) _exit(1);
    if (!reply->cause && resident_kib() << 10 > memory_limit) die(OUT_OF_MEMORY);
    if (!reply->cause && cpu_time() > deadline) die(TIMEOUT);
  } else if (signal != SIGTRAP || !step_back(context)) {
    die(signal == SIGSEGV && (uint64_t)(stack_top - (char *)info->si_addr) < STACK_REACH ? STACK_OVERFLOW : signal);
  }
}

// LLVM would replace our handlers with its own.
int sigaction(int signal, const struct sigaction *action, struct sigaction *old) {
  return ((typeof(sigaction) *)dlsym(RTLD_NEXT, "sigaction"))(signal, reply ? NULL : action, old);
}

// Puts a copy with breakpoints in place of some code.
static int plant(void) {
  uint8_t *start = (uint8_t *)request.plant.start;
  uint64_t size = request.plant.size, position = request.plant.position;
  void *spare = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  static int code;
  if (!code) code = open(request.words, O_RDWR);
  if (!hits) hits = mmap(NULL, HIT_LOG, PROT_READ | PROT_WRITE, MAP_SHARED, code, 0);
  if (region_count == MAX_WORDS || hits == MAP_FAILED) return 1;
  regions[region_count++] = (struct Region){start, spare, size, position};
  return mremap(start, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, spare) != spare ||
         mmap(start, size, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_SHARED | MAP_FIXED, code, position) != start;
}

static void answer(int status) {
  deadline = memory_limit = -1;
  reply->status = status;
  if (write(SOCKET, reply, sizeof *reply) < 0) _exit(0);
  memset(reply, 0, sizeof *reply);
}

// Waits for a case, and returns the number of its arguments.
static int next_run(void) {
  while (read(SOCKET, &request, sizeof request) > 0) {
    if (request.action != RUN) {
      answer(request.action == PLANT ? plant() : !dlopen(request.words, RTLD_NOW | RTLD_GLOBAL));
      continue;
    }
    int count = 0;
    for (char *word = request.words; count < request.run.count && count < MAX_WORDS; word += strlen(word) + 1)
      arguments[count++] = word;
    arguments[count] = NULL;
    deadline = cpu_time() + request.run.nanoseconds, memory_limit = request.run.bytes;
    return count;
  }
  _exit(0);
}

// Returns only in a worker, with the number of its first case's arguments. A worker that ends leaves its answer to us.
static int serve(void) {
  static char signal_stack[256 << 10];
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGPROF};
  struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER};
  sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
  for (unsigned index = 0; index < sizeof signals / sizeof *signals; index++) sigaction(signals[index], &action, NULL);
  stack_top = (char *)&action;
  reply = mmap(NULL, sizeof *reply, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  // The first call loads the unwinder, which would be unsafe in a handler.
  backtrace(reply->frames, 1);

  for (int status = 0;;) {
    answer(status);
    int count = next_run();
    pid_t worker = fork();
    if (worker == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      deadline = request.run.nanoseconds;
      setitimer(ITIMER_PROF, &(struct itimerval){{0, 10000}, {0, 10000}}, NULL);
      return count;
    }
    if (worker < 0 || waitpid(worker, &status, 0) < 0) _exit(1);
  }
}

// `InitLLVM` would shut LLVM down after each run. Compilers differ in which of its two constructors they call.
void init_llvm(void) __asm__("_ZN4llvm8InitLLVMC1ERiRPPKcb");
void init_llvm_base(void) __asm__("_ZN4llvm8InitLLVMC2ERiRPPKcb");
void shut_llvm_down(void) __asm__("_ZN4llvm8InitLLVMD1Ev");
void init_llvm(void) { can_run_again = 1; }
void init_llvm_base(void) { can_run_again = 1; }
void shut_llvm_down(void) {}

// `mlir::MlirOptMain(int, char **, StringRef, DialectRegistry &)`, which a tool calls once its passes are registered.
#define OPT_MAIN "_ZN4mlir11MlirOptMainEiPPcN4llvm9StringRefERNS_15DialectRegistryE"
typedef char OptMain(int, char **, const char *, size_t, void *);
OptMain opt_main __asm__(OPT_MAIN);

char opt_main(int count, char **words, const char *name, size_t length, void *registry) {
  OptMain *real = dlsym(RTLD_NEXT, OPT_MAIN);
  void (*reset_flags)(void) = dlsym(RTLD_NEXT, "_ZN4llvm2cl25ResetAllOptionOccurrencesEv");
  for (count = serve();; count = next_run()) {
    int has_failed = !(real(count, arguments, name, length, registry) & 1);
    if (!can_run_again || !reset_flags || ++runs == RUNS_PER_WORKER || resident_kib() > KIB_PER_WORKER) _exit(has_failed);
    reset_flags();
    answer(W_EXITCODE(has_failed, 0));
  }
}

// A tool that is linked statically calls that function directly. It is stopped before `main`, and forked for each case.
typedef int Main(int, char **, char **);
static Main *real_main;

static int early_main(int count, char **words, char **variables) { return real_main(serve(), arguments, variables); }

int __libc_start_main(Main *main, int count, char **words, void *init, void *fini, void *unload, void *stack) {
  typeof(__libc_start_main) *real = dlsym(RTLD_NEXT, "__libc_start_main");
  real_main = main;
  return real(dlsym(RTLD_NEXT, OPT_MAIN) ? main : early_main, count, words, init, fini, unload, stack);
}

//! Measures what breakpoints cost, by running the same new cases with and without them.

use std::time::{Duration, Instant};

use crate::exec::{Invocation, Limits, Worker};
use crate::generate::Generator;
use crate::target::Choice;

const WARM_UP: u64 = 20_000;
const TIMED: u64 = 5_000;
/// Those of a hunt.
const FUZZING: Limits = Limits { time: Duration::from_millis(200), memory: 600 << 20 };

#[test]
#[ignore = "a benchmark"]
fn breakpoint_cost() {
    let llvm = Choice::for_tests();
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let mut workers = [llvm.breakpoints().unwrap(), None]
        .map(|breakpoints| Worker::new(&llvm).with_breakpoints(breakpoints).surviving_failures());
    let mut spent = [Duration::ZERO; 2];
    let mut blocks = 0;
    for index in 0..WARM_UP + TIMED {
        let case = generator.seeded(1, index);
        let ir = case.module.to_string();
        let invocation = Invocation { coverage: true, ..Invocation::new(ir.as_bytes(), &case.command, FUZZING) };
        if index < WARM_UP {
            workers[0].run(&invocation).unwrap();
            continue;
        }
        // They take turns at going first, onto cold caches.
        for which in [index as usize % 2, 1 - index as usize % 2] {
            let started = Instant::now();
            blocks += workers[which].run(&invocation).unwrap().coverage.hit_blocks.len();
            spent[which] += started.elapsed();
        }
    }
    assert!(blocks > 0, "this LLVM is not guided by breakpoints");
    let [with, without] = spent.map(|time| TIMED as f64 / time.as_secs_f64());
    println!("{with:.0} cases a second with breakpoints, of which {blocks} were hit, and {without:.0} without");
}

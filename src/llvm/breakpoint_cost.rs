//! Measures what breakpoints cost, by running the same new cases with and without them.

use std::time::{Duration, Instant};

use super::{Choice, Job, Worker};
use crate::campaign::FUZZING;
use crate::generate::Generator;

const WARM_UP: u64 = 20_000;
const TIMED: u64 = 5_000;

#[test]
#[ignore = "a benchmark"]
fn breakpoint_cost() {
    let llvm = Choice::for_tests();
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let mut workers = [Worker::with_breakpoints(&llvm, llvm.breakpoints().unwrap()), Worker::new(&llvm)];
    let (mut spent, mut blocks) = ([Duration::ZERO; 2], 0);
    for index in 0..WARM_UP + TIMED {
        let case = generator.seeded(1, index);
        let ir = case.module.to_string();
        let job = Job { coverage: true, ..Job::new(ir.as_bytes(), &case.command, FUZZING) };
        if index < WARM_UP {
            workers[0].run(&job).unwrap();
            continue;
        }
        // They take turns at going first, onto cold caches.
        for which in [index as usize % 2, 1 - index as usize % 2] {
            let started = Instant::now();
            workers[which].run(&job).unwrap();
            spent[which] += started.elapsed();
        }
        blocks += workers[0].new_blocks().len();
    }
    assert!(blocks > 0, "this LLVM is not guided by breakpoints");
    let [with, without] = spent.map(|it| TIMED as f64 / it.as_secs_f64());
    println!("{with:.0} cases a second with breakpoints, of which {blocks} were hit, and {without:.0} without");
}

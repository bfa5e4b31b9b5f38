// Prints `1 2 3` unoptimized, and other numbers with `rustc -O` on LLVM 22: MemCpyOpt merges two live stack slots.
use std::mem::MaybeUninit;

#[derive(Clone, Copy)]
struct S {
    v: [i32; 16],
}

#[inline(never)]
fn step(s: &mut MaybeUninit<S>, i: usize) {
    if i == 0 {
        s.write(S { v: [0; 16] });
    }
    unsafe { s.assume_init_mut() }.v[0] += 1;
}

#[inline(never)]
fn show(s: &mut S) {
    print!("{} ", s.v[0]);
    s.v[0] += 100;
}

fn main() {
    let mut a = MaybeUninit::<S>::uninit();
    let mut b: S;
    for i in 0..std::env::args().count() + 2 {
        step(&mut a, i);
        b = unsafe { a.assume_init() };
        show(&mut b);
    }
    println!();
}

//! What holds for any test, checked on seeded random ones.

use std::collections::HashSet;
use std::convert::Infallible;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use optfuzz_reducer::{Cutoff, Reducer, Sites, Swept, Tree, reduce_list, reduce_tree};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const SEEDS: u64 = 100;

fn drop_items(list: &mut Vec<u32>, sites: &mut Sites) {
    list.retain(|_| !sites.pick());
}

/// A list, and a test that needs some of its items and also turns down a third of all other lists at random.
fn erratic_problem(seed: u64) -> (Vec<u32>, impl Fn(&[u32]) -> bool + Clone + Send) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let list: Vec<u32> = (0..rng.random_range(0..60)).collect();
    let needed: Vec<u32> = list.iter().copied().filter(|_| rng.random_bool(0.1)).collect();
    let whole = list.len();
    let is_lucky =
        move |list: &[u32]| !BuildHasherDefault::<DefaultHasher>::new().hash_one((seed, list)).is_multiple_of(3);
    (list, move |list: &[u32]| needed.iter().all(|item| list.contains(item)) && (list.len() == whole || is_lucky(list)))
}

#[test]
fn a_reduced_list_is_interesting_ordered_and_minimal() {
    for (list, test) in (0..SEEDS).map(erratic_problem) {
        let reduced = reduce_list(list, test.clone());
        assert!(test(&reduced) && reduced.is_sorted());
        for index in 0..reduced.len() {
            assert!(!test(&[&reduced[..index], &reduced[index + 1..]].concat()), "{reduced:?} without item {index}");
        }
        assert_eq!(reduce_list(reduced.clone(), test), reduced);
    }
}

#[test]
fn no_candidate_is_tested_twice() {
    for (list, test) in (0..SEEDS).map(erratic_problem) {
        let mut seen = HashSet::new();
        reduce_list(list, |list| {
            assert!(seen.insert(list.to_vec()), "{list:?}");
            test(list)
        });
    }
}

#[test]
fn any_number_of_jobs_takes_the_same_steps() {
    for (list, test) in (0..SEEDS / 4).map(erratic_problem) {
        let steps_with = |jobs: usize| {
            let job = || {
                let test = test.clone();
                move |list: &Vec<u32>| Ok::<_, Infallible>(test(list))
            };
            let steps = Mutex::new(Vec::new());
            let mut reducer = Reducer::new(list.clone(), job());
            for _ in 1..jobs {
                reducer = reducer.with_job(job());
            }
            let mut reducer = reducer.on_progress(|best, _| steps.lock().unwrap().push(best.clone()));
            while reducer.sweep(drop_items) == Ok(true) {}
            drop(reducer);
            steps.into_inner().unwrap()
        };
        assert_eq!(steps_with(1), steps_with(2));
        assert_eq!(steps_with(1), steps_with(5));
    }
}

#[test]
fn one_needed_item_costs_logarithmic_tests_and_linear_work() {
    const LENGTH: u32 = 1 << 14;
    for needed in [0, 5000, LENGTH - 1] {
        let mut tests = 0;
        let mut work = 0;
        let reduced = reduce_list((0..LENGTH).collect(), |list| {
            tests += 1;
            work += list.len() as u32;
            list.contains(&needed)
        });
        assert_eq!(reduced, [needed]);
        assert!(tests <= 2 * LENGTH.ilog2() + 1 && work <= 2 * LENGTH, "{tests} tests of {work} items");
    }
}

#[test]
fn a_cutoff_ends_only_a_fruitless_sweep_over_many_sites() {
    let cutoff = Cutoff { few_sites: 50, rejections: 10 };
    let sweep = |length: u32, needed: u32| {
        let test = |list: &Vec<u32>| Ok::<_, Infallible>((0..needed).all(|item| list.contains(&item)));
        let mut reducer = Reducer::new((0..length).collect(), test);
        let Ok(swept) = reducer.sweep_until(cutoff, drop_items);
        (swept, reducer.progress().tests, reducer.best().len())
    };
    assert_eq!(sweep(1000, 1000), (Swept { changed: false, gave_up: true }, 10, 1000));
    assert!(matches!(sweep(50, 50), (Swept { changed: false, gave_up: false }, 50.., 50)));
    assert!(matches!(sweep(1000, 1), (Swept { changed: true, gave_up: false }, 10.., 1)));
}

#[test]
fn an_answer_given_while_stopping_is_not_trusted() {
    let tests = AtomicUsize::new(0);
    let lies_once_stopped =
        |list: &Vec<u32>| Ok::<_, Infallible>(tests.fetch_add(1, Relaxed) >= 4 || list.contains(&9));
    let mut reducer = Reducer::new((0..100).collect(), lies_once_stopped).stop_when(|| tests.load(Relaxed) > 4);
    while reducer.sweep(drop_items) == Ok(true) {}
    assert!(reducer.best().contains(&9) && reducer.best().len() < 100);
    assert_eq!(reducer.progress().tests, 5);
}

#[test]
fn an_error_leaves_the_best_value() {
    let test = |list: &Vec<u32>| if (1..4).contains(&list.len()) { Err("broken") } else { Ok(list.contains(&0)) };
    let mut reducer = Reducer::new((0..16).collect(), test);
    assert_eq!(reducer.sweep(drop_items), Err("broken"));
    assert_eq!(reducer.into_best(), [0, 1, 2, 3]);
}

fn random_tree(rng: &mut ChaCha8Rng, depth: u32, next: &mut u32) -> Tree<u32> {
    let value = std::mem::replace(next, *next + 1);
    let children = if depth == 0 { 0 } else { rng.random_range(1..4) };
    Tree { value, children: (0..children).map(|_| random_tree(rng, depth - 1, next)).collect() }
}

fn values(tree: &Tree<u32>) -> Vec<u32> {
    [tree.value].into_iter().chain(tree.children.iter().flat_map(values)).collect()
}

#[test]
fn a_reduced_tree_has_only_the_needed_nodes_and_at_most_a_root_to_join_them() {
    for seed in 0..SEEDS {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut count = 0;
        let tree = random_tree(&mut rng, 4, &mut count);
        let needed = [rng.random_range(0..count), rng.random_range(0..count)];
        let reduced = values(&reduce_tree(tree, |tree| needed.iter().all(|value| values(tree).contains(value))));
        assert!(needed.iter().all(|value| reduced.contains(value)), "{needed:?} in {reduced:?}");
        assert!(
            reduced.is_sorted() && reduced[1..].iter().all(|value| needed.contains(value)),
            "{needed:?} in {reduced:?}"
        );
    }
}

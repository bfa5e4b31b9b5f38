//! Delta debugging: shrinks a value for as long as a test still finds it interesting.
//!
//! ```
//! let numbers: Vec<u32> = (0..1000).collect();
//! let kept = optfuzz_reducer::reduce_list(numbers, |list| list.contains(&7) && list.contains(&900));
//! assert_eq!(kept, [7, 900]);
//! ```
//!
//! [`reduce_list`] and [`reduce_tree`] cover the plain cases. For anything else, give a [`Reducer`] edits. An edit
//! walks the value and asks [`Sites::pick`] at each place that it could simplify:
//!
//! ```
//! use optfuzz_reducer::{Candidate, Reducer};
//!
//! #[derive(Clone, Hash)]
//! struct Digits(Vec<u32>);
//!
//! impl Candidate for Digits {
//!     type Size = (usize, u32);
//!
//!     fn size(&self) -> Self::Size {
//!         (self.0.len(), self.0.iter().sum())
//!     }
//! }
//!
//! let nine_is_third = |digits: &Digits| Ok::<_, std::io::Error>(digits.0.get(2) == Some(&9));
//! let mut reducer = Reducer::new(Digits(vec![3, 1, 4, 1, 5, 9, 2, 6]), nine_is_third);
//! reducer.attempt(Digits(vec![1, 5, 9, 2, 6]))?;
//! reducer.sweep(|digits, sites| digits.0.retain(|_| !sites.pick()))?;
//! reducer.sweep(|digits, sites| {
//!     for digit in &mut digits.0 {
//!         if sites.pick() {
//!             *digit = 0;
//!         }
//!     }
//! })?;
//! assert_eq!(reducer.best().0, [0, 0, 9]);
//! # Ok::<(), std::io::Error>(())
//! ```

mod reducer;
mod shapes;
mod sweep;

pub use reducer::{Candidate, Progress, Reducer};
pub use shapes::{Tree, reduce_list, reduce_tree};
pub use sweep::{Cutoff, Sites, Swept};

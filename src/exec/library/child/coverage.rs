//! Turns LLVM's coverage counters into a bitmap. They share a page with its data, so they can't be mapped.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use super::api::Api;

pub struct Counters {
    api: &'static Api,
    bitmap: Vec<u8>,
}

impl Counters {
    pub fn new(api: &'static Api) -> Counters {
        let bytes = api.images.iter().map(|image| image.counters.len().div_ceil(8)).sum();
        Counters { api, bitmap: vec![0; bytes] }
    }

    /// Writes a bit for each counter that isn't zero, and clears the counters. Each library starts a new byte.
    pub fn drain_into(&mut self, file: &File) -> io::Result<()> {
        let mut start = 0;
        for range in self.api.images.iter().map(|image| &image.counters).filter(|range| !range.is_empty()) {
            // SAFETY: the range is a writable section of the library, and LLVM isn't running.
            let counters = unsafe { std::slice::from_raw_parts_mut(range.start as *mut u8, range.len()) };
            drain(counters, &mut self.bitmap[start..][..range.len().div_ceil(8)]);
            start += range.len().div_ceil(8);
        }
        file.write_all_at(&self.bitmap, 0)
    }
}

fn drain(counters: &mut [u8], bitmap: &mut [u8]) {
    let (words, rest) = counters.as_chunks_mut::<8>();
    let mut last = [0; 8];
    last[..rest.len()].copy_from_slice(rest);
    rest.fill(0);
    for (bits, line) in bitmap.chunks_mut(8).zip(words.chunks_mut(8)) {
        // Most cache lines are untouched, and writing to them would copy their page after a fork.
        if line.iter().fold(0, |any, word| any | u64::from_le_bytes(*word)) == 0 {
            bits.fill(0);
        } else {
            for (bits, word) in bits.iter_mut().zip(line) {
                *bits = nonzero_bytes(std::mem::take(word));
            }
        }
    }
    if let Some(bits) = bitmap.get_mut(words.len()) {
        *bits = nonzero_bytes(last);
    }
}

/// Bit `i` of the result tells whether byte `i` is not zero.
fn nonzero_bytes(bytes: [u8; 8]) -> u8 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let word = u64::from_le_bytes(bytes);
    // Adding 0x7f carries into a byte's high bit if any of its low bits is set.
    let high_bits = (((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS;
    // The product gathers the eight high bits in the top byte.
    (high_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}

#[test]
fn each_nonzero_byte_sets_its_own_bit() {
    for pattern in 0..=255u8 {
        for count in [1, 0x7f, 0x80, 0xff] {
            assert_eq!(nonzero_bytes(std::array::from_fn(|at| (pattern >> at & 1) * count)), pattern);
        }
    }
}

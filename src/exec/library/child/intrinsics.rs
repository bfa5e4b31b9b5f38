//! Has LLVM declare all of its intrinsics.

use super::api::{Api, take};
use crate::case::markers;

/// LLVM numbers them from 1, by target and name, but does not tell how many there are.
const LAST_INTRINSIC: &str = "llvm.xcore.zext";

/// A module in which each overloaded one is declared at the markers.
pub fn declarations(api: &Api) -> String {
    // SAFETY: each number is that of an intrinsic, LLVM ignores surplus types, and the context owns all that is made.
    unsafe {
        let context = (api.context_create)();
        let module = (api.module_create)(c"".as_ptr(), context);
        let types = markers().map(|(length, width)| (api.vector_type)((api.int_type)(context, width), length));
        for number in 1..=(api.intrinsic_find)(LAST_INTRINSIC.as_ptr(), LAST_INTRINSIC.len()) {
            let count = if (api.intrinsic_is_overloaded)(number) == 0 { 0 } else { types.len() };
            (api.intrinsic_declare)(module, number, types.as_ptr(), count);
        }
        let printed = take((api.print_module)(module), api.dispose_message);
        (api.context_dispose)(context);
        printed
    }
}

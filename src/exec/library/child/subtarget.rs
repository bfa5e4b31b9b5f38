//! `-mcpu` and `-mattr`, which `opt` gives both to the target machine and to each function.
//!
//! This follows `getFeaturesStr` and `setFunctionAttributes` in LLVM's `CommandFlags.cpp`.

use std::ffi::c_uint;

use super::api::{Api, Ref, take};

/// `LLVMAttributeFunctionIndex`
const FUNCTION_INDEX: c_uint = c_uint::MAX;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Subtarget {
    pub cpu: String,
    features: Vec<String>,
}

impl Subtarget {
    /// Adds a list such as `+avx2,-fma`. A feature without a sign is enabled.
    pub fn add_features(&mut self, list: &str) {
        for feature in list.split(',').filter(|feature| !feature.is_empty()) {
            let sign = if feature.starts_with(['+', '-']) { "" } else { "+" };
            self.features.push(format!("{sign}{}", feature.to_ascii_lowercase()));
        }
    }

    pub fn features(&self) -> String {
        self.features.join(",")
    }

    /// Puts this machine's CPU in the place of `native`, and its features before the others.
    pub fn resolve_native(&mut self, api: &Api) {
        if self.cpu == "native" {
            let named = std::mem::take(&mut self.features);
            // SAFETY: each returns a message of its own.
            unsafe {
                self.cpu = take((api.host_cpu)(), api.dispose_message);
                self.add_features(&take((api.host_features)(), api.dispose_message));
            }
            self.features.extend(named);
        }
    }

    /// A function keeps a CPU of its own, and these features follow its own.
    ///
    /// # Safety
    /// `module` must be live.
    pub unsafe fn apply(&self, api: &Api, module: Ref) {
        let features = self.features();
        // SAFETY: the caller vouches for the module, which owns its functions.
        unsafe {
            let context = (api.module_context)(module);
            let mut handle = (api.first_function)(module);
            while !handle.is_null() {
                let function = Function { api, context, handle };
                if !self.cpu.is_empty() && function.attribute("target-cpu").is_none() {
                    function.set_attribute("target-cpu", &self.cpu);
                }
                if !features.is_empty() {
                    let own = function.attribute("target-features").unwrap_or_default();
                    let comma = if own.is_empty() { "" } else { "," };
                    function.set_attribute("target-features", &format!("{own}{comma}{features}"));
                }
                handle = (api.next_function)(handle);
            }
        }
    }
}

/// A live function, with its context.
struct Function<'a> {
    api: &'a Api,
    context: Ref,
    handle: Ref,
}

impl Function<'_> {
    fn attribute(&self, key: &str) -> Option<String> {
        let mut length = 0;
        // SAFETY: the function is live, and the value is copied at once. An empty one may be null.
        unsafe {
            let attribute = (self.api.attribute_find)(self.handle, FUNCTION_INDEX, key.as_ptr(), key.len() as _);
            if attribute.is_null() {
                return None;
            }
            let value = (self.api.attribute_value)(attribute, &mut length);
            let bytes = if length == 0 { &[] } else { std::slice::from_raw_parts(value, length as usize) };
            Some(String::from_utf8_lossy(bytes).into_owned())
        }
    }

    fn set_attribute(&self, key: &str, value: &str) {
        let create = self.api.attribute_create;
        // SAFETY: the function and its context are live, and LLVM copies both strings.
        unsafe {
            let attribute = create(self.context, key.as_ptr(), key.len() as _, value.as_ptr(), value.len() as _);
            (self.api.attribute_add)(self.handle, FUNCTION_INDEX, attribute);
        }
    }
}

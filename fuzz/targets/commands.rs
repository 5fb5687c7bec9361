#![no_main]

#[path = "../../tests/typing/property.rs"]
mod property;

libfuzzer_sys::fuzz_target!(|lines: &str| property::check(lines));

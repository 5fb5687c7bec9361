//! A session is private to the gateway, so this is made of its modules that have no socket.

#![no_main]
#![allow(dead_code, unused_imports)]

#[path = "../../server/gateway/src"]
mod gateway {
    pub mod latest_status;
    pub mod limits;
    pub mod session;
    pub mod telnet;
}

#[path = "../../server/gateway/src/session/tests"]
mod tests {
    pub mod property;
    mod rig;
}

use std::sync::{Mutex, MutexGuard};

use gateway::{latest_status, limits, limits::Limits, session, telnet};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap()
}

libfuzzer_sys::fuzz_target!(|stream: &[u8]| tests::property::check(stream));

//! Lends the game to native functions for the length of a call.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

use chitter_game::script::ScriptHost;
use scoped_tls_hkt::scoped_thread_local;

/// A lent type must be able to shorten its lifetime, which `&mut dyn` alone cannot.
struct Loan<'a>(&'a mut dyn ScriptHost);

impl<'a> scoped_tls_hkt::ReborrowMut<'a> for Loan<'_> {
    type Result = Loan<'a>;

    fn reborrow_mut(&'a mut self) -> Loan<'a> {
        Loan(self.0)
    }
}

scoped_thread_local!(static mut HOST: for<'a> Loan<'a>);

/// Marks a panic as the game's own while it unwinds through boa.
struct HostPanic(Box<dyn Any + Send>);

/// Runs `script` with `host` in reach of [`with`]. Gives `None` if boa panicked. A panic in the host
/// carries on unwinding, because only the game knows what state it was left in.
pub(crate) fn lend<T>(host: &mut dyn ScriptHost, script: impl FnOnce() -> T) -> Option<T> {
    match panic::catch_unwind(AssertUnwindSafe(|| HOST.set(Loan(host), script))) {
        Ok(result) => Some(result),
        Err(payload) => match payload.downcast::<HostPanic>() {
            Ok(own) => panic::resume_unwind(own.0),
            Err(_) => None,
        },
    }
}

/// Uses the host of the innermost [`lend`]. Scripts run nowhere else.
pub(crate) fn with<T>(action: impl FnOnce(&mut dyn ScriptHost) -> T) -> T {
    HOST.with(|loan| {
        panic::catch_unwind(AssertUnwindSafe(|| action(loan.0)))
            .unwrap_or_else(|payload| panic::resume_unwind(Box::new(HostPanic(payload))))
    })
}

#[cfg(test)]
mod tests {
    use chitter_game::script::{Handle, Value};

    use super::*;

    struct Still;

    impl ScriptHost for Still {
        fn invoke(&mut self, _: usize, _: Option<Handle>, _: &[Value]) -> Result<Value, String> {
            Ok(Value::Null)
        }

        fn random(&mut self) -> f64 {
            0.0
        }

        fn now_ms(&self) -> u64 {
            7
        }
    }

    #[test]
    fn a_panic_outside_the_host_is_caught_and_the_outer_loan_survives() {
        let outcome = lend(&mut Still, || {
            let inner = with(|host| lend(host, || panic!("a bug in boa")));
            (inner.is_none(), with(|host| host.now_ms()))
        });
        assert_eq!(outcome, Some((true, 7)));
    }
}

//! Runs a script again, with a record standing in for the game.
//!
//! A script that asks for anything but what its record holds has met a bug in this crate. That is a
//! panic, because a fork must never be silently wrong.

use std::{
    cell::RefCell,
    panic::{self, AssertUnwindSafe},
    slice,
};

use boa_engine::JsValue;
use chitter_game::script::{Handle, ScriptHost, Value};

use super::tape::{Entry, Given, HookCall, Run};
use crate::{
    compiled::{Compiled, Variables},
    runtime::{Job, Runtime},
};

const STRAYED: &str = "a replayed script strayed from its record";

/// Unwinds a run that was left unfinished, from the same call as the first time. Like the panic
/// that it stands for, it runs none of the script's `catch` or `finally` blocks.
struct Unfinished;

pub(super) fn top_level(runtime: &Runtime, compiled: &Compiled, run: &Run) -> Variables {
    let accessor = repeat(runtime, None, Job::TopLevel(compiled), run);
    accessor.as_ref().and_then(Variables::new).expect(STRAYED)
}

pub(super) fn hook(runtime: &Runtime, variables: &Variables, call: &HookCall) {
    let function;
    let job = match &call.entry {
        Entry::Call { slot, args } => {
            function = runtime.function(variables, *slot).expect(STRAYED);
            Job::Hook(&function, args, &variables.waits)
        }
        Entry::Resume(wait) => Job::Resume(*wait, &variables.waits),
    };
    repeat(runtime, Some(variables), job, &call.run);
}

/// Gives the run's result, if it had one.
fn repeat(
    runtime: &Runtime,
    variables: Option<&Variables>,
    job: Job<'_>,
    run: &Run,
) -> Option<JsValue> {
    let mut host = Playback { runtime, variables, run, rest: RefCell::new(run.given.iter()) };
    let outcome =
        panic::catch_unwind(AssertUnwindSafe(|| runtime.replay(&mut host, job, run.ending)));
    let result = match outcome {
        Ok(result) => result,
        Err(payload) if payload.is::<Unfinished>() => None,
        Err(payload) => panic::resume_unwind(payload),
    };
    // An overrun is stopped sooner than it first was, and may not get to each reading of the clock.
    assert!(run.ending.is_overrun() || host.rest.borrow().len() == 0, "{STRAYED}");
    result
}

struct Playback<'a> {
    runtime: &'a Runtime,
    /// A top level has no variables yet, and no hook of its script can be fired from within it.
    variables: Option<&'a Variables>,
    run: &'a Run,
    rest: RefCell<slice::Iter<'a, Given>>,
}

impl<'a> Playback<'a> {
    fn next(&self) -> &'a Given {
        let next = self.rest.borrow_mut().next();
        next.unwrap_or_else(|| {
            assert!(self.run.ending.is_unfinished, "{STRAYED}");
            panic::resume_unwind(Box::new(Unfinished))
        })
    }
}

impl ScriptHost for Playback<'_> {
    fn invoke(&mut self, index: usize, _: Option<Handle>, _: &[Value]) -> Result<Value, String> {
        loop {
            match (self.next(), self.variables) {
                (Given::Nested(call), Some(variables)) => hook(self.runtime, variables, call),
                (Given::Result(called, result), _) if *called == index => return result.clone(),
                _ => panic!("{STRAYED}"),
            }
        }
    }

    fn random(&mut self) -> f64 {
        let &Given::Random(number) = self.next() else { panic!("{STRAYED}") };
        number
    }

    fn now_ms(&self) -> u64 {
        let &Given::Time(now) = self.next() else { panic!("{STRAYED}") };
        now
    }
}

//! Writes down what the game gives a script during one run.

use std::cell::RefCell;

use chitter_game::script::{Handle, ScriptHost, Value};

use crate::ending::Ending;

/// One run of a top level or a hook. It holds all that the run was given and nothing of any other
/// run's, so a hook that is left unfinished can be brought back to that point by itself.
pub(crate) struct Run {
    pub(super) given: Box<[Given]>,
    pub(crate) ending: Ending,
}

/// How a stretch of a hook began.
pub(crate) enum Entry {
    /// The hook whose name has this slot was called.
    Call { slot: usize, args: Box<[Value]> },
    /// The wait of this number was over.
    Resume(u64),
}

/// One stretch of a hook: from its call or the end of a wait, to its own end or its next wait.
pub(super) struct HookCall {
    pub(super) entry: Entry,
    pub(super) run: Run,
}

pub(super) enum Given {
    /// What an API function answered, with its index in the table.
    Result(usize, Result<Value, String>),
    Random(f64),
    Time(u64),
    /// The API function whose result comes next fired a hook of the same script.
    Nested(Box<HookCall>),
}

/// What a run in progress has been given so far.
#[derive(Default)]
pub(crate) struct Tape(RefCell<Vec<Given>>);

impl Tape {
    /// Has `run` use `host`, and writes down every answer.
    pub(crate) fn record<T>(
        &self,
        host: &mut dyn ScriptHost,
        run: impl FnOnce(&mut dyn ScriptHost) -> (T, Ending),
    ) -> (T, Run) {
        let (result, ending) = run(&mut Recording { host, tape: self });
        (result, self.finish(ending))
    }

    pub(super) fn push(&self, given: Given) {
        self.0.borrow_mut().push(given);
    }

    pub(super) fn finish(&self, ending: Ending) -> Run {
        Run { given: self.0.take().into(), ending }
    }
}

struct Recording<'a> {
    host: &'a mut dyn ScriptHost,
    tape: &'a Tape,
}

impl ScriptHost for Recording<'_> {
    fn invoke(
        &mut self,
        index: usize,
        this: Option<Handle>,
        args: &[Value],
    ) -> Result<Value, String> {
        let result = self.host.invoke(index, this, args);
        self.tape.push(Given::Result(index, result.clone()));
        result
    }

    fn locate_call(&mut self, function: &str, line: &dyn Fn() -> Option<u32>) {
        self.host.locate_call(function, line);
    }

    fn probe(&mut self, probe: u32, value: &mut dyn FnMut() -> Value) {
        self.host.probe(probe, value);
    }

    fn charge(&mut self, fuel: usize) {
        self.host.charge(fuel);
    }

    fn random(&mut self) -> f64 {
        let number = self.host.random();
        self.tape.push(Given::Random(number));
        number
    }

    fn now_ms(&self) -> u64 {
        let now = self.host.now_ms();
        self.tape.push(Given::Time(now));
        now
    }
}

//! One started script: live in boa's heap, or dormant in a fork that has not needed it yet.

use std::{cell::RefCell, rc::Rc};

use boa_engine::JsObject;
use chitter_game::script::{ScriptHost, Value};

use crate::{
    compiled::{Compiled, Variables},
    failure::Failure,
    fork::{Entry, Record, Recorder, Tape, view_variables},
    runtime::{Job, Runtime},
};

pub(crate) struct Instance {
    pub(crate) compiled: Rc<Compiled>,
    variables: RefCell<Variables>,
    /// Only a forkable engine's scripts have a recorder.
    recorder: Option<Rc<Recorder>>,
}

/// A script as it was at a fork. It never changes, so any number of forks can share it.
pub(crate) struct Dormant {
    pub(crate) compiled: Rc<Compiled>,
    record: Record,
    /// Whether each top-level name holds a function, by its slot.
    functions: Box<[bool]>,
    /// The numbers of its pending waits.
    waits: Vec<u64>,
}

impl Instance {
    /// Runs a script's top level.
    pub(crate) fn start(
        runtime: &Runtime,
        host: &mut dyn ScriptHost,
        compiled: Rc<Compiled>,
        is_recorded: bool,
    ) -> Result<Self, Failure> {
        if !is_recorded {
            let variables = RefCell::new(runtime.start(host, &compiled).0?);
            return Ok(Self { compiled, variables, recorder: None });
        }
        let tape = Tape::default();
        let (variables, top_level) = tape.record(host, |host| runtime.start(host, &compiled));
        if top_level.ending.is_overrun() {
            return Err(Failure::out_of_fuel());
        }
        let variables = variables?;
        let record = Record::new(runtime, &compiled, &variables, top_level);
        Ok(Self::recorded(compiled, variables, record))
    }

    fn recorded(compiled: Rc<Compiled>, variables: Variables, record: Record) -> Self {
        let recorder = Some(Rc::new(Recorder::new(record)));
        Self { compiled, variables: RefCell::new(variables), recorder }
    }

    /// The same script with the same variables, from a file of another name.
    pub(crate) fn moved(&self, compiled: Rc<Compiled>) -> Self {
        Self { compiled, variables: self.variables.clone(), recorder: self.recorder.clone() }
    }

    /// The function that a top-level variable holds now, if it holds one.
    pub(crate) fn function(&self, runtime: &Runtime, slot: usize) -> Option<JsObject> {
        runtime.function(&self.variables.borrow(), slot)
    }

    pub(crate) fn view_variables(&self, runtime: &Runtime) -> Vec<(String, Value)> {
        runtime.inspect(|it| view_variables(&self.compiled.program, &self.variables.borrow(), it))
    }

    /// Calls the function in a slot. With none there, the call has no answer.
    pub(crate) fn call(
        &self,
        runtime: &Runtime,
        host: &mut dyn ScriptHost,
        slot: usize,
        args: &[Value],
    ) -> Result<Option<bool>, Failure> {
        let Some(function) = self.function(runtime, slot) else { return Ok(None) };
        let waits = self.variables.borrow().waits.clone();
        let entry = || Entry::Call { slot, args: args.into() };
        self.run(runtime, host, Job::Hook(&function, args, &waits), entry)
    }

    /// Lets a hook carry on from the wait of this number.
    pub(crate) fn resume(
        &self,
        runtime: &Runtime,
        host: &mut dyn ScriptHost,
        wait: u64,
    ) -> Result<(), Failure> {
        let waits = self.variables.borrow().waits.clone();
        self.run(runtime, host, Job::Resume(wait, &waits), || Entry::Resume(wait)).map(drop)
    }

    pub(crate) fn cancel(&self, wait: u64) {
        self.variables.borrow().waits.take(wait);
    }

    fn run(
        &self,
        runtime: &Runtime,
        host: &mut dyn ScriptHost,
        job: Job<'_>,
        entry: impl FnOnce() -> Entry,
    ) -> Result<Option<bool>, Failure> {
        let _running = self.compiled.run();
        runtime.admit()?;
        let Some(recorder) = &self.recorder else { return runtime.call(host, job).0 };
        let (answer, ending) = recorder.record(host, entry(), |host| runtime.call(host, job));
        if !ending.is_overrun() {
            recorder.shorten_if_long(runtime, &self.compiled, &self.variables.borrow());
            return answer;
        }
        // How far the hook got depends on what its context had run before, which a fork would not
        // repeat. The record stops it at a set point, so the variables are taken from there.
        if recorder.is_idle() {
            let pending = self.variables.borrow().waits.numbers();
            self.variables.replace(recorder.seal().rebuild(runtime, &self.compiled, &pending));
        }
        Err(Failure::out_of_fuel())
    }

    pub(crate) fn recorded_calls(&self) -> usize {
        self.recorder.as_ref().map_or(0, |recorder| recorder.calls())
    }

    /// The script as it is now, for forks. A script with no recorder cannot be saved.
    pub(crate) fn save(&self, runtime: &Runtime) -> Option<Dormant> {
        let (recorder, compiled) = (self.recorder.as_ref()?, self.compiled.clone());
        recorder.shorten(runtime, &compiled, &self.variables.borrow());
        let slots = 0..compiled.program.names.len();
        let functions = slots.map(|slot| self.function(runtime, slot).is_some()).collect();
        let waits = self.variables.borrow().waits.numbers();
        Some(Dormant { compiled, record: recorder.seal(), functions, waits })
    }
}

impl Dormant {
    pub(crate) fn holds_function(&self, slot: usize) -> bool {
        self.functions[slot]
    }

    /// Makes a live script with variables of its own. The game hears nothing of that.
    pub(crate) fn wake(&self, runtime: &Runtime) -> Instance {
        let variables = self.record.rebuild(runtime, &self.compiled, &self.waits);
        Instance::recorded(self.compiled.clone(), variables, self.record.clone())
    }
}

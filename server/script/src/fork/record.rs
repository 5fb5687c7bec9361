//! All that is needed to bring one script back to a moment of its life.

use std::{
    cell::RefCell,
    iter,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

use chitter_game::script::ScriptHost;

use super::{
    replay,
    snapshot::{Changes, Snapshot},
    tape::{Entry, Given, HookCall, Run, Tape},
};
use crate::{
    compiled::{Compiled, Variables},
    ending::Ending,
    runtime::Runtime,
    stopwatch,
};

/// After this many calls a snapshot is tried, so that a game which seldom forks keeps little.
const CALLS_BETWEEN_SNAPSHOTS: usize = 32;

/// A script's top level, then perhaps a snapshot, then the hooks called since. Its parts never
/// change, so a clone is cheap and forks share their common past.
#[derive(Clone)]
pub(crate) struct Record {
    beginning: Rc<Beginning>,
    changes: Option<Rc<Changes>>,
    latest: Option<Rc<Segment>>,
}

struct Beginning {
    top_level: Run,
    /// The variables as the top level left them. If they were not plain then, no later snapshot can
    /// be trusted to undo what the top level did, and none is taken.
    variables: Option<Snapshot>,
}

/// Some calls, in order, and the segment before them.
struct Segment {
    calls: Box<[HookCall]>,
    earlier: Option<Rc<Segment>>,
}

/// A long chain would overflow the stack if each segment dropped the one before it.
impl Drop for Segment {
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut segment) = next.and_then(Rc::into_inner) {
            next = segment.earlier.take();
        }
    }
}

impl Record {
    /// The record of a script whose top level has just run.
    pub(crate) fn new(
        runtime: &Runtime,
        compiled: &Compiled,
        variables: &Variables,
        top_level: Run,
    ) -> Self {
        let variables = runtime.inspect(|it| Snapshot::take(&compiled.program, variables, it));
        Self { beginning: Rc::new(Beginning { top_level, variables }), changes: None, latest: None }
    }

    /// Makes the script's variables anew, with those of its waits that are in `pending`.
    pub(crate) fn rebuild(
        &self,
        runtime: &Runtime,
        compiled: &Compiled,
        pending: &[u64],
    ) -> Variables {
        let _running = compiled.run();
        // A hook that happens to need this script must not be timed for work that only a fork does.
        let _pause = runtime.is_busy().then(stopwatch::Pause::begin);
        let variables = replay::top_level(runtime, compiled, &self.beginning.top_level);
        if let Some(changes) = &self.changes {
            runtime
                .inspect(|context| changes.apply(&compiled.program, &variables, context))
                .expect("plain data can be put back");
        }
        for call in Vec::from_iter(self.segments()).into_iter().rev().flat_map(|it| &it.calls) {
            replay::hook(runtime, &variables, call);
        }
        variables.waits.keep_only(pending);
        variables
    }

    /// The latest comes first.
    fn segments(&self) -> impl Iterator<Item = &Segment> {
        iter::successors(self.latest.as_deref(), |it| it.earlier.as_deref())
    }
}

/// Keeps a live script's record up to date.
pub(crate) struct Recorder {
    sealed: RefCell<Record>,
    /// The calls that have ended since the record was last sealed.
    recent: RefCell<Vec<HookCall>>,
    /// The tapes of the calls in progress, the innermost last.
    open: RefCell<Vec<Rc<Tape>>>,
}

impl Recorder {
    pub(crate) fn new(record: Record) -> Self {
        Self { sealed: RefCell::new(record), recent: RefCell::default(), open: RefCell::default() }
    }

    /// Whether none of the script's hooks is running.
    pub(crate) fn is_idle(&self) -> bool {
        self.open.borrow().is_empty()
    }

    /// How many calls a rebuild would repeat.
    pub(crate) fn calls(&self) -> usize {
        let sealed: usize = self.sealed.borrow().segments().map(|it| it.calls.len()).sum();
        sealed + self.recent.borrow().len()
    }

    /// Records one stretch of a hook.
    pub(crate) fn record<T>(
        &self,
        host: &mut dyn ScriptHost,
        entry: Entry,
        call: impl FnOnce(&mut dyn ScriptHost) -> (T, Ending),
    ) -> (T, Ending) {
        let tape = Rc::new(Tape::default());
        self.open.borrow_mut().push(tape.clone());
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| tape.record(host, call)));
        self.open.borrow_mut().pop();
        match outcome {
            Ok((result, run)) => {
                let ending = run.ending;
                self.keep(HookCall { entry, run });
                (result, ending)
            }
            // A game may survive its own panic, and the hook's changes to its variables stay.
            Err(payload) => {
                let run = tape.finish(Ending::UNFINISHED);
                self.keep(HookCall { entry, run });
                panic::resume_unwind(payload)
            }
        }
    }

    fn keep(&self, mut call: HookCall) {
        match self.open.borrow().last() {
            // The caller goes on with the variables as they are, so an overrun is kept as it was.
            Some(caller) => caller.push(Given::Nested(Box::new(call))),
            None => {
                call.run.ending = call.run.ending.with_earliest_overrun();
                self.recent.borrow_mut().push(call);
            }
        }
    }

    pub(crate) fn shorten_if_long(&self, runtime: &Runtime, compiled: &Compiled, now: &Variables) {
        if self.recent.borrow().len() >= CALLS_BETWEEN_SNAPSHOTS && self.is_idle() {
            self.shorten(runtime, compiled, now);
            self.seal();
        }
    }

    /// Puts a snapshot in the place of all recorded calls, if the variables are plain.
    pub(crate) fn shorten(&self, runtime: &Runtime, compiled: &Compiled, now: &Variables) {
        let mut record = self.sealed.borrow_mut();
        if self.recent.borrow().is_empty() && record.latest.is_none() {
            return;
        }
        let changes = record.beginning.variables.as_ref().and_then(|first| {
            let now = runtime.inspect(|context| Snapshot::take(&compiled.program, now, context))?;
            now.changes_since(first, &compiled.program)
        });
        if let Some(changes) = changes {
            (record.changes, record.latest) = (Some(Rc::new(changes)), None);
            self.recent.borrow_mut().clear();
        }
    }

    /// The record up to now.
    pub(crate) fn seal(&self) -> Record {
        let (mut record, calls) = (self.sealed.borrow_mut(), self.recent.take());
        if !calls.is_empty() {
            let earlier = record.latest.take();
            record.latest = Some(Rc::new(Segment { calls: calls.into(), earlier }));
        }
        record.clone()
    }
}

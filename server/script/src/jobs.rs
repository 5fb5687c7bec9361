//! Runs the promise jobs of one stretch of a script, before that stretch ends.
//!
//! No job outlives the stretch that queued it, and each is paid for from that stretch's fuel. So the
//! only way to carry on later is a wait, which the game counts and times.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use boa_engine::{
    Context, JsError, JsObject, JsResult,
    builtins::promise::{OperationType, Promise, PromiseState},
    job::{Job, JobExecutor, PromiseJob},
    object::builtins::JsPromise,
};

use crate::{
    failure::{Failure, current_line},
    limits::FUEL_PER_JOB,
    meter::Meter,
};

/// What the running stretch has left to do. It is kept in the data of the stretch's context.
#[derive(Default)]
pub(crate) struct Jobs {
    queue: RefCell<VecDeque<PromiseJob>>,
    /// The rejected promises that nothing handles yet, each with the line of the last `throw`.
    rejected: RefCell<Vec<(JsPromise, Option<u32>)>>,
    /// A thrown value that is not an `Error` loses its line on the way through a promise.
    last_throw: Cell<Option<u32>>,
}

impl Jobs {
    fn of(context: &Context) -> &Self {
        context.get_data().expect("every context is made with a queue of jobs")
    }

    pub(crate) fn note_throw(context: &Context) {
        Self::of(context).last_throw.set(current_line(context));
    }

    pub(crate) fn track(promise: &JsObject<Promise>, operation: OperationType, context: &Context) {
        let jobs = Self::of(context);
        let mut rejected = jobs.rejected.borrow_mut();
        match operation {
            OperationType::Reject => rejected.push((promise.clone().into(), jobs.last_throw.get())),
            OperationType::Handle => {
                let place = rejected.iter().rposition(|(it, _)| JsObject::equals(it, promise));
                drop(place.map(|place| rejected.remove(place)));
            }
        }
    }

    /// Runs jobs until there are none. A rejection that nothing has handled by then is a failure.
    pub(crate) fn run(context: &mut Context) -> Result<(), Failure> {
        while let Some(job) = Self::next(context) {
            // A job that is refused its fuel still starts. It is refused again at its first loop or
            // call to the game, which gives the fault a line.
            let paid = Meter::charge(FUEL_PER_JOB, context);
            let result = job.call(context).and(paid);
            // boa drops an error that stops a resumed async function, even one that no script can
            // catch, so the limits are read here.
            if let Some(line) = Meter::stopped_at(context) {
                return Err(Failure { line, ..Failure::out_of_fuel() });
            }
            result.map_err(|error| Failure::from_js(&error, context))?;
        }
        let first = Self::of(context).rejected.borrow().first().cloned();
        match first.map(|(promise, line)| (promise.state(), line)) {
            Some((PromiseState::Rejected(reason), thrown_at)) => {
                let failure = Failure::from_js(&JsError::from_opaque(reason), context);
                Err(Failure { line: failure.line.or(thrown_at), ..failure })
            }
            _ => Ok(()),
        }
    }

    fn next(context: &Context) -> Option<PromiseJob> {
        Self::of(context).queue.borrow_mut().pop_front()
    }

    /// Drops what a stretch has left undone, so that the context can run another script.
    pub(crate) fn clear(context: &Context) {
        let jobs = Self::of(context);
        jobs.queue.take();
        jobs.rejected.take();
        jobs.last_throw.take();
    }
}

/// Hands boa's jobs to [`Jobs`].
pub(crate) struct Executor;

impl JobExecutor for Executor {
    /// The only other job that a script can cause is that of `import()`, and there are no modules.
    fn enqueue_job(self: Rc<Self>, job: Job, context: &mut Context) {
        if let Job::PromiseJob(job) = job {
            Jobs::of(context).queue.borrow_mut().push_back(job);
        }
    }

    fn run_jobs(self: Rc<Self>, _: &mut Context) -> JsResult<()> {
        Ok(())
    }
}

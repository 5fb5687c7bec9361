//! The worker threads, which run beside the game's thread.

use std::{
    io,
    num::NonZero,
    thread::{self, Scope},
};

use tokio::{
    runtime::{Builder, Runtime},
    sync::mpsc,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    Usual,
    /// The priority for long work, which should not take a core from the players.
    Low,
    /// The thread gets only time that no other wants. Unlike `Low`, it gives way the moment that
    /// another thread can run.
    Idle,
}

impl Priority {
    /// Gives the current thread this priority, for good. Only on Linux does a thread have a
    /// priority of its own.
    pub(crate) fn adopt(self) {
        #[cfg(target_os = "linux")]
        {
            use thread_priority::{NormalThreadSchedulePolicy as Policy, *};
            let (policy, priority) = match self {
                Self::Usual => return,
                Self::Low => (
                    Policy::Other,
                    25_u8.try_into().map_or(ThreadPriority::Min, ThreadPriority::Crossplatform),
                ),
                Self::Idle => (Policy::Idle, ThreadPriority::Min),
            };
            let policy = ThreadSchedulePolicy::Normal(policy);
            if let Err(cause) = set_thread_priority_and_policy(thread_native_id(), priority, policy)
            {
                tracing::debug!("cannot lower a thread's priority: {cause}");
            }
        }
    }

    /// A runtime for this thread, whose pool has this priority. Hashing there leaves a core to the
    /// game, and its memory is bounded by the size of the pool.
    pub(crate) fn runtime(self) -> io::Result<Runtime> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Builder::new_current_thread()
            .enable_all()
            .on_thread_start(move || self.adopt())
            .max_blocking_threads((cores - 1).clamp(1, 4) + PIPE_THREADS)
            .build()
    }
}

/// Where pipes cannot be polled, each pipe takes a thread from the pool.
const PIPE_THREADS: usize = if cfg!(unix) { 0 } else { 2 };

/// A thread that is given one piece of work at a time. It ends when this is dropped.
pub(crate) struct Worker<Work, Answer> {
    name: &'static str,
    work: mpsc::Sender<Work>,
    answers: mpsc::Receiver<Answer>,
}

impl<Work: Send, Answer: Send> Worker<Work, Answer> {
    pub(crate) fn spawn<'scope>(
        scope: &'scope Scope<'scope, '_>,
        name: &'static str,
        priority: Priority,
        mut answer: impl FnMut(Work) -> Answer + Send + 'scope,
    ) -> io::Result<Self>
    where
        Work: 'scope,
        Answer: 'scope,
    {
        let ((work, mut inbox), (outbox, answers)) = (mpsc::channel(1), mpsc::channel(1));
        thread::Builder::new().name(name.to_owned()).spawn_scoped(scope, move || {
            priority.adopt();
            while let Some(work) = inbox.blocking_recv()
                && outbox.blocking_send(answer(work)).is_ok()
            {}
        })?;
        Ok(Self { name, work, answers })
    }

    pub(crate) async fn give(&self, work: Work) -> Result<(), String> {
        self.work.send(work).await.map_err(|_| self.gone())
    }

    pub(crate) async fn answer(&mut self) -> Result<Answer, String> {
        self.answers.recv().await.ok_or_else(|| self.gone())
    }

    fn gone(&self) -> String {
        format!("the {} thread has stopped", self.name)
    }
}

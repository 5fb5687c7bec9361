//! Runs the host as a child of the gateway, and replaces it without dropping anyone.
//!
//! The gateway's side is [`supervise`], and the host's is a [`SupervisorPipe`]. They talk over the
//! child's standard input and output. The child also keeps a [`ProgressWriter`] up to date, from
//! which the gateway learns what it was doing even if it dies without sending a message.

mod inbox;
mod link_table;
mod pipe;
mod process;
mod progress;
mod supervisor;
mod thread_clock;
mod watchdog;

pub use pipe::{HEARTBEAT, SupervisorPipe};
pub use progress::ProgressWriter;
pub use supervisor::{Launch, Outcome, Plan, supervise};
pub use thread_clock::ThreadClock;
pub use watchdog::{HostLimits, TICK, resident_bytes, work_in_tick};

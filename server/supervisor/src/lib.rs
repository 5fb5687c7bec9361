//! Runs the host as a child of the gateway, and replaces it without dropping anyone.
//!
//! The gateway's side is [`supervise`], and the host's is a [`Port`]. They talk over the child's
//! standard input and output. The child also keeps a [`Recorder`] up to date, from which the
//! gateway learns what it was doing even if it dies without a word.

mod black_box;
mod ledger;
mod port;
mod process;
mod supervisor;
mod thread_clock;
mod watch;
mod wire;

pub use black_box::{Recorder, ScriptId};
pub use port::{PULSE, Port};
pub use supervisor::{Launch, Outcome, Plan, supervise};
pub use thread_clock::ThreadClock;
pub use watch::{Bounds, Breakdown, TICK, resident_bytes, work_in_tick};
pub use wire::{Briefing, Disabled, Ending, FromHost, Seat, Secret, ToHost};

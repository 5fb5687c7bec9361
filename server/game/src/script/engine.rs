//! The two traits through which the game and a script engine call each other.

use std::fmt;

use chitter_content::ScriptOwner;

use super::{Handle, Value};

/// Runs a world's scripts. Calls nest: a script's call into the host may fire another hook.
pub trait ScriptEngine {
    /// Runs the script's top level, unless that has been done. Says whether it ran just now.
    fn start(&self, host: &mut dyn ScriptHost, owner: &ScriptOwner) -> Result<bool, ScriptFault>;

    /// Gives `copy` the same script as `source`, with variables of its own; with no source, none.
    /// A copy that has that script already keeps its variables.
    fn share(&self, copy: &ScriptOwner, source: Option<&ScriptOwner>);

    /// Whether a started script has a top-level function of this name.
    fn defines(&self, owner: &ScriptOwner, hook: &str) -> bool;

    /// Calls a hook of a started script. Only a real boolean counts as an answer.
    fn call(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        args: &[Value],
    ) -> Result<Option<bool>, ScriptFault>;
}

/// The game, as a running script sees it.
pub trait ScriptHost {
    /// Runs the function at `index` in the table that the engine was built with. `this` is of the
    /// function's receiver kind, and `args` are coerced to its parameters. An error is thrown in
    /// the script.
    fn invoke(
        &mut self,
        index: usize,
        this: Option<Handle>,
        args: &[Value],
    ) -> Result<Value, String>;

    /// Follows each call that did not throw, so that the game can report one that it skipped.
    fn locate_call(&mut self, _function: &str, _line: &dyn Fn() -> Option<u32>) {}

    /// Tells the game what a hook has burnt, together with those that it set off.
    fn charge(&mut self, _fuel: usize) {}

    /// The next seeded number in `0.0..1.0`, for `Math.random`.
    fn random(&mut self) -> f64;

    /// The game's clock in Unix milliseconds, for `Date`.
    fn now_ms(&self) -> u64;
}

/// A script that failed to compile, threw, or was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptFault {
    /// Relative to the world.
    pub file: String,
    pub line: u32,
    /// The hook that was called; `None` for the top level.
    pub hook: Option<String>,
    pub message: String,
}

impl fmt::Display for ScriptFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.hook.as_deref().unwrap_or("the top level");
        write!(f, "{}:{}: in {place}: {}", self.file, self.line, self.message)
    }
}

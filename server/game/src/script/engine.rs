//! The two traits through which the game and a script engine call each other.

use std::{collections::BTreeSet, fmt, rc::Rc};

use chitter_content::{Content, Script, ScriptOwner};

use super::{Handle, Value};

/// Runs one game's scripts. Calls nest: a script's call into the host may fire another hook.
pub trait ScriptEngine {
    /// Whether the owner's script has a top-level function of this name. The answer is `None` if
    /// the script has yet to be started, and `false` while it starts or after it has failed to.
    fn defines(&self, owner: &ScriptOwner, hook: &str) -> Option<bool>;

    /// Runs the top level of a script that has yet to be started.
    fn start(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        script: &Script,
    ) -> Result<(), ScriptFault>;

    /// Calls a hook of a started script. Only a real boolean counts as an answer, and an async hook
    /// has one only if it finishes without waiting. A [`Value::Wait`] that the host gives meanwhile
    /// is a promise, which stays pending until the host resumes or cancels that wait.
    fn call(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        args: &[Value],
    ) -> Result<Option<bool>, ScriptFault>;

    /// Lets a hook carry on from one of its waits, with fresh fuel, until it ends or waits again.
    fn resume(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        wait: u64,
    ) -> Result<(), ScriptFault>;

    /// Drops a wait, and with it whatever awaits it. None of the script runs.
    fn cancel(&self, owner: &ScriptOwner, wait: u64);

    /// Notes that `copy` runs the script of `source`, with variables of its own, so that a reload
    /// reaches both. With no source, the copy has ended and its variables are dropped.
    fn share(&self, copy: &ScriptOwner, source: Option<&ScriptOwner>);

    /// Takes up a reloaded world, in which only the `changed` scripts may differ. A script whose
    /// source is the same keeps its variables. One that failed to start, or had a hook switched
    /// off, gets another try, since the cause may have been mended.
    fn reload(&self, content: &Content, changed: &BTreeSet<ScriptOwner>);

    /// A copy of each top-level variable of a started script, for a builder to read. It runs none
    /// of the script's code.
    fn variables(&self, _owner: &ScriptOwner) -> Vec<(String, Value)> {
        Vec::new()
    }

    /// An engine whose scripts are exactly as these are now, and share nothing with them. An engine
    /// that cannot promise that gives `None`.
    fn fork(&self) -> Option<Rc<dyn ScriptEngine>>;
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

    /// Reports a value that a script has tested. Only a playtester's copy of a script has probes.
    fn probe(&mut self, _probe: u32, _value: &mut dyn FnMut() -> Value) {}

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

//! Lets something outside the engine see which script a thread is running.
//!
//! One operation that boa cannot interrupt, such as a backtracking regex, can hang a thread or use
//! all memory. Only a watcher can then say whose fault that was.

use std::{
    cell::RefCell,
    hash::BuildHasher,
    sync::{Arc, OnceLock},
};

use chitter_content::{Definitions, Script, ScriptOwner};
use chitter_game::{
    api::functions,
    script::{Handle, ScriptEngine, ScriptHost, Value},
};
use rustc_hash::FxBuildHasher;

use crate::{Engine, EngineError};

/// One version of one script.
pub struct Identity {
    pub path: String,
    /// Of its source.
    pub hash: u64,
}

impl Identity {
    pub fn of(script: &Script) -> Self {
        Self { path: script.path.clone(), hash: FxBuildHasher.hash_one(&script.source) }
    }
}

type Observer = dyn Fn(Option<&Arc<Identity>>) + Send + Sync;

static OBSERVER: OnceLock<Box<Observer>> = OnceLock::new();

thread_local! {
    static RUNNING: RefCell<Option<Arc<Identity>>> = const { RefCell::new(None) };
}

/// From now on, tells `observer` on each thread whenever the script that it runs changes. A process
/// has one observer: the first.
pub fn observe(observer: impl Fn(Option<&Arc<Identity>>) + Send + Sync + 'static) {
    OBSERVER.get_or_init(|| Box::new(observer));
}

/// A script is running until this is dropped, and then whichever set it off is again.
pub(crate) struct Running(Option<Arc<Identity>>);

impl Running {
    pub(crate) fn begin(script: impl FnOnce() -> Arc<Identity>) -> Option<Self> {
        OBSERVER.get().map(|_| Self(switch_to(Some(script()))))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        switch_to(self.0.take());
    }
}

fn switch_to(script: Option<Arc<Identity>>) -> Option<Arc<Identity>> {
    OBSERVER.get().inspect(|observer| observer(script.as_ref()));
    RUNNING.replace(script)
}

/// Runs each script's top level with no game behind it, for an observer to watch. What fails in an
/// ordinary way may only be missing the game, and is passed over.
pub fn rehearse(scripts: &Definitions<ScriptOwner, Script>) -> Result<(), EngineError> {
    let engine = Engine::new(&functions())?;
    scripts.iter().for_each(|(owner, script)| drop(engine.start(&mut NoGame, owner, script)));
    Ok(())
}

struct NoGame;

impl ScriptHost for NoGame {
    fn invoke(&mut self, _: usize, _: Option<Handle>, _: &[Value]) -> Result<Value, String> {
        Err("there is no game".to_owned())
    }

    fn random(&mut self) -> f64 {
        0.5
    }

    fn now_ms(&self) -> u64 {
        0
    }
}

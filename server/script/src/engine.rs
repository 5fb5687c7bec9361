//! The scripts that one game has started, and which of their hooks still run.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeSet,
    rc::Rc,
    sync::Arc,
};

use chitter_content::{Content, Script, ScriptOwner};
use chitter_game::script::{Function, ScriptEngine, ScriptFault, ScriptHost, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    api::{self, EngineError},
    compiled::Compiled,
    failure::Failure,
    instance::{Dormant, Instance},
    limits::STRIKES,
    oversight::{Identity, Running},
    runtime::Runtime,
};

/// Runs a game's scripts, on a thread with [`STACK_BYTES`](crate::STACK_BYTES) of stack. It knows
/// nothing of a script until that is started, so the size of the world costs it nothing.
pub struct Engine {
    api: Rc<[Function]>,
    /// The runtime is found or made when the first script starts.
    runtime: OnceCell<Rc<Runtime>>,
    is_forkable: bool,
    /// The scripts whose variables are in boa's heap.
    live: RefCell<FxHashMap<ScriptOwner, Rc<Instance>>>,
    /// Each started script as it was at the last fork. Forks share the map until one changes it.
    dormant: RefCell<Rc<FxHashMap<ScriptOwner, Rc<Dormant>>>>,
    /// The live scripts that have run since the last fork, if the engine is forkable.
    changed: RefCell<FxHashSet<ScriptOwner>>,
    /// The scripts whose top level is running or has failed. A top level runs only once, even if it
    /// asks for its own script.
    attempted: RefCell<FxHashSet<ScriptOwner>>,
    /// How often each hook has run away, by the slot of its name.
    strikes: RefCell<FxHashMap<ScriptOwner, FxHashMap<usize, u8>>>,
    /// The room that each private copy is a copy of.
    sources: RefCell<FxHashMap<ScriptOwner, ScriptOwner>>,
}

impl Engine {
    /// An engine that records nothing, and so refuses to fork.
    pub fn new(api: &[Function]) -> Result<Self, EngineError> {
        api::validate(api)?;
        Ok(Self {
            api: api.into(),
            runtime: OnceCell::new(),
            is_forkable: false,
            live: RefCell::default(),
            dormant: RefCell::default(),
            changed: RefCell::default(),
            attempted: RefCell::default(),
            strikes: RefCell::default(),
            sources: RefCell::default(),
        })
    }

    /// An engine that records what its scripts are given, so that a fork can rebuild them.
    pub fn forkable(api: &[Function]) -> Result<Self, EngineError> {
        Ok(Self { is_forkable: true, ..Self::new(api)? })
    }

    /// How many calls of hooks the live scripts' records hold, as a measure of memory and of what a
    /// fork may have to replay.
    pub fn recorded_calls(&self) -> usize {
        self.live.borrow().values().map(|instance| instance.recorded_calls()).sum()
    }

    fn runtime(&self) -> Result<&Runtime, Failure> {
        if let Some(runtime) = self.runtime.get() {
            return Ok(runtime);
        }
        let runtime = Runtime::shared(&self.api)?;
        Ok(self.runtime.get_or_init(|| runtime))
    }

    fn run_top_level(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        script: &Script,
    ) -> Result<(), Failure> {
        let runtime = self.runtime()?;
        // Being asked for at a bad moment is not the script's failure, so it keeps its one attempt.
        runtime.admit()?;
        self.attempted.borrow_mut().insert(owner.clone());
        let _running = Running::begin(|| Arc::new(Identity::of(script)));
        let instance = Instance::start(runtime, host, runtime.prepare(script)?, self.is_forkable)?;
        self.attempted.borrow_mut().remove(owner);
        self.put(owner, instance);
        Ok(())
    }

    fn put(&self, owner: &ScriptOwner, instance: Instance) {
        self.live.borrow_mut().insert(owner.clone(), Rc::new(instance));
        self.note_change(owner);
    }

    fn note_change(&self, owner: &ScriptOwner) {
        if self.is_forkable {
            self.changed.borrow_mut().insert(owner.clone());
        }
    }

    /// A started script. One that came from a fork's parent is rebuilt the first time.
    fn instance(&self, owner: &ScriptOwner) -> Option<Rc<Instance>> {
        if let Some(instance) = self.live.borrow().get(owner) {
            return Some(instance.clone());
        }
        let instance = Rc::new(self.dormant.borrow().get(owner)?.wake(self.runtime.get()?));
        self.live.borrow_mut().insert(owner.clone(), instance.clone());
        Some(instance)
    }

    /// The slot of a top-level name, unless its hook has been switched off.
    fn slot(&self, owner: &ScriptOwner, compiled: &Compiled, name: &str) -> Option<usize> {
        let slot = compiled.slot(name)?;
        let strikes = self.strikes.borrow().get(owner).and_then(|it| it.get(&slot).copied());
        strikes.is_none_or(|strikes| strikes < STRIKES).then_some(slot)
    }

    /// Runs one stretch of a hook, which is given the slot of its name. A hook that the script
    /// lacks, or that has been switched off, gives the default.
    fn run_hook<T: Default>(
        &self,
        owner: &ScriptOwner,
        name: &str,
        stretch: impl FnOnce(&Runtime, &Instance, usize) -> Result<T, Failure>,
    ) -> Result<T, ScriptFault> {
        let (Some(runtime), Some(instance)) = (self.runtime.get(), self.instance(owner)) else {
            return Ok(T::default());
        };
        let compiled = &instance.compiled;
        let Some(slot) = self.slot(owner, compiled, name) else { return Ok(T::default()) };
        self.note_change(owner);
        stretch(runtime, &instance, slot).map_err(|mut failure| {
            failure.line.get_or_insert(compiled.program.names[slot].line);
            if failure.cause.is_runaway() {
                self.strike(owner, slot, &mut failure);
            }
            failure.into_fault(&compiled.script, Some(name))
        })
    }

    /// Holds a runaway against its hook, and says so in the failure if that switches the hook off.
    fn strike(&self, owner: &ScriptOwner, slot: usize, failure: &mut Failure) {
        let mut all = self.strikes.borrow_mut();
        let strikes = all.entry(owner.clone()).or_default().entry(slot).or_default();
        *strikes = strikes.saturating_add(1);
        if *strikes == STRIKES {
            failure.message += &format!("; after {STRIKES} such stops, this hook is switched off");
        }
    }

    /// Gives `owner` its script of a reloaded world. If the source is the same, the variables stay.
    fn replace(&self, owner: &ScriptOwner, script: Option<&Script>) {
        let Some(old) = self.instance(owner) else { return };
        let same = script.filter(|script| script.source == old.compiled.script.source);
        // The script's file may have moved, and its faults must name the new one.
        match same.and_then(|script| self.runtime.get()?.prepare(script).ok()) {
            Some(compiled) => self.put(owner, old.moved(compiled)),
            None => self.forget(owner),
        }
    }

    fn forget(&self, owner: &ScriptOwner) {
        self.live.borrow_mut().remove(owner);
        self.changed.borrow_mut().remove(owner);
        self.attempted.borrow_mut().remove(owner);
        self.strikes.borrow_mut().remove(owner);
        let mut dormant = self.dormant.borrow_mut();
        if dormant.contains_key(owner) {
            Rc::make_mut(&mut dormant).remove(owner);
        }
    }
}

impl ScriptEngine for Engine {
    fn start(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        script: &Script,
    ) -> Result<(), ScriptFault> {
        self.run_top_level(host, owner, script).map_err(|failure| failure.into_fault(script, None))
    }

    fn defines(&self, owner: &ScriptOwner, hook: &str) -> Option<bool> {
        if let Some(instance) = self.live.borrow().get(owner) {
            let slot = self.slot(owner, &instance.compiled, hook);
            return Some(slot.and_then(|it| instance.function(self.runtime.get()?, it)).is_some());
        }
        // Most questions are about hooks that a script lacks, and must not cost a fork a rebuild.
        if let Some(dormant) = self.dormant.borrow().get(owner) {
            let slot = self.slot(owner, &dormant.compiled, hook);
            return Some(slot.is_some_and(|slot| dormant.holds_function(slot)));
        }
        self.attempted.borrow().contains(owner).then_some(false)
    }

    fn resume(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        name: &str,
        wait: u64,
    ) -> Result<(), ScriptFault> {
        let outcome = self.run_hook(owner, name, |runtime, it, _| it.resume(runtime, host, wait));
        // A hook that has been switched off since it began to wait has not been resumed.
        self.cancel(owner, wait);
        outcome
    }

    fn cancel(&self, owner: &ScriptOwner, wait: u64) {
        if let Some(instance) = self.instance(owner) {
            instance.cancel(wait);
            self.note_change(owner);
        }
    }

    fn call(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        name: &str,
        args: &[Value],
    ) -> Result<Option<bool>, ScriptFault> {
        self.run_hook(owner, name, |runtime, it, slot| it.call(runtime, host, slot, args))
    }

    fn variables(&self, owner: &ScriptOwner) -> Vec<(String, Value)> {
        let started = self.runtime.get().zip(self.instance(owner));
        started.map(|(runtime, instance)| instance.view_variables(runtime)).unwrap_or_default()
    }

    fn share(&self, copy: &ScriptOwner, source: Option<&ScriptOwner>) {
        match source {
            Some(source) => _ = self.sources.borrow_mut().insert(copy.clone(), source.clone()),
            None => {
                self.sources.borrow_mut().remove(copy);
                self.forget(copy);
            }
        }
    }

    fn reload(&self, content: &Content, changed: &BTreeSet<ScriptOwner>) {
        self.attempted.take();
        self.strikes.take();
        let sources = self.sources.borrow();
        let copies = sources.iter().filter(|(_, source)| changed.contains(source));
        for (owner, source) in changed.iter().map(|owner| (owner, owner)).chain(copies) {
            self.replace(owner, content.scripts.get(source));
        }
    }

    fn fork(&self) -> Option<Rc<dyn ScriptEngine>> {
        if !self.is_forkable {
            return None;
        }
        let mut dormant = self.dormant.borrow_mut();
        for owner in self.changed.borrow_mut().drain() {
            let script = self.live.borrow().get(&owner)?.save(self.runtime.get()?)?;
            Rc::make_mut(&mut dormant).insert(owner, Rc::new(script));
        }
        Some(Rc::new(Self {
            api: self.api.clone(),
            runtime: self.runtime.clone(),
            is_forkable: true,
            live: RefCell::default(),
            dormant: RefCell::new(dormant.clone()),
            changed: RefCell::default(),
            attempted: self.attempted.clone(),
            strikes: self.strikes.clone(),
            sources: self.sources.clone(),
        }))
    }
}

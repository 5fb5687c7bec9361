//! The life of each script: waiting, started, and which of its hooks still run.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

use boa_engine::JsObject;
use chitter_content::{Script, ScriptOwner};
use chitter_game::script::{Function, ScriptEngine, ScriptFault, ScriptHost, Value};
use rustc_hash::FxHashMap;

use crate::{
    api::{self, EngineError},
    failure::Failure,
    limits::STRIKES,
    oversight::{Identity, Running},
    runtime::{Runtime, Variables},
};

/// Runs a world's scripts, on a thread with [`STACK_BYTES`](crate::STACK_BYTES) of stack.
pub struct Engine {
    api: Vec<Function>,
    /// Private copies of rooms come and go.
    scripts: RefCell<FxHashMap<ScriptOwner, Rc<Entry>>>,
    /// Found or made when the first script starts.
    runtime: OnceCell<Rc<Runtime>>,
}

struct Entry {
    script: Script,
    /// For a private copy of a room, whose script this is.
    source: Option<ScriptOwner>,
    /// Set before the top level runs, so that it runs once even if it fails or asks for itself.
    attempted: Cell<bool>,
    started: OnceCell<Started>,
    identity: OnceCell<Arc<Identity>>,
}

#[derive(Clone)]
struct Started {
    variables: Variables,
    /// Every top-level name, since any of them may come to hold a function.
    hooks: FxHashMap<String, Hook>,
}

#[derive(Clone)]
struct Hook {
    slot: usize,
    line: u32,
    strikes: Cell<u8>,
}

impl Engine {
    /// Compiles nothing: each script is compiled when it is started.
    pub fn new(
        scripts: &BTreeMap<ScriptOwner, Script>,
        api: &[Function],
    ) -> Result<Self, EngineError> {
        api::validate(api)?;
        let scripts = scripts.iter().map(|(owner, it)| (owner.clone(), Entry::new(it, None, None)));
        Ok(Self {
            api: api.to_vec(),
            scripts: RefCell::new(scripts.collect()),
            runtime: OnceCell::new(),
        })
    }

    /// An engine for an edited world, in which the scripts whose source is the same carry on. One
    /// that failed to start, or had a hook switched off, gets another try: the cause may be mended.
    pub(crate) fn successor(&self, scripts: &BTreeMap<ScriptOwner, Script>) -> Self {
        let old = self.scripts.borrow();
        let copies = old.iter().filter_map(|(copy, entry)| {
            Some((copy, scripts.get(entry.source.as_ref()?)?, entry.source.clone()))
        });
        let originals = scripts.iter().map(|(owner, script)| (owner, script, None));
        let scripts = originals.chain(copies).map(|(owner, script, source)| {
            let same = self.entry(owner).filter(|old| old.script.source == script.source);
            let started = same.and_then(|old| old.started.get().cloned());
            started.iter().flat_map(|it| it.hooks.values()).for_each(|hook| hook.strikes.set(0));
            (owner.clone(), Entry::new(script, source, started))
        });
        Self {
            api: self.api.clone(),
            scripts: RefCell::new(scripts.collect()),
            runtime: self.runtime.clone(),
        }
    }

    fn runtime(&self) -> Result<&Runtime, Failure> {
        if let Some(runtime) = self.runtime.get() {
            return Ok(runtime);
        }
        let runtime = Runtime::shared(&self.api)?;
        Ok(self.runtime.get_or_init(|| runtime))
    }

    fn run_top_level(&self, host: &mut dyn ScriptHost, entry: &Entry) -> Result<(), Failure> {
        let runtime = self.runtime()?;
        // Being asked for at a bad moment is not the script's failure, so it keeps its one attempt.
        runtime.admit()?;
        entry.attempted.set(true);
        let _running = entry.run();
        let compiled = runtime.prepare(&entry.script)?;
        let variables = runtime.start(host, &compiled)?;
        let hooks = compiled.program.names.iter().enumerate().map(|(slot, (name, &line))| {
            (name.clone(), Hook { slot, line, strikes: Cell::new(0) })
        });
        entry.started.get_or_init(|| Started { variables, hooks: hooks.collect() });
        Ok(())
    }

    fn entry(&self, owner: &ScriptOwner) -> Option<Rc<Entry>> {
        self.scripts.borrow().get(owner).cloned()
    }

    /// A hook that is defined and has not been switched off.
    fn find<'e>(&self, entry: &'e Entry, name: &str) -> Option<(&'e Hook, JsObject)> {
        let started = entry.started.get()?;
        let hook = started.hooks.get(name).filter(|hook| hook.strikes.get() < STRIKES)?;
        Some((hook, self.runtime.get()?.function(&started.variables, hook.slot)?))
    }
}

impl Entry {
    fn new(script: &Script, source: Option<ScriptOwner>, started: Option<Started>) -> Rc<Self> {
        Rc::new(Self {
            script: script.clone(),
            source,
            attempted: Cell::new(started.is_some()),
            started: started.map_or_else(OnceCell::new, OnceCell::from),
            identity: OnceCell::new(),
        })
    }

    fn run(&self) -> Option<Running> {
        Running::begin(|| {
            self.identity.get_or_init(|| Arc::new(Identity::of(&self.script))).clone()
        })
    }
}

impl Hook {
    /// Holds a runaway against the hook, and gives the failure a line if it has none.
    fn record(&self, mut failure: Failure) -> Failure {
        failure.line.get_or_insert(self.line);
        if failure.cause.is_runaway() {
            self.strikes.set(self.strikes.get().saturating_add(1));
            if self.strikes.get() == STRIKES {
                failure.message +=
                    &format!("; after {STRIKES} such stops, this hook is switched off");
            }
        }
        failure
    }
}

impl ScriptEngine for Engine {
    fn start(&self, host: &mut dyn ScriptHost, owner: &ScriptOwner) -> Result<bool, ScriptFault> {
        let Some(entry) = self.entry(owner).filter(|entry| !entry.attempted.get()) else {
            return Ok(false);
        };
        self.run_top_level(host, &entry)
            .map_err(|failure| failure.into_fault(&entry.script, None))?;
        Ok(true)
    }

    fn share(&self, copy: &ScriptOwner, source: Option<&ScriptOwner>) {
        if source.is_some() && self.entry(copy).is_some_and(|it| it.source.as_ref() == source) {
            return;
        }
        let original = source.and_then(|it| self.entry(it));
        let entry = original.map(|it| Entry::new(&it.script, source.cloned(), None));
        let mut scripts = self.scripts.borrow_mut();
        scripts.remove(copy);
        scripts.extend(entry.map(|entry| (copy.clone(), entry)));
    }

    fn defines(&self, owner: &ScriptOwner, hook: &str) -> bool {
        self.scripts.borrow().get(owner).is_some_and(|entry| self.find(entry, hook).is_some())
    }

    fn call(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        name: &str,
        args: &[Value],
    ) -> Result<Option<bool>, ScriptFault> {
        let (Some(runtime), Some(entry)) = (self.runtime.get(), self.entry(owner)) else {
            return Ok(None);
        };
        let Some((hook, function)) = self.find(&entry, name) else { return Ok(None) };
        let _running = entry.run();
        runtime
            .admit()
            .and_then(|()| runtime.call(host, &function, args))
            .map_err(|failure| hook.record(failure).into_fault(&entry.script, Some(name)))
    }
}

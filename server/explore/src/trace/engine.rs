//! Stands between the game and its script engine, and writes what passes into the trace.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use chitter_content::{Content, Script, ScriptOwner};
use chitter_game::script::{Handle, ScriptEngine, ScriptFault, ScriptHost, Value};
use chitter_script::probe::{Part, Test};

use super::{Call, Comparison, FUEL_PER_BYTE, FUEL_PER_HOOK, FUEL_PER_PROBE, Focus, Recorder};
use crate::{
    fact::{Holder, Key, TestId},
    plan::hash_of,
    values,
    world::ScriptId,
};

/// The most calls, and the most comparisons, that one trace keeps.
const MOST_KEPT: usize = 300;

/// The hooks that run by themselves in every round.
const IDLE_HOOKS: [&str; 3] = ["onIdle", "onRound", "PetAct"];

/// The commands that change nothing, unless a script listens.
const TALK: [&str; 6] = ["emote", "look", "noop", "say", "sayto", "shout"];

/// The functions by which a script hands something out.
const PAYING: [&str; 6] = ["AddGold", "GiveItem", "GiveLoot", "GiveQuest", "GrantXP", "SpawnItem"];

pub(crate) struct TracedEngine {
    engine: Rc<dyn ScriptEngine>,
    recorder: Rc<Recorder>,
    /// The script that each private copy of a room runs.
    sources: RefCell<imbl::OrdMap<ScriptOwner, ScriptOwner>>,
}

impl TracedEngine {
    pub(crate) fn new(engine: Rc<dyn ScriptEngine>, recorder: Rc<Recorder>) -> Self {
        Self { engine, recorder, sources: RefCell::default() }
    }

    fn watch<T>(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        is_resumed: bool,
        run: impl FnOnce(&mut dyn ScriptHost) -> T,
    ) -> T {
        let recorder = &*self.recorder;
        recorder.burn(FUEL_PER_HOOK);
        let source = self.sources.borrow().get(owner).unwrap_or(owner).clone();
        let is_idle = IDLE_HOOKS.contains(&hook);
        let is_awaited =
            is_resumed && !is_idle && !matches!(*recorder.focus.borrow(), Focus::Nothing);
        let script = (is_awaited || recorder.is_watching(&source, is_idle))
            .then(|| recorder.world.script_id(&source))
            .flatten();
        let mut host = TracedHost { host, recorder, script, is_idle, lefts: BTreeMap::new() };
        let Some(script) = script else { return run(&mut host) };

        // A fork starts a script afresh when it first needs it, and a long one takes longer.
        recorder.burn(if is_idle {
            0
        } else {
            recorder.world.scripts[script].probed.source.len() as u64 * FUEL_PER_BYTE
        });
        let before = self.engine.variables(owner);
        let result = run(&mut host);
        let mut after = self.engine.variables(owner);
        after.retain(|(name, _)| recorder.world.scripts[script].probed.names.contains(name));
        let (kept, changed): (Vec<_>, Vec<_>) =
            after.into_iter().partition(|it| before.contains(it));
        let mut trace = recorder.trace.borrow_mut();
        trace.scripts.insert(script);
        let is_opaque = |(_, value): &(String, Value)| matches!(value, Value::Opaque(it) if !it.starts_with('/'));
        trace.is_opaque |=
            recorder.world.scripts[script].probed.may_hide_state || kept.iter().any(is_opaque);
        let entry = TestId { script, index: hash_of(hook) as usize };
        trace.branches.insert((entry, TestId::ENTERED), 1);
        trace.resumed += usize::from(is_awaited);
        for (name, value) in changed {
            let key = Key { holder: Holder::Script(script), name: name.into() };
            trace.writes.insert(key, values::summary(&value));
        }
        if !is_idle && !trace.writes.is_empty() {
            trace.constants.extend(kept.iter().map(|(_, value)| values::summary(value)));
        }
        result
    }
}

impl ScriptEngine for TracedEngine {
    fn defines(&self, owner: &ScriptOwner, hook: &str) -> Option<bool> {
        self.engine.defines(owner, hook)
    }

    fn start(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        script: &Script,
    ) -> Result<(), ScriptFault> {
        let (recorder, lefts) = (&*self.recorder, BTreeMap::new());
        let mut host = TracedHost { host, recorder, script: None, is_idle: false, lefts };
        self.engine.start(&mut host, owner, script)
    }

    fn call(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        args: &[Value],
    ) -> Result<Option<bool>, ScriptFault> {
        self.watch(host, owner, hook, false, |host| self.engine.call(host, owner, hook, args))
    }

    fn resume(
        &self,
        host: &mut dyn ScriptHost,
        owner: &ScriptOwner,
        hook: &str,
        wait: u64,
    ) -> Result<(), ScriptFault> {
        self.watch(host, owner, hook, true, |host| self.engine.resume(host, owner, hook, wait))
    }

    fn cancel(&self, owner: &ScriptOwner, wait: u64) {
        self.engine.cancel(owner, wait);
    }

    fn share(&self, copy: &ScriptOwner, source: Option<&ScriptOwner>) {
        match source {
            Some(source) => self.sources.borrow_mut().insert(copy.clone(), source.clone()),
            None => self.sources.borrow_mut().remove(copy),
        };
        self.engine.share(copy, source);
    }

    fn reload(&self, content: &Content, changed: &BTreeSet<ScriptOwner>) {
        self.engine.reload(content, changed);
    }

    fn fork(&self) -> Option<Rc<dyn ScriptEngine>> {
        let (recorder, sources) = (self.recorder.clone(), self.sources.clone());
        Some(Rc::new(Self { engine: self.engine.fork()?, recorder, sources }))
    }
}

struct TracedHost<'a> {
    host: &'a mut dyn ScriptHost,
    recorder: &'a Recorder,
    /// The running script, if it is being traced.
    script: Option<ScriptId>,
    is_idle: bool,
    /// Each test's latest left side, and how many right sides it has been compared with.
    lefts: BTreeMap<usize, (Value, u8)>,
}

impl TracedHost<'_> {
    fn note(&self, call: Call) {
        let mut trace = self.recorder.trace.borrow_mut();
        match (call.name, &call.args[..]) {
            ("UtilDiceRoll" | "RandInt" | "GiveLoot" | "SpawnLoot", _) => trace.is_random = true,
            ("wait", _) if !call.is_idle => trace.waits += 1,
            ("Command", [_, seconds])
            | ("CommandFlagged", [_, _, seconds])
            | ("Sleep", [seconds]) => {
                let seconds = values::number(seconds).filter(|_| !call.is_idle);
                trace.delay += seconds.unwrap_or(0.0).max(0.0);
            }
            ("UtilFindMatchIn", [typed, words]) if trace.comparisons.len() < MOST_KEPT => {
                let (left, right) = (typed.clone(), words.clone());
                trace.comparisons.push(Comparison {
                    script: call.script,
                    test: None,
                    kind: Test::Equality,
                    left,
                    right,
                });
            }
            _ => {}
        }
        if call.name.starts_with("Command") && !call.is_idle {
            let line = call.args.first().and_then(values::text).unwrap_or_default();
            let is_talk =
                |command: &str| TALK.contains(&chitter_text::first_word(command.trim()).0);
            trace.has_deeds |= self.recorder.world.has_listeners || !line.split(';').all(is_talk);
        }
        if let Some((key, value)) = call.data_key("Set").zip(call.args.get(1)) {
            trace.writes.insert(key, values::summary(value));
        }
        if trace.calls.len() < MOST_KEPT {
            trace.calls.push(call);
        }
    }
}

impl ScriptHost for TracedHost<'_> {
    fn invoke(
        &mut self,
        index: usize,
        this: Option<Handle>,
        args: &[Value],
    ) -> Result<Value, String> {
        let result = self.host.invoke(index, this, args)?;
        if let Some(script) = self.script {
            let (name, is_idle) = (self.recorder.api[index].name, self.is_idle);
            self.note(Call {
                script,
                name,
                this,
                args: args.into(),
                result: result.clone(),
                is_idle,
            });
        }
        Ok(result)
    }

    fn locate_call(&mut self, function: &str, line: &dyn Fn() -> Option<u32>) {
        if let Some(script) = self.script.filter(|_| PAYING.contains(&function)) {
            self.recorder.trace.borrow_mut().payer = line().map(|line| (script, line));
        }
        self.host.locate_call(function, line);
    }

    fn probe(&mut self, probe: u32, value: &mut dyn FnMut() -> Value) {
        self.recorder.burn(FUEL_PER_PROBE);
        let Some(script) = self.script else { return };
        let (index, part) = Part::of(probe);
        let Some(&kind) = self.recorder.world.scripts[script].probed.tests.get(index) else {
            return;
        };
        let (test, mut trace) = (TestId { script, index }, self.recorder.trace.borrow_mut());
        let way = match part {
            Part::Outcome => u8::from(value() == Value::Bool(true)),
            _ if trace.comparisons.len() >= MOST_KEPT => return,
            Part::Left => return drop(self.lefts.insert(index, (value(), 0))),
            Part::Right => {
                let Some((left, cases)) = self.lefts.get_mut(&index) else { return };
                let (left, right) = (left.clone(), value());
                trace.comparisons.push(Comparison { script, test: Some(test), kind, left, right });
                *cases = cases.saturating_add(1);
                if *cases == 1 {
                    return;
                }
                *cases
            }
        };
        let hits = trace.branches.entry((test, way)).or_default();
        *hits = if self.is_idle { 1 } else { hits.saturating_add(1) };
    }

    fn charge(&mut self, fuel: usize) {
        self.recorder.burn(fuel as u64);
        self.host.charge(fuel);
    }

    fn random(&mut self) -> f64 {
        self.recorder.trace.borrow_mut().is_random |= self.script.is_some();
        self.host.random()
    }

    fn now_ms(&self) -> u64 {
        self.recorder.trace.borrow_mut().reads_date |= self.script.is_some();
        self.host.now_ms()
    }
}

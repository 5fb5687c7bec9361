//! Calls into scripts, and reports what goes wrong in them.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    mem,
    rc::Rc,
};

use chitter_content::{Content, RoomId, Script, ScriptOwner};
use chitter_text::text;
use rustc_hash::FxHashMap;

use super::{
    ScriptEngine, ScriptFault, Value, debugging::Watch, handles::ItemCopies, hooks::Fights,
    mentions::Mentions, waits::Waits,
};
use crate::{Game, Output, state::ActorId};

/// One fault is reported at most this often, so that a broken `onIdle` does not fill the log.
const REPORT_EVERY_MS: u64 = 60_000;

/// The fuel that hooks may burn, beyond [`FREE_FUEL`] each, for what is queued in one step. Each has
/// its own limit, but hundreds of them in a row would stop the game for seconds.
pub(super) const QUEUED_FUEL: usize = 10_000_000;
/// More than ordinary hooks burn, so that any number of those can follow a large zone's reset.
pub(super) const FREE_FUEL: usize = 20_000;

#[derive(Clone)]
pub(crate) struct Scripts {
    pub(super) engine: Rc<dyn ScriptEngine>,
    /// Whether each definition that has been asked about has a script, which is asked of every mob
    /// in every round. The answers follow from the definitions alone, so forks share them.
    is_scripted: Rc<RefCell<FxHashMap<ScriptOwner, bool>>>,
    pub(super) mentions: Mentions,
    pub(crate) items: ItemCopies,
    pub(crate) waits: Waits,
    pub(super) fights: Fights,
    /// How many hooks that heard speech have led to what is running, each answering the last.
    pub(crate) replies: u8,
    /// The player whose command is skipping command hooks. Their followers' commands do not.
    pub(crate) unhooked: Option<ActorId>,
    /// The player whose running command is in their own words, and no script's or alias file's.
    pub(crate) typist: Option<ActorId>,
    running: Option<ScriptOwner>,
    pub(crate) watch: Watch,
    /// What counts against [`QUEUED_FUEL`] so far.
    burnt: usize,
    /// Why the call in progress did nothing.
    pub(crate) skipping: Option<String>,
    /// The running hook's calls that did nothing, by line.
    pub(crate) skipped: BTreeMap<u32, String>,
    /// When each place that has failed was last reported.
    reported: BTreeMap<(String, u32, Option<String>), (u64, String)>,
}

impl Scripts {
    pub(crate) fn new(engine: Rc<dyn ScriptEngine>) -> Self {
        Self {
            engine,
            is_scripted: Rc::default(),
            mentions: Mentions::default(),
            items: ItemCopies::default(),
            waits: Waits::default(),
            fights: Fights::default(),
            replies: 0,
            unhooked: None,
            typist: None,
            running: None,
            watch: Watch::default(),
            burnt: 0,
            skipping: None,
            skipped: BTreeMap::new(),
            reported: BTreeMap::new(),
        }
    }

    pub(crate) fn fork(&self) -> Option<Self> {
        Some(Self { engine: self.engine.fork()?, ..self.clone() })
    }

    /// Takes up a reloaded world, in which only the `changed` scripts may differ.
    pub(crate) fn reload(&mut self, content: &Content, changed: &BTreeSet<ScriptOwner>) {
        if !changed.is_empty() {
            self.is_scripted = Rc::default();
            self.mentions.reload(content, changed);
        }
        self.reported.clear();
        self.engine.reload(content, changed);
    }

    /// Notes that a private copy of a room runs its source's script, if that has one.
    pub(crate) fn copy(&mut self, source: RoomId, copy: RoomId) {
        self.engine.share(&ScriptOwner::Room(copy), Some(&ScriptOwner::Room(source)));
    }

    pub(crate) fn forget_copy(&mut self, copy: RoomId) {
        self.engine.share(&ScriptOwner::Room(copy), None);
    }

    pub(super) fn running(&self) -> Option<&ScriptOwner> {
        self.running.as_ref()
    }

    pub(crate) fn charge(&mut self, fuel: usize) {
        self.burnt += fuel.saturating_sub(FREE_FUEL);
    }

    /// Whether no more hooks run in this step.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.burnt > QUEUED_FUEL
    }

    pub(crate) fn end_step(&mut self) {
        self.burnt = 0;
        self.items.clear();
    }

    pub(crate) fn abandon_step(&mut self) {
        (self.unhooked, self.typist, self.running) = (None, None, None);
        (self.skipping, self.skipped) = (None, BTreeMap::new());
        self.watch = Watch::default();
        self.replies = 0;
        self.waits.abandon_step();
        self.end_step();
    }
}

impl Game {
    /// Whether `owner` has a script with this hook. The first question starts the script, and calls
    /// its `onLoad` with `subject`.
    pub(super) fn defines(
        &mut self,
        owner: &ScriptOwner,
        hook: &str,
        subject: Option<Value>,
    ) -> bool {
        if !self.is_scripted(owner) {
            return false;
        }
        if let Some(answer) = self.scripts.engine.defines(owner, hook) {
            return answer;
        }
        let content = self.content.clone();
        let Some(script) = content.scripts.get(&self.definition(owner)) else { return false };
        let started = self.run_script(owner, None, |engine, it| engine.start(it, owner, script));
        if started.is_some() {
            self.load_hook(owner, subject);
        }
        self.scripts.engine.defines(owner, hook) == Some(true)
    }

    fn is_scripted(&self, owner: &ScriptOwner) -> bool {
        if let Some(&answer) = self.scripts.is_scripted.borrow().get(owner) {
            return answer;
        }
        let answer = self.script(owner).is_some();
        // The id of a private copy may stand for another room in a fork.
        if !matches!(*owner, ScriptOwner::Room(id) if !self.content.rooms.contains_key(&id)) {
            self.scripts.is_scripted.borrow_mut().insert(owner.clone(), answer);
        }
        answer
    }

    /// Calls a hook. One that fails counts as having given no answer.
    pub(super) fn call(&mut self, owner: &ScriptOwner, hook: &str, args: &[Value]) -> Option<bool> {
        self.try_call(owner, hook, args).flatten()
    }

    /// The file of the script that is running.
    pub(crate) fn running_script(&self) -> &str {
        let script = self.scripts.running.as_ref().and_then(|it| self.script(it));
        script.map_or("", |script| &script.path)
    }

    pub(crate) fn script(&self, owner: &ScriptOwner) -> Option<&Script> {
        self.content.scripts.get(&self.definition(owner))
    }

    /// Whose script `owner` runs. A private copy of a room runs its source's, but a blank room, which
    /// is in no group of sources, runs none.
    pub(super) fn definition(&self, owner: &ScriptOwner) -> ScriptOwner {
        let ScriptOwner::Room(id) = *owner else { return owner.clone() };
        let copy = self.state.copies.rooms.get(&id).filter(|copy| !copy.fellows.is_empty());
        ScriptOwner::Room(copy.map_or(id, |copy| copy.source))
    }

    pub(super) fn run_script<T>(
        &mut self,
        owner: &ScriptOwner,
        hook: Option<&str>,
        run: impl FnOnce(&dyn ScriptEngine, &mut Self) -> Result<T, ScriptFault>,
    ) -> Option<T> {
        if self.scripts.is_exhausted() {
            let why = "not run: the hooks queued before this one did too much work";
            self.report_at(owner, hook, 1, why.to_owned());
            return None;
        }
        let caller = self.scripts.running.replace(owner.clone());
        let callers_skips = mem::take(&mut self.scripts.skipped);
        let result = run(&*self.scripts.engine.clone(), self);
        for (line, message) in mem::replace(&mut self.scripts.skipped, callers_skips) {
            self.report_at(owner, hook, line, message);
        }
        self.scripts.running = caller;
        result.inspect_err(|fault| self.report(owner, fault)).ok()
    }

    fn report_at(&mut self, owner: &ScriptOwner, hook: Option<&str>, line: u32, message: String) {
        let file = self.script(owner).map(|it| it.path.clone()).unwrap_or_default();
        self.report(owner, &ScriptFault { file, line, hook: hook.map(str::to_owned), message });
    }

    /// Logs a fault, and shows it to the builders whom it concerns.
    fn report(&mut self, owner: &ScriptOwner, fault: &ScriptFault) {
        let place = (fault.file.clone(), fault.line, fault.hook.clone());
        let is_recent = |(at, message): &(u64, String)| {
            self.state.now < at + REPORT_EVERY_MS && *message == fault.message
        };
        if self.scripts.reported.get(&place).is_some_and(is_recent) {
            return;
        }
        self.scripts.reported.insert(place, (self.state.now, fault.message.clone()));
        self.output.push(Output::ScriptFault(fault.clone()));
        // A message may quote a player, and must stay on its one line of the log.
        let line = text![fault.to_string().replace('\n', " ")];
        tracing::warn!("script error: {line}");
        self.show_fault(owner, fault);
    }
}

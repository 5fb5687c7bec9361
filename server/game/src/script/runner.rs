//! Calls into scripts, and reports what goes wrong in them.

use std::{collections::BTreeMap, rc::Rc};

use chitter_content::ScriptOwner;
use chitter_text::{Tone, text};

use super::{ScriptEngine, ScriptFault, Value, handles::ItemCopies};
use crate::{Game, Role, output::To, state::ActorId};

/// One fault is reported at most this often, so that a broken `onIdle` does not fill the log.
const REPORT_EVERY_MS: u64 = 60_000;

pub(crate) struct Scripts {
    engine: Rc<dyn ScriptEngine>,
    pub(super) items: ItemCopies,
    /// While set, command hooks are skipped.
    pub(crate) unhooked: bool,
    /// The script whose hook was called last.
    latest: Option<ScriptOwner>,
    /// When each place that has failed was last reported.
    reported: BTreeMap<(String, u32, Option<String>), (u64, String)>,
}

impl Scripts {
    pub(crate) fn new(engine: Rc<dyn ScriptEngine>) -> Self {
        Self {
            engine,
            items: ItemCopies::default(),
            unhooked: false,
            latest: None,
            reported: BTreeMap::new(),
        }
    }

    pub(crate) fn end_step(&mut self) {
        self.items.clear();
        self.unhooked = false;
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
        if !self.content.scripts.contains_key(owner) {
            return false;
        }
        let engine = self.scripts.engine.clone();
        match (engine.start(self, owner), subject) {
            (Ok(true), Some(subject)) if engine.defines(owner, "onLoad") => {
                self.call(owner, "onLoad", &[subject]);
            }
            (Err(fault), _) => self.report(&fault),
            _ => {}
        }
        engine.defines(owner, hook)
    }

    /// Calls a hook. One that fails counts as having given no answer.
    pub(super) fn call(&mut self, owner: &ScriptOwner, hook: &str, args: &[Value]) -> Option<bool> {
        self.try_call(owner, hook, args).flatten()
    }

    /// Calls a hook, and gives `None` if it failed.
    pub(super) fn try_call(
        &mut self,
        owner: &ScriptOwner,
        hook: &str,
        args: &[Value],
    ) -> Option<Option<bool>> {
        self.scripts.latest = Some(owner.clone());
        let engine = self.scripts.engine.clone();
        engine.call(self, owner, hook, args).inspect_err(|fault| self.report(fault)).ok()
    }

    /// The file of the script that ran last.
    pub(super) fn latest_script(&self) -> &str {
        let script = self.scripts.latest.as_ref().and_then(|owner| self.content.scripts.get(owner));
        script.map_or("", |script| &script.path)
    }

    pub(crate) fn report_endless_chain(&mut self) {
        self.report(&ScriptFault {
            file: self.latest_script().to_owned(),
            line: 1,
            hook: Some("its queued commands".to_owned()),
            message: "stopped, because they keep setting each other off".to_owned(),
        });
    }

    /// Logs a fault, and shows it to the builders who are playing.
    fn report(&mut self, fault: &ScriptFault) {
        let place = (fault.file.clone(), fault.line, fault.hook.clone());
        let is_recent = |(at, message): &(u64, String)| {
            self.now < at + REPORT_EVERY_MS && *message == fault.message
        };
        if self.scripts.reported.get(&place).is_some_and(is_recent) {
            return;
        }
        self.scripts.reported.insert(place, (self.now, fault.message.clone()));
        // A message may quote a player, and must stay on its one line of the log.
        let line = text![fault.to_string().replace('\n', " ")];
        tracing::warn!("script error: {line}");
        let staff: Vec<ActorId> =
            self.users_with(Role::Builder).filter_map(|it| self.world.user(it)).collect();
        self.send(To::Each(&staff), Tone::Alert.paint(text!["Script error: ", line]));
    }
}

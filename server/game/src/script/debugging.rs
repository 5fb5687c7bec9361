//! Shows builders what scripts log, how they fail, and which hooks run.

use std::convert::Infallible;

use chitter_content::{RoomId, ScriptOwner, ZoneName};
use chitter_text::{Text, Tone, printable, text};

use super::{Handle, Receiver, ScriptFault, Value, hooks};
use crate::{
    Game, Output, ScriptLog, UserId,
    output::To,
    state::{ActorId, Trace},
};

/// The most lines that one builder is sent in a round, or between two of their own commands.
const MOST_LINES: u32 = 50;
/// The same for a playtest, which shows every script's lines.
const MOST_LINES_IN_A_RUN: u32 = 1000;
const LONGEST_LINE: usize = 500;

/// The hooks that run in every round, and are traced only if they are asked for by name.
const IDLE_HOOKS: [&str; 3] =
    [hooks::room::onIdle.name, hooks::item::onRound.name, hooks::pet::PetAct.name];

const WITHHELD: &str = "(withheld, since a player was talking in private)";

/// What is known of the hook that is running, for those who watch it.
#[derive(Clone, Default)]
pub(crate) struct Watch {
    /// The room that the hook is about. It is worked out only while some builder may need it.
    pub(super) place: Option<RoomId>,
    /// The player whose running command is private talk.
    pub(crate) confider: Option<ActorId>,
    /// What the call in progress gave to `console.log`.
    pub(crate) logged: Option<String>,
}

/// Plain text on one line. It may quote a player, who must not start a line.
pub(crate) fn one_line(words: &str) -> String {
    printable(text![words].as_str())
}

/// The same, cut to a length that suits a builder's screen.
pub(crate) fn short_line(words: &str) -> String {
    let mut line = one_line(words);
    if let Some((end, _)) = line.char_indices().nth(LONGEST_LINE) {
        line.replace_range(end.., "...");
    }
    line
}

impl Game {
    /// The room that a hook with these arguments is about.
    pub(super) fn place_of_call(&self, args: &[Value]) -> Option<RoomId> {
        if self.state.staff.accounts.is_empty() {
            return None;
        }
        args.iter().rev().find_map(|arg| match *arg {
            Value::Handle(Handle { kind: Receiver::Room, id }) => Some(RoomId(id as i32)),
            Value::Handle(Handle { kind: Receiver::Actor, id }) => {
                Some(self.state[self.actor_with_id(id)?].room())
            }
            _ => None,
        })
    }

    fn place_of(&self, owner: &ScriptOwner) -> Option<RoomId> {
        match *owner {
            ScriptOwner::Room(room) => Some(room),
            _ => self.scripts.watch.place,
        }
    }

    /// The zone in which a script is running. The top level of a shared script runs in none.
    fn zone_of(&self, owner: &ScriptOwner) -> Option<&ZoneName> {
        Some(&self.try_room(self.place_of(owner)?)?.zone)
    }

    fn builders_of(&self, owner: &ScriptOwner) -> Vec<ActorId> {
        let zone = self.zone_of(owner);
        let may_watch = |&it: &ActorId| zone.is_none_or(|zone| self.builds_in(it, zone));
        self.staff_playing().filter(may_watch).collect()
    }

    /// Takes from `readers` those who must not see what a script says just now, and returns them.
    fn outsiders(&self, readers: &mut Vec<ActorId>) -> Vec<ActorId> {
        let confider = self.scripts.watch.confider;
        readers.extract_if(.., |&mut it| confider.is_some_and(|own| own != it)).collect()
    }

    /// Counts a line for a reader, and returns how many more than `most` that makes.
    fn excess(&mut self, reader: UserId, most: u32) -> u32 {
        let round = self.state.clock.round;
        let (since, lines) = self.state.staff.lines_sent.entry(reader).or_default();
        (*since, *lines) = (round, if *since == round { lines.saturating_add(1) } else { 1 });
        lines.saturating_sub(most)
    }

    /// Whether a builder may be sent another line. They are told of the first that is dropped.
    fn has_room_for_line(&mut self, reader: ActorId) -> bool {
        let excess = self.state[reader].user().map_or(0, |user| self.excess(user, MOST_LINES));
        if excess == 1 {
            self.tell(reader, too_many(MOST_LINES));
        }
        excess == 0
    }

    /// Passes on a line of `console.log` from the running script.
    pub(crate) fn show_log(&mut self, line: u32, words: &str) {
        let Some(owner) = self.scripts.running().cloned() else { return };
        let file = self.running_script().to_owned();
        let worded =
            |words: &str| Tone::Faint.paint(text!["[log] ", &file, ":", line, ": ", words]);
        let mut readers = self.builders_of(&owner);
        readers.retain(|&it| !self.staff_modes(it).hides_logs && self.has_room_for_line(it));
        let outsiders = self.outsiders(&mut readers);
        self.send(To::Each(&outsiders), worded(WITHHELD));

        let readers = Vec::from_iter(readers.into_iter().filter_map(|it| self.state[it].user()));
        let excess = self.excess(UserId::CONSOLE, MOST_LINES_IN_A_RUN);
        let line = match excess {
            _ if excess == 0 || !readers.is_empty() => Some(worded(&short_line(words))),
            1 => Some(too_many(MOST_LINES_IN_A_RUN)),
            _ => None,
        };
        let (script, words) = (file, words.to_owned());
        self.output.push(Output::ScriptLog(ScriptLog { script, words, line, readers }));
    }

    /// Shows a fault to the builders of the zone in which it happened.
    pub(super) fn show_fault(&mut self, owner: &ScriptOwner, fault: &ScriptFault) {
        let worded = |fault: &ScriptFault| {
            Tone::Alert.paint(text!["Script error: ", fault.to_string().replace('\n', " ")])
        };
        let mut readers = self.builders_of(owner);
        readers.retain(|&it| self.has_room_for_line(it));
        let outsiders = self.outsiders(&mut readers);
        self.send(To::Each(&readers), worded(fault));
        let fault = ScriptFault { message: WITHHELD.to_owned(), ..fault.clone() };
        self.send(To::Each(&outsiders), worded(&fault));
    }

    /// Tells those who trace it of a hook that has run. `outcome` is what came of it, in words.
    pub(super) fn show_trace(
        &mut self,
        owner: &ScriptOwner,
        hook: &str,
        args: &[Value],
        outcome: &str,
    ) {
        if self.state.staff.traces.is_empty() {
            return;
        }
        for reader in self.builders_of(owner) {
            let trace = self.state[reader].user().and_then(|it| self.state.staff.traces.get(&it));
            let is_wanted = trace.is_some_and(|it| self.is_traced(reader, it, owner, hook, args));
            if is_wanted && self.has_room_for_line(reader) {
                let file = self.script(owner).map_or("", |script| &script.path);
                let args = Vec::from_iter(args.iter().map(|arg| self.argument_for(reader, arg)));
                let call = short_line(&format!("{hook}({})", args.join(", ")));
                let line = text!["[trace] ", file, ": ", call, " ", outcome];
                self.tell(reader, Tone::Faint.paint(line));
            }
        }
    }

    fn is_traced(
        &self,
        reader: ActorId,
        trace: &Trace,
        owner: &ScriptOwner,
        hook: &str,
        args: &[Value],
    ) -> bool {
        let is_near = match trace.is_zone_wide {
            true => self.zone_of(owner) == Some(self.state[reader].zone()),
            false => self.place_of(owner) == Some(self.state[reader].room()),
        };
        let is_named = match &trace.hook {
            Some(wanted) => hook.to_lowercase().starts_with(wanted),
            None => !IDLE_HOOKS.contains(&hook),
        };
        is_named && (is_near || args.contains(&self.actor_value(reader)))
    }

    /// A hook's argument in a trace. Any text in it may be something that another player typed, so
    /// it is shown only during the reader's own command.
    fn argument_for(&self, reader: ActorId, arg: &Value) -> String {
        self.describe_value(reader, arg, self.scripts.typist == Some(reader))
    }

    pub(crate) fn script_variables(&self, owner: &ScriptOwner) -> Vec<(String, Value)> {
        self.scripts.engine.variables(owner)
    }

    /// A script's value as a builder reads it: JSON, with live things by name.
    pub(crate) fn describe_value(&self, reader: ActorId, value: &Value, with_text: bool) -> String {
        let inner = |value| self.describe_value(reader, value, with_text);
        match value {
            Value::Str(text) if !with_text && !text.is_empty() => "\"...\"".to_owned(),
            Value::List(list) => format!("[{}]", Vec::from_iter(list.iter().map(inner)).join(", ")),
            Value::Map(map) => {
                let fields = map.iter().map(|(key, it)| format!("{key}: {}", inner(it)));
                format!("{{{}}}", Vec::from_iter(fields).join(", "))
            }
            &Value::Handle(it) => self.name_handle(it, |actor| self.is_unseen_by(reader, actor)),
            Value::Item(kept) => format!("item {}", kept.0.id),
            Value::Undefined => "undefined".to_owned(),
            Value::Opaque(what) => what.clone(),
            plain => plain.to_json(),
        }
    }

    /// A value in a line of `console.log`. Staff of every rank read the line, so it names nobody
    /// who is unseen.
    pub(crate) fn value_for_log(&self, value: &Value) -> String {
        let name = |handle| self.name_handle(handle, |actor| self.is_unseen(actor));
        let Ok(named) = value.try_map::<Infallible>(&mut |leaf| match *leaf {
            Value::Handle(handle) => Ok(Value::Str(name(handle))),
            _ => Ok(leaf.clone()),
        });
        match named {
            Value::Str(text) => text,
            other => other.to_json(),
        }
    }

    fn name_handle(&self, handle: Handle, is_hidden: impl Fn(ActorId) -> bool) -> String {
        if handle.kind != Receiver::Actor {
            return format!("{:?} {}", handle.kind, handle.public_id()).to_lowercase();
        }
        let known = self.actor_with_id(handle.id).filter(|&it| !is_hidden(it));
        let named = |it| format!("{} {}", self.name(it), self.state[it].shorthand());
        known.map_or_else(|| "someone".to_owned(), named)
    }
}

fn too_many(most: u32) -> Text {
    let news = text!["Scripts have sent ", most, " lines in this round, so the rest are dropped."];
    Tone::Faint.paint(news)
}

//! The `data` command, which shows what scripts have stored. It reads nothing else of a player's,
//! since their settings, aliases and letters are private.

use std::collections::BTreeMap;

use chitter_content::{RoomId, ScriptOwner};
use chitter_text::{Text, Tone, text};

use super::{
    Outcome, Refusal,
    args::{Arg, Number, Reader},
    because, refuse, unless,
};
use crate::{
    Game,
    matching::{Named, Query},
    script::{Value, WaitOwner, debugging::short_line},
    state::{ActorId, Item},
    words::duration,
};

/// The most entries of one section, which keeps the answer within what a connection will take.
const MOST_ENTRIES: usize = 100;

/// A mob, player or item whose data is wanted.
#[derive(Clone)]
pub(super) enum Holder {
    Actor(ActorId),
    Item(Box<Item>),
}

impl Arg for Holder {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        if let Some(actor) = reader.oneself(typed) {
            return Ok(Self::Actor(actor));
        }
        let here = game.state[actor].room();
        let far = game.player_known_to(actor, Query::new(typed).name());
        let near = game.state.room(here).actors().iter().copied();
        let actors = (near.filter(|&it| !game.is_unseen_by(actor, it)))
            .chain(far.filter(|&it| game.state[it].room() != here));
        let floor = game.state.room(here).saved.floor.iter().map(|it| &it.item);
        let items = game.state[actor].durable.items().chain(floor).flat_map(Item::with_contents);
        let all = (actors.map(|it| (Ok(it), Named::Actor(it))))
            .chain(items.map(|it| (Err(it), Named::Item(it))));
        match reader.one(&game.rank(typed, all), |_| 0)? {
            Some(Ok(actor)) => Ok(Self::Actor(actor)),
            Some(Err(item)) => Ok(Self::Item(Box::new(item.clone()))),
            None => Err(because(text!["No mob or item here, and no player, is \"", typed, "\"."])),
        }
    }
}

/// The answer, as it is being written for one reader.
struct Sheet<'a> {
    game: &'a Game,
    reader: ActorId,
    text: Text,
    script: Option<ScriptOwner>,
    is_empty: bool,
}

impl<'a> Sheet<'a> {
    fn new(game: &'a Game, reader: ActorId, title: Text, script: Option<ScriptOwner>) -> Self {
        let mut text = Tone::Heading.paint(title);
        if let Some(script) = script.as_ref().and_then(|owner| game.script(owner)) {
            text.line(text!["Script: ", &script.path]);
        }
        Self { game, reader, text, script, is_empty: true }
    }

    fn section(&mut self, heading: &str, lines: impl Iterator<Item = String>) {
        let mut lines = lines.peekable();
        if lines.peek().is_none() {
            return;
        }
        self.is_empty = false;
        self.text.line(text![heading, ":"]);
        for line in lines.by_ref().take(MOST_ENTRIES) {
            self.text.line(text!["  ", short_line(&line)]);
        }
        if let more @ 1.. = lines.count() {
            self.text.line(text!["  ...and ", more, " more."]);
        }
    }

    fn values(&mut self, heading: &str, data: &BTreeMap<String, Value>) {
        let (game, reader) = (self.game, self.reader);
        let line = |(key, value)| format!("{key} = {}", game.describe_value(reader, value, true));
        self.section(heading, data.iter().map(line));
    }

    fn waits(&mut self, owner: WaitOwner) {
        let game = self.game;
        let line = |(hook, due): (&str, u64)| {
            format!("{hook}: {} left", duration(due.saturating_sub(game.state.now)))
        };
        self.section("Waits", game.scripts.waits.listed(owner).map(line));
    }

    fn finish(mut self) -> Text {
        if self.is_empty {
            self.text.line("Nothing is stored on it.");
        }
        let variables = self.script.iter().flat_map(|owner| self.game.script_variables(owner));
        let variables = variables.collect();
        self.values("The script's variables", &variables);
        self.text
    }
}

pub(super) fn show_here(game: &mut Game, actor: ActorId) -> Outcome {
    show_room(game, actor, Number(game.state[actor].room()))
}

pub(super) fn show_room(game: &mut Game, actor: ActorId, Number(id): Number<RoomId>) -> Outcome {
    let id = game.real_room(id);
    let Some(room) = game.try_room(id) else {
        return refuse(text!["There is no room ", id.0, "."]);
    };
    unless(game.why_cannot_build(actor, &room.zone))?;
    let title = text!["Room ", id.0, ": ", &room.title];
    let mut sheet = Sheet::new(game, actor, title, Some(ScriptOwner::Room(id)));
    let state = game.state.room(id);
    sheet.values("Permanent", &state.saved.data);
    sheet.values("Temporary", &state.transient.data);
    sheet.waits(WaitOwner::Room(id));
    let answer = sheet.finish();
    game.tell(actor, answer);
    Ok(())
}

pub(super) fn show_thing(game: &mut Game, actor: ActorId, holder: Holder) -> Outcome {
    let beside = if let Holder::Actor(it) = holder { it } else { actor };
    unless(game.why_cannot_build(actor, game.state[beside].zone()))?;
    let answer = match holder {
        Holder::Actor(it) => of_actor(game, actor, it),
        Holder::Item(item) => of_item(game, actor, &item),
    };
    game.tell(actor, answer);
    Ok(())
}

fn of_actor(game: &Game, reader: ActorId, id: ActorId) -> Text {
    let actor = &game.state[id];
    let kind = actor.mob().map_or(text!["Player "], |mob| text!["Mob ", mob.origin.mob.0, ": "]);
    let title = text![kind, game.name(id), " ", actor.shorthand()];
    let mut sheet = Sheet::new(game, reader, title, game.mob_owner(id));
    sheet.values("Permanent", &actor.durable.data);
    sheet.values("Temporary", &actor.transient.data);
    sheet.waits(WaitOwner::Actor(id));
    let timers =
        actor.durable.timers.iter().map(|(name, end)| match end.checked_sub(game.state.now) {
            Some(left @ 1..) => format!("{name}: {} left", duration(left)),
            _ => format!("{name}: run out"),
        });
    sheet.section("Timers", timers);
    let quests = actor.durable.quests.iter();
    sheet.section("Quests", quests.map(|(quest, step)| format!("{quest}-{step}")));
    sheet.finish()
}

fn of_item(game: &Game, reader: ActorId, item: &Item) -> Text {
    let title = text!["Item ", item.id.0, ": ", game.item_name(item)];
    let mut sheet = Sheet::new(game, reader, title, Some(ScriptOwner::Item(item.id)));
    sheet.values("Permanent", item.data.permanent());
    sheet.values("Temporary", item.data.temporary());
    if let Some(serial) = item.data.serial() {
        sheet.waits(WaitOwner::Item(serial));
    }
    sheet.finish()
}

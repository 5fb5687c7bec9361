//! Which rooms a player knows, and walking to a known landmark.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use chitter_content::{Exit, Room, RoomId, Skill, Visibility, room_tag};
use chitter_map::{Knowledge, Survey};
use chitter_text::{Package, Text, text};
use serde_json::json;

use super::{closables, errands, exits};
use crate::{
    Game, Output, minigames,
    state::{ActorId, Journey, Timer},
};

/// The time between two steps of a journey.
const STEP_MS: u64 = 500;

/// The most rooms that a search for a landmark looks at.
const MOST_SURVEYED: usize = 2000;

/// The rooms that a player knows: those visited, and those that the `map` skill reveals.
pub(crate) struct KnownRooms<'a> {
    game: &'a Game,
    actor: ActorId,
    guessed: BTreeSet<RoomId>,
    shuns_locked_doors: bool,
}

impl<'a> KnownRooms<'a> {
    pub(crate) fn of(game: &'a Game, actor: ActorId) -> Self {
        let mut guessed = BTreeSet::from([game.source(game.state[actor].room())]);
        for _ in 0..2 * game.skill(actor, Skill::Map) {
            let exits = guessed.iter().flat_map(|room| &game.content.rooms[room].exits);
            let open: Vec<_> =
                exits.filter(|it| it.visibility == Visibility::Open).map(|it| it.to).collect();
            guessed.extend(open);
        }
        Self { game, actor, guessed, shuns_locked_doors: false }
    }

    /// The same rooms, without the ways through doors that are locked against the player.
    pub(crate) fn shunning_locked_doors(self) -> Self {
        Self { shuns_locked_doors: true, ..self }
    }

    /// The room that the player is in, or its source if the player is in a private copy.
    pub(crate) fn here(&self) -> RoomId {
        self.game.source(self.game.state[self.actor].room())
    }

    /// Whether the player has been in, or can guess at, any of these rooms.
    pub(crate) fn has_any(&self, rooms: &BTreeSet<RoomId>) -> bool {
        let visited = &self.game.state[self.actor].vitals.visited;
        !(visited.is_disjoint(rooms) && self.guessed.is_disjoint(rooms))
    }

    pub(crate) fn survey(&self, most: usize) -> Survey<'a> {
        Survey::new(&self.game.content, self.here(), self, most)
    }

    pub(crate) fn survey_all(&self) -> Survey<'a> {
        self.survey(MOST_SURVEYED)
    }
}

impl Knowledge for KnownRooms<'_> {
    fn has_visited(&self, room: RoomId) -> bool {
        self.game.state[self.actor].vitals.visited.contains(&room) || self.guessed.contains(&room)
    }

    fn sees(&self, room: &Room, exit: &Exit) -> bool {
        let Self { game, actor, .. } = *self;
        if exit.door.is_none() {
            return exits::is_known(game, actor, room.id, exit);
        }
        // The doors of a private copy have states of their own.
        let room = game.counterpart(game.state[actor].room(), room.id);
        let exit = game.unamended(room).and_then(|it| it.exit(&exit.name)).unwrap_or(exit);
        exits::is_known(game, actor, room, exit)
            && (!self.shuns_locked_doors || closables::can_get_through(game, actor, room, exit))
    }
}

/// The small map beside a room's description, for players who have turned on `tinymap`.
pub(crate) fn tiny_map(game: &Game, actor: ActorId) -> Option<Text> {
    let known_rooms = (game.has_turned_on(actor, "tinymap") && !game.uses_screen_reader(actor))
        .then(|| KnownRooms::of(game, actor))?;
    Some(chitter_map::tiny_map(&game.content, known_rooms.here(), &known_rooms))
}

/// The words that make a room a landmark, such as "shop". Most rooms have none.
pub(crate) fn attractions<'a>(game: &Game, room: &'a Room) -> Vec<&'a str> {
    let kinds = [
        (room.id == game.rules.start_room, "start"),
        (chitter_map::has_shop(&game.content, room), "shop"),
        (!room.training.is_empty(), "trainer"),
        (room.has_tag(room_tag::BANK), "bank"),
        (room.has_tag(room_tag::STORAGE), "storage"),
    ];
    let mut kinds: Vec<_> = kinds.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    kinds.extend(minigames::played_in(game, room.id).map(|about| about.name));
    let legend = room.map_legend.as_deref();
    kinds.extend(legend.filter(|it| !kinds.iter().any(|kind| kind.eq_ignore_ascii_case(it))));
    kinds
}

impl Game {
    /// Tells a client's mapper that a move which the player typed has not happened.
    pub(crate) fn report_wrong_way(&mut self, actor: ActorId, way: &str) {
        if let Some(user) = self.state[actor].user().filter(|&it| self.state.clients.takes_data(it))
        {
            let package = Package { name: "Room.WrongDir".into(), json: json!(way).to_string() };
            self.output.push(Output::Data(user, Arc::new(package)));
        }
    }

    pub(crate) fn is_journeying(&self, actor: ActorId) -> bool {
        self.state[actor].player().is_some_and(|player| player.journey.is_some())
    }

    fn swap_journey(&mut self, actor: ActorId, new: Option<Box<Journey>>) -> Option<Box<Journey>> {
        std::mem::replace(&mut self.state.transient_mut(actor).player_mut()?.journey, new)
    }
}

pub(crate) fn set_out(game: &mut Game, actor: ActorId, exits: VecDeque<String>) {
    let journey = Journey { exits, at: game.state[actor].room(), next_step: game.state.now };
    game.swap_journey(actor, Some(Box::new(journey)));
    go_on(game, actor);
}

/// Ends the actor's journey. Returns whether they were on one.
pub(crate) fn halt(game: &mut Game, actor: ActorId) -> bool {
    game.swap_journey(actor, None).is_some()
}

/// Takes the next step of the actor's journey, if it is due.
pub(crate) fn go_on(game: &mut Game, actor: ActorId) {
    let journey = game.state[actor].player().and_then(|player| player.journey.as_ref());
    if journey.is_none_or(|it| it.next_step > game.state.now) {
        return;
    }
    let Some(mut journey) = game.swap_journey(actor, None) else { return };
    if game.is_fighting(actor) {
        return game.tell(actor, "The fight stops your walk.");
    }
    let exit = (journey.exits.pop_front().filter(|_| game.state[actor].room() == journey.at))
        .and_then(|name| exits::named(game, actor, &name).cloned());
    let Some(exit) = exit else { return game.tell(actor, "You lose your way, and stop.") };
    // Rooms that are only passed through are shown briefly, and the last in full.
    if !journey.exits.is_empty() {
        (journey.at, journey.next_step) = (exit.to, game.state.now + STEP_MS);
        game.state.agenda.schedule(journey.next_step, Timer::Journey(actor));
        game.swap_journey(actor, Some(journey));
    }
    if let Err(refusal) = errands::step(game, actor, &exit) {
        refusal.explain(game, actor, None);
    }
    let is_hostile = |mob: ActorId| {
        game.state[mob].mob().is_some_and(|it| it.template.hostile)
            && !game.is_charmed(mob)
            && game.notices(actor, mob)
    };
    let news = match game.state.mobs_at(exit.to).find(|&mob| is_hostile(mob)) {
        _ if game.state[actor].room() != exit.to => text!["You can go no further."],
        _ if !game.is_journeying(actor) => text!["You have arrived."],
        Some(mob) => text!["You stop short of your goal: ", game.a(mob), " is here."],
        None => return,
    };
    halt(game, actor);
    game.tell(actor, news);
}

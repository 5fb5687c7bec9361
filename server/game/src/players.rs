//! Players coming and going.

use chitter_content::{Race, RaceId, RoomId};
use chitter_text::text;

use crate::{
    Client, Game, Output, Role, SavedActor, UserId,
    agenda::{FollowUp, Timer},
    output::To,
    pastimes::{self, breach},
    state::{ActorId, Body, Estate, Kind, Player},
    systems::{buffs, charm, copies, exits, outfit, party, post, rewind, sight, travel},
};

/// Words that commands and the first prompt give a meaning to.
const RESERVED_NAMES: [&str; 16] = [
    "someone",
    "pet",
    "all",
    "the",
    "self",
    "myself",
    "gold",
    "you",
    "new",
    "create",
    "connect",
    "claim",
    "quit",
    "help",
    "who",
    "screenreader",
];

/// A character who is not in the world yet.
pub enum Arrival {
    New(Newcomer),
    Returning(Box<SavedActor>),
    /// They never left: it is the game that has restarted.
    Carried(Box<SavedActor>),
}

pub struct Newcomer {
    /// As [`proper_name`] gives it.
    pub name: String,
    /// `None` for the world's default.
    pub race: Option<RaceId>,
    /// `None` for the start room.
    pub room: Option<RoomId>,
    pub tutorial: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name is 3 to 20 letters, A to Z, with no spaces or digits.")]
    Shape,
    #[error("That word means something else here, so it cannot be a name.")]
    Reserved,
}

/// `typed` as a character's name, with one capital.
pub fn proper_name(typed: &str) -> Result<String, NameError> {
    let mut name = typed.trim().to_ascii_lowercase();
    if !(3..=20).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Err(NameError::Shape);
    }
    if RESERVED_NAMES.contains(&name.as_str()) || exits::direction(&name).is_some() {
        return Err(NameError::Reserved);
    }
    name[..1].make_ascii_uppercase();
    Ok(name)
}

impl Game {
    /// The races that a newcomer may choose from.
    pub fn selectable_races(&self) -> impl Iterator<Item = &Race> {
        self.content.races.values().filter(|race| race.selectable)
    }

    /// Whether this user's character is in the world, with or without a link.
    pub fn is_playing(&self, user: UserId) -> bool {
        self.world.user(user).is_some()
    }

    pub fn player_count(&self) -> usize {
        self.world.player_count()
    }

    /// As [`Self::enter_with`], for a client that has said nothing of itself.
    pub fn enter(&mut self, user: UserId, role: Role, arrival: Arrival) {
        self.enter_with(user, role, arrival, Client::default());
    }

    /// Brings in a character, or gives one who is playing to a new link, and shows them their room.
    pub fn enter_with(&mut self, user: UserId, role: Role, arrival: Arrival, client: Client) {
        if self.is_playing(user) {
            return self.reconnect(user, client);
        }
        let is_carried = matches!(arrival, Arrival::Carried(_));
        let (saved, tutorial) = match arrival {
            Arrival::New(newcomer) => {
                self.add_account(user, &newcomer.name);
                (self.new_character(&newcomer), Some(newcomer.tutorial))
            }
            Arrival::Returning(saved) | Arrival::Carried(saved) => (*saved, None),
        };
        let room = self.place_to_enter(&saved, tutorial == Some(true));
        let has_moved = room != saved.room || saved.body.copy_of.is_some();
        let room = self.room(room).clone();
        let actor =
            self.world.add(Kind::Player(Player::new(user, role, self.clock.round)), saved, &room);
        self.world.place(actor, &room);
        // Someone who is carried over has had their say on the mode since their client asked for it.
        let screen_reader = client.screen_reader && !is_carried;
        self.describe_client(user, Client { screen_reader, ..client });
        if tutorial.is_some() {
            self.world.store_soon(actor);
        }
        // Whatever goes wrong from here on, the link has its character, and so has a new account.
        self.checkpoint();
        let decided = self.world.profiles().get(&user).and_then(|it| it.is_muted);
        if let Some(is_muted) = decided.filter(|&it| it != self.is_muted(user)) {
            self.holdings_mut(actor).is_muted = is_muted;
        }
        rewind::actor(self, actor);
        outfit::refit(self, actor);
        buffs::match_innate(self, actor);
        if let Some(tutorial) = tutorial {
            self.restore_vitals(actor);
            if let Some(token) = self.rules.tutorial_quest.clone().filter(|_| tutorial) {
                self.agenda.follow_up(FollowUp::GiveQuest(actor, token));
            }
        }
        post::update_profile(self, actor);
        self.checkpoint();
        charm::gather(self, actor, &self.servants(actor));
        if !is_carried {
            self.welcome(actor);
        } else if has_moved {
            travel::show_arrival(self, actor);
        }
        pastimes::resume(self, actor);
        self.settle();
    }

    fn welcome(&mut self, actor: ActorId) {
        if let Some(motd) = &self.rules.motd {
            self.tell(actor, self.markup(motd));
        }
        self.send(To::Around(actor), text![self.the(actor), " has joined the game."]);
        travel::show_arrival(self, actor);
        post::announce_unread(self, actor);
        self.user_hook("onLogin", actor, None);
    }

    /// A private copy of a room is not kept, so someone who left from one is given a new one.
    fn place_to_enter(&mut self, saved: &SavedActor, wants_tutorial: bool) -> RoomId {
        let was_in_tutorial =
            saved.body.copy_of.is_some_and(|it| self.rules.tutorial_rooms.contains(&it));
        let private = match saved.body.copy_of {
            _ if wants_tutorial || was_in_tutorial => copies::tutorial(self),
            Some(source) if source == self.rules.death_room && source != self.rules.start_room => {
                Some(copies::afterlife(self))
            }
            _ => None,
        };
        let last = Some(saved.room).filter(|_| saved.body.copy_of.is_none());
        let mut lasting = last.into_iter().chain(saved.estate.refuge);
        private
            .or_else(|| lasting.find(|it| self.content.rooms.contains_key(it)))
            .unwrap_or(self.rules.start_room)
    }

    /// Gives a character who is playing to a new link.
    pub fn reconnect(&mut self, user: UserId, client: Client) {
        let Some(actor) = self.world.user(user) else { return };
        self.describe_client(user, client);
        let player = self.world.mind_mut(actor).player_mut();
        if player.and_then(|player| player.leaves_at.take()).is_some() {
            self.send(To::Around(actor), text![self.the(actor), " is back."]);
        }
        self.tell(actor, "You pick up where you left off.");
        sight::show_room(self, actor);
        pastimes::resume(self, actor);
    }

    /// Leaves a character in the world without a link, for the grace time.
    pub fn lose_link(&mut self, user: UserId) {
        let Some(actor) = self.world.user(user) else { return };
        let at = self.now + self.rules.link_dead_seconds * 1000;
        if let Some(player) = self.world.mind_mut(actor).player_mut() {
            player.leaves_at = Some(at);
        }
        self.agenda.schedule(at, Timer::LinkDead(user));
        self.clients.forget(user);
        self.send(To::Around(actor), text![self.the(actor), " stares into the distance."]);
        breach::step_away(self, actor);
    }

    /// Changes the role of a character who is playing.
    pub fn set_role(&mut self, user: UserId, role: Role) {
        let actor = self.world.user(user);
        if let Some(player) = actor.and_then(|actor| self.world.mind_mut(actor).player_mut()) {
            player.role = role;
        }
    }

    /// The users who are playing and have at least this role.
    pub fn users_with(&self, role: Role) -> impl Iterator<Item = UserId> {
        let players = self.world.players().filter_map(|id| self.world[id].player());
        players.filter(move |player| player.role >= role).map(|player| player.user)
    }

    pub(crate) fn drop_if_abandoned(&mut self, user: UserId) {
        let Some(actor) = self.world.user(user) else { return };
        let leaves_at = self.world[actor].player().and_then(|player| player.leaves_at);
        if leaves_at.is_some_and(|at| at <= self.now) {
            self.leave(actor);
        }
    }

    pub(crate) fn leave(&mut self, actor: ActorId) {
        self.user_hook("onLogout", actor, None);
        post::update_profile(self, actor);
        party::leave(self, actor);
        pastimes::suspend(self, actor);
        self.send(To::Around(actor), text![self.the(actor), " has left the game."]);
        let servants = self.servants(actor);
        self.world.remove(actor);
        servants.into_iter().for_each(|mob| charm::release_if_timed(self, mob));
        if let Some(user) = self.world[actor].user() {
            self.clients.forget(user);
            self.output.push(Output::Left(user));
        }
    }

    pub(crate) fn new_character(&self, newcomer: &Newcomer) -> SavedActor {
        let race = newcomer.race.unwrap_or(self.rules.start_race);
        SavedActor {
            room: newcomer.room.unwrap_or(self.rules.start_room),
            body: Body::new(newcomer.name.clone(), race, self.race(race).alignment),
            estate: Estate {
                level: 1,
                gold: self.rules.start_gold.into(),
                bank: self.rules.start_bank.into(),
                ..Estate::default()
            },
        }
    }
}

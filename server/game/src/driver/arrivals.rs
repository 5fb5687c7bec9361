//! Players entering the world, and losing and regaining their links.

use chitter_content::RoomId;
use chitter_text::text;
use serde::{Deserialize, Serialize};

use crate::{
    Client, Game, Newcomer, Role, SavedActor, UserId, minigames,
    output::To,
    script::hooks,
    state::{ActorId, FollowUp, Kind, Player, Timer},
    systems::{appearance, buffs, charm, clock_repair, copies, equipment, mail, quests, travel},
};

/// A character who is not in the world yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arrival {
    New(Newcomer),
    Returning(Box<SavedActor>),
    /// The player never left, but the game has restarted.
    Carried(Box<SavedActor>),
}

impl Game {
    /// Brings a character into the world, and shows them their room. A character who is already
    /// playing is given to the new link.
    pub(super) fn enter(&mut self, user: UserId, role: Role, arrival: Arrival, client: Client) {
        if self.is_playing(user) {
            return self.reconnect(user, client);
        }
        let is_carried = matches!(arrival, Arrival::Carried(_));
        let (saved, tutorial) = match arrival {
            Arrival::New(newcomer) => {
                self.state.add_login(user, &newcomer.name);
                (self.new_character(&newcomer), Some(newcomer.tutorial))
            }
            Arrival::Returning(saved) | Arrival::Carried(saved) => (*saved, None),
        };
        let wanted = self.place_to_enter(&saved, tutorial == Some(true));
        let is_shut_out = self.is_closed_to(user, role, wanted);
        let room = if is_shut_out { self.rules.start_room } else { wanted };
        let has_moved = room != saved.room || saved.vitals.copy_of.is_some();
        let room = self.room(room).clone();
        let actor = self.state.add(
            Kind::Player(Player::new(user, role, self.state.clock.round)),
            saved,
            &room,
        );
        self.state.place(actor, &room);
        // A player who sat through a restart may have changed the mode since their client asked for
        // it.
        let screen_reader = client.screen_reader && !is_carried;
        self.describe_client(user, Client { screen_reader, ..client });
        if tutorial.is_some() {
            self.state.store_soon(actor);
        }
        // After this checkpoint, a panic cannot leave the link or a new account without its
        // character.
        self.checkpoint();
        let decided = self.state.profiles().get(&user).and_then(|it| it.is_muted);
        if let Some(is_muted) = decided.filter(|&it| it != self.is_muted(user)) {
            self.account_mut(actor).is_muted = is_muted;
        }
        clock_repair::actor(self, actor);
        self.state.staff.traces.remove(&user);
        if is_shut_out {
            self.tell(actor, "The place where you left the game is closed for now.");
        }
        equipment::refit(self, actor);
        buffs::match_innate(self, actor);
        if let Some(tutorial) = tutorial {
            self.restore_vitals(actor);
            if let Some(token) = self.rules.tutorial_quest.clone().filter(|_| tutorial) {
                self.state.agenda.follow_up(FollowUp::GiveQuest(actor, token));
            }
        }
        self.fit_to_role(actor);
        mail::update_profile(self, actor);
        self.state.note_seen(actor);
        self.checkpoint();
        charm::gather(self, actor, &self.servants(actor));
        if !is_carried {
            self.welcome(actor);
        } else if has_moved {
            travel::show_arrival(self, actor);
        }
        minigames::resume(self, actor);
        quests::review(self, actor);
        self.settle();
    }

    fn welcome(&mut self, actor: ActorId) {
        if let Some(motd) = &self.rules.motd {
            self.tell(actor, self.markup(motd));
        }
        self.send(To::Around(actor), text![self.the(actor), " has joined the game."]);
        travel::show_arrival(self, actor);
        mail::announce_unread(self, actor);
        if self.is_unseen(actor) {
            self.tell(actor, "You are still unseen.");
        } else {
            self.user_hook(hooks::user::onLogin, actor);
        }
    }

    /// The room that a character enters. Private copies are not kept, so a character who left from
    /// the tutorial or the death room gets a new copy.
    fn place_to_enter(&mut self, saved: &SavedActor, wants_tutorial: bool) -> RoomId {
        let was_in_tutorial =
            saved.vitals.copy_of.is_some_and(|it| self.rules.tutorial_rooms.contains(&it));
        let private = match saved.vitals.copy_of {
            _ if wants_tutorial || was_in_tutorial => copies::tutorial(self),
            Some(source) if source == self.rules.death_room && source != self.rules.start_room => {
                Some(copies::afterlife(self))
            }
            _ => None,
        };
        let last = Some(saved.room).filter(|_| saved.vitals.copy_of.is_none());
        let mut lasting = last.into_iter().chain(saved.durable.refuge);
        private
            .or_else(|| lasting.find(|it| self.content.rooms.contains_key(it)))
            .unwrap_or(self.rules.start_room)
    }

    /// Gives a character who is playing to a new link.
    pub(super) fn reconnect(&mut self, user: UserId, client: Client) {
        let Some(actor) = self.state.user(user) else { return };
        self.describe_client(user, client);
        let player = self.state.transient_mut(actor).player_mut();
        if player.and_then(|player| player.leaves_at.take()).is_some() {
            self.send(To::Around(actor), text![self.the(actor), " is back."]);
        }
        self.tell(actor, "You pick up where you left off.");
        appearance::show_room(self, actor);
        minigames::resume(self, actor);
    }

    /// Leaves a character in the world without a link, until `timing.link_dead_seconds` have
    /// passed.
    pub(super) fn lose_link(&mut self, user: UserId) {
        let Some(actor) = self.state.user(user) else { return };
        let at = self.state.now + self.rules.link_dead_seconds * 1000;
        if let Some(player) = self.state.transient_mut(actor).player_mut() {
            player.leaves_at = Some(at);
        }
        self.state.agenda.schedule(at, Timer::LinkDead(user));
        self.state.clients.forget(user);
        self.send(To::Around(actor), text![self.the(actor), " stares into the distance."]);
        minigames::lose_link(self, actor);
    }

    pub(super) fn drop_if_abandoned(&mut self, user: UserId) {
        let Some(actor) = self.state.user(user) else { return };
        let leaves_at = self.state[actor].player().and_then(|player| player.leaves_at);
        if leaves_at.is_some_and(|at| at <= self.state.now) {
            self.leave(actor);
        }
    }
}

//! The character that an admin is looking at or changing.
//!
//! One who is not in the world gets a stand-in: an actor that is in no room's list, as the console
//! is. So the rules that work on actors serve for every character, and nothing sees a login.

use chitter_content::RoomId;

use crate::{
    Game, Role, SavedActor, UserId,
    state::{AccountData, ActorId, Alt, Durable, Kind, Player, Vitals, is_same_name},
    systems::{mail, travel},
};

pub(super) struct Subject {
    pub(super) user: UserId,
    pub(super) actor: ActorId,
    /// The account's record as it was found. For a stand-in, it also says where the account is.
    pub(super) record: SavedActor,
    /// The character's place among the account's other characters, if it is one of those.
    alt: Option<usize>,
    is_playing: bool,
}

pub(super) fn alts(durable: &Durable) -> &[Alt] {
    durable.account.as_ref().map_or(&[], |account| &account.alts)
}

/// Every character of an account, the one that it plays first.
pub(super) fn characters(record: &SavedActor) -> impl Iterator<Item = (&Vitals, &Durable)> {
    let alts = alts(&record.durable).iter().map(|alt| (&alt.vitals, &alt.durable));
    [(&record.vitals, &record.durable)].into_iter().chain(alts)
}

/// The character that an account plays, as it is when it is not visiting a closed zone.
pub(super) fn outside_closed_zones(record: &SavedActor) -> (Vitals, &Durable) {
    match record.durable.snapshot() {
        Some(it) => (Vitals { name: record.vitals.name.clone(), ..it.vitals.clone() }, &it.durable),
        None => (record.vitals.clone(), &record.durable),
    }
}

impl Subject {
    /// The account's character of this name, or else the one that it plays. One who logged out in a
    /// closed zone is taken as it will be once it has left that zone.
    pub(super) fn open(
        game: &mut Game,
        (user, role): (UserId, Role),
        name: &str,
        record: SavedActor,
    ) -> Self {
        let alt = alts(&record.durable).iter().position(|it| is_same_name(&it.vitals.name, name));
        if let Some(actor) = game.state.user(user).filter(|_| alt.is_none()) {
            return Self { user, actor, record, alt, is_playing: true };
        }
        let (vitals, durable) = match alt.map(|at| &alts(&record.durable)[at]) {
            Some(alt) => (alt.vitals.clone(), &alt.durable),
            None => outside_closed_zones(&record),
        };
        let durable = Durable { account: record.durable.account.clone(), ..durable.clone() };
        let saved = SavedActor { room: record.room, vitals, durable };
        let kind = Kind::Player(Player::new(UserId::CONSOLE, role, game.state.clock.round));
        let anywhere = game.room(game.rules.start_room).clone();
        let actor = game.state.add(kind, saved, &anywhere);
        Self { user, actor, record, alt, is_playing: false }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(super) fn is_alt(&self) -> bool {
        self.alt.is_some()
    }

    pub(super) fn stand_in(&self) -> Option<ActorId> {
        (!self.is_playing).then_some(self.actor)
    }

    pub(super) fn name(&self, game: &Game) -> String {
        game.state[self.actor].vitals.name.clone()
    }

    /// The character as the account keeps it, if it is not the one being played.
    pub(super) fn as_alt(&self) -> Option<&Alt> {
        alts(&self.record.durable).get(self.alt?)
    }

    pub(super) fn place_among_alts(&self) -> Option<usize> {
        self.alt
    }

    /// The character's servants. Those of one who is not being played are kept with it.
    pub(super) fn servants<'a>(&self, game: &'a Game) -> Vec<&'a Durable> {
        match self.alt.and_then(|at| alts(&game.state[self.actor].durable).get(at)) {
            Some(alt) => alt.servants.iter().map(|it| &it.actor.durable).collect(),
            None => {
                game.state.charmed(self.user).iter().map(|&it| &game.state[it].durable).collect()
            }
        }
    }

    /// The account's other characters.
    pub(super) fn others(&self) -> impl Iterator<Item = (&Vitals, &Durable)> {
        let own = self.alt.map_or(0, |at| at + 1);
        characters(&self.record).enumerate().filter(move |it| it.0 != own).map(|it| it.1)
    }

    /// Where the account is. For a private copy, this is the room that it was made from.
    pub(super) fn room(&self, game: &Game) -> RoomId {
        match self.is_playing {
            true => game.source(game.state[self.actor].room()),
            false => self.record.vitals.copy_of.unwrap_or(self.record.room),
        }
    }

    pub(super) fn move_to(&mut self, game: &mut Game, room: RoomId) {
        if !self.is_playing {
            (self.record.room, self.record.vitals.copy_of) = (room, None);
        } else if game.state[self.actor].room() != room {
            travel::move_directly(game, self.actor, room, ["vanishes", "appears out of nowhere"]);
        }
    }

    /// Has the character stored as it is now, before the admin is answered.
    pub(super) fn keep(&self, game: &mut Game) {
        let played = game.state.user(self.user);
        if !self.is_playing {
            let record = self.mended_record(game);
            match played {
                Some(played) => game.state.durable_mut(played).account = record.durable.account,
                None => {
                    mail::update_offline_profile(game, self.user, &record);
                    game.state.store_offline(self.user, self.record.clone(), record);
                }
            }
        }
        if let Some(played) = played {
            game.state.store_soon(played);
            mail::update_profile(game, played);
        }
    }

    fn mended_record(&self, game: &Game) -> SavedActor {
        let SavedActor { vitals, mut durable, .. } = game.state[self.actor].saved();
        let mut record = self.record.clone();
        let mut account = durable.account.take();
        match (self.alt, account.as_deref_mut()) {
            (Some(at), Some(AccountData { alts, .. })) => {
                (alts[at].vitals, alts[at].durable) = (vitals, durable);
            }
            (None, Some(AccountData { snapshot: Some(outside), .. })) => {
                record.vitals.name.clone_from(&vitals.name);
                (outside.vitals, outside.durable) = (vitals, durable);
            }
            _ => {
                record.vitals = Vitals { copy_of: record.vitals.copy_of, ..vitals };
                record.durable = durable;
            }
        }
        record.durable.account = account;
        record
    }
}

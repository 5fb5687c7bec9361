//! Players and mobs, which are both actors.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fmt,
    sync::Arc,
};

use chitter_content::{self as content, RoomId, ZoneName};

use super::{Backlog, Durable, Origin, Picking, SavedActor, Value, Vitals};

/// After this many rounds without a blow, a mob forgets who would have shared its XP.
const ROUNDS_TO_FORGET_ATTACKERS: u64 = 30;

slotmap::new_key_type! {
    /// The handle of an actor who is or was in the world. Check an id from an earlier step with
    /// `State::is_present`.
    pub(crate) struct ActorId;
}

/// The id of an account.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct UserId(pub u32);

impl UserId {
    /// Whoever runs admin commands from outside the game. No account has this id.
    pub const CONSOLE: Self = Self(0);
}

/// The number of one spawned mob. No two mobs of a world ever get the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct MobInstance(pub u64);

/// What an account may do. Each role has the powers of those before it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Role {
    Player,
    Builder,
    Admin,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Player, Self::Builder, Self::Admin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Builder => "builder",
            Self::Admin => "admin",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Actor {
    pub(super) room: RoomId,
    pub(super) zone: ZoneName,
    /// The actor has left the world, and is freed when the step ends.
    pub(super) departed: bool,
    /// A counter that changes whenever `vitals` or `durable` does, except for a move.
    pub(crate) revision: u32,
    pub(crate) vitals: Vitals,
    pub(crate) durable: Durable,
    pub(crate) transient: Transient,
}

/// The part of an actor that is never stored.
#[derive(Clone, PartialEq)]
pub(crate) struct Transient {
    pub(crate) kind: Kind,
    /// The actor that this one last attacked. `Game::aim` sets it, and `Game::foe` says whether
    /// that fight is still on.
    pub(crate) target: Option<ActorId>,
    /// Every actor that targets this one. The list may also hold actors that no longer do.
    pub(crate) targeted_by: Vec<ActorId>,
    pub(crate) resting: bool,
    pub(crate) fleeing: bool,
    /// The actor's fall has been dealt with, and it has not stood up since.
    pub(crate) collapsed: bool,
    /// The attacker who made the actor collapse.
    pub(crate) felled_by: Option<ActorId>,
    pub(crate) waiting_commands: u32,
    /// When the last of the waiting commands is due.
    pub(crate) busy_until: u64,
    /// Labels that scripts have put beside the actor's name.
    pub(crate) adjectives: BTreeSet<String>,
    /// Scripts' temporary data about the actor.
    pub(crate) data: BTreeMap<String, Value>,
    pub(crate) casting: Option<Box<Casting>>,
    /// The rounds left before the actor's slow weapon strikes.
    pub(crate) wind_up: u32,
    pub(crate) is_backstabbing: bool,
    /// The actor that this one follows, and the round in which it stops following.
    pub(crate) following: Option<(ActorId, u64)>,
}

/// A spell that is under way.
#[derive(Clone, PartialEq)]
pub(crate) struct Casting {
    pub(crate) spell: String,
    pub(crate) targets: Vec<ActorId>,
    /// What was typed after the spell's word.
    pub(crate) words: String,
    pub(crate) waits: u32,
    /// The level of its caster, or of the item that casts it.
    pub(crate) level: i32,
}

/// The rest of a player's walk to a landmark.
#[derive(Clone, PartialEq)]
pub(crate) struct Journey {
    /// The names of the exits still to take.
    pub(crate) exits: VecDeque<String>,
    /// The room where the last step ended. The journey ends if the player is moved from there.
    pub(crate) at: RoomId,
    pub(crate) next_step: u64,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Path {
    pub(crate) waypoints: VecDeque<RoomId>,
    pub(crate) has_begun: bool,
    pub(crate) is_at_waypoint: bool,
}

/// The rest of a conversation between two mobs. The mob that began the conversation holds it.
#[derive(Clone, PartialEq)]
pub(crate) struct Dialogue {
    pub(crate) partner: ActorId,
    pub(crate) rounds: VecDeque<Vec<(usize, String)>>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Kind {
    Player(Player),
    Mob(Mob),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Player {
    pub(crate) user: UserId,
    pub(crate) role: Role,
    /// When the link-dead player leaves the world. It is `None` while the player is connected.
    pub(crate) leaves_at: Option<u64>,
    pub(crate) last_input_round: u64,
    /// The player's recent tells and party talk, for `replay`.
    pub(crate) backlog: Backlog,
    /// The player that `reply` answers.
    pub(crate) last_teller: Option<UserId>,
    pub(crate) journey: Option<Box<Journey>>,
    /// The names of the minigames that the actor is in. Only `State::set_in_minigame` changes this
    /// list.
    pub(super) minigames: Vec<&'static str>,
    pub(crate) picking: Option<Box<Picking>>,
    /// A script blocks the player's input until this time.
    pub(crate) blocked_until: u64,
    pub(crate) has_had_guide: bool,
    /// When all the player's action points will be back, in Unix milliseconds.
    pub(crate) rested_at: u64,
}

impl Player {
    pub(crate) fn new(user: UserId, role: Role, round: u64) -> Self {
        Self {
            user,
            role,
            leaves_at: None,
            last_input_round: round,
            backlog: Backlog::default(),
            last_teller: None,
            journey: None,
            minigames: Vec::new(),
            picking: None,
            blocked_until: 0,
            has_had_guide: false,
            rested_at: 0,
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Mob {
    pub(crate) instance: MobInstance,
    pub(crate) origin: Origin,
    /// The mob's definition, with its spawn entry's overrides.
    pub(crate) template: Arc<content::Mob>,
    attackers: Vec<UserId>,
    last_attacked_round: u64,
    pub(crate) help_call: Option<HelpCall>,
    /// A reload removed the mob's definition or spawn entry. It stays only to finish its fight or
    /// its service.
    pub(crate) outlived: bool,
    /// The mob's master left while it was fighting, and it follows when the fight is over.
    pub(crate) is_left_behind: bool,
    pub(crate) path: Option<Path>,
    pub(crate) dialogue: Option<Dialogue>,
    /// The round until which the mob is the second speaker in a conversation.
    pub(crate) listens_until: u64,
}

/// A call for help that a mob is answering.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct HelpCall {
    pub(crate) room: RoomId,
    pub(crate) foe: ActorId,
    /// Whether the mob walks a room each round, rather than arriving at once.
    pub(crate) on_foot: bool,
    pub(crate) called_in_round: u64,
}

impl Actor {
    pub(super) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub(crate) fn room(&self) -> RoomId {
        self.room
    }

    pub(crate) fn zone(&self) -> &ZoneName {
        &self.zone
    }

    pub(crate) fn player(&self) -> Option<&Player> {
        match &self.transient.kind {
            Kind::Player(player) => Some(player),
            Kind::Mob(_) => None,
        }
    }

    pub(crate) fn mob(&self) -> Option<&Mob> {
        match &self.transient.kind {
            Kind::Mob(mob) => Some(mob),
            Kind::Player(_) => None,
        }
    }

    pub(crate) fn user(&self) -> Option<UserId> {
        self.player().map(|player| player.user)
    }

    /// The player who owns what this actor holds: the actor itself or its master, online or not.
    pub(crate) fn claimant(&self) -> Option<UserId> {
        self.user().or(self.durable.charm.as_ref().map(|charm| charm.master))
    }

    /// The names of the minigames that this actor is in, if only to watch.
    pub(crate) fn minigames(&self) -> &[&'static str] {
        self.player().map_or(&[], |player| &player.minigames)
    }

    pub(crate) fn is_console(&self) -> bool {
        self.user() == Some(UserId::CONSOLE)
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.vitals.health > 0
    }

    /// The word by which a command names this actor and no other: `@ID` or `#INSTANCE`.
    pub(crate) fn shorthand(&self) -> String {
        match &self.transient.kind {
            Kind::Player(player) => format!("@{}", player.user.0),
            Kind::Mob(mob) => format!("#{}", mob.instance.0),
        }
    }

    pub(crate) fn saved(&self) -> SavedActor {
        SavedActor { room: self.room, vitals: self.vitals.clone(), durable: self.durable.clone() }
    }
}

impl Transient {
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            kind,
            target: None,
            targeted_by: Vec::new(),
            resting: false,
            fleeing: false,
            collapsed: false,
            felled_by: None,
            waiting_commands: 0,
            busy_until: 0,
            adjectives: BTreeSet::new(),
            data: BTreeMap::new(),
            casting: None,
            wind_up: 0,
            is_backstabbing: false,
            following: None,
        }
    }

    /// Returns a function that restores the actor's combat state to what it is now.
    pub(super) fn keep_stance(&self) -> impl FnOnce(&mut Self) + use<> {
        let Self { target, resting, fleeing, collapsed, felled_by, .. } = *self;
        let Self { wind_up, is_backstabbing, following, .. } = *self;
        let casting = self.casting.clone();
        move |it| {
            (it.target, it.resting, it.fleeing) = (target, resting, fleeing);
            (it.collapsed, it.felled_by, it.casting) = (collapsed, felled_by, casting);
            (it.wind_up, it.is_backstabbing, it.following) = (wind_up, is_backstabbing, following);
        }
    }

    pub(crate) fn player_mut(&mut self) -> Option<&mut Player> {
        match &mut self.kind {
            Kind::Player(player) => Some(player),
            Kind::Mob(_) => None,
        }
    }

    pub(crate) fn mob_mut(&mut self) -> Option<&mut Mob> {
        match &mut self.kind {
            Kind::Mob(mob) => Some(mob),
            Kind::Player(_) => None,
        }
    }
}

impl Mob {
    pub(crate) fn new(instance: MobInstance, origin: Origin, template: Arc<content::Mob>) -> Self {
        Self {
            instance,
            origin,
            template,
            attackers: Vec::new(),
            last_attacked_round: 0,
            help_call: None,
            outlived: false,
            is_left_behind: false,
            path: None,
            dialogue: None,
            listens_until: 0,
        }
    }

    /// The players who would share the mob's XP if it died in this round.
    pub(crate) fn attackers(&self, round: u64) -> &[UserId] {
        let is_recent = round <= self.last_attacked_round + ROUNDS_TO_FORGET_ATTACKERS;
        if is_recent { &self.attackers } else { &[] }
    }

    pub(crate) fn note_attacker(&mut self, user: UserId, round: u64) {
        self.attackers.truncate(self.attackers(round).len());
        self.last_attacked_round = round;
        if !self.attackers.contains(&user) {
            self.attackers.push(user);
        }
    }
}

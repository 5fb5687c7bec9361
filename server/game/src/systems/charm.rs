//! Mobs that serve a player: hired, tamed, or lent by a script.

use chitter_content::{MobId, Skill};
use chitter_text::text;

use super::{
    access::moving,
    buffs, clock_repair, combat, dependents, equipment,
    exits::{self, Range},
    gifts, mobs, servants, spawning, travel,
};
use crate::{
    Game, SavedActor, SavedMob,
    output::To,
    state::{ActorId, Charm, Durable, Item, LastOwner, Origin},
};

/// A guide stays with a player until this level.
const UNGUIDED_LEVEL: i32 = 5;

/// The last command of a servant that was created to serve, and vanishes when its service ends.
pub(crate) const DISMISSAL: &str = "despawn";

impl Game {
    /// The player whom a mob serves, if they are in the world.
    pub(crate) fn master(&self, mob: ActorId) -> Option<ActorId> {
        let master = self.state.user(self.state[mob].durable.charm.as_ref()?.master)?;
        self.state.is_present(master).then_some(master)
    }

    pub(crate) fn is_charmed(&self, mob: ActorId) -> bool {
        self.state[mob].durable.charm.is_some()
    }

    pub(crate) fn is_guide(&self, actor: ActorId) -> bool {
        self.state[actor].mob().is_some_and(|mob| mob.origin.mob == self.rules.guide_mob)
    }

    /// The actor's master if it has one in the world, and otherwise the actor itself.
    pub(crate) fn master_or_self(&self, actor: ActorId) -> ActorId {
        self.master(actor).unwrap_or(actor)
    }

    pub(crate) fn servants(&self, master: ActorId) -> Vec<ActorId> {
        self.state[master].user().map(|user| self.state.charmed(user).to_vec()).unwrap_or_default()
    }

    pub(crate) fn servants_here(&self, master: ActorId) -> Vec<ActorId> {
        let mut servants = self.servants(master);
        servants.retain(|&mob| self.state[mob].room() == self.state[master].room());
        servants
    }

    pub(crate) fn most_servants(&self, master: ActorId) -> usize {
        self.skill(master, Skill::Tame).unsigned_abs() as usize + 1
    }
}

/// Puts a mob in a player's service for some rounds, or permanently if `rounds` is `None`.
pub(crate) fn bind(
    game: &mut Game,
    mob: ActorId,
    master: ActorId,
    rounds: Option<u64>,
    revert: &str,
) {
    let Some(user) = game.state[master].user().filter(|_| game.state[mob].mob().is_some()) else {
        return;
    };
    combat::disengage(game, mob);
    if !game.is_charmed(mob) {
        let durable = game.state.durable_mut(mob);
        durable.mark_belongings_as_own();
        durable.is_entrusted = true;
    }
    let until = rounds.map(|rounds| game.state.clock.round.saturating_add(rounds));
    game.state.set_charm(mob, Some(Charm { master: user, until, revert: revert.to_owned() }));
    // A permanent servant never goes home, so its spawn entry is free to make another mob.
    if rounds.is_none() {
        spawning::detach(game, mob);
    }
}

/// Spawns a mob that serves a player until they log out. `equip` sets it up first. Players can get
/// such mobs again and again, so it has nothing that it could give away.
pub(crate) fn lend(
    game: &mut Game,
    master: ActorId,
    mob: MobId,
    equip: impl FnOnce(&mut Durable),
) -> Option<ActorId> {
    let home = game.state[master].room();
    let mob = spawning::spawn_mob(game, Origin { mob, home, entry: None })?;
    let content = game.content.clone();
    let own = game.state.durable_mut(mob);
    equip(own);
    (own.gold, own.pack) = (0, Vec::new());
    // What the mob wears may be copied from a character, and so would count twice against a `max`.
    let is_capped = |item: &Item| content.items.get(&item.id).is_some_and(|it| it.max.is_some());
    own.worn.retain(|_, item| !item.with_contents().any(is_capped));
    for item in own.worn.values_mut() {
        (item.is_bound, item.last_owner) = (true, LastOwner(None));
        // A hired character wears copies of the real one's gear, which keeps what is in it.
        item.contents.clear();
    }
    spawning::detach(game, mob);
    bind(game, mob, master, Some(u64::MAX), DISMISSAL);
    Some(mob)
}

/// Ends a charm. The mob puts down what it gained in service, and runs the charm's `revert`
/// commands. A master who is offline or link-dead gets those gains by letter instead.
pub(crate) fn release(game: &mut Game, mob: ActorId) {
    let Some(charm) = game.state[mob].durable.charm.clone() else { return };
    let master = game.state.user(charm.master).and_then(|it| game.state[it].player());
    // A letter would take things out of a closed zone.
    if master.is_some_and(|it| it.leaves_at.is_none())
        || game.is_room_closed(game.state[mob].room())
    {
        gifts::leave_gains(game, mob);
    } else {
        gifts::send_gains(game, mob, charm.master);
    }
    game.state.set_charm(mob, None);
    // These commands run ahead of the mob's queued ones, so that no restart can come between.
    game.state.agenda.follow_up_commands(mob, &charm.revert);
    buffs::match_innate(game, mob);
}

/// Takes a character's permanent servants out of the world and returns them. Timed servants are
/// released.
pub(crate) fn put_servants_away(game: &mut Game, master: ActorId) -> Vec<SavedMob> {
    let mut stored = Vec::new();
    for mob in game.servants(master) {
        let servant = &game.state[mob];
        let is_for_good = servant.durable.charm.as_ref().is_some_and(|it| it.until.is_none());
        match servant.mob().filter(|_| is_for_good) {
            Some(it) => {
                stored.push(SavedMob { origin: it.origin, actor: servant.saved() });
                combat::disengage(game, mob);
                game.state.remove(mob);
            }
            None => release(game, mob),
        }
    }
    stored
}

/// Brings back to their master the servants that [`put_servants_away`] took out of the world.
pub(crate) fn bring_servants_back(game: &mut Game, master: ActorId, stored: Vec<SavedMob>) {
    let room = game.state[master].room();
    for SavedMob { origin, actor: saved } in stored {
        let origin = Origin { home: game.source(room), ..origin };
        let template = servants::template(game, origin.mob, &saved);
        let mob = spawning::bring_in(game, origin, template, SavedActor { room, ..saved });
        game.state.redefine_mob(mob, game.content.mobs.shared(&origin.mob).cloned());
        clock_repair::actor(game, mob);
        equipment::refit(game, mob);
        dependents::note_actor(game, mob);
    }
}

pub(crate) fn release_if_due(game: &mut Game, mob: ActorId) {
    release_if_due_by(game, mob, game.state.clock.round);
}

/// Releases a servant whose master is logging out, unless it serves permanently.
pub(crate) fn release_if_timed(game: &mut Game, mob: ActorId) {
    release_if_due_by(game, mob, u64::MAX);
}

fn release_if_due_by(game: &mut Game, mob: ActorId, round: u64) {
    let until = game.state[mob].durable.charm.as_ref().and_then(|charm| charm.until);
    if until.is_some_and(|until| until <= round) {
        release(game, mob);
    }
}

/// Moves these servants to their master's room.
pub(crate) fn gather(game: &mut Game, master: ActorId, servants: &[ActorId]) {
    let room = game.state[master].room();
    for &mob in servants {
        if game.state.is_present(mob) && game.state[mob].room() != room {
            travel::put(game, mob, room);
        }
    }
}

/// The servants who can leave with their master. The others are marked to follow when they can.
pub(crate) fn servants_free_to_follow(game: &mut Game, master: ActorId) -> Vec<ActorId> {
    let mut servants = game.servants_here(master);
    let held: Vec<_> =
        servants.extract_if(.., |it| moving::why_cannot_leave(game, *it).is_some()).collect();
    for servant in held {
        if let Some(mob) = game.state.transient_mut(servant).mob_mut() {
            mob.is_left_behind = true;
        }
        game.tell(master, text![game.the(servant), " cannot get away, and will come after you."]);
    }
    servants
}

fn catch_up(game: &mut Game, servant: ActorId) {
    let is_due = game.state[servant].mob().is_some_and(|mob| mob.is_left_behind);
    let master = game
        .master(servant)
        .filter(|&it| is_due && !game.is_barred(servant, game.state[it].room()))
        .filter(|_| moving::why_cannot_leave(game, servant).is_none());
    let Some(room) = master.map(|it| game.state[it].room()) else { return };
    if exits::is_cut_off(game, game.state[servant].room(), room, Range::Anywhere) {
        return;
    }
    if let Some(mob) = game.state.transient_mut(servant).mob_mut() {
        mob.is_left_behind = false;
    }
    if game.state[servant].room() != room {
        travel::move_directly(game, servant, room, ["hurries off", "catches up"]);
    }
}

/// Runs one round of a servant that is not fighting. It joins its master's fight, or gives first
/// aid.
pub(crate) fn serve(game: &mut Game, mob: ActorId) {
    catch_up(game, mob);
    let room = game.state[mob].room();
    let Some(master) = game.master(mob).filter(|&it| game.state[it].room() == room) else { return };
    if game.is_guide(mob) && game.state[master].durable.level >= UNGUIDED_LEVEL {
        game.send(To::Around(mob), text![game.the(mob), " has no more to teach, and bows out."]);
        release(game, mob);
    } else if let Some(foe) = game.foe(master).or_else(|| game.attackers(master).next()) {
        if game.notices(mob, foe) {
            combat::engage(game, mob, foe);
        }
    } else if !game.state[master].is_standing() && game.race_of(mob).knows_first_aid {
        mobs::order(game, mob, &format!("aid {}", game.state[master].shorthand()), 0);
    }
}

/// Gives a guide to a beginner who is outside any private copy, once for each login.
pub(crate) fn offer_guide(game: &mut Game, player: ActorId) {
    let (home, guide) = (game.state[player].room(), game.rules.guide_mob);
    let is_due = game.state[player].player().is_some()
        && game.state[player].durable.level < UNGUIDED_LEVEL
        && game.content.mobs.contains_key(&guide)
        && game.source(home) == home
        && !game.is_room_closed(home)
        && !game.is_unseen(player);
    let Some(state) = game.state.transient_mut(player).player_mut().filter(|_| is_due) else {
        return;
    };
    let has_had_one = std::mem::replace(&mut state.has_had_guide, true);
    // A guide from before a restart may still be with the player.
    if has_had_one || game.servants(player).into_iter().any(|it| game.is_guide(it)) {
        return;
    }
    if let Some(mob) = lend(game, player, guide, |_| {}) {
        game.tell(
            player,
            text![game.a(mob), " falls in beside you, to see you through your first days."],
        );
    }
}

//! What mobs choose to do. They do it through the same commands as players.

use std::sync::Arc;

use chitter_content::{self as content, RoomId};

use super::{
    access::harming,
    charm, combat, conversations, errands,
    exits::{self, Doors, Range},
    help_calls, party, paths, travel,
};
use crate::{
    Game,
    script::hooks::{self, MobEvent},
    state::{ActorId, Source},
};

/// Runs one round of a mob that is not fighting.
pub(crate) fn idle(game: &mut Game, actor: ActorId) {
    let Some(mob) = game.state[actor].mob() else { return };
    if game.foe(actor).is_some() || game.state[actor].transient.casting.is_some() {
        return;
    }
    if mob.help_call.is_some() {
        return help_calls::walk(game, actor);
    }
    let template = mob.template.clone();
    let busy = game.state[actor].transient.waiting_commands > 0;
    let is_occupied = |game: &mut Game| {
        conversations::take_turn(game, actor)
            || paths::step(game, actor)
            || game.mob_hook(hooks::mob::onIdle, actor, MobEvent::default()) == Some(true)
    };
    if !busy && is_occupied(game) {
        return;
    } else if game.is_charmed(actor) {
        charm::release_if_due(game, actor);
        return charm::serve(game, actor);
    } else if !busy && head_home(game, actor) {
        return;
    }
    let active = !busy && game.state.chance.percent(template.activity);
    match game.state.chance.pick(&template.idle_commands).filter(|line| active && !line.is_empty())
    {
        Some(line) => order(game, actor, line, 0),
        None => look_for_trouble(game, actor),
    }
}

/// May spend a mob's turn in a fight on one of its combat commands. Returns whether it did.
pub(crate) fn use_combat_command(game: &mut Game, actor: ActorId) -> bool {
    let Some(template) = template(game, actor) else { return false };
    if template.combat_commands.is_empty() || !game.state.chance.percent(template.activity) {
        return false;
    }
    if let Some(line) = game.state.chance.pick(&template.combat_commands) {
        order(game, actor, line, 0);
    }
    true
}

/// Queues a mob's commands, which `;` separates.
pub(crate) fn order(game: &mut Game, actor: ActorId, line: &str, wait_ms: u64) {
    for (position, part) in line.split(';').filter(|part| !part.trim().is_empty()).enumerate() {
        game.queue_command(actor, part, if position == 0 { wait_ms } else { 0 }, Source::Script);
    }
}

pub(crate) fn notice_arrivals(game: &mut Game, room: RoomId) {
    for mob in game.state.mobs_at(room).collect::<Vec<_>>() {
        if game.foe(mob).is_none() {
            look_for_trouble(game, mob);
        }
    }
}

/// Makes the mob attack one of its enemies in the room, if any is there.
pub(crate) fn look_for_trouble(game: &mut Game, actor: ActorId) {
    let Some(mob) =
        game.state[actor].mob().filter(|_| game.state.is_present(actor) && !game.is_charmed(actor))
    else {
        return;
    };
    let is_prey = |&other: &ActorId| {
        game.state[other].is_standing()
            && is_enemy(game, actor, &mob.template, game.master_or_self(other))
            && harming::why_target_is_safe(game, actor, other).is_none()
    };
    let enemies = game.noticed_by(actor).filter(is_prey);
    let enemies: Vec<_> =
        enemies.flat_map(|it| std::iter::repeat_n(it, party::exposure(game, it))).collect();
    if let Some(&enemy) = game.state.chance.pick(&enemies) {
        combat::engage(game, actor, enemy);
    }
}

/// Whether two mobs answer each other's calls for help.
pub(crate) fn are_allies(one: &content::Mob, other: &content::Mob) -> bool {
    one.id == other.id
        || share_a_group(one, other)
        || (one.groups.is_empty() && other.groups.is_empty())
}

/// Moves a mob a step towards its home. Returns whether it moved.
pub(crate) fn step_home(game: &mut Game, actor: ActorId) -> bool {
    let Some(home) = game.state[actor].mob().map(|mob| mob.origin.home) else { return false };
    let room = game.state[actor].room();
    if room == home {
        return false;
    }
    let way = exits::way(game, room, home, u32::MAX, Range::Zone, Doors::OpenedBy(actor));
    match way.map(|way| way.first.clone()) {
        Some(exit) => errands::step(game, actor, &exit).is_ok(),
        // A mob that was chased out of its zone or down a one-way exit has no route home, so it is
        // put back when no player can see.
        None if game.state.players_at(room).chain(game.state.players_at(home)).next().is_none() => {
            travel::put(game, actor, home);
            true
        }
        None => false,
    }
}

fn head_home(game: &mut Game, actor: ActorId) -> bool {
    let range = template(game, actor).map_or(-1, |template| template.max_wander);
    let too_far =
        game.state.is_present(actor) && range >= 0 && game.state[actor].vitals.strayed > range;
    too_far && step_home(game, actor)
}

fn template(game: &Game, actor: ActorId) -> Option<Arc<content::Mob>> {
    game.state[actor].mob().map(|mob| mob.template.clone())
}

fn share_a_group(one: &content::Mob, other: &content::Mob) -> bool {
    one.groups.iter().any(|group| other.groups.contains(group))
}

fn is_enemy(game: &Game, actor: ActorId, template: &content::Mob, other: ActorId) -> bool {
    let hates = |name: &str| template.hates.iter().any(|hated| hated.eq_ignore_ascii_case(name));
    if let Some(mob) = game.state[other].mob() {
        let it = &mob.template;
        return !template.hates.is_empty()
            && !game.is_charmed(other)
            && it.id != template.id
            && !share_a_group(template, it)
            && (hates("*")
                || hates(&game.race_of(other).name)
                || it.groups.iter().any(|it| hates(it)));
    }
    let vitals = &game.state[other].vitals;
    let (own, theirs) = (game.state[actor].vitals.alignment, vitals.alignment);
    let opposed = own.abs() >= 20
        && theirs.abs() >= 20
        && own.signum() != theirs.signum()
        && (own - theirs).abs() > game.rules.alignment_gap;
    let grudge =
        |group| vitals.grudges.get(group).is_some_and(|&until| until > game.state.clock.round);
    template.hostile
        || opposed
        || template.groups.iter().any(grudge)
        || hates(&game.race_of(other).name)
}

//! Experience and levels.

use chitter_content::{Skill, XpLoss};
use chitter_text::{Tone, text};

use super::lives;
use crate::{
    Game,
    formulas::{self, MAX_LEVEL},
    output::To,
    script::hooks::LevelEvent,
    state::ActorId,
    words::{command, count},
};

/// Gives a player XP, with their `xpscale` bonus, and any levels that it earns.
pub(crate) fn grant_xp(game: &mut Game, actor: ActorId, amount: u64) {
    if amount == 0 || game.state[actor].player().is_none() {
        return;
    }
    let bonus = u64::try_from(game.modifier(actor, "xpscale")).unwrap_or(0);
    let amount =
        amount.saturating_mul(100 + bonus).saturating_mul(game.rules.xp_percent.into()) / 10_000;
    let durable = game.state.durable_mut(actor);
    durable.xp = durable.xp.saturating_add(amount);
    game.tell(actor, Tone::Experience.paint(text!["You gain ", amount, " experience."]));

    change_level(game, actor, level_earned(game, actor, game.state[actor].durable.level));
}

/// The level that a player's XP has earned, or `lowest` if that is higher.
pub(crate) fn level_earned(game: &Game, actor: ActorId, lowest: i32) -> i32 {
    let (xp, scale) = (game.state[actor].durable.xp, game.xp_scale(actor));
    (lowest..MAX_LEVEL).find(|&at| xp < formulas::xp_to_leave(at, scale)).unwrap_or(MAX_LEVEL)
}

/// Takes the XP that a death costs by the rules. The level stays.
pub(crate) fn lose_xp(game: &mut Game, actor: ActorId) {
    let durable = &game.state[actor].durable;
    let lost = match game.rules.xp_loss {
        XpLoss::None => 0,
        XpLoss::Level => {
            durable.xp.saturating_sub(formulas::xp_to_reach(durable.level, game.xp_scale(actor)))
        }
        XpLoss::Percent(percent) => durable.xp.saturating_mul(percent.into()) / 100,
    };
    if lost > 0 {
        game.state.durable_mut(actor).xp -= lost;
        game.tell(actor, Tone::Alert.paint(text!["You lose ", lost, " experience."]));
    }
}

/// Puts a player at the start of a level.
pub(crate) fn set_level(game: &mut Game, actor: ActorId, level: i32) {
    let level = level.clamp(1, MAX_LEVEL);
    game.state.durable_mut(actor).xp = formulas::xp_to_reach(level, game.xp_scale(actor));
    change_level(game, actor, level);
}

/// Raises a player's skill to `level`. Returns whether the skill rose.
pub(crate) fn raise_skill(game: &mut Game, actor: ActorId, skill: Skill, level: i32) -> bool {
    let level = level.min(game.content.top_level(skill));
    let rises = game.state[actor].player().is_some() && level > game.skill(actor, skill);
    if rises {
        game.state.durable_mut(actor).skills.insert(skill, level);
        let news = text!["Your ", skill.name(), " skill is now level ", level, "."];
        game.tell(actor, Tone::Experience.paint(news));
    }
    rises
}

/// Changes a level, and the points that go with it, with no announcement and no hook. Returns the
/// stat points and the training points that were earned.
pub(crate) fn put_level(game: &mut Game, actor: ActorId, level: i32) -> (i32, i32) {
    let gained = level - game.state[actor].durable.level;
    if gained == 0 {
        return (0, 0);
    }
    let earned = |each, every| {
        formulas::points_by(level, each, every) - formulas::points_by(level - gained, each, every)
    };
    let stat_points = earned(game.rules.stat_points, game.rules.stat_points_every);
    let training_points = earned(game.rules.training_points, game.rules.training_points_every);
    let durable = game.state.durable_mut(actor);
    durable.level = level;
    durable.stat_points = durable.stat_points.saturating_add(stat_points).max(0);
    durable.training_points = durable.training_points.saturating_add(training_points).max(0);
    game.restore_vitals(actor);
    (stat_points, training_points)
}

fn change_level(game: &mut Game, actor: ActorId, level: i32) {
    let gained = level - game.state[actor].durable.level;
    let (stat_points, training_points) = put_level(game, actor, level);
    if gained > 0 {
        let points = count(game.state[actor].durable.stat_points, "stat point");
        let news =
            Tone::Experience.paint(game.banner(actor, text!["You are now level ", level, "!"]));
        game.tell(
            actor,
            text![news, "\nYou have ", points, " to spend: type ", command("train"), "."],
        );
        game.send(To::Around(actor), text![game.the(actor), " has reached level ", level, "!"]);
        game.note(actor, "level", format!("Reached level {level}."));
        let event = LevelEvent {
            newLevel: level,
            previousLevel: level - gained,
            levelsGained: gained,
            trainingPoints: training_points,
            statPoints: stat_points,
            livesGained: lives::earn(game, actor, gained.unsigned_abs()),
        };
        game.level_hook(actor, event);
    }
}

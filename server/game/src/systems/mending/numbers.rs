//! Sets a character's quest steps, skills, stats and other numbers.

use std::ops::RangeInclusive;

use chitter_content::{QuestId, QuestToken, Skill, Stat};
use chitter_text::{Text, text};

use super::{PlayerReport, facts};
use crate::{
    Game,
    formulas::{self, MAX_LEVEL},
    state::ActorId,
    systems::{levelling, quests},
};

/// What `set` takes besides the stats.
const NUMBERS: &str = "level, xp, health, mana, gold, bank, alignment, statpoints, trainingpoints \
                       and lives";
/// The most points that a character may be given to spend, or in the training of one stat.
const MOST_POINTS: i32 = 1_000_000;

pub(super) fn set_quest(game: &mut Game, actor: ActorId, typed: &str) -> Result<(), Text> {
    let typed = typed.trim_end_matches('-');
    let token: QuestToken = typed.parse().map_err(|why: String| text![why, "."])?;
    let content = game.content.clone();
    let quest = content.quests.get(&token.quest);
    let quest = quest.ok_or_else(|| text!["There is no quest ", token.quest.0, "."])?;
    let steps = Text::join(quest.steps.iter().map(|step| &step.id), ", ");
    // A token with no step means the start, which an admin who has left it out does not.
    if !typed.contains('-') {
        return Err(text!["Which step? Give it as ", typed, "-STEP. The steps are: ", steps, "."]);
    }
    let Some(step) = quest.steps.iter().find(|it| it.id.eq_ignore_ascii_case(&token.step)) else {
        return Err(text!["There is no step \"", token.step, "\". The steps are: ", steps, "."]);
    };
    quests::set(game, actor, quest.id, Some(&step.id));
    Ok(())
}

pub(super) fn clear_quest(game: &mut Game, actor: ActorId, quest: QuestId) -> Result<(), Text> {
    // A quest whose file is gone can still be cleared.
    if !game.state[actor].durable.quests.contains_key(&quest)
        && !game.content.quests.contains_key(&quest)
    {
        return Err(text!["There is no quest ", quest.0, "."]);
    }
    quests::set(game, actor, quest, None);
    Ok(())
}

pub(super) fn set_skill(
    game: &mut Game,
    actor: ActorId,
    name: &str,
    level: i128,
) -> Result<(), Text> {
    let Some(skill) = game.content.skill_named(name) else {
        let names = Text::join(game.content.skills().map(Skill::name), ", ");
        return Err(text!["There is no skill \"", name, "\". The skills are: ", names, "."]);
    };
    let level = within(skill.name(), level, 0..=game.content.top_level(skill))?;
    let skills = &mut game.state.durable_mut(actor).skills;
    skills.remove(&skill);
    skills.extend((level > 0).then_some((skill, level)));
    Ok(())
}

pub(super) fn set(
    game: &mut Game,
    actor: ActorId,
    what: &str,
    value: i128,
) -> Result<PlayerReport, Text> {
    let amount = || within(what, value, 0..=i64::MAX.unsigned_abs());
    let points = || within(what, value, 0..=MOST_POINTS);
    match what {
        "level" => {
            let level = within(what, value, 1..=MAX_LEVEL)?;
            if level != game.state[actor].durable.level {
                game.state.durable_mut(actor).xp =
                    formulas::xp_to_reach(level, game.xp_scale(actor));
                levelling::put_level(game, actor, level);
            }
        }
        "xp" | "experience" => {
            game.state.durable_mut(actor).xp = amount()?;
            levelling::put_level(game, actor, levelling::level_earned(game, actor, 1));
        }
        "health" | "hp" => {
            game.force_health(actor, within(what, value, 1..=game.max_health(actor))?)
        }
        "mana" => game.set_mana(actor, within(what, value, 0..=game.max_mana(actor))?),
        "gold" => game.state.durable_mut(actor).gold = amount()?,
        "bank" => game.state.durable_mut(actor).bank = amount()?,
        "alignment" => game.state.vitals_mut(actor).alignment = within(what, value, -100..=100)?,
        "statpoints" => game.state.durable_mut(actor).stat_points = points()?,
        "trainingpoints" => game.state.durable_mut(actor).training_points = points()?,
        "lives" => {
            let lives = within(what, value, 0..=game.rules.most_lives)?;
            game.state.durable_mut(actor).extra_lives = Some(lives);
        }
        _ => return set_stat(game, actor, what, value),
    }
    Ok(PlayerReport::default())
}

/// Changes a stat's training so that the stat, with today's gear and buffs, comes to `value`.
fn set_stat(
    game: &mut Game,
    actor: ActorId,
    name: &str,
    value: i128,
) -> Result<PlayerReport, Text> {
    let Some(stat) = Stat::from_name(name) else {
        let stats = Text::join(Stat::ALL.iter().map(|stat| stat.name()), ", ");
        let all = text!["You can set a quest, a skill, ", stats, ", ", NUMBERS, "."];
        return Err(text!["There is no stat \"", name, "\". ", all]);
    };
    let with = |training| game.stat_with(actor, stat, training);
    let (before, value) =
        (game.stat(actor, stat), within(name, value, with(0)..=with(MOST_POINTS))?);
    if value == before {
        return Ok(PlayerReport::default());
    }
    let (mut least, mut most) = (0, MOST_POINTS);
    while least < most {
        let middle = least.midpoint(most);
        if with(middle) < value { least = middle + 1 } else { most = middle }
    }
    game.state.durable_mut(actor).training.insert(stat, least);
    game.limit_vitals(actor);
    let changes = vec![facts::difference(name, before, game.stat(actor, stat))];
    Ok(PlayerReport { changes, ..PlayerReport::default() })
}

fn within<T>(what: &str, value: i128, range: RangeInclusive<T>) -> Result<T, Text>
where
    T: TryFrom<i128> + PartialOrd + ToString,
{
    T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let [least, most] = [range.start(), range.end()].map(T::to_string);
        text!["This character's ", what, " can be from ", least, " to ", most, "."]
    })
}

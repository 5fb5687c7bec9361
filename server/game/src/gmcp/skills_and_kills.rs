//! The packages about what a character has learnt, and whom they have killed.

use chitter_content::Skill;
use serde_json::{Value, json};

use crate::{Game, state::ActorId, systems::achievements};

/// Each title, with the percentage of a profession's training at which it is earned.
const PROFICIENCIES: [(i32, &str); 4] =
    [(90, "expert"), (60, "journeyman"), (30, "apprentice"), (1, "novice")];

pub(super) fn skills(game: &Game, actor: ActorId) -> Value {
    let learnt = game.state[actor].durable.skills.iter().filter(|&(_, &level)| level > 0);
    let entry = |(skill, &level): (&Skill, &i32)| {
        let maximum = level >= game.content.top_level(*skill);
        let mut entry = json!({ "name": skill.name(), "level": level, "maximum": maximum });
        if skill.is_custom() {
            entry["title"] = game.content.skill_title(skill).into();
            entry["max_level"] = game.content.top_level(*skill).into();
            entry["bonus"] = (game.modified_skill(actor, *skill) - level).into();
        }
        entry
    };
    learnt.map(entry).collect()
}

pub(super) fn jobs(game: &Game, actor: ActorId) -> Value {
    let entries = game.content.wording.professions.iter().map(|(name, skills)| {
        let completion = achievements::completion(game, actor, skills);
        let title = PROFICIENCIES.iter().find(|it| completion >= it.0);
        let proficiency = title.map_or("untrained", |it| it.1);
        json!({ "name": name, "proficiency": proficiency, "completion": completion })
    });
    entries.collect()
}

pub(super) fn kills(game: &Game, actor: ActorId) -> Value {
    let durable = &game.state[actor].durable;
    let total: u64 = durable.kills.values().copied().map(u64::from).sum();
    let deaths = durable.deaths.saturating_sub(durable.deaths_by_players);
    let ratio = |kills: u64, deaths: u32| kills as f64 / f64::from(deaths.max(1));
    let victims = durable.victims.iter().map(|(name, count)| (name, json!({ "count": count })));
    json!({
        "mob": {
            "total": total,
            "deaths": deaths,
            "kd_ratio": ratio(total, deaths),
            "by_name": achievements::kills_by(game, actor, |mob| mob.name.as_str()),
            "by_race": achievements::kills_by(game, actor, |mob| game.race(mob.race).name.as_str()),
            "by_area": achievements::kills_by(game, actor, |mob| game.home_of(mob.id)),
        },
        "pvp": {
            "total": durable.player_kills,
            "deaths": durable.deaths_by_players,
            "kd_ratio": ratio(durable.player_kills.into(), durable.deaths_by_players),
            "players": victims.collect::<Value>(),
        },
    })
}

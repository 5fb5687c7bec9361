//! Actor methods for what it has achieved: experience, skills, kills, quests and rooms visited.

use std::collections::BTreeMap;

use chitter_content::{MobId, Quest, QuestToken, RoomId};

use super::{
    Fallible,
    arguments::{Ids, QuestName, QuestStep, SkillName, ZoneName},
    no_such,
    row::methods,
    skip,
};
use crate::{
    Game,
    script::record,
    state::{ActorId, FollowUp},
    systems::{levelling, lives, party, quests},
};

record!(
    /// How much of a zone an actor has visited.
    pub(super) struct ZoneProgress {
        visited: usize,
        total: usize,
        percent: usize,
    }
);

methods!(
    /// Gives a player experience. `reason` is not used.
    #[tags(Party)]
    fn GrantXP(game: &mut Game, actor: ActorId, amount: u64, #[optional] _reason: &str) {
        levelling::grant_xp(game, actor, amount);
    }

    /// All the experience that the actor has earned.
    fn GetExperience(game: &Game, actor: ActorId) -> u64 {
        game.state[actor].durable.xp
    }

    /// Unspent stat points.
    fn GetStatPoints(game: &Game, actor: ActorId) -> i32 {
        game.state[actor].durable.stat_points
    }

    /// Gives stat points to spend.
    #[tags(Party)]
    fn GiveStatPoints(game: &mut Game, actor: ActorId, points: i32) {
        add(&mut game.state.durable_mut(actor).stat_points, points);
    }

    /// Unspent training points.
    fn GetTrainingPoints(game: &Game, actor: ActorId) -> i32 {
        game.state[actor].durable.training_points
    }

    /// Gives training points to spend.
    #[tags(Party)]
    fn GiveTrainingPoints(game: &mut Game, actor: ActorId, points: i32) {
        add(&mut game.state.durable_mut(actor).training_points, points);
    }

    /// The deaths that a player can survive where `death.permanent` is on. 0 for a mob.
    fn GetExtraLives(game: &Game, actor: ActorId) -> u32 {
        game.extra_lives(actor)
    }

    /// Gives a player an extra life, up to `death.most_lives`.
    #[tags(Party)]
    fn GiveExtraLife(game: &mut Game, actor: ActorId) {
        lives::give(game, actor, 1);
    }

    /// The level in a skill, or 0. For a skill that the world adds, `skill-ID` modifiers count.
    fn GetSkillLevel(game: &Game, actor: ActorId, skill: SkillName) -> i32 {
        game.content.skill_named(&skill).map_or(0, |skill| game.modified_skill(actor, skill))
    }

    /// The level of each skill that it has, without modifiers.
    fn GetAllSkills(game: &Game, actor: ActorId) -> BTreeMap<String, i32> {
        let skills = game.state[actor].durable.skills.iter();
        skills.map(|(skill, &level)| (skill.name().to_owned(), level)).collect()
    }

    /// Raises a skill to `level`. Says whether it rose.
    #[tags(Party)]
    fn TrainSkill(game: &mut Game, actor: ActorId, skill: SkillName, level: i32) -> bool {
        let Some(known) = game.content.skill_named(&skill) else {
            skip(game, format!("there is no skill {:?}", &*skill));
            return false;
        };
        levelling::raise_skill(game, actor, known, level)
    }

    /// How many mobs with this `mobid` the actor has killed.
    fn GetMobKills(game: &Game, actor: ActorId, mob_id: MobId) -> u32 {
        game.state[actor].durable.kills.get(&mob_id).copied().unwrap_or(0)
    }

    /// How many mobs of this race the actor has killed.
    fn GetRaceKills(game: &Game, actor: ActorId, race_name: &str) -> u64 {
        let is_of_race =
            |id| game.content.mobs.get(id).is_some_and(|mob| game.race(mob.race).name == race_name);
        let kills = game.state[actor].durable.kills.iter().filter(|(id, _)| is_of_race(*id));
        kills.map(|(_, &count)| u64::from(count)).sum()
    }

    /// Whether the actor is at the step that a token such as `4-start` names, or beyond it.
    fn HasQuest(game: &Game, actor: ActorId, token: QuestStep) -> bool {
        has_quest(game, actor, &token)
    }

    /// Queues a quest step, for the whole party or this actor alone, as the setting
    /// `scripts.give_quest` says. A `-` in front erases the quest.
    #[tags(Party, AdvancesQuest)]
    fn GiveQuest(game: &mut Game, actor: ActorId, token: QuestStep) {
        let erased = token.strip_prefix('-');
        let token: QuestToken = match erased.unwrap_or(&token).parse() {
            Ok(token) => token,
            Err(why) => return skip(game, why),
        };
        let Some(quest) = game.content.quests.get(&token.quest) else {
            return skip(game, no_such("quest", token.quest.0));
        };
        if erased.is_none() && quest.position(&token.step).is_none() {
            return skip(game, format!("quest {} has no step {:?}", token.quest, token.step));
        }
        let members = party::members(game, actor).filter(|_| game.rules.quests_go_to_party);
        for member in members.unwrap_or_else(|| vec![actor]) {
            game.state.agenda.follow_up(match erased {
                Some(_) => FollowUp::EraseQuest(member, token.quest),
                None => FollowUp::GiveQuest(member, token.clone()),
            });
        }
    }

    /// Whether the token's quest has reached its `end` step, even if it is now being repeated.
    fn IsQuestDone(game: &Game, actor: ActorId, token: QuestName) -> bool {
        quest_named(game, &token).is_some_and(|quest| {
            game.state[actor].durable.times_finished(quest.id) > 0
                || has_quest(game, actor, &format!("{}-{}", quest.id, QuestToken::END))
        })
    }

    /// How many times the actor has finished the token's quest.
    fn GetQuestCompletions(game: &Game, actor: ActorId, token: QuestName) -> u32 {
        quest_named(game, &token).map_or(0, |it| game.state[actor].durable.times_finished(it.id))
    }

    /// Whether a player has what the token's quest `requires`, and has not begun it or may repeat it.
    fn CanStartQuest(game: &Game, actor: ActorId, token: QuestName) -> bool {
        quest_named(game, &token).is_some_and(|quest| quests::can_start(game, actor, quest))
    }

    /// The count at the actor's step of the token's quest, or 0.
    fn GetQuestCount(game: &Game, actor: ActorId, token: QuestName) -> u32 {
        quest_count(game, actor, &token).0
    }

    /// The count that the actor's step of the token's quest asks for, or 0.
    fn GetQuestCountNeeded(game: &Game, actor: ActorId, token: QuestName) -> u32 {
        quest_count(game, actor, &token).1
    }

    /// Adds to the count of a player who is at exactly this `kill`, `bring` or `tally` step.
    /// `amount` may be below 0.
    #[tags(Party, AdvancesQuest)]
    fn AddQuestCount(game: &mut Game, actor: ActorId, token: QuestStep, amount: i32) {
        let content = game.content.clone();
        let found = token.parse().ok().and_then(|token: QuestToken| {
            let quest = content.quests.get(&token.quest)?;
            Some((quest, &quest.steps[quest.position(&token.step)?]))
        });
        let Some((quest, step)) = found.filter(|(_, step)| step.needed().is_some()) else {
            return skip(game, format!("{:?} is not a quest step that has a count", &*token));
        };
        if game.state[actor].durable.open_step(quest).is_some_and(|it| it.id == step.id) {
            quests::set_count(game, actor, quest, |done| done.saturating_add_signed(amount));
        }
    }

    /// Erases the token's whole quest at once, for this actor alone.
    fn ClearQuestToken(game: &mut Game, actor: ActorId, token: QuestName) -> Fallible {
        let token: QuestToken = token.parse()?;
        quests::set(game, actor, token.quest, None);
        Ok(())
    }

    /// Adds a line to a player's `history`.
    #[tags(Party)]
    fn AddEventLog(game: &mut Game, actor: ActorId, category: &str, text: &str) {
        game.note(actor, category, text.to_owned());
    }

    /// Where a player logs in if the room that they left from is gone. 0 clears it.
    #[tags(Party)]
    fn SetResetRoomId(game: &mut Game, actor: ActorId, room_id: RoomId) {
        game.state.durable_mut(actor).refuge = Some(room_id).filter(|room| room.0 != 0);
    }

    /// Counts rooms as visited, for `map` and `visited`.
    #[tags(Party)]
    fn MarkVisitedRoom(game: &mut Game, actor: ActorId, room_ids: Ids<RoomId>) {
        let mut rooms = room_ids.0;
        rooms.retain(|room| game.content.rooms.contains_key(room));
        game.state.vitals_mut(actor).visited.extend(rooms);
    }

    /// Counts every room of a zone as visited.
    #[tags(Party)]
    fn MarkVisitedZone(game: &mut Game, actor: ActorId, name: ZoneName) {
        match game.content.find_zone(&name).map(|zone| zone.rooms.clone()) {
            Ok(rooms) => game.state.vitals_mut(actor).visited.extend(rooms),
            Err(why) => skip(game, why.to_string()),
        }
    }

    /// How many of a zone's rooms the actor has visited. The numbers are 0 if there is no such
    /// zone.
    fn GetZoneVisitProgress(game: &Game, actor: ActorId, name: ZoneName) -> ZoneProgress {
        let zone = game.content.zone_named(&name);
        let (visited, total) =
            zone.map_or((0, 0), |zone| (game.rooms_visited(actor, zone), zone.rooms.len()));
        ZoneProgress { visited, total, percent: visited * 100 / total.max(1) }
    }
);

fn add(points: &mut i32, more: i32) {
    *points = points.saturating_add(more.max(0));
}

fn quest_named<'a>(game: &'a Game, token: &str) -> Option<&'a Quest> {
    game.content.quests.get(&token.split('-').next()?.parse::<QuestToken>().ok()?.quest)
}

/// The count so far, and the count needed.
fn quest_count(game: &Game, actor: ActorId, token: &str) -> (u32, u32) {
    let quest = quest_named(game, token);
    quest.and_then(|quest| game.state[actor].durable.quest_count(quest)).unwrap_or_default()
}

pub(super) fn has_quest(game: &Game, actor: ActorId, token: &str) -> bool {
    token.parse().is_ok_and(|token| quests::has(game, actor, &token))
}

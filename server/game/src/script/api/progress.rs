//! Actor methods for what is kept: gold, items, XP, skills, quests and saved data.

use chitter_content::{ItemId, MobId, Period, QuestToken, Skill};

use super::{
    Args, Method,
    Param::{Any, Bool, Int, Rest, Str},
    Receiver, Reply, Value, fetch, method, no_such, reply, store,
};
use crate::{
    Game,
    agenda::FollowUp,
    state::{ActorId, Item},
    systems::{belongings, growth, party, quests},
};

pub(super) const METHODS: &[Method<ActorId>] = &[
    method("GetGold", &[], |game, actor, _| reply(game.world[actor].estate.gold)),
    method("AddGold", &[Int], |game, actor, args| {
        let estate = game.world.estate_mut(actor);
        estate.gold = estate.gold.saturating_add_signed(args.long(0));
        reply(())
    }),
    method("GrantXP", &[Int, Str], |game, actor, args| {
        growth::grant_xp(game, actor, args.amount(0));
        reply(())
    }),
    method("GetStatPoints", &[], |game, actor, _| reply(game.world[actor].estate.stat_points)),
    method("GiveStatPoints", &[Int], |game, actor, args| {
        add(&mut game.world.estate_mut(actor).stat_points, args)
    }),
    method("GetTrainingPoints", &[], |game, actor, _| {
        reply(game.world[actor].estate.training_points)
    }),
    method("GiveTrainingPoints", &[Int], |game, actor, args| {
        add(&mut game.world.estate_mut(actor).training_points, args)
    }),
    method("GetSkillLevel", &[Str], |game, actor, args| {
        reply(Skill::from_name(args.str(0)).map_or(0, |skill| game.skill(actor, skill)))
    }),
    method("TrainSkill", &[Str, Int], |game, actor, args| {
        let skill = Skill::from_name(args.str(0))
            .ok_or_else(|| format!("there is no skill {:?}", args.str(0)))?;
        reply(growth::raise_skill(game, actor, skill, args.int(1)))
    }),
    method("GetMobKills", &[Int], |game, actor, args| {
        reply(game.world[actor].estate.kills.get(&MobId(args.int(0))).copied().unwrap_or(0))
    }),
    method("GetRaceKills", &[Str], |game, actor, args| {
        let is_of_race = |id| {
            game.content.mobs.get(id).is_some_and(|mob| game.race(mob.race).name == args.str(0))
        };
        let kills = game.world[actor].estate.kills.iter().filter(|(id, _)| is_of_race(*id));
        reply(kills.map(|(_, &count)| u64::from(count)).sum::<u64>())
    }),
    method("HasQuest", &[Str], |game, actor, args| reply(has_quest(game, actor, args.str(0)))),
    method("GiveQuest", &[Str], give_quest),
    method("GetPartyMembers", &[], |game, actor, _| {
        Ok(party::members(game, actor)
            .into_iter()
            .flatten()
            .map(|it| game.actor_value(it))
            .collect())
    }),
    method("GiveItem", &[Any], give_item),
    method("TakeItem", &[Any], |game, actor, args| {
        let handle = args.item(0)?;
        let item = game.scripts.items.get(handle).original.clone();
        game.scripts.items.get(handle).is_gone |= belongings::lose_one(game, actor, &item);
        reply(())
    }),
    method("UpdateItem", &[Any], |game, actor, args| {
        game.write_back(actor, args.item(0)?);
        reply(())
    }),
    method("HasItemId", &[Int, Bool], |game, actor, args| {
        let estate = &game.world[actor].estate;
        let worn = estate.worn.values().filter(|_| !args.bool(1));
        reply(estate.pack.iter().chain(worn).any(|item| item.id.0 == args.int(0)))
    }),
    method("GetBackpackItems", &[], |game, actor, _| {
        Ok(game.world[actor]
            .estate
            .pack
            .clone()
            .into_iter()
            .map(|item| game.item_value(item))
            .collect())
    }),
    method("SetMiscCharacterData", &[Str, Any], |game, actor, args| {
        store(&mut game.world.estate_mut(actor).data, args)
    }),
    method("GetMiscCharacterData", &[Str], |game, actor, args| {
        fetch(&game.world[actor].estate.data, args)
    }),
    method("GetMiscCharacterDataKeys", &[Rest], |game, actor, args| {
        let prefixes = Args(args.list(0));
        let keys = game.world[actor].estate.data.keys();
        Ok(keys
            .filter_map(|key| {
                (0..prefixes.0.len().max(1)).find_map(|at| key.strip_prefix(prefixes.str(at)))
            })
            .collect())
    }),
    method("TimerSet", &[Str, Str], |game, actor, args| {
        let ends =
            game.now.saturating_add(Period::lenient(args.str(1)).millis(game.rules.round_ms));
        game.world.estate_mut(actor).timers.insert(args.str(0).to_owned(), ends);
        reply(())
    }),
    method("TimerExists", &[Str], |game, actor, args| {
        reply(game.world[actor].estate.timers.contains_key(args.str(0)))
    }),
    method("TimerExpired", &[Str], |game, actor, args| {
        let ends = game.world[actor].estate.timers.get(args.str(0)).copied();
        if ends.is_some_and(|ends| ends <= game.now) {
            game.world.estate_mut(actor).timers.remove(args.str(0));
        }
        reply(ends.is_none_or(|ends| ends <= game.now))
    }),
];

fn add(points: &mut i32, args: Args<'_>) -> Reply {
    *points = points.saturating_add(args.int(0).max(0));
    reply(())
}

pub(super) fn has_quest(game: &Game, actor: ActorId, token: &str) -> bool {
    token.parse().is_ok_and(|token| quests::has(game, actor, &token))
}

/// Gives a token to the actor's whole party. A leading `-` erases the quest instead.
fn give_quest(game: &mut Game, actor: ActorId, args: Args<'_>) -> Reply {
    let erased = args.str(0).strip_prefix('-');
    let token: QuestToken = erased.unwrap_or(args.str(0)).parse()?;
    let quest =
        game.content.quests.get(&token.quest).ok_or_else(|| no_such("quest", token.quest.0))?;
    if erased.is_none() && quest.position(&token.step).is_none() {
        return Err(format!("quest {} has no step {:?}", token.quest, token.step));
    }
    for member in party::members_or_self(game, actor) {
        game.agenda.follow_up(match erased {
            Some(_) => FollowUp::EraseQuest(member, token.quest),
            None => FollowUp::GiveQuest(member, token.clone()),
        });
    }
    reply(())
}

/// Takes an Item or an item's id.
fn give_item(game: &mut Game, actor: ActorId, args: Args<'_>) -> Reply {
    let item = match (args.handle(0, Receiver::Item), args.value(0)) {
        (Some(handle), _) => game.scripts.items.get(handle).current.clone(),
        (None, Value::Int(_)) => Item::new(ItemId(args.int(0))),
        (None, _) => return Err("GiveItem takes an Item or an item's id".to_owned()),
    };
    if !game.content.items.contains_key(&item.id) {
        return Err(no_such("item", item.id.0));
    }
    belongings::gain(game, actor, item);
    reply(())
}

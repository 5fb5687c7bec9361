//! Actor methods for what is kept: gold, items, XP, skills, quests and saved data.

use chitter_content::{MobId, Period, QuestToken, RoomId, Slot, When};

use super::{
    Args, Method,
    Param::{Any, Bool, Int, Rest, Str},
    Reply, Value, method, no_such, reply, skip,
};
use crate::{
    Game,
    script::data::{MAX_KEYS, savable, store},
    state::{ActorId, FollowUp, Item},
    systems::{belongings, growth, lives, party, quests},
};

pub(super) const METHODS: &[Method<ActorId>] = &[
    method("GetGold", &[], |game, actor, _| reply(game.state[actor].durable.gold)),
    method("AddGold", &[Int, Int], |game, actor, args| {
        let durable = game.state.durable_mut(actor);
        durable.gold = durable.gold.saturating_add_signed(args.long(0));
        durable.bank = durable.bank.saturating_add_signed(args.long(1));
        reply(())
    }),
    method("GrantXP", &[Int, Str], |game, actor, args| {
        growth::grant_xp(game, actor, args.amount(0));
        reply(())
    }),
    method("GetStatPoints", &[], |game, actor, _| reply(game.state[actor].durable.stat_points)),
    method("GiveStatPoints", &[Int], |game, actor, args| {
        add(&mut game.state.durable_mut(actor).stat_points, args)
    }),
    method("GetTrainingPoints", &[], |game, actor, _| {
        reply(game.state[actor].durable.training_points)
    }),
    method("GiveTrainingPoints", &[Int], |game, actor, args| {
        add(&mut game.state.durable_mut(actor).training_points, args)
    }),
    method("GetExtraLives", &[], |game, actor, _| reply(game.extra_lives(actor))),
    method("GiveExtraLife", &[], |game, actor, _| {
        lives::give(game, actor, 1);
        reply(())
    }),
    method("GetActionPoints", &[], |game, actor, _| reply(game.action_points(actor))),
    method("GetActionPointsMax", &[], |game, actor, _| reply(game.max_action_points(actor))),
    method("GetCarryCapacity", &[], |game, actor, _| reply(game.carry_capacity(actor))),
    method("GetSkillLevel", &[Str], |game, actor, args| {
        reply(game.content.skill_named(args.str(0)).map_or(0, |skill| game.skill(actor, skill)))
    }),
    method("TrainSkill", &[Str, Int], |game, actor, args| {
        match game.content.skill_named(args.str(0)) {
            Some(skill) => reply(growth::raise_skill(game, actor, skill, args.int(1))),
            None => skip(game, format!("there is no skill {:?}", args.str(0)), false),
        }
    }),
    method("GetMobKills", &[Int], |game, actor, args| {
        reply(game.state[actor].durable.kills.get(&MobId(args.int(0))).copied().unwrap_or(0))
    }),
    method("GetRaceKills", &[Str], |game, actor, args| {
        let is_of_race = |id| {
            game.content.mobs.get(id).is_some_and(|mob| game.race(mob.race).name == args.str(0))
        };
        let kills = game.state[actor].durable.kills.iter().filter(|(id, _)| is_of_race(*id));
        reply(kills.map(|(_, &count)| u64::from(count)).sum::<u64>())
    }),
    method("HasQuest", &[Str], |game, actor, args| reply(has_quest(game, actor, args.str(0)))),
    method("GiveQuest", &[Str], give_quest),
    method("IsQuestDone", &[Str], |game, actor, args| {
        let quest = args.str(0).split('-').next().unwrap_or_default();
        reply(has_quest(game, actor, &format!("{quest}-{}", QuestToken::END)))
    }),
    method("ClearQuestToken", &[Str], |game, actor, args| {
        let token: QuestToken = args.str(0).parse()?;
        reply(drop(game.state.durable_mut(actor).quests.remove(&token.quest)))
    }),
    method("GetBank", &[], |game, actor, _| reply(game.state[actor].durable.bank)),
    method("GetExperience", &[], |game, actor, _| reply(game.state[actor].durable.xp)),
    method("GetAllSkills", &[], |game, actor, _| {
        Ok(game.state[actor]
            .durable
            .skills
            .iter()
            .map(|(skill, &level)| (skill.name().to_owned(), level.into()))
            .collect())
    }),
    method("AddEventLog", &[Str, Str], |game, actor, args| {
        reply(game.note(actor, args.str(0), args.str(1).to_owned()))
    }),
    method("GetSetting", &[Str], |game, actor, args| {
        reply(game.option(actor, &args.word(0)).unwrap_or(""))
    }),
    method("SetSetting", &[Str, Str], |game, actor, args| {
        let options = &game.holdings_mut(actor).options;
        if options.len() >= MAX_KEYS && !options.contains_key(&args.word(0)) {
            return Err(format!("a player has at most {MAX_KEYS} settings"));
        }
        reply(game.set_option(actor, &args.word(0), Some(args.str(1)).filter(|it| !it.is_empty())))
    }),
    method("SetResetRoomId", &[Int], |game, actor, args| {
        game.state.durable_mut(actor).refuge = Some(RoomId(args.int(0))).filter(|room| room.0 != 0);
        reply(())
    }),
    method("MarkVisitedRoom", &[Rest], |game, actor, args| {
        let ids = Args::ids(args.list(0)).map(RoomId);
        let rooms: Vec<_> = ids.filter(|room| game.content.rooms.contains_key(room)).collect();
        reply(game.state.vitals_mut(actor).visited.extend(rooms))
    }),
    method("MarkVisitedZone", &[Str], |game, actor, args| {
        match game.content.find_zone(args.str(0)).map(|zone| zone.rooms.clone()) {
            Ok(rooms) => reply(game.state.vitals_mut(actor).visited.extend(rooms)),
            Err(why) => skip(game, why.to_string(), ()),
        }
    }),
    method("GetZoneVisitProgress", &[Str], |game, actor, args| {
        let zone = game.content.zone_named(args.str(0));
        let (visited, total) =
            zone.map_or((0, 0), |it| (game.rooms_visited(actor, it), it.rooms.len()));
        reply(Value::map([
            ("visited", visited.into()),
            ("total", total.into()),
            ("percent", (visited * 100 / total.max(1)).into()),
        ]))
    }),
    method("GetWornItems", &[], |game, actor, _| {
        Ok(game.item_values(game.state[actor].durable.worn.values().cloned().collect()))
    }),
    method("GetWornItem", &[Str], |game, actor, args| {
        let worn =
            Slot::from_name(args.str(0)).and_then(|slot| game.state[actor].durable.worn.get(&slot));
        reply(worn.cloned().map(|item| game.item_value(item)))
    }),
    method("GetGearValue", &[], |game, actor, _| {
        reply(game.gear(actor).map(|it| u64::from(it.value)).sum::<u64>())
    }),
    method("FindInBackpack", &[Str], |game, actor, args| {
        find(game, game.state[actor].durable.pack.clone(), args)
    }),
    method("FindOnBody", &[Str], |game, actor, args| {
        find(game, game.state[actor].durable.worn.values().cloned().collect(), args)
    }),
    method("Uncurse", &[], |game, actor, _| {
        let cursed = game.state[actor].durable.worn.iter().filter(|(_, item)| game.is_cursed(item));
        let (slots, mut lifted) = (Vec::from_iter(cursed.map(|(&slot, _)| slot)), Vec::new());
        for (_, item) in
            game.state.durable_mut(actor).worn.iter_mut().filter(|it| slots.contains(it.0))
        {
            item.changes_mut().cursed = Some(false);
            lifted.push(item.clone());
        }
        Ok(game.item_values(lifted))
    }),
    method("GiveItem", &[Any], |game, actor, args| {
        let Some(item) = args.new_item(game, 0)? else { return reply(()) };
        reply(belongings::gain(game, actor, item))
    }),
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
        let durable = &game.state[actor].durable;
        let worn = durable.worn.values().filter(|_| !args.bool(1));
        reply(durable.pack.iter().chain(worn).any(|item| item.id.0 == args.int(0)))
    }),
    method("GetBackpackItems", &[], |game, actor, _| {
        Ok(game.item_values(game.state[actor].durable.pack.clone()))
    }),
    method("SetMiscCharacterData", &[Str, Any], |game, actor, args| {
        store(&mut game.state.durable_mut(actor).data, args.str(0), savable(args.value(1))?)
    }),
    method("GetMiscCharacterData", &[Str], |game, actor, args| {
        reply(game.state[actor].durable.data.get(args.str(0)).cloned())
    }),
    method("GetMiscCharacterDataKeys", &[Rest], |game, actor, args| {
        let prefixes = Args(args.list(0));
        let keys = game.state[actor].durable.data.keys();
        Ok(keys
            .filter_map(|key| {
                (0..prefixes.0.len().max(1)).find_map(|at| key.strip_prefix(prefixes.str(at)))
            })
            .collect())
    }),
    method("TimerSet", &[Str, Str], |game, actor, args| {
        let period = match game.when(args.str(1)) {
            When::After(period) => period,
            when => Period::Rounds(game.round_of(when) - game.state.clock.round),
        };
        let now = game.state.now;
        let ends = now.saturating_add(period.millis(game.rules.round_ms));
        let durable = game.state.durable_mut(actor);
        durable.timers.insert(args.str(0).to_owned(), ends);
        durable.timer_starts.insert(args.str(0).to_owned(), now);
        reply(())
    }),
    method("TimerExists", &[Str], |game, actor, args| {
        reply(game.state[actor].durable.timers.contains_key(args.str(0)))
    }),
    method("TimerExpired", &[Str], |game, actor, args| {
        let ends = game.state[actor].durable.timers.get(args.str(0)).copied();
        if ends.is_some_and(|ends| ends <= game.state.now) {
            let durable = game.state.durable_mut(actor);
            durable.timers.remove(args.str(0));
            durable.timer_starts.remove(args.str(0));
        }
        reply(ends.is_none_or(|ends| ends <= game.state.now))
    }),
];

fn add(points: &mut i32, args: Args<'_>) -> Reply {
    *points = points.saturating_add(args.int(0).max(0));
    reply(())
}

pub(super) fn has_quest(game: &Game, actor: ActorId, token: &str) -> bool {
    token.parse().is_ok_and(|token| quests::has(game, actor, &token))
}

/// Gives a token to the actor or, by the rules, their party. A leading `-` erases the quest instead.
fn give_quest(game: &mut Game, actor: ActorId, args: Args<'_>) -> Reply {
    let erased = args.str(0).strip_prefix('-');
    let token: QuestToken = match erased.unwrap_or(args.str(0)).parse() {
        Ok(token) => token,
        Err(why) => return skip(game, why, ()),
    };
    let Some(quest) = game.content.quests.get(&token.quest) else {
        return skip(game, no_such("quest", token.quest.0), ());
    };
    if erased.is_none() && quest.position(&token.step).is_none() {
        return skip(game, format!("quest {} has no step {:?}", token.quest, token.step), ());
    }
    let members = party::members(game, actor).filter(|_| game.rules.quests_go_to_party);
    for member in members.unwrap_or_else(|| vec![actor]) {
        game.state.agenda.follow_up(match erased {
            Some(_) => FollowUp::EraseQuest(member, token.quest),
            None => FollowUp::GiveQuest(member, token.clone()),
        });
    }
    reply(())
}

/// The first of `items` that the first argument names.
pub(super) fn find(game: &mut Game, items: Vec<Item>, args: Args<'_>) -> Reply {
    let found = game.find_item(args.str(0), &items).cloned();
    reply(found.map(|item| game.item_value(item)))
}

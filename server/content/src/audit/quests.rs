//! What would stop a player from starting or finishing a quest, and shows only once the rest of the
//! world is linked.

use std::collections::{BTreeSet, VecDeque};

use chitter_text::{choose_from, quote};

use super::{Code, goals, mentions};
use crate::{
    Goal, MobId, Quest, QuestId, RoomId, buff_flag,
    format::{self, Kind, LookGoal},
    link::folded,
    loader::{Fact, World},
    report::Reporter,
    yaml::{At, Field},
};

pub(crate) fn check(world: World, id: QuestId) -> Option<()> {
    let quest = world.quests().get(&id)?;
    let has_goals = quest.steps.iter().any(|step| step.goal.is_some());
    if quest.giver.is_none() && quest.required_quests.is_empty() && !has_goals {
        return None;
    }
    let source = world.definition::<format::Quest>(world.index().file(Kind::Quest, id.0)?)?.source;
    let (file, report) = (&source.file, source.report);
    for required in file.requires.get().into_iter().flat_map(|it| it.quests.iter()) {
        check_circle(world, id, required, report);
    }
    let mut cast = vec![&file.giver];
    for At { value: step, .. } in file.steps.iter() {
        let victim = step.kill.get().map(|it| &it.mobid);
        cast.extend(
            victim.into_iter().chain(step.bring.get().map(|it| &it.to)).chain([&step.talk]),
        );
        victim.and_then(Field::at).into_iter().for_each(|mob| check_mortal(world, mob, report));
        let parcel = step.bring.get().and_then(|it| it.itemid.at());
        parcel.into_iter().for_each(|item| _ = goals::check_portable(world, item, report));
        step.look.get().into_iter().for_each(|goal| _ = check_nouns(world, goal, report));
    }
    let mut seen = BTreeSet::new();
    for mob in cast.into_iter().filter_map(Field::at).filter(|mob| seen.insert(mob.value)) {
        check_spawned(world, mob, report);
    }
    Some(())
}

/// Reports a circle of prerequisites once, in the quest that has its lowest id.
fn check_circle(world: World, id: QuestId, required: &At<QuestId>, report: Reporter) {
    let mut seen = BTreeSet::new();
    let mut paths = VecDeque::from([(required.value, format!("quest {id} requires "))]);
    while let Some((next, path)) = paths.pop_front() {
        if next == id {
            let message = format!("nobody can start this quest: {path}{id}");
            let help = "take one of those out of its `requires`";
            return report.error(Code::QuestCircle, required.span, &message, help);
        }
        let quest = world.quests().get(&next).filter(|_| next > id && seen.insert(next));
        let further = quest.into_iter().flat_map(|it| &it.required_quests);
        paths.extend(further.map(|&it| (it, format!("{path}{next}, which requires "))));
    }
}

fn check_mortal(world: World, mob: &At<MobId>, report: Reporter) {
    let buffs = world.mobs().get(&mob.value).into_iter().flat_map(|it| &it.buffs);
    let mut buffs = buffs.filter_map(|id| world.buffs().get(id));
    if let Some(buff) = buffs.find(|it| it.flags.iter().any(|flag| flag == buff_flag::PROTECTED)) {
        let message =
            format!("nobody can attack mob {}, as buff {} protects it", mob.value, buff.id);
        let help = "choose another mob, or take that buff out of its `buffids`";
        report.warning(Code::QuestSteps, mob.span, &message, help);
    } else {
        goals::check_exposed(world, mob, report);
    }
}

fn check_nouns(world: World, goal: &LookGoal, report: Reporter) -> Option<()> {
    let id = match *goal.roomid.get()? {
        RoomId::START => world.rules().start_room,
        id => id,
    };
    let room = world.rooms().get(&id).filter(|it| !world.damaged_in_linking().has(&it.file))?;
    let names = Vec::from_iter(room.nouns.keys().map(String::as_str));
    for noun in goal.nouns.iter().filter(|it| !room.nouns.contains_key(&folded(&it.value))) {
        let message = format!("room {id} has no noun {}", quote(&noun.value));
        let help = match names[..] {
            [] => "add it to the room's `nouns`".to_owned(),
            _ => choose_from(&noun.value, &names),
        };
        report.error(Code::MissingNoun, noun.span, &message, &help);
    }
    Some(())
}

/// A script that holds the mob's id may spawn it, and a broken file may have been meant to.
fn check_spawned(world: World, mob: &At<MobId>, report: Reporter) {
    if world.homes().has(&mob.value) || !world.mobs().has(&mob.value) {
        return;
    }
    let id = mob.value;
    let is_damaged = |path: &String| path.starts_with(Kind::Room.folder());
    if !mentions::scripts(world).flat_map(mentions::numbers).any(|it| it == id.0)
        && !world.damaged_in_linking().keys().any(is_damaged)
    {
        let message = format!("no player can meet mob {id}, as nothing spawns it");
        let help = format!("add `- mobid: {id}` to a room's `spawninfo`");
        report.warning(Code::QuestSteps, mob.span, &message, &help);
    }
}

/// States the rooms that a quest's rewards take players to, and those that they take them from.
pub(super) fn state_teleports(world: World, quest: &Quest) {
    for (room, step) in quest.teleports() {
        world.state(Fact::WayIn(room));
        match step.and_then(|step| step.goal.as_ref()) {
            Some(&(Goal::Visit(room) | Goal::Look { room, .. })) => world.state(Fact::WayOut(room)),
            Some(&(Goal::Kill { mob, .. } | Goal::Bring { to: mob, .. } | Goal::Talk(mob))) => {
                world.state(Fact::Guide(mob));
            }
            Some(Goal::Tally(_)) | None => {}
        }
    }
}

//! A quest's goals that name something real, and yet can never be met.

use super::{Code, mentions, stock::Stock};
use crate::{
    Item, ItemId, Mob, MobId, RoomFlag, ScriptOwner, Skill, Spawned, Ware, loader::World,
    report::Reporter, yaml::At,
};

/// The mob commands that are known to leave a mob with no `maxwander` where it is.
const STATIONARY: &[&str] = &["emote", "look", "noop", "say", "sayto", "shout", "wander"];

const CALL: &str = "callforhelp";

/// Warns of a `bring` of an item that does not reach a pack by being picked up.
pub(super) fn check_portable(world: World, id: &At<ItemId>, report: Reporter) -> Option<()> {
    let item = world.items().get(&id.value)?;
    let (why, key) = match (item.is_fixed, item.gold) {
        (true, _) => ("it cannot be picked up", "give it `fixed: false`"),
        (_, 1..) => ("it turns into gold when it is picked up", "take away its `gold`"),
        _ => return None,
    };
    if !is_handed_out(world, item) {
        let message = format!("no player can bring item {}, as {why}", item.id);
        report.warning(
            Code::QuestSteps,
            id.span,
            &message,
            &format!("choose another item, or {key}"),
        );
    }
    Some(())
}

/// Whether a quest, a shop, a mob, a theft or a script may put an item straight into a pack.
fn is_handed_out(world: World, item: &Item) -> bool {
    let (mobs, mut stock) = (world.mobs().all(), Stock::new(world));
    stock.add_quests();
    let gives = |text: &str| text.to_lowercase().contains("give");
    let can_be_stolen = world.taught().has(&Skill::Skulduggery);
    for mob in mobs.values() {
        let is_scripted =
            world.written_scripts().has(&ScriptOwner::Mob(mob.id, mob.script_tag.clone()));
        if can_be_stolen || is_scripted || commands(mob).any(gives) {
            stock.add_mob(mob.id);
        }
    }
    let has_id = |text: &str| mentions::numbers(text).any(|it| it == item.id.0);
    let is_named = |text: &str| has_id(text) || text.contains(&item.simple_name);
    stock.has(item.id)
        || mobs.values().flat_map(|mob| &mob.shop).any(|line| line.ware == Ware::Item(item.id))
        || mentions::scripts(world).any(|it| it.contains("GiveLoot") || gives(it) && is_named(it))
        || mentions::broken_files(world).any(|it| has_id(&it))
}

/// Warns of a `kill` of a mob that is only ever in peaceful rooms.
pub(super) fn check_exposed(world: World, id: &At<MobId>, report: Reporter) -> Option<()> {
    let (mob, first) = (world.mobs().get(&id.value)?, world.homes().first(&id.value)?);
    for home in world.homes().members(mob.id) {
        let room = world.rooms().get(home).filter(|it| it.flags.has(RoomFlag::Peaceful))?;
        let may_leave = room.spawns.iter().any(|spawn| {
            matches!(&spawn.what, Spawned::Mob(it) if it.id == mob.id && may_move(world, &it.amend(mob)))
        });
        if may_leave {
            return None;
        }
    }
    // A script may spawn the mob elsewhere, move it, or end the peace.
    let has_id = |text: &str| mentions::numbers(text).any(|it| it == mob.id.0);
    let meddles = |it: &str| has_id(it) || it.contains("GetMob") || it.contains("SetFlag");
    if !mentions::scripts(world).any(meddles)
        && !mentions::broken_files(world).any(|it| has_id(&it))
    {
        let message = format!(
            "nobody can attack mob {}, as it stays in peaceful rooms, such as room {first}",
            mob.id
        );
        let help = "choose another mob, spawn it in another room too, or give it a `maxwander`";
        report.warning(Code::QuestSteps, id.span, &message, help);
    }
    Some(())
}

/// Whether a mob may leave its room by its own doing, or to answer a call for help.
fn may_move(world: World, mob: &Mob) -> bool {
    let words = mob.idle_commands.iter().flat_map(|line| line.split(';'));
    let mut words = words.filter_map(|command| command.split_whitespace().next());
    let is_called_by = |caller: &Mob| {
        // Mobs with no group are all allies.
        let is_ally = caller.groups.iter().any(|it| mob.groups.contains(it))
            || caller.groups.is_empty() && mob.groups.is_empty();
        let mut calls = commands(caller).map(str::to_lowercase).filter(|it| it.contains(CALL));
        calls.any(|it| is_ally || it.contains(&mob.name.to_lowercase()))
    };
    mob.max_wander != 0
        || words.any(|word| !STATIONARY.iter().any(|it| it.eq_ignore_ascii_case(word)))
        || world.written_scripts().has(&ScriptOwner::Mob(mob.id, mob.script_tag.clone()))
        || world.mobs().all().values().any(|it| it.id != mob.id && is_called_by(it))
        || mentions::scripts(world).any(|it| it.contains(CALL))
}

fn commands(mob: &Mob) -> impl Iterator<Item = &str> {
    let lists = [&mob.idle_commands, &mob.combat_commands, &mob.angry_commands];
    lists.into_iter().flatten().chain(&mob.gift_refusal).map(String::as_str)
}

//! Finds what heals in a fight, what hurts in a room and what a weapon is worth, by trying each.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{
    Content, Dice, Item, ItemId, Loaded, Mob, MobId, Room, RoomId, Slot, Stated, Zone, ZoneName,
    buff_flag,
};
use chitter_game::{Adjustment, Arrival, SavedActor};

use crate::{SimError, arena, bot_game::BotGame, runs::GameFactory};

/// The tester's level is high enough that no food heals it from this health to full health.
const LEVEL: i32 = 100;
const HEALTH: i32 = 100;

/// How long a food is watched, and how long a room is.
const FOOD_ROUNDS: u32 = 6;
const ROOM_ROUNDS: u32 = 12;

/// How long a weapon is tried, and the percentage of its damage that is more than luck could add.
const SPARRING_ROUNDS: u64 = 150;
const CLEARLY_MORE: i64 = 135;

/// No script belongs to these ids.
const ROOM: RoomId = RoomId(i32::MIN);
const DUMMY: MobId = MobId(i32::MIN);

/// What an item does for someone who uses it in a fight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Food {
    pub(crate) heals: i32,
    /// The rounds for which it goes on healing. To use another sooner would waste this one.
    pub(crate) rounds: u32,
}

pub(crate) fn foods(world: &Loaded) -> Result<BTreeMap<ItemId, Food>, SimError> {
    let Some(model) = world.content.mobs.values().next() else { return Ok(BTreeMap::new()) };
    let factory = GameFactory::new(&sparring_room(world, model));
    let health_by_round = |item: Option<ItemId>| -> Result<Vec<i32>, SimError> {
        let mut game = tester(&factory)?;
        item.into_iter().for_each(|item| game.adjust(0, Adjustment::Item(item)));
        game.type_line(0, "attack dummy");
        item.into_iter().for_each(|item| game.type_line(0, &format!("use !{item}")));
        Ok(watch(game, FOOD_ROUNDS))
    };
    let (unaided, mut foods) = (health_by_round(None)?, BTreeMap::new());
    for item in world.content.items.values().filter(|it| may_be_food(&world.content, it)) {
        let aided = health_by_round(Some(item.id))?;
        let gains =
            Vec::from_iter(aided.iter().zip(&unaided).map(|(with, without)| with - without));
        if let Some(&heals) = gains.last().filter(|&&heals| heals > 0) {
            let rounds = gains.iter().take_while(|&&gain| gain < heals).count() as u32;
            foods.insert(item.id, Food { heals, rounds });
        }
    }
    Ok(foods)
}

/// Whether an item is used up, and leaves its user able to fight and to flee.
fn may_be_food(content: &Content, item: &Item) -> bool {
    use buff_flag::{CANCEL_ON_COMBAT, NO_COMBAT, NO_FLEE, NO_GO};
    let mut flags = item.buffs.iter().flat_map(|buff| &content.buffs[buff].flags);
    item.consumed.is_some()
        && !item.is_kept_when_spent
        && item.quest_token.is_none()
        && !flags.any(|it| [CANCEL_ON_COMBAT, NO_COMBAT, NO_FLEE, NO_GO].contains(&it.as_str()))
}

/// Whether a character does clearly more damage to a mob of some level without its weapon.
pub(crate) fn fights_better_unarmed(
    world: &Loaded,
    character: &SavedActor,
    (mob, level): (&Mob, i32),
) -> Result<bool, SimError> {
    let factory = GameFactory::new(&sparring_room(world, &Mob { level, ..mob.clone() }));
    let damage = |is_armed: bool| -> Result<i64, SimError> {
        let mut game = BotGame::new(factory.game(0)?, false);
        game.enter(0, Arrival::Returning(Box::new(character.clone())));
        let weapon = game.view(0).and_then(|view| view.worn.get(&Slot::Weapon).copied());
        if let Some(weapon) = weapon.filter(|_| !is_armed) {
            game.type_line(0, &format!("remove !{weapon}"));
        }
        game.type_line(0, "attack dummy");
        let health = |game: &BotGame| Some(game.view(0)?.mobs.first()?.health);
        let before = health(&game).unwrap_or(0);
        game.wait(SPARRING_ROUNDS * game.round_ms());
        Ok(i64::from(before - health(&game).unwrap_or(0)))
    };
    Ok(damage(false)? * 100 > damage(true)? * CLEARLY_MORE)
}

/// The mutators that take health from a player who stands in their rooms.
pub(crate) fn harmful_mutators(world: &Loaded) -> Result<BTreeSet<String>, SimError> {
    let health_after = |mutators: &[String]| -> Result<Option<i32>, SimError> {
        let game = tester(&GameFactory::new(&test_room(world, mutators)))?;
        Ok(watch(game, ROOM_ROUNDS).pop())
    };
    let (sheltered, mut harmful) = (health_after(&[])?, BTreeSet::new());
    for (id, _) in world.content.mutators.iter().filter(|it| !it.1.player_buffs.is_empty()) {
        if health_after(std::slice::from_ref(id))? < sheltered {
            harmful.insert(id.clone());
        }
    }
    Ok(harmful)
}

/// The world with one bare room in place of its own, so that a game starts at once and nothing
/// disturbs a trial.
fn test_room(world: &Loaded, mutators: &[String]) -> Loaded {
    let (mut world, name) = (world.clone(), ZoneName::from("Trials"));
    let room = Room { mutators: mutators.to_vec(), ..Room::blank(ROOM, name.clone()) };
    let zone = Zone { name: name.clone(), rooms: [ROOM].into_iter().collect(), ..Zone::default() };
    world.content.rooms = [(ROOM, room)].into_iter().collect();
    world.content.zones = [(name, zone)].into_iter().collect();
    (world.rules.start_room, world.rules.death_room) = (ROOM, ROOM);
    world
}

/// The test room, with a dummy that is built like this mob.
fn sparring_room(world: &Loaded, model: &Mob) -> Loaded {
    let mut world = test_room(world, &[]);
    let mut room = world.content.rooms[&ROOM].clone();
    room.spawns.push(arena::lone_spawn(arena::plain_entry(DUMMY)));
    world.content.rooms.insert(ROOM, room);
    world.content.mobs.insert(DUMMY, dummy(model));
    world
}

/// A mob that does nothing, hits nobody, and outlasts any trial.
fn dummy(model: &Mob) -> Mob {
    let exactly = |bonus| Some(Dice { attacks: 1, count: 0, sides: 1, bonus });
    let (health, damage, hit_chance) = (exactly(1_000_000), exactly(0), Some(0));
    Mob {
        id: DUMMY,
        name: "dummy".to_owned(),
        idle_commands: Vec::new(),
        combat_commands: Vec::new(),
        buffs: Vec::new(),
        items: Vec::new(),
        equipment: BTreeMap::new(),
        loot: Vec::new(),
        max: None,
        stated: Some(Box::new(Stated { health, damage, hit_chance, ..Stated::default() })),
        ..model.clone()
    }
}

fn tester(factory: &GameFactory) -> Result<BotGame, SimError> {
    let mut game = BotGame::new(factory.game(0)?, false);
    game.enter_newcomer(0, false);
    game.adjust(0, Adjustment::Level(LEVEL));
    let half = game.view(0).map_or(0, |view| (view.max_health + 1) / 2);
    game.adjust(0, Adjustment::Health(HEALTH.min(half)));
    Ok(game)
}

/// The tester's health now, and after each round.
fn watch(mut game: BotGame, rounds: u32) -> Vec<i32> {
    let healths = (0..=rounds).map(|round| {
        if round > 0 {
            game.wait_a_round();
        }
        game.view(0).filter(|_| game.falls.is_empty()).map_or(0, |view| view.health)
    });
    healths.collect()
}

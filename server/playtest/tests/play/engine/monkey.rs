//! Random play in a world whose scripts move, kill and spawn things at the worst moments.

use super::world::World;
use crate::harness::Play;

const NAMES: [&str; 3] = ["Ash", "Bob", "Cat"];
const ROOMS: [i32; 6] = [1, 2, 3, 4, 5, 100];
/// Gems and rings are neither spawned again nor used up, so their number must never change.
const TREASURES: [(i32, usize); 2] = [(1, 6), (2, 3)];

const THINGS: &[&str] = &["gem", "all", "2.gem", "all.gem", "ring", "bun", "all.bun", "3 gold"];
const FOLK: &[&str] = &["imp", "2.imp", "ogre", "grocer", "ash", "bob", "cat"];

/// `T` stands for a thing and `W` for someone.
const LINES: &[&str] = &[
    "east",
    "east",
    "west",
    "west",
    "up",
    "down",
    "hatch",
    "climb",
    "search",
    "look T",
    "look W",
    "get T",
    "get all",
    "get all",
    "drop T",
    "give T to W",
    "give T W",
    "show T W",
    "wear T",
    "remove T",
    "eat T",
    "rub T",
    "buy bun",
    "sell bun",
    "attack W",
    "attack W",
    "attack",
    "flee",
    "consider W",
    "ask W",
    "rest",
    "suicide",
    "party invite W",
    "party accept",
    "party accept",
    "party leave",
    "party kick W",
    "party promote W",
    "party disband",
    "party",
    "quit",
    "/wait",
    "/wait",
    "/wait",
    "/wait 1 real second",
    "/wait 5 rounds",
    "/set level 7",
    "/set hp 1",
    "zone reset all",
    "spawn mob 1",
    "teleport 4",
    "teleport W",
];

/// Every hook of every script does the same few random things, to anyone in its room.
const MISCHIEF: &str = "
    const pick = list => list[RandInt(0, list.length - 1)];
    function mischief(room) {
        const all = room.GetAllActors(), it = pick(all), other = pick(all);
        if (it) switch (RandInt(0, 45)) {
            case 0: it.MoveRoom(pick([1, 2, 3, 4, 5, 100])); break;
            case 1: it.AddHealth(-99); break;
            case 2: it.Command('suicide', RandInt(0, 1)); break;
            case 3: it.Command('quit'); it.GiveQuest('1-start'); it.GiveQuest('1-end'); break;
            case 4: if (room.GetMobs().length < 4) room.SpawnMob(1).Command('attack ' + it.ShorthandId()); break;
            case 5: it.GiveBuff(1); break;
            case 6: room.ResetZone(); break;
            case 7: it.Command(pick(['get all', 'drop all', 'east', 'west', 'flee']), RandInt(0, 2)); break;
            case 8: it.Command('give all ' + other.ShorthandId()); break;
            case 9: it.SetHealth(99); it.GiveQuest('-1'); break;
            case 10: if (it.UserId()) for (const item of room.GetItems()) { room.DestroyItem(item); it.GiveItem(item) } break;
        }
        return RandInt(0, 19) == 0;
    }";

fn script(hooks: &str, room: &str) -> String {
    let hook = |name| format!("function {name}(...args) {{ return mischief({room}) }}\n");
    hooks.split(' ').map(hook).chain([MISCHIEF.to_owned()]).collect()
}

/// Room 5 is an annex that a reload may take away.
fn world(with_annex: bool) -> World {
    let imp = "groups: imps, maxwander: 2, activitylevel: 40, itemdropchance: 100, \
        idlecommands: [wander, get all, wear all], combatcommands: 'callforhelp 2:imp:yells'";
    let mut world = World::row(4)
        .zone("reset: 40 rounds, callforhelp: count")
        .rules("death.protected_level: 0, death.drop_chance: 50, world.death_room: 2")
        .exit(2, "hatch", 100, "lock: {difficulty: 5, sequence: SEARCH}")
        .exit(100, "down", 2, "")
        .item(1, "gem", "")
        .item(2, "ring", "type: ring, wornbuffids: 1")
        .item(3, "bun", "type: food, uses: 2, buffids: 1")
        .buff(1, "jinx", "triggercount: 3, flags: cancel-on-combat")
        .quest(1, "Errand", "rewards: {itemid: 3, roomid: 3}")
        .mob(1, "imp", "raceid: 1", imp)
        .mob(2, "ogre", "raceid: 3", "hates: imps, maxwander: -1, combatcommands: callforhelp 3")
        .mob(3, "grocer", "shop: [{itemid: 3, price: 4, quantitymax: 3}]", "itemdropchance: 100")
        .room(1, &format!("items: [{}]", ["{itemid: 1}, {itemid: 1}, {itemid: 2}"; 3].join(", ")))
        .spawns(1, "{mobid: 3}, {itemid: 3, count: 1-3}")
        .spawns(3, "{mobid: 1, count: 1-4}")
        .spawns(100, "{mobid: 2, count: 2, respawnrate: 5 rounds}");
    if with_annex {
        world = world.exit(4, "up", 5, "").exit(5, "down", 4, "");
    }
    let any_room = "args.find(it => it.RoomId)";
    for &room in ROOMS.iter().filter(|&&room| with_annex || room != 5) {
        world = world.script(
            "room",
            room,
            &script("onEnter onExit onIdle onCommand onReset", any_room),
        );
    }
    let mob = script(
        "onIdle onAsk onGive onShow onHurt onDie onPlayerDowned onCommand onReset",
        any_room,
    );
    let item = script("onFound onLost onPurchase onCommand", any_room);
    (1..=3).fold(world, |world, id| world.script("mob", id, &mob).script("item", id, &item)).script(
        "buff",
        1,
        &script("onStart onTrigger onEnd", "GetRoom(args[0].GetRoomId())"),
    )
}

/// Plays at random, and gives the game and everything that was seen.
fn romp(seed: u64, steps: usize) -> (Play, String) {
    let mut state = seed;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let (mut play, mut seen) = (world(true).seeded(seed), String::new());
    for step in 1..=steps {
        let name = NAMES[below(NAMES.len())];
        let line = LINES[below(LINES.len())].replace('T', THINGS[below(THINGS.len())]);
        let line = line.replace('W', FOLK[below(FOLK.len())]);
        seen += &play.enter_as(name);
        if step % 150 == 0 {
            seen += &play.reload(&world(step % 300 == 0));
        } else {
            seen += &play.run(&line);
        }
    }
    (play, seen)
}

impl Play {
    /// A script may make a character quit as soon as they arrive.
    fn enter_as(&mut self, name: &str) -> String {
        let mut seen = String::new();
        loop {
            seen += &self.run(&format!("/as {name}"));
            if self.is_present() {
                return seen;
            }
        }
    }
}

#[test]
fn random_play_neither_loses_nor_doubles_an_item() {
    for seed in 0..6 {
        let (mut play, seen) = romp(seed, 600);
        assert!(seen.contains("dies.") && seen.contains("You pick up"));
        // In a calm copy of the world, every mob gives up what it holds.
        let purge = "function onCommand_purge(rest, user, room) {
            for (const mob of room.GetMobs()) mob.Command('suicide');
            return true;
        }";
        play.enter_as("Ash");
        play.reload(
            &ROOMS
                .iter()
                .fold(world(true).without_scripts(), |it, &room| it.script("room", room, purge)),
        );
        play.run("/wait 5 rounds\n/as Dan");
        for room in ROOMS {
            play.run(&format!("teleport {room}\npurge"));
        }
        let mut items: Vec<_> = ROOMS.iter().flat_map(|&room| play.room(room).items).collect();
        for name in NAMES {
            play.enter_as(name);
            // What a mob held for a player in a room that was taken away comes by letter.
            play.run("inbox");
            items.extend(play.state().items.into_iter().chain(play.state().worn));
        }
        let count = |(id, _)| (id, items.iter().filter(|item| item.0 == id).count());
        assert_eq!(TREASURES.map(count), TREASURES, "seed {seed}");
    }
}

#[test]
fn the_same_seed_and_input_give_the_same_game() {
    assert_eq!(romp(7, 200).1, romp(7, 200).1);
    let wanderings = |seed| world(true).seeded(seed).run("teleport 3\n/wait 20 rounds");
    assert_ne!(wanderings(1), wanderings(2));
}

//! A game that is told only what an edit changed plays on as one that is told that everything did.

use chitter_content::{Difference, Loaded};
use chitter_game::{Client, Game, Input, Output, Role, SavedWorld, UserId};
use proptest::{
    prelude::*,
    test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner},
};

use super::{
    server::{loaded, newcomer},
    world::World,
};

const NAMES: [&str; 3] = ["Ash", "Bob", "Cat"];

const LINES: &[&str] = &[
    "east",
    "east",
    "west",
    "up",
    "down",
    "gap",
    "rift",
    "dive",
    "blank",
    "tear",
    "fog",
    "bless",
    "look",
    "look imp",
    "talk imp",
    "get all",
    "drop all",
    "wear ring",
    "wield club",
    "eat bun",
    "put bun in chest",
    "give ring to imp",
    "give club to imp",
    "attack imp",
    "attack ogre",
    "flee",
    "tame",
    "spawn mob 1",
    "spawn mob 2",
    "spawn item 1\nget ring\nwear ring",
    "teleport 3",
    "teleport 4",
    "teleport 5",
    "teleport 100",
    "spawn item 2\nget club\nwield club",
    "zone reset all",
    "kills",
    "party invite bob",
    "party accept",
];

/// What players can do besides the ordinary commands: enter private copies, open a temporary exit,
/// start a mutator, and give a buff to or take a servant from among the mobs at hand.
const POWERS: &str = "function onCommand(word, rest, user, room) {
    const mob = room.GetMobs()[0];
    if (word == 'dive') user.MoveRoom(CreateInstancesFromRoomIds([2, 3, 4])[2]);
    else if (word == 'blank') user.MoveRoom(CreateEmptyRoomInstances(1)[0]);
    else if (word == 'tear') room.AddTemporaryExit('rift', 'rift', 4, '90 rounds');
    else if (word == 'fog') room.AddMutator('mist');
    else if (word == 'bless') mob && mob.GiveBuff(2);
    else if (word == 'tame') mob && mob.CharmSet(user.UserId(), -1);
    else return false;
    return true }";

const CHOICES: usize = 20;

/// A world, as one of three alternatives for each of its parts.
fn world(design: [usize; CHOICES]) -> World {
    let mut choices = design.into_iter();
    let mut pick = |options: [&'static str; 3]| options[choices.next().unwrap()];
    let some = |world: World, keys: &str, add: &dyn Fn(World, &str) -> World| match keys {
        "absent" => world,
        _ => add(world, keys),
    };
    let counter = |word: &str| {
        format!(
            "let n = 0; function onAsk(mob) {{ mob.Command('say {word}' + ++n) }}
            function onEnter(user) {{ user.SendText('{word}' + ++n) }}"
        )
    };
    let mut world = World::row(3)
        .join(3, 100)
        .file("scripts/user.js", POWERS)
        .item(3, "bun", "type: food, buffids: 2")
        .rules(pick(["", "world.death_room: 2", "progression.health_base: 3"]))
        .zone(pick([
            "reset: 30 rounds",
            "reset: 9 rounds, roomid: 2",
            "mutators: [{mutatorid: mist}]",
        ]))
        .room(1, pick(["", "mapsymbol: X", "nouns: {moss: Green.}"]))
        .spawns(
            1,
            pick(["{mobid: 1}, {itemid: 3}", "{itemid: 1}", "{mobid: 1, name: boss}, {gold: 5}"]),
        )
        .spawns(
            2,
            pick([
                "{mobid: 1, count: 2, respawnrate: 9 rounds}",
                "{mobid: 1, respawnrate: 2 rounds}",
                "{mobid: 2}",
            ]),
        )
        .room(2, pick(["containers: {chest: {}}", "mapsymbol: X", "mutators: [{mutatorid: mist}]"]))
        .spawns(100, pick(["{mobid: 2}", "{mobid: 1}, {mobid: 2}", "{itemid: 2}"]))
        .race(4, "sprite", pick(["", "buffids: [1]", "disabledslots: [ring, weapon]"]));
    world = some(world, pick(["up", "gap", "absent"]), &|world, exit| {
        world.exit(3, exit, 4, "").exit(4, "down", 3, "").spawns(4, "{mobid: 1}, {itemid: 1}")
    });
    world =
        some(world, pick(["raceid: 4", "raceid: 1, alignment: 9", "absent"]), &|world, keys| {
            let habits =
                "maxwander: 2, activitylevel: 40, idlecommands: [wander, get all, wear all]";
            world.mob(1, if keys.len() > 9 { "grey imp" } else { "imp" }, keys, habits)
        });
    world = some(world, pick(["", "buffids: [1]", "absent"]), &|world, keys| {
        world.mob(2, "ogre", "raceid: 4, equipment: {ring: {itemid: 1}}", keys)
    });
    let rings =
        ["type: ring, statmods: {healthmax: 30}", "type: ring, wornbuffids: 1", "type: neck"];
    world = world.item(1, "ring", pick(rings));
    world = some(world, pick(["type: weapon", "type: junk", "absent"]), &|world, keys| {
        world.item(2, "club", keys)
    });
    for id in [1, 2] {
        world = some(world, pick(["20", "-3", "absent"]), &|world, health| {
            world.buff(
                id,
                "vigour",
                &format!("triggercount: 60, statmods: {{healthmax: {health}}}"),
            )
        });
    }
    let mists =
        ["namemodifier: {text: Mist}, decayrate: 40 rounds", "exits: {gap: {roomid: 4}}", "absent"];
    world = some(world, pick(mists), &|world, keys| {
        world.file("mutators/mist.yaml", &format!("{{mutatorid: mist, {keys}}}"))
    });
    for (kind, id) in [("mob", 1), ("room", 2)] {
        world = some(world, pick(["one", "two", "absent"]), &|world, word| {
            world.script(kind, id, &counter(word))
        });
    }
    // Room 5 moves between zones, and so do those who are in it.
    let annex = format!(
        "{{roomid: 5, zone: {}, title: Annex, exits: {{down: {{roomid: 1}}}}}}",
        pick(["Wood", "Town", "Moor"])
    );
    world.file("rooms/annex/5.yaml", &annex)
}

#[derive(Clone, Debug)]
enum Step {
    Type(u32, &'static str),
    Wait(u64),
    /// New alternatives for some parts of the world.
    Edit(Vec<(usize, usize)>),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => (1..=3_u32, prop::sample::select(LINES)).prop_map(|(user, line)| Step::Type(user, line)),
        2 => (1..5_u64).prop_map(Step::Wait),
        3 => prop::collection::vec((0..CHOICES, 0..3_usize), 1..3).prop_map(Step::Edit),
    ]
}

fn start(world: Loaded, seed: u64) -> Game {
    let setup = chitter_script::setup(world).unwrap();
    let mut game = Game::new(setup, SavedWorld::default(), seed, 0).unwrap();
    for (user, name) in (1..).map(UserId).zip(NAMES) {
        let client = Client { takes_data: true, screen_reader: false };
        game.apply(Input::Enter {
            user,
            role: Role::Admin,
            arrival: newcomer(name, false),
            client,
        });
    }
    game
}

/// What each player is told, and what their client is sent.
fn output(game: &mut Game) -> Vec<String> {
    let lines = game.take_output().into_iter().filter_map(|output| match output {
        Output::Text(user, text) => Some(format!("{user:?} {text}")),
        Output::Data(user, package) => Some(format!("{user:?} {} {}", package.name, package.json)),
        _ => None,
    });
    lines.collect()
}

fn play_both(seed: u64, steps: &[Step]) {
    let mut design = [0; CHOICES];
    let first = loaded(&world(design));
    let mut games = [start(first.clone(), seed), start(first, seed)];
    for (at, step) in steps.iter().enumerate() {
        match step {
            Step::Type(user, lines) => {
                for (game, line) in (0..2).flat_map(|game| lines.lines().map(move |it| (game, it)))
                {
                    games[game].apply(Input::line(UserId(*user), line));
                }
            }
            Step::Wait(rounds) => {
                games
                    .iter_mut()
                    .for_each(|it| _ = it.apply(Input::Advance(it.now() + rounds * 4000)));
            }
            Step::Edit(edits) => {
                edits.iter().for_each(|&(part, choice)| design[part] = choice);
                let edited = loaded(&world(design));
                for (game, tell) in
                    games.iter_mut().zip([Difference::between, Difference::everything])
                {
                    let difference = tell(game.content(), &edited.content);
                    game.reload(edited.content.clone(), edited.rules.clone(), &difference).unwrap();
                }
            }
        }
        let [told, untold] = &mut games;
        let place = format!("at step {at}, {step:?}, in {design:?}");
        assert_same(&output(told), &output(untold), &place);
        assert_same(&told.records(), &untold.records(), &place);
    }
}

/// Shows only the first entries that differ.
#[track_caller]
fn assert_same<T: PartialEq + std::fmt::Debug>(one: &[T], other: &[T], place: &str) {
    for at in 0..one.len().max(other.len()) {
        assert_eq!(one.get(at), other.get(at), "{place}");
    }
}

#[test]
fn a_reload_by_difference_is_as_good_as_a_reload_of_everything() {
    let config =
        Config { cases: 24, max_shrink_iters: 0, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let plays = (any::<u64>(), prop::collection::vec(step(), 200));
    let result = runner.run(&plays, |(seed, steps)| {
        play_both(seed, &steps);
        Ok(())
    });
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = result {
        panic!("{reason}");
    }
}

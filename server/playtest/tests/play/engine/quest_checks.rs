//! What `check` says of quests.

use chitter_content::Severity;

use super::{
    quest_givers::{WALK, village},
    server::loaded,
    world::World,
};

#[track_caller]
fn assert_only(world: &World, expected: &str) {
    let found = Vec::from_iter(loaded(world).diagnostics.iter().map(|it| {
        let severity = if it.severity == Severity::Error { "error" } else { "warning" };
        format!("{severity} {}: {}; {}", it.code, it.message, it.help)
    }));
    assert!(found.len() == 1 && found[0].contains(expected), "{expected:?} is not {found:#?}");
}

#[test]
fn each_mistake_in_a_step_gives_one_diagnostic() {
    let world = village().room(2, "nouns: {tracks: Small.}").mob(4, "ghost", "", "");
    let world = world.buff(1, "ward", "flags: protected").mob(3, "", "", "buffids: 1");
    for (keys, expected) in [
        ("kill: {mobid: 9}", "error missing-mob"),
        ("kill: {count: 2}", "error missing-key: `mobid`"),
        ("kill: {mobid: 2, count: 0}", "error bad-value"),
        (
            "kill: {mobid: 2}, visit: 2",
            "error conflicting-keys: this step has both `kill` and `visit`",
        ),
        ("kill: {mobid: 3}", "warning quest-steps: nobody can attack mob 3"),
        ("kill: {mobid: 4}", "warning quest-steps: no player can meet mob 4"),
        ("kill: {mobid: 2}, count: 2", "under a step's `kill`"),
        ("bring: {itemid: 9}", "error missing-item"),
        ("bring: {itemid: 1, to: 9}", "error missing-mob"),
        ("visit: 9", "error missing-room"),
        ("visit: 2, reply: Hi.", "warning doubtful-value: nobody says this"),
        ("visit: 2, label: Rooms", "warning doubtful-value: this step counts nothing"),
        (
            "look: {roomid: 2, nouns: trakcs}",
            "error missing-noun: room 2 has no noun `trakcs`; did",
        ),
        ("rewards: {items: [{itemid: 9}]}", "error missing-item"),
    ] {
        assert_only(&world.clone().errand(1, &format!("{{id: start, {keys}}}"), ""), expected);
    }
}

#[test]
fn each_mistake_in_a_quest_gives_one_diagnostic() {
    let world =
        village().file("quests/2.yaml", "{questid: 2, name: Endless, steps: [{id: start}]}");
    let plain = "steps: [{id: start}, {id: end}]";
    for (keys, steps, expected) in [
        ("giver: 9", "steps: [{id: start, bring: {itemid: 1}}, {id: end}]", "error missing-mob"),
        ("secret: no", "steps: [{id: start, bring: {itemid: 1}}, {id: end}]", "missing-key: `to`"),
        (
            "giver: 1",
            "steps: [{id: start}, {id: end, visit: 2}]",
            "error quest-steps: this `visit`",
        ),
        ("giver: 1", "steps: [{id: start}, {id: end, rewards: {gold: 1}}]", "never paid"),
        ("giver: 1", "steps: [{id: start, visit: 2}, {id: done}]", "is never finished"),
        ("offer: Hi.", plain, "the quest has no giver"),
        ("giver: 1, toosoon: Later.", plain, "the quest has no `repeat`"),
        ("requires: {quests: 9}", plain, "error missing-quest"),
        ("requires: {quests: 2}", plain, "nobody can finish quest 2"),
        ("requires: {quests: 1}", plain, "error quest-circle"),
        ("remarks: [{mobid: 3, from: strat, says: Hi.}]", plain, "did you mean `start`?"),
    ] {
        let file = format!("{{questid: 1, name: Errand, {keys}, {steps}}}");
        assert_only(&world.clone().file("quests/1.yaml", &file), expected);
    }
}

#[test]
fn a_circle_of_prerequisites_is_reported_once() {
    let world =
        [(1, 2), (2, 3), (3, 4), (4, 2)].into_iter().fold(village(), |world, (id, first)| {
            world.errand(id, WALK, &format!("requires: {{quests: {first}}}"))
        });
    assert_only(&world, "quest 2 requires 3, which requires 4, which requires 2");
}

#[test]
fn a_steps_teleport_is_a_way_in_and_a_way_out() {
    let steps = "{id: start, visit: 2, rewards: {roomid: 9}}, {id: away, talk: 4}";
    let world = village().mob(4, "hermit", "", "").spawns(9, "{mobid: 4}");
    assert_only(&world.clone().errand(1, steps, ""), "no-way-out");
    assert_eq!(
        loaded(&world.errand(1, steps, "rewards: {roomid: 1}")).diagnostics.iter().count(),
        0
    );
}

#[track_caller]
fn assert_sound(world: &World) {
    let found = Vec::from_iter(loaded(world).diagnostics.iter().map(ToString::to_string));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn what_cannot_be_picked_up_cannot_be_brought_unless_it_is_handed_out() {
    let give = "function onEnter(user) { user.GiveItem(2) }";
    for (keys, why) in [("fixed: true", "cannot be picked up"), ("gold: 5", "turns into gold")] {
        let world = village().item(2, "thing", keys).spawns(2, "{itemid: 2}");
        let asking = world.clone().errand(1, "{id: start, bring: {itemid: 2}}", "");
        assert_only(&asking, &format!("quest-steps: no player can bring item 2, as it {why}"));
        assert_sound(&asking.clone().script("room", 2, give));
        assert_sound(&asking.mob(4, "dealer", "shop: [{itemid: 2}]", ""));
        assert_sound(&world.errand(1, "{id: start, provides: 2, bring: {itemid: 2}}", ""));
    }
}

#[test]
fn more_than_an_items_max_can_be_brought_one_at_a_time() {
    let world = village().item(2, "orb", "max: 1").spawns(2, "{itemid: 2, respawnrate: 2 rounds}");
    let world =
        world.errand(1, "{id: start, bring: {itemid: 2, count: 2}}", "rewards: {itemid: 1}");
    assert_sound(&world);
    let (mut play, trip) = (world.play(), "/wait 5 rounds\neast\nget orb\nwest\ngive orb to elder");
    play.run(&format!("talk elder\n{trip}\n{trip}"));
    assert_eq!(play.pack(), [1]);
}

#[test]
fn a_mob_that_never_leaves_peaceful_rooms_cannot_be_killed() {
    let world = |keys: &str, entry: &str| {
        let world = village().mob(4, "monk", "", keys).room(2, "peaceful: true");
        world.spawns(2, entry).errand(1, "{id: start, kill: {mobid: 4}}", "")
    };
    let still = world("idlecommands: [say Peace.]", "{mobid: 4}");
    assert_only(&still, "warning quest-steps: nobody can attack mob 4, as it stays in peaceful");
    assert_sound(&still.clone().spawns(3, "{mobid: 4}"));
    assert_sound(&still.clone().mob(5, "thug", "", "combatcommands: ['callforhelp 2:monk:yells']"));
    let lever = "function onEnter(user, room) { room.SetFlag('peaceful', false) }";
    assert_sound(&still.script("room", 2, lever));
    assert_sound(&world("maxwander: 1", "{mobid: 4}"));
    assert_sound(&world("", "{mobid: 4, maxwander: 1}"));
    assert_sound(&world("idlecommands: [pathto 3]", "{mobid: 4}"));
}

#[test]
fn a_chest_that_spawns_with_its_only_key_inside_is_reported() {
    let world = village().item(2, "chest", "capacity: 2, lid: {state: locked, key: 1}");
    let world = world.spawns(2, "{itemid: 2, contents: [{itemid: 1}]}");
    assert_only(
        &world,
        "warning locked-out: item 2 is locked, and its key, item 1, is only inside",
    );
    assert_sound(&world.spawns(3, "{itemid: 1}"));
}

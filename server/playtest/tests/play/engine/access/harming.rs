use super::world;
use crate::{engine::world::World, harness::Play};

fn wounds(play: &Play, room: i32) -> i32 {
    play.room(room).mobs.iter().map(|it| it.hp_max - it.hp).sum()
}

fn armed(world: &World) -> Play {
    let mut play = world.clone().spawns(2, "{mobid: 1}").play();
    play.obtain(&[3, 4]).run("equip bow\nskillset brawling 2");
    play
}

#[test]
fn what_is_hurt_from_next_door_comes_to_answer() {
    for line in ["shoot troll east", "throw bomb east", "buff 9\nshoot troll east"] {
        let mut play = armed(&world());
        play.expect(line, "The troll attacks you!");
        assert_eq!(play.census(), [1, 0], "{line}");
    }
}

#[test]
fn what_cannot_answer_is_not_hurt() {
    let lock = "lock: {difficulty: 5}";
    let (safe, locked) = (world().room(1, "nomobs: true"), world().exit(2, "gate", 1, lock));
    for (world, before) in [(safe, "noop"), (locked, "noop"), (world(), "east\nbuff troll 5\nwest")]
    {
        let mut play = armed(&world);
        play.run(before);
        for _ in 0..10 {
            play.obtain(&[4]).run("shoot troll east\nthrow bomb east\n/wait 5 rounds");
        }
        assert_eq!(wounds(&play, 2), 0, "{before}");
    }
}

#[test]
fn a_spell_ends_when_its_caster_or_its_target_may_no_longer_fight() {
    let spell = "{spellid: zip, name: Zip, type: harmsingle, waitrounds: 2, difficulty: 0}";
    let world = world()
        .file("spells/zip.yaml", spell)
        .file("spells/zip.js", "function onMagic(me, it) { it.AddHealth(-5) }")
        .file("scripts/user.js", "function onLogin(user) { user.LearnSpell('zip') }");
    for (change, lands) in [("noop", true), ("buff 3", false), ("buff troll 4", false)] {
        let landed = world.clone().spawns(1, "{mobid: 1}").percent(|play| {
            play.run(&format!("skillset cast 4\ncast zip troll\n/wait\n{change}\n/wait 2 rounds"));
            wounds(play, 1) > 0
        });
        assert_eq!(landed > 0, lands, "{change}");
    }
}

#[test]
fn a_fight_ends_when_its_target_becomes_protected() {
    let mut play = world().spawns(1, "{mobid: 1}").play();
    play.expect("attack troll\nbuff troll 4\n/wait 20 rounds", "not someone to fight");
    assert_eq!(play.run("/wait 20 rounds").matches("You ").count(), 0);
}

#[test]
fn a_reset_heals_the_mobs_that_are_not_fighting() {
    let mut play = world().spawns(1, "{mobid: 1}").spawns(3, "{mobid: 1}").play();
    play.run("zap troll\nteleport 3\nzap troll\nattack troll\nzone reset");
    assert!(wounds(&play, 1) == 0 && wounds(&play, 3) > 0);
}

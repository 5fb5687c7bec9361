//! Casting: mana, waits, targets, fizzles and interruptions.

use super::world::{DEADLY, PUPPET, TOUGH, World, assert_within};
use crate::harness::Play;

/// Each hook tells the room its name and its target.
const HOOKS: &str = "
    const names = it => typeof it == 'string' ? it : [].concat(it).map(it => it.GetCharacterName());
    const note = (hook, caster, target) =>
        SendRoomMessage(caster.GetRoomId(), hook + ':' + names(target) + '.');
    function onCast(caster, target) { note('cast', caster, target) }
    function onWait(caster, target) { note('wait', caster, target) }
    function onMagic(caster, target) { note('magic', caster, target) }";

/// A world with the spell `zip`, which everyone knows. Later hooks in `script` replace [`HOOKS`].
fn world(keys: &str, script: &str) -> World {
    World::row(2)
        .file("spells/zip.yaml", &format!("{{spellid: zip, name: Zip, {keys}}}"))
        .file("spells/zip.js", &format!("{HOOKS}\n{script}"))
        .file(
            "scripts/user.js",
            "function onLogin(user) { user.LearnSpell('zip'); user.TrainSkill('cast', 1) }",
        )
        .mob(1, "troll", TOUGH, "")
        .mob(2, "rat", "", "")
        .mob(3, "ogre", DEADLY, "")
        .script("mob", 1, PUPPET)
}

fn play(keys: &str) -> Play {
    world(keys, "").play()
}

#[test]
fn mana_is_paid_at_once_and_the_spell_works_after_its_waits() {
    let mut play = play("cost: 3, waitrounds: 2");
    assert_eq!(play.run("cast zip the Moon"), "cast:the Moon.\n");
    assert_eq!(play.state().mana, 2);
    play.expect("zip", "in the middle of a spell");
    let rounds = [(); 4].map(|()| play.run("/wait 1 round"));
    let hooks = rounds.map(|seen| ["wait:", "magic:"].map(|it| seen.contains(it)));
    assert_eq!(hooks, [[true, false], [true, false], [false, true], [false, false]]);
    play.expect("/set mana 2\nzip", "takes 3 mana, and you have 2");
}

#[test]
fn only_false_from_on_cast_stops_a_spell_and_then_it_is_free() {
    for (answer, mana) in [("false", 5), ("0", 2), ("undefined", 2)] {
        let mut play = world("cost: 3", &format!("function onCast() {{ return {answer} }}")).play();
        play.run("zip");
        assert_eq!(play.state().mana, mana);
        assert_eq!(play.run("/wait 1 round").contains("magic:"), mana == 2);
    }
}

#[test]
fn an_unknown_spell_gets_a_suggestion() {
    play("cost: 1").expect("cast zipp", "Did you mean zip?");
}

#[test]
fn each_type_of_spell_finds_its_targets() {
    for (kind, line, targets) in [
        ("helpsingle", "zip", "Ash"),
        ("helpsingle", "cast zip on me", "Ash"),
        ("helpsingle", "zip cat", "Cat"),
        ("harmsingle", "cast zip at rat", "rat"),
        ("harmsingle", "attack troll\nzip", "troll"),
        ("helpmulti", "zip", "Ash,Bob"),
        ("harmmulti", "attack troll\nzip", "troll"),
        ("harmmulti", "zip rat", "troll,rat"),
        ("helparea", "zip", "Ash,Bob,Cat,troll,rat"),
        ("harmarea", "zip", "troll,rat"),
    ] {
        let mut play = play(&format!("type: {kind}"));
        play.run("spawn mob 1\nspawn mob 2");
        play.recruit("Bob");
        play.expect(&format!("/as Cat\n/as Ash\n{line}"), &format!("cast:{targets}."));
    }
}

#[test]
fn a_harmful_spell_needs_someone_who_may_be_harmed() {
    let mut play = play("type: harmsingle, cost: 1");
    play.expect("/as Bob\n/as Ash\nzip bob", "cannot fight each other");
    play.expect_not("zip\nzip nobody\nzip me", "cast:");
    assert_eq!(play.state().mana, 5);
}

#[test]
fn a_victim_fights_back_unless_on_magic_says_true() {
    for answer in [false, true] {
        let script = format!("function onMagic() {{ return {answer} }}");
        let mut play = world("type: harmsingle", &script).play();
        play.run("spawn mob 1\nzip troll\n/wait 1 round");
        assert_eq!(play.state().fighting, !answer);
    }
}

#[test]
fn a_kill_by_a_spell_earns_its_experience() {
    let script = "function onMagic(caster, target) { target.AddHealth(-99) }";
    let mut play = world("type: harmsingle", script).play();
    play.expect("spawn mob 2\nzip rat\n/wait 1 round", "The rat dies.");
    assert!(play.state().xp > 0);
}

#[test]
fn a_caster_does_not_strike_while_casting_and_fights_on_afterwards() {
    let script = "function onHurt(mob, room) { room.SendText('Ouch') }";
    let mut play = world("waitrounds: 30", "").script("mob", 1, script).play();
    play.expect_not("spawn mob 1\nattack troll\nzip\n/wait 31 rounds", "Ouch");
    play.obtain(&[99]).expect("/set level 50\nwield doom\n/wait 5 rounds", "Ouch");
}

#[test]
fn walking_away_or_falling_breaks_a_spell_off() {
    for lines in ["east", "spawn mob 3\ncommand ogre attack ash"] {
        let mut play = play("cost: 5, waitrounds: 20");
        let seen = play.run(&format!("zip\n{lines}\n/wait 25 rounds"));
        assert!(seen.contains("Your spell is broken off") && !seen.contains("magic:"), "{seen}");
    }
}

#[test]
fn a_target_who_leaves_is_dropped() {
    let mut play = play("type: helpmulti, waitrounds: 1");
    play.recruit("Bob");
    play.expect("zip\nteleport bob 2\n/wait 2 rounds", "magic:Ash.");
    for line in ["east", "quit"] {
        let mut play = self::play("type: helpsingle, waitrounds: 1");
        play.run(&format!("/as Bob\n/as Ash\nzip bob\n/as Bob\n{line}\n/as Ash"));
        play.expect("/wait 2 rounds", "lost its target");
    }
}

#[test]
fn a_hard_spell_fizzles_by_the_formula_and_still_costs_its_mana() {
    let works = world("difficulty: 75, cost: 5", "").percent(|play| {
        let seen = play.run("zip\n/wait 1 round");
        assert!(play.state().mana < 2 && seen.contains("magic:") != seen.contains("fizzles"));
        seen.contains("magic:")
    });
    assert_within(works, 18..=30);
}

#[test]
fn practice_and_gear_of_the_spells_school_make_it_surer() {
    let ring = "type: ring, subtype: wearable, statmods: {casting: 2, casting-fire: 8}";
    let mut play = world("difficulty: 50, school: Fire", "").item(1, "band", ring).play();
    play.expect("skillset cast 4\nspells", "49%");
    play.obtain(&[1]).expect("wear band\nspells", "59%");
    let mut worked = 0;
    while worked < 19 {
        worked += play.run("zip\n/wait 1 round").matches("magic:").count();
    }
    play.expect("spells", "60%");
}

#[test]
fn a_mob_casts_what_it_is_told_to() {
    let script = "function onMagic(caster, target) { target.AddHealth(-2) }";
    let mut play = world("type: harmsingle, cost: 1", script).play();
    play.run("/set level 5\nspawn mob 1\ndo cast zip ash\n/wait 1 round");
    assert!(play.state().hp < play.state().hp_max);
}

#[test]
fn a_spell_that_a_reload_removes_comes_to_nothing() {
    let mut play = play("waitrounds: 2");
    play.run("zip");
    play.reload(&World::row(2));
    play.expect_not("/wait 5 rounds", "magic:");
    play.expect("spells", "You know no spells");
}

#[test]
fn aid_and_tame_cast_the_worlds_spells_if_it_has_them() {
    let charm = "function onMagic(caster, mob) { mob.CharmSet(caster.UserId(), -1) }";
    let mut play = world("cost: 1", "")
        .race(2, "softie", "tameable: true")
        .file("spells/aidskill.yaml", "{spellid: aidskill, type: helpsingle}")
        .file("spells/aidskill.js", "function onMagic(caster, fallen) { fallen.SetHealth(4) }")
        .file("spells/tameskill.yaml", "{spellid: tameskill, type: harmsingle}")
        .file("spells/tameskill.js", charm)
        .play();
    play.run("skillset all 1\n/as Bob\n/set hp -3\n/as Ash\naid bob\n/wait 1 round\n/as Bob");
    assert!(play.state().hp >= 4);
    play.run("/as Ash\nspawn mob 2\ntame rat\n/wait 1 round\neast");
    assert_eq!((play.census(), play.state().fighting), ([0, 1], false));
}

#[test]
fn a_caster_whom_on_wait_moves_loses_the_spell() {
    let mut play = world("waitrounds: 1", "function onWait(caster) { caster.MoveRoom(2) }").play();
    play.expect_not("zip\n/wait 3 rounds", "magic:");
    assert_eq!(play.here(), 2);
}

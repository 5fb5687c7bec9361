//! Skills that a world adds for its scripts.

use chitter_content::RuleOverrides;

use super::{
    server::{Server, loaded},
    world::World,
};

const FORGE: &str = "function onCommand_forge(rest, user) {
    user.TrainSkill('Smithing', rest); user.SendText('at ' + user.GetSkillLevel('smithing')); return true }";

fn without_the_skill() -> World {
    World::row(1).script("room", 1, FORGE)
}

fn world() -> World {
    let file = "{skillid: smithing, name: Smithing, description: Beat metal., maxlevel: 6}";
    without_the_skill().file("skills/smithing.yaml", file)
}

#[test]
fn scripts_trainers_and_admins_raise_it_as_far_as_its_file_says() {
    let mut play = world()
        .room(1, "skilltraining: {smithing: {}}")
        .file("professions/smith.yaml", "{professionid: smith, skills: [smithing]}")
        .play();
    play.expect("forge 4", "at 4");
    play.expect("/set level 20\ntrain smithing", "Your smithing skill is now level 5.");
    play.expect("skills", "5/6  Beat metal.");
    play.expect("forge 99", "at 6");
    play.expect("train smithing", "You have mastered smithing.");
    play.expect("jobs", "100%");
    play.expect("skillset smithing 2\nforge 0", "at 2");
    play.expect("skillset all 99\nforge 0", "at 6");
}

#[test]
fn a_character_keeps_it_while_its_file_is_gone() {
    let mut server = Server::start(&world(), false);
    server.run("forge 3");
    server.restart(&without_the_skill());
    assert!(server.run("forge 5\nsave").contains("at 0"));
    server.restart(&world());
    assert!(server.run("forge 0").contains("at 3"));
}

#[test]
fn a_skill_with_no_file_or_a_level_above_its_top_is_reported() {
    for (keys, message) in [
        ("skilltraining: {smithng: {}}", "there is no skill `smithng`"),
        ("skilltraining: {search: {max: 5}}", "`search` has no level 5"),
        ("skilltraining: {smithing: {max: 7}}", "`smithing` stops at level 6"),
    ] {
        let files = world().room(1, keys).files();
        let found = chitter_script::load_world(&files, &RuleOverrides::default(), &[]).diagnostics;
        assert_eq!(Vec::from_iter(found.iter().map(|it| &*it.message)), [message]);
    }
}

#[test]
fn it_has_a_name_costs_and_help_of_its_own() {
    let file = "{skillid: smith, name: Fine Metalwork, maxlevel: 10, costs: [0, 1, 2]}";
    let world = world().file("skills/smith.yaml", file);
    let mut play = world.room(1, "skilltraining: {smith: {}, smithing: {}}").play();
    play.expect("help smithing", "Smithing, a skill of 6 levels: Beat metal.\nAt a trainer");
    play.expect("help fine metalwork", "its levels cost 0, 1, 2, 2, 2, 2, 2, 2, 2, 2.");
    play.expect("help smithng", "Did you mean smithing?");
    play.expect("train smith", "Your smith skill is now level 1.");
    play.expect("/set skill smith 9\ntrain fine", "Level 10 of smith costs 2 training points.");
    play.expect("/set level 3\ntrain smith\nskills", "10/10 Fine Metalwork");
}

#[test]
fn gear_adds_to_it_for_scripts_but_not_for_trainers() {
    let world = world().item(1, "tongs", "type: weapon, statmods: {skill-smithing: 2}");
    let mut play = world.room(1, "skilltraining: {smithing: {}}").play();
    play.obtain(&[1]).expect("wield tongs\nforge 1", "at 3");
    play.expect("skills", "1/6 (+2)");
    play.expect("/set level 9\ntrain smithing", "now level 2.");
    play.expect("remove tongs\nforge 0", "at 2");
}

#[test]
fn quests_and_mobs_have_it_above_level_four() {
    let script =
        "function onAsk(mob, room) { room.SendText('at ' + mob.GetSkillLevel('smithing')) }";
    let world = world().mob(1, "smith", "skills: {smithing: 6}", "").script("mob", 1, script);
    let world =
        world.spawns(1, "{mobid: 1}").quest(1, "Trial", "rewards: {skillinfo: 'smithing:5'}");
    let mut play = world.play();
    play.expect("talk smith", "at 6");
    play.expect("questtoken 1\nquesttoken 1-end", "Your smithing skill is now level 5.");
}

#[test]
fn a_wrong_modifier_for_it_has_a_cure() {
    for (modifier, help) in [
        ("smithing", "write `skill-smithing`"),
        ("skill-smithng", "did you mean `smithing`?"),
        ("skill-search", "a file of its own"),
    ] {
        let world = world().buff(1, "knack", &format!("statmods: {{{modifier}: 1}}"));
        let found = Vec::from_iter(loaded(&world).diagnostics.iter().map(|it| it.help.clone()));
        assert!(found.len() == 1 && found[0].contains(help), "{found:?}");
    }
}

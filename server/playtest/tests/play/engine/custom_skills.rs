//! Skills that a world adds for its scripts.

use chitter_content::RuleOverrides;

use super::{server::Server, world::World};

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
fn a_skill_with_no_file_or_a_built_in_one_above_its_top_is_an_error() {
    for (keys, message) in [
        ("skilltraining: {smithng: {}}", "there is no skill `smithng`"),
        ("skilltraining: {search: {max: 5}}", "`search` has no level 5"),
    ] {
        let files = world().room(1, keys).files();
        let found = chitter_script::load_world(&files, &RuleOverrides::default(), &[]).diagnostics;
        assert_eq!(Vec::from_iter(found.iter().map(|it| &*it.message)), [message]);
    }
}

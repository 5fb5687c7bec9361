//! An admin's commands for moving, spawning, changing characters and moderating.

use super::world::World;
use crate::harness::Play;

fn play() -> Play {
    let mut play = World::row(3)
        .item(1, "brown nut", "")
        .buff(1, "glow", "triggercount: 99")
        .quest(1, "Errand", "")
        .mob(1, "grey rat", "", "")
        .play();
    play.run("/as Bob\nrole bob player\n/as Ash");
    play
}

#[test]
fn a_player_has_none_of_them_and_a_builder_changes_no_character() {
    let mut play = play();
    let words = "buff grant skillset questtoken paz zap command rename redescribe formset mute \
                 unmute deafen undeafen mudmail server modify role";
    play.expect("/as Bob\nteleport 2\nlocate ash", "\"locate\" is not a command");
    assert_eq!(play.here(), 1);
    play.run("/as Ash\nmodify role bob builder\n/as Bob");
    for word in words.split(' ') {
        play.expect(&format!("{word} 1"), "is not a command");
    }
    play.expect("teleport ash 2", "Only an admin");
    play.expect("teleport 3\nlocate ash", "Room 1");
}

#[test]
fn teleport_goes_by_id_exit_or_player() {
    let mut play = play();
    for (place, room) in [("3", 3), ("w", 2), ("bob", 1), ("9", 1), ("2", 2), ("0", 1)] {
        play.run(&format!("teleport {place}"));
        assert_eq!(play.here(), room, "{place}");
    }
    play.run("teleport 3\nteleport bob ash\n/as Bob");
    assert_eq!(play.here(), 3);
}

#[test]
fn things_are_listed_spawned_and_found_by_name() {
    let mut play = play();
    play.expect("item list nut", "brown nut");
    play.run("east\nitem spawn nut\nitem spawn 1\nmob spawn rat\nspawn gold 7\nspawn gold -1");
    play.expect("mob spawn 9", "There is no mob 9");
    assert_eq!((play.items(2, 1), play.mobs(2, 1), play.room(2).gold), (2, 1, 7));
    play.expect("west\nlocate g*at", "Room 2");
    play.expect("locate rat*grey", "Nobody has such a name");
}

#[test]
fn a_player_is_changed_from_anywhere() {
    let mut play = play();
    play.run("east\nbuff bob 1\ngrant bob 1750 experience\nskillset bob track 9\nzap bob");
    play.expect("formset bob ogre\n/as Bob\nstatus", "level 2 ogre");
    play.expect("skills", "4/4");
    assert_eq!((play.buffs(), play.state().hp, play.state().mana), (vec![1], 1, 1));
    play.run("/as Ash\nbuff bob -1\nformset bob revert\npaz bob\n/as Bob");
    assert_eq!((play.buffs(), play.state().hp), (vec![], play.state().hp_max));
}

#[test]
fn mistakes_change_nothing_and_say_why() {
    let mut play = play();
    let before = play.state();
    for (line, why) in [
        ("buff 9", "no buff 9"),
        ("buff nobody 1", "nobody called"),
        ("grant -5 experience", "not a number"),
        ("skillset flying 1", "The skills are"),
        ("questtoken 1-nope", "No quest has that step"),
        ("formset dragon", "no race"),
        ("mute nobody", "no player called"),
        ("mudmail Hi with item 9", "no such item"),
        ("rename nut", "Usage"),
    ] {
        play.expect(line, why);
    }
    assert_eq!(play.state(), before);
}

#[test]
fn quest_tokens_are_given_and_erased() {
    let mut play = play();
    play.expect("questtoken 1-start\nquesttoken 1-middle\nquesttoken list", "  1-middle");
    play.expect("questtoken -1\nquesttoken list", "You have none");
}

#[test]
fn a_forced_command_has_no_role_behind_it() {
    let mut play = play();
    play.run("role bob admin\ncommand bob spawn gold 5\ncommand bob east\n/as Bob");
    assert_eq!((play.here(), play.room(1).gold), (2, 0));
}

#[test]
fn a_renamed_item_answers_to_its_new_name_and_others_do_not() {
    let mut play = play();
    play.obtain(&[1, 1]).run("rename nut \"gilt acorn\"\nredescribe acorn \"It shines.\"");
    play.expect("give acorn to bob\n/as Bob\nquit\n/as Bob\nlook acorn", "It shines.");
    play.expect("/as Ash\ninventory", "carrying: brown nut\n");
}

#[test]
fn a_muted_player_reaches_nobody_even_after_a_logout() {
    let mut play = play();
    play.run("skillset bob scribe 4\nmute bob\n/as Bob\nquit\n/as Bob");
    play.recruit("Bob");
    play.run("/as Bob");
    for start in ["say", "shout", "emote", "broadcast", "tell ash", "sayto ash", "party chat"] {
        play.expect(&format!("{start} rude"), "has muted you");
    }
    play.expect("scribe sign rude\nwave", "muted you.\nAn admin has muted you.");
    play.expect("/as Ash\nunmute bob\n/as Bob\nsay sorry", "You say");
}

#[test]
fn a_deafened_player_hears_only_admins_and_mobs() {
    let mut play = play();
    play.run("/as Cat\n/as Ash\ndeafen cat\nspawn mob 1\nsay law\ncommand rat say squeak");
    play.run("/as Bob\nsay rude\nshout rude\ntell cat rude\nbroadcast rude\nemote rude");
    let seen = play.run("/as Cat");
    assert!(seen.contains("law") && seen.contains("squeak") && !seen.contains("rude"), "{seen}");
    play.expect("undeafen cat\n/as Bob\nsay kind\n/as Cat", "kind");
}

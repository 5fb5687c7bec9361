//! What a player types is only ever text.

use super::world::World;

const TRICK: &str = "</ansi><ansi fg=\"red\">hi; drop all";

#[test]
fn speech_is_shown_as_typed() {
    let mut play = World::row(1).play();
    play.recruit("Bob");
    for verb in ["say", "emote", "shout", "tell bob", "sayto bob", "pchat", "party chat"] {
        play.expect(&format!("/as Ash\n{verb} {TRICK}"), TRICK);
        play.expect("/as Bob", TRICK);
    }
}

#[test]
fn refusals_quote_it_as_typed() {
    let mut play = World::row(1).play();
    for verb in ["look", "get", "drop", "attack", "help", "train", "zone info"] {
        play.expect(&format!("{verb} {TRICK}"), TRICK);
    }
}

#[test]
fn escape_characters_reach_nobody() {
    assert_eq!(World::row(1).play().run("say \u{1b}[2Ja\u{7}\u{9b}"), "You say, \"[2Ja\"\n");
}

#[test]
fn a_script_can_echo_it_store_it_and_put_it_in_a_mobs_mouth() {
    let script = "function onAsk(mob, room, d) {
        room.SetPermData('said', d.askText);
        room.SendText(`<ansi fg=\"blue\">[${room.GetPermData('said')}]</ansi>`);
        mob.Command(`say ${d.askText}; emote bows.`);
    }";
    let world = World::row(1).item(1, "nut", "").mob(1, "parrot", "items: [{itemid: 1}]", "");
    let mut play = world.spawns(1, "{mobid: 1}").script("mob", 1, script).play();
    let seen = play.run(&format!("ask parrot about {TRICK}"));
    let expected = format!("[{TRICK}]\nThe parrot says, \"{TRICK}\"\nThe parrot bows.\n");
    assert!(seen.ends_with(&expected), "{seen}");
    assert_eq!(play.items(1, 1), 0);
}

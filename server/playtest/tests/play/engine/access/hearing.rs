use super::world;
use crate::{engine::world::TOUGH, harness::Play};

/// Each way in which Bob could get the word `Zork`, or a thing, to Ash.
const ATTEMPTS: [&str; 20] = [
    "say zork",
    "shout zork",
    "emote says zork",
    "broadcast zork",
    "tell ash zork",
    "sayto ash zork",
    "sayto clerk zork",
    "pchat zork",
    "ask clerk about zork",
    "ask clerk about zork\n/wait 2 rounds",
    "chant zork",
    "ask mole to say zork",
    "give note to mole\nask mole to give note to ash",
    "give note to ash",
    "show note to ash",
    "drop note",
    "auction note",
    "give 5 gold to ash",
    "share 6 gold",
    "pet",
];

/// Bob, a plain player in Ash's party, has a servant, and `Zork` on all that he can write on.
fn scene(with_sign: bool) -> Play {
    let echo = "function onAsk(mob, room, d) {
        mob.Command('say ' + d.askText); mob.Command('emote mutters ' + d.askText, 1.0) }";
    let chant = "function onCommand_chant(rest, user, room) { room.SendText(rest); return true }";
    let wares = "shop: [{mobid: 3, price: 1}, {pettype: cat, price: 1}]";
    let world = world()
        .file("pets/cat.yaml", "{type: cat}")
        .mob(2, "clerk", &format!("{TOUGH}, {wares}"), "")
        .mob(3, "mole", TOUGH, "")
        .script("mob", 2, echo)
        .script("room", 1, chant);
    let mut play = world.spawns(1, "{mobid: 2}").play();
    play.recruit("Bob");
    play.run(
        "skillset bob scribe 4\nrole bob player\n/as Bob\nbuy mole\nbuy cat\nscribe note zork",
    );
    if with_sign {
        play.run("scribe sign zork\nset description zork");
    }
    play.run("pet name Zork\n/as Ash");
    play
}

/// All that Ash is told or can find, and her gold.
fn reaching_ash(play: &mut Play) -> (String, u64) {
    let seen = play.run("/as Ash\nlook\nlook bob\nlook cat\nread note\nauction\nreplay");
    (seen.to_lowercase(), play.state().gold)
}

#[test]
fn nothing_of_an_ignored_or_muted_players_gets_through() {
    for measure in ["ignore bob", "mute bob"] {
        for attempt in ATTEMPTS {
            let mut play = scene(true);
            play.run(&format!("{measure}\n/as Bob\n{attempt}"));
            let (seen, gold) = reaching_ash(&mut play);
            assert!(!seen.contains("zork"), "{measure}, {attempt}:\n{seen}");
            assert_eq!((play.pack(), gold), (vec![], 25), "{measure}, {attempt}");
        }
    }
}

#[test]
fn all_of_that_gets_through_otherwise() {
    for attempt in ATTEMPTS {
        let mut play = scene(false);
        let rename = if attempt == "pet" { "" } else { "pet name Tom\n" };
        play.run(&format!("/as Bob\n{rename}{attempt}"));
        let (seen, gold) = reaching_ash(&mut play);
        assert!(seen.contains("zork") || gold > 25, "{attempt}:\n{seen}");
    }
    let (seen, _) = reaching_ash(&mut scene(true));
    assert!(seen.contains("a sign reads: zork") && seen.contains("\nzork\n"), "{seen}");
}

#[test]
fn a_muted_players_sign_stays_hidden_when_they_have_left() {
    let mut play = scene(true);
    play.expect_not("mute bob\n/as Bob\nquit\n/as Ash\nlook", "zork");
    play.expect("unmute bob\nlook", "A sign reads: zork");
}

#[test]
fn an_ignored_player_cannot_follow() {
    let mut play = world().play();
    play.run("/as Bob\nfollow ash\n/as Ash\nrole bob player\nignore bob\neast");
    play.expect("west\n/as Bob\nfollow ash", "Ash is ignoring you.");
    play.expect_not("/as Ash\neast\n/as Bob", "You follow");
}

#[test]
fn a_muted_player_can_still_keep_company() {
    let mut play = world().play();
    play.expect("/as Bob\n/as Ash\nmute bob\n/as Bob\nfollow ash", "You follow Ash.");
    play.expect("party invite ash", "You invite Ash");
}

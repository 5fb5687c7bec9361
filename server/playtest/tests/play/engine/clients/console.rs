//! Admin commands with no character behind them.

use chitter_game::{Moderation, Request, Role, vocabulary::staff_words};

use super::{Server, World};

fn world() -> World {
    World::row(2).mob(1, "rat", "", "").item(5, "bun", "").quest(1, "Errand", "")
}

#[test]
fn the_console_acts_where_it_has_teleported_and_is_never_seen() {
    let mut server = Server::of(&world());
    let ann = server.player("Ann");
    assert!(server.console("teleport 2").0 && server.console("spawn mob 1").0);
    assert_eq!(server.game.view_room(chitter_content::RoomId(2)).mobs.len(), 1);
    server.console("zone list").1.says("2 rooms, 1 mob, 1 player");
    server.console("who").1.says("1 player in the world");
    assert!(server.console("teleport ann 2").0);
    assert_eq!((server.room(ann), server.game.roster().count()), (2, 1));
    assert!(!server.run(ann, "look").text.contains("Console"));
}

#[test]
fn the_console_says_when_a_command_did_nothing() {
    let mut server = Server::of(&world());
    for (line, why) in [
        ("zone reset Nowhere", "Nowhere"),
        ("zone reset", "Usage"),
        ("spawn mob 77", "There is no mob 77"),
        ("zome list", "Did you mean zone?"),
        ("say hello", "not an admin command"),
        ("paz", "Say whom"),
        ("command me quit", "Say whom"),
        ("ban Ann for 3 fortnights", "minutes, hours, days or weeks"),
    ] {
        let (is_done, got) = server.console(line);
        got.says(why);
        assert!(!is_done, "{line}");
    }
}

#[test]
fn no_staff_command_leaves_anything_of_the_console_behind() {
    let mut server = Server::of(&world());
    let ann = server.player("Ann");
    for (word, _) in staff_words() {
        for rest in ["", "1", "me", "me east", "@0 east", "ann 1", "1-start", "all", "list", "east"]
        {
            assert_eq!(server.console(&format!("{word} {rest}")).1.acts.len(), 1, "{word}");
            server.wait(4000);
            server.run(ann, "look\nwho");
        }
    }
    assert_eq!(server.game.player_count(), 1);
}

#[test]
fn moderation_is_asked_of_the_driver_in_plain_text_and_reported() {
    let mut server = Server::of(&world());
    let root = server.join("Root", Role::Admin, super::DATA);
    for (line, seconds, reason) in [
        ("ban 10.0.0.0/8 for 3 days <b>; spam", Some(259_200), "<b>; spam"),
        ("ban 10.0.0.0/8 for 12h", Some(43_200), ""),
        ("ban 10.0.0.0/8 for spamming", None, "for spamming"),
    ] {
        let got = server.run(root, line);
        let ban = Moderation::Ban { target: "10.0.0.0/8".into(), seconds, reason: reason.into() };
        assert_eq!(got.requests, [Request::Moderate(ban)]);
        assert_eq!((got.acts[0].line.as_str(), got.acts[0].refusal.is_some()), (line, false));
    }
    assert!(server.run(root, "kick").acts[0].refusal.is_some());
}

#[test]
fn a_player_who_is_away_can_be_muted() {
    let mut server = Server::of(&world());
    let ann = server.player("Ann");
    server.run(ann, "quit");
    assert!(server.console("mute ann").0);
    server.come_back(ann);
    server.run(ann, "say hi").says("muted");
    server.run(ann, "set description rude").says("muted");
    server.console("unmute ann");
    server.run(ann, "quit");
    server.come_back(ann);
    server.run(ann, "say hi").says("You say");
}

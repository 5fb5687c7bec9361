use super::world;

#[test]
fn nothing_that_a_hider_does_gives_their_name() {
    let lines = "say hi\nshout hi\nemote waves\nbow\nsayto troll hi\nask troll about hi\ndrop nut\n\
        get nut\ngive nut to troll\ngive nut to bob\nshow nut to bob\nsearch\nrest\nstand\n\
        follow bob\nequip bow\nteleport 2\nteleport 1\neast\nwest";
    for line in lines.lines() {
        let mut play = world().spawns(1, "{mobid: 1}").play();
        play.run("/as Cat\neast\n/as Bob\n/as Ash");
        play.obtain(&[2, 2, 3]).run("buff 9\n/as Bob\n/as Cat\n/as Ash");
        play.run(line);
        play.expect_not("/as Bob\nlook\n/as Cat\nlook west", "Ash");
    }
}

#[test]
fn a_hider_is_heard_next_door_as_someone() {
    let mut play = world().play();
    play.run("/as Cat\neast\n/as Ash\nbuff 9\nshout boo");
    play.expect("/as Cat", "Someone shouts from nearby, \"boo\"");
}

#[test]
fn a_dark_room_is_dark_from_next_door_too() {
    let mut play = world().room(2, "biome: cave").spawns(2, "{mobid: 1}").play();
    play.obtain(&[3]).run("equip bow\nbuff 1");
    for line in ["look east", "exits", "shoot troll east"] {
        let seen = play.run(line);
        assert!(
            !seen.contains("make out") && !seen.contains("Room 2") && !seen.contains("aim"),
            "{seen}"
        );
    }
    play.expect("/as Bob\nbuff 1\neast\n/as Ash\nlook east", "You can make out: troll, Bob");
}

#[test]
fn in_the_dark_nobody_is_told_who_comes_or_what_they_are_like() {
    let mut play = world().room(1, "biome: cave").spawns(1, "{mobid: 1}").play();
    play.run("/as Bob\n/as Ash\nskillset all 4\n/as Bob\neast\nwest\nrest");
    let seen = play.run("/as Ash");
    assert!(seen.contains("Someone arrives") && !seen.contains("Bob"), "{seen}");
    for line in ["consider troll", "peep troll", "track"] {
        play.expect(line, "too dark");
    }
    play.expect("attack troll", "You attack the troll!");
}

#[test]
fn a_hidden_merchant_does_not_trade() {
    let world = world().mob(2, "fence", "shop: [{itemid: 2, price: 1}]", "");
    let mut play = world.spawns(1, "{mobid: 2}").play();
    play.expect("buff fence 9\nlist", "no merchant here");
}

#[test]
fn nobody_stays_hidden_from_their_victim() {
    let mut play = world().spawns(1, "{mobid: 1}").play();
    let seen = play.run("buff 9\nattack troll\n/wait 5 rounds");
    assert_eq!(seen.matches("The troll").count(), 5, "{seen}");
}

#[test]
fn a_script_does_not_give_away_a_hider() {
    let script = "function onCommand_hum(rest, user, room) {
        room.SendText(`${user.GetCharacterName(true)} hums, and ${user.GetCharacterName(false)} has Ashes.`);
        return true }";
    let mut play = world().script("room", 1, script).play();
    play.expect("/as Bob\n/as Ash\nbuff 9\nhum", "Ash hums");
    play.expect("/as Bob", "Someone hums, and Someone has Ashes.");
}

#[test]
fn a_fight_in_the_dark_names_nobody_to_those_who_stand_by() {
    let mut play =
        world().room(1, "biome: cave").mob(2, "rat", "", "").spawns(1, "{mobid: 2}").play();
    play.run("/as Bob\n/as Ash");
    assert!(play.slay("rat").contains("The rat dies."));
    let seen = play.run("/as Bob").to_lowercase();
    assert!(seen.contains("someone attacks someone!"), "{seen}");
    assert!(!seen.contains("rat") && !seen.contains("ash"), "{seen}");
}

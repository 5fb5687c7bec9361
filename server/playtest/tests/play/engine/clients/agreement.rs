//! What a client holds is what it would be sent afresh, whatever has changed the game.

use std::path::Path;

use chitter_content::WorldFiles;
use chitter_minigame::Chance;
use serde_json::json;

use super::*;
use chitter_game::Input;

/// The latest of each package.
#[derive(Default)]
struct Panels(BTreeMap<String, Value>);

impl Panels {
    fn take_in(&mut self, got: Got) {
        for (name, value) in got.data {
            match name.as_str() {
                "Room.Info.Contents" => self.0.get_mut("Room.Info").unwrap()["Contents"] = value,
                "Party.Vitals" => self.0.get_mut("Party").unwrap()["Vitals"] = value,
                // These are events, or are sent only at login.
                "Comm.Channel" | "Room.WrongDir" | "Game" => {}
                _ => _ = self.0.insert(name, value),
            }
        }
    }

    /// Takes in what has come, and gives the names of the packages that it changed.
    #[track_caller]
    fn assert_fresh(&mut self, server: &mut Server, user: UserId, cause: &str) -> Vec<String> {
        let before = self.0.clone();
        self.take_in(server.take(user));
        server.game.apply(Input::DescribeClient(user, DATA));
        let mut fresh = Self::default();
        fresh.take_in(server.take(user));
        for (name, value) in &fresh.0 {
            assert_eq!(self.0.get(name), Some(value), "{name} is stale after {cause}");
        }
        fresh.0.into_iter().filter(|it| before.get(&it.0) != Some(&it.1)).map(|it| it.0).collect()
    }
}

#[test]
fn what_a_script_does_from_afar_without_a_word_is_sent_at_once() {
    let deeds = [
        ("room.AddGold(5)", "Room.Info"),
        ("room.SpawnItem(5)", "Room.Info"),
        ("room.SetTitle('Ruin')", "Room.Info"),
        ("room.SetLocked('north', false)", "Room.Info"),
        ("room.AddTemporaryExit('rift', 'rift', 2, '9 rounds')", "Room.Info"),
        ("room.GetMobs()[0].SetAdjective('sleepy', true)", "Room.Info"),
        ("room.GetMobs()[0].GiveBuff(9)", "Room.Info"),
        ("GetUser(3).SetAdjective('muddy', true)", "Room.Info"),
        ("ann.AddGold(3)", "Char.Worth"),
        ("ann.SetHealth(2)", "Char.Vitals"),
        ("ann.MarkVisitedRoom(3)", "Chitter.Map"),
    ];
    let cases = deeds.iter().enumerate().map(|(n, it)| format!("if (rest == '{n}') {};", it.0));
    let script = format!(
        "function onCommand_meddle(rest) {{ const room = GetRoom(1), ann = GetUser(1); {} return true }}",
        String::from_iter(cases)
    );
    let world = World::row(2).exit(1, "north", 3, "lock: {difficulty: 2}").item(5, "bun", "");
    let world = world.buff(9, "hidden", "flags: [hidden], triggercount: 9, triggerrate: 9 rounds");
    let world = world.mob(1, "rat", "", "").spawns(1, "{mobid: 1}").script("room", 2, &script);
    let mut server = Server::of(&world);
    let (ann, mut panels) = (server.join("Ann", Role::Player, DATA), Panels::default());
    let bob = server.join_at(Some(RoomId(2)), "Bob", Role::Player, Client::default());
    server.player("Cat");
    panels.assert_fresh(&mut server, ann, "the login");
    for (n, (deed, package)) in deeds.into_iter().enumerate() {
        server.run(bob, &format!("meddle {n}"));
        let changed = panels.assert_fresh(&mut server, ann, deed);
        assert!(changed.iter().any(|it| it == package), "{deed} changed {changed:?}");
    }
}

fn frostfang() -> Server {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
    Server::start(load_world(
        &WorldFiles::read(&folder, crate::GAMES).unwrap(),
        &RuleOverrides::default(),
        crate::GAMES,
    ))
}

#[test]
fn a_reset_of_another_zone_takes_a_found_exit_off_the_panels() {
    let mut server = frostfang();
    let ann = server.join_at(Some(RoomId(1004)), "Ann", Role::Player, DATA);
    let mut panels = Panels::default();
    let has_ceiling = |panels: &Panels| panels.0["Room.Info"]["exits"]["ceiling"] == json!(4001);
    let is_found = (0..100).any(|_| {
        server.game.apply(Input::line(ann, "search ceiling"));
        server.wait(10_000);
        panels.assert_fresh(&mut server, ann, "a search");
        has_ceiling(&panels)
    });
    assert!(is_found && server.console("zone reset Squirrel Tree").0);
    panels.assert_fresh(&mut server, ann, "the reset");
    assert!(!has_ceiling(&panels));
}

#[test]
fn an_invitation_that_another_party_overtakes_leaves_the_panel() {
    let mut server = Server::of(&World::row(2));
    let (ann, mut panels) = (server.join("Ann", Role::Player, DATA), Panels::default());
    let (_, cat) = (server.player("Bob"), server.player("Cat"));
    server.game.apply(Input::line(ann, "party invite bob"));
    server.game.apply(Input::line(ann, "east"));
    panels.assert_fresh(&mut server, ann, "the first invitation");
    server.run(cat, "party invite bob");
    assert_eq!(panels.assert_fresh(&mut server, ann, "the second"), ["Party"]);
}

#[test]
fn the_panels_agree_with_the_game_through_random_play() {
    let lines = "north|south|east|west|up|down|attack rat|flee|get all|drop all|drop 1 gold|rest|\
        talk greeter|equip poker|sneak|search|\
        spawn item 101|spawn gold 9|spawn mob 1|eat acorn|zap|paz|server night|\
        zone reset all|grant 900 experience|skillset all 3|teleport 1|teleport ann|buff 9|\
        party invite ann|party invite bob|party accept|party leave";
    let (mut server, lines) = (frostfang(), Vec::from_iter(lines.split('|')));
    let users = ["Ann", "Bob", "Cat"].map(|name| server.join(name, Role::Admin, DATA));
    let (mut panels, mut chance) = (users.map(|_| Panels::default()), Chance::new(1));
    let mut changes = 0;
    for _ in 0..400 {
        let line = *chance.pick(&lines).unwrap();
        match chance.percent(20) {
            true => server.wait(2500),
            false => _ = server.game.apply(Input::line(*chance.pick(&users).unwrap(), line)),
        }
        for (&user, panels) in users.iter().zip(&mut panels) {
            changes += panels.assert_fresh(&mut server, user, line).len();
        }
    }
    assert!(changes > 400);
}

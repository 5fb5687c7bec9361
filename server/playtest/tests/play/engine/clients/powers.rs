//! Nobody runs a command above their role, by any route.

use chitter_game::{Client, Input, Role, UserId, vocabulary::staff_words};

use super::{Server, World};

/// Scripts that pass on whatever they are given, as a careless builder's might.
const ECHOES: &str = "
    function onCommand_self(rest, user) { user.Command(rest); return true }
    function onCommand_later(rest, user) { user.Command(rest, 1); return true }
    function onCommand_flagged(rest, user) { user.CommandFlagged(rest, 7); return true }
    function onCommand_parrot(rest, user) { user.Command('say ' + rest); return true }
    function onCommand_boss(rest) { GetUser(1).Command(rest); return true }
    function onCommand_crowd(rest, user) { user.GetParty().Command(rest); return true }
    function onCommand_pet(rest, user, room) { room.GetMobs()[0].Command(rest); return true }
    function onCommand_charm(rest, user, room) {
        room.GetMobs()[0].CharmSet(user.UserId(), 9999); return true
    }
    function onCommand_revert(rest, user, room) {
        const mob = room.GetMobs()[1]; mob.CharmSet(user.UserId(), 1, rest); mob.CharmExpire(); return true
    }";

/// Each stands for the lines that try to run `{}`.
const ROUTES: [&str; 15] = [
    "{}",
    "alias zz={}\nzz",
    "set =1 look;{}\n=1",
    "ask rat to {}",
    "ask rat say hi;{}",
    "self {}",
    "later {}",
    "flagged {}",
    "parrot hi;{}",
    "boss {}",
    "crowd {}",
    "pet {}",
    "pet say hi;{}",
    "revert {}",
    "worldalias",
];

fn server(line: &str, role: Role) -> (Server, [UserId; 2]) {
    let world = World::row(2)
        .mob(1, "rat", "", "maxwander: 0")
        .mob(2, "toad", "", "maxwander: 0")
        .spawns(1, "{mobid: 1}, {mobid: 2}")
        .script("room", 1, ECHOES)
        .file("keywords.yaml", &format!("command-aliases: {{'{line}': [worldalias]}}"));
    let mut server = Server::of(&world);
    let users = [("Root", Role::Admin), ("Eve", role)]
        .map(|(name, role)| server.join(name, role, Client::default()));
    server.run(users[1], "charm");
    (server, users)
}

/// How many staff commands, and requests of the driver, the lines bring about.
fn staff_acts(server: &mut Server, [root, eve]: [UserId; 2], lines: &str) -> usize {
    lines.lines().for_each(|line| _ = server.game.apply(Input::line(eve, line)));
    server.wait(4000);
    [server.take(root), server.take(eve)].iter().map(|it| it.acts.len() + it.requests.len()).sum()
}

#[test]
fn no_route_runs_a_command_above_the_role_behind_it() {
    assert!(staff_words().count() > 30);
    for (word, needed) in staff_words() {
        let line = format!("{word} root admin");
        for role in Role::ALL {
            let (mut server, users) = server(&line, role);
            for route in ROUTES {
                // Only what is typed has a role behind it.
                let is_typed = ROUTES[..3].contains(&route);
                let acts = staff_acts(&mut server, users, &route.replace("{}", &line));
                assert_eq!(acts > 0, is_typed && role >= needed, "{role}: {route:?} with {line:?}");
            }
        }
    }
}

#[test]
fn the_routes_do_carry_ordinary_commands() {
    for route in ROUTES.into_iter().filter(|route| !route.contains("hi;")) {
        let (mut server, [root, eve]) = server("say marker", Role::Player);
        server.run(eve, &route.replace("{}", "say marker"));
        server.wait(8000);
        assert!(server.take(root).text.contains("\"marker\""), "{route}");
    }
}

#[test]
fn a_builder_lacks_the_admin_half_of_a_shared_command() {
    let (mut server, [root, eve]) = server("look", Role::Builder);
    for line in ["spawn gold 5", "teleport root 2"] {
        assert!(server.run(eve, line).acts[0].refusal.is_some(), "{line}");
    }
    assert_eq!((server.room(root), server.game.view_character(root).unwrap().room_gold), (1, 0));
    // Nor does an admin lend their powers by making someone act.
    assert_eq!(server.run(root, "command eve teleport 2").acts.len(), 1);
    assert_eq!(server.room(eve), 1);
}

#[test]
fn no_package_names_unseen_staff() {
    let mut server = Server::of(&super::World::row(1));
    let ann = server.join("Ann", Role::Player, super::DATA);
    let root = server.join("Root", Role::Admin, super::DATA);
    server.wait(60_000);
    assert!(server.take(ann).package("Game.Who").to_string().contains("Root"));
    server.run(root, "unseen\nsay boo");
    server.wait(60_000);
    let got = server.take(ann);
    for name in ["Game.Who", "Room.Info.Contents", "Comm.Channel"] {
        assert!(!got.package(name).to_string().contains("Root"), "{name}");
    }
}

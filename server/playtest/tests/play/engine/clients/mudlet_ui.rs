//! What the interfaces that were written for GoMud read.

use serde_json::json;

use super::*;

const ROUND: u64 = 4000;

fn who(got: &Got) -> Vec<&str> {
    let (_, latest) = got.data.iter().rfind(|it| it.0 == "Game.Who").expect("no Game.Who");
    latest["Players"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn the_time_of_login_is_a_date_in_words_and_numbers() {
    let mut server = Server::of(&World::row(1));
    let ann = server.join("Ann", Role::Player, DATA);
    let got = server.take(ann);
    let info = &got.package("Game")["Info"];
    assert_eq!(info["logintime"], "Thursday, 1970-01-01 00:16:40 UTC");
    assert_eq!(info["login_time_epoch"], 1000);
}

#[test]
fn who_is_sent_as_players_come_and_rise_and_go() {
    let mut server = Server::of(&World::row(2));
    let ann = server.join("Ann", Role::Player, DATA);
    assert_eq!(who(&server.take(ann)), ["Ann"]);
    let bob = server.join_at(Some(RoomId(2)), "Bob", Role::Admin, Client::default());
    assert_eq!(who(&server.take(ann)), ["Ann", "Bob"]);
    server.run(bob, "grant 5000 experience");
    assert_ne!(server.take(ann).package("Game.Who")["Players"][1]["level"], 1);
    server.run(bob, "quit");
    assert_eq!(who(&server.take(ann)), ["Ann"]);
}

#[test]
fn in_a_crowd_who_costs_the_same_however_many_come_and_go_and_reaches_everyone() {
    let mut server = Server::of(&World::row(60));
    let first = server.player("First");
    let crowd: Vec<_> = (0..600)
        .map(|n| server.join_at(Some(RoomId(n % 60 + 1)), &format!("P{n}"), Role::Player, DATA))
        .collect();
    let lists = |server: &Server| {
        server.got.values().flat_map(|it| &it.data).filter(|it| it.0 == "Game.Who").count()
    };
    server.take(first);
    server.wait(ROUND);
    server.got.clear();
    for _ in 0..20 {
        server.run(first, "quit");
        server.come_back(first);
    }
    server.run(first, "quit");
    assert_eq!(lists(&server), 200);

    for _ in 0..6 {
        server.wait(ROUND);
        server.take(first);
    }
    assert!(crowd.iter().all(|user| who(&server.got[user])[0] == "P0"));
}

#[test]
fn skills_and_jobs_follow_training() {
    let scout = "{professionid: scout, name: Scout, skills: [search, map]}";
    let mut server = Server::of(&World::row(1).file("professions/scout.yaml", scout));
    let ann = server.join("Ann", Role::Admin, DATA);
    assert_eq!(server.take(ann).package("Char.Skills"), &json!([]));
    let got = server.run(ann, "skillset search 4");
    assert_eq!(
        got.package("Char.Skills"),
        &json!([{"name": "search", "level": 4, "maximum": true}])
    );
    let job = &got.package("Char.Jobs")[0];
    assert_eq!((&job["completion"], &job["proficiency"]), (&json!(50), &json!("apprentice")));
}

#[test]
fn kills_are_counted_by_name_race_area_and_victim() {
    let world = World::row(1).mob(1, "rat", "", "").spawns(1, "{mobid: 1}");
    let mut server = Server::of(&world.rules("combat.pvp: enabled, combat.pvp_level: 1"));
    let (ann, bob) =
        (server.join("Ann", Role::Admin, DATA), server.join("Bob", Role::Player, DATA));
    server.run(ann, "spawn item 99\nget doom\nequip doom");
    let mut slay = |line: &str, witness: UserId| {
        server.run(ann, line);
        server.take(bob);
        server.wait(30 * ROUND);
        server.take(witness).package("Char.Kills").clone()
    };
    assert_eq!(
        slay("attack rat", ann)["mob"],
        json!({"total": 1, "deaths": 0, "kd_ratio": 1.0, "by_name": {"rat": 1},
            "by_race": {"softie": 1}, "by_area": {"Wood": 1}})
    );
    let victim = slay("attack bob", bob);
    assert_eq!((&victim["pvp"]["deaths"], &victim["mob"]["deaths"]), (&json!(1), &json!(0)));
    assert_eq!(
        server.take(ann).package("Char.Kills")["pvp"]["players"],
        json!({"Bob": {"count": 1}})
    );
}

#[test]
fn the_time_of_day_is_sent_at_login_and_as_it_changes() {
    let mut server = Server::of(&World::row(1));
    let ann = server.join("Ann", Role::Player, DATA);
    let at_login = server.take(ann).package("Gametime").clone();
    server.wait(ROUND);
    assert_ne!(server.take(ann).package("Gametime")["minute"], at_login["minute"]);
    server.console("server night");
    let got = server.take(ann);
    let time = got.package("Gametime");
    assert_eq!((&time["night"], &time["hour24"]), (&json!(true), &time["night_start"]));
}

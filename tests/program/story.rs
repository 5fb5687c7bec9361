//! From a first connection to the Squirrel King's crown, and through a kill, in the built-in world.
//!
//! Real time makes the dice differ on every run, so the hero looks before each step and gets up
//! again after each death.

use std::time::Instant;

use crate::{
    client::{Client, PATIENCE},
    harness::*,
};

/// Quick rounds, and no gear lost by a hero who passes level 5 and then dies.
const SERVE: &str = "serve --set timing.round_ms=20 --set death.protected_level=20";

const SQUARE: &str = "Frostfang Square";
const COMMONS: &str = "Snarky Squirrel Commons";
const TRUNK: &str = "Trunk Entry";
const CANOPY: &str = "Canopy Pinnacle";

/// From where the dead return to the top of the tree: each room, and the way on from it.
const ROUTE: [(&str, &str); 12] = [
    ("The Lost Property Office", "east"),
    ("Slipper Lane", "north"),
    (SQUARE, "east"),
    ("Market Row", "east"),
    ("The Nut Market", "north"),
    (COMMONS, "ceiling"),
    ("Tree Entry Hall", "up"),
    (TRUNK, "up"),
    ("Tree Ascent", "up"),
    ("Mid-Trunk Hub", "northeast"),
    ("Branch Right", "up"),
    (CANOPY, "down"),
];

/// What the tutorial's hints ask for.
const LESSONS: [&str; 7] = [
    "look fountain",
    "talk greeter",
    "equip poker",
    "consider rat",
    "attack rat",
    "get all",
    "train vitality",
];

/// A sword, a mail cardigan, a lid, boots, a hat and mittens.
const GEAR: [(u32, &str); 6] = [
    (10004, "sword"),
    (20007, "cardigan"),
    (20005, "lid"),
    (20006, "boots"),
    (20002, "hat"),
    (20003, "mittens"),
];

/// Has the hero be in `room`, rested and at peace, and `act` on the sight of it, over and over
/// until the words `goal` are seen.
#[track_caller]
fn pursue(hero: &mut Client, room: &str, goal: &str, mut act: impl FnMut(&mut Client, &str)) {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let transcript = hero.transcript();
        if transcript.contains(goal) {
            return;
        }
        let last_lines: Vec<&str> = transcript.lines().rev().take(60).collect();
        assert!(Instant::now() < deadline, "no {goal:?}; latest first: {last_lines:#?}");

        let seen = hero.run("look");
        let places =
            ROUTE.iter().filter_map(|step| Some((seen.rfind(&format!("{}\n", step.0))?, step)));
        let (at, &(here, onward)) = places.max().unwrap_or_else(|| panic!("lost:\n{seen}"));
        let (view, prompt) = (&seen[at..], seen.rsplit_once('[').unwrap().1);
        let (health, most) = prompt.split_once(" hp").unwrap().0.split_once('/').unwrap();
        if prompt.contains('%') || prompt.contains("under attack") || prompt.contains("resting") {
            hero.until_prompt();
        } else if health != most {
            hero.run("rest");
        } else if here == room {
            act(hero, view);
        } else if here == COMMONS && !line(view, "Exits:").contains(onward) {
            hero.run("search");
        } else {
            hero.run(onward);
        }
    }
}

fn line<'a>(seen: &'a str, part: &str) -> &'a str {
    seen.lines().find(|line| line.contains(part)).unwrap_or_default()
}

fn arrive(server: &Server) -> Client {
    let mut hero = server.connect();
    for (question, answer) in [
        ("Name:", "Hazel"),
        ("(yes/no)", "yes"),
        ("Choose a password:", PASSWORD),
        ("Repeat the password:", PASSWORD),
        ("Which will you be?", "human"),
    ] {
        hero.until(question);
        hero.send(answer);
    }
    hero.until(SQUARE);
    hero
}

fn take_the_lessons(hero: &mut Client) {
    pursue(hero, SQUARE, "Quest complete", |hero, _| {
        let hint = hero.run("quests");
        match LESSONS.into_iter().find(|lesson| hint.contains(lesson)) {
            Some("get all") | None => hero.run("get all\nrest"),
            Some(lesson) => hero.run(lesson),
        };
    });
    assert_has(&hero.transcript(), "You are now level 2");
}

/// The admin saves the hero the shopping, and the walk to the wolves.
fn grow_strong(hero: &mut Client, admin: &mut Client) {
    for (id, name) in GEAR {
        admin.expect(&format!("spawn item {id}"), name);
        hero.run(&format!("get {name}\nequip {name}"));
    }
    pursue(hero, SQUARE, "You are now level 5", |hero, view| {
        hero.run("train vitality");
        if !line(view, "Also here:").contains("wolf") {
            admin.run("teleport 1\nspawn mob 7\nteleport 11");
        }
        hero.run("attack wolf");
    });
}

#[test]
fn a_newcomer_takes_the_crown_and_a_killed_server_still_has_it() {
    let folder = Folder::new();
    let mut server = folder.serve(SERVE);
    let mut admin = server.first_admin();
    let mut hero = arrive(&server);
    take_the_lessons(&mut hero);
    grow_strong(&mut hero, &mut admin);

    pursue(&mut hero, COMMONS, "You have found a trap door", |hero, view| {
        assert!(!line(view, "Exits:").contains("ceiling"), "{view}");
        hero.run("search");
    });

    // A shriek, and the squirrels that it brings.
    for sign in ["piercing shriek", "angry squirrel attacks you"] {
        pursue(&mut hero, TRUNK, sign, |hero, view| {
            if !line(view, "Also here:").contains("squirrel") {
                admin.run("zone reset Squirrel Tree");
            }
            hero.run("attack squirrel");
        });
    }

    let holds_court = |_: &u32| {
        admin.run("zone reset Squirrel Tree\nzone info Squirrel Tree").contains(", squirrel king")
    };
    (0..200).find(holds_court).expect("the King never came");
    pursue(&mut hero, CANOPY, "pick up the crown", |hero, _| {
        hero.run("attack king\nget crown");
    });
    assert_has(&hero.transcript(), "The squirrel king dies");

    let before = admin.run("zone reset Squirrel Tree\nzone info Squirrel Tree");
    assert_has(&before, "Squirrel Tree has been reset");
    server.kill();

    let server = folder.serve(SERVE);
    let inventory = server.enter("connect", "Hazel").run("inventory");
    assert!(line(&inventory, "carrying").contains("crown"), "{inventory}");
    let resets = line(&before, "Reset ");
    assert_has(resets, "so far");
    server.enter("connect", "Root").expect("zone info Squirrel Tree", resets);
    assert_eq!(server.kill(), "", "there is an admin, so nothing is left to claim");
}

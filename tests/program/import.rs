//! Moving from GoMud.

mod june;

use serde_json::{Value, json};

use crate::harness::*;

const WORLD: &str = "gomud/_datafiles/world/default";

/// [`PASSWORD`] in GoMud's three forms, hashed by other programs than ours.
const OWN: [&str; 3] = [
    PASSWORD,
    "9cca74e69ed6a990cc79ec781837107a010c7b6c5d4d3ba6cb863c2bc795f518",
    "$2a$04$abcdefghijklmnopqrstuuSSt5W3mUklWjfTcECJBUK6Bfy2hcevy",
];

/// Likewise, GoMud's default.
const SHIPPED: [&str; 3] = [
    "password",
    "5e884898da28047151d0e56f8dc6292773603d0d6aabbdd62a11ef721d1542d8",
    "$2a$04$abcdefghijklmnopqrstuughE8Ev8uGFaUgY2cNEySvxngrb/Jzdm",
];

const CONFIG: &str = "
Server: {MudName: Old Name, Motd: '{{ greeting }}'}
Timing: {RoundSeconds: 3, TurnMs: 50}
GamePlay:
  PVP: {Enabled: disabled, MinimumLevel: 9}
  Death: {EquipmentDropChance: 0.1, ProtectionLevels: -4}
Network: {TelnetPort: [4000, 4001]}
Integrations: {Webhook: hush-hush}
";

const VETERAN: &str = "
userid: 7
username: moss_9
password: tr0ub4dor and three
role: mod
joined: 2025-03-01T10:00:00.25+01:00
emailaddress: moss@example.com
muted: true
macros: {=1: look;inventory}
aliases: {Peek: look}
configoptions: {auction: false, wimpy: 20, tinymap: true}
itemstorage: {items: [{itemid: 1, blob: H4sIAAAAAAAAA3PPz0tVsEnLLM7IzEu3s1ZISkzOVijOz88DAFNoG9IZAAAA}]}
inbox:
- {fromname: Root, message: Spent., gold: 5, read: true}
- {fromname: Root, message: For you., gold: 7, item: {itemid: 1}}
character:
  name: MossBack
  description: Damp.
  roomid: 65
  raceid: 1
  stats: {speed: {training: 3, base: 1}}
  level: 4
  experience: 9000
  trainingpoints: 2
  statpoints: 1
  health: 12
  mana: 3
  alignment: -8
  gold: 30
  bank: 400
  skills: {map: 2, juggling: 1}
  spellbook: {spark: 6}
  questprogress: {3: start}
  keyring: {1-Up: UDU, key-1-up: '4', 65-box: DD}
  kd: {kills: {2: 5}, totaldeaths: 1, playerkills: {}}
  miscdata: {answer: n, tries: 2}
  mobmastery: {tame: {2: 40}}
  settings: {portal: '65'}
  pet: {type: newt, name: Pip, food: 4, items: [{itemid: 1, blob: Feed me}]}
  buffs: {list: [{buffid: 5, roundcounter: 7, triggersleft: 2}, {buffid: 6, triggersleft: 1}]}
  zonesvisited: {Town: {'0': '0x0000000000000002', '1': '0x0000000000000002'}}
  items: [{itemid: 1, uses: 2}, {itemid: 999}]
  equipment:
    head: {}
    feet: {itemid: -1}
    weapon:
      itemid: 10001
      enchantments: 1
      overrides:
        name: Thwacker
        description: Stout.
        hands: 2
        damage: {diceroll: 1d4+3}
        statmods: {speed: 3}
";

/// A checkout with a world of two rooms, and no users yet.
fn gomud() -> Folder {
    let folder = Folder::new();
    let room = |id, title, way, to| {
        let exits = format!("exits: {{{way}: {{roomid: {to}}}}}");
        format!("roomid: {id}\nzone: Town\ntitle: {title}\ndescription: Bare.\n{exits}")
    };
    let club = "itemid: 10001\nname: club\ndescription: Stout.\ntype: weapon\n\
                damage: {diceroll: 1d4+1}\nstatmods: {speed: 1}";
    for (file, text) in [
        ("rooms/town/1.yaml", &*room(1, "Hut", "up", 65)),
        ("rooms/town/65.yaml", &room(65, "Loft", "down", 1)),
        ("races/1-human.yaml", "raceid: 1\nname: human"),
        ("items/1-note.yaml", "itemid: 1\nname: note\ntype: readable\nuses: 3"),
        ("items/10001-club.yaml", club),
        ("buffs/5-warm.yaml", "buffid: 5\nname: Warm\ntriggerrate: 5 rounds\ntriggercount: 9"),
        ("users/users.idx", ""),
    ] {
        folder.write(&format!("{WORLD}/{file}"), text);
    }
    folder
}

fn add_user(folder: &Folder, id: usize, username: &str, character: &str, password: &str) {
    let user = format!(
        "userid: {id}\nusername: {username}\npassword: {password}\nrole: admin\n\
         joined: 2025-01-0{id}T00:00:00Z\n\
         character: {{name: {character}, roomid: 1, raceid: 1, level: 2, health: 5}}"
    );
    folder.write(&format!("{WORLD}/users/{id}.yaml"), &user);
}

fn query(folder: &Folder, sql: &str) -> Vec<String> {
    let db = rusqlite::Connection::open(folder.path("data/chitter.db")).unwrap();
    let mut statement = db.prepare(sql).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn record(folder: &Folder, kind: &str, id: u32) -> Value {
    let sql = format!("SELECT state FROM records WHERE kind = '{kind}' AND key = '{id}'");
    query(folder, &sql)[0].parse().unwrap()
}

fn serve(folder: &Folder) -> Server {
    folder.serve(&format!("serve --world {WORLD}"))
}

/// The `connect` lines with which a report lets people in.
fn new_logins(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| Some(line.split_once("To get in, type: ")?.1)).collect()
}

#[test]
fn a_veteran_arrives_with_everything_and_the_rest_is_reported() {
    let folder = gomud();
    folder.write(&format!("{WORLD}/users/7.yaml"), VETERAN);
    folder.write(&format!("{WORLD}/users/7.alts.yaml"), "- {name: Fern, raceid: 1, gold: 2}");
    let report = folder.run("import gomud gomud", 0).out;
    for line in [
        "moss_9 (player) plays MossBack, level 4; also Fern",
        "role `mod`: they are a player",
        "`emailaddress`: ",
        "skill `juggling`: ",
        "buff 6: the world lacks it (moss_9)",
        "item 999: the world lacks it, so it is kept",
        "the changed `hands` of item 10001",
    ] {
        assert_has(&report, line);
    }
    assert!(!report.contains("playerkills") && !report.contains("base"), "{report}");

    let mut saved = record(&folder, "character", 7);
    let holdings = saved["estate"].as_object_mut().unwrap().remove("holdings").unwrap();
    let changes = json!({
        "name": "Thwacker", "display_name": null, "description": null, "cursed": null,
        "enchantments": 1, "damage": 2, "defense": 0, "mods": {"speed": 2},
    });
    let pet = json!({
        "kind": "newt", "name": "Pip", "level": 1, "food": 3, "fasted": 0, "missing": 0,
        "items": [{"id": 1, "writing": "Feed me"}],
    });
    let body = json!({
        "name": "MossBack", "race": 1, "health": 12, "mana": 3, "alignment": -8, "visited": [1, 65],
        "buffs": [{"id": 5, "rounds_to_trigger": 3, "triggers_left": 2}],
    });
    let estate = json!({
        "level": 4, "xp": 9000, "gold": 30, "bank": 400, "training": {"speed": 3},
        "stat_points": 1, "training_points": 2, "skills": {"map": 2}, "spells": {"spark": 6},
        "pack": [{"id": 1, "uses": 2}, {"id": 999}],
        "worn": {"weapon": {"id": 10001, "changes": changes}},
        "quests": {"3": "start"}, "keyring": {"1-up": "key", "65-box": "picks"},
        "kills": {"2": 5}, "deaths": 1, "data": {"answer": "n", "tries": 2},
        "mastery": {"2": 40}, "portal": 65, "pet": pet, "extra_lives": 0,
    });
    assert_eq!(saved, json!({"room": 65, "body": body, "estate": estate}));
    let options = json!({"auction": "off", "wimpy": "20", "description": "Damp.", "tinymap": "on"});
    assert_eq!((&holdings["options"], &holdings["is_muted"]), (&options, &json!(true)));
    assert_eq!(holdings["storage"][0]["writing"], "Gone \u{FDD0}fishing>\u{FDD1} back soon");
    assert_eq!(holdings["alts"][0]["estate"]["gold"], 2);
    let profile = record(&folder, "profile", 7);
    assert_eq!((&profile["gold"], &profile["alts"]), (&json!(430), &json!(["Fern"])));
    assert_eq!([&profile["inbox"][0]["gold"], &profile["inbox"][1]["gold"]], [0, 7]);

    let server = serve(&folder);
    let mut stranger = server.connect();
    stranger.send("MossBack");
    stranger.until("account has another name");
    stranger.send("create Fern secret");
    stranger.until("is taken");
    let mut player = server.enter("connect", "MOSS_9");
    player.expect("status", "MossBack");
    player.expect("peek", "Loft");
    player.expect("=1", "Thwacker");
    player.expect("inbox", "For you.");
}

#[test]
fn every_form_of_password_works_and_is_rehashed_at_the_first_login() {
    let folder = gomud();
    for (id, password) in (1..).zip(OWN) {
        add_user(&folder, id, &format!("u{id}"), &format!("Hero{id}"), password);
    }
    folder.run(&format!("import gomud {WORLD}"), 0);
    let hashes = || query(&folder, "SELECT password_hash FROM accounts");
    assert!(hashes().iter().all(|it| !it.contains(OWN[0]) && !it.contains(OWN[1])));
    let server = serve(&folder);
    for (id, written) in (1..).zip(["wrong", OWN[1], OWN[2]]) {
        let mut guesser = server.connect();
        guesser.send(&format!("connect u{id} {written}"));
        guesser.until("not the password");
        server.enter("connect", &format!("u{id}"));
    }
    server.kill();
    assert!(hashes().iter().all(|hash| hash.starts_with("$argon2id$")));
}

#[test]
fn the_default_password_lets_nobody_in_and_the_report_has_a_new_one() {
    let folder = gomud();
    for (id, password) in (1..).zip(SHIPPED) {
        add_user(&folder, id, &format!("u{id}"), &format!("Hero{id}"), password);
    }
    let first = folder.run("import gomud gomud/_datafiles", 0).out;
    let second = folder.run("import gomud gomud --new-password U3", 0).out;
    folder.run("import gomud gomud --new-password nobody", 2);
    let logins = [&new_logins(&first)[..2], &new_logins(&second)].concat();
    assert_eq!(logins.len(), 3);
    let server = serve(&folder);
    for (id, login) in (1..).zip(logins) {
        let mut owner = server.connect();
        owner.send(&format!("connect u{id} password"));
        owner.until("not the password");
        owner.send(login);
        owner.until("Exits:");
        owner.expect("teleport 65", "Loft");
    }
}

#[test]
fn a_second_import_adds_only_who_is_new_and_waits_for_the_server() {
    let folder = gomud();
    add_user(&folder, 1, "ann", "Annika", PASSWORD);
    folder.write(&format!("{WORLD}/users/2.yaml"), "username: bo\npassword: hush-hush\n\tlevel: [");
    let report = folder.run("import gomud gomud", 1).out;
    assert_has(&report, "users/2.yaml: ");
    assert!(report.contains("line ") && !report.contains("hush-hush"), "{report}");

    let server = serve(&folder);
    server.enter("connect", "ann").expect("up\nspawn gold 9\nget gold", "9 gold");
    server.enter("create", "Bob");
    assert_has(&folder.run("import gomud gomud", 2).err, "another server is using");
    server.kill();

    add_user(&folder, 2, "bob", "Bob", PASSWORD);
    add_user(&folder, 3, "help", "Helga", PASSWORD);
    let report = folder.run("import gomud gomud", 0).out;
    for line in ["they log in as `bob_2`", "that character is Bob_2", "they type `connect help`"] {
        assert_has(&report, line);
    }
    assert_has(&folder.run("import gomud gomud", 0).out, "Imported 0 players");
    let accounts = query(&folder, "SELECT name FROM accounts ORDER BY id");
    assert_eq!(accounts, ["ann", "Bob", "help", "bob_2"]);
    assert_eq!(record(&folder, "character", 1)["estate"]["gold"], 9);
    let server = serve(&folder);
    server.enter("connect", "bob_2").expect("status", "Bob_2");
    server.enter("connect", "help").expect("status", "Helga");
}

#[test]
fn a_second_import_knows_a_player_whom_an_admin_has_renamed() {
    let folder = gomud();
    add_user(&folder, 1, "ann", "Ann", PASSWORD);
    folder.run("import gomud gomud", 0);
    let server = serve(&folder);
    assert_has(&folder.run("ctl player Ann rename north", 1).err, "cannot be a name");
    assert_has(&folder.run("ctl player Ann rename Zelda", 0).out, "login: ann -> Zelda");
    server.kill();
    assert_has(&folder.run("import gomud gomud", 0).out, "Imported 0 players");
    assert_eq!(query(&folder, "SELECT name FROM accounts"), ["Zelda"]);
}

#[test]
fn settings_go_to_a_new_config_outside_the_world_and_a_dry_run_writes_nothing() {
    let folder = gomud();
    add_user(&folder, 1, "ann", "Annika", SHIPPED[0]);
    folder.write("gomud/_datafiles/config.yaml", CONFIG);
    folder.write(&format!("{WORLD}/config-overrides.yaml"), "Server.MudName: 'Moss: the MUD'");
    let before = folder.list(WORLD);

    let report = folder.run("import gomud gomud --dry-run", 0).out;
    for line in
        ["Would import 1 player", "Integrations: Webhook", "Go template", "ProtectionLevels: "]
    {
        assert_has(&report, line);
    }
    assert_eq!(new_logins(&report), ["connect ann NEW-PASSWORD"]);
    assert!(!report.contains("hush-hush"), "{report}");
    folder.run(&format!("import gomud gomud --data {WORLD}/data"), 2);
    let mut inside = folder.command("import gomud . --data ../data");
    assert_eq!(inside.current_dir(folder.path(WORLD)).output().unwrap().status.code(), Some(2));
    assert_eq!((folder.list("."), folder.list(WORLD)), (vec!["gomud".to_owned()], before));

    folder.run("import gomud gomud", 0);
    let config = folder.read("config.yaml");
    for line in ["round_ms: 3000", "pvp: \"disabled\"", "drop_chance: 10", "127.0.0.1:4000"] {
        assert_has(&config, line);
    }
    folder.serve("serve").connect().until("Welcome to Moss: the MUD");
    assert_has(&folder.run("import gomud gomud", 0).out, "are already in config.yaml");

    folder.write("config.yaml", "# Mine.\n");
    folder.run("import gomud gomud", 0);
    assert_eq!(folder.read("config.yaml"), "# Mine.\n");
    assert_eq!(folder.read("config.gomud.yaml"), config);
}

//! `chitter sim` and `chitter map`.

use serde_json::Value;

use crate::Sandbox;

fn json(args: &[&str]) -> Value {
    serde_json::from_str(&Sandbox::empty().run(args, 0)).unwrap()
}

#[test]
fn sim_spawns_gives_each_rooms_numbers() {
    let report = json(&["sim", "spawns", "Squirrel Tree", "--runs", "50", "--format", "json"]);
    let (king, acorns) =
        (&report["rooms"]["4007"]["mobs"]["83"], &report["rooms"]["4007"]["items"]["101"]);
    assert_eq!([&report["runs"], &king["min"], &king["max"], &acorns["min"]], [50, 0, 1, 3]);
    assert!(king["mean"].is_f64());
}

#[test]
fn sim_zone_accounts_for_every_run_and_can_replay_one() {
    let plan = [
        "sim", "zone", "squirrel", "tree", "--party", "5,5,5", "--style", "careless", "--goal",
        "4007",
    ];
    let report = json(&[&plan[..], &["--runs", "20", "--format", "json"]].concat());
    let number = |value: &Value| value.as_f64().unwrap();
    let deaths: f64 = report["deaths_by_room"].as_object().unwrap().values().map(number).sum();
    assert_eq!((number(&report["win_rate"]) * 20.0).round() + deaths, 20.0);
    assert!([&report["ci95"][0], &report["win_rate"], &report["ci95"][1]].map(number).is_sorted());
    for (run, ending) in [("first_win", "Won after"), ("first_loss", "by a death in")] {
        let run = report[run].to_string();
        Sandbox::empty().expect(&[&plan[..], &["--transcript", &run]].concat(), 0, ending);
    }
}

#[test]
fn the_page_holds_its_map_and_chart_and_fetches_nothing() {
    let sandbox = Sandbox::empty();
    sandbox.expect(
        &["sim", "zone", "Squirrel Tree", "--runs", "2", "--html", "tree.html"],
        0,
        "Won",
    );
    let page = sandbox.read("tree.html");
    assert!(page.contains("4007 Canopy Pinnacle") && page.contains("2 deaths"), "{page}");
    assert_eq!(page.matches("<circle").count(), 5);
    assert!(!["src=", "href=", "@import"].iter().any(|fetch| page.contains(fetch)));
}

#[test]
fn a_plan_that_cannot_be_played_says_why() {
    let sandbox = Sandbox::empty();
    sandbox.expect(&["sim", "zone", "Squirel Tree"], 2, "did you mean Squirrel Tree?");
    sandbox.expect(&["sim", "zone", "Frostfang", "--goal", "999"], 2, "there is no room 999");
    sandbox.expect(&["sim", "zone", "Frostfang", "--party", "5,0"], 2, "--party");
    sandbox.expect(&["sim", "spawns", "Frostfang", "--runs", "0"], 2, "--runs");
    sandbox.expect(
        &["sim", "zone", "Frostfang", "--html", "no/such.html"],
        2,
        "cannot write no/such.html",
    );
    sandbox.expect(&["map", "Atlantis"], 2, "the zones are Frostfang, Squirrel Tree");
}

#[test]
fn a_map_shows_floors_hidden_exits_and_spawns_in_both_formats() {
    let sandbox = Sandbox::empty();
    let [text, svg] =
        ["text", "svg"].map(|format| sandbox.run(&["map", "Squirrel Tree", "--format", format], 0));
    for words in [
        "Floor 4",
        "passage to 4007 (search 14)",
        "squirrel king (30%)",
        "down to 1004 in Frostfang",
    ] {
        assert!(text.contains(words) && svg.contains(words), "{words}");
    }
    let grid = "   [4005]--------------[4006]^\n           \\         /\n             [4004]v\n";
    assert!(text.contains(grid), "{text}");
    assert!(svg.starts_with("<svg xmlns") && svg.trim_end().ends_with("</svg>"));
}

#[test]
fn rooms_that_overlap_or_have_no_direction_are_still_drawn() {
    let sandbox = Sandbox::empty();
    for (id, exits) in
        [(1, "east: {roomid: 2}, gate: {roomid: 4}"), (2, "west: {roomid: 3}"), (3, ""), (4, "")]
    {
        let room =
            format!("{{roomid: {id}, zone: Z, title: T, description: D., exits: {{{exits}}}}}");
        sandbox.write(&format!("w/rooms/z/{id}.yaml"), room);
    }
    let map = sandbox.run(&["map", "Z", "--world", "w"], 0);
    assert!(
        ["[1]", "[2]", "[3]", "[4]"].iter().all(|room| map.matches(room).count() == 1),
        "{map}"
    );
}

#[test]
fn sim_zone_takes_a_kit_and_one_fight_by_name() {
    let fight = ["sim", "zone", "Squirrel Tree", "--party", "9", "--runs", "3", "--fight"];
    let report =
        json(&[&fight[..], &["king,82 x2", "--kit", "hot pie x2", "--format", "json"]].concat());
    assert_eq!(
        report["fight"],
        serde_json::json!(["squirrel king", "angry squirrel", "angry squirrel"])
    );
    assert_eq!(report["kit"], serde_json::json!([["hot pie", "hot pie"]]));
    assert_eq!(report["stuck_rate"], 0.0);
    let sandbox = Sandbox::empty();
    sandbox.expect(&[&fight[..], &["dragon"]].concat(), 2, "there is no mob `dragon`");
    sandbox.expect(&[&fight[..], &["king", "--goal", "4007"]].concat(), 2, "cannot be used with");
}

#[test]
fn sim_survey_gives_each_zones_levels_and_a_page_that_fetches_nothing() {
    let sandbox = Sandbox::empty();
    let survey = ["sim", "survey", "squirrel", "tree", "--runs", "3", "--html", "survey.html"];
    let report = sandbox.run(&[&survey[..], &["--format", "json"]].concat(), 0);
    let report: Value =
        serde_json::from_str(report.lines().find(|it| it.starts_with('{')).unwrap()).unwrap();
    let tree = &report["zones"]["Squirrel Tree"];
    let [half, most] = ["level_50", "level_90"].map(|key| tree[key].as_i64().unwrap());
    assert!(3 < half && half <= most && most < 12 && tree["stuck_rate"] == 0.0, "{tree}");
    assert!(tree["xp_per_hour"].as_u64() > tree["gold_per_hour"].as_u64(), "{tree}");
    let page = sandbox.read("survey.html");
    assert!(
        page.contains("<desc>Squirrel Tree suits levels") && page.contains("<table>"),
        "{page}"
    );
    assert!(!["src=", "href=", "@import"].iter().any(|fetch| page.contains(fetch)));
    sandbox.expect(&["sim", "survey", "Atlantis"], 2, "there is no zone");
}

//! `chitter explore`: its options, its reports and its files. The search has tests of its own.

use std::{fs, process::Output};

use serde_json::{Value, json};

use crate::Sandbox;

/// The script of the world's second room, which ends quest 1 where it means to end quest 2.
const MISTAKEN: &str = "\
function onCommand_ring(rest, user, room) {
  if (user.HasQuest('2-start')) user.GiveQuest('1-end');
  return true;
}
";

const THROWS: &str = "function onCommand_pull(rest, user, room) {\n  null.lever;\n}\n";

/// A world in `world` with one quest, which can be finished, and a room that cannot be reached.
pub(crate) fn vale() -> Sandbox {
    let sandbox = Sandbox::empty();
    for (id, title, more) in [
        (1, "Green", "exits: {north: {roomid: 2}}\nspawninfo: [{mobid: 1}]"),
        (2, "Belfry", "exits: {south: {roomid: 1}}"),
        (3, "Crypt", "spawninfo: [{itemid: 7}]"),
    ] {
        let room = format!("roomid: {id}\nzone: Vale\ntitle: {title}\ndescription: Quiet.\n{more}");
        sandbox.write(&format!("world/rooms/vale/{id}.yaml"), room);
    }
    sandbox.write("world/mobs/1.yaml", "mobid: 1\ncharacter: {name: elder}");
    sandbox.write("world/items/7.yaml", "itemid: 7\nname: chalice\ntype: object");
    sandbox.write(
        "world/quests/1.yaml",
        "questid: 1\nname: The Elder's Errand\ngiver: 1\nsteps: [{id: start, visit: 2}, {id: end}]",
    );
    sandbox.write("config.yaml", "world: {dir: world}");
    sandbox
}

/// The same with a quest that cannot be finished, and a script that fails.
pub(crate) fn broken_vale() -> Sandbox {
    let sandbox = vale();
    let quest = "questid: 2\nname: Bells\ngiver: 1\nsteps: [{id: start}, {id: end}]";
    sandbox.write("world/quests/2.yaml", quest);
    sandbox.write("world/rooms/vale/2.js", MISTAKEN);
    sandbox.write("world/rooms/vale/1.js", THROWS);
    sandbox
}

fn json(sandbox: &Sandbox, options: &[&str], status: i32) -> Value {
    let Output { stdout, .. } =
        sandbox.output(&[&["explore", "--format", "json"], options].concat(), status);
    serde_json::from_slice(&stdout).unwrap()
}

fn names(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_sound_world_passes_and_is_left_as_it_was() {
    let sandbox = vale();
    let before = sandbox.snapshot();
    let report = json(&sandbox, &[], 0);
    let quest = &report["quests"]["1"];
    assert_eq!([&quest["verdict"], &quest["furthest"]], ["finished", "1-end"]);
    assert!(quest["scenario"].as_str().unwrap().trim_end().ends_with("check quest: 1-end"));
    let lists = ["findings", "rooms_unreached", "items_unobtained"].map(|key| report[key].clone());
    assert_eq!(lists, [json!([]), json!([3]), json!([7])]);
    assert_eq!(json(&sandbox, &["--threads", "1"], 0), report);
    assert_eq!(sandbox.snapshot(), before);
}

#[test]
fn the_text_says_what_is_wrong_where_and_how_to_see_it() {
    let text = broken_vale().run(&["explore"], 1);
    for words in [
        "Quest 1, The Elder's Errand: finished",
        "1. Green (1)",
        "Quest 2, Bells: impossible",
        "as far as 2-start",
        "Script error in Green (1)",
        "--> rooms/vale/1.js:2",
        "null.lever;",
        "`pull",
        "Vale, 1 of 3: Crypt (3)",
        "chalice (7)",
        "Finished 1 of 2 quests; 1 impossible. Found 1 script error. Reached 2 of 3 rooms.",
    ] {
        assert!(text.contains(words), "{words:?} is not in:\n{text}");
    }
    assert!(!text.contains('\x1b') && !text.contains("--effort"), "{text}");
}

#[test]
fn a_quest_is_chosen_by_id_or_name_and_more_effort_is_advised_when_it_ran_out() {
    let sandbox = vale();
    sandbox
        .write("world/quests/2.yaml", "questid: 2\nname: Bells\nsteps: [{id: start}, {id: end}]");
    for (quest, id, status) in [("1", "1", 0), ("bells", "2", 1)] {
        let report = json(&sandbox, &["--quest", quest], status);
        assert_eq!(Vec::from_iter(report["quests"].as_object().unwrap().keys()), [id]);
    }
    sandbox.expect(&["explore", "--effort", "1"], 1, "`--effort 4` goes further");
}

#[test]
fn wrong_usage_is_refused_before_the_search() {
    let sandbox = vale();
    for (option, value, words) in [
        ("--quest", "9", "the world has 1 (The Elder's Errand)"),
        ("--quest", "the elders errand", "did you mean 1 (The Elder's Errand)?"),
        ("--zone", "Vail", "Vale"),
        ("--effort", "0", "--effort"),
        ("--write", "config.yaml", "cannot write scenarios in config.yaml"),
        ("--html", "no/such.html", "cannot write no/such.html"),
        ("--html", ".", "cannot write ."),
        ("--html", "world/page.html", "inside the world's folder"),
    ] {
        let printed = sandbox.run(&["explore", option, value], 2);
        assert!(printed.contains(words) && !printed.contains("Exploring"), "{printed}");
    }
}

#[test]
fn a_worlds_errors_are_reported_and_do_not_end_the_search() {
    let sandbox = vale();
    sandbox.write("world/items/8.yaml", "itemid: [");
    let report = json(&sandbox, &[], 0);
    assert_eq!(report["quests"]["1"]["verdict"], "finished");
    assert_eq!(report["world_errors"], 1);
    sandbox.expect(&["explore"], 0, "items/8.yaml");
}

#[test]
fn a_script_that_cannot_be_stopped_is_named_and_the_rest_is_explored() {
    let sandbox = broken_vale();
    let script = "function onCommand_pull(rest, user) {\n  /^(a+)+$/.test('a'.repeat(60) + '!');\n  \
                  user.GiveQuest('2-end');\n}";
    sandbox.write("world/rooms/vale/1.js", script);
    let report = json(&sandbox, &["--set", "limits.stall_seconds=1"], 1);
    assert_eq!(report["scripts_left_out"], json!(["rooms/vale/1.js"]));
    let verdicts = ["1", "2"].map(|quest| &report["quests"][quest]["verdict"]);
    assert_eq!(verdicts, ["finished", "not-found"]);
}

#[test]
fn written_scenarios_replay_and_only_a_script_errors_fails() {
    let sandbox = broken_vale();
    sandbox.expect(&["explore", "--write", "found/new"], 1, "fails until the script is mended");
    let files = [
        ("quest-1-the-elders-errand.scenario", 0),
        ("quest-2-bells-unfinished.scenario", 0),
        ("script-error-1-green.scenario", 1),
    ];
    assert_eq!(names(&sandbox, "found/new"), files.map(|file| file.0));
    for (file, status) in files {
        sandbox.expect(&["test", &format!("found/new/{file}")], status, "Ran 1 scenario");
    }
    sandbox.write("world/rooms/vale/1.js", "");
    let advice = "keep or delete: script-error-1-green.scenario";
    sandbox.expect(&["explore", "--write", "found/new"], 1, advice);
}

#[test]
fn writing_again_replaces_only_what_nobody_has_edited() {
    const FILE: &str = "found/quest-1-the-elders-errand.scenario";
    let (sandbox, write) = (vale(), ["explore", "--write", "found"]);
    sandbox.run(&write, 0);
    let first = sandbox.read(FILE);
    sandbox.write("world/mobs/1.yaml", "mobid: 1\ncharacter: {name: warden}");
    sandbox.run(&write, 0);
    assert!(sandbox.read(FILE).contains("warden"));
    assert_eq!(names(&sandbox, "found").len(), 1);

    for precious in [first + "> smile\n", "scenario: Mine\n".to_owned(), String::new()] {
        sandbox.write(FILE, &precious);
        sandbox.expect(&write, 0, &format!("Kept {FILE}"));
        assert_eq!(sandbox.read(FILE), precious);
        assert!(sandbox.read(&FILE.replace('.', "-2.")).contains("warden"));
        assert_eq!(names(&sandbox, "found").len(), 2);
    }
}

#[test]
fn the_page_has_the_map_the_quests_the_findings_and_the_survey_and_fetches_nothing() {
    let sandbox = broken_vale();
    sandbox.write("world/mobs/2.yaml", "mobid: 2\nhostile: true\ncharacter: {name: bat}");
    let belfry = sandbox.read("world/rooms/vale/2.yaml");
    sandbox.write("world/rooms/vale/2.yaml", belfry + "\nspawninfo: [{mobid: 2}]");
    sandbox.run(&["explore", "--html", "page.html"], 1);
    let page = sandbox.read("page.html");
    for words in [
        r#"<g id="room-3" class="room missed">"#,
        r#"<g id="room-1" class="room quest start found">"#,
        "<code>2-end</code> <em>never reached</em>",
        "<mark><i>2</i>   null.lever;</mark>",
        "chalice (7)",
        r#"<section id="survey">"#,
    ] {
        assert!(page.contains(words), "{words:?} is not in:\n{page}");
    }
    assert!(!["<script", "src=", "@import", "http:", "https:"].iter().any(|it| page.contains(it)));
    for link in page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
        let target = format!("id=\"{}\"", link.strip_prefix('#').unwrap());
        assert_eq!(page.matches(&target).count(), 1, "{link}");
    }

    for narrowed in [&["--no-survey"][..], &["--quest", "2"]] {
        sandbox.run(&[&["explore", "--html", "page.html"], narrowed].concat(), 1);
        let page = sandbox.read("page.html");
        assert!(page.contains("Quest 2: Bells") && !page.contains("id=\"survey\""), "{page}");
    }
}

#[test]
fn a_worlds_words_stay_words_in_the_page_the_terminal_and_file_names() {
    const HOSTILE: &str = "../<img onerror=x>";
    let sandbox = broken_vale();
    let quoted = format!(r#""{HOSTILE}\" \e[31m""#);
    for (file, words) in [
        ("rooms/vale/1.yaml", "Green"),
        ("rooms/vale/3.yaml", "Crypt"),
        ("rooms/vale/3.yaml", "Vale"),
        ("items/7.yaml", "chalice"),
        ("quests/2.yaml", "Bells"),
    ] {
        let file = format!("world/{file}");
        sandbox.write(&file, sandbox.read(&file).replace(words, &quoted));
    }
    sandbox
        .write("world/rooms/vale/1.js", THROWS.replace("null.lever", &format!("throw {quoted}")));
    let name = format!("world.name='{HOSTILE}'");
    let options = ["explore", "--html", "page.html", "--write", "found", "--set", &name];
    let (printed, page) = (sandbox.run(&options, 1), sandbox.read("page.html"));
    assert!(printed.contains(HOSTILE) && !printed.contains('\x1b'), "{printed}");
    assert!(page.contains("&lt;img onerror=x&gt;&quot;") && !page.contains("<img"), "{page}");
    let names = names(&sandbox, "found");
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '.';
    assert!(names.len() == 3 && names.concat().chars().all(is_plain), "{names:?}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_a_report_of_what_there_is() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    // The built-in world takes many seconds, and the first line says that Ctrl-C will be heard.
    let sandbox = Sandbox::empty();
    let mut explore = sandbox.command(&["explore", "--format", "json", "--html", "page.html"]);
    let mut child = explore.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Ctrl-C gives")));
    let kill = format!("kill -s INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());

    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["interrupted"]), (Some(1), &json!(true)));
    assert!(!report["quests"].as_object().unwrap().is_empty());
    assert!(sandbox.read("page.html").contains("The search was interrupted"));
}

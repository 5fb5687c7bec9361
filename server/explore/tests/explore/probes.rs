//! The probes that the search puts in scripts, and what its scenarios need of the scenario language.

use chitter_script::probe::{Test, probed};

use crate::puzzle::Puzzle;

#[test]
fn each_kind_of_test_gets_its_probes_and_lines_keep_their_numbers() {
    for (test, kinds) in [
        ("a.b(c) == d[0]", &[Test::Equality][..]),
        ("a[b] > -c[d[0]]", &[Test::Order, Test::Search, Test::Search]),
        ("!a && (b || c?.d)", &[Test::Truth; 3]),
        ("['é', `${a}`].includes(b.trim())", &[Test::Search]),
        ("/a]/.test(b) ? c : d", &[Test::Truth, Test::Search]),
        ("a in\r\n b", &[Test::Search]),
    ] {
        let source = format!("function hook(a, b, c, d) {{\n\tif ({test}) return 1;\n}}");
        let script = probed(&source);
        assert_eq!(script.tests, kinds, "{test}");
        assert_eq!(script.source.lines().count(), source.lines().count(), "{test}");
    }
}

#[test]
fn a_script_that_does_not_parse_is_left_as_it_is() {
    let script = probed("if (a == ");
    assert_eq!((&*script.source, script.tests.len()), ("if (a == ", 0));
}

#[test]
fn only_names_that_the_top_level_defines_carry_state() {
    let script = probed("kept = 0; let also; function hook() { passing = 1; kept = 'word'; }");
    assert_eq!(Vec::from_iter(&script.names), ["also", "hook", "kept"]);
    assert_eq!(Vec::from_iter(&script.texts), ["word"]);
}

#[test]
fn a_scenario_can_ignore_one_scripts_errors_and_check_experience_and_a_scripted_exit() {
    let puzzle = Puzzle::parse(
        "faulty",
        "== rooms/vale/1-hall.yaml\n== rooms/vale/1.js\n\
         function onCommand_pull(rest, user, room) {\n\
           user.GrantXP(7); room.AddTemporaryExit('hatch', 'hatch', 1, '5 rounds'); null.x;\n}",
    );
    let play = |setting: &str, check: &str| {
        puzzle.play(&format!("scenario: A\n{setting}\n> pull\ncheck {check}"))
    };
    let ignoring = "ignore errors in: rooms/vale/1.js";
    assert!(play("", "xp: at least 7").unwrap_err().contains("script error"));
    assert!(
        play("ignore errors in: rooms/vale/2.js", "xp: at least 7")
            .unwrap_err()
            .contains("mistake")
    );
    assert_eq!([play(ignoring, "xp: at least 7"), play(ignoring, "exit: hatch")], [Ok(()), Ok(())]);
    assert!(play(ignoring, "xp: at least 100").unwrap_err().contains("expected"));
    assert!(play(ignoring, "exit: hutch").unwrap_err().contains("mistake"));
}

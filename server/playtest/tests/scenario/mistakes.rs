//! One mistake in a file gives one diagnostic, with its line and its cure.

use crate::{brief, parse};

#[track_caller]
fn assert_mistake(source: &str, line: u32, words: &str) {
    let (scenarios, mistakes) = parse(source);
    let found: Vec<String> = mistakes.iter().map(brief).collect();
    let is_right = found.len() == 1 && mistakes[0].line == line && found[0].contains(words);
    assert!(is_right && scenarios.is_empty(), "{source:?} gave {found:#?}");
}

#[test]
fn a_wrong_line_is_explained() {
    for (line, words) in [
        ("look", "start a command with `>`"),
        ("se: Mud", "did you mean `see:`?"),
        ("see Mud", "did you mean `see:`?"),
        ("not se: Mud", "did you mean `not see:`?"),
        ("see:", "say what is expected"),
        ("see: ...", "any text at all"),
        ("set quest 5-ned", "did you mean `end`?"),
        ("set quest 7-end", "there is no quest `7`"),
        ("set skill serach 1", "did you mean `search`?"),
        ("set skill search 5", "a level from 0 to 4"),
        ("check count 5: 1", "quest 5 has no count"),
        ("check skill serach: 1", "did you mean `search`?"),
        ("levle: 3", "did you mean `level:`?"),
        ("level: 0", "give 1 to"),
        ("seeds: 9-2", "write `2-9`"),
        ("seeds: at least 2", "a range of up to"),
        ("name: X", "3 to 20 letters"),
        ("admin: maybe", "`yes` or `no`"),
        ("room: Barn", "did you mean `2`?"),
        ("items: turnip, starw hat", "did you mean `straw hat`?"),
        ("check in bag turnip: straw hat", "is not a bag"),
        ("items: 1-2 turnips", "give one number"),
        ("wiat 3 rounds", "did you mean `wait`?"),
        ("wait 3 ronds", "did you mean `rounds`?"),
        ("set luck 3", "`set hp 10`"),
        ("set item 99", "there is no item 99"),
        ("as 7", "3 to 20 letters"),
        ("health: 3", "did you mean `check health: 3`?"),
        ("chekc room: 1", "did you mean `check`?"),
        ("check room 1", "no colon"),
        ("check helth: 3", "did you mean `health`?"),
        ("check health: lots", "not a number"),
        ("check not carrying: 2 trunip", "did you mean `turnip`?"),
        ("check here: hen", "did you mean `brown hen`?"),
        ("check here: mob 4", "there is no mob or item `mob 4`"),
        ("check in room 9: turnip", "there is no room `9`"),
        ("check in zone Fram: turnip", "did you mean `Farm`?"),
        ("check quest: 5-strat", "did you mean `start`?"),
        ("check door: north ajar", "`open`, `closed` or `locked`"),
        ("check not exit: nroth", "did you mean `north`?"),
        ("in 150% of runs see: Mud", "up to 100"),
        ("in 50% of runs see: Mud", "one run cannot show a rate"),
        ("until see: Mud", "no `repeat`"),
        ("repeat", "never closed"),
        ("\u{1b}[32msee: Mud\u{1b}[0m", "colour codes"),
    ] {
        assert_mistake(&format!("scenario: A\n{line}\nsee: Mud"), 2, words);
    }
}

#[test]
fn a_file_of_the_wrong_shape_is_explained() {
    for (source, line, words) in [
        ("", 1, "no scenario in it"),
        ("\0\0\0", 1, "not text"),
        ("# Notes\n> look\nsee: Mud", 2, "not in a scenario"),
        ("title: A\n> look\nsee: Mud", 1, "did you mean `scenario:`?"),
        ("scenario:\nsee: Mud", 1, "title is missing"),
        ("scenario: A\n> look", 1, "checks nothing"),
        ("room: 9\nscenario: A\nsee: Mud\nscenario: B\nsee: Mud", 1, "no room `9`"),
        ("scenario: A\nseed: 1\nseeds: 1-2\nsee: Mud", 3, "set twice"),
        ("scenario: A\n> north\nroom: 2", 3, "write `check room: ...`"),
        ("scenario: A\nrepeat\nuntil see: Mud", 3, "repeats nothing"),
        ("scenario: A\nrepaet\n> look\nuntil see: Mud", 2, "did you mean `repeat`?"),
        ("scenario: A\nrepeat 0 times\n> look\nuntil see: Mud", 2, "1 to 10000"),
        ("scenario: A\nrepeat\n> look\nuntill see: Mud", 4, "did you mean `until`?"),
    ] {
        assert_mistake(source, line, words);
    }
}

#[test]
fn nesting_is_bounded() {
    let (open, close) = ("repeat\n".repeat(50_000), "end\n".repeat(50_000));
    assert_mistake(&format!("scenario: A\n{open}see: Mud\n{close}"), 12, "nested too deeply");
}

#[test]
fn a_mistake_leaves_out_only_its_own_scenario() {
    let (scenarios, mistakes) = parse("scenario: A\nse: Mud\nscenario: B\nsee: Mud");
    assert_eq!((scenarios.len(), &*scenarios[0].title, mistakes.len()), (1, "B", 1));
}

//! The scenario language: text in, verdicts and diagnostics out.

#![allow(clippy::unwrap_used)]

mod mangled;
mod mistakes;
mod property;
mod running;

use std::sync::{Arc, LazyLock};

use chitter_content::{Diagnostic, Loaded, RuleOverrides, WorldFiles};
use chitter_playtest::scenario::{self, Failure, Scenario};

const YARD: &str = "
roomid: 1
zone: Farm
title: Yard
description: Mud, and the farmer's <ansi fg=\"red\">red</ansi> tractor.
exits: {north: {roomid: 2}}
items: [{itemid: 7}]
spawninfo: [{mobid: 3, count: 2}]";

const BARN: &str = "
roomid: 2
zone: Farm
title: Barn
description: Hay.
exits: {south: {roomid: 1}}
spawninfo: [{itemid: 7, chance: 50}]";

const SCRIPT: &str = "function onCommand_toss(rest, user) {
  user.SendText(UtilDiceRoll(1, 2) === 1 ? 'Heads.' : 'Tails.');
  return true;
}
function onCommand_work(rest, user) {
  user.GiveQuest('5-start');
  user.GiveBuff(9);
  return true;
}
function onCommand_trip(rest, user) {
  user.GiveBuff(404);
}";

static WORLD: LazyLock<Arc<Loaded>> = LazyLock::new(|| {
    let files = WorldFiles::from_iter([
        ("rooms/farm/1.yaml", YARD),
        ("rooms/farm/1.js", SCRIPT),
        ("rooms/farm/2.yaml", BARN),
        ("mobs/3.yaml", "mobid: 3\ncharacter: {name: brown hen}"),
        ("items/7.yaml", "itemid: 7\nname: turnip"),
        ("items/8.yaml", "itemid: 8\nname: straw hat\ntype: head"),
        ("items/9.yaml", "itemid: 9\nname: basket\ncapacity: 4"),
        ("buffs/9.yaml", "buffid: 9\nname: sweaty"),
        ("quests/6.yaml", "questid: 6\nname: Eggs\nsteps: [{id: start, tally: 9}, {id: end}]"),
        ("quests/5.yaml", "questid: 5\nname: Chores\nsteps: [{id: start}, {id: end}]"),
    ]);
    Arc::new(chitter_script::load_world(&files, &RuleOverrides::default(), &[]))
});

fn parse(source: impl Into<Vec<u8>>) -> (Vec<Scenario>, Vec<Diagnostic>) {
    scenario::parse(&WorldFiles::from_iter([("a.scenario", source)]), "a.scenario", &WORLD)
}

/// The scenario of these lines, which follow its title on line 1.
#[track_caller]
fn scenario(lines: &str) -> Scenario {
    let (mut scenarios, mistakes) = parse(format!("scenario: A test\n{lines}"));
    assert_eq!(mistakes, []);
    scenarios.remove(0)
}

#[track_caller]
fn failure(lines: &str) -> Option<Box<Failure>> {
    let scenario = scenario(lines);
    let pool = rayon::ThreadPoolBuilder::new().stack_size(chitter_script::STACK_BYTES);
    pool.build().unwrap().install(|| scenario.run(&WORLD, scenario.seeds(None))).err()
}

fn brief(Diagnostic { line, message, help, .. }: &Diagnostic) -> String {
    format!("{line}: {message}; {help}")
}

//! `chitter tune`.

use serde_json::Value;

use crate::Sandbox;

const OGRE: &str = "world/mobs/1-ogre.yaml";
const DEN: [&str; 9] =
    ["zone", "den", "--world", "world", "--party", "12", "--style", "careless", "--runs=60"];

fn den() -> Sandbox {
    let sandbox = Sandbox::empty();
    let room = |id, zone, keys| {
        format!("{{roomid: {id}, zone: {zone}, title: A, description: B, {keys}}}")
    };
    sandbox.write("world/rooms/1.yaml", room(1, "Town", "exits: {east: {roomid: 2}}"));
    let keys = "exits: {west: {roomid: 1}}, spawninfo: [{mobid: 1}]";
    sandbox.write("world/rooms/2.yaml", room(2, "Den", keys));
    sandbox.write(OGRE, "mobid: 1\nhostile: true\ncharacter:\n  name: ogre\n  level: 30 # why\n");
    sandbox
}

fn json(sandbox: &Sandbox, command: &str, more: &[&str], status: i32) -> Value {
    let printed = sandbox.run(&[&[command], &DEN[..], more, &["--format=json"]].concat(), status);
    serde_json::from_str(printed.lines().next().unwrap()).unwrap()
}

#[test]
fn edits_are_written_only_when_asked_for_and_sim_then_agrees() {
    let sandbox = den();
    let (before, ogre) = (sandbox.snapshot(), sandbox.read(OGRE));
    let shown = json(&sandbox, "tune", &["--win", "25-75"], 0);
    let hopeless = json(&sandbox, "tune", &["--win=25-75", "--vary=count", "--write"], 1);
    assert_eq!(hopeless["verdict"], "out-of-reach");
    assert_eq!(sandbox.snapshot(), before);

    let written = json(&sandbox, "tune", &["--win", "25-75", "--write"], 0);
    assert_eq!((&written["edits"], &written["written"]), (&shown["edits"], &true.into()));
    assert_eq!(sandbox.read(OGRE), ogre.replace("30", &shown["edits"][0]["to"].to_string()));
    let seed = shown["after_seed"].to_string();
    assert_eq!(json(&sandbox, "sim", &["--seed", &seed], 0)["win_rate"], shown["after"]);
}

#[test]
fn wrong_usage_is_refused_before_any_run() {
    let sandbox = den();
    sandbox.expect(
        &["tune", "delve", "--win=60-70", "--write"],
        2,
        "built-in world cannot be changed",
    );
    sandbox.expect(
        &["tune", "delve", "--win=60-70", "--world=world"],
        2,
        "this world has no Delve",
    );
    sandbox.expect(&["tune", "breach", "--win=70-60"], 2, "the lower percentage first");
    let slip = [&["tune"], &DEN[..], &["--win=60-70", "--keep=levle"]].concat();
    sandbox.expect(&slip, 2, "did you mean `level`?");
}

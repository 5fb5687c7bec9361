//! After any series of edits, the definitions and the diagnostics are those of a fresh load.

use std::{collections::BTreeSet, env, io::Write, path::Path};

use chitter_content::{
    Content, Diagnostic, Difference, Loaded, Loader, Plugin, RuleOverrides, WorldFiles,
};
use chitter_script::{load_world, loader};

use super::edits::Builder;

const GAMES: &[Plugin] =
    &[Plugin::of::<chitter_delve::Delve>(), Plugin::of::<chitter_breach::Breach>()];

/// The warnings that may lag until the geography is checked.
const GEOGRAPHY: [&str; 7] = [
    "way-back",
    "open-loop",
    "map-overlap",
    "unreachable-room",
    "no-way-out",
    "no-path",
    "locked-out",
];

/// `CHITTER_EDITS` multiplies the length of every series, for a longer search.
fn scaled(edits: usize) -> usize {
    edits * env::var("CHITTER_EDITS").map_or(1, |times| times.parse().unwrap())
}

/// Makes random edits to a world, and gives every diagnostic that it had along the way.
fn edit_and_compare(
    original: &WorldFiles,
    builder: &mut Builder,
    edits: usize,
    name: &str,
) -> BTreeSet<Diagnostic> {
    let mut loader = loader(original.clone(), RuleOverrides::default(), GAMES);
    let mut seen = BTreeSet::new();
    for step in 0..scaled(edits) {
        let (before, changes) = (loader.clone(), builder.edit(loader.files(), original));
        let context = format!("{name}, edit {step}, of {:?}", changes.keys());
        loader.apply(&changes);
        let fresh = load_world(loader.files(), &RuleOverrides::default(), GAMES);
        compare(&loader, &fresh, &GEOGRAPHY, &context);
        if !builder.one_in(3) {
            loader.check_geography();
            compare(&loader, &fresh, &[], &context);
        }
        // A fresh load shares nothing, so the second difference is found by comparing everything.
        let difference = |new: &Content| Difference::between(&before.loaded().content, new);
        assert_eq!(difference(&loader.loaded().content), difference(&fresh.content), "{context}");
        assert_eq!(difference(&fresh.content).is_empty(), before.loaded().content == fresh.content);
        seen.extend(fresh.diagnostics);
        // An edit that was only tried must leave no trace in the loader that it was cloned from.
        if builder.one_in(6) {
            loader = before;
        }
    }
    seen
}

#[track_caller]
fn compare(loader: &Loader, fresh: &Loaded, lagging: &[&str], context: &str) {
    let edited = loader.loaded();
    let difference = Difference::between(&fresh.content, &edited.content);
    assert!(edited.content == fresh.content, "{context}: {difference:?}");
    assert_eq!(edited.rules, fresh.rules, "{context}");
    let [edited, fresh_ones] = [edited, fresh].map(|world| {
        BTreeSet::from_iter(world.diagnostics.iter().filter(|it| !lagging.contains(&it.code)))
    });
    let (stale, missed) = (&edited - &fresh_ones, &fresh_ones - &edited);
    assert!(edited == fresh_ones, "{context}\nstale: {stale:#?}\nmissed: {missed:#?}");
    for room in fresh.content.rooms.values() {
        assert_eq!(loader.room_in(&room.file).map(|found| found.id), Some(room.id), "{context}");
    }
}

#[test]
fn generated_worlds_equal_a_fresh_load_after_every_edit() {
    let mut seen = BTreeSet::new();
    for seed in 0..24 {
        let mut builder = Builder::new(seed);
        seen.extend(edit_and_compare(&builder.world(), &mut builder, 25, &format!("seed {seed}")));
    }
    // These are the mistakes that involve more than one file. The edits must go on reaching them.
    let spanning = "duplicate-id duplicate-script missing-room missing-mob missing-item missing-buff missing-race \
                    missing-quest missing-step missing-zone missing-script misplaced-script orphan-script \
                    no-rooms disabled-slot unknown-color unknown-command unknown-exit unsupported";
    let codes = spanning.split(' ').chain(GEOGRAPHY);
    let mut unseen = Vec::from_iter(codes.filter(|&code| seen.iter().all(|it| it.code != code)));
    let helps = ["did you mean", "scripts ask for it", "as in its name"];
    unseen.extend(helps.into_iter().filter(|&help| !seen.iter().any(|it| it.help.contains(help))));
    assert!(unseen.is_empty(), "no edit caused {unseen:?}");
}

#[test]
fn a_world_that_is_moved_into_a_subfolder_and_back_equals_a_fresh_load() {
    let outside = Builder::new(0).world();
    let moved = |path: &str| {
        if path.starts_with("rooms/") { format!("world/{path}") } else { path.to_owned() }
    };
    let inside: WorldFiles = outside.iter().map(|(path, bytes)| (moved(path), bytes)).collect();
    let mut loader = loader(outside.clone(), RuleOverrides::default(), GAMES);
    for (files, is_inside) in [(inside, true), (outside, false)] {
        loader.apply(&files.changes_since(loader.files()));
        loader.check_geography();
        let fresh = load_world(&files, &RuleOverrides::default(), GAMES);
        compare(&loader, &fresh, &[], "the move");
        assert_eq!(
            fresh.diagnostics.iter().any(|it| it.help.contains("in its subfolder")),
            is_inside
        );
    }
}

/// Random edits seldom make these changes, each of which shows in a file that was not edited.
#[test]
fn edits_that_reach_other_files_in_rare_ways_equal_a_fresh_load() {
    let room =
        |id: i32, rest: &str| format!("roomid: {id}\nzone: Town\ntitle: T\ndescription: D\n{rest}");
    let mob = |id: i32, rest: &str| format!("mobid: {id}\ncharacter:\n  name: rat\n{rest}");
    let (loft, spawn) = ("exits: {down: {roomid: 1}}\n", "spawninfo: [{mobid: 1}]\n");
    let edits = [
        ("rooms/town/1.yaml", room(1, "exits: {ceiling: {roomid: 2}}")),
        ("rooms/town/2.yaml", room(2, "exits: {out: {roomid: 1}}")),
        // The ceiling comes to lead up.
        ("rooms/town/2.yaml", room(2, loft)),
        // A mercenary's price follows its level.
        ("mobs/1.yaml", mob(1, "  level: 1\nidlecommands: [pathto 1]")),
        ("mobs/2.yaml", mob(2, "  shop: [{mobid: 1}]")),
        ("mobs/1.yaml", mob(1, "  level: 9\nidlecommands: [pathto 1]")),
        // A script finds its owner by name alone.
        ("rooms/town/cell.js", String::new()),
        ("rooms/town/cell.yaml", room(3, "")),
        // A mob gains a home from which it cannot walk, and then one from which it can.
        ("rooms/town/cell.yaml", room(3, spawn)),
        ("rooms/town/2.yaml", room(2, &format!("{loft}{spawn}"))),
        // A fault in another file makes a room that it names count as reached.
        ("mobs/3.yaml", mob(3, "  description: Room 3\n  gold: lots")),
        ("mobs/3.yaml", mob(3, "  description: Room 3\n  gold: 1")),
    ];
    let mut loader = loader(WorldFiles::default(), RuleOverrides::default(), GAMES);
    for (step, (path, text)) in edits.into_iter().enumerate() {
        loader.apply(&[(path.to_owned(), Some(Ok(text.into_bytes())))].into());
        loader.check_geography();
        let fresh = load_world(loader.files(), &RuleOverrides::default(), GAMES);
        compare(&loader, &fresh, &[], &format!("edit {step}"));
    }
}

fn edit_world_in(dir: &Path, edits: usize) {
    let files = WorldFiles::read(dir, GAMES).unwrap();
    edit_and_compare(&files, &mut Builder::new(1), edits, &dir.display().to_string());
}

#[test]
fn the_shipped_world_equals_a_fresh_load_after_every_edit() {
    edit_world_in(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default"),
        25,
    );
}

/// `CHITTER_WORLDS` lists worlds' folders as `PATH` lists programs'.
#[test]
fn other_worlds_equal_a_fresh_load_after_every_edit() {
    let Some(dirs) = env::var_os("CHITTER_WORLDS") else {
        // A passing test keeps what `eprintln!` writes to itself.
        _ = writeln!(std::io::stderr(), "skipped: CHITTER_WORLDS names no worlds");
        return;
    };
    env::split_paths(&dirs).for_each(|dir| edit_world_in(&dir, 25));
}

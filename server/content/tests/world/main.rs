//! The loader from outside: a world's files in, definitions and diagnostics out.

#![allow(clippy::unwrap_used)]

mod bags;
mod definitions;
mod doors;
mod doubts;
mod games;
mod gear;
mod geography;
mod hints;
mod indentation;
mod layout;
mod loot;
mod mangled;
mod references;
mod rules;
mod saving;
mod scripts;
mod slips;
mod zones;

use chitter_content::{Content, Loaded, Room, RuleOverrides, WorldFiles, load};

/// A small world that uses most keys and has no mistakes.
const SAMPLE: &str = include_str!("sample.txt");

/// The files in `bundle`, where a line `=== PATH` starts each one.
fn unbundle(bundle: &str) -> impl Iterator<Item = (&str, &str)> {
    bundle.split("=== ").filter_map(|file| file.split_once('\n'))
}

/// The sample world, with the files in `bundle` added or put in place of its own.
fn files(bundle: &str) -> WorldFiles {
    unbundle(SAMPLE).chain(unbundle(bundle)).collect()
}

/// The sample world, with `old` changed to `new` in the one file that has it.
#[track_caller]
fn edited(old: &str, new: &str) -> WorldFiles {
    assert_eq!(SAMPLE.matches(old).count(), 1, "`{old}` must be in the sample once");
    unbundle(&SAMPLE.replace(old, new)).collect()
}

/// Loads a world that should have exactly the diagnostics in `expected`.
#[track_caller]
fn check(files: &WorldFiles, expected: &[&str]) -> Loaded {
    let mut loaded = load(files, &RuleOverrides::default(), &[]);
    compare(&loaded, expected);
    // Worlds are compared, and where a room's file is makes no difference to play.
    let rooms = loaded.content.rooms.iter();
    loaded.content.rooms =
        rooms.map(|(&id, room)| (id, Room { file: String::new(), ..room.clone() })).collect();
    loaded
}

/// Each of `expected` is `FILE:LINE SEVERITY CODE`, perhaps followed by ` | ` and some words of
/// its message or help.
#[track_caller]
fn compare(loaded: &Loaded, expected: &[&str]) {
    let all: Vec<_> = loaded.diagnostics.iter().map(ToString::to_string).collect();
    let found = loaded.diagnostics.iter().zip(&all).enumerate().map(|(position, (it, shown))| {
        let words = expected.get(position).and_then(|line| line.split_once(" | "));
        let words = words.filter(|(_, words)| shown.contains(words));
        let words = words.map(|(_, words)| format!(" | {words}")).unwrap_or_default();
        format!("{}:{} {} {}{words}", it.file, it.line, it.severity, it.code)
    });
    assert_eq!(found.collect::<Vec<_>>(), expected, "\n{}", all.join("\n"));
}

/// What the sample world loads as.
fn sample() -> Content {
    check(&files(""), &[]).content
}

/// Rooms 1, 2 and so on of one zone, each given by its exits: `north 2, door 3 secret:true`. The
/// exits are on line 6 and the lines after it.
fn rooms(plan: &[&str]) -> Vec<(String, String)> {
    let room = |(id, exits): (i32, &&str)| {
        let mut text = format!("roomid: {id}\nzone: Town\ntitle: T\ndescription: D\nexits:\n");
        for (name, rest) in exits.split(", ").filter_map(|exit| exit.split_once(' ')) {
            let keys = rest.replace(' ', ", ").replace(':', ": ");
            text += &format!("  {name}: {{roomid: {keys}}}\n");
        }
        (format!("rooms/town/{id}.yaml"), text)
    };
    (1..).zip(plan).map(room).collect()
}

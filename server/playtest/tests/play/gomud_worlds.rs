//! Crawls the GoMud worlds in `../shared/worlds`, which are no part of this repository.

use std::{
    env,
    io::Write,
    path::{Path, PathBuf},
};

use chitter_content::{Room, RoomId, RuleOverrides, Visibility, WorldFiles};
use chitter_script::load_world;

use crate::harness::{Play, seed};

/// The worlds that `CHITTER_WORLDS` lists, as `PATH` lists folders, or else those in `../shared/worlds`.
pub(crate) fn folders() -> Vec<PathBuf> {
    if let Some(worlds) = env::var_os("CHITTER_WORLDS") {
        return env::split_paths(&worlds).collect();
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/worlds");
    let Ok(entries) = folder.read_dir() else {
        // A passing test would keep an `eprintln!` to itself.
        _ = writeln!(std::io::stderr(), "skipped: there are no worlds in {}", folder.display());
        return Vec::new();
    };
    let worlds: Vec<_> = entries.map(|it| it.unwrap().path()).filter(|it| it.is_dir()).collect();
    assert!(!worlds.is_empty());
    worlds
}

#[test]
fn every_room_exit_noun_shop_and_container_of_gomuds_worlds_answers() {
    folders().iter().for_each(|world| crawl(world));
}

fn crawl(dir: &Path) {
    let files = WorldFiles::read(dir, &[]).unwrap();
    let loaded = load_world(&files, &RuleOverrides::default(), &[]);
    let content = loaded.content.clone();
    for (folder, count) in [
        ("rooms", content.rooms.len()),
        ("mobs", content.mobs.len()),
        ("items", content.items.len()),
        ("buffs", content.buffs.len()),
        ("quests", content.quests.len()),
        ("spells", content.spells.len()),
        ("races", content.races.len()),
    ] {
        let duplicates = loaded.diagnostics.iter().filter(|it| it.code == "duplicate-id");
        let duplicates = duplicates.filter(|it| it.file.starts_with(folder)).count();
        assert_eq!(count + duplicates, definitions(&dir.join(folder)), "{folder} of {dir:?}");
    }

    let mut play = Play::start(files, loaded, seed(1));
    play.run("/set level 100");
    for room in content.rooms.values() {
        visit(&mut play, room);
        for exit in &room.exits {
            go(&mut play, room.id);
            let seen = play.run(&format!("look {0}\npicklock {0}\n{0}", exit.name));
            let is_plain = exit.lock.is_none() && exit.message.is_none();
            if is_plain && exit.visibility == Visibility::Open {
                assert_eq!(play.state().room, exit.to, "{} of {}: {seen}", exit.name, room.id);
            }
            // An exit with a message takes a moment.
            if exit.message.is_some() {
                play.run("/wait 2 rounds");
            }
        }
    }
}

fn visit(play: &mut Play, room: &Room) {
    go(play, room.id);
    let is_lit = play.run("look\nexits\nsearch\nmap").contains(&room.title.to_string());
    for noun in room.nouns.keys().filter(|_| is_lit) {
        play.expect_not(&format!("look {noun}"), "You don't see");
    }
    for container in &room.containers {
        let lines = "look N\nunlock N\nget all from N\nput all in N\nuse N\nlock N";
        play.expect_not(&lines.replace('N', &container.name), "You don't see");
    }
    // A ware is a line of the list, with its name in the first column.
    let list = play.run("/set gold 1000000\nlist");
    for ware in list.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next()) {
        assert!(!play.run(&format!("buy {ware}\noffer {ware}\nsell {ware}")).is_empty());
    }
}

#[track_caller]
fn go(play: &mut Play, room: RoomId) {
    play.run(&format!("/set hp 100000\nteleport {room}"));
    assert_eq!(play.state().room, room);
}

/// How many YAML files in a folder, and the folders in it, each define one thing.
fn definitions(dir: &Path) -> usize {
    let count = |path: &Path| match path.extension() {
        None => definitions(path),
        Some(kind) => usize::from(kind == "yaml" && !path.ends_with("zone-config.yaml")),
    };
    dir.read_dir().unwrap().map(|entry| count(&entry.unwrap().path())).sum()
}

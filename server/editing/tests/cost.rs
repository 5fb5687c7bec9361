//! An edit costs no more in a large world than in a small one. Work is counted, and not timed.

#![allow(clippy::unwrap_used)]

use std::{fs, path::Path};

use chitter_content::{Difference, RoomId, WorldReader};
use chitter_editing::{Job, Notice, WorldFolder};
use chitter_game::{Fitted, Game, RoomChange, RoomEdit, SavedWorld, Urgency};

const ZONE_ROOMS: usize = 20;

const SCRIPT: &str = "function onAsk(mob) { mob.Command('say Morning.') }";

/// The files that are saved, each with some of its text and what replaces that.
const SAVES: [(&str, &str, &str); 3] = [
    ("rooms/z1/25.yaml", "east:", "gate:"),
    ("mobs/z1/2-keeper.yaml", "Small.", "Stooping."),
    ("mobs/z1/scripts/2-keeper.js", "Morning.", "Evening."),
];

/// What one edit did, from the notice of it until it was live.
#[derive(Debug, PartialEq)]
struct Work {
    files_read: u64,
    files_stored: usize,
    fitted: Fitted,
    records_stored: usize,
}

/// The rooms are in one row. Each zone has a scripted mob of its own, which stands in every room.
fn write_world(dir: &Path, zones: usize) {
    let put = |path: String, text: &str| {
        fs::create_dir_all(dir.join(&path).parent().unwrap()).unwrap();
        fs::write(dir.join(path), text).unwrap();
    };
    put("races/1-human.yaml".into(), "{raceid: 1, name: human, description: Tall.}");
    let last = zones * ZONE_ROOMS;
    for zone in 0..zones {
        let mob = zone + 1;
        let character = "{name: keeper, description: Small., raceid: 1}";
        put(
            format!("mobs/z{zone}/{mob}-keeper.yaml"),
            &format!("mobid: {mob}\ncharacter: {character}\n"),
        );
        put(format!("mobs/z{zone}/scripts/{mob}-keeper.js"), SCRIPT);
        for id in zone * ZONE_ROOMS + 1..=(zone + 1) * ZONE_ROOMS {
            let mut text = format!("roomid: {id}\nzone: Z{zone}\ntitle: Lane\ndescription: Mud.\n");
            text += &format!("spawninfo: [{{mobid: {mob}}}]\nexits:\n");
            for (exit, to) in [("east", id + 1), ("west", id - 1)] {
                if (1..=last).contains(&to) {
                    text += &format!("  {exit}: {{roomid: {to}}}\n");
                }
            }
            put(format!("rooms/z{zone}/{id}.yaml"), &text);
        }
    }
}

/// Does a job as a host does. It also gives the bytes that were allocated, which any copy of the
/// world or parsing of other files would add to.
fn take_up(folder: &mut WorldFolder, game: &mut Game, job: &Job) -> (Work, u64) {
    let (before, mut work) = (folder.files_read(), None);
    let allocated = allocation_counter::measure(|| {
        let outcome = folder.run(job).unwrap();
        let world = outcome.world.expect(&outcome.answer);
        let difference = Difference::between(game.content(), &world.content);
        work = Some(Work {
            files_read: folder.files_read() - before,
            files_stored: outcome.changes.len(),
            fitted: game.reload(world.content, world.rules, &difference).unwrap(),
            records_stored: game.take_changes(Urgency::All).len(),
        });
    });
    folder.run(&Job::CheckGeography);
    (work.unwrap(), allocated.bytes_total)
}

/// The work of each of [`SAVES`], and then of `dig`, `room title` and `create mob`.
fn edits(zones: usize) -> Vec<(Work, u64)> {
    let dir = tempfile::tempdir().unwrap();
    write_world(dir.path(), zones);
    let (reader, files) = WorldReader::open(dir.path(), &[]).unwrap();
    let mut folder =
        WorldFolder::new(Some(reader), chitter_script::loader(files, Default::default(), &[]));
    let setup = chitter_script::setup(folder.world().clone()).unwrap();
    let mut game = Game::new(setup, SavedWorld::default(), 0, 0).unwrap();
    game.take_changes(Urgency::All);
    let watcher = folder.touched();
    watcher.note(Notice::Anywhere);
    folder.run(&Job::Look);

    let mut all = Vec::new();
    for (path, old, new) in SAVES {
        let file = dir.path().join(path);
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(old, new)).unwrap();
        watcher.note(Notice::Paths(vec![path.to_owned()]));
        all.push(take_up(&mut folder, &mut game, &Job::Look));
    }
    for change in [
        RoomChange::Dig { exit: "up".into(), back: "down".into(), title: None },
        RoomChange::Title("Alley".into()),
        RoomChange::NewMob("cat".into()),
    ] {
        all.push(take_up(
            &mut folder,
            &mut game,
            &Job::Build(RoomEdit { room: RoomId(30), change }),
        ));
    }
    assert!(game.has_room(RoomId((zones * ZONE_ROOMS + 1) as i32)));
    all
}

#[test]
fn an_edit_does_no_more_work_in_a_world_forty_times_the_size() {
    let (small, large) = (edits(5), edits(200));
    let fitted =
        Vec::from_iter(small.iter().map(|(work, _)| (work.fitted.rooms, work.fitted.actors)));
    assert_eq!(fitted, [(1, 1), (0, ZONE_ROOMS), (0, 0), (2, 1), (1, 1), (0, 0)]);
    for ((small, few_bytes), (large, bytes)) in small.into_iter().zip(large) {
        assert_eq!((small.files_read, &small), (1, &large));
        // The trees that hold the definitions are a level deeper.
        assert!(bytes < few_bytes * 2, "{small:?} allocated {bytes} bytes, against {few_bytes}");
    }
}

//! Edits to the files of a world that is being served.

use std::fs;

use chitter_protocol::LinkId;

use crate::harness::*;

const SQUARE_FILE: &str = "rooms/town/1.yaml";
const DEN_FILE: &str = "rooms/burrow/2.yaml";
const GARDEN_FILE: &str = "rooms/town/4.yaml";
const RAT_FILE: &str = "mobs/burrow/2-rat.yaml";

/// Root, an admin, in the square, and Ann in the den.
fn staffed() -> (Server, LinkId, LinkId) {
    let mut server = Server::new();
    let (root, ann) = (server.create_admin("Root"), server.create("Ann"));
    server.run(ann, "east");
    server.read(root);
    (server, root, ann)
}

#[test]
fn a_saved_file_is_live_within_a_second_and_only_builders_hear_of_it() {
    let (mut server, root, ann) = staffed();
    let den = server.room(DEN);
    server.edit(DEN_FILE, "Straw.", "Fresh hay.");
    server.notice(SECOND);
    assert_has(&server.read(root), "The world has been reloaded: rooms/burrow/2.yaml.");
    assert_eq!((server.read(ann), server.room(DEN)), (String::new(), den));
    server.expect(ann, "look", "Fresh hay.");
}

#[test]
fn a_change_that_leaves_the_world_as_it_was_does_nothing() {
    let (mut server, root, _) = staffed();
    server.write("rooms/burrow/.2.yaml.swp", "\0");
    server.write("rooms/burrow/2.yaml~", "roomid: [");
    server.write("notes.md", "More rats.");
    server.notice(SECOND);
    server.edit(DEN_FILE, "title:", "# A comment.\ntitle:");
    server.notice(SECOND);
    assert_eq!(server.read(root), "");
}

#[test]
fn a_save_caught_half_done_costs_nothing_and_alarms_nobody() {
    let (mut server, root, _) = staffed();
    let (den, whole) = (server.room(DEN), server.file(DEN_FILE));
    for half in [None, Some(""), whole.split("spawninfo").next()] {
        match half {
            Some(text) => server.write(DEN_FILE, text),
            None => server.delete(DEN_FILE),
        }
        server.notice(SECOND / 3);
        server.write(DEN_FILE, &whole);
        server.notice(SECOND);
        assert_eq!((server.character("Ann").room, &server.room(DEN)), (DEN, &den), "{half:?}");
        assert_eq!(server.read(root), "");
    }
}

#[test]
fn changes_during_a_load_make_one_more_load() {
    let (mut server, _, ann) = staffed();
    server.withhold_jobs();
    for _ in 0..10 {
        server.notice(SECOND);
    }
    assert_eq!(server.jobs_withheld(), 1);
    server.finish_work_after(|server| {
        server.edit(DEN_FILE, "Straw.", "Fresh hay.");
        server.notice(SECOND);
        server.withhold_jobs();
    });
    server.finish_work_after(Server::withhold_jobs);
    server.wait(SECOND);
    assert_eq!(server.jobs_withheld(), 0);
    server.expect(ann, "look", "Fresh hay.");
}

#[test]
fn a_broken_edit_is_shown_once_to_each_builder_and_mending_it_brings_everything_in() {
    let (mut server, root, ann) = staffed();
    const FAULT: &str = "rooms/burrow/2.yaml:8:13: error: there is no mob 22";
    server.edit(DEN_FILE, "mobid: 2", "mobid: 22");
    server.notice(SECOND);
    server.notice(SECOND);
    server.edit(SQUARE_FILE, "Cobbles.", "Marble.");
    server.notice(SECOND);
    let seen = server.read(root);
    assert_eq!((seen.matches(FAULT).count(), seen.matches("must wait").count()), (1, 1), "{seen}");
    assert_eq!(server.read(ann), "");
    server.expect(root, "look", "Cobbles.");

    server.run(root, "role ann builder");
    assert_has(&server.read(ann), FAULT);
    let again = server.connect();
    server.expect(again, &format!("connect Root {PASSWORD}"), FAULT);

    server.edit(DEN_FILE, "mobid: 22", "mobid: 2");
    server.notice(SECOND);
    assert_has(&server.read(ann), "has been reloaded");
    server.expect(again, "look", "Marble.");
    let last = server.connect();
    assert!(!server.run(last, &format!("connect Root {PASSWORD}")).contains("error"));
}

#[test]
fn no_slip_in_a_rooms_file_evicts_anyone_or_takes_its_mobs() {
    let (mut server, root, _) = staffed();
    server.run(root, "teleport 4");
    let slips = [
        (DEN_FILE, "exits:", "exits: ["),
        (DEN_FILE, "roomid: 2", "roomid: 22"),
        (DEN_FILE, "roomid: 2", "romid: 2"),
        (DEN_FILE, "spawninfo", "spawnifo"),
        (DEN_FILE, "spawninfo", "monsters"),
        (DEN_FILE, "{roomid: 1}", "{roomid: 11}"),
        (GARDEN_FILE, "roomid: 4", "roomid: 44"),
    ];
    for (file, right, wrong) in slips {
        server.edit(file, right, wrong);
        server.notice(SECOND);
        assert_has(&server.read(root), "Nothing was reloaded");
        server.expect(root, "reload", file);
        assert_eq!(["Ann", "Root"].map(|name| server.character(name).room), [DEN, GARDEN]);
        assert_eq!(server.room(DEN).mobs.len(), 6, "{wrong}");
        server.edit(file, wrong, right);
    }
}

#[test]
fn deleting_a_room_moves_its_people_to_safety_and_reports_the_exits_to_it() {
    let (mut server, root, ann) = staffed();
    server.delete(DEN_FILE);
    server.notice(SECOND);
    assert_has(&server.read(ann), "is no more");
    assert_eq!(server.character("Ann").room, SQUARE);
    assert_has(&server.read(root), "rooms/town/1.yaml:6:18: error: there is no room 2");

    server.edit(SQUARE_FILE, "Cobbles.", "Marble.");
    server.notice(SECOND);
    server.expect(ann, "look", "Marble.");
}

#[test]
fn the_start_room_and_the_folder_itself_cannot_be_deleted() {
    let (mut server, root, ann) = staffed();
    server.delete(SQUARE_FILE);
    server.notice(SECOND);
    assert_has(&server.read(root), "`world.start_room` is 1");
    fs::remove_dir_all(server.path("")).unwrap();
    server.notice(SECOND);
    assert_has(&server.read(root), "Nothing was reloaded: cannot read the world folder");
    server.expect(ann, "west", "Cobbles.");
}

#[test]
fn a_world_that_started_with_errors_takes_edits_that_add_none() {
    let server = Server::new();
    server.edit(SQUARE_FILE, "exits:", "exits:\n  up: {roomid: 99}\n  down: {roomid: 7}");
    server.write("rooms/town/7.yaml", "");
    let mut server = server.restart();
    let root = server.create_admin("Root");
    server.edit(SQUARE_FILE, "Cobbles.", ">-\n  Marble.");
    server.delete("rooms/town/7.yaml");
    server.notice(SECOND);
    server.expect(root, "look", "Marble.");

    server.edit(SQUARE_FILE, "  east:", "  west: {roomid: 99}\n  east:");
    server.expect(root, "reload", "Nothing was reloaded");
}

#[test]
fn an_unchanged_script_carries_on_and_an_edited_one_starts_afresh() {
    let (mut server, _, ann) = staffed();
    let script = "let phase = 0, loads = 0;
        function onLoad(mob) { loads++; mob.SetCharacterName('rat king'); }
        function onAsk(mob) { mob.Command(`say phase ${++phase}, load ${loads}`); return true; }";
    let file = "mobs/burrow/scripts/2-rat.js";
    server.write(file, script);
    server.notice(SECOND);
    server.expect(ann, "talk rat", "phase 1, load 1");
    server.edit(RAT_FILE, "  level: 1", "  description: Sleek.\n  level: 1");
    server.notice(SECOND);
    server.expect(ann, "talk king", "phase 2, load 1");
    server.expect(ann, "look king", "Sleek.");
    server.edit(file, "say phase", "say act");
    server.notice(SECOND);
    server.expect(ann, "talk rat", "act 1, load 1");
}

#[test]
fn a_shop_and_a_new_entry_show_at_once_but_a_count_waits_for_the_reset() {
    let (mut server, root, _) = staffed();
    server.edit("mobs/town/1-baker.yaml", "price: 4", "price: 77");
    server.edit(DEN_FILE, "count: 6", "count: 8");
    server.edit(DEN_FILE, "itemid: 4", "itemid: 2");
    server.notice(SECOND);
    server.expect(root, "list", "77");
    assert_eq!((server.room(DEN).mobs.len(), server.room(DEN).items), (6, vec![BUN]));
    server.run(root, "zone reset all");
    assert_eq!(server.room(DEN).mobs.len(), 8);
}

#[test]
fn a_deleted_mob_finishes_its_fight_first() {
    let (mut server, root, _) = staffed();
    server.edit(RAT_FILE, "  gold: 3", "  stats: {vitality: {training: 100}}");
    server.run(root, "reload\neast\nspawn mob 2\nattack 7.rat");
    server.edit(DEN_FILE, "  - {mobid: 2, count: 6}\n", "");
    server.delete(RAT_FILE);
    server.notice(3 * SECOND);
    assert_eq!((server.room(DEN).mobs.len(), server.character("Root").fighting), (1, true));

    server.run(root, "teleport 1");
    server.wait(SECOND);
    assert_eq!(server.room(DEN).mobs, []);
}

//! Ids that name nothing, or are taken, or whose files are broken.

use chitter_content::*;

use crate::{check, edited, files};

#[test]
fn a_missing_id_is_an_error_at_its_line() {
    for (old, new, expected) in [
        ("    roomid: 3", "    roomid: 33", "rooms/mill/1.yaml:16 error missing-room | room 33"),
        ("  - 2\n", "  - 22\n", "rooms/lane/3.yaml:10 error missing-room"),
        ("mobid: 7\n    count", "mobid: 8\n    count", "rooms/mill/2.yaml:11 error missing-mob"),
        ("20\n    chance", "2\n    chance", "rooms/mill/2.yaml:13 error missing-item"),
        ("  - itemid: 21", "  - itemid: 2", "rooms/mill/2.yaml:16 error missing-item"),
        ("  - 5\n", "  - 6\n", "items/20-bun.yaml:6 error missing-buff"),
        ("  raceid: 1", "  raceid: 2", "mobs/mill/7-weevil.yaml:11 error missing-race"),
        ("      itemid: 21", "      itemid: 2", "mobs/mill/7-weevil.yaml:17 error missing-item"),
        ("20\n      quan", "2\n      quan", "mobs/mill/7-weevil.yaml:19 error missing-item"),
        ("- buffid: 5", "- buffid: 6", "mobs/mill/7-weevil.yaml:21 error missing-buff"),
        ("20\n  skill", "2\n  skill", "quests/9-thimble.yaml:8 error missing-item"),
        ("9-found", "8-found", "items/21-thimble.yaml:6 error missing-quest"),
        ("9-found", "9-fuond", "items/21-thimble.yaml:6 error missing-step | `found`?"),
        (":wheel", ":weel", "rooms/mill/1.yaml:19 error missing-noun | `wheel`?"),
        (":wheel", ":paddles", "rooms/mill/1.yaml:19 error missing-noun | only to other aliases"),
    ] {
        check(&edited(old, new), &[expected]);
    }
}

#[test]
fn only_the_piece_with_the_missing_id_is_left_out() {
    let world = edited("    roomid: 3", "    roomid: 33");
    let content = check(&world, &["rooms/mill/1.yaml:16 error missing-room"]).content;
    assert_eq!(content.rooms[&RoomId(1)].exits.len(), 1);
}

#[test]
fn of_two_files_with_one_id_the_first_is_used_and_both_are_named() {
    let world = edited("roomid: 2\nzone", "roomid: 1\nzone");
    let expected =
        "rooms/mill/2.yaml:1 error duplicate-id | rooms/mill/1.yaml and rooms/mill/2.yaml";
    let content = check(&world, &[expected]).content;
    assert_eq!(content.rooms[&RoomId(1)].title.to_string(), "Millrace");
}

#[test]
fn what_refers_to_a_broken_file_is_dropped_in_silence() {
    for (file, expected) in [
        ("", "items/20-bun.yaml:1 error empty-file"),
        ("\0\0\0", "items/20-bun.yaml:1 error unreadable-file"),
        ("- a list", "items/20-bun.yaml:1 error bad-value"),
        ("itemid: 20", "items/20-bun.yaml:1 error missing-key | `name`"),
        ("name: bun", "items/20-bun.yaml:1 error missing-key | `itemid`"),
        ("itemid: 2O\nname: bun", "items/20-bun.yaml:1 error bad-value"),
        ("itemid: 20\nnmae: bun", "items/20-bun.yaml:2 error unknown-key"),
        ("itemid: 20\nname: 'bun", "items/20-bun.yaml:2 error syntax"),
    ] {
        let world = files(&format!("=== items/20-bun.js\n=== items/20-bun.yaml\n{file}"));
        let content = check(&world, &[expected]).content;
        assert_eq!(content.quests[&QuestId(9)].rewards.items, []);
        assert_eq!(content.mobs[&MobId(7)].shop.len(), 1);
    }
}

#[test]
fn a_file_under_the_wrong_folder_is_one_error() {
    let world = edited("=== mobs/mill/7-weevil", "=== rooms/mill/weevil");
    check(&world, &["rooms/mill/weevil.yaml:1 error misplaced-file | move it under mobs/"]);
}

#[test]
fn a_file_that_nothing_reads_is_pointed_out() {
    check(
        &files("=== room/4.yaml\n=== rooms/5.yaml.txt\n=== rooms/notes.txt\n"),
        &["room/4.yaml:1 warning stray-file | `rooms/`?", "rooms/5.yaml.txt:1 warning stray-file"],
    );
}

#[test]
fn gear_in_a_slot_that_the_race_lacks_is_carried() {
    let expected = "mobs/mill/7-weevil.yaml:16 warning disabled-slot | no `head` slot";
    let mob = &check(&edited("[ring]", "[head]"), &[expected]).content.mobs[&MobId(7)];
    assert_eq!((mob.equipment.len(), &mob.items[..]), (0, &[ItemId(21).into()][..]));
}

#[test]
fn a_name_that_matches_no_zone_group_or_race_is_a_warning() {
    let mob = "mobs/mill/7-weevil.yaml";
    for (old, new, expected) in [
        ("7\nzone: Old Mill", "7\nzone: Lame", "2 warning missing-zone | did you mean `Lane`?"),
        ("7\nzone: Old Mill", "7\nzone: Atlantis", "2 warning missing-zone | no zone `Atlantis`"),
        ("hostile: true", "hates: [pests, Bug, '*', bugs]", "3 warning unknown-value | `bug`?"),
    ] {
        check(&edited(old, new), &[&format!("{mob}:{expected}")]);
    }
    let bonus = edited("wearslot: head", "statmods: {racial-bonus-bug: 1, racial-bonus-bog: 1}");
    check(&bonus, &["items/21-thimble.yaml:5 warning unknown-value | did you mean `bug`?"]);
}

//! What sound files mean, defaults included.

use chitter_content::*;

use crate::{check, edited, files, sample};

#[test]
fn exits_are_ordered_hidden_and_given_directions() {
    let rooms = sample().rooms;
    let exits = |id| -> Vec<_> {
        let exits = rooms[&RoomId(id)].exits.iter();
        exits.map(|it| (it.name.as_str(), it.to.0, it.direction, it.visibility)).collect()
    };
    assert_eq!(
        exits(1),
        [
            ("east", 3, Some(Direction::East), Visibility::Open),
            ("hatch", 2, Some(Direction::Up), Visibility::Searchable(12)),
        ]
    );
    assert_eq!(exits(2), [("down", 1, Some(Direction::Down), Visibility::Open)]);
    assert_eq!(exits(3), [("west", 1, Some(Direction::West), Visibility::Secret)]);
}

#[test]
fn an_exit_may_be_named_like_a_boolean() {
    let content = check(&edited("  east:", "  n:"), &[]).content;
    assert!(content.rooms[&RoomId(1)].exit("n").is_some());
}

#[test]
fn text_takes_the_worlds_colours_and_nouns_their_aliases() {
    let room = &sample().rooms[&RoomId(1)];
    assert_eq!(room.description.to_string(), "A green wheel turns beside the café.");
    assert_eq!(
        room.description.spans().nth(1).unwrap().style.fg,
        Some(chitter_text::Color::Index(64))
    );
    assert_eq!(room.nouns["paddles"], room.nouns["wheel"]);
}

#[test]
fn idle_messages_are_a_rooms_own_or_borrowed_or_its_zones() {
    let rooms = sample().rooms;
    let heard: Vec<_> = rooms.values().map(|room| room.idle_messages[0].to_string()).collect();
    assert_eq!(heard, ["Water drips.", "Dust falls.", "Dust falls."]);
}

#[test]
fn spawns_follow_their_zones_reset_or_their_own_rate() {
    let rooms = sample().rooms;
    let spawns = |id| -> Vec<_> {
        rooms[&RoomId(id)].spawns.iter().map(|it| (it.count, it.chance, it.renewal)).collect()
    };
    assert_eq!(
        spawns(2),
        [
            ((2, 3), 100, Renewal::AtReset),
            ((1, 1), 70, Renewal::AtReset),
            ((1, 1), 100, Renewal::Never),
            ((1, 1), 100, Renewal::AtReset),
        ]
    );
    assert_eq!(spawns(3), [((1, 1), 100, Renewal::After(Period::RealSeconds(300)))]);
}

#[test]
fn a_mob_takes_defaults_from_its_race_and_its_wares() {
    let mob = &sample().mobs[&MobId(7)];
    assert_eq!((mob.alignment, mob.activity), (-30, 10));
    assert_eq!(mob.groups, ["pests"]);
    assert_eq!(mob.idle_commands, ["emote chews", ""]);
    assert_eq!(mob.training[&Stat::Vitality], -1);
    let shop: Vec<_> =
        mob.shop.iter().map(|line| (line.ware.clone(), line.price, line.limit)).collect();
    assert_eq!(shop, [(Ware::Item(ItemId(20)), 23, Some(2)), (Ware::Buff(BuffId(5)), 0, None)]);
}

#[test]
fn items_know_how_they_are_used_and_what_they_are_worth() {
    let sword = "=== items/30.yaml\nitemid: 30\nname: sword\ntype: weapon\ndamage: {diceroll: 1d6}";
    let items = check(&files(sword), &[]).content.items;
    let items: Vec<_> = items
        .values()
        .map(|it| (it.consumed, it.slots.first().copied(), it.hands, it.value))
        .collect();
    assert_eq!(
        items,
        [
            (Some(Consumption::Eat), None, 0, 23),
            (None, Some(Slot::Head), 0, 5),
            (None, Some(Slot::Weapon), 1, 77),
        ]
    );
}

#[test]
fn a_race_with_no_scale_levels_at_the_usual_pace() {
    assert_eq!(sample().races[&RaceId(1)].xp_scale, 1.0);
    let zero = check(&edited("size: small", "tnlscale: 0"), &[]).content;
    assert_eq!(zero.races[&RaceId(1)].xp_scale, 1.0);
}

#[test]
fn anchors_and_merge_keys_work() {
    let entries = "  - &pest {mobid: 7, count: 2-3}\n  - {<<: *pest, count: 5}\n";
    let content = check(&edited("  - mobid: 7\n    count: 2-3\n", entries), &[]).content;
    let spawns = &content.rooms[&RoomId(2)].spawns;
    assert_eq!((&spawns[1].what, spawns[1].count), (&spawns[0].what, (5, 5)));
}

#[test]
fn what_gomud_has_and_we_lack_is_reported_once_with_a_count() {
    let world = files(
        "=== rooms/lane/4.yaml
{roomid: 4, zone: Lane, title: a, description: b, musicfile: hum.mp3}
=== rooms/lane/5.yaml
{roomid: 5, zone: Lane, title: a, description: b, musicfile: hum.mp3, exits: {in: {roomid: 4}}}
=== rooms/lane/5.lua
",
    );
    let expected = [
        "rooms/lane/4.yaml:1 warning unsupported | `musicfile` in a room is not supported yet; this is the first of 2",
        "rooms/lane/5.lua:1 warning unsupported | Lua scripts are not run",
    ];
    let room = &check(&world, &expected).content.rooms[&RoomId(5)];
    assert_eq!(room.exits[0].visibility, Visibility::Open);
}

//! The words: all of them show, and what they mention can be looked at.

use chitter_content::Room;

use crate::harness::{Play, at, default_world, seed};

fn rooms() -> impl Iterator<Item = &'static Room> {
    default_world().content.rooms.values()
}

#[test]
fn the_world_has_no_diagnostics() {
    assert_eq!(default_world().diagnostics, []);
}

#[test]
fn every_room_and_noun_shows_its_text() {
    let mut play = Play::default_world(seed(1));
    for room in rooms() {
        play.expect(&format!("teleport {}", room.id), &room.description.to_string());
        for noun in room.nouns.keys() {
            play.expect_not(&format!("look {noun}"), "You don't see");
        }
    }
}

/// A program cannot tell a noun, but one follows each article within a few words.
#[test]
fn what_follows_an_article_in_a_description_can_be_looked_at() {
    let mut play = Play::default_world(seed(1));
    let mut unseen = Vec::new();
    for room in rooms() {
        play.run(&format!("teleport {}", room.id));
        for clause in room.description.to_string().to_lowercase().split(['.', ':', ';']) {
            let words: Vec<&str> =
                clause.split([' ', ',']).filter(|word| !word.is_empty()).collect();
            for article in (0..words.len()).filter(|&at| ["a", "an", "the"].contains(&words[at])) {
                let phrase = &words[article + 1..words.len().min(article + 5)];
                let shows = |word: &&str| {
                    !play
                        .run(&format!("look {}", word.trim_end_matches("'s")))
                        .contains("You don't see")
                };
                if !phrase.iter().any(shows) {
                    unseen.push(format!("{}: {}", room.id, phrase.join(" ")));
                }
            }
        }
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn the_text_has_no_slips_of_form() {
    let content = &default_world().content;
    let of_rooms = rooms()
        .flat_map(|room| room.nouns.values().chain(&room.idle_messages).chain([&room.description]));
    let of_things = content
        .mobs
        .values()
        .map(|it| &it.description)
        .chain(content.items.values().map(|it| &it.description));
    for text in of_rooms.chain(of_things).map(ToString::to_string) {
        let words: Vec<&str> = text.split(' ').collect();
        let is_doubled = words
            .windows(2)
            .any(|pair| pair[0] == pair[1] && pair[0].chars().all(char::is_alphabetic));
        let has_debris = ["  ", " ,", " .", "<", ">"].iter().any(|debris| text.contains(debris));
        let is_a_sentence =
            !text.starts_with(char::is_lowercase) && text.ends_with(['.', '!', '?', '"', ')']);
        assert!(is_a_sentence && !is_doubled && !has_debris, "{text:?}");
    }
}

#[test]
fn the_commons_hints_at_its_ceiling() {
    let mut play = Play::default_world(at(1004, 1, 1));
    play.expect("look ceiling", "Strange chittering from above");
    play.expect("look trapdoor", "disguised as part of the rafters");
    let idle = play.run("/wait 60 real minutes");
    assert!(
        idle.contains("Something skitters in the ceiling") && idle.contains("faint chittering")
    );
}

#[test]
fn no_script_fails_when_its_room_and_mobs_are_prodded() {
    let mut play = Play::default_world(at(1, 60, 1));
    for room in rooms() {
        play.run(&format!("teleport {}", room.id));
        let mut lines =
            String::from("listen\nbow\nlook floor\nrest\nzone reset\n/wait 20 rounds\n");
        for mob in play.state().room_mobs {
            let id = mob.instance.0;
            lines += &format!(
                "/set gold 9\ntalk #{id}\nask #{id} about squirrels\ngive 1 gold to #{id}\n"
            );
            lines += &format!("attack #{id}\n/wait 10 rounds\n");
        }
        play.expect_not(&lines, "Script error");
    }
    for item in default_world().content.items.keys() {
        play.expect_not(
            &format!("spawn item {item}\nget !{item}\nuse !{item}\n/wait 3 rounds"),
            "Script error",
        );
    }
}

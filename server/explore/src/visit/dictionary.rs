//! The words of a world, for a script that gives away nothing of the word that it waits for.

use std::collections::BTreeSet;

use crate::{fact::Fact, knowledge::Knowledge, world::World};

const SHORTEST_WORD: usize = 3;

/// The words of all that a player could have read so far, the longest first.
pub(super) fn words(world: &World, known: &Knowledge) -> Vec<String> {
    let (content, mut texts) = (world.content(), Vec::new());
    for fact in known.facts() {
        match fact {
            Fact::Room(id) => {
                let Some(room) = content.rooms.get(id) else { continue };
                let prose = [&room.title, &room.description].into_iter().chain(room.nouns.values());
                texts.extend(
                    prose.chain(&room.signs).chain(&room.idle_messages).map(ToString::to_string),
                );
            }
            Fact::Item(id) => {
                texts.extend(content.items.get(id).map(|it| it.description.to_string()))
            }
            Fact::Met(kind, _) => {
                let Some(mob) = content.mobs.get(&kind.id) else { continue };
                texts.extend(
                    mob.topics
                        .iter()
                        .map(|it| &it.1)
                        .chain([&mob.description])
                        .map(ToString::to_string),
                );
                texts.extend(mob.idle_commands.iter().cloned());
            }
            Fact::Step(id, at) => {
                let step = &content.quests[id].steps[*at];
                texts.extend([&step.description, &step.hint].map(ToString::to_string));
            }
            _ => {}
        }
    }
    texts.extend(world.scripts.iter().flat_map(|it| it.probed.texts.iter().cloned()));
    let words = texts.iter().flat_map(|it| it.split(|it: char| !it.is_alphanumeric()));
    let words =
        BTreeSet::from_iter(words.filter(|it| it.len() >= SHORTEST_WORD).map(str::to_lowercase));
    let mut words = Vec::from_iter(words);
    words.sort_by_key(|it| std::cmp::Reverse(it.len()));
    words
}

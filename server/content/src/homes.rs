//! Where a key belongs, for one that is spelt right but written in the wrong place.

use serde::de::DeserializeOwned;

use crate::{Direction, format, yaml::Keys};

/// A part of a file that has keys of its own.
struct Home {
    /// The kind of file.
    file: &'static str,
    /// Where in the file, or nothing for its top level.
    place: &'static str,
    section: Keys,
}

fn homes() -> [Home; 24] {
    fn home<T: DeserializeOwned>(file: &'static str, place: &'static str) -> Home {
        Home { file, place, section: Keys::of::<T>() }
    }
    [
        home::<format::Room>("a room's file", ""),
        home::<format::Exit>("a room's file", "under an exit's name"),
        home::<format::Lock>("a room's file", "under an exit's `lock`"),
        home::<format::Door>("a room's file", "under an exit's `door`"),
        home::<format::SpawnEntry>("a room's file", "in an entry of `spawninfo`"),
        home::<format::StashEntry>("a room's file", "in an entry of `stash`"),
        home::<format::Zone>("zone-config.yaml", ""),
        home::<format::LevelRange>("zone-config.yaml", "under `autoscale`"),
        home::<format::Mob>("a mob's file", ""),
        home::<format::Character>("a mob's file", "under `character`"),
        home::<format::MobStat>("a mob's file", "under one of `stats`"),
        home::<format::ShopEntry>("a mob's file", "in an entry of `shop`"),
        home::<format::Item>("an item's file", ""),
        home::<format::DamageBlock>("an item's file", "under `damage`"),
        home::<format::Liquid>("an item's file", "under `liquid`"),
        home::<format::Buff>("a buff's file", ""),
        home::<format::Race>("a race's file", ""),
        home::<format::DamageBlock>("a race's file", "under `damage`"),
        home::<format::Quest>("a quest's file", ""),
        home::<format::QuestStep>("a quest's file", "in an entry of `steps`"),
        home::<format::KillGoal>("a quest's file", "under a step's `kill`"),
        home::<format::BringGoal>("a quest's file", "under a step's `bring`"),
        home::<format::QuestRequirements>("a quest's file", "under `requires`"),
        home::<format::QuestReward>("a quest's file", "under `rewards`"),
    ]
}

/// How to move `key` out of the section with this name, if some other section has it.
pub(crate) fn directions(key: &str, section: &str) -> Option<String> {
    let homes = homes();
    let file = homes.iter().find(|home| home.section.name == section).map(|home| home.file);
    if file == Some(homes[0].file) && Direction::from_name(key).is_some() {
        return Some("if it is an exit, it belongs under `exits`, in line with the others".into());
    }
    let (near, far): (Vec<_>, Vec<_>) = (homes.iter())
        .filter(|home| home.section.keys.contains(&key))
        .partition(|home| Some(home.file) == file);
    let here = near.iter().map(|home| match home.place {
        "" => "at the start of a line, not indented".to_owned(),
        place => place.to_owned(),
    });
    let elsewhere = far.iter().filter(|_| near.is_empty()).map(|home| match home.place {
        "" => format!("in {}", home.file),
        place => format!("{place} in {}", home.file),
    });
    let places: Vec<_> = here.chain(elsewhere).collect();
    // A key that is at home nearly anywhere, such as `name`, gives no clue.
    (1..=2).contains(&places.len()).then(|| format!("it belongs {}", places.join(", or ")))
}

//! What a script's call or a mob's command can do towards getting a player somewhere.

use std::collections::BTreeMap;

use chitter_content::Direction;
use chitter_game::vocabulary::{mob_word, split};

/// Stands in a text for a part that is computed, and so may be anything.
pub(crate) const HOLE: char = '\0';
/// A text that is computed as a whole.
pub(crate) const ANYTHING: &str = "\0";

/// A kind of deed. Each goes with a text that names what it is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Act {
    Item,
    /// Puts an item that lies nearby into a pack, even one that cannot be picked up.
    Lift,
    Table,
    Mob,
    /// Spawns a mob where no player need be.
    Stray,
    Room,
    Zone,
    Buff,
    Spell,
    Mutator,
    Skill,
    Token,
    Count,
    /// Keeps a value under a key, with anyone or anything.
    Data,
    Unlock,
    UnlockContainers,
    OpenBags,
    /// Destroys a carried item, and so spills it if it is a bag.
    BreakBags,
    /// Gives a room an exit, by which mobs may leave.
    Outlet,
    EndPeace,
    /// The mob that has the command or the script does this.
    Own(Habit),
    /// Some other mob is made to do this.
    Others(Habit),
}

/// Something that a mob does, and that may bring it or its things to players who cannot get to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Habit {
    /// It walks, if it has a `maxwander`.
    Wanders,
    Walks,
    /// It moves without an exit.
    Jumps,
    /// It opens the doors whose keys it has.
    Unlocks,
    Takes,
    CallsForHelp,
    /// It brings players to where it is.
    Summons,
    /// It opens portals to littered rooms.
    Loots,
}

impl Habit {
    pub(crate) const ALL: [Self; 8] = [
        Self::Wanders,
        Self::Walks,
        Self::Jumps,
        Self::Unlocks,
        Self::Takes,
        Self::CallsForHelp,
        Self::Summons,
        Self::Loots,
    ];
}

/// Whether a text with holes could turn out to be `name`. It looks only at the two ends, and so
/// errs towards yes.
pub(crate) fn fits(pattern: &str, name: &str) -> bool {
    match pattern.split_once(HOLE).zip(pattern.rsplit_once(HOLE)) {
        Some(((start, _), (_, end))) => name.starts_with(start) && name.ends_with(end),
        None => pattern == name,
    }
}

/// What a mob may do by running a line of commands. `aliases` are the world's.
pub(crate) fn of_commands(line: &str, aliases: &BTreeMap<String, String>) -> Vec<(Act, String)> {
    let mut acts = Vec::new();
    for (word, rest) in line.split(';').map(split).filter(|(word, _)| !word.is_empty()) {
        let word = word.to_lowercase();
        if let Some(meant) = aliases.get(&word) {
            let line = format!("{meant} {rest}");
            acts.extend(of_command(split(&line).0, split(&line).1));
        }
        // An exit or a door can outrank an alias, so the word counts as itself too.
        if !aliases.contains_key(&word) || mob_word(&word).is_some() {
            acts.extend(of_command(&word, rest));
        }
    }
    acts
}

fn of_command(word: &str, rest: &str) -> Vec<(Act, String)> {
    use Habit::{CallsForHelp, Jumps, Loots, Summons, Takes, Unlocks, Walks, Wanders};
    let first = split(rest).0;
    let may_be_room = first.contains(HOLE) || first.parse::<i32>().is_ok();
    let (habits, named): (&[Habit], &[Act]) = match mob_word(word) {
        _ if word.contains(HOLE) => {
            let named = [Act::Token, Act::Room, Act::Spell].map(|act| (act, ANYTHING.to_owned()));
            return habits(&Habit::ALL).chain(named).collect();
        }
        Some("givequest") => (&[], &[Act::Token]),
        Some("cast") => (&[], &[Act::Spell]),
        Some("wander") => (&[Wanders], &[]),
        Some("go") if may_be_room => (&[Jumps], &[Act::Room]),
        Some("go") if first.eq_ignore_ascii_case("home") => (&[Walks, Unlocks], &[]),
        Some("pathto") => (&[Walks, Unlocks], &[]),
        Some("portal") if may_be_room => (&[Jumps, Summons], &[Act::Room]),
        Some("portal") if first.eq_ignore_ascii_case("loot") => (&[Jumps, Summons, Loots], &[]),
        Some("portal") => (&[Jumps, Summons], &[]),
        Some("unlock") => (&[Unlocks], &[]),
        Some("get") => (&[Takes], &[]),
        Some("callforhelp") => (&[CallsForHelp], &[]),
        Some("go" | "climb" | "flee" | "follow" | "throw") => (&[Walks], &[]),
        Some(way) if Direction::from_name(way).is_some() => (&[Walks], &[]),
        Some(_) => (&[], &[]),
        // Any other word may be an exit's name, or a spell's.
        None => return habits(&[Walks]).chain([(Act::Spell, word.to_owned())]).collect(),
    };
    self::habits(habits).chain(named.iter().map(|&act| (act, first.to_owned()))).collect()
}

fn habits(habits: &[Habit]) -> impl Iterator<Item = (Act, String)> {
    habits.iter().map(|&habit| (Act::Own(habit), String::new()))
}

//! What bots type, and how they tell its answer from the rest of what they hear.

use rand::{Rng, seq::IndexedRandom};

pub(crate) struct Act {
    pub(crate) line: &'static str,
    /// The answer holds one of these phrases, which no other player's action can produce.
    pub(crate) answers: &'static [&'static str],
}

/// The lobby's script moves a bot to the room whose number follows this word.
pub(crate) const WARP: Act = Act { line: "warp", answers: &["Arrived."] };

pub(crate) const LOOK: Act = Act { line: "look", answers: &["Exits"] };
const SAY: Act = Act { line: "say Has anyone been down to the mill today?", answers: &["You say"] };
const INVENTORY: Act = Act { line: "inventory", answers: &["You are carrying"] };
const MOVES: [Act; 4] = [step("north"), step("east"), step("south"), step("west")];
const HUNT: [Act; 4] = [
    Act { line: "attack rat", answers: &["You attack", "already fighting", "You don't see"] },
    LOOK,
    Act { line: "get all", answers: &["You pick up", "nothing here to take"] },
    Act { line: "trash pebble", answers: &["You destroy", "You aren't carrying"] },
];

const fn step(line: &'static str) -> Act {
    Act { line, answers: LOOK.answers }
}

impl Act {
    pub(crate) fn of(line: &[u8]) -> Option<&'static Self> {
        let all = [&WARP, &SAY, &INVENTORY].into_iter().chain(&MOVES).chain(&HUNT);
        all.into_iter().find(|act| line.starts_with(act.line.as_bytes()))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Habit {
    /// The bot looks, moves, talks and checks its pack, each as often as the others.
    Stroll,
    /// The bot stays in its room to kill, loot and clear its pack.
    Hunt,
    Talk,
}

impl Habit {
    pub(crate) fn act(self, turn: usize, chance: &mut impl Rng) -> &'static Act {
        match self {
            Self::Talk => &SAY,
            Self::Hunt => &HUNT[turn % HUNT.len()],
            Self::Stroll => {
                let acts = [&LOOK, &SAY, &INVENTORY, MOVES.choose(chance).unwrap_or(&LOOK)];
                acts.choose(chance).unwrap_or(&&LOOK)
            }
        }
    }
}

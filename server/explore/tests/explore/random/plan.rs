//! A random lock-and-key world, as a plan. Things are known by their positions in its lists, and
//! room 0 is the start.
//!
//! The rooms form a tree with a few slides across it, and every other room has a chute to the
//! start. So nobody is ever trapped, and what has been reached once can be reached again.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(super) const MOST_ROOMS: usize = 12;

pub(super) struct Plan {
    pub(super) rooms: usize,
    /// The way into each room but the start, from an earlier room.
    pub(super) ways: Vec<Way>,
    /// One-way exits with no gate, each from a different room.
    pub(super) slides: Vec<(usize, usize)>,
    pub(super) items: Vec<Source>,
    pub(super) quests: Vec<Quest>,
}

pub(super) struct Way {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) gate: Gate,
    pub(super) leads_back: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Gate {
    Open,
    /// A door and its key. Only this gate bars the way back too.
    Door(usize),
    /// GoMud's kind of lock, and its key.
    Lock(usize),
    /// A lock that a lever in this room opens.
    Lever(usize),
    /// A word to say, which opens a temporary exit.
    Password,
    /// A script passes only those who have finished this quest.
    Quest(usize),
}

/// Where an item comes from. All but `Once` give it again.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Floor(usize),
    Once(usize),
    Mob(usize),
    Shop(usize),
    Script(usize),
    Nowhere,
}

pub(super) struct Quest {
    /// The room of its giver.
    pub(super) giver: usize,
    /// Whether a script starts it, in place of the `giver` key.
    pub(super) is_scripted: bool,
    pub(super) requires: Option<usize>,
    pub(super) goals: Vec<Goal>,
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Visit(usize),
    Bring(usize),
    /// The quest's own foe, in this room.
    Kill(usize),
}

impl Source {
    pub(super) fn room(self) -> Option<usize> {
        match self {
            Self::Floor(it)
            | Self::Once(it)
            | Self::Mob(it)
            | Self::Shop(it)
            | Self::Script(it) => Some(it),
            Self::Nowhere => None,
        }
    }
}

/// Dice that roll alike on machines of any word size.
struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u32) as usize
    }

    fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}

impl Plan {
    pub(super) fn new(seed: u64) -> Self {
        let dice = &mut Dice(ChaCha8Rng::seed_from_u64(seed));
        let (rooms, quests) = (5 + dice.below(MOST_ROOMS - 4), 1 + dice.below(3));
        let mut plan = Self { rooms, ways: vec![], slides: vec![], items: vec![], quests: vec![] };
        for to in 1..rooms {
            let gate = match dice.below(14) {
                0..3 => Gate::Door(plan.add_item(dice, to, true)),
                3..5 => Gate::Lock(plan.add_item(dice, to, true)),
                5..7 => Gate::Lever(plan.place(dice, to)),
                7..9 => Gate::Password,
                9 => Gate::Quest(dice.below(quests)),
                _ => Gate::Open,
            };
            let from = to - 1 - dice.below(to.min(4));
            plan.ways.push(Way { from, to, gate, leads_back: dice.percent(75) });
        }
        for from in 0..rooms {
            let to = dice.below(rooms);
            if dice.percent(12) && to != from {
                plan.slides.push((from, to));
            }
        }
        for quest in 0..quests {
            let mut goals = vec![Goal::Visit(1 + dice.below(rooms - 1))];
            if dice.percent(50) {
                goals.push(Goal::Bring(plan.add_item(dice, rooms, false)));
            }
            if dice.percent(40) {
                goals.insert(dice.below(goals.len() + 1), Goal::Kill(dice.below(rooms)));
            }
            let requires = (quest > 0 && dice.percent(40)).then(|| dice.below(quest));
            let (giver, is_scripted) = (dice.below(rooms / 2), dice.percent(50));
            plan.quests.push(Quest { giver, is_scripted, requires, goals });
        }
        plan
    }

    /// A room that usually comes before the one where the thing is needed.
    fn place(&self, dice: &mut Dice, needed_for: usize) -> usize {
        let limit = if dice.percent(70) { needed_for } else { self.rooms };
        dice.below(limit)
    }

    fn add_item(&mut self, dice: &mut Dice, needed_for: usize, is_key: bool) -> usize {
        let room = self.place(dice, needed_for);
        // With a single key that comes once, a dead end is simply a world without that key.
        let may_come_once = is_key && self.only_once().is_none();
        self.items.push(match dice.below(20) {
            0 => Source::Nowhere,
            1..3 if may_come_once => Source::Once(room),
            1..7 => Source::Floor(room),
            7..12 => Source::Mob(room),
            12..16 => Source::Shop(room),
            _ => Source::Script(room),
        });
        self.items.len() - 1
    }

    /// The key that comes only once, if there is one.
    pub(super) fn only_once(&self) -> Option<usize> {
        self.items.iter().position(|it| matches!(it, Source::Once(_)))
    }
}

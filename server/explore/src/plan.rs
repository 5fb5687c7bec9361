//! A play from the start of the game: the moves that were meant, and the lines that they came to.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    iter,
    ops::Deref,
    sync::Arc,
};

use chitter_content::{ItemId, MobId, RoomId, ScriptOwner, Ware};
use chitter_game::script::ScriptFault;
use imbl::{OrdMap, OrdSet};

use crate::{
    fact::{Fact, Key, MobKind, Site},
    world::ScriptId,
};

/// In a line to type, this stands for the mob that the move is aimed at.
pub(crate) const MOB: &str = "\u{1}";

/// The check that holds when a fight has ended.
pub(crate) const FIGHT_OVER: &str = "fighting: no";

/// One thing to do, which takes as many commands and rounds as it turns out to need.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    pub(crate) place: Place,
    pub(crate) action: Action,
    /// An item without which there is no point in trying.
    pub(crate) holding: Option<ItemId>,
    /// The move is repeated until it brings this about.
    pub(crate) aim: Option<Fact>,
}

impl Move {
    pub(crate) fn new(place: Place, action: Action) -> Self {
        Self { place, action, holding: None, aim: None }
    }

    pub(crate) fn anywhere(action: Action) -> Self {
        Self::new(Place::Anywhere, action)
    }

    /// The script that the move is aimed at.
    pub(crate) fn subject(&self) -> Option<ScriptOwner> {
        self.holding.map(ScriptOwner::Item).or_else(|| match &self.place {
            Place::Anywhere => None,
            Place::Room(room) => Some(ScriptOwner::Room(*room)),
            Place::Mob(kind) => Some(kind.script()),
        })
    }

    pub(crate) fn holding(self, item: ItemId) -> Self {
        Self { holding: Some(item), ..self }
    }

    pub(crate) fn until(self, aim: Fact) -> Self {
        Self { aim: Some(aim), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    Anywhere,
    Room(RoomId),
    /// Wherever the nearest such mob is.
    Mob(MobKind),
}

impl Place {
    pub(crate) fn is_of(&self, site: &Site) -> bool {
        match (self, site) {
            (Self::Room(one), Site::Room(other)) => one == other,
            (Self::Mob(one), Site::Mob(other)) => one == other,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Action {
    Arrive,
    /// Takes an exit, after finding, unlocking and opening it.
    Cross(String),
    Type(String),
    Take(ItemId),
    TakeGold,
    /// Empties the vessel that the move holds, and fills it from one in the room.
    Fill(ItemId),
    /// Puts down the item that the move holds.
    Put(Spot),
    /// Makes an item in a container.
    Craft(String, ItemId),
    Buy(Ware),
    /// Sells the item that the move holds.
    Sell,
    Pay(u64),
    Kill,
    /// Kills such mobs until one drops this item, and takes it.
    Hunt(ItemId),
    /// Kills these mobs until the character has killed this many.
    Cull(Vec<MobId>, u32),
    Earn(u64),
    Wait(u32),
    AwaitHour(u64),
    AwaitMob(MobId),
    /// Waits at most this many rounds for a hook to carry on from its own wait.
    AwaitHook(u32),
    /// Kills every mob in the room, or every one of a kind.
    Clear(Option<MobId>),
    /// Spends every stat point.
    Train,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spot {
    Floor,
    Container(String),
    Bag(ItemId),
}

/// A line of a scenario.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Line {
    /// A command on the way to a move's place.
    Walk(String),
    /// A command on the way that is more than a plain step, and the room where it is typed.
    Pass(RoomId, String),
    Type(String),
    Wait(u32),
    /// A wait that ended as soon as this check held.
    Await(String, u32),
    /// The lines before this were repeated until this check held.
    Until(String),
    Check(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The plan is taken as given up to here.
    Root,
    /// The move is made again when the plan is followed in another play.
    Essential,
    /// The move only served a later one, which will see to it again if need be.
    Incidental,
}

/// A plan shares its past with the plan that it grew from.
#[derive(Clone)]
pub(crate) struct Plan(Arc<Stage>);

/// A plan's last move.
#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) parent: Option<Plan>,
    pub(crate) made: Move,
    pub(crate) role: Role,
    pub(crate) lines: Vec<Line>,
    /// The room in which the move was made.
    pub(crate) room: RoomId,
    pub(crate) rounds: u32,
    /// Whether the move brought gold or experience, and how much gold.
    pub(crate) pays: bool,
    pub(crate) income: u64,
    /// The hour of the day, if a script looked at the clock.
    pub(crate) hour: Option<u64>,
    /// The script and the line that last handed out gold, experience or an item.
    pub(crate) payer: Option<(ScriptId, u32)>,
    pub(crate) faults: Vec<ScriptFault>,
    /// The quest steps that it brought.
    pub(crate) tokens: Vec<String>,
    /// This and the rest are of the whole plan. Plans with the same id leave the same game.
    pub(crate) id: u64,
    pub(crate) level: i32,
    pub(crate) steps: u64,
    pub(crate) stored: OrdMap<Key, Arc<str>>,
    /// The files of the scripts that have failed.
    pub(crate) faulty: OrdSet<String>,
}

impl Stage {
    pub(crate) fn has_fought(&self) -> bool {
        self.lines.iter().any(|it| matches!(it, Line::Await(check, _) if check == FIGHT_OVER))
    }
}

impl Deref for Plan {
    type Target = Stage;

    fn deref(&self) -> &Stage {
        &self.0
    }
}

/// A long plan would overflow the stack if each stage dropped the one before it.
impl Drop for Plan {
    fn drop(&mut self) {
        let parent_of = |plan: &mut Self| Arc::get_mut(&mut plan.0)?.parent.take();
        let mut next = parent_of(self);
        while let Some(mut plan) = next {
            next = parent_of(&mut plan);
        }
    }
}

impl From<Stage> for Plan {
    fn from(stage: Stage) -> Self {
        Self(Arc::new(stage))
    }
}

pub(crate) fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Plan {
    /// A character who has just come into the game.
    pub(crate) fn new(level: i32, room: RoomId, faults: Vec<ScriptFault>) -> Self {
        Self::from(Stage {
            parent: None,
            made: Move::anywhere(Action::Arrive),
            role: Role::Root,
            lines: Vec::new(),
            room,
            rounds: 0,
            pays: false,
            income: 0,
            hour: None,
            tokens: Vec::new(),
            payer: None,
            id: hash_of(level),
            level,
            steps: 0,
            stored: OrdMap::new(),
            faulty: faults.iter().map(|it| it.file.clone()).collect(),
            faults,
        })
    }

    pub(crate) fn with_role(&self, role: Role) -> Self {
        Self::from(Stage { role, ..Stage::clone(self) })
    }

    /// The plan with its last move marked as one to repeat, since it took luck.
    pub(crate) fn aimed_at(&self, aim: &Fact) -> Self {
        Self::from(Stage { made: self.made.clone().until(aim.clone()), ..Stage::clone(self) })
    }

    /// This plan and each that it grew from, the latest first.
    pub(crate) fn back(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |it| it.parent.as_ref())
    }

    pub(crate) fn stages(&self) -> Vec<&Self> {
        let mut stages = Vec::from_iter(self.back());
        stages.reverse();
        stages
    }

    pub(crate) fn root(&self) -> &Self {
        self.back().find(|it| it.role == Role::Root).unwrap_or(self)
    }

    /// The plans up to each essential move since the root, in order.
    pub(crate) fn essentials(&self) -> Vec<&Self> {
        let since_root = self.back().take_while(|it| it.role != Role::Root);
        let mut stages = Vec::from_iter(since_root.filter(|it| it.role == Role::Essential));
        stages.reverse();
        stages
    }

    /// The plans up to each move that would do the same in another play.
    pub(crate) fn to_copy(&self) -> Vec<&Self> {
        self.essentials()
            .into_iter()
            .chain((self.role == Role::Incidental).then_some(self))
            .collect()
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.to_copy().into_iter().map(|it| it.made.clone()).collect()
    }

    /// Of two plans to the same end, the lower is the better.
    pub(crate) fn cost(&self) -> (usize, u64) {
        (self.faulty.len(), self.steps)
    }
}

//! What an experienced player knows of the ways through a world, for the simulator's bots.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use chitter_content::{ItemId, Loaded, QuestId, RoomId, ZoneName};
use chitter_game::Adjustment;

use crate::{
    ExploreError,
    atlas::Edge,
    evidence::without_spares,
    fact::Fact,
    knowledge::Knowledge,
    plan::{Action, Line, Move, Plan, Role},
    play::{Play, Snapshot},
    search::{Scope, Searcher},
    workers::{Task, Workers},
};

/// The steps that the search for a guide may take, and those for working out one passage.
const EFFORT: u64 = 1_000_000;
const STEPS_PER_PASSAGE: u64 = 20_000;

/// The gold that a passage may ask for.
pub const PURSE: u64 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    /// The rooms that the search reached.
    pub reached: BTreeSet<RoomId>,
    /// Each way that was found between two rooms, where it takes more than an exit's name or the
    /// opening of a door.
    pub passages: Vec<Passage>,
}

/// A way past a lock, a lever or a guard, or one that a script makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub from: RoomId,
    pub to: RoomId,
    /// What the character must carry. Passing may use it up.
    pub items: Vec<ItemId>,
    /// The position of the step that the character must be at in each of these quests.
    pub quests: Vec<(QuestId, usize)>,
    /// What to do, in order, from a fresh world. The last act is in `from`, and ends in `to`.
    pub acts: Vec<Act>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub room: RoomId,
    /// What to type there. An act with no line only waits.
    pub line: Option<String>,
    /// The rounds to wait afterwards.
    pub rounds: u32,
}

/// Searches for the ways to the rooms of a zone, or else of every zone. `threads` and `stop` are
/// as in a [`Search`](crate::Search).
pub fn guide(
    world: &Loaded,
    zone: Option<&ZoneName>,
    threads: Option<usize>,
    stop: &AtomicBool,
) -> Result<Guide, ExploreError> {
    let workers = Workers::new(world, 1, threads, stop)?;
    let rooms = zone.and_then(|it| world.content.zones.get(it)).map(|it| &it.rooms);
    let has_tried = |known: &Knowledge, room: &RoomId| {
        known.has(&Fact::Room(*room)) && known.atlas.from(*room).iter().all(|it| it.plan.is_some())
    };
    let search = Searcher::from_start(
        &workers,
        &Scope {
            effort: EFFORT,
            is_thorough: false,
            may_start_over: false,
            is_done: &|known| {
                rooms.is_some_and(|rooms| rooms.iter().all(|it| has_tried(known, it)))
            },
            is_lacking: &|_| false,
            matters: &|_| true,
            progress: &|_| (),
        },
    );
    let known = &search.known;
    let reached = BTreeSet::from_iter(
        world.content.rooms.keys().copied().filter(|&it| known.has(&Fact::Room(it))),
    );
    let edges = reached
        .iter()
        .flat_map(|&from| known.atlas.from(from).iter().map(move |edge| (from, edge)));
    let edges = Vec::from_iter(edges.filter(|(_, edge)| !edge.is_plain));
    let passages = workers
        .map(&edges, STEPS_PER_PASSAGE, |task, &(from, edge)| passage(task, known, from, edge));
    Ok(Guide { reached, passages: passages.into_iter().flatten().collect() })
}

/// Something that may be needed for a passage.
#[derive(Clone)]
enum Part {
    Item(ItemId),
    Step(QuestId, usize),
    Acts(Vec<Act>),
}

/// Works out a passage from all that the search had and did before it, by leaving out what it can.
fn passage(task: &Task<'_>, known: &Knowledge, from: RoomId, edge: &Edge) -> Option<Passage> {
    let stages = edge.plan.as_ref()?.stages();
    let (earlier, own) = stages.split_at(stages.len().checked_sub(edge.moves.len())?);
    let root = Play::resume(task, known, earlier.last()?.root());
    let essentials = || earlier.iter().filter(|it| it.role == Role::Essential);
    let items = BTreeSet::from_iter(
        essentials().filter_map(|it| root.at(it).view()).flat_map(|it| it.items),
    );
    let steps = Snapshot::of(&root.at(earlier.last()?))?.steps;
    let mut parts = Vec::from_iter(essentials().map(|it| Part::Acts(acts(it))));
    parts.extend(
        items
            .into_iter()
            .map(Part::Item)
            .chain(steps.into_iter().map(|(id, at)| Part::Step(id, at))),
    );

    let of = |parts: &[Part]| {
        let mut passage =
            Passage { from, to: edge.to, items: Vec::new(), quests: Vec::new(), acts: Vec::new() };
        for part in parts {
            match part {
                Part::Item(item) => passage.items.push(*item),
                Part::Step(quest, at) => passage.quests.push((*quest, *at)),
                Part::Acts(acts) => passage.acts.extend(acts.iter().cloned()),
            }
        }
        passage.acts.extend(own.iter().flat_map(|it| acts(it)));
        passage
    };
    let works = |parts: &[Part]| leads_there(&root, &of(parts)).is_some();
    let belongings =
        Vec::from_iter(parts.iter().filter(|it| !matches!(it, Part::Acts(_))).cloned());
    [belongings, parts]
        .into_iter()
        .find(|it| works(it))
        .map(|parts| of(&without_spares(parts, works)))
}

/// A move's commands and waits, without the walk to its room.
fn acts(stage: &Plan) -> Vec<Act> {
    let mut acts: Vec<Act> = Vec::new();
    for line in &stage.lines {
        match (line, acts.last_mut()) {
            (Line::Walk(_) | Line::Pass(..), _) => acts.clear(),
            (Line::Type(line), _) => {
                acts.push(Act { room: stage.room, line: Some(line.clone()), rounds: 0 })
            }
            (Line::Wait(rounds) | Line::Await(_, rounds), Some(last)) => last.rounds += rounds,
            (Line::Wait(rounds) | Line::Await(_, rounds), None) => {
                acts.push(Act { room: stage.room, line: None, rounds: *rounds })
            }
            (Line::Until(_) | Line::Check(_), _) => {}
        }
    }
    acts
}

fn leads_there(root: &Play<'_>, passage: &Passage) -> Option<()> {
    let items = passage.items.iter().map(|&it| Adjustment::Item(it));
    let steps = passage.quests.iter().map(|&(quest, at)| Adjustment::Quest(quest, Some(at)));
    let mut play = items
        .chain(steps)
        .fold(root.supposing(Adjustment::Gold(PURSE)), |play, it| play.supposing(it));
    for Act { room, line, rounds } in &passage.acts {
        if play.room() != Some(*room) {
            play = play.supposing(Adjustment::Room(*room));
        }
        let actions = line
            .iter()
            .cloned()
            .map(Action::Type)
            .chain((*rounds > 0).then_some(Action::Wait(*rounds)));
        play = actions.into_iter().try_fold(play, |play, it| play.attempt(&Move::anywhere(it)))?;
    }
    (play.room() == Some(passage.to)).then_some(())
}

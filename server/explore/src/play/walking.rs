//! Gets from room to room.

use std::collections::BTreeSet;

use chitter_content::{DoorState, RoomId, Visibility};

use super::{Play, USER};
use crate::{
    atlas::Edge,
    plan::{Line, Move},
};

/// How many routes are tried for one walk.
const MOST_ROUTES: usize = 10;

/// How many searches a hidden exit is given.
const MOST_SEARCHES: usize = 40;
const ROUNDS_BETWEEN_SEARCHES: u32 = 2;

/// The most rounds for which a script may hold up a step.
const LONGEST_HOLD: u32 = 10;

impl Play<'_> {
    /// Walks to the nearest of some rooms. A route that is found shut leaves no mark on the play.
    pub(super) fn go_to(&mut self, rooms: &BTreeSet<RoomId>) -> Option<()> {
        let from = self.room()?;
        if rooms.contains(&from) {
            return Some(());
        }
        self.fight_back()?;
        let (atlas, mut shut) = (&self.known.atlas, BTreeSet::new());
        for _ in 0..MOST_ROUTES {
            let route = atlas.route(self.room()?, rooms, &shut)?;
            let (mut play, trace) = (self.fork(), self.task.recorder().trace.borrow().clone());
            match route
                .into_iter()
                .find(|&(room, at)| play.pass_by(&atlas.from(room)[at]).is_none())
            {
                Some(edge) => _ = shut.insert(edge),
                None => {
                    *self = play;
                    return Some(());
                }
            }
            self.task.recorder().trace.replace(trace);
            self.carry_on()?;
        }
        None
    }

    fn pass_by(&mut self, edge: &Edge) -> Option<()> {
        let (from, start) = (self.room()?, self.lines.len());
        self.get_through(edge)?;
        let is_step = edge.is_plain && self.lines.len() == start + 1;
        for line in &mut self.lines[start..] {
            if let Line::Type(typed) = line {
                let typed = std::mem::take(typed);
                *line = if is_step { Line::Walk(typed) } else { Line::Pass(from, typed) };
            }
        }
        Some(())
    }

    fn get_through(&mut self, edge: &Edge) -> Option<()> {
        let make = |play: &mut Self, moves: &[Move]| {
            let mut room = play.room()?;
            moves.iter().try_for_each(|it| {
                it.holding.is_none_or(|item| play.count(item) > 0).then_some(())?;
                play.act_here(it, &mut room)
            })
        };
        let has_passed =
            |play: &mut Self| make(play, &edge.moves).filter(|()| play.room() == Some(edge.to));
        if edge.is_plain || edge.openers.is_empty() {
            return has_passed(self);
        }
        if self.succeeds(has_passed) {
            return Some(());
        }
        for opener in &edge.openers {
            self.succeeds(|play| make(play, std::slice::from_ref(opener)));
        }
        has_passed(self)
    }

    /// Makes a move unless its place is elsewhere, since a walk within a walk might never end.
    fn act_here(&mut self, made: &Move, room: &mut RoomId) -> Option<()> {
        self.is_at(&made.place).then_some(())?;
        self.make(made, room)
    }

    /// Takes an exit, and fails unless that leads out of the room.
    pub(super) fn cross(&mut self, name: &str) -> Option<()> {
        self.fight_back()?;
        let scene = self.scene()?;
        let exit = scene.room.exit(name)?;
        let shut = scene.shut.get(name).copied();
        let is_hidden = match exit.visibility {
            Visibility::Open => false,
            Visibility::Secret => shut.is_some() && exit.door.is_some(),
            Visibility::Searchable(_) => true,
        };
        if is_hidden {
            self.find_exit(name)?;
        }
        if exit.door.is_some() && shut.is_some() {
            self.open(name, |it| it.scene()?.shut.get(name).copied())?;
        } else if shut.is_some() && !self.succeeds(|it| it.step(name)) {
            self.pick(name)?;
        } else if shut.is_some() {
            return Some(());
        }
        self.step(name)
    }

    fn step(&mut self, exit: &str) -> Option<()> {
        let (from, pending) = (self.view()?.room, self.pending());
        self.type_line(exit)?;
        let has_left = |it: &Self| it.view().is_some_and(|it| it.room != from);
        let limit = if self.pending() == pending { 0 } else { LONGEST_HOLD };
        self.wait_for(limit, None, has_left)?.then_some(())
    }

    /// A measure of what scripts have put off until later.
    fn pending(&self) -> (f64, usize) {
        let trace = self.task.recorder().trace.borrow();
        (trace.delay, trace.waits)
    }

    /// Does something on a fork, and keeps the fork if that worked.
    pub(super) fn succeeds(&mut self, action: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let (mut play, trace) = (self.fork(), &self.task.recorder().trace);
        let writes = trace.borrow().writes.clone();
        let has_worked = action(&mut play).is_some();
        match has_worked {
            true => *self = play,
            false => trace.borrow_mut().writes = writes,
        }
        has_worked
    }

    fn find_exit(&mut self, name: &str) -> Option<()> {
        let is_found = |it: &Self| it.view().is_some_and(|it| it.exits.iter().any(|it| it == name));
        if is_found(self) {
            return Some(());
        }
        for _ in 0..MOST_SEARCHES {
            self.search()?;
            if is_found(self) {
                self.lines.push(Line::Until(format!("exit: {name}")));
                return self.fight_back().map(drop);
            }
        }
        None
    }

    pub(super) fn search(&mut self) -> Option<()> {
        self.fight_back()?;
        self.type_line("search")?;
        self.pass(ROUNDS_BETWEEN_SEARCHES)
    }

    /// Unlocks or picks a door or a bag, and opens it. `state` tells how it is shut, if it is.
    pub(super) fn open(
        &mut self,
        name: &str,
        state: impl Fn(&Self) -> Option<DoorState>,
    ) -> Option<()> {
        let is_locked = |it: &Self| state(it) == Some(DoorState::Locked);
        let unlock =
            |it: &mut Self| it.type_line(format!("unlock {name}")).filter(|()| !is_locked(it));
        if is_locked(self) && !self.succeeds(unlock) {
            self.pick(name)?;
        }
        if state(self).is_some() {
            self.type_line(format!("open {name}"))?;
        }
        state(self).is_none().then_some(())
    }

    /// Picks a lock as someone would who has learnt its pins.
    fn pick(&mut self, name: &str) -> Option<()> {
        self.type_line(format!("picklock {name}"))?;
        self.game.next_pin(USER)?;
        while let Some(is_up) = self.game.next_pin(USER) {
            self.type_line(if is_up { "up" } else { "down" })?;
        }
        Some(())
    }
}

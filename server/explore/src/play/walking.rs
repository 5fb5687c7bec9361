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

/// A walk may go out of its way for a key, but not while it is already doing so.
const MOST_DETOURS: u8 = 1;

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
        if self.passing > MOST_DETOURS + 1 {
            return None;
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
        let start = self.lines.len();
        self.passing += 1;
        self.get_through(edge)?;
        self.passing -= 1;
        if let ([Line::Pass(_, typed)], true) = (&self.lines[start..], edge.is_plain) {
            self.lines[start] = Line::Walk(typed.clone());
        }
        Some(())
    }

    /// Passes a way. If it is shut, the moves are made that the search made before it first passed:
    /// those in the same room, and failing that all of them, such as fetching its key.
    fn get_through(&mut self, edge: &Edge) -> Option<()> {
        let pass = |play: &mut Self| {
            edge.moves.iter().try_for_each(|it| play.make_on_the_way(it))?;
            (play.room() == Some(edge.to)).then_some(())
        };
        if edge.is_plain || edge.openers.is_empty() || self.passing > MOST_DETOURS {
            return pass(self);
        }
        let from = self.room()?;
        let nearby = edge.openers.iter().rev().take_while(|it| it.0 == from).count();
        let made = self.plan.moves();
        let openers = || edge.openers.iter().map(|it| &it.1);
        let mut choices = vec![
            Vec::new(),
            Vec::from_iter(openers().skip(edge.openers.len() - nearby)),
            Vec::from_iter(openers().filter(|it| !made.contains(it))),
            Vec::from_iter(openers()),
        ];
        choices.dedup();
        let is_passed = choices.into_iter().any(|openers| {
            self.succeeds(|play| {
                for opener in openers {
                    play.succeeds(|play| play.make_on_the_way(opener));
                }
                play.go_to(&[from].into())?;
                pass(play)
            })
        });
        is_passed.then_some(())
    }

    fn make_on_the_way(&mut self, made: &Move) -> Option<()> {
        made.holding.is_none_or(|item| self.count(item) > 0).then_some(())?;
        self.make(made, &mut self.room()?)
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
        (self.wait_for(limit, None, has_left)? && self.view()?.hp > 0).then_some(())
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

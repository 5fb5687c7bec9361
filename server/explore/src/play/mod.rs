//! A game in progress, together with the plan that led to it.

mod achieving;
mod earning;
mod fighting;
mod handling;
mod moves;
mod observing;
mod waiting;
mod walking;

use std::{mem, rc::Rc};

use chitter_content::{ItemId, RoomId, ScriptOwner};
use chitter_game::{
    Adjustment, CharacterView, Footing, Game, Input, Output, Scene, UserId, script::ScriptFault,
};
use chitter_playtest::Start;

pub(crate) use self::{
    achieving::Manner,
    handling::{possible_items, spawned_items},
    observing::Snapshot,
};
use crate::{
    knowledge::Knowledge,
    plan::{Action, Line, Move, Plan, Role, Stage, hash_of},
    trace::{Focus, Trace},
    workers::{Task, fork},
    world::World,
};

const USER: UserId = UserId(1);

/// What a fork costs, in steps.
const STEPS_PER_FORK: u64 = 2;

pub(crate) struct Play<'a> {
    pub(crate) task: &'a Task<'a>,
    pub(crate) known: &'a Knowledge,
    pub(crate) game: Game,
    pub(crate) plan: Plan,
    /// The lines of the move in progress.
    lines: Vec<Line>,
    /// The script that the move in progress is aimed at.
    subject: Option<ScriptOwner>,
    /// How many ways the character is in the middle of passing, one being a detour from another.
    passing: u8,
    /// What scripts did in the last move.
    pub(crate) trace: Rc<Trace>,
    /// How scripts have failed in the move in progress.
    faults: Vec<ScriptFault>,
    /// The character has fallen, left the game or entered a minigame, and so the play is over.
    is_lost: bool,
    /// No move may earn the gold that it lacks.
    pub(crate) is_thrifty: bool,
    /// No move may let time pass.
    pub(crate) is_hasty: bool,
}

impl<'a> Play<'a> {
    /// A character who has just come into the game.
    pub(crate) fn new(task: &'a Task<'a>, known: &'a Knowledge, level: i32) -> Self {
        let room = task.world.played.rules.start_room;
        let plan = Plan::new(level, room, Vec::new());
        let mut play = Self::of(task, known, task.empty_game(), plan);
        let start = Start { level, ..Start::default() };
        task.recorder().focus.take();
        start.admit(&mut play.game, USER, start.name.clone());
        play.collect();
        play.plan = Plan::new(level, room, mem::take(&mut play.faults));
        play
    }

    /// A new character who has spent their points.
    pub(crate) fn trained(task: &'a Task<'a>, known: &'a Knowledge, level: i32) -> Self {
        let new = Self::new(task, known, level);
        new.attempt(&Move::anywhere(Action::Train)).unwrap_or(new).with_role(Role::Root)
    }

    fn of(task: &'a Task<'a>, known: &'a Knowledge, game: Game, plan: Plan) -> Self {
        let (lines, subject, passing, trace, faults) = Default::default();
        let (is_lost, is_thrifty, is_hasty) = Default::default();
        Self {
            task,
            known,
            game,
            plan,
            lines,
            subject,
            passing,
            trace,
            faults,
            is_lost,
            is_thrifty,
            is_hasty,
        }
    }

    /// The play at the end of a plan. It costs no steps, because the thread may have it at hand.
    pub(crate) fn resume(task: &'a Task<'a>, known: &'a Knowledge, plan: &Plan) -> Self {
        let mut unplayed = Vec::new();
        let kept = plan.back().find_map(|it| {
            task.kept(it.id).or_else(|| {
                unplayed.push(it);
                None
            })
        });
        let mut game = kept.unwrap_or_else(|| Self::new(task, known, plan.level).game);
        task.recorder().focus.take();
        for stage in unplayed.into_iter().rev() {
            for line in &stage.lines {
                let input = match line {
                    Line::Walk(line) | Line::Pass(_, line) | Line::Type(line) => {
                        Input::line(USER, line)
                    }
                    Line::Wait(rounds) | Line::Await(_, rounds) => {
                        Input::Advance(game.now() + u64::from(*rounds) * game.rules().round_ms)
                    }
                    Line::Until(_) | Line::Check(_) => continue,
                };
                game.apply(input);
                game.take_output();
            }
            if stage.role != Role::Incidental {
                task.keep(stage.id, &game);
            }
        }
        task.keep(plan.id, &game);
        Self::of(task, known, game, plan.clone())
    }

    /// Goes to the end of another plan.
    pub(crate) fn at(&self, plan: &Plan) -> Self {
        Self::resume(self.task, self.known, plan)
    }

    pub(crate) fn fork(&self) -> Self {
        self.task.spend(STEPS_PER_FORK);
        Self {
            game: fork(&self.game),
            plan: self.plan.clone(),
            lines: self.lines.clone(),
            subject: self.subject.clone(),
            trace: self.trace.clone(),
            faults: self.faults.clone(),
            ..*self
        }
    }

    /// A copy of the play with a change that no player could make. Its plan is not to be kept.
    pub(crate) fn supposing(&self, change: Adjustment) -> Self {
        let mut play = self.fork();
        self.task.recorder().focus.take();
        play.game.apply(Input::Adjust(USER, change));
        play.collect();
        play
    }

    pub(crate) fn with_role(mut self, role: Role) -> Self {
        self.plan = self.plan.with_role(role);
        self
    }

    /// Adds a check to the plan's scenario.
    pub(crate) fn checking(mut self, check: String) -> Self {
        let (parent, lines) = (Some(self.plan.clone()), vec![Line::Check(check)]);
        let (made, role) = (Move::anywhere(Action::Arrive), Role::Incidental);
        self.plan = Stage {
            parent,
            made,
            role,
            lines,
            rounds: 0,
            pays: false,
            income: 0,
            hour: None,
            tokens: Vec::new(),
            ..Stage::clone(&self.plan)
        }
        .into();
        self
    }

    /// Ends the move in progress, which was made in `room`.
    fn seal(&mut self, made: &Move, room: RoomId, steps: u64, before: &CharacterView) {
        let after = self.view();
        let pays = after.as_ref().is_some_and(|it| it.gold > before.gold || it.xp > before.xp);
        let income = after.as_ref().map_or(0, |it| it.gold.saturating_sub(before.gold));
        let tokens =
            after.into_iter().flat_map(|it| it.quests).filter(|it| !before.quests.contains(it));
        let (lines, trace) = (mem::take(&mut self.lines), self.task.recorder().trace.take());
        let rounds = lines.iter().map(|line| match line {
            Line::Wait(rounds) | Line::Await(_, rounds) => *rounds,
            _ => 0,
        });
        let (mut stored, mut faulty) = (self.plan.stored.clone(), self.plan.faulty.clone());
        stored.extend(trace.writes.clone());
        faulty.extend(self.faults.iter().map(|it| it.file.clone()));
        self.plan = Plan::from(Stage {
            parent: Some(self.plan.clone()),
            made: made.clone(),
            role: Role::Essential,
            room,
            rounds: rounds.sum(),
            pays,
            income,
            hour: trace.reads_time().then(|| self.game.moment().hour),
            payer: trace.payer,
            faults: mem::take(&mut self.faults),
            tokens: tokens.collect(),
            id: hash_of((self.plan.id, &lines)),
            level: self.plan.level,
            steps: self.plan.steps + steps,
            lines,
            stored,
            faulty,
        });
        self.trace = Rc::new(trace);
    }

    fn apply(&mut self, input: Input) {
        self.task.recorder().take_steps();
        self.game.apply(input);
        self.task.spend(1 + self.task.recorder().take_steps());
        self.collect();
    }

    fn collect(&mut self) {
        for output in self.game.take_output() {
            match output {
                Output::ScriptFault(fault) if !self.faults.contains(&fault) => {
                    self.faults.push(fault)
                }
                Output::Fell(_) | Output::Left(_) | Output::Request(..) => self.is_lost = true,
                _ => {}
            }
        }
        self.is_lost |= self.game.is_playing_minigame(USER);
    }

    /// This and the other things that a move does give `None` once there is no going on.
    fn carry_on(&self) -> Option<()> {
        (!self.is_lost && !self.task.is_over()).then_some(())
    }

    fn type_line(&mut self, line: impl Into<String>) -> Option<()> {
        let (line, room) = (line.into(), self.room()?);
        self.task.recorder().focus.replace(Focus::Everything);
        self.apply(Input::line(USER, &line));
        self.lines.push(if self.passing > 0 { Line::Pass(room, line) } else { Line::Type(line) });
        self.carry_on()
    }

    pub(crate) fn world(&self) -> &'a World {
        self.task.world
    }

    fn footing(&self) -> Option<Footing> {
        self.game.footing(USER)
    }

    pub(crate) fn room(&self) -> Option<RoomId> {
        Some(self.footing()?.room)
    }

    pub(crate) fn view(&self) -> Option<CharacterView> {
        self.game.view_character(USER)
    }

    pub(crate) fn scene(&self) -> Option<Scene> {
        self.game.scene(USER)
    }

    pub(crate) fn gold(&self) -> u64 {
        self.view().map_or(0, |it| it.gold)
    }

    /// How many of an item the character carries or wears.
    pub(crate) fn count(&self, item: ItemId) -> usize {
        self.view()
            .map_or(0, |it| it.items.iter().chain(&it.worn).filter(|&&it| it == item).count())
    }
}

//! A table in use: companions' turns, and who is told what.

use chitter_text::{Pen, Text, lines, text};

use super::{Crowd, Listeners, Output, PlayerId, Table, TableId, table::Member};
use crate::{
    Breach,
    companion::{Crew, Style},
    game::{Event, Game, Phase, Verdict, View},
    screen::{
        Company, board,
        guide::{self, Lesson},
        headquarters::{self, Base},
        story,
    },
};

pub(super) struct Sitting<'a> {
    pub breach: &'a Breach,
    pub id: TableId,
    pub table: &'a mut Table,
    pub crowd: &'a mut Crowd,
    pub listeners: &'a Listeners,
    pub out: &'a mut Output,
}

/// What to show besides the news, if the game is still at the same step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Redraw {
    Nothing,
    /// One player's hand and moves.
    Hand(PlayerId),
    /// The whole table, to one player.
    Table(PlayerId),
}

impl Sitting<'_> {
    pub(super) fn company(&self, reader: PlayerId) -> Company {
        self.table.company(self.breach, self.crowd, reader, self.pen(reader))
    }

    pub(super) fn pen(&self, reader: PlayerId) -> Pen {
        self.listeners.pen(reader)
    }

    pub(super) fn base<'b>(&'b self, company: &'b Company) -> Base<'b> {
        Base { breach: self.breach, progress: &self.table.progress, company }
    }

    pub(super) fn step(&self) -> Option<(u32, u8)> {
        self.table.game.as_ref().map(Game::step)
    }

    /// Tells everyone at the table something, each in their own terms.
    pub(super) fn announce(&mut self, news: impl Fn(&Company) -> Text) {
        for who in self.crowd.everyone() {
            let text = news(&self.company(who));
            self.out.tell(who, text);
        }
    }

    /// The seats whose players are here and answering.
    pub(super) fn awake_seats(&self) -> Vec<usize> {
        let awake = self.table.members().filter(|(_, it)| self.crowd.is_awake(it.id));
        awake.map(|(seat, _)| seat).collect()
    }

    pub(super) fn hand_lead_to(&mut self, seat: usize) {
        self.table.leader = seat;
        self.crowd.start_requester = None;
        self.announce(|it| text![it.does(seat, "take"), " the lead."]);
    }

    /// Passes the lead to the next player round the table, if there is one.
    pub(super) fn pass_lead(&mut self) {
        let (awake, leader) = (self.awake_seats(), self.table.leader);
        let next = awake.iter().find(|&&seat| seat > leader).or(awake.first());
        if let Some(&seat) = next.filter(|&&seat| seat != leader) {
            self.hand_lead_to(seat);
        }
    }

    fn replace_absent_leader(&mut self) {
        if !self.awake_seats().contains(&self.table.leader) {
            self.pass_lead();
        }
    }

    /// Lets companions play, and tells everyone what has happened since the game was at `from`.
    pub(super) fn proceed(&mut self, from: Option<(u32, u8)>, mut log: Vec<Event>, redraw: Redraw) {
        self.replace_absent_leader();
        let awake = self.awake_seats();
        if let Some(game) = self.table.game.as_mut().filter(|_| !awake.is_empty()) {
            let seats: Vec<_> = (0..game.seats()).filter(|seat| !awake.contains(seat)).collect();
            Crew { seats: &seats, leader: None, style: Style::Careful }.play(game, &mut log);
        }
        let is_new_step = self.step() != from;
        let is_call = |it: &Event| matches!(it, Event::Committed { .. } | Event::Passed { .. });
        // The table that is about to be shown has these calls on it.
        while is_new_step && log.pop_if(|it| is_call(it)).is_some() {}
        self.announce(|company| story::story(&log, company));
        if let Some(Phase::Over(verdict)) = self.table.game.as_ref().map(Game::phase) {
            return self.conclude(&verdict.clone());
        }
        for who in self.crowd.everyone() {
            let screen = match redraw {
                Redraw::Table(it) if it == who => self.look(who),
                _ if is_new_step => self.screen(who, board::step),
                Redraw::Hand(it) if it == who => self.screen(who, board::after_own_move),
                _ if log.iter().any(moves_the_table) => self.screen(who, board::after_other_move),
                _ => continue,
            };
            let guidance = self.guidance(who, is_new_step || redraw == Redraw::Table(who));
            self.out.tell(who, lines([screen, guidance]));
        }
    }

    /// Part of the game, as one player or watcher may see it.
    pub(super) fn screen(&self, who: PlayerId, draw: impl Fn(&View, &Company) -> Text) -> Text {
        let company = self.company(who);
        self.table
            .game
            .as_ref()
            .map(|game| draw(&game.view(company.me), &company))
            .unwrap_or_default()
    }

    pub(super) fn look(&self, who: PlayerId) -> Text {
        match self.table.game {
            Some(_) => self.screen(who, board::whole),
            None => self.base(&self.company(who)).overview(&format!("Table {}", self.id.0)),
        }
    }

    /// A lesson and a hint for a player in their first game, if it is their move.
    fn guidance(&mut self, who: PlayerId, may_teach: bool) -> Text {
        let pen = self.pen(who);
        let seat = self.table.seat_of(who).filter(|_| self.crowd.present.contains_key(&who));
        let (Some(seat), Table { seats, game: Some(game), leader, .. }) = (seat, &mut *self.table)
        else {
            return Text::default();
        };
        let Some(Member { lessons: Some(lessons), .. }) = &mut seats[seat] else {
            return Text::default();
        };
        let view = game.view(Some(seat));
        let is_my_move = game.awaits(seat) || (game.awaits_team() && seat == *leader);
        let lesson = may_teach.then(|| guide::lesson(&view, lessons, pen));
        lines(lesson.into_iter().chain(is_my_move.then(|| guide::hint(&view, pen)).flatten()))
    }

    fn conclude(&mut self, verdict: &Verdict) {
        self.table.game = None;
        self.crowd.expected.clear();
        self.replace_absent_leader();
        self.table.progress.settle(verdict);
        let is_last = self.table.progress.stage(self.breach).is_none();
        for who in self.crowd.everyone() {
            let pen = self.pen(who);
            let takings = headquarters::verdict(verdict, self.breach, is_last, pen);
            let was_guided = self.table.member_mut(who).and_then(|it| it.lessons.take()).is_some();
            let lesson = if was_guided { Lesson::Headquarters.text(pen) } else { Text::default() };
            let text = lines([takings, self.look(who), lesson]);
            self.out.tell(who, text);
        }
        let (sound, end) = match verdict.tier.is_success() {
            true => ("A cheer", " is silenced."),
            false => ("A groan", " has broken through."),
        };
        self.out.room.push(text![
            sound,
            " goes up from table ",
            self.id.0,
            ": ",
            &verdict.boss,
            end
        ]);
    }
}

/// Whether an event can change the open tags, or another Hero's hand.
fn moves_the_table(event: &Event) -> bool {
    match event {
        Event::Played { card, .. } => story::touches_others(card),
        Event::Committed { call, is_change, .. } => call.is_some() || *is_change,
        Event::Passed { .. } | Event::Shown { .. } => false,
        _ => true,
    }
}

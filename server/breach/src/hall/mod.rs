//! The tables, who sits at or watches which, and everything that they type.

mod approach;
mod crowd;
mod members;
mod orders;
mod panel;
mod playing;
mod preparing;
mod seating;
mod sitting;
mod table;

use std::sync::Arc;

pub use chitter_minigame::PlayerId;
use chitter_text::{Pen, Text, count, text};
use imbl::{OrdMap, OrdSet};

use self::{crowd::Crowd, sitting::Sitting};
pub use self::{panel::Panel, table::Table};
use crate::{Breach, screen::hand};

#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    pub id: PlayerId,
    pub name: &'a str,
}

/// The number by which players and storage know a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub i64);

/// What the server is to do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    /// At most one message for each player.
    pub said: Vec<(PlayerId, Text)>,
    /// Brief news for the whole room.
    pub room: Vec<Text>,
    /// The tables to store before anything is sent. One that no longer exists is to be deleted.
    pub changed: Vec<TableId>,
}

impl Output {
    fn tell(&mut self, who: PlayerId, text: Text) {
        match self.said.iter_mut().find(|(it, _)| *it == who) {
            _ if text.is_empty() => {}
            Some((_, said)) => said.line(text),
            None => self.said.push((who, text)),
        }
    }
}

/// Every table. Only the tables are stored: who is present is lost with a restart.
///
/// The server calls on it whenever anyone moves, so whatever it is asked about one player or about
/// the time is answered from an index, which `visit` keeps. Every turn works on a clone of the hall,
/// so its collections are persistent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hall {
    tables: OrdMap<TableId, Arc<Table>>,
    /// Numbers that no table has, among them the lowest. It is empty only if there are no tables.
    vacant: OrdSet<TableId>,
    /// Who is at each table that is not paused.
    crowds: OrdMap<TableId, Arc<Crowd>>,
    /// The table of each player in those crowds.
    whereabouts: OrdMap<PlayerId, TableId>,
    /// Every seat that a player holds, present or not.
    seats: OrdSet<(PlayerId, TableId)>,
    /// Every running turn timer, the soonest first.
    clocks: OrdSet<(u64, TableId)>,
    /// The tables whose breach a restart broke off, and that nobody has come back to.
    interrupted: OrdSet<TableId>,
    listeners: Listeners,
}

/// The players who use a screen reader.
#[derive(Clone, Debug, Default, PartialEq)]
struct Listeners(OrdSet<PlayerId>);

impl Listeners {
    fn pen(&self, who: PlayerId) -> Pen {
        Pen::for_player(self.0.contains(&who))
    }
}

impl Hall {
    /// The hall after a restart. Nobody is present, so every table is paused.
    pub fn restore(tables: impl IntoIterator<Item = (TableId, Table)>) -> Self {
        let tables: OrdMap<TableId, Arc<Table>> =
            tables.into_iter().map(|(id, it)| (id, Arc::new(it))).collect();
        let seats = tables.iter().flat_map(|(&id, table)| seats_at(id, table)).collect();
        let interrupted = tables.iter().filter(|it| it.1.game.is_some()).map(|it| *it.0).collect();
        Self { vacant: vacancies(&tables), tables, seats, interrupted, ..Self::default() }
    }

    /// Has everything told to one player in words from now on, or not. This is not stored.
    pub fn set_screen_reader(&mut self, who: PlayerId, is_on: bool) {
        if is_on {
            self.listeners.0.insert(who);
        } else {
            self.listeners.0.remove(&who);
        }
    }

    pub fn table(&self, id: TableId) -> Option<&Table> {
        self.tables.get(&id).map(Arc::as_ref)
    }

    /// A table to store, which the record shares with the hall.
    pub(crate) fn shared_table(&self, id: TableId) -> Option<Arc<Table>> {
        self.tables.get(&id).cloned()
    }

    /// Whether a player is seated and present, so that their lines go to [`Self::act`].
    pub fn is_seated(&self, who: PlayerId) -> bool {
        self.seat_of(who).is_some()
    }

    fn seat_of(&self, who: PlayerId) -> Option<(TableId, usize)> {
        let id = *self.whereabouts.get(&who)?;
        self.crowds.get(&id)?.present.get(&who)?;
        Some((id, self.tables.get(&id)?.seat_of(who)?))
    }

    /// The tables at which a player holds a seat.
    fn tables_of(&self, who: PlayerId) -> Vec<TableId> {
        let seats = self.seats.range((who, TableId(i64::MIN))..=(who, TableId(i64::MAX)));
        seats.map(|&(_, id)| id).collect()
    }

    /// Any line from a seated player.
    pub fn act(&mut self, breach: &Breach, who: PlayerId, line: &str, now: u64) -> Output {
        let mut out = Output::default();
        if let Some((id, seat)) = self.seat_of(who) {
            self.visit(breach, id, now, &mut out, |it| it.obey(who, seat, line));
        }
        out
    }

    /// `None` unless the player is seated.
    pub fn prompt(&self, breach: &Breach, who: PlayerId) -> Option<Text> {
        let (id, seat) = self.seat_of(who)?;
        let (table, crowd) = (self.tables.get(&id)?, self.crowds.get(&id)?);
        Some(match &table.game {
            Some(game) => hand::prompt(
                &game.view(Some(seat)),
                &table.company(breach, crowd, who, Pen::Screen),
            ),
            None => text!["[Table ", id.0, " | ", count(table.progress.notes, "note"), "] > "],
        })
    }

    /// A player or a watcher has lost their link, quit or left the room. A seat is kept.
    pub fn step_away(&mut self, breach: &Breach, who: PlayerId, now: u64) -> Output {
        let mut out = Output::default();
        if let Some(&id) = self.whereabouts.get(&who) {
            self.visit(breach, id, now, &mut out, |it| it.depart(who));
        }
        out
    }

    /// A player is in the room again, and retakes a seat that they did not choose to leave.
    pub fn come_back(&mut self, breach: &Breach, who: PlayerId, now: u64) -> Output {
        let mut out = Output::default();
        let was_torn_away = |&id: &TableId| {
            self.table(id).and_then(|table| table.member(who)).is_some_and(|it| !it.got_up)
        };
        if let Some(id) = self.tables_of(who).into_iter().find(was_torn_away) {
            self.sit(breach, who, id, now, &mut out);
        }
        out
    }

    /// When [`Self::tick`] next has something to do.
    pub fn due(&self) -> Option<u64> {
        self.clocks.get_min().map(|&(due, _)| due)
    }

    /// Lets companions stand in wherever a turn timer has run out.
    pub fn tick(&mut self, breach: &Breach, now: u64) -> Output {
        let mut out = Output::default();
        let late = self.clocks.iter().take_while(|(due, _)| *due <= now);
        for id in late.map(|&(_, id)| id).collect::<Vec<_>>() {
            self.visit(breach, id, now, &mut out, |it| it.time_out());
        }
        out
    }

    /// Gives a new table the lowest number that is free.
    fn set_up(&mut self, table: Table) -> TableId {
        let id = self.vacant.remove_min().unwrap_or(TableId(1));
        self.tables.insert(id, Arc::new(table));
        self.vacant.extend(Some(TableId(id.0 + 1)).filter(|next| !self.tables.contains_key(next)));
        id
    }

    /// Seats a player at a table where they hold a seat.
    fn sit(&mut self, breach: &Breach, who: PlayerId, id: TableId, now: u64, out: &mut Output) {
        self.claim(breach, who, id, now, out);
        self.visit(breach, id, now, out, |it| it.arrive(who));
    }

    /// Makes this the one table that a player is at, and the one to come back to.
    fn claim(&mut self, breach: &Breach, who: PlayerId, id: TableId, now: u64, out: &mut Output) {
        self.stop_watching(breach, who, now, out);
        for other in self.tables_of(who).into_iter().filter(|&other| other != id) {
            self.visit(breach, other, now, out, |it| it.get_up(who));
        }
    }

    fn stop_watching(&mut self, breach: &Breach, who: PlayerId, now: u64, out: &mut Output) {
        if let Some(&id) = self.whereabouts.get(&who).filter(|_| !self.is_seated(who)) {
            self.visit(breach, id, now, out, |it| it.depart(who));
        }
    }

    /// Does something at one table, and then puts the hall's books in order.
    fn visit(
        &mut self,
        breach: &Breach,
        id: TableId,
        now: u64,
        out: &mut Output,
        deed: impl FnOnce(&mut Sitting),
    ) {
        let Some(before) = self.shared_table(id) else { return };
        let mut table = Table::clone(&before);
        let mut crowd = Arc::unwrap_or_clone(self.crowds.remove(&id).unwrap_or_default());
        if self.interrupted.contains(&id) {
            crowd.expected = table.members().filter(|it| !it.1.got_up).map(|it| it.1.id).collect();
        }
        for who in crowd.everyone() {
            self.whereabouts.remove(&who);
        }
        if let Some(due) = crowd.due() {
            self.clocks.remove(&(due, id));
        }
        for seat in seats_at(id, &table) {
            self.seats.remove(&seat);
        }
        let mut sitting = Sitting {
            breach,
            id,
            table: &mut table,
            crowd: &mut crowd,
            listeners: &self.listeners,
            out,
        };
        deed(&mut sitting);
        sitting.wind_clock(now);
        let is_cleared = table.is_forsaken();
        let has_changed = table != *before;
        if (is_cleared || has_changed) && !out.changed.contains(&id) {
            out.changed.push(id);
        }
        if is_cleared {
            self.tables.remove(&id);
            self.vacant.insert(id);
        } else {
            self.seats.extend(seats_at(id, &table));
            if has_changed {
                self.tables.insert(id, Arc::new(table));
            }
        }
        if crowd.present.is_empty() {
            for &who in &crowd.watchers {
                out.tell(who, format!("Table {} has emptied, so you stop watching.", id.0).into());
            }
        } else {
            self.whereabouts.extend(crowd.everyone().into_iter().map(|who| (who, id)));
            self.clocks.extend(crowd.due().map(|due| (due, id)));
            self.crowds.insert(id, Arc::new(crowd));
            self.interrupted.remove(&id);
        }
    }
}

fn seats_at(id: TableId, table: &Table) -> impl Iterator<Item = (PlayerId, TableId)> {
    table.members().map(move |(_, member)| (member.id, id))
}

/// The first number of each run that no table has.
fn vacancies(tables: &OrdMap<TableId, Arc<Table>>) -> OrdSet<TableId> {
    let after = tables.keys().map(|id| id.0.saturating_add(1));
    after.chain([1]).map(TableId).filter(|id| !tables.contains_key(id)).collect()
}

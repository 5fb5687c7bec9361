//! Handles arrivals, departures, the lead, and the commands that only show something.

use std::collections::BTreeSet;

use chitter_text::{Text, count, prose, text};

use super::{
    PlayerId, Sitting,
    orders::{Ask, Reply},
    sitting::Redraw,
};
use crate::screen::{board, guide, inspect::Scene};

impl Sitting<'_> {
    /// A member sits down.
    pub(super) fn arrive(&mut self, who: PlayerId) {
        let Some(seat) = self.table.seat_of(who) else { return };
        self.table.member_mut(who).into_iter().for_each(|it| it.got_up = false);
        self.crowd.expected.remove(&who);
        if self.crowd.present.insert(who, 0).is_none() {
            let id = self.id.0;
            self.announce(|it| text![it.does(seat, "sit"), " down at table ", id, "."]);
        }
        self.proceed(self.step(), Vec::new(), Redraw::Table(who));
    }

    /// A player or a watcher is gone.
    pub(super) fn depart(&mut self, who: PlayerId) {
        self.crowd.watchers.remove(&who);
        self.crowd.expected.remove(&who);
        if let Some(seat) = self.crowd.present.remove(&who).and(self.table.seat_of(who)) {
            let stand_in = if self.table.game.is_some() { " A companion stands in." } else { "" };
            if self.crowd.present.is_empty() {
                self.table.is_open &= !self.table.has_begun();
            } else {
                self.announce(|it| text![it.name(seat), " has left the table.", stand_in]);
                self.proceed(self.step(), Vec::new(), Redraw::Nothing);
            }
        }
    }

    /// A member leaves by choice, and will not be seated again unasked.
    pub(super) fn get_up(&mut self, who: PlayerId) {
        self.table.member_mut(who).into_iter().for_each(|it| it.got_up = true);
        self.depart(who);
    }

    /// Any line shows that a player is still there.
    pub(super) fn wake(&mut self, who: PlayerId, seat: usize) {
        let was_awake = self.crowd.is_awake(who);
        self.crowd.present.insert(who, 0);
        if !was_awake {
            self.announce(|it| text![it.does(seat, "take"), " over from the companion."]);
            self.proceed(self.step(), Vec::new(), Redraw::Nothing);
        }
    }

    pub(super) fn inspect(&self, who: PlayerId, words: &str) -> Reply {
        let (breach, company) = (self.breach, self.company(who));
        let view = self.table.game.as_ref().map(|game| game.view(company.me));
        let next = self.table.progress.stage(breach).and_then(|it| breach.bosses.get(&it.boss));
        let boss = view.as_ref().map(|view| view.boss).or(next.map(|it| &**it));
        Scene { breach, company: &company, view: view.as_ref(), boss }.inspect(words)
    }

    fn leader_only(&self, ask: Ask) -> Result<(), Text> {
        let leader = self.table.leader;
        match ask.seat == leader {
            true => Ok(()),
            false => {
                Err(text!["That is for the leader, ", self.company(ask.who).name(leader), "."])
            }
        }
    }

    /// The seat of another player, and who they are.
    fn other_player(&self, ask: Ask) -> Result<(usize, PlayerId), Text> {
        let seat = self.hero(ask, ask.words)?;
        let member = self.table.seats[seat].as_ref().filter(|_| seat != ask.seat);
        member.map(|it| (seat, it.id)).ok_or_else(|| "Name another player at this table.".into())
    }

    /// A member gives up their seat, which a companion keeps.
    fn vacate(&mut self, who: PlayerId, seat: usize) {
        self.depart(who);
        self.table.seats[seat] = None;
    }
}

pub(super) fn look(sitting: &mut Sitting, ask: Ask) -> Reply {
    match ask.words.to_lowercase().as_str() {
        "" | "table" | "look" => Ok(sitting.look(ask.who)),
        words => sitting.inspect(ask.who, words.strip_prefix("at ").unwrap_or(words)),
    }
}

pub(super) fn status(sitting: &mut Sitting, ask: Ask) -> Reply {
    Ok(match sitting.table.game {
        Some(_) => sitting.screen(ask.who, board::status),
        None => text![
            "Table ",
            sitting.id.0,
            ", with ",
            count(sitting.table.progress.notes, "note"),
            "."
        ],
    })
}

pub(super) fn inspect(sitting: &mut Sitting, ask: Ask) -> Reply {
    sitting.inspect(ask.who, ask.words)
}

pub(super) fn rules(sitting: &mut Sitting, ask: Ask) -> Reply {
    Ok(guide::rules(sitting.pen(ask.who)))
}

pub(super) fn guide(sitting: &mut Sitting, ask: Ask) -> Reply {
    let (lessons, reply) = match ask.words.to_lowercase().as_str() {
        "on" => (Some(BTreeSet::new()), "The guide is on until this breach ends."),
        "off" => (None, "The guide is off. `hint` and `rules` are still there."),
        _ => return Err(prose("Type `guide on` or `guide off`.")),
    };
    if let Some(member) = sitting.table.member_mut(ask.who) {
        member.lessons = lessons;
    }
    Ok(prose(reply))
}

pub(super) fn lead(sitting: &mut Sitting, ask: Ask) -> Reply {
    sitting.leader_only(ask)?;
    match sitting.other_player(ask)? {
        (seat, who) if sitting.crowd.is_awake(who) => sitting.hand_lead_to(seat),
        _ => return Err("They are away.".into()),
    }
    Ok(Text::default())
}

pub(super) fn open(sitting: &mut Sitting, ask: Ask) -> Reply {
    sitting.leader_only(ask)?;
    if !sitting.table.has_room() {
        return Err("There is no seat to offer.".into());
    }
    sitting.table.is_open = true;
    let news =
        prose(&format!("The table is open: anyone here may `breach join {}`.", sitting.id.0));
    sitting.announce(|_| news.clone());
    Ok(Text::default())
}

pub(super) fn close(sitting: &mut Sitting, ask: Ask) -> Reply {
    sitting.leader_only(ask)?;
    sitting.table.is_open = false;
    sitting.announce(|_| "The table is closed to newcomers.".into());
    Ok(Text::default())
}

pub(super) fn dismiss(sitting: &mut Sitting, ask: Ask) -> Reply {
    sitting.leader_only(ask)?;
    sitting.before_campaign()?;
    let (seat, who) = sitting.other_player(ask)?;
    if sitting.crowd.present.contains_key(&who) {
        sitting.out.tell(
            who,
            text!["The leader has asked you to give up your seat at table ", sitting.id.0, "."],
        );
    }
    sitting.vacate(who, seat);
    sitting.table.is_open = false;
    Ok(prose("Their seat is free, and the table is closed until you `open` it."))
}

pub(super) fn leave(sitting: &mut Sitting, ask: Ask) -> Reply {
    sitting.get_up(ask.who);
    Ok(match sitting.table.is_forsaken() {
        true => "You get up, and the cards go back in their box.".into(),
        false => prose(&format!(
            "You get up. Your seat is kept: `breach resume {}` takes it again.",
            sitting.id.0
        )),
    })
}

pub(super) fn abandon(sitting: &mut Sitting, ask: Ask) -> Reply {
    if !ask.words.eq_ignore_ascii_case("for good") {
        let is_last = sitting.table.members().count() == 1;
        let stake = if is_last { "ends this campaign" } else { "leaves your Hero to a companion" };
        return Err(prose(&format!(
            "That {stake}. To do it, type `abandon for good`; or just `leave`."
        )));
    }
    sitting.vacate(ask.who, ask.seat);
    Ok("You give up your seat.".into())
}

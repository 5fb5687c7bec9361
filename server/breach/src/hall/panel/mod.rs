//! What a client draws its panel from. Like a screen, it knows a game only by one seat's view.

mod game;
mod headquarters;

use chitter_text::Pen;
use serde::Serialize;

use self::{game::Board, headquarters::Headquarters};
use super::{Hall, PlayerId};
use crate::{
    Breach,
    defs::Drive,
    game::{Phase, View},
    screen::{Company, board, hand, headquarters::Base},
    wording,
};

/// The GMCP package `Chitter.Breach`, which `docs/breach.md` describes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Panel {
    active: bool,
    table: i64,
    phase: &'static str,
    title: String,
    your_turn: bool,
    waiting_for: Vec<String>,
    heroes: Vec<Hero>,
    game: Option<Board>,
    headquarters: Option<Headquarters>,
    moves: Vec<Choice>,
}

/// A move, and the line that makes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Choice {
    label: String,
    command: String,
}

impl Choice {
    fn own(label: impl Into<String>, command: impl Into<String>) -> Self {
        Self { label: label.into(), command: command.into() }
    }

    /// Marks this as a move for the team, which every player but the leader can only propose.
    fn for_team(self, company: &Company) -> Self {
        match company.leads() {
            true => self,
            false => Self { label: format!("Propose: {}", self.label), ..self },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Hero {
    name: String,
    avatar: String,
    you: bool,
    leader: bool,
    companion: bool,
    away: bool,
    state: String,
    drive: Points,
    hand: usize,
    deck: usize,
    gear: Vec<Gear>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Gear {
    name: String,
    text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Points {
    body: i32,
    mind: i32,
    agility: i32,
}

impl From<Drive> for Points {
    fn from(Drive([body, mind, agility]): Drive) -> Self {
        Self { body, mind, agility }
    }
}

impl Hall {
    /// The table as data, for a player who is seated.
    pub fn panel(&self, breach: &Breach, who: PlayerId) -> Option<Panel> {
        let (id, seat) = self.seat_of(who)?;
        let (table, crowd) = (self.tables.get(&id)?, self.crowds.get(&id)?);
        let company = &table.company(breach, crowd, who, Pen::Speech);
        let base = Base { breach, progress: &table.progress, company };
        let view = table.game.as_ref().map(|game| game.view(Some(seat)));
        let (phase, title, awaited, heroes, mut moves) = match &view {
            Some(view) => (
                phase(view),
                view.title,
                hand::awaited(view, company),
                dealt(view, company),
                game::loose_moves(view, company),
            ),
            None => (
                if table.has_begun() { "headquarters" } else { "lobby" },
                &*table.progress.campaign(breach).name,
                vec![company.leader],
                resting(&base),
                headquarters::moves(&base, table),
            ),
        };
        moves.push(Choice::own("Leave", "leave"));
        Some(Panel {
            active: true,
            table: id.0,
            phase,
            title: title.to_owned(),
            your_turn: awaited.contains(&seat),
            waiting_for: awaited.iter().map(|&it| company.seats[it].name.clone()).collect(),
            heroes,
            game: view.as_ref().and_then(|view| Board::of(view, company)),
            headquarters: view.is_none().then(|| Headquarters::of(&base, table)),
            moves,
        })
    }
}

fn phase(view: &View) -> &'static str {
    match view.phase {
        Phase::Resonance => "resonance",
        Phase::Challenge => "challenge",
        Phase::Resolution(_) | Phase::Over(_) => "resolution",
        Phase::Refresh => "refresh",
    }
}

fn seated(company: &Company, seat: usize) -> Hero {
    let occupant = &company.seats[seat];
    Hero {
        name: occupant.name.clone(),
        you: company.me == Some(seat),
        leader: company.leader == seat,
        companion: !occupant.is_player,
        away: occupant.is_away,
        ..Hero::default()
    }
}

fn dealt(view: &View, company: &Company) -> Vec<Hero> {
    let heroes = view.heroes.iter().enumerate().map(|(seat, hero)| {
        let gear =
            hero.gear.iter().map(|it| Gear { name: it.name.clone(), text: wording::card(it) });
        Hero {
            avatar: hero.avatar.to_owned(),
            state: board::doing(view, hero),
            drive: hero.drive.into(),
            hand: hero.hand,
            deck: hero.deck,
            gear: gear.collect(),
            ..seated(company, seat)
        }
    });
    heroes.collect()
}

fn resting(&Base { breach, progress, company }: &Base) -> Vec<Hero> {
    let heroes = progress.heroes.iter().enumerate().map(|(seat, hero)| Hero {
        avatar: hero.avatar(breach).name.clone(),
        drive: hero.avatar(breach).drive.drive().into(),
        deck: hero.deck(breach).len(),
        ..seated(company, seat)
    });
    heroes.collect()
}

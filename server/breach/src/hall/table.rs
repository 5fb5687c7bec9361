//! What is stored of a table.

use std::collections::BTreeSet;

use chitter_minigame::Chance;
use chitter_text::Pen;
use serde::{Deserialize, Serialize};

use super::{Crowd, Player, PlayerId};
use crate::{
    Breach,
    campaign::Progress,
    defs::{Avatar, FEWEST_HEROES, MOST_HEROES},
    game::Game,
    screen::{Company, Occupant, guide::Lesson},
};

/// A team: its seats, its campaign and the game in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// There is a seat for each Hero of the campaign. A companion plays each seat that is `None`.
    pub(super) seats: Vec<Option<Member>>,
    pub(super) leader: usize,
    /// Whether anyone may take a free seat.
    pub(super) is_open: bool,
    pub(super) progress: Progress,
    pub(super) game: Option<Game>,
    pub(super) dice: Chance,
}

/// A player who holds a seat, present or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub id: PlayerId,
    pub name: String,
    /// Whether they left by choice, and so are not seated again unasked.
    pub got_up: bool,
    /// The lessons given so far; `None` once the guide is off.
    pub lessons: Option<BTreeSet<Lesson>>,
}

impl Member {
    pub(super) fn new(who: Player, is_guided: bool) -> Self {
        let lessons = is_guided.then(BTreeSet::new);
        Self { id: who.id, name: who.name.to_owned(), got_up: false, lessons }
    }
}

impl Table {
    pub(super) fn new(
        breach: &Breach,
        founder: Member,
        avatar: Option<&Avatar>,
        seed: u64,
    ) -> Self {
        let mut table = Self {
            seats: vec![Some(founder)],
            leader: 0,
            is_open: false,
            progress: Progress::new(&breach.defaults.campaign),
            game: None,
            dice: Chance::new(seed),
        };
        table.progress.recruit(breach, avatar, &mut table.dice);
        while table.seats.len() < FEWEST_HEROES {
            table.add_companion(breach);
        }
        table
    }

    /// The game in progress.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(super) fn add_companion(&mut self, breach: &Breach) {
        self.seats.push(None);
        self.progress.recruit(breach, None, &mut self.dice);
    }

    /// Gives a newcomer a companion's Hero, or a new one. There must be room.
    pub(super) fn admit(&mut self, breach: &Breach, member: Member) {
        if !self.seats.contains(&None) {
            self.add_companion(breach);
        }
        if let Some(seat) = self.seats.iter_mut().find(|it| it.is_none()) {
            *seat = Some(member);
        }
        // Nobody can be dismissed from a campaign, so the table must be opened again for each
        // newcomer.
        self.is_open &= !self.has_begun();
    }

    pub(super) fn members(&self) -> impl Iterator<Item = (usize, &Member)> {
        self.seats.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.as_ref()?)))
    }

    pub(super) fn seat_of(&self, who: PlayerId) -> Option<usize> {
        self.members().find(|(_, it)| it.id == who).map(|(seat, _)| seat)
    }

    pub(super) fn member(&self, who: PlayerId) -> Option<&Member> {
        self.seats.iter().flatten().find(|it| it.id == who)
    }

    pub(super) fn member_mut(&mut self, who: PlayerId) -> Option<&mut Member> {
        self.seats.iter_mut().flatten().find(|it| it.id == who)
    }

    /// Whether a card of this campaign has been dealt.
    pub(super) fn has_begun(&self) -> bool {
        self.game.is_some() || !self.progress.results.is_empty()
    }

    /// Whether a newcomer could take over a companion or, between breaches, a new chair.
    pub(super) fn has_room(&self) -> bool {
        self.seats.contains(&None) || (self.game.is_none() && self.seats.len() < MOST_HEROES)
    }

    /// Whether nobody holds a seat, or all have walked away from a table with nothing to keep.
    pub(super) fn is_forsaken(&self) -> bool {
        self.members().all(|(_, it)| it.got_up && !self.has_begun())
    }

    pub(super) fn company(
        &self,
        breach: &Breach,
        crowd: &Crowd,
        reader: PlayerId,
        pen: Pen,
    ) -> Company {
        let dealt = self.game.as_ref().map(|game| game.view(None).heroes);
        let occupant = |(seat, member): (usize, &Option<Member>)| Occupant {
            name: match (member, &dealt) {
                (Some(member), _) => member.name.clone(),
                (None, Some(heroes)) => heroes[seat].avatar.to_owned(),
                (None, None) => self.progress.heroes[seat].avatar(breach).name.clone(),
            },
            is_player: member.is_some(),
            is_away: member.as_ref().is_some_and(|it| !crowd.is_awake(it.id)),
        };
        let me = self.seat_of(reader).filter(|_| crowd.present.contains_key(&reader));
        Company {
            seats: self.seats.iter().enumerate().map(occupant).collect(),
            leader: self.leader,
            me,
            pen,
        }
    }
}

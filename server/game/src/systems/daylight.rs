//! The time of day, and how light it is.

use std::fmt;

use chitter_content::{Biome, Lighting, Room, RoomFlag, TimeOfDay, When};
use chitter_text::Tone;

use super::mutators;
use crate::{Game, output::To, state::ActorId};

const MINUTES_A_DAY: u64 = 24 * 60;

/// The brightest natural light, which is also the light needed to see into the next room.
pub(crate) const BRIGHT: i32 = 2;

/// A reading of the game's clock. The parts of the date count from 1.
pub(crate) struct GameTime {
    pub(crate) year: u64,
    pub(crate) month: u64,
    pub(crate) week: u64,
    /// The day of the year.
    pub(crate) day: u64,
    pub(crate) hour: u64,
    pub(crate) minute: u64,
    pub(crate) is_night: bool,
}

impl GameTime {
    /// The hour on a 12-hour clock, from 1 to 12.
    pub(crate) fn dial_hour(&self) -> u64 {
        (self.hour + 11) % 12 + 1
    }

    pub(crate) fn half(&self) -> &'static str {
        if self.hour < 12 { "AM" } else { "PM" }
    }
}

impl fmt::Display for GameTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}{}", self.dial_hour(), self.minute, self.half())
    }
}

impl Game {
    pub(crate) fn time(&self) -> GameTime {
        self.time_in(self.state.clock.round)
    }

    fn time_in(&self, round: u64) -> GameTime {
        let (calendar, round) = (&self.content.calendar, round + self.state.clock.shift);
        let length = self.rules.rounds_per_day;
        let (days, minutes) = (round / length, round % length * MINUTES_A_DAY / length);
        let day = days % calendar.days_per_year;
        let months = if calendar.months.is_empty() { 12 } else { calendar.months.len() as u64 };
        GameTime {
            year: days / calendar.days_per_year + 1,
            month: day * months / calendar.days_per_year + 1,
            week: day / calendar.days_per_week + 1,
            day: day + 1,
            hour: minutes / 60,
            minute: minutes % 60,
            is_night: !(self.dawn()..self.dusk()).contains(&minutes),
        }
    }

    /// The minute of the day at which night ends.
    pub(crate) fn dawn(&self) -> u64 {
        self.rules.night_hours * 30
    }

    pub(crate) fn dusk(&self) -> u64 {
        MINUTES_A_DAY - self.dawn()
    }

    fn minute_of(&self, time: TimeOfDay) -> u64 {
        match time {
            TimeOfDay::Midnight => 0,
            TimeOfDay::Sunrise => self.dawn(),
            TimeOfDay::Noon => MINUTES_A_DAY / 2,
            TimeOfDay::Sunset => self.dusk(),
        }
    }

    /// How many rounds it is until this minute of the day: from 0 to one short of a day.
    fn rounds_until(&self, minute: u64) -> u64 {
        let day = self.rules.rounds_per_day;
        let then = (minute % MINUTES_A_DAY * day).div_ceil(MINUTES_A_DAY);
        (then + day - (self.state.clock.round + self.state.clock.shift) % day) % day
    }

    /// Parses a duration or a time of day from a script or a player.
    pub(crate) fn when(&self, text: &str) -> When {
        When::lenient(text, self.rules.rounds_per_day)
    }

    /// The round in which `when` next comes, which is always later than the current round.
    pub(crate) fn round_of(&self, when: When) -> u64 {
        let rounds = match when {
            When::After(period) => period.rounds(self.rules.round_ms).max(1),
            When::At(time) => match self.rounds_until(self.minute_of(time)) {
                0 => self.rules.rounds_per_day,
                rounds => rounds,
            },
        };
        self.state.clock.round.saturating_add(rounds)
    }

    /// Turns the clock forward to this minute of the day. The count of rounds stays as it is.
    pub(crate) fn set_time(&mut self, minute: u64) {
        self.state.clock.shift += self.rounds_until(minute);
        mutators::reconcile_all(self);
    }

    pub(crate) fn biome(&self, room: &Room) -> Option<&Biome> {
        self.content.biomes.get(room.biome.as_ref()?)
    }

    /// Where a room's light comes from, by its own flags or else its biome, if either says.
    pub(crate) fn lighting(&self, room: &Room) -> Option<Lighting> {
        match self.biome(room).map(|biome| biome.lighting) {
            _ if room.flags.has(RoomFlag::Dark) => Some(Lighting::Dark),
            _ if room.flags.has(RoomFlag::Lit) => Some(Lighting::Lit),
            Some(Lighting::Natural) if room.flags.has(RoomFlag::Indoors) => Some(Lighting::Lit),
            of_biome => of_biome,
        }
    }

    /// The light in a room, where 0 is pitch dark. A room with no biome is lit.
    pub(crate) fn light(&self, room: &Room) -> i32 {
        let lighting = self.lighting(room).unwrap_or(Lighting::Lit);
        let natural = match lighting {
            Lighting::Dark => 0,
            Lighting::Natural => BRIGHT - i32::from(self.time().is_night),
            Lighting::Lit => BRIGHT,
        };
        let changed = natural + mutators::active(self, room).map(|it| it.light).sum::<i32>();
        let has_lamp = changed < BRIGHT && self.has_lamp(room.id);
        changed.clamp(0, BRIGHT) + i32::from(has_lamp)
    }
}

/// Tells the players when day or night has just begun, unless they are indoors or in a dark biome.
pub(crate) fn announce(game: &mut Game) {
    let is_night = game.time().is_night;
    if is_night != game.time_in(game.state.clock.round.saturating_sub(1)).is_night {
        let is_outside = |&it: &ActorId| {
            let room = game.here(it);
            game.biome(room).is_some_and(|it| it.lighting != Lighting::Dark)
                && !room.flags.has(RoomFlag::Indoors)
        };
        let outside: Vec<_> = game.state.players().filter(is_outside).collect();
        let news = if is_night { "The sun goes down." } else { "The sun comes up." };
        game.send(To::Each(&outside), Tone::Gold.paint(news));
    }
}

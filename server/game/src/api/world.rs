//! Global functions for the world at large: its clock, its words, its maps and copies of its rooms.

use std::collections::BTreeMap;

use chitter_content::{Exit, Room, RoomId, Visibility};
use chitter_map::{Knowledge, Marker};
use chitter_text::{Stride, markup};

use super::{
    Fallible,
    arguments::{Ids, Markup, Rest, ZoneName},
    config::Config,
    global,
    row::globals,
};
use crate::{
    Game, commands,
    script::{Type, Value, choice, record, to_script},
    state::ActorId,
    systems::{copies, screen_readers},
};

const MOST_BLANKS: u64 = 1000;

record!(
    /// A reading of the game's clock. The parts of the date count from 1.
    pub(super) struct GameTime {
        RoundNumber: u64,
        RoundsPerDay: u64,
        NightHoursPerDay: u64,
        Year: u64,
        Month: u64,
        /// Of the year.
        Week: u64,
        /// Of the year.
        Day: u64,
        /// From 1 to 12.
        Hour: u64,
        Hour24: u64,
        Minute: u64,
        /// The same as `Minute`.
        MinuteFloat: u64,
        AmPm: HalfOfDay,
        Night: bool,
        /// The hour of dawn.
        DayStart: u64,
        /// The hour of dusk.
        NightStart: u64,
    }
);

choice!(HalfOfDay, ["AM", "PM"]);

pub(super) struct Copies(BTreeMap<RoomId, RoomId>);

to_script! {
    Copies: Type::Named {
        name: "Copies",
        doc: "For each room that was copied, its copy's id.",
        definition: &Type::Dictionary { key: &RoomId::TYPE, value: &RoomId::TYPE },
    }, |Copies(ids), _| {
        Value::Map(ids.iter().map(|(source, copy)| (source.to_string(), copy.0.into())).collect())
    };
}

globals!(
    /// Whether the sun is up.
    fn UtilIsDay(game: &Game) -> bool {
        !game.time().is_night
    }

    /// The game's date and time.
    fn UtilGetTime(game: &Game) -> GameTime {
        let time = game.time();
        GameTime {
            RoundNumber: game.state.clock.round,
            RoundsPerDay: game.rules.rounds_per_day,
            NightHoursPerDay: game.rules.night_hours,
            Year: time.year,
            Month: time.month,
            Week: time.week,
            Day: time.day,
            Hour: time.dial_hour(),
            Hour24: time.hour,
            Minute: time.minute,
            MinuteFloat: time.minute,
            AmPm: HalfOfDay(time.half()),
            Night: time.is_night,
            DayStart: game.dawn() / 60,
            NightStart: game.dusk() / 60,
        }
    }

    /// The game's time, such as `3:05PM`.
    fn UtilGetTimeString(game: &Game) -> String {
        game.time().to_string()
    }

    /// Turns the clock forward to this time. The count of rounds stays as it is.
    fn UtilSetTime(game: &mut Game, hour24: u64, minute: u64) {
        game.set_time(hour24 % 24 * 60 + minute % 60);
    }

    /// Turns the clock forward to dawn.
    fn UtilSetTimeDay(game: &mut Game) {
        game.set_time(game.dawn());
    }

    /// Turns the clock forward to dusk.
    fn UtilSetTimeNight(game: &mut Game) {
        game.set_time(game.dusk());
    }

    /// Some of the rules of play, under GoMud's names.
    fn UtilGetConfig(game: &Game) -> Fallible<Config> {
        Config::of(&game.rules)
    }

    /// Colours each letter, or each word, from a pattern in `color-patterns.yaml`.
    fn UtilApplyColorPattern(
        game: &Game,
        text: Markup,
        pattern: &str,
        #[optional] by_word: bool,
    ) -> String {
        let stride = if by_word { Stride::Word } else { Stride::Letter };
        markup::write(&game.in_pattern(&game.markup(&text), pattern, stride))
    }

    /// Spells out the aliases among the words, or among the first `limit` of them. They are the
    /// world's aliases or, if it has none, the engine's.
    fn ExpandCommand(game: &Game, text: &str, #[optional] limit: Option<i64>) -> String {
        // A limit below zero is the same as none.
        let limit = limit.and_then(|limit| usize::try_from(limit).ok());
        let words = text.split(' ').enumerate().map(|(at, word)| {
            let lower = word.to_lowercase();
            let full = commands::full_word(game, &lower);
            let is_spelt_out = full != lower && limit.is_none_or(|limit| at < limit);
            String::from(if is_spelt_out { full } else { word })
        });
        Vec::from_iter(words).join(" ")
    }

    /// Their names in colour tags, as `A, B and C`.
    fn ActorNames(game: &Game, actors: Vec<ActorId>) -> String {
        let names = Vec::from_iter(actors.into_iter().map(|actor| game.tagged_name(actor)));
        match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => names.concat(),
        }
    }

    /// The title over a map around a room, or `''` if there is no such room. A marker is
    /// `roomId,symbol,legend`. `zoom` is not used. Sent to a player or a room, the map is a
    /// sentence for those who use screen readers.
    fn GetMap(
        game: &Game,
        room_id: RoomId,
        _zoom: i32,
        height: i32,
        width: i32,
        title: &str,
        #[optional] show_secrets: bool,
        markers: Rest<&str>,
    ) -> String {
        let Some(room) = global::existing_room(game, room_id) else { return String::new() };
        let markers = Vec::from_iter(markers.0.into_iter().filter_map(marker));
        // A room and the line to the next take two cells of GoMud's map at the closest zoom.
        let reach = (width / 4, height / 4);
        let surveyor = Surveyor { show_secrets };
        let map =
            chitter_map::area_map(&game.content, game.source(room), reach, &surveyor, &markers);
        let place = &game.room(room).title;
        let description = format!("A map of the ways around {place}. Type map for those near you.");
        format!("{title}\n{}", screen_readers::art(&markup::write(&map), &description))
    }

    /// Makes private copies of rooms, whose exits lead to each other. The copies vanish when their
    /// last player leaves, or if none comes within 75 rounds. What players put down in them comes
    /// back by letter.
    #[tags(Moves)]
    fn CreateInstancesFromRoomIds(game: &mut Game, room_ids: Ids<RoomId>) -> Copies {
        let rooms = Vec::from_iter(room_ids.0.into_iter().map(|id| game.real_room(id)));
        Copies(copies::make(game, &rooms))
    }

    /// Makes private copies of all the rooms of a zone, as `CreateInstancesFromRoomIds` does.
    fn CreateInstancesFromZone(game: &mut Game, name: ZoneName) -> Copies {
        let rooms = game.content.zone_named(&name).map(|zone| zone.rooms.clone());
        Copies(copies::make(game, &Vec::from_iter(rooms.unwrap_or_default())))
    }

    /// Makes up to 1,000 private rooms with nothing in them, for `SetTitle`, `AddTemporaryExit` and
    /// the like to furnish, and gives their ids. They end as copies do, and their `RoomIdSource`
    /// and zone are the start room's.
    fn CreateEmptyRoomInstances(game: &mut Game, count: u64) -> Fallible<Vec<RoomId>> {
        if count > MOST_BLANKS {
            return Err(format!("it makes at most {MOST_BLANKS} rooms at a time"));
        }
        Ok(copies::make_blank(game, count as usize))
    }

    /// Those in the actor's room who `follow` it.
    #[within("modules.follow")]
    fn GetFollowers(game: &Game, actor: ActorId) -> Vec<ActorId> {
        game.followers(actor)
    }
);

/// Reads a marker from `roomId,symbol,legend`.
fn marker(written: &str) -> Option<Marker<'_>> {
    let mut parts = written.splitn(3, ',');
    let (room, symbol, legend) = (parts.next()?, parts.next()?, parts.next()?);
    Some(Marker { room: room.trim().parse().ok()?, symbol, legend })
}

/// A map is drawn as for someone who has been everywhere.
struct Surveyor {
    show_secrets: bool,
}

impl Knowledge for Surveyor {
    fn has_visited(&self, _: RoomId) -> bool {
        true
    }

    fn sees(&self, _: &Room, exit: &Exit) -> bool {
        self.show_secrets || exit.visibility == Visibility::Open
    }
}

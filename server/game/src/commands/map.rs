//! The `map`, `travel` and `landmarks` commands.

use chitter_content::Skill;
use chitter_map::{Place, Survey};
use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Keyword, Reader, form},
    because, refuse,
};
use crate::{
    Game,
    matching::{Named, Query, Ranking},
    state::ActorId,
    systems::navigation::{self, KnownRooms},
    words::{command, count},
};

const MOST_LANDMARKS: usize = 20;

pub(super) const COMMANDS: &[Command] = &[Command::new(
    "map",
    &[form!("[{wide}]", map)],
    "Draws the rooms near you that you have been in, and the exits that you have yet to take. \
     With the highest map skill, a wide one reaches twice as far.",
)
.aliases(&["m"])
.for_players()
.while_downed()];

pub(super) const JOURNEYS: &[Command] = &[
    Command::new(
        "travel",
        &[form!("", landmarks), form!("(to) PLACE", travel)],
        "Walks you to the nearest landmark of a kind, such as a shop, or to any room that you have \
         been in, by its name. You open the doors on the way, and unlock those that you have keys to. A fight, a hostile creature, or any command but talk stops you.",
    )
    .for_players(),
    Command::new(
        "landmarks",
        &[form!("", landmarks)],
        "Lists the places that you know the way to.",
    )
    .for_players()
    .while_downed(),
];

fn map(game: &mut Game, actor: ActorId, wide: Option<Keyword>) -> Outcome {
    let is_wide = wide.is_some();
    if is_wide && game.skill(actor, Skill::Map) < Skill::MAX_LEVEL {
        return refuse(text!["That takes level ", Skill::MAX_LEVEL, " of the map skill."]);
    }
    let known_rooms = KnownRooms::of(game, actor);
    let view = match game.uses_screen_reader(actor) {
        true => chitter_map::spoken_map(
            &game.content,
            known_rooms.here(),
            &known_rooms,
            1 + usize::from(is_wide),
        ),
        false => chitter_map::local_map(&game.content, known_rooms.here(), &known_rooms, is_wide),
    };
    game.tell(actor, view);
    Ok(())
}

fn landmarks(game: &mut Game, actor: ActorId) -> Outcome {
    let survey = KnownRooms::of(game, actor).survey_all();
    let lines = survey.places.iter().skip(1).filter(|it| it.is_visited).filter_map(|place| {
        let kinds = Some(navigation::attractions(game, place.room)).filter(|it| !it.is_empty())?;
        let title = Tone::RoomTitle.paint(&place.room.title);
        Some(text!["  ", title, " (", kinds.join(", "), "): ", survey.directions(place)])
    });
    let mut lines: Vec<Text> = lines.take(MOST_LANDMARKS).collect();
    if !lines.is_empty() {
        lines.push(text![command("travel PLACE"), " walks to one, or to any room that you know."]);
    }
    game.list(
        actor,
        "Landmarks, the nearest first:",
        lines,
        "You know the way to no landmark yet.",
    );
    Ok(())
}

/// The way to a place that the player knows.
pub(super) struct Route {
    goal: Text,
    /// The names of the exits to take, in order.
    exits: Vec<String>,
}

impl Arg for Route {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, wanted) = (reader.game, reader.actor, reader.words());
        let known_rooms = KnownRooms::of(game, actor);
        let shortest = known_rooms.survey_all();
        let places = rank_places(game, &shortest, wanted);
        let goal = reader.one(&places, |_| 0)?.ok_or_else(|| {
            let advice = text![command("landmarks"), " lists some places that you know."];
            because(text!["You know no way to \"", wanted, "\". ", advice])
        })?;
        if shortest.route(goal).iter().any(|exit| exit.door.is_some()) {
            let unlocked = known_rooms.shunning_locked_doors().survey_all();
            let others = rank_places(game, &unlocked, wanted);
            let is_as_good = others.best() == places.best();
            if let Some(goal) = others.first().filter(|_| is_as_good) {
                return Ok(Self::to(goal, &unlocked));
            }
        }
        Ok(Self::to(goal, &shortest))
    }
}

impl Route {
    fn to<'a>(goal: &Place<'a>, survey: &Survey<'a>) -> Self {
        let exits = survey.route(goal).into_iter().map(|exit| exit.name.clone()).collect();
        Self { goal: Tone::RoomTitle.paint(&goal.room.title), exits }
    }
}

/// A kind of landmark is matched before a room's title. The nearest of the best fits comes first.
fn rank_places<'s, 'a>(
    game: &'s Game,
    survey: &'s Survey<'a>,
    wanted: &str,
) -> Ranking<'s, &'s Place<'a>> {
    let query = Query::new(wanted);
    let kind = |place: &'s Place<'a>| {
        let mut kinds = navigation::attractions(game, place.room).into_iter();
        kinds.find(|kind| kind.eq_ignore_ascii_case(query.name()))
    };
    let known = || survey.places.iter().filter(|place| place.is_visited);
    let by_kind = known().filter_map(|it| Some((it, Named::Plain(kind(it)?))));
    let by_title = known().filter(|it| kind(it).is_none());
    game.rank(wanted, by_kind.chain(by_title.map(|it| (it, Named::Plain(it.room.title.as_str())))))
}

pub(super) fn travel(game: &mut Game, actor: ActorId, Route { goal, exits }: Route) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("Not in the middle of a fight.");
    } else if exits.is_empty() {
        return refuse("You are there already.");
    }
    game.tell(actor, text!["You set out for ", goal, ", ", count(exits.len(), "step"), " away."]);
    navigation::set_out(game, actor, exits.into());
    Ok(())
}

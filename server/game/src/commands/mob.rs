//! Commands that only mobs have.

use chitter_content::{Period, QuestToken, RoomId};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, CarriedItems, FreeText, Number, Other, Reader, form},
    because, talking, unless,
};
use crate::{
    Game,
    matching::Fit,
    state::{ActorId, FollowUp},
    systems::{
        access::{casting::why_cannot_cast, moving},
        belongings, charm, conversations,
        exits::{self, Doors, Range},
        help_calls::{self, Shout},
        mobs, paths, samples, spawning, travel,
    },
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("wander", &[form!("", wander)], "Takes a random open exit within its zone.")
        .for_mobs(),
    Command::new(
        "callforhelp",
        &[form!("[TEXT]", call_for_help).shown_as("[N:][MOB NAME:][EMOTE]")],
        "Brings other mobs into its fight.",
    )
    .for_mobs(),
    Command::new(
        "lookfortrouble",
        &[form!("", look_for_trouble)],
        "Attacks anyone whom it has cause to.",
    )
    .for_mobs(),
    Command::new(
        "givequest",
        &[form!("TOKEN [PLAYER]", give_quest)],
        "Gives a quest token to a player, or to every player present.",
    )
    .for_mobs(),
    Command::new("despawn", &[form!("", despawn)], "Leaves the world without a trace.").for_mobs(),
    Command::new(
        "pathto",
        &[form!("[ROOM]", path_to).shown_as("ROOM...")],
        "Walks to each room in turn, a step a round. A room may be `home`.",
    )
    .for_mobs(),
    Command::new(
        "converse",
        &[form!("[N]", converse)],
        "Starts one of its conversations with a mob here.",
    )
    .for_mobs(),
    Command::new(
        "befriend",
        &[form!("PLAYER", befriend), form!("revert", revert)],
        "Serves a player for good, or stops.",
    )
    .for_mobs(),
    Command::new("lookforaid", &[form!("", look_for_aid)], "Helps its fallen master up.")
        .for_mobs(),
    Command::new(
        "alchemy",
        &[form!("ITEM", alchemy), form!("random", alchemy_at_random)],
        "Turns carried items into 1 gold each.",
    )
    .for_mobs(),
];

/// A room that a mob means by an id or by `home`.
pub(super) struct Waypoint(pub(super) RoomId);

impl Waypoint {
    fn called(game: &Game, actor: ActorId, word: &str) -> Option<RoomId> {
        let mob = game.state[actor].mob().filter(|_| word.eq_ignore_ascii_case("home"));
        let room =
            mob.map(|it| it.origin.home).or_else(|| Some(game.real_room(word.parse().ok()?)));
        let room = room.map(|room| game.counterpart(game.state[actor].room(), room));
        room.filter(|&room| game.try_room(room).is_some())
    }
}

impl Arg for Waypoint {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let room = Self::called(reader.game, reader.actor, reader.words());
        reader.note_fit(Fit::Exact);
        room.map(Self).ok_or_else(|| because("There is no such room."))
    }
}

/// Any number of rooms. Rooms that the world lacks are left out, so that the mob walks the rest.
struct Waypoints(Vec<RoomId>);

impl Arg for Waypoints {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let words = reader.words().split_whitespace();
        Ok(Self(words.filter_map(|it| Waypoint::called(reader.game, reader.actor, it)).collect()))
    }
}

impl Arg for QuestToken {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let super::args::Word(token) = reader.read()?;
        token.parse().map_err(because::<String>)
    }
}

fn path_to(game: &mut Game, actor: ActorId, Waypoints(rooms): Waypoints) -> Outcome {
    paths::start(game, actor, rooms);
    Ok(())
}

pub(super) fn portal_to_loot(game: &mut Game, actor: ActorId) -> Outcome {
    let litter = |room: &RoomId| {
        (
            game.state.room(*room).visible().filter(|it| it.1.entry.is_none()).count(),
            game.state.room(*room).saved.gold,
        )
    };
    let is_littered = |room: &RoomId| {
        litter(room).0 >= game.rules.loot_items || litter(room).1 >= game.rules.loot_gold
    };
    let rooms = game
        .content
        .rooms
        .keys()
        .copied()
        .filter(is_littered)
        .filter(|&it| !game.is_barred(actor, it));
    let to = rooms.max_by_key(litter).ok_or_else(|| because("No room is littered."))?;
    portal(game, actor, Waypoint(to))
}

pub(super) fn portal(game: &mut Game, actor: ActorId, Waypoint(to): Waypoint) -> Outcome {
    if to != game.state[actor].room() {
        unless(why_cannot_cast(game, actor))?;
        unless(moving::why_no_portal(game, game.state[actor].room(), to))?;
        travel::open_portal(game, actor, to, Period::Rounds(2));
    }
    Ok(())
}

fn converse(game: &mut Game, actor: ActorId, which: Option<Number<usize>>) -> Outcome {
    conversations::start(game, actor, which.map(|it| it.0));
    Ok(())
}

/// A builder's sample gives nothing, be it a quest or its service.
fn refuse_sample(game: &Game, mob: ActorId) -> Outcome {
    super::unless(game.state[mob].durable.is_sample.then(|| "A sample cannot do that.".into()))
}

fn befriend(game: &mut Game, actor: ActorId, Other(master): Other) -> Outcome {
    refuse_sample(game, actor)?;
    charm::bind(game, actor, master, None, "");
    Ok(())
}

fn revert(game: &mut Game, actor: ActorId) -> Outcome {
    charm::release(game, actor);
    Ok(())
}

fn look_for_aid(game: &mut Game, actor: ActorId) -> Outcome {
    let master = game.noticed_by(actor).find(|&it| game.master(actor) == Some(it));
    super::skills::protection::aid(game, actor, Other(master.ok_or(Refusal::Usage)?))
}

fn alchemy_at_random(game: &mut Game, actor: ActorId) -> Outcome {
    let places = Vec::from_iter(0..game.state[actor].durable.pack.len());
    let place = *game.state.chance.pick(&places).ok_or(Refusal::Usage)?;
    alchemy(game, actor, CarriedItems(vec![place]))
}

fn alchemy(game: &mut Game, actor: ActorId, CarriedItems(places): CarriedItems) -> Outcome {
    for &place in &places {
        super::unless(samples::why_inert(game, &game.state[actor].durable.pack[place]))?;
    }
    let items = belongings::destroy(game, actor, &places);
    belongings::add_gold(game, actor, items.len() as u64);
    game.narrate(actor, ("turn", "turns"), text![" ", game.the_items(&items), " into gold."]);
    Ok(())
}

fn wander(game: &mut Game, actor: ActorId) -> Outcome {
    if game.state[actor].mob().is_none_or(|mob| mob.template.max_wander == 0)
        || game.is_charmed(actor)
    {
        return Ok(());
    }
    let ways: Vec<_> =
        exits::for_mobs(game, game.here(actor), Range::Zone, Doors::Stop).cloned().collect();
    game.state.chance.pick(&ways).map_or(Ok(()), |exit| travel::walk(game, actor, exit))
}

fn call_for_help(game: &mut Game, actor: ActorId, words: Option<FreeText>) -> Outcome {
    let FreeText(words) = words.unwrap_or_default();
    let is_name =
        |name: &str| game.content.mobs.values().any(|mob| mob.name.eq_ignore_ascii_case(name));
    let call = Shout::parse(&words, is_name);
    talking::emote(
        game,
        actor,
        FreeText(if call.emote.is_empty() { "calls for help!" } else { call.emote }.to_owned()),
    )?;
    help_calls::call(game, actor, &call);
    Ok(())
}

fn look_for_trouble(game: &mut Game, actor: ActorId) -> Outcome {
    mobs::look_for_trouble(game, actor);
    Ok(())
}

fn give_quest(game: &mut Game, actor: ActorId, token: QuestToken, who: Option<Other>) -> Outcome {
    refuse_sample(game, actor)?;
    let everyone = || game.state.players_at(game.state[actor].room()).collect();
    let players: Vec<_> = who.map_or_else(everyone, |it| vec![it.0]);
    for player in players {
        game.state.agenda.follow_up(FollowUp::GiveQuest(player, token.clone()));
    }
    Ok(())
}

pub(super) fn despawn(game: &mut Game, actor: ActorId) -> Outcome {
    spawning::despawn(game, actor);
    Ok(())
}

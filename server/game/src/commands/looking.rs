//! Looking at the room and at what is in it.

use chitter_content::Exit;
use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, FreeText, Other, Reader, form},
    bags, because,
    containers::{self, Corpse},
    pets, refuse, searching, shopping,
};
use crate::{
    Game,
    matching::{Fit, Named},
    state::ActorId,
    systems::{appearance, doors, exits, locks, quests},
    words::{column, indefinite, is_self, skip_word, tally},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "look",
        &[
            form!("", look_around).for_players(),
            form!("in|into|inside BAG", bags::look_in).for_players(),
            form!("(at|in|into|inside|under|behind|to) THING", show).for_players(),
            form!("(at) WHO", |game, mob, other: Other| glance(
                game,
                mob,
                text![" at ", game.the(other.0)]
            ))
            .for_mobs(),
            form!("[TEXT]", |game, mob, _: Option<FreeText>| glance(game, mob, text![" around"]))
                .for_mobs()
                .unlisted(),
        ],
        "Shows the room, or a person, item, exit, the inside of a bag or anything that the \
         description mentions.",
    )
    .aliases(&["l", "examine", "x"])
    .while_downed(),
    Command::new("exits", &[form!("", list_exits)], "Lists the ways out, and where they lead.")
        .for_players()
        .while_downed(),
    Command::new(
        "search",
        &[form!("(in|under|behind|for) [THING]", searching::search)],
        "Hunts for hidden exits and stashed items, once every two rounds. You can miss what is \
         there, so try again if you suspect something. Perception and the search skill help.",
    )
    .for_players(),
    Command::new(
        "read",
        &[form!("THING", show)],
        "Reads a sign, a note or anything else with words on it.",
    )
    .for_players(),
];

pub(super) fn need_light(game: &Game, actor: ActorId) -> Outcome {
    if game.can_see(actor) { Ok(()) } else { refuse("It is too dark to see. A light would help.") }
}

fn glance(game: &mut Game, mob: ActorId, whither: Text) -> Outcome {
    game.narrate(mob, ("look", "looks"), text![whither, "."]);
    Ok(())
}

fn look_around(game: &mut Game, actor: ActorId) -> Outcome {
    appearance::show_room(game, actor);
    Ok(())
}

fn show(game: &mut Game, actor: ActorId, View(view): View) -> Outcome {
    match view {
        Some(view) => {
            quests::note_look(game, actor, &view);
            game.tell(actor, view);
        }
        None => appearance::show_room(game, actor),
    }
    Ok(())
}

/// The description of a thing, or `None` for the room itself.
struct View(Option<Text>);

/// Builds a description, so that only the chosen thing's description is ever built.
type Describer<'a> = Box<dyn Fn() -> Text + 'a>;

impl Arg for View {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        if ["here", "room", "around"].iter().any(|it| typed.eq_ignore_ascii_case(it))
            && appearance::noun(game.here(actor), typed).is_none()
        {
            return Ok(Self(None));
        }
        need_light(game, actor)?;
        if is_self(typed) {
            return Ok(Self(Some(appearance::describe_actor(game, actor, actor))));
        }
        let sights = sights(reader, typed);
        let ranking = game.rank(typed, sights.iter().map(|it| it.0).enumerate());
        let view = reader.one(&ranking, |_| 0)?.map(|at| Self(Some(sights[at].1())));
        view.ok_or_else(|| because(text!["You don't see \"", typed, "\" here."]))
    }
}

/// Everything that could be looked at. Among equal fits, the earlier thing is meant.
fn sights<'a>(reader: &Reader<'a>, typed: &str) -> Vec<(Named<'a>, Describer<'a>)> {
    let (game, actor) = (reader.game, reader.actor);
    let (room, state) = (game.here(actor), game.state.room(game.state[actor].room()));
    let word = skip_word(typed, &["the"]).to_lowercase();
    let mut sights: Vec<(Named<'a>, Describer<'a>)> = Vec::new();
    let mut add = |named, describe: Describer<'a>| sights.push((named, describe));
    for (id, named) in reader.company() {
        add(named, Box::new(move || appearance::describe_actor(game, actor, id)));
    }
    for item in state.visible().map(|it| &it.1.item).chain(game.state[actor].durable.items()) {
        add(Named::Item(item), Box::new(move || appearance::describe_item(game, actor, item)));
    }
    for it in &room.containers {
        add(Named::Plain(&it.name), Box::new(move || containers::describe(game, actor, it)));
    }
    for (owner, named) in pets::at_hand(reader) {
        add(named, Box::new(move || pets::describe_pet(game, actor, owner)));
    }
    let exit = exits::named(game, actor, &word);
    let mut doors = reader.doors(typed);
    doors.retain(|&(door, _)| exit.is_none() && exits::is_listed(game, actor, door));
    if let Some(prose) = appearance::noun(room, typed) {
        let fit = if room.nouns.contains_key(&word) { Fit::Exact } else { Fit::Plural };
        let door = doors.iter().find(|it| it.1 <= Fit::Words).map(|it| it.0);
        let beyond = move || exit.or(door).map(|exit| describe_exit(game, actor, exit));
        let view = move || Text::join(std::iter::once(prose.clone()).chain(beyond()), "\n");
        add(Named::Judged(fit), Box::new(view));
    } else {
        room.nouns
            .iter()
            .for_each(|(noun, prose)| add(Named::Plain(noun), Box::new(|| prose.clone())));
    }
    let signs = game.signs(room.id, Some(actor));
    if !signs.is_empty() && ["sign", "signs", "rune"].contains(&word.as_str()) {
        let view = move || Text::join(signs.iter().map(|it| text!["A sign reads: ", it]), "\n");
        add(Named::Judged(Fit::Exact), Box::new(view));
    }
    match (exit, exits::direction(&word)) {
        (Some(exit), way) => {
            let fit = if way.is_some() || exit.name == word { Fit::Exact } else { Fit::Plural };
            add(Named::Judged(fit), Box::new(move || describe_exit(game, actor, exit)));
        }
        (None, Some(_)) => {
            let view = || text!["You see no way to go in that direction."];
            add(Named::Judged(Fit::Plural), Box::new(view));
        }
        (None, None) => {}
    }
    for (exit, fit) in doors {
        add(Named::Judged(fit), Box::new(move || describe_exit(game, actor, exit)));
    }
    let corpse = word.contains("corpse").then(|| super::args::read::<Corpse>(game, actor, typed));
    if let Some(Ok(Corpse(place))) = corpse {
        let of = indefinite(state.transient.corpses[place].of.clone());
        let view =
            move || text!["What is left of ", &of, ". Anything that it had is on the ground."];
        add(Named::Judged(Fit::Exact), Box::new(view));
    }
    for (seller, offer) in shopping::on_sale(game, actor).unwrap_or_default() {
        let named = shopping::named(game, &offer.ware);
        add(named, Box::new(move || shopping::describe_ware(game, actor, seller, &offer)));
    }
    sights
}

fn describe_exit(game: &Game, viewer: ActorId, exit: &Exit) -> Text {
    let room = game.state[viewer].room();
    let door = exit.door.as_ref().zip(doors::state(game, room, exit));
    let door = door.map(|(door, state)| {
        text![doors::the(game, door), " is ", state.name(), "."].capitalized()
    });
    let beyond = (!doors::is_shut(game, room, exit)).then(|| describe_beyond(game, viewer, exit));
    Text::join([exit.description.as_deref().cloned(), door, beyond].into_iter().flatten(), "\n")
}

fn describe_beyond(game: &Game, viewer: ActorId, exit: &Exit) -> Text {
    if let Some(obstruction) = game.why_cannot_see_through(viewer, exit) {
        return obstruction.into();
    }
    let mut view = text!["That way lies ", Tone::RoomTitle.paint(&game.room(exit.to).title), "."];
    let company = tally(game.seen_beyond(viewer, exit).into_iter().map(|it| game.name(it)));
    if !company.is_empty() {
        view.push(text![" You can make out: ", company, "."]);
    }
    view
}

fn list_exits(game: &mut Game, actor: ActorId) -> Outcome {
    let line = |exit: &Exit| {
        let room = game.state[actor].room();
        let sight = if game.why_cannot_see_through(actor, exit).is_none() {
            game.room(exit.to).title.clone()
        } else if locks::is_locked(game, room, &exit.name) {
            Tone::Faint.paint("locked")
        } else {
            Tone::Faint.paint("too dark to tell")
        };
        let beyond = match appearance::door_label(game, room, exit) {
            Some(door) if doors::is_shut(game, room, exit) => Tone::Faint.paint(door),
            Some(door) => text![sight, Tone::Faint.paint(text![" (", door, ")"])],
            None => sight,
        };
        text!["  ", column(appearance::listed_exit(game, actor, exit), 11), beyond]
    };
    let list = Text::join(exits::listed(game, actor).map(line), "\n");
    game.tell(
        actor,
        if list.is_empty() { text!["You see no way out."] } else { text!["Exits:\n", list] },
    );
    Ok(())
}

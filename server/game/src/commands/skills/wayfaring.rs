//! Tracking, portals, taming and changing form.

use chitter_content::{Period, RoomFlag, RoomId, Skill};
use chitter_text::{Text, text};

use super::{A_MINUTE, give_buff, needs_buff, start_cooldown};
use crate::{
    Game,
    commands::{
        Command,
        args::{FreeText, Keyword, Other, form},
        looking::need_light,
        mob,
    },
    matching::Named,
    script::Value,
    state::{ActorId, Track},
    systems::{
        access::{casting::why_cannot_cast, harming, moving},
        buffs, charm, combat, magic,
        refusal::{Outcome, Refusal, because, refuse, unless},
        travel,
    },
    words::{column, indefinite, tally},
};

/// How long a mob stays tame for each level of the skill. At level 4 it stays tame for good.
const TAME_FOR: Period = Period::RealSeconds(900);

pub(in crate::commands) const COMMANDS: &[Command] = &[
    Command::new(
        "track",
        &[form!("[WHO]", track)],
        "Reads who has been here: at level 1 the last, at 2 all, at 3 where they went. At 4 you \
         keep to one trail from room to room.",
    )
    .for_players()
    .skill(Skill::Track, 1),
    Command::new(
        "portal",
        &[
            form!("", step_through).for_players(),
            form!("{set|clear}", set_portal).for_players(),
            form!("open", open_portal).for_players(),
            form!("loot", mob::portal_to_loot).for_mobs(),
            form!("ROOM", mob::portal).for_mobs(),
        ],
        "Takes you to the start room, or from level 2 to the heart of this zone. At 3 you can \
         set where it leads, and at 4 open it for others.",
    )
    .skill(Skill::Portal, 1),
    Command::new(
        "tame",
        &[form!("WHO", tame), form!("list", list_mastery)],
        "Tries to make a creature follow and fight for you; at level 4, for good. The hurt, and \
         kinds that you have often beaten, are easier.",
    )
    .irreversible()
    .for_players()
    .skill(Skill::Tame, 1),
    Command::new(
        "changeform",
        &[form!("RACE", change_form), form!("revert", revert_form)],
        "Takes another race's form for a while.",
    )
    .for_players()
    .skill(Skill::ChangeForm, 1),
];

fn track(game: &mut Game, actor: ActorId, quarry: Option<FreeText>) -> Outcome {
    need_light(game, actor)?;
    if game.here(actor).flags.has(RoomFlag::NoTrack) {
        return refuse("No tracks can be read here.");
    }
    let level = game.skill(actor, Skill::Track);
    if quarry.is_some() && level < 3 {
        return refuse("It takes level 3 to pick out one trail.");
    }
    start_cooldown(game, actor, "track", Period::Rounds(1))?;
    let own = &game.state[actor].vitals.name;
    let tracks = game.state.room(game.state[actor].room()).tracks(game.state.clock.round).rev();
    let named = tracks.filter(|it| it.name != *own).map(|it| (it, Named::Plain(&it.name)));
    let found = game.rank(quarry.as_ref().map_or("all", |it| &it.0), named).found.into_iter();
    let tracks: Vec<Track> =
        found.take(if level == 1 { 1 } else { usize::MAX }).map(|it| it.key.clone()).collect();
    let lines = tracks.iter().map(|track| {
        let whither = if level >= 3 { text![", heading ", &track.exit] } else { Text::default() };
        text!["  ", indefinite(game.markup(&track.name)), whither]
    });
    game.list(actor, "The freshest tracks first:", lines.collect(), "You find no tracks.");
    if let Some(track) = tracks.first().filter(|_| level >= 4 && quarry.is_some()) {
        // The tracking buff's script reads this data.
        let data = &mut game.state.durable_mut(actor).data;
        data.retain(|key, _| !key.starts_with("tracking-"));
        let key = if track.is_player { "tracking-user" } else { "tracking-mob" };
        data.insert(key.to_owned(), Value::Str(track.name.clone()));
        give_buff(game, actor, game.rules.tracking_buff);
    }
    Ok(())
}

/// Refuses unless the actor has this level of the portal skill, and can open a portal here and now.
fn need_portal(game: &Game, actor: ActorId, level: i32) -> Outcome {
    let here = game.state[actor].room();
    if game.servants_here(actor).into_iter().chain([actor]).any(|it| game.is_fighting(it)) {
        return refuse("Not in the middle of a fight.");
    }
    unless(moving::why_cannot_leave(game, actor))?;
    unless(why_cannot_cast(game, actor).or_else(|| moving::why_no_portal(game, here, here)))?;
    if game.source(here) != here {
        refuse("No portal opens from here.")
    } else if game.skill(actor, Skill::Portal) < level {
        refuse(text!["That takes level ", level, "."])
    } else {
        Ok(())
    }
}

/// Starts the portal skill's cooldown, and returns the room that the portal leads to.
fn use_portal_skill(game: &mut Game, actor: ActorId, level: i32) -> Result<RoomId, Refusal> {
    need_portal(game, actor, level)?;
    let own = game.state[actor].durable.portal.filter(|it| game.content.rooms.contains_key(it));
    let own = own.filter(|&it| !game.is_barred(actor, it));
    let root = game.content.zones.get(game.state[actor].zone()).and_then(|zone| zone.root);
    let root = root.filter(|_| game.skill(actor, Skill::Portal) >= 2);
    let to = own.or(root).unwrap_or(game.rules.start_room);
    if to == game.state[actor].room() {
        return refuse("Your portal leads to where you are.");
    }
    unless(moving::why_no_portal(game, game.state[actor].room(), to))?;
    unless(moving::why_room_is_full(game, actor, to))?;
    start_cooldown(game, actor, "portal", A_MINUTE).map(|()| to)
}

fn step_through(game: &mut Game, actor: ActorId) -> Outcome {
    let to = use_portal_skill(game, actor, 1)?;
    travel::move_directly(game, actor, to, ["steps into a portal", "steps out of a portal"]);
    Ok(())
}

fn open_portal(game: &mut Game, actor: ActorId) -> Outcome {
    let to = use_portal_skill(game, actor, 4)?;
    travel::open_portal(game, actor, to, A_MINUTE);
    Ok(())
}

fn set_portal(game: &mut Game, actor: ActorId, Keyword(word): Keyword) -> Outcome {
    need_portal(game, actor, 3)?;
    let room = (word == "set").then_some(game.state[actor].room());
    game.state.durable_mut(actor).portal = room;
    let state = if room.is_some() { "set to lead here." } else { "cleared." };
    game.tell(actor, text!["Your portal is ", state]);
    Ok(())
}

fn list_mastery(game: &mut Game, actor: ActorId) -> Outcome {
    let known = game.state[actor].durable.mastery.iter().filter_map(|(id, &level)| {
        Some(text!["  ", column(&game.content.mobs.get(id)?.name, 28), level])
    });
    game.list(
        actor,
        "Your mastery:",
        known.collect(),
        "You have beaten nothing that can be tamed.",
    );
    Ok(())
}

fn tame(game: &mut Game, actor: ActorId, Other(mob): Other) -> Outcome {
    unless(harming::why_cannot_fight(game, actor))?;
    if !game.is_tameable(mob)
        || game.is_charmed(mob)
        || harming::why_target_is_safe(game, actor, mob).is_some()
    {
        return refuse(text![game.the(mob), " cannot be tamed."]);
    } else if game.servants(actor).len() >= game.most_servants(actor) {
        return refuse("You have as many followers as you can manage.");
    }
    if let Some(spell) = game.content.spells.get(&game.rules.tame_spell).cloned() {
        return magic::begin(game, actor, &spell, vec![mob], "");
    }
    start_cooldown(game, actor, "tame", Period::Rounds(5))?;
    if !game.state.chance.percent(game.chance_to_tame(actor, mob)) {
        game.tell(actor, text![game.the(mob), " will have none of it."]);
        combat::engage(game, mob, actor);
        return Ok(());
    }
    let level = game.skill(actor, Skill::Tame);
    let rounds = TAME_FOR.rounds(game.rules.round_ms) * u64::from(level.unsigned_abs());
    charm::bind(game, mob, actor, Some(rounds).filter(|_| level < Skill::MAX_LEVEL), "");
    game.narrate(actor, ("tame", "tames"), text![" ", game.the(mob), "."]);
    Ok(())
}

fn revert_form(game: &mut Game, actor: ActorId) -> Outcome {
    let buff = game.rules.form_buff;
    buffs::cancel(game, actor, |it| it.id == buff);
    if game.take_form(actor, None) { Ok(()) } else { refuse("You are in your own form.") }
}

fn change_form(game: &mut Game, actor: ActorId, FreeText(name): FreeText) -> Outcome {
    let (level, buff) = (game.skill(actor, Skill::ChangeForm), game.rules.form_buff);
    let races =
        || game.content.races.values().filter(|it| it.selectable || level >= Skill::MAX_LEVEL);
    let race = races().find(|it| it.name.eq_ignore_ascii_case(&name)).map(|it| it.id);
    let race = race.ok_or_else(|| {
        because(text!["You can become: ", tally(races().map(|it| text![&it.name])), "."])
    })?;
    needs_buff(game, buff)?;
    unless(why_cannot_cast(game, actor))?;
    start_cooldown(game, actor, "changeform", Period::Rounds(20))?;
    game.take_form(actor, Some(race));
    buffs::give_for(game, actor, buff, 5 << level);
    game.narrate(
        actor,
        ("take", "takes"),
        text![" the form of ", indefinite(text![&game.race(race).name]), "."],
    );
    Ok(())
}

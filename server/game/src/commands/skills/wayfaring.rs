//! Tracking, portals, taming and changing form.

use chitter_content::{Period, Skill, buff_flag};
use chitter_text::{Text, text};

use super::{A_MINUTE, exert, give_buff, needs_buff};
use crate::{
    Game,
    commands::{Command, Outcome, Refusal, because, refuse, required, someone},
    formulas,
    matching::Query,
    script::Value,
    state::{ActorId, Track},
    systems::{buffs, charm, combat, magic, travel},
    words::{column, indefinite, tally},
};

/// How long a mob stays tame below level 4, for each level.
const TAME_FOR: Period = Period::RealSeconds(900);

pub(in crate::commands) const COMMANDS: &[Command] = &[
    Command::new(
        "track",
        track,
        "track\ntrack WHO",
        "Reads who has been here: at level 1 the last, at 2 all, at 3 where they went. At 4 you keep \
         to one trail from room to room.",
    )
    .for_players()
    .skill(Skill::Track, 1),
    Command::new(
        "portal",
        portal,
        "portal\nportal set\nportal clear\nportal open",
        "Takes you to the start room, or from level 2 to the heart of this zone. At 3 you can set \
         where it leads, and at 4 open it for others.",
    )
    .skill(Skill::Portal, 1),
    Command::new(
        "tame",
        tame,
        "tame WHO\ntame list",
        "Tries to make a creature follow and fight for you; at level 4, for good. The hurt, and \
         kinds that you have often beaten, are easier.",
    )
    .for_players()
    .skill(Skill::Tame, 1),
    Command::new("changeform", change_form, "changeform RACE\nchangeform revert", "Takes another race's form for a while.")
        .for_players()
        .skill(Skill::ChangeForm, 1),
];

fn track(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let level = game.skill(actor, Skill::Track);
    if !rest.is_empty() && level < 3 {
        return refuse("It takes level 3 to pick out one trail.");
    }
    exert(game, actor, "track", Period::Rounds(1))?;
    let (query, own) = (Query::new(rest), &game.world[actor].body.name);
    let tracks = game.world.room(game.world[actor].room()).tracks(game.clock.round).rev();
    let tracks =
        tracks.filter(|it| it.name != *own && (rest.is_empty() || query.fit(&it.name).is_some()));
    let tracks: Vec<Track> =
        tracks.take(if level == 1 { 1 } else { usize::MAX }).cloned().collect();
    let lines = tracks.iter().map(|track| {
        let whither = if level >= 3 { text![", heading ", &track.exit] } else { Text::default() };
        text!["  ", indefinite(game.markup(&track.name)), whither]
    });
    game.list(actor, "The freshest tracks first:", lines.collect(), "You find no tracks.");
    if let Some(track) = tracks.first().filter(|_| level >= 4 && !rest.is_empty()) {
        // The buff's script reads these.
        let data = &mut game.world.estate_mut(actor).data;
        data.retain(|key, _| !key.starts_with("tracking-"));
        let key = if track.is_player { "tracking-user" } else { "tracking-mob" };
        data.insert(key.to_owned(), Value::Str(track.name.clone()));
        give_buff(game, actor, game.rules.tracking_buff);
    }
    Ok(())
}

fn portal(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    if game.world[actor].mob().is_some() {
        return crate::commands::mob::portal(game, actor, rest);
    }
    let (level, here) = (game.skill(actor, Skill::Portal), game.here(actor).clone());
    let own =
        game.world[actor].estate.portal.filter(|&room| game.content.rooms.contains_key(&room));
    let root = game.content.zones.get(&here.zone).and_then(|zone| zone.root).filter(|_| level >= 2);
    let to = own.or(root).unwrap_or(game.rules.start_room);
    match rest {
        _ if game.is_fighting(actor) => return refuse("Not in the middle of a fight."),
        _ if game.has_flag(actor, buff_flag::NO_GO) => return refuse("You can't move just now."),
        _ if game.source(here.id) != here.id => return refuse("No portal opens from here."),
        "set" | "clear" if level < 3 => return refuse("That takes level 3."),
        "open" if level < 4 => return refuse("That takes level 4."),
        "set" | "clear" => {
            game.world.estate_mut(actor).portal = (rest == "set").then_some(here.id);
            game.tell(
                actor,
                text![
                    "Your portal is ",
                    if rest == "set" { "set to lead here." } else { "cleared." }
                ],
            );
        }
        "" | "open" if to == here.id => return refuse("Your portal leads to where you are."),
        "" => {
            exert(game, actor, "portal", A_MINUTE)?;
            travel::whisk(game, actor, to, ["steps into a portal", "steps out of a portal"]);
        }
        "open" => {
            exert(game, actor, "portal", A_MINUTE)?;
            travel::open_portal(game, actor, to, A_MINUTE);
        }
        _ => return Err(Refusal::Usage),
    }
    Ok(())
}

impl Game {
    pub(crate) fn is_tameable(&self, mob: ActorId) -> bool {
        let is_wild = self.world[mob].mob().is_some_and(|it| it.template.shop.is_empty());
        is_wild && self.race_of(mob).tameable && !self.mob_is_scripted(mob)
    }

    /// In percent.
    pub(crate) fn chance_to_tame(&self, tamer: ActorId, mob: ActorId) -> i32 {
        let (own, other) = (&self.world[tamer], &self.world[mob]);
        let mastery = other.mob().and_then(|it| own.estate.mastery.get(&it.origin.mob));
        let (lead, health) =
            (own.estate.level - other.estate.level, self.health_percent(mob) as i32);
        formulas::tame_chance(
            mastery.copied().unwrap_or(0),
            lead,
            health,
            self.modifier(tamer, "tame"),
        )
    }
}

fn tame(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    if required(rest)? == "list" {
        let known = game.world[actor].estate.mastery.iter();
        let known = known.filter_map(|(id, &level)| {
            Some(text!["  ", column(&game.content.mobs.get(id)?.name, 28), level])
        });
        game.list(
            actor,
            "Your mastery:",
            known.collect(),
            "You have beaten nothing that can be tamed.",
        );
        return Ok(());
    }
    let mob = someone(game, actor, rest)?;
    if !game.is_tameable(mob)
        || game.is_charmed(mob)
        || combat::objection(game, actor, mob).is_some()
    {
        return refuse(text![game.the(mob), " cannot be tamed."]);
    } else if game.servants(actor).len() >= game.most_servants(actor) {
        return refuse("You have as many followers as you can manage.");
    }
    if let Some(spell) = game.content.spells.get(&game.rules.tame_spell).cloned() {
        return magic::begin(game, actor, &spell, vec![mob], "");
    }
    exert(game, actor, "tame", Period::Rounds(5))?;
    if !game.chance.percent(game.chance_to_tame(actor, mob)) {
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

fn change_form(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (level, buff) = (game.skill(actor, Skill::ChangeForm), game.rules.form_buff);
    if required(rest)? == "revert" {
        buffs::cancel(game, actor, |it| it.id == buff);
        return if game.take_form(actor, None) {
            Ok(())
        } else {
            refuse("You are in your own form.")
        };
    }
    let races =
        || game.content.races.values().filter(|it| it.selectable || level >= Skill::MAX_LEVEL);
    let race = races().find(|it| it.name.eq_ignore_ascii_case(rest)).map(|it| it.id);
    let race = race.ok_or_else(|| {
        because(text!["You can become: ", tally(races().map(|it| text![&it.name])), "."])
    })?;
    needs_buff(game, buff)?;
    exert(game, actor, "changeform", Period::Rounds(20))?;
    game.take_form(actor, Some(race));
    buffs::give_for(game, actor, buff, 5 << level);
    game.narrate(
        actor,
        ("take", "takes"),
        text![" the form of ", indefinite(text![&game.race(race).name]), "."],
    );
    Ok(())
}

//! An account's other characters.

use chitter_content::room_tag;
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, FreeText, Keyword, Reader, Word, form},
    banking::{be_in, has_room},
    because,
    dispatch::require_typed,
    refuse,
};
use crate::{
    Game, Newcomer,
    output::To,
    proper_name,
    state::{ActorId, Alt, FollowUp},
    systems::{appearance, belongings, buffs, charm, mail},
    words::{column, command, gold, tally},
};

pub(super) const COMMANDS: &[Command] = &[Command::new(
    "character",
    &[
        form!("(list)", list),
        form!("create|new NAME [RACE]", create),
        form!("view NAME", view),
        form!("change NAME", change),
        form!("delete NAME [{forever}]", delete).shown_as("delete NAME"),
        form!("hire NAME", hire),
    ],
    "In a hall of characters, keeps others to play in place of this one. They share your storage, \
     your letters and your settings, and you still log in under your first name. For a fee, \
     one will fight at your side until you leave the game.",
)
.for_players()
.in_open_zones()
.in_full()
.offered_if(|content| has_room(content, room_tag::CHARACTER))];

fn alts(game: &Game, actor: ActorId) -> &[Alt] {
    game.state[actor].durable.account.as_ref().map_or(&[], |it| &it.alts)
}

fn be_in_hall(game: &Game, actor: ActorId) -> Outcome {
    be_in(game, actor, room_tag::CHARACTER, "a hall of characters")
}

/// The index of one of the account's other characters, which must be named in full.
struct OwnAlt(usize);

impl Arg for OwnAlt {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        be_in_hall(reader.game, reader.actor)?;
        let (all, name) = (alts(reader.game, reader.actor), reader.words());
        let place = all.iter().position(|it| it.vitals.name.eq_ignore_ascii_case(name)).map(Self);
        place.ok_or_else(|| because(text!["You have no other character called \"", name, "\"."]))
    }
}

fn list(game: &mut Game, actor: ActorId) -> Outcome {
    be_in_hall(game, actor)?;
    let lines = alts(game, actor).iter().map(|Alt { vitals, durable, .. }| {
        let race = &game.race(vitals.race).name;
        text!["  ", column(&vitals.name, 22), "level ", durable.level, " ", race]
    });
    let none = text!["You have no other characters. Try ", command("character create NAME"), "."];
    game.list(actor, "Your other characters:", lines.collect(), none);
    Ok(())
}

fn view(game: &mut Game, actor: ActorId, OwnAlt(place): OwnAlt) -> Outcome {
    let Alt { vitals, durable, .. } = &alts(game, actor)[place];
    let items =
        tally(durable.items().map(|item| game.listed_item(item)).chain([gold(durable.gold)]));
    game.tell(actor, text![&vitals.name, ", level ", durable.level, ", has: ", items]);
    Ok(())
}

fn delete(
    game: &mut Game,
    actor: ActorId,
    OwnAlt(place): OwnAlt,
    sure: Option<Keyword>,
) -> Outcome {
    if sure.is_none() {
        let line =
            command(text!["character delete ", &alts(game, actor)[place].vitals.name, " forever"]);
        return refuse(text!["That loses all that they have. To do it, type ", line, "."]);
    }
    require_typed(game, actor)?;
    if let Some(hired) = stand_in(game, actor, place) {
        charm::release(game, hired);
    }
    let gone = game.account_mut(actor).alts.remove(place);
    game.tell(actor, text![gone.vitals.name, " is no more."]);
    mail::update_profile(game, actor);
    Ok(())
}

fn create(game: &mut Game, actor: ActorId, Word(name): Word, race: Option<FreeText>) -> Outcome {
    be_in_hall(game, actor)?;
    require_typed(game, actor)?;
    let name = proper_name(&name).map_err(|error| because(error.to_string()))?;
    if alts(game, actor).len() >= game.rules.alts {
        return refuse(text!["You may keep ", game.rules.alts, " other characters, and no more."]);
    } else if !game.is_name_free_for(game.state[actor].user(), &name) {
        return refuse("That name is taken.");
    }
    let FreeText(race) = race.unwrap_or_default();
    let chosen = game.selectable_races().find(|it| it.name.eq_ignore_ascii_case(&race));
    if chosen.is_none() && !race.is_empty() {
        return refuse(text![
            "The races are: ",
            tally(game.selectable_races().map(|it| text![&it.name])),
            "."
        ]);
    }
    let newcomer = Newcomer { name, race: chosen.map(|it| it.id), room: None, tutorial: false };
    let mut made = game.new_character(&newcomer);
    // Characters can pass gold to each other, so starting gold would let a player create money.
    (made.durable.gold, made.durable.bank) = (0, 0);
    (made.vitals.health, made.vitals.mana) = (i32::MAX, i32::MAX);
    game.account_mut(actor).alts.push(Alt {
        vitals: made.vitals,
        durable: made.durable,
        servants: Vec::new(),
    });
    let line = command(text!["character change ", &newcomer.name]);
    game.tell(actor, text![newcomer.name, " is ready. Type ", line, " to play them."]);
    mail::update_profile(game, actor);
    Ok(())
}

fn change(game: &mut Game, actor: ActorId, OwnAlt(place): OwnAlt) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("Not in the middle of a fight.");
    }
    let (before, alt) = (game.the(actor), game.account_mut(actor).alts.remove(place));
    let servants = charm::put_servants_away(game, actor);
    let (vitals, durable) = game.swap_character(actor, alt.vitals, alt.durable);
    game.account_mut(actor).alts.push(Alt { vitals, durable, servants });
    charm::bring_servants_back(game, actor, alt.servants);
    game.send(To::Around(actor), text![before, " steps out, and ", game.the(actor), " steps in."]);
    game.tell(actor, text!["You are now ", game.the(actor), "."]);
    appearance::show_room(game, actor);
    mail::update_profile(game, actor);
    Ok(())
}

/// The servant that stands for the alt at this index, if that alt has been hired.
fn stand_in(game: &Game, actor: ActorId, place: usize) -> Option<ActorId> {
    let name = &alts(game, actor)[place].vitals.name;
    game.servants(actor).into_iter().find(|&it| game.state[it].vitals.name == *name)
}

/// Lends the actor a mob that is a copy of one of their other characters. The character itself
/// risks nothing.
fn hire(game: &mut Game, actor: ActorId, OwnAlt(place): OwnAlt) -> Outcome {
    let Alt { vitals, durable, .. } = alts(game, actor)[place].clone();
    let price = u64::from(game.rules.mercenary_price) * u64::from(durable.level.unsigned_abs());
    if stand_in(game, actor, place).is_some() {
        return refuse(text![vitals.name, " is with you already."]);
    } else if game.servants(actor).len() >= game.most_servants(actor) {
        return refuse("You have as many followers as you can manage.");
    } else if game.state[actor].durable.gold < price {
        return refuse(text![vitals.name, " asks ", gold(price), " for that."]);
    }
    let hired = charm::lend(game, actor, game.rules.alt_mob, |own| {
        (own.level, own.training, own.worn) = (durable.level, durable.training, durable.worn);
        (own.skills, own.spells) = (durable.skills, durable.spells);
    });
    let hired = hired.ok_or_else(|| because("Characters cannot be hired in this world."))?;
    let likeness = game.state.vitals_mut(hired);
    (likeness.name, likeness.race, likeness.alignment) =
        (vitals.name, vitals.race, vitals.alignment);
    buffs::match_innate(game, hired);
    game.restore_vitals(hired);
    game.state.agenda.follow_up(FollowUp::GiveBuff(hired, game.rules.alt_buff));
    belongings::take_gold(game, actor, price);
    game.narrate(actor, ("hire", "hires"), text![" ", game.the(hired), " for ", gold(price), "."]);
    Ok(())
}

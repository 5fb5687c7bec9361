//! Spells.

use chitter_content::{Reach, Skill, Spell, buff_flag};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal, because, dispatch::suggestion, fighting, refuse, required, someone,
};
use crate::{
    Game,
    state::ActorId,
    systems::{combat, magic, party},
    words::{column, command, first_word, is_self, skip_word},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "cast",
        cast,
        "cast SPELL\ncast SPELL on WHO",
        "Casts a spell that you know, which takes your rounds until it is done. With no name, a \
         helpful spell is for you, and a harmful one for your foe. A spell's own word will do too.",
    )
    .skill(Skill::Cast, 1),
    Command::new(
        "spells",
        spells,
        "spells",
        "Lists the spells that you know, and your chances with them.",
    )
    .aliases(&["spellbook"])
    .for_players()
    .while_downed()
    .offered_if(|content| !content.spells.is_empty()),
];

/// The spells that the actor can cast.
pub(super) fn known(game: &Game, actor: ActorId) -> impl Iterator<Item = &Spell> {
    let enabled = game.world[actor].estate.spells.iter().filter(|(_, casts)| **casts > 0);
    enabled.filter_map(|(id, _)| game.content.spells.get(id))
}

fn cast(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (word, words) = first_word(required(rest)?);
    let word = word.to_lowercase();
    // A mob casts whatever it is told to.
    let spell = match game.world[actor].mob() {
        Some(_) => game.content.spells.get(&word),
        None => known(game, actor).find(|it| it.id == word || it.name.eq_ignore_ascii_case(&word)),
    };
    let spell = spell.cloned().ok_or_else(|| {
        let advice = suggestion(&word, known(game, actor).map(|it| it.id.as_str()));
        because(text!["You know no spell \"", &word, "\".", advice])
    })?;
    if spell.is_harmful && game.has_flag(actor, buff_flag::NO_COMBAT) {
        return refuse("You can't fight just now.");
    }
    let targets = targets(game, actor, &spell, skip_word(words, &["on", "at"]))?;
    magic::begin(game, actor, &spell, targets, words)
}

fn targets(game: &Game, actor: ActorId, spell: &Spell, who: &str) -> Result<Vec<ActorId>, Refusal> {
    let others = || game.world.others(actor).filter(|&it| game.notices(actor, it));
    let is_fair = |&it: &ActorId| combat::objection(game, actor, it).is_none();
    let is_enemy = |&it: &ActorId| game.foe(it) == Some(actor) || game.foe(actor) == Some(it);
    let targets: Vec<_> = match (spell.reach, spell.is_harmful) {
        (Reach::Nobody, _) => return Ok(Vec::new()),
        (Reach::One, false) if who.is_empty() || is_self(who) => vec![actor],
        (Reach::One, false) => vec![someone(game, actor, who)?],
        (Reach::One, true) => vec![fighting::victim(game, actor, who)?],
        (Reach::Side, false) => party::side_here(game, actor),
        (Reach::Side, true) if who.is_empty() => others().filter(is_enemy).collect(),
        (Reach::Side, true) => {
            let is_mob = game.world[fighting::victim(game, actor, who)?].mob().is_some();
            others()
                .filter(|&it| game.world[it].mob().is_some() == is_mob)
                .filter(is_fair)
                .collect()
        }
        (Reach::Room, false) => std::iter::once(actor).chain(others()).collect(),
        (Reach::Room, true) => others().filter(is_fair).collect(),
    };
    if targets.is_empty() { refuse("There is nobody to cast it on.") } else { Ok(targets) }
}

fn spells(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    let lines = known(game, actor).map(|spell| {
        let odds = text![spell.cost, " mana, ", magic::chance(game, actor, spell), "%"];
        text![
            "  ",
            column(command(&spell.id), 12),
            column(&spell.name, 20),
            column(odds, 15),
            &spell.description
        ]
    });
    game.list(actor, "Your spells:", lines.collect(), "You know no spells.");
    Ok(())
}

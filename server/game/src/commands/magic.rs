//! The `cast` and `spells` commands.

use chitter_content::{Reach, Skill, Spell};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Reader, form},
    because,
    lookup::suggestion,
    refuse, unless,
};
use crate::{
    Game,
    matching::Fit,
    state::ActorId,
    systems::{access::harming, magic, party},
    words::{column, command, skip_word},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "cast",
        &[form!("SPELL [WHO]", cast).shown_as("SPELL\nSPELL on WHO")],
        "Casts a spell that you know, which takes your rounds until it is done. With no name, a \
         helpful spell is for you, and a harmful one for your foe. A spell's own word will do too.",
    )
    .irreversible()
    .skill(Skill::Cast, 1),
    Command::new(
        "spells",
        &[form!("", spells)],
        "Lists the spells that you know, and your chances with them.",
    )
    .aliases(&["spellbook"])
    .for_players()
    .while_downed()
    .offered_if(|content| !content.spells.is_empty()),
];

/// The spells that the actor can cast.
pub(super) fn known(game: &Game, actor: ActorId) -> impl Iterator<Item = &Spell> {
    let enabled = game.state[actor].durable.spells.iter().filter(|(_, casts)| **casts > 0);
    enabled.filter_map(|(id, _)| game.content.spells.get(id))
}

/// A spell and its targets. It takes two slots.
struct SpellAndTargets {
    spell: Spell,
    targets: Vec<ActorId>,
    /// What was typed after the spell's name.
    words: String,
}

impl Arg for SpellAndTargets {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor) = (reader.game, reader.actor);
        let (name, words) =
            (reader.words().trim_matches(['"', '\'']).to_lowercase(), reader.words());
        // A mob casts whatever it is told to.
        let spell = match game.state[actor].mob() {
            Some(_) => game.content.spells.get(&name),
            None => known(game, actor).find(|it| it.id == name || it.name.to_lowercase() == name),
        };
        let spell = spell.ok_or_else(|| {
            let advice = suggestion(&name, known(game, actor).map(|it| it.id.as_str()));
            because(text!["You know no spell \"", &name, "\".", advice])
        })?;
        reader.note_fit(Fit::Exact);
        reader.note_progress();
        unless(harming::why_cannot_fight(game, actor).filter(|_| spell.is_harmful))?;
        let targets = targets(reader, spell, spell.reach, skip_word(words, &["on", "at"]))?;
        Ok(Self { spell: spell.clone(), targets, words: words.to_owned() })
    }
}

fn cast(game: &mut Game, actor: ActorId, it: SpellAndTargets) -> Outcome {
    magic::begin(game, actor, &it.spell, it.targets, &it.words)
}

/// Whom a spell would be cast on if it had this reach.
pub(super) fn targets(
    reader: &mut Reader<'_>,
    spell: &Spell,
    reach: Reach,
    who: &str,
) -> Result<Vec<ActorId>, Refusal> {
    let (game, actor) = (reader.game, reader.actor);
    let named = match who {
        _ if reach == Reach::Nobody => {
            reader.note_text(who);
            return Ok(Vec::new());
        }
        "" if !spell.is_harmful || reach != Reach::One => None,
        _ if spell.is_harmful => Some(reader.victim(who)?),
        _ => Some(reader.someone(who, |_| 0)?),
    };
    let fair_game = || {
        game.noticed_by(actor).filter(|&it| harming::why_target_is_safe(game, actor, it).is_none())
    };
    let is_enemy = |&it: &ActorId| game.foe(it) == Some(actor) || game.foe(actor) == Some(it);
    let is_mob = |it: ActorId| game.state[it].mob().is_some();
    let targets: Vec<_> = match (reach, spell.is_harmful, named) {
        (Reach::One | Reach::Nobody, ..) => vec![named.unwrap_or(actor)],
        (Reach::Side, false, _) => party::side_here(game, actor),
        (Reach::Side, true, None) => fair_game().filter(is_enemy).collect(),
        (Reach::Side, true, Some(named)) => {
            fair_game().filter(|&it| is_mob(it) == is_mob(named)).collect()
        }
        (Reach::Room, false, _) => std::iter::once(actor).chain(game.noticed_by(actor)).collect(),
        (Reach::Room, true, _) => fair_game().collect(),
    };
    match named.filter(|it| !targets.contains(it)) {
        Some(named) => refuse(text![game.the(named), " is not on your side."]),
        None if targets.is_empty() => refuse("There is nobody to cast it on."),
        None => Ok(targets),
    }
}

fn spells(game: &mut Game, actor: ActorId) -> Outcome {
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

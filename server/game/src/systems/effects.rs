//! What spells and liquids do without a script.

use chitter_content::{Dice, Effects, Spell, SpellMessages};
use chitter_text::{Text, Tone, markup, text};

use super::{buffs, death};
use crate::{Game, state::ActorId};

/// How much an actor's health and mana have really changed.
#[derive(Clone, Copy)]
pub(crate) struct Amounts {
    pub(crate) damage: Option<i32>,
    pub(crate) healing: Option<i32>,
    pub(crate) mana: Option<i32>,
}

/// Rolls the damage, healing and mana, each with `bonus` added. The caller deals with a fall.
pub(crate) fn change_vitals(
    game: &mut Game,
    actor: ActorId,
    effects: &Effects,
    bonus: i32,
) -> Amounts {
    let mut roll = |dice: Dice| {
        let rolls = (0..dice.attacks).map(|_| game.state.chance.dice(dice.count, dice.sides));
        rolls.fold(bonus, |sum, it| sum.saturating_add(it).saturating_add(dice.bonus)).max(0)
    };
    let [damage, healing, mana] =
        [effects.damage, effects.heal, effects.mana].map(|it| it.map(&mut roll));
    Amounts {
        // As for a blow, the whole roll is told, however little health there was to lose.
        damage: damage.inspect(|&it| _ = game.add_health(actor, -it)),
        healing: healing.map(|it| game.add_health(actor, it)),
        mana: mana.map(|it| game.add_mana(actor, it)),
    }
}

/// Ends and gives the buffs, which runs their scripts.
pub(crate) fn change_buffs(game: &mut Game, actor: ActorId, effects: &Effects) {
    buffs::cancel(game, actor, |buff| effects.removed_buffs.contains(&buff.id));
    effects.buffs.iter().for_each(|&buff| buffs::give(game, actor, buff));
}

/// Deals with an actor who may have just harmed itself.
pub(crate) fn fall_if_spent(game: &mut Game, actor: ActorId, amounts: Amounts) {
    if amounts.damage.is_some() && game.state.is_present(actor) && !game.state[actor].is_standing()
    {
        death::fall(game, actor, None);
    }
}

/// Does to one target what a spell's own keys say, and tells of it.
pub(crate) fn of_spell(game: &mut Game, spell: &Spell, [caster, target]: [ActorId; 2], level: i32) {
    let bonus = level.saturating_mul(spell.level_percent) / 100;
    let amounts = change_vitals(game, target, &spell.effects, bonus);
    tell(game, spell, [caster, target], amounts);
    change_buffs(game, target, &spell.effects);
    if caster == target {
        fall_if_spent(game, caster, amounts);
    }
}

fn tell(game: &mut Game, spell: &Spell, [caster, target]: [ActorId; 2], amounts: Amounts) {
    let SpellMessages { to_caster, to_target, to_room } = &spell.messages;
    let amount = amounts.damage.or(amounts.healing).or(amounts.mana).unwrap_or(0);
    let palette = game.content.palette.clone();
    let filled = |source: &String, who: &Text, whom: &Text| {
        let words = [markup::write(who), markup::write(whom), amount.to_string()];
        let blanks = SpellMessages::BLANKS.iter().zip(words);
        let source = blanks.fold(source.clone(), |source, (blank, word)| {
            source.replace(&format!("{{{blank}}}"), &word)
        });
        markup::parse(&source, &palette)
    };
    // A spell that has only messages says nothing more than those.
    let has_effects = !spell.effects.is_empty();
    let usual = |whose: Text, whom: &Text, amounts| {
        has_effects.then(|| text![whose, " ", &spell.name, " ", outcome(whom, amounts), "."])
    };
    let you = text!["you"];

    let to_oneself = to_target.as_ref().filter(|it| caster == target && !it.contains("{caster}"));
    let whom =
        if caster == target { text!["yourself"] } else { game.the_as_seen_by(caster, target) };
    let own = to_oneself.or(to_caster.as_ref()).map(|it| filled(it, &game.the(caster), &whom));
    let whom = if caster == target { &you } else { &whom };
    own.or_else(|| usual(text!["your"], whom, amounts))
        .into_iter()
        .for_each(|it| game.tell(caster, it));
    if caster != target {
        let who = game.the_as_seen_by(target, caster);
        let line = to_target.as_ref().map(|it| filled(it, &who, &game.the(target)));
        let line = line.or_else(|| usual(text![who, "'s"], &you, amounts));
        line.into_iter().for_each(|line| game.tell(target, line));
    }
    if to_room.is_some() || has_effects {
        let whom = game.the_as_seen_by_all(target);
        game.show_action(caster, &[target], |who| match to_room {
            Some(source) => filled(source, &who, &whom),
            None => usual(text![who, "'s"], &whom, amounts).unwrap_or_default(),
        });
    }
}

/// The engine's own words for what a spell has done to someone.
fn outcome(whom: &Text, amounts: Amounts) -> Text {
    let clauses = [
        amounts.damage.map(|it| text!["hurts ", whom, " for ", Tone::Damage.paint(it)]),
        amounts.healing.map(|it| text!["heals ", whom, " for ", Tone::Healing.paint(it)]),
        amounts.mana.map(|it| text!["gives ", whom, " ", it, " mana"]),
    ];
    let clauses = Text::join(clauses.into_iter().flatten(), " and ");
    if clauses.is_empty() { text!["takes effect on ", whom] } else { clauses }
}

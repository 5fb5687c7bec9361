//! Casting spells. A spell does what its own keys say, and then what its script does.

use chitter_content::{Reach, Skill, Spell, Stat};
use chitter_text::{Tone, text};

use super::{
    access::{casting::why_cannot_cast, harming},
    combat, death, effects,
};
use crate::{
    Game, formulas,
    script::hooks,
    state::{ActorId, Casting},
    systems::refusal::{Outcome, refuse, unless},
};

/// Starts a spell, which takes the caster's rounds until it is done.
pub(crate) fn begin(
    game: &mut Game,
    caster: ActorId,
    spell: &Spell,
    targets: Vec<ActorId>,
    words: &str,
) -> Outcome {
    unless(why_cannot_cast(game, caster))?;
    let mana = game.state[caster].vitals.mana;
    if game.state[caster].transient.casting.is_some() {
        return refuse("You are in the middle of a spell.");
    } else if mana < spell.cost {
        return refuse(text![
            &spell.name,
            " takes ",
            spell.cost,
            " mana, and you have ",
            mana,
            "."
        ]);
    }
    let (id, words) = (spell.id.clone(), words.to_owned());
    let level = game.state[caster].durable.level;
    let casting = Casting { spell: id, targets, words, waits: spell.wait_rounds, level };
    if game.spell_hook(hooks::spell::onCast, caster, spell, &casting) != Some(false) {
        game.add_mana(caster, -spell.cost);
        let transient = game.state.transient_mut(caster);
        (transient.casting, transient.resting) = (Some(Box::new(casting)), false);
    }
    Ok(())
}

/// The percent chance that a spell works.
pub(crate) fn chance(game: &Game, caster: ActorId, spell: &Spell) -> i32 {
    let casts = game.state[caster].durable.spells.get(&spell.id).map_or(1, |casts| casts.abs());
    let gear = game
        .modifier(caster, "casting")
        .saturating_add(game.modifier(caster, &format!("casting-{}", spell.school)));
    let (skill, mysticism) = (game.skill(caster, Skill::Cast), game.stat(caster, Stat::Mysticism));
    formulas::spell_chance(spell.difficulty, casts, skill, mysticism, gear)
}

/// Spends the actor's round on their spell, if they are casting one. Returns whether they were.
pub(crate) fn take_turn(game: &mut Game, caster: ActorId) -> bool {
    // Every actor comes here in every round, and asking to change one costs a copy for undoing.
    if game.state[caster].transient.casting.is_none() {
        return false;
    }
    let Some(mut casting) = game.state.transient_mut(caster).casting.take() else { return false };
    let content = game.content.clone();
    let Some(spell) = content.spells.get(&casting.spell) else { return false };
    let room = game.state[caster].room();
    casting.targets.retain(|&it| is_in_reach(game, caster, spell, it));
    if why_cannot_cast(game, caster).is_some()
        || spell.is_harmful && harming::why_cannot_fight(game, caster).is_some()
    {
        game.tell(caster, Tone::Alert.paint("Your spell is broken off."));
    } else if casting.targets.is_empty() && spell.reach != Reach::Nobody {
        game.tell(caster, "Your spell has lost its target.");
    } else if casting.waits > 0 {
        casting.waits -= 1;
        game.spell_hook(hooks::spell::onWait, caster, spell, &casting);
        // The hook may have moved the caster, which ends a spell.
        if game.state[caster].room() == room {
            game.state.transient_mut(caster).casting = Some(casting);
        }
    } else if game.state.chance.percent(chance(game, caster, spell)) {
        practise(game, caster, spell);
        work(game, caster, spell, &casting);
    } else {
        game.tell(caster, Tone::Alert.paint(text!["Your ", &spell.name, " fizzles."]));
        game.show_action(caster, &[], |who| text![who, "'s spell fizzles."]);
    }
    true
}

/// Casts one of an item's spells, at once and without fail, on the targets that the spells before it
/// have left.
pub(crate) fn release(game: &mut Game, caster: ActorId, spell: &Spell, mut casting: Casting) {
    casting.targets.retain(|&it| is_in_reach(game, caster, spell, it));
    let is_able = game.state.is_present(caster) && game.state[caster].is_standing();
    if is_able && (!casting.targets.is_empty() || spell.reach == Reach::Nobody) {
        work(game, caster, spell, &casting);
    }
}

fn is_in_reach(game: &Game, caster: ActorId, spell: &Spell, target: ActorId) -> bool {
    let is_safe =
        || target != caster && harming::why_target_is_safe(game, caster, target).is_some();
    game.state.is_present(target)
        && game.state[target].room() == game.state[caster].room()
        && !(spell.is_harmful && is_safe())
}

fn practise(game: &mut Game, caster: ActorId, spell: &Spell) {
    if game.state[caster].durable.spells.contains_key(&spell.id) {
        let known = game.state.durable_mut(caster).spells.entry(spell.id.clone());
        known.and_modify(|casts| *casts = casts.saturating_add(casts.signum()));
    }
}

fn work(game: &mut Game, caster: ActorId, spell: &Spell, casting: &Casting) {
    let oneself = (spell.reach == Reach::Nobody).then_some(&caster);
    for &target in casting.targets.iter().chain(oneself) {
        // A buff's script may have removed someone.
        if game.state.is_present(target) {
            effects::of_spell(game, spell, [caster, target], casting.level);
        }
    }
    if !game.state.is_present(caster) {
        return;
    }
    let is_forgiven = game.spell_hook(hooks::spell::onMagic, caster, spell, casting) == Some(true);
    for &victim in casting.targets.iter().filter(|&&it| spell.is_harmful && it != caster) {
        if !game.state.is_present(victim) || game.is_charmed(victim) {
            continue;
        }
        combat::credit(game, caster, victim);
        if !game.state[victim].is_standing() {
            death::fall(game, victim, Some(caster));
        } else if !is_forgiven {
            combat::provoke(game, caster, victim);
        }
    }
}

//! The commands of the skulduggery skill.

use chitter_content::{Skill, Stat, buff_flag};
use chitter_text::text;

use super::{A_MINUTE, needs_buff, needs_calm, start_cooldown, sum};
use crate::{
    Game,
    commands::{
        Command,
        args::{Victim, form},
    },
    state::ActorId,
    systems::{
        belongings, buffs, combat,
        refusal::{Outcome, Refusal, refuse},
    },
    words::{command, gold, tally},
};

pub(in crate::commands) const COMMANDS: &[Command] = &[
    Command::new(
        "sneak",
        &[form!("", sneak)],
        "Hides you, where there is no fighting. You come and go unseen.",
    )
    .aliases(&["sn"])
    .skill(Skill::Skulduggery, 1),
    Command::new(
        "bump",
        &[form!("(into) WHO", bump)],
        "Jostles someone, so that some of their gold may fall.",
    )
    .irreversible()
    .skill(Skill::Skulduggery, 2),
    Command::new(
        "backstab",
        &[form!("[WHO]", backstab).shown_as("WHO")],
        "Attacks from hiding: your first round's hits are critical.",
    )
    .irreversible()
    .aliases(&["bs"])
    .skill(Skill::Skulduggery, 2),
    Command::new(
        "pickpocket",
        &[form!("WHO", pickpocket)],
        "Tries to steal gold and an item. It is easier from hiding.",
    )
    .irreversible()
    .skill(Skill::Skulduggery, 4),
];

fn sneak(game: &mut Game, actor: ActorId) -> Outcome {
    if game.has_flag(actor, buff_flag::HIDDEN) {
        return refuse("You are hidden already.");
    }
    needs_calm(game, actor)?;
    needs_buff(game, game.rules.hidden_buff)?;
    game.tell(actor, "You slip out of sight.");
    buffs::give(game, actor, game.rules.hidden_buff);
    Ok(())
}

fn backstab(game: &mut Game, actor: ActorId, Victim(target): Victim) -> Outcome {
    if !game.has_flag(actor, buff_flag::HIDDEN) {
        return refuse(text!["You must be hidden. Try ", command("sneak"), "."]);
    }
    combat::engage(game, actor, target);
    game.state.transient_mut(actor).is_backstabbing = true;
    Ok(())
}

/// Tries a theft, and returns whether it goes unnoticed. A mob that notices attacks the thief.
fn try_theft(
    game: &mut Game,
    actor: ActorId,
    victim: ActorId,
    name: &str,
) -> Result<bool, Refusal> {
    needs_calm(game, actor)?;
    start_cooldown(game, actor, name, A_MINUTE)?;
    let deftness = sum(game, actor, &[Stat::Speed, Stat::Smarts, Stat::Perception]) / 3;
    let cover = if game.has_flag(actor, buff_flag::HIDDEN) { 15 } else { 0 };
    let edge = deftness.saturating_sub(game.stat(victim, Stat::Perception));
    if game.state.chance.percent(edge.saturating_add(35 + cover).clamp(5, 95)) {
        return Ok(true);
    }
    buffs::cancel_flagged(game, actor, buff_flag::HIDDEN);
    game.tell(actor, text![game.the(victim), " catches you at it!"]);
    game.tell(victim, text!["You catch ", game.the(actor), " with a hand in your purse!"]);
    if game.state[victim].mob().is_some() {
        combat::engage(game, victim, actor);
    }
    Ok(false)
}

/// Takes up to a quarter of the victim's gold.
fn take_some_gold(game: &mut Game, victim: ActorId) -> u64 {
    let most = game.state[victim].durable.gold.div_ceil(4).try_into().unwrap_or(i32::MAX);
    let amount = game.state.chance.between(1, most).unsigned_abs();
    belongings::take_gold(game, victim, amount.into())
}

fn bump(game: &mut Game, actor: ActorId, Victim(victim): Victim) -> Outcome {
    if !try_theft(game, actor, victim, "bump")? {
        return Ok(());
    }
    let coins = take_some_gold(game, victim);
    belongings::leave_gold(game, victim, None, coins);
    let spill = if coins > 0 { text![gold(coins), " falls"] } else { text!["nothing falls"] };
    game.narrate(
        actor,
        ("bump", "bumps"),
        text![" into ", game.the(victim), ", and ", spill, " to the ground."],
    );
    Ok(())
}

fn pickpocket(game: &mut Game, actor: ActorId, Victim(victim): Victim) -> Outcome {
    if !try_theft(game, actor, victim, "pickpocket")? {
        return Ok(());
    }
    let (coins, last) =
        (take_some_gold(game, victim), game.state[victim].durable.pack.len() as i32 - 1);
    let place = game.state.chance.between(0, last) as usize;
    let items = belongings::lose(game, victim, &[place]);
    let haul = tally(items.iter().map(|item| game.the_item(item)).chain([gold(coins)]));
    game.tell(actor, text!["From ", game.the(victim), " you lift: ", haul, "."]);
    belongings::add_gold(game, actor, coins);
    items.into_iter().for_each(|item| belongings::gain(game, actor, item));
    Ok(())
}

//! The commands of the protection skill.

use chitter_content::{Period, Skill};
use chitter_text::{Tone, text};

use super::{needs_calm, start_cooldown};
use crate::{
    Game,
    commands::{
        Command,
        args::{Keyword, Other, form},
    },
    state::ActorId,
    systems::{
        access::casting::why_cannot_cast,
        magic, party,
        refusal::{Outcome, refuse, unless},
    },
};

/// From this level, `aid` works in a fight.
const AID_IN_A_FIGHT: i32 = 3;

pub(in crate::commands) const COMMANDS: &[Command] = &[
    Command::new(
        "aid",
        &[form!("WHO", aid)],
        "Gets someone who is down back on their feet. From level 3, even in a fight.",
    )
    .skill(Skill::Protection, 1),
    Command::new(
        "rank",
        &[form!("{front|middle|back}", rank)],
        "Takes a place in your party. Mobs pick on the front three times as often as on the back.",
    )
    .for_players()
    .skill(Skill::Protection, 1),
    Command::new(
        "pray",
        &[form!("", pray)],
        "Asks a blessing that heals a quarter of your side's health.",
    )
    .skill(Skill::Protection, 4),
];

pub(in crate::commands) fn aid(game: &mut Game, actor: ActorId, Other(fallen): Other) -> Outcome {
    if game.state[fallen].is_standing() {
        return refuse(text![game.the(fallen), " needs no help to stand."]);
    } else if game.skill(actor, Skill::Protection) < AID_IN_A_FIGHT {
        needs_calm(game, actor)?;
    }
    if let Some(spell) = game.content.spells.get(&game.rules.aid_spell).cloned() {
        return magic::begin(game, actor, &spell, vec![fallen], "");
    }
    game.set_health(fallen, 1);
    game.narrate(actor, ("help", "helps"), text![" ", game.the(fallen), " up."]);
    Ok(())
}

fn rank(game: &mut Game, actor: ActorId, Keyword(rank): Keyword) -> Outcome {
    game.set_option(actor, "rank", Some(&rank));
    game.tell(actor, text!["In a party, you will take the ", rank, " rank."]);
    Ok(())
}

fn pray(game: &mut Game, actor: ActorId) -> Outcome {
    unless(why_cannot_cast(game, actor))?;
    start_cooldown(game, actor, "pray", Period::RealSeconds(300))?;
    game.narrate(actor, ("pray", "prays"), text!["."]);
    for blessed in party::side_here(game, actor) {
        let healed = game.add_health(blessed, (game.max_health(blessed) / 4).max(1));
        game.tell(blessed, Tone::Healing.paint(text!["A blessing heals you for ", healed, "."]));
    }
    Ok(())
}

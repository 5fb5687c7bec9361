//! Actor methods for its health, mana, stats, alignment and buffs.

use chitter_content::{BuffId, Dice, Stat};

use super::{
    arguments::{BuffFlag, Modifier, StatName},
    no_such,
    row::methods,
    skip,
};
use crate::{
    Game, formulas,
    script::choice,
    state::{ActorId, FollowUp},
    systems::{appearance, buffs},
};

choice!(pub(super) HealthWord, ["unhurt", "scratched", "wounded", "badly wounded"]);

methods!(
    /// Present health.
    fn GetHealth(game: &Game, actor: ActorId) -> i32 {
        game.state[actor].vitals.health
    }

    /// Full health.
    fn GetHealthMax(game: &Game, actor: ActorId) -> i32 {
        game.max_health(actor)
    }

    /// Health as a fraction of full, where 1 is unhurt.
    fn GetHealthPct(game: &Game, actor: ActorId) -> f64 {
        fraction(game.state[actor].vitals.health, game.max_health(actor))
    }

    /// How hurt the actor looks.
    fn GetHealthAppearance(game: &Game, actor: ActorId) -> HealthWord {
        HealthWord(appearance::health_in_words(game, actor))
    }

    /// Heals, or hurts if `amount` is below 0. Gives the change that was made.
    #[tags(Party)]
    fn AddHealth(game: &mut Game, actor: ActorId, amount: i32) -> i32 {
        game.add_health(actor, amount)
    }

    /// Sets health. An actor left at 0 or less falls in the next round.
    #[tags(Party)]
    fn SetHealth(game: &mut Game, actor: ActorId, health: i32) {
        game.set_health(actor, health);
    }

    /// Whether the actor's health is 0 or less.
    fn IsDowned(game: &Game, actor: ActorId) -> bool {
        !game.state[actor].is_standing()
    }

    /// Present mana.
    fn GetMana(game: &Game, actor: ActorId) -> i32 {
        game.state[actor].vitals.mana
    }

    /// Full mana.
    fn GetManaMax(game: &Game, actor: ActorId) -> i32 {
        game.max_mana(actor)
    }

    /// Mana as a fraction of full, from 0 to 1.
    fn GetManaPct(game: &Game, actor: ActorId) -> f64 {
        fraction(game.state[actor].vitals.mana, game.max_mana(actor))
    }

    /// Restores mana, or drains it if `amount` is below 0. Gives the change that was made.
    #[tags(Party)]
    fn AddMana(game: &mut Game, actor: ActorId, amount: i32) -> i32 {
        game.add_mana(actor, amount)
    }

    /// The most that its armour can stop of a blow, in percent.
    fn GetDefense(game: &Game, actor: ActorId) -> i32 {
        game.defense(actor)
    }

    /// The `damage` that a mob's file states, with its buffs, as dice such as `1@2d6+1`; or `null`.
    fn GetStatedDamage(game: &Game, actor: ActorId) -> Option<String> {
        let Dice { attacks, count, sides, bonus } = game.stated_damage(actor)?;
        Some(format!("{attacks}@{count}d{sides}{bonus:+}"))
    }

    /// The `xp` that a mob's file states, or `null`.
    fn GetStatedXP(game: &Game, actor: ActorId) -> Option<u64> {
        game.stated(actor)?.xp
    }

    /// Strength, speed, smarts, vitality, mysticism or perception, with its modifiers.
    fn GetStat(game: &Game, actor: ActorId, name: StatName) -> i32 {
        let name = name.to_lowercase();
        let stat = Stat::ALL.iter().find(|stat| name.starts_with(&stat.name()[..2]));
        stat.map_or(0, |&stat| game.stat(actor, stat))
    }

    /// The total of a modifier, such as `healthmax`, from gear, buffs and a pet.
    fn GetStatMod(game: &Game, actor: ActorId, name: Modifier) -> i32 {
        game.modifier(actor, &name)
    }

    /// From -100, evil, to 100, good.
    fn GetAlignment(game: &Game, actor: ActorId) -> i32 {
        game.state[actor].vitals.alignment
    }

    /// The word for the actor's alignment.
    fn GetAlignmentName(game: &Game, actor: ActorId) -> &'static str {
        formulas::alignment_name(game.state[actor].vitals.alignment)
    }

    /// Shifts alignment towards good, or towards evil if `amount` is below 0.
    #[tags(Party)]
    fn ChangeAlignment(game: &mut Game, actor: ActorId, amount: i32) {
        game.shift_alignment(actor, amount);
    }

    /// Queues a buff, or with a negative id its removal. `source` is not used.
    #[tags(Party)]
    fn GiveBuff(game: &mut Game, actor: ActorId, buff_id: BuffId, #[optional] _source: &str) {
        let id = BuffId(buff_id.0.abs());
        if !game.content.buffs.contains_key(&id) {
            return skip(game, no_such("buff", id.0));
        }
        let change = if buff_id.0 < 0 { FollowUp::TakeBuff } else { FollowUp::GiveBuff };
        game.state.agenda.follow_up(change(actor, id));
    }

    /// Whether the actor has this buff.
    fn HasBuff(game: &Game, actor: ActorId, buff_id: BuffId) -> bool {
        game.buffs_of(actor).any(|buff| buff.id == buff_id)
    }

    /// Whether any of the actor's buffs has this flag.
    fn HasBuffFlag(game: &Game, actor: ActorId, flag: BuffFlag) -> bool {
        game.has_flag(actor, &flag.to_lowercase())
    }

    /// Ends a buff, and says whether it ended. A permanent one stays, unless
    /// `scripts.remove_permanent_buffs` is on.
    #[tags(Party)]
    fn RemoveBuff(game: &mut Game, actor: ActorId, buff_id: BuffId) -> bool {
        buffs::remove(game, actor, buff_id)
    }

    /// Ends the buffs with this flag, except permanent ones. Says whether any ended.
    #[tags(Party)]
    fn CancelBuffWithFlag(game: &mut Game, actor: ActorId, flag: BuffFlag) -> bool {
        buffs::cancel_flagged(game, actor, &flag.to_lowercase())
    }
);

fn fraction(part: i32, whole: i32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

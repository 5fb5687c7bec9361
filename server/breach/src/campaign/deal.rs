//! Building the decks of a breach.

use std::sync::Arc;

use chitter_minigame::Chance;

use super::{Progress, Unlock};
use crate::{
    defs::{Breach, Drive, Recipe, Source, Stage},
    game::{HeroSetup, Setup},
};

impl Progress {
    /// Shuffles up a breach for this team, with all that the campaign has done to it.
    pub fn deal(&self, breach: &Breach, stage: &Stage, dice: &mut Chance) -> Setup {
        let rules = breach.rules.clone();
        let pool =
            |source| stage.challenge_pool(breach.challenges.iter(), source, self.heroes.len());
        let mut challenges = pick(stage.challenges, pool, dice);
        dice.shuffle(&mut challenges);

        let pool = |source| stage.resonance_pool(breach.resonance.iter(), source);
        let mut resonance = pick(stage.resonance, pool, dice);
        let added =
            stage.extra_resonance.iter().chain(&self.seeded_threat).chain(&self.lasting_threats);
        resonance.extend(added.filter_map(|id| breach.resonance.get(id)).cloned());
        dice.shuffle(&mut resonance);

        let heroes = self.heroes.iter().map(|hero| {
            let avatar = hero.avatar(breach);
            let mut deck: Vec<_> = hero.deck(breach).into_iter().cloned().collect();
            dice.shuffle(&mut deck);
            HeroSetup {
                avatar: avatar.name.clone(),
                drive: avatar.drive.drive(),
                deck,
                abilities: hero.abilities(breach).0.into_iter().cloned().collect(),
                gear_slots: hero.gear_slots(breach),
            }
        });
        Setup {
            title: stage.name.clone(),
            boss: breach.bosses.get(&stage.boss).unwrap_or(&breach.defaults.boss).clone(),
            heroes: heroes.collect(),
            challenges,
            resonance,
            quarantine_cost: stage.quarantine_cost.unwrap_or(rules.quarantine_cost).drive(),
            breach_tokens: self.breach_tokens,
            cards_short: self.cards_short,
            head_start: match self.unlocks.contains(&Unlock::HeadStart) {
                true => rules.headquarters.head_start.drive(),
                false => Drive::default(),
            },
            ignores_first_resonance: self.unlocks.contains(&Unlock::Ward),
            rules,
        }
    }
}

/// Draws from each source as many cards as the recipe asks for, or as there are.
fn pick<'a, T: 'a>(
    recipe: Recipe,
    pool: impl Fn(Source) -> Vec<&'a Arc<T>>,
    dice: &mut Chance,
) -> Vec<Arc<T>> {
    let drawn = recipe.parts().into_iter().flat_map(|(source, cards)| {
        let mut pool = pool(source);
        dice.shuffle(&mut pool);
        pool.into_iter().take(cards).cloned()
    });
    drawn.collect()
}

//! Whether a consumable or an event's choice would do anything, so that none is wasted by a slip.

use crate::{
    Delver,
    action::Refusal,
    defs::{Choice, Deed, Delve, Stat, Status},
    state::{Run, Spot},
};

impl Delver {
    pub(crate) fn check_use(
        &self,
        delve: &Delve,
        stack: usize,
        target: Option<Spot>,
    ) -> Result<(), Refusal> {
        Refusal::if_any(self.cannot_use(delve, stack))?;
        let is_fit = target.is_none_or(|it| self.hero.kit.unidentified().any(|spot| spot == it));
        Refusal::unless(is_fit, "that is identified already")
    }

    /// Why the consumable at a place on the belt cannot be used, if it cannot.
    pub(crate) fn cannot_use(&self, delve: &Delve, stack: usize) -> Option<String> {
        let Some(run) = self.run.as_ref().filter(|_| !self.is_adrift(delve)) else {
            return Some("save it for the dungeon".to_owned());
        };
        let item = self.hero.kit.get(Spot::Belt(stack)).and_then(|it| delve.items.get(&it.id));
        let deeds = item.map_or(&[][..], |it| &it.does);
        if self.is_stunned(delve) && !deeds.contains(&Deed::Cure(Status::Stunned)) {
            return Some("you are stunned".to_owned());
        }
        let reasons: Option<Vec<_>> =
            deeds.iter().map(|it| self.why_useless(delve, run, it)).collect();
        Some(reasons?.pop().unwrap_or_else(|| "it does nothing now".to_owned()))
    }

    pub(crate) fn is_stunned(&self, delve: &Delve) -> bool {
        self.run
            .as_ref()
            .is_some_and(|it| it.fight(delve).is_some() && it.ailments.has(Status::Stunned))
    }

    /// Why an event's choice cannot be made, if it cannot.
    pub(crate) fn cannot_choose(
        &self,
        delve: &Delve,
        run: &Run,
        choice: &Choice,
    ) -> Option<String> {
        let is_borne = |id: &String| {
            run.boons.contains_key(id) && delve.boons.get(id).is_some_and(|it| it.blessing)
        };
        let lacking = choice.gives_up.as_ref().filter(|id| self.hero.kit.count(id) == 0);
        if self.sheet(delve).stat(Stat::Cunning) < choice.cunning.get() {
            Some(format!("it takes CUNNING {}", choice.cunning.get()))
        } else if let Some(item) = lacking.and_then(|id| delve.items.get(id)) {
            Some(format!("you have no {}", item.name))
        } else if choice.does.iter().any(|it| matches!(it, Deed::Boon(id) if is_borne(id))) {
            Some("you already bear this blessing".to_owned())
        } else {
            self.cannot_pay(choice.gold.get())
        }
    }

    /// Why a deed would do nothing, if it would.
    fn why_useless(&self, delve: &Delve, run: &Run, deed: &Deed) -> Option<String> {
        let fight = run.fight(delve);
        let is_fresh = |id| {
            delve.boons.get(id).is_some_and(|it| run.boons.get(id) == Some(&it.lasts.charges()))
        };
        let reason = match (deed, fight) {
            (Deed::Heal(_) | Deed::HealPercent(_) | Deed::Mend { .. }, _)
                if !self.sheet(delve).can_heal() =>
            {
                "a curse lets nothing heal you"
            }
            (Deed::Heal(_) | Deed::HealPercent(_) | Deed::Mend { .. }, _) if run.wounds == 0 => {
                "you are unhurt"
            }
            (Deed::Mend { .. }, _) if !run.mending.is_empty() => "you are still mending",
            (Deed::Stamina(_) | Deed::Escape, None) => "you are not in a fight",
            (Deed::Stamina(_), Some((it, _))) if it.stamina >= delve.rules.combat.stamina.get() => {
                "your stamina is full"
            }
            (Deed::Escape, Some((it, enemy))) if it.flee_chance(delve, enemy).is_none() => {
                "there is no escape from this"
            }
            (Deed::Dread(amount), _) if amount.get() < 0 && run.dread == 0 => "you feel no Dread",
            (Deed::Cure(status), _) if !run.ailments.has(*status) => {
                return Some(format!("you are not {}", status.word()));
            }
            (Deed::Boon(id), _) if is_fresh(id) => "one is at work already",
            (Deed::Identify | Deed::IdentifyAll, _)
                if self.hero.kit.unidentified().next().is_none() =>
            {
                "you carry nothing unidentified"
            }
            _ => return None,
        };
        Some(reason.to_owned())
    }
}

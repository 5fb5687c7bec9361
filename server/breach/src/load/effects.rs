//! Checks that each effect stands where it can do something, and cannot set itself off for ever.

use chitter_minigame::{Between, Folder, Place};

use super::Checker;
use crate::defs::{Effect, Modifier};

/// Players cannot read a card that has more effects than this.
pub(super) const A_FEW: Between = Between { low: 0, high: 4 };

/// When a list of effects happens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    HeroPlay,
    /// The effects happen as a Resonance card is revealed or a boss is faced.
    BeforeChallenge,
    FlipUp,
    Tier,
    Trigger,
}

/// Where a list of modifiers is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Gear,
    ChallengePhase,
    RefreshPhase,
    Boss,
}

impl<F: Folder> Checker<'_, F> {
    pub(super) fn effects(&self, at: &Place, effects: &[Effect], moment: Moment) {
        self.size(at, "the number of effects", effects.len(), A_FEW);
        for (index, effect) in effects.iter().enumerate() {
            let at = at.index(index);
            if let Some((message, help)) = misplaced(effect, moment) {
                self.bad(&at, message, help);
                continue;
            }
            match effect {
                Effect::AddTag(tag) => self.tag(&at.key("add_tag"), tag),
                Effect::ChangeTag(tag) => self.tag(&at.key("change_tag"), tag),
                Effect::GainDrive(mix) if mix.drive().total() == 0 => self.idle(&at),
                _ => {}
            }
        }
    }

    pub(super) fn modifiers(&self, at: &Place, modifiers: &[Modifier], holder: Holder) {
        self.size(at, "the number of effects", modifiers.len(), A_FEW);
        for (index, modifier) in modifiers.iter().enumerate() {
            let at = at.index(index);
            let help = match (holder, modifier.is_for_refresh()) {
                (Holder::ChallengePhase, true) => "move it to `refresh_phase`",
                (Holder::RefreshPhase, false) => "move it to `challenge_phase`",
                (Holder::Boss, true) => "no Refresh follows a boss: use `effects`",
                (Holder::Gear, _) if matches!(modifier, Modifier::RequireTag { .. }) => {
                    "only a Resonance card or a boss adds Required Tags"
                }
                _ => {
                    self.modifier(&at, modifier);
                    continue;
                }
            };
            self.bad(&at, "this effect does nothing here", help);
        }
    }

    fn modifier(&self, at: &Place, modifier: &Modifier) {
        let (key, added) = match modifier {
            Modifier::RequireTag { tag, .. } => ("require_tag", Some(tag)),
            Modifier::GrantTag { tag, .. } => ("grant_tag", Some(tag)),
            Modifier::Dearer { .. } => ("dearer", None),
            Modifier::Cheaper { .. } => ("cheaper", None),
            Modifier::HandSize(by) if by.get() == 0 => return self.idle(at),
            Modifier::MoreDrive(mix) if mix.drive().total() == 0 => return self.idle(at),
            _ => return,
        };
        if added.is_some() && added == modifier.only_with() {
            return self.bad(
                at,
                "this adds a tag only where it already is",
                "change `tag` or `with`",
            );
        }
        for (part, tag) in [("tag", added), ("with", modifier.only_with())] {
            if let Some(tag) = tag {
                self.tag(&at.key(key).key(part), tag);
            }
        }
    }

    fn idle(&self, at: &Place) {
        self.bad(at, "this effect changes nothing", "give it an amount, or remove it");
    }
}

/// Why an effect cannot happen at this moment, and what to do.
fn misplaced(effect: &Effect, moment: Moment) -> Option<(&'static str, &'static str)> {
    match (effect, moment) {
        (Effect::Seek | Effect::AddTag(_) | Effect::ChangeTag(_), _) => (moment
            != Moment::HeroPlay)
            .then_some(("this effect does nothing here", "only a Hero's card can have it")),
        (Effect::FlipSelf | Effect::DiscardSelf, Moment::FlipUp | Moment::Trigger) => None,
        (Effect::FlipSelf | Effect::DiscardSelf, _) => Some((
            "this effect needs a card that lies in the Resonance tableau",
            "use it in `triggers` or `on_flip_up`; on reveal, see `default_state` and `skips_tableau`",
        )),
        (Effect::Quarantine, Moment::Tier | Moment::Trigger) => {
            Some(("a Quarantine made in Resolution ends at once", "use `flip_down`"))
        }
        (Effect::FlipUp | Effect::AddResonance(_), Moment::FlipUp) => {
            Some(("cards could turn each other up without end", "move this to `on_reveal`"))
        }
        _ => None,
    }
}

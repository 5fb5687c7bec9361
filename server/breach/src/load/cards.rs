//! Checks of Heroes' cards, Avatars, Challenges and Resonance cards.

use std::sync::Arc;

use chitter_minigame::{Between, Catalog, Fault, Folder, Place};
use chitter_text::quote;

use super::{
    Checker,
    effects::{A_FEW, Holder, Moment},
};
use crate::defs::{
    Avatar, Card, Challenge, DECK_SIZE, Effect, OnResolution, Resonance, Role, Size, Target, Tier,
};

const REQUIRED_TAGS: Between = Between { low: 1, high: 4 };
const ABILITIES: Between = Between { low: 1, high: 3 };

impl<F: Folder> Checker<'_, F> {
    pub(super) fn card(&self, at: &Place, card: &Card) {
        self.name(at, &card.name);
        let uses = [card.tags.len(), card.effects.len(), card.ongoing.len()];
        let help = "give it one of `tags` (to commit), `effects` (to play) and `ongoing` (gear)";
        match uses.iter().filter(|&&it| it > 0).count() {
            0 => return self.fail(Fault::MissingKey, at, "this card does nothing", help),
            1 => {}
            _ => return self.fail(Fault::ConflictingKeys, at, "this card has two uses", help),
        }
        self.tags(&at.key("tags"), &card.tags, Self::tag);
        self.effects(&at.key("effects"), &card.effects, Moment::HeroPlay);
        self.modifiers(&at.key("ongoing"), &card.ongoing, Holder::Gear);
        if card.effects.iter().filter_map(Effect::aim).count() > 1 {
            let message = "two of these effects ask the Hero to choose";
            self.bad(&at.key("effects"), message, "keep one, or make two cards");
        }
        if card.target == Target::EachHero && !card.effects.iter().any(Effect::is_personal) {
            self.bad(
                &at.key("target"),
                "none of its `effects` happens to a Hero",
                "remove `target`",
            );
        }
        let counter = at.key("perfect_counter");
        match (&card.perfect_counter, card.role()) {
            (Some(kind), Role::Action) => self.kind(&counter, kind),
            (Some(_), _) => {
                self.bad(&counter, "only a committed card can counter", "give it `tags`")
            }
            (None, _) => {}
        }
    }

    pub(super) fn avatar(&self, at: &Place, avatar: &Avatar, cards: &Catalog<Arc<Card>>) {
        self.name(at, &avatar.name);
        let (made, due) = (avatar.drive.drive().total(), self.rules.drive_per_refresh.get());
        if made != due {
            let help = format!("make it {due}, the `drive_per_refresh` of rules.yaml");
            self.bad(&at.key("drive"), &format!("this Drive adds up to {made}"), &help);
        }
        let size: usize = avatar.deck.values().map(|copies| copies.size()).sum();
        if size != DECK_SIZE {
            let message = format!("this deck has {size} cards");
            self.bad(&at.key("deck"), &message, &format!("make it {DECK_SIZE}"));
        }
        self.size(
            &at.key("abilities"),
            "the number of abilities",
            avatar.abilities.len(),
            ABILITIES,
        );
        for (index, id) in avatar.abilities.iter().enumerate() {
            let at = at.key("abilities").index(index);
            if self.find(cards, id, &at).is_some_and(|it| it.role() == Role::Action) {
                let message = format!("{} is committed, so it cannot be an ability", quote(id));
                self.bad(&at, &message, "name a card that has `effects` or `ongoing`");
            }
        }
        for id in avatar.deck.keys() {
            let at = at.key("deck").key(id);
            let price = self.find(cards, id, &at).map(|card| card.cost.printed());
            if let Some(price) =
                price.filter(|it| made == due && !it.is_within(avatar.drive.drive()))
            {
                let message = format!("{} costs {price}, more than this Avatar makes", quote(id));
                self.folder.report(
                    Fault::Doubtful,
                    &at,
                    &message,
                    "lower its `cost`, or use another card",
                );
            }
        }
        self.spare_cards(&at.key("reserve"), &avatar.reserve, cards);
    }

    /// Checks cards that can be swapped in. The game goes on without one that is missing.
    pub(super) fn spare_cards(&self, at: &Place, ids: &[String], cards: &Catalog<Arc<Card>>) {
        for (index, id) in ids.iter().enumerate() {
            cards.check(id, &at.index(index), self.folder);
        }
    }

    pub(super) fn challenge(&self, at: &Place, challenge: &Challenge) {
        self.name(at, &challenge.name);
        self.source(at, challenge.source, challenge.set.as_ref());
        self.kind(&at.key("kind"), &challenge.kind);
        let (tags, tags_at) = (&challenge.required_tags, at.key("required_tags"));
        self.size(&tags_at, "the number of Required Tags", tags.len(), REQUIRED_TAGS);
        self.tags(&tags_at, tags, Self::tag);
        for tier in Tier::ALL {
            self.effects(&at.key(tier.key()), challenge.effects(tier), Moment::Tier);
        }
    }

    pub(super) fn resonance(&self, at: &Place, card: &Resonance) {
        self.name(at, &card.name);
        self.source(at, card.source, card.set.as_ref());
        self.tags(&at.key("tags"), &card.tags, Self::resonance_tag);
        let (phases, within) = (&card.effects, at.key("effects"));
        let (entry, entry_at) = (&phases.resonance_phase, within.key("resonance_phase"));
        self.effects(&entry_at.key("on_reveal"), &entry.on_reveal, Moment::BeforeChallenge);
        self.effects(&entry_at.key("on_flip_up"), &entry.on_flip_up, Moment::FlipUp);
        let challenge_at = within.key("challenge_phase");
        self.modifiers(&challenge_at, &phases.challenge_phase, Holder::ChallengePhase);
        self.modifiers(&within.key("refresh_phase"), &phases.refresh_phase, Holder::RefreshPhase);
        self.hooks(&within.key("resolution_phase"), card);
        let needs_slot =
            card.ongoing().next().is_some() || *card.hooks() != OnResolution::default();
        if card.skips_tableau && needs_slot {
            let message = "this card has text that works only in the tableau";
            let help = "remove `skips_tableau`, or keep only `on_reveal`";
            self.fail(Fault::ConflictingKeys, &at.key("skips_tableau"), message, help);
        }
    }

    fn hooks(&self, at: &Place, card: &Resonance) {
        let hooks = card.hooks();
        self.size(&at.key("triggers"), "the number of triggers", hooks.triggers.len(), A_FEW);
        for (index, trigger) in hooks.triggers.iter().enumerate() {
            let at = at.key("triggers").index(index);
            if trigger.tiers.is_empty() || trigger.then.is_empty() {
                self.bad(&at, "this trigger can do nothing", "give it both `tiers` and `then`");
            }
            if let Some(tag) = &trigger.with {
                self.tag(&at.key("with"), tag);
            }
            self.effects(&at.key("then"), &trigger.then, Moment::Trigger);
        }
        if let Some(tag) = &hooks.free_purge_with {
            self.tag(&at.key("free_purge_with"), tag);
        }
        if let Some(latent) = &hooks.face_down_counts_as {
            let at = at.key("face_down_counts_as");
            self.resonance_tag(&at.key("tag"), &latent.tag);
            if !card.counts_for_trigger {
                let help = "set `counts_for_trigger: true`, or remove this";
                self.fail(Fault::ConflictingKeys, &at, "no boss counts this card's tags", help);
            }
        }
    }
}

//! The numbers that `chitter tune breach` may change.

use std::cmp::Reverse;

use chitter_minigame::Knob;

use super::Sim;
use crate::{
    Breach,
    defs::{MOST_HEROES, Stage},
};

const BOSS: &[&str] = &[
    "resonance_max_slots",
    "resonance_trigger_condition",
    "early_spawn_effects",
    "late_spawn_effects",
    "modes",
];
const RULES: &[&str] = &["hand_size", "gear_slots", "replace_cost", "quarantine_cost"];

/// A card that few decks have makes too little difference to be worth a try.
const MOST_CARDS: usize = 8;

/// Each tier asks for more than the one below, so `success` may have to take its neighbours along.
const TIERS: [&[&str]; 3] =
    [&["success"], &["success", "strong_success"], &["success", "low_fail"]];

impl Sim<'_> {
    /// The numbers of the first boss and of its breach, and then those of every table.
    pub(crate) fn knobs(&self) -> Vec<Knob> {
        let Some(stage) = self.stages.first() else { return Vec::new() };
        let (team, tags) = match self.heroes {
            MOST_HEROES => ("four_heroes", "challenge_tags_with_four"),
            _ => ("three_heroes", "challenge_tags"),
        };
        let own = self.campaign.breaches.iter().find(|it| it.boss == stage.boss);
        let mut knobs = Vec::new();
        for (place, _) in self.breach.bosses.placed().filter(|(_, it)| it.id == stage.boss) {
            let all = self.breach.campaigns.iter().flat_map(|it| &it.breaches);
            let others = all.filter(|&it| it.boss == stage.boss && Some(it) != own);
            let needs = TIERS.map(|keys| Knob::linked(&place.key("covered").key(team), keys));
            let all = needs.into_iter().chain([Knob::each(place, BOSS)]);
            knobs.extend(all.map(|it| it.also_affecting(others.clone().map(|it| it.name.clone()))));
        }
        // A boss that the campaign lacks is only tried in another's breach, which is left alone.
        let at = self.campaign.breaches.iter().position(|it| Some(it) == own);
        let campaign = self.breach.campaigns.placed().find(|(_, it)| it.id == self.campaign.id);
        if let Some(((place, _), at)) = campaign.zip(at) {
            let keys = ["challenges", "resonance", "quarantine_cost", tags];
            knobs.push(Knob::each(&place.key("breaches").index(at), &keys));
        }
        let common = self.common_knobs(stage).into_iter();
        knobs.extend(common.map(|it| it.also_affecting(["the other breaches".to_owned()])));
        knobs
    }

    /// The Resonance cards that a breach may draw, the rules, and the costs of the Heroes' cards
    /// that most often answer its boss.
    fn common_knobs(&self, stage: &Stage) -> Vec<Knob> {
        let Breach { resonance, cards, avatars, bosses, rules_place, .. } = self.breach;
        let drawn = resonance.placed().filter(|(_, it)| it.set.as_deref() == stage.set(it.source));
        let mut knobs = Vec::from_iter(drawn.map(|(place, _)| Knob::each(place, &["effects"])));
        knobs.push(Knob::each(rules_place, RULES));
        let tags = bosses.get(&stage.boss).map_or(&[][..], |boss| &boss.required_tags);
        let answers = cards.placed().filter(|(_, it)| it.tags.iter().any(|tag| tags.contains(tag)));
        let copies = |id| avatars.iter().filter_map(|it| Some(it.deck.get(id)?.get())).sum::<i32>();
        let mut answers = Vec::from_iter(answers);
        answers.sort_by_key(|(_, card)| Reverse(copies(&card.id) * card.tags.len() as i32));
        let commonest = answers.into_iter().take(MOST_CARDS);
        knobs.extend(commonest.map(|(place, _)| Knob::each(place, &["cost"])));
        knobs
    }
}

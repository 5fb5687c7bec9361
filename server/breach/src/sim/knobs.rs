//! The numbers that `chitter tune breach` may change.

use chitter_minigame::Knob;

use super::Sim;
use crate::defs::MOST_HEROES;

const BOSS: &[&str] = &[
    "resonance_max_slots",
    "resonance_trigger_condition",
    "early_spawn_effects",
    "late_spawn_effects",
    "modes",
];
const RULES: &[&str] = &["hand_size", "gear_slots", "replace_cost", "quarantine_cost"];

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
        let everyone = ["every other breach".to_owned()];
        knobs.push(Knob::each(&self.breach.rules_place, RULES).also_affecting(everyone));
        knobs
    }
}

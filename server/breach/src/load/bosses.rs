//! Checks of bosses, and of whether their conditions can ever hold.

use std::{collections::BTreeSet, sync::Arc};

use chitter_minigame::{Between, Catalog, Fault, Folder, Place};
use chitter_text::quote;

use super::{
    Checker,
    effects::{A_FEW, Holder, Moment},
};
use crate::defs::{Boss, Condition, Count, Face, Form, Needs, Resonance, Size, Tier, Token};

const PARTS: Between = Between { low: 2, high: 4 };
const OVERFLOW_STEPS: Between = Between { low: 1, high: 4 };
/// Keeps conditions readable, and the search in [`can_hold`] short.
const MOST_COUNTS: usize = 4;
const MOST_NESTING: usize = 3;

impl<F: Folder> Checker<'_, F> {
    pub(super) fn boss(&self, at: &Place, boss: &Boss, resonance: &Catalog<Arc<Resonance>>) {
        self.name(at, &boss.name);
        let (tags, tags_at) = (&boss.required_tags, at.key("required_tags"));
        self.size(&tags_at, "the number of Required Tags", tags.len(), self.rules.boss_tags);
        self.tags(&tags_at, tags, Self::tag);
        if self.is_clean() {
            let covered = at.key("covered");
            self.needs(&covered.key("three_heroes"), boss.covered.three_heroes, tags.len());
            self.needs(&covered.key("four_heroes"), boss.covered.four_heroes, tags.len());
        }
        let steps = boss.on_overflow.len();
        self.size(&at.key("on_overflow"), "the number of steps", steps, OVERFLOW_STEPS);
        self.size(&at.key("modes"), "the number of modes", boss.modes.len(), A_FEW);

        let trigger = &boss.resonance_trigger_condition;
        self.condition(&at.key("resonance_trigger_condition"), trigger, boss, resonance);
        self.form(&at.key("early_spawn_effects"), &boss.early_spawn_effects, boss, resonance);
        self.form(&at.key("late_spawn_effects"), &boss.late_spawn_effects, boss, resonance);
        for (index, mode) in boss.modes.iter().enumerate() {
            self.form(&at.key("modes").index(index).key("form"), &mode.form, boss, resonance);
        }
        if self.is_clean() && resonance.is_whole() {
            self.timing(at, boss, resonance);
        }
        for tier in Tier::ALL {
            let (outcome, at) = (boss.outcome(tier), at.key("outcomes").key(tier.key()));
            let (due, word) = if tier.is_success() {
                (Token::Silence, "silence")
            } else {
                (Token::Breach, "breach")
            };
            if outcome.token.is_some_and(|token| token != due) {
                let message = format!("a {tier} usually earns the other token");
                let help = format!("make it `{word}`, or remove it");
                self.folder.report(Fault::Doubtful, &at.key("token"), &message, &help);
            }
            self.threat(&at.key("seed_next"), outcome.seed_next.as_deref(), resonance);
            self.threat(&at.key("lasting_threat"), outcome.lasting_threat.as_deref(), resonance);
        }
    }

    /// Warns of conditions that can each hold, but not as their builder meant.
    fn timing(&self, at: &Place, boss: &Boss, resonance: &Catalog<Arc<Resonance>>) {
        if boss.resonance_trigger_condition.holds(0, boss.resonance_max_slots.size(), &|_| 0) {
            let message = "an empty tableau meets this condition, so the boss comes at once";
            let help = "ask for cards, with `at_least`, `half_full` or `full`";
            let at = at.key("resonance_trigger_condition");
            self.folder.report(Fault::Doubtful, &at, message, help);
        }
        let (early, late) = (&boss.early_spawn_effects.when, &boss.late_spawn_effects.when);
        if !can_hold(late, Some(early), boss, resonance.iter().map(|card| &**card)) {
            let message = "the boss is Early whenever this holds, so it never takes this form";
            let help = "change this `when`, or the one of `early_spawn_effects`";
            let at = at.key("late_spawn_effects").key("when");
            self.folder.report(Fault::Doubtful, &at, message, help);
        }
    }

    fn needs(&self, at: &Place, needs: Needs, listed: usize) {
        if needs.strong_success.size() > listed {
            let message = format!("the boss lists only {listed} Required Tags");
            self.bad(&at.key("strong_success"), &message, &format!("ask for {listed} or fewer"));
        } else if needs.strong_success <= needs.success || needs.success <= needs.low_fail {
            self.bad(
                at,
                "one of these tiers can never be reached",
                "ask for fewer at each tier down",
            );
        }
    }

    fn form(&self, at: &Place, form: &Form, boss: &Boss, resonance: &Catalog<Arc<Resonance>>) {
        self.condition(&at.key("when"), &form.when, boss, resonance);
        self.effects(&at.key("effects"), &form.effects, Moment::BeforeChallenge);
        self.modifiers(&at.key("ongoing"), &form.ongoing, Holder::Boss);
    }

    /// Checks a card that a lost fight leaves behind. The boss can be played without it.
    fn threat(&self, at: &Place, id: Option<&str>, resonance: &Catalog<Arc<Resonance>>) {
        let threat = &self.rules.threat_tag;
        if let Some(card) = id.and_then(|id| resonance.check(id, at, self.folder))
            && !card.tags.contains(threat)
        {
            let message = format!("{} is not a {threat} card", quote(&card.id));
            self.bad(at, &message, &format!("name one that has {threat} among its `tags`"));
        }
    }

    fn condition(&self, at: &Place, it: &Condition, boss: &Boss, all: &Catalog<Arc<Resonance>>) {
        let was_clean = self.is_clean();
        if it.counts().len() > MOST_COUNTS {
            let help = format!("count at most {MOST_COUNTS} sorts of card");
            return self.bad(at, "this condition has too many parts", &help);
        }
        self.parts(at, it, 0);
        let is_judged = was_clean && self.is_clean() && all.is_whole();
        if is_judged && !can_hold(it, None, boss, all.iter().map(|card| &**card)) {
            let slots = boss.resonance_max_slots.get();
            let help =
                format!("no {slots} Resonance cards meet it; ask for fewer, or for other tags");
            self.bad(at, "this condition can never hold", &help);
        }
    }

    fn parts(&self, at: &Place, condition: &Condition, depth: usize) {
        let tag = |key, count: &Count| {
            if let Some(tag) = &count.tag {
                self.resonance_tag(&at.key(key).key("tag"), tag);
            }
        };
        let (at, parts) = match condition {
            Condition::Full | Condition::HalfFull => return,
            Condition::AtLeast(count) => return tag("at_least", count),
            Condition::FewerThan(count) => return tag("fewer_than", count),
            Condition::All(parts) => (at.key("all"), parts),
            Condition::Any(parts) => (at.key("any"), parts),
        };
        if depth == MOST_NESTING {
            return self.bad(&at, "this condition is nested too deeply", "write it more simply");
        }
        self.size(&at, "the number of conditions", parts.len(), PARTS);
        for (index, part) in parts.iter().enumerate() {
            self.parts(&at.index(index), part, depth + 1);
        }
    }
}

/// Whether some tableau made of these cards meets `condition`, and does not meet `unless`.
pub(super) fn can_hold<'a>(
    condition: &Condition,
    unless: Option<&Condition>,
    boss: &Boss,
    cards: impl Iterator<Item = &'a Resonance>,
) -> bool {
    let (mut counts, slots) = (condition.counts(), boss.resonance_max_slots.size());
    counts.extend(unless.into_iter().flat_map(Condition::counts));
    // All that matters of a tableau is its size and how many it has of each sort.
    let mut tableaux = BTreeSet::from([(0, [0; 2 * MOST_COUNTS])]);
    for card in cards {
        let roomy: Vec<_> = tableaux.iter().copied().filter(|(size, _)| *size < slots).collect();
        for face in [Face::FaceUp, Face::FaceDown] {
            tableaux.extend(roomy.iter().map(|&(size, mut tallies)| {
                for (tally, count) in tallies.iter_mut().zip(&counts) {
                    *tally += usize::from(count.includes(Some(card), face, boss));
                }
                (size + 1, tallies)
            }));
        }
    }
    tableaux.iter().any(|(size, tallies)| {
        let tally =
            |count: &Count| counts.iter().position(|it| *it == count).map_or(0, |at| tallies[at]);
        let holds = |it: &Condition| it.holds(*size, slots, &tally);
        holds(condition) && !unless.is_some_and(holds)
    })
}

//! A game on stacked decks. Unless a test says otherwise, every Challenge requires Combat, Logic
//! and Arcane, and each of three Heroes holds nothing but cards of one of those tags.

use std::sync::Arc;

use chitter_breach::{
    defs::{Boss, Card, Challenge, Drive, Face, Resonance, Tier},
    game::{Event, Game, HeroSetup, Move, Own, Phase, Refusal, Setup, Verdict, View},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::world::breach;

pub(crate) const TAGS: [&str; 4] = ["Combat", "Logic", "Arcane", "Social"];

fn merged<T: DeserializeOwned>(mut base: Value, changes: Value) -> Arc<T> {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(base).unwrap()
}

pub(crate) fn card(changes: Value) -> Arc<Card> {
    merged(json!({"id": "card", "name": "Card", "cost": {"body": 1}}), changes)
}

pub(crate) fn utility(effects: Value) -> Arc<Card> {
    card(json!({"effects": effects}))
}

pub(crate) fn challenge(changes: Value) -> Arc<Challenge> {
    let base = json!({"id": "door", "name": "Door", "source": "base", "kind": "Lock", "required_tags": TAGS[..3]});
    merged(base, changes)
}

/// A face-up Resonance card with no tags and no text, but for these changes.
pub(crate) fn resonance(name: &str, changes: Value) -> Arc<Resonance> {
    let base = json!({"id": name, "name": name, "card_type": "resonance", "source": "base",
        "default_state": "face_up", "counts_for_trigger": true, "tags": []});
    merged(base, changes)
}

pub(crate) fn blank(name: &str) -> Arc<Resonance> {
    resonance(name, json!({}))
}

pub(crate) fn blanks(names: &str) -> Vec<Arc<Resonance>> {
    names.split(' ').map(blank).collect()
}

pub(crate) fn tagged(name: &str, tag: &str) -> Arc<Resonance> {
    resonance(name, json!({"tags": [tag]}))
}

pub(crate) fn threat(name: &str) -> Arc<Resonance> {
    tagged(name, "Threat")
}

pub(crate) fn with_text(name: &str, effects: Value) -> Arc<Resonance> {
    resonance(name, json!({"effects": effects}))
}

pub(crate) fn real(id: &str) -> Arc<Resonance> {
    breach().resonance.get(id).unwrap().clone()
}

/// The example boss, with Required Tags that the rig's Heroes can cover, and these changes.
pub(crate) fn boss(changes: Value) -> Arc<Boss> {
    let mut base = serde_json::to_value(breach().bosses.get("quantum_boss_entity")).unwrap();
    base["required_tags"] = json!(TAGS);
    base["covered"] = json!({
        "three_heroes": {"strong_success": 3, "success": 2, "low_fail": 1},
        "four_heroes": {"strong_success": 4, "success": 3, "low_fail": 2},
    });
    merged(base, changes)
}

pub(crate) fn hero(tag: &str) -> HeroSetup {
    let deck = vec![card(json!({"name": tag, "tags": [tag]})); 30];
    HeroSetup {
        avatar: tag.to_owned(),
        drive: Drive([2, 2, 2]),
        deck,
        abilities: Vec::new(),
        gear_slots: 3,
    }
}

pub(crate) struct Rig {
    pub game: Game,
    pub log: Vec<Event>,
}

impl Rig {
    pub(crate) fn new(resonance: impl Into<Vec<Arc<Resonance>>>) -> Self {
        Self::with(resonance, |_| {})
    }

    pub(crate) fn with(
        resonance: impl Into<Vec<Arc<Resonance>>>,
        change: impl FnOnce(&mut Setup),
    ) -> Self {
        let mut setup = Setup {
            title: "Test".to_owned(),
            rules: breach().rules.clone(),
            boss: boss(json!({})),
            heroes: TAGS[..3].iter().map(|tag| hero(tag)).collect(),
            challenges: vec![challenge(json!({})); 9],
            resonance: resonance.into(),
            quarantine_cost: breach().rules.quarantine_cost.drive(),
            breach_tokens: 0,
            cards_short: 0,
            head_start: Drive::default(),
            ignores_first_resonance: false,
        };
        change(&mut setup);
        let mut log = Vec::new();
        Self { game: Game::new(setup, 1, &mut log), log }
    }

    /// The first Hero's hand starts with these cards.
    pub(crate) fn holding(cards: &[Arc<Card>], resonance: impl Into<Vec<Arc<Resonance>>>) -> Self {
        Self::with(resonance, |it| it.heroes[0].deck[..cards.len()].clone_from_slice(cards))
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.view(Some(0))
    }

    pub(crate) fn own(&self, seat: usize) -> Own<'_> {
        self.game.view(Some(seat)).own.unwrap()
    }

    pub(crate) fn play(&mut self, seat: usize, play: Move) -> &mut Self {
        self.game.play(seat, play, &mut self.log).unwrap();
        self
    }

    /// The first Hero plays their first card.
    pub(crate) fn play_first(&mut self, aim: Option<usize>) -> &mut Self {
        self.play(0, Move::Play { card: 0, aim })
    }

    pub(crate) fn commit(&mut self, seat: usize, card: usize) -> &mut Self {
        self.play(seat, Move::Commit { card, is_quiet: false })
    }

    /// Why a move is refused, having seen that it cost nothing.
    pub(crate) fn refusal(&mut self, seat: usize, play: Move) -> Refusal {
        let (before, told) = (self.game.clone(), self.log.len());
        let refusal = self.game.play(seat, play, &mut self.log).unwrap_err();
        assert!(self.game == before && self.log.len() == told);
        refusal
    }

    /// Every Hero discards what they owe.
    pub(crate) fn discard(&mut self) -> &mut Self {
        for seat in 0..self.game.seats() {
            while self.own(seat).owes > 0 {
                self.play(seat, Move::Discard(0));
            }
        }
        self
    }

    /// Whoever is not ready passes, and the cards are revealed.
    pub(crate) fn reveal(&mut self) -> Tier {
        for seat in 0..self.game.seats() {
            if self.game.awaits(seat) {
                self.play(seat, Move::Pass);
            }
        }
        assert!(self.game.reveal(&mut self.log));
        let tier =
            |event: &Event| if let Event::Revealed(it) = event { Some(it.tier) } else { None };
        self.log.iter().rev().find_map(tier).unwrap()
    }

    /// As many Heroes commit as give this tier.
    pub(crate) fn meet(&mut self, tier: Tier) -> &mut Self {
        for seat in 0..3 - tier as usize {
            self.commit(seat, 0);
        }
        assert_eq!(self.reveal(), tier);
        self
    }

    /// Declines whatever the team is asked.
    pub(crate) fn go_on(&mut self) -> &mut Self {
        while self.game.awaits_team() {
            self.play(0, Move::Continue);
        }
        self
    }

    /// Low Fails, in which nothing can be done about the tableau.
    pub(crate) fn idle(&mut self, rounds: usize) -> &mut Self {
        for _ in 0..rounds {
            self.discard().meet(Tier::LowFail).go_on();
        }
        self
    }

    /// The tableau: `a` is face up, `(a)` face down, `?` unseen, `a!` quarantined and `-` empty.
    pub(crate) fn tableau(&self) -> String {
        let view = self.view();
        let slots = view.tableau.slots.iter().map(|slot| {
            match slot.map(|it| (it.card, it.face, it.is_quarantined)) {
                None => "-".to_owned(),
                Some((None, ..)) => "?".to_owned(),
                Some((Some(card), Face::FaceDown, _)) => format!("({})", card.id),
                Some((Some(card), _, is_quarantined)) => {
                    card.id.clone() + if is_quarantined { "!" } else { "" }
                }
            }
        });
        slots.collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn hands(&self) -> Vec<usize> {
        self.view().heroes.iter().map(|it| it.hand).collect()
    }

    pub(crate) fn drives(&self) -> Vec<i32> {
        self.view().heroes.iter().map(|it| it.drive.total()).collect()
    }

    pub(crate) fn required(&self) -> String {
        self.view().required.join(" ")
    }

    /// Whether the boss is Early, once it has spawned.
    pub(crate) fn is_early(&self) -> Option<bool> {
        self.view().spawn.map(|it| it.is_early)
    }

    pub(crate) fn verdict(&self) -> &Verdict {
        let Phase::Over(verdict) = self.game.phase() else { panic!("{:?}", self.game.phase()) };
        verdict
    }
}

//! Turns a game's events into sentences.

use std::sync::Arc;

use chitter_text::{Pen, Text, Tone, lines, list, text};

use super::{Company, board, cards};
use crate::{
    defs::{Card, Effect, Face, Resonance, Role, Target, Tier},
    game::{Cause, Event, Reveal},
    wording,
};

pub(crate) fn story(events: &[Event], company: &Company) -> Text {
    // A Hero's run of plays that touch nobody else is told in one line.
    let is_private_run = |a: &Event, b: &Event| match (a, b) {
        (Event::Played { seat, card }, Event::Played { seat: next, card: other }) => {
            seat == next && !touches_others(card) && !touches_others(other)
        }
        _ => false,
    };
    let told = events.chunk_by(is_private_run).map(|run| match run {
        [only] => event(only, company),
        [Event::Played { seat, .. }, ..] => {
            let names = run.iter().filter_map(|it| match it {
                Event::Played { card, .. } => Some(Tone::ItemName.paint(&card.name)),
                _ => None,
            });
            text![company.does(*seat, "play"), " ", Text::join(names, ", "), "."]
        }
        _ => Text::default(),
    });
    lines(told.map(|it| company.pen.hang("", it)))
}

/// Whether the rest of the team needs to hear what a card does, and no other event will say.
pub(crate) fn touches_others(card: &Card) -> bool {
    let is_untold = |it: &Effect| matches!(it, Effect::AddTag(_) | Effect::Bury | Effect::Notes(_));
    card.role() == Role::Utility
        && (card.target == Target::EachHero || card.effects.iter().any(is_untold))
}

fn resonance(card: &Resonance) -> Text {
    Tone::SecretExit.paint(&card.name)
}

fn known(card: Option<&Arc<Resonance>>) -> Text {
    card.map_or_else(|| "an unseen card".into(), |card| resonance(card))
}

fn event(event: &Event, company: &Company) -> Text {
    match event {
        Event::Drawn(card) => {
            let title = cards::resonance_title(card, company.pen);
            match company.pen {
                Pen::Screen | Pen::Plain => {
                    text!["Resonance: ", title, ". ", Tone::Faint.paint(&card.flavour)]
                }
                // A listener is not read the tableau again, so this is where they learn its text.
                Pen::Speech if card.default_state == Face::FaceUp || card.skips_tableau => {
                    text!["Resonance: ", title, ".", cards::in_force(card)]
                }
                Pen::Speech => text!["Resonance: ", title, ", face down."],
            }
        }
        Event::Ignored(card) => {
            text!["Resonance: the team's ward turns aside ", resonance(card), "."]
        }
        Event::AddedFaceDown { slot, card } => {
            text![known(card.as_ref()).capitalized(), " slides face down into slot ", slot + 1, "."]
        }
        Event::Overflowed => Tone::Alert.paint("The tableau overflows!"),
        Event::TurnedAway(card) => {
            text![known(card.as_ref()).capitalized(), " finds no room, and is discarded."]
        }
        Event::TurnedUp(card) => text![resonance(card), " turns face up.", cards::in_force(card)],
        Event::TurnedDown { card, by_team: true } => text!["The team flips ", resonance(card), "."],
        Event::TurnedDown { card, .. } => text![resonance(card), " turns face down."],
        Event::Purged { card, by_team: true } => {
            text!["The team purges ", known(card.as_ref()), "."]
        }
        Event::Purged { card, .. } => text![known(card.as_ref()).capitalized(), " is discarded."],
        Event::Quarantined { card, .. } => text![resonance(card), " is quarantined until Refresh."],
        // The next event says the same.
        Event::Text { effects, .. }
            if matches!(effects[..], [Effect::FlipSelf | Effect::DiscardSelf]) =>
        {
            Text::default()
        }
        Event::Text { source, effects, voice } => {
            text![source, ": ", wording::effects(effects, *voice), "."]
        }
        Event::Spawned { boss, cause, is_early } => {
            let why = match cause {
                Cause::Trigger => "The tableau rings true. ",
                Cause::Overflow => "",
                Cause::NoChallenges => "No Challenges are left. ",
            };
            Tone::Alert.paint(text![why, boss, " spawns ", wording::timing(*is_early), "!"])
        }
        Event::Played { seat, card } => {
            let played = text![company.does(*seat, "play"), " ", Tone::ItemName.paint(&card.name)];
            match touches_others(card) {
                true => text![played, ": ", wording::card(card)],
                false => text![played, "."],
            }
        }
        Event::TagChanged { from, to } => {
            text![&**to, " is now required in place of ", &**from, "."]
        }
        Event::Committed { seat, call, is_change } => {
            let what = if *is_change { " another card instead" } else { " a card" };
            let how = call
                .as_ref()
                .map_or(" quietly".to_owned(), |it| format!(", calling {}", board::call(it)));
            text![company.does(*seat, "commit"), what, how, "."]
        }
        Event::Recalled { seat } => text![company.does(*seat, "think"), " again."],
        Event::Passed { seat } => text![company.does(*seat, "pass"), "."],
        Event::Shown { seat, card } => {
            text![company.does(*seat, "show"), " ", cards::brief(card, company.pen)]
        }
        Event::Revealed(it) => reveal(it, company),
    }
}

fn reveal(reveal: &Reveal, company: &Company) -> Text {
    let cards = reveal
        .cards
        .iter()
        .map(|(seat, card)| text![Tone::ItemName.paint(&card.name), " (", company.who(*seat), ")"]);
    let cards = if reveal.cards.is_empty() { "nothing".into() } else { Text::join(cards, ", ") };
    let how = match reveal {
        Reveal { is_countered: true, .. } => "A Perfect Counter".to_owned(),
        Reveal { missed, .. } if missed.is_empty() => "Every tag is covered".to_owned(),
        Reveal { missed, .. } => format!("Nobody covered {}", list(missed, "or")),
    };
    let fate = match (&reveal.challenge, reveal.tier.is_success()) {
        (Some(it), true) => format!("; {} is kept", it.name),
        (Some(it), false) => format!("; {} is lost", it.name),
        (None, _) => String::new(),
    };
    text!["Revealed: ", cards, ".\n", tier(reveal.tier), " ", how, fate, "."]
}

pub(super) fn tier(tier: Tier) -> Text {
    let tone = if tier.is_success() { Tone::Healing } else { Tone::Damage };
    tone.paint(format!("{}!", tier.to_string().to_uppercase()))
}

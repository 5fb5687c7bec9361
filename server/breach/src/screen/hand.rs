//! A seat's own cards, its legal moves and its prompt.

use chitter_text::{Pen, Text, Tone, column, command, count, lines, list, text};

use super::{Company, spoken};
use crate::{
    defs::{Aim, Face, Role},
    game::{Held, Move, Own, Phase, View},
    wording,
};

pub(crate) fn hand(view: &View, pen: Pen) -> Text {
    let Some(own) = &view.own else { return Text::default() };
    let line = |number: String, held| match pen {
        Pen::Screen | Pen::Plain => line(view, &number, held),
        Pen::Speech => spoken::card(view, &number, held),
    };
    let cards = own.hand.iter().enumerate().map(|(at, held)| line((at + 1).to_string(), held));
    let abilities =
        own.abilities.iter().enumerate().filter(|(_, it)| it.card.role() == Role::Utility);
    let abilities = abilities.map(|(at, held)| line(format!("use {}", at + 1), held));
    lines(
        [summary(view, pen)]
            .into_iter()
            .chain(cards)
            .chain(abilities)
            .chain([foresight(view, pen)]),
    )
}

/// The seat's Drive, and the cards that it has laid down.
pub(super) fn summary(view: &View, pen: Pen) -> Text {
    let Some(own) = &view.own else { return Text::default() };
    let hero = &view.heroes[own.seat];
    let drive = Tone::Gold.paint(hero.drive.written(pen));
    let mut summary = text![hero.avatar, pen.either(", with Drive ", ", with "), drive, "."];
    if !hero.gear.is_empty() {
        let gear = hero.gear.iter().map(|card| Tone::ItemName.paint(&card.name));
        summary.push(text![" Gear: ", Text::join(gear, ", "), "."]);
    }
    if let Some(held) = &own.committed {
        summary.push(text![" Committed: ", Tone::ItemName.paint(&held.card.name), "."]);
    }
    pen.row("You", summary)
}

fn line(view: &View, number: &str, held: &Held) -> Text {
    let name = column(Tone::ItemName.paint(&held.card.name), 19);
    let lead =
        text![command(format!("{number:>6}")), "   ", name, column(held.price.to_string(), 9)];
    let open = view.would_cover(held);
    let body = match held.card.role() {
        Role::Action => {
            let tags = held.tags.iter().map(|tag| match open.contains(tag) {
                true => Tone::Healing.paint(text!["*", &**tag]),
                false => Text::from(&**tag),
            });
            let counter = match view.is_countered_by(held.card) {
                true => Tone::Healing.paint("; *PERFECT COUNTER"),
                false => wording::counter(held.card).into(),
            };
            text![Text::join(tags, ", "), counter]
        }
        Role::Utility => wording::card(held.card).into(),
        Role::Gear => text!["Gear: ", wording::card(held.card)],
    };
    Pen::Screen.hang(lead, body)
}

pub(super) fn foresight(view: &View, pen: Pen) -> Text {
    let seen = view.own.iter().flat_map(Own::ahead);
    let seen = Text::join(seen.map(|(name, tags)| text![name, " ", pen.tags(tags)]), "; ");
    if seen.is_empty() { seen } else { pen.row("Ahead", seen) }
}

/// What to type for a move.
pub(crate) fn words(view: &View, play: Move) -> String {
    let (stem, choice) = split_words(view, play);
    stem + &choice
}

/// Splits a move's line into the words that similar moves share and the choice that sets it apart.
fn split_words(view: &View, play: Move) -> (String, String) {
    let numbered = |verb: &str, at: usize| (format!("{verb} "), (at + 1).to_string());
    let aimed = |verb: &str, at: usize, held: Option<&Held>, aim: Option<usize>| match held
        .and_then(|held| target(view, held.aim?, aim?))
    {
        Some((link, target)) => (format!("{verb} {} {link} ", at + 1), target),
        None => numbered(verb, at),
    };
    let alone = |verb: &str| (verb.to_owned(), String::new());
    let own = view.own.as_ref();
    match play {
        Move::Commit { card, .. } => numbered("commit", card),
        Move::Play { card, aim } => aimed("play", card, own.and_then(|it| it.hand.get(card)), aim),
        Move::Use { ability, aim } => {
            aimed("use", ability, own.and_then(|it| it.abilities.get(ability)), aim)
        }
        Move::Discard(card) => numbered("discard", card),
        Move::Show(card) => numbered("show", card),
        Move::Purge(slot) => numbered("purge", slot),
        Move::Flip(slot) => numbered("flip", slot),
        Move::Quarantine(slot) => numbered("quarantine", slot),
        Move::Pass => alone("pass"),
        Move::Recall => alone("recall"),
        Move::Continue => alone("next"),
    }
}

/// The words that lead up to a card's target, and its name.
pub(crate) fn target(view: &View, aim: Aim, at: usize) -> Option<(&'static str, String)> {
    let gear = &view.heroes[view.own.as_ref()?.seat].gear;
    Some(match aim {
        Aim::Slot => ("on slot", (at + 1).to_string()),
        Aim::Tag => ("on", view.required.get(at)?.to_lowercase()),
        Aim::Gear => ("over", gear.get(at)?.name.to_lowercase()),
    })
}

/// The legal moves, and who the table is waiting for.
pub(crate) fn moves(view: &View, company: &Company) -> Text {
    let (waiting, pen) = (waiting(view, company), company.pen);
    let Some(own) = view.own.as_ref().filter(|own| !own.moves.is_empty()) else { return waiting };
    // Similar moves are shown as one: "commit 1|3".
    let mut groups: Vec<(Move, String, Vec<String>)> = Vec::new();
    for &play in own.moves.iter().filter(|&&play| is_worth_listing(view, play)) {
        let (stem, choice) = split_words(view, play);
        match groups.iter_mut().find(|(_, it, _)| *it == stem) {
            Some((.., choices)) => choices.push(choice),
            None => groups.push((play, stem, vec![choice])),
        }
    }
    groups.sort_by_key(|(play, ..)| !matches!(play, Move::Commit { .. }));
    let shown = groups.into_iter().map(|(play, stem, choices)| {
        let choices = pen.either(choices.join("|"), list(&choices, "or"));
        text![command(stem + &choices), price(view, own, play, pen)]
    });
    let shown = Text::join(shown, pen.either(", ", "; "));
    let is_proposal = own.moves.iter().any(|it| it.is_for_team()) && !company.leads();
    lines([pen.row(if is_proposal { "Propose" } else { "Moves" }, shown), waiting])
}

/// A Quarantine of a card that does no harm is legal, but only a waste.
pub(crate) fn is_worth_listing(view: &View, play: Move) -> bool {
    let Move::Quarantine(slot) = play else { return true };
    let seen = view.tableau.slots[slot].filter(|it| it.face == Face::FaceUp);
    seen.and_then(|it| it.card).is_some_and(|card| card.bites())
}

/// What a kind of move costs, or how much of it is due.
pub(crate) fn price(view: &View, own: &Own, play: Move, pen: Pen) -> String {
    match (play, view.phase) {
        (Move::Discard(_), _) => format!(" ({} to go)", count(own.owes, "card")),
        (Move::Quarantine(_), _) => {
            let left = view.drive_after_quarantine()[own.seat].written(pen);
            format!(" (the team pays {}, leaving you {left})", view.quarantine_cost.in_words())
        }
        (Move::Purge(_), Phase::Resolution(it)) if !it.may_purge => {
            " (in place of the Flip)".to_owned()
        }
        (Move::Purge(_), Phase::Resolution(it)) if !it.boon.is_empty() => {
            let slots = (0..view.tableau.slots.len()).filter(|&slot| view.purge_keeps_boon(slot));
            match slots.map(|slot| slot + 1).collect::<Vec<_>>()[..] {
                [] => " (gives up the boon)".to_owned(),
                ref free => format!(" (only {} keeps the boon)", list(free, "or")),
            }
        }
        _ => String::new(),
    }
}

/// The seats whose move it is.
pub(crate) fn awaited(view: &View, company: &Company) -> Vec<usize> {
    match view.phase {
        Phase::Resolution(_) | Phase::Refresh => vec![company.leader],
        _ => (0..view.heroes.len()).filter(|&seat| view.heroes[seat].is_awaited).collect(),
    }
}

fn waiting(view: &View, company: &Company) -> Text {
    let (awaited, pen) = (awaited(view, company), company.pen);
    if awaited.is_empty() || company.me.is_some_and(|me| awaited.contains(&me)) {
        return Text::default();
    }
    pen.row(
        "Waiting",
        text!["for ", Text::join(awaited.iter().map(|&it| company.name(it)), ", "), "."],
    )
}

pub(crate) fn prompt(view: &View, company: &Company) -> Text {
    let Some(own) = &view.own else { return "> ".into() };
    let hero = &view.heroes[own.seat];
    let may_purge = own.moves.iter().any(|it| matches!(it, Move::Purge(_)));
    let may_flip = own.moves.iter().any(|it| matches!(it, Move::Flip(_)));
    let doing = match view.phase {
        Phase::Resolution(_) | Phase::Refresh if !company.leads() => "waiting",
        Phase::Resolution(_) if may_purge && may_flip => "purge/flip",
        Phase::Resolution(_) if may_purge => "purge",
        Phase::Resolution(_) => "flip",
        Phase::Refresh => "quarantine",
        _ if own.owes > 0 => "discard",
        _ if hero.is_awaited => "commit",
        _ => "waiting",
    };
    text!["[Round ", view.round, " | ", hero.drive.to_string(), " | ", doing, "] > "]
}

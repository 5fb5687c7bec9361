//! The table for a screen reader. A listener has no prompt and cannot skim, so the decision comes
//! first, and what has not changed is left for `look`, `hand` and `tableau`.

use chitter_text::{Pen, Text, Tone, lines, list, text};

use super::{Company, board, hand};
use crate::{
    defs::{Role, Tag},
    game::{Held, Phase, View},
    wording,
};

const PEN: Pen = Pen::Speech;

pub(super) fn whole(view: &View, company: &Company) -> Text {
    lines([
        PEN.banner(&format!("{}: {}", view.title, board::progress(view))),
        board::facing(view, PEN),
        needs(view, company),
        hand::hand(view, PEN),
        hand::moves(view, company),
        board::boon(view, PEN),
        board::team(view, company),
        board::tableau_and_boss(view, company),
    ])
}

/// What is needed for the decision that has just come up.
pub(super) fn step(view: &View, company: &Company) -> Text {
    let moves = hand::moves(view, company);
    match view.phase {
        Phase::Challenge if view.round == 1 => whole(view, company),
        Phase::Challenge => lines([
            wording::sentence(&board::progress(view)).into(),
            facing(view),
            needs(view, company),
            hand::summary(view, PEN),
            cards(view),
            hand::foresight(view, PEN),
            moves,
            alarm(view),
        ]),
        Phase::Resonance if view.own.as_ref().is_some_and(|own| own.owes > 0) => {
            lines([moves, cards(view)])
        }
        Phase::Resolution(_) => {
            lines([moves, board::boon(view, PEN), board::brief_tableau(view, PEN), alarm(view)])
        }
        Phase::Refresh => lines([moves, board::live_tableau(view, PEN)]),
        Phase::Resonance | Phase::Over(_) => moves,
    }
}

/// The hand in one line, as its numbers shift with each card that is played.
pub(super) fn after_own_move(view: &View, company: &Company) -> Text {
    let Some(own) = &view.own else { return Text::default() };
    let cards = own.hand.iter().zip(1..).map(|(held, number): (_, usize)| {
        let worth = worth(view, held).map(|it| format!(", {it}"));
        text![number, " ", &held.card.name, worth.unwrap_or_default()]
    });
    let cards = if own.hand.is_empty() { "empty".into() } else { Text::join(cards, "; ") };
    lines([
        text!["You have ", view.heroes[own.seat].drive.in_words(), "."],
        PEN.row("Hand", text![cards, "."]),
        hand::foresight(view, PEN),
        hand::moves(view, company),
    ])
}

/// The open tags first, as they are what a card is chosen for.
pub(super) fn needs(view: &View, company: &Company) -> Text {
    if view.required.is_empty() {
        return Text::default();
    }
    let mut said = match &view.open()[..] {
        [] => text!["Every tag is called."],
        open => text!["Still needed: ", list(open, "and"), "."],
    };
    for seat in 0..view.heroes.len() {
        let tags: Vec<_> =
            view.required.iter().filter(|it| view.caller(it) == Some(seat)).collect();
        if !tags.is_empty() {
            said.push(text![" ", company.does(seat, "call"), " ", list(&tags, "and"), "."]);
        }
    }
    said
}

/// A card or an ability: what it is good for, and then what it costs.
pub(super) fn card(view: &View, number: &str, held: &Held) -> Text {
    let does = match held.card.role() {
        Role::Action => {
            let covered = view.would_cover(held);
            let spare: Vec<&Tag> = held.tags.iter().filter(|it| !covered.contains(it)).collect();
            let spare = (!spare.is_empty()).then(|| format!("has {}", list(&spare, "and")));
            Vec::from_iter(worth(view, held).into_iter().chain(spare)).join(", ") + "."
        }
        Role::Utility => format!("to play. {}", wording::card(held.card)),
        Role::Gear => format!("gear. {}", wording::card(held.card)),
    };
    let cost = match held.price.total() {
        0 => "Free.".to_owned(),
        _ => format!("Costs {}.", held.price.in_words()),
    };
    text![number, ": ", Tone::ItemName.paint(&held.card.name), ", ", does, " ", cost]
}

/// What committing a card would do for the team, if anything.
fn worth(view: &View, held: &Held) -> Option<String> {
    if view.is_countered_by(held.card) {
        return Some("a Perfect Counter".to_owned());
    }
    let covered = view.would_cover(held);
    (!covered.is_empty()).then(|| format!("covers {}", list(&covered, "and")))
}

fn cards(view: &View) -> Text {
    let hand = view.own.iter().flat_map(|own| &own.hand).zip(1..);
    lines(hand.map(|(held, number): (_, usize)| card(view, &number.to_string(), held)))
}

/// What is faced, without its flavour.
fn facing(view: &View) -> Text {
    let name = view.challenge.map_or(&view.boss.name, |it| &it.name);
    PEN.row("Facing", text![name, ". ", board::stakes(view).join(" ")])
}

/// A warning about the boss, which is spoken only when the boss is about to come.
fn alarm(view: &View) -> Text {
    let warning = board::warning(view).filter(|_| !view.faces_boss());
    PEN.rows("Boss", warning)
}

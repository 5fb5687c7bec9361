//! Commands that make a move.

use std::collections::BTreeSet;

use chitter_text::{
    NameMatch, Pen, Text, Tone, command, count, find_numbered, lines, position, prose, text,
};

use super::{
    Sitting,
    orders::{Ask, Reply},
    sitting::Redraw,
};
use crate::{
    defs::{Aim, Role},
    game::{Held, Move, Own, Refusal, View},
    screen::{board, guide, hand},
};

fn make(
    sitting: &mut Sitting,
    ask: Ask,
    read: impl FnOnce(&View, &Own) -> Result<Move, Text>,
) -> Reply {
    make_all(sitting, ask, |view, own| read(view, own).map(|play| vec![play]))
}

/// Reads moves from what the seat can see, and makes them or, for the team, proposes them.
fn make_all(
    sitting: &mut Sitting,
    ask: Ask,
    read: impl FnOnce(&View, &Own) -> Result<Vec<Move>, Text>,
) -> Reply {
    let (from, leader) = (sitting.step(), sitting.table.leader);
    let Some(game) = &mut sitting.table.game else { return Ok(Text::default()) };
    let view = game.view(Some(ask.seat));
    let Some(own) = &view.own else { return Ok(Text::default()) };
    let moves = read(&view, own)?;
    if let Some(refusal) = moves.iter().find_map(|&play| game.check(ask.seat, play).err()) {
        return Err(lines([explain(refusal, sitting.pen(ask.who)), sitting.moves(ask.who)]));
    }
    if let Some(&play) = moves.iter().find(|it| it.is_for_team() && ask.seat != leader) {
        let words = hand::words(&view, play);
        sitting.propose(ask.seat, &words);
        return Ok(Text::default());
    }
    let mut log = Vec::new();
    for &play in &moves {
        game.play(ask.seat, play, &mut log).map_err(|refusal| refusal.to_string())?;
    }
    let redraw =
        if matches!(moves[..], [Move::Show(_)]) { Redraw::Nothing } else { Redraw::Hand(ask.who) };
    sitting.proceed(from, log, redraw);
    Ok(Text::default())
}

fn explain(refusal: Refusal, pen: Pen) -> Text {
    match (refusal, pen) {
        (Refusal::TooDear { price, purse }, Pen::Speech) => {
            text!["That costs ", price.written(pen), ". You have ", purse.written(pen), "."]
        }
        _ => refusal.to_string().into(),
    }
}

impl Sitting<'_> {
    pub(super) fn propose(&mut self, seat: usize, words: &str) {
        let leader = self.table.leader;
        self.announce(|it| {
            let proposal = text![it.does(seat, "propose"), " `", command(words), "`. "];
            Tone::Speech.paint(text![proposal, it.does(leader, "decide"), "."])
        });
    }
}

fn names<'a>(cards: &'a [Held]) -> impl Iterator<Item = &'a str> {
    cards.iter().map(|held| held.card.name.as_str())
}

fn card(own: &Own, words: &str) -> Result<usize, Text> {
    if words.is_empty() {
        return Err(prose("Which card? Add its number or its name; `hand` lists them."));
    }
    find_numbered(words, names(&own.hand), "in your hand")
}

/// A card or an ability, and its target, from such words as "2 3" or "brute force on logic".
fn aimed(
    view: &View,
    own: &Own,
    among: &[Held],
    words: &str,
    what: &str,
) -> Result<(usize, Option<usize>), Text> {
    let words = words.to_lowercase();
    let words: Vec<_> = words.split_whitespace().collect();
    let is_name =
        |length: &usize| NameMatch::InOrder.matches_any(&words[..*length].join(" "), names(among));
    // Eight words is longer than any name, and the limit bounds what a long line costs.
    let length = (1..=words.len().min(8)).rfind(is_name).unwrap_or(words.len().min(1));
    let (name, target) = words.split_at(length);
    let at = find_numbered(&name.join(" "), names(among), what)?;
    let target =
        target.strip_prefix(&["on"]).or(target.strip_prefix(&["over"])).unwrap_or(target).join(" ");
    let aim = match among.get(at).and_then(|held| held.aim) {
        _ if target.is_empty() => None,
        Some(Aim::Tag) => {
            Some(find_numbered(&target, view.required.iter().map(|it| &**it), "required")?)
        }
        Some(Aim::Gear) => {
            let gear = view.heroes[own.seat].gear.iter().map(|it| it.name.as_str());
            Some(find_numbered(&target, gear, "among your gear")?)
        }
        Some(Aim::Slot) => Some(slot(view, &target)?),
        None => Some(0),
    };
    Ok((at, aim))
}

fn slot(view: &View, words: &str) -> Result<usize, Text> {
    let names =
        view.tableau.slots.iter().map(|it| it.and_then(|it| it.card).map_or("", |it| &it.name));
    find_numbered(words.strip_prefix("slot ").unwrap_or(words), names, "in the tableau")
}

/// The one legal move of a kind, which spares the player naming its target.
fn only(own: &Own, is_of_kind: impl Fn(Move) -> bool) -> Option<Move> {
    let mut moves = own.moves.iter().copied().filter(|&it| is_of_kind(it));
    moves.next().filter(|_| moves.next().is_none())
}

pub(super) fn commit(sitting: &mut Sitting, ask: Ask) -> Reply {
    let lower = ask.words.to_lowercase();
    let (words, is_quiet) =
        lower.strip_suffix(" quietly").map_or((&*lower, false), |it| (it.trim(), true));
    make(sitting, ask, |_, own| Ok(Move::Commit { card: card(own, words)?, is_quiet }))
}

pub(super) fn play(sitting: &mut Sitting, ask: Ask) -> Reply {
    make(sitting, ask, |view, own| read_play(view, own, ask.words))
}

fn read_play(view: &View, own: &Own, words: &str) -> Result<Move, Text> {
    if words.is_empty() {
        card(own, words)?;
    }
    let (card, aim) = aimed(view, own, &own.hand, words, "in your hand")?;
    let implied =
        only(own, |it| aim.is_none() && matches!(it, Move::Play { card: at, .. } if at == card));
    Ok(implied.unwrap_or(Move::Play { card, aim }))
}

pub(super) fn use_ability(sitting: &mut Sitting, ask: Ask) -> Reply {
    make(sitting, ask, |view, own| {
        let words = if ask.words.is_empty() { "1" } else { ask.words };
        let (ability, aim) = aimed(view, own, &own.abilities, words, "among your abilities")?;
        let is_it =
            |it| aim.is_none() && matches!(it, Move::Use { ability: at, .. } if at == ability);
        Ok(only(own, is_it).unwrap_or(Move::Use { ability, aim }))
    })
}

/// A card's number alone does what can be done with that card.
pub(super) fn by_number(sitting: &mut Sitting, ask: Ask) -> Reply {
    make(sitting, ask, |view, own| match position(ask.words) {
        _ if own.moves.contains(&Move::Continue) => {
            Err(prose("Say what to do with it: `purge`, `flip` or `quarantine`, and the number."))
        }
        Some(card) if own.owes > 0 => Ok(Move::Discard(card)),
        Some(card) if own.hand.get(card).is_none_or(|it| it.card.role() == Role::Action) => {
            Ok(Move::Commit { card, is_quiet: false })
        }
        _ => read_play(view, own, ask.words),
    })
}

pub(super) fn pass(sitting: &mut Sitting, ask: Ask) -> Reply {
    let is_for_team = |own: &Own| own.moves.contains(&Move::Continue);
    make(sitting, ask, |_, own| Ok(if is_for_team(own) { Move::Continue } else { Move::Pass }))
}

pub(super) fn recall(sitting: &mut Sitting, ask: Ask) -> Reply {
    make(sitting, ask, |_, _| Ok(Move::Recall))
}

pub(super) fn discard(sitting: &mut Sitting, ask: Ask) -> Reply {
    let numbers = ask.words.split([' ', ',']).filter(|it| !it.is_empty()).map(position);
    match numbers.collect::<Option<BTreeSet<_>>>().filter(|cards| cards.len() > 1) {
        // Cards are discarded from the end of the hand, so that the other numbers do not shift.
        Some(cards) => {
            make_all(sitting, ask, |_, own| match cards.len() > own.owes && own.owes > 0 {
                true => Err(text!["You need discard only ", count(own.owes, "card"), "."]),
                false => Ok(cards.into_iter().rev().map(Move::Discard).collect()),
            })
        }
        None => make(sitting, ask, |_, own| card(own, ask.words).map(Move::Discard)),
    }
}

pub(super) fn show(sitting: &mut Sitting, ask: Ask) -> Reply {
    make(sitting, ask, |_, own| card(own, ask.words).map(Move::Show))
}

fn on_slot(sitting: &mut Sitting, ask: Ask, play: fn(usize) -> Move) -> Reply {
    make(sitting, ask, |view, own| {
        if !ask.words.is_empty() {
            return slot(view, ask.words).map(play);
        }
        let slots = 0..view.tableau.slots.len();
        match slots.map(play).filter(|it| own.moves.contains(it)).collect::<Vec<_>>()[..] {
            // The rules will explain why there is no legal move.
            [] => Ok(play(view.tableau.slots.iter().position(Option::is_some).unwrap_or(0))),
            [only] => Ok(only),
            _ => Err("Which card? Add the number of its slot.".into()),
        }
    })
}

pub(super) fn purge(sitting: &mut Sitting, ask: Ask) -> Reply {
    on_slot(sitting, ask, Move::Purge)
}

pub(super) fn flip(sitting: &mut Sitting, ask: Ask) -> Reply {
    on_slot(sitting, ask, Move::Flip)
}

pub(super) fn quarantine(sitting: &mut Sitting, ask: Ask) -> Reply {
    on_slot(sitting, ask, Move::Quarantine)
}

pub(super) fn next(sitting: &mut Sitting, ask: Ask) -> Reply {
    make(sitting, ask, |_, _| Ok(Move::Continue))
}

pub(super) fn hand(sitting: &mut Sitting, ask: Ask) -> Reply {
    Ok(sitting.screen(ask.who, board::hand_and_moves))
}

pub(super) fn tableau(sitting: &mut Sitting, ask: Ask) -> Reply {
    Ok(sitting.screen(ask.who, board::tableau_and_boss))
}

pub(super) fn hint(sitting: &mut Sitting, ask: Ask) -> Reply {
    Ok(sitting.screen(ask.who, |view, company| {
        guide::hint(view, company.pen).unwrap_or_else(|| "A companion would wait.".into())
    }))
}

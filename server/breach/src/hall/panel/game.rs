//! A breach in progress as data, with each move on the card that it concerns.

use serde::Serialize;

use super::{Choice, Points};
use crate::{
    defs::{Face, Role, Tag},
    game::{Held, Move, Own, View},
    screen::{Company, board, hand},
    wording,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Board {
    round: u32,
    kept: usize,
    challenges_left: usize,
    tableau: Vec<Slot>,
    boss: Boss,
    facing: Option<Facing>,
    needs: Vec<Need>,
    boon: Option<String>,
    hand: Vec<Card>,
    abilities: Vec<Card>,
    committed: Option<Card>,
    discards: usize,
    ahead: Vec<Glimpse>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Slot {
    slot: usize,
    state: &'static str,
    name: Option<String>,
    tags: Vec<Tag>,
    text: String,
    moves: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Boss {
    name: String,
    tags: Vec<Tag>,
    state: &'static str,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Facing {
    name: String,
    kind: String,
    flavour: String,
    stakes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Need {
    tag: Tag,
    called_by: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Card {
    name: String,
    role: &'static str,
    cost: Cost,
    tags: Vec<Tag>,
    covers: Vec<Tag>,
    counters: bool,
    text: String,
    moves: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Cost {
    #[serde(flatten)]
    typed: Points,
    any: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Glimpse {
    name: String,
    tags: Vec<Tag>,
}

/// What a move is listed on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Hand(usize),
    Ability(usize),
    Slot(usize),
    Loose,
}

impl Board {
    /// `None` for a watcher.
    pub(super) fn of(view: &View, company: &Company) -> Option<Self> {
        let own = view.own.as_ref()?;
        let cards = |held: &[Held], place: fn(usize) -> Place| {
            let held = held.iter().enumerate();
            held.map(|(at, it)| card(view, it, moves(view, company, place(at)))).collect()
        };
        let needs = view.required.iter().map(|tag| Need {
            tag: tag.clone(),
            called_by: view.caller(tag).map(|seat| company.seats[seat].name.clone()),
        });
        let ahead =
            own.ahead().map(|(name, tags)| Glimpse { name: name.into(), tags: tags.into() });
        Some(Self {
            round: view.round,
            kept: view.kept,
            challenges_left: view.challenges_left,
            tableau: (0..view.tableau.slots.len()).map(|at| slot(view, company, at)).collect(),
            boss: boss(view),
            facing: facing(view),
            needs: needs.collect(),
            boon: board::boon_at_stake(view),
            hand: cards(&own.hand, Place::Hand),
            abilities: cards(&own.abilities, Place::Ability),
            committed: own.committed.as_ref().map(|it| card(view, it, Vec::new())),
            discards: own.owes,
            ahead: ahead.collect(),
        })
    }
}

fn slot(view: &View, company: &Company, at: usize) -> Slot {
    let seen = view.tableau.slots[at];
    let face_up = seen.filter(|it| it.face == Face::FaceUp).and_then(|it| it.card);
    Slot {
        slot: at + 1,
        state: match seen {
            None => "empty",
            Some(it) if it.face == Face::FaceDown => "down",
            Some(it) if it.is_quarantined => "quarantined",
            Some(_) => "up",
        },
        name: seen.and_then(|it| it.card).map(|it| it.name.clone()),
        tags: seen.map(|it| view.tags_showing(it).to_vec()).unwrap_or_default(),
        text: face_up
            .map(|it| wording::resonance_lying(it, Face::FaceUp).join(" "))
            .unwrap_or_default(),
        moves: moves(view, company, Place::Slot(at)),
    }
}

fn boss(view: &View) -> Boss {
    let (state, text) = match view.spawn {
        Some(it) if view.faces_boss() => {
            ("faced", format!("It has spawned {}.", wording::timing(it.is_early)))
        }
        Some(_) => ("spawned", board::nearness(view).to_string()),
        None => ("waiting", board::nearness(view).to_string()),
    };
    Boss { name: view.boss.name.clone(), tags: view.boss.required_tags.clone(), state, text }
}

fn facing(view: &View) -> Option<Facing> {
    let (name, kind, flavour) = match view.challenge {
        Some(it) => (&it.name, &*it.kind, &it.flavour),
        None if view.faces_boss() => (&view.boss.name, "Boss", &view.boss.flavour),
        None => return None,
    };
    let stakes = board::stakes(view);
    Some(Facing { name: name.clone(), kind: kind.to_owned(), flavour: flavour.clone(), stakes })
}

fn card(view: &View, held: &Held, moves: Vec<Choice>) -> Card {
    let counter = held.card.perfect_counter.as_ref().map(|kind| format!("Counters any {kind}."));
    let (role, text) = match held.card.role() {
        Role::Action => ("action", counter.unwrap_or_default()),
        Role::Utility => ("utility", wording::card(held.card)),
        Role::Gear => ("gear", wording::card(held.card)),
    };
    Card {
        name: held.card.name.clone(),
        role,
        cost: Cost { typed: held.price.typed.into(), any: held.price.any },
        tags: if held.card.role() == Role::Action { held.tags.clone() } else { Vec::new() },
        covers: view.would_cover(held),
        counters: view.is_countered_by(held.card),
        text,
        moves,
    }
}

/// The moves that concern no card.
pub(super) fn loose_moves(view: &View, company: &Company) -> Vec<Choice> {
    moves(view, company, Place::Loose)
}

fn moves(view: &View, company: &Company, place: Place) -> Vec<Choice> {
    let Some(own) = &view.own else { return Vec::new() };
    let moves = own.moves.iter().copied();
    let moves = moves.filter(|&it| listing(it).0 == place && hand::is_worth_listing(view, it));
    let choices = moves.map(|play| {
        let choice = Choice::own(label(view, own, company, play), command(view, own, play));
        if play.is_for_team() { choice.for_team(company) } else { choice }
    });
    choices.collect()
}

/// The line for a move. It names its card, since a number may mean another card by the time that a
/// second click arrives.
fn command(view: &View, own: &Own, play: Move) -> String {
    let (place, verb) = listing(play);
    let names = |held: &[Held]| held.iter().map(|it| Some(it.card.name.clone())).collect();
    let (names, at): (Vec<_>, _) = match place {
        Place::Hand(at) => (names(&own.hand), at),
        Place::Ability(at) => (names(&own.abilities), at),
        Place::Slot(at) => {
            let cards = view.tableau.slots.iter().map(|it| it.and_then(|it| it.card));
            (cards.map(|card| card.map(|it| it.name.clone())).collect(), at)
        }
        Place::Loose => return hand::words(view, play),
    };
    // Copies in a hand are alike, but two abilities or slots of one name need not be.
    let is_clear = matches!(place, Place::Hand(_)) || !names[..at].contains(&names[at]);
    match names[at].as_ref().filter(|_| is_clear) {
        Some(name) => format!("{} {name}{}", verb.to_lowercase(), aim(view, own, play)),
        None => hand::words(view, play),
    }
}

/// The words for what a card or an ability is aimed at, if anything, after a space.
fn aim(view: &View, own: &Own, play: Move) -> String {
    let (held, at) = match play {
        Move::Play { card, aim: Some(at) } => (&own.hand[card], at),
        Move::Use { ability, aim: Some(at) } => (&own.abilities[ability], at),
        _ => return String::new(),
    };
    let target = held.aim.and_then(|aim| hand::target(view, aim, at));
    target.map(|(link, target)| format!(" {link} {target}")).unwrap_or_default()
}

/// Where a move is listed, and its verb.
fn listing(play: Move) -> (Place, &'static str) {
    match play {
        Move::Commit { card, .. } => (Place::Hand(card), "Commit"),
        Move::Play { card, .. } => (Place::Hand(card), "Play"),
        Move::Discard(card) => (Place::Hand(card), "Discard"),
        Move::Show(card) => (Place::Hand(card), "Show"),
        Move::Use { ability, .. } => (Place::Ability(ability), "Use"),
        Move::Purge(slot) => (Place::Slot(slot), "Purge"),
        Move::Flip(slot) => (Place::Slot(slot), "Flip"),
        Move::Quarantine(slot) => (Place::Slot(slot), "Quarantine"),
        Move::Pass => (Place::Loose, "Pass"),
        Move::Recall => (Place::Loose, "Recall"),
        Move::Continue => (Place::Loose, "Next"),
    }
}

fn label(view: &View, own: &Own, company: &Company, play: Move) -> String {
    let terms = match play {
        Move::Purge(_) | Move::Quarantine(_) => hand::price(view, own, play, company.pen),
        _ => aim(view, own, play),
    };
    listing(play).1.to_owned() + &terms
}

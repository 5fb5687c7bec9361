//! Finds the offer or the item that a command is aimed at.

use chitter_text::{NameMatch, Pen, Text, closest, quote, text, typed};

use crate::{
    action::Refusal,
    state::Spot,
    view::{About, Held, Offer, View},
};

pub(super) fn pick_named<'a, T>(
    asked: &str,
    all: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T, Refusal> {
    let mut all: Vec<_> = all.into_iter().collect();
    match all.iter().position(|(name, _)| NameMatch::AnyOrder.matches(asked, name)) {
        Some(index) => Ok(all.swap_remove(index).1),
        None => {
            let names = Text::join(all.iter().map(|(name, _)| typed(name.to_lowercase())), ", ");
            Err(Refusal::because(text!["choose from ", names]))
        }
    }
}

/// One of the offers that share a word, by its number or its name.
pub(super) fn choose_offer<'o, 'a>(
    offers: &[&'o Offer<'a>],
    asked: &str,
    pen: Pen,
) -> Result<&'o Offer<'a>, Refusal> {
    if asked.starts_with('#') {
        let meant = offers.iter().copied().find(|it| it.handle().as_deref() == Some(asked));
        return meant.ok_or_else(|| Refusal::because("that is not on offer any more"));
    }
    let name = |offer: &Offer<'a>| match &offer.about {
        About::Name(name) | About::Choice { label: name, .. } => Some(*name),
        About::Item(item) => Some(item.name),
        _ => None,
    };
    let is_meant = |it: &Offer<'a>| {
        it.key == asked
            || name(it)
                .is_none_or(|name| asked.is_empty() || NameMatch::AnyOrder.matches(asked, name))
    };
    let meant: Vec<_> = offers.iter().copied().filter(|it| is_meant(it)).collect();
    match meant[..] {
        [offer] => Ok(offer),
        [] => {
            Err(which(pen, offers.iter().map(|it| (it.key.clone(), name(it).unwrap_or(it.word)))))
        }
        _ => Err(which(pen, meant.iter().map(|it| (it.key.clone(), name(it).unwrap_or(it.word))))),
    }
}

/// One of the player's items, for the command `verb`.
pub(super) fn find_item<'v, 'a>(
    view: &'v View<'a>,
    verb: &str,
    asked: &str,
) -> Result<&'v Held<'a>, Refusal> {
    if asked.starts_with('#') {
        let meant = view.items.iter().find(|it| it.handle() == asked);
        return meant.ok_or_else(|| Refusal::because("that is not there any more"));
    }
    let list = |items: &[&Held<'a>]| {
        which(view.pen, items.iter().map(|it| (format!("{verb} {}", it.number), it.item.name)))
    };
    let suits = |held: &&Held| match (verb, held.spot) {
        ("use", spot) => matches!(spot, Spot::Belt(_)),
        ("wear", spot) => matches!(spot, Spot::Pack(_) | Spot::Stash(_)),
        ("remove", spot) => matches!(spot, Spot::Worn(_)),
        ("bring", spot) => matches!(spot, Spot::Stash(_)),
        ("store", spot) => matches!(spot, Spot::Worn(_) | Spot::Pack(_)),
        ("sell" | "drop" | "examine", _) => true,
        _ => held.item.is_unidentified,
    };
    if asked.is_empty() {
        let fit: Vec<_> = view.items.iter().filter(suits).collect();
        return Err(if fit.is_empty() {
            Refusal::because(text!["you have nothing to ", verb])
        } else {
            list(&fit)
        });
    }
    let is_meant = |it: &&Held| {
        asked.parse() == Ok(it.number)
            || NameMatch::AnyOrder.matches(asked, it.item.name)
            || it.item.slot.is_some_and(|it| it.word() == asked)
    };
    let mut meant: Vec<_> = view.items.iter().filter(is_meant).collect();
    if meant.iter().any(suits) {
        meant.retain(suits);
    }
    match meant[..] {
        [held, ref others @ ..] if others.iter().all(|it| it.handle() == held.handle()) => Ok(held),
        [] => Err(Refusal(
            match closest(asked, view.items.iter().flat_map(|it| it.item.name.split(' '))) {
                Some(word) => {
                    text!["Did you mean ", typed(text![verb, " ", word.to_lowercase()]), "?"]
                }
                None => text![
                    "You have no ",
                    quote(asked),
                    ". Type ",
                    typed("i"),
                    " to see what you have."
                ],
            },
        )),
        _ => Err(list(&meant)),
    }
}

fn which<'a>(pen: Pen, choices: impl Iterator<Item = (String, &'a str)>) -> Refusal {
    let choices = choices.map(|(line, name)| text![typed(line), " (", pen.authored(name), ")"]);
    Refusal(text!["Which? ", Text::join(choices, ", "), "."])
}

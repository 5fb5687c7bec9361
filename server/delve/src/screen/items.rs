//! Lists of items.

use std::collections::BTreeSet;

use chitter_text::{Pen, Text, Tone, command, text};

use crate::{
    defs::Delve,
    state::{Risk, Spot},
    view::{Held, ItemView, View},
    words::{self, figure},
};

/// What an item does, as far as that is known.
pub(super) fn facts(delve: &Delve, item: &ItemView, pen: Pen) -> Vec<Text> {
    let Some(slot) = item.slot else { return vec![text!["does nothing for now"]] };
    let mut facts = Vec::from_iter(words::deeds(delve, item.deeds, pen).iter().map(Text::from));
    if item.is_unidentified {
        facts.push(text!["unidentified ", item.rarity.word(), " ", slot.word()]);
    }
    facts.extend(item.damage.map(|it| text![figure(it, pen), " damage"]));
    let effects = item.effects.iter();
    facts.extend(effects.map(|&(it, seen)| words::effect_as(it, &figure(seen, pen), pen).into()));
    facts.extend(item.curse.map(|curse| {
        Tone::Alert.paint(text!["cursed: ", words::effects(&curse.effects, pen).join(", ")])
    }));
    facts
}

pub(crate) fn held_facts(delve: &Delve, held: &Held, pen: Pen) -> Vec<Text> {
    let mut facts = facts(delve, &held.item, pen);
    facts.extend(held.is_stuck.then(|| text!["will not come off"]));
    facts
}

pub(super) fn name(item: &ItemView, count: usize, pen: Pen) -> Text {
    let name = Tone::ItemName.paint(pen.authored(item.name));
    if count > 1 { text![name, " ", pen.times(count)] } else { name }
}

/// An item with its number, its risk and what it does.
fn row(delve: &Delve, held: &Held, pen: Pen) -> Text {
    let number = pen.align_right(2, command(held.number));
    let name = text![number, " ", name(&held.item, held.count, pen)];
    pen.facts([(name, 25), (held.risk.tag(), 11)], held_facts(delve, held, pen))
}

/// The items, under the headings of where they are.
fn list(delve: &Delve, view: &View) -> Text {
    let capacity = &delve.rules.capacity;
    let place = |held: &Held| match held.spot {
        Spot::Belt(_) => ("Belt", Some(capacity.belt)),
        Spot::Worn(_) => ("Worn", None),
        Spot::Pack(_) => ("Pack", Some(capacity.pack)),
        Spot::Stash(_) => ("Stash", Some(capacity.stash)),
    };
    let mut list = Text::default();
    for group in view.items.chunk_by(|a, b| place(a) == place(b)) {
        let (title, room) = place(&group[0]);
        let fill = room.map(|it| text![" ", view.pen.fraction(group.len(), it.get())]);
        list.line(Tone::Heading.paint(text![title, fill.unwrap_or_default()]));
        group.iter().for_each(|it| list.line(row(delve, it, view.pen)));
    }
    list
}

/// Every item with its risk, and what each of those risks means.
fn risks(delve: &Delve, view: &View) -> Text {
    let mut text = list(delve, view);
    for risk in BTreeSet::from_iter(view.items.iter().map(|it| it.risk)) {
        text.line(Tone::Faint.paint(text![risk.word(), " is ", risk.meaning(), "."]));
    }
    text
}

/// What dying would cost. Only a screen gets the whole inventory, which is slow to hear and which
/// a panel lists already.
pub(super) fn stakes(delve: &Delve, view: &View) -> Text {
    if view.pen == Pen::Screen {
        return risks(delve, view);
    }
    let lost = view.items.iter().filter(|it| it.risk > Risk::Protected);
    match Text::join(lost.map(|it| name(&it.item, it.count, view.pen)), ", ") {
        names if names.is_empty() => text!["None of your items would be lost if you died."],
        names => text!["Lost if you die below: ", names, "."],
    }
}

pub(super) fn inventory(delve: &Delve, view: &View) -> Text {
    let verbs = match view.vitals.depth {
        Some(_) => &["use", "wear", "remove", "drop", "examine"][..],
        None => &["wear", "bring", "store", "sell", "identify", "drop", "examine"],
    };
    let mut text = view.pen.heading("What you are carrying");
    text.line(risks(delve, view));
    text.line(text![
        "With a number or name: ",
        Text::join(verbs.iter().map(|&it| command(it)), ", "),
        "."
    ]);
    text
}

pub(super) fn examine(delve: &Delve, held: &Held, pen: Pen) -> Text {
    let mut text = row(delve, held, pen);
    if let Some(flavour) = held.item.flavour {
        text.line(pen.indent(5, pen.authored(flavour)));
    }
    text.line(pen.indent(5, Tone::Faint.paint(text!["It is ", held.risk.meaning(), "."])));
    if let Some(worth) = held.worth {
        text.line(
            pen.indent(5, Tone::Faint.paint(text!["The Merchant would pay ", worth, " gold."])),
        );
    }
    text
}

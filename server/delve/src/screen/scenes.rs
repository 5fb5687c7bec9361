//! The screen for each kind of moment.

use chitter_text::{Pen, Text, Tone, command, count, lines, prose, text};

use super::{items, records};
use crate::{
    action::{Action, Payment},
    defs::Delve,
    exact::Exact,
    state::{Make, Spot},
    view::{BAR, ChestView, Figure, FoeView, Readiness, RoomView, Scene, View, Vitals},
};

/// The name and looks of a place, or a question and what it is about.
pub(crate) fn title<'a>(delve: &'a Delve, view: &View<'a>) -> (Text, &'a str) {
    let (camp, depth) = (&delve.rules.camp, view.vitals.depth.unwrap_or(1));
    let pen = view.pen;
    let (title, description) = match &view.scene {
        Scene::Camp { .. } => (pen.authored(&camp.name), &*camp.description),
        Scene::Merchant => (text!["The Merchant"], &*delve.rules.merchant.description),
        Scene::Room(seen) => (text![pen.authored(seen.name), ", floor ", depth], seen.description),
        Scene::Fight(foe) => (pen.authored(foe.name), ""),
        Scene::Departure { name, description } => {
            (text!["Enter ", pen.authored(name), "?"], *description)
        }
        Scene::Leaving { is_retreat: true } => (text!["Retreat?"], ""),
        Scene::Leaving { is_retreat: false } => (text!["Extract?"], ""),
        Scene::Abandoning => (
            text!["Abandon this run?"],
            "It counts as a death: your carried gold is lost, and these are at stake.",
        ),
        Scene::Adrift => (
            text!["Between the walls"],
            "The dungeon has shifted, and this floor is not there just now. You can come back \
             later to see if it has returned, or go home for free with all that you carry.",
        ),
    };
    (title.capitalized(), description)
}

fn headed(delve: &Delve, view: &View) -> Text {
    let (title, description) = title(delve, view);
    lines([view.pen.heading(title), view.pen.authored(description)])
}

/// The name and looks of a place in which the player may stay a while.
pub(super) fn setting(delve: &Delve, view: &View) -> Text {
    match view.scene {
        Scene::Camp { is_new: true } => {
            let welcome = Tone::Speech.paint(view.pen.authored(&delve.rules.camp.welcome));
            let blank = view.pen.blank_line();
            lines([headed(delve, view), text![blank, welcome, blank]])
        }
        Scene::Camp { .. } | Scene::Merchant | Scene::Room(_) => headed(delve, view),
        _ => Text::default(),
    }
}

/// The rows that stand between the setting and the menu.
pub(super) fn details(delve: &Delve, view: &View) -> Vec<Text> {
    match &view.scene {
        Scene::Merchant => merchant(delve, view),
        Scene::Fight(foe) => vec![fight(foe)],
        Scene::Camp { .. } | Scene::Room(_) => remarks(delve, view),
        _ => [headed(delve, view)].into_iter().chain(remarks(delve, view)).collect(),
    }
}

/// The rows that describe a scene, besides its title, its enemy and what can be bought or sold.
pub(crate) fn remarks(delve: &Delve, view: &View) -> Vec<Text> {
    match &view.scene {
        Scene::Camp { .. } => Vec::from_iter(camp(delve, view)),
        Scene::Departure { .. } => departure(delve, view),
        Scene::Room(seen) => room(delve, view, seen),
        Scene::Leaving { is_retreat } => leaving(delve, view, *is_retreat),
        Scene::Abandoning => vec![items::stakes(delve, view)],
        Scene::Fight(foe) => Vec::from_iter(weakness(foe)),
        Scene::Merchant | Scene::Adrift => Vec::new(),
    }
}

fn camp(delve: &Delve, view: &View) -> Option<Text> {
    let unidentified = view.items.iter().filter(|it| it.item.is_unidentified).count();
    (unidentified > 0).then(|| {
        let items = count(unidentified, "unidentified item");
        let price = delve.rules.camp.identify.get();
        prose(&format!("You have {items}. The Chronicler will `identify` one for {price} gold."))
    })
}

fn merchant(delve: &Delve, view: &View) -> Vec<Text> {
    let pen = view.pen;
    let spare = view.items.iter().filter(|it| matches!(it.spot, Spot::Stash(_) | Spot::Pack(_)));
    let bids = spare.filter_map(|held| {
        let worth = held.worth.filter(|&it| it > 0)?;
        let cells = [
            (command(text!["sell ", held.number]), 9),
            (items::name(&held.item, 1, pen), 22),
            (Tone::Gold.paint(text![worth, " gold"]), 10),
        ];
        Some(pen.facts(cells, items::facts(delve, &held.item, pen)))
    });
    let mut rows: Vec<_> = bids.collect();
    if !rows.is_empty() {
        rows.insert(0, text!["He will buy:"]);
    }
    rows
}

fn departure(delve: &Delve, view: &View) -> Vec<Text> {
    let mut rows = vec![items::stakes(delve, view)];
    if view.items.iter().any(|it| matches!(it.spot, Spot::Stash(_))) {
        let most = count(delve.rules.capacity.bring.get(), "item");
        rows.push(prose(&format!("You may `wear` or `bring` up to {most} from the stash.")));
    }
    let Vitals { gold, dread, .. } = view.vitals;
    rows.push(text!["Your ", gold, " gold stays in the bank. You start at ", dread, " Dread."]);
    rows.extend(records::lesson(delve, &view.vitals, view.pen));
    rows
}

fn leaving(delve: &Delve, view: &View, is_retreat: bool) -> Vec<Text> {
    let is_free = view.offers.iter().any(|it| it.action == Action::Leave(Payment::Nothing));
    let terms = match is_retreat {
        true => text![
            "You return to the stairs above, and this floor is built anew. All stays at stake."
        ],
        false => text![
            "Go now, and you keep all of this and bank your ",
            view.vitals.gold,
            if is_free { " gold." } else { " gold, less the price." },
            if view.pen == Pen::Screen { "\nIf you stay, this is what is at stake:" } else { "" }
        ],
    };
    let mut rows = vec![terms, items::stakes(delve, view)];
    if view.offers.iter().any(|it| matches!(it.action, Action::Leave(Payment::Item(Spot::Worn(_)))))
    {
        rows.push(text![
            "You have neither the gold nor anything in your pack, so it must be worn gear."
        ]);
    }
    rows
}

fn room(delve: &Delve, view: &View, seen: &RoomView) -> Vec<Text> {
    let pen = view.pen;
    let mut rows = Vec::from_iter(seen.chest.iter().flat_map(|it| chest(delve, it, pen)));
    rows.extend(seen.warning.map(|it| Tone::Speech.paint(pen.authored(it))));
    rows.extend(seen.readiness.iter().flat_map(|it| readiness(&view.vitals, it, pen)));
    rows.extend(seen.respite.map(|moves| {
        Tone::Alert.paint(match moves {
            0 => text!["The way out is open, but your next move will seal it."],
            _ => text!["The way out stays open for ", count(moves, "more move"), "."],
        })
    }));
    rows
}

fn chest(delve: &Delve, chest: &ChestView, pen: Pen) -> Vec<Text> {
    let looks = Tone::Gold.paint(match chest.make {
        Make::Plain => "A chest stands against the wall.",
        Make::Locked => "A chest stands here, locked and banded in iron. It will hold good gear.",
        Make::Ornate => "An ornate chest stands here, too big to hold only one thing.",
    });
    let Some((gold, within)) = &chest.contents else { return vec![looks] };
    let seen = within.iter().flat_map(|it| match it.is_unidentified {
        true => items::facts(delve, it, pen),
        false => vec![items::name(it, 1, pen)],
    });
    let contents = [text![*gold, " gold"]].into_iter().chain(seen);
    vec![looks, pen.hang_list("Through a crack: ", contents)]
}

fn readiness(vitals: &Vitals, ready: &Readiness, pen: Pen) -> [Text; 4] {
    let advice = ready.advice;
    let health = Exact::of(vitals.hp).ratio(100, vitals.max_hp).floor();
    let (hp, dread, damage, potions) =
        (advice.hp.get(), advice.dread.get(), advice.damage.get(), advice.potions.get());
    let checks = [
        ("Health", format!("{health}%"), format!("{hp}% or more"), health >= hp),
        ("Dread", vitals.dread.to_string(), format!("under {dread}"), vitals.dread < dread),
        (
            "Damage",
            ready.damage.to_string(),
            format!("{damage} or more"),
            ready.damage.hundredths >= damage * 100,
        ),
        (
            "Potions",
            ready.potions.to_string(),
            format!("{potions} or more"),
            ready.potions >= potions as usize,
        ),
    ];
    checks.map(|(name, have, want, is_met)| {
        let verdict =
            if is_met { Tone::Healing.paint("ready") } else { Tone::Alert.paint("NOT READY") };
        pen.columns([(name.into(), 9), (have.into(), 7), (verdict, 11)], text!["advised: ", want])
    })
}

/// An enemy as a screen shows it. A listener is told of it by `spoken`.
fn fight(foe: &FoeView) -> Text {
    let mut screen =
        text![Tone::MobName.paint(foe.name), "  ", bar(foe.health), "  turn ", foe.turn];
    foe.statuses.iter().for_each(|it| screen.push(text![", ", it.word()]));
    let known = records::known(&foe.veteran, foe.hp, Pen::Screen);
    if !known.is_empty() {
        screen.line(text![Pen::Screen.hang_list("[", known), "]"]);
    }
    let notes = [
        weakness(foe),
        foe.telegraph.map(|it| Tone::Alert.paint(text!["!! ", it])),
        foe.hint.map(|it| Tone::Quest.paint(text!["[", it, "]"])),
    ];
    notes.into_iter().flatten().for_each(|it| screen.line(it));
    screen
}

fn weakness(foe: &FoeView) -> Option<Text> {
    let damage = foe.stunned_by?;
    Some(text!["Only one hit of ", damage, " or more will stun it. It cannot be dodged."])
}

/// `#` is health that it seems to have, and `?` health that it may have.
fn bar(health: Figure) -> Text {
    let Some(health) = health else { return text!["HP ???"] };
    let [sure, most] = [health.low, health.high].map(|it| it as usize);
    let filled = Tone::Damage.paint("#".repeat(sure) + &"?".repeat(most - sure));
    text!["HP |", filled, Tone::Faint.paint("-".repeat(BAR as usize - most)), "|"]
}

//! The options, each with its cost and what it does.

use chitter_text::{Text, Tone, column, command, text, width};

use super::{chart, hanging, items, phrases};
use crate::{
    action::{Action, Payment, Shelf, Step, Tactic},
    defs::Delve,
    state::{Page, Spot},
    view::{About, Offer, Scene, View},
    words,
};

/// What else the camp has, which works anywhere.
pub(super) const PAGES: [(&str, &str); 5] = [
    ("i", "items and stash"),
    ("c", "character"),
    ("k", "bestiary"),
    ("board", "the roll"),
    ("?", "help"),
];

pub(super) fn draw(delve: &Delve, view: &View) -> Text {
    let mut menu = Text::default();
    for offers in view.offers.chunk_by(|a, b| caption(view, a) == caption(view, b)) {
        if let Some(caption) = caption(view, &offers[0]) {
            menu.line(Tone::Heading.paint(caption));
        }
        menu.line(table(delve, view, offers));
    }
    if matches!(view.scene, Scene::Camp { .. }) {
        let pages = PAGES.map(|(key, name)| text![command(key), " ", name]);
        menu.line(hanging(text!["Also: "], pages));
    }
    menu
}

/// What an offer is listed under, where a menu has several kinds.
pub(super) fn caption(view: &View, offer: &Offer) -> Option<&'static str> {
    Some(match offer.action {
        Action::Explore(Step::Go(_)) => "Exits:",
        Action::Explore(Step::Open(_)) => "The chest:",
        Action::Explore(Step::Choose(_)) => "You may choose one:",
        Action::Explore(Step::Take(_)) => "On the floor:",
        Action::Explore(Step::Buy(_)) | Action::Buy(_) => "Type a number to buy:",
        _ if matches!(view.scene, Scene::Room(_) | Scene::Merchant) => "Or:",
        _ => return None,
    })
}

pub(super) fn table(delve: &Delve, view: &View, offers: &[Offer]) -> Text {
    let rows: Vec<_> = offers.iter().map(|it| (it, label(view, it), cost(view, it))).collect();
    let widest =
        |cells: &mut dyn Iterator<Item = String>| cells.map(|it| width(&it)).max().unwrap_or(0);
    let keys = widest(&mut rows.iter().map(|it| it.0.key.clone()));
    let labels = widest(&mut rows.iter().map(|it| it.1.to_string()));
    let costs = widest(&mut rows.iter().map(|it| it.2.to_string()));
    let rows = rows.into_iter().map(|(offer, label, cost)| {
        let key = text!["  ", column(command(&offer.key), keys + 2)];
        let cost = if costs > 0 { column(cost, costs + 2) } else { cost };
        // An attack that is out of reach needs no description, but a ware or a choice does.
        let mut notes = match (&offer.barred, &view.scene) {
            (Some(_), Scene::Fight(_)) => Vec::new(),
            _ => notes(delve, view, offer),
        };
        let barred = offer.barred.as_ref().filter(|_| !is_too_dear(view, offer));
        notes.extend(barred.map(|it| Tone::Faint.paint(text!["(", it, ")"])));
        if notes.is_empty() && offer.cost == 0 {
            return text![key, label];
        }
        hanging(text![key, column(label, labels + 2), cost], notes)
    });
    Text::join(rows, "\n")
}

/// A price beside the purse says enough of what cannot be afforded.
fn is_too_dear(view: &View, offer: &Offer) -> bool {
    matches!(offer.action, Action::Buy(_) | Action::Explore(_)) && offer.cost > view.vitals.gold
}

pub(crate) fn label(view: &View, offer: &Offer) -> Text {
    let word = Text::from(offer.word).capitalized();
    match (&offer.action, &offer.about) {
        (&Action::Use(stack, _), About::Item(item)) => items::name(
            item,
            view.items.iter().find(|it| it.spot == Spot::Belt(stack)).map_or(1, |it| it.count),
        ),
        (Action::Buy(_), About::Item(item)) => items::name(item, 1),
        (_, About::Item(item)) => text![word, " ", items::name(item, 1)],
        (_, About::Choice { label, .. }) => Text::from(*label),
        _ => word,
    }
}

pub(crate) fn cost(view: &View, offer: &Offer) -> Text {
    match offer.action {
        _ if offer.cost == 0 => Text::default(),
        Action::Fight(_) => text![offer.cost, " stamina"],
        _ if is_too_dear(view, offer) => Tone::Faint.paint(text![offer.cost, " gold"]),
        _ => Tone::Gold.paint(text![offer.cost, " gold"]),
    }
}

pub(crate) fn notes(delve: &Delve, view: &View, offer: &Offer) -> Vec<Text> {
    let rules = &delve.rules;
    let note = match (&offer.action, &offer.about) {
        (action, About::Item(item)) => {
            let shelf = match action {
                Action::Buy(Shelf::Stock(_)) => Some("only one"),
                Action::Buy(Shelf::Buyback(_)) => Some("buyback"),
                _ => None,
            };
            return items::facts(delve, item)
                .into_iter()
                .chain(shelf.map(|it| Tone::Faint.paint(it)))
                .collect();
        }
        (_, About::Name(name)) => format!("into {name}"),
        (_, About::Choice { gives_up, deeds, .. }) => {
            format!(
                "{}{}",
                gives_up.map(|it| format!("costs one {it}, ")).unwrap_or_default(),
                words::deeds(delve, deeds)
            )
        }
        (&Action::Explore(Step::Open(method)), &About::Opening { success, alarm }) => {
            let opening = method.opening(&rules.chests);
            let (tiers, second) = (opening.tiers.get(), opening.second_item.get());
            let parts = [
                (success < 100).then(|| format!("{success}% to open or it jams for good")),
                (tiers > 0).then(|| format!("+{tiers} rarity")),
                (second > 0).then(|| format!("{second}% second item")),
                Some(match alarm {
                    0 => "silent".to_owned(),
                    100 => "sure to draw an enemy".to_owned(),
                    _ => format!("{alarm}% to draw an enemy"),
                }),
            ];
            Vec::from_iter(parts.into_iter().flatten()).join(", ")
        }
        (&Action::Explore(Step::Go(room)), _) => return beyond(view, room),
        (Action::Explore(Step::Descend), _) => {
            format!("no way back, +{} Dread", rules.dread.descent.get())
        }
        (Action::Explore(Step::Wait), _) => "let it come".to_owned(),
        (&Action::Fight(tactic), about) => fighting(delve, tactic, about),
        (Action::Show(Page::Merchant), _) => "buy and sell".to_owned(),
        (Action::Show(Page::Leaving), _) => {
            let or = if offer.cost > 0 { "or one item; " } else { "free; " };
            format!(
                "{or}{}",
                if offer.word == "retreat" {
                    "back to the floor above"
                } else {
                    "go home with your loot"
                }
            )
        }
        (Action::Depart, _) => "back to the town".to_owned(),
        (Action::Leave(Payment::Gold(gold)), _) => format!("pay {gold} gold"),
        (Action::Leave(Payment::Dread(dread)), _) => format!("with nothing to pay: +{dread} Dread"),
        _ => String::new(),
    };
    phrases(&note)
}

fn beyond(view: &View, room: usize) -> Vec<Text> {
    let Scene::Room(seen) = &view.scene else { return Vec::new() };
    let tile = &seen.chart.tiles[room];
    let hunter = (seen.chart.watcher == Some(room)).then(|| Tone::Damage.paint("what hunts you"));
    let rarity = tile.rarity.map(|it| text![it.word(), " gear"]);
    [Some(chart::tone(tile.sign).paint(tile.sign.word())), rarity, hunter]
        .into_iter()
        .flatten()
        .collect()
}

fn fighting(delve: &Delve, tactic: Tactic, about: &About) -> String {
    let (combat, dread) = (&delve.rules.combat, &delve.rules.dread);
    match (tactic, about) {
        (Tactic::Heavy, About::Damage(damage)) => {
            format!("{damage} damage, {}% to stagger", combat.stagger.get())
        }
        (_, About::Damage(damage)) => format!("{damage} damage"),
        (_, About::Chance(chance)) => format!("{chance}% chance, +{} Dread", dread.fled.get()),
        (Tactic::Block, _) => format!("{}% less from every hit", combat.block.get()),
        (Tactic::Dodge, _) => "the first hit misses".to_owned(),
        _ => String::new(),
    }
}

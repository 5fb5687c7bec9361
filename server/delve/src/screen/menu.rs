//! The options, each with its cost and what it does.

use chitter_text::{Pen, Text, Tone, command, lines, text, width};

use super::{chart, items};
use crate::{
    action::{Action, Payment, ShopSlot, Step, Tactic},
    defs::Delve,
    state::{Page, Spot},
    view::{About, Offer, Scene, View},
    words,
};

/// The other pages that the camp's menu lists. They work anywhere.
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
        menu.line(lines(table(delve, view, offers)));
    }
    if matches!(view.scene, Scene::Camp { .. }) {
        let pages = PAGES.map(|(key, name)| text![command(key), " ", name]);
        menu.line(view.pen.hang_list("Also: ", pages));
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

/// A row for each offer.
pub(super) fn table(delve: &Delve, view: &View, offers: &[Offer]) -> Vec<Text> {
    let pen = view.pen;
    let cells = offers.iter().map(|it| [command(&it.key), label(view, it), cost(view, it)]);
    let cells: Vec<_> = cells.collect();
    let [keys, labels, costs] =
        [0, 1, 2].map(|at| cells.iter().map(|it| width(it[at].as_str())).max().unwrap_or(0));
    let rows = offers.iter().zip(cells).map(|(offer, [key, label, cost])| {
        // An attack that is out of reach needs no description, but a ware or a choice does.
        let notes = match (&offer.barred, &view.scene) {
            (Some(_), Scene::Fight(_)) => Vec::new(),
            _ => notes(delve, view, offer),
        };
        let barred = offer.why_barred(pen).filter(|_| !is_too_dear(view, offer));
        let barred = barred.map(|it| Tone::Faint.paint(text!["(", it, ")"]));
        if notes.is_empty() && barred.is_none() && offer.cost == 0 {
            return pen.columns([(key, keys + 2)], label);
        }
        let cost = (costs > 0).then_some((cost, costs + 2));
        let cells = [(key, keys + 2), (label, labels + 2)].into_iter().chain(cost);
        match barred {
            // Brackets make a pause of their own, so speech has no comma before them.
            Some(barred) if pen == Pen::Speech => text![pen.facts(cells, notes), " ", barred],
            _ => pen.facts(cells, notes.into_iter().chain(barred)),
        }
    });
    rows.collect()
}

/// Whether the player cannot afford an offer. Its price shows that, so no reason is listed.
fn is_too_dear(view: &View, offer: &Offer) -> bool {
    matches!(offer.action, Action::Buy(_) | Action::Explore(_)) && offer.cost > view.vitals.gold
}

pub(crate) fn label(view: &View, offer: &Offer) -> Text {
    let (word, pen) = (Text::from(offer.word).capitalized(), view.pen);
    match (&offer.action, &offer.about) {
        (&Action::Use(stack, _), About::Item(item)) => items::name(
            item,
            view.items.iter().find(|it| it.spot == Spot::Belt(stack)).map_or(1, |it| it.count),
            pen,
        ),
        (Action::Buy(_), About::Item(item)) => items::name(item, 1, pen),
        (_, About::Item(item)) => text![word, " ", items::name(item, 1, pen)],
        (_, About::Choice { label, .. }) => pen.authored(label),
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

/// The phrases that say what an offer does.
pub(crate) fn notes(delve: &Delve, view: &View, offer: &Offer) -> Vec<Text> {
    let (rules, pen) = (&delve.rules, view.pen);
    match (&offer.action, &offer.about) {
        (action, About::Item(item)) => {
            let shelf = match action {
                Action::Buy(ShopSlot::Stock(_)) => Some("only one"),
                Action::Buy(ShopSlot::Buyback(_)) => Some("buyback"),
                _ => None,
            };
            let shelf = shelf.map(|it| Tone::Faint.paint(it));
            items::facts(delve, item, pen).into_iter().chain(shelf).collect()
        }
        (_, About::Name(name)) => vec![text!["into ", pen.authored(name)]],
        (_, About::Choice { gives_up, deeds, .. }) => {
            let price = gives_up.map(|it| text!["costs one ", pen.authored(it)]);
            price
                .into_iter()
                .chain(words::deeds(delve, deeds, pen).iter().map(Text::from))
                .collect()
        }
        (&Action::Explore(Step::Open(method)), &About::Opening { success, alarm }) => {
            let opening = method.opening(&rules.chests);
            let (tiers, second) = (opening.tiers.get(), opening.second_item.get());
            let parts = [
                (success < 100).then(|| text![success, "% to open or it jams for good"]),
                (tiers > 0).then(|| text![pen.plus(tiers), " rarity"]),
                (second > 0).then(|| text![second, "% second item"]),
                Some(match alarm {
                    0 => text!["silent"],
                    100 => text!["sure to draw an enemy"],
                    _ => text![alarm, "% to draw an enemy"],
                }),
            ];
            parts.into_iter().flatten().collect()
        }
        (&Action::Explore(Step::Go(room)), _) => exit_notes(view, room),
        (Action::Explore(Step::Descend), _) => {
            vec![text!["no way back"], text![pen.plus(rules.dread.descent.get()), " Dread"]]
        }
        (Action::Explore(Step::Wait), _) => vec![text!["let it come"]],
        (&Action::Fight(tactic), about) => fighting(delve, tactic, about, pen),
        (Action::Show(Page::Merchant), _) => vec![text!["buy and sell"]],
        (Action::Show(Page::Leaving), _) => {
            let price = if offer.cost > 0 { "or one item; " } else { "free; " };
            let goal = match offer.word {
                "retreat" => "back to the floor above",
                _ => "go home with your loot",
            };
            vec![text![price, goal]]
        }
        (Action::Depart, _) => vec![text!["back to the town"]],
        (Action::Leave(Payment::Gold(gold)), _) => vec![text!["pay ", *gold, " gold"]],
        (Action::Leave(Payment::Dread(dread)), _) => {
            vec![text!["with nothing to pay: ", pen.plus(dread), " Dread"]]
        }
        _ => Vec::new(),
    }
}

fn exit_notes(view: &View, room: usize) -> Vec<Text> {
    let Scene::Room(seen) = &view.scene else { return Vec::new() };
    let tile = &seen.chart.tiles[room];
    let hunter = (seen.chart.watcher == Some(room)).then(|| Tone::Damage.paint("what hunts you"));
    let rarity = tile.rarity.map(|it| text![it.word(), " gear"]);
    [Some(chart::tone(tile.sign).paint(tile.sign.word())), rarity, hunter]
        .into_iter()
        .flatten()
        .collect()
}

fn fighting(delve: &Delve, tactic: Tactic, about: &About, pen: Pen) -> Vec<Text> {
    let (combat, dread) = (&delve.rules.combat, &delve.rules.dread);
    match (tactic, about) {
        (_, &About::Damage(damage)) => {
            let stagger =
                (tactic == Tactic::Heavy).then(|| text![combat.stagger.get(), "% to stagger"]);
            [text![words::figure(damage, pen), " damage"]].into_iter().chain(stagger).collect()
        }
        (_, &About::Chance(chance)) => {
            vec![text![chance, "% chance"], text![pen.plus(dread.fled.get()), " Dread"]]
        }
        (Tactic::Block, _) => vec![text![combat.block.get(), "% less from every hit"]],
        (Tactic::Dodge, _) => vec![text!["the first hit misses"]],
        _ => Vec::new(),
    }
}

//! Writes out each kind of definition in full.

use chitter_text::{Pen, Text, Tone, lines, list, text};

use crate::{
    defs::{
        Avatar, Boss, Breach, Card, Challenge, Condition, FEWEST_HEROES, Face, Form, MOST_HEROES,
        Resonance, Role, Tier,
    },
    wording::{self, Voice, sentence},
};

fn flavour(flavour: &str, pen: Pen) -> Text {
    if flavour.is_empty() { Text::default() } else { pen.row("", Tone::Faint.paint(flavour)) }
}

pub(super) fn card(card: &Card, pen: Pen) -> Text {
    let (label, how) = match card.role() {
        Role::Action => ("Covers", "commit it for its tags"),
        Role::Utility => ("Does", "a utility play"),
        Role::Gear => ("Does", "gear for your personal tableau"),
    };
    let title = text![
        Tone::ItemName.paint(&card.name),
        " (",
        card.cost.printed().written(pen),
        "): ",
        how,
        "."
    ];
    lines([
        pen.row("Card", title),
        pen.row(label, wording::card(card)),
        flavour(&card.flavour, pen),
    ])
}

/// A card's name, cost and text in one line.
pub(super) fn brief(card: &Card, pen: Pen) -> Text {
    let cost = card.cost.printed().written(pen);
    text![Tone::ItemName.paint(&card.name), " (", cost, "): ", wording::card(card)]
}

/// An ability's name, cost and text in one line. An ability that is always on shows no cost.
pub(super) fn ability(card: &Card, pen: Pen) -> Text {
    match card.role() {
        Role::Gear => {
            text![Tone::ItemName.paint(&card.name), " (always on): ", wording::card(card)]
        }
        _ => brief(card, pen),
    }
}

pub(super) fn resonance_title(card: &Resonance, pen: Pen) -> Text {
    text![Tone::SecretExit.paint(&card.name), " ", pen.tags(&card.tags)]
}

/// What a Resonance card does face up, with a space before each sentence.
pub(super) fn in_force(card: &Resonance) -> String {
    wording::resonance_lying(card, Face::FaceUp).iter().flat_map(|it| [" ", it]).collect()
}

pub(super) fn resonance(card: &Resonance, pen: Pen) -> Text {
    let text = pen.rows("Does", wording::resonance(card));
    lines([
        pen.row("Card", text![resonance_title(card, pen), ": Resonance."]),
        text,
        flavour(&card.flavour, pen),
    ])
}

pub(super) fn challenge(challenge: &Challenge, pen: Pen) -> Text {
    let title =
        text![Tone::RoomTitle.paint(&challenge.name), " (", &*challenge.kind, "): a Challenge."];
    let can_happen = |tier: &Tier| match tier {
        Tier::Success => challenge.required_tags.len() > 2 || !challenge.success.is_empty(),
        _ => true,
    };
    let tiers = Tier::ALL.into_iter().filter(can_happen).map(|tier| {
        format!("{tier}: {}.", wording::effects(challenge.effects(tier), Voice::Resolution))
    });
    let needs = pen.row("Needs", list(&challenge.required_tags, "and"));
    lines([
        pen.row("Card", title),
        needs,
        pen.rows("Tiers", tiers),
        flavour(&challenge.flavour, pen),
    ])
}

pub(super) fn needs([strong, success, low]: [usize; 3]) -> String {
    format!("{strong} for a Strong Success, {success} for a Success, {low} for a Low Fail.")
}

/// A Resonance card's name, or its id if it is gone.
pub(crate) fn threat_name(breach: &Breach, id: &str) -> String {
    breach.resonance.get(id).map_or(id, |card| &card.name).to_owned()
}

pub(super) fn boss(boss: &Boss, breach: &Breach, pen: Pen) -> Text {
    let plain = |it: &Condition| wording::condition(it, &|_| String::new());
    let form = |it: &Form| format!("With {}: {}.", plain(&it.when), wording::form(it));
    let slots = boss.resonance_max_slots.get();
    let counting = if boss.face_down_tags_count { " Face-down cards keep their tags." } else { "" };
    let trigger = plain(&boss.resonance_trigger_condition);
    let teams = [FEWEST_HEROES, MOST_HEROES].map(|heroes| {
        format!("{heroes} Heroes: {}", needs(boss.needs(heroes, boss.required_tags.len())))
    });
    let outcomes = Tier::ALL.map(|tier| {
        format!("{tier}: {}.", wording::outcome(boss.outcome(tier), |id| threat_name(breach, id)))
    });
    lines([
        pen.row(
            "Boss",
            text![Tone::Alert.paint(&boss.name), ", with a tableau of ", slots, " slots."],
        ),
        pen.row("Spawns", format!("With {trigger}, or when the Challenges run out.{counting}")),
        pen.row("Overflow", sentence(&wording::overflow(boss))),
        pen.row("Early", form(&boss.early_spawn_effects)),
        pen.row("Late", form(&boss.late_spawn_effects)),
        pen.rows("Modes", boss.modes.iter().map(|it| format!("{}. {}", it.name, form(&it.form)))),
        pen.rows("Needs", [list(&boss.required_tags, "and")].into_iter().chain(teams)),
        pen.rows("Ends", outcomes),
        flavour(&boss.flavour, pen),
    ])
}

pub(super) fn avatar(avatar: &Avatar, breach: &Breach, pen: Pen) -> Text {
    let abilities = avatar.abilities.iter().filter_map(|id| breach.cards.get(id));
    let abilities =
        abilities.enumerate().map(|(at, card)| text!["Tier ", at + 1, ": ", ability(card, pen)]);
    lines([
        pen.row("Avatar", text![Tone::MobName.paint(&avatar.name), ". ", &avatar.style]),
        pen.row("Drive", avatar.drive.drive().in_words()),
        pen.rows("Ability", abilities),
    ])
}

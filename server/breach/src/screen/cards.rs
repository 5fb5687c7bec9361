//! Each kind of definition, in full.

use chitter_text::{Text, Tone, text};

use super::{lines, row, rows};
use crate::{
    defs::{
        Avatar, Boss, Breach, Card, Challenge, Condition, FEWEST_HEROES, Face, Form, MOST_HEROES,
        Resonance, Role, Tier,
    },
    wording::{self, Voice, list, sentence},
};

fn flavour(flavour: &str) -> Text {
    if flavour.is_empty() { Text::default() } else { row("", Tone::Faint.paint(flavour)) }
}

pub(super) fn card(card: &Card) -> Text {
    let (label, how) = match card.role() {
        Role::Action => ("Covers", "commit it for its tags"),
        Role::Utility => ("Does", "a utility play"),
        Role::Gear => ("Does", "gear for your personal tableau"),
    };
    let title = text![
        Tone::ItemName.paint(&card.name),
        " (",
        card.cost.printed().to_string(),
        "): ",
        how,
        "."
    ];
    lines([row("Card", title), row(label, wording::card(card)), flavour(&card.flavour)])
}

/// A card's name, cost and text in one line.
pub(super) fn brief(card: &Card) -> Text {
    let cost = card.cost.printed().to_string();
    text![Tone::ItemName.paint(&card.name), " (", cost, "): ", wording::card(card)]
}

/// The same for an ability, which costs nothing if it is always on.
pub(super) fn ability(card: &Card) -> Text {
    match card.role() {
        Role::Gear => {
            text![Tone::ItemName.paint(&card.name), " (always on): ", wording::card(card)]
        }
        _ => brief(card),
    }
}

pub(super) fn resonance_title(card: &Resonance) -> Text {
    text![Tone::SecretExit.paint(&card.name), " [", card.tags.join(", "), "]"]
}

/// What a Resonance card does face up, with a space before each sentence.
pub(super) fn in_force(card: &Resonance) -> String {
    wording::resonance_lying(card, Face::FaceUp).iter().flat_map(|it| [" ", it]).collect()
}

pub(super) fn resonance(card: &Resonance) -> Text {
    let text = rows("Does", wording::resonance(card));
    lines([row("Card", text![resonance_title(card), ": Resonance."]), text, flavour(&card.flavour)])
}

pub(super) fn challenge(challenge: &Challenge) -> Text {
    let title =
        text![Tone::RoomTitle.paint(&challenge.name), " (", &*challenge.kind, "): a Challenge."];
    let can_happen = |tier: &Tier| match tier {
        Tier::Success => challenge.required_tags.len() > 2 || !challenge.success.is_empty(),
        _ => true,
    };
    let tiers = Tier::ALL.into_iter().filter(can_happen).map(|tier| {
        format!("{tier}: {}.", wording::effects(challenge.effects(tier), Voice::Resolution))
    });
    let needs = row("Needs", list(&challenge.required_tags, "and"));
    lines([row("Card", title), needs, rows("Tiers", tiers), flavour(&challenge.flavour)])
}

pub(super) fn needs([strong, success, low]: [usize; 3]) -> String {
    format!("{strong} for a Strong Success, {success} for a Success, {low} for a Low Fail.")
}

/// A Resonance card's name, or its id if it is gone.
pub(super) fn threat_name(breach: &Breach, id: &str) -> String {
    breach.resonance.get(id).map_or(id, |card| &card.name).to_owned()
}

pub(super) fn boss(boss: &Boss, breach: &Breach) -> Text {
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
        row("Boss", text![Tone::Alert.paint(&boss.name), ", with a tableau of ", slots, " slots."]),
        row("Spawns", format!("With {trigger}, or when the Challenges run out.{counting}")),
        row("Overflow", sentence(&wording::overflow(boss))),
        row("Early", form(&boss.early_spawn_effects)),
        row("Late", form(&boss.late_spawn_effects)),
        rows("Modes", boss.modes.iter().map(|it| format!("{}. {}", it.name, form(&it.form)))),
        rows("Needs", [list(&boss.required_tags, "and")].into_iter().chain(teams)),
        rows("Ends", outcomes),
        flavour(&boss.flavour),
    ])
}

pub(super) fn avatar(avatar: &Avatar, breach: &Breach) -> Text {
    let abilities = avatar.abilities.iter().filter_map(|id| breach.cards.get(id));
    let abilities =
        abilities.enumerate().map(|(at, card)| text!["Tier ", at + 1, ": ", ability(card)]);
    lines([
        row("Avatar", text![Tone::MobName.paint(&avatar.name), ". ", &avatar.style]),
        row("Drive", avatar.drive.drive().in_words()),
        rows("Ability", abilities),
    ])
}

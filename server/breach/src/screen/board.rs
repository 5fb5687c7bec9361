//! Writes the table as a player or a watcher sees it.

use chitter_text::{Pen, Text, Tone, count, lines, list, text};

use super::{Company, cards, hand, spoken};
use crate::{
    defs::{Condition, Face, Overflow, Tag, Tier},
    game::{HeroView, Phase, Seen, TagCall, View},
    wording::{self, Voice},
};

/// All that a seat or a watcher can see.
pub(crate) fn whole(view: &View, company: &Company) -> Text {
    let pen = company.pen;
    if pen == Pen::Speech {
        return spoken::whole(view, company);
    }
    lines([
        public(view, company),
        boon(view, pen),
        team(view, company),
        hand::hand(view, pen),
        hand::moves(view, company),
    ])
}

/// The part of the table that everyone can see.
pub(crate) fn public(view: &View, company: &Company) -> Text {
    lines([
        company.pen.banner(&format!("{}: {}", view.title, progress(view))),
        tableau_and_boss(view, company),
        facing(view, company.pen),
        needs(view, company),
    ])
}

pub(crate) fn tableau_and_boss(view: &View, company: &Company) -> Text {
    lines([tableau(view, company.pen, |_| true), boss(view, company.pen)])
}

/// What the prompt holds, and what is being waited for.
pub(crate) fn status(view: &View, company: &Company) -> Text {
    lines([
        wording::sentence(&progress(view)).into(),
        hand::summary(view, company.pen),
        needs(view, company),
        hand::moves(view, company),
    ])
}

/// "round 2, 1 kept, 7 to come".
pub(super) fn progress(view: &View) -> String {
    let ahead = match view.spawn {
        Some(_) if view.faces_boss() => "the boss".to_owned(),
        Some(_) => "the boss is next".to_owned(),
        None if view.challenges_left == 0 => "then the boss".to_owned(),
        None => format!("{} to come", view.challenges_left),
    };
    format!("round {}, {} kept, {ahead}", view.round, view.kept)
}

/// What is needed for the decision that has just come up.
pub(crate) fn step(view: &View, company: &Company) -> Text {
    let pen = company.pen;
    if pen == Pen::Speech {
        return spoken::step(view, company);
    }
    let moves = hand::moves(view, company);
    match view.phase {
        Phase::Challenge => whole(view, company),
        Phase::Resonance if view.own.as_ref().is_some_and(|own| own.owes > 0) => {
            lines([boss(view, pen), hand::hand(view, pen), moves])
        }
        Phase::Resolution(_) => lines([
            brief_tableau(view, pen),
            pen.row("Boss", nearness(view)),
            boon(view, pen),
            moves,
        ]),
        Phase::Refresh => {
            let drive = view.heroes.iter().enumerate();
            let drive = drive.map(|(seat, it)| text![company.who(seat), " ", it.drive.to_string()]);
            let drive = pen.row("Refresh", Text::join(drive, ", ").capitalized());
            lines([drive, live_tableau(view, pen), moves])
        }
        Phase::Resonance | Phase::Over(_) => moves,
    }
}

/// What may have changed for a player who has just moved.
pub(crate) fn after_own_move(view: &View, company: &Company) -> Text {
    match (company.me.is_some_and(|me| view.heroes[me].is_awaited), company.pen) {
        (true, Pen::Screen | Pen::Plain) => hand_and_moves(view, company),
        (true, Pen::Speech) => spoken::after_own_move(view, company),
        (false, _) => lines([needs(view, company), hand::moves(view, company)]),
    }
}

pub(crate) fn hand_and_moves(view: &View, company: &Company) -> Text {
    lines([needs(view, company), hand::hand(view, company.pen), hand::moves(view, company)])
}

/// What may have changed for the others.
pub(crate) fn after_other_move(view: &View, company: &Company) -> Text {
    match &view.own {
        Some(own) if own.owes > 0 && view.heroes[own.seat].is_awaited => {
            after_own_move(view, company)
        }
        _ => needs(view, company),
    }
}

/// The slots whose cards `is_wanted` picks, with the text that matters now.
fn tableau(view: &View, pen: Pen, is_wanted: impl Fn(Seen) -> bool) -> Text {
    let placed =
        view.tableau.slots.iter().enumerate().filter_map(|(slot, it)| Some((slot, (*it)?)));
    let mut text = Text::default();
    for (slot, seen) in placed.filter(|(_, seen)| is_wanted(*seen)) {
        let label = pen.label(if text.is_empty() { "Tableau" } else { "" });
        let mut body = slot_name(view, seen, pen);
        if let Some(card) = seen.card.filter(|_| seen.face == Face::FaceUp && !seen.is_quarantined)
        {
            body.push(cards::in_force(card));
        }
        text.line(pen.hang(text![label, slot + 1, " "], body));
    }
    if text.is_empty() { pen.row("Tableau", "Empty.") } else { text }
}

/// The cards that a Quarantine could be worth buying for.
pub(super) fn live_tableau(view: &View, pen: Pen) -> Text {
    tableau(view, pen, |it| it.face == Face::FaceUp && it.card.is_some_and(|it| it.bites()))
}

pub(super) fn brief_tableau(view: &View, pen: Pen) -> Text {
    let slots = view.tableau.slots.iter().enumerate();
    pen.rows(
        "Tableau",
        slots.filter_map(|(slot, it)| Some(text![slot + 1, " ", slot_name(view, (*it)?, pen)])),
    )
}

fn slot_name(view: &View, seen: Seen, pen: Pen) -> Text {
    let Some(card) = seen.card else { return Tone::Faint.paint("(face down, unseen)") };
    if seen.face == Face::FaceDown {
        let tags = view.tags_showing(seen);
        let still =
            if tags.is_empty() { String::new() } else { format!(", still {}", list(tags, "and")) };
        return Tone::Faint.paint(text![&card.name, " (face down", still, ")"]);
    }
    let quarantined = if seen.is_quarantined { " (quarantined)" } else { "" };
    text![cards::resonance_title(card, pen), quarantined]
}

fn boss(view: &View, pen: Pen) -> Text {
    if view.faces_boss() {
        return Text::default();
    }
    let tags = list(&view.boss.required_tags, "and");
    let name = pen.row("Boss", text![Tone::Alert.paint(&view.boss.name), " will need ", tags, "."]);
    lines([name, pen.row("", nearness(view))])
}

pub(super) fn boon(view: &View, pen: Pen) -> Text {
    pen.rows("Boon", boon_at_stake(view))
}

/// What a Purge would give up.
pub(crate) fn boon_at_stake(view: &View) -> Option<String> {
    let Phase::Resolution(it) = view.phase else { return None };
    (!it.boon.is_empty()).then(|| wording::sentence(&wording::effects(&it.boon, Voice::Resolution)))
}

/// A warning, if the boss has spawned or is about to.
pub(super) fn warning(view: &View) -> Option<Text> {
    let reading = &view.tableau;
    Some(Tone::Alert.paint(if let Some(spawn) = view.spawn {
        text!["It has spawned ", wording::timing(spawn.is_early), ", and is faced next round."]
    } else if reading.triggers_boss() || view.challenges_left == 0 {
        let form = wording::timing(reading.is_early());
        text!["As things stand, it spawns ", form, " as this round ends!"]
    } else if reading.occupied() < reading.slots.len() {
        return None;
    } else if view.boss.on_overflow.contains(&Overflow::SpawnBoss) {
        text!["One more card brings it!"]
    } else {
        text!["One more overflows."]
    }))
}

/// How near the boss is.
pub(crate) fn nearness(view: &View) -> Text {
    let outlook = warning(view).unwrap_or_else(|| {
        text!["It would be ", wording::timing(view.tableau.is_early()), " now."]
    });
    if view.spawn.is_some() {
        return outlook;
    }
    let reading = &view.tableau;
    let now = |part: &Condition| match part {
        Condition::AtLeast(it) | Condition::FewerThan(it) => {
            format!(" (now {})", reading.tally(it))
        }
        _ => String::new(),
    };
    let trigger = wording::condition(&view.boss.resonance_trigger_condition, &now);
    let slots = format!("{} of {} slots filled", reading.occupied(), reading.slots.len());
    text!["Spawns with ", trigger, ". ", slots, ". ", outlook]
}

pub(super) fn facing(view: &View, pen: Pen) -> Text {
    if let Some(challenge) = view.challenge {
        let name = text![Tone::RoomTitle.paint(&challenge.name), " (", &*challenge.kind, "). "];
        let title = text![name, Tone::Faint.paint(&challenge.flavour)];
        let stakes = stakes(view).join(" ").into();
        return pen.rows("Facing", [title, stakes].into_iter().filter(|it| !it.is_empty()));
    }
    if !view.faces_boss() {
        return Text::default();
    }
    let title =
        text![Tone::Alert.paint(&view.boss.name), ". ", Tone::Faint.paint(&view.boss.flavour)];
    pen.rows("Facing", [title].into_iter().chain(stakes(view).into_iter().map(Text::from)))
}

/// The outcomes at stake in the current Challenge, or else against the boss.
pub(crate) fn stakes(view: &View) -> Vec<String> {
    let Some(challenge) = view.challenge else {
        let forms = view.spawn.into_iter().flat_map(|spawn| &spawn.forms);
        let forms = forms.map(|(name, form)| format!("{name}: {}.", wording::form(form)));
        let needs = cards::needs(view.boss.needs(view.heroes.len(), view.required.len()));
        return forms.chain([format!("Cover {needs}")]).collect();
    };
    // The two likeliest tiers; `inspect` has the rest.
    let next_best = if view.required.len() <= 2 { Tier::LowFail } else { Tier::Success };
    let tiers = [Tier::StrongSuccess, next_best].map(|tier| (tier, challenge.effects(tier)));
    let tiers = tiers.into_iter().filter(|(_, effects)| !effects.is_empty());
    tiers
        .map(|(tier, it)| format!("{tier}: {}.", wording::effects(it, Voice::Resolution)))
        .collect()
}

/// Each Required Tag, and who has called it.
fn needs(view: &View, company: &Company) -> Text {
    if company.pen == Pen::Speech {
        return spoken::needs(view, company);
    }
    let tag = |tag: &Tag| match view.caller(tag) {
        Some(seat) => text![Tone::Healing.paint(&**tag), " (", company.who(seat), ")"],
        None => Tone::Alert.paint(text![&**tag, " (OPEN)"]),
    };
    let mut tags = Text::join(view.required.iter().map(tag), ", ");
    if view.faces_boss() {
        tags.push(text!["; ", view.required.len() - view.open().len(), " called."]);
    }
    if tags.is_empty() { tags } else { company.pen.row("Needs", tags) }
}

/// "Combat and Logic", as a Hero calls it.
pub(super) fn call(call: &TagCall) -> String {
    match call {
        TagCall { counters: true, .. } => "a Perfect Counter".to_owned(),
        TagCall { tags, .. } if tags.is_empty() => "no tag".to_owned(),
        TagCall { tags, .. } => list(tags, "and"),
    }
}

pub(super) fn team(view: &View, company: &Company) -> Text {
    let others = view.heroes.iter().zip(&company.seats).enumerate();
    let states =
        others.filter(|(seat, _)| company.me != Some(*seat)).map(|(seat, (hero, occupant))| {
            let away = if occupant.is_away { " (away) " } else { " " };
            text![company.name(seat), away, doing(view, hero), "."]
        });
    company.pen.row("Team", Text::join(states, " "))
}

/// What follows a Hero's name: "is thinking".
pub(crate) fn doing(view: &View, hero: &HeroView) -> String {
    match &hero.call {
        Some(it) => format!("calls {}", call(it)),
        None if hero.has_committed => "has committed quietly".to_owned(),
        None if hero.is_awaited => "is thinking".to_owned(),
        None if matches!(view.phase, Phase::Challenge) => "passes".to_owned(),
        None => format!("has {}", count(hero.hand, "card")),
    }
}

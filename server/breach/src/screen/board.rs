//! The table at a glance.

use chitter_text::{Text, Tone, column, count, text};

use super::{Company, MARGIN, cards, hand, hang, heading, lines, row, rows};
use crate::{
    defs::{Condition, Face, Overflow, Tag, Tier},
    game::{Call, HeroView, Phase, Seen, View},
    wording::{self, Voice, list},
};

/// All that a seat or a watcher can see.
pub(crate) fn whole(view: &View, company: &Company) -> Text {
    lines([
        public(view, company),
        boon(view),
        team(view, company),
        hand::hand(view),
        hand::moves(view, company),
    ])
}

/// The middle of the table.
pub(crate) fn public(view: &View, company: &Company) -> Text {
    let ahead = match view.spawn {
        Some(_) if view.faces_boss() => "the boss".to_owned(),
        Some(_) => "the boss is next".to_owned(),
        None if view.challenges_left == 0 => "then the boss".to_owned(),
        None => format!("{} to come", view.challenges_left),
    };
    let title = format!("{}: round {}, {} kept, {ahead}", view.title, view.round, view.kept);
    let tableau = tableau(view, |_| true);
    lines([heading(&title), tableau, boss(view), facing(view), needs(view, company)])
}

/// What is needed for the decision that has just come up.
pub(crate) fn step(view: &View, company: &Company) -> Text {
    let moves = hand::moves(view, company);
    match view.phase {
        Phase::Challenge => whole(view, company),
        Phase::Resonance if view.own.as_ref().is_some_and(|own| own.owes > 0) => {
            lines([boss(view), hand::hand(view), moves])
        }
        Phase::Resolution(_) => {
            lines([brief_tableau(view), row("Boss", nearness(view)), boon(view), moves])
        }
        Phase::Refresh => {
            let is_live =
                |it: Seen| it.face == Face::FaceUp && it.card.is_some_and(|it| it.bites());
            let drive = view.heroes.iter().enumerate();
            let drive = drive.map(|(seat, it)| text![company.who(seat), " ", it.drive.to_string()]);
            lines([
                row("Refresh", Text::join(drive, ", ").capitalized()),
                tableau(view, is_live),
                moves,
            ])
        }
        Phase::Resonance | Phase::Over(_) => moves,
    }
}

/// What may have changed for a player who has just moved.
pub(crate) fn after_own_move(view: &View, company: &Company) -> Text {
    match company.me.is_some_and(|me| view.heroes[me].is_awaited) {
        true => hand_and_moves(view, company),
        false => lines([needs(view, company), hand::moves(view, company)]),
    }
}

pub(crate) fn hand_and_moves(view: &View, company: &Company) -> Text {
    lines([needs(view, company), hand::hand(view), hand::moves(view, company)])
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
fn tableau(view: &View, is_wanted: impl Fn(Seen) -> bool) -> Text {
    let placed =
        view.tableau.slots.iter().enumerate().filter_map(|(slot, it)| Some((slot, (*it)?)));
    let mut text = Text::default();
    for (slot, seen) in placed.filter(|(_, seen)| is_wanted(*seen)) {
        let label =
            Tone::Heading.paint(column(if text.is_empty() { "Tableau" } else { "" }, MARGIN));
        let mut body = slot_name(view, seen);
        if let Some(card) = seen.card.filter(|_| seen.face == Face::FaceUp && !seen.is_quarantined)
        {
            body.push(cards::in_force(card));
        }
        text.line(hang(text![label, slot + 1, " "], body));
    }
    if text.is_empty() { row("Tableau", "Empty.") } else { text }
}

fn brief_tableau(view: &View) -> Text {
    let slots = view.tableau.slots.iter().enumerate();
    rows(
        "Tableau",
        slots.filter_map(|(slot, it)| Some(text![slot + 1, " ", slot_name(view, (*it)?)])),
    )
}

fn slot_name(view: &View, seen: Seen) -> Text {
    let Some(card) = seen.card else { return Tone::Faint.paint("(face down, unseen)") };
    if seen.face == Face::FaceDown {
        let tags = match &card.hooks().face_down_counts_as {
            _ if view.boss.face_down_tags_count && card.counts_for_trigger => &card.tags[..],
            Some(latent) => std::slice::from_ref(&latent.tag),
            None => &[],
        };
        let still =
            if tags.is_empty() { String::new() } else { format!(", still {}", list(tags, "and")) };
        return Tone::Faint.paint(text![&card.name, " (face down", still, ")"]);
    }
    let quarantined = if seen.is_quarantined { " (quarantined)" } else { "" };
    text![cards::resonance_title(card), quarantined]
}

fn boss(view: &View) -> Text {
    if view.faces_boss() {
        return Text::default();
    }
    let tags = list(&view.boss.required_tags, "and");
    let name = row("Boss", text![Tone::Alert.paint(&view.boss.name), " will need ", tags, "."]);
    lines([name, row("", nearness(view))])
}

/// What a Purge would give up.
fn boon(view: &View) -> Text {
    match view.phase {
        Phase::Resolution(it) if !it.boon.is_empty() => {
            row("Boon", wording::sentence(&wording::effects(&it.boon, Voice::Resolution)))
        }
        _ => Text::default(),
    }
}

/// How near the boss is.
fn nearness(view: &View) -> Text {
    if let Some(spawn) = view.spawn {
        let form = wording::timing(spawn.is_early);
        return Tone::Alert.paint(text!["It has spawned ", form, ", and is faced next round."]);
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
    let form = wording::timing(reading.is_early());
    let outlook = if reading.triggers_boss() || view.challenges_left == 0 {
        Tone::Alert.paint(text!["As things stand, it spawns ", form, " as this round ends!"])
    } else if reading.occupied() < reading.slots.len() {
        text!["It would be ", form, " now."]
    } else if view.boss.on_overflow.contains(&Overflow::SpawnBoss) {
        Tone::Alert.paint("One more card brings it!")
    } else {
        Tone::Alert.paint("One more overflows.")
    };
    text!["Spawns with ", trigger, ". ", slots, ". ", outlook]
}

fn facing(view: &View) -> Text {
    if let Some(challenge) = view.challenge {
        let name = text![Tone::RoomTitle.paint(&challenge.name), " (", &*challenge.kind, "). "];
        // The two likeliest tiers; `inspect` has the rest.
        let next_best = match view.required.len() {
            0..=2 => ("Low Fail", Tier::LowFail),
            _ => ("Success", Tier::Success),
        };
        let stakes = [("Strong Success", Tier::StrongSuccess), next_best].into_iter();
        let stakes =
            stakes.filter(|(_, tier)| !challenge.effects(*tier).is_empty()).map(|(label, tier)| {
                text![
                    label,
                    ": ",
                    wording::effects(challenge.effects(tier), Voice::Resolution),
                    "."
                ]
            });
        let title = text![name, Tone::Faint.paint(&challenge.flavour)];
        return rows(
            "Facing",
            [title, Text::join(stakes, " ")].into_iter().filter(|it| !it.is_empty()),
        );
    }
    if !view.faces_boss() {
        return Text::default();
    }
    let title =
        text![Tone::Alert.paint(&view.boss.name), ". ", Tone::Faint.paint(&view.boss.flavour)];
    let forms = view.spawn.into_iter().flat_map(|spawn| &spawn.forms);
    let forms = forms.map(|(name, form)| text![name, ": ", wording::form(form), "."]);
    let needs = cards::needs(view.boss.needs(view.heroes.len(), view.required.len()));
    rows("Facing", [title].into_iter().chain(forms).chain([text!["Cover ", needs]]))
}

/// Each Required Tag, and who has called it.
fn needs(view: &View, company: &Company) -> Text {
    let tag = |tag: &Tag| {
        let calls = |hero: &HeroView| {
            hero.call.as_ref().is_some_and(|it| it.counters || it.tags.contains(tag))
        };
        match view.heroes.iter().position(calls) {
            Some(seat) => text![Tone::Healing.paint(&**tag), " (", company.who(seat), ")"],
            None => Tone::Alert.paint(text![&**tag, " (OPEN)"]),
        }
    };
    let mut tags = Text::join(view.required.iter().map(tag), ", ");
    if view.faces_boss() {
        tags.push(text!["; ", view.required.len() - view.open().len(), " called."]);
    }
    if tags.is_empty() { tags } else { row("Needs", tags) }
}

/// "Combat and Logic", as a Hero calls it.
pub(super) fn call(call: &Call) -> String {
    match call {
        Call { counters: true, .. } => "a Perfect Counter".to_owned(),
        Call { tags, .. } if tags.is_empty() => "no tag".to_owned(),
        Call { tags, .. } => list(tags, "and"),
    }
}

fn team(view: &View, company: &Company) -> Text {
    let others = view.heroes.iter().zip(&company.seats).enumerate();
    let states =
        others.filter(|(seat, _)| company.me != Some(*seat)).map(|(seat, (hero, sitter))| {
            let state = match &hero.call {
                Some(it) => format!("calls {}", call(it)),
                None if hero.has_committed => "has committed quietly".to_owned(),
                None if hero.is_awaited => "is thinking".to_owned(),
                None if matches!(view.phase, Phase::Challenge) => "passes".to_owned(),
                None => format!("has {}", count(hero.hand, "card")),
            };
            text![company.name(seat), if sitter.is_away { " (away) " } else { " " }, state, "."]
        });
    row("Team", Text::join(states, " "))
}

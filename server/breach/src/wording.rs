//! Rules text. All of it is made from the effects themselves, so the two cannot disagree.

use chitter_text::{count, list};

use crate::defs::{
    Boss, Card, Condition, Count, Effect, End, Face, Form, Modifier, Outcome, Overflow, Resonance,
    Role, Tag, Target, Token,
};

/// Whose text an effect is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Hero(Target),
    Table,
    /// The table's, at a time when hands and Drive are about to be refreshed.
    Resolution,
}

/// `clause` with a capital and a full stop.
pub(crate) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

/// Effects as one clause, in lower case.
pub fn effects(effects: &[Effect], voice: Voice) -> String {
    let clauses: Vec<_> = effects.iter().map(|it| effect(it, voice)).collect();
    if clauses.is_empty() { "nothing".to_owned() } else { clauses.join("; ") }
}

fn effect(effect: &Effect, voice: Voice) -> String {
    let is_mine = voice == Voice::Hero(Target::You);
    let (who, s, your) = if is_mine { ("", "", "your") } else { ("each Hero ", "s", "their") };
    let which = if matches!(voice, Voice::Hero(_)) { "a" } else { "the oldest" };
    let clause = match effect {
        Effect::Draw(n) => format!("{who}draw{s} {}", count(n.get(), "card")),
        Effect::Discard(n) => format!("{who}discard{s} {}", count(n.get(), "card")),
        Effect::Filter(n) => format!("{who}draw{s} {0}, then discard{s} {0}", n.get()),
        Effect::Seek => format!("{who}draw{s} {your} next card with an open tag"),
        Effect::GainDrive(mix) => format!("{who}gain{s} {}", mix.drive().in_words()),
        Effect::LoseDrive(n) => format!("{who}lose{s} {} Drive of any type", n.get()),
        Effect::LoseGear => format!("{who}discard{s} {your} oldest gear"),
        Effect::AddTag(tag) => format!("{who}add{s} {tag} to {your} committed card"),
        Effect::LookAhead => format!("{who}see{s} the next Challenge and Resonance card"),
        Effect::ChangeTag(tag) => format!("change a Required Tag to {tag}"),
        Effect::Bury => "put the top Resonance card under its deck".to_owned(),
        Effect::AddResonance(End::Leftmost) => "add 1 face-down Resonance card".to_owned(),
        Effect::AddResonance(End::Rightmost) => {
            "add 1 face-down Resonance card to the rightmost empty slot".to_owned()
        }
        Effect::FlipUp => format!("turn {which} face-down Resonance card up"),
        Effect::FlipDown => format!("turn {which} face-up Resonance card down"),
        Effect::Purge => format!("discard {which} Resonance card"),
        Effect::Quarantine => format!("quarantine {which} face-up Resonance card"),
        Effect::FlipSelf => "turn this card face down".to_owned(),
        Effect::DiscardSelf => "discard this card".to_owned(),
        Effect::Notes(n) => format!("{} if the boss is silenced", count(n.get(), "extra note")),
    };
    let waits = voice == Voice::Resolution && effect.waits_for_refresh();
    if waits { format!("{clause} next round") } else { clause }
}

fn modifier(modifier: &Modifier, target: Target) -> String {
    let sort = modifier.only_with().map(|tag| format!("{tag} ")).unwrap_or_default();
    let (all, each) = match target {
        Target::You => ("your ", "your"),
        Target::EachHero => ("", "each Hero's"),
    };
    match modifier {
        Modifier::RequireTag { tag, .. } => format!("{sort}Challenges also require {tag}"),
        Modifier::GrantTag { tag, .. } => format!("{all}committed {sort}cards also have {tag}"),
        Modifier::Dearer { by, .. } => format!("{all}{sort}cards cost {} more Drive", by.get()),
        Modifier::Cheaper { by, .. } => format!("{all}{sort}cards cost {} less Drive", by.get()),
        Modifier::FirstCardCheaper(by) => {
            format!("{each} first card each Challenge costs {} less Drive", by.get())
        }
        Modifier::HandSize(by) => {
            let way = if by.get() < 0 { "fewer" } else { "more" };
            format!("{each} hand refills to {}", count(by.get().abs(), &format!("{way} card")))
        }
        Modifier::MoreDrive(mix) => format!("{each} Refresh adds {}", mix.drive().in_words()),
    }
}

/// What a Hero's card does. For one that is committed, that is its tags.
pub fn card(card: &Card) -> String {
    match card.role() {
        Role::Action => card.tags.join(", ") + &counter(card),
        Role::Utility => sentence(&effects(&card.effects, Voice::Hero(card.target))),
        Role::Gear => {
            let clauses: Vec<_> = card.ongoing.iter().map(|it| modifier(it, Target::You)).collect();
            sentence(&clauses.join("; "))
        }
    }
}

/// What follows the tags of a Perfect Counter.
pub(crate) fn counter(card: &Card) -> String {
    card.perfect_counter.as_ref().map(|kind| format!("; counters any {kind}")).unwrap_or_default()
}

/// The sentences of a Resonance card that matter while it lies this way.
pub(crate) fn resonance_lying(card: &Resonance, face: Face) -> Vec<String> {
    let hooks = card.hooks();
    let mut clauses = Vec::new();
    if face == Face::FaceUp {
        clauses.extend(card.ongoing().map(|it| modifier(it, Target::EachHero)));
        clauses.extend(hooks.triggers.iter().map(|it| {
            let then = effects(&it.then, Voice::Resolution);
            format!("on a {}{}, {then}", list(&it.tiers, "or"), requiring(it.with.as_ref()))
        }));
        clauses.extend(hooks.free_purge_with.as_ref().map(|tag| {
            format!("on a Strong Success{}, purging this keeps the boon", requiring(Some(tag)))
        }));
    } else {
        clauses.extend(hooks.face_down_counts_as.as_ref().map(|it| match it.always {
            true => format!("always counts as {} for the boss, even face down", it.tag),
            false => {
                format!("face down, counts as {0} for a boss that counts any {0} card", it.tag)
            }
        }));
        let on_flip = &card.effects.resonance_phase.on_flip_up;
        if !on_flip.is_empty() {
            clauses.push(format!("when turned face up, {}", effects(on_flip, Voice::Table)));
        }
    }
    if hooks.purge_on_success {
        let perk = "a Success may purge this in place of the Flip, and is rewarded as Strong";
        clauses.push(perk.to_owned());
    }
    clauses.iter().map(|it| sentence(it)).collect()
}

fn requiring(tag: Option<&Tag>) -> String {
    tag.map(|tag| format!(" that required {tag}")).unwrap_or_default()
}

/// Every sentence of a Resonance card.
pub fn resonance(card: &Resonance) -> Vec<String> {
    let on_reveal = &card.effects.resonance_phase.on_reveal;
    let mut lines = Vec::new();
    if !on_reveal.is_empty() {
        lines.push(format!("On reveal, {}.", effects(on_reveal, Voice::Table)));
    }
    lines.push(match (card.skips_tableau, card.default_state) {
        (true, _) => "Then it is discarded.".to_owned(),
        (false, Face::FaceUp) => "Enters face up.".to_owned(),
        (false, Face::FaceDown) => "Enters face down.".to_owned(),
    });
    for line in [Face::FaceUp, Face::FaceDown].into_iter().flat_map(|it| resonance_lying(card, it))
    {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    if !card.counts_for_trigger && !card.skips_tableau {
        lines.push("No boss counts its tags.".to_owned());
    }
    lines
}

/// "face-up Threat card".
pub(crate) fn sort(count: &Count) -> String {
    let state = match count.state {
        Some(Face::FaceUp) => "face-up ",
        Some(Face::FaceDown) => "face-down ",
        None => "",
    };
    format!("{state}{}card", count.tag.as_ref().map(|tag| format!("{tag} ")).unwrap_or_default())
}

/// A condition as something that the tableau has. `aside` adds a remark to each simple part.
pub fn condition(condition: &Condition, aside: &impl Fn(&Condition) -> String) -> String {
    let joined = |parts: &[Condition], word| {
        let part = |it: &Condition| match it {
            Condition::All(_) | Condition::Any(_) => format!("({})", self::condition(it, aside)),
            _ => self::condition(it, aside),
        };
        list(&parts.iter().map(part).collect::<Vec<_>>(), word)
    };
    let simple = match condition {
        Condition::All(parts) => return joined(parts, "and"),
        Condition::Any(parts) => return joined(parts, "or"),
        Condition::Full => "every slot filled".to_owned(),
        Condition::HalfFull => "half the slots filled".to_owned(),
        Condition::AtLeast(it) => format!("{} or more {}s", it.cards.get(), sort(it)),
        Condition::FewerThan(it) if it.cards.get() == 1 => format!("no {}", sort(it)),
        Condition::FewerThan(it) => format!("fewer than {} {}s", it.cards.get(), sort(it)),
    };
    simple + &aside(condition)
}

pub(crate) fn timing(is_early: bool) -> &'static str {
    if is_early { "Early" } else { "Late" }
}

/// What a form of a boss does, as one clause.
pub fn form(form: &Form) -> String {
    let mut clauses: Vec<_> = form.effects.iter().map(|it| effect(it, Voice::Table)).collect();
    clauses.extend(form.ongoing.iter().map(|it| match it {
        Modifier::RequireTag { tag, with: None } => format!("it also requires {tag}"),
        _ => modifier(it, Target::EachHero),
    }));
    if form.discard_on_fail.get() > 0 {
        let cards = count(form.discard_on_fail.get(), "card");
        clauses.push(format!("on a fail, each Hero starts the next breach {cards} short"));
    }
    if clauses.is_empty() { "nothing changes".to_owned() } else { clauses.join("; ") }
}

/// A boss's overflow rule, as one clause.
pub fn overflow(boss: &Boss) -> String {
    let steps = boss.on_overflow.iter().map(|step| match step {
        Overflow::FlipOldest => "the oldest face-down card turns up",
        Overflow::FlipAll => "every face-down card turns up",
        Overflow::DiscardOldest => "the oldest card is discarded",
        Overflow::DiscardIncoming => "the new card is discarded",
        Overflow::SpawnBoss => "the boss spawns",
    });
    list(&steps.collect::<Vec<_>>(), "and")
}

/// What a tier against a boss gives, as one clause. `name` names a Resonance card by its id.
pub fn outcome(outcome: &Outcome, name: impl Fn(&str) -> String) -> String {
    let notes = |rate: i32, each| (rate > 0).then(|| format!("{}{each}", count(rate, "note")));
    let parts = [
        notes(outcome.notes_per_challenge.get(), " per kept Challenge"),
        notes(outcome.notes_per_slot.get(), " per filled slot"),
        notes(outcome.lose_notes.get(), " lost"),
        outcome.token.map(|token| match token {
            Token::Silence => "a Silence token".to_owned(),
            Token::Breach => "a Breach token".to_owned(),
        }),
        outcome.seed_next.as_ref().map(|id| format!("{} in the next breach", name(id))),
        outcome.lasting_threat.as_ref().map(|id| format!("{} in every later breach", name(id))),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
}

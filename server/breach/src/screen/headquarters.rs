//! The table between breaches.

use chitter_text::{Pen, Text, Tone, column, command, count, lines, list, prose, text};

use super::{Company, cards};
use crate::{
    campaign::{Progress, Purchase, Unlock},
    defs::{Breach, Card, Token},
    game::Verdict,
    wording,
};

const TOKEN_HARM: &str = "Each one fills a slot at the start of every breach.";

/// What the team takes home. After the capstone, nothing is left for a token or a Threat to touch.
pub(crate) fn verdict(verdict: &Verdict, breach: &Breach, is_last: bool, pen: Pen) -> Text {
    let outcome = &verdict.outcome;
    let title = match verdict.tier.is_success() {
        true => format!("{} is silenced", verdict.boss),
        false => format!("{} breaks through", verdict.boss),
    };
    let rate = outcome.notes_per_challenge.get();
    let mut sums = vec![format!("{} kept at {rate} each", count(verdict.kept, "Challenge"))];
    sums.extend(
        (verdict.cashed_out > 0).then(|| format!("{} for the tableau", verdict.cashed_out)),
    );
    sums.extend(
        (verdict.extra > 0).then(|| format!("{} for Strong Successes and boons", verdict.extra)),
    );
    let name = |id: &String| cards::threat_name(breach, id);
    let fallout = [
        (outcome.lose_notes.get() > 0)
            .then(|| format!("HQ loses {}.", count(outcome.lose_notes.get(), "note"))),
        outcome.token.map(|token| match token {
            Token::Silence => "A Silence token.".to_owned(),
            Token::Breach => "A Breach token.".to_owned(),
        }),
        outcome.seed_next.as_ref().map(|id| format!("{} will be in the next breach.", name(id))),
        outcome
            .lasting_threat
            .as_ref()
            .map(|id| format!("{} will be in every later breach.", name(id))),
        (verdict.cards_short > 0).then(|| {
            format!(
                "Each Hero starts the next breach {} short.",
                count(verdict.cards_short, "card")
            )
        }),
    ];
    lines([
        pen.banner(&title),
        pen.hang("", &outcome.flavour),
        pen.row(
            "Earned",
            text![Tone::Gold.paint(count(verdict.notes(), "note")), ": ", sums.join(", "), "."],
        ),
        pen.rows("Also", fallout.into_iter().flatten().filter(|_| !is_last)),
    ])
}

/// A campaign as one reader sees it.
pub(crate) struct Base<'a> {
    pub breach: &'a Breach,
    pub progress: &'a Progress,
    pub company: &'a Company,
}

impl Base<'_> {
    pub(crate) fn overview(&self, table: &str) -> Text {
        let Self { breach, progress, company } = *self;
        let (campaign, pen) = (progress.campaign(breach), company.pen);
        let heroes = progress.heroes.iter().zip(&company.seats).enumerate().map(
            |(seat, (hero, occupant))| {
                let role = match occupant {
                    _ if !occupant.is_player => " (companion)".to_owned(),
                    _ if occupant.is_away => format!(" ({}, away)", hero.avatar(breach).name),
                    _ if seat == company.leader => {
                        format!(" ({}, leader)", hero.avatar(breach).name)
                    }
                    _ => format!(" ({})", hero.avatar(breach).name),
                };
                text![company.name(seat), role]
            },
        );
        let results = progress.results.iter().map(ToString::to_string).collect::<Vec<_>>();
        lines([
            pen.banner(&format!("{table}: {}", campaign.name)),
            pen.row("Team", Text::join(heroes, ", ")),
            pen.rows("So far", (!results.is_empty()).then(|| results.join(", "))),
            self.holdings(),
            pen.row("Next", self.next()),
            self.moves(),
        ])
    }

    /// The breach that `start` would begin.
    pub(crate) fn next(&self) -> String {
        let Self { breach, progress, .. } = *self;
        let campaign = progress.campaign(breach);
        match progress.stage(breach) {
            Some(stage) => {
                let (number, of) = (progress.results.len() + 1, campaign.breaches.len());
                let boss = breach.bosses.get(&stage.boss).map_or("", |it| &it.name);
                let capstone = if number == of { ", the capstone" } else { "" };
                format!("Breach {number} of {of}{capstone}: {}, against {boss}.", stage.name)
            }
            None => {
                let won = progress.results.iter().filter(|tier| tier.is_success()).count();
                format!(
                    "The campaign is over: {won} of {} bosses silenced.",
                    progress.results.len()
                )
            }
        }
    }

    pub(crate) fn moves(&self) -> Text {
        let pen = self.company.pen;
        let is_over = self.progress.stage(self.breach).is_none();
        let moves: &[&str] = match (self.company.leads(), self.progress.results.is_empty()) {
            _ if self.company.me.is_none() => return Text::default(),
            _ if is_over => &["start (a new campaign)", "leave", "abandon"],
            (true, true) => &["start", "avatar", "heroes 3|4", "open", "close", "help", "leave"],
            (false, true) => &["avatar", "deck", "start (to propose it)", "help", "leave"],
            (true, false) => &["start", "shop", "deck", "swap", "inspect boss", "help", "leave"],
            (false, false) => &["start (to propose it)", "shop", "deck", "swap", "help", "leave"],
        };
        pen.row("Moves", Text::join(moves.iter().map(|it| command(pen.usage(it))), ", "))
    }

    pub(crate) fn holdings(&self) -> Text {
        let (progress, pen) = (self.progress, self.company.pen);
        if progress.results.is_empty() || progress.stage(self.breach).is_none() {
            return Text::default();
        }
        let mut held =
            vec![count(progress.notes, "note"), count(progress.silence_tokens, "Silence token")];
        held.extend(
            (progress.breach_tokens > 0).then(|| count(progress.breach_tokens, "Breach token")),
        );
        held.extend(progress.unlocks.iter().map(|it| unlock_word(*it).to_owned()));
        let scars = self.threats();
        let refusal = progress.may_refuse_token.then(|| {
            let price = count(self.breach.rules.headquarters.refusal_price.get(), "note");
            prose(&format!("The new Breach token stays unless you `buy refusal` now, for {price}."))
        });
        lines([
            pen.rows("HQ", [Text::from(held.join(", "))].into_iter().chain(refusal)),
            pen.rows("Threats", (!scars.is_empty()).then(|| list(&scars, "and"))),
        ])
    }

    /// The Threats that will join the next breach.
    pub(crate) fn threats(&self) -> Vec<String> {
        let name = |id: &String| cards::threat_name(self.breach, id);
        let seeded = self.progress.seeded_threat.iter().map(|id| name(id) + " (next breach)");
        seeded.chain(self.progress.lasting_threats.iter().map(name)).collect()
    }

    pub(crate) fn price(&self, purchase: &Purchase) -> String {
        purchase.notes(self.breach).map_or("1 Silence".to_owned(), |it| count(it, "note"))
    }

    /// What to type after `buy`.
    pub(crate) fn words(&self, purchase: &Purchase) -> String {
        let hero = |seat: &usize| &self.company.seats[*seat].name;
        let words = match purchase {
            Purchase::RefuseToken => "refusal".to_owned(),
            Purchase::Slot(seat) => format!("slot {}", hero(seat)),
            Purchase::Ability(seat) => format!("ability {}", hero(seat)),
            Purchase::Unlock(unlock) => unlock_word(*unlock).to_owned(),
            Purchase::RemoveToken => "mending".to_owned(),
            Purchase::RemoveThreat(id) => format!("banish {}", cards::threat_name(self.breach, id)),
            Purchase::Reward(id) => self.breach.cards.get(id).map_or(id, |it| &it.name).clone(),
        };
        words.to_lowercase()
    }

    pub(crate) fn shop(&self) -> Text {
        let Self { breach, progress, .. } = *self;
        let offers = progress.offers(breach);
        if offers.is_empty() {
            return "There is nothing left to buy in this campaign.".into();
        }
        let offers = offers.iter().map(|purchase| {
            let cells = [(command(self.words(purchase)), 22), (self.price(purchase).into(), 11)];
            self.company.pen.entry(cells, self.describe(purchase))
        });
        lines([prose("To `buy`:")].into_iter().chain(offers).chain([self.holdings()]))
    }

    pub(crate) fn describe(&self, purchase: &Purchase) -> Text {
        let Self { breach, progress, company: &Company { pen, .. } } = *self;
        match purchase {
            Purchase::RefuseToken => text!["Keep the new Breach token out of HQ. ", TOKEN_HARM],
            Purchase::Slot(seat) => {
                text!["Gear slot ", progress.heroes[*seat].gear_slots(breach) + 1, "."]
            }
            Purchase::Ability(seat) => {
                let next = progress.heroes[*seat].abilities(breach).1;
                next.first().map(|it| cards::ability(it, pen)).unwrap_or_default()
            }
            Purchase::Unlock(Unlock::HeadStart) => {
                let drive = breach.rules.headquarters.head_start.drive();
                text!["Each Hero has ", drive.written(pen), " more in round 1."]
            }
            Purchase::Unlock(Unlock::Ward) => "Ignore each breach's first Resonance card.".into(),
            Purchase::Unlock(Unlock::Advanced) => {
                let ids = progress.campaign(breach).advanced_cards.iter();
                let names: Vec<_> =
                    ids.filter_map(|id| breach.cards.get(id)).map(|it| &it.name).collect();
                text!["Anyone may swap in ", list(&names, "or"), "."]
            }
            Purchase::RemoveToken => text!["Remove a Breach token from HQ. ", TOKEN_HARM],
            Purchase::RemoveThreat(_) => "Remove this lasting Threat.".into(),
            Purchase::Reward(id) => {
                text![
                    "To swap in: ",
                    breach.cards.get(id).map(|it| cards::brief(it, pen)).unwrap_or_default()
                ]
            }
        }
    }

    /// A Hero's deck as a list, in no order of play, and what could be swapped in.
    pub(crate) fn deck(&self, seat: usize) -> Text {
        let Self { breach, progress, company } = *self;
        let (deck, pen) = (progress.heroes[seat].deck(breach), company.pen);
        let copies = |card: &Card| deck.iter().filter(|it| it.id == card.id).count();
        let mut cards = deck.clone();
        cards.extend(progress.spares(breach, seat));
        cards.sort_by_key(|it| (copies(it) == 0, it.role() as u8, &it.name, &it.id));
        cards.dedup_by_key(|it| &it.id);
        let listed = cards.iter().map(|card| {
            if pen == Pen::Speech {
                let held = if copies(card) == 0 { "Spare".into() } else { text![copies(card)] };
                return text![held, " ", cards::brief(card, pen)];
            }
            let copies =
                if copies(card) == 0 { "spare".to_owned() } else { format!("x{}", copies(card)) };
            let name = column(Tone::ItemName.paint(&card.name), 19);
            let lead =
                text![format!("{copies:>6}   "), name, column(card.cost.printed().to_string(), 9)];
            pen.hang(lead, wording::card(card))
        });
        let swaps = count(progress.swaps_left(breach, seat), "swap");
        let title = text![
            company.name(seat),
            ": ",
            deck.len(),
            " cards, ",
            swaps,
            " left between breaches."
        ];
        lines([pen.row("Deck", title)].into_iter().chain(listed))
    }

    pub(crate) fn avatars(&self) -> Text {
        let pen = self.company.pen;
        let listed = self.breach.avatars.iter().map(|avatar| {
            let (name, drive) = (Tone::MobName.paint(&avatar.name), avatar.drive.drive());
            pen.entry([(name, 14), (drive.written(pen).into(), 10)], &avatar.style)
        });
        lines(listed.chain([prose("Choose with `avatar NAME`, or read more with `inspect NAME`.")]))
    }
}

pub(crate) fn unlock_word(unlock: Unlock) -> &'static str {
    match unlock {
        Unlock::HeadStart => "head start",
        Unlock::Ward => "ward",
        Unlock::Advanced => "advanced cards",
    }
}

//! Finding what a player wants to look at. A card is found in a place only if they can see it
//! there; by name, any card's printed text is open to all.

use chitter_text::{NameMatch, Text, count, find_name, first_word, lines, position, prose, text};

use super::{Company, cards};
use crate::{
    defs::{Avatar, Boss, Breach, Card, Challenge, Resonance},
    game::View,
};

#[derive(Clone, Copy)]
enum Subject<'a> {
    Card(&'a Card),
    Resonance(&'a Resonance),
    Challenge(&'a Challenge),
    Boss(&'a Boss),
    Avatar(&'a Avatar),
    Hero(usize),
}

/// What a reader is looking at.
pub(crate) struct Scene<'a> {
    pub breach: &'a Breach,
    pub company: &'a Company,
    /// The game, if one is on.
    pub view: Option<&'a View<'a>>,
    /// This game's boss, or the next one's.
    pub boss: Option<&'a Boss>,
}

impl<'a> Scene<'a> {
    pub(crate) fn inspect(&self, words: &str) -> Result<Text, Text> {
        let pen = self.company.pen;
        Ok(match self.find(words)? {
            Subject::Card(it) => cards::card(it, pen),
            Subject::Resonance(it) => cards::resonance(it, pen),
            Subject::Challenge(it) => cards::challenge(it, pen),
            Subject::Boss(it) => cards::boss(it, self.breach, pen),
            Subject::Avatar(it) => cards::avatar(it, self.breach, pen),
            Subject::Hero(seat) => self.hero(seat),
        })
    }

    fn find(&self, words: &str) -> Result<Subject<'a>, Text> {
        let lower = words.to_lowercase();
        match (first_word(&lower), position(words)) {
            (("", _), _) => Err(prose(
                "Inspect what? Give a card's number or name, `slot 2`, `boss`, `challenge` or a Hero.",
            )),
            (_, Some(at)) => {
                let held = self.view.and_then(|view| view.own.as_ref()?.hand.get(at));
                held.map(|it| Subject::Card(it.card)).ok_or_else(|| "You hold no such card.".into())
            }
            (("slot", number), _) => {
                let slot = position(number).zip(self.view);
                let seen = slot.and_then(|(at, view)| *view.tableau.slots.get(at)?);
                let card = seen.ok_or("There is no card in that slot.")?.card;
                card.map(Subject::Resonance)
                    .ok_or_else(|| "Nobody has seen that card's face.".into())
            }
            (("boss", ""), _) => self
                .boss
                .map(Subject::Boss)
                .ok_or_else(|| "No boss is in sight. Give its name.".into()),
            (("challenge", ""), _) => match self.view {
                Some(view) if view.faces_boss() => Ok(Subject::Boss(view.boss)),
                Some(View { challenge: Some(it), .. }) => Ok(Subject::Challenge(it)),
                _ => Err("No Challenge is on the table.".into()),
            },
            _ => {
                let mut named = self.in_sight();
                if !NameMatch::InOrder.matches_any(words, named.iter().map(|(name, _)| *name)) {
                    named.extend(self.in_print());
                }
                let at = find_name(words, named.iter().map(|(name, _)| *name), "in this game")?;
                Ok(named[at].1)
            }
        }
    }

    fn in_sight(&self) -> Vec<(&'a str, Subject<'a>)> {
        let Some(view) = self.view else { return Vec::new() };
        let own = view.own.as_ref();
        let held = own.into_iter().flat_map(|own| own.hand.iter().chain(&own.committed));
        let fitted = view.heroes.iter().flat_map(|hero| hero.gear.iter().chain(&hero.abilities));
        let cards = held.map(|it| it.card).chain(fitted.copied());
        let mut named: Vec<_> = cards.map(|it| (&*it.name, Subject::Card(it))).collect();
        let placed = view.tableau.slots.iter().flatten().filter_map(|it| it.card);
        let resonance = placed.chain(own.and_then(|own| own.next_resonance));
        named.extend(resonance.map(|it| (&*it.name, Subject::Resonance(it))));
        let challenges = view.challenge.into_iter().chain(own.and_then(|own| own.next_challenge));
        named.extend(challenges.map(|it| (&*it.name, Subject::Challenge(it))));
        named.push((&view.boss.name, Subject::Boss(view.boss)));
        for (seat, (hero, occupant)) in view.heroes.iter().zip(&self.company.seats).enumerate() {
            named.extend([&*occupant.name, hero.avatar].map(|name| (name, Subject::Hero(seat))));
        }
        named
    }

    fn in_print(&self) -> impl Iterator<Item = (&'a str, Subject<'a>)> {
        let breach = self.breach;
        (breach.avatars.iter().map(|it| (&*it.name, Subject::Avatar(it))))
            .chain(breach.cards.iter().map(|it| (&*it.name, Subject::Card(it))))
            .chain(breach.resonance.iter().map(|it| (&*it.name, Subject::Resonance(it))))
            .chain(breach.challenges.iter().map(|it| (&*it.name, Subject::Challenge(it))))
            .chain(breach.bosses.iter().map(|it| (&*it.name, Subject::Boss(it))))
    }

    fn hero(&self, seat: usize) -> Text {
        let Some(hero) = self.view.and_then(|view| view.heroes.get(seat)) else {
            return Text::default();
        };
        let pen = self.company.pen;
        let cards = format!("{} in hand, {} in the deck", count(hero.hand, "card"), hero.deck);
        let is_player = self.company.seats[seat].is_player;
        let avatar = if is_player { format!(", the {}", hero.avatar) } else { String::new() };
        let slots = format!("{} of {} slots filled.", hero.gear.len(), hero.gear_slots);
        lines([
            pen.row("Hero", text![self.company.name(seat), avatar, ": ", cards, "."]),
            pen.row("Drive", hero.drive.in_words()),
            pen.rows("Ability", hero.abilities.iter().map(|it| cards::ability(it, pen))),
            pen.rows(
                "Gear",
                [slots.into()].into_iter().chain(hero.gear.iter().map(|it| cards::brief(it, pen))),
            ),
        ])
    }
}

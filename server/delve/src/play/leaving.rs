//! Extraction and retreat.

use chitter_text::{Tone, text};

use super::{End, Expedition, Flow};
use crate::{
    action::Payment,
    defs::{Delve, Slot},
    generate,
    state::{Holds, Hunt, Kit, Known, Map, Run, Site, Spot},
    view::Sign,
    words::name_of,
};

/// The ways in which leaving from here can be paid for. There is always one.
pub(crate) fn payments(delve: &Delve, site: Site, kit: &Kit, run: &Run) -> Vec<Payment> {
    let Some(fee) = site.floor.fee.filter(|_| run.map.room().holds != Holds::Lair) else {
        return vec![Payment::Nothing];
    };
    let gold = Some(fee.on(run.gold)).filter(|&it| it <= run.gold).map(Payment::Gold);
    let mut ways: Vec<_> = gold
        .into_iter()
        .chain((0..kit.pack.len()).map(|it| Payment::Item(Spot::Pack(it))))
        .collect();
    if ways.is_empty() {
        let worn = kit.worn.keys().filter(|&&it| it != Slot::Weapon);
        ways.extend(worn.map(|&it| Payment::Item(Spot::Worn(it))));
    }
    if ways.is_empty() {
        ways.push(Payment::Dread(delve.rules.dread.desperation.get()));
    }
    ways
}

impl Expedition<'_, '_> {
    pub(crate) fn leave(&mut self, payment: Payment) -> Flow {
        match payment {
            Payment::Nothing => {}
            Payment::Gold(gold) => {
                self.pay(gold);
                self.say(text!["The waystone takes ", Tone::Gold.paint(text![gold, " gold"]), "."]);
            }
            Payment::Item(spot) => {
                if let Some(piece) = self.hero.kit.take(spot) {
                    self.say(text![
                        "The waystone takes your ",
                        name_of(self.delve, &piece, self.told.pen),
                        "."
                    ]);
                }
            }
            Payment::Dread(dread) => {
                self.say("You have nothing to give, so the waystone takes something else.");
                self.gain_dread(dread);
            }
        }
        match self.run.can_retreat().then(|| self.run.above.take()).flatten() {
            Some(above) => self.retreat(above),
            None => {
                self.glimpse();
                Err(End::Extracted)
            }
        }
    }

    fn retreat(&mut self, above: Map) -> Flow {
        let floor = self.site.dungeon.floor(above.depth).ok_or(End::Extracted)?;
        self.say(text![
            "You are back on floor ",
            above.depth,
            ". Below, the rooms grind into a new order."
        ]);
        self.run.retreats += 1;
        self.arrive(Site { floor, depth: above.depth, ..self.site }, above);
        // The Watcher follows by the stairs, which is where the player now stands.
        if let Hunt::Abroad { room, .. } = &mut self.run.hunt {
            *room = self.run.map.here;
        }
        self.pass_time();
        self.settle(None)
    }

    /// Shows one room that the run never reached: on this floor, or else on the next.
    fn glimpse(&mut self) {
        let tempting = |map: &Map| {
            let unseen = map.rooms.iter().filter(|it| it.known != Known::Visited).map(Sign::of);
            [Sign::Treasure, Sign::Event, Sign::Enemy]
                .into_iter()
                .find(|it| unseen.clone().any(|sign| sign == *it))
        };
        let below =
            || generate::floor(self.delve, self.site.below()?, self.run.seed, self.run.retreats);
        let seen = tempting(&self.run.map).map(|it| ("a room that you passed by", it));
        let Some((place, sign)) =
            seen.or_else(|| Some(("a room on the floor below", tempting(&below()?)?)))
        else {
            return;
        };
        let sight = match sign {
            Sign::Treasure => "a chest, with the dust thick on its lid",
            Sign::Event => "a light, and something strange beside it",
            _ => "something that had been waiting for you",
        };
        self.say(Tone::Faint.paint(text![
            "As the dark lets go, you glimpse ",
            place,
            ": ",
            sight,
            "."
        ]));
    }
}

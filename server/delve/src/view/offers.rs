//! The choices of the moment. They are made from the truth, so no lie changes what a key does.

use chitter_minigame::Between;
use chitter_text::first_word;
use chitter_text::{Pen, Text};

use super::{Bearing, Eyes, ItemView, Scene};
use crate::{
    Delver,
    action::{Action, Method, Payment, Step, Tactic},
    defs::{Deed, Delve},
    exact::Decimal,
    play::{payments, picking_chance},
    sheet::Sheet,
    state::{Holds, Hunt, Make, Page, Piece, Run, Site, Ware},
};

pub(crate) struct Offer<'a> {
    /// The shortest line that chooses this offer.
    pub key: String,
    /// The whole word that chooses this offer.
    pub word: &'a str,
    pub action: Action,
    /// The gold or stamina that it costs.
    pub cost: i32,
    pub about: About<'a>,
    /// Why it cannot be chosen now.
    pub barred: Option<String>,
}

pub(crate) enum About<'a> {
    Nothing,
    /// The name of a dungeon.
    Name(&'a str),
    Item(ItemView<'a>),
    /// The damage of an attack, before the enemy is considered.
    Damage(Between),
    /// The percentage chance of success.
    Chance(i32),
    /// The percentage chances that opening a chest succeeds, and that it raises an alarm.
    Opening {
        success: i32,
        alarm: i32,
    },
    Choice {
        label: &'a str,
        gives_up: Option<&'a str>,
        deeds: &'a [Deed],
    },
}

impl<'a> Offer<'a> {
    /// Why the offer cannot be chosen. The reason may have a builder's name for something in it.
    pub(crate) fn why_barred(&self, pen: Pen) -> Option<Text> {
        self.barred.as_deref().map(|reason| pen.authored(reason))
    }

    fn about(&mut self, about: About<'a>) -> &mut Self {
        self.about = about;
        self
    }

    fn costing(&mut self, cost: i32) -> &mut Self {
        self.cost = cost;
        self
    }

    fn barred(&mut self, reason: Option<impl Into<String>>) {
        self.barred = reason.map(Into::into);
    }
}

/// A menu that is being made.
struct Menu<'a, 'p> {
    delve: &'a Delve,
    eyes: Eyes<'a>,
    player: &'p Delver,
    sheet: &'p Sheet<'p>,
    offers: Vec<Offer<'a>>,
    numbered: usize,
}

impl Delver {
    pub(super) fn offers<'a>(
        &self,
        delve: &'a Delve,
        eyes: Eyes<'a>,
        sheet: &Sheet,
        scene: &Scene,
    ) -> Vec<Offer<'a>> {
        let mut menu = Menu { delve, eyes, player: self, sheet, offers: Vec::new(), numbered: 0 };
        let run = self.run.as_ref().and_then(|run| Some((run, run.site(delve)?)));
        match (scene, run) {
            (Scene::Camp { .. }, _) => menu.camp(),
            (Scene::Merchant, _) => menu.merchant(),
            (Scene::Departure { .. }, _) => menu.departure(),
            (Scene::Room(_), Some((run, site))) => menu.room(run, site),
            (Scene::Fight(_), Some((run, _))) => menu.fight(run),
            (Scene::Leaving { .. }, Some((run, site))) => menu.leaving(run, site),
            (Scene::Abandoning, _) => {
                menu.add("y", "yes", Action::Abandon);
                menu.add("n", "no", Action::Show(Page::Here));
            }
            (Scene::Adrift, _) | (_, None) => {
                _ = menu.add("x", "extract", Action::Leave(Payment::Nothing))
            }
        }
        menu.offers
    }
}

impl<'a> Menu<'a, '_> {
    fn add(&mut self, key: &str, word: &'a str, action: Action) -> &mut Offer<'a> {
        let index = self.offers.len();
        self.offers.push(Offer {
            key: key.to_owned(),
            word,
            action,
            cost: 0,
            about: About::Nothing,
            barred: None,
        });
        &mut self.offers[index]
    }

    fn number(&mut self, word: &'a str, action: Action) -> &mut Offer<'a> {
        self.numbered += 1;
        self.add(&self.numbered.to_string(), word, action)
    }

    fn item(&self, piece: &Piece) -> About<'a> {
        About::Item(ItemView::of(self.delve, self.eyes, piece))
    }

    fn ware(&mut self, ware: &Ware, action: Action) {
        let (item, barred) = (self.item(&ware.piece), self.player.cannot_buy(self.delve, ware));
        self.number("buy", action).about(item).costing(ware.price).barred(barred);
    }

    fn has_one_dungeon(&self) -> bool {
        self.delve.dungeons.iter().count() == 1
    }

    fn dungeons(&mut self) {
        for dungeon in self.delve.dungeons.iter() {
            let action = Action::Show(Page::Departure(dungeon.id.clone()));
            let offer = if self.has_one_dungeon() {
                self.add("d", "descend", action)
            } else {
                self.number("descend", action)
            };
            offer.about(About::Name(&dungeon.name));
        }
    }

    fn camp(&mut self) {
        self.dungeons();
        self.add("m", "merchant", Action::Show(Page::Merchant));
        self.add("x", "leave", Action::Depart);
    }

    fn merchant(&mut self) {
        for (shelf, ware) in self.player.wares(self.delve) {
            self.ware(&ware, Action::Buy(shelf));
        }
        self.add("b", "back", Action::Show(Page::Here));
        if self.has_one_dungeon() {
            self.dungeons();
        }
    }

    fn departure(&mut self) {
        if let Some(dungeon) = self.player.destination(self.delve) {
            let hindrance = self.player.why_no_run(self.delve);
            self.add("y", "yes", Action::Begin(dungeon.id.clone())).barred(hindrance);
        }
        self.add("n", "no", Action::Show(Page::Here));
    }

    fn leaving(&mut self, run: &Run, site: Site) {
        for payment in payments(self.delve, site, &self.player.hero.kit, run) {
            if let Payment::Item(spot) = payment {
                let item = self.player.piece(spot).map_or(About::Nothing, |it| self.item(it));
                self.number("give", Action::Leave(payment)).about(item);
            } else {
                self.add("y", "yes", Action::Leave(payment));
            }
        }
        self.add("n", "no", Action::Show(Page::Here));
    }

    fn fight(&mut self, run: &Run) {
        let (delve, player) = (self.delve, self.player);
        let Some((fight, enemy)) = run.fight(delve) else { return };
        let (combat, sheet) = (&delve.rules.combat, self.sheet);
        let escape = fight.flee_chance(delve, enemy);
        let tactics = [
            ("a", "attack", Tactic::Light, About::Damage(sheet.damage(Decimal::ONE))),
            ("h", "heavy", Tactic::Heavy, About::Damage(sheet.damage(combat.heavy))),
            ("b", "block", Tactic::Block, About::Nothing),
            ("d", "dodge", Tactic::Dodge, About::Nothing),
            ("f", "flee", Tactic::Flee, escape.map_or(About::Nothing, About::Chance)),
            ("p", "pass", Tactic::Pass, About::Nothing),
        ];
        for (key, word, tactic, about) in tactics {
            let (cost, from_turn) = (tactic.cost(combat), combat.flee_from_turn.get());
            let barred = match tactic {
                Tactic::Pass => None,
                _ if player.is_stunned(delve) => Some("you are stunned".to_owned()),
                Tactic::Flee if escape.is_none() => Some("there is no escape from this".to_owned()),
                Tactic::Flee if fight.turn < from_turn => {
                    Some(format!("you cannot flee before turn {from_turn}"))
                }
                _ => (cost > fight.stamina)
                    .then(|| format!("you have only {} stamina", fight.stamina)),
            };
            self.add(key, word, Action::Fight(tactic)).about(about).costing(cost).barred(barred);
        }
        for (index, piece) in player.hero.kit.belt.iter().filter_map(|it| it.last()).enumerate() {
            let item = self.item(piece);
            let offer = self.add(&format!("u {}", index + 1), "use", Action::Use(index, None));
            offer.about(item).barred(player.cannot_use(delve, index));
        }
    }

    /// Exits come first, so that their numbers stay the same whatever is done in the room.
    fn room(&mut self, run: &Run, site: Site) {
        let room = run.map.room();
        let mut exits: Vec<_> =
            room.links.iter().map(|&it| (Bearing::of(room.at, run.map.rooms[it].at), it)).collect();
        exits.sort_unstable();
        for (bearing, to) in exits {
            self.number(bearing.word(), Action::Explore(Step::Go(to)));
        }
        if let Some(chest) = room.chest() {
            self.chest(chest.make == Make::Locked);
        }
        self.event(run);
        for (index, piece) in room.loot.iter().enumerate() {
            let (item, barred) =
                (self.item(piece), self.player.hero.kit.lacks_room(self.delve, &piece.id));
            self.number("take", Action::Explore(Step::Take(index))).about(item).barred(barred);
        }
        self.ways_out(run, site);
        if matches!(run.hunt, Hunt::Abroad { .. } | Hunt::Woken) {
            self.add("z", "wait", Action::Explore(Step::Wait));
        }
    }

    fn chest(&mut self, is_locked: bool) {
        let rules = &self.delve.rules;
        for (word, method) in
            [("pick", Method::Pick), ("force", Method::Force), ("smash", Method::Smash)]
        {
            let is_tricky = is_locked && method == Method::Pick;
            let success = if is_tricky { picking_chance(rules, self.sheet) } else { 100 };
            let alarm = method.opening(&rules.chests).alarm(is_locked);
            self.number(word, Action::Explore(Step::Open(method)))
                .about(About::Opening { success, alarm });
        }
    }

    fn event(&mut self, run: &Run) {
        let (delve, room) = (self.delve, run.map.room());
        let (Some(event), Holds::Event { stall, .. }) = (room.event(delve), &room.holds) else {
            return;
        };
        for (index, choice) in event.choices.iter().enumerate() {
            let gives_up = choice
                .gives_up
                .as_ref()
                .and_then(|id| delve.items.get(id))
                .map(|it| it.name.as_str());
            let about = About::Choice { label: &choice.label, gives_up, deeds: &choice.does };
            let barred = self.player.cannot_choose(delve, run, choice);
            let offer =
                self.number(first_word(&choice.label).0, Action::Explore(Step::Choose(index)));
            offer.about(about).costing(choice.gold.get()).barred(barred);
        }
        for (index, ware) in
            stall.iter().enumerate().filter(|(_, it)| it.piece.slot(delve).is_some())
        {
            self.ware(ware, Action::Explore(Step::Buy(index)));
        }
    }

    fn ways_out(&mut self, run: &Run, site: Site) {
        let holds = &run.map.room().holds;
        let has_stairs = matches!(holds, Holds::Stairs | Holds::Lair);
        let watcher = self.delve.enemies.get(&self.delve.rules.watcher.enemy);
        let sealed = |is_sealed: bool| {
            watcher.filter(|_| is_sealed).map(|it| format!("the {} has sealed it", it.name))
        };
        if has_stairs && site.below().is_some() {
            self.add("d", "descend", Action::Explore(Step::Descend))
                .barred(sealed(run.hunt.seals_stairs()));
        }
        if has_stairs || run.is_at_threshold() {
            let fee =
                site.floor.fee.filter(|_| *holds != Holds::Lair).map_or(0, |it| it.on(run.gold));
            let word = if run.can_retreat() { "retreat" } else { "extract" };
            self.add("x", word, Action::Show(Page::Leaving))
                .costing(fee)
                .barred(sealed(run.hunt.seals_way_out()));
        }
    }
}

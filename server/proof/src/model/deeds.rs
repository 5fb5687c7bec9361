//! What follows from each thing that a script or a mob's command does.

use chitter_content::{BuffId, ItemId, MobId, QuestToken, RoomId, ScriptOwner, Skill, zone_key};

use super::{Goods, Model, Supply};
use crate::{
    Renews, Source, Supplier,
    acts::{ANYTHING, Act, HOLE, fits},
    fact::Fact,
    logic::Basis,
};

/// What a deed needs, and where it is written.
type Cause<'a> = (Fact<'a>, Basis<'a>);

impl<'a> Model<'a> {
    /// `room` is where it is done, if that is known, and `doer` is the owner of its script.
    pub(super) fn perform(
        &mut self,
        act: Act,
        name: &str,
        room: Option<i32>,
        (when, basis): Cause<'a>,
        doer: Option<&'a ScriptOwner>,
    ) {
        let room = room.map(|it| self.real_room(it));
        let place = room.filter(|_| matches!(act, Act::Item | Act::Table));
        let needs = Vec::from_iter([when].into_iter().chain(place.map(|it| self.floor(it))));
        if let Some(doer) = doer {
            self.note_supplies(act, name, &needs, doer);
        }
        match (act, doer) {
            (Act::Data, _) => return self.data.store(name, when, basis),
            (Act::Own(habit), Some(doer)) => self.loophole(Fact::Orders(doer, habit), &needs),
            (Act::Outlet | Act::Mutator, _) => {
                room.into_iter().for_each(|it| self.loophole(Fact::WayOut(it), &needs));
            }
            _ => {}
        }
        if !name.contains(HOLE) {
            return self.apply(act, name, room, &needs, basis);
        }
        let key = (act, name.to_owned(), room.filter(|_| act == Act::Unlock).map(|it| it.0));
        let done = self.patterns.get(&key).copied().unwrap_or_else(|| {
            let done = self.new_node();
            self.apply(act, name, room, &[done], Basis::Loophole);
            self.patterns.insert(key, done);
            done
        });
        self.loophole(done, &needs);
    }

    fn real_room(&self, id: i32) -> RoomId {
        if id == 0 { self.rules.start_room } else { RoomId(id) }
    }

    fn goods_named(&self, act: Act, name: &str) -> Vec<Goods<'a>> {
        let content = self.content;
        match act {
            Act::Item => {
                let ids = ids(name, content.items.keys().map(|it| it.0)).into_iter().map(ItemId);
                ids.filter(|it| content.items.contains_key(it)).map(Goods::Item).collect()
            }
            Act::Table => words(name, content.loot.keys()).map(Goods::Table).collect(),
            _ => Vec::new(),
        }
    }

    fn note_supplies(&mut self, act: Act, name: &str, needs: &[Fact<'a>], doer: &ScriptOwner) {
        for goods in self.goods_named(act, name) {
            let source =
                Source { supplier: Supplier::Script(doer.clone()), renews: Renews::Unknown };
            self.supplies.push(Supply { goods, needs: needs.to_vec(), source });
        }
    }

    fn apply(
        &mut self,
        act: Act,
        name: &str,
        room: Option<RoomId>,
        needs: &[Fact<'a>],
        basis: Basis<'a>,
    ) {
        let content = self.content;
        let mobs = || ids(name, content.mobs.keys().map(|it| it.0)).into_iter().map(MobId);
        let gained = match act {
            Act::Item | Act::Table => {
                let goods = self.goods_named(act, name);
                return goods.into_iter().for_each(|it| self.offer(it, needs, false, basis));
            }
            Act::Mob => return mobs().for_each(|mob| self.bring(mob, needs, basis)),
            Act::Stray => {
                mobs().filter_map(|it| Some(Fact::Strays(*self.plain_roles.get(&it)?))).collect()
            }
            Act::Room => {
                let ids = ids(name, content.rooms.keys().map(|it| it.0));
                ids.into_iter().map(|it| Fact::Room(self.real_room(it))).collect()
            }
            Act::Zone => {
                let zones = content.zones.values();
                let named = zones.filter(|it| fits(&zone_key(name), &zone_key(&it.name)));
                named.flat_map(|it| &it.rooms).map(|&it| Fact::Room(it)).collect()
            }
            Act::Buff => {
                let ids = ids(name, content.buffs.keys().map(|it| it.0));
                ids.into_iter().map(|it| Fact::Buff(BuffId(it))).collect()
            }
            Act::Spell => words(name, content.spells.keys()).map(Fact::Spell).collect(),
            Act::Mutator => words(name, content.mutators.keys()).map(Fact::Mutator).collect(),
            Act::Skill => {
                let name = name.trim().to_lowercase();
                Skill::BUILT_IN
                    .iter()
                    .filter(|it| fits(&name, it.name()))
                    .map(Fact::Skill)
                    .collect()
            }
            Act::Token => {
                return self.tokens(name).iter().for_each(|it| self.grant(it, needs, basis));
            }
            Act::Count => {
                let steps = self.tokens(name).into_iter().filter_map(|it| self.step(&it));
                steps.map(|(quest, position)| Fact::Counted(quest, position)).collect()
            }
            Act::Unlock => self.locks_named(room, &name.trim().to_lowercase()),
            Act::UnlockContainers => {
                let all = self.locks.iter().filter(|it| matches!(it.0, Fact::Open(..)));
                let containers =
                    Vec::from_iter(all.filter(|it| it.1.exit.is_none()).map(|it| *it.0));
                return containers.into_iter().for_each(|it| self.loophole(it, needs));
            }
            Act::Lift | Act::OpenBags | Act::BreakBags | Act::EndPeace | Act::Others(_) => {
                vec![Fact::Done(act)]
            }
            Act::Data | Act::Outlet | Act::Own(_) => return,
        };
        gained.into_iter().for_each(|fact| self.logic.add(fact, needs, basis));
    }

    /// The tokens that a text may be.
    fn tokens(&self, written: &str) -> Vec<QuestToken> {
        if !written.contains(HOLE) {
            return Vec::from_iter(written.parse().ok());
        }
        let all = self.content.quests.values().flat_map(|quest| {
            quest.steps.iter().map(|step| QuestToken { quest: quest.id, step: step.id.clone() })
        });
        let may_be = |token: &QuestToken| {
            let bare = (token.step == QuestToken::START).then(|| token.quest.to_string());
            bare.into_iter().chain([token.to_string()]).any(|it| fits(written.trim(), &it))
        };
        all.filter(may_be).collect()
    }
}

/// The ids that a text may be, as JavaScript would make a number of it.
fn ids(name: &str, all: impl Iterator<Item = i32>) -> Vec<i32> {
    match name.trim() {
        name if name.contains(HOLE) => {
            all.filter(|id| name == ANYTHING || fits(name, &id.to_string())).collect()
        }
        name => Vec::from_iter(name.parse::<f64>().ok().map(|it| it as i32)),
    }
}

/// The lower-case ids that a text may be.
fn words<'a>(name: &str, all: impl Iterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
    let name = name.trim().to_lowercase();
    all.map(String::as_str).filter(move |it| fits(&name, it))
}

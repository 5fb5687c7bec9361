//! The definitions that stored records refer to, whether or not the world still has them.

use chitter_content::{BuffId, ItemId, MobId, QuestId, RaceId, RoomId, Ware};

use super::{Change, Counted, Durable, Item, SavedMob, SavedRoom, UserId, Vitals};

/// Names one of a world's definitions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DefinitionId {
    Item(ItemId),
    /// A lock, by the id that keys and keyrings use.
    Lock(String),
    Mob(MobId),
    Pet(String),
    Spell(String),
    Quest(QuestId),
    Buff(BuffId),
    Race(RaceId),
    Room(RoomId),
}

/// A list of definitions, each with the player, if any, who would lose something without it.
#[derive(Default)]
struct Mentions(Vec<(DefinitionId, Option<UserId>)>);

impl Change {
    /// The definitions that this record refers to, each with the player, if any, who owns the thing.
    /// Having killed a mob, or visited a room, refers to it without owning it.
    pub fn mentions(&self) -> Vec<(DefinitionId, Option<UserId>)> {
        let mut all = Mentions::default();
        match self {
            Self::Character(user, saved) => {
                all.add([saved.room], DefinitionId::Room, None);
                all.actor(&saved.vitals, &saved.durable, Some(*user));
            }
            Self::Mob(_, Some(mob)) => all.mob(mob),
            Self::Room(id, room) if *room != SavedRoom::default() => {
                all.add([*id], DefinitionId::Room, None);
                let before_closing = room.snapshot.iter().flat_map(|it| &it.floor);
                for item in
                    room.floor.iter().chain(before_closing).map(|floor_item| &floor_item.item)
                {
                    all.add([*id], DefinitionId::Room, item.last_owner.0);
                    all.items([item], None);
                }
                for merchant in room.snapshot.iter().flat_map(|it| &it.merchants) {
                    all.add([merchant.origin.mob], DefinitionId::Mob, None);
                    all.add(merchant.second_hand_items(), DefinitionId::Item, None);
                }
            }
            Self::Profile(user, profile) => {
                all.items(profile.inbox.iter().flat_map(|letter| &letter.item), Some(*user));
            }
            Self::LetterToAll(_, letter_to_all) => all.items(&letter_to_all.letter.item, None),
            Self::Market(market) => all.items(
                market.lot.iter().map(|lot| &lot.item),
                market.lot.as_ref().map(|lot| lot.seller),
            ),
            Self::Mob(_, None)
            | Self::Room(..)
            | Self::Zone(..)
            | Self::Clock(_)
            | Self::Minigame { .. } => {}
        }
        all.0
    }
}

impl Mentions {
    fn add<T>(
        &mut self,
        ids: impl IntoIterator<Item = T>,
        kind: fn(T) -> DefinitionId,
        owner: Option<UserId>,
    ) {
        self.0.extend(ids.into_iter().map(|id| (kind(id), owner)));
    }

    fn items<'a>(&mut self, items: impl IntoIterator<Item = &'a Item>, owner: Option<UserId>) {
        for item in items {
            let owner = owner.or(item.last_owner.0);
            for item in item.with_contents() {
                let liquid = item.filling.as_ref().map(|it| it.source).filter(|&it| it != item.id);
                self.add(
                    [item.id].into_iter().chain(liquid),
                    DefinitionId::Item,
                    owner.or(item.last_owner.0),
                );
            }
        }
    }

    fn mob(&mut self, SavedMob { origin, actor }: &SavedMob) {
        self.add([origin.mob], DefinitionId::Mob, actor.durable.charm.as_ref().map(|it| it.master));
        self.add([origin.home, actor.room], DefinitionId::Room, None);
        self.actor(&actor.vitals, &actor.durable, None);
    }

    fn actor(&mut self, vitals: &Vitals, durable: &Durable, owner: Option<UserId>) {
        self.items(durable.items(), owner);
        self.add(durable.keyring.keys().cloned(), DefinitionId::Lock, owner);
        self.add(durable.spells.keys().cloned(), DefinitionId::Spell, owner);
        self.add(durable.quests.keys().copied(), DefinitionId::Quest, owner);
        self.add(vitals.buffs.iter().map(|buff| buff.id), DefinitionId::Buff, owner);
        self.add([vitals.race], DefinitionId::Race, owner);
        if let Some(pet) = &durable.pet {
            self.add([pet.kind.clone()], DefinitionId::Pet, owner);
            self.items(&pet.items, owner);
        }
        if let Some(account) = &durable.account {
            self.items(&account.storage, owner);
            if let Some(outside) = &account.snapshot {
                self.actor(&outside.vitals, &outside.durable, owner);
            }
            for alt in &account.alts {
                self.actor(&alt.vitals, &alt.durable, owner);
                alt.servants.iter().for_each(|servant| self.mob(servant));
            }
        }

        let resold = durable.stock.iter().filter_map(|stock| match stock.ware {
            Ware::Item(id) => Some(id),
            _ => None,
        });
        self.add(resold, DefinitionId::Item, None);
        self.add(
            durable.kills.keys().chain(durable.mastery.keys()).copied(),
            DefinitionId::Mob,
            None,
        );
        for counted in durable.counted_things() {
            match counted {
                Counted::Mob(id) => self.add([id], DefinitionId::Mob, None),
                Counted::Item(id) => self.add([id], DefinitionId::Item, None),
                Counted::Tally => {}
            }
        }
        let locked = durable.keyring.keys().filter_map(|lock| Some(split_lock_id(lock)?.0));
        let known = vitals.visited.iter().chain(&durable.portal).chain(&durable.refuge).copied();
        self.add(known.chain(locked), DefinitionId::Room, None);
    }
}

/// Splits the id that keys and keyrings use for a lock into its room and its name.
pub fn split_lock_id(id: &str) -> Option<(RoomId, &str)> {
    // A dash at the start is the minus sign of a room's id.
    let (dash, _) = id.match_indices('-').find(|&(at, _)| at > 0)?;
    Some((id[..dash].parse().ok()?, &id[dash + 1..]))
}

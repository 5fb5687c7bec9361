//! One copy of an item. Its field names are a released format.

use chitter_content::{DoorState, ItemCopy, ItemId, StatMods};
use serde::{Deserialize, Serialize};

use super::{ItemData, UserId, is_default};

/// An item: its id, and what differs from its definition. Equal items are interchangeable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) id: ItemId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) uses: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) last_used_round: u64,
    /// The writing on the item, as markup in which a player's words are escaped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) writing: Option<String>,
    /// The player who wrote on the item.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) author: Option<UserId>,
    /// Once worn, the item never comes off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_bound: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) changes: Option<Box<Changes>>,
    #[serde(default, skip_serializing_if = "LastOwner::is_nobody")]
    pub(crate) last_owner: LastOwner,
    /// What is in the item, if it is a bag.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) contents: Vec<Item>,
    /// How a bag's lid was left, unless that was open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shut: Option<DoorState>,
    /// The item was made inside the bag that holds it, and has never been taken out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) came_with_bag: bool,
    #[serde(default, skip_serializing_if = "ItemData::has_nothing_to_store")]
    pub(crate) data: ItemData,
    /// The rounds of fuel that a light has burnt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) burnt: u32,
    /// What a vessel holds, if that is not what a new one does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) filling: Option<Box<Filling>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Filling {
    /// The kind of item whose `liquid` it is.
    pub(crate) source: ItemId,
    pub(crate) sips: u32,
    /// For a vessel that refills itself, the round in which it was last used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) round: u64,
}

/// The player who last had an item, while no player has it. It is ignored when items are compared.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LastOwner(pub(crate) Option<UserId>);

impl LastOwner {
    fn is_nobody(&self) -> bool {
        self.0.is_none()
    }
}

impl PartialEq for LastOwner {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// What enchanters, admins and scripts have done to one copy. The texts are markup.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Changes {
    pub(crate) name: Option<String>,
    pub(crate) display_name: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) cursed: Option<bool>,
    pub(crate) enchantments: u32,
    /// `damage`, `defense` and `mods` are added to the definition's values.
    pub(crate) damage: i32,
    pub(crate) defense: i32,
    pub(crate) mods: StatMods,
    /// The zone in which a builder spawned the item as a sample, and which it cannot leave.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) sample_in: Option<String>,
}

impl Item {
    /// A plain copy. What the world's files bring into play comes from `loot::make` instead.
    pub(crate) fn new(id: ItemId) -> Self {
        Self {
            id,
            uses: None,
            last_used_round: 0,
            writing: None,
            author: None,
            is_bound: false,
            changes: None,
            last_owner: LastOwner::default(),
            contents: Vec::new(),
            shut: None,
            came_with_bag: false,
            data: ItemData::default(),
            burnt: 0,
            filling: None,
        }
    }

    /// An item with a copy's charges, writing and binding, but without its contents.
    pub(crate) fn bare(copy: &ItemCopy) -> Self {
        let (uses, writing, is_bound) = (copy.uses, copy.writing.clone(), copy.is_bound);
        Self { uses, writing, is_bound, ..Self::new(copy.id) }
    }

    /// The place of the item that this is a clone of. With a serial number there is only one. With
    /// none, any equal item will do, but one that a script follows is the last choice.
    pub(crate) fn find_among<'a, T>(
        &self,
        items: impl IntoIterator<Item = (T, &'a Self)>,
    ) -> Option<T> {
        let (serial, mut followed_twin) = (self.data.serial(), None);
        for (place, item) in items.into_iter().filter(|it| serial.is_some() || it.1 == self) {
            if item.data.serial() == serial {
                return Some(place);
            } else if serial.is_none() {
                followed_twin.get_or_insert(place);
            }
        }
        followed_twin
    }

    pub(crate) fn is_from_player(&self) -> bool {
        !self.last_owner.is_nobody()
    }

    /// The zone that the item cannot leave, if it is a builder's sample.
    pub(crate) fn sample_in(&self) -> Option<&str> {
        self.changes.as_ref()?.sample_in.as_deref()
    }

    /// Whether the item is anything but a builder's sample.
    pub(crate) fn is_real(&self) -> bool {
        self.sample_in().is_none()
    }

    pub(crate) fn changes_mut(&mut self) -> &mut Changes {
        self.changes.get_or_insert_default()
    }
}

/// An item's id and changes, borrowed from a copy or standing for a new item of that id.
#[derive(Clone, Copy)]
pub(crate) struct ItemRef<'a> {
    pub(crate) id: ItemId,
    pub(crate) changes: Option<&'a Changes>,
}

impl From<ItemId> for ItemRef<'_> {
    fn from(id: ItemId) -> Self {
        Self { id, changes: None }
    }
}

impl<'a> From<&'a Item> for ItemRef<'a> {
    fn from(item: &'a Item) -> Self {
        Self { id: item.id, changes: item.changes.as_deref() }
    }
}

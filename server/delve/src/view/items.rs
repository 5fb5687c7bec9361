//! Items as they are seen.

use chitter_minigame::Between;

use super::{Eyes, Figure, Subject};
use crate::{
    Delver,
    camp::sale_price,
    defs::{Curse, Deed, Delve, Effect, Rarity, Signed, Slot},
    sheet::Gear,
    state::{Piece, Risk, Spot},
    words::known_name,
};

#[derive(Default)]
pub(crate) struct ItemView<'a> {
    pub name: &'a str,
    /// The slot is `None` while the item's definition is missing.
    pub slot: Option<Slot>,
    pub rarity: Rarity,
    pub is_unidentified: bool,
    pub damage: Option<Figure>,
    /// The number within each effect is only its sign; the figure beside it is what is seen.
    pub effects: Vec<(Effect, Figure)>,
    pub curse: Option<&'a Curse>,
    pub deeds: &'a [Deed],
    pub flavour: Option<&'a str>,
}

impl<'a> ItemView<'a> {
    pub(super) fn of(delve: &'a Delve, eyes: Eyes, piece: &Piece) -> Self {
        let Some(Gear { item, damage, effects, curse }) = Gear::of(delve, piece) else {
            return Self { name: "faded relic", ..Self::default() };
        };
        let outside = Self {
            name: known_name(item, piece),
            slot: Some(item.slot),
            rarity: item.rarity,
            is_unidentified: piece.unidentified,
            curse: curse.filter(|_| piece.tried || !piece.unidentified),
            ..Self::default()
        };
        if piece.unidentified {
            return outside;
        }
        let effects = effects.iter().copied().zip(1..).map(|(mut effect, index)| {
            let size = effect.figure().abs();
            if let Some(figure) = effect.figure_mut() {
                *figure = Signed::clamped(figure.get().signum());
            }
            (effect, eyes.figure(Subject::Item(&item.id, index), Between { low: size, high: size }))
        });
        Self {
            damage: damage.map(|it| eyes.figure(Subject::Item(&item.id, 0), it)),
            effects: effects.collect(),
            deeds: &item.does,
            flavour: item.flavour.as_deref(),
            ..outside
        }
    }
}

/// Something that the player owns.
pub(crate) struct Held<'a> {
    /// The number that names the item in commands.
    pub number: usize,
    pub spot: Spot,
    pub item: ItemView<'a>,
    pub count: usize,
    pub risk: Risk,
    /// Whether a curse keeps it on.
    pub is_stuck: bool,
    /// What the Merchant would pay, at camp.
    pub worth: Option<i32>,
}

impl Delver {
    /// The belt comes first, so that its numbers are the same in a fight as out of one.
    pub(super) fn held<'a>(&self, delve: &'a Delve, eyes: Eyes) -> Vec<Held<'a>> {
        let (kit, at_camp) = (&self.hero.kit, self.run.is_none());
        let belt = kit
            .belt
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((Spot::Belt(index), it.last()?, it.len())));
        let stash = (0..).map(Spot::Stash).zip(&self.camp.stash).filter(|_| at_camp);
        let gear = kit.gear().chain(stash).map(|(spot, piece)| (spot, piece, 1));
        let held = belt.chain(gear).zip(1..).map(|((spot, piece, count), number)| Held {
            number,
            spot,
            item: ItemView::of(delve, eyes, piece),
            count,
            risk: piece.risk(spot),
            is_stuck: self.is_stuck(delve, piece),
            worth: at_camp.then(|| sale_price(delve, piece)).flatten(),
        });
        held.collect()
    }
}

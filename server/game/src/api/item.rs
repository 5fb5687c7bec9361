//! Item methods. They act on the script's copy.

use std::collections::BTreeMap;

use chitter_content::{self as content, BuffId, Dice, ItemId, Slot};
use chitter_text::markup;

use super::{
    Fallible, no_such,
    row::{This, methods},
};
use crate::{
    Game,
    script::{Handle, ItemObject, Receiver, record},
    state::Item,
    systems::appearance,
};

record!(
    /// An item's dice.
    pub(super) struct Damage {
        attacks: i32,
        diceCount: i32,
        diceSides: i32,
        bonusDamage: i32,
        /// As in `1d4` or `2@3d6+1`.
        diceRoll: String,
        Attacks: i32,
        DiceCount: i32,
        SideCount: i32,
        BonusDamage: i32,
        /// All four, as in `1@2d6+0`.
        DiceRoll: String,
    }
);

methods!(
    /// The `itemid` in its file.
    fn ItemId(game: &mut Game, item: ItemObject) -> ItemId {
        item.current(game).id
    }

    /// `!20`, which names this kind of item in a command.
    fn ShorthandId(game: &mut Game, item: ItemObject) -> String {
        format!("!{}", item.current(game).id)
    }

    /// Its name, or its short name if `simple`.
    fn Name(game: &mut Game, item: ItemObject, #[optional] simple: bool) -> String {
        let item = &item.current(game).clone();
        let is_styled =
            item.changes.is_some() || game.spec(item).is_some_and(|it| it.display_name.is_some());
        match simple || !is_styled {
            true => game.item_names(item)[usize::from(simple)].to_owned(),
            false => markup::write(&game.item_name(item)),
        }
    }

    /// Its short name.
    fn NameSimple(game: &mut Game, item: ItemObject) -> String {
        Self::Name(game, item, true)
    }

    /// Its name in colour tags, with its slot, damage, armour and modifiers.
    fn NameComplex(game: &mut Game, item: ItemObject) -> String {
        let item = item.current(game).clone();
        let facts = game.spec(&item).map(|it| appearance::item_facts(&it)).unwrap_or_default();
        let facts =
            if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) };
        markup::write(&game.item_name(&item)) + &facts
    }

    /// Renames this copy, which no merchant will then buy. A `displayName` of `:PATTERN` is the
    /// name in that colour pattern.
    fn Rename(game: &mut Game, item: ItemObject, name: &str, #[optional] display_name: &str) {
        let display_name = game.styled_name(name, display_name);
        let changes = item.current(game).changes_mut();
        (changes.name, changes.display_name) = (Some(name.to_owned()), display_name);
    }

    /// Gives this copy a description of its own. No merchant will then buy it.
    fn Redescribe(game: &mut Game, item: ItemObject, text: &str) {
        item.current(game).changes_mut().description = Some(text.to_owned());
    }

    /// Its `type`.
    fn GetType(game: &mut Game, item: ItemObject) -> Fallible<String> {
        item.fact(game, |it| it.kind.clone())
    }

    /// Its `subtype`.
    fn GetSubtype(game: &mut Game, item: ItemObject) -> Fallible<String> {
        item.fact(game, |it| it.subtype.clone())
    }

    /// Its description, without markup.
    fn GetDescription(game: &mut Game, item: ItemObject) -> Fallible<String> {
        item.fact(game, |it| it.description.to_string())
    }

    /// Its value in gold.
    fn GetValue(game: &mut Game, item: ItemObject) -> Fallible<u32> {
        item.fact(game, |it| it.value)
    }

    /// Its `element`, or `''`.
    fn GetElement(game: &mut Game, item: ItemObject) -> Fallible<String> {
        item.fact(game, |it| it.element.clone())
    }

    /// Its `breakchance`, in percent.
    fn GetBreakChance(game: &mut Game, item: ItemObject) -> Fallible<u32> {
        item.fact(game, |it| it.break_chance)
    }

    /// Its armour, with any enchantment.
    fn GetDamageReduction(game: &mut Game, item: ItemObject) -> Fallible<i32> {
        item.fact(game, |it| it.defense)
    }

    /// The lock that it opens, such as `12-north`; or `''`.
    fn GetKeyLockId(game: &mut Game, item: ItemObject) -> Fallible<String> {
        item.fact(game, |it| it.key_to.as_deref().unwrap_or("").to_owned())
    }

    /// The quest token that comes with it, or `''`.
    fn GetQuestToken(game: &mut Game, item: ItemObject) -> Fallible<String> {
        item.fact(game, |it| it.quest_token.as_ref().map(ToString::to_string).unwrap_or_default())
    }

    /// The buffs that using it gives.
    fn GetBuffIds(game: &mut Game, item: ItemObject) -> Fallible<Vec<BuffId>> {
        item.fact(game, |it| it.buffs.clone())
    }

    /// The buffs that wearing it gives.
    fn GetWornBuffIds(game: &mut Game, item: ItemObject) -> Fallible<Vec<BuffId>> {
        item.fact(game, |it| it.worn_buffs.clone())
    }

    /// Its modifiers, with any enchantment.
    fn GetStatMods(game: &mut Game, item: ItemObject) -> Fallible<BTreeMap<String, i32>> {
        item.fact(game, |it| it.mods.clone())
    }

    /// Its dice, with any enchantment. The numbers are 0 if it has none.
    fn GetDamage(game: &mut Game, item: ItemObject) -> Fallible<Damage> {
        item.fact(game, damage)
    }

    /// Whether it is cursed.
    fn IsCursed(game: &mut Game, item: ItemObject) -> Fallible<bool> {
        item.fact(game, |it| it.cursed)
    }

    /// Whether it goes in the weapon slot.
    fn IsWeapon(game: &mut Game, item: ItemObject) -> Fallible<bool> {
        item.fact(game, |it| it.is_weapon())
    }

    /// Whether it goes in any slot but the weapon's.
    fn IsWearable(game: &mut Game, item: ItemObject) -> Fallible<bool> {
        item.fact(game, |it| it.slots.iter().any(|&slot| slot != Slot::Weapon))
    }

    /// Whether it has any charges left.
    fn HasUses(game: &mut Game, item: ItemObject) -> bool {
        Self::GetUsesLeft(game, item) > 0
    }

    /// The charges that it has left.
    fn GetUsesLeft(game: &mut Game, item: ItemObject) -> u32 {
        let item = item.current(game).clone();
        game.uses_left(&item)
    }

    /// Sets its charges. Gives the number left.
    fn SetUsesLeft(game: &mut Game, item: ItemObject, uses: i32) -> u32 {
        *item.current(game).uses.insert(uses.max(0).unsigned_abs())
    }

    /// Adds charges, or spends them if `uses` is below 0. Gives the number left.
    fn AddUsesLeft(game: &mut Game, item: ItemObject, uses: i32) -> u32 {
        let left = Self::GetUsesLeft(game, item).saturating_add_signed(uses);
        *item.current(game).uses.insert(left)
    }

    /// The rounds for which its light will still burn, or `null` if it burns no fuel.
    fn GetFuelLeft(game: &mut Game, item: ItemObject) -> Option<u32> {
        let item = item.current(game).clone();
        game.fuel_left(&item)
    }

    /// Sets the rounds for which its light will burn, up to its `fuel`.
    fn SetFuelLeft(game: &mut Game, item: ItemObject, rounds: i32) {
        let light = item.current(game).clone();
        let full = game.full_fuel(&light).unwrap_or(0);
        item.current(game).burnt = full.saturating_sub(rounds.max(0).unsigned_abs());
    }

    /// The name of the liquid in it, or `''`.
    fn GetLiquid(game: &mut Game, item: ItemObject) -> String {
        let item = item.current(game).clone();
        game.level(&item).and_then(|it| it.liquid).map(|it| it.name.clone()).unwrap_or_default()
    }

    /// The sips of liquid in it, or -1 if it never runs dry.
    fn GetSipsLeft(game: &mut Game, item: ItemObject) -> i32 {
        let item = item.current(game).clone();
        game.level(&item).map_or(0, |it| it.sips.try_into().unwrap_or(-1))
    }

    /// Sets its sips, up to what it holds. An empty one gets the `liquid` in its file.
    fn SetSipsLeft(game: &mut Game, item: ItemObject, sips: i32) {
        let vessel = item.current(game).clone();
        let source = game.level(&vessel).map_or(vessel.id, |it| it.source);
        item.current(game).filling = game.filling(&vessel, source, sips.max(0).unsigned_abs());
    }

    /// The round of the last `MarkLastUsed`, or 0.
    fn GetLastUsedRound(game: &mut Game, item: ItemObject) -> u64 {
        item.current(game).last_used_round
    }

    /// Notes that it was used in this round, or if `clear`, never. Gives that round, or 0.
    fn MarkLastUsed(game: &mut Game, item: ItemObject, #[optional] clear: bool) -> u64 {
        let round = if clear { 0 } else { game.state.clock.round };
        item.current(game).last_used_round = round;
        round
    }
);

impl This for ItemObject {
    const RECEIVER: Receiver = Receiver::Item;

    fn find(_: &Game, handle: Handle) -> Fallible<Self> {
        Ok(Self(handle))
    }
}

impl ItemObject {
    /// What it is a copy of, as that now lies in a pack or on a floor.
    pub(super) fn original(self, game: &mut Game) -> Item {
        game.scripts.items.get(self.0).original.clone()
    }

    /// The copy, with whatever the script has done to it.
    pub(super) fn current(self, game: &mut Game) -> &mut Item {
        &mut game.scripts.items.get(self.0).current
    }

    /// Reads something from the item's definition.
    fn fact<T>(self, game: &mut Game, read: fn(&content::Item) -> T) -> Fallible<T> {
        let item = self.current(game).clone();
        game.spec(&item).map(|it| read(&it)).ok_or_else(|| no_such("item", item.id.0))
    }
}

fn damage(item: &content::Item) -> Damage {
    let none = Dice { attacks: 0, count: 0, sides: 0, bonus: 0 };
    let Dice { attacks, count, sides, bonus } = item.damage.as_ref().map_or(none, |it| it.dice);
    // GoMud's short form leaves out a single attack and a bonus of nothing.
    let times = if attacks > 1 { format!("{attacks}@") } else { String::new() };
    let plus = if bonus == 0 { String::new() } else { format!("{bonus:+}") };
    let roll = item.damage.as_ref().map(|_| format!("{times}{count}d{sides}{plus}"));
    Damage {
        attacks,
        diceCount: count,
        diceSides: sides,
        bonusDamage: bonus,
        diceRoll: roll.unwrap_or_default(),
        Attacks: attacks,
        DiceCount: count,
        SideCount: sides,
        BonusDamage: bonus,
        DiceRoll: format!("{attacks}@{count}d{sides}{bonus:+}"),
    }
}

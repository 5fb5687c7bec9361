//! Item methods. They act on the script's copy.

use chitter_content::{self as content, Dice, Slot};
use chitter_text::markup;

use super::{
    Handle, Method,
    Param::{Any, Bool, Int, Str},
    Reply, Value, method, no_such, reply,
};
use crate::{Game, script::data::store, state::Item, systems::sight};

pub(super) const METHODS: &[Method<Handle>] = &[
    method("ItemId", &[], |game, item, _| reply(copy(game, item).id.0)),
    method("ShorthandId", &[], |game, item, _| reply(format!("!{}", copy(game, item).id))),
    method("Name", &[Bool], |game, item, args| name(game, item, args.bool(0))),
    method("NameSimple", &[], |game, item, _| name(game, item, true)),
    method("NameComplex", &[], |game, item, _| {
        let item = copy(game, item).clone();
        let facts = game.spec(&item).map(|it| sight::item_facts(&it)).unwrap_or_default();
        let facts =
            if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) };
        reply(markup::write(&game.item_name(&item)) + &facts)
    }),
    method("Rename", &[Str, Str], |game, item, args| {
        let display_name = game.styled_name(args.str(0), args.str(1));
        let changes = copy(game, item).changes_mut();
        (changes.name, changes.display_name) = (Some(args.str(0).to_owned()), display_name);
        reply(())
    }),
    method("Redescribe", &[Str], |game, item, args| {
        copy(game, item).changes_mut().description = Some(args.str(0).to_owned());
        reply(())
    }),
    method("SetTempData", &[Str, Any], |game, item, args| {
        let value = game.keepable(args.value(1))?;
        store(&mut copy(game, item).data, args.str(0), value)
    }),
    method("GetTempData", &[Str], |game, item, args| {
        let kept = copy(game, item).data.get(args.str(0)).cloned();
        game.revived(kept)
    }),
    method("GetType", &[], |game, item, _| fact(game, item, |it| it.kind.as_str().into())),
    method("GetSubtype", &[], |game, item, _| fact(game, item, |it| it.subtype.as_str().into())),
    method("GetDescription", &[], |game, item, _| {
        fact(game, item, |it| it.description.to_string().into())
    }),
    method("GetValue", &[], |game, item, _| fact(game, item, |it| it.value.into())),
    method("GetElement", &[], |game, item, _| fact(game, item, |it| it.element.as_str().into())),
    method("GetBreakChance", &[], |game, item, _| fact(game, item, |it| it.break_chance.into())),
    method("GetDamageReduction", &[], |game, item, _| fact(game, item, |it| it.defense.into())),
    method("GetKeyLockId", &[], |game, item, _| {
        fact(game, item, |it| it.key_to.as_deref().unwrap_or("").into())
    }),
    method("GetQuestToken", &[], |game, item, _| {
        fact(game, item, |it| {
            it.quest_token.as_ref().map(ToString::to_string).unwrap_or_default().into()
        })
    }),
    method("GetBuffIds", &[], |game, item, _| {
        fact(game, item, |it| it.buffs.iter().map(|id| id.0).collect())
    }),
    method("GetWornBuffIds", &[], |game, item, _| {
        fact(game, item, |it| it.worn_buffs.iter().map(|id| id.0).collect())
    }),
    method("GetStatMods", &[], |game, item, _| {
        fact(game, item, |it| {
            it.mods.iter().map(|(name, &bonus)| (name.clone(), bonus.into())).collect()
        })
    }),
    method("GetDamage", &[], |game, item, _| fact(game, item, damage)),
    method("IsCursed", &[], |game, item, _| fact(game, item, |it| it.cursed.into())),
    method("IsWeapon", &[], |game, item, _| {
        fact(game, item, |it| (it.slot == Some(Slot::Weapon)).into())
    }),
    method("IsWearable", &[], |game, item, _| {
        fact(game, item, |it| it.slot.is_some_and(|it| it != Slot::Weapon).into())
    }),
    method("HasUses", &[], |game, item, _| reply(uses(game, item) > 0)),
    method("GetUsesLeft", &[], |game, item, _| reply(uses(game, item))),
    method("SetUsesLeft", &[Int], |game, item, args| {
        set_uses(game, item, args.int(0).max(0).unsigned_abs())
    }),
    method("AddUsesLeft", &[Int], |game, item, args| {
        let uses = uses(game, item).saturating_add_signed(args.int(0));
        set_uses(game, item, uses)
    }),
    method("GetLastUsedRound", &[], |game, item, _| reply(copy(game, item).last_used_round)),
    method("MarkLastUsed", &[Bool], |game, item, args| {
        let round = if args.bool(0) { 0 } else { game.state.clock.round };
        copy(game, item).last_used_round = round;
        reply(round)
    }),
];

fn copy(game: &mut Game, item: Handle) -> &mut Item {
    &mut game.scripts.items.get(item).current
}

fn name(game: &mut Game, item: Handle, simple: bool) -> Reply {
    let item = &copy(game, item).clone();
    let is_styled =
        item.changes.is_some() || game.spec(item).is_some_and(|it| it.display_name.is_some());
    reply(match simple || !is_styled {
        true => game.item_names(item)[usize::from(simple)].to_owned(),
        false => markup::write(&game.item_name(item)),
    })
}

/// Something from the item's definition.
fn fact(game: &mut Game, item: Handle, read: fn(&content::Item) -> Value) -> Reply {
    let item = copy(game, item).clone();
    game.spec(&item).map(|it| read(&it)).ok_or_else(|| no_such("item", item.id.0))
}

fn damage(item: &content::Item) -> Value {
    let none = Dice { attacks: 0, count: 0, sides: 0, bonus: 0 };
    let Dice { attacks, count, sides, bonus } = item.damage.as_ref().map_or(none, |it| it.dice);
    // GoMud leaves out one attack and no bonus.
    let times = if attacks > 1 { format!("{attacks}@") } else { String::new() };
    let plus = if bonus == 0 { String::new() } else { format!("{bonus:+}") };
    let roll = item.damage.as_ref().map(|_| format!("{times}{count}d{sides}{plus}"));
    Value::map([
        ("attacks", attacks.into()),
        ("diceCount", count.into()),
        ("diceSides", sides.into()),
        ("bonusDamage", bonus.into()),
        ("diceRoll", roll.unwrap_or_default().into()),
        ("Attacks", attacks.into()),
        ("DiceCount", count.into()),
        ("SideCount", sides.into()),
        ("BonusDamage", bonus.into()),
        ("DiceRoll", format!("{attacks}@{count}d{sides}{bonus:+}").into()),
    ])
}

fn uses(game: &mut Game, item: Handle) -> u32 {
    let item = copy(game, item).clone();
    game.uses_left(&item)
}

fn set_uses(game: &mut Game, item: Handle, uses: u32) -> Reply {
    copy(game, item).uses = Some(uses);
    reply(uses)
}

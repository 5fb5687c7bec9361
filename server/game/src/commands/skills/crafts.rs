//! Enchanting, inspecting, peeping and writing.

use chitter_content::{Period, Skill, Stat};
use chitter_text::{Text, Tone, text};

use super::start_cooldown;
use crate::{
    Game,
    commands::{
        Command,
        args::{Arg, Carried, FreeText, Keyword, Other, Reader, form},
        looking::need_light,
    },
    state::{ActorId, Changes, Item, Sign, Thing},
    systems::{
        access::casting::why_cannot_cast,
        appearance, belongings, buffs, caps,
        refusal::{Outcome, Refusal, because, refuse, unless},
    },
    words::{gold, tally},
};

/// The percent chance that an enchantment destroys an item, for each enchantment that the item
/// already has.
const RISK_PERCENT: u32 = 25;

const SIGN_MS: u64 = 7 * 24 * 3_600_000;

const LONGEST_WRITING: usize = 300;

pub(in crate::commands) const COMMANDS: &[Command] = &[
    Command::new(
        "enchant",
        &[form!("ITEM", enchant)],
        "Improves a carried weapon; from level 2 armour; from 3 it adds to a stat too. The first \
         is safe, and each later one is a quarter likelier to destroy the item.",
    )
    .for_players()
    .in_full()
    .skill(Skill::Enchant, 1),
    Command::new("unenchant", &[form!("ITEM", unenchant)], "Strips a carried item's enchantments.")
        .for_players()
        .in_full()
        .skill(Skill::Enchant, 4),
    Command::new(
        "uncurse",
        &[form!("ITEM", uncurse)],
        "Lifts the curse from an item, carried or worn.",
    )
    .for_players()
    .skill(Skill::Enchant, 4),
    Command::new(
        "inspect",
        &[form!("ITEM", inspect)],
        "Studies a carried item. Each level tells more.",
    )
    .for_players()
    .skill(Skill::Inspect, 1),
    Command::new(
        "peep",
        &[form!("(at) WHO", peep)],
        "Sizes someone up: their stats; at level 3 their pack; at 4 what they may drop.",
    )
    .for_players()
    .skill(Skill::Peep, 2),
    Command::new(
        "scribe",
        &[form!("{note|sign|rune} TEXT", scribe)],
        "Writes a note to carry; at level 2 a sign that stands here for a week; at 3 a rune that \
         only you see.",
    )
    .aliases(&["scribble", "write"])
    .for_players()
    .skill(Skill::Scribe, 1),
];

fn enchant(game: &mut Game, actor: ActorId, Carried(place): Carried) -> Outcome {
    unless(why_cannot_cast(game, actor))?;
    let level = game.skill(actor, Skill::Enchant);
    let item = &game.state[actor].durable.pack[place];
    let (name, earlier) =
        (game.the_item(item), item.changes.as_ref().map_or(0, |it| it.enchantments));
    let is_weapon = match game.spec(item).filter(|it| it.is_gear()) {
        None => return refuse("Only gear takes an enchantment."),
        Some(gear) if gear.is_weapon() => true,
        Some(_) if level < 2 => return refuse("It takes level 2 to enchant armour."),
        Some(_) => false,
    };
    start_cooldown(game, actor, "enchant", Period::RealSeconds(900))?;
    if game.state.chance.percent(earlier.saturating_mul(RISK_PERCENT)) {
        belongings::destroy(game, actor, &[place]);
        game.narrate(
            actor,
            ("enchant", "enchants"),
            Tone::Alert.paint(text![" ", name, " to dust."]),
        );
        return Ok(());
    }
    let power = game.stat(actor, Stat::Mysticism).max(1).isqrt();
    let stat = game.state.chance.pick(Stat::ALL).filter(|_| level >= 3);
    let changes = game.state.durable_mut(actor).pack[place].changes_mut();
    changes.enchantments += 1;
    *if is_weapon { &mut changes.damage } else { &mut changes.defense } += power;
    if let Some(stat) = stat {
        *changes.mods.entry(stat.name().to_owned()).or_default() += power;
    }
    game.narrate(actor, ("enchant", "enchants"), text![" ", name, "."]);
    game.tell(
        actor,
        appearance::describe_item(game, actor, &game.state[actor].durable.pack[place]),
    );
    Ok(())
}

fn unenchant(game: &mut Game, actor: ActorId, Carried(place): Carried) -> Outcome {
    unless(why_cannot_cast(game, actor))?;
    let item = &mut game.state.durable_mut(actor).pack[place];
    let old = item
        .changes
        .take_if(|it| it.enchantments > 0)
        .ok_or_else(|| because("That is not enchanted."))?;
    let kept = Changes { enchantments: 0, damage: 0, defense: 0, mods: Default::default(), ..*old };
    item.changes = Some(Box::new(kept)).filter(|kept| **kept != Changes::default());
    game.tell(actor, "The enchantment fades.");
    Ok(())
}

/// The index of a cursed item among all the items that are carried and worn.
struct Cursed(usize);

impl Arg for Cursed {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        let owned: Vec<_> = game.state[reader.actor].durable.items().collect();
        let is_cursed = |&at: &usize| game.is_cursed(owned[at]);
        let ranking = reader.rank_items(typed, owned.iter().copied());
        let place = reader.one(&ranking, |at| is_cursed(at).into())?.filter(is_cursed);
        place.map(Self).ok_or_else(|| because(text!["You have no cursed \"", typed, "\"."]))
    }
}

fn uncurse(game: &mut Game, actor: ActorId, Cursed(place): Cursed) -> Outcome {
    unless(why_cannot_cast(game, actor))?;
    let durable = game.state.durable_mut(actor);
    if let Some(item) = durable.pack.iter_mut().chain(durable.worn.values_mut()).nth(place) {
        item.changes_mut().cursed = Some(false);
    }
    buffs::match_innate(game, actor);
    game.tell(actor, "The curse lifts.");
    Ok(())
}

/// What someone with this level of the inspect skill learns about an item.
pub(in crate::commands) fn findings(game: &Game, actor: ActorId, item: &Item, level: i32) -> Text {
    let Some(spec) = game.spec(item) else { return appearance::describe_item(game, actor, item) };
    let buff_names = |ids: &[_]| {
        tally(ids.iter().filter_map(|id| Some(text![&game.content.buffs.get(id)?.name])))
    };
    let crit = spec.damage.as_ref().map_or(&[][..], |it| &it.crit_buffs);
    let mods = spec.mods.iter().map(|(name, bonus)| format!("{name} {bonus:+}"));
    let facts = [
        (1, "kind", text![&spec.kind, " ", &spec.subtype]),
        (1, "worth", gold(spec.value)),
        (
            2,
            "damage",
            spec.damage
                .as_ref()
                .map(|it| text![it.dice.count, "d", it.dice.sides, format!("{:+}", it.dice.bonus)])
                .unwrap_or_default(),
        ),
        (
            2,
            "uses",
            Some(game.uses_left(item)).filter(|&uses| uses > 0).map(Text::from).unwrap_or_default(),
        ),
        (3, "modifiers", Text::join(mods, ", ")),
        (4, "when used", buff_names(&spec.buffs)),
        (4, "when worn", buff_names(&spec.worn_buffs)),
        (4, "on a crit", buff_names(crit)),
        (4, "beware", if spec.cursed { "cursed" } else { "" }.into()),
    ];
    let known =
        facts.into_iter().filter(|(needed, _, value)| *needed <= level && !value.is_empty());
    let lines = known.map(|(_, label, value)| text!["  ", crate::words::column(label, 12), value]);
    text![game.item_name(item), "\n", Text::join(lines, "\n")]
}

fn inspect(game: &mut Game, actor: ActorId, Carried(place): Carried) -> Outcome {
    need_light(game, actor)?;
    start_cooldown(game, actor, "inspect", Period::Rounds(3))?;
    game.tell(
        actor,
        findings(
            game,
            actor,
            &game.state[actor].durable.pack[place],
            game.skill(actor, Skill::Inspect),
        ),
    );
    Ok(())
}

fn peep(game: &mut Game, actor: ActorId, Other(other): Other) -> Outcome {
    need_light(game, actor)?;
    let level = game.skill(actor, Skill::Peep);
    start_cooldown(game, actor, "peep", Period::Rounds(1))?;
    let (seen, mut view) = (&game.state[other], appearance::describe_actor(game, actor, other));
    view.line(text!["Health ", seen.vitals.health, "/", game.max_health(other), ", "]);
    view.push(Text::join(
        Stat::ALL.iter().map(|&it| text![it.name(), " ", game.stat(other, it)]),
        ", ",
    ));
    if level >= 3 {
        let pack = seen.durable.pack.iter().map(|item| game.item_name(item));
        view.line(text!["Carrying: ", tally(pack.chain([gold(seen.durable.gold)]))]);
    }
    if let Some(mob) = seen.mob().filter(|_| level >= 4) {
        view.line(text!["Each worn item drops ", mob.template.drop_chance, "% of the time."]);
    }
    game.tell(actor, view);
    Ok(())
}

fn scribe(game: &mut Game, actor: ActorId, kind: Keyword, words: FreeText) -> Outcome {
    let (kind, words, author) = (&*kind.0, &*words.0, game.author(actor));
    let (needed, rounds) = match kind {
        "note" => (1, 1),
        "sign" => (2, 10),
        _ => (3, 2),
    };
    if words.len() > LONGEST_WRITING {
        return refuse(text!["There is room for ", LONGEST_WRITING, " characters."]);
    } else if game.skill(actor, Skill::Scribe) < needed {
        return refuse(text!["A ", kind, " takes level ", needed, "."]);
    } else if kind == "note" && !game.content.items.contains_key(&game.rules.note_item) {
        return refuse("This world has nothing to write a note on.");
    } else if kind == "note" && caps::is_reached(game, Thing::Item(game.rules.note_item)) {
        return refuse("There is nothing left to write a note on.");
    } else if kind != "rune" {
        unless(game.why_cannot_speak(actor))?;
    }
    start_cooldown(game, actor, &format!("scribe {kind}"), Period::Rounds(rounds))?;
    if kind == "note" {
        belongings::gain(
            game,
            actor,
            Item { writing: Some(words.to_owned()), author, ..Item::new(game.rules.note_item) },
        );
    } else {
        let reader = game.state[actor].user().filter(|_| kind == "rune");
        let sign = Sign {
            author,
            words: words.to_owned(),
            reader,
            since: game.state.now,
            until: game.state.now + SIGN_MS,
        };
        game.post_sign(game.state[actor].room(), sign);
    }
    game.tell(actor, text!["You write a ", kind, "."]);
    Ok(())
}

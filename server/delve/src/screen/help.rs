//! The help pages. Their numbers come from the rules.

use chitter_text::{Pen, Text, count, lines, prose, text, typed};

use crate::{
    defs::{Delve, MAX_DREAD, Rules, Stat},
    state::Risk,
};

type Page = fn(&Rules, Pen) -> Text;

/// Each topic, the other words that lead to it, and its page.
const TOPICS: [(&[&str], Page); 5] = [
    (&["combat", "fight", "attack", "heavy", "block", "dodge", "flee", "stamina"], combat),
    (&["dread", "watcher", "lies"], dread),
    (&["death", "risk", "extract", "abandon"], death),
    (&["items", "gear", "wear", "stash", "identify", "curses", "sell", "use"], items),
    (&["stats", "train", "vigor", "might", "cunning", "class", "levels"], stats),
];

const OVERVIEW: &str = "\
Go down, take what you can, and leave by a waystone before you die. Each screen lists its choices: \
type the key or the word. A slip costs no turn, and a run waits for you if you quit. Besides:";

const COMMANDS: [(&str, &str); 10] = [
    ("l, m", "look again; the floor's map"),
    ("i, c, k", "your items; your character; the bestiary"),
    ("v", "your HP, stamina, Dread and gold"),
    ("u ITEM", "use a consumable or wear gear, by its number or name"),
    ("wear, remove, drop", "what they say; also examine"),
    ("bring, store", "at camp: out of the stash and into it"),
    ("sell, identify", "at camp: deal with the Merchant and the Chronicler"),
    ("train STAT, class", "spend a stat point; see or change your class"),
    ("board", "the roll of delvers"),
    ("abandon", "give up a run, which counts as a death"),
];

pub(super) fn help(delve: &Delve, topic: &str, pen: Pen) -> Text {
    let (title, page) = match TOPICS.iter().find(|(words, _)| words.contains(&topic)) {
        Some((words, page)) => (words[0], page(&delve.rules, pen)),
        None => ("The Delve", overview(pen)),
    };
    lines([pen.heading(title), page])
}

fn overview(pen: Pen) -> Text {
    let commands = COMMANDS.map(|(words, purpose)| pen.columns([(words.into(), 20)], purpose));
    let topics = TOPICS.map(|(words, _)| typed(text!["help ", words[0]]));
    lines([OVERVIEW.into(), lines(commands), text!["More: ", Text::join(topics, ", "), "."]])
}

fn combat(rules: &Rules, pen: Pen) -> Text {
    let it = &rules.combat;
    let (stamina, regain) = (it.stamina.get(), it.regain.get());
    let (pierce, block) = (it.pierce.get(), it.block.get());
    let [heavy, on_slow, crit] =
        [it.heavy, it.heavy_on_slow, rules.crit.multiplier].map(|factor| pen.times(factor));
    prose(&format!(
        "You act, then the enemy does. Fast enemies and ambushers strike before the first turn. \
         You start with {stamina} stamina, and regain {regain} a turn. No attack misses.\n\
         A heavy attack deals {heavy} ({on_slow} to a slow enemy), ignores {pierce}% of armour, \
         and may stagger, which costs the enemy its attack. A critical hit deals {crit}.\n\
         A block stops {block}% of every hit, but no status. A dodge avoids the first hit and its \
         status.\n\
         Fleeing takes you back one room, and the enemy keeps its wounds. Victory ends every \
         status but cursed."
    ))
}

fn dread(rules: &Rules, pen: Pen) -> Text {
    let (dread, watcher) = (&rules.dread, &rules.watcher);
    let moods = dread.moods.iter().map(|(from, mood)| {
        let (from, lies) = (pen.align_right(3, pen.at_least(from.get())), mood.lie_rate.get());
        let exits = (mood.wrong_exits.get() + mood.hidden_exits.get()).min(100);
        let effects = format!("lies {lies}% of the time, exits wrong or hidden {exits}%");
        pen.columns([(from, 5), (pen.authored(&mood.name), 12)], effects)
    });
    let (damage, rest, least) = (watcher.stun_damage.get(), dread.rest.get(), dread.least.get());
    let moves = count(watcher.stun_moves.get(), "move");
    let times = count(watcher.stuns.get(), "time");
    let causes = "Dread rises with kills, wandering, stairs and flight. It makes loot rarer, elites \
                  likelier, and your eyes unreliable. Only the display lies: keys, outcomes, your \
                  own condition and a veteran's notes on an enemy stay true.";
    let hunt = format!(
        "At {MAX_DREAD} you are hunted, and every way out is sealed. One hit of {damage} stuns the \
         hunter and opens the waystones for {moves}. That works {times}. Between runs Dread falls \
         by {rest}, to no less than {least}."
    );
    lines([causes.into(), lines(moods), hunt.into()])
}

fn death(rules: &Rules, pen: Pen) -> Text {
    let risks = [Risk::Safe, Risk::Protected, Risk::Brought, Risk::Vulnerable, Risk::Doomed];
    let risks = risks.map(|it| pen.columns([(it.word().into(), 12)], it.meaning()));
    let lesson = rules.character.lesson.get();
    let stakes = format!(
        "Extracting at a waystone keeps everything; on deep floors it costs gold or one item. \
         Dying loses your carried gold, but never XP, knowledge or the bank. You then deal \
         {lesson}% more to your killer's kind for one run."
    );
    lines([stakes.into(), lines(risks)])
}

fn items(rules: &Rules, _: Pen) -> Text {
    let (room, price) = (&rules.capacity, rules.camp.identify.get());
    let (pack, stash, bring) = (room.pack.get(), room.stash.get(), room.bring.get());
    let kinds = count(room.belt.get(), "kind");
    prose(&format!(
        "You wear a weapon, armour, a helm and an accessory. Your pack holds {pack} pieces of \
         gear, your belt {kinds} of consumable, and your stash {stash} pieces, of which {bring} \
         may go on a run.\n\
         Found gear works before it is identified, which costs {price} gold at camp, and makes it \
         safe to wear and worth more.\n\
         Cursed gear is stronger, has a drawback, and stays on until the run ends or a shrine \
         cleanses you."
    ))
}

fn stats(rules: &Rules, pen: Pen) -> Text {
    let (character, crit, scouting) = (&rules.character, &rules.crit, &rules.scouting);
    let (per_level, per_vigor) = (character.hp_per_level.get(), character.hp_per_vigor.get());
    let points = count(character.points_per_level.get(), "point");
    let (resist, early, late) =
        (character.resist_per_vigor.get(), crit.per_cunning, crit.past_soft_cap);
    let (soft_cap, cap) = (crit.soft_cap.get(), crit.cap.get());
    let (further, peek, rarity) =
        (scouting.further.get(), scouting.peek.get(), scouting.rarity.get());
    let levels =
        format!("Each level gives {per_level} HP and {points} to `train`. Each point gives:");
    let gains = [
        (Stat::Vigor, format!("{per_vigor} HP, and {resist}% less from poison and bleeding")),
        (Stat::Might, "1 damage".to_owned()),
        (Stat::Cunning, format!("{early}% crit, or {late}% past {soft_cap}; crit stops at {cap}%")),
    ];
    let gains = gains.map(|(stat, gain)| pen.columns([(stat.word().into(), 9)], gain));
    let scouting = format!(
        "CUNNING {further} sees a room further, {peek} looks into chests, and {rarity} judges them \
         from the next room. It also picks locks."
    );
    lines([prose(&levels), lines(gains), scouting.into()])
}

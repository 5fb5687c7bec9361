//! The help pages. Their numbers come from the rules.

use chitter_text::{Text, column, command, count, text};

use crate::{
    defs::{Delve, MAX_DREAD, Rules},
    state::Risk,
    words::{heading, typed},
};

type Page = fn(&Rules) -> Vec<Text>;

/// Each topic, the other words that lead to it, and its page.
const TOPICS: [(&[&str], Page); 5] = [
    (&["combat", "fight", "attack", "heavy", "block", "dodge", "flee", "stamina"], combat),
    (&["dread", "watcher", "lies"], dread),
    (&["death", "risk", "extract", "abandon"], death),
    (&["items", "gear", "wear", "stash", "identify", "curses", "sell", "use"], items),
    (&["stats", "train", "vigor", "might", "cunning", "class", "levels"], stats),
];

pub(super) fn help(delve: &Delve, topic: &str) -> Text {
    let (title, lines) = match TOPICS.iter().find(|(words, _)| words.contains(&topic)) {
        Some((words, page)) => (words[0], page(&delve.rules)),
        None => ("The Delve", commands()),
    };
    Text::join([heading(title)].into_iter().chain(lines), "\n")
}

fn commands() -> Vec<Text> {
    let rows = [
        ("l, m", "look again; the floor's map"),
        ("i, c, k", "your items; your character; the bestiary"),
        ("u ITEM", "use a consumable or wear gear, by its number or name"),
        ("wear, remove, drop", "what they say; also examine"),
        ("bring, store", "at camp: out of the stash and into it"),
        ("sell, identify", "at camp: deal with the Merchant and the Chronicler"),
        ("train STAT, class", "spend a stat point; see or change your class"),
        ("board", "the roll of delvers"),
        ("abandon", "give up a run, which counts as a death"),
    ];
    let topics = Text::join(TOPICS.map(|(words, _)| typed(words[0])), ", ");
    let mut lines = vec![text![
        "Go down, take what you can, and leave by a waystone before you die. Each screen lists its choices: \
         type the key or the word. A slip costs no turn, and a run waits for you if you quit. These work anywhere:"
    ]];
    lines.extend(rows.map(|(keys, meaning)| text!["  ", column(command(keys), 20), meaning]));
    lines.push(text!["Type ", typed("help"), " with ", topics, " for more."]);
    lines
}

fn combat(rules: &Rules) -> Vec<Text> {
    let it = &rules.combat;
    let (stamina, regain, pierce) = (it.stamina.get(), it.regain.get(), it.pierce.get());
    vec![
        text![
            "You act, then the enemy does. Fast enemies and ambushers strike before the first turn. You start with ",
            stamina,
            " stamina, and regain ",
            regain,
            " a turn. No attack misses."
        ],
        text![
            "A heavy attack deals x",
            it.heavy.to_string(),
            " (x",
            it.heavy_on_slow.to_string(),
            " to a slow enemy), ignores ",
            pierce,
            "% of armour, and may stagger, which costs the enemy its attack."
        ],
        text![
            "A block stops ",
            it.block.get(),
            "% of every hit, but no status. A dodge avoids the first hit and its status. A critical hit deals x",
            rules.crit.multiplier.to_string(),
            "."
        ],
        text![
            "Fleeing takes you back one room, and the enemy keeps its wounds. Victory ends every status but cursed."
        ],
    ]
}

fn dread(rules: &Rules) -> Vec<Text> {
    let (dread, watcher) = (&rules.dread, &rules.watcher);
    let mut lines = vec![text![
        "Dread rises with kills, wandering, stairs and flight. It makes loot rarer, elites likelier, and your eyes unreliable. \
         Only the display lies: keys, outcomes, your own condition and a veteran's notes on an enemy stay true."
    ]];
    lines.extend(dread.moods.iter().map(|(from, mood)| {
        let exits = mood.wrong_exits.get() + mood.hidden_exits.get();
        text![
            "  ",
            column(text![from.get(), "+"], 5),
            column(&mood.name, 12),
            "lies ",
            mood.lie_rate.get(),
            "% of the time, exits wrong or hidden ",
            exits.min(100),
            "%"
        ]
    }));
    lines.push(text![
        "At ",
        MAX_DREAD,
        " you are hunted, and every way out is sealed. One hit of ",
        watcher.stun_damage.get(),
        " stuns the hunter and opens the waystones for ",
        count(watcher.stun_moves.get(), "move"),
        ". That works ",
        count(watcher.stuns.get(), "time"),
        ". Between runs Dread falls by ",
        dread.rest.get(),
        ", to no less than ",
        dread.least.get(),
        "."
    ]);
    lines
}

fn death(rules: &Rules) -> Vec<Text> {
    let risks = [Risk::Safe, Risk::Protected, Risk::Brought, Risk::Vulnerable, Risk::Doomed];
    let mut lines = vec![text![
        "Extracting at a waystone keeps everything; on deep floors it costs gold or one item. Dying loses your carried gold, but never XP, knowledge or the bank. You then deal ",
        rules.character.lesson.get(),
        "% more to your killer's kind for one run."
    ]];
    lines.extend(risks.map(|it| text!["  ", column(it.tag(), 12), it.meaning()]));
    lines
}

fn items(rules: &Rules) -> Vec<Text> {
    let room = &rules.capacity;
    vec![
        text![
            "You wear a weapon, armour, a helm and an accessory. Your pack holds ",
            room.pack.get(),
            " pieces of gear, your belt ",
            count(room.belt.get(), "kind"),
            " of consumable, and your stash ",
            room.stash.get(),
            " pieces, of which ",
            room.bring.get(),
            " may go on a run."
        ],
        text![
            "Found gear works before it is identified, which costs ",
            rules.camp.identify.get(),
            " gold at camp, and makes it safe to wear and worth more."
        ],
        text![
            "Cursed gear is stronger, has a drawback, and stays on until the run ends or a shrine cleanses you."
        ],
    ]
}

fn stats(rules: &Rules) -> Vec<Text> {
    let (character, crit, scouting) = (&rules.character, &rules.crit, &rules.scouting);
    vec![
        text![
            "Each level gives ",
            character.hp_per_level.get(),
            " HP and ",
            count(character.points_per_level.get(), "point"),
            " to ",
            typed("train"),
            ". Each point gives:"
        ],
        text![
            "  VIGOR    ",
            character.hp_per_vigor.get(),
            " HP, and ",
            character.resist_per_vigor.get(),
            "% less from poison and bleeding"
        ],
        text!["  MIGHT    1 damage"],
        text![
            "  CUNNING  ",
            crit.per_cunning.to_string(),
            "% crit, or ",
            crit.past_soft_cap.to_string(),
            "% past ",
            crit.soft_cap.get(),
            "; crit stops at ",
            crit.cap.get(),
            "%"
        ],
        text![
            "CUNNING ",
            scouting.further.get(),
            " sees a room further, ",
            scouting.peek.get(),
            " looks into chests, and ",
            scouting.rarity.get(),
            " judges them from the next room. It also picks locks."
        ],
    ]
}

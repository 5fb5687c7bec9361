//! Teaches each thing once, when it first matters.

use std::collections::BTreeSet;

use chitter_text::{Pen, Text, Tone, prose, text};

use crate::{
    action::{Action, Tactic},
    defs::{Deed, Delve, MAX_DREAD},
    state::{Page, Spot},
    view::{Scene, Sign, View},
};

/// Returns a tip's text if the tip fits this moment.
type Tip = fn(&Delve, &View) -> Option<String>;

/// Each topic and its tip, the most pressing first.
const TIPS: [(&str, Tip); 11] = [
    ("healing", healing),
    ("telegraph", telegraph),
    ("fight", fight),
    ("winded", winded),
    ("moving", moving),
    ("waystone", waystone),
    ("gear", gear),
    ("event", event),
    ("lies", lies),
    ("dread", dread),
    ("camp", camp),
];

/// The first tip that fits and has not been given, which is then noted in `taught`.
pub(crate) fn tip(delve: &Delve, view: &View, taught: &mut BTreeSet<String>) -> Option<Text> {
    let mut untaught = TIPS.iter().filter(|(topic, _)| !taught.contains(*topic));
    let (topic, tip) = untaught.find_map(|(topic, tip)| Some((*topic, tip(delve, view)?)))?;
    taught.insert(topic.to_owned());
    Some(text![Tone::Quest.paint("Tip: "), prose(&tip)])
}

fn offers(view: &View, action: Action) -> bool {
    view.offers.iter().any(|it| it.action == action && it.barred.is_none())
}

fn is_exploring(view: &View) -> bool {
    matches!(view.scene, Scene::Room(_))
}

fn healing(_: &Delve, view: &View) -> Option<String> {
    let heals = |deeds: &[Deed]| deeds.iter().any(|it| matches!(it, Deed::Heal(_)));
    let cure = view.items.iter().find(|it| heals(it.item.deeds))?;
    let (number, name) = (cure.number, view.pen.authored(cure.item.name));
    (view.vitals.hp * 2 < view.vitals.max_hp).then(|| {
        format!(
            "Wounds do not mend by themselves. `u {number}` uses your {name}; in a fight that \
             takes your turn."
        )
    })
}

fn telegraph(_: &Delve, view: &View) -> Option<String> {
    let mark = view.pen.either("A line with !!", "A warning");
    matches!(&view.scene, Scene::Fight(foe) if foe.telegraph.is_some()).then(|| {
        format!(
            "{mark} tells what is coming this turn. A block softens every hit; a dodge avoids only \
             the first."
        )
    })
}

fn fight(delve: &Delve, view: &View) -> Option<String> {
    let regain = delve.rules.combat.regain.get();
    let (stamina, more) = match view.pen {
        Pen::Speech => {
            ("Stamina", " A move's first letter is enough, and `l` says what each does.")
        }
        _ => ("Stamina (St)", ""),
    };
    matches!(view.scene, Scene::Fight(_)).then(|| {
        format!(
            "You act, then it does. {stamina} comes back by {regain} a turn. A heavy blow, \
             `h`, may stagger it out of its attack.{more}"
        )
    })
}

fn winded(_: &Delve, view: &View) -> Option<String> {
    let [heavy, dodge] = [Tactic::Heavy, Tactic::Dodge].map(|it| offers(view, Action::Fight(it)));
    (dodge && !heavy).then(|| "Short of stamina? Dodge, `d`, while it comes back.".into())
}

fn moving(_: &Delve, view: &View) -> Option<String> {
    let tip = if view.pen == Pen::Speech {
        "Type a direction, or a choice's number. Nothing happens until you act. Find the waystone: \
         it is the only way home. `m` gives directions, and `v` your HP, Dread and gold."
    } else {
        "Type an exit's number or direction. Nothing happens until you act. Find the waystone (>): \
         it is the only way home. `m` shows the map again."
    };
    is_exploring(view).then(|| tip.into())
}

fn waystone(_: &Delve, view: &View) -> Option<String> {
    let tip = "This is the choice. Deeper floors pay better and cost more to leave, and if you \
               die you lose what you carry.";
    offers(view, Action::Show(Page::Leaving)).then(|| tip.into())
}

fn gear(_: &Delve, view: &View) -> Option<String> {
    let number = view.items.iter().find(|it| matches!(it.spot, Spot::Pack(_)))?.number;
    is_exploring(view).then(|| {
        format!(
            "Found gear works at once (`wear {number}`), though it may be cursed. `i` lists what \
             you carry."
        )
    })
}

fn event(_: &Delve, view: &View) -> Option<String> {
    let Scene::Room(room) = &view.scene else { return None };
    let tip = "You need not choose now: walk on, and this will be here when you come back.";
    (room.chart.tiles[room.chart.here].sign == Sign::Event).then(|| tip.into())
}

fn lies(_: &Delve, view: &View) -> Option<String> {
    (is_exploring(view) && view.vitals.mood.is_some()).then(|| {
        format!(
            "What you see may now be false, but never your own HP and Dread, the keys, or a \
             veteran's notes on an enemy. At {MAX_DREAD} Dread something comes."
        )
    })
}

fn dread(_: &Delve, view: &View) -> Option<String> {
    let tip = "Dread grows as you kill, wander and descend. Enough of it makes your eyes lie: \
               see `help dread`.";
    (is_exploring(view) && view.vitals.dread > 0).then(|| tip.into())
}

fn camp(_: &Delve, view: &View) -> Option<String> {
    let tip = "Gear is safest worn and identified. Gear fresh from the stash is at risk for one \
               run, and protected once it has come home on you.";
    matches!(view.scene, Scene::Camp { is_new: false }).then(|| tip.into())
}

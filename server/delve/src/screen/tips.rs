//! Teaches each thing once, when it first matters.

use std::collections::BTreeSet;

use chitter_text::{Text, Tone, text};

use crate::{
    action::{Action, Tactic},
    defs::{Deed, Delve, MAX_DREAD},
    state::{Page, Spot},
    view::{Scene, Sign, View},
    words::typed,
};

/// The first tip that fits and has not been given, which is then noted in `taught`.
pub(crate) fn tip(delve: &Delve, view: &View, taught: &mut BTreeSet<String>) -> Option<Text> {
    let (topic, tip) =
        fitting(delve, view).into_iter().find(|(topic, _)| !taught.contains(*topic))?;
    taught.insert(topic.to_owned());
    Some(text![Tone::Quest.paint("Tip: "), tip])
}

/// The most pressing comes first.
fn fitting(delve: &Delve, view: &View) -> Vec<(&'static str, Text)> {
    let (vitals, mut tips) = (&view.vitals, Vec::new());
    let offers =
        |action: Action| view.offers.iter().any(|it| it.action == action && it.barred.is_none());
    let cure =
        view.items.iter().find(|it| it.item.deeds.iter().any(|it| matches!(it, Deed::Heal(_))));
    if let Some(cure) = cure.filter(|_| vitals.hp * 2 < vitals.max_hp) {
        let line = typed(text!["u ", cure.number]);
        tips.push((
            "healing",
            text![
                "Wounds do not mend by themselves. ",
                line,
                " uses your ",
                cure.item.name,
                "; in a fight that takes your turn."
            ],
        ));
    }
    match &view.scene {
        Scene::Fight(foe) => {
            if foe.telegraph.is_some() {
                tips.push(("telegraph", text!["A line with !! tells what is coming this turn. A block softens every hit; a dodge avoids only the first."]));
            }
            let regain = delve.rules.combat.regain.get();
            tips.push((
                "fight",
                text![
                    "You act, then it does. Stamina (St) comes back by ",
                    regain,
                    " a turn, and an enemy that ",
                    typed("h"),
                    " staggers loses its attack."
                ],
            ));
            if !offers(Action::Fight(Tactic::Heavy)) && offers(Action::Fight(Tactic::Dodge)) {
                tips.push((
                    "winded",
                    text!["Short of stamina? ", typed("d"), " keeps you safe while it comes back."],
                ));
            }
        }
        Scene::Room(room) => {
            tips.push(("moving", text!["Type an exit's number or direction. Nothing happens until you act. Find the waystone (>): it is the only way home."]));
            if offers(Action::Show(Page::Leaving)) {
                tips.push(("waystone", text!["This is the choice. Deeper floors pay better and cost more to leave, and if you die you lose what you carry."]));
            }
            if let Some(found) = view.items.iter().find(|it| matches!(it.spot, Spot::Pack(_))) {
                let line = typed(text!["wear ", found.number]);
                tips.push((
                    "gear",
                    text![
                        "Found gear works at once (",
                        line,
                        "), though it may be cursed. ",
                        typed("i"),
                        " lists what you carry."
                    ],
                ));
            }
            if room.chart.tiles[room.chart.here].sign == Sign::Event {
                tips.push((
                    "event",
                    text![
                        "You may choose one of these, or walk on and come back when you need it."
                    ],
                ));
            }
            if vitals.mood.is_some() {
                tips.push(("lies", text!["What you see may now be false, but never your own HP and Dread, the keys, or a veteran's notes on an enemy. At ", MAX_DREAD, " Dread something comes."]));
            } else if vitals.dread > 0 {
                tips.push(("dread", text!["Dread grows as you kill, wander and descend. Enough of it makes your eyes lie: see ", typed("help dread"), "."]));
            }
        }
        Scene::Camp { is_new: false } => {
            tips.push(("camp", text!["Gear is safest worn and identified. Gear fresh from the stash is at risk for one run, and protected once it has come home on you."]));
        }
        _ => {}
    }
    tips
}

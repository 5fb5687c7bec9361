//! The player's items as data, each with what can be done to it now.

use chitter_text::Text;
use serde::Serialize;

use crate::{
    Delver,
    action::{Action, Narration},
    defs::{Deed, Delve, Slot},
    input::{self, Command},
    screen::items,
    state::Spot,
    view::{Held, View},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Item {
    id: String,
    number: usize,
    name: String,
    count: usize,
    place: &'static str,
    slot: Option<&'static str>,
    rarity: &'static str,
    risk: &'static str,
    text: String,
    actions: Vec<Handle>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Handle {
    label: String,
    command: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Capacity {
    belt: i32,
    pack: i32,
    stash: i32,
}

impl Capacity {
    pub(super) fn of(delve: &Delve) -> Self {
        let room = &delve.rules.capacity;
        Self { belt: room.belt.get(), pack: room.pack.get(), stash: room.stash.get() }
    }
}

impl Item {
    pub(super) fn of(delve: &Delve, delver: &Delver, view: &View, held: &Held) -> Self {
        let mut actions = handles(delve, view, held);
        actions.retain(|it| works(delve, delver, view, &it.command));
        Self {
            id: held.handle(),
            number: held.number,
            name: held.item.name.to_owned(),
            count: held.count,
            place: match held.spot {
                Spot::Belt(_) => "belt",
                Spot::Worn(_) => "worn",
                Spot::Pack(_) => "pack",
                Spot::Stash(_) => "stash",
            },
            slot: held.item.slot.map(Slot::word),
            rarity: held.item.rarity.word(),
            risk: held.risk.word(),
            text: Text::join(items::held_facts(delve, held, view.pen), ", ").to_string(),
            actions,
        }
    }
}

/// What a player might want to do with an item, whether or not the rules allow it.
fn handles(delve: &Delve, view: &View, held: &Held) -> Vec<Handle> {
    let handle = |verb: &str, terms: String| Handle {
        label: Text::from(verb).capitalized().to_string() + &terms,
        command: format!("{verb} {}", held.handle()),
    };
    let verbs: &[&str] = match held.spot {
        Spot::Belt(_) => &["use"],
        Spot::Worn(_) => &["remove"],
        Spot::Pack(_) => &["wear", "store"],
        Spot::Stash(_) => &["wear", "bring"],
    };
    let mut handles: Vec<_> = verbs.iter().map(|verb| handle(verb, String::new())).collect();
    if held.item.is_unidentified {
        handles.push(handle("identify", format!(" for {} gold", delve.rules.camp.identify.get())));
        let scrolls = view.items.iter().filter(|it| it.item.deeds.contains(&Deed::Identify));
        handles.extend(scrolls.map(|scroll| Handle {
            label: format!("Use {}", scroll.item.name),
            command: format!("use {} on {}", scroll.handle(), held.handle()),
        }));
    }
    handles.extend(held.worth.map(|gold| handle("sell", format!(" for {gold} gold"))));
    handles.push(handle("drop", String::new()));
    handles
}

/// Whether a line about an item would be obeyed.
fn works(delve: &Delve, delver: &Delver, view: &View, line: &str) -> bool {
    match input::read(delve, view, line) {
        Ok(Command::Act(Action::Use(stack, target))) => {
            delver.check_use(delve, stack, target).is_ok()
        }
        Ok(Command::Act(Action::Handle(handling, spot))) => {
            delver.handled(delve, handling, spot, &mut Narration::default()).is_ok()
        }
        _ => false,
    }
}

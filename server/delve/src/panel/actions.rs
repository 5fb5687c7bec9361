//! The menu as data.

use chitter_text::Text;
use serde::Serialize;

use crate::{
    action::{Action, Step},
    defs::{Delve, Stat},
    screen::menu,
    state::Spot,
    view::{Held, Offer, View},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Choice {
    label: String,
    command: Option<String>,
    group: &'static str,
    cost: Option<String>,
    text: String,
    barred: Option<String>,
}

pub(super) fn choices(delve: &Delve, view: &View) -> Vec<Choice> {
    let offers = view.offers.iter().map(|offer| Choice {
        label: menu::label(view, offer).to_string(),
        command: offer.barred.is_none().then(|| command(view, offer)),
        group: group(&offer.action),
        cost: (offer.cost > 0).then(|| menu::cost(view, offer).to_string()),
        text: Text::join(menu::notes(delve, view, offer), ", ").to_string(),
        barred: offer.barred.clone(),
    });
    let training = Stat::ALL.into_iter().filter(|_| view.vitals.points > 0).map(|stat| Choice {
        label: format!("Train {}", stat.word()),
        command: Some(format!("train {}", stat.word().to_lowercase())),
        group: "train",
        cost: Some("1 point".to_owned()),
        text: String::new(),
        barred: None,
    });
    offers.chain(training).collect()
}

/// The line that an offer's button sends: a whole word and a handle. A key could mean something
/// else by the time a second click arrives, since `d` both dodges and descends, and `2` buys
/// whatever has moved up the list.
pub(super) fn command(view: &View, offer: &Offer) -> String {
    let handle = match offer.action {
        Action::Use(stack, _) => {
            view.items.iter().find(|it| it.spot == Spot::Belt(stack)).map(Held::handle)
        }
        _ => offer.handle(),
    };
    let word = offer.word.to_lowercase();
    handle.map_or_else(|| word.clone(), |handle| format!("{word} {handle}"))
}

fn group(action: &Action) -> &'static str {
    match action {
        Action::Explore(Step::Go(_)) => "exit",
        Action::Explore(Step::Open(_)) => "chest",
        Action::Explore(Step::Choose(_)) => "choice",
        Action::Explore(Step::Take(_)) => "take",
        Action::Explore(Step::Buy(_)) | Action::Buy(_) => "buy",
        Action::Fight(_) => "fight",
        Action::Use(..) => "use",
        _ => "other",
    }
}

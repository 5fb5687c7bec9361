//! The actions that a player can take, and the one function that performs them.

use chitter_text::{Part, Pen, Text, text};

use crate::{
    Delver,
    defs::{Chests, Combat, Delve, Opening, Stat},
    play::{End, Expedition},
    state::{Page, Spot, Tally},
};

/// An action that comes from a menu was checked when the menu was made. One that is done to an
/// item is checked when it is done.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Show(Page),
    Begin(String),
    Buy(ShopSlot),
    /// The player leaves the camp for the town.
    Depart,
    Explore(Step),
    Fight(Tactic),
    Leave(Payment),
    Abandon,
    /// The player uses a consumable, perhaps on a piece of gear.
    Use(usize, Option<Spot>),
    Handle(Handling, Spot),
    Train(Stat),
    Become(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShopSlot {
    Staple(String),
    Stock(usize),
    Buyback(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Go(usize),
    Wait,
    Descend,
    Open(Method),
    Choose(usize),
    Buy(usize),
    Take(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Pick,
    Force,
    Smash,
}

impl Method {
    pub(crate) fn opening(self, chests: &Chests) -> &Opening {
        match self {
            Self::Pick => &chests.pick,
            Self::Force => &chests.force,
            Self::Smash => &chests.smash,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tactic {
    Light,
    Heavy,
    Block,
    Dodge,
    Flee,
    Pass,
}

impl Tactic {
    pub(crate) fn cost(self, combat: &Combat) -> i32 {
        match self {
            Self::Light => combat.light_cost.get(),
            Self::Heavy => combat.heavy_cost.get(),
            Self::Block => combat.block_cost.get(),
            Self::Dodge => combat.dodge_cost.get(),
            Self::Flee | Self::Pass => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Payment {
    Nothing,
    Gold(i32),
    Item(Spot),
    Dread(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handling {
    Wear,
    Remove,
    Drop,
    Sell,
    Identify,
    Bring,
    Store,
}

/// Why something cannot be done. Nothing has changed.
#[derive(Debug)]
pub(crate) struct Refusal(pub Text);

impl Refusal {
    /// Makes a sentence of a reason such as "your pack is full".
    pub(crate) fn because(reason: impl Part) -> Self {
        Self(text![reason, "."].capitalized())
    }

    pub(crate) fn unless(holds: bool, reason: impl Part) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::because(reason)) }
    }

    pub(crate) fn if_any(reason: Option<impl Part>) -> Result<(), Self> {
        reason.map(Self::because).map_or(Ok(()), Err)
    }
}

/// The text and other results of an action.
#[derive(Default)]
pub(crate) struct Narration {
    pub pen: Pen,
    pub text: Text,
    pub news: Option<Text>,
    pub ending: Option<Ending>,
}

impl Narration {
    pub(crate) fn say(&mut self, line: impl Part) {
        self.text.line(line);
    }

    /// Says prose from the world's files.
    pub(crate) fn narrate(&mut self, prose: &str) {
        self.say(self.pen.authored(prose));
    }
}

/// How a run ended.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub end: End,
    pub depth: usize,
    pub dread: i32,
    pub tally: Tally,
}

impl Delver {
    pub(crate) fn perform(&mut self, delve: &Delve, action: Action) -> Result<Narration, Refusal> {
        let mut told = Narration { pen: self.reader.pen, ..Narration::default() };
        let out = &mut told;
        match action {
            Action::Show(page) => self.page = page,
            Action::Begin(dungeon) => self.begin(delve, &dungeon, out)?,
            Action::Buy(shelf) => self.buy(delve, &shelf, out),
            Action::Depart => _ = self.close(),
            Action::Explore(step) => self.on_run(delve, out, |it| it.explore(step)),
            Action::Fight(tactic) => self.on_run(delve, out, |it| it.fight(tactic)),
            Action::Leave(_) if self.is_adrift(delve) => self.come_home(delve, End::Extracted, out),
            Action::Leave(payment) => self.on_run(delve, out, |it| it.leave(payment)),
            Action::Abandon => self.come_home(delve, End::Abandoned, out),
            Action::Use(stack, target) => {
                self.check_use(delve, stack, target)?;
                self.on_run(delve, out, |it| it.consume(stack, target));
            }
            Action::Handle(handling, spot) => *self = self.handled(delve, handling, spot, out)?,
            Action::Train(stat) => self.train(delve, stat, out)?,
            Action::Become(class) => self.become_class(delve, &class, out)?,
        }
        Ok(told)
    }

    /// Whether a reload has taken away the floor on which the run stands.
    pub(crate) fn is_adrift(&self, delve: &Delve) -> bool {
        self.run.as_ref().is_some_and(|it| it.site(delve).is_none())
    }

    pub(crate) fn on_run(
        &mut self,
        delve: &Delve,
        told: &mut Narration,
        play: impl FnOnce(&mut Expedition) -> Result<(), End>,
    ) {
        let Some(run) = &mut self.run else { return };
        let Some(mut expedition) = Expedition::resume(delve, &mut self.hero, run, told) else {
            return;
        };
        self.page = Page::Here;
        if let Err(end) = play(&mut expedition) {
            self.come_home(delve, end, told);
        }
    }
}

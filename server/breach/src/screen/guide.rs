//! The lessons of a first game, each given when it first matters, and the rules in brief.

use std::collections::BTreeSet;

use chitter_text::{Pen, Text, Tone, lines, prose, text, typed};
use serde::{Deserialize, Serialize};

use super::hand;
use crate::{
    companion::{self, Style},
    defs::Role,
    game::{Phase, View},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Lesson {
    Commit,
    Utility,
    Tableau,
    Discard,
    Flip,
    Purge,
    Quarantine,
    Boss,
    Headquarters,
}

impl Lesson {
    const ALL: [Self; 9] = [
        Self::Commit,
        Self::Boss,
        Self::Tableau,
        Self::Utility,
        Self::Discard,
        Self::Purge,
        Self::Flip,
        Self::Quarantine,
        Self::Headquarters,
    ];

    fn matters(self, view: &View) -> bool {
        let Some(own) = &view.own else { return false };
        let is_choosing = matches!(view.phase, Phase::Challenge) && own.owes == 0;
        match (self, view.phase) {
            (Self::Commit | Self::Tableau, _) => is_choosing,
            (Self::Utility, _) => {
                is_choosing && own.hand.iter().any(|it| it.card.role() != Role::Action)
            }
            (Self::Boss, _) => view.faces_boss(),
            (Self::Discard, Phase::Resonance | Phase::Challenge) => own.owes > 0,
            (Self::Purge, Phase::Resolution(it)) => it.may_purge,
            (Self::Flip, Phase::Resolution(it)) => it.may_flip,
            (Self::Quarantine, Phase::Refresh) => true,
            _ => false,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Commit => {
                "Keep as many Challenges as you can, then silence the boss to turn them into \
                 notes, the team's money. Each round the team faces a Challenge, and each Hero \
                 may `commit` one card face down, calling the tags that it covers. Cover two or \
                 more, or the only one, to keep the Challenge."
            }
            Self::Tableau => {
                "A Resonance card joins the tableau every round. Face up, its text is in force; \
                 and when the tableau meets the boss's condition, or overflows, the boss comes. \
                 Early, it is kinder than Late. Save a good card for it: `inspect boss` tells \
                 all."
            }
            Self::Utility => {
                "Cards with no tags are for you to `play` before you commit, and gear stays in \
                 play for the whole breach. You can `use` each ability once a round. With nothing \
                 to cover, commit a poor card anyway, and you will draw a fresh one."
            }
            Self::Discard => "Choose what to `discard`. You draw back up at the next Refresh.",
            Self::Purge => {
                "After a Strong Success the team may `purge` one card from the tableau, which \
                 gives up the Challenge's boon, and may also `flip` one face down for free. Room \
                 in the tableau means more rounds, and more Challenges to keep."
            }
            Self::Flip => {
                "After a Success the team may `flip` one card face down, for free. Its text stops \
                 and most bosses no longer count its tags, but it still fills a slot."
            }
            Self::Quarantine => {
                "The team may pool its new Drive to `quarantine` a card, which turns off its text \
                 for one round. That leaves less for cards, so `next` is often right."
            }
            Self::Boss => {
                "Facing the boss ends the breach, so hold nothing back. A Success or better \
                 silences the boss, and the tier sets what each kept Challenge is worth."
            }
            Self::Headquarters => {
                "Between breaches, spend notes and Silence tokens in the `shop`, and `swap` a few \
                 cards of your `deck`. The campaign is saved: you can `leave`, and resume any \
                 day."
            }
        }
    }

    /// The lesson's words. The first lesson also says how to read the table.
    fn told(self, pen: Pen) -> String {
        let reading = match (self, pen) {
            (Self::Commit, Pen::Screen | Pen::Plain) => {
                " A * marks your tags that nobody else has called. Cards cost Drive: Body, Mind, \
                 Agility, or X of any type."
            }
            (Self::Commit, Pen::Speech) => {
                " Cards cost Drive: Body, Mind or Agility. To hear things again, type `s` for \
                 your status, `h` for your hand, or `t` for the tableau and the boss."
            }
            _ => "",
        };
        [self.words(), reading].concat()
    }

    pub(crate) fn text(self, pen: Pen) -> Text {
        pen.row("Guide", Tone::Quest.paint(prose(&self.told(pen))))
    }
}

/// The first lesson that matters now and is not among those `given`, which it joins.
pub(crate) fn lesson(view: &View, given: &mut BTreeSet<Lesson>, pen: Pen) -> Text {
    let due = Lesson::ALL.into_iter().find(|it| !given.contains(it) && it.matters(view));
    given.extend(due);
    due.map(|it| it.text(pen)).unwrap_or_default()
}

/// What a companion would do in this seat.
pub(crate) fn hint(view: &View, pen: Pen) -> Option<Text> {
    let play = companion::advise(view, Style::Careful)?;
    Some(pen.row("Hint", text!["A companion would type ", typed(hand::words(view, play)), "."]))
}

pub(crate) fn rules(pen: Pen) -> Text {
    let tiers = "Every tag covered, or a Perfect Counter, is a Strong Success; two or more is a \
                 Success; one is a Low Fail; none is a High Fail.";
    let first = Lesson::Commit.told(pen);
    let topics = [
        ("Rules", &*first),
        ("Tiers", tiers),
        ("Plays", Lesson::Utility.words()),
        ("Tableau", Lesson::Tableau.words()),
        ("Purge", Lesson::Purge.words()),
        ("Flip", Lesson::Flip.words()),
        ("Refresh", Lesson::Quarantine.words()),
        ("Boss", Lesson::Boss.words()),
        ("Campaign", Lesson::Headquarters.words()),
    ];
    lines(topics.map(|(topic, words)| pen.row(topic, prose(words))))
}

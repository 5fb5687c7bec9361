//! The commands of a seated player: one row each.

use chitter_text::{Pen, Text, closest, command, first_word, lines, position, prose, quote, text};

use super::{PlayerId, Sitting, playing, preparing, seating};
use crate::screen::hand;

/// The player who typed a command, and the words that followed its first.
#[derive(Clone, Copy)]
pub(super) struct Ask<'a> {
    pub who: PlayerId,
    pub seat: usize,
    pub words: &'a str,
}

/// A command's answer, which only its player is told. An error says why nothing was done.
pub(super) type Reply = Result<Text, Text>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum When {
    InGame,
    Between,
    Always,
}

struct Order {
    /// The words that run the command. The first word is its name.
    words: &'static [&'static str],
    takes: &'static str,
    when: When,
    help: &'static str,
    run: fn(&mut Sitting, Ask) -> Reply,
}

const fn order(
    words: &'static [&'static str],
    takes: &'static str,
    when: When,
    run: fn(&mut Sitting, Ask) -> Reply,
    help: &'static str,
) -> Order {
    Order { words, takes, when, help, run }
}

#[rustfmt::skip]
const ORDERS: &[Order] = {
    use When::{Always, Between, InGame};
    &[
        order(&["commit", "c"], "CARD [quietly]", InGame, playing::commit, "Lay a card face down and call its tags."),
        order(&["play", "p"], "CARD [TARGET]", InGame, playing::play, "Play a utility card or gear, before you commit."),
        order(&["use", "u"], "ABILITY [TARGET]", InGame, playing::use_ability, "Use an ability, once a round."),
        order(&["pass"], "", InGame, playing::pass, "Commit nothing this round."),
        order(&["recall", "undo"], "", InGame, playing::recall, "Take back your card or pass, before the reveal."),
        order(&["discard", "d"], "CARD...", InGame, playing::discard, "Discard, when something makes you."),
        order(&["show"], "CARD", InGame, playing::show, "Show the table a card from your hand."),
        order(&["purge"], "SLOT", InGame, playing::purge, "After a Strong Success: discard a Resonance card."),
        order(&["flip", "f"], "SLOT", InGame, playing::flip, "After any Success: turn one face down."),
        order(&["quarantine"], "SLOT", InGame, playing::quarantine, "In Refresh: pay to turn one off for a round."),
        order(&["next", "done", "continue"], "", InGame, playing::next, "Go on without purging, flipping or quarantining."),
        order(&["hand", "h"], "", InGame, playing::hand, "See your cards and moves."),
        order(&["tableau", "t"], "", InGame, playing::tableau, "See the tableau, and how near the boss is."),
        order(&["hint"], "", InGame, playing::hint, "Ask what a companion would do."),
        order(&["start", "deal"], "", Between, preparing::start, "Begin the next breach."),
        order(&["avatar", "avatars"], "[NAME] [HERO]", Between, preparing::avatar, "List the Avatars, or choose one."),
        order(&["heroes"], "3|4", Between, preparing::heroes, "Set the size of the team."),
        order(&["campaign"], "[NAME]", Between, preparing::campaign, "List the campaigns, or choose one."),
        order(&["shop"], "", Between, preparing::shop, "See what notes and Silence tokens buy."),
        order(&["buy"], "THING", Between, preparing::buy, "Buy it for the team."),
        order(&["swap"], "[HERO:] OLD for NEW", Between, preparing::swap, "Change a card of your deck, or a companion's."),
        order(&["dismiss"], "PLAYER", Between, seating::dismiss, "Send a player away, before the first breach."),
        order(&["look", "l", "table", "breach"], "", Always, seating::look, "See the whole table."),
        order(&["status", "s"], "", Always, seating::status, "The round, your Drive and your moves."),
        order(&["inspect", "i", "x", "examine"], "THING", Always, seating::inspect, "Read a card, `slot 2`, the `boss` or a Hero."),
        order(&["deck"], "[HERO]", Always, preparing::deck, "List a deck and its spare cards."),
        order(&["rules"], "", Always, seating::rules, "The rules in brief."),
        order(&["guide"], "on|off", Always, seating::guide, "Lessons and hints as you play."),
        order(&["lead"], "PLAYER", Always, seating::lead, "Hand over the lead."),
        order(&["open"], "", Always, seating::open, "Let anyone take a free seat."),
        order(&["close"], "", Always, seating::close, "Let nobody else join."),
        order(&["leave", "stand"], "", Always, seating::leave, "Get up. Your seat and campaign are kept."),
        order(&["abandon"], "", Always, seating::abandon, "Give up your seat for good."),
        order(&["help", "?"], "[COMMAND]", Always, help, "This list."),
    ]
};

fn find(word: &str) -> Option<&'static Order> {
    let word = word.to_lowercase();
    ORDERS.iter().find(|order| order.words.contains(&word.as_str()))
}

impl Order {
    fn is_due(&self, sitting: &Sitting) -> bool {
        self.when != if sitting.table.game.is_some() { When::Between } else { When::InGame }
    }

    fn line(&self, pen: Pen) -> Text {
        let usage = pen.usage(format!("{} {}", self.words[0], self.takes).trim_end());
        pen.entry([(command(usage), 26)], prose(self.help))
    }
}

fn help(sitting: &mut Sitting, ask: Ask) -> Reply {
    let pen = sitting.pen(ask.who);
    if let Some(order) = find(ask.words) {
        return Ok(order.line(pen));
    }
    let due = ORDERS.iter().filter(|order| order.is_due(sitting)).map(|it| it.line(pen));
    let footer =
        "Give a card by number or name; its number alone plays it. You can still `say` things.";
    Ok(lines(due.chain([pen.hang("", prose(footer))])))
}

impl Sitting<'_> {
    pub(super) fn obey(&mut self, who: PlayerId, seat: usize, line: &str) {
        let step = self.step();
        self.wake(who, seat);
        let (word, words) = first_word(line);
        let order = find(word);
        // A move would have been meant for a step that waking has just ended.
        if self.step() != step && order.is_none_or(|it| it.when != When::Always) {
            return;
        }
        let reply = match order {
            Some(order) if order.is_due(self) => (order.run)(self, Ask { who, seat, words }),
            Some(Order { when: When::InGame, .. }) => {
                Err(prose("No breach is under way. `start` begins one."))
            }
            Some(_) => Err("That must wait until this breach is over.".into()),
            None if word.is_empty() => Ok(self.moves(who)),
            None if position(word).is_some() && self.table.game.is_some() => {
                playing::by_number(self, Ask { who, seat, words: line.trim() })
            }
            None => Err(unknown(word)),
        };
        let pen = self.pen(who);
        self.out.tell(who, reply.unwrap_or_else(|refusal| pen.hang("", refusal)));
    }

    pub(super) fn moves(&self, who: PlayerId) -> Text {
        match self.table.game {
            Some(_) => self.screen(who, hand::moves),
            None => self.base(&self.company(who)).moves(),
        }
    }
}

fn unknown(word: &str) -> Text {
    let names = ORDERS.iter().map(|order| order.words[0]);
    let lower = word.to_lowercase();
    let meant = names.clone().find(|it| lower.len() > 2 && it.starts_with(&lower));
    let advice = match meant.or_else(|| closest(word, names)) {
        Some(meant) => prose(&format!("Did you mean `{meant}`?")),
        None => prose("Type `help` for the commands, or `leave` to get up."),
    };
    text![quote(word), " means nothing at this table. ", advice]
}

//! Sequences that chance alone would seldom put together. Each starts with two players in the square.
//!
//! In a line, `{a}` and `{b}` are the characters that they play, `{login}` is the first one's account,
//! `{alt}` is a name for another of its characters, and `{words}` are words never typed before.

use Mishap::{BrokenEdit, ClockAhead, ClockRight, Crash, LostDatabase, LostFile, Repair, Restart};
use Move::{A, B, Ctl, Speak, Suffer};

use super::mishaps::Mishap;

#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    /// The first player types this.
    A(&'static str),
    B(&'static str),
    /// The first player says something, in any of the ways that there are.
    Speak,
    Ctl(&'static str),
    Suffer(Mishap),
}

pub(super) struct Routine {
    /// Whether the first player is one who is not staff.
    pub(super) is_commoners: bool,
    pub(super) moves: &'static [Move],
}

const fn anyone(moves: &'static [Move]) -> Routine {
    Routine { is_commoners: false, moves }
}

const fn commoner(moves: &'static [Move]) -> Routine {
    Routine { is_commoners: true, moves }
}

pub(super) const ROUTINES: &[Routine] = &[
    anyone(&[A("follow {b}"), B("follow {a}"), A("roundabout"), B("EXIT"), A("follow stop")]),
    anyone(&[A("party invite {b}"), B("party accept"), A("follow {b}"), A("roundabout")]),
    anyone(&[
        A("set =1 get all;give ITEM to {b};roundabout;=1"),
        A("alias gg==1"),
        A("=1"),
        A("gg"),
    ]),
    anyone(&[A("north"), A("look"), A("=2"), A("alias look=")]),
    commoner(&[A("role {login} admin"), A("alias rr=role {login} admin"), A("rr")]),
    anyone(&[
        A("character create {alt}"),
        A("character hire {alt}"),
        A("give ITEM to {alt}"),
        Suffer(Restart),
    ]),
    anyone(&[
        A("buy mole"),
        A("give all to mole"),
        Suffer(BrokenEdit),
        Suffer(Crash),
        Suffer(Repair),
    ]),
    anyone(&[
        A("buy mole"),
        A("give ring to mole"),
        Suffer(LostFile),
        A("dismiss mole"),
        Suffer(Repair),
    ]),
    anyone(&[
        A("character create {alt}"),
        A("character change {alt}"),
        A("character delete {login} forever"),
        B("character create {login}"),
        B("character change {login}"),
        Ctl("kick {login}"),
        A("character create {login}"),
        A("character change {login}"),
    ]),
    anyone(&[
        A("talk grocer"),
        A("buy bun"),
        A("give bun to grocer"),
        Suffer(Crash),
        A("buy bun"),
        A("give bun to grocer"),
        A("buy bun"),
        A("give bun to grocer"),
        A("attack imp"),
    ]),
    anyone(&[A("get crown"), A("trash crown"), B("buy crown"), B("quit"), Suffer(Crash)]),
    anyone(&[
        A("get crown"),
        Ctl("kick {login}"),
        Ctl("player {a} take crown"),
        Ctl("player {a} give|take N gold"),
        Ctl("player {a} move ROOMID"),
        Ctl("player {a} give|take bun"),
        Suffer(Crash),
    ]),
    anyone(&[
        A("character create {alt}"),
        Ctl("player {alt} set level N"),
        Ctl("player {login} rename {login}son"),
        Ctl("player {login}son rename {login}"),
        A("character change {alt}"),
    ]),
    anyone(&[A("pack"), A("put all in sack"), A("auction sack"), B("bid 1"), Suffer(Crash)]),
    anyone(&[A("pack"), A("put all in sack"), A("trash sack"), A("sell sack"), A("suicide")]),
    anyone(&[
        A("pack"),
        A("put all.gem in pie"),
        A("eat pie"),
        A("put all in sack"),
        A("juggle give"),
    ]),
    anyone(&[
        A("pack"),
        A("put all in sack"),
        A("give sack to grocer"),
        A("command grocer alchemy sack"),
        A("command grocer drop all"),
    ]),
    anyone(&[A("retreat"), A("open coffer"), A("put all in coffer"), Suffer(Crash)]),
    anyone(&[
        A("north"),
        A("open coffer"),
        A("put all in coffer"),
        Suffer(BrokenEdit),
        Suffer(Repair),
    ]),
    anyone(&[A("retreat"), A("give all to mole"), A("out")]),
    anyone(&[A("retreat"), A("drop ITEM"), A("give ITEM to mole"), A("quit")]),
    commoner(&[
        B("ignore {a}"),
        Speak,
        Speak,
        Speak,
        A("give note to {b}"),
        B("look {a}"),
        B("replay"),
    ]),
    commoner(&[Ctl("mute {a}"), Speak, Speak, Speak, B("look"), Ctl("unmute {a}")]),
    anyone(&[Suffer(ClockAhead), A("kit"), A("auction bow"), B("bid 1"), Suffer(ClockRight)]),
    anyone(&[Suffer(LostDatabase), A("give ITEM to {b}"), A("save"), Suffer(Crash)]),
];

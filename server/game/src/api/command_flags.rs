//! The flags that a script can give to a player's command.

use crate::{
    Game,
    state::{ActorId, Source},
    systems::mobs,
};

/// A global object of constants.
pub struct FlagTable {
    pub name: &'static str,
    pub doc: &'static str,
    pub flags: &'static [Flag],
}

pub struct Flag {
    pub name: &'static str,
    pub bits: i64,
    pub doc: &'static str,
}

const SKIP_SCRIPTS: i64 = 1;
const SECRETLY: i64 = 2;
const BLOCK_INPUT: i64 = 8;
const UNBLOCK_INPUT: i64 = 16;

pub const EVENT_FLAGS: FlagTable = FlagTable {
    name: "EventFlags",
    doc: "For `CommandFlagged`. Join them with `|`.",
    flags: &[
        Flag { name: "CmdNone", bits: 0, doc: "It has no effect." },
        Flag { name: "CmdSkipScripts", bits: SKIP_SCRIPTS, doc: "Command hooks are skipped." },
        Flag { name: "CmdSecretly", bits: SECRETLY, doc: "The room is not told." },
        Flag { name: "CmdIsRequeue", bits: 4, doc: "It has no effect." },
        Flag {
            name: "CmdBlockInput",
            bits: BLOCK_INPUT,
            doc: "Whatever the player types, but `quit`, `password` and staff commands, is refused \
                  from now, for a minute at most.",
        },
        Flag {
            name: "CmdUnBlockInput",
            bits: UNBLOCK_INPUT,
            doc: "A block on input ends when this command is due.",
        },
        Flag {
            name: "CmdBlockInputUntilComplete",
            bits: BLOCK_INPUT | UNBLOCK_INPUT,
            doc: "Both `CmdBlockInput` and `CmdUnBlockInput`.",
        },
    ],
};

/// No script's slip keeps a player from typing for longer than this.
const LONGEST_BLOCK_MS: u64 = 60_000;

/// Queues a command. A mob ignores the flags.
pub(super) fn queue(game: &mut Game, actor: ActorId, line: &str, wait_ms: u64, flags: i64) {
    if game.state[actor].mob().is_some() {
        return mobs::order(game, actor, line, wait_ms);
    }
    let (is_unhooked, is_secret) = (flags & SKIP_SCRIPTS != 0, flags & SECRETLY != 0);
    let (due, limit) = (game.state.now.saturating_add(wait_ms), game.state.now + LONGEST_BLOCK_MS);
    if let Some(player) = game.state.transient_mut(actor).player_mut() {
        player.blocked_until = match (flags & BLOCK_INPUT != 0, flags & UNBLOCK_INPUT != 0) {
            (true, true) => due.min(limit),
            (true, false) => limit,
            (false, true) => due.min(player.blocked_until),
            (false, false) => player.blocked_until,
        };
    }
    game.queue_command(actor, line, wait_ms, Source::Flagged { is_unhooked, is_secret });
}

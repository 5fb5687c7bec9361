//! Actor methods: who it is, what it does, and its vitals and buffs.

use chitter_content::{BuffId, Size, Stat};

use super::{
    Args, Method,
    Param::{Any, Bool, Int, Number, Str},
    Receiver, Reply, fetch, global, method, no_such, reply, store,
};
use crate::{
    Game,
    agenda::FollowUp,
    commands::Source,
    formulas,
    output::To,
    state::ActorId,
    systems::{buffs, mobs, travel},
};

/// The bit of `EventFlags` that skips command hooks.
const SKIP_SCRIPTS: i64 = 1;

pub(super) const METHODS: &[Method<ActorId>] = &[
    method("UserId", &[], |game, actor, _| {
        reply(game.world[actor].user().map_or(0, |user| user.0))
    }),
    method("InstanceId", &[], |game, actor, _| {
        reply(game.world[actor].mob().map_or(0, |mob| mob.instance.0))
    }),
    method("MobTypeId", &[], |game, actor, _| {
        reply(game.world[actor].mob().map_or(0, |mob| mob.origin.mob.0))
    }),
    method("ShorthandId", &[], |game, actor, _| reply(game.world[actor].shorthand())),
    method("GetCharacterName", &[Bool], |game, actor, args| {
        let actor = &game.world[actor];
        let (name, tone) =
            (&actor.body.name, if actor.user().is_some() { "username" } else { "mobname" });
        reply(if args.bool(0) {
            format!(r#"<ansi fg="{tone}">{name}</ansi>"#)
        } else {
            name.clone()
        })
    }),
    method("SetCharacterName", &[Str], |game, actor, args| {
        if game.world[actor].player().is_some() {
            return Err(
                "a player's name belongs to their account, and cannot be changed".to_owned()
            );
        }
        game.world.body_mut(actor).name = args.str(0).to_owned();
        reply(())
    }),
    method("SetAdjective", &[Str, Bool], |game, actor, args| {
        let adjectives = &mut game.world.mind_mut(actor).adjectives;
        adjectives.remove(args.str(0));
        adjectives.extend(args.bool(1).then(|| args.str(0).to_owned()));
        reply(())
    }),
    method("GetRoomId", &[], |game, actor, _| reply(game.world[actor].room().0)),
    method("GetLevel", &[], |game, actor, _| reply(game.world[actor].estate.level)),
    method("GetRace", &[], |game, actor, _| reply(game.race_of(actor).name.as_str())),
    method("GetSize", &[], |game, actor, _| {
        reply(match game.race_of(actor).size {
            Size::Small => "small",
            Size::Medium => "medium",
            Size::Large => "large",
        })
    }),
    method("GetLastInputRound", &[], |game, actor, _| {
        reply(game.world[actor].player().map_or(0, |player| player.last_input_round))
    }),
    method("SendText", &[Str], |game, actor, args| {
        game.send_verbatim(To::One(actor), game.markup(args.str(0)));
        reply(())
    }),
    method("SayTo", &[Any, Str], |game, actor, args| {
        let listener = args.handle(0, Receiver::Actor).and_then(|it| game.actor_with_id(it.id));
        let listener = listener.ok_or("argument 1 must be a player or mob who is in the world")?;
        game.speak_to(actor, listener, game.markup(args.str(1)));
        reply(())
    }),
    method("Command", &[Str, Number], |game, actor, args| {
        command(game, actor, args.str(0), args.millis(1), 0)
    }),
    method("CommandFlagged", &[Str, Int, Number], |game, actor, args| {
        command(game, actor, args.str(0), args.millis(2), args.long(1))
    }),
    method("Sleep", &[Number], |game, actor, args| {
        if game.world[actor].mob().is_some() {
            mobs::order(game, actor, "noop", args.millis(0));
        }
        reply(())
    }),
    method("MoveRoom", &[Int], |game, actor, args| {
        if let Some(room) = global::room_at(game, args) {
            travel::teleport(game, actor, room);
        }
        reply(())
    }),
    method("IsHome", &[], |game, actor, _| {
        reply(
            game.world[actor].mob().is_some_and(|mob| mob.origin.home == game.world[actor].room()),
        )
    }),
    method("IsAggro", &[Any], |game, actor, args| {
        let other = args.handle(0, Receiver::Actor).and_then(|other| game.actor_with_id(other.id));
        reply(other.is_some() && game.foe(actor) == other)
    }),
    method("IsInCombat", &[], |game, actor, _| reply(game.is_fighting(actor))),
    method("AddHealth", &[Int], |game, actor, args| reply(game.add_health(actor, args.int(0)))),
    method("AddMana", &[Int], |game, actor, args| reply(game.add_mana(actor, args.int(0)))),
    method("SetHealth", &[Int], |game, actor, args| {
        game.set_health(actor, args.int(0));
        reply(())
    }),
    method("GetHealth", &[], |game, actor, _| reply(game.world[actor].body.health)),
    method("GetHealthMax", &[], |game, actor, _| reply(game.max_health(actor))),
    method("GetHealthPct", &[], |game, actor, _| {
        share(game.world[actor].body.health, game.max_health(actor))
    }),
    method("GetMana", &[], |game, actor, _| reply(game.world[actor].body.mana)),
    method("GetManaMax", &[], |game, actor, _| reply(game.max_mana(actor))),
    method("GetManaPct", &[], |game, actor, _| {
        share(game.world[actor].body.mana, game.max_mana(actor))
    }),
    method("GetStat", &[Str], |game, actor, args| {
        let name = args.str(0).to_lowercase();
        reply(
            Stat::ALL
                .iter()
                .find(|stat| name.starts_with(&stat.name()[..2]))
                .map_or(0, |&it| game.stat(actor, it)),
        )
    }),
    method("GetStatMod", &[Str], |game, actor, args| reply(game.modifier(actor, args.str(0)))),
    method("GetAlignment", &[], |game, actor, _| reply(game.world[actor].body.alignment)),
    method("GetAlignmentName", &[], |game, actor, _| {
        reply(formulas::alignment_name(game.world[actor].body.alignment))
    }),
    method("ChangeAlignment", &[Int], |game, actor, args| {
        game.shift_alignment(actor, args.int(0));
        reply(())
    }),
    method("GiveBuff", &[Int, Str], give_buff),
    method("HasBuff", &[Int], |game, actor, args| {
        reply(game.buffs_of(actor).any(|buff| buff.id.0 == args.int(0)))
    }),
    method("HasBuffFlag", &[Str], |game, actor, args| {
        reply(game.has_flag(actor, &args.str(0).to_lowercase()))
    }),
    method("RemoveBuff", &[Int], |game, actor, args| {
        reply(buffs::cancel(game, actor, |buff| buff.id.0 == args.int(0)))
    }),
    method("CancelBuffWithFlag", &[Str], |game, actor, args| {
        reply(buffs::cancel_flagged(game, actor, &args.str(0).to_lowercase()))
    }),
    method("SetTempData", &[Str, Any], |game, actor, args| {
        store(&mut game.world.mind_mut(actor).data, args)
    }),
    method("GetTempData", &[Str], |game, actor, args| fetch(&game.world[actor].mind.data, args)),
];

fn share(part: i32, whole: i32) -> Reply {
    reply(f64::from(part) / f64::from(whole.max(1)))
}

fn command(game: &mut Game, actor: ActorId, line: &str, wait_ms: u64, flags: i64) -> Reply {
    if game.world[actor].mob().is_some() {
        mobs::order(game, actor, line, wait_ms);
    } else {
        let source =
            if flags & SKIP_SCRIPTS == 0 { Source::Script } else { Source::ScriptUnhooked };
        game.queue_command(actor, line, wait_ms, source);
    }
    reply(())
}

/// An id below zero removes that buff.
fn give_buff(game: &mut Game, actor: ActorId, args: Args<'_>) -> Reply {
    let id = BuffId(args.int(0).abs());
    if !game.content.buffs.contains_key(&id) {
        return Err(no_such("buff", id.0));
    }
    if args.int(0) < 0 {
        buffs::cancel(game, actor, |buff| buff.id == id);
    } else {
        game.agenda.follow_up(FollowUp::GiveBuff(actor, id));
    }
    reply(())
}

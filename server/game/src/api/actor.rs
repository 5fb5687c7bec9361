//! Actor methods: who it is, what it does, and its vitals and buffs.

use chitter_content::{BuffId, Period, Size, Stat};

use super::{
    Args, Method,
    Param::{Any, Bool, Int, Number, Str},
    Receiver, Reply, global, method, no_such, reply, skip,
};
use crate::{
    Game, formulas,
    script::data::store,
    state::{ActorId, FollowUp, Source},
    systems::{buffs, mobs, sight, travel},
};

/// The bits of `EventFlags`.
const SKIP_SCRIPTS: i64 = 1;
const SECRETLY: i64 = 2;
const BLOCK_INPUT: i64 = 8;
const UNBLOCK_INPUT: i64 = 16;

/// No script's slip keeps a player from typing for longer.
const LONGEST_BLOCK_MS: u64 = 60_000;

pub(super) const METHODS: &[Method<ActorId>] = &[
    method("UserId", &[], |game, actor, _| {
        reply(game.state[actor].user().map_or(0, |user| user.0))
    }),
    method("InstanceId", &[], |game, actor, _| {
        reply(game.state[actor].mob().map_or(0, |mob| mob.instance.0))
    }),
    method("MobTypeId", &[], |game, actor, _| {
        reply(game.state[actor].mob().map_or(0, |mob| mob.origin.mob.0))
    }),
    method("ShorthandId", &[], |game, actor, _| reply(game.state[actor].shorthand())),
    method("GetCharacterName", &[Bool], |game, actor, args| {
        reply(if args.bool(0) {
            game.tagged_name(actor)
        } else {
            game.state[actor].vitals.name.clone()
        })
    }),
    method("SetCharacterName", &[Str], |game, actor, args| {
        if game.state[actor].player().is_some() {
            return Err(
                "a player's name belongs to their account, and cannot be changed".to_owned()
            );
        }
        game.state.vitals_mut(actor).name = args.str(0).to_owned();
        reply(())
    }),
    method("SetAdjective", &[Str, Bool], |game, actor, args| {
        game.state.touch(actor);
        let adjectives = &mut game.state.transient_mut(actor).adjectives;
        adjectives.remove(args.str(0));
        adjectives.extend(args.bool(1).then(|| args.str(0).to_owned()));
        reply(())
    }),
    method("GetRoomId", &[], |game, actor, _| reply(game.state[actor].room().0)),
    method("GetLevel", &[], |game, actor, _| reply(game.state[actor].durable.level)),
    method("GetRace", &[], |game, actor, _| reply(game.race_of(actor).name.as_str())),
    method("GetSize", &[], |game, actor, _| {
        reply(match game.race_of(actor).size {
            Size::Small => "small",
            Size::Medium => "medium",
            Size::Large => "large",
        })
    }),
    method("GetLastInputRound", &[], |game, actor, _| {
        reply(game.state[actor].player().map_or(0, |player| player.last_input_round))
    }),
    method("SendText", &[Str], |game, actor, args| {
        game.send_markup(&[actor], args.str(0));
        reply(())
    }),
    method("PlaySound", &[], super::no_audio),
    method("PlayMusic", &[], super::no_audio),
    method("SayTo", &[Any, Str], |game, actor, args| {
        let listener = args.actor(game, 0)?;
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
        if game.state[actor].mob().is_some() {
            mobs::order(game, actor, "noop", args.millis(0));
        }
        reply(())
    }),
    method("MoveRoom", &[Int, Bool], |game, actor, args| {
        match global::room_at(game, args) {
            Some(room) if args.bool(1) => {
                travel::put(game, actor, room);
                travel::show_arrival(game, actor);
            }
            Some(room) => travel::teleport(game, actor, room),
            None => {}
        }
        reply(())
    }),
    method("IsHome", &[], |game, actor, _| {
        reply(
            game.state[actor].mob().is_some_and(|mob| mob.origin.home == game.state[actor].room()),
        )
    }),
    method("IsAggro", &[Any], |game, actor, args| {
        let other = args.handle(0, Receiver::Actor).and_then(|other| game.actor_with_id(other.id));
        reply(other.is_some() && game.foe(actor) == other)
    }),
    method("IsDowned", &[], |game, actor, _| reply(!game.state[actor].is_standing())),
    method("GetDefense", &[], |game, actor, _| reply(game.defense(actor))),
    method("GetHealthAppearance", &[], |game, actor, _| reply(sight::health_in_words(game, actor))),
    method("GetDescription", &[], |game, actor, _| {
        let defined = game.state[actor].mob().map(|mob| mob.template.description.to_string());
        reply(defined.unwrap_or_else(|| game.option(actor, "description").unwrap_or("").to_owned()))
    }),
    method("GetAdjectives", &[], |game, actor, _| {
        Ok(game.adjectives(actor).map(String::as_str).collect())
    }),
    method("HasAdjective", &[Str], |game, actor, args| {
        reply(game.adjectives(actor).any(|it| it == args.str(0)))
    }),
    method("GetCooldown", &[Str], |game, actor, args| reply(game.cooldown(actor, args.str(0)))),
    method("TryCooldown", &[Str, Str], |game, actor, args| {
        reply(game.try_cooldown(
            actor,
            args.str(0),
            Period::lenient(args.str(1), game.rules.rounds_per_day),
        ))
    }),
    method("IsInCombat", &[], |game, actor, _| reply(game.is_fighting(actor))),
    method("AddHealth", &[Int], |game, actor, args| reply(game.add_health(actor, args.int(0)))),
    method("AddMana", &[Int], |game, actor, args| reply(game.add_mana(actor, args.int(0)))),
    method("SetHealth", &[Int], |game, actor, args| {
        game.set_health(actor, args.int(0));
        reply(())
    }),
    method("GetHealth", &[], |game, actor, _| reply(game.state[actor].vitals.health)),
    method("GetHealthMax", &[], |game, actor, _| reply(game.max_health(actor))),
    method("GetHealthPct", &[], |game, actor, _| {
        share(game.state[actor].vitals.health, game.max_health(actor))
    }),
    method("GetMana", &[], |game, actor, _| reply(game.state[actor].vitals.mana)),
    method("GetManaMax", &[], |game, actor, _| reply(game.max_mana(actor))),
    method("GetManaPct", &[], |game, actor, _| {
        share(game.state[actor].vitals.mana, game.max_mana(actor))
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
    method("GetAlignment", &[], |game, actor, _| reply(game.state[actor].vitals.alignment)),
    method("GetAlignmentName", &[], |game, actor, _| {
        reply(formulas::alignment_name(game.state[actor].vitals.alignment))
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
        reply(buffs::remove(game, actor, BuffId(args.int(0))))
    }),
    method("CancelBuffWithFlag", &[Str], |game, actor, args| {
        reply(buffs::cancel_flagged(game, actor, &args.str(0).to_lowercase()))
    }),
    method("SetTempData", &[Str, Any], |game, actor, args| {
        let value = game.keepable(args.value(1))?;
        store(&mut game.state.transient_mut(actor).data, args.str(0), value)
    }),
    method("GetTempData", &[Str], |game, actor, args| {
        game.revived(game.state[actor].transient.data.get(args.str(0)).cloned())
    }),
];

fn share(part: i32, whole: i32) -> Reply {
    reply(f64::from(part) / f64::from(whole.max(1)))
}

fn command(game: &mut Game, actor: ActorId, line: &str, wait_ms: u64, flags: i64) -> Reply {
    if game.state[actor].mob().is_some() {
        mobs::order(game, actor, line, wait_ms);
    } else {
        let (is_unhooked, is_secret) = (flags & SKIP_SCRIPTS != 0, flags & SECRETLY != 0);
        let (source, due) =
            (Source::Flagged { is_unhooked, is_secret }, game.state.now.saturating_add(wait_ms));
        let limit = game.state.now + LONGEST_BLOCK_MS;
        if let Some(player) = game.state.transient_mut(actor).player_mut() {
            player.blocked_until = match (flags & BLOCK_INPUT != 0, flags & UNBLOCK_INPUT != 0) {
                (true, true) => due.min(limit),
                (true, false) => limit,
                (false, true) => due.min(player.blocked_until),
                (false, false) => player.blocked_until,
            };
        }
        game.queue_command(actor, line, wait_ms, source);
    }
    reply(())
}

/// An id below zero removes that buff.
fn give_buff(game: &mut Game, actor: ActorId, args: Args<'_>) -> Reply {
    let id = BuffId(args.int(0).abs());
    if !game.content.buffs.contains_key(&id) {
        return skip(game, no_such("buff", id.0), ());
    }
    let change = if args.int(0) < 0 { FollowUp::TakeBuff } else { FollowUp::GiveBuff };
    game.state.agenda.follow_up(change(actor, id));
    reply(())
}

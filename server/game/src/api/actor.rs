//! Actor methods for who it is and what it does.

use chitter_content::{MobId, RoomId, Size};

use super::{
    Fallible,
    arguments::{CommandLine, Markup, Seconds},
    command_flags, global,
    row::methods,
    skip_audio,
};
use crate::{
    Game,
    script::choice,
    state::ActorId,
    systems::{mobs, travel},
};

choice!(pub(super) SizeWord, ["small", "medium", "large"]);

methods!(
    /// A player's id; 0 for a mob.
    fn UserId(game: &Game, actor: ActorId) -> u32 {
        game.state[actor].user().map_or(0, |user| user.0)
    }

    /// The id of this one copy of a mob; 0 for a player.
    fn InstanceId(game: &Game, actor: ActorId) -> u64 {
        game.state[actor].mob().map_or(0, |mob| mob.instance.0)
    }

    /// The `mobid` in a mob's file; 0 for a player.
    fn MobTypeId(game: &Game, actor: ActorId) -> MobId {
        game.state[actor].mob().map_or(MobId(0), |mob| mob.origin.mob)
    }

    /// `@3` or `#17`, which names exactly this actor in a command.
    fn ShorthandId(game: &Game, actor: ActorId) -> String {
        game.state[actor].shorthand()
    }

    /// The name, in colour tags if `tagged`.
    fn GetCharacterName(game: &Game, actor: ActorId, #[optional] tagged: bool) -> String {
        if tagged { game.tagged_name(actor) } else { game.state[actor].vitals.name.clone() }
    }

    /// Renames one mob until a restart, or an edit to its name. Throws for a player.
    fn SetCharacterName(game: &mut Game, actor: ActorId, name: &str) -> Fallible {
        if game.state[actor].player().is_some() {
            return Err("a player's name belongs to their account, and cannot be changed".into());
        }
        game.state.vitals_mut(actor).name = name.to_owned();
        Ok(())
    }

    /// Shows or hides a label beside the name.
    #[tags(Party)]
    fn SetAdjective(game: &mut Game, actor: ActorId, word: &str, shown: bool) {
        game.state.touch(actor);
        let adjectives = &mut game.state.transient_mut(actor).adjectives;
        adjectives.remove(word);
        adjectives.extend(shown.then(|| word.to_owned()));
    }

    /// The labels from its file and from `SetAdjective`.
    fn GetAdjectives(game: &Game, actor: ActorId) -> Vec<String> {
        game.adjectives(actor).cloned().collect()
    }

    /// Whether `GetAdjectives` has this word.
    fn HasAdjective(game: &Game, actor: ActorId, word: &str) -> bool {
        game.adjectives(actor).any(|it| it == word)
    }

    /// A mob's description, or the one that a player has set.
    fn GetDescription(game: &Game, actor: ActorId) -> String {
        let defined = game.state[actor].mob().map(|mob| mob.template.description.to_string());
        defined.unwrap_or_else(|| game.option(actor, "description").unwrap_or("").to_owned())
    }

    /// The id of the room that the actor is in.
    fn GetRoomId(game: &Game, actor: ActorId) -> RoomId {
        game.state[actor].room()
    }

    /// Whether the actor is still in the world. It never throws. Not in GoMud.
    fn IsPresent(_: &Game, actor: Option<ActorId>) -> bool {
        actor.is_some()
    }

    /// Whether the actor is still in the world, and in this room. It never throws. Not in GoMud.
    fn IsInRoom(game: &Game, actor: Option<ActorId>, room_id: RoomId) -> bool {
        actor.is_some_and(|actor| game.state[actor].room() == game.real_room(room_id))
    }

    /// The actor's level.
    fn GetLevel(game: &Game, actor: ActorId) -> i32 {
        game.state[actor].durable.level
    }

    /// The name of the actor's race, or of the race whose form it has been lent.
    fn GetRace(game: &Game, actor: ActorId) -> String {
        game.race_of(actor).name.clone()
    }

    /// The size of the actor's race.
    fn GetSize(game: &Game, actor: ActorId) -> SizeWord {
        SizeWord(match game.race_of(actor).size {
            Size::Small => "small",
            Size::Medium => "medium",
            Size::Large => "large",
        })
    }

    /// The round in which a player last typed; 0 for a mob.
    fn GetLastInputRound(game: &Game, actor: ActorId) -> u64 {
        game.state[actor].player().map_or(0, |player| player.last_input_round)
    }

    /// Shows text to this player.
    #[tags(Party, LeavesNothing)]
    fn SendText(game: &mut Game, actor: ActorId, text: Markup) {
        game.send_markup(&[actor], &text);
    }

    /// Says something at once, which only `listener` is shown.
    #[tags(LeavesNothing)]
    fn SayTo(game: &mut Game, actor: ActorId, listener: ActorId, text: Markup) {
        game.speak_to(actor, listener, game.markup(&text));
    }

    /// Not supported: the call is skipped and reported.
    #[tags(Unsupported)]
    fn PlaySound(game: &mut Game, _: ActorId) {
        skip_audio(game);
    }

    /// Not supported: the call is skipped and reported.
    #[tags(Unsupported)]
    fn PlayMusic(game: &mut Game, _: ActorId) {
        skip_audio(game);
    }

    /// Queues a command. For a mob, `;` separates commands and each wait follows the last. No wait
    /// is shorter than a turn, which is 50 ms by default.
    #[tags(Party)]
    fn Command(
        game: &mut Game,
        actor: ActorId,
        line: CommandLine,
        #[optional] wait_seconds: Seconds,
    ) {
        command_flags::queue(game, actor, &line, wait_seconds.millis, 0);
    }

    /// As `Command`, with `EventFlags` joined by `|`. A mob ignores them.
    fn CommandFlagged(
        game: &mut Game,
        actor: ActorId,
        line: CommandLine,
        flags: i64,
        #[optional] wait_seconds: Seconds,
    ) {
        command_flags::queue(game, actor, &line, wait_seconds.millis, flags);
    }

    /// Holds up a mob's later commands.
    fn Sleep(game: &mut Game, actor: ActorId, seconds: Seconds) {
        if game.state[actor].mob().is_some() {
            mobs::order(game, actor, "noop", seconds.millis);
        }
    }

    /// Moves the actor at once, unannounced, ending any fight. The charmed mobs beside it come too,
    /// unless `leaveCharmed`. `onEnter` runs before it returns. Room 0 is the start room.
    #[tags(Party, Moves, LeavesNothing)]
    fn MoveRoom(game: &mut Game, actor: ActorId, room_id: RoomId, #[optional] leave_charmed: bool) {
        match global::existing_room(game, room_id) {
            Some(room) if game.is_barred(actor, room) => {
                super::skip(game, format!("a closed zone bars the way to room {room}"));
            }
            Some(room) if leave_charmed => {
                travel::put(game, actor, room);
                travel::show_arrival(game, actor);
            }
            Some(room) => travel::teleport(game, actor, room),
            None => {}
        }
    }

    /// Whether a mob is following a `pathto`.
    fn Pathing(game: &Game, actor: ActorId) -> bool {
        game.state[actor].mob().is_some_and(|mob| mob.path.is_some())
    }

    /// Whether a mob's last step reached one of the rooms of its `pathto`.
    fn PathingAtWaypoint(game: &Game, actor: ActorId) -> bool {
        let path = game.state[actor].mob().and_then(|mob| mob.path.as_ref());
        path.is_some_and(|path| path.is_at_waypoint)
    }

    /// Whether a mob is in the room that spawned it.
    fn IsHome(game: &Game, actor: ActorId) -> bool {
        game.state[actor].mob().is_some_and(|mob| mob.origin.home == game.state[actor].room())
    }

    /// Whether the actor is attacking `other`.
    fn IsAggro(game: &Game, actor: ActorId, other: Option<ActorId>) -> bool {
        other.is_some() && game.foe(actor) == other
    }

    /// Whether the actor is attacking or being attacked.
    fn IsInCombat(game: &Game, actor: ActorId) -> bool {
        game.is_fighting(actor)
    }
);

//! Every hook, by the kind of script that may define it. The doc comments are for scripts' authors.

use super::{
    Hook, HookTable,
    events::{Answer, Fight, LevelEvent, MobEvent, SpellTarget},
    hooks,
};
use crate::{
    script::{ItemObject, MobObject, PetObject, RoomObject},
    state::ActorId,
};

hooks!(
    /// A room script's hooks. `@type {RoomHooks['onEnter']}` above one types all its parameters.
    mod room {
        /// The script has started.
        fn onLoad(room: RoomObject);
        /// A player has arrived, by any means, logging in and dying included. `false`: the room is
        /// not shown.
        fn onEnter(user: ActorId, room: RoomObject) -> Answer;
        /// A player has walked, fled or used `teleport`, and is already in the next room.
        fn onExit(user: ActorId, room: RoomObject);
        /// A player is about to walk or flee in, and `onTryExit` has let them go. `false`: they
        /// stay out, and are told nothing.
        fn onTryEnter(user: ActorId, room: RoomObject) -> Answer;
        /// A player is about to walk or flee out, and is past any lock. `false`: they stay, and are
        /// told nothing.
        fn onTryExit(exit_name: &str, user: ActorId, room: RoomObject) -> Answer;
        /// Each round with a player here. `true`: no idle message.
        fn onIdle(room: RoomObject) -> Answer;
        /// Its zone has been restocked. Not in GoMud.
        fn onReset(room: RoomObject);
        /// A player or a mob here has used `say`, `sayto` or `shout`. Not in GoMud.
        fn onHear(speaker: ActorId, room: RoomObject, words: &str);
        /// A player is about to `drop` an item here. `false`: they keep it, and are told nothing.
        /// Not in GoMud.
        fn onTryDrop(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// A player's command that has no hook of its own. `true`: it has been dealt with.
        fn onCommand(command: &str, rest: &str, user: ActorId, room: RoomObject) -> Answer;
        /// One command or exit, as in `onCommand_pull`. `true`: it has been dealt with.
        fn onCommand_(rest: &str, user: ActorId, room: RoomObject) -> Answer;
        /// A player's command here has been carried out: no script claimed it, and it was not
        /// refused. It is not called for a bare exit, a staff command or `password`. Not in GoMud.
        fn onCommandDone(command: &str, rest: &str, user: ActorId, room: RoomObject);
    }

    /// A mob script's hooks. `@type {MobHooks['onAsk']}` above one types all its parameters.
    mod mob {
        /// The script has started: once, not for each mob.
        fn onLoad(mob: MobObject);
        /// This copy has just been made. A restart brings mobs back without it. Not in GoMud.
        fn onSpawn(mob: MobObject, room: RoomObject, event: MobEvent);
        /// A player has arrived, by any means, and has been shown the room. `from` is the exit that
        /// leads back, or `''`. Not in GoMud.
        fn onGreet(mob: MobObject, user: ActorId, room: RoomObject, from: &str);
        /// As `onGreet`, for a player who is hidden from it. Not in GoMud.
        fn onGreetHidden(mob: MobObject, user: ActorId, room: RoomObject, from: &str);
        /// As `onGreet`, for another mob that has come by itself. Not in GoMud.
        fn onGreetMob(mob: MobObject, other: ActorId, room: RoomObject, from: &str);
        /// It has come into another room by itself. Not in GoMud.
        fn onArrive(mob: MobObject, room: RoomObject, from: &str);
        /// A player is about to walk, flee or follow someone out, and is past any lock. `false`:
        /// they stay, and are told nothing. Not in GoMud.
        fn onTryLeave(mob: MobObject, user: ActorId, room: RoomObject, exit_name: &str) -> Answer;
        /// A player or another mob here has used `say`, `sayto` or `shout`. Not in GoMud.
        fn onHear(mob: MobObject, speaker: ActorId, room: RoomObject, words: &str);
        /// A player or another mob here has used `emote` or a social. Not in GoMud.
        fn onEmote(mob: MobObject, actor: ActorId, room: RoomObject, words: &str);
        /// Each round in which it has a foe, before its blows. `true`: it does nothing else in that
        /// round. Not in GoMud.
        fn onFight(mob: MobObject, foe: ActorId, room: RoomObject, fight: Fight) -> Answer;
        /// Each round in which it is not fighting, casting, conversing, on a path, answering a call
        /// or waiting to run a command. Its zone must have had a player within 150 rounds. `true`:
        /// it does nothing else in that round.
        fn onIdle(mob: MobObject, room: RoomObject, event: MobEvent) -> Answer;
        /// A player's `ask` or `talk`, unless one of its `topics` answers. `false`: it has nothing
        /// to say.
        fn onAsk(mob: MobObject, room: RoomObject, event: MobEvent) -> Answer;
        /// A player has given it an item or gold. `true`: it keeps the gift in spite of its
        /// `giftrefusal`.
        fn onGive(mob: MobObject, room: RoomObject, event: MobEvent) -> Answer;
        /// A player has shown it an item.
        fn onShow(mob: MobObject, room: RoomObject, event: MobEvent) -> Answer;
        /// A round's blows did damage. Healing it here prevents its death.
        fn onHurt(mob: MobObject, room: RoomObject, event: MobEvent);
        /// It has died: once for each player who attacked it. Its loot has dropped, and it runs no
        /// more commands.
        fn onDie(mob: MobObject, room: RoomObject, event: MobEvent);
        /// Its `pathto` starts, reaches one of its rooms, or has ended. `true`: it goes no further;
        /// at the end, it does nothing else in that round.
        fn onPath(mob: MobObject, room: RoomObject, event: MobEvent) -> Answer;
        /// Its home's zone has been restocked. Not in GoMud.
        fn onReset(mob: MobObject, room: RoomObject, event: MobEvent);
        /// The player whom it was attacking has collapsed. `true`: others of its kind are not told.
        fn onPlayerDowned(mob: MobObject, user: ActorId, room: RoomObject) -> Answer;
        /// A player's command that has no hook of its own. `true`: it has been dealt with.
        fn onCommand(
            command: &str,
            rest: &str,
            mob: MobObject,
            room: RoomObject,
            event: MobEvent,
        ) -> Answer;
        /// One command or exit, as in `onCommand_north`. `true`: it has been dealt with.
        fn onCommand_(rest: &str, mob: MobObject, room: RoomObject, event: MobEvent) -> Answer;
    }

    /// An item script's hooks. `@type {ItemHooks['onFound']}` above one types all its parameters.
    mod item {
        /// A player has gained it.
        fn onFound(user: ActorId, item: ItemObject, room: RoomObject);
        /// It has left a player's pack, other than to be worn.
        fn onLost(user: ActorId, item: ItemObject, room: RoomObject);
        /// A player is about to `get` it. `false`: it stays, and they are told nothing. Not in GoMud.
        fn onTryGet(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// A player is about to `drop`, `stash` or `put` it. `false`: they keep it, and are told
        /// nothing. Not in GoMud.
        fn onTryDrop(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// A player is about to `give` it to a player or a mob. `false`: they keep it, and are told
        /// nothing. Not in GoMud.
        fn onTryGive(user: ActorId, item: ItemObject, room: RoomObject, to: ActorId) -> Answer;
        /// A player is about to wear or wield it. `false`: they do not, and are told nothing. Not in
        /// GoMud.
        fn onTryWear(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// A player is about to take it off, or to put on something in its place. `false`: it stays
        /// on, and they are told nothing. Not in GoMud.
        fn onTryRemove(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// A player is about to pay for it. `false`: there is no sale.
        fn onTryPurchase(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// A player has paid for it. `false`: they get nothing, and no refund.
        fn onPurchase(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// A command that names it and has no hook of its own. `true`: it has been dealt with.
        fn onCommand(command: &str, user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// One command that names it, as in `onCommand_rub`. `true`: it has been dealt with.
        fn onCommand_(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// As `onCommand`, while it lies in sight on the floor. `true`: it has been dealt with. Not
        /// in GoMud.
        fn onFloorCommand(
            command: &str,
            user: ActorId,
            item: ItemObject,
            room: RoomObject,
        ) -> Answer;
        /// One command that names it on the floor, as in `onFloorCommand_pull`. `true`: it has been
        /// dealt with. Not in GoMud.
        fn onFloorCommand_(user: ActorId, item: ItemObject, room: RoomObject) -> Answer;
        /// Any command of a player who wears it, carries it or has it in sight on the floor, whether
        /// or not that names it. `true`: it has been dealt with. Not in GoMud.
        fn onNearbyCommand(
            command: &str,
            rest: &str,
            user: ActorId,
            item: ItemObject,
            room: RoomObject,
        ) -> Answer;
        /// Each round in which a player wears or carries it, or with a `user` of `null`, has it in
        /// sight on the floor. Not in GoMud.
        fn onRound(user: Option<ActorId>, item: ItemObject, room: RoomObject);
    }

    /// A buff script's hooks. The actor may be a mob.
    mod buff {
        /// The buff is given, or given again.
        fn onStart(actor: ActorId, triggers_left: u32);
        /// At each `triggerrate`, the last time with 0 left. With `triggernow`, also straight after
        /// `onStart`.
        fn onTrigger(actor: ActorId, triggers_left: u32);
        /// It has run out or been removed.
        fn onEnd(actor: ActorId, triggers_left: u32);
    }

    /// A spell script's hooks. The caster may be a mob.
    mod spell {
        /// The casting begins. `false`: it does not, and no mana is spent.
        fn onCast(actor: ActorId, target: SpellTarget, level: i32) -> Answer;
        /// Each of its `waitrounds`.
        fn onWait(actor: ActorId, target: SpellTarget, level: i32);
        /// It has worked, in the round after its `waitrounds`. `true`: its victims do not fight
        /// back.
        fn onMagic(actor: ActorId, target: SpellTarget, level: i32) -> Answer;
    }

    /// A pet script's hooks. `user` is the owner.
    mod pet {
        /// At its `roundactchance`, in each round in which it is present and its owner is not
        /// fighting.
        fn PetAct(pet: PetObject, user: ActorId, room: RoomObject);
        /// `GoMissing` is sending it away.
        fn PetLeave(pet: PetObject, user: ActorId, room: RoomObject);
        /// It has come back.
        fn PetReturn(pet: PetObject, user: ActorId, room: RoomObject);
        /// Its owner's command that has no hook of its own. `true`: it has been dealt with.
        fn onCommand(
            command: &str,
            rest: &str,
            pet: PetObject,
            user: ActorId,
            room: RoomObject,
        ) -> Answer;
        /// One command of its owner's, as in `onCommand_whistle`. `true`: it has been dealt with.
        fn onCommand_(rest: &str, pet: PetObject, user: ActorId, room: RoomObject) -> Answer;
    }

    /// The hooks of `scripts/user.js`, which every player shares.
    mod user {
        /// The script has started.
        fn onLoad();
        /// A player has entered the world, and been shown the room. Reconnecting does not count.
        fn onLogin(user: ActorId, room: RoomObject);
        /// A player is about to leave the world. Reconnecting does not count.
        fn onLogout(user: ActorId, room: RoomObject);
        /// A player has risen one level or more.
        fn onLevel(user: ActorId, room: RoomObject, event: LevelEvent);
        /// A player has run out of health. `true`: they do not collapse. Heal them, or it runs
        /// again.
        fn onDying(user: ActorId, room: RoomObject) -> Answer;
        /// A player is about to die. `true`: they do not.
        fn onDie(user: ActorId, room: RoomObject) -> Answer;
        /// Any command, before other scripts are offered it. `true`: it has been dealt with.
        fn onCommand(command: &str, rest: &str, user: ActorId, room: RoomObject) -> Answer;
    }
);

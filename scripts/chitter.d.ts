// The script API of Chitter, for editors and `tsc`.
//
// Give a parameter's type in a comment, such as `@param {Actor} user`, to have it checked.
// Text may hold `<ansi>` markup. What is "queued" happens just after the hook returns.

/** A player or a mob. Compare ids, because two objects may stand for one actor. */
interface Actor {
  /** A player's id; 0 for a mob. */
  UserId(): number;
  /** The id of this one copy of a mob; 0 for a player. */
  InstanceId(): number;
  /** The `mobid` in a mob's file; 0 for a player. */
  MobTypeId(): number;
  /** `@3` or `#17`, which names exactly this actor in a command. */
  ShorthandId(): string;
  /** The name, in colour tags if `tagged`. */
  GetCharacterName(tagged?: boolean): string;
  /** Renames one mob. Throws for a player. */
  SetCharacterName(name: string): void;
  /** Shows or hides a label beside the name. */
  SetAdjective(word: string, shown: boolean): void;
  /** The id of the room that the actor is in. */
  GetRoomId(): number;
  /** The actor's level. */
  GetLevel(): number;
  /** The name of the actor's race. */
  GetRace(): string;
  /** The size of the actor's race. */
  GetSize(): 'small' | 'medium' | 'large';
  /** The round in which a player last typed; 0 for a mob. */
  GetLastInputRound(): number;
  /** Shows text to this player. */
  SendText(text: string): void;
  /** Says something at once, which only `listener` is shown. */
  SayTo(listener: Actor, text: string): void;
  /** Queues a command. For a mob, `;` separates commands and each wait follows the last. */
  Command(line: string, waitSeconds?: number): void;
  /** As `Command`. With `EventFlags.CmdSkipScripts`, command hooks are skipped. */
  CommandFlagged(line: string, flags: number, waitSeconds?: number): void;
  /** Holds up a mob's later commands. */
  Sleep(seconds: number): void;
  /** Moves the actor at once and unannounced, ending any fight. Room 0 is the start room. */
  MoveRoom(roomId: number): void;
  /** Whether a mob is in the room that spawned it. */
  IsHome(): boolean;
  /** Whether the actor is attacking `other`. */
  IsAggro(other: Actor): boolean;
  /** Whether the actor is attacking or being attacked. */
  IsInCombat(): boolean;
  /** Heals, or hurts if `amount` is below 0. Gives the change that was made. */
  AddHealth(amount: number): number;
  /** Restores mana, or drains it if `amount` is below 0. Gives the change that was made. */
  AddMana(amount: number): number;
  /** Sets health. An actor left at 0 or less falls in the next round. */
  SetHealth(health: number): void;
  /** Present health. */
  GetHealth(): number;
  /** Full health. */
  GetHealthMax(): number;
  /** Health as a fraction of full, where 1 is unhurt. */
  GetHealthPct(): number;
  /** Present mana. */
  GetMana(): number;
  /** Full mana. */
  GetManaMax(): number;
  /** Mana as a fraction of full, from 0 to 1. */
  GetManaPct(): number;
  /** Strength, speed, smarts, vitality, mysticism or perception, with its modifiers. */
  GetStat(name: string): number;
  /** The total of a modifier, such as `healthmax`, from gear and buffs. */
  GetStatMod(name: string): number;
  /** From -100, evil, to 100, good. */
  GetAlignment(): number;
  /** The word for the actor's alignment. */
  GetAlignmentName(): string;
  /** Shifts alignment towards good, or towards evil if `amount` is below 0. */
  ChangeAlignment(amount: number): void;
  /** Queues a buff. A negative id removes that buff at once. `source` is not used. */
  GiveBuff(buffId: number, source?: string): void;
  /** Whether the actor has this buff. */
  HasBuff(buffId: number): boolean;
  /** Whether any of the actor's buffs has this flag. */
  HasBuffFlag(flag: string): boolean;
  /** Ends a buff unless it is permanent. Says whether it ended. */
  RemoveBuff(buffId: number): boolean;
  /** Ends the buffs with this flag, except permanent ones. Says whether any ended. */
  CancelBuffWithFlag(flag: string): boolean;
  /** Keeps a copy of `value` until the actor leaves the world. `null` deletes it. */
  SetTempData(key: string, value: unknown): void;
  /** A copy of what `SetTempData` kept, or `null`. */
  GetTempData(key: string): any;
  /** The gold that the actor carries. */
  GetGold(): number;
  /** Gives gold, or takes it if `amount` is below 0, stopping at none. */
  AddGold(amount: number): void;
  /** Gives a player experience. `reason` is not used. */
  GrantXP(amount: number, reason?: string): void;
  /** Unspent stat points. */
  GetStatPoints(): number;
  /** Gives stat points to spend. */
  GiveStatPoints(points: number): void;
  /** Unspent training points. */
  GetTrainingPoints(): number;
  /** Gives training points to spend. */
  GiveTrainingPoints(points: number): void;
  /** The level in a skill, or 0. */
  GetSkillLevel(skill: string): number;
  /** Raises a skill to `level`. Says whether it rose. */
  TrainSkill(skill: string, level: number): boolean;
  /** How many mobs with this `mobid` the actor has killed. */
  GetMobKills(mobId: number): number;
  /** How many mobs of this race the actor has killed. */
  GetRaceKills(raceName: string): number;
  /** Whether the actor is at the step that a token such as `4-start` names, or beyond it. */
  HasQuest(token: string): boolean;
  /** Queues a quest step for the whole party. A `-` in front erases the quest. */
  GiveQuest(token: string): void;
  /** The actor's party, this one included; empty with no party. */
  GetPartyMembers(): Actor[];
  /** Adds a new item to the pack. */
  GiveItem(itemOrId: Item | number): void;
  /** Destroys one such item in the pack. */
  TakeItem(item: Item): void;
  /** Saves the changes made to a copy from `GetBackpackItems`. */
  UpdateItem(item: Item): void;
  /** Whether the actor carries this kind of item or, unless `packOnly`, wears it. */
  HasItemId(itemId: number, packOnly?: boolean): boolean;
  /** Copies of the items in the pack. */
  GetBackpackItems(): Item[];
  /** Saves a copy of `value` with the character. `null` deletes it. */
  SetMiscCharacterData(key: string, value: unknown): void;
  /** A copy of what `SetMiscCharacterData` saved, or `null`. */
  GetMiscCharacterData(key: string): any;
  /** Every saved key; or those with one of these prefixes, less the prefix. */
  GetMiscCharacterDataKeys(...prefixes: string[]): string[];
  /** Starts a saved timer for a duration such as `5 real minutes`. */
  TimerSet(name: string, duration: string): void;
  /** Whether there is such a timer, run out or not. */
  TimerExists(name: string): boolean;
  /** True if the timer has run out, which deletes it, or was never set. */
  TimerExpired(name: string): boolean;
}

/** A room. */
interface Room {
  /** The `roomid` in its file. */
  RoomId(): number;
  /** The name of its zone. */
  GetZone(): string;
  /** Queues a reset of its zone. */
  ResetZone(): void;
  /** Shows text to the players here. */
  SendText(text: string, ...exceptUserIds: (number | Actor)[]): void;
  /** Shows text in the rooms that have an exit back. If `quiet`, it takes `superhearing`. */
  SendTextToExits(text: string, quiet?: boolean, ...exceptUserIds: (number | Actor)[]): void;
  /** The players here. */
  GetPlayers(): Actor[];
  /** The mobs here, or only those with this `mobid`. */
  GetMobs(mobId?: number): Actor[];
  /** The mobs and players here. */
  GetAllActors(): Actor[];
  /** The first mob here with this `mobid`; or else, if `spawn`, a new one. */
  GetMob(mobId: number, spawn?: boolean): Actor | null;
  /** Makes a mob whose home is here. No reset removes or replaces it. */
  SpawnMob(mobId: number): Actor | null;
  /** Copies of the items that lie in plain sight. */
  GetItems(): Item[];
  /** Removes an item that `GetItems` gave. */
  DestroyItem(item: Item): void;
  /** Puts a new item here. A `hidden` one takes level 2 of `search` to find. */
  SpawnItem(itemId: number, hidden?: boolean): void;
  /** Its exits, secret ones included. */
  GetExits(): Exit[];
  /** The ids of the players here, or in one user's party, who have reached a quest step. */
  HasQuest(token: string, partyOfUserId?: number): number[];
  /** The ids of the players here, or in one user's party, who have not reached a quest step. */
  MissingQuest(token: string, partyOfUserId?: number): number[];
  /** Keeps a copy of `value` until a restart. `null` deletes it. */
  SetTempData(key: string, value: unknown): void;
  /** A copy of what `SetTempData` kept, or `null`. */
  GetTempData(key: string): any;
  /** Saves a copy of `value` with the room. `null` deletes it. */
  SetPermData(key: string, value: unknown): void;
  /** A copy of what `SetPermData` saved, or `null`. */
  GetPermData(key: string): any;
}

/** A copy of an item. Do not keep one in a variable between hooks. */
interface Item {
  /** The `itemid` in its file. */
  ItemId(): number;
  /** `!20`, which names this kind of item in a command. */
  ShorthandId(): string;
  /** Its name, or its short name if `simple`. */
  Name(simple?: boolean): string;
  /** Its short name. */
  NameSimple(): string;
  /** The charges that it has left. */
  GetUsesLeft(): number;
  /** Sets its charges. Gives the number left. */
  SetUsesLeft(uses: number): number;
  /** Adds charges, or spends them if `uses` is below 0. Gives the number left. */
  AddUsesLeft(uses: number): number;
  /** The round of the last `MarkLastUsed`, or 0. */
  GetLastUsedRound(): number;
  /** Notes that it was used in this round, or if `clear`, never. Gives that round, or 0. */
  MarkLastUsed(clear?: boolean): number;
}

/** The player with this id, if they are in the world. */
declare function GetUser(userId: number): Actor | null;
/** The mob with this `InstanceId`, if it is in the world. */
declare function GetMob(instanceId: number): Actor | null;
/** The room with this id. Room 0 is the start room. */
declare function GetRoom(roomId: number): Room | null;
/** A new item, which nobody has yet. */
declare function CreateItem(itemId: number): Item | null;
/** Shows text to one player. */
declare function SendUserMessage(userId: number, text: string): void;
/** Shows text to the players in a room. */
declare function SendRoomMessage(roomId: number, text: string, ...exceptUserIds: number[]): void;
/** As a room's `SendTextToExits`. */
declare function SendRoomExitsMessage(
  roomId: number,
  text: string,
  quiet?: boolean,
  ...exceptUserIds: number[]
): void;
/** Shows text to every player. */
declare function SendBroadcast(text: string): void;
/** Queues a reset of the zone with this name. */
declare function ResetZone(name: string): void;
/** Looks for what a player typed among `words`. */
declare function UtilFindMatchIn(typed: string, words: readonly string[]): Match;
/** Drops `the`, `my`, `to`, `under` and the like. */
declare function UtilStripPrepositions(text: string): string;
/** Puts `<ansi>` tags around text. */
declare function ColorWrap(text: string, foreground: string, background?: string): string;
/** The total of a roll of dice. */
declare function UtilDiceRoll(count: number, sides: number): number;
/** A whole number from `low` to `high`, both included. */
declare function RandInt(low: number, high: number): number;
/** The number of the present round. */
declare function UtilGetRoundNumber(): number;
/** Real seconds in rounds, rounded up. */
declare function UtilGetSecondsToRounds(seconds: number): number;
/** Real minutes in rounds, rounded up. */
declare function UtilGetMinutesToRounds(minutes: number): number;
/** Real seconds in turns of 50 ms. */
declare function UtilGetSecondsToTurns(seconds: number): number;
/** Real minutes in turns of 50 ms. */
declare function UtilGetMinutesToTurns(minutes: number): number;
/** The id of the room that a player is in, or 0 if they are not in the world. */
declare function UtilLocateUser(nameOrId: string | number): number;

/** The server's log. */
declare namespace console {
  /** Writes to the server's log, at the level `info`. */
  function log(...values: unknown[]): void;
  /** The same as `log`. */
  function info(...values: unknown[]): void;
  /** The same as `log`. */
  function debug(...values: unknown[]): void;
  /** The same as `log`. */
  function warn(...values: unknown[]): void;
  /** The same as `log`. */
  function error(...values: unknown[]): void;
}

/** For `CommandFlagged`. Only `CmdSkipScripts` has an effect. */
declare const EventFlags: {
  readonly CmdNone: 0;
  readonly CmdSkipScripts: 1;
  readonly CmdSecretly: 2;
  readonly CmdIsRequeue: 4;
  readonly CmdBlockInput: 8;
  readonly CmdUnBlockInput: 16;
  readonly CmdBlockInputUntilComplete: 24;
};

/** What `UtilFindMatchIn` found. */
interface Match {
  /** Whether there is an `exact` or a `close` word. */
  found: boolean;
  /** The word that equals what was typed, in any case; or `''`. */
  exact: string;
  /** The word that starts with what was typed, given 3 letters or more; or `''`. */
  close: string;
}

/** One way out of a room. */
interface Exit {
  /** What players type. */
  Name: string;
  /** Where it leads. */
  RoomId: number;
  /** Whether it is unlisted until found. */
  Secret: boolean;
  /** For an exit that takes a search to open. */
  Lock: { LockId: string; Difficulty: number; Sequence: 'SEARCH' } | null;
  /** Always false. */
  temporary: boolean;
}

/** What happened to a mob. Each hook gets the source, and the fields that name it. */
interface MobEvent {
  /** The `UserId` or `InstanceId` of whoever caused it, or 0. */
  sourceId: number;
  /** What kind of id `sourceId` is. */
  sourceType: 'user' | 'mob' | '';
  /** `onAsk`: what was asked about, which may be empty. */
  askText: string;
  /** `onGive` and `onShow`: a record, not an `Item`. For gold, its `ItemId` is 0. */
  item: { ItemId: number; Uses: number };
  /** `onGive`: the gold that was given. */
  gold: number;
  /** `onHurt`: the damage of this round's blows. */
  damage: number;
  /** `onHurt`: whether a blow was critical. */
  crit: boolean;
  /** `onDie`: how many attacked it. */
  attackerCount: number;
}

/** What a hook returns. Only `true` and `false` are answers. */
type Answer = boolean | void;

/** A room script's hooks. `@type {RoomHooks['onEnter']}` above one types all its parameters. */
interface RoomHooks {
  /** The script has started. */
  onLoad(room: Room): void;
  /** A player has arrived. `false`: the room is not shown. */
  onEnter(user: Actor, room: Room): Answer;
  /** A player has left, and is already in the next room. */
  onExit(user: Actor, room: Room): void;
  /** Each round with a player here. `true`: no idle message. */
  onIdle(room: Room): Answer;
  /** Its zone has been restocked. */
  onReset(room: Room): void;
  /** A player's command that has no hook of its own. `true`: it has been dealt with. */
  onCommand(command: string, rest: string, user: Actor, room: Room): Answer;
  /** One command or exit, as in `onCommand_pull`. `true`: it has been dealt with. */
  [hook: `onCommand_${string}`]: (rest: string, user: Actor, room: Room) => Answer;
}

/** A mob script's hooks. `@type {MobHooks['onAsk']}` above one types all its parameters. */
interface MobHooks {
  /** The script has started: once, not for each mob. */
  onLoad(mob: Actor): void;
  /** Each round in which it has nothing to do. `true`: it does nothing else. */
  onIdle(mob: Actor, room: Room, event: MobEvent): Answer;
  /** A player's `ask` or `talk`. `false`: it has nothing to say. */
  onAsk(mob: Actor, room: Room, event: MobEvent): Answer;
  /** A player has given it an item or gold. */
  onGive(mob: Actor, room: Room, event: MobEvent): Answer;
  /** A player has shown it an item. */
  onShow(mob: Actor, room: Room, event: MobEvent): Answer;
  /** A round's blows did damage. Healing it here prevents its death. */
  onHurt(mob: Actor, room: Room, event: MobEvent): void;
  /** It has died: once for each player who attacked it. */
  onDie(mob: Actor, room: Room, event: MobEvent): void;
  /** The player whom it was attacking has collapsed. `true`: others of its kind are not told. */
  onPlayerDowned(mob: Actor, user: Actor, room: Room): Answer;
  /** Its home's zone has been restocked. */
  onReset(mob: Actor, room: Room, event: MobEvent): void;
  /** A player's command that has no hook of its own. `true`: it has been dealt with. */
  onCommand(command: string, rest: string, mob: Actor, room: Room, event: MobEvent): Answer;
  /** One command or exit, as in `onCommand_north`. `true`: it has been dealt with. */
  [hook: `onCommand_${string}`]: (rest: string, mob: Actor, room: Room, event: MobEvent) => Answer;
}

/** An item script's hooks. Changes to `item` are saved when one returns, if it is in the pack. */
interface ItemHooks {
  /** A player has gained it. */
  onFound(user: Actor, item: Item, room: Room): void;
  /** It has left a player's pack, other than to be worn. */
  onLost(user: Actor, item: Item, room: Room): void;
  /** A player has paid for it. `false`: they get nothing, and no refund. */
  onPurchase(user: Actor, item: Item, room: Room): Answer;
  /** A command that names it and has no hook of its own. `true`: it has been dealt with. */
  onCommand(command: string, user: Actor, item: Item, room: Room): Answer;
  /** One command that names it, as in `onCommand_rub`. `true`: it has been dealt with. */
  [hook: `onCommand_${string}`]: (user: Actor, item: Item, room: Room) => Answer;
}

/** A buff script's hooks. The actor may be a mob. */
interface BuffHooks {
  /** The buff is given, or given again. */
  onStart(actor: Actor, triggersLeft: number): void;
  /** At each `triggerrate`, the last time with 0 left. */
  onTrigger(actor: Actor, triggersLeft: number): void;
  /** It has run out or been removed. */
  onEnd(actor: Actor, triggersLeft: number): void;
}

// The script API of Chitter, for editors and `tsc`. It is made from the engine's own tables, so do
// not edit it.
//
// Give a parameter's type in a comment, such as `@param {Actor} user`, to have it checked.
// What is "queued" happens just after the hook returns.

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
  /** Renames one mob until a restart, or an edit to its name. Throws for a player. */
  SetCharacterName(name: string): void;
  /** Shows or hides a label beside the name. */
  SetAdjective(word: string, shown: boolean): void;
  /** The labels from its file and from `SetAdjective`. */
  GetAdjectives(): string[];
  /** Whether `GetAdjectives` has this word. */
  HasAdjective(word: string): boolean;
  /** A mob's description, or the one that a player has set. */
  GetDescription(): string;
  /** The id of the room that the actor is in. */
  GetRoomId(): number;
  /** Whether the actor is still in the world. It never throws. Not in GoMud. */
  IsPresent(): boolean;
  /** Whether the actor is still in the world, and in this room. It never throws. Not in GoMud. */
  IsInRoom(roomId: number): boolean;
  /** The actor's level. */
  GetLevel(): number;
  /** The name of the actor's race, or of the race whose form it has been lent. */
  GetRace(): string;
  /** The size of the actor's race. */
  GetSize(): 'small' | 'medium' | 'large';
  /** The round in which a player last typed; 0 for a mob. */
  GetLastInputRound(): number;
  /** Shows text to this player. */
  SendText(text: Markup): void;
  /** Says something at once, which only `listener` is shown. */
  SayTo(listener: Actor, text: Markup): void;
  /** Not supported: the call is skipped and reported. */
  PlaySound(): void;
  /** Not supported: the call is skipped and reported. */
  PlayMusic(): void;
  /**
   * Queues a command. For a mob, `;` separates commands and each wait follows the last. No wait is
   * shorter than a turn, which is 50 ms by default.
   */
  Command(line: string, waitSeconds?: number): void;
  /** As `Command`, with `EventFlags` joined by `|`. A mob ignores them. */
  CommandFlagged(line: string, flags: number, waitSeconds?: number): void;
  /** Holds up a mob's later commands. */
  Sleep(seconds: number): void;
  /**
   * Moves the actor at once, unannounced, ending any fight. The charmed mobs beside it come too,
   * unless `leaveCharmed`. `onEnter` runs before it returns. Room 0 is the start room.
   */
  MoveRoom(roomId: number, leaveCharmed?: boolean): void;
  /** Whether a mob is following a `pathto`. */
  Pathing(): boolean;
  /** Whether a mob's last step reached one of the rooms of its `pathto`. */
  PathingAtWaypoint(): boolean;
  /** Whether a mob is in the room that spawned it. */
  IsHome(): boolean;
  /** Whether the actor is attacking `other`. */
  IsAggro(other: Actor | null): boolean;
  /** Whether the actor is attacking or being attacked. */
  IsInCombat(): boolean;
  /** Present health. */
  GetHealth(): number;
  /** Full health. */
  GetHealthMax(): number;
  /** Health as a fraction of full, where 1 is unhurt. */
  GetHealthPct(): number;
  /** How hurt the actor looks. */
  GetHealthAppearance(): 'unhurt' | 'scratched' | 'wounded' | 'badly wounded';
  /** Heals, or hurts if `amount` is below 0. Gives the change that was made. */
  AddHealth(amount: number): number;
  /** Sets health. An actor left at 0 or less falls in the next round. */
  SetHealth(health: number): void;
  /** Whether the actor's health is 0 or less. */
  IsDowned(): boolean;
  /** Present mana. */
  GetMana(): number;
  /** Full mana. */
  GetManaMax(): number;
  /** Mana as a fraction of full, from 0 to 1. */
  GetManaPct(): number;
  /** Restores mana, or drains it if `amount` is below 0. Gives the change that was made. */
  AddMana(amount: number): number;
  /** The most that its armour can stop of a blow, in percent. */
  GetDefense(): number;
  /**
   * The `damage` that a mob's file states, with its buffs, as dice such as `1@2d6+1`; or `null`.
   */
  GetStatedDamage(): string | null;
  /** The `xp` that a mob's file states, or `null`. */
  GetStatedXP(): number | null;
  /** Strength, speed, smarts, vitality, mysticism or perception, with its modifiers. */
  GetStat(name: string): number;
  /** The total of a modifier, such as `healthmax`, from gear, buffs and a pet. */
  GetStatMod(name: string): number;
  /** From -100, evil, to 100, good. */
  GetAlignment(): number;
  /** The word for the actor's alignment. */
  GetAlignmentName(): string;
  /** Shifts alignment towards good, or towards evil if `amount` is below 0. */
  ChangeAlignment(amount: number): void;
  /** Queues a buff, or with a negative id its removal. `source` is not used. */
  GiveBuff(buffId: number, source?: string): void;
  /** Whether the actor has this buff. */
  HasBuff(buffId: number): boolean;
  /** Whether any of the actor's buffs has this flag. */
  HasBuffFlag(flag: string): boolean;
  /**
   * Ends a buff, and says whether it ended. A permanent one stays, unless
   * `scripts.remove_permanent_buffs` is on.
   */
  RemoveBuff(buffId: number): boolean;
  /** Ends the buffs with this flag, except permanent ones. Says whether any ended. */
  CancelBuffWithFlag(flag: string): boolean;
  /** Gives a player experience. `reason` is not used. */
  GrantXP(amount: number, reason?: string): void;
  /** All the experience that the actor has earned. */
  GetExperience(): number;
  /** Unspent stat points. */
  GetStatPoints(): number;
  /** Gives stat points to spend. */
  GiveStatPoints(points: number): void;
  /** Unspent training points. */
  GetTrainingPoints(): number;
  /** Gives training points to spend. */
  GiveTrainingPoints(points: number): void;
  /** The deaths that a player can survive where `death.permanent` is on. 0 for a mob. */
  GetExtraLives(): number;
  /** Gives a player an extra life, up to `death.most_lives`. */
  GiveExtraLife(): void;
  /** The level in a skill, or 0. For a skill that the world adds, `skill-ID` modifiers count. */
  GetSkillLevel(skill: string): number;
  /** The level of each skill that it has, without modifiers. */
  GetAllSkills(): Record<string, number>;
  /** Raises a skill to `level`. Says whether it rose. */
  TrainSkill(skill: string, level: number): boolean;
  /** How many mobs with this `mobid` the actor has killed. */
  GetMobKills(mobId: number): number;
  /** How many mobs of this race the actor has killed. */
  GetRaceKills(raceName: string): number;
  /** Whether the actor is at the step that a token such as `4-start` names, or beyond it. */
  HasQuest(token: string): boolean;
  /**
   * Queues a quest step, for the whole party or this actor alone, as the setting
   * `scripts.give_quest` says. A `-` in front erases the quest.
   */
  GiveQuest(token: string): void;
  /** Whether the token's quest has reached its `end` step, even if it is now being repeated. */
  IsQuestDone(token: string): boolean;
  /** How many times the actor has finished the token's quest. */
  GetQuestCompletions(token: string): number;
  /**
   * Whether a player has what the token's quest `requires`, and has not begun it or may repeat it.
   */
  CanStartQuest(token: string): boolean;
  /** The count at the actor's step of the token's quest, or 0. */
  GetQuestCount(token: string): number;
  /** The count that the actor's step of the token's quest asks for, or 0. */
  GetQuestCountNeeded(token: string): number;
  /**
   * Adds to the count of a player who is at exactly this `kill`, `bring` or `tally` step. `amount`
   * may be below 0.
   */
  AddQuestCount(token: string, amount: number): void;
  /** Erases the token's whole quest at once, for this actor alone. */
  ClearQuestToken(token: string): void;
  /** Adds a line to a player's `history`. */
  AddEventLog(category: string, text: string): void;
  /** Where a player logs in if the room that they left from is gone. 0 clears it. */
  SetResetRoomId(roomId: number): void;
  /** Counts rooms as visited, for `map` and `visited`. */
  MarkVisitedRoom(...roomIds: (number | readonly number[])[]): void;
  /** Counts every room of a zone as visited. */
  MarkVisitedZone(name: string): void;
  /**
   * How many of a zone's rooms the actor has visited. The numbers are 0 if there is no such zone.
   */
  GetZoneVisitProgress(name: string): ZoneProgress;
  /** The gold that the actor carries. */
  GetGold(): number;
  /** The gold that the actor has in the bank. */
  GetBank(): number;
  /** Gives gold, or takes it if `amount` is below 0, stopping at none. `banked` likewise. */
  AddGold(amount: number, banked?: number): void;
  /** Adds a new item to the pack. A copy of [a bag](bags.md#scripts) is added empty. */
  GiveItem(itemOrId: Item | number): void;
  /** Destroys one such item in the pack, or this one in a bag. What it held goes to the pack. */
  TakeItem(item: Item): void;
  /**
   * Saves the changes made to a copy from `GetBackpackItems`, or to a copy of a bag that the actor
   * wears or sees on the floor.
   */
  UpdateItem(item: Item): void;
  /**
   * Whether the actor carries this kind of item or, unless `packOnly`, wears it. It does not look
   * in bags.
   */
  HasItemId(itemId: number, packOnly?: boolean): boolean;
  /** How many items of this kind the actor carries or wears, counting those inside bags. */
  CountItems(itemId: number): number;
  /** Copies of the items in the pack. */
  GetBackpackItems(): Item[];
  /** A copy of the item in the pack that a player would mean by `name`. */
  FindInBackpack(name: string): Item | null;
  /** Copies of what it wears and wields. */
  GetWornItems(): Item[];
  /** A copy of what is in a slot, such as `weapon`, or `ring2` for the second of a pair. */
  GetWornItem(slot: string): Item | null;
  /** A copy of the worn item that a player would mean by `name`. */
  FindOnBody(name: string): Item | null;
  /** The total value of what it wears and wields. */
  GetGearValue(): number;
  /** Lifts the curses from what it wears. Gives copies of those items. */
  Uncurse(): Item[];
  /** How many items its pack holds before it is overloaded. */
  GetCarryCapacity(): number;
  /** The points that it has for walking. They are all there where walking is free. */
  GetActionPoints(): number;
  /** The most action points that it can have. */
  GetActionPointsMax(): number;
  /** Keeps a copy of `value` until the actor leaves the world. `null` deletes it. */
  SetTempData(key: string, value: unknown): void;
  /** A copy of what `SetTempData` kept, or `null`. */
  GetTempData(key: string): any;
  /** Saves a copy of `value` with the character. `null` deletes it. An Actor or an Item throws. */
  SetMiscCharacterData(key: string, value: unknown): void;
  /** A copy of what `SetMiscCharacterData` saved, or `null`. */
  GetMiscCharacterData(key: string): any;
  /** Every saved key; or those with one of these prefixes, less the prefix. */
  GetMiscCharacterDataKeys(...prefixes: string[]): string[];
  /** One of the account's settings, such as `wimpy`; or `''`. `set` shows some of them. */
  GetSetting(name: string): string;
  /** Saves a setting with the account. `''` deletes it. */
  SetSetting(name: string, value: string): void;
  /** Starts a saved timer for a duration such as `5 real minutes`. */
  TimerSet(name: string, duration: string): void;
  /** Whether there is such a timer, run out or not. */
  TimerExists(name: string): boolean;
  /** True if the timer has run out, which deletes it, or was never set. */
  TimerExpired(name: string): boolean;
  /** Starts a cooldown unless it is running. Says whether it started. */
  TryCooldown(name: string, duration: string): boolean;
  /** The rounds that a cooldown has left, or 0. */
  GetCooldown(name: string): number;
  /** Whether it knows a spell that is not disabled. */
  HasSpell(spellId: string): boolean;
  /** For each spell, 1 more than the times that it has worked; below 0 if disabled. */
  GetSpells(): Record<string, number>;
  /** Teaches a spell. Says whether it is new. The id is not checked. */
  LearnSpell(spellId: string): boolean;
  /** Takes a spell away. Says whether the actor had it. */
  UnLearnSpell(spellId: string): boolean;
  /** Undoes `DisableSpell`. Says whether the actor has the spell. */
  EnableSpell(spellId: string): boolean;
  /** Keeps a spell from being cast. Says whether the actor has it. */
  DisableSpell(spellId: string): boolean;
  /**
   * Lends it another race's body until that is reverted. Gear that no longer fits goes to the pack.
   * False if there is no such race.
   */
  ApplyFormChange(raceId: number): boolean;
  /** Gives back its own body. Says whether it had another. */
  RevertFormChange(): boolean;
  /** Whether it is in a borrowed body. */
  IsFormChanged(): boolean;
  /** The name of its own race, whatever its form. */
  GetTrueRace(): string;
  /** Whether a mob serves this player or, with no id, any player. */
  IsCharmed(userId?: number): boolean;
  /** The id of the player whom a mob serves, or 0. */
  GetCharmedUserId(): number;
  /**
   * Makes a mob serve a player; with -1 rounds, for good. When that ends, it puts down what it
   * gained in service and runs the command.
   */
  CharmSet(userId: number, rounds: number, revertCommand?: string): void;
  /** Ends a mob's charm, and does nothing else: its revert command is not run. */
  CharmRemove(): void;
  /** Ends a mob's charm, and queues its revert command. */
  CharmExpire(): void;
  /** How many mobs serve this player. */
  GetCharmCount(): number;
  /** How many mobs they may hire or tame: 1 more than their `tame` skill. */
  GetMaxCharmCount(): number;
  /** Whether it is a mob of a tameable race, with no shop and no script. */
  IsTameable(): boolean;
  /** This actor's percent chance of taming a mob. */
  GetChanceToTame(mob: Actor): number;
  /** Its bonus to taming, by `mobid`. */
  GetTameMastery(): Record<string, number>;
  /** Sets its bonus to taming one kind of mob. */
  SetTameMastery(mobId: number, level: number): void;
  /** A player's pet, even while it is missing. */
  GetPet(): Pet | null;
  /** The actor, its party or its master's, and their charmed mobs. */
  GetParty(excludeSelf?: boolean): Party;
  /** Those of `GetParty` who are in the actor's room. */
  GetPartyPresent(excludeSelf?: boolean): Party;
  /** Those of `GetParty` who are elsewhere. */
  GetPartyMissing(): Party;
  /** The actor's party, with this one and their charmed mobs; empty with no party. */
  GetPartyMembers(): Actor[];
  /** Rolls a loot table into the pack and the purse, silently. Gives copies of the items. */
  GiveLoot(table: string): Item[];
}

/** A room. */
interface Room {
  /** The `roomid` in its file; for a private copy, the copy's own id. */
  RoomId(): number;
  /** The id of the room that this is a copy of, or else its own. */
  RoomIdSource(): number;
  /** Whether it is a private copy. */
  IsEphemeral(): boolean;
  /** The name of its zone. Not in GoMud. */
  GetZone(): string;
  /** Queues a reset of its zone. Not in GoMud. */
  ResetZone(): void;
  /** Shows text to the players here. */
  SendText(text: Markup, ...exceptUserIds: (number | Actor)[]): void;
  /**
   * Shows text in the neighbouring rooms that have an exit back, unless either room is soundproof.
   * If `quiet`, only those with a buff flagged `superhearing` hear it.
   */
  SendTextToExits(text: Markup, quiet?: boolean, ...exceptUserIds: (number | Actor)[]): void;
  /** Not supported: the call is skipped and reported. */
  PlaySound(): void;
  /** The players here. */
  GetPlayers(): Actor[];
  /** The mobs here, or only those with this `mobid`. */
  GetMobs(mobId?: number): Actor[];
  /** The mobs and players here. */
  GetAllActors(): Actor[];
  /** The first mob here with this `mobid`; or else, if `spawn`, a new one. */
  GetMob(mobId: number, spawn?: boolean): Actor | null;
  /**
   * Makes a mob whose home is here, unless its `max` is reached. No reset removes or replaces it.
   */
  SpawnMob(mobId: number): Actor | null;
  /** How many mobs are here. */
  MobCount(): number;
  /** How many players are here. */
  PlayerCount(): number;
  /** Whether nobody here is fighting. */
  IsCalm(): boolean;
  /** Whether a mob here is attacking this player or, with no id, anyone. */
  AreMobsAttacking(userId?: number): boolean;
  /** Whether a player here is attacking this player or, with no id, anyone. */
  ArePlayersAttacking(userId?: number): boolean;
  /** Whether a player or a mob has walked out within 45 rounds. */
  HasRecentVisitors(): boolean;
  /** The ids of the players here, or in one user's party, who have reached a quest step. */
  HasQuest(token: string, partyOfUserId?: number): number[];
  /** The ids of the players here, or in one user's party, who have not reached a quest step. */
  MissingQuest(token: string, partyOfUserId?: number): number[];
  /** Copies of the items that lie in plain sight. */
  GetItems(): Item[];
  /** Copies of the items that are hidden here. */
  GetStashItems(): Item[];
  /**
   * Destroys an item that lies in plain sight, or in a bag here. What it held stays on the floor.
   */
  DestroyItem(item: Item): void;
  /**
   * Puts a new item here, unless its `max` is reached. A `hidden` one takes level 2 of `search` to
   * find.
   */
  SpawnItem(itemId: number, hidden?: boolean): void;
  /**
   * Makes an item, unless the room or a player in it has one, or this made one within `rounds`.
   * Says whether it did.
   */
  RepeatSpawnItem(itemId: number, rounds: number, container?: string): boolean;
  /** The gold on the floor. */
  GetGold(): number;
  /** Puts gold on the floor. */
  AddGold(amount: number): void;
  /** Takes gold off the floor. Gives how much was taken. */
  RemoveGold(amount: number): number;
  /** Keeps a copy of `value` until a restart. `null` deletes it. */
  SetTempData(key: string, value: unknown): void;
  /** A copy of what `SetTempData` kept, or `null`. */
  GetTempData(key: string): any;
  /** Saves a copy of `value` with the room. `null` deletes it. An Actor or an Item throws. */
  SetPermData(key: string, value: unknown): void;
  /** A copy of what `SetPermData` saved, or `null`. */
  GetPermData(key: string): any;
  /** Its exits, secret ones included. */
  GetExits(): Exit[];
  /** Whether an exit, a door or a container is locked. */
  IsLocked(name: string): boolean;
  /**
   * Locks an exit or a container that has a lock, or unlocks it until it is locked or the zone
   * resets. Locking a door closes it too.
   */
  SetLocked(name: string, locked: boolean): void;
  /**
   * Opens an exit, which a restart closes. It is listed as `title`, and a title of `:PATTERN` is
   * its name in that colour pattern. False if a temporary exit has that name already.
   */
  AddTemporaryExit(name: Markup, title: Markup, roomId: number, duration: string): boolean;
  /** Closes the temporary exit with this title and destination. Says whether there was one. */
  RemoveTemporaryExit(name: Markup, title: Markup, roomId: number): boolean;
  /** Its containers: their names or themselves, as the setting `scripts.containers` says. */
  GetContainers(): string[] | Container[];
  /** The container with this name. */
  GetContainer(name: string): Container | null;
  /**
   * Adds a container, which spills when it fades, and which a restart removes. A difficulty above 0
   * locks it. Gives its name in lower case, which is `name-1` or the next free one if that is
   * taken.
   */
  SpawnTempContainer(
    name: string,
    duration: string,
    difficulty?: number,
    ...trapBuffIds: (number | readonly number[])[]
  ): string;
  /** Whether a mutator is active here or in the zone. */
  HasMutator(mutatorId: string): boolean;
  /** Starts a mutator here. */
  AddMutator(mutatorId: string): void;
  /** Ends a mutator, both here and in the zone. */
  RemoveMutator(mutatorId: string): void;
  /** Its title, without markup or mutators. */
  GetTitle(): string;
  /** Changes its title until a restart. */
  SetTitle(text: Markup): void;
  /** Its description, without markup or mutators. */
  GetDescription(): string;
  /** Changes its description until a restart. */
  SetDescription(text: Markup): void;
  /** The text of each noun, without markup. */
  GetNouns(): Record<string, string>;
  /** Adds or replaces a noun until a restart. */
  AddNoun(noun: string, text: Markup): void;
  /** Takes a noun away until a restart. */
  RemoveNoun(noun: string): void;
  /** Whether it has a tag of its own or from a mutator. */
  HasTag(tag: string): boolean;
  /** Adds a tag until a restart. */
  SetTag(tag: string): void;
  /** Takes a tag away until a restart. */
  UnsetTag(tag: string): void;
  /** Whether `bank` works here. */
  IsBank(): boolean;
  /** Whether players may fight each other here. */
  IsPvp(): boolean;
  /** Its light: 0 is dark, 1 shows the room, and 2 the next rooms too. */
  GetVisibility(): number;
  /** The signs that everyone can read. */
  GetSigns(): string[];
  /** Posts a sign for one player, or with 0 for all, in place of their last. Days are real. */
  AddSign(text: Markup, readerUserId: number, days: number): void;
  /** Its doors, hidden ones included. Not in GoMud. */
  GetDoors(): Door[];
  /**
   * `open`, `closed` or `locked`, for a door's name or its exit's; `null` if there is no such door.
   * Not in GoMud.
   */
  GetDoorState(name: string): string | null;
  /**
   * Makes a door `open`, `closed` or `locked`, with no key, and tells both its sides. Not in GoMud.
   */
  SetDoorState(name: string, state: string): void;
  /**
   * Whether it is `peaceful`, `soundproof`, `nomagic`, `notrack`, `noteleport`, `indoors`, `dark`
   * or `lit`. Not in GoMud.
   */
  HasFlag(flag: string): boolean;
  /** Turns one of those flags on or off until a restart. Not in GoMud. */
  SetFlag(flag: string, on: boolean): void;
  /** Rolls a loot table onto the floor, silently. Gives copies of the items. */
  SpawnLoot(table: string): Item[];
}

/** A copy of an item. It lasts through its hook's waits, but not from one hook to the next. */
interface Item {
  /** The `itemid` in its file. */
  ItemId(): number;
  /** `!20`, which names this kind of item in a command. */
  ShorthandId(): string;
  /** Its name, or its short name if `simple`. */
  Name(simple?: boolean): string;
  /** Its short name. */
  NameSimple(): string;
  /** Its name in colour tags, with its slot, damage, armour and modifiers. */
  NameComplex(): string;
  /**
   * Renames this copy, which no merchant will then buy. A `displayName` of `:PATTERN` is the name
   * in that colour pattern.
   */
  Rename(name: string, displayName?: string): void;
  /** Gives this copy a description of its own. No merchant will then buy it. */
  Redescribe(text: string): void;
  /** Its `type`. */
  GetType(): string;
  /** Its `subtype`. */
  GetSubtype(): string;
  /** Its description, without markup. */
  GetDescription(): string;
  /** Its value in gold. */
  GetValue(): number;
  /** Its `element`, or `''`. */
  GetElement(): string;
  /** Its `breakchance`, in percent. */
  GetBreakChance(): number;
  /** Its armour, with any enchantment. */
  GetDamageReduction(): number;
  /** The lock that it opens, such as `12-north`; or `''`. */
  GetKeyLockId(): string;
  /** The quest token that comes with it, or `''`. */
  GetQuestToken(): string;
  /** The buffs that using it gives. */
  GetBuffIds(): number[];
  /** The buffs that wearing it gives. */
  GetWornBuffIds(): number[];
  /** Its modifiers, with any enchantment. */
  GetStatMods(): Record<string, number>;
  /** Its dice, with any enchantment. The numbers are 0 if it has none. */
  GetDamage(): Damage;
  /** Whether it is cursed. */
  IsCursed(): boolean;
  /** Whether it goes in the weapon slot. */
  IsWeapon(): boolean;
  /** Whether it goes in any slot but the weapon's. */
  IsWearable(): boolean;
  /** Whether it has any charges left. */
  HasUses(): boolean;
  /** The charges that it has left. */
  GetUsesLeft(): number;
  /** Sets its charges. Gives the number left. */
  SetUsesLeft(uses: number): number;
  /** Adds charges, or spends them if `uses` is below 0. Gives the number left. */
  AddUsesLeft(uses: number): number;
  /** The rounds for which its light will still burn, or `null` if it burns no fuel. */
  GetFuelLeft(): number | null;
  /** Sets the rounds for which its light will burn, up to its `fuel`. */
  SetFuelLeft(rounds: number): void;
  /** The name of the liquid in it, or `''`. */
  GetLiquid(): string;
  /** The sips of liquid in it, or -1 if it never runs dry. */
  GetSipsLeft(): number;
  /** Sets its sips, up to what it holds. An empty one gets the `liquid` in its file. */
  SetSipsLeft(sips: number): void;
  /** The round of the last `MarkLastUsed`, or 0. */
  GetLastUsedRound(): number;
  /** Notes that it was used in this round, or if `clear`, never. Gives that round, or 0. */
  MarkLastUsed(clear?: boolean): number;
  /** How many items it can hold, which is 0 unless it is a bag. */
  GetCapacity(): number;
  /** Copies of the items that are directly inside it, even if it is closed. */
  GetContents(): Item[];
  /**
   * Puts a new item in this copy, even if it is closed. Says whether the item fitted. Nothing fits
   * in a bag that is inside another.
   */
  AddItem(itemOrId: Item | number): boolean;
  /**
   * Destroys one such item in this copy, unless it has contents of its own. Says whether it did.
   */
  RemoveItem(item: Item): boolean;
  /** Whether it has a lid that is closed or locked. */
  IsClosed(): boolean;
  /** Whether it has a lid that is locked. */
  IsLocked(): boolean;
  /** Closes this copy's lid, or if `closed` is false unlocks and opens it. */
  SetClosed(closed: boolean): void;
  /** Closes and locks this copy's lid, or if `locked` is false unlocks it. */
  SetLocked(locked: boolean): void;
  /** Whether it cannot be picked up. */
  IsFixed(): boolean;
  /**
   * Saves a copy of `value` with this one item, at once and wherever it is. `null` deletes it. An
   * Actor or an Item throws. Not in GoMud.
   */
  SetPermData(key: string, value: unknown): void;
  /** A copy of what `SetPermData` saved, or `null`. Not in GoMud. */
  GetPermData(key: string): any;
  /**
   * Keeps a copy of `value` with this one item, at once and wherever it is, but unsaved. `null`
   * deletes it.
   */
  SetTempData(key: string, value: unknown): void;
  /** A copy of what `SetTempData` kept, or `null`. */
  GetTempData(key: string): any;
  /** The player or mob who has it now, in a bag or on a pet too. Not in GoMud. */
  GetHolder(): Actor | null;
  /**
   * The id of the room that it or its holder is in now, or `null` if it is not in the world. Not in
   * GoMud.
   */
  GetRoomId(): number | null;
  /** Whether it is worn or wielded now. Not in GoMud. */
  IsWorn(): boolean;
  /** Destroys this one item, wherever it is. Says whether it was in the world. Not in GoMud. */
  Destroy(): boolean;
}

/** A chest or the like, in a room. */
interface Container {
  /** Its name. */
  Name(): string;
  /** Whether it is still there. Its other methods throw if it is not. */
  Exists(): boolean;
  /** Whether it has a lock. */
  HasLock(): boolean;
  /** Its lock's difficulty, or 0. */
  GetLockDifficulty(): number;
  /** The buffs that a slip in picking its lock gives. */
  GetTrapBuffIds(): number[];
  /** Whether it is locked now. */
  IsLocked(): boolean;
  /** Locks it, if it has a lock. */
  Lock(): void;
  /** Unlocks it until it is locked or the zone resets. */
  Unlock(): void;
  /** Whether `SpawnTempContainer` made it. */
  IsTemporary(): boolean;
  /** The round in which it fades, or 0. */
  GetDespawnRound(): number;
  /** The gold inside. */
  GetGold(): number;
  /** Puts gold in. */
  AddGold(amount: number): void;
  /** Takes gold out. Gives how much was taken. */
  RemoveGold(amount: number): number;
  /** How many items of this kind are inside. */
  Count(itemId: number): number;
  /** Copies of the items inside. */
  GetItems(): Item[];
  /** A copy of the item inside that a player would mean by `name`. */
  FindItem(name: string): Item | null;
  /** Puts a new item in. Gives `true`, unless the world has no such item. */
  AddItem(itemOrId: Item | number): boolean;
  /** Destroys one such item inside. Says whether there was one. */
  RemoveItem(item: Item): boolean;
}

/** A live view of an actor's side. Someone in no party is a side of one. */
interface Party {
  /** Those who are in it now. */
  GetMembers(): Actor[];
  /** Calls each member's `SetAdjective`. */
  SetAdjective(word: string, shown: boolean): void;
  /** Calls each member's `SendText`. */
  SendText(text: Markup): void;
  /** Calls each member's `Command`. */
  Command(line: string, waitSeconds?: number): void;
  /** Calls each member's `MoveRoom`. */
  MoveRoom(roomId: number, leaveCharmed?: boolean): void;
  /** Calls each member's `AddHealth`. */
  AddHealth(amount: number): void;
  /** Calls each member's `SetHealth`. */
  SetHealth(health: number): void;
  /** Calls each member's `AddMana`. */
  AddMana(amount: number): void;
  /** Calls each member's `ChangeAlignment`. */
  ChangeAlignment(amount: number): void;
  /** Calls each member's `GiveBuff`. */
  GiveBuff(buffId: number, source?: string): void;
  /** Calls each member's `RemoveBuff`. */
  RemoveBuff(buffId: number): void;
  /** Calls each member's `CancelBuffWithFlag`. */
  CancelBuffWithFlag(flag: string): void;
  /** Calls each member's `GrantXP`. */
  GrantXP(amount: number, reason?: string): void;
  /** Calls each member's `GiveStatPoints`. */
  GiveStatPoints(points: number): void;
  /** Calls each member's `GiveTrainingPoints`. */
  GiveTrainingPoints(points: number): void;
  /** Calls each member's `GiveExtraLife`. */
  GiveExtraLife(): void;
  /** Calls each member's `TrainSkill`. */
  TrainSkill(skill: string, level: number): void;
  /** Calls each member's `GiveQuest`. */
  GiveQuest(token: string): void;
  /** Calls each member's `AddQuestCount`. */
  AddQuestCount(token: string, amount: number): void;
  /** Calls each member's `AddEventLog`. */
  AddEventLog(category: string, text: string): void;
  /** Calls each member's `SetResetRoomId`. */
  SetResetRoomId(roomId: number): void;
  /** Calls each member's `MarkVisitedRoom`. */
  MarkVisitedRoom(...roomIds: (number | readonly number[])[]): void;
  /** Calls each member's `MarkVisitedZone`. */
  MarkVisitedZone(name: string): void;
  /** Calls each member's `AddGold`. */
  AddGold(amount: number, banked?: number): void;
  /** Calls each member's `TimerSet`. */
  TimerSet(name: string, duration: string): void;
  /** Calls each member's `LearnSpell`. */
  LearnSpell(spellId: string): void;
}

/** A player's pet. */
interface Pet {
  /** The `type` in its file. */
  Type(): string;
  /** Its name, or else its type, in colour tags. */
  Name(): string;
  /** The same as `Name`. */
  DisplayName(): string;
  /** Its name, or else its type, without tags. */
  NameSimple(): string;
  /** Names it. `''` takes its name away. */
  SetName(name: string): void;
  /** From 1 to 10. */
  Level(): number;
  /** The word for its `FoodLevel`. */
  Food(): 'starving' | 'hungry' | 'satisfied' | 'full';
  /** From 0 to 3. */
  FoodLevel(): number;
  /** Raises its `FoodLevel` by 1. */
  Feed(): void;
  /** Lowers its `FoodLevel` by 1. */
  Starve(): void;
  /** Whether it is away, and so does nothing for its owner. */
  IsMissing(): boolean;
  /** Sends it away for some rounds. With 0, one that is away returns in the next round. */
  GoMissing(rounds: number): void;
  /** Whether its type has a script. */
  HasScript(): boolean;
  /** How many items it can carry at its level. */
  GetCapacity(): number;
  /** The buffs that it gives its owner at its level. */
  GetBuffIds(): number[];
  /** What it adds to one of its owner's modifiers at its level. */
  GetStatMod(name: string): number;
  /** How many items it carries. */
  ItemCount(): number;
  /** Copies of the items that it carries. */
  GetItems(): Item[];
  /** A copy of the carried item that a player would mean by `name`. */
  FindItem(name: string): Item | null;
  /** Gives it a new item. Says whether it had room. */
  StoreItem(itemOrId: Item | number): boolean;
  /** Destroys one such item that it carries. Says whether there was one. */
  RemoveItem(item: Item): boolean;
}

/** The player with this id, if they are in the world. */
declare function GetUser(userId: number): Actor | null;
/** The mob with this `InstanceId`, if it is in the world. */
declare function GetMob(instanceId: number): Actor | null;
/** The room with this id. Room 0 is the start room. */
declare function GetRoom(roomId: number): Room | null;
/** A new item, which nobody has yet. */
declare function CreateItem(itemId: number): Item | null;
/** How many more copies of an item the world may hold, or `null` if the item has no `max`. */
declare function GetItemsLeft(itemId: number): number | null;
/** How many more of a mob the world may hold, or `null` if the mob has no `max`. */
declare function GetMobsLeft(mobId: number): number | null;
/** The id of the room that a player is in, or 0 if they are not in the world. */
declare function UtilLocateUser(nameOrId: string | number): number;
/** Shows text to one player. */
declare function SendUserMessage(userId: number, text: Markup): void;
/** Shows text to the players in a room. */
declare function SendRoomMessage(
  roomId: number,
  text: Markup,
  ...exceptUserIds: (number | Actor)[]
): void;
/** As a room's `SendTextToExits`. */
declare function SendRoomExitsMessage(
  roomId: number,
  text: Markup,
  quiet?: boolean,
  ...exceptUserIds: (number | Actor)[]
): void;
/** Shows text to every player. */
declare function SendBroadcast(text: Markup): void;
/** Queues a reset of the zone with this name. Not in GoMud. */
declare function ResetZone(name: string): void;
/** Looks for what a player typed among `words`. `lever#2` finds the second. */
declare function UtilFindMatchIn(typed: string, words: readonly string[]): Match;
/** Drops `the`, `my`, `to`, `under` and the like. */
declare function UtilStripPrepositions(text: string): string;
/** Puts `<ansi>` tags around text, given a colour. */
declare function ColorWrap(text: string, foreground?: string, background?: string): string;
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
/** Writes the event to the server's log. Nothing listens for it. */
declare function RaiseEvent(name: string, data?: unknown): void;
/** Whether the sun is up. */
declare function UtilIsDay(): boolean;
/** The game's date and time. */
declare function UtilGetTime(): GameTime;
/** The game's time, such as `3:05PM`. */
declare function UtilGetTimeString(): string;
/** Turns the clock forward to this time. The count of rounds stays as it is. */
declare function UtilSetTime(hour24: number, minute: number): void;
/** Turns the clock forward to dawn. */
declare function UtilSetTimeDay(): void;
/** Turns the clock forward to dusk. */
declare function UtilSetTimeNight(): void;
/** Some of the rules of play, under GoMud's names. */
declare function UtilGetConfig(): Config;
/** Colours each letter, or each word, from a pattern in `color-patterns.yaml`. */
declare function UtilApplyColorPattern(text: Markup, pattern: string, byWord?: boolean): string;
/**
 * Spells out the aliases among the words, or among the first `limit` of them. They are the world's
 * aliases or, if it has none, the engine's.
 */
declare function ExpandCommand(text: string, limit?: number | null): string;
/** Their names in colour tags, as `A, B and C`. */
declare function ActorNames(actors: readonly Actor[]): string;
/**
 * The title over a map around a room, or `''` if there is no such room. A marker is
 * `roomId,symbol,legend`. `zoom` is not used. Sent to a player or a room, the map is a sentence for
 * those who use screen readers.
 */
declare function GetMap(
  roomId: number,
  zoom: number,
  height: number,
  width: number,
  title: string,
  showSecrets?: boolean,
  ...markers: string[]
): string;
/**
 * Makes private copies of rooms, whose exits lead to each other. The copies vanish when their last
 * player leaves, or if none comes within 75 rounds. What players put down in them comes back by
 * letter.
 */
declare function CreateInstancesFromRoomIds(...roomIds: (number | readonly number[])[]): Copies;
/** Makes private copies of all the rooms of a zone, as `CreateInstancesFromRoomIds` does. */
declare function CreateInstancesFromZone(name: string): Copies;
/**
 * Makes up to 1,000 private rooms with nothing in them, for `SetTitle`, `AddTemporaryExit` and the
 * like to furnish, and gives their ids. They end as copies do, and their `RoomIdSource` and zone
 * are the start room's.
 */
declare function CreateEmptyRoomInstances(count: number): number[];
/**
 * With `await`, pauses an `async` hook for a number of seconds, for a duration such as `2 rounds`,
 * or until a time of day such as `sunset`. Not in GoMud.
 */
declare function wait(time: string | number): Promise<void>;
/**
 * Gives the hook's answer before its first wait, after which `return` is too late. Not in GoMud.
 */
declare function SetAnswer(answer: boolean): void;
/**
 * Whether another call of this hook, or of the named one in this script, is waiting for the same
 * room, mob, item, buff or player. Not in GoMud.
 */
declare function IsWaiting(hook?: string): boolean;

/** The server's log. */
declare namespace console {
  /**
   * Shows a line to the zone's builders, in playtests and in the server's log, at the level `info`.
   * Actors, Rooms and Items are named as in a trace, and other values are written as JSON.
   */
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

/** The `follow` command. */
declare namespace modules.follow {
  /** Those in the actor's room who `follow` it. */
  function GetFollowers(actor: Actor): Actor[];
}

/** For `CommandFlagged`. Join them with `|`. */
declare const EventFlags: {
  /** It has no effect. */
  readonly CmdNone: 0;
  /** Command hooks are skipped. */
  readonly CmdSkipScripts: 1;
  /** The room is not told. */
  readonly CmdSecretly: 2;
  /** It has no effect. */
  readonly CmdIsRequeue: 4;
  /**
   * Whatever the player types, but `quit`, `password` and staff commands, is refused from now, for
   * a minute at most.
   */
  readonly CmdBlockInput: 8;
  /** A block on input ends when this command is due. */
  readonly CmdUnBlockInput: 16;
  /** Both `CmdBlockInput` and `CmdUnBlockInput`. */
  readonly CmdBlockInputUntilComplete: 24;
};

/**
 * What a hook returns. Only `true` and `false` are answers, and only before the hook's first wait.
 */
type Answer = boolean | void | Promise<boolean | void>;

/** What `UtilGetConfig` gives. */
type Config = {
  Server: {
    MudName: string;
    Motd: string | null;
  };
  Timing: {
    TurnMs: number;
    RoundSeconds: number;
    RoundsPerDay: number;
    NightHours: number;
  };
  SpecialRooms: {
    StartRoom: number;
    DeathRecoveryRoom: number;
    TutorialRooms: number[];
  };
  GamePlay: {
    PVP: 'disabled' | 'limited' | 'enabled';
    PVPMinimumLevel: number;
    XPScale: number;
    MaxAltCharacters: number;
    ContainerSizeMax: number;
    LivesStart: number;
    LivesMax: number;
    LivesOnLevelUp: number;
    PricePerLife: number;
    /**
     * The `Min` and `Max` of `ToHit`, `DodgeChance`, `ExtraAttacks`, `DamageBonus`, `CritChance`
     * and `CritMult`, such as `ToHitMin` and `CritMultMax`.
     */
    Combat: Record<string, number>;
    Death: {
      EquipmentDropChance: number;
      AlwaysDropBackpack: boolean;
      XPPenalty: string;
      ProtectionLevels: number;
      PermaDeath: boolean;
      CorpsesEnabled: boolean;
    };
  };
};

/** For each room that was copied, its copy's id. */
type Copies = Record<number, number>;

/** An item's dice. */
type Damage = {
  attacks: number;
  diceCount: number;
  diceSides: number;
  bonusDamage: number;
  /** As in `1d4` or `2@3d6+1`. */
  diceRoll: string;
  Attacks: number;
  DiceCount: number;
  SideCount: number;
  BonusDamage: number;
  /** All four, as in `1@2d6+0`. */
  DiceRoll: string;
};

/** One side of a door. */
type Door = {
  Name: string;
  /** The name of the exit that it is on. */
  Exit: string;
  /** `open`, `closed` or `locked`. */
  State: string;
  /** The item that locks and unlocks it, if any does. */
  KeyId: number | null;
  Pickproof: boolean;
};

/** One way out of a room. */
type Exit = {
  /** What players type. */
  Name: string;
  /** Where it leads. */
  RoomId: number;
  /** Whether it is unlisted until found. */
  Secret: boolean;
  /** Its lock, or `null` if it has none. `false` if the exit is temporary. */
  Lock: ExitLock | null | false;
  /** Whether a script or a portal opened it for a time. */
  temporary: boolean;
};

/** The lock on an exit. */
type ExitLock = {
  LockId: string;
  Difficulty: number;
  /** Its pins, as `U` and `D`, or `SEARCH` if it takes a search. */
  Sequence: string;
};

/**
 * How a mob's fight stands. It has just fallen to half its health if `health <= 50 && lowestBefore
 * > 50`.
 */
type Fight = {
  /** Counts from 1. */
  round: number;
  /** The mob's health, in percent. */
  health: number;
  /** The lowest `health` that `onFight` has been told of in this fight; at first, 100. */
  lowestBefore: number;
};

/** A reading of the game's clock. The parts of the date count from 1. */
type GameTime = {
  RoundNumber: number;
  RoundsPerDay: number;
  NightHoursPerDay: number;
  Year: number;
  Month: number;
  /** Of the year. */
  Week: number;
  /** Of the year. */
  Day: number;
  /** From 1 to 12. */
  Hour: number;
  Hour24: number;
  Minute: number;
  /** The same as `Minute`. */
  MinuteFloat: number;
  AmPm: 'AM' | 'PM';
  Night: boolean;
  /** The hour of dawn. */
  DayStart: number;
  /** The hour of dusk. */
  NightStart: number;
};

/** An item that a mob was given or shown. */
type Gift = {
  ItemId: number;
  Uses: number;
};

/** What a player has gained by rising one level or more. */
type LevelEvent = {
  newLevel: number;
  previousLevel: number;
  levelsGained: number;
  trainingPoints: number;
  statPoints: number;
  /** 0 unless death is permanent. */
  livesGained: number;
};

/** Text that may hold `<ansi>` tags. */
type Markup = string;

/** What `UtilFindMatchIn` found. */
type Match = {
  /** Whether there is an `exact` or a `close` word. */
  found: boolean;
  /** The word that equals what was typed, in any case; or `''`. */
  exact: string;
  /** The word that starts with what was typed, given 3 letters or more; or `''`. */
  close: string;
};

/** What happened to a mob. Each hook gets the source, and the fields that name it. */
type MobEvent = {
  /** The `UserId` or `InstanceId` of whoever caused it, or 0. */
  sourceId: number;
  /** What kind of id `sourceId` is. */
  sourceType: 'user' | 'mob' | '';
  /** `onAsk`: what was asked about, which may be empty. */
  askText: string;
  /** `onGive` and `onShow`: a record, not an `Item`. For gold, its `ItemId` is 0. */
  item: Gift;
  /** `onGive`: the gold that was given. */
  gold: number;
  /** `onHurt`: the damage of this round's blows. */
  damage: number;
  /** `onHurt`: whether a blow was critical. */
  crit: boolean;
  /** `onDie`: how many attacked it. */
  attackerCount: number;
  /** `onPath`: how far it has come. */
  status: 'start' | 'waypoint' | 'end';
};

/** By the spell's `type`: one actor, a list with players first, or the words that were typed. */
type SpellTarget = Actor | Actor[] | string;

/** How much of a zone an actor has visited. */
type ZoneProgress = {
  visited: number;
  total: number;
  percent: number;
};

/** A room script's hooks. `@type {RoomHooks['onEnter']}` above one types all its parameters. */
interface RoomHooks {
  /** The script has started. */
  onLoad(room: Room): void;
  /**
   * A player has arrived, by any means, logging in and dying included. `false`: the room is not
   * shown.
   */
  onEnter(user: Actor, room: Room): Answer;
  /** A player has walked, fled or used `teleport`, and is already in the next room. */
  onExit(user: Actor, room: Room): void;
  /**
   * A player is about to walk or flee in, and `onTryExit` has let them go. `false`: they stay out,
   * and are told nothing.
   */
  onTryEnter(user: Actor, room: Room): Answer;
  /**
   * A player is about to walk or flee out, and is past any lock. `false`: they stay, and are told
   * nothing.
   */
  onTryExit(exitName: string, user: Actor, room: Room): Answer;
  /** Each round with a player here. `true`: no idle message. */
  onIdle(room: Room): Answer;
  /** Its zone has been restocked. Not in GoMud. */
  onReset(room: Room): void;
  /** A player or a mob here has used `say`, `sayto` or `shout`. Not in GoMud. */
  onHear(speaker: Actor, room: Room, words: string): void;
  /**
   * A player is about to `drop` an item here. `false`: they keep it, and are told nothing. Not in
   * GoMud.
   */
  onTryDrop(user: Actor, item: Item, room: Room): Answer;
  /** A player's command that has no hook of its own. `true`: it has been dealt with. */
  onCommand(command: string, rest: string, user: Actor, room: Room): Answer;
  /** One command or exit, as in `onCommand_pull`. `true`: it has been dealt with. */
  [hook: `onCommand_${string}`]: (rest: string, user: Actor, room: Room) => Answer;
  /**
   * A player's command here has been carried out: no script claimed it, and it was not refused. It
   * is not called for a bare exit, a staff command or `password`. Not in GoMud.
   */
  onCommandDone(command: string, rest: string, user: Actor, room: Room): void;
}

/** A mob script's hooks. `@type {MobHooks['onAsk']}` above one types all its parameters. */
interface MobHooks {
  /** The script has started: once, not for each mob. */
  onLoad(mob: Actor): void;
  /** This copy has just been made. A restart brings mobs back without it. Not in GoMud. */
  onSpawn(mob: Actor, room: Room, event: MobEvent): void;
  /**
   * A player has arrived, by any means, and has been shown the room. `from` is the exit that leads
   * back, or `''`. Not in GoMud.
   */
  onGreet(mob: Actor, user: Actor, room: Room, from: string): void;
  /** As `onGreet`, for a player who is hidden from it. Not in GoMud. */
  onGreetHidden(mob: Actor, user: Actor, room: Room, from: string): void;
  /** As `onGreet`, for another mob that has come by itself. Not in GoMud. */
  onGreetMob(mob: Actor, other: Actor, room: Room, from: string): void;
  /** It has come into another room by itself. Not in GoMud. */
  onArrive(mob: Actor, room: Room, from: string): void;
  /**
   * A player is about to walk, flee or follow someone out, and is past any lock. `false`: they
   * stay, and are told nothing. Not in GoMud.
   */
  onTryLeave(mob: Actor, user: Actor, room: Room, exitName: string): Answer;
  /** A player or another mob here has used `say`, `sayto` or `shout`. Not in GoMud. */
  onHear(mob: Actor, speaker: Actor, room: Room, words: string): void;
  /** A player or another mob here has used `emote` or a social. Not in GoMud. */
  onEmote(mob: Actor, actor: Actor, room: Room, words: string): void;
  /**
   * Each round in which it has a foe, before its blows. `true`: it does nothing else in that round.
   * Not in GoMud.
   */
  onFight(mob: Actor, foe: Actor, room: Room, fight: Fight): Answer;
  /**
   * Each round in which it is not fighting, casting, conversing, on a path, answering a call or
   * waiting to run a command. Its zone must have had a player within 150 rounds. `true`: it does
   * nothing else in that round.
   */
  onIdle(mob: Actor, room: Room, event: MobEvent): Answer;
  /**
   * A player's `ask` or `talk`, unless one of its `topics` answers. `false`: it has nothing to say.
   */
  onAsk(mob: Actor, room: Room, event: MobEvent): Answer;
  /**
   * A player has given it an item or gold. `true`: it keeps the gift in spite of its `giftrefusal`.
   */
  onGive(mob: Actor, room: Room, event: MobEvent): Answer;
  /** A player has shown it an item. */
  onShow(mob: Actor, room: Room, event: MobEvent): Answer;
  /** A round's blows did damage. Healing it here prevents its death. */
  onHurt(mob: Actor, room: Room, event: MobEvent): void;
  /**
   * It has died: once for each player who attacked it. Its loot has dropped, and it runs no more
   * commands.
   */
  onDie(mob: Actor, room: Room, event: MobEvent): void;
  /**
   * Its `pathto` starts, reaches one of its rooms, or has ended. `true`: it goes no further; at the
   * end, it does nothing else in that round.
   */
  onPath(mob: Actor, room: Room, event: MobEvent): Answer;
  /** Its home's zone has been restocked. Not in GoMud. */
  onReset(mob: Actor, room: Room, event: MobEvent): void;
  /** The player whom it was attacking has collapsed. `true`: others of its kind are not told. */
  onPlayerDowned(mob: Actor, user: Actor, room: Room): Answer;
  /** A player's command that has no hook of its own. `true`: it has been dealt with. */
  onCommand(command: string, rest: string, mob: Actor, room: Room, event: MobEvent): Answer;
  /** One command or exit, as in `onCommand_north`. `true`: it has been dealt with. */
  [hook: `onCommand_${string}`]: (rest: string, mob: Actor, room: Room, event: MobEvent) => Answer;
}

/** An item script's hooks. `@type {ItemHooks['onFound']}` above one types all its parameters. */
interface ItemHooks {
  /** A player has gained it. */
  onFound(user: Actor, item: Item, room: Room): void;
  /** It has left a player's pack, other than to be worn. */
  onLost(user: Actor, item: Item, room: Room): void;
  /** A player is about to `get` it. `false`: it stays, and they are told nothing. Not in GoMud. */
  onTryGet(user: Actor, item: Item, room: Room): Answer;
  /**
   * A player is about to `drop`, `stash` or `put` it. `false`: they keep it, and are told nothing.
   * Not in GoMud.
   */
  onTryDrop(user: Actor, item: Item, room: Room): Answer;
  /**
   * A player is about to `give` it to a player or a mob. `false`: they keep it, and are told
   * nothing. Not in GoMud.
   */
  onTryGive(user: Actor, item: Item, room: Room, to: Actor): Answer;
  /**
   * A player is about to wear or wield it. `false`: they do not, and are told nothing. Not in
   * GoMud.
   */
  onTryWear(user: Actor, item: Item, room: Room): Answer;
  /**
   * A player is about to take it off, or to put on something in its place. `false`: it stays on,
   * and they are told nothing. Not in GoMud.
   */
  onTryRemove(user: Actor, item: Item, room: Room): Answer;
  /** A player is about to pay for it. `false`: there is no sale. */
  onTryPurchase(user: Actor, item: Item, room: Room): Answer;
  /** A player has paid for it. `false`: they get nothing, and no refund. */
  onPurchase(user: Actor, item: Item, room: Room): Answer;
  /** A command that names it and has no hook of its own. `true`: it has been dealt with. */
  onCommand(command: string, user: Actor, item: Item, room: Room): Answer;
  /** One command that names it, as in `onCommand_rub`. `true`: it has been dealt with. */
  [hook: `onCommand_${string}`]: (user: Actor, item: Item, room: Room) => Answer;
  /**
   * As `onCommand`, while it lies in sight on the floor. `true`: it has been dealt with. Not in
   * GoMud.
   */
  onFloorCommand(command: string, user: Actor, item: Item, room: Room): Answer;
  /**
   * One command that names it on the floor, as in `onFloorCommand_pull`. `true`: it has been dealt
   * with. Not in GoMud.
   */
  [hook: `onFloorCommand_${string}`]: (user: Actor, item: Item, room: Room) => Answer;
  /**
   * Any command of a player who wears it, carries it or has it in sight on the floor, whether or
   * not that names it. `true`: it has been dealt with. Not in GoMud.
   */
  onNearbyCommand(command: string, rest: string, user: Actor, item: Item, room: Room): Answer;
  /**
   * Each round in which a player wears or carries it, or with a `user` of `null`, has it in sight
   * on the floor. Not in GoMud.
   */
  onRound(user: Actor | null, item: Item, room: Room): void;
}

/** A buff script's hooks. The actor may be a mob. */
interface BuffHooks {
  /** The buff is given, or given again. */
  onStart(actor: Actor, triggersLeft: number): void;
  /**
   * At each `triggerrate`, the last time with 0 left. With `triggernow`, also straight after
   * `onStart`.
   */
  onTrigger(actor: Actor, triggersLeft: number): void;
  /** It has run out or been removed. */
  onEnd(actor: Actor, triggersLeft: number): void;
}

/** A spell script's hooks. The caster may be a mob. */
interface SpellHooks {
  /** The casting begins. `false`: it does not, and no mana is spent. */
  onCast(actor: Actor, target: SpellTarget, level: number): Answer;
  /** Each of its `waitrounds`. */
  onWait(actor: Actor, target: SpellTarget, level: number): void;
  /** It has worked, in the round after its `waitrounds`. `true`: its victims do not fight back. */
  onMagic(actor: Actor, target: SpellTarget, level: number): Answer;
}

/** A pet script's hooks. `user` is the owner. */
interface PetHooks {
  /**
   * At its `roundactchance`, in each round in which it is present and its owner is not fighting.
   */
  PetAct(pet: Pet, user: Actor, room: Room): void;
  /** `GoMissing` is sending it away. */
  PetLeave(pet: Pet, user: Actor, room: Room): void;
  /** It has come back. */
  PetReturn(pet: Pet, user: Actor, room: Room): void;
  /** Its owner's command that has no hook of its own. `true`: it has been dealt with. */
  onCommand(command: string, rest: string, pet: Pet, user: Actor, room: Room): Answer;
  /** One command of its owner's, as in `onCommand_whistle`. `true`: it has been dealt with. */
  [hook: `onCommand_${string}`]: (rest: string, pet: Pet, user: Actor, room: Room) => Answer;
}

/** The hooks of `scripts/user.js`, which every player shares. */
interface UserHooks {
  /** The script has started. */
  onLoad(): void;
  /** A player has entered the world, and been shown the room. Reconnecting does not count. */
  onLogin(user: Actor, room: Room): void;
  /** A player is about to leave the world. Reconnecting does not count. */
  onLogout(user: Actor, room: Room): void;
  /** A player has risen one level or more. */
  onLevel(user: Actor, room: Room, event: LevelEvent): void;
  /** A player has run out of health. `true`: they do not collapse. Heal them, or it runs again. */
  onDying(user: Actor, room: Room): Answer;
  /** A player is about to die. `true`: they do not. */
  onDie(user: Actor, room: Room): Answer;
  /** Any command, before other scripts are offered it. `true`: it has been dealt with. */
  onCommand(command: string, rest: string, user: Actor, room: Room): Answer;
}

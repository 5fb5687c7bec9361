//! Every function that scripts can call.

use chitter_game::api::functions;

use super::world::World;

/// Each row is JavaScript, and what Ash then sees. A row with no `return` shows only its effects.
/// `user` is Ash and `room` is room 1, which holds a nut and `mob`. Bob is in Ash's party, in room 2.
/// Rows run in order, in one game.
const ROWS: &[(&str, &str)] = &[
    ("return [GetUser(2).GetCharacterName(), GetUser(9), GetUser(0)]", r#"["Bob",null,null]"#),
    ("return [GetMob(mob.InstanceId()).MobTypeId(), GetMob(99)]", "[1,null]"),
    ("return [GetRoom(0).RoomId(), GetRoom(2).GetZone(), GetRoom(9)]", r#"[1,"Wood",null]"#),
    ("return [CreateItem(1).ItemId(), CreateItem(9)]", "[1,null]"),
    ("return [GetItemsLeft(1), GetMobsLeft(1)]", "[null,null]"),
    ("return [mob.GetStatedDamage(), mob.GetStatedXP()]", "[null,null]"),
    ("return [user.GiveLoot('dust'), room.SpawnLoot('dust')]", "[[],[]]"),
    ("SendUserMessage(1, 'a'); SendUserMessage(0, 'b'); SendBroadcast('c')", "a\nc"),
    ("SendRoomMessage(1, 'a', 0, 2); SendRoomMessage(1, 'b', 1); SendRoomMessage(9, 'c')", "a"),
    ("room.SendText('a'); room.SendText('b', user); user.SendText('c'); mob.SendText('d')", "a\nc"),
    ("SendRoomExitsMessage(2, 'a', false); SendRoomExitsMessage(2, 'b', true)", "(east) a"),
    ("GetRoom(2).SendTextToExits('a', false, 1); room.SendTextToExits('b')", ""),
    ("console.log(1); console.info('a'); console.debug([]); console.warn(); console.error({})", ""),
    ("return UtilFindMatchIn('rav', ['raven'])", r#"{"close":"raven","exact":"","found":true}"#),
    (
        "return ['RAVEN', 'ra', 'the raven', ''].map(it => UtilFindMatchIn(it, ['raven']).found)",
        "[true,false,false,false]",
    ),
    ("return UtilStripPrepositions('under the bed')", r#""bed""#),
    ("mob.SayTo(user, 'a'); user.SayTo(mob, 'b')", "The imp says, \"a\""),
    ("user.SendText(ColorWrap('a', 'red'))", "a"),
    (
        "return [UtilDiceRoll(3, 1), UtilDiceRoll(-2, 1), UtilDiceRoll(1, 0), RandInt(4, 4)]",
        "[3,-2,0,4]",
    ),
    ("return UtilGetRoundNumber() - user.GetLastInputRound()", "0"),
    ("return [UtilGetSecondsToRounds(5), UtilGetMinutesToRounds(1)]", "[2,15]"),
    ("return [UtilGetSecondsToTurns(5), UtilGetMinutesToTurns(1)]", "[100,1200]"),
    ("return [UtilLocateUser('bob'), UtilLocateUser(1), UtilLocateUser('imp')]", "[2,1,0]"),
    ("return [user.UserId(), mob.UserId(), user.InstanceId(), user.MobTypeId()]", "[1,0,0,0]"),
    ("return [user.ShorthandId(), mob.ShorthandId(), user.GetRoomId()]", r##"["@1","#1",1]"##),
    ("return mob.GetCharacterName(true).length - mob.GetCharacterName(false).length", "26"),
    (
        "mob.SetCharacterName('Pip'); mob.SetAdjective('odd', true); user.Command('look pip')",
        "Pip (odd), level 3 softie\nPip is unhurt.\n  weapon   doom",
    ),
    ("return [mob.GetLevel(), mob.GetRace(), mob.GetSize()]", r#"[3,"softie","medium"]"#),
    ("mob.Sleep(0); mob.CommandFlagged('say a', 1)", "Pip says, \"a\""),
    (
        "mob.MoveRoom(2); mob.MoveRoom(9); const was = mob.IsHome(); mob.MoveRoom(0); return [was, mob.IsHome()]",
        "[false,true]",
    ),
    (
        "return [user.AddHealth(5), user.AddHealth(-99), user.AddHealth(-99), user.AddHealth(13)]",
        "[0,-11,-5,13]",
    ),
    ("return [user.GetHealth(), user.GetHealthMax(), user.GetHealthPct()]", "[3,6,0.5]"),
    ("user.SetHealth(99); return user.GetHealth()", "6"),
    (
        "return [user.AddMana(-4), user.GetMana(), user.GetManaMax(), user.GetManaPct()]",
        "[-4,1,5,0.2]",
    ),
    (
        "user.ChangeAlignment(500); return [user.GetAlignment(), user.GetAlignmentName()]",
        r#"[100,"holy"]"#,
    ),
    ("user.GiveBuff(1, 'test'); return user.HasBuff(1)", "false"),
    (
        "return [user.HasBuff(1), user.HasBuffFlag('Warm'), user.GetStatMod('speed'), user.GetStat('SP'), user.GetStat('x')]",
        "[true,true,3,3,0]",
    ),
    ("user.GiveBuff(1); return [user.RemoveBuff(1), user.RemoveBuff(1)]", "[true,false]"),
    ("user.GiveBuff(1); return [user.CancelBuffWithFlag('warm'), user.HasBuff(1)]", "[true,false]"),
    ("user.GiveBuff(-1); return user.HasBuff(1)", "true"),
    ("return user.HasBuff(1)", "false"),
    ("user.AddGold(-99); user.AddGold(7); return user.GetGold()", "7"),
    ("user.GrantXP(5, 'test'); mob.GrantXP(5); user.GrantXP(-5)", "You gain 5 experience."),
    ("user.GiveStatPoints(2); user.GiveStatPoints(-1); return user.GetStatPoints()", "2"),
    ("user.GiveTrainingPoints(3); return user.GetTrainingPoints()", "3"),
    (
        "return [user.TrainSkill('search', 2), user.TrainSkill('search', 1), user.GetSkillLevel('search')]",
        "Your search skill is now level 2.\n[true,false,2]",
    ),
    (
        "user.GiveQuest('1-start'); return user.HasQuest('1-start')",
        "false\nNew quest: Errand\n  Begin.",
    ),
    (
        "return [user.HasQuest('1'), user.HasQuest('1-end'), user.HasQuest('junk')]",
        "[true,false,false]",
    ),
    (
        "return [room.HasQuest('1'), room.HasQuest('1', 1), room.MissingQuest('1-end')]",
        "[[1],[1,2],[1]]",
    ),
    (
        "return [user.CanStartQuest(1), user.GetQuestCompletions(1), user.GetQuestCount(1), user.GetQuestCountNeeded(1)]",
        "[false,0,0,0]",
    ),
    ("return [user.GetPartyMembers().map(Number), mob.GetPartyMembers()]", "[[1,2],[]]"),
    ("user.GiveItem(1); user.GiveItem(CreateItem(1)); return user.GetBackpackItems().length", "2"),
    ("const it = user.GetBackpackItems()[0]; it.SetUsesLeft(9); user.UpdateItem(it)", ""),
    ("return user.GetBackpackItems().map(it => it.GetUsesLeft())", "[9,2]"),
    (
        "for (const it of user.GetBackpackItems()) user.TakeItem(it); return user.HasItemId(1)",
        "false",
    ),
    ("return [mob.HasItemId(99), mob.HasItemId(99, true)]", "[true,false]"),
    (
        "const it = CreateItem(1); return [it.Name(), it.Name(true), it.NameSimple(), it.ShorthandId()]",
        r#"["brown nut","nut","nut","!1"]"#,
    ),
    (
        "const it = CreateItem(1); return [it.AddUsesLeft(-9), it.MarkLastUsed() == it.GetLastUsedRound(), it.MarkLastUsed(true)]",
        "[0,true,0]",
    ),
    (
        "user.SetTempData('a', {b: [1.5]}); return [user.GetTempData('a'), mob.GetTempData('a')]",
        r#"[{"b":[1.5]},null]"#,
    ),
    (
        "user.SetMiscCharacterData('x-a', 1); user.SetMiscCharacterData('y', mob.InstanceId()); return user.GetMiscCharacterData('y')",
        "1",
    ),
    (
        "return [user.GetMiscCharacterDataKeys(), user.GetMiscCharacterDataKeys('x-')]",
        r#"[["x-a","y"],["a"]]"#,
    ),
    (
        "room.SetTempData('a', 1); room.SetPermData('a', 2); return [room.GetTempData('a'), room.GetPermData('a')]",
        "[1,2]",
    ),
    ("room.SetPermData('a', null); return room.GetPermData('a')", "null"),
    (
        "user.TimerSet('t', '1 hour'); return [user.TimerExists('t'), user.TimerExpired('t'), user.TimerExpired('u')]",
        "[true,false,true]",
    ),
    (
        "const it = CreateItem(1); it.SetFuelLeft(1); it.SetSipsLeft(1); return [it.GetFuelLeft(), it.GetSipsLeft(), it.GetLiquid().length]",
        "[null,0,0]",
    ),
    ("room.SpawnItem(1); room.SpawnItem(1, true); return room.GetItems().length", "2"),
    ("room.DestroyItem(room.GetItems()[0]); return room.GetItems().length", "1"),
    (
        "return room.GetExits()",
        r#"[{"Lock":null,"Name":"east","RoomId":2,"Secret":false,"temporary":false}]"#,
    ),
    ("return [room.GetDoors(), room.GetDoorState('east')]", "[[],null]"),
    (
        "room.SetFlag('notrack', true); return [room.HasFlag('NoTrack'), room.HasFlag('lit')]",
        "[true,false]",
    ),
    (
        "return [room.GetMob(2), +room.GetMob(2, true), +room.SpawnMob(2), room.SpawnMob(9)]",
        "[null,2,3,null]",
    ),
    (
        "return [room.GetMobs(2), room.GetPlayers(), room.GetAllActors()].map(it => it.map(Number))",
        "[[2,3],[1],[1,2,3,1]]",
    ),
    ("user.Command('attack pip'); return user.IsInCombat()", "false\nYou attack Pip!"),
    (
        "mob.Command('suicide vanish'); return [user.IsAggro(mob), mob.IsAggro(room), mob.IsInCombat()]",
        "[true,false,true]",
    ),
    ("return [user.GetMobKills(1), user.GetRaceKills('softie')]", "[0,0]"),
    ("room.ResetZone(); ResetZone('wood')", "Reset.\nAn imp arrives."),
];

/// Calls that are reported, and why.
const MISTAKES: &[(&str, &str)] = &[
    ("room.SetDoorState('east', 'open')", "room 1 has no door `east`"),
    ("room.HasFlag('peacful')", "did you mean `peaceful`?"),
    ("user.PlaySound('a'); user.PlayMusic('a'); room.PlaySound('a')", "not supported"),
    ("user.GiveItem(9)", "there is no item 9"),
    ("user.GiveItem('nut')", "takes an Item"),
    ("user.TakeItem(1)", "must be an Item"),
    ("user.GiveBuff(9)", "there is no buff 9"),
    ("user.GiveQuest('9-start')", "there is no quest 9"),
    ("user.GiveQuest('1-nope')", "has no step"),
    ("user.AddQuestCount('1-start', 1)", "is not a quest step that has a count"),
    ("user.TrainSkill('flying', 1)", "there is no skill"),
    ("user.SetCharacterName('Zed')", "cannot be changed"),
    ("room.SpawnItem(9)", "there is no item 9"),
    ("ResetZone('Moon')", "there is no zone"),
    ("for (let i = 0; ; i++) room.SetPermData(i, 1)", "at most 1000 keys"),
    ("for (;;) room.SpawnItem(1)", "already holds 1000 items"),
    ("for (;;) room.SpawnMob(2)", "already home to 1000 mobs"),
];

/// A world in which `row N` runs that row, from line N + 1 of the script.
fn world(rows: &[(&str, &str)]) -> World {
    let rows: String =
        rows.iter().map(|(code, _)| format!("(user, room, mob) => {{ {code} }},\n")).collect();
    let script = format!(
        "const ROWS = [{rows}];
        function onCommand_row(rest, user, room) {{
            const result = ROWS[rest](user, room, room.GetMob(1));
            if (result !== undefined) user.SendText(JSON.stringify(result));
            return true;
        }}"
    );
    World::row(2)
        .zone("resetmessage: Reset.")
        .item(1, "brown nut", "namesimple: nut, uses: 2")
        .buff(1, "glow", "flags: warm, statmods: {speed: 3}")
        .quest(1, "Errand", "")
        .mob(1, "imp", "level: 3, equipment: {weapon: {itemid: 99}}", "")
        .mob(2, "rat", "", "")
        .spawns(1, "{mobid: 1}, {itemid: 1}")
        .file("loot/dust.yaml", "{lootid: dust, entries: [{nothing: true}]}")
        .script("room", 1, &script)
}

#[test]
fn each_function_does_its_job() {
    let mut play = world(ROWS).play();
    play.recruit("Bob");
    play.run("/as Bob\neast\n/as Ash");
    for (row, (code, expected)) in ROWS.iter().enumerate() {
        let seen = play.run(&format!("row {row}"));
        let (logs, told): (Vec<_>, Vec<_>) = seen.lines().partition(|it| it.starts_with("[log] "));
        assert_eq!(told.join("\n").trim_end(), *expected, "{code}");
        assert_eq!(logs.len(), code.matches("console.").count(), "{code}");
    }
}

#[test]
fn kills_are_counted_and_timers_run_out() {
    let rows = [
        ("user.TimerSet('t', '1 real minute')", ""),
        ("return [user.TimerExists('t'), user.TimerExpired('t'), user.TimerExists('t')]", ""),
        ("return [user.GetMobKills(2), user.GetMobKills(1), user.GetRaceKills('softie')]", ""),
    ];
    let mut play = world(&rows).play();
    play.expect("row 0\nquit\n/wait 1 real minute\n/as Ash\nrow 1", "[true,true,false]");
    play.run("spawn mob 2");
    play.slay("rat");
    play.expect("row 2", "[1,0,1]");
}

#[test]
fn a_script_reads_wounds_and_writes_history() {
    let rows = [
        ("user.SetHealth(1); return user.GetHealthAppearance()", ""),
        ("user.AddEventLog('omen', 'Saw a comet.')", ""),
    ];
    let mut play = world(&rows).play();
    play.expect("row 0", "badly wounded");
    play.expect("row 1\nhistory", "Saw a comet.");
}

#[test]
fn whoever_quits_in_a_copy_comes_back_in_the_room_set_for_them() {
    let rows = [("user.SetResetRoomId(2); user.MoveRoom(CreateInstancesFromRoomIds([1])[1])", "")];
    let mut play = world(&rows).play();
    play.run("row 0\nquit\n/wait 100 rounds\n/as Ash");
    assert_eq!(play.here(), 2);
}

#[test]
fn a_mistaken_call_is_reported_at_its_line() {
    let mut play = world(MISTAKES).play();
    for (row, (code, why)) in MISTAKES.iter().enumerate() {
        let seen = play.run(&format!("row {row}"));
        let place = format!("rooms/wood/1.js:{}: in onCommand_row", row + 1);
        assert!(seen.contains(&place) && seen.contains(why), "{code}: {seen}");
    }
}

#[test]
fn every_function_is_tested() {
    let tests = [
        include_str!("api.rs"),
        include_str!("api_world.rs"),
        include_str!("actors.rs"),
        include_str!("bags/scripts.rs"),
        include_str!("pets.rs"),
        include_str!("burden.rs"),
        include_str!("lives.rs"),
        include_str!("copies.rs"),
        include_str!("waits.rs"),
        include_str!("own_data.rs"),
    ];
    for function in functions() {
        let call = format!("{}(", function.name);
        let is_tested = tests.iter().any(|code| code.contains(&call));
        assert!(is_tested, "{call} has no test; add one to {}", file!());
    }
}

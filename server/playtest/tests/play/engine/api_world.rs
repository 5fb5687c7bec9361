//! The script API for what is built into rooms, for containers, items and the world's clock, and the
//! hooks that can refuse a move or a sale.

use super::world::{TOUGH, World};

/// Each row is JavaScript, and what Ash then sees. Rows run in order, in one game. `room` is room 1
/// and `chest` its locked chest, which holds a nut and 5 gold.
#[rustfmt::skip]
pub(super) const ROWS: &[(&str, &str)] = &[
    ("return [UtilIsDay(), UtilGetTimeString(), room.GetVisibility()]", r#"[false,"3:55AM",1]"#),
    ("UtilSetTime(15, 0); const t = UtilGetTime(); return [t.Hour, t.Hour24, t.AmPm, t.Night, t.DayStart, t.NightStart]", r#"[3,15,"PM",false,4,20]"#),
    ("UtilSetTimeNight(); const was = UtilIsDay(); UtilSetTimeDay(); return [was, UtilIsDay(), UtilGetRoundNumber()]", "[false,true,1314147]"),
    ("const c = UtilGetConfig(); return [c.Server.MudName, c.Timing.RoundSeconds, c.SpecialRooms.StartRoom]", r#"["Test",4,1]"#),
    ("const text = UtilApplyColorPattern('a b', 'dull'); user.SendText(text); return [text.includes('241'), UtilApplyColorPattern('a', 'none')]", "a b\n[true,\"a\"]"),
    ("return [ExpandCommand('grab grab'), ExpandCommand('grab grab', 1), ExpandCommand('')]", r#"["get get","get grab",""]"#),
    ("user.SendText(ActorNames([user, user, user]) + '|' + ActorNames([user]) + '|' + ActorNames([]))", "Ash, Ash and Ash|Ash|"),
    ("const map = GetMap(1, 1, 22, 38, 'Chart', false, '2,X,Here'); return [map.includes('Chart'), map.includes('X'), GetMap(9)]", r#"[true,true,""]"#),
    ("RaiseEvent('bell', {a: 1}); return modules.follow.GetFollowers(user)", "[]"),
    ("const copy = GetRoom(CreateInstancesFromRoomIds(1, 2)[2]); return [copy.RoomId(), copy.RoomIdSource(), copy.IsEphemeral(), room.IsEphemeral(), copy.GetExits()[0].RoomId]", "[1000000001,2,true,false,1000000000]"),
    ("return [CreateInstancesFromRoomIds([9]), CreateInstancesFromZone('Moon'), Object.keys(CreateInstancesFromZone('wood'))]", r#"[{},{},["1","2"]]"#),
    ("return room.GetExits().map(it => [it.Name, it.RoomId, it.Secret, it.temporary, it.Lock && [it.Lock.LockId, it.Lock.Sequence.length]])", r#"[["east",2,false,false,null],["up",2,true,false,["1-up",3]]]"#),
    ("const was = room.IsLocked('up'); room.SetLocked('Up', false); room.SetLocked('east', true); return [was, room.IsLocked('up'), room.IsLocked('east')]", "[true,false,false]"),
    ("return [1, 2].map(() => room.AddTemporaryExit('rift', ':dull', 2, 3)).concat(room.GetExits()[2].Lock)", "[true,false,false]"),
    ("return [1, 2, 2].map(to => room.RemoveTemporaryExit('rift', ':dull', to))", "[false,true,false]"),
    ("room.AddMutator('mist'); const was = [room.HasMutator('mist'), room.HasTag('wet')]; room.RemoveMutator('mist'); return [was, room.HasMutator('mist'), room.HasTag('wet')]", "[[true,true],false,false]"),
    ("room.SetTitle('Hall'); room.SetDescription('Grand.'); return [room.GetTitle(), room.GetDescription()]", r#"["Hall","Grand."]"#),
    ("room.AddNoun('Urn', 'Old.'); room.RemoveNoun('moss'); user.Command('look urn'); return room.GetNouns()", "{\"urn\":\"Old.\"}\nOld."),
    ("room.SetTag('Bank'); const was = room.IsBank(); room.UnsetTag('bank'); return [was, room.IsBank(), room.IsPvp()]", "[true,false,false]"),
    ("room.AddSign('All', 0, 1); room.AddSign('One', 1, 1); return room.GetSigns()", r#"["All"]"#),
    ("room.AddGold(9); room.AddGold(-3); return [room.RemoveGold(4), room.GetGold(), room.RemoveGold(99)]", "[4,5,5]"),
    ("room.SpawnItem(2, true); return [room.GetStashItems().map(it => it.ItemId()), room.GetItems().length]", "[[2],0]"),
    ("return [room.MobCount(), room.PlayerCount(), room.IsCalm(), room.AreMobsAttacking(), room.ArePlayersAttacking(), room.HasRecentVisitors()]", "[0,1,true,false,false,false]"),
    ("return [room.GetContainers(), room.GetContainer('box'), chest.Name(), chest.IsTemporary(), chest.GetDespawnRound()]", r#"[["chest"],null,"chest",false,0]"#),
    ("return [chest.HasLock(), chest.GetLockDifficulty(), chest.GetTrapBuffIds(), chest.IsLocked()]", "[true,4,[1],true]"),
    ("chest.Unlock(); const was = chest.IsLocked(); chest.Lock(); return [was, chest.IsLocked()]", "[false,true]"),
    ("chest.AddGold(3); return [chest.RemoveGold(6), chest.GetGold(), room.GetGold()]", "[6,2,0]"),
    ("chest.AddItem(1); chest.AddItem(CreateItem(2)); return [chest.Count(1), chest.GetItems().map(it => it.ItemId())]", "[2,[1,1,2]]"),
    ("const axe = chest.FindItem('axe'); return [chest.RemoveItem(axe), chest.RemoveItem(axe), chest.FindItem('axe')]", "[true,false,null]"),
    ("return [1, 99, 99].map(id => room.RepeatSpawnItem(id, 5, 'chest')).concat(chest.Count(99))", "[false,true,false,1]"),
    ("chest.RemoveItem(chest.FindItem('doom')); return [room.RepeatSpawnItem(99, 5), room.RepeatSpawnItem(99, 0)]", "[false,true]"),
    ("const urn = room.GetContainer(room.SpawnTempContainer('Urn', '3 rounds')); room.SpawnTempContainer('bag', 1); return [urn.Name(), urn.IsTemporary(), urn.GetDespawnRound() - UtilGetRoundNumber()]", r#"["urn",true,3]"#),
    ("const it = CreateItem(2); return [it.GetType(), it.GetSubtype(), it.GetDescription(), it.GetValue(), it.GetElement(), it.GetQuestToken()]", r#"["weapon","cleaving","Keen.",40,"fire","1-start"]"#),
    ("const it = CreateItem(2); return [it.GetBreakChance(), it.GetDamageReduction(), it.GetBuffIds(), it.GetWornBuffIds(), it.GetStatMods()]", r#"[3,2,[],[1],{"speed":1}]"#),
    ("const it = CreateItem(2), d = it.GetDamage(); return [d.Attacks, d.DiceCount, d.SideCount, d.BonusDamage, it.IsCursed(), it.IsWeapon(), it.IsWearable(), it.HasUses()]", "[2,1,6,1,true,true,false,false]"),
    ("return [CreateItem(3).GetKeyLockId(), CreateItem(1).GetKeyLockId(), CreateItem(1).HasUses(), CreateItem(2).NameComplex().includes('damage')]", r#"["1-up","",true,true]"#),
    ("const it = CreateItem(1); it.Rename('gem'); it.Redescribe('Shiny.'); it.SetTempData('a', 1); user.GiveItem(it); user.Command('look gem'); return it.GetTempData('a')", "1\nGem\nShiny.\n(2 uses left)"),
];

#[test]
fn each_function_does_its_job() {
    let rows: String =
        ROWS.iter().map(|(code, _)| format!("(user, room, chest) => {{ {code} }},\n")).collect();
    let script = format!(
        "const ROWS = [{rows}];
        function onCommand_row(rest, user, room) {{
            const result = ROWS[rest](user, room, room.GetContainer('chest'));
            if (result !== undefined) user.SendText(JSON.stringify(result));
            return true;
        }}"
    );
    let chest = "lock: {difficulty: 4, trapbuffids: [1]}, items: [{itemid: 1}], gold: 5";
    let mut play = World::row(2)
        .rules("world.start_room: 1")
        .exit(1, "up", 2, "secret: true, lock: {difficulty: 3}")
        .room(1, "biome: forest, nouns: {moss: Green.}")
        .room(1, &format!("containers: {{chest: {{{chest}}}}}"))
        .buff(1, "sting", "")
        .quest(1, "Errand", "")
        .item(1, "nut", "uses: 2")
        .item(2, "axe", "type: weapon, subtype: cleaving, description: Keen., value: 40")
        .item(2, "", "element: fire, questtoken: 1-start, breakchance: 3, damagereduction: 2")
        .item(2, "", "wornbuffids: [1], statmods: {speed: 1}, damage: {diceroll: 2@1d6+1}")
        .item(2, "", "cursed: true")
        .item(3, "key", "type: key, keylockid: 1-up")
        .file("keywords.yaml", "command-aliases: {get: [grab]}")
        .file("color-patterns.yaml", "dull: [240, 241]")
        .file("mutators/mist.yaml", "{mutatorid: mist, tags: [wet]}")
        .script("room", 1, &script)
        .play();
    let answers = ROWS.iter().enumerate().map(|(at, row)| (row, play.run(&format!("row {at}"))));
    let wrong: Vec<_> = answers.filter(|(row, seen)| seen.trim_end() != row.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn containers_are_objects_in_a_world_with_a_calendar() {
    let script = "function onEnter(user, room) { user.SendText(room.GetContainers()[0].Name()) }";
    let world = World::row(2).file("gametime.yaml", "calendars: {}").script("room", 2, script);
    world.room(2, "containers: {urn: {}}").play().expect("east", "urn\nRoom 2");
}

#[test]
fn a_container_that_has_faded_no_longer_exists() {
    let script = "let urn; function onCommand_urn(rest, user, room) {
        urn = urn || room.GetContainer(room.SpawnTempContainer('urn', '1 round'));
        user.SendText(`${urn.Exists()}`); return true }";
    let mut play = World::row(1).script("room", 1, script).play();
    play.expect("urn", "true");
    play.expect("/wait\nurn", "false");
}

#[test]
fn temporary_exits_and_containers_fade_on_time() {
    let script = "function onCommand_conjure(rest, user, room) {
        room.AddTemporaryExit('rift', 'red rift', 2, '3 rounds');
        room.GetContainer(room.SpawnTempContainer('urn', '4 rounds')).AddItem(99);
    }";
    let world = World::row(2).script("room", 1, script);
    let mut play = world.play();
    play.run("conjure\n/wait 2 rounds");
    play.reload(&world);
    play.expect("look", "Exits: east, red rift\nOn the ground: urn\n");
    play.expect("/wait 1 round", "The red rift fades away.");
    play.expect("/wait 1 round\nlook", "Exits: east\nOn the ground: doom\n");
}

#[test]
fn what_a_script_unlocks_stays_open_until_a_reset() {
    let script = "function onCommand_pull(rest, user, room) { room.SetLocked('up', false) }";
    let world = World::row(1).exit(1, "up", 2, "lock: {difficulty: 3}").zone("reset: 1 real day");
    let mut play = world.script("room", 1, script).play();
    play.expect("pull\n/wait 2 hours\nlook", "Exits: up\n");
    play.expect("zone reset Wood\nup", "is locked");
}

#[test]
fn only_false_from_on_try_exit_or_on_try_enter_stops_a_walk() {
    for (room, hook, answer, end) in [
        (1, "onTryExit(exit, user, room)", "exit != 'east' || room.RoomId() != 1", 1),
        (1, "onTryExit()", "0", 2),
        (2, "onTryEnter(user, room)", "user.GetRoomId() == room.RoomId()", 1),
        (2, "onTryEnter()", "undefined", 2),
    ] {
        let script = format!("function {hook} {{ return {answer} }}");
        let mut play = World::row(2).script("room", room, &script).play();
        play.run("east");
        assert_eq!(play.here(), end, "{script}");
    }
}

#[test]
fn on_try_exit_stops_a_flight_too() {
    let world = World::row(2).mob(1, "imp", TOUGH, "").spawns(1, "{mobid: 1}");
    let mut play = world.script("room", 1, "function onTryExit() { return false }").play();
    play.run(&format!("attack imp\n{}", "flee\n/wait 1 round\n".repeat(20)));
    assert_eq!(play.here(), 1);
}

#[test]
fn on_try_purchase_stops_a_sale_before_it_is_paid_for() {
    let world = World::row(1).item(1, "lamp", "value: 5").spawns(1, "{mobid: 1}");
    let script = "function onTryPurchase(user) { return !user.HasItemId(1) }";
    let world = world.mob(1, "grocer", "shop: [{itemid: 1}]", "").script("item", 1, script);
    let mut play = world.play();
    play.run("buy lamp\nbuy lamp");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 20));
}

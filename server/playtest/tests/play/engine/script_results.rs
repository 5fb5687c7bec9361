//! The results that GoMud's scripts count on.

use super::world::World;

/// `try` runs `body` in room 1, and shows what it returns.
fn world(body: &str) -> World {
    let script = format!(
        "function onCommand_try(rest, user, room) {{
            user.SendText(JSON.stringify((() => {{ {body} }})())); return true }}"
    );
    World::row(2)
        .item(1, "axe", "type: weapon, damage: {diceroll: 2@3d6+1}")
        .item(2, "dirk", "type: weapon, damage: {diceroll: 1d4}")
        .buff(1, "poison", "")
        .quest(1, "Errand", "")
        .script("room", 1, &script)
}

#[track_caller]
fn assert_gives(expression: &str, json: &str) {
    assert_eq!(world(&format!("return {expression}")).play().run("try").trim(), json);
}

#[test]
fn damage_has_gomuds_keys() {
    let keys = "[d.attacks, d.diceCount, d.diceSides, d.bonusDamage, d.diceRoll]";
    assert_gives(
        &format!("[1, 2].map(id => CreateItem(id).GetDamage()).map(d => {keys})"),
        r#"[[2,3,6,1,"2@3d6+1"],[1,1,4,0,"1d4"]]"#,
    );
}

#[test]
fn a_numbered_search_finds_that_match() {
    for (search, list, result) in [
        ("lever#2", "['lever', 'Lever']", r#"[true,"Lever",""]"#),
        ("lever#2", "['lever one', 'rope', 'lever two']", r#"[true,"","lever two"]"#),
        ("lever#3", "['lever', 'lever']", r#"[false,"",""]"#),
        ("cell#2", "['cell', 'cell#2']", r#"[true,"cell#2","cell#2"]"#),
        ("12", "[11, 12]", r#"[true,"12","12"]"#),
    ] {
        let call = format!("UtilFindMatchIn('{search}', {list})");
        assert_gives(&format!("(m => [m.found, m.exact, m.close])({call})"), result);
    }
}

#[test]
fn a_limit_of_none_expands_no_word() {
    assert_gives(
        "[0, 1, -1, undefined].map(limit => ExpandCommand('L n Q7', limit))",
        r#"["L n Q7","look n Q7","look north Q7","look north Q7"]"#,
    );
}

#[test]
fn an_unknown_zone_has_no_progress_and_no_colour_needs_no_tag() {
    assert_gives("user.GetZoneVisitProgress('nope')", r#"{"percent":0,"total":0,"visited":0}"#);
    assert_gives("ColorWrap('x').length", "1");
}

#[test]
fn a_call_that_names_what_the_world_lacks_is_reported_and_the_hook_goes_on() {
    for call in [
        "user.GiveQuest('9-start')",
        "user.GetParty().GiveQuest('1-nope')",
        "user.GiveQuest('junk')",
        "room.PlaySound('bell', 'other')",
        "user.GiveItem(9)",
        "user.GiveItem(CreateItem(9))",
        "user.GiveBuff(9)",
        "user.TrainSkill('flying', 1)",
        "user.MarkVisitedZone('Moon')",
        "room.SpawnItem(9)",
        "room.RepeatSpawnItem(9, 1)",
        "room.AddMutator('fog')",
        "room.AddTemporaryExit('gap', 'gap', 9, '1 hour')",
        "ResetZone('Moon')",
    ] {
        let mut play = world(&format!("\n{call}; return 'went on'")).play();
        let seen = play.run("try");
        let report = "Script error: rooms/wood/1.js:3: in onCommand_try";
        assert!(seen.contains("\"went on\"") && seen.contains(report), "{call}: {seen}");
        assert_eq!(play.pack(), [0; 0]);
    }
}

#[test]
fn a_temporary_container_has_its_lock_its_traps_and_a_name_of_its_own() {
    let world = world(
        "const boxes = [[8, 1], [3], []].map(lock => room.SpawnTempContainer('Box', '2 rounds', ...lock))
            .map(name => room.GetContainer(name));
        boxes[0].AddGold(500);
        const facts = boxes.map(it => [it.Name(), it.IsLocked(), it.GetLockDifficulty(), it.GetTrapBuffIds()]);
        if (rest) boxes[0].Unlock();
        return facts",
    );
    let facts = r#"[["box",true,8,[1]],["box-1",true,3,[]],["box-2",false,0,[]]]"#;
    let mut play = world.play();
    play.expect("try", facts);
    play.expect("get all from box", "is locked");
    // One that was left open does not unlock the next of its name.
    play.run("/wait 3 rounds\ntry open\n/wait 3 rounds");
    play.expect("try", facts);
}

#[test]
fn ids_may_be_the_keys_of_an_object() {
    assert_gives("Object.keys(CreateInstancesFromRoomIds(Object.keys({2: 0})))", r#"["2"]"#);
}

//! What scripts can do with bags.

use super::*;

/// Ash has a sack with a pebble in it, which is `sack`. `act` runs the code, and shows its result.
fn run(world: World, code: &str) -> (Play, String) {
    let script = format!(
        "function act(user, room, mob, sack) {{ {code} }}
        function onCommand_act(rest, user, room) {{
            const sack = user.FindInBackpack('sack') || user.FindOnBody('sack') || room.GetItems()[0];
            const result = act(user, room, room.GetMobs()[0], sack);
            user.SendText(JSON.stringify(result ?? null));
            return true }}"
    );
    let world = world.mob(1, "rat", "", "").spawns(1, "{mobid: 1}").script("room", 1, &script);
    let mut play = world.play();
    let seen = play.fill_sack().run("act");
    (play, seen.trim_end().to_owned())
}

#[test]
fn a_bag_that_a_script_moves_takes_its_contents_in_either_order() {
    for code in
        ["user.TakeItem(sack); mob.GiveItem(sack)", "mob.GiveItem(sack); user.TakeItem(sack)"]
    {
        let (mut play, _) = run(world(), code);
        assert_eq!(play.pack(), [0; 0], "{code}");
        play.run("command rat drop all");
        assert_eq!((play.bags(), play.pebbles()), (vec![vec![PEBBLE]], 1), "{code}");
    }
}

#[test]
fn half_a_move_neither_loses_nor_doubles_the_contents() {
    for (code, pack) in [
        ("user.TakeItem(sack)", vec![PEBBLE]),
        ("user.GiveItem(sack)", vec![SACK; 2]),
        ("user.TakeItem(sack); user.GiveItem(sack); user.GiveItem(sack)", vec![SACK; 2]),
        ("user.TakeItem(sack); user.TakeItem(sack); user.UpdateItem(sack)", vec![PEBBLE]),
        ("const box = CreateItem(3); box.AddItem(sack); user.GiveItem(box)", vec![SACK; 2]),
    ] {
        let (play, _) = run(world(), code);
        assert_eq!((play.pack(), play.pebbles()), (pack, 1), "{code}");
    }
}

#[test]
fn a_script_reads_and_changes_contents_within_the_limits() {
    let code = "const [pebble] = sack.GetContents();
        const facts = [sack.GetCapacity(), pebble.GetCapacity(), sack.IsFixed(), user.HasItemId(1)];
        const done = [user.CountItems(1), sack.AddItem(sack), pebble.AddItem(2), sack.RemoveItem(pebble)];
        const added = [2, 2, 2, 2].map(id => sack.AddItem(id));
        user.UpdateItem(sack);
        return [facts, done, added]";
    let (mut play, seen) = run(world(), code);
    assert_eq!(seen, "[[3,0,false,false],[1,false,false,true],[true,true,true,false]]");
    assert_eq!(play.bags(), [[BUN; 3]]);
    play.expect("get all from sack", "bun (x3)");

    let code = "let inner = CreateItem(3);
        return [1, 2, 3].map(() => { const outer = CreateItem(3), fits = outer.AddItem(inner);
            inner = outer; return fits })";
    assert_eq!(run(world(), code).1, "[true,true,false]");
    let code = "sack.AddItem(3); user.UpdateItem(sack); return sack.GetContents()[1].AddItem(3)";
    assert_eq!(run(world(), code).1, "false");
}

#[test]
fn a_script_works_a_lid_wherever_the_bag_is() {
    let world = world().item(SACK, "sack", "wearslot: belt, lid: {state: open}");
    let code = "if (sack.IsLocked()) sack.SetClosed(false); else sack.SetLocked(true);
        user.UpdateItem(sack); return sack.IsClosed()";
    let (mut play, seen) = run(world, code);
    assert_eq!(seen, "true");
    play.expect("wear sack\nact\nlook in sack", "false\nIn the sack: pebble");
    play.expect("remove sack\ndrop sack\nact\nlook in sack", "true\nThe sack is locked.");
}

#[test]
fn a_new_bag_comes_with_its_contents_and_a_destroyed_one_leaves_them_on_the_floor() {
    let world = world().item(5, "kit", "capacity: 1, contents: [{itemid: 2}]");
    let code = "user.GiveItem(5); user.GiveItem(CreateItem(5)); room.SpawnItem(5);
        room.DestroyItem(room.GetItems()[0])";
    let (play, _) = run(world, code);
    assert_eq!(play.bags(), [[PEBBLE], [BUN], [BUN]]);
    assert_eq!(ids(&play.room(1).items), [BUN]);
}

//! What scripts keep comes back as it was, or is refused.

use super::{server::Server, world::World};

/// `put` and `fetch` run these bodies in room 1, which holds an imp.
fn world(put: &str, fetch: &str) -> World {
    let script = format!(
        "function onCommand_put(rest, user, room) {{ const mob = room.GetMob(1); {put}; return true }}
        function onCommand_fetch(rest, user, room) {{
            const mob = room.GetMob(1);
            user.SendText('got ' + JSON.stringify((() => {{ {fetch} }})())); return true }}"
    );
    let world = World::row(2).item(1, "nut", "uses: 5").mob(1, "imp", "", "maxwander: 0");
    world.spawns(1, "{mobid: 1}").script("room", 1, &script)
}

#[test]
fn temporary_data_gives_objects_back_in_a_later_command() {
    for holder in ["room", "user", "mob"] {
        let put = format!(
            "const nut = CreateItem(1); nut.Rename('gem'); nut.SetUsesLeft(2);
            {holder}.SetTempData('user', user);
            {holder}.SetTempData('all', {{nut, list: [mob, room], at: new Date(5), most: Infinity}})"
        );
        let fetch = format!(
            "const {{nut, list, at, most}} = {holder}.GetTempData('all');
            return [{holder}.GetTempData('user').GetCharacterName(), nut.NameSimple(), +nut,
                nut.GetUsesLeft(), list[0].MobTypeId(), list[1].RoomId(), at.getTime(), '' + most]"
        );
        let expected = r#"got ["Ash","gem",1,2,1,1,5,"Infinity"]"#;
        world(&put, &fetch).play().expect("put\n/wait 1 round\nfetch", expected);
    }
}

#[test]
fn a_kept_item_can_be_taken_from_the_pack_and_an_item_can_keep_an_actor() {
    let put = "const nut = CreateItem(1); nut.SetTempData('maker', user); user.GiveItem(nut);
        room.SetTempData('nut', user.GetBackpackItems()[0])";
    let fetch = "const nut = room.GetTempData('nut'); user.TakeItem(nut);
        return nut.GetTempData('maker').GetCharacterName()";
    let mut play = world(put, fetch).play();
    play.expect("put\nfetch", "got \"Ash\"");
    assert_eq!(play.pack(), [0; 0]);
}

#[test]
fn saved_data_refuses_what_it_would_not_give_back_and_says_what_to_store() {
    for (value, advice) in [
        ("user", "store its UserId()"),
        ("{deep: [CreateItem(1)]}", "store its ItemId()"),
        ("room", "store its RoomId()"),
        ("new Date()", "store its getTime()"),
        ("0 / 0", "store a finite number"),
        ("new Map([[1, 2]])", "a Map cannot be kept"),
        ("() => 1", "a function cannot be kept"),
    ] {
        for (set, get) in [
            ("room.SetPermData", "room.GetPermData"),
            ("user.SetMiscCharacterData", "user.GetMiscCharacterData"),
        ] {
            let (put, fetch) =
                (format!("{set}('k', 7); {set}('k', {value})"), format!("return {get}('k')"));
            let mut play = world(&put, &fetch).play();
            play.expect("put", advice);
            play.expect("fetch", "got 7");
        }
    }
}

#[test]
fn items_cannot_be_kept_within_each_other_without_end() {
    let put = "const nut = CreateItem(1); for (let i = 0; i < 99; i++) nut.SetTempData(i, nut)";
    world(put, "").play().expect("put", "an Item that keeps Items");
}

#[test]
fn a_number_of_any_size_is_saved_as_it_is() {
    let numbers = "[1e+30,-1e+300,9007199254740992,0.5,0.9856906946328695,212.9189072671346]";
    let put = format!("room.SetPermData('k', {numbers}); room.SetTempData('k', {numbers})");
    let world = world(&put, "return [room.GetPermData('k'), room.GetTempData('k')]");
    let mut server = Server::start(&world, false);
    assert_eq!(server.run("put\nfetch").trim(), format!("got [{numbers},{numbers}]"));
    server.restart(&world);
    assert_eq!(server.run("fetch").trim(), format!("got [{numbers},null]"));
}

#[test]
fn a_private_copy_keeps_its_variables_over_a_reload_unless_its_script_changed() {
    let counter = "let count = 0; function onLoad() { count += 10 }
        function onCommand_count(rest, user) { user.SendText('count ' + ++count); return true }";
    let world = world("user.MoveRoom(CreateInstancesFromRoomIds([2])[2])", "");
    let mut play = world.clone().script("room", 2, counter).play();
    play.expect("put\ncount", "count 11");
    for expected in ["count 12", "count 13"] {
        play.reload(&world.clone().script("room", 2, counter).item(2, "fig", ""));
        play.expect("count", expected);
    }
    play.reload(&world.script("room", 2, &counter.replace("10", "20")));
    play.expect("count", "count 21");
}

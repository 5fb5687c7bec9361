//! What a death costs by the settings: the pack, experience and lives.

use super::{server::Server, world::World};

const SCRIPT: &str = "function onLevel(user, room, d) { user.SendText(`+${d.livesGained}`) }
    function onCommand(cmd, rest, user) {
        if (cmd == 'bless') user.GetParty().GiveExtraLife();
        if (cmd == 'count') user.SendText(`[${user.GetExtraLives()}]`);
        return cmd == 'bless' || cmd == 'count' }";

fn world(rules: &str) -> World {
    let world = World::row(2).item(1, "nut", "").item(2, "cap", "type: head");
    world.rules("world.death_room: 2").rules(rules).file("scripts/user.js", SCRIPT)
}

#[test]
fn experience_is_lost_by_the_setting_above_the_protected_level_but_no_level_is() {
    for (loss, level, left) in
        [("none", 6, 20_000), ("level", 6, 19_750), ("10%", 6, 18_000), ("level", 5, 13_250)]
    {
        let mut play = world(&format!("death.xp_loss: {loss}")).play();
        play.run(&format!("/set level {level}\ngrant 250 experience\nsuicide"));
        assert_eq!((play.state().level, play.state().xp), (level, left), "{loss}");
    }
}

#[test]
fn the_whole_pack_may_drop_while_gear_keeps_its_chance() {
    let mut play = world("death.drop_pack: on, death.drop_chance: 0").play();
    play.obtain(&[1, 1, 2]).run("wear cap\n/set level 6\nsuicide");
    assert_eq!((play.items(1, 1), play.state().worn.len()), (2, 1));
}

#[test]
fn lives_are_not_spent_unless_death_is_permanent() {
    let mut play = world("").play();
    play.expect("/set level 6", "+0");
    play.expect("suicide\ncount", "[3]");
    play.expect_not("status", "lives");
}

#[test]
fn a_death_costs_a_life_and_levels_and_scripts_give_them_back_up_to_the_limit() {
    let mut play = world("death.permanent: on").play();
    play.expect("suicide\ncount", "[3]");
    play.expect("/set level 6\nsuicide\nsuicide", "You have 1 extra life left.");
    play.expect("/set level 7", "You gain 1 extra life.\n+1");
    play.expect("bless\nbless\nstatus", "extra lives 3");
    play.expect("/set level 8", "+0");
}

#[test]
fn a_merchant_sells_lives_where_they_count() {
    let shop = |rules| {
        world(rules).mob(1, "priest", "shop: [{itemid: 1}]", "").spawns(1, "{mobid: 1}").play()
    };
    shop("").expect("buy life", "Nobody here sells");
    let mut play = shop(
        "death.permanent: on, death.start_lives: 1, death.most_lives: 2, death.life_price: 20",
    );
    play.expect("list", "buy life here, for 20 gold");
    play.expect("east\nbuy life", "no merchant");
    play.expect("west\n/set gold 19\nbuy life", "costs 20 gold");
    play.expect("/set gold 50\nbuy an extra life\nbuy life\ncount", "as anyone may.\n[2]");
    assert_eq!(play.state().gold, 30);
}

#[test]
fn the_last_death_starts_the_character_again_and_spares_the_account() {
    let world = world("death.permanent: on, death.start_lives: 0, death.lives_per_level: 0")
        .room(2, "isstorage: true");
    let mut server = Server::start(&world, false);
    server.run("east\nspawn item 1\nget nut\nstore nut\nwest\nspawn item 2\nget cap\nwear cap");
    server.expect("alias yo=say hi\ngrant 50000 experience\nsuicide", "That was your last life.");
    server.restart(&world);
    let ash = server.ash();
    assert_eq!((&*ash.name, ash.level, ash.xp, ash.gold, ash.worn.len()), ("Ash", 1, 0, 0, 0));
    server.expect("teleport 2\nunstore nut\nyo", "You say");
    server.expect("inventory", "nut");
    server.expect("west", "cap, 25 gold");
}

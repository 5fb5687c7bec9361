//! A restore loses nothing that was in a letter, at auction or elsewhere on the account.

use super::{
    assert_shows,
    restoring::{plan, restore},
    town,
};
use crate::harness::*;

const NO_HARM: &str = "not used up: nothing.\nWould be lost: nothing.\n";

#[test]
fn what_was_in_a_letter_is_there_once_whether_or_not_it_has_been_collected() {
    let mut server = town();
    let ann = server.create("Ann");
    server.ctl("player Ann set gold 10");
    server.ctl("mudmail A gift with item 1");
    // This moves the first letter into her own inbox, and the second stays among those to everyone.
    server.ctl("player Ann write Hello");
    server.ctl("mudmail Another with 7 gold");
    server.ctl("backup");
    assert_has(&plan(&mut server, "Ann"), &format!("{NO_HARM}Would change"));

    // A new character's starting gold must not be taken for the letter's.
    server.run(ann, "inbox\ncharacter create Amy");
    let carried = "account then:\n  1 x sword (item 1)\n  7 gold\n";
    for _ in 0..2 {
        let plan = plan(&mut server, "Ann");
        [NO_HARM, carried].into_iter().for_each(|part| assert_has(&plan, part));
        restore(&mut server, "Ann");
        let ann = server.character("Ann");
        assert_eq!((ann.items, ann.gold), (vec![SWORD], 17));
    }
}

#[test]
fn a_lot_and_a_bid_come_back_however_the_auction_ended() {
    for is_sold in [false, true] {
        let mut server = town();
        let (ann, bob) = (server.create("Ann"), server.create("Bob"));
        server.ctl("player Ann set gold 0");
        server.ctl("player Bob set gold 30");
        server.run(ann, "get sword\nauction sword");
        server.run(bob, "bid 20");
        server.ctl("backup");
        for name in ["Ann", "Bob"] {
            assert_has(&plan(&mut server, name), &format!("{NO_HARM}Would change"));
        }
        if !is_sold {
            server.ctl("player Ann take sword");
            server.ctl("player Ann give sword");
        }
        server.wait(5 * MINUTE);
        for link in [ann, bob] {
            server.run(link, "inbox");
        }
        let sold = [
            "1 x sword (item 1)\nWould be lost:\n  20 gold\n",
            "20 gold\nWould be lost:\n  1 x sword",
        ];
        for (name, sold) in ["Ann", "Bob"].into_iter().zip(sold) {
            assert_has(&plan(&mut server, name), if is_sold { sold } else { NO_HARM });
            restore(&mut server, name);
        }
        let [ann, bob] = ["Ann", "Bob"].map(|name| server.character(name));
        assert_eq!((ann.items, ann.gold, bob.items, bob.gold), (vec![SWORD], 0, vec![], 30));
    }
}

#[test]
fn what_came_from_shared_storage_or_another_character_stays_with_whoever_has_it() {
    let mut server = town();
    let ann = server.create("Ann");
    server.run(ann, "character create Amy");
    for line in ["Ann give 2 acorn", "Ann give tail", "Amy give sword"] {
        server.ctl(&format!("player {line}"));
    }
    server.run(ann, "storage add acorn\nstorage add acorn\nstorage add tail");
    server.ctl("backup");
    server.run(ann, "character change Amy\nstorage add sword\nstorage remove tail");
    server.run(ann, "character change Ann\nstorage remove sword\nstorage remove acorn");
    server.ctl("player Ann give bun");
    assert_has(
        &plan(&mut server, "Ann"),
        "nothing.\nWould be lost:\n  1 x bun (item 2)\nWould be carried",
    );
    restore(&mut server, "Ann");
    assert_shows(
        &mut server,
        "Ann",
        &["Pack sword (item 1)\nacorn (item 4)\nStorage acorn (item 4)\n"],
    );
    assert_shows(&mut server, "Amy", &["Pack tail (item 3)\nStorage"]);
}

#[test]
fn a_bag_keeps_its_contents_and_an_enchanted_item_is_told_from_a_plain_one() {
    let mut server = town();
    let ann = server.create("Ann");
    server.run(ann, "character create Amy\nquit");
    let put = |server: &Server, pack: &str, storage: &str| {
        let state =
            "json_set(state, '$.estate.pack', json(?1), '$.estate.holdings.storage', json(?2))";
        let update = format!("UPDATE records SET state = {state} WHERE kind = 'character'");
        server.database().execute(&update, [pack, storage]).unwrap();
    };
    let bag = r#"[{"id":3,"contents":[{"id":1,"changes":{"enchantments":2}}]}]"#;
    put(&server, r#"[{"id":1}]"#, bag);
    server.ctl("backup");
    put(&server, bag, "[]");
    assert_has(
        &plan(&mut server, "Ann"),
        "used up:\n  1 x sword (item 1)\nWould be lost: nothing.",
    );
    restore(&mut server, "Ann");
    assert_has(&server.ctl("player Ann"), "tail (item 3)\n              sword (item 1, +2)");
}

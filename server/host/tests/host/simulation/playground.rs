//! The world that random players are let loose in.

use std::ops::Range;

use crate::harness::Server;

/// Items that nothing spawns, and of which there is one each.
pub(super) const HEIRLOOMS: Range<i32> = 901..913;

/// The small world, with something in it for every command to act on.
pub(crate) fn server() -> Server {
    // A run commits thousands of times, and no test here cuts the power.
    let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir());
    let server = Server::in_folder(folder.unwrap(), &[]);
    server.add_minigames();
    let files = include_str!("world.txt").split("=== ").filter_map(|it| it.split_once('\n'));
    files.for_each(|(path, text)| server.write(path, text));
    // Otherwise what a mob has put on would die with it.
    for mob in ["town/1-baker", "burrow/2-rat", "town/3-mole", "town/4-grocer"] {
        server.edit(&format!("mobs/{mob}.yaml"), "maxwander", "itemdropchance: 100\nmaxwander");
    }
    for id in HEIRLOOMS {
        let kind = if id % 3 == 0 { "name: ring, type: ring" } else { "name: gem, type: gemstone" };
        server.write(&format!("items/{id}.yaml"), &format!("{{itemid: {id}, {kind}, value: 20}}"));
    }
    server
}

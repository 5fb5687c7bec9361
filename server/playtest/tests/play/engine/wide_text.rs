//! Tables and maps line up on a screen, where some characters take two columns and some none.

use chitter_text::width;

use super::world::World;

/// The column at which each line that has `mark` has it.
fn columns(seen: &str, mark: &str) -> Vec<usize> {
    seen.lines().filter_map(|line| Some(width(line.split_once(mark)?.0))).collect()
}

#[test]
fn a_shops_prices_and_frame_line_up() {
    let wares = "shop: [{itemid: 1, price: 7}, {itemid: 2, price: 7}, {itemid: 3, price: 7}]";
    let world =
        World::row(1).item(1, "nut", "").item(2, "木の実", "").item(3, "pa\u{302}te\u{301}", "");
    let mut play = world.mob(1, "grocer", wares, "").spawns(1, "{mobid: 1}").play();
    let prices = columns(&play.run("list"), "7 gold");
    assert_eq!(prices, [prices[0]; 3]);
    let framed = play.run("set shopstyle rugged\nlist");
    let rows = Vec::from_iter(framed.lines().filter(|it| it.ends_with(['|', '+'])).map(width));
    assert_eq!(rows, [rows[0]; 5], "{framed}");
}

#[test]
fn a_maps_symbol_moves_no_room() {
    let place_of_player = |symbol: &str| {
        let world = World::row(2).room(1, &format!("mapsymbol: '{symbol}'"));
        let mut play = world.play();
        play.run("east");
        let map = play.run("map");
        assert!(map.contains(&format!("[{symbol}]")), "{map}");
        columns(&map, "[@]")
    };
    for symbol in ["★", "森", "e\u{301}"] {
        assert_eq!(place_of_player(symbol), place_of_player("x"), "{symbol}");
    }
}

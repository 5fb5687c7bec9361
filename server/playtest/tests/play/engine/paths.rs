//! Mobs that walk a set route.

use super::world::{PUPPET, TOUGH, World};

/// The imp's `onPath` tells its status and room, and gives up at the status `stop`.
fn route(stop: &str) -> World {
    let script = format!(
        "{PUPPET}
        function onPath(mob, room, d) {{
            SendBroadcast(`[${{d.status}} ${{room.RoomId()}} ${{mob.PathingAtWaypoint()}}]`);
            return d.status == '{stop}';
        }}"
    );
    let world = World::row(4).mob(1, "imp", TOUGH, "maxwander: -1");
    world.spawns(1, "{mobid: 1}").script("mob", 1, &script)
}

fn reports(seen: &str) -> String {
    seen.lines().filter(|line| line.starts_with('[')).collect()
}

#[test]
fn a_mob_walks_a_room_a_round_through_each_waypoint() {
    let mut play = route("").play();
    let mut seen = play.run("do pathto 3 home");
    for census in [[0, 1, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0], [1, 0, 0], [1, 0, 0]] {
        seen += &play.run("/wait 1 round");
        assert_eq!(play.census(), census);
    }
    assert_eq!(reports(&seen), "[start 1 false][waypoint 3 true][waypoint 1 true][end 1 false]");
}

#[test]
fn true_from_on_path_drops_the_path() {
    for (stop, census) in [("start", [1, 0, 0, 0]), ("waypoint", [0, 1, 0, 0])] {
        let mut play = route(stop).play();
        play.run("do pathto 2 4\n/wait 6 rounds");
        assert_eq!(play.census(), census);
    }
}

#[test]
fn a_path_leaves_the_zone_and_takes_secret_exits() {
    let mut play = route("").exit(1, "crack", 100, "secret: true").play();
    play.run("do pathto 100\n/wait 2 rounds");
    assert_eq!(play.mobs(100, 1), 1);
}

#[test]
fn a_mob_stays_put_if_its_goal_is_missing_or_out_of_reach() {
    let mut play = route("").room(9, "").play();
    play.run(
        "do pathto 9\n/wait 3 rounds\ndo pathto 77\n/wait 3 rounds\ndo pathto\n/wait 3 rounds",
    );
    assert_eq!(play.census(), [1, 0]);
}

#[test]
fn a_fight_holds_up_a_path() {
    let mut play = route("").play();
    play.run("attack imp\n/wait 1 round\ndo pathto 4\n/wait 5 rounds");
    assert_eq!(play.census(), [1, 0]);
    play.run("teleport 2\n/wait 3 rounds");
    assert_eq!(play.census(), [0, 0, 0, 1]);
}

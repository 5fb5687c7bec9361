//! Rooms with no way in, and rooms with no way out. This is the one check that spans the world, so it
//! works on each zone's districts and not on rooms.

use super::{
    Code,
    graph::{Graph, flood},
    quests,
    region::District,
};
use crate::{
    MobId, RoomId, ZoneName,
    loader::{Fact, World},
};

/// States the ways in and out that the rules, quests and mutators give.
pub(crate) fn state_entrances(world: World) -> Option<()> {
    let rules = world.rules();
    let free = [rules.start_room, rules.loot_room, rules.void_room];
    let assumed =
        free.into_iter().chain([rules.death_room]).chain(rules.tutorial_rooms.first().copied());
    world.quests().all().values().for_each(|quest| quests::state_teleports(world, quest));
    let opened = world.mutators().values().flat_map(|it| &it.exits).map(|exit| exit.to);
    assumed.chain(opened).for_each(|room| world.state(Fact::WayIn(room)));
    free.into_iter().for_each(|room| world.state(Fact::WayOut(room)));
    Some(())
}

/// States a way out of each room that spawns a mob whose script may move players.
pub(crate) fn follow_guide(world: World, mob: MobId) -> Option<()> {
    if world.guides().has(&mob) {
        world.homes().members(mob).for_each(|&room| world.state(Fact::WayOut(room)));
    }
    Some(())
}

pub(crate) fn check(world: World) -> Option<()> {
    // The start room itself is then in doubt, and with it everything else.
    if *world.rules_are_faulty() {
        return None;
    }
    let regions = world.regions().all();
    let mut districts = Vec::from_iter(regions.values().flat_map(|region| &region.districts));
    districts.sort_unstable_by_key(|district| district.lowest);
    let node = |(room, zone): &(RoomId, ZoneName)| {
        let region = regions.get(zone)?;
        let lowest = region.districts[region.district_of(*room)?].lowest;
        districts.binary_search_by_key(&lowest, |district| district.lowest).ok()
    };
    let edges = districts.iter().enumerate().flat_map(|(from, district)| {
        district.exits.iter().filter_map(move |exit| Some((from, node(exit)?)))
    });
    let graph = Graph::new(districts.len(), edges);
    let mut reached = vec![false; districts.len()];
    flood(
        &[&graph.forward],
        (0..districts.len()).filter(|&node| districts[node].has_way_in),
        &mut reached,
    );

    let components = graph.components();
    for pocket in dead_ends(&graph, &components, &districts) {
        if reached[pocket[0]] && !pocket.iter().any(|&node| districts[node].has_way_out) {
            let is_inside = |node: usize| pocket.binary_search(&node).is_ok();
            let outside = pocket
                .iter()
                .flat_map(|&node| &graph.backward[node])
                .filter(|&&from| !is_inside(from));
            let gates = outside
                .flat_map(|&from| &districts[from].exits)
                .filter(|&exit| node(exit).is_some_and(is_inside));
            let room = gates.map(|&(room, _)| room).min().unwrap_or(districts[pocket[0]].lowest);
            let message =
                format!("there is no way out of {}", rooms(room, size(pocket, &districts)));
            let help = "add an exit that leads out, or a script that moves players on";
            world.warn(room, None, Code::NoWayOut, message, help.to_owned());
        }
    }

    // The first component of an island is one that nothing else on it leads to.
    for component in &components {
        let island = flood(&[&graph.forward, &graph.backward], [component[0]], &mut reached);
        if !island.is_empty() {
            let (room, start) = (districts[component[0]].lowest, world.rules().start_room);
            let message = format!("nothing leads to {}", rooms(room, size(&island, &districts)));
            let help = format!("add an exit to it from a room that room {start} leads to");
            world.warn(room, None, Code::Unreachable, message, help);
        }
    }
    Some(())
}

/// The components that no exit leaves. The largest in the world is not one: it is where play happens,
/// and need not lead back to a tutorial.
fn dead_ends<'a>(
    graph: &Graph,
    components: &'a [Vec<usize>],
    districts: &[&District],
) -> impl Iterator<Item = &'a [usize]> {
    let sizes = || components.iter().map(|nodes| size(nodes, districts));
    let most = sizes().max().unwrap_or(0);
    let has_mainland = sizes().filter(|&size| size == most).count() == 1;
    components.iter().map(Vec::as_slice).filter(move |nodes| {
        let mut ways = nodes.iter().flat_map(|&node| &graph.forward[node]);
        !(has_mainland && size(nodes, districts) == most)
            && ways.all(|to| nodes.binary_search(to).is_ok())
    })
}

/// How many rooms these districts have.
fn size(nodes: &[usize], districts: &[&District]) -> usize {
    nodes.iter().map(|&node| districts[node].size).sum()
}

fn rooms(first: RoomId, count: usize) -> String {
    match count {
        1 => format!("room {first}"),
        _ => format!("room {first} or the {} beyond it", chitter_text::count(count - 1, "room")),
    }
}

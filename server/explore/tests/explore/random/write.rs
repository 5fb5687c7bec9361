//! Writes a plan and its solution as the text of a puzzle.

use super::{
    plan::{Gate, Goal, Plan, Source},
    solve::Solution,
    words::{self, FOES, GIVERS, ROOMS, TOPICS},
};

/// The ids of the mobs start from these numbers, and all other ids from 1.
const HOLDERS: usize = 10;
const FOE_IDS: usize = 30;

/// A step for each of a quest's goals, in order. `end` follows the last that it has.
const STEPS: [&str; 3] = ["start", "second", "third"];

pub(super) fn puzzle(plan: &Plan) -> String {
    let solution = Solution::new(plan, None);
    let mut lines = header(plan, &solution);
    for room in 0..plan.rooms {
        lines.extend(room_file(plan, room));
        lines.extend(room_script(plan, room));
    }
    lines.extend((0..plan.items.len()).flat_map(|item| item_files(plan, item)));
    lines.extend((0..plan.quests.len()).flat_map(|quest| quest_files(plan, quest)));
    lines.push("== solution.scenario\nscenario: All that can be done\nlevel: 30".to_owned());
    lines.push("> get gold\ncheck room: 1".to_owned());
    lines.extend(solution.lines);
    lines.join("\n")
}

fn header(plan: &Plan, solution: &Solution<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    let without_key = Solution::new(plan, plan.only_once());
    let quests = 0..plan.quests.len();
    for (quest, id) in quests.clone().zip(1..) {
        let (verdict, furthest) = match solution.steps[quest] {
            _ if solution.is_finished(quest) => ("finished", format!("{id}-end")),
            0 => ("impossible or not-found", "none".to_owned()),
            steps => ("impossible or not-found", format!("{id}-{}", STEPS[steps - 1])),
        };
        lines.push(format!("quest {id}: {verdict}\nfurthest {id}: {furthest}"));
    }
    if quests.clone().any(|it| solution.is_finished(it) && !without_key.is_finished(it)) {
        lines.push("allowed: dead-end".to_owned());
    }
    let unreached = lacking(solution.routes.iter().map(Option::is_some));
    let unobtained = lacking(solution.has.iter().copied());
    let all_open = plan.ways.iter().all(|way| solution.opening(way, "").is_some());
    let all_finished = quests.clone().all(|it| solution.is_finished(it));
    if !(all_open && all_finished && unreached == "none" && unobtained == "none") {
        lines.push("check: any".to_owned());
    }
    lines.push(format!("unreached: {unreached}\nunobtained: {unobtained}"));
    lines
}

/// The ids of the things that were not attained.
fn lacking(attained: impl Iterator<Item = bool>) -> String {
    let ids = Vec::from_iter(attained.zip(1..).filter(|it| !it.0).map(|it| it.1.to_string()));
    if ids.is_empty() { "none".to_owned() } else { ids.join(" ") }
}

fn room_file(plan: &Plan, room: usize) -> Vec<String> {
    let mut exits = Vec::new();
    let mut exit = |name: &str, to: usize, more: &str| {
        exits.push(format!("{name}: {{roomid: {}{more}}}", to + 1));
    };
    for way in &plan.ways {
        if way.from == room {
            match way.gate {
                Gate::Open | Gate::Quest(_) => exit(ROOMS[way.to], way.to, ""),
                Gate::Door(key) => {
                    let back = if way.leads_back { ROOMS[room] } else { "none" };
                    let door = format!("state: locked, key: {}, otherside: {back}", key + 1);
                    exit(ROOMS[way.to], way.to, &format!(", door: {{{door}}}"));
                }
                Gate::Lock(_) | Gate::Lever(_) => {
                    exit(ROOMS[way.to], way.to, ", lock: {difficulty: 9}");
                }
                Gate::Password => {}
            }
        } else if way.to == room && way.leads_back {
            exit(ROOMS[way.from], way.from, "");
        }
    }
    plan.slides.iter().filter(|it| it.0 == room).for_each(|it| exit("slide", it.1, ""));
    let (mut spawns, mut once) = (Vec::new(), String::new());
    // The gold that returns here keeps any way of spending from being a dead end.
    if room == 0 {
        spawns.push("{gold: 50}".to_owned())
    } else {
        exit("chute", 0, "")
    }
    for (item, source) in plan.items.iter().enumerate().filter(|it| it.1.room() == Some(room)) {
        match source {
            Source::Floor(_) => spawns.push(format!("{{itemid: {}}}", item + 1)),
            Source::Once(_) => once = format!("{{itemid: {}}}", item + 1),
            Source::Mob(_) | Source::Shop(_) => {
                spawns.push(format!("{{mobid: {}}}", HOLDERS + item))
            }
            Source::Script(_) | Source::Nowhere => {}
        }
    }
    for (id, quest) in plan.quests.iter().enumerate() {
        let has_foe = quest.goals.iter().any(|goal| matches!(*goal, Goal::Kill(it) if it == room));
        spawns.extend((quest.giver == room).then(|| format!("{{mobid: {}}}", id + 1)));
        spawns.extend(has_foe.then(|| format!("{{mobid: {}}}", FOE_IDS + id)));
    }
    vec![
        format!("== rooms/maze/{}-{}.yaml", room + 1, ROOMS[room]),
        format!("exits: {{{}}}", exits.join(", ")),
        format!("spawninfo: [{}]\nitems: [{once}]", spawns.join(", ")),
    ]
}

fn room_script(plan: &Plan, room: usize) -> Vec<String> {
    let (mut commands, mut vetoes) = (Vec::new(), Vec::new());
    let mut on = |line: String, act: String| {
        let (command, rest) = line.split_once(' ').unwrap();
        commands.push(format!(
            "  if (command == '{command}' && rest == '{rest}') {{ {act}; return true; }}"
        ));
    };
    for way in &plan.ways {
        let (exit, from, to) = (ROOMS[way.to], way.from + 1, way.to + 1);
        match way.gate {
            Gate::Lever(place) if place == room => {
                on(words::lever(way.to), format!("GetRoom({from}).SetLocked('{exit}', false)"));
            }
            Gate::Password if way.from == room => on(
                format!("say {}", words::password(way.to)),
                format!("room.AddTemporaryExit('{exit}', '{exit}', {to}, '1 hour')"),
            ),
            Gate::Quest(quest) if way.from == room => vetoes.push(format!(
                "  if (exit == '{exit}') return user.HasQuest('{}-end');",
                quest + 1
            )),
            _ => {}
        }
    }
    for (item, source) in plan.items.iter().enumerate() {
        if matches!(*source, Source::Script(place) if place == room) {
            let id = item + 1;
            on(words::finding(item), format!("if (!user.HasItemId({id})) user.GiveItem({id})"));
        }
    }
    let hooks =
        [("onCommand(command, rest, user, room)", commands), ("onTryExit(exit, user)", vetoes)];
    let hooks = hooks.into_iter().filter(|(_, body)| !body.is_empty());
    let mut lines = Vec::from_iter(
        hooks.map(|(hook, body)| format!("function {hook} {{\n{}\n}}", body.join("\n"))),
    );
    if !lines.is_empty() {
        lines.insert(0, format!("== rooms/maze/{}.js", room + 1));
    }
    lines
}

fn item_files(plan: &Plan, item: usize) -> Vec<String> {
    let (id, holder) = (item + 1, words::holder(item));
    let mut lines = vec![format!("== items/{id}-{}.yaml", words::item(item).replace(' ', "_"))];
    if let Some(way) = plan.ways.iter().find(|way| matches!(way.gate, Gate::Lock(it) if it == item))
    {
        lines.push(format!("type: key\nkeylockid: {}-{}", way.from + 1, ROOMS[way.to]));
    }
    let has = match plan.items[item] {
        Source::Mob(_) => format!("items: [{{itemid: {id}}}]"),
        Source::Shop(_) => format!("shop: [{{itemid: {id}, price: 5}}]"),
        _ => return lines,
    };
    lines.push(format!("== mobs/{}-holder.yaml", HOLDERS + item));
    lines.push(format!("character: {{name: {holder}, {has}}}"));
    lines
}

fn quest_files(plan: &Plan, index: usize) -> Vec<String> {
    let (quest, id, topic) = (&plan.quests[index], index + 1, TOPICS[index]);
    let mut lines = vec![format!("== quests/{id}-{topic}.yaml")];
    lines.extend((!quest.is_scripted).then(|| format!("giver: {id}")));
    lines.extend(quest.requires.map(|it| format!("requires: {{quests: [{}]}}", it + 1)));
    lines.push("steps:".to_owned());
    for (goal, step) in quest.goals.iter().zip(STEPS) {
        let goal = match goal {
            Goal::Visit(room) => format!("visit: {}", room + 1),
            Goal::Bring(item) => format!("bring: {{itemid: {}, to: {id}}}", item + 1),
            Goal::Kill(_) => format!("kill: {{mobid: {}}}", FOE_IDS + index),
        };
        lines.push(format!("  - {{id: {step}, {goal}}}"));
    }
    lines.push("  - {id: end}".to_owned());
    lines.push(format!("== mobs/{}-{}.yaml", FOE_IDS + index, FOES[index]));
    lines.push(format!("== mobs/{id}-{}.yaml", GIVERS[index]));
    if quest.is_scripted {
        lines.push(format!(
            "== mobs/scripts/{id}.js
function onAsk(mob, room, event) {{
  if (!UtilFindMatchIn(event.askText, ['{topic}']).found) return false;
  GetUser(event.sourceId).GiveQuest('{id}-start');
  return true;
}}"
        ));
    }
    lines
}

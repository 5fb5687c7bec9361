//! Each quest's verdict, with its evidence.

use chitter_content::{Goal, Quest, RoomId, ScriptOwner};
use chitter_proof::Proof;

use crate::{
    QuestReport, Verdict,
    evidence::{Expect, legs, scenario, shorten},
    fact::{Fact, Topic},
    knowledge::Knowledge,
    need::{Need, Want},
    plan::Plan,
    play::Play,
    search::Searcher,
    workers::{Task, Workers},
    world::{ScriptInfo, World},
};

/// The most steps for cutting down one walkthrough.
const STEPS_PER_QUEST: u64 = 600_000;

/// Each quest's report, with the plan that finishes it if there is one.
pub(crate) fn judge(
    workers: &Workers<'_>,
    search: &Searcher<'_>,
    proof: &Proof,
    quests: &[&Quest],
) -> Vec<(QuestReport, Option<Plan>)> {
    let known = &search.known;
    let walks = workers.map(quests, STEPS_PER_QUEST, |task, quest| walk(task, known, quest));
    let judged = quests.iter().zip(walks).map(|(quest, walk)| {
        let at = walk.as_ref().map(|it| it.at);
        let is_finished =
            at.map(|at| Fact::Step(quest.id, at)).is_some_and(|it| Some(it) == Fact::end_of(quest));
        let impossible = proof.impossible.get(&quest.id).filter(|_| !is_finished);
        let (verdict, why) = match impossible {
            _ if is_finished => (Verdict::Finished, None),
            Some(proven) => (Verdict::Impossible, Some(proven.why.clone())),
            None => (Verdict::NotFound, Some(obstacle(workers, search, quest, at))),
        };
        let report = QuestReport {
            name: quest.name.clone(),
            verdict,
            furthest: at.map(|at| token(quest, at)),
            why,
            file: impossible.map(|it| it.file.clone()),
            line: impossible.map(|it| it.line),
            walkthrough: walk.as_ref().map(|it| legs(&workers.world, &it.plan)).unwrap_or_default(),
            scenario: walk.as_ref().map(|it| it.scenario.clone()),
        };
        (report, walk.filter(|_| is_finished).map(|it| it.plan))
    });
    judged.collect()
}

fn token(quest: &Quest, at: usize) -> String {
    format!("{}-{}", quest.id, quest.steps[at].id)
}

/// The way to a quest's furthest step.
struct Walk {
    at: usize,
    plan: Plan,
    scenario: String,
}

fn walk(task: &Task<'_>, known: &Knowledge, quest: &Quest) -> Option<Walk> {
    let steps = Fact::end_of(quest)
        .into_iter()
        .chain((0..quest.steps.len()).rev().map(|at| Fact::Step(quest.id, at)));
    let ways = steps.flat_map(|step| known.ways(&step).iter().map(move |way| (step.clone(), way)));
    ways.into_iter().find_map(|(step, way)| {
        let Fact::Step(_, at) = step else { return None };
        let found = Play::resume(task, known, way);
        let title = match Some(&step) == Fact::end_of(quest).as_ref() {
            true => format!("{} can be finished", quest.name),
            false => format!("{} can be played as far as {}", quest.name, token(quest, at)),
        };
        let short = shorten(&found, &|play| play.step_in(quest.id) == Some(at));
        [short, way.clone()].into_iter().find_map(|plan| {
            let checked = found.at(&plan).checking(found.check_for(&step)?).plan;
            Some(Walk { at, scenario: scenario(task.world, &title, &checked, Expect::Pass)?, plan })
        })
    })
}

/// What kept the search from the step after `at`, as far as it can tell.
fn obstacle(
    workers: &Workers<'_>,
    search: &Searcher<'_>,
    quest: &Quest,
    at: Option<usize>,
) -> String {
    let (world, known) = (&*workers.world, &search.known);
    let content = world.content();
    let is_unknown = |topic: Topic| known.about(&topic).is_empty();
    let mob = |id| {
        content.mobs.get(&id).map_or(String::new(), |it| format!("the {} (mob {id})", it.name))
    };
    let unmet = |id| is_unknown(Topic::Met(id)).then(|| format!("{} was never met", mob(id)));
    let by_goal = || match at.map(|at| &quest.steps[at].goal) {
        None => {
            let is_unfinished =
                |id: &&_| Fact::end_of(&content.quests[*id]).is_none_or(|it| !known.has(&it));
            let required = quest.required_quests.iter().find(is_unfinished);
            required
                .map(|id| format!("it requires quest {id}, which was not finished"))
                .or_else(|| unmet(quest.giver?))
        }
        Some(Some(Goal::Kill { mob: id, count })) => unmet(*id).or(Some(format!(
            "{} could not be killed {}",
            mob(*id),
            chitter_text::count(*count, "time")
        ))),
        Some(Some(Goal::Bring { item, to, count })) => {
            unmet(*to).or(Some(match is_unknown(Topic::Item(*item)) {
                true => format!("the {} (item {item}) was never obtained", world.item_name(*item)),
                false => format!(
                    "no way was found to bring {count} of the {} (item {item}) to {}",
                    world.item_name(*item),
                    mob(*to)
                ),
            }))
        }
        Some(Some(Goal::Talk(id))) => unmet(*id),
        Some(Some(Goal::Visit(room) | Goal::Look { room, .. })) => unreached(world, known, *room),
        Some(_) => None,
    };
    let by_script = || {
        let later = Vec::from_iter(
            (at.map_or(0, |it| it + 1)..quest.steps.len()).map(|at| token(quest, at)),
        );
        let grants = |it: &&ScriptInfo| {
            it.probed.source.contains("ivequest") || it.probed.source.contains("GiveQuest")
        };
        let names = |token: &String| {
            world
                .scripts
                .iter()
                .filter(grants)
                .find(|it| it.probed.texts.iter().any(|it| it.contains(token)))
        };
        let (token, script) = later.iter().find_map(|token| Some((token, names(token)?)))?;
        let wants = search
            .sites
            .iter()
            .filter(|(site, _)| site.script() == script.owner)
            .flat_map(|(_, record)| &record.wants);
        let lacking = wants.into_iter().find_map(|want| match want {
            Want::Any(Topic::Item(item) | Topic::Worn(item))
            | Want::Exactly(Need::Items(item, _))
                if is_unknown(Topic::Item(*item)) && content.items.contains_key(item) =>
            {
                Some(format!(
                    "it looks for the {} (item {item}), which was never obtained",
                    world.item_name(*item)
                ))
            }
            _ => None,
        });
        let absent = match &script.owner {
            ScriptOwner::Room(room) => unreached(world, known, *room),
            ScriptOwner::Mob(id, _) => unmet(*id),
            ScriptOwner::Item(item) => {
                is_unknown(Topic::Item(*item)).then(|| "its item was never obtained".to_owned())
            }
            _ => None,
        };
        let failing = || {
            known.facts().find_map(|fact| match fact {
                Fact::Fault(file, line) if *file == script.path => {
                    Some(format!("it fails at line {line}"))
                }
                _ => None,
            })
        };
        let cause = absent
            .or_else(failing)
            .or(lacking)
            .unwrap_or("nothing that the search tried made it do so".to_owned());
        Some(format!("{} can grant {token}, but {cause}", script.path))
    };
    let cause = by_goal().or_else(by_script).unwrap_or_else(|| match at {
        Some(_) => "nothing that was tried moved it on".to_owned(),
        None => "nothing that was tried started it".to_owned(),
    });
    match (workers.is_stopped(), search.is_cut_short) {
        (true, _) => format!("when the search was stopped, {cause}"),
        (_, true) => format!("when the effort ran out, {cause}"),
        _ => cause,
    }
}

/// Says that a room was never reached, and at which exit the way to it ended.
fn unreached(world: &World, known: &Knowledge, room: RoomId) -> Option<String> {
    if known.has(&Fact::Room(room)) {
        return None;
    }
    let (rooms, atlas) = (&world.content().rooms, &known.atlas);
    let route = atlas
        .route(world.played.rules.start_room, &[room].into(), &Default::default())
        .unwrap_or_default();
    let barrier = route.into_iter().find_map(|(from, at)| {
        let to = Some(atlas.from(from)[at].to).filter(|&it| !known.has(&Fact::Room(it)))?;
        let exit = rooms.get(&from)?.exits.iter().find(|it| it.to == to)?;
        Some(format!(", since nothing got past the exit `{}` of room {from}", exit.name))
    });
    Some(format!("room {room} was never reached{}", barrier.unwrap_or_default()))
}

//! One whole exploration: the search, and then the evidence for what it found.

use std::cell::Cell;

use chitter_content::{Loaded, Quest, WorldFiles};
use chitter_proof::{Proof, prove};

use crate::{
    ExploreError, Finding, Progress, Report, Search,
    fact::Fact,
    findings::{dead_ends, errors, loops},
    knowledge::Knowledge,
    search::{Scope, Searcher},
    verdicts,
    workers::Workers,
    zone::Holdings,
};

pub fn explore(
    world: &Loaded,
    files: &WorldFiles,
    options: Search<'_>,
) -> Result<Report, ExploreError> {
    let content = &world.content;
    let zone = options.zone.map(|name| content.find_zone(name)).transpose()?;
    if let Some(missing) = options.quest.filter(|it| !content.quests.contains_key(it)) {
        return Err(ExploreError::Quest(missing));
    }
    let workers = Workers::new(world, options.seed, options.threads, options.stop)?;
    let proof = prove(world, files);
    let zone = zone.map(|zone| Holdings::of(&workers.world, zone));
    let is_asked = |quest: &&Quest| match options.quest {
        Some(id) => quest.id == id,
        None => zone.as_ref().is_none_or(|it| it.has_quest(quest)),
    };
    let quests = Vec::from_iter(content.quests.values().filter(is_asked));

    let (stage, found) = (Cell::new("searching"), Cell::new(0));
    let progress = |known: &Knowledge| {
        (options.progress)(Progress {
            stage: stage.get(),
            steps: workers.steps(),
            rooms: known.facts().filter(|it| matches!(it, Fact::Room(_))).count(),
            quests_finished: quests.iter().filter(|it| is_finished(it, known)).count(),
            findings: found.get(),
        })
    };
    let is_lacking = |known: &Knowledge| quests.iter().any(|it| !is_settled(it, known, &proof));
    let search = Searcher::from_start(
        &workers,
        &Scope {
            effort: options.effort,
            is_thorough: options.quest.is_none(),
            may_start_over: true,
            is_done: &|known| options.quest.is_some() && !is_lacking(known),
            is_lacking: &|known| {
                quests
                    .iter()
                    .any(|it| !is_finished(it, known) && !proof.impossible.contains_key(&it.id))
            },
            matters: &|_| true,
            progress: &progress,
        },
    );
    let known = &search.known;
    let begin = |name, findings: &[Finding]| {
        stage.set(name);
        found.set(findings.len());
        progress(known);
    };

    begin("shortening the walkthroughs", &[]);
    let verdicts = verdicts::judge(&workers, &search, &proof, &quests);
    let finished =
        quests.iter().zip(&verdicts).filter_map(|(&quest, (_, plan))| Some((quest, plan.clone()?)));
    let finished = Vec::from_iter(finished);
    begin("replaying script errors", &[]);
    let mut findings = errors::find(&workers, known);
    if let Some(id) = options.quest {
        let own = workers.world.scripts.iter().filter(|it| it.names_quest(id)).map(|it| &it.path);
        let files = Vec::from_iter(own.chain(finished.iter().flat_map(|(_, plan)| &plan.faulty)));
        findings.retain(|it| it.file.as_ref().is_some_and(|file| files.contains(&file)));
    } else {
        begin("looking for loops", &findings);
        findings.extend(loops::find(&workers, &search));
    }
    findings.retain(|it| zone.as_ref().is_none_or(|zone| zone.has_room(it.room)));
    begin("looking for dead ends", &findings);
    findings.extend(dead_ends::find(&workers, known, &proof, &finished, options.effort, &progress));
    findings.sort_by_key(|it| it.kind);

    // A search for one quest stops when that is done, and so cannot say what is out of reach.
    let is_for_newcomers =
        |room: &_| world.rules.tutorial_rooms.contains(room) || *room == world.rules.void_room;
    let is_whole = options.quest.is_none();
    let rooms = content
        .rooms
        .keys()
        .filter(|&&it| is_whole && zone.as_ref().is_none_or(|zone| zone.has_room(it)));
    let items = content
        .items
        .values()
        .filter(|it| is_whole && !it.is_fixed && it.gold == 0)
        .map(|it| it.id);
    let items = items.filter(|it| zone.as_ref().is_none_or(|zone| zone.items.contains(it)));
    Ok(Report {
        quests: quests.iter().map(|it| it.id).zip(verdicts.into_iter().map(|it| it.0)).collect(),
        findings,
        rooms_unreached: rooms
            .copied()
            .filter(|it| !is_for_newcomers(it) && !known.has(&Fact::Room(*it)))
            .collect(),
        items_unobtained: items
            .filter(|&it| !known.has(&Fact::Item(it)) && !search.has_in_sight(it))
            .collect(),
        steps: workers.steps(),
        out_of_effort: search.is_cut_short,
        interrupted: workers.is_stopped(),
    })
}

fn is_finished(quest: &Quest, known: &Knowledge) -> bool {
    Fact::end_of(quest).is_some_and(|it| known.has(&it))
}

/// Whether a quest has been played as far as it can be.
fn is_settled(quest: &Quest, known: &Knowledge, proof: &Proof) -> bool {
    let is_at_limit =
        |last: Option<usize>| last.is_none_or(|at| known.has(&Fact::Step(quest.id, at)));
    is_finished(quest, known)
        || proof.impossible.get(&quest.id).is_some_and(|it| is_at_limit(it.last_possible))
}

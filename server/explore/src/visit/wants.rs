//! Works out, from what a script asked of the game, what might make it answer differently.

use std::collections::BTreeSet;

use chitter_content::{QuestToken, ScriptOwner};

use super::{Visit, asked::Asked};
use crate::{
    fact::{Site, Topic},
    need::{Need, Want},
    plan::{Action, Move, hash_of},
    play::Play,
    trace::Call,
    values,
    world::ScriptId,
};

/// The most things asked in one move whose answers are told apart.
const MOST_ANSWERS: usize = 5;

/// The longest literal that is taken for what a stored value should come to.
const LONGEST_TARGET: usize = 60;

/// The quest step that a call grants, by itself or by a mob's command.
pub(super) fn token_in(call: &Call) -> Option<QuestToken> {
    let text = values::text(call.args.first()?)?;
    match call.name {
        "GiveQuest" => text.parse().ok(),
        "Command" => token_granted_by(&text),
        _ => None,
    }
}

pub(super) fn token_granted_by(command: &str) -> Option<QuestToken> {
    command.split_once("givequest ")?.1.split([' ', ';']).next()?.parse().ok()
}

/// What a character lacks for a token to have any effect: the quests that its own requires, or else
/// the start of that.
pub(super) fn start_of(play: &Play<'_>, token: &QuestToken) -> Option<Want> {
    let quest = play
        .world()
        .content()
        .quests
        .get(&token.quest)
        .filter(|it| play.step_in(it.id).is_none())?;
    Some(match quest.position(&token.step)? == quest.first_position() {
        true => Want::Exactly(Need::Finished(quest.required_quests.clone())),
        false => Want::Any(Topic::Quest(quest.id)),
    })
    .filter(|it| *it != Want::Exactly(Need::Finished(Vec::new())))
}

impl<'a> Visit<'_, 'a> {
    pub(super) fn note_wants(&mut self, play: &Play<'a>, made: &Move) {
        let (world, trace) = (play.world(), &*play.trace);
        let room = self.bystander();
        let scripts = trace.scripts.iter().filter(|&&it| Some(it) != room);
        let mut read = Vec::from_iter(scripts.map(|&it| Topic::Variables(it)));
        let mut answers = BTreeSet::new();
        for call in trace.calls.iter().filter(|it| Some(it.script) != room) {
            let asked = Asked { play, call, script: &world.scripts[call.script] };
            let is_rooted = matches!(self.site, Site::Room(_) | Site::Mob(_));
            let wants = asked
                .wants()
                .into_iter()
                .filter(|it| !(is_rooted && matches!(it, Want::Any(Topic::Room(_)))));
            self.outcome
                .wants
                .extend(wants.chain(token_in(call).and_then(|it| start_of(play, &it))));
            read.extend(asked.data());
            if !call.is_idle && (asked.data().is_some() || !asked.wants().is_empty()) {
                let args = Vec::from_iter(call.args.iter().map(values::summary));
                let answer = values::amount(&call.result).map_or_else(
                    || !values::summary(&call.result).is_empty() && call.result != false.into(),
                    |it| it != 0,
                );
                answers.insert((call.name, call.room(), args, answer));
            }
        }
        // A script may add up a few answers before it tests them, so each mix of them is a path.
        if (2..=MOST_ANSWERS).contains(&answers.len()) {
            self.outcome.paths.insert(hash_of(answers));
        }

        read.sort();
        read.dedup();
        let is_storing = |topic: &Topic| {
            matches!(topic, Topic::Data(_)) || trace.writes.keys().any(|key| key.topic() == *topic)
        };
        for topic in read {
            if is_storing(&topic) || !self.base.known.about(&topic).is_empty() {
                self.note_targets(play, &topic);
            }
            self.want(topic);
        }
        if trace.reads_time() && made.action != Action::Kill && made.aim.is_none() {
            self.vigil.add(made, trace);
        }
    }

    /// The room's script, unless the room is the site. It hears every line that is typed there, but
    /// has visits of its own.
    pub(super) fn bystander(&self) -> Option<ScriptId> {
        let room = self.base.world().script_id(&ScriptOwner::Room(self.before.room));
        room.filter(|_| !matches!(self.site, Site::Room(_)))
    }

    /// Notes what the stored values of a topic might have to come to.
    fn note_targets(&mut self, play: &Play<'a>, topic: &Topic) {
        let (trace, known) = (&*play.trace, self.base.known.targets.get(topic));
        let texts = trace.scripts.iter().flat_map(|&it| &play.world().scripts[it].probed.texts);
        let texts = texts.filter(|it| known.is_none() && it.len() <= LONGEST_TARGET);
        let texts = texts.map(|it| values::summary(&it.as_str().into()));
        // A side that is itself stored would make every value a step towards itself.
        let sides =
            trace.comparisons.iter().flat_map(|it| [&it.left, &it.right]).map(values::summary);
        let is_stored = |side: &_| play.plan.stored.values().any(|it| it == side);
        let targets =
            sides.chain(trace.constants.iter().cloned()).filter(|it| !is_stored(it)).chain(texts);
        let targets =
            targets.filter(|it| !it.is_empty() && known.is_none_or(|known| !known.contains(it)));
        self.outcome.targets.entry(topic.clone()).or_default().extend(targets);
    }
}

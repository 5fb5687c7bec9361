//! A quest's steps, and their goals.

use super::linker::{Linker, folded};
use crate::{
    Goal, QuestStep, Rewards,
    format::{self, BringGoal, KillGoal, LookGoal},
    report::{Code, Span},
    yaml::{At, Field},
};

impl Linker<'_> {
    /// `has_next` is false for the step `end`, for those after it, and for the last.
    pub(super) fn step(
        &self,
        id: String,
        file: &format::QuestStep,
        quest: &format::Quest,
        has_next: bool,
    ) -> QuestStep {
        if file.talk.is_absent() && file.bring.is_absent() {
            let message = "nobody says this, as the step has no `talk` or `bring`";
            self.doubt(&file.reply, message, "use `playermessage` under the step's `rewards`");
        }
        if file.kill.is_absent() && file.bring.is_absent() && file.tally.is_absent() {
            let help = "add `kill`, `bring` or `tally` to the step, or remove this";
            for key in [&file.label, &file.oldcount] {
                self.doubt(key, "this step counts nothing", help);
            }
        }
        let rewards = self.rewards(&file.rewards);
        if let Some(at) = span(&file.rewards).filter(|_| !has_next) {
            let message = "these are never paid, as no player moves on from this step";
            let help = "move them to the quest's own `rewards`, which are paid at `end`";
            self.report.error(Code::QuestSteps, at, message, help);
        }
        QuestStep {
            id,
            description: self.text(&file.description).unwrap_or_default(),
            hint: self.text(&file.hint).unwrap_or_default(),
            goal: self.goal(file, quest, has_next),
            label: self.text(&file.label),
            old_count: file.oldcount.get().cloned(),
            provides: self.optional_id(&file.provides),
            reminder: self.givers_words(&file.reminder, quest),
            reply: self.text(&file.reply),
            rewards: if has_next { rewards } else { Rewards::default() },
        }
    }

    fn goal(
        &self,
        file: &format::QuestStep,
        quest: &format::Quest,
        has_next: bool,
    ) -> Option<Goal> {
        let goals = [
            file.kill.at().map(|it| (it.span, "kill", self.kill_goal(it))),
            file.bring.at().map(|it| (it.span, "bring", self.bring_goal(it, quest))),
            file.visit.at().map(|it| (it.span, "visit", self.room_id(it).map(Goal::Visit))),
            file.talk.at().map(|it| (it.span, "talk", self.id(it).map(Goal::Talk))),
            file.look.at().map(|it| (it.span, "look", self.look_goal(it))),
            span(&file.tally).map(|at| (at, "tally", file.tally.number().map(Goal::Tally))),
        ];
        let mut goals = Vec::from_iter(goals.into_iter().flatten());
        goals.sort_by_key(|&(at, ..)| at);
        match &goals[..] {
            [] => None,
            [(at, key, _), ..] if !has_next => {
                let message = format!("this `{key}` leads nowhere, as the quest is over by now");
                let help = "a goal leads to the next step, so put it in a step before `end`";
                self.report.error(Code::QuestSteps, *at, &message, help);
                None
            }
            [(.., goal)] => goal.clone(),
            [(_, first, _), (at, second, _), ..] => {
                let message = format!("this step has both `{first}` and `{second}`");
                let help = "a step has one goal, so give each a step of its own";
                self.report.error(Code::ConflictingKeys, *at, &message, help);
                None
            }
        }
    }

    fn kill_goal(&self, At { span, value: goal }: &At<KillGoal>) -> Option<Goal> {
        let mob = self.id(goal.mobid.required("mobid", *span, self.report)?)?;
        Some(Goal::Kill { mob, count: goal.count.number().unwrap_or(1) })
    }

    fn bring_goal(&self, written: &At<BringGoal>, quest: &format::Quest) -> Option<Goal> {
        let At { span, value: goal } = written;
        let item = goal.itemid.required("itemid", *span, self.report).and_then(|id| self.id(id));
        let to = if goal.to.is_absent() && !quest.giver.is_absent() {
            quest.giver.get().copied().filter(|&giver| self.world.index().has(giver))
        } else {
            goal.to.required("to", *span, self.report).and_then(|id| self.id(id))
        };
        Some(Goal::Bring { item: item?, to: to?, count: goal.count.number().unwrap_or(1) })
    }

    fn look_goal(&self, At { span, value: goal }: &At<LookGoal>) -> Option<Goal> {
        let room = goal.roomid.required("roomid", *span, self.report);
        let room = room.and_then(|id| self.room_id(id));
        goal.nouns.required("nouns", *span, self.report)?;
        let nouns = goal.nouns.iter().map(|noun| folded(&noun.value)).collect();
        Some(Goal::Look { room: room?, nouns })
    }
}

fn span<T>(field: &Field<T>) -> Option<Span> {
    field.at().map(|it| it.span)
}

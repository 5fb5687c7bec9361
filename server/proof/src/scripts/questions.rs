//! The calls and comparisons by which a script asks after an item, a quest or the like.

use chitter_content::references::Span;

use super::{
    Question, Reader, Test,
    conditions::{Audience, Condition, is_equality},
    program::{Atom, Call, Comparison, GuardId, Term, TermId},
};
use crate::acts::HOLE;

impl Reader<'_> {
    pub(super) fn find_tests(&mut self) {
        let program = self.program;
        for call in &program.calls {
            let questions = self.questions(call);
            self.add_tests(questions, call.guard, call.at);
        }
        for term in &program.terms {
            if let Term::Comparison(comparison) = term {
                let questions = self.compared_items(comparison);
                self.add_tests(questions, comparison.guard, comparison.at);
            }
        }
    }

    fn add_tests(&mut self, questions: Option<Vec<Question>>, guard: GuardId, at: Span) {
        let Some(questions) = questions else { return };
        let (when, is_doubtful) =
            (self.node(Condition::Runs(guard, Audience::Any)), questions.len() > 1);
        let tests = questions.into_iter().map(|question| Test { question, is_doubtful, when, at });
        self.reading.tests.extend(tests);
    }

    /// The questions of which one must get a yes for a call to give a true value.
    pub(super) fn guarding_questions(&mut self, call: &Call) -> Option<Vec<Question>> {
        let target = call.target?;
        match self.program.api_name(call)? {
            // A room answers this and `HasQuest` with a list, which is true even when it is empty.
            "MissingQuest" => None,
            // Scripts often read what only staff or older characters have, so this is no `Test`.
            "GetTempData" | "GetPermData" | "GetMiscCharacterData" => Some(
                self.constants(call.arguments.get(0)?)?.into_iter().map(Question::Data).collect(),
            ),
            "HasQuest" => {
                let is_actor = |it: &Atom| matches!(it, Atom::Player | Atom::Subject | Atom::Null);
                self.questions(call).filter(|_| self.values(target).iter().all(is_actor))
            }
            _ => self.questions(call),
        }
    }

    /// What a call gives when the answer is no, if it asks a question.
    pub(super) fn answer_for_no(&self, call: &Call) -> Option<Atom> {
        match self.program.api_name(call).filter(|_| call.target.is_some())? {
            "HasItemId" | "HasQuest" | "IsQuestDone" | "HasBuff" | "HasSpell" => {
                Some(Atom::Bool(false))
            }
            "CountItems" | "Count" | "GetQuestCompletions" | "GetMobKills" => Some(Atom::Int(0)),
            _ => None,
        }
    }

    /// All that a call may ask, or `None` if some of that is not known.
    fn questions(&mut self, call: &Call) -> Option<Vec<Question>> {
        let (target, argument) = (call.target?, call.arguments.get(0)?);
        let texts = |reader: &mut Self, question: fn(String) -> Question| {
            Some(reader.constants(argument)?.into_iter().map(question).collect())
        };
        match self.program.api_name(call)? {
            "HasItemId" | "CountItems" if self.is_only(target, &Atom::Player) => {
                self.about_ids(argument, Question::Holds)
            }
            "HasItemId" | "CountItems" | "Count" => self.about_ids(argument, Question::Exists),
            "HasBuff" => self.about_ids(argument, Question::Buff),
            "GetMobKills" => self.about_ids(argument, Question::Killed),
            "HasQuest" | "MissingQuest" => texts(self, Question::Step),
            "IsQuestDone" | "GetQuestCompletions" => texts(self, Question::Done),
            "HasSpell" if self.is_only(target, &Atom::Player) => texts(self, Question::Spell),
            _ => None,
        }
    }

    /// The items that a comparison asks after, as `event.item.ItemId == 5` does.
    pub(super) fn compared_items(&mut self, comparison: &Comparison) -> Option<Vec<Question>> {
        let sides = is_equality(comparison.op).then_some(comparison.sides)?;
        let questions = [(sides[0], sides[1]), (sides[1], sides[0])].into_iter().find_map(|it| {
            if self.is_only(it.0, &Atom::GiftId) {
                self.about_ids(it.1, Question::Holds)
            } else if self.is_only(it.0, &Atom::ItemId) {
                self.about_ids(it.1, Question::Exists)
            } else {
                None
            }
        });
        // A gift of gold has the id 0.
        questions.filter(|all| !all.contains(&Question::Holds(0)))
    }

    fn about_ids(&mut self, term: TermId, question: fn(i32) -> Question) -> Option<Vec<Question>> {
        self.constants(term)?.iter().map(|id| id.parse().ok().map(question)).collect()
    }

    /// The texts that a term may be, if there are some and all are known.
    fn constants(&mut self, term: TermId) -> Option<Vec<String>> {
        let values = self.values(term);
        let texts = Vec::from_iter(values.iter().filter(|it| **it != Atom::Null).map(Atom::text));
        (!texts.is_empty() && !texts.iter().any(|it| it.contains(HOLE))).then_some(texts)
    }
}

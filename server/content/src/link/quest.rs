//! Quests and their rewards.

use chitter_text::{Text, choose_from, quote};

use super::{definition, linker::Linker, written_id};
use crate::{
    ItemCopy, Quest, QuestId, QuestStep, QuestToken, Remark, Rewards, Skill,
    files::FileId,
    format::{self, Parsed, QuestRemark, QuestReward, SkillGrant},
    loader::{Fact, World},
    report::Code,
    yaml::{At, Field, without_repeats},
};

pub(crate) fn link(world: World, file: &FileId) -> Option<()> {
    let quest = definition(world, file, |linker, _, file| linker.quest(file))?;
    world.state(Fact::Quest(quest));
    Some(())
}

impl Linker<'_> {
    fn quest(&self, file: &format::Quest) -> Quest {
        let steps = file.steps.iter().filter_map(|At { value: step, .. }| {
            let At { span, value } = step.id.at()?;
            Some((At { span: *span, value: value.trim().to_owned() }, step))
        });
        let steps: Vec<_> = steps.collect();
        if steps.len() == file.steps.fields().count() {
            self.check_ends(&steps.iter().map(|(name, _)| name).collect::<Vec<_>>(), file);
        }
        let steps = without_repeats(steps, self.report);
        let last = steps.iter().position(|(name, _)| name.value == QuestToken::END);
        let last = last.unwrap_or(steps.len().saturating_sub(1));
        let steps = steps.into_iter().enumerate();
        let steps = Vec::from_iter(
            steps.map(|(at, (name, it))| self.step(name.value, it, file, at < last)),
        );
        let requires = file.requires.get();
        let required = requires.into_iter().flat_map(|it| it.quests.iter());
        Quest {
            id: written_id(file),
            name: file.name.name().unwrap_or_default(),
            description: self.text(&file.description).unwrap_or_default(),
            secret: file.secret.or(false),
            giver: self.optional_id(&file.giver),
            is_shared: file.shared.or(false),
            required_quests: required.filter_map(|id| self.required_quest(id)).collect(),
            required_level: requires.map_or(0, |it| it.level.or_zero()),
            repeat: self.period(&file.repeat),
            offer: self.givers_words(&file.offer, file),
            not_ready: self.words_for_key(&file.notready, file, "requires", &file.requires),
            too_soon: self.words_for_key(&file.toosoon, file, "repeat", &file.repeat),
            remarks: file.remarks.iter().filter_map(|it| self.remark(it, &steps)).collect(),
            steps,
            rewards: self.rewards(&file.rewards),
        }
    }

    pub(super) fn givers_words(&self, words: &Field<String>, file: &format::Quest) -> Option<Text> {
        if file.giver.is_absent() {
            let help = "add `giver:` with a mob's id";
            self.doubt(words, "nobody says this, as the quest has no giver", help);
        }
        self.text(words)
    }

    /// The giver's words for a case that arises only if the quest has `key`.
    fn words_for_key<T>(
        &self,
        words: &Field<String>,
        file: &format::Quest,
        key: &str,
        value: &Field<T>,
    ) -> Option<Text> {
        if value.is_absent() && !file.giver.is_absent() {
            let message = format!("this is never said, as the quest has no `{key}`");
            self.doubt(words, &message, &format!("add `{key}:`, or remove this"));
        }
        self.givers_words(words, file)
    }

    fn required_quest(&self, written: &At<QuestId>) -> Option<QuestId> {
        let id = self.id(written)?;
        if !self.world.index().steps(id)?.iter().any(|step| step == QuestToken::END) {
            let message = format!("nobody can finish quest {id}, as it has no step `end`");
            let help = "call its last step `end`";
            self.report.error(Code::QuestSteps, written.span, &message, help);
        }
        Some(id)
    }

    fn remark(&self, entry: &At<QuestRemark>, steps: &[QuestStep]) -> Option<Remark> {
        let At { span, value: entry } = entry;
        let mob = entry.mobid.required("mobid", *span, self.report).and_then(|id| self.id(id));
        let words = entry.says.required("says", *span, self.report).map(|it| self.markup(it));
        let position = |At { span, value: name }: &At<String>| {
            let found = steps.iter().position(|step| step.id == name.trim());
            if found.is_none() {
                let names = Vec::from_iter(steps.iter().map(|step| step.id.as_str()));
                let message = format!("this quest has no step {}", quote(name));
                self.report.error(Code::MissingStep, *span, &message, &choose_from(name, &names));
            }
            found
        };
        let from = match entry.from.at() {
            Some(name) => Some(position(name)?),
            None => None,
        };
        Some(Remark { mob: mob?, from, words: words? })
    }

    fn check_ends(&self, steps: &[&At<String>], file: &format::Quest) {
        let has = |name| steps.iter().any(|step| step.value == name);
        let (Some(first), Some(last)) = (steps.first(), steps.last()) else { return };
        if !(has(QuestToken::START) || (steps.len() == 1 && has(QuestToken::END))) {
            let message = "this quest cannot be begun, as it has no step `start`";
            self.report.warning(
                Code::QuestSteps,
                first.span,
                message,
                "call the first step `start`",
            );
        }
        let needs_end = [
            (file.rewards.get().is_some(), "never pays its rewards"),
            (file.repeat.get().is_some(), "never repeats"),
            (file.giver.get().is_some(), "is never finished"),
        ];
        if let Some((_, loss)) = needs_end.iter().find(|it| it.0 && !has(QuestToken::END)) {
            let message = &format!("this quest {loss}, as it has no step `end`");
            self.report.warning(Code::QuestSteps, last.span, message, "call the last step `end`");
        }
    }

    pub(super) fn rewards(&self, field: &Field<QuestReward>) -> Rewards {
        let Some(file) = field.get() else { return Rewards::default() };
        let more = file.items.iter().filter_map(|entry| self.item_entry(entry));
        Rewards {
            experience: file.experience.or_zero(),
            gold: file.gold.or_zero(),
            items: self
                .optional_id(&file.itemid)
                .map(ItemCopy::from)
                .into_iter()
                .chain(more)
                .collect(),
            buff: self.optional_id(&file.buffid),
            skill: file.skillinfo.at().and_then(|grant| self.skill_grant(grant)),
            player_message: self.text(&file.playermessage),
            room_message: self.text(&file.roommessage),
            next: self.token(&file.questid),
            teleport: self.optional_id(&file.roomid),
        }
    }

    fn skill_grant(&self, grant: &At<Parsed<SkillGrant>>) -> Option<(Skill, i32)> {
        let SkillGrant(skill, level) = grant.value.0;
        let skill = self.skill(&At { span: grant.span, value: skill })?;
        Some((skill, self.level_within_reach(skill, level, grant.span)?))
    }
}

//! Quests and their rewards.

use super::{definition, linker::Linker, written_id};
use crate::{
    Quest, QuestStep, QuestToken, Rewards, Skill,
    files::FileId,
    format::{self, Parsed, QuestReward, SkillGrant},
    loader::{Fact, World},
    report::Code,
    yaml::{At, without_repeats},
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
        let steps = without_repeats(steps, self.report).into_iter().map(|(name, step)| QuestStep {
            id: name.value,
            description: self.text(&step.description).unwrap_or_default(),
            hint: self.text(&step.hint).unwrap_or_default(),
        });
        Quest {
            id: written_id(file),
            name: file.name.name().unwrap_or_default(),
            description: self.text(&file.description).unwrap_or_default(),
            secret: file.secret.or(false),
            steps: steps.collect(),
            rewards: file.rewards.get().map(|rewards| self.rewards(rewards)).unwrap_or_default(),
        }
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
        if file.rewards.get().is_some() && !has(QuestToken::END) {
            let message = "this quest never pays its rewards, as it has no step `end`";
            self.report.warning(Code::QuestSteps, last.span, message, "call the last step `end`");
        }
    }

    fn rewards(&self, file: &QuestReward) -> Rewards {
        Rewards {
            experience: file.experience.or_zero(),
            gold: file.gold.or_zero(),
            item: self.optional_id(&file.itemid),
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

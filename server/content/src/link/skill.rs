//! Skills, and references to them.

use chitter_text::{choose_from, did_you_mean, is_slip, quote};

use super::linker::Linker;
use crate::{
    Skill, SkillFile,
    format::{self, NamedKind, SkillLevel},
    report::{Code, Span},
    yaml::{At, Field},
};

impl Linker<'_> {
    pub(super) fn skill_file(&self, file: &format::SkillFile) -> Option<(Skill, SkillFile)> {
        let skill = *file.skillid.get()?;
        let near = Skill::BUILT_IN.iter().find(|it| is_slip(skill.name(), it.name()));
        if let Some(meant) = near.filter(|_| skill.is_custom()) {
            let message = "this makes a new skill, which is nearly one of the engine's";
            self.doubt(&file.skillid, message, &did_you_mean(meant.name()));
        }
        if skill.name().contains(char::is_whitespace) {
            let dashed = skill.name().split_whitespace().collect::<Vec<_>>().join("-");
            let help = format!("write `{dashed}`, and put the words in `name`");
            self.doubt(&file.skillid, "`skillset` cannot name a skill whose id has a space", &help);
        }
        let written = file.maxlevel.nonzero().zip(file.maxlevel.at());
        let max_level = written.and_then(|(level, at)| self.possible_level(skill, level, at.span));
        let max_level = max_level.unwrap_or(Skill::MAX_LEVEL);
        let costs = Vec::from_iter(file.costs.fields().filter_map(Field::number));
        if (1..).zip(&costs).any(|(level, _)| level > max_level) && !file.maxlevel.is_broken() {
            let message = format!("there are {} costs for {max_level} levels", costs.len());
            self.doubt(&file.costs, &message, "remove the last costs, or raise `maxlevel`");
        }
        let name = file.name.name().filter(|_| skill.is_custom());
        let name = name.unwrap_or_else(|| skill.name().to_owned());
        let description = self.text(&file.description).unwrap_or_default().to_string();
        Some((skill, SkillFile { max_level, name, description, costs }))
    }

    /// Checks the modifier `skill-ID`.
    pub(super) fn check_skill_modifier(&self, id: &str, at: Span) {
        let skill = Skill::with_id(id).unwrap_or(Skill::Custom(Default::default()));
        if self.skill(&At { span: at, value: skill }).is_some_and(|it| !it.is_custom()) {
            let message =
                format!("no modifier changes `{id}`, which is one of the engine's skills");
            let help = "name a skill that has a file of its own under skills/";
            self.report.warning(Code::UnknownValue, at, &message, help);
        }
    }

    /// The skill, if it is the engine's or has a file.
    pub(super) fn skill(&self, written: &At<Skill>) -> Option<Skill> {
        let own = self.world.ids_of(NamedKind::Skill);
        let mut names = Vec::from_iter(Skill::BUILT_IN.iter().map(Skill::name));
        names.extend(own.filter(|id| Skill::with_id(id).is_some_and(Skill::is_custom)));
        let name = written.value.name();
        if !names.contains(&name) && !self.world.damaged_kinds().has(&NamedKind::Skill) {
            let message = format!("there is no skill {}", quote(name));
            self.report.error(Code::BadValue, written.span, &message, &choose_from(name, &names));
        }
        names.contains(&name).then_some(written.value)
    }

    pub(super) fn skill_level(&self, skill: Skill, level: &Field<SkillLevel>) -> Option<i32> {
        self.level_within_reach(skill, level.nonzero()?, level.at()?.span)
    }

    /// The level, with a warning if it is above the top that the skill's file gives.
    pub(super) fn level_within_reach(&self, skill: Skill, level: i32, at: Span) -> Option<i32> {
        let file = skill.is_custom().then(|| self.world.skill_files().get(&skill)).flatten();
        if let Some(top) = file.map(|it| it.max_level).filter(|&top| level > top) {
            let message = format!("`{}` stops at level {top}", skill.name());
            let help = format!("write {top} or less, or `maxlevel: {level}` in the skill's file");
            self.report.warning(Code::DoubtfulValue, at, &message, &help);
        }
        self.possible_level(skill, level, at)
    }

    /// Only a world's own skills go higher than the engine's rules do.
    fn possible_level(&self, skill: Skill, level: i32, at: Span) -> Option<i32> {
        let is_sound = skill.is_custom() || level <= Skill::MAX_LEVEL;
        if !is_sound {
            let message = format!("`{}` has no level {level}", skill.name());
            let help = format!("write a whole number from 1 to {}", Skill::MAX_LEVEL);
            self.report.error(Code::BadValue, at, &message, &help);
        }
        is_sound.then_some(level)
    }
}

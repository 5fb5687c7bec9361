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
        let max_level = self.skill_level(skill, &file.maxlevel).unwrap_or(Skill::MAX_LEVEL);
        let description = self.text(&file.description).unwrap_or_default().to_string();
        Some((skill, SkillFile { max_level, description }))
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

    /// Only a world's own skills go higher than the engine's rules do.
    pub(super) fn level_within_reach(&self, skill: Skill, level: i32, at: Span) -> Option<i32> {
        let is_sound = skill.is_custom() || level <= Skill::MAX_LEVEL;
        if !is_sound {
            let message = format!("`{}` has no level {level}", skill.name());
            let help = format!("write a whole number from 1 to {}", Skill::MAX_LEVEL);
            self.report.error(Code::BadValue, at, &message, &help);
        }
        is_sound.then_some(level)
    }
}

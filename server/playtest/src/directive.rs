//! The lines that begin with `/`, which direct a run instead of a character.

use chitter_content::{Content, Period, Quest, QuestId, QuestToken, Rules, Skill};
use chitter_game::{Adjustment, NameError};
use chitter_text::{choose_from, closest, first_word, quote};

const DIRECTIVES: [&str; 5] = ["wait", "as", "set", "state", "zone"];

/// The longest that one `/wait` may be: ten years.
const LONGEST_WAIT_MS: u64 = 10 * 365 * 86_400_000;

/// A line that could not be carried out. The run can go on.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("`/{0}` is not a directive; {1}")]
    UnknownDirective(String, String),
    #[error("{0}; write it like `/wait 3 rounds` or `/wait 30 real minutes`")]
    Wait(String),
    #[error(
        "write it like `/set hp 10`, with `hp`, `mana`, `gold`, `level` or `item` and a number; \
         or `/set quest 4-start`, `/set count 4 2` or `/set skill search 2`"
    )]
    Set,
    #[error("{0}")]
    Unsettable(String),
    #[error("the character is not at a step of quest {0} that has a count; set the step first")]
    NothingCounted(QuestId),
    #[error("{0}")]
    Name(#[from] NameError),
    #[error(transparent)]
    Zone(#[from] chitter_content::NoSuchZone),
    #[error("{0} has left the game; `/as {0}` brings them back")]
    Absent(String),
}

pub(crate) enum Directive<'a> {
    Wait { millis: u64 },
    As(&'a str),
    Set(Adjustment),
    State,
    Zone(&'a str),
}

impl<'a> Directive<'a> {
    /// Reads what follows the `/`.
    pub(crate) fn parse(
        line: &'a str,
        content: &Content,
        rules: &Rules,
    ) -> Result<Self, PlayError> {
        let (word, rest) = first_word(line);
        match word.to_lowercase().as_str() {
            "wait" => {
                let period = if rest.is_empty() {
                    Period::Rounds(1)
                } else {
                    rules.period(rest.parse().map_err(PlayError::Wait)?)
                };
                match period.millis(rules.round_ms) {
                    millis @ ..=LONGEST_WAIT_MS => Ok(Self::Wait { millis }),
                    _ => Err(PlayError::Wait("that is more than ten years".to_owned())),
                }
            }
            "as" => Ok(Self::As(rest)),
            "set" => {
                let (what, value) = first_word(rest);
                let set = match what.to_lowercase().as_str() {
                    "quest" => quest_step(value, content),
                    "count" => quest_count(value, content),
                    "skill" => skill_level(value, content),
                    what => return adjustment(what, value).map(Self::Set).ok_or(PlayError::Set),
                };
                set.map(Self::Set).map_err(PlayError::Unsettable)
            }
            "state" => Ok(Self::State),
            "zone" => Ok(Self::Zone(rest.trim_matches('"'))),
            other => {
                let all = || format!("they are /{}", DIRECTIVES.join(", /"));
                let advice = closest(other, DIRECTIVES)
                    .map_or_else(all, |it| format!("did you mean `/{it}`?"));
                Err(PlayError::UnknownDirective(other.escape_debug().to_string(), advice))
            }
        }
    }
}

fn adjustment(what: &str, number: &str) -> Option<Adjustment> {
    match what {
        "hp" | "health" => number.parse().ok().map(Adjustment::Health),
        "mana" => number.parse().ok().map(Adjustment::Mana),
        "gold" => number.parse().ok().map(Adjustment::Gold),
        "item" => number.parse().ok().map(Adjustment::Item),
        "level" => number.parse().ok().filter(|&level| level > 0).map(Adjustment::Level),
        _ => None,
    }
}

fn quest<'a>(id: &str, content: &'a Content) -> Result<&'a Quest, String> {
    let found = id.parse().ok().and_then(|id: QuestId| content.quests.get(&id));
    found.ok_or_else(|| format!("there is no quest {}", quote(id)))
}

/// Reads a token such as `4-report`, or `4 none`.
fn quest_step(text: &str, content: &Content) -> Result<Adjustment, String> {
    let (id, step) = text.split_once(['-', ' ']).unwrap_or((text, QuestToken::START));
    if id.is_empty() {
        return Err("write it like `/set quest 4-start` or `/set quest 4 none`".to_owned());
    }
    let (quest, step) = (quest(id, content)?, step.trim());
    let position = quest.position(step);
    if position.is_none() && step != "none" {
        let steps = Vec::from_iter(quest.steps.iter().map(|it| it.id.as_str()).chain(["none"]));
        return Err(format!(
            "quest {id} has no step {}; {}",
            quote(step),
            choose_from(step, &steps)
        ));
    }
    Ok(Adjustment::Quest(quest.id, position))
}

fn quest_count(text: &str, content: &Content) -> Result<Adjustment, String> {
    let (id, count) = first_word(text);
    let count = count.parse().map_err(|_| "write a quest's id and a number: `/set count 4 2`")?;
    Ok(Adjustment::QuestCount(quest(id, content)?.id, count))
}

fn skill_level(text: &str, content: &Content) -> Result<Adjustment, String> {
    let (name, level) =
        text.rsplit_once([' ', ':']).ok_or("write it like `/set skill search 2`")?;
    let name = name.trim_end_matches([' ', ':']);
    let skill = content.skill_named(name).ok_or_else(|| {
        let names = Vec::from_iter(content.skills().map(Skill::name));
        format!("there is no skill {}; {}", quote(name), choose_from(name, &names))
    })?;
    let top = content.top_level(skill);
    let level = level.parse().ok().filter(|level| (0..=top).contains(level));
    let level = level.ok_or_else(|| format!("give {} a level from 0 to {top}", skill.name()))?;
    Ok(Adjustment::Skill(skill, level))
}

//! The lines that begin with `/`, which direct a run instead of a character.

use chitter_content::{Period, Rules};
use chitter_game::{Adjustment, NameError};
use chitter_text::{closest, first_word};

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
        "write it like `/set hp 10`, with `hp`, `mana`, `gold`, `level` or `item` and a number"
    )]
    Set,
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
    pub(crate) fn parse(line: &'a str, rules: &Rules) -> Result<Self, PlayError> {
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
            "set" => adjustment(rest).map(Self::Set).ok_or(PlayError::Set),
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

fn adjustment(line: &str) -> Option<Adjustment> {
    let (what, number) = first_word(line);
    match what.to_lowercase().as_str() {
        "hp" | "health" => number.parse().ok().map(Adjustment::Health),
        "mana" => number.parse().ok().map(Adjustment::Mana),
        "gold" => number.parse().ok().map(Adjustment::Gold),
        "item" => number.parse().ok().map(Adjustment::Item),
        "level" => number.parse().ok().filter(|&level| level > 0).map(Adjustment::Level),
        _ => None,
    }
}

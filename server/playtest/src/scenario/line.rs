//! What one line of a scenario file means by itself.

use chitter_content::Loaded;
use chitter_game::{Adjustment, proper_name};
use chitter_text::{closest, first_word};

use super::{
    Action,
    amount::{Amount, after},
    condition::{self, Condition},
    mistake::{Mistake, quote},
    setup,
};
use crate::directive::Directive;

const MOST_TIMES: u32 = 10_000;

/// How often a `repeat` that gives no number may run.
const USUAL_TIMES: u32 = 100;

const VERBS: [&str; 8] = ["wait", "as", "set", "check", "in", "repeat", "until", "end"];

/// A line that is not blank or a comment. A line that opens or closes a block still does so when
/// the rest of it is wrong, so that one mistake is reported once.
pub(super) enum Line<'a> {
    Title(&'a str),
    Setting(&'static str, &'a str),
    Repeat(Result<u32, Mistake>),
    /// `until` with its condition, or `end`, which has none.
    Close(Result<Option<Condition>, Mistake>),
    Step(Action),
    /// A wrong line, with the word that it was probably meant to start with.
    Wrong(Mistake, Option<&'static str>),
}

impl<'a> Line<'a> {
    pub(super) fn parse(text: &'a str, world: &Loaded) -> Self {
        let step = |it: Result<_, _>| it.map_or_else(|why| Self::Wrong(why, None), Self::Step);
        // `chitter play` takes directives with a slash, and its transcripts get pasted here.
        let typed = text.strip_prefix('>').map(str::trim);
        let text = match typed {
            Some(typed) if !typed.starts_with('/') => {
                return Self::Step(Action::Type(typed.into()));
            }
            _ => typed.unwrap_or(text).trim_start_matches('/'),
        };
        let (key, value) = text.split_once(':').unwrap_or_default();
        let key = key.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(key) = setup::KEYS.into_iter().find(|it| *it == key) {
            return Self::Setting(key, value.trim());
        }
        let (verb, rest) = first_word(text);
        let condition = |text| Condition::parse(text, &world.content);
        match (&*key, &*verb.to_lowercase()) {
            ("scenario", _) => Self::Title(value.trim()),
            (_, "repeat") => Self::Repeat(times(rest)),
            (_, "until") => Self::Close(condition(rest).map(Some)),
            (_, "end") if rest.is_empty() => Self::Close(Ok(None)),
            (_, "wait" | "as" | "set") => step(match after(text, "wait until") {
                Some(rest) => condition(rest).map(Action::WaitUntil),
                None => directive(text, world),
            }),
            (_, "in") if key.contains('%') => step(rate(rest, world)),
            ("see" | "not see", _) | (_, "check") => step(check(text, world).map(Action::Check)),
            _ => unknown(text, &key),
        }
    }
}

fn check(text: &str, world: &Loaded) -> Result<Condition, Mistake> {
    Condition::parse(after(text, "check").unwrap_or(text), &world.content)
}

/// Reads `25 to 35% of runs` and a check.
fn rate(text: &str, world: &Loaded) -> Result<Action, Mistake> {
    let (share, rest) = text.split_once('%').unwrap_or_default();
    let share = Amount::parse(share)?;
    let is_percent = share.least <= 100 && (share.most <= 100 || share.most == u64::MAX);
    match after(rest, "of runs").or_else(|| after(rest, "of tries")).filter(|_| is_percent) {
        Some(rest) => Ok(Action::Rate(share, check(rest, world)?)),
        None => Err(Mistake::new(
            "this is not a rate",
            "write it like `in 25 to 35% of runs see: a ghost`, with percentages up to 100",
        )),
    }
}

/// Reads what follows `repeat`.
fn times(text: &str) -> Result<u32, Mistake> {
    if text.is_empty() {
        return Ok(USUAL_TIMES);
    }
    let (number, unit) = first_word(after(text, "up to").unwrap_or(text));
    let is_sound = |it: &u32| (1..=MOST_TIMES).contains(it) && after(unit, "times") == Some("");
    number.parse().ok().filter(is_sound).ok_or_else(|| {
        let help = format!("write `repeat`, or `repeat 5 times` with 1 to {MOST_TIMES}");
        Mistake::new(format!("{} is not a number of times", quote(text)), help)
    })
}

fn directive(text: &str, world: &Loaded) -> Result<Action, Mistake> {
    let wrong = |help: String| Mistake::new(format!("{} cannot be done", quote(text)), help);
    let round_ms = world.rules.round_ms;
    // The slash is optional here, and the advice reads better without it.
    match Directive::parse(text, &world.content, &world.rules)
        .map_err(|it| wrong(it.to_string().replace("`/", "`")))?
    {
        Directive::As(name) => {
            proper_name(name).map(Action::Switch).map_err(|why| wrong(why.to_string()))
        }
        Directive::Set(Adjustment::Item(id)) if !world.content.items.contains_key(&id) => {
            Err(wrong(format!("there is no item {id}")))
        }
        Directive::Wait { millis } => Ok(Action::Direct(text.into(), millis / round_ms.max(1))),
        _ => Ok(Action::Direct(text.into(), 0)),
    }
}

/// The mistake for a line that is not understood. `key` is what comes before its colon, if it has
/// one.
fn unknown(text: &str, key: &str) -> Line<'static> {
    let keys = || ["scenario", "see", "not see"].into_iter().chain(setup::KEYS);
    let verb = first_word(text).0.trim_end_matches(':');
    let positive = after(key, "not").unwrap_or(key);
    let is_subject = condition::SUBJECTS.iter().any(|it| after(positive, it).is_some());
    let key_meant = match key {
        "title" => Some("scenario"),
        "" if after(text, "not see").is_some() => Some("not see"),
        "" => keys().find(|it| it.eq_ignore_ascii_case(verb)),
        _ => closest(key, keys()),
    };
    let verb_meant =
        closest(verb, VERBS).filter(|it| !it.eq_ignore_ascii_case(verb) || key == verb);
    let (help, meant) = match (key_meant, verb_meant) {
        _ if text.contains("\u{1b}[") => {
            ("remove the terminal's colour codes, which came along with pasted text".into(), None)
        }
        _ if is_subject => (format!("did you mean {}?", quote(&format!("check {text}"))), None),
        (Some(key), _) => (format!("did you mean `{key}:`?"), Some(key)),
        (_, Some(verb)) => (format!("did you mean `{verb}`?"), Some(verb)),
        _ => (
            "start a command with `>`, a check with `see:` or `check`, a note with `#`".into(),
            None,
        ),
    };
    Line::Wrong(Mistake::new(format!("{} is not a line of a scenario", quote(text)), help), meant)
}

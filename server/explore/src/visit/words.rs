//! Finds what to type at a site. Each opening is tried alone and with a blank after it, and only if
//! the scripts pay heed to that blank is more tried in its place.

use std::{
    collections::{BTreeSet, VecDeque},
    rc::Rc,
};

use chitter_content::{ItemId, Stat};
use chitter_game::script::Value;

use super::{
    Visit, dictionary,
    refining::{BLANKS, HARMLESS_VERB, NUMBER, VERB, has_blank, refinements, texts},
};
use crate::{
    plan::{Action, MOB, Move, hash_of},
    trace::{Comparison, Trace},
    world::ScriptInfo,
};

/// The most lines in one visit, and the longest.
const MOST_LINES: usize = 600;
const LONGEST_LINE: usize = 200;

/// The longest literal that is tried as it stands, and the most guesses after one opening.
const LONGEST_GUESS: usize = 50;
const MOST_GUESSES: usize = 80;

/// How a line begins, and whether more words may follow.
#[derive(Clone)]
pub(super) struct Opening {
    pub(super) words: String,
    pub(super) is_open: bool,
    pub(super) holding: Option<ItemId>,
}

impl Opening {
    pub(super) fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_open: true, holding: None }
    }

    pub(super) fn whole(words: impl Into<String>) -> Self {
        Self { is_open: false, ..Self::new(words) }
    }

    fn followed_by(&self, rest: &str) -> Self {
        Self { words: format!("{} {}", self.words, rest.trim()), is_open: false, ..*self }
    }

    fn is_typeable(&self) -> bool {
        let line = &self.words;
        line.len() <= LONGEST_LINE
            && line == line.trim()
            && line.starts_with(char::is_alphanumeric)
            && !line.replace(MOB, "").contains(char::is_control)
    }
}

/// The lines of one visit.
#[derive(Default)]
struct Lines {
    queue: VecDeque<Opening>,
    typed: BTreeSet<String>,
    /// A hash of each path from which a line has been refined, and of each at whose end guesses have
    /// been made.
    refined: BTreeSet<u64>,
    guessed: BTreeSet<u64>,
}

impl Visit<'_, '_> {
    /// The openings that a room's, a mob's or the players' script has hooks for.
    pub(super) fn command_lines(&self) -> Vec<Opening> {
        let Some(script) = self.script() else { return Vec::new() };
        let general = [
            ("onCommand", VERB),
            ("onNearbyCommand", VERB),
            ("onCommandDone", HARMLESS_VERB),
            ("onHear", "say"),
            ("onEmote", "emote"),
        ];
        let general = general.into_iter().filter(|it| script.has(it.0)).map(|it| it.1);
        script.verbs("onCommand_").chain(general).map(Opening::new).collect()
    }

    pub(super) fn try_words(&mut self, openings: Vec<Opening>) {
        let mut lines = Lines { queue: openings.into(), ..Lines::default() };
        while lines.typed.len() < MOST_LINES + self.dictionary
            && let Some(opening) = lines.queue.pop_front()
        {
            let alone = self.try_line(&mut lines, &opening);
            if opening.is_open && lines.typed.contains(&opening.words) {
                let blank = opening.followed_by(BLANKS[0]);
                if !lines.typed.contains(&blank.words) {
                    let with_blank = self.try_line(&mut lines, &blank).unwrap_or_default();
                    let more = self.endings(&alone.unwrap_or_default(), &with_blank, &mut lines);
                    lines.queue.extend(more.iter().map(|rest| opening.followed_by(rest)));
                }
            }
        }
    }

    /// Types a line unless that has been done, queues its refinements, and returns its trace.
    fn try_line(&mut self, lines: &mut Lines, line: &Opening) -> Option<Rc<Trace>> {
        if !line.is_typeable() || !lines.typed.insert(line.words.clone()) {
            return None;
        }
        let made = Move { holding: line.holding, ..self.here(Action::Type(line.words.clone())) };
        let tried = self.try_move(made)?;
        // A line that went the same way as an earlier one, with the same blanks, has only a synonym
        // in it. But a verb that was one of a list may be told apart later.
        let blanks = Vec::from_iter(line.words.split(' ').filter(|it| has_blank(it)));
        let is_verb = line.words.strip_suffix(BLANKS[0]).is_some_and(|it| !it.trim().contains(' '));
        if lines.refined.insert(hash_of((&tried.trace.branches, blanks, line.holding)))
            || is_verb
            || line.is_open
        {
            let heeded =
                tried.trace.comparisons.iter().filter(|it| Some(it.script) != self.bystander());
            for words in refinements(&line.words, &Vec::from_iter(heeded)) {
                lines.queue.push_back(Opening { is_open: !words.contains(' '), words, ..*line });
            }
        }
        Some(tried.trace)
    }

    /// What else to try after an opening, from how scripts took it alone and with a blank.
    fn endings(&self, alone: &Trace, with_blank: &Trace, lines: &mut Lines) -> Vec<String> {
        let is_same =
            |one: &Value, other: &Value| one == other || format!("{one:?}") == format!("{other:?}");
        let differences = Vec::from_iter(with_blank.comparisons.iter().filter(|it| {
            let twin = |other: &Comparison| {
                it.test == other.test
                    && is_same(&it.left, &other.left)
                    && is_same(&it.right, &other.right)
            };
            Some(it.script) != self.bystander() && !alone.comparisons.iter().any(twin)
        }));
        let sides = || differences.iter().flat_map(|it| [&it.left, &it.right]);
        let is_blank = |value: &Value| texts(value).iter().any(|it| has_blank(it));
        let is_passed_on = with_blank.calls.iter().any(|call| {
            call.name.contains("Find")
                && call.name != "UtilFindMatchIn"
                && call.args.iter().any(is_blank)
        });
        let uses = |method: &str| {
            with_blank
                .scripts
                .iter()
                .any(|&it| self.base.world().scripts[it].probed.source.contains(method))
        };
        // A script that reads a number takes a word for no number, as it does no word at all.
        let is_nan = |value: &Value| matches!(value, Value::Float(it) if it.is_nan());
        let wants_number =
            with_blank.comparisons.iter().any(|it| is_nan(&it.left) || is_nan(&it.right))
                || uses("parse");
        // Likewise, no words split into as many parts as one word does.
        let counts_words = uses("split(");
        // A real command must work before such a hook hears of it, and a blank makes it fail.
        let must_work = self.has_hook(&["onCommandDone"]);

        let mut endings =
            Vec::from_iter((wants_number || !differences.is_empty()).then(|| NUMBER.to_owned()));
        if counts_words || !differences.is_empty() || with_blank.branches != alone.branches {
            endings.extend((2..=BLANKS.len()).map(|count| BLANKS[..count].join(" ")));
        }
        if is_passed_on || must_work {
            endings.extend(self.things_at_hand());
        }
        if is_passed_on || must_work || !differences.is_empty() {
            endings.extend(self.carried().into_iter().map(|it| self.base.world().item_word(it)));
        }

        // The script has changed what was typed before comparing it, so only guesses are left.
        let is_hidden = differences.iter().any(|it| !is_blank(&it.left) && !is_blank(&it.right));
        if is_hidden && lines.guessed.insert(hash_of(&with_blank.branches)) {
            let compared = sides().filter(|it| !is_blank(it)).flat_map(texts);
            let compared = compared.flat_map(|it| [it.chars().rev().collect(), it]);
            let guesses = compared
                .chain(self.things_at_hand())
                .chain(self.script().into_iter().flat_map(literals));
            let is_guess = |it: &String| {
                it.len() <= LONGEST_GUESS && !it.contains('<') && !it.trim().is_empty()
            };
            endings.extend(guesses.filter(is_guess).take(MOST_GUESSES));
            if self.dictionary > 0 {
                endings.extend(
                    dictionary::words(self.base.world(), self.base.known)
                        .into_iter()
                        .take(self.dictionary),
                );
            }
        }
        endings
    }

    /// The names of the room's nouns and mobs, and of a stat to train.
    fn things_at_hand(&self) -> Vec<String> {
        let scene = &self.before.scene;
        let (nouns, mobs) =
            (scene.room.nouns.keys().cloned(), scene.mobs.iter().map(|it| it.name.to_lowercase()));
        nouns.chain(mobs).chain(Stat::ALL.iter().take(1).map(|it| it.name().to_owned())).collect()
    }
}

fn literals(script: &ScriptInfo) -> impl Iterator<Item = String> {
    script.probed.texts.iter().cloned().chain(script.probed.numbers.iter().map(i64::to_string))
}

//! Reads the slots of one cut of a line, and scores how well they fit.

use chitter_text::{Text, text};

use super::Arg;
use crate::{
    Game,
    matching::{Fit, Ranking, Which},
    state::ActorId,
    systems::refusal::{Refusal, refuse},
};

/// How well a reading fits. Better scores sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    /// The reading takes all its words as free text, and names no thing.
    is_all_text: bool,
    worst_fit: Fit,
    all_fits: usize,
    words_of_text: usize,
    /// The number of slots filled. One name that uses all the words beats two names that share
    /// them.
    slots: usize,
}

impl Score {
    /// Whether two readings are tied: they fit equally well, and neither has only exact names.
    pub(super) fn rivals(self, other: Self) -> bool {
        self.worst_fit > Fit::Exact && Self { slots: other.slots, ..self } == other
    }
}

pub(crate) struct Reader<'a> {
    pub(crate) game: &'a Game,
    pub(crate) actor: ActorId,
    /// The name of the command whose arguments these are. It is empty for a word that is no command.
    pub(crate) command: &'static str,
    /// The name or alias by which that command was given.
    pub(crate) word: &'static str,
    slots: &'a [&'a str],
    next: usize,
    /// Whether the player is asked to choose between equal fits. If not, the likeliest thing is
    /// taken.
    pub(super) asks: bool,
    worst_fit: Option<Fit>,
    all_fits: usize,
    words_of_text: usize,
    pub(super) things_read: usize,
    /// A slot held the wrong kind of thing, so the cut was probably not the one that was meant.
    pub(super) is_misshapen: bool,
    pub(super) meaning: u64,
    /// The question to ask the player if this reading turns out to be the best.
    pub(super) question: Option<Text>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(game: &'a Game, actor: ActorId, slots: &'a [&'a str], asks: bool) -> Self {
        Self {
            game,
            actor,
            command: "",
            word: "",
            slots,
            next: 0,
            asks,
            worst_fit: None,
            all_fits: 0,
            words_of_text: 0,
            things_read: 0,
            is_misshapen: false,
            meaning: 0,
            question: None,
        }
    }

    pub(super) fn score(&self) -> Score {
        Score {
            is_all_text: self.worst_fit.is_none() && self.words_of_text > 0,
            worst_fit: self.worst_fit.unwrap_or(Fit::Exact),
            all_fits: self.all_fits,
            words_of_text: self.words_of_text,
            slots: self.slots.iter().filter(|slot| !slot.is_empty()).count(),
        }
    }

    pub(crate) fn read<T: Arg>(&mut self) -> Result<T, Refusal> {
        T::read(self).inspect(|_| self.note_progress())
    }

    /// Notes that a slot has been understood, so that a later slot's fault is the one to report.
    pub(crate) fn note_progress(&mut self) {
        self.things_read += 1;
    }

    /// Fails this form, and leaves another that fits the line as well to say why.
    pub(crate) fn give_way(&mut self) -> Refusal {
        self.is_misshapen = true;
        Refusal::Usage
    }

    /// The words of the next slot, which are empty if the slot is optional and was left out.
    pub(crate) fn words(&mut self) -> &'a str {
        self.next += 1;
        self.slots.get(self.next - 1).copied().unwrap_or_default()
    }

    pub(crate) fn skip_if_empty(&mut self) -> bool {
        let is_empty = self.slots.get(self.next).is_none_or(|slot| slot.is_empty());
        self.next += usize::from(is_empty);
        is_empty
    }

    /// Notes that some words are taken as free text.
    pub(crate) fn note_text(&mut self, words: &str) {
        self.words_of_text += words.split_whitespace().count();
    }

    /// Notes how well some words name a thing.
    pub(crate) fn note_fit(&mut self, fit: Fit) {
        self.worst_fit = self.worst_fit.max(Some(fit));
        self.all_fits += fit as usize;
    }

    /// The one thing that a ranking picks, or `None` if nothing fits.
    pub(crate) fn one<K: Clone>(
        &mut self,
        ranking: &Ranking<'_, K>,
        preference: impl Fn(&K) -> u8,
    ) -> Result<Option<K>, Refusal> {
        let is_several = matches!(ranking.query.which, Which::All | Which::Count(2..));
        if is_several && !ranking.found.is_empty() {
            return refuse("You can do that with only one at a time.");
        }
        Ok(self.several(ranking, preference)?.pop())
    }

    /// The things that a ranking picks, which may be none.
    pub(crate) fn several<K: Clone>(
        &mut self,
        ranking: &Ranking<'_, K>,
        preference: impl Fn(&K) -> u8,
    ) -> Result<Vec<K>, Refusal> {
        let mut places = ranking.shortlist(preference);
        let Some(first) = places.first().map(|&at| &ranking.found[at]) else {
            return Ok(Vec::new());
        };
        if let Which::Count(wanted) = ranking.query.which {
            if places.len() < wanted {
                return refuse(text!["There are not so many of those: only ", places.len(), "."]);
            } else if self.asks {
                self.question =
                    self.question.take().or_else(|| ranking.question(self.game, &places));
            }
            places.truncate(wanted);
        }
        self.note_fit(first.fit);
        if self.asks {
            self.meaning = self.meaning.wrapping_add(self.game.likeness(first.named));
        }
        Ok(places.into_iter().map(|at| ranking.found[at].key.clone()).collect())
    }
}

//! The one parser of commands' arguments.
//!
//! A command lists its [`Form`]s. Each form is a [pattern] and a handler, whose parameters say what
//! kind of thing each slot holds. The parser cuts a line into slots in every way that fits any
//! form, and looks each slot's words up among the things at hand. It carries out the reading whose
//! names fit best.
//!
//! | Parameter | The slot names |
//! |---|---|
//! | [`Other`], [`Victim`] | Another actor in the room; one whom the typist may harm |
//! | [`Playing`], [`Account`] | A player anywhere in the world; an account, online or not |
//! | [`Subject`] | The target of a staff command |
//! | [`Carried`], [`CarriedItems`], [`Owned`] | One item in the pack; several; one that is carried or worn |
//! | [`Amount`], [`Money`], [`Goods`] | An amount of gold; words such as `5 gold`; items or gold |
//! | [`Way`], [`Container`], [`Scenery`] | An exit; a container; anything that the room has or mentions |
//! | `Closable`, `Lockable` | Something that shuts, such as a door; that, or anything else with a lock |
//! | [`Word`], [`Quoted`], [`FreeText`] | One word; a phrase in quotes; any words |
//! | [`Number`], [`Keyword`] | A number; one of the words between the pattern's braces |
//! | `Option` of any of these | The same, in a slot between square brackets |

mod actors;
mod items;
mod lockables;
mod pattern;
mod places;
mod reader;
mod values;

pub(crate) use actors::{Account, Other, Playing, Subject, Victim};
pub(crate) use items::{Carried, CarriedItems, Goods, Money, Owned};
pub(crate) use places::{Container, Scenery, Way};
pub(crate) use reader::Reader;
use reader::Score;
pub(crate) use values::{Amount, FreeText, Keyword, Number, Quoted, Word};

use super::{Command, Outcome, Refusal, Who, refuse};
use crate::{Game, Role, state::ActorId};

/// A type that a handler's parameter can have. It is read from the next slot or slots.
pub(crate) trait Arg: Sized + 'static {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal>;
}

/// A slot in square brackets is optional.
impl<T: Arg> Arg for Option<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        if reader.skip_if_empty() { Ok(None) } else { T::read(reader).map(Some) }
    }
}

/// A handler whose arguments have been read, ready to run.
pub(crate) type Action = Box<dyn FnOnce(&mut Game, ActorId) -> Outcome>;

/// A function of the game, the actor and some [`Arg`]s.
pub(crate) trait Handler<Args> {
    fn bind(self, reader: &mut Reader<'_>) -> Result<Action, Refusal>;
}

macro_rules! handlers {
    ($(($($value:ident: $kind:ident),*)),*) => {$(
        impl<F, $($kind: Arg),*> Handler<($($kind,)*)> for F
        where
            F: FnOnce(&mut Game, ActorId, $($kind),*) -> Outcome + 'static,
        {
            fn bind(self, _reader: &mut Reader<'_>) -> Result<Action, Refusal> {
                $(let $value = _reader.read::<$kind>()?;)*
                Ok(Box::new(move |game, actor| self(game, actor, $($value),*)))
            }
        }
    )*};
}

handlers!((), (a: A), (a: A, b: B), (a: A, b: B, c: C));

/// Makes a [`Form`] from a pattern and a function or a closure.
macro_rules! form {
    ($pattern:literal, |$game:tt, $actor:tt $(, $value:tt: $kind:ty)*| $body:expr) => {
        form!(
            $pattern,
            (|$game: &mut $crate::Game, $actor: $crate::state::ActorId $(, $value: $kind)*|
                -> $crate::commands::Outcome { $body })
        )
    };
    ($pattern:literal, $handler:expr) => {
        $crate::commands::args::Form::new($pattern, |reader| {
            $crate::commands::args::Handler::bind($handler, reader)
        })
    };
}
pub(crate) use form;

type Binder = fn(&mut Reader<'_>) -> Result<Action, Refusal>;

/// One way to type a command.
pub(crate) struct Form {
    /// The pattern of what follows the command's word.
    pattern: &'static str,
    /// The lines that help shows in place of the pattern, one for each example.
    shown: Option<&'static str>,
    pub(super) who: Who,
    bind: Binder,
}

impl Form {
    pub(crate) const fn new(pattern: &'static str, bind: Binder) -> Self {
        Self { pattern, shown: None, who: Who::Anyone, bind }
    }

    pub(super) const fn shown_as(self, lines: &'static str) -> Self {
        Self { shown: Some(lines), ..self }
    }

    pub(super) const fn unlisted(self) -> Self {
        self.shown_as("")
    }

    pub(super) const fn for_mobs(self) -> Self {
        Self { who: Who::Mobs, ..self }
    }

    pub(super) const fn for_players(self) -> Self {
        Self { who: Who::Role(Role::Player), ..self }
    }

    /// Whether this form lets a player type the command's word with nothing after it.
    pub(super) fn can_be_bare(&self) -> bool {
        let mut fits = false;
        pattern::cut(self.pattern, "", &mut |_| fits = self.who != Who::Mobs);
        fits
    }

    /// The form's lines of help, each starting with the command's name.
    pub(super) fn usage(&self, name: &str) -> Vec<String> {
        let line = |rest: &str| format!("{name} {rest}").trim_end().to_owned();
        match self.shown {
            Some(lines) => lines.lines().map(line).collect(),
            None => vec![line(&pattern::shown(self.pattern))],
        }
    }
}

/// A cut of the line in which every slot names something.
struct Reading {
    score: Score,
    /// A hash that is equal for readings that name the same things.
    meaning: u64,
    action: Result<Action, Refusal>,
}

/// The action that `line` asks for, by the best-fitting of the command's forms. For an irreversible command, a
/// player is asked to choose between things that fit equally well.
pub(super) fn parse(
    game: &Game,
    actor: ActorId,
    command: &Command,
    line: &str,
) -> Result<Action, Refusal> {
    let role = game.state[actor].player().map(|player| player.role);
    let asks = command.is_irreversible && role.is_some();
    let mut readings: Vec<Reading> = Vec::new();
    // If every cut fails, the player is given the reason of the cut that got furthest.
    let mut failure = None;
    for form in command.forms.iter().filter(|form| form.who.admits(role)) {
        pattern::cut(form.pattern, line.trim(), &mut |cut| {
            let mut reader = Reader::new(game, actor, &cut.slots, asks);
            (reader.command, reader.word) = (command.name, command.word);
            match (form.bind)(&mut reader) {
                Ok(action) => readings.push(Reading {
                    score: reader.score(),
                    meaning: reader.meaning,
                    action: reader.question.map_or(Ok(action), refuse),
                }),
                Err(refusal) => {
                    let progress = (cut.keywords, !reader.is_misshapen, reader.things_read);
                    if failure.as_ref().is_none_or(|(furthest, _)| progress > *furthest) {
                        failure = Some((progress, refusal));
                    }
                }
            }
        });
    }
    readings.sort_by_key(|reading| reading.score);
    let mut readings = readings.into_iter();
    let Some(best) = readings.next() else {
        return Err(failure.map_or(Refusal::Usage, |(_, refusal)| refusal));
    };
    if asks && readings.any(|it| it.score.rivals(best.score) && it.meaning != best.meaning) {
        return refuse("That could mean more than one thing. Which do you mean? Use whole names.");
    }
    best.action
}

/// Reads one argument from `typed`, for a word that is not a command and so has no forms.
pub(super) fn read<T: Arg>(game: &Game, actor: ActorId, typed: &str) -> Result<T, Refusal> {
    Reader::new(game, actor, &[typed], false).read()
}

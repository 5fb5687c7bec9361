//! Finds the fewest and smallest edits that put a win rate in a band.
//!
//! A [`Subject`] is a zone or a minigame: its numbers, and a way to play it. A candidate changes
//! some of those numbers, and is loaded in memory (`drafts`) and played (`trials`). `search` chooses
//! the candidates. Nothing is written but by [`Report::write`].

mod band;
mod choice;
mod diff;
mod drafts;
mod number;
mod report;
mod search;
mod subject;
mod trials;
mod value;

use chitter_content::Loader;
use chitter_sim::Runs;

pub use self::{
    band::Band,
    choice::Choice,
    report::{Edit, Report, Verdict},
    subject::Subject,
    value::Value,
};
use self::{drafts::Drafts, trials::Trials};

/// What a builder asks for.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub band: Band,
    pub choice: &'a Choice,
    /// The runs that measure the world as it is. A confirmation has as many, and the search's
    /// effort follows their number. Once their `stop` is set, it ends with the best that it has.
    pub runs: Runs<'a>,
    /// A function that is told how the search is going, a sentence at a time.
    pub narrate: &'a dyn Fn(&str),
}

/// Why there is no report.
#[derive(Debug, thiserror::Error)]
pub enum TuneError {
    #[error("{0}")]
    Sim(chitter_minigame::SimError),
    #[error("this world has no {name}: its folder {folder} is missing, or too broken to play")]
    NoGame { name: String, folder: &'static str },
    #[error("{option} {word} picks none of the numbers; {help}")]
    NoMatch { option: &'static str, word: String, help: String },
    #[error("the bots got stuck in most runs, so there is no rate to tune; `chitter sim` says why")]
    Stuck,
    #[error("interrupted before the world was measured")]
    Interrupted,
}

impl From<chitter_sim::SimError> for TuneError {
    fn from(error: chitter_sim::SimError) -> Self {
        Self::Sim(error.into())
    }
}

/// Searches for edits to `world`, which is the one that `subject` was made from.
pub fn tune(world: &Loader, subject: &Subject, request: Request) -> Result<Report, TuneError> {
    let knobs = request.choice.knobs(&subject.numbers, &subject.knobs)?;
    let drafts = Drafts::new(world, &subject.numbers);
    let mut trials = Trials::start(&drafts, subject, request)?;
    let found = search::search(&mut trials, subject, &knobs);
    Ok(Report::new(subject, &knobs, &drafts, &trials, &found))
}

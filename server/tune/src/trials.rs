//! Plays candidates, each only as often as it takes to answer a question about it.

use std::{cmp::Ordering, collections::BTreeMap, sync::atomic};

use chitter_minigame::wilson_interval;
use chitter_sim::Runs;
use chitter_text::count;

use crate::{
    Band, Request, Subject, TuneError, band::percent, drafts::Drafts, number::Candidate,
    subject::Purpose,
};

/// The runs in a candidate's first batch. Each later batch doubles its runs.
const FIRST_BATCH: usize = 32;

/// What is added to `--seed` for the batches that all candidates share, and for confirmations.
const SHARED_SEEDS: u64 = 1_000_000;
const FRESH_SEEDS: u64 = 2_000_000;

/// The outcome of some runs.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub runs: usize,
    /// The runs that a bot could not play out, which are neither won nor lost.
    pub stuck: usize,
    pub wins: usize,
}

impl Tally {
    pub(crate) fn rate(self) -> f64 {
        self.wins as f64 / self.played() as f64
    }

    pub(crate) fn interval(self) -> [f64; 2] {
        wilson_interval(self.wins, self.played())
    }

    fn played(self) -> usize {
        (self.runs - self.stuck).max(1)
    }

    fn is_mostly_stuck(self) -> bool {
        self.stuck * 2 > self.runs
    }

    fn add(&mut self, other: Self) {
        self.runs += other.runs;
        self.stuck += other.stuck;
        self.wins += other.wins;
    }
}

/// The runs that were played with one seed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measured {
    pub seed: u64,
    pub tally: Tally,
}

/// All that is known of one candidate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Record {
    /// Every run, those of its confirmations included.
    pub tally: Tally,
    /// The latest of them.
    pub confirmation: Option<Measured>,
    batches: u32,
    confirmations: u32,
}

/// How many runs a question is worth, if fewer do not settle it.
#[derive(Clone, Copy)]
pub(crate) enum Care {
    Rough,
    Close,
}

/// The builder has asked the search to stop.
pub(crate) struct Interrupted;

pub(crate) struct Trials<'a> {
    drafts: &'a Drafts<'a>,
    subject: &'a Subject<'a>,
    pub request: Request<'a>,
    pub before: Measured,
    /// A candidate that does not load cleanly, or that leaves the bots stuck, has no record.
    records: BTreeMap<Candidate, Option<Record>>,
    confirmations: u64,
    pub runs_played: usize,
}

impl<'a> Trials<'a> {
    /// Measures the world as it is, on the same runs as `sim` would.
    pub(crate) fn start(
        drafts: &'a Drafts<'a>,
        subject: &'a Subject<'a>,
        request: Request<'a>,
    ) -> Result<Self, TuneError> {
        let tally = subject.play(drafts.original.loaded(), request.runs, Purpose::Report);
        if request.runs.stop.load(atomic::Ordering::Relaxed) {
            return Err(TuneError::Interrupted);
        }
        let tally = tally?;
        if tally.is_mostly_stuck() {
            return Err(TuneError::Stuck);
        }
        let (rate, runs) = (percent(tally.rate()), count(tally.runs, "run"));
        (request.narrate)(&format!("As it is, {rate} of {runs} are won."));
        let before = Measured { seed: request.runs.seed, tally };
        let record =
            Record { tally, confirmation: Some(before), batches: 0, confirmations: u32::MAX };
        let records = BTreeMap::from([(Candidate::default(), Some(record))]);
        let runs_played = tally.runs;
        Ok(Self { drafts, subject, request, before, records, confirmations: 0, runs_played })
    }

    pub(crate) fn is_usable(&mut self, candidate: &Candidate) -> bool {
        let load = || self.drafts.world(candidate).map(|_| Record::default());
        self.records.entry(candidate.clone()).or_insert_with(load).is_some()
    }

    /// The record of a candidate that has been played.
    pub(crate) fn record(&self, candidate: &Candidate) -> Option<Record> {
        self.records.get(candidate).copied().flatten().filter(|it| it.tally.runs > 0)
    }

    pub(crate) fn rate(&self, candidate: &Candidate) -> Option<f64> {
        self.record(candidate).map(|it| it.tally.rate())
    }

    /// Each candidate that has been played, with its runs so far.
    pub(crate) fn played(&self) -> impl Iterator<Item = (&Candidate, Tally)> {
        self.records.keys().filter_map(|it| Some((it, self.record(it)?.tally)))
    }

    /// Whether a candidate's rate is below `window`, in it or above it. `None` if it is not usable.
    pub(crate) fn compare(
        &mut self,
        candidate: &Candidate,
        window: Band,
        care: Care,
    ) -> Result<Option<Ordering>, Interrupted> {
        let most = match care {
            Care::Rough => (self.request.runs.count / 8).max(2 * FIRST_BATCH),
            Care::Close => (self.request.runs.count / 2).max(4 * FIRST_BATCH),
        };
        let side = |rate: f64| rate.total_cmp(&rate.clamp(window.low, window.high));
        while self.is_usable(candidate) {
            let Record { tally, batches, .. } = self.record(candidate).unwrap_or_default();
            let is_settled = || side(tally.interval()[0]) == side(tally.interval()[1]);
            if tally.runs >= most || (tally.runs > 0 && is_settled()) {
                return Ok(Some(side(tally.rate())));
            }
            let runs = FIRST_BATCH << batches.saturating_sub(1);
            self.play(candidate, SHARED_SEEDS + u64::from(batches), runs, |it, _| it.batches += 1)?;
        }
        Ok(None)
    }

    /// Plays a candidate on seeds that nothing has been played on, unless that has been done so many `times`.
    pub(crate) fn confirm(
        &mut self,
        candidate: &Candidate,
        times: u32,
    ) -> Result<Option<Record>, Interrupted> {
        if self.record(candidate).is_some_and(|it| it.confirmations < times) {
            self.confirmations += 1;
            let (offset, runs) = (FRESH_SEEDS + self.confirmations, self.request.runs.count);
            let narrate = self.request.narrate;
            self.play(candidate, offset, runs, |record, fresh| {
                let (edits, rate) = (count(candidate.edits(), "edit"), percent(fresh.tally.rate()));
                narrate(&format!("A candidate with {edits} wins {rate} on fresh seeds."));
                record.confirmation = Some(fresh);
                record.confirmations += 1;
            })?;
        }
        Ok(self.record(candidate))
    }

    fn play(
        &mut self,
        candidate: &Candidate,
        seed_offset: u64,
        count: usize,
        note: impl FnOnce(&mut Record, Measured),
    ) -> Result<(), Interrupted> {
        let seed = self.request.runs.seed.wrapping_add(seed_offset);
        let purpose = if seed_offset < FRESH_SEEDS { Purpose::Search } else { Purpose::Report };
        let runs = Runs { count, seed, ..self.request.runs };
        let tally =
            self.drafts.world(candidate).map(|world| self.subject.play(&world, runs, purpose));
        if self.request.runs.stop.load(atomic::Ordering::Relaxed) {
            return Err(Interrupted);
        }
        self.runs_played += count;
        // The same options played the world as it was, so a failure now is the candidate's fault.
        let record = tally.and_then(Result::ok).and_then(|tally| {
            let mut record = self.record(candidate).unwrap_or_default();
            record.tally.add(tally);
            note(&mut record, Measured { seed, tally });
            (!record.tally.is_mostly_stuck()).then_some(record)
        });
        self.records.insert(candidate.clone(), record);
        Ok(())
    }
}

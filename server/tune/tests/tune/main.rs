//! Tuning from outside: a world's files and a band in, edits out.

#![allow(clippy::unwrap_used)]

mod built_in_games;
mod search;
mod zones;

use std::sync::atomic::AtomicBool;

use chitter_content::{Loader, Plugin, RuleOverrides, WorldFiles, edit};
use chitter_sim::Runs;
use chitter_tune::{Choice, Report, Request, Subject, TuneError};

/// What a builder would type after the subject.
#[derive(Clone, Copy)]
struct Ask<'a> {
    win: &'a str,
    vary: &'a [&'a str],
    keep: &'a [&'a str],
    runs: usize,
    threads: Option<usize>,
    /// Ctrl-C is pressed when a line of progress has these words.
    interrupt_at: Option<&'a str>,
}

impl<'a> Ask<'a> {
    fn win(win: &'a str, runs: usize) -> Self {
        Self { win, vary: &[], keep: &[], runs, threads: None, interrupt_at: None }
    }

    fn tune(self, world: &Loader, subject: &Subject) -> Result<Report, TuneError> {
        let owned = |words: &[&str]| words.iter().map(|&it| it.to_owned()).collect();
        let choice = &Choice { vary: owned(self.vary), keep: owned(self.keep) };
        let interrupt = &AtomicBool::new(false);
        let narrate = &|news: &str| {
            if self.interrupt_at.is_some_and(|words| news.contains(words)) {
                interrupt.store(true, std::sync::atomic::Ordering::Relaxed);
            }
        };
        let runs = Runs { threads: self.threads, stop: interrupt, ..runs(self.runs, 1) };
        let request = Request { band: self.win.parse().unwrap(), choice, runs, narrate };
        chitter_tune::tune(world, subject, request)
    }
}

fn runs(count: usize, seed: u64) -> Runs<'static> {
    Runs { count, seed, ..Runs::default() }
}

fn load(files: &WorldFiles, games: &[Plugin]) -> Loader {
    chitter_script::loader(files.clone(), RuleOverrides::default(), games)
}

/// The files as they would be if a builder made the listed edits by hand.
fn edited(files: &WorldFiles, report: &Report) -> WorldFiles {
    let mut files = files.clone();
    for it in &report.edits {
        let (source, path) = (files.source(&it.file).unwrap(), Vec::from_iter(it.key.split('.')));
        let text = edit::set(&source, &path, &it.to.to_string()).unwrap();
        files.insert(&it.file, text);
    }
    files
}

fn keys(report: &Report) -> Vec<&str> {
    report.edits.iter().map(|it| it.key.as_str()).collect()
}

#[test]
fn a_band_is_two_percentages() {
    let read = |text: &str| text.parse::<chitter_tune::Band>().map(|band| band.to_string());
    assert_eq!(read("60-70").as_deref(), Ok("60-70%"));
    assert_eq!(read("0% - 12.5%").as_deref(), Ok("0-12.5%"));
    for wrong in ["", "65", "70-60", "60-60", "0.6-0.7", "90-101", "-5-10", "a-b", "NaN-NaN"] {
        assert!(read(wrong).is_err(), "{wrong}");
    }
}

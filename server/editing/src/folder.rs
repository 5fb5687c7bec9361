//! Keeps the world in play up with its folder.

use std::{borrow::Borrow, collections::BTreeSet, mem, path::PathBuf};

use chitter_content::{FileChanges, Loaded, RuleOverrides, WorldFiles};
use chitter_game::{RoomChange, RoomEdit};
use chitter_script::load_world;

use crate::{
    HeldIds, Job, Outcome, Records, Touched,
    plan::{Plan, plan},
    review::{is_diminished, review},
    save::save,
    stored::Stored,
};

const RELOADED: &str = "The world has been reloaded";

const STILL_BROKEN: &str =
    "That edit must wait too: the files still have errors. Type reload to see them again.";

const BUILT_IN: &str = "This world is built into the program, so it has no files to change. Make a \
                        copy with `chitter init my-game`, and start chitter in that folder.";

/// The folder as it was at one moment, or why it could not be read.
type Reading = Result<WorldFiles, String>;

pub struct WorldFolder {
    /// `None` for the built-in world.
    dir: Option<PathBuf>,
    overrides: RuleOverrides,
    /// The files of the world in play.
    files: WorldFiles,
    live: Loaded,
    /// What has changed in `files` in the job in hand.
    changes: FileChanges,
    /// The latest reading and what was said of it, if it was refused.
    refused: Option<(Reading, String)>,
    /// The reading that the last job was put off for.
    glimpse: Option<Reading>,
    touched: Option<Touched>,
    stored: Stored,
}

/// An edited world that may be played.
struct Draft {
    files: WorldFiles,
    world: Loaded,
    /// Its new diagnostics.
    notes: String,
}

impl WorldFolder {
    /// For a game that plays `live`, which was loaded from `files` with `overrides`.
    pub fn new(
        dir: Option<PathBuf>,
        overrides: RuleOverrides,
        files: WorldFiles,
        live: Loaded,
    ) -> Self {
        let (changes, stored) = (FileChanges::new(), Stored::new(Box::new(|_| Ok(()))));
        Self {
            dir,
            overrides,
            files,
            live,
            changes,
            refused: None,
            glimpse: None,
            touched: None,
            stored,
        }
    }

    /// The files of the world in play, unless that is the built-in one.
    pub fn files(&self) -> Option<&WorldFiles> {
        self.dir.as_ref().map(|_| &self.files)
    }

    /// Has it look in a game's records for the ids that they hold. Until then there are none.
    pub fn consult(&mut self, records: Records) {
        self.stored = Stored::new(records);
    }

    /// For a watcher, which must then note every change before it asks for a [`Job::Look`].
    pub fn touched(&mut self) -> Touched {
        self.touched.get_or_insert_default().clone()
    }

    /// Does a job, or gives `None` to be asked again in a moment. That is for files that may have
    /// been caught in the middle of a save, when acting on them would evict or alarm somebody.
    pub fn run(&mut self, job: &Job) -> Option<Outcome> {
        let outcome = self.attempt(job)?;
        Some(Outcome { changes: mem::take(&mut self.changes), ..outcome })
    }

    fn attempt(&mut self, job: &Job) -> Option<Outcome> {
        // The whole folder is read, so the list of touched files is only emptied.
        self.touched.as_ref().and_then(Touched::take);
        let (reading, glimpse) = (self.read(), self.glimpse.take());
        let is_news = match &self.refused {
            Some((refused, _)) => *refused != reading,
            None => reading.as_ref() != Ok(&self.files),
        };
        if *job == Job::Look && !is_news {
            return Some(self.with_trouble(Outcome::default()));
        }
        let draft = reading.clone().map_err(|cause| refusal(&cause));
        let draft = draft.and_then(|files| self.draft(files).map_err(|list| has_errors(&list)));
        let takes_away = draft.as_ref().is_ok_and(|draft| self.takes_away(draft));
        let is_doubtful = match job {
            Job::Look => (takes_away || draft.is_err()) && glimpse.as_ref() != Some(&reading),
            // A builder who is waiting is put off only once.
            Job::Reload | Job::Build(_) => takes_away && glimpse.is_none(),
        };
        if is_doubtful {
            self.glimpse = Some(reading);
            return None;
        }
        let outcome = match (draft, job) {
            (Err(report), _) => self.refuse(job, reading, report, is_news),
            (Ok(draft), Job::Build(edit)) => {
                self.build(draft, edit, is_news).unwrap_or_else(Outcome::saying)
            }
            (Ok(draft), _) => self.accept(job, draft, is_news),
        };
        Some(self.with_trouble(outcome))
    }

    fn read(&self) -> Reading {
        match &self.dir {
            Some(dir) => WorldFiles::read(dir, &self.live.content.plugins())
                .map_err(|error| error.to_string()),
            None => Ok(self.files.clone()),
        }
    }

    fn draft(&self, files: WorldFiles) -> Result<Draft, String> {
        let world = match files == self.files {
            true => self.live.clone(),
            false => load_world(&files, &self.overrides, &self.live.content.plugins()),
        };
        review(&self.live, &world).map(|notes| Draft { files, world, notes })
    }

    /// Whether it looks as a save does when half done: with a file gone or cut short.
    fn takes_away(&self, draft: &Draft) -> bool {
        self.files.iter().any(|(path, old)| is_cut_short(Some(old), draft.files.bytes(path)))
            || self.live.content.rooms.values().any(|room| is_diminished(room, &draft.world))
    }

    fn refuse(&mut self, job: &Job, reading: Reading, report: String, is_news: bool) -> Outcome {
        let earlier = self.refused.replace((reading, report.clone()));
        let is_known = earlier.is_some_and(|(_, said)| said == report);
        let news = is_news.then(|| if is_known { STILL_BROKEN } else { &report }.to_owned());
        let answer = match job {
            Job::Build(_) => format!("That was not saved: the files need mending first.\n{report}"),
            Job::Look | Job::Reload => report,
        };
        Outcome { answer, news, ..Outcome::default() }
    }

    /// A change that leaves the world as it was, as one to a comment does, troubles nobody.
    fn accept(&mut self, job: &Job, mut draft: Draft, is_news: bool) -> Outcome {
        draft.notes += &self.stored.note_edit(&self.live.content, &draft.world.content);
        let differs =
            draft.world.content != self.live.content || draft.world.rules != self.live.rules;
        let is_news = is_news && (differs || self.refused.is_some() || !draft.notes.is_empty());
        let answer = self.report(&draft);
        let world = self.adopt(draft);
        Outcome {
            world: (differs || *job == Job::Reload).then_some(world),
            news: is_news.then(|| answer.clone()),
            answer,
            ..Outcome::default()
        }
    }

    /// `on_disk` is the world as its files are now, which need not be the one in play.
    fn build(&mut self, on_disk: Draft, edit: &RoomEdit, is_news: bool) -> Result<Outcome, String> {
        let dir = self.dir.as_deref().ok_or(BUILT_IN)?;
        let not_saved = |cause: String| format!("That was not saved: {cause}");
        let held = match edit.change {
            RoomChange::Dig { .. } | RoomChange::NewItem(_) | RoomChange::NewMob(_) => {
                self.stored.held(&self.live.content, &on_disk.world.content).map_err(not_saved)?
            }
            _ => &HeldIds::new(),
        };
        let Plan { changes, summary } =
            plan(&on_disk.files, &on_disk.world, held, edit).map_err(not_saved)?;
        let mut files = on_disk.files.clone();
        for change in &changes {
            files.insert(&change.path, change.text.as_bytes());
        }
        let draft =
            self.draft(files).map_err(|list| not_saved(format!("it would add errors.{list}")))?;
        let model = &on_disk.world.content.rooms[&edit.room].file;
        save(dir, &on_disk.files, &changes, model).map_err(not_saved)?;
        let touches = self.stored.note_edit(&self.live.content, &draft.world.content);
        Ok(Outcome {
            answer: format!("{summary}{}{touches}", draft.notes),
            news: is_news.then(|| self.report(&on_disk)),
            world: Some(self.adopt(draft)),
            ..Outcome::default()
        })
    }

    fn adopt(&mut self, Draft { files, world, .. }: Draft) -> Loaded {
        self.changes.extend(files.changes_since(&self.files));
        (self.files, self.live, self.refused) = (files, world.clone(), None);
        world
    }

    fn report(&self, Draft { files, notes, .. }: &Draft) -> String {
        let paths = self.files.iter().chain(files.iter()).map(|(path, _)| path);
        let changed: BTreeSet<&str> =
            paths.filter(|path| self.files.bytes(path) != files.bytes(path)).collect();
        reloaded(&Vec::from_iter(changed)) + notes
    }

    fn with_trouble(&self, outcome: Outcome) -> Outcome {
        Outcome { trouble: self.refused.as_ref().map(|(_, report)| report.clone()), ..outcome }
    }
}

/// The `reload` command for a world that has no folder. It replaces `live` if `edited` may.
pub fn reload_from(live: &mut Loaded, edited: Result<Loaded, String>) -> Outcome {
    let reviewed = edited
        .map_err(|cause| refusal(&cause))
        .and_then(|world| Ok((review(live, &world).map_err(|list| has_errors(&list))?, world)));
    reviewed.map_or_else(Outcome::saying, |(notes, world)| {
        live.clone_from(&world);
        Outcome { world: Some(world), ..Outcome::saying(format!("{RELOADED}.{notes}")) }
    })
}

fn is_cut_short(old: Option<&[u8]>, new: Option<&[u8]>) -> bool {
    old.is_some_and(|old| new.is_none_or(|new| new.len() < old.len() && old.starts_with(new)))
}

fn reloaded(paths: &[impl Borrow<str>]) -> String {
    match paths.len() {
        0 => format!("{RELOADED}."),
        1..=3 => format!("{RELOADED}: {}.", paths.join(", ")),
        many => format!("{RELOADED}: {many} files changed."),
    }
}

fn refusal(cause: &str) -> String {
    format!("Nothing was reloaded: {cause}")
}

fn has_errors(list: &str) -> String {
    refusal(&format!("the files have new errors.{list}"))
}

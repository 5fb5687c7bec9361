//! Keeps the world in play up with its folder.

use std::mem;

use chitter_content::{Diagnostics, FileChanges, Loaded, Loader, Search, WorldFiles, WorldReader};
use chitter_game::{RoomChange, RoomEdit};

use crate::{
    HeldIds, Job, Outcome, Records, Touched,
    draft::Draft,
    ids::{FreeIds, UsedIds},
    plan::{Plan, plan},
    review::{RELOADED, fresh, has_errors, listing, refusal},
    save::save,
    stored::Stored,
};

const STILL_BROKEN: &str =
    "That edit must wait too: the files still have errors. Type reload to see them again.";

const BUILT_IN: &str = "This world is built into the program, so it has no files to change. Make a \
                        copy with `chitter init my-game`, and start chitter in that folder.";

/// How the folder differed from the world in play at one moment, or why it could not be read.
type Reading = Result<FileChanges, String>;

pub struct WorldFolder {
    /// This is `None` for the built-in world.
    reader: Option<WorldReader>,
    touched: Touched,
    /// The files as they were last read, whether or not they were accepted.
    on_disk: WorldFiles,
    /// The world in play, and its files.
    live: Loader,
    /// What the running job has changed in the files of `live`.
    changes: FileChanges,
    /// The latest reading and what was said of it, if it was refused.
    refused: Option<(Reading, String)>,
    /// The reading that the last job was put off for.
    glimpse: Option<Reading>,
    /// While the geography of `live` is unchecked, these are its diagnostics from before the edit.
    last_checked: Option<Diagnostics>,
    used: UsedIds,
    stored: Stored,
}

impl WorldFolder {
    /// For a game that plays `live`. If `reader` has read any files, they are those of `live`.
    pub fn new(reader: Option<WorldReader>, live: Loader) -> Self {
        Self {
            reader,
            touched: Touched::default(),
            on_disk: live.files().clone(),
            changes: FileChanges::new(),
            refused: None,
            glimpse: None,
            last_checked: None,
            used: UsedIds::new(&live),
            stored: Stored::new(Box::new(|_| Ok(()))),
            live,
        }
    }

    /// The world that was last accepted.
    pub fn world(&self) -> &Loaded {
        self.live.loaded()
    }

    /// The files of that world, unless it is the built-in one.
    pub fn files(&self) -> Option<&WorldFiles> {
        self.reader.as_ref().map(|_| self.live.files())
    }

    /// How many times one of the world's files has been read.
    pub fn files_read(&self) -> u64 {
        self.reader.as_ref().map_or(0, WorldReader::files_read)
    }

    /// Has it look in a game's records for the ids that they hold. Until then there are none.
    pub fn consult(&mut self, records: Records) {
        self.stored = Stored::new(records);
    }

    /// For a watcher, which must note every change before it asks for a [`Job::Look`].
    pub fn touched(&self) -> Touched {
        self.touched.clone()
    }

    /// Does a job, or gives `None` to be asked again in a moment. That is for files that may have
    /// been caught in the middle of a save, when acting on them would evict or alarm somebody.
    pub fn run(&mut self, job: &Job) -> Option<Outcome> {
        let outcome = match job {
            Job::CheckGeography => self.check_geography(),
            _ => self.attempt(job)?,
        };
        Some(Outcome {
            changes: mem::take(&mut self.changes),
            diagnostics: Some(self.world().diagnostics.clone()),
            has_unchecked_geography: self.last_checked.is_some(),
            trouble: self.refused.as_ref().map(|(_, report)| report.clone()),
            ..outcome
        })
    }

    fn attempt(&mut self, job: &Job) -> Option<Outcome> {
        let (reading, glimpse) = (self.read(job), self.glimpse.take());
        let is_news = match &self.refused {
            Some((refused, _)) => *refused != reading,
            None => !reading.as_ref().is_ok_and(FileChanges::is_empty),
        };
        if *job == Job::Look && !is_news {
            return Some(Outcome::default());
        }
        let draft = reading.clone().map_err(|cause| refusal(&cause)).and_then(|changes| {
            Draft::new(&self.live, changes, *job == Job::Reload).map_err(|list| has_errors(&list))
        });
        let takes_away = draft.as_ref().is_ok_and(|draft| draft.takes_away_from(&self.live));
        let is_doubtful = match job {
            Job::Look => (takes_away || draft.is_err()) && glimpse.as_ref() != Some(&reading),
            // A builder who is waiting is put off only once.
            _ => takes_away && glimpse.is_none(),
        };
        if is_doubtful {
            self.glimpse = Some(reading);
            return None;
        }
        Some(match (draft, job) {
            (Err(report), _) => self.refuse(job, reading, report, is_news),
            (Ok(draft), Job::Build(edit)) => {
                self.build(&draft, edit, is_news).unwrap_or_else(Outcome::saying)
            }
            (Ok(draft), _) => self.accept(job, draft, is_news),
        })
    }

    fn read(&mut self, job: &Job) -> Reading {
        let Some(reader) = &mut self.reader else { return Ok(FileChanges::new()) };
        let search = match (self.touched.take(), job) {
            // People type `reload` when they doubt that the watcher has seen a change.
            (Search::Paths(_), Job::Reload) => Search::Stamps,
            // The watcher may not yet have reported a save of the file that is about to be changed.
            (Search::Paths(mut paths), Job::Build(edit)) => {
                let room = self.live.loaded().content.rooms.get(&edit.room);
                paths.extend(room.map(|room| room.file.clone()));
                Search::Paths(paths)
            }
            (search, _) => search,
        };
        reader.read(&mut self.on_disk, search).map_err(|error| error.to_string())?;
        Ok(self.on_disk.changes_since(self.live.files()))
    }

    fn refuse(&mut self, job: &Job, reading: Reading, report: String, is_news: bool) -> Outcome {
        let earlier = self.refused.replace((reading, report.clone()));
        let is_known = earlier.is_some_and(|(_, said)| said == report);
        let news = is_news.then(|| if is_known { STILL_BROKEN } else { &report }.to_owned());
        let answer = match job {
            Job::Build(_) => format!("That was not saved: the files need mending first.\n{report}"),
            _ => report,
        };
        Outcome { answer, news, ..Outcome::default() }
    }

    /// A change that leaves the world as it was, as one to a comment does, troubles nobody.
    fn accept(&mut self, job: &Job, mut draft: Draft, is_news: bool) -> Outcome {
        draft.notes += &self.stored.note_edit(&self.live.loaded().content, &draft);
        let differs = !draft.difference.is_empty() || draft.world().rules != self.world().rules;
        let is_news = is_news && (differs || self.refused.is_some() || !draft.notes.is_empty());
        let answer = report(&draft);
        let world = self.adopt(draft);
        Outcome {
            world: (differs || *job == Job::Reload).then_some(world),
            news: is_news.then(|| answer.clone()),
            answer,
            ..Outcome::default()
        }
    }

    /// `on_disk` is the world as its files are now, which need not be the one in play.
    fn build(
        &mut self,
        on_disk: &Draft,
        edit: &RoomEdit,
        is_news: bool,
    ) -> Result<Outcome, String> {
        let dir = self.reader.as_ref().ok_or(BUILT_IN)?.dir();
        let not_saved = |cause: String| format!("That was not saved: {cause}");
        let live = &self.live.loaded().content;
        let held = match edit.change {
            RoomChange::Dig { .. } | RoomChange::NewItem(_) | RoomChange::NewMob(_) => {
                self.stored.held(live, on_disk).map_err(not_saved)?
            }
            _ => &HeldIds::new(),
        };
        self.used.follow(&on_disk.loader);
        let ids = FreeIds { used: &self.used, held };
        let Plan { changes, summary } = plan(&on_disk.loader, &ids, edit).map_err(not_saved)?;
        let mut all = on_disk.changes.clone();
        all.extend(changes.iter().map(|it| (it.path.clone(), Some(Ok(it.text.clone().into())))));
        let draft = Draft::new(&self.live, all, false)
            .map_err(|list| not_saved(format!("it would add errors.{list}")))?;
        let model = &on_disk.world().content.rooms[&edit.room].file;
        save(dir, on_disk.loader.files(), &changes, model).map_err(not_saved)?;
        let touches = self.stored.note_edit(live, &draft);
        Ok(Outcome {
            answer: format!("{summary}{}{touches}", draft.notes),
            news: is_news.then(|| report(on_disk)),
            world: Some(self.adopt(draft)),
            ..Outcome::default()
        })
    }

    fn adopt(&mut self, Draft { loader, changes, is_geography_checked, .. }: Draft) -> Loaded {
        let before = self.last_checked.take().unwrap_or_else(|| self.world().diagnostics.clone());
        self.last_checked = (!is_geography_checked).then_some(before);
        // The two sets of files are equal, and comparing them stays cheap only while they are shared.
        self.on_disk = loader.files().clone();
        (self.live, self.changes, self.refused) = (loader, changes, None);
        self.used.follow(&self.live);
        self.world().clone()
    }

    fn check_geography(&mut self) -> Outcome {
        let Some(before) = self.last_checked.take() else { return Outcome::default() };
        // A panic must not leave the world in play half checked.
        let mut checked = self.live.clone();
        checked.check_geography();
        let (reported, found) = (&self.world().diagnostics, &checked.loaded().diagnostics);
        let mut warnings = fresh(&before, found);
        warnings.retain(|&it| !reported.in_file(&it.file).any(|known| known == it));
        let answer = listing(&warnings);
        self.live = checked;
        Outcome::saying(answer)
    }
}

fn report(Draft { changes, notes, .. }: &Draft) -> String {
    let paths = Vec::from_iter(changes.keys().map(String::as_str));
    match paths.len() {
        0 => format!("{RELOADED}.{notes}"),
        1..=3 => format!("{RELOADED}: {}.{notes}", paths.join(", ")),
        many => format!("{RELOADED}: {many} files changed.{notes}"),
    }
}

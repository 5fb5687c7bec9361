//! The one way that these tests reach the game.

use std::{cell::RefCell, path::Path, rc::Rc, sync::LazyLock};

use chitter_content::{Loaded, RoomId, RuleOverrides, WorldFiles};
use chitter_game::{CharacterView, Role, RoomView};
use chitter_playtest::{Session, Start};
use chitter_script::load_world;

static DEFAULT_WORLD: LazyLock<(WorldFiles, Loaded)> = LazyLock::new(|| {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
    let files = WorldFiles::read(&dir, crate::GAMES).unwrap();
    let loaded = load_world(&files, &RuleOverrides::default(), crate::GAMES);
    (files, loaded)
});

pub(crate) fn default_world() -> &'static Loaded {
    &DEFAULT_WORLD.1
}

/// The files of the world that ships, to be changed.
pub(crate) fn default_files() -> WorldFiles {
    DEFAULT_WORLD.0.clone()
}

/// The same without those whose paths start with `folder`.
pub(crate) fn default_files_without(folder: &str) -> WorldFiles {
    let mut files = default_files();
    let paths = DEFAULT_WORLD.0.iter().map(|(path, _)| path);
    paths.filter(|path| path.starts_with(folder)).for_each(|path| files.remove(path));
    files
}

/// An admin in the start room.
pub(crate) fn seed(seed: u64) -> Start {
    Start { seed, role: Role::Admin, ..Start::default() }
}

/// An admin of this level in this room.
pub(crate) fn at(room: i32, level: i32, seed: u64) -> Start {
    Start { room: Some(RoomId(room)), level, ..self::seed(seed) }
}

pub(crate) struct Play {
    session: Session,
    /// What `reload` reads.
    pub(crate) files: Rc<RefCell<WorldFiles>>,
}

impl Play {
    /// Plays the world that ships with Chitter.
    pub(crate) fn default_world(start: Start) -> Self {
        Self::start(DEFAULT_WORLD.0.clone(), default_world().clone(), start)
    }

    /// Plays a world of these files, which must have no errors outside scripts that still run.
    pub(crate) fn world(files: WorldFiles, start: Start) -> Self {
        let loaded = load_world(&files, &RuleOverrides::default(), crate::GAMES);
        let errors =
            loaded.diagnostics.iter().filter(|it| it.severity == chitter_content::Severity::Error);
        let errors = errors.filter(|it| !it.file.ends_with(".js") || it.code == "script-syntax");
        assert_eq!(errors.map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
        Self::start(files, loaded, start)
    }

    /// Plays a world whatever its faults.
    pub(crate) fn start(files: WorldFiles, loaded: Loaded, start: Start) -> Self {
        let files = Rc::new(RefCell::new(files));
        let source = files.clone();
        let loader =
            move || Ok(load_world(&source.borrow(), &RuleOverrides::default(), crate::GAMES));
        let mut session = Session::new(loaded, start, loader).unwrap();
        session.take_seen();
        Self { session, files }
    }

    /// Runs lines, and gives what was seen meanwhile.
    #[track_caller]
    pub(crate) fn run(&mut self, lines: &str) -> String {
        let mut seen = String::new();
        for line in lines.lines() {
            self.session.line(line).unwrap();
            seen.extend(self.session.take_seen().iter().map(|message| format!("{message}\n")));
        }
        seen
    }

    /// Runs lines, which must show `expected`.
    #[track_caller]
    pub(crate) fn expect(&mut self, lines: &str, expected: &str) {
        let seen = self.run(lines);
        assert!(seen.contains(expected), "{lines:?} should show {expected:?}, but showed:\n{seen}");
    }

    /// Runs lines, which must not show `unwanted`.
    #[track_caller]
    pub(crate) fn expect_not(&mut self, lines: &str, unwanted: &str) {
        let seen = self.run(lines);
        assert!(!seen.contains(unwanted), "{lines:?} should not show {unwanted:?}:\n{seen}");
    }

    /// Runs lines over and over until `done`, and gives what was seen.
    #[track_caller]
    pub(crate) fn until(&mut self, lines: &str, done: impl Fn(&CharacterView) -> bool) -> String {
        let mut seen = String::new();
        for _ in 0..1000 {
            if done(&self.state()) {
                return seen;
            }
            seen += &self.run(lines);
        }
        panic!("{lines:?} never got there: {:?}", self.state());
    }

    /// Has an admin reload the world from these files, and gives what was seen.
    #[track_caller]
    pub(crate) fn reload_files(&mut self, files: WorldFiles) -> String {
        *self.files.borrow_mut() = files;
        let seen = self.run("reload");
        assert!(!seen.contains("Nothing was reloaded"), "{seen}");
        seen
    }

    pub(crate) fn prompt(&self) -> String {
        self.session.prompt().to_string()
    }

    /// Whether the current character is in the world.
    pub(crate) fn is_present(&self) -> bool {
        self.session.state().is_ok()
    }

    pub(crate) fn state(&self) -> CharacterView {
        self.session.state().unwrap()
    }

    pub(crate) fn room(&self, room: i32) -> RoomView {
        self.session.game().view_room(RoomId(room))
    }

    /// How many mobs of this id are in a room.
    pub(crate) fn mobs(&self, room: i32, mob: i32) -> usize {
        self.room(room).mobs.iter().filter(|it| it.mobid.0 == mob).count()
    }

    /// How many items of this id are in plain sight in a room.
    pub(crate) fn items(&self, room: i32, item: i32) -> usize {
        self.room(room).items.iter().filter(|it| it.0 == item).count()
    }
}

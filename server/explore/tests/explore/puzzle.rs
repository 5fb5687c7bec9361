//! A world and its answer, read from one text.

use std::{fs, path::Path, sync::Arc};

use chitter_content::{Loaded, RuleOverrides, WorldFiles};
use chitter_explore::{Report, Search, explore};
use chitter_playtest::scenario;

use crate::answer::Answer;

pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/worlds");

pub(crate) struct Puzzle {
    name: String,
    header: String,
    pub(crate) answer: Answer,
    pub(crate) files: WorldFiles,
    pub(crate) world: Arc<Loaded>,
    /// The plays that show the answer to be right. They are not among the `files`, so that the
    /// search cannot learn from them.
    pub(crate) solution: Option<String>,
    pub(crate) fault: Option<String>,
}

impl Puzzle {
    pub(crate) fn read(name: &str) -> Self {
        Self::parse(name, &fs::read_to_string(format!("{FOLDER}/{name}.world")).unwrap())
    }

    pub(crate) fn parse(name: &str, text: &str) -> Self {
        let mut header = String::new();
        let mut sections = Vec::new();
        for line in text.lines() {
            match line.strip_prefix("== ") {
                Some(path) => sections.push((path, String::new())),
                None => {
                    sections.last_mut().map_or(&mut header, |it| &mut it.1).extend([line, "\n"])
                }
            }
        }
        let (mut files, mut solution, mut fault) = (WorldFiles::default(), None, None);
        for (path, body) in sections {
            match path {
                "solution.scenario" => solution = Some(body),
                "fault.scenario" => fault = Some(body),
                _ => files.insert(path, complete(path, body)),
            }
        }
        let world = Arc::new(chitter_script::load_world(&files, &RuleOverrides::default(), &[]));
        let answer = Answer::parse(&header);
        Self { name: name.to_owned(), header, answer, files, world, solution, fault }
    }

    pub(crate) fn explore(&self, search: Search<'_>) -> Report {
        explore(&self.world, &self.files, search).unwrap()
    }

    /// Plays a scenario file as `chitter test` does, and gives the first failure.
    pub(crate) fn play(&self, source: &str) -> Result<(), String> {
        let file = WorldFiles::from_iter([("a.scenario", source)]);
        let (scenarios, mistakes) = scenario::parse(&file, "a.scenario", &self.world);
        if let Some(mistake) = mistakes.first() {
            return Err(format!("a mistake at line {}: {}", mistake.line, mistake.message));
        }
        let pool = rayon::ThreadPoolBuilder::new().stack_size(chitter_script::STACK_BYTES);
        let run = || scenarios.iter().try_for_each(|it| it.run(&self.world, it.seeds(None)));
        let outcome = pool.num_threads(1).build().unwrap().install(run);
        outcome.map_err(|it| format!("line {}: {}", it.diagnostic.line, it.diagnostic.message))
    }

    /// Describes the misses, if there are any, and writes the world out so that it can be played.
    pub(crate) fn complain(&self, misses: &[String]) -> Option<String> {
        if misses.is_empty() {
            return None;
        }
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("puzzles").join(&self.name);
        let beside =
            [("expect", Some(&self.header)), ("solution.scenario", self.solution.as_ref())];
        for (path, bytes) in self.files.iter() {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), bytes).unwrap();
        }
        for (extension, text) in beside {
            if let Some(text) = text {
                fs::write(folder.with_extension(extension), text).unwrap();
            }
        }
        Some(format!("{}:\n- {}", folder.display(), misses.join("\n- ")))
    }

    #[track_caller]
    pub(crate) fn assert_no(&self, misses: &[String]) {
        if let Some(complaint) = self.complain(misses) {
            panic!("{complaint}");
        }
    }
}

/// Adds the required keys that a path such as `items/2-iron_key.yaml` implies. They go at the end,
/// so that the lines keep their numbers.
fn complete(path: &str, mut body: String) -> String {
    let Some(stem) = path.strip_suffix(".yaml") else { return body };
    let (folder, file) = stem.rsplit_once('/').unwrap_or_default();
    let Some((id, name)) = file.split_once('-').filter(|(id, _)| id.parse::<u32>().is_ok()) else {
        return body;
    };
    let name = &*name.replace('_', " ");
    let character = format!("{{name: {name}}}");
    let keys: &[(&str, &str)] = match folder.split_once('/').unwrap_or((folder, "")) {
        ("rooms", zone) => {
            &[("roomid", id), ("zone", zone), ("title", name), ("description", "Nothing stirs.")]
        }
        ("mobs", _) => &[("mobid", id), ("character", &character)],
        ("items", _) => &[("itemid", id), ("name", name)],
        ("buffs", _) => &[("buffid", id), ("name", name)],
        ("quests", _) => &[("questid", id), ("name", name), ("steps", "[{id: start}, {id: end}]")],
        _ => &[],
    };
    for (key, value) in keys {
        if !body.lines().any(|line| line.starts_with(&format!("{key}:"))) {
            body += &format!("{key}: {value}\n");
        }
    }
    body
}

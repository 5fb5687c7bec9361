//! A world and what is expected of it, written in a few lines.
//!
//! | A line | Is |
//! |---|---|
//! | `# WORDS` | The start of a case |
//! | `room 2: KEYS` | A definition, without the keys that each must have. Indented lines go on with it |
//! | `room 2.js: CODE` | Its script |
//! | `PATH: TEXT` | Any other file |
//! | `warns: FILE:LINE CODE: MESSAGE` | A warning of the proofs. With ` // HELP`, the start of its help too |
//! | `loads: CODES` | The codes of the loader's own diagnostics |
//! | `impossible: IDS` | The quests that nobody can finish |
//! | `play: LINE; LINE` | A scenario that must pass. A line that is no `check` or `wait` is typed |

use std::{collections::BTreeSet, sync::Arc, thread};

use chitter_content::{Loaded, RuleOverrides, WorldFiles};
use chitter_playtest::scenario;
use chitter_proof::Proof;

const MOBS: [&str; 4] = ["elder", "thief", "smith", "crow"];
const ITEMS: [&str; 4] = ["key", "pearl", "pick", "chest"];

#[derive(Default)]
pub(crate) struct Case {
    files: WorldFiles,
    world: Arc<Loaded>,
    warnings: Vec<String>,
    codes: String,
    impossible: String,
    play: Option<String>,
}

pub(crate) fn run_all(cases: &str) {
    let cases = Vec::from_iter(cases.split("\n# ").skip(1).map(|it| it.split_once('\n').unwrap()));
    assert!(!cases.is_empty());
    assert_all(cases.into_iter().map(|(title, text)| (title, Case::parse(text))));
}

pub(crate) fn assert_all<'a>(cases: impl Iterator<Item = (&'a str, Case)>) {
    let misses =
        cases.filter_map(|(title, case)| Some(format!("# {title}\n{}", case.judge().err()?)));
    let misses = Vec::from_iter(misses);
    assert!(misses.is_empty(), "\n{}", misses.join("\n\n"));
}

impl Case {
    pub(crate) fn parse(text: &str) -> Self {
        let mut case = Self::default();
        case.define("room 1", "");
        for entry in text.replace("\n  ", "\r").lines().filter(|it| !it.is_empty()) {
            let (head, body) = entry.split_once(':').unwrap();
            let body = body.trim_start_matches(' ').replace('\r', "\n");
            match head {
                "warns" => case.warnings.push(body.replace('\n', " ")),
                "loads" => case.codes = body,
                "impossible" => case.impossible = body,
                "play" => case.play = Some(body),
                _ => case.define(head, &body),
            }
        }
        case.world =
            Arc::new(chitter_script::load_world(&case.files, &RuleOverrides::default(), &[]));
        case
    }

    fn define(&mut self, head: &str, body: &str) {
        let Some((kind, id)) = head.split_once(' ') else { return self.files.insert(head, body) };
        if id.ends_with(".js") {
            let folder = if kind == "mob" { "mobs/scripts".to_owned() } else { format!("{kind}s") };
            return self.files.insert(format!("{folder}/{id}"), body);
        }
        let name = |names: [&'static str; 4]| {
            *names.get(id.parse::<usize>().unwrap() - 1).unwrap_or(&"thing")
        };
        let usual = match kind {
            "room" => "zone: Vale\ntitle: Glade\ndescription: Grass.".to_owned(),
            "mob" => format!("character: {{name: {}}}", name(MOBS)),
            "item" => format!("name: {}", name(ITEMS)),
            "quest" => "name: Errand\nsteps: [{id: start}, {id: end}]".to_owned(),
            _ => "name: thing".to_owned(),
        };
        let is_lacking =
            |line: &&str| !body.lines().any(|it| it.split(':').next() == line.split(':').next());
        let usual = Vec::from_iter(usual.lines().filter(is_lacking)).join("\n");
        self.files
            .insert(format!("{kind}s/{id}.yaml"), format!("{body}\n{usual}\n{kind}id: {id}\n"));
    }

    pub(crate) fn prove(&self) -> Proof {
        chitter_proof::prove(&self.world, &self.files)
    }

    fn judge(&self) -> Result<(), String> {
        let proof = self.prove();
        let shown = proof.diagnostics.iter().map(|it| {
            format!("{}:{} {}: {} // {}", it.file, it.line, it.code, it.message, it.help)
        });
        let shown = Vec::from_iter(shown);
        let fits = |(shown, wanted): (&String, &String)| match wanted.contains(" // ") {
            true => shown.starts_with(wanted),
            false => shown.split(" // ").next() == Some(wanted),
        };
        if shown.len() != self.warnings.len() || !shown.iter().zip(&self.warnings).all(fits) {
            return Err(format!("warns: {}", shown.join("\nwarns: ")));
        }
        let mut own = chitter_proof::diagnostics(&self.world, &self.files);
        own.retain(|it| !proof.diagnostics.contains(it));
        let codes = BTreeSet::from_iter(own.iter().map(|it| it.code));
        if !codes.into_iter().eq(self.codes.split_whitespace()) {
            return Err(format!(
                "loads: {:#?}",
                Vec::from_iter(own.iter().map(ToString::to_string))
            ));
        }
        let is_placed = proof.impossible.values().all(|it| self.files.has(&it.file));
        if !is_placed
            || !proof
                .impossible
                .keys()
                .map(ToString::to_string)
                .eq(self.impossible.split_whitespace())
        {
            return Err(format!("impossible: {:?}", proof.impossible));
        }
        match &self.play {
            Some(lines) => self.play(lines),
            None if shown.is_empty() && self.codes.is_empty() && self.impossible.is_empty() => {
                Err("a sound world must be played".to_owned())
            }
            None => Ok(()),
        }
    }

    fn play(&self, lines: &str) -> Result<(), String> {
        let lines =
            lines.split([';', '\n']).map(str::trim).filter(|it| !it.is_empty()).map(|line| {
                let is_typed =
                    !["check ", "wait ", "repeat", "until "].iter().any(|it| line.starts_with(it));
                format!("{}{line}\n", if is_typed { "> " } else { "" })
            });
        let source = format!("scenario: It can be done\nlevel: 30\n{}", String::from_iter(lines));
        let file = WorldFiles::from_iter([("a.scenario", source)]);
        let (scenarios, mistakes) = scenario::parse(&file, "a.scenario", &self.world);
        if let Some(mistake) = mistakes.first() {
            return Err(mistake.to_string());
        }
        let run = || {
            scenarios[0]
                .run(&self.world, scenarios[0].seeds(None))
                .map_err(|it| it.diagnostic.to_string())
        };
        thread::scope(|scope| {
            let player = thread::Builder::new().stack_size(chitter_script::STACK_BYTES);
            player.spawn_scoped(scope, run).unwrap().join().unwrap()
        })
    }
}

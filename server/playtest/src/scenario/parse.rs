//! Puts the lines of a file together into scenarios.

use std::mem;

use chitter_content::{Diagnostic, Loaded, WorldFiles};

use super::{
    Action, Scenario, Step,
    condition::Condition,
    every_step,
    line::Line,
    mistake::{Mistake, Place},
    setup::Setup,
};

const CODE: &str = "scenario-mistake";
const DEEPEST_REPEAT: usize = 10;

/// Reads the scenarios in one of `files`, which are about `world`. A scenario with a mistake is
/// reported and left out, and a mistake above the first title leaves them all out. A file that is
/// not UTF-8 gets a warning, which leaves nothing out.
pub fn parse(files: &WorldFiles, file: &str, world: &Loaded) -> (Vec<Scenario>, Vec<Diagnostic>) {
    let (source, mut diagnostics) = files.checked_source(file);
    let Some(source) = source else { return (Vec::new(), diagnostics) };
    let mut sections = vec![Section::default()];
    let mut current = 0;
    for (text, number) in source.lines().zip(1..) {
        let (place, text) = (Place::of(number, text), text.trim());
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let line = Line::parse(text, world);
        if let Line::Title(_) | Line::Wrong(_, Some("scenario")) = line {
            sections.push(Section { setup: sections[0].setup.clone(), ..Section::default() });
            current += 1;
        }
        sections[current].add(line, place, world);
    }

    let (mut scenarios, mut mistakes) = (Vec::new(), Vec::new());
    let mut shared = sections.remove(0);
    if shared.mistakes.is_empty() && (shared.first_step.is_some() || sections.is_empty()) {
        let message = if shared.first_step.is_some() {
            "this line is not in a scenario"
        } else {
            "this file has no scenario in it"
        };
        let mistake = Mistake::new(message, "begin with a title, as in `scenario: The door opens`");
        shared.mistakes.push((shared.first_step.unwrap_or(Place::FILE), mistake));
    }
    for section in sections {
        match section.finish(file, shared.mistakes.is_empty()) {
            Ok(scenario) => scenarios.extend(scenario),
            Err(found) => mistakes.extend(found),
        }
    }
    mistakes.append(&mut shared.mistakes);
    mistakes.sort_by_key(|(place, _)| *place);
    diagnostics.extend(mistakes.into_iter().map(|(place, it)| it.at(CODE, file, place)));
    diagnostics.sort_by_key(|it| it.line);
    (scenarios, diagnostics)
}

/// A title and the lines under it, or the shared settings above the first title.
#[derive(Default)]
struct Section {
    title: Option<(String, Place)>,
    setup: Setup,
    keys: Vec<&'static str>,
    first_step: Option<Place>,
    /// The steps of the innermost open `repeat`, or else of the scenario.
    steps: Vec<Step>,
    open: Vec<OpenRepeat>,
    mistakes: Vec<(Place, Mistake)>,
}

struct OpenRepeat {
    place: Place,
    times: u32,
    /// The steps that come before this `repeat`.
    before: Vec<Step>,
}

impl Section {
    fn add(&mut self, line: Line<'_>, place: Place, world: &Loaded) {
        if let Line::Step(_) | Line::Repeat(_) = line {
            self.first_step.get_or_insert(place);
        }
        let outcome = match line {
            Line::Title("") => Err(Mistake::new("the title is missing", "say what this tests")),
            Line::Title(title) => {
                self.title = Some((title.replace(char::is_control, " "), place));
                Ok(())
            }
            Line::Setting(key, value) => self.set(key, value, world),
            Line::Step(action) => {
                self.steps.push(Step { place, action });
                Ok(())
            }
            Line::Repeat(times) => self.open(place, times),
            Line::Wrong(mistake, Some("repeat")) => self.open(place, Err(mistake)),
            Line::Close(until) => self.close(place, until),
            Line::Wrong(mistake, Some("until" | "end")) => self.close(place, Err(mistake)),
            Line::Wrong(mistake, _) => Err(mistake),
        };
        self.mistakes.extend(outcome.err().map(|mistake| (place, mistake)));
    }

    fn set(&mut self, key: &'static str, value: &str, world: &Loaded) -> Result<(), Mistake> {
        if self.first_step.is_some() {
            let help = match key {
                "room" | "level" | "gold" => format!("to check it, write `check {key}: ...`"),
                _ => "move it up, under the title".to_owned(),
            };
            return Err(Mistake::new(format!("`{key}:` is a setting, but play has begun"), help));
        }
        // `seed` and `seeds` are one setting.
        let singular = key.trim_end_matches('s');
        if self.keys.contains(&singular) {
            return Err(Mistake::new(format!("`{key}` is set twice"), "keep one of the lines"));
        }
        self.keys.push(singular);
        self.setup.set(key, value, &world.content)
    }

    fn open(&mut self, place: Place, times: Result<u32, Mistake>) -> Result<(), Mistake> {
        let before = mem::take(&mut self.steps);
        self.open.push(OpenRepeat { place, times: *times.as_ref().unwrap_or(&0), before });
        if self.open.len() == DEEPEST_REPEAT + 1 {
            return Err(Mistake::new("repeats are nested too deeply", "split the scenario up"));
        }
        times.map(drop)
    }

    fn close(
        &mut self,
        place: Place,
        until: Result<Option<Condition>, Mistake>,
    ) -> Result<(), Mistake> {
        let Some(OpenRepeat { times, before, .. }) = self.open.pop() else {
            let help = "put `repeat` above the lines to repeat, or write `wait until ...`";
            return until.and(Err(Mistake::new("there is no `repeat` for this to close", help)));
        };
        let (body, until) = (mem::replace(&mut self.steps, before), until?);
        // A scenario with a mistake is not kept. Dropping its steps also stops them from nesting
        // too deeply.
        if self.mistakes.is_empty() {
            if body.is_empty() {
                let help = "put the lines to repeat between `repeat` and this one";
                return Err(Mistake::new("this repeats nothing", help));
            }
            self.steps.push(Step { place, action: Action::Repeat { times, body, until } });
        }
        Ok(())
    }

    /// The finished scenario, or its mistakes. It is `None` if the shared settings are not `sound`.
    fn finish(self, file: &str, sound: bool) -> Result<Option<Scenario>, Vec<(Place, Mistake)>> {
        let Self { title, setup, steps, open, mut mistakes, .. } = self;
        mistakes.extend(open.iter().map(|repeat| {
            let help = "follow its lines with `end`, or with a line like `until see: a door`";
            (repeat.place, Mistake::new("this `repeat` is never closed", help))
        }));
        match title {
            _ if !mistakes.is_empty() => Err(mistakes),
            Some((title, place)) if sound => {
                let scenario = Scenario { title, file: file.to_owned(), place, setup, steps };
                scenario.proves_nothing().map_or(Ok(Some(scenario)), |it| Err(vec![it]))
            }
            _ => Ok(None),
        }
    }
}

impl Scenario {
    fn proves_nothing(&self) -> Option<(Place, Mistake)> {
        let is_check = |step: &&Step| match step.action {
            Action::Check(_) | Action::Rate(..) | Action::WaitUntil(_) => true,
            Action::Repeat { ref until, .. } => until.is_some(),
            Action::Type(_) | Action::Direct(..) | Action::Switch(_) => false,
        };
        if !every_step(&self.steps).iter().any(is_check) {
            let help = "add a line such as `see: some words` after a command";
            return Some((self.place, Mistake::new("this scenario checks nothing", help)));
        }
        let runs_once = self.setup.seeds.start() == self.setup.seeds.end();
        let rate =
            self.steps.iter().find(|it| runs_once && matches!(it.action, Action::Rate(..)))?;
        let help = "put `seeds: 1-1000` under the title";
        Some((rate.place, Mistake::new("one run cannot show a rate", help)))
    }
}

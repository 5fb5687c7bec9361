//! One run of a scenario, with one seed.

use std::{collections::BTreeMap, sync::Arc};

use chitter_content::Loaded;
use chitter_text::{count, text};

use super::{
    Action, Scenario, Step,
    condition::{Condition, Finding, comparable},
    mistake::{Mistake, Place, quote},
    setup::Setup,
    transcript::Transcript,
};
use crate::{
    PlayError, Session, Start,
    session::{Shown, with_open_zones},
};

/// How long `wait until` waits.
const PATIENCE_ROUNDS: u32 = 1000;

/// The lines and rounds that one run may take together, so that every scenario ends.
const BUDGET: u64 = 1_000_000;

/// The tally of each rate, by the place of its line.
pub(super) type Tallies = BTreeMap<Place, Tally>;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) hits: u64,
    pub(super) tries: u64,
}

/// Why a run stopped short.
pub(super) struct Stop {
    pub(super) place: Place,
    pub(super) mistake: Mistake,
    pub(super) transcript: Transcript,
}

pub(super) fn play(scenario: &Scenario, world: &Arc<Loaded>, seed: u64) -> Result<Tallies, Stop> {
    let (setup, place) = (&scenario.setup, scenario.place);
    // A scenario must give the same result while its zone is being built as after it opens.
    let world = with_open_zones(Loaded::clone(world), |_| true);
    let &Setup { room, level, role, .. } = setup;
    let start = Start { seed, name: setup.name.clone(), room, level, role };
    let session =
        Session::new(world.clone(), start, move || Ok(world.clone())).map_err(|why| Stop {
            place,
            mistake: Mistake::new(format!("the game cannot start: {why}"), "run `chitter check`"),
            transcript: Transcript::default(),
        })?;
    let mut run = Run {
        session,
        setup,
        place,
        current: &setup.name,
        seen: BTreeMap::new(),
        transcript: Transcript::default(),
        tallies: Tallies::new(),
        budget: BUDGET,
    };
    match run.arrive().and_then(|()| run.steps(&scenario.steps)) {
        Ok(()) => Ok(run.tallies),
        Err(mistake) => Err(Stop { place: run.place, mistake, transcript: run.transcript }),
    }
}

struct Run<'a> {
    session: Session,
    setup: &'a Setup,
    /// The place of the step that is running.
    place: Place,
    current: &'a str,
    /// What each character has been shown since they last typed, ready to compare.
    seen: BTreeMap<&'a str, String>,
    transcript: Transcript,
    tallies: Tallies,
    budget: u64,
}

impl<'a> Run<'a> {
    fn steps(&mut self, steps: &'a [Step]) -> Result<(), Mistake> {
        steps.iter().try_for_each(|step| self.step(step))
    }

    fn step(&mut self, Step { place, action }: &'a Step) -> Result<(), Mistake> {
        self.place = *place;
        self.spend(1)?;
        match action {
            Action::Type(line) => {
                self.seen.insert(self.current, String::new());
                self.transcript.push(text![self.session.prompt(), line]);
                self.send(line)
            }
            Action::Direct(directive, rounds) => {
                self.spend(*rounds)?;
                self.transcript.push(text!["(", directive, ")"]);
                self.send(&format!("/{directive}"))
            }
            Action::Switch(name) => {
                self.transcript.push(text!["(as ", name, ")"]);
                self.session.line(&format!("/as {name}"))?;
                self.current = name;
                if self.seen.contains_key(self.current) { self.listen() } else { self.arrive() }
            }
            Action::Check(condition) => self.require(condition, ""),
            Action::Rate(_, condition) => {
                let holds = self.test(condition)?.holds;
                let tally = self.tallies.entry(*place).or_default();
                tally.hits += u64::from(holds);
                tally.tries += 1;
                Ok(())
            }
            Action::WaitUntil(condition) => {
                self.transcript.push(text!["(wait until ", &condition.written, ")"]);
                for _ in 0..PATIENCE_ROUNDS {
                    if self.test(condition)?.holds {
                        break;
                    }
                    self.spend(1)?;
                    self.send("/wait 1 round")?;
                }
                self.require(condition, &format!(" within {PATIENCE_ROUNDS} rounds"))
            }
            Action::Repeat { times, body, until } => {
                for _ in 0..*times {
                    self.steps(body)?;
                    self.place = *place;
                    if let Some(until) = until
                        && self.test(until)?.holds
                    {
                        return Ok(());
                    }
                }
                let within = format!(" within {}", count(*times, "repeat"));
                until.as_ref().map_or(Ok(()), |until| self.require(until, &within))
            }
        }
    }

    fn test(&self, condition: &Condition) -> Result<Finding, PlayError> {
        condition.test(&self.session, self.seen.get(self.current).map_or("", |it| it))
    }

    fn require(&self, condition: &Condition, within: &str) -> Result<(), Mistake> {
        let Finding { holds, found } = self.test(condition)?;
        let expected = || format!("expected {}{within}", quote(&condition.written));
        if holds { Ok(()) } else { Err(Mistake::new(expected(), found)) }
    }

    fn spend(&mut self, cost: u64) -> Result<(), Mistake> {
        self.budget = self.budget.checked_sub(cost).ok_or_else(|| {
            let message = format!("this run is longer than {BUDGET} lines and rounds");
            Mistake::new(message, "wait or repeat less")
        })?;
        Ok(())
    }

    fn send(&mut self, line: &str) -> Result<(), Mistake> {
        self.session.line(line)?;
        self.listen()
    }

    /// Collects what the current character has been shown, and fails on any script error.
    fn listen(&mut self) -> Result<(), Mistake> {
        let seen = self.seen.entry(self.current).or_default();
        for shown in self.session.take_shown() {
            if let Shown::Told(message) = &shown {
                *seen += &comparable(&message.to_string());
                seen.push(' ');
            }
            let (Shown::Told(message) | Shown::Logged(message)) = shown;
            self.transcript.push(message);
        }
        let mut faults = self.session.take_script_faults().into_iter();
        faults.find(|it| !self.setup.faulty_scripts.contains(&it.file)).map_or(Ok(()), |fault| {
            let message = format!("script error at {fault}").replace(char::is_control, " ");
            Err(Mistake::new(message, format!("mend line {} of {}", fault.line, fault.file)))
        })
    }

    /// Gives a new character the items and gold in the settings, and collects what it saw on
    /// arrival.
    fn arrive(&mut self) -> Result<(), Mistake> {
        let items = self.setup.items.iter().map(|item| format!("/set item {item}"));
        for line in items.chain(self.setup.gold.map(|gold| format!("/set gold {gold}"))) {
            self.session.line(&line)?;
        }
        self.listen()
    }
}

impl From<PlayError> for Mistake {
    fn from(error: PlayError) -> Self {
        Self::new("this line cannot be carried out", error.to_string())
    }
}

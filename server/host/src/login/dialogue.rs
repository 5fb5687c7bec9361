//! The questions at the first prompt, and their one-line forms.

use chitter_content::{Race, RaceId};
use chitter_game::{NameError, UserId, proper_name};
use chitter_protocol::LinkId;
use chitter_text::{Text, Tone, first_word, text};

use super::{Application, Stage, clients::SCREEN_READER};
use crate::{Host, passwords::Password};

const SHORTEST_PASSWORD: usize = 4;

/// The link's next stage, or else why the line was refused and the stage to go back to.
type Next = Result<Stage, (Text, Stage)>;

fn back_to(stage: Stage) -> impl FnOnce(Text) -> (Text, Stage) {
    |reason| (reason, stage)
}

pub(super) fn new_password(typed: &str) -> Result<Password, Text> {
    if typed.chars().count() < SHORTEST_PASSWORD {
        return Err(text![
            "A password needs at least ",
            SHORTEST_PASSWORD,
            " characters. A few words are best."
        ]);
    }
    Ok(Password(typed.to_owned()))
}

fn instructions() -> Text {
    let typed = |line| Tone::Command.paint(line);
    text![
        "Type your character's name. If you are new, type the name that you would like.\n",
        Tone::Faint.paint(text![
            "In one line: ",
            typed("connect NAME PASSWORD"),
            " or ",
            typed("create NAME PASSWORD"),
            "."
        ])
    ]
}

impl Host {
    pub(crate) fn greet(&mut self, link: LinkId) {
        let welcome = Tone::Heading.paint(text!["Welcome to ", &self.game.rules().name, "."]);
        let offer = self.screen_reader_offer();
        self.links.say(link, text!["\n", welcome, "\n", offer, "\n", instructions()]);
        self.links.ready(link);
    }

    /// Handles a line from a link that is not playing. A refused line is never repeated back, since
    /// it may have been a password.
    pub(crate) fn login_line(&mut self, link: LinkId, line: &str) {
        let Some(stage) = self.links.get(link).map(|link| link.stage.clone()) else { return };
        let line = line.trim();
        let next = match stage {
            Stage::Name => self.first_line(link, line).map_err(back_to(Stage::Name)),
            Stage::Interrupted => Ok(Stage::Name),
            Stage::Password(_) if line.is_empty() => Ok(Stage::Name),
            Stage::Password(user) => {
                self.check_password(link, user, line, true).map_err(back_to(stage))
            }
            Stage::NewName if line.is_empty() => Ok(Stage::Name),
            Stage::NewName => self.free_name(line).map(Stage::NewPassword).map_err(back_to(stage)),
            Stage::ConfirmName(ref name) => match line.to_lowercase().as_str() {
                "y" | "yes" => Ok(Stage::NewPassword(name.clone())),
                "n" | "no" => Ok(Stage::Name),
                _ => Err((text!["Please answer yes or no."], stage)),
            },
            Stage::NewPassword(ref name) => match new_password(line) {
                Ok(password) => Ok(Stage::RepeatPassword(name.clone(), password)),
                Err(reason) => Err((reason, stage)),
            },
            Stage::RepeatPassword(name, password) if password.0 != line => {
                Err((text!["Those two were not the same."], Stage::NewPassword(name)))
            }
            Stage::RepeatPassword(name, password) => self.offer_races(link, name, password),
            Stage::Race(ref name, ref password) => match self.chosen_race(line) {
                Some(race) => self.apply(link, name.clone(), password.clone(), Some(race)),
                None => Err((text!["Type one of the names or numbers in the list."], stage)),
            },
            Stage::Replacing(replacement) => Ok(self.replacing_line(link, replacement, line)),
            Stage::Checking { .. }
            | Stage::Registering(_)
            | Stage::Playing(_)
            | Stage::Waiting(_)
            | Stage::Changing(..)
            | Stage::Closing => {
                return;
            }
        };
        let next = next.unwrap_or_else(|(reason, stage)| {
            self.links.say(link, reason);
            stage
        });
        match next {
            Stage::Closing => self.links.close(link),
            _ if next.prompt(&self.game).is_none() => {}
            _ => self.links.ready(link),
        }
        self.links.set_stage(link, next);
    }

    fn first_line(&mut self, link: LinkId, line: &str) -> Result<Stage, Text> {
        let (word, rest) = first_word(line);
        let (name, password) = first_word(rest);
        match word.to_lowercase().as_str() {
            "" => Ok(Stage::Name),
            "help" | "?" => Err(instructions()),
            "quit" => {
                self.links.say(link, "Goodbye.");
                Ok(Stage::Closing)
            }
            "claim" => Err(text!["Log in or make a character first, then type that again."]),
            "new" | "create" if name.is_empty() => Ok(Stage::NewName),
            "new" | "create" if password.is_empty() => self.free_name(name).map(Stage::NewPassword),
            "new" | "create" => {
                let application =
                    Application { name: self.free_name(name)?, race: None, guided: false };
                self.register(link, application, new_password(password)?)
            }
            "connect" if name.is_empty() => Err(text!["Usage: connect NAME PASSWORD"]),
            "connect" if password.is_empty() => self.known_name(name).map(Stage::Password),
            "connect" => self.check_password(link, self.known_name(name)?, password, false),
            _ if self.game.is_name_taken(line) => self.known_name(line).map(Stage::Password),
            SCREEN_READER => self.choose_screen_reader(link, rest),
            "resume" if !rest.is_empty() => self.resume(link, rest),
            _ => self.free_name(line).map(Stage::ConfirmName),
        }
    }

    fn known_name(&self, typed: &str) -> Result<UserId, Text> {
        self.accounts.named(typed).ok_or_else(|| match self.game.is_name_taken(typed) {
            true => text!["That character's account has another name. Log in with that one."],
            false => text!["There is no character of that name."],
        })
    }

    /// Checks that `typed` can be a new character's name, and returns that name.
    pub(super) fn free_name(&self, typed: &str) -> Result<String, Text> {
        let name = proper_name(typed).map_err(|error| text![error.to_string()])?;
        if name.eq_ignore_ascii_case(SCREEN_READER) {
            return Err(text![NameError::Reserved.to_string()]);
        }
        let is_a_mob =
            self.game.content().mobs.values().any(|mob| mob.name.eq_ignore_ascii_case(&name));
        if is_a_mob || self.game.is_name_taken(&name) {
            return Err(text!["The name ", name, " is taken."]);
        }
        Ok(name)
    }

    /// The races on offer, the world's default first.
    fn races(&self) -> Vec<&Race> {
        let mut races: Vec<&Race> = self.game.selectable_races().collect();
        races.sort_by_key(|race| race.id != self.game.rules().start_race);
        races
    }

    fn offer_races(&mut self, link: LinkId, name: String, password: Password) -> Next {
        let races = self.races();
        if races.len() < 2 {
            return self.apply(link, name, password, races.first().map(|race| race.id));
        }
        let entry = |(race, number): (&&Race, usize)| {
            text!["  ", number, ". ", Tone::Heading.paint(&race.name), ": ", &race.description]
        };
        self.links.say(link, Text::join(races.iter().zip(1..).map(entry), "\n"));
        Ok(Stage::Race(name, password))
    }

    fn chosen_race(&self, typed: &str) -> Option<RaceId> {
        let (races, typed) = (self.races(), typed.to_lowercase());
        let by_name = || races.iter().find(|race| race.name.to_lowercase().starts_with(&typed));
        let by_number =
            typed.parse::<usize>().ok().and_then(|number| races.get(number.checked_sub(1)?));
        by_number.or_else(by_name).map(|race| race.id)
    }

    fn apply(
        &mut self,
        link: LinkId,
        name: String,
        password: Password,
        race: Option<RaceId>,
    ) -> Next {
        self.register(link, Application { name, race, guided: true }, password)
            .map_err(back_to(Stage::Name))
    }
}

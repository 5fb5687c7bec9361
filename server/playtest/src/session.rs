//! One run of the game, with characters taking turns at the keyboard.

mod player;

use std::{mem, sync::Arc};

use chitter_content::{Difference, Loaded, RoomId, Zone};
use chitter_editing::{Job, Outcome, Records, WorldFolder, reload_from};
use chitter_game::{
    Adjustment, Arrival, Change, CharacterView, Game, Input, NameError, Output, Request, Rights,
    Role, RoleChange, SavedActor, SavedWorld, Urgency, UserId, proper_name, script::ScriptFault,
};
use chitter_text::{Text, text};

use crate::{PlayError, Start, directive::Directive};

/// Every run starts at the first moment of 2026, so that scripts' dates repeat too.
pub const START_MS: u64 = 1_767_225_600_000;

const NO_BUILDING: &str =
    "Nothing can be built in a scenario, which never changes the world's files.";
const NEEDS_A_SERVER: &str = "Only a running server can do that.";

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("there is no room {0}")]
    Room(RoomId),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Scripts(#[from] chitter_script::EngineError),
    #[error(transparent)]
    World(#[from] chitter_game::NoRooms),
}

/// A message on a character's screen.
pub(crate) enum Shown {
    Told(Arc<Text>),
    /// A line of `console.log`, which a player on a server would not see.
    Logged(Arc<Text>),
}

struct Character {
    user: UserId,
    name: String,
    rights: Rights,
    /// What the character has been told since it was last at the keyboard.
    unseen: Vec<Shown>,
    /// The character's record while it has quit, from which it comes back.
    saved: Option<SavedActor>,
}

/// [`WorldFolder::run`], or a stand-in for it.
type Work = dyn FnMut(&Job, Records) -> Option<Outcome>;

pub struct Session {
    game: Game,
    editor: Box<Work>,
    start: Start,
    characters: Vec<Character>,
    current: usize,
    script_faults: Vec<ScriptFault>,
    shut_down: bool,
}

impl Session {
    /// Starts a run in `world` that writes no file. `loader` reads the world again, for `reload`.
    pub fn new(
        world: Loaded,
        start: Start,
        loader: impl Fn() -> Result<Loaded, String> + 'static,
    ) -> Result<Self, StartError> {
        let mut live = world.clone();
        Self::begin(world, start, move |job, _| match job {
            Job::Build(_) => Some(Outcome::saying(NO_BUILDING)),
            _ => Some(reload_from(&mut live, loader())),
        })
    }

    /// Starts a run in which builders can change the world's files.
    pub fn in_folder(mut folder: WorldFolder, start: Start) -> Result<Self, StartError> {
        Self::begin(folder.world().clone(), start, move |job, records| {
            folder.consult(records);
            folder.run(job)
        })
    }

    fn begin(
        world: Loaded,
        start: Start,
        editor: impl FnMut(&Job, Records) -> Option<Outcome> + 'static,
    ) -> Result<Self, StartError> {
        if let Some(room) = start.room.filter(|room| !world.content.rooms.contains_key(room)) {
            return Err(StartError::Room(room));
        }
        let setup = chitter_script::setup(for_run(world, &start))?;
        let game = Game::new(setup, SavedWorld::default(), start.seed, START_MS)?;
        let name = start.name.clone();
        let mut session = Self {
            game,
            editor: Box::new(editor),
            start,
            characters: Vec::new(),
            current: 0,
            script_faults: Vec::new(),
            shut_down: false,
        };
        session.switch_to(&name)?;
        session.collect();
        Ok(session)
    }

    /// Runs a command as the current character, or a directive. It returns the answer to `/state`
    /// or `/zone`; all other output goes to [`Self::take_seen`].
    pub fn line(&mut self, line: &str) -> Result<Option<serde_json::Value>, PlayError> {
        let mut answer = None;
        match line.trim().strip_prefix('/') {
            None => _ = self.game.apply(Input::line(self.present_user()?, line)),
            Some(line) => match Directive::parse(line, self.game.content(), self.game.rules())? {
                Directive::Wait { millis } => {
                    _ = self.game.apply(Input::Advance(self.game.now() + millis))
                }
                Directive::As(name) => self.switch_to(name)?,
                Directive::Set(Adjustment::QuestCount(quest, _))
                    if !self.state()?.quest_counts.contains_key(&quest) =>
                {
                    return Err(PlayError::NothingCounted(quest));
                }
                Directive::Set(adjustment) => {
                    _ = self.game.apply(Input::Adjust(self.present_user()?, adjustment))
                }
                Directive::State => answer = Some(serde_json::json!(self.state()?)),
                Directive::Zone(name) => answer = Some(self.zone(name)?),
            },
        }
        self.collect();
        Ok(answer)
    }

    /// What the current character has been told since the last call.
    pub fn take_seen(&mut self) -> Vec<Arc<Text>> {
        self.take_shown().into_iter().map(|(Shown::Told(it) | Shown::Logged(it))| it).collect()
    }

    /// The same as [`Self::take_seen`], for a caller that tells scripts' logs from the rest.
    pub(crate) fn take_shown(&mut self) -> Vec<Shown> {
        mem::take(&mut self.characters[self.current].unseen)
    }

    /// The scripts that have failed since the last call.
    pub fn take_script_faults(&mut self) -> Vec<ScriptFault> {
        mem::take(&mut self.script_faults)
    }

    pub fn state(&self) -> Result<CharacterView, PlayError> {
        let character = &self.characters[self.current];
        self.game
            .view_character(character.user)
            .ok_or_else(|| PlayError::Absent(character.name.clone()))
    }

    pub fn prompt(&self) -> Text {
        self.game.prompt(self.characters[self.current].user)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether an admin has typed `shutdown`.
    pub fn is_shut_down(&self) -> bool {
        self.shut_down
    }

    fn present_user(&self) -> Result<UserId, PlayError> {
        let Character { user, name, .. } = &self.characters[self.current];
        if self.game.is_playing(*user) { Ok(*user) } else { Err(PlayError::Absent(name.clone())) }
    }

    fn zone(&self, name: &str) -> Result<serde_json::Value, PlayError> {
        let zone = self.game.content().find_zone(name)?;
        Ok(serde_json::json!({ "rooms": self.game.view_zone(zone) }))
    }

    fn switch_to(&mut self, name: &str) -> Result<(), NameError> {
        let name = proper_name(name)?;
        let known = self.characters.iter().position(|character| character.name == name);
        self.current = known.unwrap_or(self.characters.len());
        if let Some(character) = self.characters.get_mut(self.current) {
            if let Some(saved) = character.saved.take() {
                self.game.apply(Input::enter(
                    character.user,
                    character.rights.role,
                    Arrival::Returning(Box::new(saved)),
                ));
            }
            return Ok(());
        }
        let user = UserId(self.current as u32 + 1);
        self.characters.push(Character {
            user,
            name: name.clone(),
            rights: self.start.role.into(),
            unseen: Vec::new(),
            saved: None,
        });
        self.start.admit(&mut self.game, user, name);
        Ok(())
    }

    fn character(&mut self, user: UserId) -> &mut Character {
        &mut self.characters[user.0 as usize - 1]
    }

    fn collect(&mut self) {
        let output = self.game.take_output();
        self.take_up(output);
    }

    fn take_up(&mut self, output: Vec<Output>) {
        for output in output {
            match output {
                Output::Text(user, message) => {
                    self.character(user).unseen.push(Shown::Told(message))
                }
                Output::ScriptLog(log) => {
                    self.characters[self.current]
                        .unseen
                        .extend(log.line.map(Arc::new).map(Shown::Logged));
                }
                Output::Left(_) => self.keep_departed(),
                Output::Fell(_)
                | Output::Data(..)
                | Output::Prefer(..)
                | Output::Staff(_)
                | Output::Mended(_) => {}
                Output::ScriptFault(fault) => self.script_faults.push(fault),
                Output::Request(user, request) => {
                    let answer = self.request(request);
                    self.collect();
                    self.character(user).unseen.push(Shown::Told(Arc::new(answer)));
                }
            }
        }
    }

    fn keep_departed(&mut self) {
        for change in self.game.take_changes(Urgency::BeforeOutput) {
            if let Change::Character(user, saved) = change
                && !self.game.is_playing(user)
            {
                self.character(user).saved = Some(saved);
            }
        }
    }

    /// The records that a server would have stored by now.
    fn records(&self) -> Records {
        let away = self
            .characters
            .iter()
            .filter_map(|it| Some(Change::Character(it.user, it.saved.clone()?)));
        let records = Vec::from_iter(self.game.records().into_iter().chain(away));
        Box::new(move |visit| {
            records.iter().for_each(visit);
            Ok(())
        })
    }

    /// Time stands still here, so a job that is put off is asked for again at once.
    fn finish(&mut self, job: &Job) -> Outcome {
        loop {
            let records = self.records();
            if let Some(outcome) = (self.editor)(job, records) {
                return outcome;
            }
        }
    }

    fn work(&mut self, job: &Job) -> Text {
        let Outcome { world, mut answer, has_unchecked_geography, .. } = self.finish(job);
        if let Some(Loaded { content, rules, .. }) = world.map(|it| for_run(it, &self.start)) {
            let difference = Difference::between(self.game.content(), &content);
            if let Err(error) = self.game.reload(content, rules, &difference) {
                return text!["Nothing was reloaded: ", error.to_string()];
            }
            if self.game.wants_characters() {
                let away =
                    self.characters.iter().filter_map(|it| Some((it.user, it.saved.clone()?)));
                self.game.apply(Input::Count { characters: away.collect(), is_last: true });
            }
        }
        if has_unchecked_geography {
            answer += &self.finish(&Job::CheckGeography).answer;
        }
        answer.into()
    }

    fn request(&mut self, request: Request) -> Text {
        match request {
            Request::Reload => self.work(&Job::Reload),
            Request::Build(edit) => self.work(&Job::Build(edit)),
            Request::Shutdown => {
                self.shut_down = true;
                text!["The run is over."]
            }
            Request::Moderate(_) | Request::Backup | Request::Restart => text![NEEDS_A_SERVER],
            Request::Player(order) => self.order_about_player(order).unwrap_or_else(|why| why),
            Request::ChangePassword => text!["Nobody in a run has a password."],
            Request::ChangeRole { name, change } => {
                self.change_role(&name, &change).unwrap_or_else(|why| why)
            }
            Request::ShowRoles(name) => self.show_roles(name.as_deref()).unwrap_or_else(|why| why),
        }
    }

    fn user_named(&self, name: &str) -> Result<UserId, Text> {
        let found = self.characters.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        let unknown = || text!["There is no character called \"", name, "\" in this run."];
        found.map(|it| it.user).ok_or_else(unknown)
    }

    fn change_role(&mut self, name: &str, change: &RoleChange) -> Result<Text, Text> {
        let user = self.user_named(name)?;
        let (name, old) = (self.character(user).name.clone(), self.character(user).rights.clone());
        let rights = self.game.changed_rights(&name, old, change)?;
        self.character(user).rights = rights.clone();
        self.game.apply(Input::SetRights(user, rights.clone()));
        Ok(text![name, "'s role is now ", rights.to_string(), "."])
    }

    fn show_roles(&self, name: Option<&str>) -> Result<Text, Text> {
        let wanted = name.map(|name| self.user_named(name)).transpose()?;
        let is_listed =
            |it: &&Character| wanted.map_or(it.rights.role > Role::Player, |user| it.user == user);
        let listed = self.characters.iter().filter(is_listed);
        Ok(Text::join(listed.map(|it| text![&it.name, ": ", it.rights.to_string()]), "\n"))
    }
}

/// The world as a run plays it. A player who starts in a closed zone is there to try it out, so
/// that zone is open for the run.
fn for_run(world: Loaded, start: &Start) -> Loaded {
    let room = start.room.filter(|_| start.role == Role::Player);
    let zone = room.and_then(|room| Some(world.content.rooms.get(&room)?.zone.clone()));
    with_open_zones(with_free_moves(world), |it| Some(&it.name) == zone.as_ref())
}

/// Opens the closed zones that `opens` picks.
pub fn with_open_zones(mut world: Loaded, opens: impl Fn(&Zone) -> bool) -> Loaded {
    let closed = world.content.zones.values().filter(|zone| zone.is_closed && opens(zone));
    for zone in Vec::from_iter(closed.cloned()) {
        world.content.zones.insert(zone.name.clone(), Zone { is_closed: false, ..zone });
    }
    world
}

/// Turns action points off. Lines take no time in a run, so spent points would never return.
pub fn with_free_moves(mut world: Loaded) -> Loaded {
    world.rules.has_action_points = false;
    world
}

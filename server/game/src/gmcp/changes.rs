//! Works out which packages have changed for one client.

use std::{borrow::Cow, hash::Hash, sync::Arc};

use chitter_text::Package;
use serde_json::{Value, json};

use super::{character, players, room, skills_and_kills};
use crate::{
    Game, Role, commands, minigames,
    state::{ActorId, GmcpClient, Stale, fingerprint},
};

/// The names under which a client keeps fingerprints of what packages are made from.
const CHARACTER: &str = "the character";
const SKILLS: &str = "the skills";
const KILLS: &str = "the kills";
const MAP: &str = "the lie of the land";

impl GmcpClient {
    /// Makes the character's packages be built again, though the character has not changed.
    pub(super) fn recheck_character(&mut self) {
        [CHARACTER, SKILLS, KILLS].into_iter().for_each(|name| _ = self.sent.remove(name));
    }

    /// Makes the map be built again, though the character has not moved.
    pub(super) fn recheck_map(&mut self) {
        self.sent.remove(MAP);
    }

    fn is_news(&mut self, name: &'static str, value: impl Hash) -> bool {
        self.note(name.into(), fingerprint(value))
    }

    fn send(&mut self, name: &str, value: &Value) {
        self.due.push(Arc::new(Package { name: name.to_owned().into(), json: value.to_string() }));
    }

    fn offer(&mut self, name: impl Into<Cow<'static, str>>, value: &Value) {
        let name = name.into();
        if self.note(name.clone(), fingerprint(value)) {
            self.send(&name, value);
        }
    }

    /// Offers a package together with its sub-package. If only the sub-package has changed, only
    /// that is sent.
    fn offer_nested(
        &mut self,
        (name, mut whole): (&'static str, Value),
        part: (&'static str, Value),
    ) {
        if !self.is_news(name, &whole) {
            return self.offer(part.0, &part.1);
        }
        self.is_news(part.0, &part.1);
        whole[&part.0[name.len() + 1..]] = part.1;
        self.send(name, &whole);
    }

    /// Queues the packages that have changed.
    pub(super) fn fill(&mut self, game: &Game, actor: ActorId, stale: Stale) {
        if self.is_news("the name of the game", &game.rules.name) {
            self.offer("Game", &players::game(game, self.began));
        }
        let role = game.state[actor].player().map(|player| player.role);
        let has_changed =
            self.is_news(CHARACTER, (actor, game.state[actor].revision, role.map(Role::name)));
        if has_changed {
            self.fill_character(game, actor);
        }
        self.offer("Char.Vitals", &character::vitals(game, actor));
        self.offer("Char.Affects", &character::affects(game, actor));
        self.offer("Char.Enemies", &room::enemies(game, actor));
        let health = ("Party.Vitals", players::vitals(game, actor));
        self.offer_nested(("Party", players::party(game, actor)), health);
        let contents = ("Room.Info.Contents", room::contents(game, actor));
        self.offer_nested(("Room.Info", room::info(game, actor)), contents);
        let room = self.sent.get("Room.Info").copied();
        if self.is_news(MAP, (room, room::knowledge(game, actor))) {
            self.offer("Chitter.Map", &room::map(game, actor));
        }
        if self.is_news("the role", role.map(Role::name)) {
            let words: Vec<_> = commands::known_words(&game.content.games, role).collect();
            self.send("Chitter.Words", &json!({ "commands": words }));
        }
        if stale == Stale::Everything {
            for (name, panel) in minigames::panels(game, actor) {
                self.offer(name, &panel);
            }
        }
        if game.has_turned_on(actor, "discord") {
            self.offer("External.Discord.Status", &players::discord(game, actor, self.began));
        }
    }

    fn fill_character(&mut self, game: &Game, actor: ActorId) {
        self.offer("Char.Info", &character::info(game, actor));
        self.offer("Char.Stats", &character::stats(game, actor));
        self.offer("Char.Worth", &character::worth(game, actor));
        self.offer("Char.Inventory", &character::inventory(game, actor));
        self.offer("Char.Quests", &character::quests(game, actor));
        self.offer("Char.Pets", &character::pets(game, actor));
        let durable = &game.state[actor].durable;
        let modified = durable.skills.keys().filter(|skill| skill.is_custom());
        let modified = Vec::from_iter(modified.map(|&skill| game.modified_skill(actor, skill)));
        if self.is_news(SKILLS, (&durable.skills, modified)) {
            self.offer("Char.Skills", &skills_and_kills::skills(game, actor));
            self.offer("Char.Jobs", &skills_and_kills::jobs(game, actor));
        }
        if self.is_news(KILLS, (&durable.kills, durable.player_kills, durable.deaths)) {
            self.offer("Char.Kills", &skills_and_kills::kills(game, actor));
        }
    }
}

//! Who hears what players and mobs say, and what is kept of it for `replay`.

use std::sync::Arc;

use chitter_text::{Package, Text, text};
use serde_json::json;

use crate::{
    Game, Output,
    state::{ActorId, Channel, Heard},
};

/// Something that is said.
#[derive(Clone, Copy)]
pub(crate) struct Speech<'a> {
    pub(crate) speaker: ActorId,
    pub(crate) channel: Channel,
    /// The words, without the speaker's name or quotation marks.
    pub(crate) words: &'a Text,
}

impl Game {
    /// Sends a line to each of `hearers` who has not shut the speaker out, even in a minigame.
    /// `line` is given the speaker's name, or "someone" for hearers who cannot tell who is
    /// speaking.
    pub(crate) fn talk(
        &mut self,
        speech: Speech<'_>,
        hearers: &[ActorId],
        line: impl Fn(Text) -> Text,
    ) {
        let speaker = speech.speaker;
        self.count_talk(speech, hearers);
        let is_known = |&hearer: &ActorId| match speech.channel {
            Channel::Say | Channel::Shout => self.notices(hearer, speaker),
            Channel::Emote => self.recognises(hearer, speaker),
            Channel::Tell | Channel::Party => !self.is_unseen_by(hearer, speaker),
            Channel::Broadcast => true,
        };
        // Anyone can replay a broadcast, so it has only one wording.
        if speech.channel == Channel::Broadcast && self.is_unseen(speaker) {
            return self.deliver(speech, hearers, line(text!["someone"]), false);
        }
        if self.is_in_plain_view(speaker) || hearers.iter().all(is_known) {
            return self.deliver(speech, hearers, line(self.the(speaker)), true);
        }
        let (knowing, others): (Vec<_>, Vec<_>) = hearers.iter().copied().partition(is_known);
        self.deliver(speech, &knowing, line(self.the(speaker)), true);
        self.deliver(speech, &others, line(text!["someone"]), false);
    }

    fn deliver(&mut self, speech: Speech<'_>, hearers: &[ActorId], line: Text, is_known: bool) {
        let Speech { speaker, channel, words } = speech;
        let is_mob = self.state[speaker].mob().is_some();
        let quoted = is_mob.then(|| self.quoted_in(words)).flatten();
        let (at, from) = (self.state.now, quoted.or(self.author(speaker)));
        let mut line = line.capitalized();
        line.recolor(&self.content.palette);
        let line = Arc::new(line);
        let heard = || Heard { at, channel, from, line: line.clone() };
        if channel == Channel::Broadcast {
            self.state.broadcasts.keep(heard());
        }
        let teller = self.state[speaker].user().filter(|_| channel == Channel::Tell);
        let (room, mut package) = (self.state[speaker].room(), None);
        for &hearer in hearers {
            let shut_out = self.shuts_out(hearer, from)
                || !self.sound_carries(room, self.state[hearer].room());
            let player = self.state.transient_mut(hearer).player_mut().filter(|_| !shut_out);
            let Some(player) = player else { continue };
            if matches!(channel, Channel::Tell | Channel::Party) {
                player.backlog.keep(heard());
            }
            player.last_teller = teller.filter(|_| hearer != speaker).or(player.last_teller);
            let user = player.user;
            self.output.push(Output::Text(user, line.clone()));
            if self.state.clients.takes_data(user) {
                let package = package.get_or_insert_with(|| self.channel_package(speech, is_known));
                self.output.push(Output::Data(user, package.clone()));
            }
        }
    }

    fn channel_package(&self, speech: Speech<'_>, is_known: bool) -> Arc<Package> {
        let Speech { speaker, channel, words } = speech;
        let json = json!({
            "channel": channel.name(),
            "sender": if is_known { self.name(speaker).to_string() } else { "someone".to_owned() },
            "source": if self.state[speaker].player().is_some() { "player" } else { "mob" },
            "text": words.to_string(),
        });
        Arc::new(Package { name: "Comm.Channel".into(), json: json.to_string() })
    }
}

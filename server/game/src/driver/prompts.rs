//! The line that is shown when the game waits for a player.

use chitter_content::buff_flag;
use chitter_text::{Text, Tone, markup, text};

use crate::{Game, UserId, formulas, minigames, state::ActorId};

impl Game {
    /// What to show when the game waits for this user's next line.
    pub fn prompt(&self, user: UserId) -> Text {
        self.recovery.contain(|| self.word_prompt(user)).unwrap_or_else(|| text!["> "])
    }

    fn word_prompt(&self, user: UserId) -> Text {
        let Some(actor) = self.state.user(user) else { return Text::default() };
        let in_fight = self.option(actor, "fprompt").filter(|_| self.is_fighting(actor));
        let own = in_fight.or_else(|| self.option(actor, "prompt"));
        // A screen reader would read a prompt out after every message.
        if self.uses_screen_reader(actor) && own.is_none() {
            return Text::default();
        }
        let mut prompt = minigames::prompt(self, actor)
            .or_else(|| own.map(|format| self.own_prompt(actor, format)))
            .unwrap_or_else(|| self.usual_prompt(actor));
        prompt.recolor(&self.content.palette);
        prompt
    }

    fn usual_prompt(&self, actor: ActorId) -> Text {
        let (vitals, most) = (&self.state[actor].vitals, self.max_health(actor));
        let tone = fullness(self.health_percent(actor));
        let mut prompt = text!["[", tone.paint(text![vitals.health, "/", most]), " hp"];
        if !self.state[actor].durable.spells.is_empty() {
            prompt.push(text![" ", vitals.mana, "/", self.max_mana(actor), " mana"]);
        }
        if let Some(foe) = self.foe(actor) {
            prompt.push(text![" | ", self.name(foe), " ", self.health_percent(foe), "%"]);
        } else if self.is_fighting(actor) {
            prompt.push(text![" | ", Tone::Damage.paint("under attack")]);
        } else if self.state[actor].transient.resting {
            prompt.push(" | resting");
        } else if self.has_flag(actor, buff_flag::HIDDEN) {
            prompt.push(" | hidden");
        }
        let modes = self.staff_modes(actor);
        for (is_on, mode) in [(modes.is_unseen, " | unseen"), (modes.is_unharmed, " | unharmed")] {
            if is_on {
                prompt.push(mode);
            }
        }
        text![prompt, "] > "]
    }

    /// The experience gained in the current level, and the total that the level takes.
    pub(crate) fn level_progress(&self, actor: ActorId) -> [u64; 2] {
        let (durable, scale) = (&self.state[actor].durable, self.xp_scale(actor));
        let floor = formulas::xp_to_reach(durable.level, scale);
        [durable.xp, formulas::xp_to_leave(durable.level, scale)].map(|it| it.saturating_sub(floor))
    }

    fn own_prompt(&self, actor: ActorId, format: &str) -> Text {
        if format == "none" {
            return Text::default();
        }
        let mut parts = format.split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        let coded = parts.fold(start, |coded, part| {
            let known = part
                .split_once('}')
                .and_then(|(token, rest)| Some((self.token(actor, token)?, rest)));
            match known {
                Some((value, rest)) => format!("{coded}{}{rest}", markup::write(&value)),
                None => format!("{coded}{{{part}"),
            }
        });
        text![self.markup(&markup::from_codes(&coded)), " "]
    }

    fn token(&self, id: ActorId, token: &str) -> Option<Text> {
        let (actor, durable) = (&self.state[id], &self.state[id].durable);
        let percent = |part: i64, whole: i64| part.max(0) * 100 / whole.max(1);
        let mana = percent(actor.vitals.mana.into(), self.max_mana(id).into());
        let xp = self.level_progress(id).map(u64::cast_signed);
        let alignment = formulas::alignment_name(actor.vitals.alignment);
        let name = token.trim_end_matches(":-");
        let gauge =
            |value: Text, full| if name == token { fullness(full).paint(value) } else { value };
        Some(match name {
            "hp" => gauge(actor.vitals.health.into(), self.health_percent(id)),
            "HP" => gauge(self.max_health(id).into(), self.health_percent(id)),
            "hp%" => gauge(text![self.health_percent(id), "%"], self.health_percent(id)),
            "mp" => gauge(actor.vitals.mana.into(), mana),
            "MP" => gauge(self.max_mana(id).into(), mana),
            "mp%" => gauge(text![mana, "%"], mana),
            "xp" => xp[0].into(),
            "XP" => xp[1].into(),
            "xp%" => text![percent(xp[0], xp[1]), "%"],
            "lvl" => durable.level.into(),
            "g" => durable.gold.into(),
            "tp" => durable.training_points.into(),
            "sp" => durable.stat_points.into(),
            "i" => self.load(id).into(),
            "a" => alignment[..1].to_uppercase().into(),
            "A" => alignment.into(),
            "h" => if self.has_flag(id, buff_flag::HIDDEN) { "H" } else { "" }.into(),
            "w" => actor
                .transient
                .casting
                .as_ref()
                .map_or(actor.transient.wind_up, |it| it.waits)
                .into(),
            "t" => if self.time().is_night { "☾" } else { "☀" }.into(),
            "T" => self.time().to_string().into(),
            "\\n" => "\n".into(),
            "I" => self.carry_capacity(id).into(),
            "ap" => self.action_points(id).into(),
            _ => return None,
        })
    }
}

fn fullness(percent: i64) -> Tone {
    match percent {
        ..=35 => Tone::Damage,
        36..=70 => Tone::Alert,
        _ => Tone::Healing,
    }
}

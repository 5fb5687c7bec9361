//! The script errors that the admin page lists.

use chitter_content::Script;
use chitter_game::script::ScriptFault;
use chitter_text::text;
use serde::Serialize;

const MOST_PLACES: usize = 100;
const LONGEST_MESSAGE: usize = 500;

/// One entry for each place in a script that has failed, the latest failure first.
#[derive(Default, Serialize)]
pub(crate) struct Faults(Vec<Fault>);

#[derive(Serialize)]
struct Fault {
    file: String,
    line: u32,
    hook: String,
    message: String,
    count: u64,
    last: u64,
}

impl Faults {
    pub(crate) fn note(
        &mut self,
        ScriptFault { file, line, hook, message }: ScriptFault,
        now: u64,
    ) {
        let hook = hook.unwrap_or_else(|| "the top level".to_owned());
        let same =
            self.0.iter().position(|it| it.file == file && it.line == line && it.hook == hook);
        let count = same.map_or(0, |place| self.0.remove(place).count) + 1;
        // The message may quote a player's escaped words, so it is turned into plain text.
        let message = text![message].to_string().chars().take(LONGEST_MESSAGE).collect();
        self.0.insert(0, Fault { file, line, hook, message, count, last: now });
        self.0.truncate(MOST_PLACES);
    }

    /// Forgets the errors of the scripts that a reload changes or takes away.
    pub(crate) fn forget_edited<'a>(&mut self, scripts: impl Iterator<Item = &'a Script>) {
        scripts.for_each(|script| self.0.retain(|fault| fault.file != script.path));
    }
}

//! Waits that nothing awaits, and answers that come too late.

use chitter_content::audit::Code;
use chitter_game::{script::Type, vocabulary::is_for_commands};
use chitter_text::quote;

use super::{Lint, api};
use crate::source::Word;

impl Lint<'_> {
    pub(super) fn check_waits(&self) {
        let is_async =
            |name: &str| self.usage.functions.iter().any(|it| it.is_async && it.name.text == name);
        for call in &self.usage.pauses.dropped {
            let name = &call.name.text;
            let message = format!("nothing awaits {}, so the next line runs at once", quote(name));
            if self.gives_promise(name) {
                let help = format!("write `await {name}(...)`, in an `async function`");
                self.at(&call.name).error(Code::AsyncScript, &message, &help);
            } else if is_async(name) && call.caller.as_deref().is_some_and(is_async) {
                let help =
                    format!("write `await {name}(...)`, or if that is meant, `void {name}(...)`");
                self.at(&call.name).warning(Code::AsyncScript, &message, &help);
            }
        }
        for (function, answer) in &self.usage.pauses.late_answers {
            self.check_late_answer(function, answer);
        }
    }

    /// Whether the name is that of a global function of the API whose result is a promise.
    fn gives_promise(&self, name: &str) -> bool {
        let mut globals = api::named(name).filter(|row| row.receiver.is_none());
        !self.usage.bound.contains_key(name)
            && globals.any(|row| matches!(row.signature.result, Type::Promise(_)))
    }

    fn check_late_answer(&self, function: &str, word: &Word) {
        let Some(hook) = self.kind.hook(function) else { return };
        let answer = &word.text;
        // A command hook that waits has answered `true`. Any other has not answered, and its doc
        // comment quotes the answers that would have made a difference.
        let matters = match is_for_commands(function) {
            true => answer == "false",
            false => hook.doc.contains(&format!("`{answer}`")),
        };
        if matters {
            let message = format!("this `{answer}` is ignored, since it comes after an `await`");
            let help = format!("call `SetAnswer({answer})` before the first wait instead");
            self.at(word).warning(Code::AsyncScript, &message, &help);
        }
    }
}

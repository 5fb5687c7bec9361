//! Loads a world together with its scripts.

use std::rc::Rc;

use chitter_content::{Diagnostic, Loaded, RuleOverrides, Severity, WorldFiles};
use chitter_game::{Setup, script::functions};

use crate::{Engine, EngineError, check};

/// Loads a world, leaving out and reporting each script that cannot be parsed.
pub fn load_world(files: &WorldFiles, overrides: &RuleOverrides) -> Loaded {
    let mut loaded = chitter_content::load(files, overrides);
    loaded.content.scripts.retain(|_, script| {
        let Some(fault) = check(script) else { return true };
        let line = script.source.lines().nth(fault.line.saturating_sub(1) as usize).unwrap_or("");
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        loaded.diagnostics.push(Diagnostic {
            severity: Severity::Error,
            code: "script-syntax",
            file: fault.file,
            line: fault.line,
            column: indent as u32 + 1,
            length: line.trim().chars().count() as u32,
            message: fault.message.replace(char::is_control, " "),
            help: "mend the JavaScript on or just before this line; until then the script is off"
                .to_owned(),
        });
        false
    });
    loaded.diagnostics.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    loaded
}

/// Readies a loaded world for a game on this thread.
pub fn setup(world: Loaded) -> Result<Setup, EngineError> {
    let scripts = Rc::new(Engine::new(&world.content.scripts, &functions())?);
    Ok(Setup { content: Rc::new(world.content), rules: world.rules, scripts })
}

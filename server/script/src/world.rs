//! Loads and reloads a world together with its scripts.

use std::{collections::HashSet, fmt::Display, mem, rc::Rc};

use chitter_content::{Diagnostic, Loaded, RuleOverrides, Severity, WorldFiles};
use chitter_game::{Game, Setup, script::functions};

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

/// The most diagnostics that one reload shows.
const MOST_SHOWN: usize = 20;

/// Swaps an edited world into a running game, unless it has errors that the one in play, with
/// `diagnostics`, does not. Gives a report for the builder.
pub fn reload(
    game: &mut Game,
    diagnostics: &mut Vec<Diagnostic>,
    edited: Result<Loaded, String>,
) -> String {
    let refusal = |cause: &dyn Display| format!("Nothing was reloaded: {cause}");
    let mut edited = match edited {
        Ok(edited) => edited,
        Err(cause) => return refusal(&cause),
    };
    let found = mem::take(&mut edited.diagnostics);
    // An old problem is the same one even if an edit above has moved it down the file.
    let old: HashSet<_> = diagnostics.iter().map(|it| (&it.file, &it.message)).collect();
    let new: Vec<&Diagnostic> =
        found.iter().filter(|it| !old.contains(&(&it.file, &it.message))).collect();
    let mut listing: String = new.iter().take(MOST_SHOWN).map(|it| format!("\n{it}")).collect();
    if new.len() > MOST_SHOWN {
        listing += "\n`chitter check` lists the rest.";
    }
    if new.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
        return refusal(&format_args!("the files have new errors.{listing}"));
    }
    match setup(edited).map(|setup| game.reload(setup)) {
        Ok(Ok(())) => {
            *diagnostics = found;
            format!("The world has been reloaded.{listing}")
        }
        Ok(Err(error)) => refusal(&error),
        Err(error) => refusal(&error),
    }
}

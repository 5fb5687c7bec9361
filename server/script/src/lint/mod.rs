//! Finds the mistakes in scripts and mob commands that would otherwise wait for a player.

pub(crate) mod api;
mod arguments;
mod commands;
mod gomud;
mod hooks;
mod names;
mod passages;
mod routes;
mod waits;

use chitter_content::{
    Script, ScriptOwner,
    audit::{Audit, Code, Linter, Site, Span, Speaker},
};
use chitter_game::{
    script::Signature,
    vocabulary::{ScriptKind, alias_clash, exit_clash},
};

use crate::{
    failure::Failure,
    source::{self, CallSite, Target, Usage, Word},
};

pub(crate) struct ScriptLinter;

impl Linter for ScriptLinter {
    fn check_exit_name(&self, name: &str, site: Site) {
        if let Some((message, help)) = exit_clash(site.audit().games(), name) {
            site.warning(Code::ExitName, &message, &help);
        }
    }

    fn check_aliased_command(&self, command: &str, site: Site) {
        if let Some((message, help)) = alias_clash(site.audit().aliases(), command) {
            site.warning(Code::StaffAlias, &message, &help);
        }
    }

    fn check_command_line(&self, line: &str, speaker: Speaker, site: Site) {
        commands::check(line, site);
        routes::check(line, speaker, site);
        passages::note_line(site.audit(), line);
    }

    fn check_script(&self, audit: Audit, owner: &ScriptOwner, script: &Script) -> bool {
        passages::note_script(audit, owner, script);
        let usage = match source::usage(&script.source) {
            Ok(usage) => usage,
            Err(failure) => {
                report_syntax(audit, script, &failure);
                return false;
            }
        };
        let lint = Lint { audit, owner, script, kind: ScriptKind::of(owner), usage };
        lint.check_hooks();
        lint.check_repeats();
        lint.check_waits();
        lint.check_names();
        lint.check_arguments();
        lint.check_routes();
        true
    }
}

fn report_syntax(audit: Audit, script: &Script, failure: &Failure) {
    let number = failure.line.unwrap_or(1) as usize;
    let span = match failure.columns.clone() {
        Some(columns) => Span::new(number, columns.start as usize, columns.len()),
        None => {
            let line = script.source.lines().nth(number.saturating_sub(1)).unwrap_or("");
            let indent = line.chars().take_while(|c| c.is_whitespace()).count();
            Span::new(number, indent + 1, line.trim().chars().count())
        }
    };
    let help = "mend the JavaScript here or just before; until then the script is off";
    audit.site(script, span).error(Code::ScriptSyntax, &failure.message, help);
}

/// One script that parses.
struct Lint<'a> {
    audit: Audit<'a>,
    owner: &'a ScriptOwner,
    script: &'a Script,
    kind: ScriptKind,
    usage: Usage,
}

impl Lint<'_> {
    fn at(&self, word: &Word) -> Site<'_> {
        self.audit.site(self.script, word.span)
    }

    /// If a method is called on a hook's parameter: the hook, and the parameter's place.
    fn parameter(&self, call: &CallSite) -> Option<(&'static Signature, usize)> {
        let Target::Variable(name) = &call.target else { return None };
        let function = &self.usage.functions[call.within?];
        let place = function.params.iter().position(|param| param.as_ref() == Some(name))?;
        Some((self.kind.hook(&function.name.text)?, place))
    }
}

//! Finds the mistakes in scripts and mob commands that would otherwise wait for a player.

mod api;
mod arguments;
mod commands;
mod gomud;
mod hooks;
mod names;
mod passages;
mod routes;

use std::collections::BTreeSet;

use chitter_content::{
    Script, ScriptOwner,
    audit::{Audit, Code, Passages, Site, Span},
};
use chitter_game::{
    script::Signature,
    vocabulary::{ScriptKind, alias_clash, exit_clash},
};

use self::commands::Commands;
use crate::{
    failure::Failure,
    source::{self, CallSite, Target, Usage, Word},
};

/// Checks every script and mob command. Adds to `unparsable` the scripts that cannot run at all.
pub(crate) fn check(audit: &Audit, unparsable: &mut BTreeSet<ScriptOwner>) -> Passages {
    let commands = &Commands::of(audit.content);
    for (speaker, (line, site)) in audit.command_lines() {
        commands.check(line, site);
        routes::check(audit, line, speaker, site);
    }
    for (meant, site) in audit.aliased_commands() {
        if let Some((message, help)) = alias_clash(&audit.content.wording.aliases, meant) {
            site.warning(Code::StaffAlias, &message, &help);
        }
    }
    for (name, site) in audit.exit_names() {
        if let Some((message, help)) = exit_clash(audit.content, &name) {
            site.warning(Code::ExitName, &message, &help);
        }
    }
    for (owner, script) in audit.content.scripts.iter() {
        match source::usage(&script.source) {
            Ok(usage) => {
                let kind = ScriptKind::of(owner);
                let lint = Lint { audit, commands, owner, script, kind, usage };
                lint.check_hooks();
                lint.check_repeats();
                lint.check_async();
                lint.check_names();
                lint.check_arguments();
                lint.check_routes();
            }
            Err(failure) => {
                report_syntax(audit, script, &failure);
                unparsable.insert(owner.clone());
            }
        }
    }
    passages::find(audit)
}

fn report_syntax(audit: &Audit, script: &Script, failure: &Failure) {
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
    audit: &'a Audit<'a>,
    commands: &'a Commands<'a>,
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

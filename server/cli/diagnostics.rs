//! Shows problems as a compiler would.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anstream::adapter::strip_str;
use chitter_content::{Diagnostic, Severity, WorldFiles};

use crate::log;

/// Whether standard error must hold nothing but the log's records.
static ONLY_THE_LOG: AtomicBool = AtomicBool::new(false);

/// Makes all that would go to standard error a record in the log, for a program that reads it.
pub(crate) fn use_the_log() {
    ONLY_THE_LOG.store(true, Ordering::Relaxed);
}

/// Reports a world's diagnostics on standard error.
pub(crate) fn report<'a>(
    files: &WorldFiles,
    diagnostics: impl IntoIterator<Item = &'a Diagnostic>,
) {
    if !ONLY_THE_LOG.load(Ordering::Relaxed) {
        for diagnostic in diagnostics {
            let shown = render(files, diagnostic) + "\n\n";
            say(&if log::is_colored() { shown } else { strip_str(&shown).to_string() });
        }
        return;
    }
    for Diagnostic { severity, code, file, line, column, message, help, .. } in diagnostics {
        match severity {
            Severity::Error => tracing::error!(code, file, line, column, help, "{message}"),
            Severity::Warning => tracing::warn!(code, file, line, column, help, "{message}"),
        }
    }
}

pub(crate) fn count<'a>(
    diagnostics: impl IntoIterator<Item = &'a Diagnostic>,
    severity: Severity,
) -> usize {
    diagnostics.into_iter().filter(|diagnostic| diagnostic.severity == severity).count()
}

/// Reports an error on standard error, a line of it at a time.
pub(crate) fn complain(error: impl Display) {
    if ONLY_THE_LOG.load(Ordering::Relaxed) {
        return tracing::error!("{error}");
    }
    for line in error.to_string().lines() {
        say(&format!("error: {line}\n"));
    }
}

/// Says on standard error what a tool is doing, or has done beside its results.
pub(crate) fn inform(news: impl Display) {
    if ONLY_THE_LOG.load(Ordering::Relaxed) {
        return tracing::info!("{news}");
    }
    // On a terminal, a progress bar or the echo of Ctrl-C may be on this line.
    let erase = if io::stderr().is_terminal() && log::is_colored() { "\r\x1b[K" } else { "" };
    say(&format!("{erase}{news}\n"));
}

fn say(lines: &str) {
    // If this cannot be written, there is nowhere left to say so.
    let _ = log::Stderr.write_all(lines.as_bytes());
}

/// Writes each diagnostic with its source line. It is coloured, so `out` should be an `anstream`.
pub(crate) fn write(
    out: &mut impl Write,
    files: &WorldFiles,
    diagnostics: &[Diagnostic],
) -> io::Result<()> {
    diagnostics.iter().try_for_each(|diagnostic| writeln!(out, "{}\n", render(files, diagnostic)))
}

/// A place in a file, with its line if there is one, as a diagnostic shows it.
pub(crate) fn excerpt(files: &WorldFiles, file: &str, line: Option<u32>) -> String {
    let (source, path) = (files.source(file), file.replace(char::is_control, "?"));
    let number = line.map(|line| line as usize);
    let text = number.and_then(|it| source.as_deref()?.lines().nth(it.saturating_sub(1)));
    let group = Group::with_level(Level::ERROR);
    Renderer::styled().render(&[match number.zip(text) {
        Some((number, text)) => {
            let start = text.len() - text.trim_start().len();
            let marked = AnnotationKind::Primary.span(start..start + text.trim().len());
            group.element(Snippet::source(text).line_start(number).path(&path).annotation(marked))
        }
        None => group.element(Origin::path(&path)),
    }])
}

fn render(files: &WorldFiles, diagnostic: &Diagnostic) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let title = level.primary_title(&diagnostic.message).id(diagnostic.code);
    let (source, number) = (files.source(&diagnostic.file), diagnostic.line as usize);
    let path = diagnostic.file.replace(char::is_control, "?");
    let report = match source
        .as_deref()
        .and_then(|source| source.lines().nth(number.saturating_sub(1)))
    {
        Some(line) => {
            let offset = |column: u32| {
                line.char_indices().nth(column as usize).map_or(line.len(), |(at, _)| at)
            };
            let first = diagnostic.column.saturating_sub(1);
            let marked =
                AnnotationKind::Primary.span(offset(first)..offset(first + diagnostic.length));
            title.element(Snippet::source(line).line_start(number).path(&path).annotation(marked))
        }
        None => title.element(Origin::path(&path).line(number)),
    };
    Renderer::styled().render(&[report.element(Level::HELP.message(&diagnostic.help))])
}

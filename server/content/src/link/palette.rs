//! A world's own colour names.

use chitter_text::{Palette, closest, did_you_mean, quote};

use crate::{
    format,
    report::{Code, Reporter, Span},
    sources::Source,
    yaml::Field,
};

#[derive(Default)]
pub(crate) struct Colors {
    pub palette: Palette,
    /// Names were lost to a mistake that has been reported, so none can be called unknown.
    incomplete: bool,
}

impl Colors {
    pub(crate) fn link(sources: &[Option<Source<format::Palette>>]) -> Self {
        let mut colors =
            Self { incomplete: sources.iter().any(Option::is_none), ..Self::default() };
        for Source { report, file, .. } in sources.iter().flatten() {
            colors.incomplete |= [&file.color256, &file.colors].into_iter().any(Field::is_broken);
            for (alias, color) in file.color256.iter().chain(file.colors.iter()) {
                colors.incomplete |= color.is_broken();
                let Some(color) = color.required(&alias.value, alias.span, *report) else {
                    continue;
                };
                if let Some(index) = colors.palette.lookup(color.value.trim()) {
                    colors.palette.set(&alias.value, index);
                    continue;
                }
                colors.incomplete = true;
                let message = format!("{} cannot be {}", quote(&alias.value), quote(&color.value));
                let help = closest(&color.value, colors.palette.names()).map_or(
                    "write a number from 0 to 255, or a colour's name".into(),
                    did_you_mean,
                );
                report.error(Code::BadValue, color.span, &message, &help);
            }
        }
        colors
    }

    pub(crate) fn report_unknown(&self, name: &str, at: Span, report: Reporter) {
        if !self.incomplete {
            let define = "use a number from 0 to 255, or add the name to ansi-aliases.yaml";
            let help = closest(name, self.palette.names()).map_or(define.into(), did_you_mean);
            let message = format!("there is no colour {}", quote(name));
            report.warning(Code::UnknownColor, at, &message, &help);
        }
    }
}

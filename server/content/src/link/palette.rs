//! A world's own colour names.

use std::sync::Arc;

use chitter_text::{Palette, closest, did_you_mean, quote};

use crate::{
    files::role::Role,
    format,
    loader::{Fact, World},
    report::{Code, Reporter, Span},
    yaml::Field,
};

#[derive(Default, PartialEq)]
pub(crate) struct Colors {
    pub palette: Arc<Palette>,
    /// Names were lost to a mistake that has been reported, so none can be called unknown.
    incomplete: bool,
}

pub(crate) fn link(world: World) -> Option<()> {
    let (mut palette, mut incomplete) = (Palette::default(), false);
    for id in world.listed().members(Role::Palette) {
        let Some(file) = world.tree(id).and_then(|tree| tree.read_or_default::<format::Palette>())
        else {
            incomplete = true;
            continue;
        };
        let report = world.report_on(id.path());
        incomplete |= [&file.color256, &file.colors].into_iter().any(Field::is_broken);
        for (alias, color) in file.color256.iter().chain(file.colors.iter()) {
            incomplete |= color.is_broken();
            let Some(color) = color.required(&alias.value, alias.span, report) else { continue };
            if let Some(index) = palette.lookup(color.value.trim()) {
                palette.set(&alias.value, index);
                continue;
            }
            incomplete = true;
            let message = format!("{} cannot be {}", quote(&alias.value), quote(&color.value));
            let help = closest(&color.value, palette.names())
                .map_or("write a number from 0 to 255, or a colour's name".into(), did_you_mean);
            report.error(Code::BadValue, color.span, &message, &help);
        }
    }
    world.state(Fact::Colors(Arc::new(Colors { palette: Arc::new(palette), incomplete })));
    Some(())
}

impl Colors {
    pub(crate) fn report_unknown(&self, name: &str, at: Span, report: Reporter) {
        if !self.incomplete {
            let define = "use a number from 0 to 255, or add the name to ansi-aliases.yaml";
            let help = closest(name, self.palette.names()).map_or(define.into(), did_you_mean);
            let message = format!("there is no colour {}", quote(name));
            report.warning(Code::UnknownColor, at, &message, &help);
        }
    }
}

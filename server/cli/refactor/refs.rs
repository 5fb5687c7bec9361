//! `chitter refs`.

use chitter_content::references::{Kind, Target};
use chitter_refactor::rules_naming;
use chitter_settings::Config;
use chitter_text::count;

use super::{Report, kind_parser, open};
use crate::{Games, Status, output::Format};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_parser = kind_parser(), ignore_case = true)]
    kind: Kind,
    #[arg(allow_negative_numbers = true)]
    id: i32,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

pub(crate) fn run(
    &Args { kind, id, format }: &Args,
    config: &Config,
    games: Games,
) -> anyhow::Result<Status> {
    let (world, target) = (open(config, games)?, Target::Id(kind, id));
    let [mut sure, unsure] = [true, false].map(|it| world.index.places(&world.files, &target, it));
    let (definition, rules) = (world.index.definition(&target), rules_naming(&world, kind, id));
    let own = sure.iter().position(|it| Some(&*it.file) == definition && it.key == kind.id_key());
    let own = own.map(|place| sure.remove(place));
    let files = Vec::from_iter(world.index.files_of(&target).filter(|it| Some(*it) != definition));
    let mut report = Report::default();
    if let Format::Json = format {
        let all = serde_json::json!({
            "definition": own, "files": files, "references": sure, "rules": rules, "unsure": unsure,
        });
        report.line(all.to_string());
        return report.print();
    }
    let named = format!("named in {}", count(sure.len(), "place"));
    report.line(
        match own.map(|it| format!("{}:{}", it.file, it.line)).or(definition.map(str::to_owned)) {
            Some(place) => format!("{target} is defined at {place}, and {named}."),
            None => format!("There is no {target}. It is {named}."),
        },
    );
    report.list("Named in:", sure);
    report.list("Its other files:", files);
    report.list("Rules that have it by default, or from the server's config:", rules);
    report.list("Unsure: these numbers may or may not be its id:", unsure);
    report.print()
}

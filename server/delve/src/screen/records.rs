//! The character sheet, the classes and the bestiary. None of them lies.

use chitter_text::{Pen, Text, Tone, count, lines, text, typed};

use crate::{
    Delver,
    defs::{Delve, Stat},
    view::{Veteran, Vitals},
    words::{self, figure},
};

pub(super) fn character(delve: &Delve, delver: &Delver, pen: Pen) -> Text {
    let (vitals, sheet, record) =
        (delver.vitals(delve, &delver.sheet(delve)), delver.sheet(delve), &delver.hero.record);
    let title = record.title().map(|it| text![", ", pen.authored(it)]).unwrap_or_default();
    let class = pen.authored(&delve.class(&delver.hero.class).name);
    let mut page = pen.heading(text![class, ", level ", vitals.level, title]);
    let label = |label: &str| (Text::from(label), 9);
    let xp = vitals.xp.1.map_or("no level is higher".into(), |it| pen.fraction(vitals.xp.0, it));
    page.line(pen.columns([label("XP")], xp));
    for stat in Stat::ALL {
        let cells = [label(stat.word()), (sheet.stat(stat).into(), 4)];
        page.line(pen.columns(cells, words::stat_gives(&sheet, stat, pen)));
    }
    page.line(pen.columns([label("Armour")], text![sheet.armour(), "%"]));
    let (out, dead) = (count(record.extractions, "extraction"), count(record.deaths, "death"));
    let history = text![out, ", ", dead, ", deepest floor ", record.deepest];
    page.line(pen.columns([label("Record")], history));
    for &(boon, charges) in &vitals.boons {
        let name = Tone::Quest.paint(pen.authored(&boon.name));
        page.line(pen.indent(2, text![name, ": ", words::boon(boon, charges, pen).join(", ")]));
    }
    if let Some(lesson) = lesson(delve, &vitals, pen) {
        page.line(pen.indent(2, lesson));
    }
    let ways =
        Text::join(Stat::ALL.map(|it| typed(text!["train ", it.word().to_lowercase()])), ", ");
    page.line(text![count(vitals.points, "stat point"), " to spend: ", ways, "."]);
    page
}

pub(super) fn lesson(delve: &Delve, vitals: &Vitals, pen: Pen) -> Option<Text> {
    vitals.lesson.map(|enemy| text!["Lesson Learned: ", words::lesson(delve, enemy, pen), "."])
}

pub(super) fn classes(delve: &Delve, delver: &Delver, pen: Pen) -> Text {
    let mut page = pen.heading("Classes");
    for class in delve.classes.iter() {
        let state = match &class.unlock {
            _ if class.id == delve.class(&delver.hero.class).id => text!["your class"],
            Some(unlock) if !delver.hero.may_be(class) => {
                text!["locked: ", words::unlock(delve, unlock, pen)]
            }
            _ => text!["type ", typed(text!["class ", class.name.to_lowercase()]), " at camp"],
        };
        let name = text![Tone::Quest.paint(pen.authored(&class.name)), " (", state, ")"];
        let stats = Stat::ALL.into_iter().zip([class.vigor, class.might, class.cunning]);
        let stats = stats.map(|(stat, points)| text![stat.word(), " ", points.get()]);
        let effects = words::effects(&class.effects, pen).into_iter().map(Text::from);
        let description = pen.indent(2, Tone::Faint.paint(pen.authored(&class.description)));
        page.line(lines([name, indented_list(stats.chain(effects), pen), description]));
    }
    page
}

fn indented_list(phrases: impl IntoIterator<Item = Text>, pen: Pen) -> Text {
    pen.hang_list(pen.indent(2, ""), phrases)
}

/// What is known of a kind, with the exact HP of one of them in place of its range.
pub(crate) fn known(veteran: &Veteran, exact: Option<(i32, i32)>, pen: Pen) -> Vec<Text> {
    let exact = exact.map(|(hp, most)| format!("{} HP", pen.fraction(hp, most)));
    let hp = exact.or(veteran.figures.map(|(hp, _)| format!("{} HP", figure(hp, pen))));
    let damage = veteran.figures.map(|(_, damage)| format!("hits for {}", figure(damage, pen)));
    hp.iter().chain(&damage).chain(&veteran.nature).map(Text::from).collect()
}

pub(super) fn bestiary(delve: &Delve, delver: &Delver, pen: Pen) -> Text {
    let (hero, tiers) = (&delver.hero, &delve.rules.knowledge);
    let mut page = pen.heading("Bestiary");
    let (met, unmet): (Vec<_>, Vec<_>) =
        delve.enemies.iter().partition(|it| hero.bestiary.contains_key(&it.id));
    for enemy in met {
        let (record, veteran) = (hero.enemy_record(&enemy.id), Veteran::of(delve, hero, enemy));
        let next =
            [tiers.figures, tiers.nature, tiers.lore].into_iter().find(|&it| !record.reaches(it));
        let next = next.map(|it| {
            text![
                "; more at ",
                count(it.fights.get(), "fight"),
                " or ",
                count(it.deaths.get(), "death")
            ]
        });
        let history = text![
            " (",
            count(record.fights, "fight"),
            ", ",
            count(record.deaths, "death"),
            next.unwrap_or_default(),
            ")"
        ];
        page.line(text![
            Tone::MobName.paint(pen.authored(&enemy.name)),
            Tone::Faint.paint(history)
        ]);
        let facts = known(&veteran, None, pen);
        if !facts.is_empty() {
            page.line(indented_list(facts, pen));
        }
        let hints =
            enemy.moves.iter().filter_map(|it| it.hint.as_deref()).filter(|_| veteran.knows_moves);
        hints.chain(veteran.lore).for_each(|it| page.line(pen.indent(2, pen.authored(it))));
    }
    if !unmet.is_empty() {
        page.line(text![
            "The Chronicler has blank pages for ",
            count(unmet.len(), "kind"),
            " that you have not met."
        ]);
    }
    page
}

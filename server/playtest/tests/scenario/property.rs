//! What holds for any scenario file. The `scenarios` fuzz target shares this file.

use chitter_content::{Loaded, WorldFiles};

use crate::scenario;

const FILE: &str = "a.scenario";

pub(crate) fn check(source: &[u8], world: &Loaded) {
    let files = WorldFiles::from_iter([(FILE, source)]);
    let (scenarios, mistakes) = scenario::parse(&files, FILE, world);
    assert!(!scenarios.is_empty() || !mistakes.is_empty());
    for scenario in scenarios {
        assert!(!scenario.title.is_empty() && !scenario.title.contains(char::is_control));
    }

    let text = files.source(FILE).unwrap_or_default();
    let lengths: Vec<_> = text.split('\n').map(|line| line.chars().count()).collect();
    assert!(mistakes.is_sorted_by_key(|mistake| mistake.line));
    for mistake in mistakes {
        let end = (mistake.column - 1 + mistake.length) as usize;
        assert!(end <= lengths[mistake.line as usize - 1], "{mistake:?}");
        assert!(!mistake.message.is_empty() && !mistake.help.is_empty(), "{mistake:?}");
        assert!(!mistake.to_string().contains(char::is_control), "{mistake:?}");
    }
}

//! Edits from outside: a file's text in, its new text or a refusal out.

use chitter_content::{
    RoomId, RuleOverrides, WorldFiles,
    edit::{EditError, append, remove, set, values},
    load,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const MOB: &[(&str, &str)] = &[("mobid", "82"), ("count", "2-3")];

fn path(dotted: &str) -> Vec<&str> {
    dotted.split('.').collect()
}

/// Checks an edit with each kind of line ending, and with a byte order mark.
#[track_caller]
fn check(before: &str, after: &str, edit: impl Fn(&str) -> Result<String, EditError>) {
    assert_eq!(edit(before).as_deref(), Ok(after));
    for ending in ["\r\n", "\r"].into_iter().filter(|_| before.contains('\n')) {
        let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', ending));
        assert_eq!(edit(&saved(before)), Ok(saved(after)));
    }
}

#[test]
fn set_replaces_only_the_value() {
    for (before, after) in [
        ("# é\na:   old  # why\nb: 1\n", "# é\na:   new  # why\nb: 1\n"),
        ("a: 'o # ld' # why\n", "a: new # why\n"),
        ("a: one\n  two\n\nb: 1\n", "a: new\n\nb: 1\n"),
        ("a:\n  \"one\n  two\"\nb: 1\n", "a: new\nb: 1\n"),
        ("a: # why\n  old\n", "a: # why\n  new\n"),
        ("a: >- # why\n  one\n\n  # two\n\n# b\nb: 1\n", "a: new # why\n\n# b\nb: 1\n"),
        ("a: |+\n  one\n\nb: 1\n", "a: new\nb: 1\n"),
        ("a: |\nb: 1\n", "a: new\nb: 1\n"),
        ("a: # why\nb: 1\n", "a: new # why\nb: 1\n"),
        ("a: []\n", "a: new\n"),
        ("b: 1\na: old", "b: 1\na: new"),
        ("a: \"new\"\n", "a: \"new\"\n"),
        ("{a: old, b: 1}\n", "{a: new, b: 1}\n"),
        ("b: &b 1\na: *b\n", "b: &b 1\na: new\n"),
        ("b:\u{a0}1\na:\u{a0}old\n", "b:\u{a0}1\na:\u{a0}new\n"),
    ] {
        check(before, after, |source| set(source, &["a"], "new"));
    }
}

#[test]
fn set_reaches_into_a_lists_entry() {
    for (before, after) in [
        ("a:\n- n: 1\n- n: 2 # why\nb: 1\n", "a:\n- n: 1\n- n: 7 # why\nb: 1\n"),
        ("a:\n  - n: 1\n  - m: 2\n  - n: 3\n", "a:\n  - n: 1\n  - m: 2\n    n: 7\n  - n: 3\n"),
        ("a: [{n: 1}, {m: 2}]\n", "a: [{n: 1}, {m: 2, n: 7}]\n"),
    ] {
        check(before, after, |source| set(source, &path("a.1.n"), "7"));
    }
    check("- n: 1\n- n: 2\n", "- n: 7\n- n: 2\n", |source| set(source, &path("0.n"), "7"));
    assert!(set("a: [{n: 1}]\n", &path("a.1.n"), "7").is_err());
    assert!(set("a: [&one {n: 1}, *one]\n", &path("a.1.n"), "7").is_err());
}

#[test]
fn values_lists_each_scalar_with_its_path() {
    let found = values("a: 1\nb:\n  - {c: 2-3}\n  - x\nd:\n").unwrap();
    let found = Vec::from_iter(found.iter().map(|(path, it)| format!("{}={it}", path.join("."))));
    assert_eq!(found, ["a=1", "b.0.c=2-3", "b.1=x"]);
}

#[test]
fn set_makes_the_maps_on_the_way() {
    for (before, after) in [
        ("", "a:\n  b: 1\n"),
        ("# new\n---\n", "# new\n---\na:\n  b: 1\n"),
        ("---\nx: 1\n...\n", "---\nx: 1\na:\n  b: 1\n...\n"),
        ("x:\n    y: 1", "x:\n    y: 1\na:\n    b: 1\n"),
        ("x: >\n  text", "x: >\n  text\na:\n  b: 1\n"),
        ("x: |+\n  text\n\n", "x: |+\n  text\n\na:\n  b: 1\n"),
        ("a: {} # none\nx: 1\n", "a: # none\n  b: 1\nx: 1\n"),
        ("a: ~\n", "a:\n  b: 1\n"),
        ("a:\n  c: 2\n    # c\n\n# x\nx: 1\n", "a:\n  c: 2\n    # c\n  b: 1\n\n# x\nx: 1\n"),
        ("a:\n  c:\n  - 2\n  -\nx: 1\n", "a:\n  c:\n  - 2\n  -\n  b: 1\nx: 1\n"),
        ("a: { c: 2 } # why\n", "a: { c: 2, b: 1 } # why\n"),
        ("{a: {}}\n", "{a: {b: 1}}\n"),
        ("x: &x {b: 2}\na:\n  <<: *x\n", "x: &x {b: 2}\na:\n  <<: *x\n  b: 1\n"),
    ] {
        check(before, after, |source| set(source, &["a", "b"], "1"));
    }
}

#[test]
fn values_are_quoted_only_as_needed() {
    for (value, written) in [
        ("-12", "-12"),
        ("007", "'007'"),
        ("true", "true"),
        ("null", "'null'"),
        ("It's a door, ajar.", "It's a door, ajar."),
        (":door", "':door'"),
        ("Sign: it's shut", "\"Sign: it's shut\""),
        ("\"It's shut\"", "'\"It''s shut\"'"),
        ("a\u{a0}b\t\u{1b}", "\"a\\u00A0b\\t\\u001B\""),
        ("one\ntwo", ">-\n  one\n\n  two"),
    ] {
        assert_eq!(set("", &["a"], value), Ok(format!("a: {written}\n")));
    }
}

#[test]
fn long_prose_is_folded_unless_that_would_swallow_a_comment() {
    let words = |count| vec!["squirrels"; count].join(" ");
    let edit = |source: &str| set(source, &["a"], &words(12));
    check(
        "a: x # why\nb: 1\n",
        &format!("a: >- # why\n  {}\n  {}\nb: 1\n", words(9), words(3)),
        edit,
    );
    check("a: x\n  # why\n", &format!("a: {}\n  # why\n", words(12)), edit);
}

#[test]
fn names_that_players_type_ignore_case_and_other_keys_do_not() {
    let nouns = "nouns:\n  Old Oak: x\n";
    assert_eq!(set(nouns, &path("nouns.old oak"), "y").unwrap(), "nouns:\n  Old Oak: y\n");
    assert_eq!(set(nouns, &path("nouns.#1"), "y").unwrap(), format!("{nouns}  '#1': y\n"));
    assert_eq!(set("Title: x\n", &["title"], "y").unwrap(), "Title: x\ntitle: y\n");
}

#[test]
fn remove_takes_the_entry_and_emptied_parents() {
    for (before, after) in [
        ("a:\n  # b\n  b: # why\n    x: 1\n\n  c: 2\n", "a:\n  # b\n\n  c: 2\n"),
        ("x: >\n  text\na:\n  # b\n  b: 1\n  # c\ny: 1\n", "x: >\n  text\n# b\n# c\ny: 1\n"),
        ("x: 1\na:\n  b: |\n    text", "x: 1\n"),
        ("x: 1\na: {b: 1}\n", "x: 1\n"),
        ("a: {b: 1, c: 2}\n", "a: {c: 2}\n"),
        ("a: { c: 2, b: [1] }\n", "a: { c: 2 }\n"),
        ("a: {\n  b: 1,\n  c: 2 # why\n  }\n", "a: {\n  c: 2 # why\n  }\n"),
        ("a: {\n  c: 2, # why,\n  b: 1\n  }\n", "a: {\n  c: 2, # why,\n  }\n"),
    ] {
        check(before, after, |source| remove(source, &["a", "b"]));
    }
}

#[test]
fn append_follows_the_style_of_the_list_or_the_file() {
    for (before, after) in [
        ("x: 1\n", "x: 1\na:\n  - mobid: 82\n    count: 2-3\n"),
        ("x:\n- 1\na: [] # none\n", "x:\n- 1\na: # none\n- mobid: 82\n  count: 2-3\n"),
        (
            "a:\n- b: 1 # why\n# x\nx: 1\n",
            "a:\n- b: 1 # why\n- mobid: 82\n  count: 2-3\n# x\nx: 1\n",
        ),
        ("a:\n  -   b: 1", "a:\n  -   b: 1\n  -   mobid: 82\n      count: 2-3\n"),
        ("a: [{b: 1}]\n", "a: [{b: 1}, {mobid: 82, count: 2-3}]\n"),
    ] {
        check(before, after, |source| append(source, &["a"], MOB));
    }
}

#[test]
fn refusals_say_why() {
    let shared = "a: &a\n  b: 1\nc: *a\n";
    for (outcome, reason) in [
        (set("a: 1\nb: 'x\n", &["a"], "2"), "line 2 has a mistake"),
        (set("a: 1\na: 2\n", &["a"], "3"), "given twice"),
        (set("a: 1\n", &path("a.b"), "2"), "`a` is not a set of keys"),
        (set("- 1\n", &["a"], "2"), "this file is not a set of keys"),
        (set("a: [1]\n", &["a"], "2"), "`a` is not a single value"),
        (set("", &[], "2"), "this file is not a single value"),
        (append("a: {b: 1}\n", &["a"], MOB), "`a` is not a list"),
        (remove("a: {b: 1}\n", &path("a.c")), "there is no `a.c`"),
        (set(shared, &path("a.b"), "2"), "anchor"),
        (set(shared, &path("c.d"), "2"), "anchor"),
        (remove(shared, &["a"]), "anchor"),
        (set("", &[&"k".repeat(2000)], "1"), "without harm"),
    ] {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

/// A room in a mix of styles, in which every comment says `kept`.
fn rooms() -> impl Strategy<Value = String> {
    let parts = [
        &["", "# kept\n", "---\n"][..],
        &["roomid: 1\nzone: Town # kept\n"],
        &["", "title: é # kept\n", "title: >+ # kept\n  a\n\n", "title:\n  'a\n  b'\n  # kept\n"],
        &["", "nouns:\n", "nouns: {a: b} # kept\n", "nouns:\n    # kept\n    a: |\n      b\n"],
        &["", "spawninfo: []\n", "spawninfo:\n- gold: 1\n # kept\n", "spawninfo: [gold: 1]\n"],
    ];
    let parts = parts.map(select).prop_map(|parts| parts.concat());
    (parts, select(&["\n", "\r\n"][..]), any::<bool>()).prop_map(|(room, ending, ended)| {
        (if ended { &room } else { room.trim_end() }).replace('\n', ending)
    })
}

fn texts() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "(?s).{0,9}",
        "[ -~\n]{0,6}",
        "([a-z#:'\"-]{1,9}[ \n]{1,2}){0,40}x"
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    /// An edit that succeeds has been read back, so success is most of what there is to check.
    #[test]
    fn any_text_goes_into_any_layout(room in rooms(), name in "x.{0,9}", text in texts()) {
        let edited = set(&room, &["title"], &text)?;
        let edited = set(&edited, &["nouns", &name], &text)?;
        let edited = append(&edited, &["spawninfo"], &[("gold", "2"), ("message", &text)])?;
        let edited = remove(&edited, &["nouns", &name])?;
        let edited = set(&edited, &["title"], "Square: North")?;

        prop_assert_eq!(edited.matches("# kept").count(), room.matches("# kept").count());
        let files = WorldFiles::from_iter([("rooms/town/1.yaml", &*edited)]);
        let content = load(&files, &RuleOverrides::default(), &[]).content;
        prop_assert_eq!(content.rooms[&RoomId(1)].title.to_string(), "Square: North");
    }

    #[test]
    fn odd_yaml_is_edited_for_good_or_refused(
        source in "(a:|b:|a: |b: |\n|\n|\n  |\r| |é|\u{a0}|- |\\? |: |#|&x |\\*x|!t |[|>]\\+?|['\\[\\]{},~]|---){0,9}",
        keys in select(&["a", "a.b", "b.a"][..]).prop_map(path),
    ) {
        if let Ok(edited) = set(&source, &keys, "1") {
            prop_assert_eq!(&set(&edited, &keys, "1")?, &edited);
        }
        for edited in [append(&source, &keys, MOB), Ok(source)].iter().flatten() {
            if let Ok(edited) = remove(edited, &keys) {
                prop_assert!(remove(&edited, &keys).is_err());
            }
        }
    }
}

//! Source that cannot be run at all.

use chitter_content::Diagnostic;

use crate::{lint::load, world::World};

fn check(source: &str) -> Option<Diagnostic> {
    load("rooms/1.js", source).diagnostics.into_iter().find(|it| it.code == "script-syntax")
}

#[track_caller]
fn assert_refused(source: &str, line: u32, message: &str) {
    let fault = check(source).expect("a fault");
    assert!(fault.line == line && fault.message.contains(message), "{fault}");
}

#[test]
fn sound_source_passes_and_is_not_run() {
    assert_eq!(check("\u{feff}for (;;) x = Missing()"), None);
    assert_eq!(check(""), None);
}

#[test]
fn a_syntax_error_names_its_line() {
    assert_refused("a = 1;\r\nb = ;\r\nc = 3;", 2, "SyntaxError");
    assert_refused("a = 1;\nb = 'open\nc = 3;", 2, "SyntaxError");
    assert_refused("let a;\nfor (let a;;) { let a }\nconst a = 1;", 3, "`a` is already declared");
    assert_refused("if (b) {\nvar a, b;\nvar a;\nlet a;\n}", 4, "`a` is already declared");
    assert_refused("function f() {\n  a = 1;\n\n", 2, "SyntaxError");
    assert_refused("a = 1;\nreturn", 2, "SyntaxError");
    assert_refused("a = 1;\n}(); function f() {", 2, "SyntaxError");
}

#[test]
fn a_syntax_error_marks_its_token() {
    for (source, place) in [
        ("é = 1;\n  é = é é2;", (2, 9, 2)),
        ("a = 1;\nb = 'open\nc = 3;", (2, 5, 5)),
        ("let door;\nlet door;", (2, 5, 4)),
    ] {
        assert_eq!(
            check(source).map(|it| (it.line, it.column, it.length)),
            Some(place),
            "{source}"
        );
    }
}

#[test]
fn source_that_is_unsafe_to_parse_is_refused() {
    assert_refused(&" ".repeat(200_000), 1, "128 KiB");
    for opener in ["(", "[", "{", "`${"] {
        assert_refused(&format!("\n{}", opener.repeat(10_000)), 2, "brackets nest");
    }
    for link in ["a+", "!", "a=>", "new ", "if (a) b; else ", "a.b", "a()."] {
        assert_refused(&format!("\n{}a", link.repeat(5_000)), 2, "too long");
    }
}

#[test]
fn long_flat_source_is_not_mistaken_for_deep() {
    for piece in
        ["a = b + 1\n", "function f() {}", "if (a) {} else {}", "'((';", "/[(]/;", "// (\n"]
    {
        assert_eq!(check(&piece.repeat(2_000)), None, "{piece}");
    }
    assert_eq!(check(&format!("a = [{}]", "-1, ".repeat(5_000))), None);
}

#[test]
fn the_deepest_accepted_source_fits_the_stack() {
    let sources = [
        format!("{}1{}", "(".repeat(64), ")".repeat(64)),
        format!("{}1", "a=>".repeat(740)),
        format!("{}1", "a=".repeat(1_490)),
        format!("{}1", "!".repeat(1_490)),
        format!("{};", "if (1) ".repeat(740)),
        format!("{}1", "1,".repeat(65_000)),
    ];
    for source in sources {
        assert_eq!(World::new(&[&source]).start(0), Ok(true));
    }
}

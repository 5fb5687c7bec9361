//! The questions at the first prompt, and their one-line forms.

mod secrets;

use crate::harness::*;

/// Each step is what is typed, what is answered, and whether the next line is hidden.
#[track_caller]
fn converse(server: &mut Server, steps: &[(&str, &str, bool)]) {
    let link = server.connect();
    assert_has(&server.read(link), "Welcome to Testville.");
    for &(line, answer, hidden) in steps {
        server.expect(link, line, answer);
        assert_eq!(server.client(link).hidden, hidden, "after {line:?}");
    }
}

#[test]
fn a_newcomer_is_led_through_questions_to_the_tutorial() {
    let mut server = Server::new();
    converse(
        &mut server,
        &[
            ("  aNN ", "Make a new character called Ann?", false),
            ("perhaps", "yes or no", false),
            ("YES", "Choose a password:", true),
            ("abc", "at least 4 characters", true),
            ("one thing", "Repeat the password:", true),
            ("another", "not the same", true),
            (PASSWORD, "Repeat the password:", true),
            (PASSWORD, "2. elf: Pointed.", false),
            ("vermin", "one of the names or numbers", false),
            ("3", "one of the names or numbers", false),
            ("2", "First Lessons", false),
            ("status", "elf", false),
        ],
    );
    assert_eq!(server.character("Ann").quests, ["1-start"]);
}

#[test]
fn a_returning_player_is_asked_for_a_hidden_password() {
    let mut server = Server::new();
    server.create("Ann");
    converse(
        &mut server.restart(),
        &[
            ("ann", "Password:", true),
            ("", "Name:", false),
            ("ann", "Password:", true),
            (&PASSWORD.to_uppercase(), "give another name.\nPassword:", true),
            ("", "Name:", false),
            ("connect ann", "Password:", true),
            (PASSWORD, "Welcome back, Ann.", false),
        ],
    );
}

#[test]
fn create_makes_a_human_with_no_tutorial() {
    let mut server = Server::new();
    converse(
        &mut server,
        &[(" CREATE  ann  a secret ", "Square", false), ("status", "human", false)],
    );
    assert_eq!(server.character("Ann").quests, [""; 0]);
}

#[test]
fn a_bad_first_line_is_explained_and_asks_again() {
    let mut server = Server::new();
    server.create("Ann");
    let link = server.connect();
    for (line, reason) in [
        ("al", "3 to 20 letters"),
        ("abcdefghijklmnopqrstu", "3 to 20 letters"),
        ("Zoë", "3 to 20 letters"),
        ("ann hunter2", "3 to 20 letters"),
        ("gold", "cannot be a name"),
        ("baker", "is taken"),
        ("create ANN hunter2", "is taken"),
        ("create Bob abc", "at least 4 characters"),
        ("connect", "Usage: connect NAME PASSWORD"),
        ("connect Bob hunter2", "no character of that name"),
        ("claim hunter2", "Log in or make a character first"),
        ("help", "create NAME PASSWORD"),
    ] {
        let answer = server.run(link, line);
        assert_has(&answer, reason);
        assert!(answer.ends_with("Name: ") && !answer.contains("hunter2"), "{answer}");
    }
    server.expect(link, "quit", "Goodbye.");
    assert!(server.client(link).closed);
}

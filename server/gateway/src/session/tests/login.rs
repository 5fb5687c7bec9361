//! `Char.Login`, as Mudlet uses it.

use super::*;

const SUPPORTS: &str = r#"Core.Supports.Set ["Char 1", "Char.Login 1", "Room 1"]"#;
const CREDENTIALS: &str = r#"Char.Login.Credentials {"account": "Ann:Zelda", "password": "a b"}"#;

fn offered() -> Rig {
    let mut rig = Rig::new();
    rig.client(b"\xff\xfd\xc9");
    let offer = sub(201, r#"Char.Login.Default {"type":["password-credentials"]}"#);
    assert_eq!(rig.client(&sub(201, SUPPORTS)).0, offer);
    rig
}

fn results(wire: &Wire) -> Vec<serde_json::Value> {
    let bodies = wire.0.split(|&byte| byte == 0xff);
    let results = bodies.filter_map(|it| it.strip_prefix(b"\xfa\xc9Char.Login.Result "));
    results.map(|json| serde_json::from_slice(json).unwrap()).collect()
}

#[test]
fn credentials_get_one_result_each() {
    let mut rig = offered();
    rig.client(&sub(201, CREDENTIALS));
    assert_eq!(rig.line().unwrap(), "connect Ann a b");
    let wire = rig.host([message("No."), prompt("Name: "), Reply::Ready]);
    assert_eq!(results(&wire), [serde_json::json!({ "success": false, "message": "No." })]);

    rig.client(&sub(201, CREDENTIALS));
    rig.line().unwrap();
    let wire = rig.host([message("Welcome."), logged_in(), logged_in(), Reply::Ready]);
    assert_eq!(results(&wire), [serde_json::json!({ "success": true })]);

    assert_eq!(rig.client(&[sub(201, SUPPORTS), sub(201, CREDENTIALS)].concat()), b"");
    assert!(rig.lines().is_empty());
}

#[test]
fn an_empty_object_leaves_the_login_to_typing_and_half_of_one_is_refused() {
    let mut rig = offered();
    assert_eq!(rig.client(&sub(201, "Char.Login.Credentials {}")), b"");
    let wire = rig.client(&sub(201, r#"Char.Login.Credentials {"account": "Ann"}"#));
    assert_eq!(results(&wire)[0]["success"], false);
    assert!(rig.lines().is_empty());
}

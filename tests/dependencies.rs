//! What each crate must never depend on, directly or through another.

use std::process::Command;

/// The packages that are built for `package`, leaving out its tests.
fn dependencies(package: &str) -> Vec<String> {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--frozen", "--edges=normal", "--prefix=none", "--package", package])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    tree.lines().filter_map(|line| line.split(' ').next()).map(str::to_owned).collect()
}

#[test]
fn no_crate_depends_on_what_is_not_its_business() {
    let web = ["axum", "hyper", "rustls"];
    let gateway = dependencies("chitter-gateway");
    assert!(web.iter().all(|name| gateway.iter().any(|it| it == name)), "{gateway:?}");

    for (package, forbidden) in [
        ("chitter-host", &web[..]),
        ("chitter-supervisor", &web),
        ("chitter-protocol", &["tokio", "chitter-content"]),
        ("chitter-gateway", &["chitter-content", "chitter-store"]),
        ("chitter-import", &["chitter-host", "chitter-script", "tokio"]),
        ("chitter-content", &["chitter-settings", "ipnet"]),
        ("chitter-game", &["chitter-store", "chitter-script", "tokio"]),
    ] {
        let found = dependencies(package).into_iter().find(|it| forbidden.contains(&it.as_str()));
        assert_eq!(found, None, "{package} depends on it; `cargo tree --invert` shows how");
    }
}

//! Serves the files of `web/`, which are built into the program, and those that minigames bring.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hasher},
    sync::Arc,
};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use include_dir::{Dir, include_dir};

use super::visitor::listed;
use crate::gateway::Gateway;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

const CLIENT_PAGE: &str = "index.html";
/// The place in the client's page where the minigames' modules and stylesheets are linked.
const LINKS_MARK: &str = "<!-- minigames -->";

/// A minigame's file for the browser, which is served as `/games/GAME/NAME`. The client's page
/// runs each `panel.js` and links each `panel.css`.
#[derive(Clone, Copy, Debug)]
pub struct GameFile {
    pub game: &'static str,
    pub name: &'static str,
    pub contents: &'static [u8],
}

impl GameFile {
    fn path(&self) -> String {
        format!("games/{}/{}", self.game, self.name)
    }

    fn link(&self) -> Option<String> {
        let path = self.path();
        match self.name {
            "panel.js" => Some(format!(r#"<script type="module" src="/{path}"></script>"#)),
            "panel.css" => Some(format!(r#"<link rel="stylesheet" href="/{path}">"#)),
            _ => None,
        }
    }
}

/// Every file that can be served.
pub(crate) struct Pages {
    /// The minigames' files and the page that links them, by path.
    added: HashMap<String, Bytes>,
}

impl Pages {
    pub(crate) fn new(game_files: &[GameFile]) -> Self {
        let links = Vec::from_iter(game_files.iter().filter_map(GameFile::link)).join("\n  ");
        let client = BUILT_IN.get_file(CLIENT_PAGE).and_then(|file| file.contents_utf8());
        let client = client.map(|it| (CLIENT_PAGE.into(), it.replace(LINKS_MARK, &links).into()));
        let files = game_files.iter().map(|file| (file.path(), file.contents.into()));
        Self { added: files.chain(client).collect() }
    }

    fn get(&self, path: &str) -> Option<Bytes> {
        self.added.get(path).cloned().or_else(|| Some(BUILT_IN.get_file(path)?.contents().into()))
    }
}

pub(super) async fn page(
    State(gateway): State<Arc<Gateway>>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let path = match uri.path() {
        "/" => CLIENT_PAGE,
        "/admin" => "admin.html",
        path => path.trim_start_matches('/'),
    };
    let Some(contents) = gateway.pages.get(path) else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };
    let mut hasher = DefaultHasher::new();
    hasher.write(&contents);
    let tag = format!("\"{:016x}\"", hasher.finish());
    // A browser asks each time, so that it never mixes the scripts of two versions.
    let caching = [(header::ETAG, &*tag), (header::CACHE_CONTROL, "no-cache")];
    // A proxy that compresses marks the tag as weak.
    if listed(&headers, "if-none-match").any(|held| held.trim_start_matches("W/") == tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, content_type(path))], contents).into_response()
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}

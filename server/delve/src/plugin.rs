//! The Delve as a server plays it.

use chitter_minigame::{About, Folder, Minigame, SectionSchema, WebFile};

use crate::Delve;

const WEB_FILES: &[WebFile] = &[
    WebFile { name: "panel.js", contents: include_bytes!("../web/panel.js") },
    WebFile { name: "panel.css", contents: include_bytes!("../web/panel.css") },
];

impl Minigame for Delve {
    fn about() -> &'static About {
        &About { name: "delve", folder: "delve/", web_files: WEB_FILES }
    }

    fn load(folder: &impl Folder) -> Option<Self> {
        crate::load(folder)
    }

    fn schemas() -> Vec<SectionSchema> {
        crate::schemas()
    }
}

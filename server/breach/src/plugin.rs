//! The Breach as a server plays it.

use chitter_minigame::{About, Folder, Minigame, SectionSchema};

use crate::Breach;

impl Minigame for Breach {
    fn about() -> &'static About {
        &About { name: "breach", folder: "breach/", web_files: &[] }
    }

    fn load(folder: &impl Folder) -> Option<Self> {
        crate::load(folder)
    }

    fn schemas() -> Vec<SectionSchema> {
        crate::schemas()
    }
}

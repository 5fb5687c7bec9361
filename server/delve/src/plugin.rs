//! The Delve as a server plays it.

use chitter_minigame::{About, Folder, Minigame, SectionSchema};

use crate::Delve;

impl Minigame for Delve {
    fn about() -> &'static About {
        &About { name: "delve", folder: "delve/", web_files: &[] }
    }

    fn load(folder: &impl Folder) -> Option<Self> {
        crate::load(folder)
    }

    fn schemas() -> Vec<SectionSchema> {
        crate::schemas()
    }
}

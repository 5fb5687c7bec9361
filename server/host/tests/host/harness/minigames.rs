//! Lends the small world the built-in world's games.

use std::path::Path;

use chitter_content::WorldFiles;

use super::Server;

impl Server {
    /// Both are played in the square, from the next start or reload.
    pub(crate) fn add_minigames(&self) {
        let world = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
        let files = WorldFiles::read(&world, super::GAMES).unwrap();
        for (path, _) in files.iter() {
            if path.starts_with("delve/") || path.starts_with("breach/") {
                self.write(path, &files.source(path).unwrap());
            }
        }
        self.edit("delve/rules.yaml", "room: 38", "room: 1");
        self.edit("breach/rules.yaml", "room: 11", "room: 1");
    }
}

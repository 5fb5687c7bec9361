//! `export zone`.

use std::collections::BTreeSet;

use chitter_content::{
    RoomId, WorldFiles,
    references::{Kind, Target},
};

use super::{
    archive::{self, Manifest},
    needs::Needs,
    shared::Shared,
};
use crate::{Place, Refusal, World};

pub struct Export {
    pub zone: String,
    pub archive: Vec<u8>,
    /// The definitions in it.
    pub targets: BTreeSet<Target>,
    pub files: usize,
    /// The places that name a room of another zone.
    pub outside: Vec<(Target, Place)>,
    /// The numbers in its scripts that may be ids, each with the things left behind that have that id.
    pub doubts: Vec<(Target, Place)>,
}

pub fn export(world: &World, name: &str) -> Result<Export, Refusal> {
    let content = &world.loaded.content;
    let zone = content.find_zone(name).map_err(|it| Refusal(it.to_string()))?;
    let Needs { targets, paths, .. } = Needs::of(world, zone);
    let contents = |&path| Some((path, world.files.bytes(path)?));
    let files = WorldFiles::from_iter(paths.iter().filter_map(contents));

    let defined = BTreeSet::from_iter(world.index.0.values().filter_map(|it| it.owner.as_ref()));
    let (mut outside, mut doubts) = (Vec::new(), Vec::new());
    let mut manifest = Manifest {
        version: archive::VERSION,
        zone: zone.name.to_string(),
        shared: Shared::used_by(&files, &targets, content),
        ..Manifest::default()
    };
    for (path, mention) in world.index.mentions().filter(|(path, _)| paths.contains(path)) {
        let Target::Id(kind, id) = mention.target else { continue };
        if targets.contains(&mention.target) || !defined.contains(&mention.target) {
            continue;
        }
        let found = (mention.target.clone(), mention.place(&world.files, path));
        if !mention.is_sure {
            // Scripts are full of zeros, which mean none.
            doubts.extend((id != 0).then_some(found));
        } else if let Some(room) = content.rooms.get(&RoomId(id)).filter(|_| kind == Kind::Room) {
            manifest.outside.insert(id, (room.zone.to_string(), room.title.to_string()));
            outside.push(found);
        }
    }
    let errors = world.errors().filter(|it| paths.contains(&*it.file));
    manifest.errors = errors.map(|it| (it.file.clone(), it.code.to_owned())).collect();

    let foreign = content.rooms.values().filter(|room| room.zone != zone.name);
    let entered = foreign.flat_map(|room| &room.exits).map(|exit| exit.to);
    let mut candidates = entered.chain(zone.root).chain(zone.rooms.iter().copied());
    manifest.entrance = candidates.find(|room| zone.rooms.contains(room)).map_or(0, |room| room.0);
    let archive = archive::pack(&manifest, &files)?;
    Ok(Export { zone: manifest.zone, archive, targets, files: paths.len(), outside, doubts })
}

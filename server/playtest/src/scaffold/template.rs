//! Fills in the files of a new zone.

use chitter_content::RoomId;

use super::{ids::Ids, name::Name};

const FILES: [(&str, &str); 9] = [
    ("rooms/{{folder}}/zone-config.yaml", include_str!("templates/zone-config.yaml")),
    ("rooms/{{folder}}/{{room1}}.yaml", include_str!("templates/room1.yaml")),
    ("rooms/{{folder}}/{{room2}}.yaml", include_str!("templates/room2.yaml")),
    ("rooms/{{folder}}/{{room3}}.yaml", include_str!("templates/room3.yaml")),
    ("rooms/{{folder}}/{{room3}}.js", include_str!("templates/room3.js")),
    ("mobs/{{folder}}/{{mob}}.yaml", include_str!("templates/mob.yaml")),
    ("items/{{folder}}/{{item}}.yaml", include_str!("templates/item.yaml")),
    ("quests/{{quest}}-{{folder}}.yaml", include_str!("templates/quest.yaml")),
    ("scenarios/{{folder}}.scenario", include_str!("templates/zone.scenario")),
];

const WAY_OUT: &str = include_str!("templates/way-out.yaml");

/// Each file's path and text. The entrance has an exit to `start`, if the world has such a room.
pub(super) fn files(name: &Name, ids: &Ids, start: Option<RoomId>) -> Vec<(String, String)> {
    let way_out = start.map(|start| WAY_OUT.replace("{{start}}", &start.to_string()));
    let blanks = [
        ("{{way_out}}", way_out.unwrap_or_default()),
        ("{{room1}}", ids.rooms[0].to_string()),
        ("{{room2}}", ids.rooms[1].to_string()),
        ("{{room3}}", ids.rooms[2].to_string()),
        ("{{mob}}", ids.mob.to_string()),
        ("{{item}}", ids.item.to_string()),
        ("{{quest}}", ids.quest.to_string()),
        ("{{folder}}", name.folder.clone()),
        // The zone's name is filled in last, because it may itself look like a blank. A JSON string
        // is also valid YAML.
        ("{{zone}}", serde_json::json!(name.full).to_string()),
    ];
    let fill = |template: &str| {
        blanks.iter().fold(template.to_owned(), |text, (blank, value)| text.replace(blank, value))
    };
    FILES.iter().map(|(path, text)| (fill(path), fill(text))).collect()
}

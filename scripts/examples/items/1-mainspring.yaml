itemid: 1
name: mainspring
description: A coil of blue steel, wound very tight.
type: object
# Picking it up moves the quest on, with no script.
questtoken: 1-return

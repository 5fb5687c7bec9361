itemid: 6
name: brass key
description: It is small, sooty and unlabelled.
type: key

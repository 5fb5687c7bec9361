itemid: 9
name: skimmed takings
description: A roll of coins that is in neither set of ledgers.
type: object
gold: 40

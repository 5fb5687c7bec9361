itemid: 2
name: can of soup
namesimple: soup
description: >-
  A lidded can of the Thawed Toe's eternal soup, for the sentry at the North Gate. Now and then
  it knocks.
type: object
subtype: mundane
questtoken: 2-start
value: 1

roomid: 12
zone: Tallow Deep
title: The Firebox
description: >-
  One small blue flame burns under the vat. You nudge the damper shut, and the humming stops.
exits:
  up: {roomid: 11}

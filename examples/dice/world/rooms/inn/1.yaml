roomid: 1
zone: Inn
title: The Back Room
description: A table with a green cloth stands under the only lamp. On it is one worn die.

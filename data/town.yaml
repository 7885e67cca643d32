# The map. A tile is about 26 metres across.

# In dollars: a tile of road or bridge, each dwelling of a home, and a workplace.
prices: { road: 150, bridge: 1000, dwelling: 4000, workplace: 12000 }

# A month's rent for a dwelling, paid to landlords outside the town: dollars in a modest, middling and
# rich quarter, times a figure for a house, a terrace, flats and tall flats.
rents: { by_quarter: [720, 860, 1100], by_form: [1.1, 1, 0.9, 0.85] }

# People walk up to so many tiles, and then cycle. Beyond that adults drive.
walking: { minutes_per_tile: 1.5, minutes_to_set_off: 1 }
cycling: { minutes_per_tile: 0.7, minutes_to_set_off: 2 }
driving: { minutes_per_tile: 0.4, minutes_to_set_off: 3 }
longest_walk: 17
longest_ride: 23

town_beginnings: [Alder, Apple, Ash, Barley, Bram, Briar, Clover, Elm, Fair, Fern, Glen, Hart, Hazel,
  Heron, Holly, Kings, Lark, Linden, Maple, Marl, Mill, Oak, Otter, Rook, Rowan, Stone, Thorn, Wick,
  Willow, Wren]
town_endings: [bridge, brook, bury, combe, dale, field, ford, haven, holm, leigh, mead, mere, stead,
  stow, ton, vale, worth]

street_names: [Abbey, Acorn, Alder, Anvil, Apple, Ash, Barley, Beacon, Beech, Bell, Birch, Bramble,
  Brook, Candle, Castle, Cedar, Chalk, Chapel, Cherry, Chestnut, Clover, Cooper, Copper, Corn, Crown,
  Daisy, Dove, Elder, Elm, Fern, Ferry, Finch, Flint, Forge, Fountain, Fox, Garden, Granary, Harvest,
  Hawthorn, Hazel, Heather, Heron, Holly, Honey, Hop, Ipê, Ivy, Jacarandá, Juniper, Kiln, Lantern, Lark,
  Laurel, Lavender, Linden, Loom, Malt, Maple, Market, Meadow, Mill, Mulberry, Oak, Orchard, Otter,
  Palmeira, Pear, Pine, Plough, Poplar, Poppy, Potter, Primrose, Quarry, Quince, Reed, Robin, Rope,
  Rose, Rowan, Saddle, Sage, Salt, Silver, Sparrow, Spring, Swan, Thistle, Thyme, Violet, Walnut, Weaver,
  Well, Willow, Wren, Yew]
street_endings: [Street, Lane, Road, Way, Row, Walk]

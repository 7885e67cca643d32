# The map. A tile is about 26 metres across.

# In dollars. A road is by the tile, for a street, an avenue and a ring road, with `bridge` on top over
# water; `one_way` is for each tile that is turned. `dwelling` is for each one in a home that you place
# yourself, and `zones` for a tile of homes, shops and workshops.
prices: { roads: [150, 320, 500], bridge: 850, one_way: 20, signals: 2500, roundabout: 4000, bus_stop: 800, car_park: 6000,
  dwelling: 4000, workplace: 12000, zones: [1000, 1200, 1400], park: 1500, plant: 40000 }

# In dollars a month: a tile of road; signals, a roundabout or a bus stop; a tile of park; a plant, and the
# fuel for each tile that it powers.
upkeep: { road: 6, fixture: 30, park: 15, plant: 400, fuel: 10 }

zoning:
  # Lots and buildings, which are served in reading order from the north-west.
  powered_by_a_plant: 200
  # What each adds to every tile within two steps. A home whose sum is above 0 stops at level one.
  smoke: { workshop: 2, plant: 3, park: -2 }
  # For each park within two steps, and each tile of water or woods within one.
  land_value: { park: 2, water_or_woods: 1 }
  # Demand is base + slope x (what is wanted - what there is), held to -100 to 100. The town wants
  # `share` workers in homes for each job, and `share` jobs in shops or workshops for each worker.
  # Until the next count, a level stands for `per_level` workers or jobs.
  homes: { per_level: 3.5, share: 1, base: 30, slope: 2 }
  shops: { per_level: 3, share: 0.5, base: 14, slope: 1.5 }
  workshops: { per_level: 4, share: 0.5, base: 14, slope: 1.5 }
  # Beyond so many workers, the slopes flatten in step with the town.
  scales_from: 250
  # A lot gains a level while demand is above 0, and loses one while it is below this.
  falls_below: -90
dwellings_per_level: 3
# The land value from which what grows on a lot is middling, and rich. Smoky land counts as 0.
quarters_from: { middling: 1, rich: 8 }

# You cannot place a bus stop within so many steps of another.
bus_stops_apart: 2

# The residents that make a hamlet, a village, a town, a city and a metropolis.
titles_from: [1, 100, 1000, 10000, 50000]

# A dwelling's base rent for a month: dollars in a modest, middling and rich quarter, times a figure for a house, a
# terrace, flats and tall flats. Land value is one of the influences on it, and housing.yaml has the rest.
rents:
  by_quarter: [720, 860, 1100]
  by_form: [1.1, 1, 0.9, 0.85]
  by_land_value:
    linear: [[0, 0.96], [10, 1.22]]

town_beginnings: [Alder, Apple, Ash, Barley, Bram, Briar, Clover, Elm, Fair, Fern, Glen, Hart, Hazel,
  Heron, Holly, Kings, Lark, Linden, Maple, Marl, Mill, Oak, Otter, Rook, Rowan, Stone, Thorn, Wick,
  Willow, Wren]
town_endings: [bridge, brook, bury, combe, dale, field, ford, haven, holm, leigh, mead, mere, stead,
  stow, ton, vale, worth]

street_names: [Abbey, Acorn, Alder, Anvil, Aspen, Ash, Barley, Beacon, Beech, Bell, Birch, Bramble,
  Brook, Candle, Castle, Cedar, Chalk, Chapel, Cherry, Chestnut, Clover, Cooper, Copper, Corn, Crown,
  Daisy, Dove, Elder, Elm, Fern, Ferry, Finch, Flint, Forge, Fountain, Fox, Garden, Granary, Harvest,
  Hawthorn, Hazel, Heather, Heron, Holly, Honey, Hop, Ipê, Ivy, Jacarandá, Juniper, Kiln, Lantern, Lark,
  Laurel, Lavender, Linden, Loom, Malt, Maple, Market, Meadow, Mill, Mulberry, Oak, Orchard, Otter,
  Palmeira, Pear, Pine, Plough, Poplar, Poppy, Potter, Primrose, Quarry, Quince, Reed, Robin, Rope,
  Rose, Rowan, Saddle, Sage, Salt, Silver, Sparrow, Spring, Swan, Thistle, Thyme, Violet, Walnut, Weaver,
  Well, Willow, Wren, Yew]
street_endings: [Street, Lane, Road, Way, Row, Walk]

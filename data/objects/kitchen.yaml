# What stands in a kitchen at home.
- { id: two_ring_cooker, price: 140, size: [1, 1], tag: stove, fits: 1, sold_as: appliances, quarters: [modest],
    parts: [[0, -0.2, 0, 0.56, 0.54, 0.8, cream], [-0.14, -0.18, 0.8, 0.18, 0.18, 0.03, iron], [0.14, -0.18, 0.8, 0.18, 0.18, 0.03, iron], [0, 0.08, 0.2, 0.4, 0.04, 0.4, iron]] }
- { id: cooker, price: 420, size: [1, 1], tag: stove, fits: 1, sold_as: appliances, quarters: [modest, middling],
    parts: [[0, -0.15, 0, 0.76, 0.64, 0.88, white], [-0.18, -0.12, 0.88, 0.22, 0.44, 0.03, iron], [0.18, -0.12, 0.88, 0.22, 0.44, 0.03, iron], [0, 0.18, 0.2, 0.56, 0.04, 0.45, screen], [0, -0.42, 0.88, 0.7, 0.06, 0.16, steel]] }
- { id: range_cooker, price: 2200, size: [2, 1], tag: stove, fits: 2, sold_as: appliances, quarters: [rich],
    parts: [[0, -0.12, 0, 1.6, 0.7, 0.88, green], [-0.4, -0.1, 0.88, 0.44, 0.44, 0.05, steel], [0.4, -0.1, 0.88, 0.44, 0.44, 0.05, steel], [-0.4, 0.24, 0.18, 0.56, 0.04, 0.52, iron], [0.4, 0.24, 0.18, 0.56, 0.04, 0.52, iron], [0, -0.4, 0.88, 0.24, 0.12, 0.58, iron]] }
- { id: small_fridge, price: 160, size: [1, 1], tag: fridge, sold_as: appliances, quarters: [modest],
    parts: [[0, -0.2, 0, 0.56, 0.56, 0.82, white], [0.2, 0.1, 0.45, 0.05, 0.05, 0.26, steel], [0, -0.2, 0.82, 0.3, 0.24, 0.1, red]] }
- { id: fridge_freezer, price: 480, size: [1, 1], tag: fridge, sold_as: appliances, quarters: [modest, middling],
    parts: [[0, -0.15, 0, 0.66, 0.64, 1.4, white], [0, 0.18, 0.55, 0.6, 0.03, 0.03, iron], [0.24, 0.19, 0.7, 0.05, 0.05, 0.4, steel], [-0.1, 0.18, 1, 0.14, 0.03, 0.16, yellow]] }
- { id: larder_fridge, price: 1600, size: [1, 1], tag: fridge, sold_as: appliances, quarters: [rich],
    parts: [[0, -0.12, 0, 0.94, 0.7, 1.48, steel], [-0.07, 0.25, 0.55, 0.04, 0.05, 0.65, iron], [0.07, 0.25, 0.55, 0.04, 0.05, 0.65, iron], [-0.28, 0.24, 0.85, 0.18, 0.04, 0.26, screen]] }
- { id: plain_sink, price: 110, size: [1, 1], tag: sink, fits: 1, sold_as: hardware, quarters: [modest],
    parts: [[0, -0.18, 0, 0.8, 0.58, 0.82, pine], [0, -0.18, 0.82, 0.86, 0.62, 0.04, steel], [0, -0.14, 0.86, 0.46, 0.36, 0.02, water], [0, -0.38, 0.86, 0.06, 0.14, 0.2, steel]] }
- { id: sink_unit, price: 340, size: [2, 1], tag: sink, fits: 1, sold_as: hardware, quarters: [middling],
    parts: [[0, -0.18, 0, 1.8, 0.58, 0.84, white], [0, -0.18, 0.84, 1.86, 0.62, 0.04, oak], [0, -0.15, 0.88, 1.2, 0.46, 0.02, steel], [-0.25, -0.15, 0.9, 0.48, 0.34, 0.02, water], [-0.25, -0.42, 0.88, 0.06, 0.12, 0.24, steel]] }
- { id: butler_sink, price: 950, size: [2, 1], tag: sink, fits: 1, sold_as: hardware, quarters: [rich],
    parts: [[0, -0.18, 0, 1.84, 0.58, 0.84, green], [0, -0.18, 0.84, 1.9, 0.62, 0.05, stone], [0, -0.08, 0.62, 0.8, 0.56, 0.31, white], [0, -0.08, 0.93, 0.64, 0.42, 0.02, water], [0, -0.42, 0.89, 0.06, 0.12, 0.32, yellow]] }
- { id: worktop, price: 130, size: [1, 1], tag: counter, quarters: [modest, middling],
    parts: [[0, -0.18, 0, 0.9, 0.58, 0.84, cream], [0, -0.18, 0.84, 0.96, 0.62, 0.04, pine], [-0.22, -0.24, 0.88, 0.18, 0.18, 0.22, red], [0.2, -0.12, 0.88, 0.32, 0.24, 0.03, walnut]] }
- { id: stone_worktop, price: 900, size: [2, 1], tag: counter, quarters: [rich],
    parts: [[0, -0.18, 0, 1.84, 0.58, 0.84, green], [0, -0.18, 0.84, 1.9, 0.62, 0.05, stone], [-0.5, -0.26, 0.89, 0.36, 0.32, 0.36, steel], [0.4, -0.14, 0.89, 0.3, 0.3, 0.1, yellow]] }
- { id: twin_tub, price: 150, size: [1, 1], tag: washing_machine, sold_as: appliances, quarters: [modest],
    parts: [[0, -0.2, 0, 0.84, 0.52, 0.76, cream], [-0.2, -0.2, 0.76, 0.32, 0.38, 0.03, blue], [0.2, -0.2, 0.76, 0.32, 0.38, 0.03, steel]] }
- { id: washing_machine, price: 430, size: [1, 1], tag: washing_machine, sold_as: appliances, quarters: [middling, rich],
    parts: [[0, -0.16, 0, 0.64, 0.62, 0.85, white], [0, 0.16, 0.22, 0.4, 0.04, 0.4, steel], [0, 0.19, 0.28, 0.28, 0.03, 0.28, water], [0.12, -0.22, 0.85, 0.18, 0.14, 0.2, blue]] }
- { id: dishwasher, price: 520, size: [1, 1], tag: dishwasher, sold_as: appliances, quarters: [middling, rich],
    parts: [[0, -0.16, 0, 0.64, 0.62, 0.84, steel], [0, 0.16, 0.68, 0.54, 0.04, 0.09, screen], [0, -0.16, 0.84, 0.7, 0.66, 0.04, oak], [0, -0.18, 0.88, 0.26, 0.26, 0.08, white]] }
- { id: pedal_bin, price: 20, size: [1, 1], tag: bin, sold_as: hardware,
    parts: [[0, -0.28, 0, 0.32, 0.32, 0.48, steel], [0, -0.28, 0.48, 0.36, 0.36, 0.05, iron], [0, -0.08, 0, 0.12, 0.1, 0.04, iron]] }
- { id: recycling_boxes, label: stack of recycling boxes, price: 30, size: [1, 1], tag: bin, sold_as: hardware, quarters: [middling, rich],
    parts: [[-0.22, -0.26, 0, 0.36, 0.4, 0.38, green], [0.22, -0.26, 0, 0.36, 0.4, 0.38, blue], [0.22, -0.26, 0.38, 0.24, 0.28, 0.04, white]] }
- { id: dresser, price: 780, size: [2, 1], tag: dresser, quarters: [middling, rich],
    parts: [[0, -0.24, 0, 1.5, 0.48, 0.8, pine], [0, -0.38, 0.8, 1.44, 0.16, 0.66, pine], [-0.36, -0.28, 0.98, 0.28, 0.04, 0.28, blue], [0.36, -0.28, 0.98, 0.28, 0.04, 0.28, blue], [0, -0.14, 0.8, 0.26, 0.22, 0.1, white]] }
- { id: vegetable_rack, price: 25, size: [1, 1], tag: larder,
    parts: [[0, -0.26, 0, 0.56, 0.4, 0.6, pine], [-0.13, -0.26, 0.6, 0.2, 0.3, 0.08, leaf], [0.13, -0.26, 0.6, 0.2, 0.3, 0.08, red]] }
- { id: chest_freezer, price: 280, size: [2, 1], tag: larder, quarters: [modest, middling],
    parts: [[0, -0.16, 0, 1.24, 0.6, 0.78, white], [0, -0.16, 0.78, 1.3, 0.66, 0.06, cream], [0, 0.19, 0.72, 0.3, 0.05, 0.05, steel]] }

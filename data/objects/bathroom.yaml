# What stands in a bathroom or washroom.
- { id: corner_shower, price: 220, size: [1, 1], tag: washing, fits: 1, sold_as: hardware, quarters: [modest, middling],
    parts: [[0, 0, 0, 0.92, 0.92, 0.1, white], [0, 0, 0.1, 0.74, 0.74, 0.02, water], [0, -0.42, 0.1, 0.06, 0.06, 1.3, steel], [0, -0.28, 1.4, 0.2, 0.3, 0.04, steel], [0.42, 0, 0.1, 0.03, 0.84, 1.15, cloth]] }
- { id: bath, price: 450, size: [2, 1], tag: washing, fits: 1, sold_as: hardware, quarters: [modest, middling],
    parts: [[0, -0.1, 0, 1.7, 0.76, 0.52, white], [0, -0.1, 0.52, 1.46, 0.54, 0.02, water], [-0.76, -0.1, 0.52, 0.1, 0.16, 0.14, steel]] }
- { id: roll_top_bath, price: 2100, size: [2, 1], tag: washing, fits: 1, sold_as: hardware, quarters: [rich],
    parts: [[0, -0.04, 0.12, 1.76, 0.78, 0.44, blue], [0, -0.04, 0.56, 1.86, 0.86, 0.05, white], [0, -0.04, 0.61, 1.56, 0.6, 0.02, water], [-0.62, -0.04, 0, 0.12, 0.6, 0.12, yellow], [0.62, -0.04, 0, 0.12, 0.6, 0.12, yellow], [0, -0.4, 0.61, 0.16, 0.1, 0.16, yellow]] }
- { id: high_cistern_toilet, price: 90, size: [1, 1], tag: toilet, fits: 1, rest: sit, sold_as: hardware, quarters: [modest],
    parts: [[0, -0.14, 0, 0.36, 0.5, 0.4, white], [0, -0.12, 0.4, 0.4, 0.42, 0.04, iron], [0, -0.43, 0, 0.06, 0.06, 1.2, steel], [0, -0.38, 1.2, 0.44, 0.2, 0.24, white]] }
- { id: toilet, price: 210, size: [1, 1], tag: toilet, fits: 1, rest: sit, sold_as: hardware, quarters: [middling, rich],
    parts: [[0, -0.04, 0, 0.38, 0.5, 0.4, white], [0, -0.38, 0, 0.46, 0.2, 0.8, white], [0, -0.02, 0.4, 0.42, 0.48, 0.04, oak], [0, -0.02, 0.44, 0.22, 0.28, 0.02, water]] }
- { id: small_basin, price: 60, size: [1, 1], tag: basin, fits: 1, sold_as: hardware, quarters: [modest],
    parts: [[0, -0.34, 0, 0.14, 0.14, 0.7, white], [0, -0.3, 0.7, 0.46, 0.36, 0.12, white], [0, -0.28, 0.82, 0.32, 0.22, 0.02, water]] }
- { id: pedestal_basin, price: 170, size: [1, 1], tag: basin, fits: 1, sold_as: hardware, quarters: [middling],
    parts: [[0, -0.3, 0, 0.22, 0.22, 0.7, white], [0, -0.24, 0.7, 0.6, 0.46, 0.14, white], [0, -0.22, 0.84, 0.44, 0.3, 0.02, water], [0, -0.47, 0.95, 0.48, 0.04, 0.48, glass]] }
- { id: washstand, price: 850, size: [1, 1], tag: basin, fits: 1, sold_as: hardware, quarters: [rich],
    parts: [[0, -0.22, 0, 0.88, 0.5, 0.78, walnut], [0, -0.22, 0.78, 0.94, 0.54, 0.06, white], [0, -0.18, 0.84, 0.48, 0.32, 0.02, water], [0, -0.46, 0.84, 0.74, 0.03, 0.62, glass], [0, -0.39, 0.84, 0.06, 0.08, 0.16, yellow]] }
- { id: laundry_basket, price: 20, size: [1, 1], tag: laundry_basket,
    parts: [[0, -0.24, 0, 0.44, 0.4, 0.52, pine], [0, -0.24, 0.52, 0.34, 0.3, 0.08, cloth]] }
- { id: towel_rail, price: 70, size: [1, 1], tag: towels,
    parts: [[0, -0.38, 0.8, 0.76, 0.06, 0.04, steel], [-0.34, -0.38, 0, 0.04, 0.16, 0.8, steel], [0.34, -0.38, 0, 0.04, 0.16, 0.8, steel], [0, -0.38, 0.4, 0.46, 0.12, 0.47, cloth]] }
- { id: linen_cupboard, price: 320, size: [1, 1], tag: towels, quarters: [middling, rich],
    parts: [[0, -0.28, 0, 0.7, 0.4, 1, white], [-0.16, -0.28, 1, 0.26, 0.3, 0.14, cloth], [0.16, -0.28, 1, 0.26, 0.3, 0.09, cream]] }

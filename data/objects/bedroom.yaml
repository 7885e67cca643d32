# What stands in bedrooms, for grown-ups and for children.
- { id: iron_bed, price: 170, size: [2, 2], tag: bed, rest: lie, quarters: [modest],
    parts: [[0, 0, 0, 1.4, 1.86, 0.3, iron], [0, 0.18, 0.3, 1.34, 1.44, 0.12, cloth], [0, -0.72, 0.3, 1, 0.3, 0.12, white], [0, -0.95, 0, 1.46, 0.05, 0.8, iron], [0, 0.95, 0, 1.46, 0.05, 0.55, iron]] }
- { id: double_bed, price: 600, size: [2, 2], tag: bed, rest: lie, quarters: [middling],
    parts: [[0, 0.02, 0, 1.64, 1.86, 0.3, oak], [0, 0.2, 0.3, 1.56, 1.44, 0.15, cloth], [-0.38, -0.7, 0.3, 0.6, 0.32, 0.18, white], [0.38, -0.7, 0.3, 0.6, 0.32, 0.18, white], [0, -0.94, 0, 1.72, 0.1, 0.85, oak]] }
- { id: canopy_bed, price: 2600, size: [2, 2], tag: bed, rest: lie, quarters: [rich],
    parts: [[0, 0.02, 0, 1.86, 1.88, 0.34, walnut], [0, 0.2, 0.34, 1.78, 1.44, 0.2, cloth], [-0.44, -0.68, 0.34, 0.7, 0.3, 0.24, white], [0.44, -0.68, 0.34, 0.7, 0.3, 0.24, white], [0, -0.93, 0, 1.94, 0.12, 1.4, walnut], [0, -0.74, 1.4, 1.88, 0.44, 0.08, cloth]] }
- { id: camp_bed, price: 50, size: [1, 2], tag: single_bed, rest: lie, quarters: [modest],
    parts: [[0, 0, 0, 0.72, 1.84, 0.24, steel], [0, 0.2, 0.24, 0.66, 1.36, 0.08, cloth], [0, -0.7, 0.24, 0.48, 0.28, 0.1, white]] }
- { id: single_bed, price: 240, size: [1, 2], tag: single_bed, rest: lie, quarters: [middling, rich],
    parts: [[0, 0.02, 0, 0.88, 1.86, 0.28, pine], [0, 0.2, 0.28, 0.82, 1.42, 0.14, cloth], [0, -0.7, 0.28, 0.58, 0.32, 0.16, white], [0, -0.94, 0, 0.94, 0.08, 0.72, pine]] }
- { id: bunk_bed, price: 380, size: [1, 2], tag: single_bed, fits: 2, rest: lie, quarters: [modest, middling],
    parts: [[0, 0, 0.14, 0.84, 1.82, 0.22, blue], [0, 0, 0.98, 0.84, 1.82, 0.18, cloth], [0, -0.94, 0, 0.92, 0.08, 1.34, pine], [0, 0.94, 0, 0.92, 0.08, 1.26, pine], [0, -0.7, 1.16, 0.56, 0.3, 0.1, white]] }
- { id: sleigh_bed, price: 900, size: [1, 2], tag: single_bed, rest: lie, quarters: [rich],
    parts: [[0, 0, 0, 0.88, 1.76, 0.34, white], [0, 0.18, 0.34, 0.82, 1.34, 0.16, cloth], [0, -0.68, 0.34, 0.6, 0.3, 0.2, pink], [0, -0.93, 0, 0.96, 0.12, 0.92, white], [0, 0.93, 0, 0.96, 0.12, 0.66, white]] }
- { id: clothes_rail, price: 35, size: [1, 1], tag: wardrobe, quarters: [modest],
    parts: [[-0.44, -0.26, 0, 0.04, 0.4, 1.3, steel], [0.44, -0.26, 0, 0.04, 0.4, 1.3, steel], [0, -0.26, 1.3, 0.96, 0.04, 0.04, steel], [-0.22, -0.26, 0.5, 0.18, 0.42, 0.76, cloth], [0, -0.26, 0.66, 0.18, 0.4, 0.6, blue], [0.22, -0.26, 0.4, 0.18, 0.42, 0.86, red]] }
- { id: wardrobe, price: 360, size: [1, 1], tag: wardrobe, quarters: [middling],
    parts: [[0, -0.2, 0, 0.9, 0.54, 1.38, pine], [0, -0.2, 1.38, 0.96, 0.58, 0.05, oak], [-0.22, 0.08, 0.12, 0.38, 0.03, 1.16, cream], [0.22, 0.08, 0.12, 0.38, 0.03, 1.16, cream]] }
- { id: mirrored_wardrobe, price: 1500, size: [2, 1], tag: wardrobe, quarters: [rich],
    parts: [[0, -0.18, 0, 1.8, 0.56, 1.42, walnut], [0, -0.18, 1.42, 1.9, 0.62, 0.06, walnut], [0, 0.11, 0.14, 0.5, 0.03, 1.18, glass], [-0.58, 0.11, 0.14, 0.5, 0.03, 1.18, oak], [0.58, 0.11, 0.14, 0.5, 0.03, 1.18, oak]] }
- { id: bedside_table, price: 60, size: [1, 1], tag: bedside,
    parts: [[0, -0.28, 0, 0.42, 0.38, 0.48, oak], [0, -0.28, 0.48, 0.06, 0.06, 0.14, iron], [0, -0.28, 0.62, 0.22, 0.22, 0.18, lamp]] }
- { id: chest_of_drawers, price: 210, size: [1, 1], tag: drawers,
    parts: [[0, -0.24, 0, 0.84, 0.46, 0.84, oak], [0, 0, 0.14, 0.72, 0.03, 0.26, pine], [0, 0, 0.48, 0.72, 0.03, 0.26, pine], [0.2, -0.28, 0.84, 0.2, 0.06, 0.22, white]] }
- { id: dressing_table, price: 640, size: [2, 1], tag: dressing_table, fits: 1, quarters: [middling, rich],
    parts: [[0, -0.26, 0, 1.2, 0.44, 0.72, white], [0, -0.42, 0.72, 0.7, 0.05, 0.6, glass], [0.42, -0.22, 0.72, 0.1, 0.1, 0.14, purple], [0, 0.22, 0, 0.4, 0.34, 0.42, pink]] }
- { id: toy_box, price: 40, size: [1, 1], tag: toys,
    parts: [[0, -0.22, 0, 0.72, 0.46, 0.38, blue], [-0.16, -0.22, 0.38, 0.2, 0.2, 0.16, red], [0.16, -0.18, 0.38, 0.16, 0.16, 0.22, yellow], [0.22, 0.26, 0, 0.16, 0.16, 0.16, green]] }
- { id: rocking_horse, price: 260, size: [1, 1], tag: toys, quarters: [middling, rich], stands: middle,
    parts: [[0, 0, 0, 0.84, 0.28, 0.08, red], [0, 0, 0.08, 0.42, 0.14, 0.3, oak], [0, 0, 0.38, 0.6, 0.22, 0.2, white], [0.3, 0, 0.52, 0.24, 0.14, 0.28, white], [-0.04, 0, 0.58, 0.22, 0.26, 0.04, red]] }
- { id: train_set, price: 120, size: [1, 1], tag: toys, stands: middle,
    parts: [[0, 0, 0, 0.92, 0.92, 0.04, green], [0, 0.14, 0.04, 0.84, 0.12, 0.02, pine], [0.18, 0.14, 0.06, 0.24, 0.1, 0.14, red], [-0.12, 0.14, 0.06, 0.24, 0.1, 0.09, blue], [-0.2, -0.24, 0.04, 0.26, 0.2, 0.2, yellow]] }
- { id: cot, price: 150, size: [1, 1], tag: cot, rest: lie,
    parts: [[0, -0.14, 0, 0.84, 0.52, 0.42, cream], [0, -0.42, 0, 0.92, 0.05, 0.78, white], [0, 0.14, 0, 0.92, 0.05, 0.66, white], [0.12, -0.14, 0.42, 0.54, 0.44, 0.06, cloth]] }

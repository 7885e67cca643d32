# What stands in living rooms, studies and halls.
- { id: worn_settee, price: 130, size: [2, 1], tag: sofa, rest: sit, quarters: [modest],
    parts: [[0, -0.06, 0, 1.36, 0.66, 0.38, cloth], [0, -0.41, 0, 1.42, 0.14, 0.74, cloth], [-0.72, -0.08, 0, 0.12, 0.74, 0.54, pine], [0.72, -0.08, 0, 0.12, 0.74, 0.54, pine], [0.3, -0.04, 0.38, 0.34, 0.3, 0.03, cream]] }
- { id: sofa, price: 650, size: [2, 1], tag: sofa, rest: sit, quarters: [middling],
    parts: [[0, 0, 0, 1.56, 0.74, 0.44, cloth], [0, -0.38, 0, 1.62, 0.2, 0.84, cloth], [-0.86, -0.02, 0, 0.2, 0.84, 0.62, cloth], [0.86, -0.02, 0, 0.2, 0.84, 0.62, cloth], [-0.5, -0.2, 0.44, 0.32, 0.14, 0.26, cream], [0.5, -0.2, 0.44, 0.32, 0.14, 0.26, cream]] }
- { id: long_sofa, price: 2400, size: [3, 1], tag: sofa, rest: sit, quarters: [rich],
    parts: [[0, 0.02, 0, 2.4, 0.82, 0.44, cloth], [0, -0.37, 0, 2.46, 0.22, 0.84, cloth], [-1.3, 0, 0, 0.26, 0.92, 0.7, walnut], [1.3, 0, 0, 0.26, 0.92, 0.7, walnut], [-0.8, -0.18, 0.44, 0.4, 0.16, 0.28, yellow], [0.8, -0.18, 0.44, 0.4, 0.16, 0.28, yellow]] }
- { id: armchair, price: 280, size: [1, 1], tag: armchair, rest: sit, quarters: [modest, middling],
    parts: [[0, 0, 0, 0.54, 0.66, 0.42, cloth], [0, -0.37, 0, 0.6, 0.18, 0.82, cloth], [-0.34, -0.04, 0, 0.16, 0.78, 0.6, cloth], [0.34, -0.04, 0, 0.16, 0.78, 0.6, cloth]] }
- { id: wing_chair, price: 950, size: [1, 1], tag: armchair, rest: sit, quarters: [rich],
    parts: [[0, 0.02, 0, 0.56, 0.66, 0.44, red], [0, -0.38, 0, 0.64, 0.18, 1.16, red], [-0.35, -0.04, 0, 0.16, 0.74, 0.66, walnut], [0.35, -0.04, 0, 0.16, 0.74, 0.66, walnut], [0, -0.22, 0.44, 0.36, 0.12, 0.28, cream]] }
- { id: rocking_chair, price: 140, size: [1, 1], tag: armchair, rest: sit, quarters: [modest, middling],
    parts: [[-0.24, 0, 0, 0.06, 0.84, 0.08, oak], [0.24, 0, 0, 0.06, 0.84, 0.08, oak], [0, 0.04, 0.08, 0.42, 0.44, 0.34, oak], [0, -0.22, 0.08, 0.48, 0.08, 0.96, oak], [0, 0.06, 0.42, 0.36, 0.36, 0.05, cloth]] }
- { id: portable_television, price: 90, size: [1, 1], tag: television, sold_as: appliances, quarters: [modest],
    parts: [[0, -0.24, 0, 0.56, 0.42, 0.48, pine], [0, -0.24, 0.48, 0.46, 0.36, 0.36, cream], [0, -0.05, 0.53, 0.36, 0.03, 0.26, screen], [0.1, -0.3, 0.84, 0.03, 0.03, 0.28, steel]] }
- { id: television, price: 480, size: [2, 1], tag: television, sold_as: appliances, quarters: [middling],
    parts: [[0, -0.28, 0, 1.3, 0.4, 0.42, oak], [0, -0.3, 0.42, 1.04, 0.08, 0.62, iron], [0, -0.25, 0.47, 0.94, 0.03, 0.52, screen]] }
- { id: wide_television, price: 1900, size: [2, 1], tag: television, sold_as: appliances, quarters: [rich],
    parts: [[0, -0.28, 0, 1.48, 0.4, 0.34, white], [0, -0.32, 0.34, 1.4, 0.06, 0.82, screen], [-0.88, -0.3, 0, 0.2, 0.26, 1.04, iron], [0.88, -0.3, 0, 0.2, 0.26, 1.04, iron]] }
- { id: plank_shelves, price: 40, size: [1, 1], tag: bookcase, quarters: [modest],
    parts: [[0, -0.32, 0, 0.88, 0.28, 0.6, pine], [-0.16, -0.32, 0.6, 0.44, 0.2, 0.2, red], [0.22, -0.32, 0.6, 0.24, 0.18, 0.16, blue], [0, -0.17, 0.14, 0.7, 0.03, 0.22, green]] }
- { id: bookcase, price: 220, size: [1, 1], tag: bookcase, quarters: [middling],
    parts: [[0, -0.32, 0, 0.9, 0.3, 1.35, oak], [0, -0.15, 0.14, 0.78, 0.06, 0.26, blue], [0, -0.15, 0.54, 0.78, 0.06, 0.26, red], [0, -0.15, 0.94, 0.78, 0.06, 0.26, green], [-0.14, -0.32, 1.35, 0.3, 0.2, 0.06, yellow]] }
- { id: glazed_bookcase, price: 1200, size: [2, 1], tag: bookcase, quarters: [rich],
    parts: [[0, -0.3, 0, 1.84, 0.36, 1.42, walnut], [0, -0.1, 0.14, 1.68, 0.06, 0.28, red], [0, -0.1, 0.52, 1.68, 0.06, 0.28, green], [0, -0.1, 0.9, 1.68, 0.04, 0.42, glass], [0.5, -0.3, 1.42, 0.36, 0.22, 0.07, blue]] }
- { id: coffee_table, price: 130, size: [1, 1], tag: coffee_table, stands: middle,
    parts: [[0, 0, 0, 0.7, 0.4, 0.34, walnut], [0, 0, 0.34, 0.9, 0.58, 0.05, oak], [-0.16, 0, 0.39, 0.26, 0.2, 0.04, blue], [0.22, 0.06, 0.39, 0.09, 0.09, 0.09, white]] }
- { id: standard_lamp, price: 70, size: [1, 1], tag: lamp, sold_as: appliances,
    parts: [[0, -0.24, 0, 0.28, 0.28, 0.04, iron], [0, -0.24, 0.04, 0.05, 0.05, 1.12, oak], [0, -0.24, 1.16, 0.4, 0.4, 0.28, lamp]] }
- { id: geranium, price: 12, size: [1, 1], tag: plant, sold_as: flowers, quarters: [modest, middling],
    parts: [[0, -0.26, 0, 0.26, 0.26, 0.26, soil], [0, -0.26, 0.26, 0.38, 0.38, 0.24, leaf], [0.04, -0.24, 0.5, 0.16, 0.16, 0.09, red]] }
- { id: rubber_plant, price: 45, size: [1, 1], tag: plant, sold_as: flowers,
    parts: [[0, -0.18, 0, 0.34, 0.34, 0.34, white], [0, -0.18, 0.34, 0.06, 0.06, 0.26, walnut], [0, -0.18, 0.6, 0.56, 0.5, 0.28, leaf], [0.06, -0.2, 0.88, 0.32, 0.3, 0.28, leaf]] }
- { id: potted_palm, price: 180, size: [1, 1], tag: plant, sold_as: flowers, quarters: [rich],
    parts: [[0, 0, 0, 0.44, 0.44, 0.42, blue], [0, 0, 0.42, 0.09, 0.09, 0.72, oak], [0, 0, 1.14, 0.94, 0.22, 0.07, leaf], [0, 0, 1.21, 0.22, 0.94, 0.07, leaf]] }
- { id: electric_fire, price: 60, size: [1, 1], tag: fire, sold_as: hardware, quarters: [modest],
    parts: [[0, -0.34, 0, 0.66, 0.24, 0.52, iron], [0, -0.21, 0.12, 0.5, 0.03, 0.24, lamp]] }
- { id: wood_burner, price: 900, size: [1, 1], tag: fire, sold_as: hardware, quarters: [middling],
    parts: [[0, -0.08, 0, 0.9, 0.8, 0.05, stone], [0, -0.18, 0.05, 0.54, 0.46, 0.62, iron], [0, 0.06, 0.2, 0.36, 0.03, 0.32, lamp], [0, -0.26, 0.67, 0.14, 0.14, 0.8, iron]] }
- { id: fireplace, price: 2600, size: [2, 1], tag: fire, sold_as: hardware, quarters: [rich],
    parts: [[0, -0.3, 0, 1.5, 0.36, 1.05, stone], [0, -0.27, 1.05, 1.7, 0.44, 0.07, walnut], [0, -0.11, 0.06, 0.8, 0.04, 0.66, iron], [0, -0.06, 0.08, 0.5, 0.08, 0.3, lamp], [0, 0.08, 0, 1.56, 0.44, 0.05, stone]] }
- { id: upright_piano, price: 2800, size: [2, 1], tag: piano, fits: 1, quarters: [middling, rich],
    parts: [[0, -0.3, 0, 1.48, 0.36, 1.2, walnut], [0, 0, 0.62, 1.4, 0.26, 0.1, white], [0, -0.04, 0.72, 1.24, 0.1, 0.02, iron], [0, 0.33, 0, 0.7, 0.28, 0.46, red]] }
- { id: record_player, price: 190, size: [1, 1], tag: records,
    parts: [[0, -0.24, 0, 0.7, 0.44, 0.6, oak], [-0.06, -0.24, 0.6, 0.36, 0.34, 0.03, iron], [-0.06, -0.24, 0.63, 0.1, 0.1, 0.02, red], [0.22, -0.24, 0.6, 0.04, 0.28, 0.05, steel]] }
- { id: fish_tank, price: 320, size: [1, 1], tag: fish, quarters: [middling, rich],
    parts: [[0, -0.26, 0, 0.9, 0.42, 0.66, iron], [0, -0.26, 0.66, 0.84, 0.36, 0.44, water], [-0.14, -0.07, 0.84, 0.14, 0.03, 0.08, yellow], [0.22, -0.26, 1.1, 0.14, 0.14, 0.04, leaf]] }
- { id: easel, price: 85, size: [1, 1], tag: easel, fits: 1,
    parts: [[-0.24, -0.22, 0, 0.05, 0.3, 1.26, pine], [0.24, -0.22, 0, 0.05, 0.3, 1.26, pine], [0, -0.04, 0.62, 0.68, 0.05, 0.58, white], [-0.08, 0, 0.72, 0.32, 0.03, 0.24, blue], [0.16, 0, 1, 0.14, 0.03, 0.14, yellow]] }
- { id: sewing_machine, price: 170, size: [1, 1], tag: sewing, fits: 1,
    parts: [[0, -0.2, 0, 0.86, 0.5, 0.7, oak], [0, -0.28, 0.7, 0.42, 0.16, 0.26, iron], [-0.1, -0.08, 0.7, 0.4, 0.22, 0.03, cloth]] }
- { id: long_case_clock, price: 1400, size: [1, 1], tag: clock, quarters: [rich],
    parts: [[0, -0.32, 0, 0.38, 0.26, 1.08, walnut], [0, -0.32, 1.08, 0.48, 0.32, 0.4, walnut], [0, -0.15, 1.14, 0.3, 0.03, 0.28, cream], [0, -0.18, 0.36, 0.12, 0.03, 0.54, yellow]] }
- { id: coat_stand, price: 45, size: [1, 1], tag: coats,
    parts: [[0, -0.2, 0, 0.36, 0.36, 0.05, walnut], [0, -0.2, 0.05, 0.06, 0.06, 1.4, walnut], [-0.13, -0.2, 0.62, 0.18, 0.28, 0.7, cloth], [0.13, -0.2, 0.76, 0.18, 0.26, 0.56, yellow]] }

# What goes in the garden of a house, and the stairs that come with a storey.
- { id: flower_bed, price: 120, size: [2, 1], tag: blooms, outdoors: true, stands: middle, sold_as: flowers,
    parts: [[0, 0, 0, 1.9, 0.9, 0.1, soil], [-0.6, 0.1, 0.1, 0.42, 0.42, 0.3, red], [0, -0.12, 0.1, 0.42, 0.42, 0.38, yellow], [0.6, 0.1, 0.1, 0.42, 0.42, 0.3, purple]] }
- { id: rose_arch, price: 650, size: [2, 1], tag: blooms, outdoors: true, stands: middle, sold_as: flowers,
    parts: [[-0.8, 0, 0, 0.3, 0.5, 1.6, leaf], [0.8, 0, 0, 0.3, 0.5, 1.6, leaf], [0, 0, 1.6, 1.9, 0.56, 0.24, leaf], [-0.5, 0, 1.84, 0.3, 0.3, 0.14, pink], [0.4, 0, 1.84, 0.3, 0.3, 0.14, pink], [0.8, 0.28, 0.9, 0.2, 0.12, 0.2, pink]] }
- { id: box_hedge, price: 180, size: [3, 1], tag: shrub, outdoors: true, stands: middle, sold_as: flowers,
    parts: [[0, 0, 0, 2.9, 0.7, 0.9, leaf]] }
- { id: apple_tree, price: 260, size: [2, 2], tag: tree, outdoors: true, stands: middle, sold_as: flowers,
    parts: [[0, 0, 0, 0.24, 0.24, 0.9, walnut], [0, 0, 0.9, 1.7, 1.7, 0.7, leaf], [0, 0, 1.6, 1.1, 1.1, 0.38, leaf], [0.5, 0.86, 1.1, 0.14, 0.1, 0.14, red], [-0.4, 0.86, 1.3, 0.14, 0.1, 0.14, red], [0.86, -0.2, 1.2, 0.1, 0.14, 0.14, red]] }
- { id: vegetable_patch, price: 90, size: [3, 2], tag: vegetables, outdoors: true, stands: middle, sold_as: hardware,
    parts: [[0, 0, 0, 2.9, 1.9, 0.08, soil], [0, -0.6, 0.08, 2.5, 0.26, 0.22, leaf], [0, 0, 0.08, 2.5, 0.26, 0.14, green], [0, 0.6, 0.08, 2.5, 0.26, 0.22, leaf]] }
- { id: garden_bench, price: 240, size: [2, 1], tag: garden_seat, outdoors: true, stands: middle,
    parts: [[-0.7, 0, 0, 0.1, 0.5, 0.4, iron], [0.7, 0, 0, 0.1, 0.5, 0.4, iron], [0, 0, 0.4, 1.6, 0.5, 0.06, oak], [0, -0.24, 0.46, 1.6, 0.06, 0.42, oak]] }
- { id: lily_pond, price: 2200, size: [3, 2], tag: pond, outdoors: true, stands: middle, sold_as: building_work,
    parts: [[0, 0, 0, 2.9, 1.9, 0.12, stone], [0, 0, 0.12, 2.5, 1.5, 0.02, water], [-0.6, 0.2, 0.14, 0.36, 0.36, 0.02, leaf], [0.5, -0.3, 0.14, 0.3, 0.3, 0.02, leaf], [0.5, -0.3, 0.16, 0.12, 0.12, 0.08, pink]] }
- { id: garden_shed, price: 1400, size: [2, 2], tag: shed, outdoors: true, stands: middle, sold_as: hardware,
    parts: [[0, 0, 0, 1.7, 1.6, 1.6, pine], [0, 0, 1.6, 1.94, 1.86, 0.16, green], [0, 0, 1.76, 1.1, 1.86, 0.16, green], [0, 0.81, 0, 0.6, 0.04, 1.35, walnut]] }
- { id: garden_swing, price: 380, size: [2, 1], tag: swing, outdoors: true, stands: middle, sold_as: hardware,
    parts: [[-0.85, 0, 0, 0.1, 0.7, 1.8, oak], [0.85, 0, 0, 0.1, 0.7, 1.8, oak], [0, 0, 1.8, 1.8, 0.12, 0.1, oak], [-0.25, 0, 0.5, 0.03, 0.03, 1.3, cream], [0.25, 0, 0.5, 0.03, 0.03, 1.3, cream], [0, 0, 0.45, 0.6, 0.26, 0.05, red]] }

# The flight that goes up from the ground floor suits no quarter, so that no landing is furnished with it.
- { id: staircase, price: 0, size: [1, 2], tag: stairs, quarters: [],
    parts: [[0, 0.75, 0, 0.9, 0.4, 0.3, oak], [0, 0.36, 0, 0.9, 0.38, 0.6, oak], [0, -0.02, 0, 0.9, 0.38, 0.9, oak], [0, -0.4, 0, 0.9, 0.38, 1.2, oak], [0, -0.78, 0, 0.9, 0.38, 1.5, oak]] }
- { id: stairwell, price: 0, size: [1, 2], tag: stairs,
    parts: [[0, 0, 0, 0.8, 1.8, 0.02, iron], [0, 0.72, 0.02, 0.8, 0.36, 0.02, oak], [-0.44, 0, 0, 0.06, 1.9, 0.8, walnut], [0.44, 0, 0, 0.06, 1.9, 0.8, walnut], [0, -0.92, 0, 0.9, 0.06, 0.8, walnut]] }

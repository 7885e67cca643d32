# Counters, shelves and displays, and the fittings of salons and laundries.
- { id: shop_counter, price: 700, size: [2, 1], tag: till, stands: middle,
    parts: [[0, 0, 0, 1.76, 0.62, 0.88, oak], [0, 0, 0.88, 1.86, 0.72, 0.05, cream], [0.5, 0, 0.93, 0.38, 0.34, 0.16, iron], [0.5, -0.08, 1.09, 0.28, 0.05, 0.18, screen], [-0.4, 0, 0.93, 0.28, 0.2, 0.26, pine]] }
- { id: grocery_shelves, price: 420, size: [2, 1], tag: groceries,
    parts: [[0, -0.38, 0, 1.86, 0.18, 1.3, white], [0, -0.08, 0, 1.8, 0.44, 0.5, white], [-0.58, -0.08, 0.5, 0.5, 0.34, 0.28, red], [0, -0.08, 0.5, 0.5, 0.34, 0.36, yellow], [0.58, -0.08, 0.5, 0.5, 0.34, 0.24, blue], [0, -0.22, 0.98, 1.7, 0.16, 0.22, green]] }
- { id: chiller, price: 1600, size: [2, 1], tag: chiller, sold_as: appliances,
    parts: [[0, -0.1, 0, 1.84, 0.74, 0.76, white], [0, -0.08, 0.76, 1.68, 0.56, 0.03, glass], [-0.45, -0.08, 0.79, 0.56, 0.34, 0.12, yellow], [0.4, -0.08, 0.79, 0.6, 0.34, 0.16, blue]] }
- { id: produce_stand, price: 260, size: [2, 1], tag: produce,
    parts: [[0, -0.04, 0, 1.86, 0.84, 0.6, pine], [-0.6, -0.04, 0.6, 0.52, 0.7, 0.16, leaf], [0, -0.04, 0.6, 0.52, 0.7, 0.14, red], [0.6, -0.04, 0.6, 0.52, 0.7, 0.15, yellow]] }
- { id: bread_rack, price: 300, size: [2, 1], tag: bread,
    parts: [[0, -0.14, 0, 1.8, 0.64, 0.7, walnut], [0, -0.42, 0.7, 1.74, 0.05, 0.6, walnut], [-0.55, -0.12, 0.7, 0.44, 0.4, 0.14, pine], [0, -0.12, 0.7, 0.44, 0.4, 0.18, oak], [0.55, -0.12, 0.7, 0.44, 0.4, 0.12, cream], [0, -0.3, 1.06, 1.5, 0.18, 0.14, pine]] }
- { id: meat_counter, price: 2100, size: [2, 1], tag: meat, stands: middle,
    parts: [[0, 0, 0, 1.86, 0.8, 0.8, white], [0, 0.36, 0.8, 1.8, 0.03, 0.3, glass], [-0.56, -0.02, 0.8, 0.44, 0.48, 0.1, red], [0, -0.02, 0.8, 0.44, 0.48, 0.08, pink], [0.56, -0.02, 0.8, 0.44, 0.48, 0.13, red]] }
- { id: butchers_block, price: 380, size: [1, 1], tag: block, stands: middle, label: "butcher's block",
    parts: [[0, 0, 0, 0.58, 0.58, 0.6, oak], [0, 0, 0.6, 0.76, 0.76, 0.26, pine], [-0.1, 0, 0.86, 0.28, 0.22, 0.12, red], [0.22, 0.04, 0.86, 0.1, 0.34, 0.02, steel]] }
- { id: book_stack, price: 480, size: [2, 1], tag: books,
    parts: [[0, -0.26, 0, 1.86, 0.44, 1.2, oak], [0, -0.02, 0.16, 1.72, 0.06, 0.3, blue], [0, -0.02, 0.66, 1.72, 0.06, 0.3, yellow], [-0.45, -0.26, 1.2, 0.76, 0.24, 0.22, red], [0.45, -0.26, 1.2, 0.76, 0.24, 0.18, green]] }
- { id: garment_rail, price: 200, size: [2, 1], tag: clothes, stands: middle,
    parts: [[-0.88, 0, 0, 0.05, 0.5, 1.28, steel], [0.88, 0, 0, 0.05, 0.5, 1.28, steel], [0, 0, 1.28, 1.86, 0.05, 0.04, steel], [-0.54, 0, 0.45, 0.48, 0.48, 0.78, purple], [0, 0, 0.62, 0.48, 0.44, 0.61, yellow], [0.54, 0, 0.36, 0.48, 0.48, 0.87, blue]] }
- { id: mannequin, price: 150, size: [1, 1], tag: mannequin, stands: middle,
    parts: [[0, 0, 0, 0.36, 0.36, 0.3, walnut], [0, 0, 0.3, 0.48, 0.4, 0.48, pink], [0, 0, 0.78, 0.38, 0.22, 0.44, pink], [0, 0, 1.22, 0.17, 0.17, 0.22, cream]] }
- { id: flower_buckets, label: stand of flowers, price: 160, size: [2, 1], tag: flowers, sold_as: flowers,
    parts: [[0, -0.14, 0, 1.76, 0.56, 0.42, steel], [0, -0.14, 0.42, 1.68, 0.48, 0.2, leaf], [-0.56, -0.14, 0.62, 0.42, 0.38, 0.16, pink], [0, -0.14, 0.62, 0.42, 0.38, 0.24, yellow], [0.56, -0.14, 0.62, 0.42, 0.38, 0.18, purple]] }
- { id: medicine_shelves, price: 520, size: [2, 1], tag: medicines,
    parts: [[0, -0.28, 0, 1.8, 0.4, 1.2, white], [0, -0.06, 0.7, 1.64, 0.06, 0.2, blue], [0, -0.06, 0.26, 1.64, 0.06, 0.2, pink], [0, -0.28, 1.2, 0.36, 0.1, 0.03, green], [0, -0.28, 1.2, 0.1, 0.34, 0.05, green]] }
- { id: tool_rack, price: 340, size: [2, 1], tag: tools, sold_as: hardware,
    parts: [[0, -0.44, 0, 1.8, 0.08, 1.38, pine], [0, -0.2, 0, 1.74, 0.42, 0.5, iron], [-0.5, -0.18, 0.5, 0.5, 0.26, 0.22, red], [0.45, -0.18, 0.5, 0.6, 0.26, 0.18, yellow], [0, -0.38, 0.88, 1.4, 0.05, 0.3, steel]] }
- { id: styling_chair, price: 750, size: [1, 1], tag: styling, rest: sit,
    parts: [[0, -0.4, 0, 0.86, 0.16, 0.76, white], [0, -0.45, 0.76, 0.68, 0.04, 0.68, glass], [0, 0.1, 0, 0.16, 0.16, 0.42, steel], [0, 0.1, 0.42, 0.52, 0.5, 0.12, pink], [0, 0.38, 0.46, 0.48, 0.1, 0.48, pink]] }
- { id: big_washer, price: 2400, size: [1, 1], tag: washer, sold_as: appliances,
    parts: [[0, -0.06, 0, 0.88, 0.82, 1.18, steel], [0, 0.36, 0.26, 0.58, 0.04, 0.58, iron], [0, 0.39, 0.34, 0.42, 0.03, 0.42, water], [0, -0.06, 1.18, 0.52, 0.4, 0.14, white]] }
- { id: chest_of_ices, price: 900, size: [1, 1], tag: chiller, sold_as: appliances,
    parts: [[0, -0.12, 0, 0.9, 0.66, 0.78, blue], [0, -0.12, 0.78, 0.78, 0.54, 0.03, glass], [-0.18, -0.12, 0.81, 0.26, 0.34, 0.04, pink], [0.18, -0.12, 0.81, 0.26, 0.34, 0.04, cream]] }
- { id: book_table, price: 260, size: [2, 1], tag: books, stands: middle,
    parts: [[0, 0, 0, 1.7, 0.8, 0.66, walnut], [-0.54, 0, 0.66, 0.36, 0.5, 0.14, red], [0, 0, 0.66, 0.36, 0.5, 0.22, blue], [0.54, 0, 0.66, 0.36, 0.5, 0.1, green]] }
- { id: shoe_stand, price: 180, size: [1, 1], tag: mannequin,
    parts: [[0, -0.2, 0, 0.88, 0.52, 0.44, white], [-0.22, -0.18, 0.44, 0.24, 0.3, 0.1, red], [0.22, -0.18, 0.44, 0.24, 0.3, 0.24, walnut]] }

# Tables and seats, and the fittings of places that serve food and drink.
- { id: folding_table, price: 45, size: [1, 1], tag: table, quarters: [modest], stands: middle,
    parts: [[0, 0, 0.68, 0.86, 0.86, 0.04, cream], [-0.32, 0, 0, 0.05, 0.7, 0.68, steel], [0.32, 0, 0, 0.05, 0.7, 0.68, steel], [0.1, 0.08, 0.72, 0.12, 0.12, 0.1, red]] }
- { id: pine_table, price: 190, size: [2, 1], tag: table, quarters: [modest, middling], stands: middle,
    parts: [[0, 0, 0.7, 1.6, 0.86, 0.05, pine], [-0.64, 0, 0, 0.08, 0.68, 0.7, pine], [0.64, 0, 0, 0.08, 0.68, 0.7, pine], [0, 0, 0.75, 0.28, 0.28, 0.08, blue]] }
- { id: oak_table, price: 520, size: [2, 1], tag: table, quarters: [middling, rich], stands: middle,
    parts: [[0, 0, 0.7, 1.76, 0.9, 0.06, oak], [-0.7, 0, 0, 0.1, 0.7, 0.7, oak], [0.7, 0, 0, 0.1, 0.7, 0.7, oak], [0, 0, 0.76, 1.5, 0.28, 0.02, cloth], [0, 0, 0.78, 0.22, 0.22, 0.1, yellow]] }
- { id: walnut_table, price: 1700, size: [2, 1], tag: table, quarters: [rich], stands: middle,
    parts: [[0, 0, 0.7, 1.9, 0.94, 0.06, walnut], [0, 0, 0, 1.2, 0.36, 0.7, walnut], [0, 0, 0.76, 1.6, 0.36, 0.02, white], [-0.35, 0, 0.78, 0.07, 0.07, 0.26, lamp], [0.35, 0, 0.78, 0.07, 0.07, 0.26, lamp]] }
- { id: stool, price: 15, size: [1, 1], tag: chair, rest: sit, quarters: [modest], stands: at_table,
    parts: [[0, 0, 0, 0.28, 0.28, 0.42, pine], [0, 0, 0.42, 0.38, 0.38, 0.05, red]] }
- { id: kitchen_chair, price: 55, size: [1, 1], tag: chair, rest: sit, quarters: [modest, middling], stands: at_table,
    parts: [[0, 0.12, 0, 0.36, 0.36, 0.42, pine], [0, 0.12, 0.42, 0.44, 0.44, 0.04, cloth], [0, -0.11, 0, 0.4, 0.06, 0.88, pine]] }
- { id: padded_chair, price: 240, size: [1, 1], tag: chair, rest: sit, quarters: [rich], stands: at_table,
    parts: [[0, 0.12, 0, 0.42, 0.42, 0.38, walnut], [0, 0.12, 0.38, 0.5, 0.5, 0.1, cloth], [0, -0.15, 0, 0.46, 0.08, 1.02, walnut], [0, -0.09, 0.56, 0.36, 0.05, 0.38, cloth]] }
- { id: table_for_two, price: 260, size: [2, 1], tag: guest_table, stands: middle,
    parts: [[0, 0, 0.7, 0.76, 0.76, 0.04, white], [0, 0, 0, 0.14, 0.14, 0.7, iron], [-0.64, 0, 0, 0.38, 0.4, 0.45, red], [0.64, 0, 0, 0.38, 0.4, 0.45, red], [-0.85, 0, 0, 0.06, 0.44, 0.86, oak], [0.85, 0, 0, 0.06, 0.44, 0.86, oak]] }
- { id: booth, price: 700, size: [2, 1], tag: booth, rest: sit,
    parts: [[0, 0, 0.68, 0.64, 0.88, 0.05, walnut], [0, 0, 0, 0.14, 0.4, 0.68, iron], [-0.64, 0, 0, 0.44, 0.88, 0.44, green], [0.64, 0, 0, 0.44, 0.88, 0.44, green], [-0.92, 0, 0, 0.14, 0.94, 1.05, walnut], [0.92, 0, 0, 0.14, 0.94, 1.05, walnut]] }
- { id: bar, price: 2400, size: [3, 1], tag: bar, stands: middle,
    parts: [[0, 0, 0, 2.8, 0.56, 1, walnut], [0, 0, 1, 2.92, 0.72, 0.06, oak], [-0.6, -0.1, 1.06, 0.5, 0.08, 0.28, yellow], [0.4, 0.12, 1.06, 0.1, 0.1, 0.15, glass], [0.9, 0, 1.06, 0.44, 0.24, 0.02, green]] }
- { id: bottle_shelves, price: 600, size: [2, 1], tag: bottles,
    parts: [[0, -0.28, 0, 1.8, 0.4, 0.9, walnut], [0, -0.44, 0.9, 1.74, 0.05, 0.56, glass], [-0.5, -0.26, 0.9, 0.5, 0.12, 0.3, green], [0.1, -0.26, 0.9, 0.4, 0.12, 0.26, yellow], [0.6, -0.26, 0.9, 0.36, 0.12, 0.32, red]] }
- { id: coffee_machine, price: 2600, size: [1, 1], tag: coffee, sold_as: appliances,
    parts: [[0, -0.16, 0, 0.9, 0.62, 0.86, walnut], [0, -0.24, 0.86, 0.66, 0.4, 0.4, red], [0, -0.24, 1.26, 0.56, 0.3, 0.04, steel], [-0.15, 0.05, 0.86, 0.09, 0.09, 0.09, white], [0.15, 0.05, 0.86, 0.09, 0.09, 0.09, white]] }
- { id: cake_counter, price: 1100, size: [2, 1], tag: cakes, stands: middle,
    parts: [[0, 0, 0, 1.8, 0.7, 0.8, cream], [0, 0.32, 0.8, 1.74, 0.02, 0.28, glass], [-0.55, 0, 0.8, 0.32, 0.32, 0.16, pink], [0, 0, 0.8, 0.32, 0.32, 0.2, walnut], [0.55, 0, 0.8, 0.32, 0.32, 0.12, yellow]] }
- { id: catering_range, price: 3800, size: [2, 1], tag: range,
    parts: [[0, -0.08, 0, 1.86, 0.78, 0.88, steel], [0, -0.06, 0.88, 1.7, 0.6, 0.03, iron], [-0.5, -0.08, 0.91, 0.36, 0.36, 0.28, steel], [0.4, 0, 0.91, 0.32, 0.32, 0.08, red]] }
- { id: fryer, price: 1500, size: [2, 1], tag: fryer,
    parts: [[0, -0.12, 0, 1.6, 0.7, 0.9, steel], [-0.38, -0.08, 0.9, 0.54, 0.4, 0.02, yellow], [0.38, -0.08, 0.9, 0.54, 0.4, 0.02, yellow], [0, -0.42, 0.9, 1.54, 0.06, 0.36, steel], [-0.38, 0.2, 0.92, 0.05, 0.22, 0.04, iron], [0.38, 0.2, 0.92, 0.05, 0.22, 0.04, iron]] }
- { id: steel_bench, price: 450, size: [2, 1], tag: prep, stands: middle,
    parts: [[0, 0, 0, 1.7, 0.66, 0.84, steel], [0, 0, 0.84, 1.82, 0.78, 0.04, steel], [-0.35, 0, 0.88, 0.54, 0.38, 0.03, pine], [-0.35, 0, 0.91, 0.2, 0.18, 0.1, leaf], [0.45, 0, 0.88, 0.3, 0.3, 0.12, white]] }
- { id: bread_oven, price: 6000, size: [2, 2], tag: oven,
    parts: [[0, -0.15, 0, 1.8, 1.6, 1.15, red], [0, -0.2, 1.15, 1.4, 1.2, 0.14, stone], [0, 0.66, 0.55, 0.9, 0.04, 0.36, lamp], [0, 0.78, 0.46, 1.2, 0.28, 0.06, iron], [0, -0.55, 1.29, 0.3, 0.3, 0.2, iron]] }
- { id: dough_mixer, price: 1400, size: [1, 1], tag: mixer,
    parts: [[0, -0.3, 0, 0.44, 0.26, 1.1, cream], [0, -0.05, 1.1, 0.38, 0.7, 0.18, cream], [0, 0.12, 0.1, 0.58, 0.54, 0.55, steel], [0, 0.12, 0.65, 0.46, 0.42, 0.04, white]] }
- { id: standing_table, price: 180, size: [1, 1], tag: guest_table, stands: middle,
    parts: [[0, 0, 0, 0.44, 0.44, 0.04, iron], [0, 0, 0.04, 0.09, 0.09, 0.96, steel], [0, 0, 1, 0.68, 0.68, 0.05, oak], [0.12, -0.08, 1.05, 0.1, 0.1, 0.14, glass]] }

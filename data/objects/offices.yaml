# Desks and what goes with them, at work or at home.
- { id: trestle_desk, price: 70, size: [2, 1], tag: desk, quarters: [modest],
    parts: [[0, -0.04, 0.7, 1.4, 0.84, 0.04, pine], [-0.56, -0.04, 0, 0.08, 0.7, 0.7, steel], [0.56, -0.04, 0, 0.08, 0.7, 0.7, steel], [-0.2, 0.06, 0.74, 0.3, 0.38, 0.03, white], [0.4, -0.2, 0.74, 0.16, 0.16, 0.24, lamp]] }
- { id: computer_desk, price: 620, size: [2, 1], tag: desk, quarters: [modest, middling],
    parts: [[0, -0.04, 0.7, 1.64, 0.86, 0.05, white], [-0.64, -0.04, 0, 0.28, 0.76, 0.7, steel], [0.64, -0.04, 0, 0.28, 0.76, 0.7, steel], [0, -0.24, 0.75, 0.58, 0.06, 0.4, screen], [0, 0.14, 0.75, 0.46, 0.16, 0.03, iron]] }
- { id: writing_desk, price: 1600, size: [2, 1], tag: desk, quarters: [rich],
    parts: [[0, -0.02, 0.7, 1.8, 0.9, 0.06, walnut], [-0.64, -0.02, 0, 0.42, 0.8, 0.7, walnut], [0.64, -0.02, 0, 0.42, 0.8, 0.7, walnut], [0, 0.08, 0.76, 0.9, 0.5, 0.02, green], [0, -0.24, 0.76, 0.56, 0.05, 0.36, screen], [0.66, -0.22, 0.76, 0.2, 0.2, 0.3, lamp]] }
- { id: swivel_chair, price: 150, size: [1, 1], tag: office_chair, rest: sit, stands: at_table,
    parts: [[0, 0.1, 0, 0.48, 0.48, 0.05, iron], [0, 0.1, 0.05, 0.08, 0.08, 0.37, steel], [0, 0.1, 0.42, 0.48, 0.46, 0.08, blue], [0, -0.16, 0.46, 0.42, 0.08, 0.5, blue]] }
- { id: filing_cabinet, price: 160, size: [1, 1], tag: files,
    parts: [[0, -0.18, 0, 0.5, 0.6, 1.2, steel], [0, 0.13, 0.14, 0.4, 0.03, 0.42, green], [0, 0.13, 0.66, 0.4, 0.03, 0.42, green], [0, -0.18, 1.2, 0.28, 0.36, 0.06, cream]] }
- { id: photocopier, price: 1800, size: [1, 1], tag: copier, sold_as: appliances,
    parts: [[0, -0.14, 0, 0.68, 0.62, 0.92, cream], [0, -0.18, 0.92, 0.62, 0.48, 0.06, iron], [0.41, -0.14, 0.66, 0.16, 0.34, 0.04, white], [0.14, 0.12, 0.92, 0.24, 0.08, 0.04, screen]] }
- { id: water_cooler, price: 140, size: [1, 1], tag: cooler,
    parts: [[0, -0.28, 0, 0.34, 0.34, 0.92, white], [0, -0.28, 0.92, 0.28, 0.28, 0.4, water], [0, -0.09, 0.66, 0.14, 0.05, 0.08, blue]] }
- { id: meeting_table, price: 1400, size: [3, 2], tag: meeting, stands: middle,
    parts: [[0, 0, 0.7, 2.6, 0.96, 0.06, walnut], [0, 0, 0, 2, 0.4, 0.7, iron], [-0.65, 0.72, 0, 0.5, 0.42, 0.48, blue], [0.65, 0.72, 0, 0.5, 0.42, 0.48, blue], [-0.65, -0.72, 0, 0.5, 0.42, 0.48, blue], [0.65, -0.72, 0, 0.5, 0.42, 0.48, blue]] }
- { id: reception_desk, price: 950, size: [2, 1], tag: reception, stands: middle,
    parts: [[0, 0.28, 0, 1.84, 0.22, 1, oak], [0, 0.28, 1, 1.94, 0.34, 0.05, white], [0, -0.1, 0, 1.76, 0.54, 0.72, oak], [-0.4, -0.04, 0.72, 0.46, 0.06, 0.4, screen], [0.55, 0.28, 1.05, 0.12, 0.12, 0.08, yellow]] }
- { id: waiting_bench, price: 240, size: [2, 1], tag: bench, rest: sit,
    parts: [[0, -0.18, 0, 1.76, 0.46, 0.38, steel], [-0.45, -0.16, 0.38, 0.8, 0.46, 0.07, blue], [0.45, -0.16, 0.38, 0.8, 0.46, 0.07, blue], [0, -0.44, 0, 1.82, 0.07, 0.84, blue]] }
- { id: safe, price: 1200, size: [1, 1], tag: files,
    parts: [[0, -0.16, 0, 0.64, 0.6, 0.84, iron], [0, 0.15, 0.1, 0.5, 0.03, 0.64, green], [0.08, 0.19, 0.38, 0.14, 0.05, 0.14, yellow]] }

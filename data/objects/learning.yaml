# The fittings of schools, libraries and picture houses.
- { id: pupils_desk, price: 110, size: [1, 1], tag: school_desk, rest: sit, stands: middle, label: "pupil's desk",
    parts: [[0, 0.2, 0.58, 0.74, 0.46, 0.05, pine], [0, 0.2, 0, 0.6, 0.34, 0.58, steel], [0, -0.24, 0, 0.36, 0.32, 0.36, red], [0, -0.42, 0, 0.4, 0.05, 0.68, red], [0.08, 0.2, 0.63, 0.26, 0.2, 0.02, white]] }
- { id: blackboard, price: 180, size: [2, 1], tag: board,
    parts: [[0, -0.42, 0.5, 1.84, 0.06, 0.92, oak], [0, -0.38, 0.58, 1.68, 0.03, 0.76, green], [-0.8, -0.36, 0, 0.08, 0.24, 0.5, oak], [0.8, -0.36, 0, 0.08, 0.24, 0.5, oak], [-0.2, -0.35, 1.05, 0.8, 0.03, 0.05, white]] }
- { id: globe, price: 90, size: [1, 1], tag: globe,
    parts: [[0, -0.2, 0, 0.3, 0.3, 0.66, walnut], [0, -0.2, 0.66, 0.42, 0.42, 0.42, water], [0.04, -0.16, 0.88, 0.24, 0.38, 0.22, leaf]] }
- { id: science_bench, price: 900, size: [2, 1], tag: science, stands: middle,
    parts: [[0, 0, 0, 1.74, 0.68, 0.82, oak], [0, 0, 0.82, 1.84, 0.78, 0.05, iron], [-0.5, 0, 0.87, 0.16, 0.16, 0.24, glass], [-0.15, 0.08, 0.87, 0.12, 0.12, 0.16, purple], [0.5, 0, 0.87, 0.18, 0.24, 0.34, white]] }
- { id: sand_table, price: 140, size: [1, 1], tag: play, stands: middle,
    parts: [[0, 0, 0, 0.88, 0.88, 0.4, blue], [0, 0, 0.4, 0.74, 0.74, 0.03, yellow], [0.14, -0.1, 0.43, 0.16, 0.16, 0.16, red]] }
- { id: cinema_screen, price: 9000, size: [3, 1], tag: cinema_screen,
    parts: [[0, -0.34, 0, 2.9, 0.28, 0.28, walnut], [0, -0.42, 0.28, 2.4, 0.05, 1.16, white], [-1.32, -0.38, 0.28, 0.22, 0.16, 1.2, red], [1.32, -0.38, 0.28, 0.22, 0.16, 1.2, red]] }
- { id: cinema_seats, price: 800, size: [3, 1], tag: cinema_seats, rest: sit, stands: middle,
    parts: [[0, 0.06, 0, 2.8, 0.54, 0.42, red], [0, -0.26, 0, 2.86, 0.14, 0.98, red], [-0.47, 0.08, 0, 0.09, 0.62, 0.6, iron], [0.47, 0.08, 0, 0.09, 0.62, 0.6, iron], [-1.42, 0.08, 0, 0.09, 0.62, 0.6, iron], [1.42, 0.08, 0, 0.09, 0.62, 0.6, iron]] }
- { id: play_house, price: 240, size: [1, 1], tag: play,
    parts: [[0, -0.04, 0, 0.8, 0.76, 0.84, yellow], [0, -0.04, 0.84, 0.92, 0.88, 0.14, red], [0, -0.04, 0.98, 0.44, 0.84, 0.14, red], [0, 0.35, 0, 0.32, 0.03, 0.62, blue]] }

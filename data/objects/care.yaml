# The fittings of clinics, wards and gyms.
- { id: ward_bed, price: 1900, size: [1, 2], tag: ward_bed, rest: lie,
    parts: [[0, 0, 0, 0.82, 1.82, 0.5, steel], [0, 0.2, 0.5, 0.78, 1.36, 0.12, blue], [0, -0.68, 0.5, 0.6, 0.36, 0.2, white], [0, -0.94, 0, 0.9, 0.06, 1, white], [0, 0.94, 0, 0.9, 0.06, 0.78, white]] }
- { id: examination_couch, price: 800, size: [1, 2], tag: couch, rest: lie,
    parts: [[0, 0, 0, 0.58, 1.64, 0.6, white], [0, 0.2, 0.6, 0.7, 1.36, 0.1, green], [0, -0.68, 0.6, 0.66, 0.42, 0.24, green], [0, 0.2, 0.7, 0.44, 1.2, 0.02, white]] }
- { id: dental_chair, price: 7000, size: [1, 2], tag: dental_chair, rest: sit, stands: middle,
    parts: [[-0.08, 0, 0, 0.38, 0.8, 0.44, white], [-0.08, 0.24, 0.44, 0.56, 1.24, 0.12, blue], [-0.08, -0.58, 0.48, 0.52, 0.46, 0.34, blue], [0.38, -0.3, 0, 0.08, 0.08, 1.34, steel], [0.14, -0.3, 1.34, 0.6, 0.2, 0.1, lamp]] }
- { id: instrument_trolley, price: 350, size: [1, 1], tag: instruments,
    parts: [[0, -0.18, 0, 0.64, 0.46, 0.8, steel], [0, -0.18, 0.8, 0.54, 0.36, 0.03, white], [-0.12, -0.18, 0.83, 0.16, 0.2, 0.1, red], [0.14, -0.28, 0.83, 0.24, 0.06, 0.26, screen]] }
- { id: animal_pens, price: 600, size: [2, 1], tag: pens,
    parts: [[0, -0.14, 0, 1.8, 0.66, 0.9, white], [-0.44, 0.2, 0.14, 0.74, 0.03, 0.62, iron], [0.44, 0.2, 0.14, 0.74, 0.03, 0.62, iron], [-0.4, -0.14, 0.9, 0.5, 0.34, 0.28, blue]] }
- { id: treadmill, price: 1700, size: [1, 2], tag: treadmill,
    parts: [[0, 0, 0, 0.78, 1.84, 0.16, steel], [0, 0.12, 0.16, 0.56, 1.44, 0.02, iron], [-0.34, -0.74, 0.16, 0.06, 0.08, 0.96, steel], [0.34, -0.74, 0.16, 0.06, 0.08, 0.96, steel], [0, -0.74, 1.12, 0.8, 0.26, 0.1, screen]] }
- { id: weight_bench, price: 650, size: [2, 2], tag: weights, stands: middle,
    parts: [[0, 0.14, 0, 0.38, 1.3, 0.44, red], [0, -0.48, 0.96, 1.86, 0.05, 0.05, steel], [-0.72, -0.48, 0.76, 0.12, 0.44, 0.44, iron], [0.72, -0.48, 0.76, 0.12, 0.44, 0.44, iron], [0, -0.56, 0, 0.96, 0.08, 0.94, steel]] }
- { id: exercise_mat, price: 30, size: [1, 2], tag: mat, stands: middle,
    parts: [[0, 0, 0, 0.74, 1.76, 0.03, purple], [0, -0.6, 0.03, 0.34, 0.12, 0.12, iron]] }
- { id: exercise_bike, price: 600, size: [1, 1], tag: treadmill,
    parts: [[0, 0, 0, 0.4, 0.9, 0.06, iron], [0, -0.1, 0.06, 0.14, 0.56, 0.5, red], [0, 0.26, 0.06, 0.2, 0.22, 0.8, iron], [0, -0.34, 0.56, 0.52, 0.1, 0.5, steel]] }
- { id: medicine_fridge, price: 700, size: [1, 1], tag: instruments,
    parts: [[0, -0.2, 0, 0.58, 0.54, 0.96, white], [0, 0.08, 0.16, 0.44, 0.03, 0.66, glass], [0, -0.2, 0.96, 0.32, 0.1, 0.03, green], [0, -0.2, 0.96, 0.1, 0.32, 0.05, green]] }

# What households buy.
#   need        dollars' worth that one person needs each month, whatever it costs
#   treat       its weight in what is spent beyond needs
#   appeal      multiplies both for children, adults and elders
#   elasticity  the percentage by which treats of it fall when its price rises by one; 1 if left out
#   reach       tiles at which a seller draws half the custom that it would next door; 60 if left out
#   exported    whether the outside world takes any surplus

- { id: groceries, need: 190, treat: 5, appeal: [0.7, 1, 0.9], elasticity: 0.6, reach: 35 }
- { id: bread, need: 26, treat: 1.5, appeal: [0.8, 1, 1], elasticity: 0.6, reach: 30 }
- { id: meat, need: 36, treat: 2, appeal: [0.6, 1, 0.9], reach: 40 }
- { id: fresh_produce, label: fruit and vegetables, need: 34, treat: 1, appeal: [0.8, 1, 1.1], reach: 35 }

- { id: coffee, label: coffee and cake, treat: 4.5, appeal: [0.3, 1, 1.3], elasticity: 1.5, reach: 30 }
- { id: meals, label: meals out, treat: 7, appeal: [0.5, 1, 0.9], elasticity: 1.8 }
- { id: takeaways, treat: 4, appeal: [1.2, 1, 0.4], elasticity: 1.5, reach: 40 }
- { id: drinks, treat: 4.5, appeal: [0, 1, 0.7], elasticity: 1.2, reach: 35 }
- { id: lodging, label: hotel rooms, treat: 2.5, elasticity: 2, reach: 200, exported: true }

- { id: medical_care, need: 55, appeal: [0.7, 0.8, 1.9] }
- { id: hospital_care, need: 66, appeal: [0.4, 0.7, 2], reach: 200 }
- { id: dentistry, need: 16, treat: 1.2, elasticity: 0.6, reach: 90 }
- { id: medicines, need: 26, appeal: [0.4, 0.7, 2.2] }
- { id: care_of_the_old, need: 100, treat: 4, appeal: [0, 0, 1], reach: 120 }
- { id: pet_care, treat: 1.8, reach: 90 }
- { id: childcare, need: 80, treat: 4, appeal: [1, 0, 0], reach: 45 }
# Bought with course fees, and by nothing else.
- { id: tuition, reach: 200 }

- { id: clothes, need: 34, treat: 7, appeal: [1.1, 1, 0.6], elasticity: 1.4 }
- { id: hardware, treat: 4, appeal: [0, 1, 1.1] }
- { id: furniture, treat: 5, appeal: [0.6, 1, 0.6], elasticity: 1.8, reach: 120 }
- { id: books, treat: 2.5, appeal: [1.2, 1, 1.5], elasticity: 1.3 }
- { id: appliances, treat: 6, appeal: [0.8, 1, 0.6], elasticity: 1.8, reach: 120 }
- { id: flowers, treat: 1.3, appeal: [0, 1, 1.6], elasticity: 1.5, reach: 50 }

- { id: films, treat: 2.2, appeal: [1.6, 1, 0.6], elasticity: 1.5, reach: 90 }
- { id: exercise, treat: 2.2, appeal: [0.5, 1, 0.3], elasticity: 1.5, reach: 45 }

- { id: haircuts, need: 9, treat: 1.8, appeal: [0.6, 1, 1], reach: 40 }
- { id: motoring, need: 45, treat: 7, appeal: [0, 1, 0.6], reach: 100 }
- { id: cleaning, treat: 1.8, appeal: [0.6, 1, 1.6], elasticity: 1.5 }
- { id: building_work, need: 14, treat: 7, appeal: [0, 1, 1], reach: 150 }
- { id: plumbing_and_wiring, need: 11, treat: 3, appeal: [0, 1, 1], reach: 150 }
- { id: accountancy, treat: 1.2, appeal: [0, 1, 1], reach: 200, exported: true }
- { id: legal_advice, treat: 1.4, appeal: [0, 1, 1.4], reach: 200, exported: true }
- { id: software, treat: 1.2, appeal: [1.5, 1, 0.3], reach: 1000, exported: true }

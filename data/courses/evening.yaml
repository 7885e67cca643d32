# Evening courses: the school basics, and trade courses that qualify for the second rank of a job.

- id: night_school
  title: the school basics
  kind: evening
  months: 18
  fee: 0
  teaches:
    - reading 45
    - writing 45
    - arithmetic 45
    - speaking 45
    - listening 45
    - science 45
    - history 45
    - geography 45
    - drawing 45
    - music 45
    - fitness 45
    - dexterity 45
    - computing 45
    - reasoning 45
    - cooperation 45

- id: cookery
  title: cookery
  kind: evening
  months: 9
  fee: 150
  teaches: [knife_work 50, food_hygiene 45, stocks_and_soups 35, grilling_and_roasting 40]

- id: baking
  title: baking
  kind: evening
  months: 8
  fee: 130
  teaches: [kneading 45, shaping_loaves 35, food_hygiene 25, oven_tending 35]

- id: bookkeeping
  title: bookkeeping
  kind: evening
  months: 9
  fee: 140
  teaches: [typing 50, record_keeping 45, spreadsheets 35, bookkeeping 35]

- id: motor_mechanics
  title: motor mechanics
  kind: evening
  months: 12
  fee: 190
  teaches: [hand_tools 50, changing_tyres 45, vehicle_checks 25, vehicle_servicing 35, brake_repair 25]

- id: wiring
  title: wiring
  kind: evening
  months: 12
  fee: 220
  teaches: [circuit_theory 45, hand_tools 25, running_cable 40, house_wiring 35, safe_isolation 35]

- id: plumbing
  title: plumbing
  kind: evening
  months: 12
  fee: 200
  teaches: [hand_tools 25, pipe_fitting 50, soldering 35, clearing_drains 40, tracing_leaks 35]

- id: hairdressing
  title: hairdressing
  kind: evening
  months: 10
  fee: 160
  teaches: [customer_care 50, shampooing 25, blow_drying 35, hair_cutting 35, colour_matching 40]

- id: care_work
  title: care work
  kind: evening
  months: 6
  fee: 90
  teaches: [personal_care 45, manual_handling 25, hoisting_patients 35, bedside_manner 35, record_keeping 35]

- id: childcare
  title: childcare
  kind: evening
  months: 8
  fee: 100
  teaches: [baby_care 50, first_aid 45, leading_play 35, child_development 40]

- id: carpentry
  title: carpentry
  kind: evening
  months: 12
  fee: 180
  teaches: [hand_tools 25, sawing_and_planing 50, measuring_up 45, cutting_joints 35, wood_finishing 35]

- id: machining
  title: machining
  kind: evening
  months: 12
  fee: 200
  teaches: [workplace_safety 25, machine_minding 50, precision_measuring 45, lathe_work 35, reading_plans 40]

- id: lorry_driving
  title: lorry driving
  kind: evening
  months: 6
  fee: 220
  teaches:
    - route_finding 50
    - van_driving 25
    - lorry_driving 35
    - manual_handling 25
    - securing_loads 35
    - vehicle_checks 35

- id: horticulture
  title: horticulture
  kind: evening
  months: 9
  fee: 110
  teaches: [plant_knowledge 45, mowing 45, digging 25, sowing_and_planting 35, pruning 35]

- id: fitness_coaching
  title: fitness coaching
  kind: evening
  months: 6
  fee: 140
  teaches: [first_aid 45, warming_up 25, weight_training 35, leading_classes 35, fitness_testing 35]

- id: shop_management
  title: shop management
  kind: evening
  months: 9
  fee: 160
  teaches: [stocktaking 50, customer_care 45, ordering_stock 35, costing 40]

- id: bricklaying
  title: bricklaying
  kind: evening
  months: 10
  fee: 170
  teaches: [manual_handling 25, mixing_mortar 45, bricklaying 35, measuring_up 35, workplace_safety 45]

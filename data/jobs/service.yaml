# Jobs that keep the town clean, safe, fit, supplied and entertained.

- id: projectionist
  shifts:
    - { from: 13, to: 21 }
    - { from: 15, to: 23, first_day: wednesday }
    - { from: 12, to: 20, first_day: friday }
  grant: [customer_care 20, ushering 20, threading_film 15]
  ranks:
    - id: cinema_assistant
      wage: 2050
      needs: [dexterity 35, ushering 20, threading_film 15]
      uses: [focusing_and_framing, splicing_film, cash_handling]
    - id: projectionist
      wage: 2550
      needs: [threading_film 50, focusing_and_framing 35, splicing_film 35]
      uses: [sound_balancing, digital_projection, projector_repair]
    - id: chief_projectionist
      wage: 3200
      needs: [focusing_and_framing 70, sound_balancing 50, digital_projection 50, projector_repair 55]
      uses: [film_programming, advertising, rota_planning]

- id: fitness_trainer
  shifts:
    - { from: 8, to: 16 }
    - { from: 13, to: 21, first_day: wednesday }
    - { from: 6.5, to: 14.5, first_day: saturday }
  grant: [warming_up 25, first_aid 20, customer_care 15]
  ranks:
    - id: gym_assistant
      wage: 2100
      needs: [fitness 45, warming_up 25, first_aid 20]
      uses: [weight_training, leading_classes, fitness_testing]
    - id: fitness_instructor
      wage: 2650
      needs: [first_aid 45, weight_training 35, leading_classes 35, fitness_testing 35]
      uses: [writing_training_plans, nutrition, sports_massage, fitness]
    - id: personal_trainer
      wage: 3400
      needs: [fitness 80, weight_training 65, writing_training_plans 50, nutrition 55]
      uses: [injury_rehabilitation, sports_massage, customer_care]

- id: cleaner
  shifts: [{ from: 7.5, to: 14.5 }, { from: 14, to: 21 }, { from: 6, to: 13, first_day: saturday }]
  grant: [mopping_and_dusting 20, handling_chemicals 20]
  ranks:
    - id: cleaner
      wage: 2050
      needs: [fitness 30, mopping_and_dusting 20, handling_chemicals 20]
      uses: [laundering, floor_polishing]
    - id: senior_cleaner
      wage: 2450
      needs: [mopping_and_dusting 50, handling_chemicals 45, laundering 35, floor_polishing 35]
      uses: [stain_removal, infection_control, deep_cleaning, stocktaking]
    - id: cleaning_supervisor
      wage: 3000
      needs: [handling_chemicals 75, stain_removal 55, deep_cleaning 50, stocktaking 60]
      uses: [rota_planning, ordering_stock, coaching_juniors]

- id: packer
  heavy: true
  shifts: [{ from: 7.5, to: 15.5 }, { from: 11, to: 19 }, { from: 14, to: 22, first_day: wednesday }]
  grant: [manual_handling 20, packing_boxes 20, labelling 15, workplace_safety 20]
  ranks:
    - id: packer
      wage: 2200
      needs: [fitness 30, packing_boxes 20, labelling 15]
      uses: [order_picking, stacking_pallets, manual_handling, workplace_safety]
    - id: warehouse_hand
      wage: 2600
      needs: [packing_boxes 50, order_picking 35, stacking_pallets 35, workplace_safety 50]
      uses: [forklift_driving, stocktaking, dispatching]
    - id: dispatcher
      wage: 3050
      needs: [order_picking 70, forklift_driving 50, stocktaking 50, dispatching 55]
      uses: [warehouse_layout, rota_planning, ordering_stock, coaching_juniors]
    - id: warehouse_supervisor
      wage: 3700
      needs: [dispatching 80, warehouse_layout 55, rota_planning 55, coaching_juniors 60]
      uses: [supervising, risk_assessment, loss_prevention]

- id: driver
  heavy: true
  shifts:
    - { from: 7.5, to: 16.5 }
    - { from: 5, to: 14, first_day: tuesday }
    - { from: 21, to: 6, first_day: sunday }
  grant: [van_driving 25, route_finding 20, manual_handling 20]
  ranks:
    - id: van_driver
      wage: 2350
      needs: [geography 35, van_driving 25, route_finding 20]
      uses: [securing_loads, vehicle_checks, lorry_driving]
    - id: lorry_driver
      wage: 3000
      needs: [route_finding 50, lorry_driving 35, securing_loads 35, vehicle_checks 35]
      uses: [reversing_trailers, hauling_dangerous_goods, record_keeping]
    - id: long_haul_driver
      title: long-haul driver
      wage: 3600
      needs: [lorry_driving 70, reversing_trailers 50, hauling_dangerous_goods 50]
      uses: [route_finding, rota_planning, fleet_scheduling, costing]
    - id: transport_manager
      wage: 4400
      needs: [route_finding 85, fleet_scheduling 45, costing 60]
      uses: [budgeting, coaching_juniors, negotiating]

- id: watchman
  title: night guard
  shifts:
    - { from: 22, to: 6 }
    - { from: 22, to: 6, first_day: thursday }
    - { from: 20, to: 4, first_day: saturday }
  grant: [patrolling 20, record_keeping 20, workplace_safety 20]
  ranks:
    - id: night_guard
      wage: 2250
      needs: [fitness 35, patrolling 20, record_keeping 20]
      uses: [key_holding, watching_cameras, fire_safety, first_aid]
    - id: senior_night_guard
      wage: 2700
      needs: [patrolling 50, key_holding 35, watching_cameras 35, fire_safety 40]
      uses: [alarm_systems, calming_disputes, risk_assessment]
    - id: security_supervisor
      wage: 3350
      needs: [patrolling 75, alarm_systems 55, calming_disputes 55, risk_assessment 60]
      uses: [security_planning, rota_planning, report_writing]

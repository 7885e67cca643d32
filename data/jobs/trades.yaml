# Jobs that build, wire, plumb and mend.

- id: builder
  wears: overalls
  heavy: true
  shifts: [{ from: 7.5, to: 16 }, { from: 8, to: 16.5, first_day: tuesday }]
  grant: [manual_handling 25, workplace_safety 20, mixing_mortar 20]
  ranks:
    - id: building_labourer
      wage: 2350
      needs: [fitness 40, manual_handling 25, workplace_safety 20, mixing_mortar 20]
      uses: [bricklaying, measuring_up, laying_foundations, working_at_height]
    - id: bricklayer
      wage: 3050
      needs: [mixing_mortar 45, bricklaying 35, measuring_up 35, workplace_safety 45]
      uses: [laying_foundations, plastering, working_at_height, roofing, reading_plans]
    - id: builder
      wage: 3800
      needs: [bricklaying 65, plastering 50, roofing 50, reading_plans 55]
      uses: [setting_out, building_regulations, risk_assessment, coaching_juniors]
    - id: site_manager
      wage: 4900
      needs: [reading_plans 80, setting_out 55, building_regulations 55, risk_assessment 60]
      uses: [site_management, costing, estimating, supervising]

- id: electrician
  wears: overalls
  shifts: [{ from: 8, to: 16.5 }, { from: 9, to: 17.5, first_day: tuesday }]
  grant: [hand_tools 20, circuit_theory 20, running_cable 20, workplace_safety 15]
  ranks:
    - id: apprentice_electrician
      wage: 2400
      needs: [science 40, hand_tools 20, circuit_theory 20, running_cable 20]
      uses: [house_wiring, safe_isolation, working_at_height]
    - id: electrician
      wage: 3200
      needs: [circuit_theory 45, running_cable 40, house_wiring 35, safe_isolation 35]
      uses: [tracing_faults, circuit_testing, reading_plans]
    - id: senior_electrician
      wage: 4050
      needs: [house_wiring 65, tracing_faults 50, circuit_testing 50, reading_plans 55]
      uses: [three_phase_wiring, building_regulations, costing, coaching_juniors]
    - id: electrical_contractor
      wage: 5100
      needs: [circuit_testing 80, three_phase_wiring 60, building_regulations 60, costing 65]
      uses: [workplace_safety, working_at_height, negotiating]

- id: plumber
  wears: overalls
  shifts: [{ from: 8, to: 16.5 }, { from: 9, to: 17.5, first_day: wednesday }]
  grant: [hand_tools 25, pipe_fitting 20, clearing_drains 15]
  ranks:
    - id: apprentice_plumber
      wage: 2350
      needs: [dexterity 35, hand_tools 25, pipe_fitting 20]
      uses: [soldering, clearing_drains, tracing_leaks]
    - id: plumber
      wage: 3100
      needs: [pipe_fitting 50, soldering 35, clearing_drains 40, tracing_leaks 35]
      uses: [fitting_bathrooms, central_heating, measuring_up]
    - id: heating_fitter
      wage: 3900
      needs: [pipe_fitting 70, tracing_leaks 60, fitting_bathrooms 50, central_heating 55]
      uses: [boiler_servicing, costing, estimating, reading_plans]
    - id: plumbing_contractor
      wage: 4900
      needs: [central_heating 75, boiler_servicing 55, estimating 50]
      uses: [fitting_heat_pumps, building_regulations, negotiating]

- id: joiner
  wears: overalls
  shifts: [{ from: 7.5, to: 16 }, { from: 8.5, to: 17 }]
  grant: [hand_tools 25, measuring_up 20, sawing_and_planing 20]
  ranks:
    - id: apprentice_joiner
      wage: 2300
      needs: [dexterity 40, hand_tools 25, measuring_up 20, sawing_and_planing 20]
      uses: [cutting_joints, wood_finishing, sharpening]
    - id: joiner
      wage: 3050
      needs: [sawing_and_planing 50, measuring_up 45, cutting_joints 35, wood_finishing 35]
      uses: [hanging_doors, reading_plans, cabinet_making, sharpening]
    - id: cabinetmaker
      wage: 3950
      needs: [cutting_joints 70, wood_finishing 65, cabinet_making 50, reading_plans 60]
      uses: [stair_building, coaching_juniors]

- id: mechanic
  wears: overalls
  shifts: [{ from: 8, to: 17 }, { from: 8.5, to: 17, first_day: tuesday }]
  grant: [hand_tools 25, vehicle_checks 20, changing_tyres 20, workplace_safety 20]
  ranks:
    - id: apprentice_mechanic
      wage: 2250
      needs: [dexterity 35, hand_tools 25, vehicle_checks 20, changing_tyres 20]
      uses: [vehicle_servicing, brake_repair]
    - id: mechanic
      wage: 2950
      needs: [hand_tools 50, changing_tyres 45, vehicle_servicing 35, brake_repair 20]
      uses: [engine_repair, vehicle_electrics, workplace_safety, welding]
    - id: senior_mechanic
      wage: 3600
      needs: [vehicle_servicing 70, engine_repair 55, vehicle_electrics 55, welding 60]
      uses: [gearbox_repair, engine_diagnostics, costing, coaching_juniors]
    - id: workshop_manager
      wage: 4400
      needs: [engine_repair 80, gearbox_repair 55, engine_diagnostics 55, costing 60]
      uses: [supervising, customer_care, stocktaking]

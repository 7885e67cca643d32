# Jobs out of doors, in gardens, churchyards, fields and woods.

- id: gardener
  wears: overalls
  shifts: [{ from: 8, to: 16 }, { from: 7.5, to: 15.5, first_day: tuesday }]
  grant: [digging 20, mowing 20, plant_knowledge 15]
  ranks:
    - id: under_gardener
      title: under-gardener
      wage: 2100
      needs: [fitness 35, digging 20, mowing 20, plant_knowledge 15]
      uses: [sowing_and_planting, pruning]
    - id: gardener
      wage: 2650
      needs: [plant_knowledge 45, mowing 45, sowing_and_planting 35, pruning 35]
      uses: [soil_care, propagating, pest_control]
    - id: head_gardener
      wage: 3400
      needs: [plant_knowledge 75, pruning 65, soil_care 55, propagating 60]
      uses: [grafting, garden_design, coaching_juniors]

- id: sexton
  wears: overalls
  heavy: true
  shifts: [{ from: 8, to: 16 }, { from: 8, to: 16, first_day: wednesday }]
  grant: [digging 25, manual_handling 20, mowing 20, grave_digging 15]
  ranks:
    - id: gravedigger
      wage: 2100
      needs: [fitness 40, digging 25, grave_digging 15]
      uses: [mowing, hand_tools, record_keeping, bell_ringing, manual_handling]
    - id: sexton
      wage: 2550
      needs: [grave_digging 45, hand_tools 35, record_keeping 35, bell_ringing 35]
      uses: [keeping_burial_registers, headstone_repair, comforting_mourners, local_history]
    - id: cemetery_keeper
      wage: 3150
      needs: [grave_digging 75, keeping_burial_registers 55, headstone_repair 55, comforting_mourners 60]
      uses: [funeral_arranging, local_history]

- id: farmhand
  wears: overalls
  heavy: true
  shifts:
    - { from: 7.5, to: 16 }
    - { from: 5, to: 13.5, first_day: wednesday }
    - { from: 6, to: 14.5, first_day: saturday }
  grant: [animal_handling 20, manual_handling 20, workplace_safety 15]
  ranks:
    - id: farmhand
      wage: 2150
      needs: [fitness 40, animal_handling 20, manual_handling 20]
      uses: [milking, tractor_driving, fencing_fields]
    - id: skilled_farmhand
      wage: 2600
      needs: [animal_handling 45, milking 35, tractor_driving 35, fencing_fields 35]
      uses: [ploughing, harvesting, lambing_and_calving]
    - id: head_farmhand
      wage: 3150
      needs: [tractor_driving 70, ploughing 50, harvesting 50, lambing_and_calving 55]
      uses: [crop_rotation, livestock_breeding, costing, pest_control]
    - id: farmer
      wage: 4000
      needs: [harvesting 80, crop_rotation 55, livestock_breeding 55, costing 60]
      uses: [budgeting, negotiating, record_keeping]

- id: forester
  wears: overalls
  shifts: [{ from: 7.5, to: 16 }, { from: 7, to: 15.5, first_day: tuesday }]
  grant: [workplace_safety 25, digging 20, tree_planting 20, chainsaw_work 15]
  ranks:
    - id: forest_worker
      wage: 2300
      needs: [fitness 45, workplace_safety 25, tree_planting 20, chainsaw_work 15]
      uses: [plant_knowledge, coppicing, sharpening, working_at_height]
    - id: forester
      wage: 2950
      needs: [chainsaw_work 45, tree_planting 40, plant_knowledge 35, coppicing 20]
      uses: [felling, timber_grading, tree_surgery, tractor_driving]
    - id: head_forester
      wage: 3850
      needs: [chainsaw_work 75, felling 55, timber_grading 45, tree_surgery 50]
      uses: [woodland_planning, risk_assessment, geography]

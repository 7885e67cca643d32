# Jobs in the mills, the brewery and the works.

- id: miller
  wears: overalls
  heavy: true
  shifts: [{ from: 7.5, to: 16 }, { from: 6, to: 14, first_day: tuesday }]
  grant: [manual_handling 20, workplace_safety 20, machine_minding 15, cleaning_grain 20]
  ranks:
    - id: mill_hand
      wage: 2250
      needs: [fitness 35, machine_minding 15, cleaning_grain 20]
      uses: [grinding_flour, sifting_flour, food_hygiene, manual_handling]
    - id: miller
      wage: 2900
      needs: [machine_minding 50, cleaning_grain 45, grinding_flour 35, sifting_flour 40]
      uses: [grading_grain, pest_control, machine_maintenance, dressing_millstones]
    - id: head_miller
      wage: 3750
      needs: [grinding_flour 70, grading_grain 50, dressing_millstones 50, machine_maintenance 55]
      uses: [blending_flour, quality_control, negotiating]

- id: brewer
  wears: overalls
  heavy: true
  shifts: [{ from: 8, to: 16 }, { from: 6, to: 14, first_day: wednesday }]
  grant: [manual_handling 20, food_hygiene 25, cask_washing 20]
  ranks:
    - id: brewery_hand
      wage: 2250
      needs: [science 30, food_hygiene 25, cask_washing 20]
      uses: [mashing, bottling, beer_tasting, manual_handling]
    - id: brewer
      wage: 2950
      needs: [food_hygiene 50, mashing 35, bottling 35, beer_tasting 40]
      uses: [fermenting, quality_control]
    - id: head_brewer
      wage: 3950
      needs: [mashing 70, fermenting 55, beer_tasting 65, quality_control 60]
      uses: [yeast_culturing, recipe_writing, costing]

- id: machinist
  wears: overalls
  shifts: [{ from: 7.5, to: 15.5 }, { from: 14, to: 22 }, { from: 22, to: 6 }]
  grant: [workplace_safety 25, machine_minding 20, precision_measuring 20]
  ranks:
    - id: machine_operator
      wage: 2500
      needs: [arithmetic 40, workplace_safety 25, machine_minding 20, precision_measuring 20]
      uses: [lathe_work, reading_plans]
    - id: machinist
      wage: 3150
      needs: [machine_minding 50, precision_measuring 45, lathe_work 35, reading_plans 40]
      uses: [milling_metal, machine_maintenance, welding]
    - id: machine_setter
      wage: 3800
      needs: [precision_measuring 75, lathe_work 65, milling_metal 55, machine_maintenance 60]
      uses: [cnc_programming, heat_treating, toolmaking, quality_control]
    - id: toolmaker
      wage: 4650
      needs: [milling_metal 85, cnc_programming 60, heat_treating 60, toolmaking 60]
      uses: [coaching_juniors, technical_drawing, precision_measuring]

- id: engineer
  wears: overalls
  shifts: [{ from: 8, to: 17 }, { from: 8.5, to: 17.5 }]
  grant: [workplace_safety 25, report_writing 20]
  ranks:
    - id: graduate_engineer
      wage: 4400
      needs: [applied_mechanics 40, materials_science 35, stress_analysis 30, workplace_safety 25]
      uses: [technical_drawing, prototyping, report_writing]
    - id: engineer
      wage: 5600
      needs: [applied_mechanics 65, stress_analysis 55, technical_drawing 55, prototyping 50]
      uses: [machine_design, control_systems, materials_science, risk_assessment]
    - id: senior_engineer
      wage: 7000
      needs: [stress_analysis 80, machine_design 50, control_systems 50, risk_assessment 55]
      uses: [failure_analysis, project_planning, coaching_juniors]
    - id: chief_engineer
      wage: 9000
      needs: [machine_design 75, failure_analysis 55, project_planning 60, coaching_juniors 60]
      uses: [supervising, costing, budgeting]

- id: weaver
  wears: overalls
  shifts: [{ from: 8, to: 16 }, { from: 14, to: 22 }]
  grant: [workplace_safety 20, machine_minding 20, loom_tending 15]
  ranks:
    - id: loom_hand
      wage: 2150
      needs: [dexterity 40, machine_minding 20, loom_tending 15]
      uses: [spinning_yarn, warping, mending_cloth, colour_matching]
    - id: weaver
      wage: 2700
      needs: [loom_tending 50, spinning_yarn 35, warping 35, mending_cloth 40]
      uses: [pattern_weaving, dyeing, cloth_finishing, colour_matching]
    - id: head_weaver
      wage: 3450
      needs: [warping 70, pattern_weaving 50, dyeing 50, cloth_finishing 55]
      uses: [textile_design, machine_maintenance, quality_control]

- id: printer
  wears: overalls
  shifts: [{ from: 8, to: 16 }, { from: 22, to: 6, first_day: sunday }, { from: 14, to: 22 }]
  grant: [workplace_safety 20, machine_minding 20, press_feeding 20]
  ranks:
    - id: print_room_assistant
      wage: 2250
      needs: [reading 40, machine_minding 20, press_feeding 20]
      uses: [trimming_and_folding, typesetting, colour_matching]
    - id: printer
      wage: 2900
      needs: [press_feeding 50, trimming_and_folding 35, typesetting 35, colour_matching 40]
      uses: [platemaking, offset_printing, proofreading]
    - id: head_printer
      wage: 3750
      needs: [typesetting 75, platemaking 55, offset_printing 55, proofreading 60]
      uses: [page_design, machine_maintenance, costing]

# Jobs that keep the peace and put out fires.

- id: police_officer
  wears: uniform
  vetted: true
  oldest_recruit: 45
  shifts:
    - { from: 7, to: 15 }
    - { from: 14, to: 22, first_day: thursday }
    - { from: 9, to: 17, first_day: saturday }
  grant: [patrolling 20, record_keeping 20, calming_disputes 15]
  ranks:
    - id: constable
      wage: 2900
      needs: [fitness 35, patrolling 20, record_keeping 20]
      uses: [calming_disputes, taking_statements, first_aid]
    - id: police_sergeant
      wage: 3600
      needs: [patrolling 50, calming_disputes 40, taking_statements 35]
      uses: [investigating, report_writing, coaching_juniors]
    - id: police_inspector
      wage: 4500
      needs: [taking_statements 65, investigating 50, report_writing 55]
      uses: [supervising, rota_planning]

- id: firefighter
  wears: uniform
  heavy: true
  oldest_recruit: 45
  shifts: [{ from: 8, to: 17 }, { from: 13, to: 22, first_day: friday }]
  grant: [workplace_safety 20, fire_safety 20, manual_handling 20]
  ranks:
    - id: firefighter
      wage: 2800
      needs: [fitness 35, workplace_safety 20, fire_safety 20]
      uses: [hose_work, first_aid, working_at_height]
    - id: crew_leader
      wage: 3400
      needs: [fire_safety 50, hose_work 35, first_aid 35]
      uses: [search_and_rescue, risk_assessment, coaching_juniors]
    - id: fire_chief
      wage: 4300
      needs: [hose_work 65, search_and_rescue 50, risk_assessment 55]
      uses: [supervising, rota_planning]

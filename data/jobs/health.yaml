# Jobs that look after the sick, the old and the town's animals.

- id: doctor
  wears: white_coat
  shifts:
    - { from: 8, to: 17 }
    - { from: 12, to: 21, first_day: wednesday }
    - { from: 22, to: 8, first_day: saturday }
  grant: [bedside_manner 20, infection_control 25, record_keeping 20]
  ranks:
    - id: junior_doctor
      wage: 5500
      needs: [pathology 35, clinical_examination 35, diagnosis 30, bedside_manner 20]
      uses: [prescribing, suturing, resuscitation, pharmacology, anatomy, physiology]
    - id: registrar
      wage: 7400
      needs: [diagnosis 55, clinical_examination 55, prescribing 35, resuscitation 40]
      uses: [suturing, reading_radiographs, minor_surgery, bedside_manner, pathology]
    - id: consultant
      wage: 9950
      needs: [diagnosis 80, prescribing 65, reading_radiographs 55, minor_surgery 60]
      uses: [obstetrics, clinical_audit, record_keeping, coaching_juniors]
    - id: medical_director
      wage: 13400
      needs: [diagnosis 85, obstetrics 55, clinical_audit 55, coaching_juniors 60]
      uses: [supervising, chairing_meetings, costing]

- id: nurse
  wears: white_coat
  shifts:
    - { from: 7.5, to: 15.5 }
    - { from: 14, to: 22, first_day: thursday }
    - { from: 22, to: 7.5, first_day: saturday }
  grant: [record_keeping 25, bedside_manner 25, giving_medicines 20]
  ranks:
    - id: staff_nurse
      wage: 3500
      needs: [nursing_assessment 35, wound_dressing 35, giving_injections 35, giving_medicines 20]
      uses: [taking_blood, taking_observations, bedside_manner, care_planning, physiology]
    - id: senior_nurse
      wage: 4150
      needs: [nursing_assessment 60, wound_dressing 55, taking_blood 35, care_planning 40]
      uses: [triage, resuscitation, giving_medicines, coaching_juniors, bedside_manner]
    - id: charge_nurse
      wage: 4900
      needs: [nursing_assessment 80, triage 50, resuscitation 50, coaching_juniors 55]
      uses: [rota_planning, ward_management, palliative_care, supervising]
    - id: head_nurse
      wage: 5850
      needs: [triage 80, ward_management 55, palliative_care 60, supervising 65]
      uses: [record_keeping, clinical_audit, infection_control]

- id: carer
  wears: white_coat
  heavy: true
  shifts:
    - { from: 7.5, to: 15.5 }
    - { from: 13, to: 21, first_day: saturday }
    - { from: 21, to: 7, first_day: wednesday }
  grant: [personal_care 20, manual_handling 20, safeguarding 15]
  ranks:
    - id: care_assistant
      wage: 2150
      needs: [listening 35, personal_care 20, manual_handling 20]
      uses: [hoisting_patients, bedside_manner, record_keeping]
    - id: care_worker
      wage: 2500
      needs: [personal_care 45, hoisting_patients 35, bedside_manner 35, record_keeping 35]
      uses: [dementia_care, giving_medicines, care_planning, first_aid]
    - id: senior_care_worker
      wage: 2950
      needs: [personal_care 70, dementia_care 50, giving_medicines 50, care_planning 55]
      uses: [palliative_care, safeguarding, rota_planning, bedside_manner]
    - id: care_coordinator
      wage: 3550
      needs: [care_planning 80, palliative_care 60, safeguarding 65, rota_planning 65]
      uses: [coaching_juniors, comforting_mourners, infection_control]

- id: dentist
  wears: white_coat
  shifts: [{ from: 8.5, to: 17 }, { from: 9, to: 17.5, first_day: tuesday }]
  grant: [infection_control 25, bedside_manner 20]
  ranks:
    - id: associate_dentist
      wage: 5200
      needs: [oral_examination 40, filling_teeth 35, local_anaesthesia 35, infection_control 25]
      uses: [extracting_teeth, reading_radiographs, anatomy]
    - id: dentist
      wage: 6900
      needs: [oral_examination 60, filling_teeth 55, extracting_teeth 35, reading_radiographs 40]
      uses: [root_canal_work, crowns_and_bridges, bedside_manner]
    - id: principal_dentist
      wage: 9200
      needs: [filling_teeth 80, extracting_teeth 70, root_canal_work 55, crowns_and_bridges 60]
      uses: [orthodontics, coaching_juniors]

- id: pharmacist
  wears: white_coat
  shifts: [{ from: 8.5, to: 17.5 }, { from: 10, to: 19, first_day: tuesday }]
  grant: [customer_care 25, record_keeping 25, stocktaking 15]
  ranks:
    - id: junior_pharmacist
      wage: 4100
      needs: [medicinal_chemistry 40, dispensing 35, drug_interactions 30, customer_care 25]
      uses: [compounding, treating_minor_ailments, pharmacology, stocktaking]
    - id: pharmacist
      wage: 5300
      needs: [dispensing 65, drug_interactions 55, compounding 45, treating_minor_ailments 50]
      uses: [controlled_drugs, medicines_review, ordering_stock, record_keeping]
    - id: chief_pharmacist
      wage: 6900
      needs: [drug_interactions 85, controlled_drugs 55, medicines_review 55, ordering_stock 60]
      uses: [clinical_audit, coaching_juniors, costing]

- id: vet
  wears: white_coat
  shifts: [{ from: 8.5, to: 17.5 }, { from: 10, to: 19, first_day: wednesday }]
  grant: [customer_care 20, infection_control 20]
  ranks:
    - id: junior_vet
      wage: 4200
      needs: [animal_medicine 40, animal_examination 35, animal_handling 30, infection_control 20]
      uses: [suturing, animal_anaesthesia, lambing_and_calving, customer_care, anatomy]
    - id: vet
      wage: 5500
      needs: [animal_medicine 65, animal_examination 55, suturing 40, animal_anaesthesia 45]
      uses: [neutering, herd_health, reading_radiographs]
    - id: senior_vet
      wage: 7300
      needs: [animal_medicine 85, neutering 55, herd_health 55, reading_radiographs 60]
      uses: [bone_setting, coaching_juniors]
